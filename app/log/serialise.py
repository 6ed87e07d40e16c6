"""The parts of an entry, to bytes and back. Nothing is lost: a number keeps its digits, a time its offset."""

import json
from collections.abc import Callable, Container, Hashable
from datetime import date, datetime
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Any

from prestart.engine.conflicts.neighbours import Neighbours
from prestart.engine.inputs.context import Context, RegisterRow
from prestart.engine.inputs.registers import Registers
from prestart.engine.report import Report
from prestart.facts.errors import Source
from prestart.facts.reading import FormUsed, Reading
from prestart.log.entry import packed
from prestart.rules.load import SchemeTexts, scheme_of
from prestart.rules.scheme import Scheme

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
            **_texts(texts),
        }
    )


def texts_from(part: bytes) -> SchemeTexts:
    return _texts_from(json.loads(part))


def _texts(texts: SchemeTexts) -> dict[str, Any]:
    return {
        "name": texts.name,
        "scheme": _file(texts.scheme),
        "clauses": [*map(_file, texts.clauses)],
        "words": [*map(_file, texts.words)],
        **({"base": _texts(texts.base)} if texts.base else {}),
    }


def _texts_from(kept: dict[str, Any]) -> SchemeTexts:
    clauses, words = (tuple(Source(**file) for file in kept[key]) for key in ("clauses", "words"))
    base = _texts_from(kept["base"]) if "base" in kept else None
    return SchemeTexts(kept["name"], Source(**kept["scheme"]), clauses, words, base)


def context_part(context: Context, position: int | None) -> bytes:
    """With the package's position in the part `batch`, if it has one."""
    return packed({"position": position, **context.model_dump(exclude_defaults=True)})


def context_from(part: bytes) -> Context:
    return Context.model_validate({key: value for key, value in json.loads(part).items() if key != "position"})


@lru_cache(maxsize=2)
def registers_part(registers: Registers) -> bytes:
    return packed({name: [row.model_dump() for row in rows] for name, rows in registers.rows.items()})


def registers_from(part: bytes, scheme: Scheme) -> Registers:
    """Those that this scheme has."""
    kept = {name: rows for name, rows in json.loads(part).items() if name in scheme.file.registers}
    return Registers(scheme, {name: [*map(RegisterRow.model_validate, rows)] for name, rows in kept.items()})


@lru_cache(maxsize=2)
def batch_part(neighbours: Neighbours) -> bytes:
    return packed([summary.to_json() for summary in neighbours.summaries])


def reading_part(reading: Reading) -> bytes:
    """Not the reading of a report, which leaves out where each quote stands."""
    apart: Any = {"replies": True, "is_restated": True, "form": {"text"}, "files": {"__all__": {"form": {"text"}}}}
    written = reading.model_dump(exclude_defaults=True, exclude=apart)
    changed = (record for each in reading.settled for record in (*each.removed, *each.added))
    for kept, record in zip(_records_in(written), (*reading.records, *changed), strict=True):
        kept["fields"] = {name: _tagged(value) for name, value in record.fields.items()}
    return packed(written)


def form_part(form: FormUsed) -> bytes:
    """The profile is a part of its own, so that all the readings that it made share one copy."""
    return form.text.encode(errors="surrogatepass")


def forms_part(reading: Reading) -> bytes:
    """Of a package of several files: each profile, by its digest."""
    return packed(dict(sorted((form.digest, form.text) for form in reading.forms())))


def reading_from(part: bytes, form: bytes = b"", forms: bytes = b"") -> Reading:
    written, texts = json.loads(part), json.loads(forms or b"{}")
    for used in (file["form"] for file in written.get("files", ()) if "form" in file):
        used["text"] = texts.get(used["digest"], "")
    if "form" in written:
        written["form"]["text"] = form.decode(errors="surrogatepass")
    for record in _records_in(written):
        record["fields"] = {name: _untagged(value) for name, value in record["fields"].items()}
    return Reading.model_validate(written)


def _records_in(written: dict[str, Any]) -> list[dict[str, Any]]:
    changed = (each.get(key, ()) for each in written.get("settled", ()) for key in ("removed", "added"))
    return [record for records in (written.get("records", ()), *changed) for record in records]


def facts_part(report: Report) -> bytes:
    """Taken from what the engine held, so that no source of facts can be left out. The scheme has its own tables."""
    return packed({name: [[*map(_tagged, row)] for row in rows] for name, rows in sorted(report.given.items()) if rows})


def facts_from(part: bytes, only: Container[str] | None = None) -> dict[str, list[tuple[Hashable, ...]]]:
    wanted = (pair for pair in json.loads(part).items() if only is None or pair[0] in only)
    return {name: [*map(_untagged_row, rows)] for name, rows in wanted}


def _untagged_row(row: list[Any]) -> tuple[Hashable, ...]:
    return tuple(map(_untagged, row) if dict in map(type, row) else row)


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
