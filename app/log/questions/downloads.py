"""An answer, or a search of the log, as a file to keep."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from prestart.facts.values import spell_time
from prestart.log.entry import LOG_FORMAT
from prestart.log.jobs.standing import Standing
from prestart.log.questions.answer import Answer
from prestart.render.sheets import csv_bytes, xlsx_bytes

_LISTED = (
    "number", "logged_at", "package", "asset", "job", "work_start", "kind", "cause", "about", "person", "known_by",
    "why", "outcome", "failing", "scheme", "replaced_by",
)  # fmt: skip
_CLOCKS = "Times are the site's. Where it had no time zone, they are at the offset of the row's start."


def answer_file(answer: Answer, kind: str, filters: Mapping[str, str]) -> bytes:
    if kind == "json":
        return json.dumps(answer.to_json() | {"filters": filters}).encode() + b"\n"
    table = answer.table()
    if kind == "csv":
        return csv_bytes(table)
    first = len(table[0]) - len(answer.types)
    times = {2, *(at for at, type_name in enumerate(answer.types, first) if type_name == "time")}
    asked = [answer.title, *_pairs(answer.parameters), *_pairs(filters)]
    return xlsx_bytes(table, [*filter(None, asked), *answer.coverage(), _CLOCKS, *answer.query.splitlines()], times)


def search_file(numbers: Sequence[int], standing: Standing, kind: str, filters: Mapping[str, str]) -> bytes:
    found = [standing.listed[number] for number in numbers]
    rows: list[dict[str, Any]] = [each.to_json() | {"replaced_by": standing.replacement(each.number)} for each in found]
    if kind == "json":
        return b"".join(json.dumps({"format": LOG_FORMAT, **row}).encode() + b"\n" for row in rows)
    for row, each in zip(rows, found, strict=True):
        row["failing"] = each.failing
        row |= {key: spell_time(standing.at_site(each, row[key])) for key in ("logged_at", "work_start") if row[key]}
    table = [_LISTED, *([row[key] for key in _LISTED] for row in rows)]
    if kind == "csv":
        return csv_bytes(table)
    about = [f"A search of the log up to entry {standing.head:,}.", *_pairs(filters), _CLOCKS]
    return xlsx_bytes(table, about, {_LISTED.index("logged_at"), _LISTED.index("work_start")})


def _pairs(given: Mapping[str, str]) -> list[str]:
    return [f"{name}: {value or 'any'}" for name, value in given.items()]
