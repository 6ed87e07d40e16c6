"""What a report shows a person, and in what order: each doubt once, and each row as far as it can be told."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from prestart.engine.good_until.lapse import Lapse
from prestart.engine.report import ControlRow, OpenDoubt, Report
from prestart.engine.report_parts import RegisterQuote
from prestart.facts.reading import Span
from prestart.rules.scheme import SATISFIED, UNDETERMINED

NOT_SATISFIED, PROVISIONAL = "Not satisfied", "Provisional: if every proposal is right and the unread text is harmless"


class Shown(NamedTuple):
    row: ControlRow
    is_provisional: bool = False

    def evidence(self, report: Report) -> list[Span | RegisterQuote]:
        """A doubted passage is shown with the doubts, and not again on each row that it leaves undetermined."""
        is_doubted = self.row.verdict == UNDETERMINED and not self.is_provisional
        doubted = {doubt.span for doubt in report.given_doubts if not doubt.breach} if is_doubted else set()
        return [*(span for span in self.row.evidence if span not in doubted), *self.row.registers]

    def lapse(self, report: Report) -> Lapse | None:
        return report.provisional_lapse_of(self.row) if self.is_provisional else report.lapse_of(self.row)


class DoubtGroup(NamedTuple):
    """Doubts that differ only in their passages and proposals."""

    reason: str
    # Empty where they touch every row, or none.
    controls: tuple[str, ...]
    breach: bool
    doubts: list[OpenDoubt]


def shown_rows(report: Report) -> list[Shown]:
    """A final failure always shows. A row that doubts leave undetermined gives way to its provisional one."""
    if report.provisional is None:
        return [*map(Shown, report.controls)]
    provisional = {row.name: row for row in report.provisional}
    shown = []
    for row in report.controls:
        other = provisional.pop(row.name, None)
        if other is None:
            shown += [] if row.verdict == UNDETERMINED else [Shown(row)]
        elif (other.verdict, other.why) == (row.verdict, row.why):
            shown.append(Shown(row))
        elif row.verdict == UNDETERMINED or (row.verdict == SATISFIED and other.verdict != SATISFIED):
            shown.append(Shown(other, True))
        else:
            shown += [Shown(row), *([] if other.verdict in (SATISFIED, UNDETERMINED) else [Shown(other, True)])]
    return [*shown, *(Shown(row, True) for row in provisional.values())]


def failing_rows(report: Report) -> list[Shown]:
    """The final ones first."""
    return sorted((it for it in shown_rows(report) if it.row.verdict != SATISFIED), key=lambda it: it.is_provisional)


def waiting_rows(report: Report) -> list[ControlRow]:
    """Those that nothing holds but the doubts: provisionally each is satisfied, or is not required."""
    told = {it.row.name for it in shown_rows(report) if not (it.is_provisional and it.row.verdict == SATISFIED)}
    return [row for row in (*report.controls, *_only_provisional(report)) if row.name not in told]


def _only_provisional(report: Report) -> Iterator[ControlRow]:
    final = report.verdicts
    return (row for row in report.provisional or () if row.name not in final)


def sections(report: Report) -> list[tuple[str, list[Shown]]]:
    """With doubts, or with the many rows of a scheme that cites its sources, what holds the job comes first."""
    is_cited = any(row.citation for row in report.controls)
    if not is_cited and not report.doubts:
        return [("", shown_rows(report))]
    groups: dict[str, list[Shown]] = {NOT_SATISFIED: [], PROVISIONAL: []}
    for each in shown_rows(report):
        row = each.row
        if row.verdict != SATISFIED:
            groups[PROVISIONAL if each.is_provisional else NOT_SATISFIED].append(each)
        elif not each.is_provisional:
            hazard = f": {report.wording.say(row.hazard, 'hazard')}" if row.hazard and is_cited else ""
            groups.setdefault(f"Satisfied{hazard}", []).append(each)
    return [(title, rows) for title, rows in groups.items() if rows]


def unconfirmed(report: Report) -> list[OpenDoubt]:
    """Lines that one reader read from a picture. They are many, so a report counts them apart from other doubts."""
    given = {(doubt.reason, doubt.span) for doubt in report.reading.doubts if doubt.unconfirmed}
    return [doubt for doubt in report.doubts if (doubt.reason, doubt.span) in given]


def doubt_groups(report: Report) -> list[DoubtGroup]:
    """Breaches first, and long runs of lines last. What the clauses raised is left to the row that says it."""
    given = {(doubt.reason, doubt.span) for doubt in report.given_doubts}
    said = {sentence for each in failing_rows(report) for sentence in each.row.sentences}
    every = {row.control for row in report.controls}
    apart = {*map(id, unconfirmed(report))}
    listed = [it for it in report.doubts if (it.reason, it.span) in given and id(it) not in apart]
    raised = [it for it in report.doubts if (it.reason, it.span) not in given]
    groups: dict[tuple[str, tuple[str, ...], bool], list[OpenDoubt]] = {}
    for doubt in (*listed, *_by_passage(it for it in raised if it.reason not in said)):
        controls = () if set(doubt.controls) == every else doubt.controls
        groups.setdefault((doubt.reason, controls, doubt.breach), []).append(doubt)
    found = (DoubtGroup(*key, doubts) for key, doubts in groups.items())
    return sorted(found, key=lambda group: (not group.breach, len(group.doubts)))


def _by_passage(raised: Iterable[OpenDoubt]) -> Iterator[OpenDoubt]:
    """Clauses may have many things to say of one line, as of a place that several permits share."""
    together: dict[object, list[OpenDoubt]] = {}
    for doubt in raised:
        together.setdefault((doubt.span, doubt.controls), []).append(doubt)
    return (replace(each[0], reason=" ".join(doubt.reason for doubt in each)) for each in together.values())
