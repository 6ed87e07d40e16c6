"""The answer to a question of the log: its rows, what it covered, and what it could not ask."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from prestart.facts.plurals import counted

ANSWER_FORMAT = 1
_NUMBERS_NAMED = 10


class AnswerRow(NamedTuple):
    entry: int
    package: str
    # In the site's zone.
    work_start: str | None
    replaced_by: int | None
    cells: list[Any]


@dataclass
class Answer:
    """Plain data, so that it can pass between processes as JSON."""

    title: str
    about: str
    query: str
    # By label.
    parameters: dict[str, str]
    # The last entry that the log had.
    head: int
    with_replaced: bool
    columns: list[str] = field(default_factory=list)
    headings: list[str] = field(default_factory=list)
    types: list[str] = field(default_factory=list)
    rows: list[AnswerRow] = field(default_factory=list)
    asked: int = 0
    # The first and the last day of those that were asked.
    days: list[str] = field(default_factory=list)
    # Of the decisions that were chosen, whether or not they were asked.
    replaced: int = 0
    # The entries, under each reason.
    not_asked: dict[str, list[int]] = field(default_factory=dict)
    # Of those that were asked, the entries whose rows may mislead, under each reason.
    cautions: dict[str, list[int]] = field(default_factory=dict)
    # Where one decision was asked, and gave no row.
    why_not: str = ""

    @property
    def covered(self) -> str:
        span = " to ".join(dict.fromkeys(self.days))
        said = f"Asked of {counted(self.asked, 'decision')}{' that stood' * (not self.with_replaced)}"
        said += f"{f', dated {span}' * bool(span)}, in the log up to entry {self.head:,}."
        if self.replaced:
            replaced = f"{counted(self.replaced, 'replaced decision')} {'was' if self.replaced == 1 else 'were'}"
            said += f" {replaced} {'included' if self.with_replaced else 'left out'}."
        return said

    @property
    def reservations(self) -> list[tuple[str, str, list[int]]]:
        """How each begins, its reason and its entries."""
        kinds = {"Could not ask": self.not_asked, "Take care with": self.cautions}
        return [(f"{start} {len(it):,}", why, it) for start, kind in kinds.items() for why, it in kind.items()]

    def coverage(self) -> Iterator[str]:
        yield self.covered
        for start, reason, numbers in self.reservations:
            named = ", ".join(map(str, numbers[:_NUMBERS_NAMED])) + ", ..." * (len(numbers) > _NUMBERS_NAMED)
            yield f"{start} (entry {named}): {reason}."
        if self.about:
            yield self.about

    def table(self) -> list[list[Any]]:
        """With its headings first. A saved question's are in words."""
        own = ("Entry", "Package", "Start", "Replaced by") if self.title else AnswerRow._fields
        width = 3 + self.with_replaced
        return [[*own[:width], *self.headings], *([*row[:width], *row.cells] for row in self.rows)]

    def to_json(self) -> dict[str, Any]:
        rows = (
            dict(zip((*AnswerRow._fields[:4], *self.columns), (*it[:4], *it.cells), strict=True)) for it in self.rows
        )
        return {
            "format": ANSWER_FORMAT,
            **{key: getattr(self, key) for key in ("title", "about", "query", "parameters")},
            "columns": dict(zip(self.columns, self.headings, strict=True)),
            "covered": {key: getattr(self, key) for key in ("asked", "days", "head", "replaced", "with_replaced")},
            "not_asked": [{"reason": reason, "entries": numbers} for reason, numbers in self.not_asked.items()],
            "cautions": [{"reason": reason, "entries": numbers} for reason, numbers in self.cautions.items()],
            "answers": [*rows],
            **({"why_not": self.why_not} if self.why_not else {}),
        }
