"""A job as labelled fields and tables, in one site's choice of words. Forms, exports and CSV lay this out."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from random import Random

from prestart.corpus.generator import trade_words
from prestart.corpus.generator.job import Job
from prestart.corpus.generator.requirements import rulebook

Cell = str | Decimal | list[str]


@dataclass(frozen=True)
class Table:
    title: str
    # What one row is called, where a syntax names each.
    item: str
    header: list[str]
    rows: list[list[Cell]]


@dataclass(frozen=True)
class Sheet:
    fields: dict[str, str]
    hazards_label: str
    # Every hazard, and whether it is declared.
    ticks: dict[str, bool]
    tables: list[Table]

    @property
    def hazards(self) -> list[str]:
        return [hazard for hazard, ticked in self.ticks.items() if ticked]


@dataclass(frozen=True)
class Calendar:
    """How a site writes dates and times, as strftime patterns. With no `clock`, times are ISO 8601 with a zone."""

    day: str = "%Y-%m-%d"
    clock: str = ""
    # Printed where the figures alone would not settle it.
    order: str = ""

    def date(self, day: date | None) -> str:
        return day.strftime(self.day) if day else ""

    def time(self, moment: datetime | None) -> str:
        if moment is None:
            return ""
        return moment.strftime(f"{self.day} {self.clock}") if self.clock else moment.isoformat()


ISO = Calendar()
WRITTEN = (
    Calendar("%Y-%m-%d", "%H:%M"),
    Calendar("%d %b %Y", "%H:%M"),
    Calendar("%d-%b-%Y", "%H:%M"),
    Calendar("%d/%m/%Y", "%H:%M", "DD/MM/YYYY"),
    Calendar("%m/%d/%Y", "%I:%M %p", "MM/DD/YYYY"),
)


def text(cell: Cell) -> str:
    return ", ".join(cell) if isinstance(cell, list) else str(cell)


def fill_in(job: Job, calendar: Calendar, rng: Random, spell: Callable[[str], str] = str) -> Sheet:
    """`spell` writes a word from a closed list, for a system that exports those as codes."""
    label = {key: rng.choice(choices) for key, choices in trade_words.LABELS.items()}
    plain = {key: rng.choice(choices) for key, choices in trade_words.VALUES.items()}
    word = {key: spell(choice) for key, choice in plain.items()}
    opens, closes = rng.choice(trade_words.WINDOW_LABELS)
    fields = {
        label["permit"]: job.permit,
        label["site"]: job.site,
        label["asset"]: job.asset,
        label["task"]: job.task,
        opens: calendar.time(job.opens),
        closes: calendar.time(job.closes),
    }
    if calendar.clock:
        fields["Time zone"] = str(job.start.tzinfo)
    if calendar.order:
        fields["Date format"] = calendar.order

    def table(title: str, item: str, columns: str, rows: list[list[Cell]]) -> Table:
        return Table(label[title], item, [label[column] for column in columns.split()], rows)

    points: list[list[Cell]] = [[point.tag, word[point.kind], word[point.state]] for point in job.points]
    tests: list[list[Cell]] = [
        [word[test.substance or test.analyte], test.value, plain[test.unit], calendar.time(test.taken_at)]
        for test in job.tests
    ]
    papers: list[list[Cell]] = [
        [
            word[paper.kind],
            paper.reference,
            calendar.date(paper.valid_until),
            word["in_package" if paper.in_package else "asked_for"],
        ]
        for paper in job.papers
    ]
    signatures: list[list[Cell]] = [
        [
            signature.name,
            signature.role,
            [word[hazard] for hazard in signature.hazards],
            word["signed" if signature.signed_at else "awaited"],
            calendar.time(signature.signed_at),
        ]
        for signature in job.signatures
    ]
    tables = [
        table("points", "Isolation", "tag point_kind state", points),
        table("tests", "Gas test", "analyte value unit taken_at", tests),
        table("papers", "Document", "paper_kind reference valid_until paper_status", papers),
        table("signatures", "Signature", "name role scope signature_status signed_at", signatures),
    ]
    ticks = {word[hazard]: hazard in job.hazards for hazard in rulebook().by_hazard}
    return Sheet(fields, label["hazards"], ticks, tables)
