"""A job as labelled fields and tables, in one site's choice of words. Forms, exports and CSV lay this out."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from random import Random

from prestart.corpus.generator.job import Job
from prestart.corpus.generator.requirements import rulebook
from prestart.corpus.generator.words import LABELS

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
class DateStyle:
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


ISO = DateStyle()
WRITTEN = (
    DateStyle("%Y-%m-%d", "%H:%M"),
    DateStyle("%d %b %Y", "%H:%M"),
    DateStyle("%d-%b-%Y", "%H:%M"),
    DateStyle("%d/%m/%Y", "%H:%M", "DD/MM/YYYY"),
    DateStyle("%m/%d/%Y", "%I:%M %p", "MM/DD/YYYY"),
)


def text(cell: Cell) -> str:
    return ", ".join(cell) if isinstance(cell, list) else str(cell)


def fill_in(job: Job, dates: DateStyle, rng: Random, spell: Callable[[str], str] = str) -> Sheet:
    """`spell` writes a word from a closed list, for a system that exports those as codes."""
    label = {key: rng.choice(choices) for key, choices in LABELS["labels"].items()}
    plain = {key: rng.choice(choices) for key, choices in LABELS["values"].items()}
    word = {key: spell(choice) for key, choice in plain.items()}
    opens, closes = rng.choice(LABELS["window_labels"])
    fields = {
        label["permit"]: job.permit,
        label["site"]: job.site,
        label["asset"]: job.asset,
        label["task"]: job.task,
        opens: dates.time(job.opens),
        closes: dates.time(job.closes),
    }
    if dates.clock:
        fields["Time zone"] = str(job.start.tzinfo)
    if dates.order:
        fields["Date format"] = dates.order

    def table(title: str, item: str, columns: str, rows: list[list[Cell]]) -> Table:
        return Table(label[title], item, [label[column] for column in columns.split()], rows)

    points: list[list[Cell]] = [[point.tag, word[point.kind], word[point.state]] for point in job.points]
    tests: list[list[Cell]] = [
        [word[test.substance or test.analyte], test.value, plain[test.unit], dates.time(test.taken_at)]
        for test in job.tests
    ]
    attachments: list[list[Cell]] = [
        [
            word[attachment.kind],
            attachment.reference,
            dates.date(attachment.valid_until),
            word["in_package" if attachment.in_package else "asked_for"],
        ]
        for attachment in job.attachments
    ]
    signatures: list[list[Cell]] = [
        [
            signature.name,
            signature.role,
            [word[hazard] for hazard in signature.hazards],
            word["signed" if signature.signed_at else "awaited"],
            dates.time(signature.signed_at),
        ]
        for signature in job.signatures
    ]
    tables = [
        table("points", "Isolation", "tag point_kind state", points),
        table("tests", "Gas test", "analyte value unit taken_at", tests),
        table("papers", "Document", "paper_kind reference valid_until paper_status", attachments),
        table("signatures", "Signature", "name role scope signature_status signed_at", signatures),
    ]
    ticks = {word[hazard]: hazard in job.hazards for hazard in rulebook().by_hazard}
    return Sheet(fields, label["hazards"], ticks, tables)
