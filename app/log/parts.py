"""What an entry keeps, to bytes and back. Nothing is lost on the way: a number keeps its digits, a time its offset."""

import json
from collections.abc import Callable, Hashable
from datetime import date, datetime
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Any

from prestart.engine.report import Report
from prestart.facts.errors import Source
from prestart.facts.reading import Reading
from prestart.log.entry import packed
from prestart.rules.load import SchemeTexts, scheme_of

# datetime before date, since it is one.
_KINDS: dict[str, tuple[type, Callable[[str], Any]]] = {
    "number": (Decimal, Decimal),
    "fraction": (Fraction, Fraction),
    "time": (datetime, datetime.fromisoformat),
    "date": (date, date.fromisoformat),
}


def report_part(written: dict[str, Any]) -> bytes:
    """The line that `check --format json` prints."""
    return json.dumps(written).encode() + b"\n"


@lru_cache(maxsize=8)
def scheme_part(texts: SchemeTexts) -> bytes:
    file = scheme_of(texts).file
    return packed(
        {
            "id": file.id,
            "rules": {name: control.rule for name, control in file.controls.items()},
            "name": texts.name,
            "scheme": _file(texts.scheme),
            "clauses": [*map(_file, texts.clauses)],
            "words": [*map(_file, texts.words)],
        }
    )


def texts_from(part: bytes) -> SchemeTexts:
    kept = json.loads(part)
    clauses, words = (tuple(Source(**file) for file in kept[key]) for key in ("clauses", "words"))
    return SchemeTexts(kept["name"], Source(**kept["scheme"]), clauses, words)


def reading_part(reading: Reading) -> bytes:
    """Not the reading of a report, which leaves out where each quote stands."""
    written = reading.model_dump(exclude_defaults=True, exclude={"replies"})
    for kept, record in zip(written.get("records", ()), reading.records, strict=True):
        kept["fields"] = {name: _tagged(value) for name, value in record.fields.items()}
    return packed(written)


def reading_from(part: bytes) -> Reading:
    written = json.loads(part)
    for record in written.get("records", ()):
        record["fields"] = {name: _untagged(value) for name, value in record["fields"].items()}
    return Reading.model_validate(written)


def facts_part(report: Report) -> bytes:
    """Taken from what the engine held, so that no source of facts can be left out. The scheme has its own tables."""
    predicates = report.scheme.program.predicates
    given = {
        name: [[*map(_tagged, row)] for row, derivations in relation.items() if not derivations]
        for name, relation in sorted(report.derived.items())
        if name not in predicates or predicates[name].origin != "scheme"
    }
    return packed({name: rows for name, rows in given.items() if rows})


def facts_from(part: bytes) -> dict[str, list[tuple[Hashable, ...]]]:
    return {name: [tuple(map(_untagged, row)) for row in rows] for name, rows in json.loads(part).items()}


def _file(source: Source) -> dict[str, str]:
    return {"name": source.name, "text": source.text}


def _tagged(value: Any) -> Any:
    for name, (kind, _) in _KINDS.items():
        if isinstance(value, kind):
            return {name: value.isoformat() if isinstance(value, date) else str(value)}
    return value


def _untagged(value: Any) -> Any:
    if isinstance(value, dict):
        ((name, text),) = value.items()
        return _KINDS[name][1](text)
    return tuple(value) if isinstance(value, list) else value
