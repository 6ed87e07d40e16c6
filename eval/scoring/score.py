"""Scores one package: each control row against its gold, aligned by control id."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple, Protocol

from prestart.engine.report import ControlRow, Report
from prestart.eval.scoring.fields import FieldMiss, count_fields, field_misses
from prestart.eval.scoring.gold import Gold, control_of
from prestart.facts.config import Model
from prestart.rules.program import PACKAGE
from prestart.rules.scheme import SATISFIED, UNDETERMINED, Scheme


class Checked(Protocol):
    """What came of checking one package: a report, or the reason for none."""

    @property
    def package(self) -> str: ...
    @property
    def report(self) -> Report | None: ...
    @property
    def error(self) -> object: ...
    @property
    def seconds(self) -> float: ...


class Mark(StrEnum):
    """Every row gets exactly one."""

    RIGHT = "right"
    FALSE_CLEAR = "false_clear"
    FALSE_HOLD = "false_hold"
    WRONG_FINDING = "wrong_finding"
    UNDETERMINED = "undetermined"
    NOT_REPORTED = "not_reported"
    INVENTED = "invented"


class Row(NamedTuple):
    control: str
    gold: str | None
    got: str | None
    mark: Mark
    # Kept for misses only.
    why: str = ""
    passage: str = ""


class Spent(Model):
    calls: int
    tokens: int
    # None where the provider's price is not known.
    cost: float | None


class PackageScore(Model):
    id: str
    tags: dict[str, str]
    released: bool
    rows: tuple[Row, ...]
    # None where the report had no doubts.
    provisional: tuple[Row, ...] | None = None
    # How many values the gold has for each `record.field`.
    fields: dict[str, int] = {}
    field_misses: tuple[FieldMiss, ...] = ()
    error: str | None = None
    seconds: float = 0
    spent: Spent | None = None

    @property
    def clean(self) -> bool:
        return all(row.gold in (SATISFIED, None) for row in self.rows)

    @property
    def wholly_right(self) -> bool:
        return self.released == self.clean and all(row.mark is Mark.RIGHT for row in self.rows)


def score_package(gold: Gold, checked: Checked, scheme: Scheme, text: str = "") -> PackageScore:
    report = checked.report
    provisional = report.provisional if report else None
    return PackageScore(
        id=gold.id,
        tags=gold.tags,
        released=report is not None and report.may_start,
        rows=tuple(_rows(gold.verdicts, report.controls if report else (), scheme)),
        provisional=None if provisional is None else tuple(_rows(gold.verdicts, provisional, scheme)),
        fields=count_fields(gold.reading),
        field_misses=tuple(field_misses(gold.reading, report.reading if report else None, scheme.shape, text)),
        error=None if report else str(checked.error),
        seconds=round(checked.seconds, 6),
        spent=_spent(report) if report else None,
    )


def answer_satisfied(score: PackageScore) -> PackageScore:
    """The baseline: what a checker that passes every required control would have scored."""
    rows = tuple(
        Row(row.control, row.gold, SATISFIED, Mark.RIGHT if row.gold == SATISFIED else Mark.FALSE_CLEAR)
        for row in score.rows
        if row.gold
    )
    return PackageScore(id=score.id, tags={}, released=True, rows=rows)


def _rows(gold: dict[str, str], reported: Sequence[ControlRow], scheme: Scheme) -> Iterator[Row]:
    unanswered = dict(gold)
    # Where a control is reported twice, its SATISFIED row is the answer, so that a second row hides no false clear.
    for row in sorted(reported, key=lambda row: row.verdict != SATISFIED):
        name = row.control if row.subject == PACKAGE else f"{row.control}/{row.subject}"
        expected = unanswered.pop(name, None)
        mark = _mark(expected, row, scheme.file.controls[control_of(name)].rule) if expected else Mark.INVENTED
        if mark is Mark.RIGHT:
            yield Row(name, expected, row.verdict, mark)
        else:
            yield Row(name, expected, row.verdict, mark, row.why, " … ".join(span.quote for span in row.evidence))
    yield from (Row(name, expected, None, Mark.NOT_REPORTED) for name, expected in unanswered.items())


def _mark(expected: str, row: ControlRow, rule: str) -> Mark:
    if row.verdict == expected:
        return Mark.RIGHT if row.rule == (None if expected == SATISFIED else rule) else Mark.WRONG_FINDING
    if row.verdict == SATISFIED:
        return Mark.FALSE_CLEAR
    if row.verdict == UNDETERMINED:
        return Mark.UNDETERMINED
    return Mark.FALSE_HOLD if expected == SATISFIED else Mark.WRONG_FINDING


def _spent(report: Report) -> Spent | None:
    if not (usage := report.reading.usage):
        return None
    return Spent(calls=usage.calls, tokens=usage.prompt_tokens + usage.completion_tokens, cost=usage.cost)
