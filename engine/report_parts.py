"""The small parts of a report, whose fields are also their keys in its JSON."""

from typing import Any, NamedTuple

from prestart.engine.inputs.context import RegisterRow
from prestart.facts.reading import Span
from prestart.rules.scheme import Scheme


class Absent:
    """The value of a key that is left out of the JSON."""


ABSENT = Absent()


class Outranked(NamedTuple):
    """A failure that stands, though a worse one gave the row its verdict."""

    verdict: str
    why: str


class CureStep(NamedTuple):
    what: str
    # Who must sign for it, if anyone.
    who: str | None


class RegisterQuote(NamedTuple):
    register: str
    file: str
    row: int
    # Its cells, as a report says them.
    quote: str

    @classmethod
    def of(cls, scheme: Scheme, register: str, row: RegisterRow) -> "RegisterQuote":
        columns, vocabularies = scheme.file.registers[register].columns, scheme.shape.vocabularies
        said = []
        for name, cell in row.cells.items():
            labels = vocabularies[columns[name].type].values if columns[name].type in vocabularies else {}
            said.append(labels.get(str(cell), str(cell)))
        return cls(register, row.file or scheme.file.registers[register].called, row.row, " | ".join(said))


class Conflicts(NamedTuple):
    examined: bool
    # The other permits that the rows name.
    permits: tuple[str, ...]
    # Permits of the batch whose place is not known, so that nothing was compared with them: the first few of so many.
    unplaced: tuple[str, ...]
    unplaced_count: int


def span_json(span: Span) -> dict[str, Any]:
    """The same as its `model_dump()`, in a tenth of the time. A report has scores of them."""
    written: dict[str, Any] = {
        "quote": span.quote,
        "start": span.start,
        "end": span.end,
        "line": span.line,
        "page": span.page,
    }
    if span.section is not None:
        written["section"] = span.section
    if span.file is not None:
        written["file"] = span.file
    if span.rect:
        written["rect"] = list(span.rect)
    return written
