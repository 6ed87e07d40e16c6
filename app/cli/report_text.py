"""A report, for a person at a terminal."""

import shutil
import sys
import textwrap
from collections.abc import Iterable, Iterator

from prestart.api import Outcome
from prestart.cli.terminal import styled
from prestart.engine.report import Report
from prestart.facts.reading import Span
from prestart.render import phrases
from prestart.render.safe import one_line
from prestart.rules.scheme import SATISFIED, UNDETERMINED, Scheme

_PIPED_WIDTH = 120


def document(scheme: Scheme, outcomes: Iterable[Outcome]) -> Iterator[str]:
    standings = []
    for outcome in outcomes:
        standings.append(phrases.standing(outcome))
        yield "\n".join([*outcome_lines(outcome), "", ""])
    if len(standings) > 1:
        yield styled(phrases.batch_tally(standings), "bold") + "\n"
    if standings:
        yield "\n".join([*closing_lines(scheme), ""])


def outcome_lines(outcome: Outcome) -> Iterator[str]:
    name, report = styled(one_line(outcome.package), "bold"), outcome.report
    standing = styled(phrases.standing(outcome), "green" if report and report.may_start else "red")
    if report is None:
        yield f"{name}  {standing}"
        yield from wrapped(outcome.error or "", 2)
        return
    yield f"{name}  {standing}  {phrases.tally(report)}"
    yield from wrapped(phrases.start_and_zone(report), 2, "dim")
    yield ""
    yield from _rows(report)
    if report.doubts:
        yield from ("", "  " + styled("Not understood", "yellow"))
    for doubt in report.doubts:
        yield from wrapped(phrases.doubt_reason(doubt), 4)
        yield from quoted([doubt.span or doubt.quote], 6)
    if report.advice:
        yield from ("", "  " + styled("Advice", "yellow"))
    for advice in report.advice:
        yield from wrapped(advice.text, 4)
        yield from quoted(advice.evidence, 6)
    if report.reading.remarks:
        yield from ("", "  " + styled("Also in the package", "bold"))
    yield from quoted(report.reading.remarks, 4)


def closing_lines(scheme: Scheme) -> Iterator[str]:
    yield from wrapped(phrases.scheme_notice(scheme), 0, "dim")
    yield styled(phrases.CONFIRM, "dim")


def _rows(report: Report) -> Iterator[str]:
    names = [one_line(phrases.row_name(row)) for row in report.controls]
    verdict_width = max((len(row.verdict) for row in report.controls), default=0)
    name_width = max(map(len, names), default=0)
    indent = verdict_width + name_width + 6
    for name, row in zip(names, report.controls, strict=True):
        colour = {SATISFIED: "green", UNDETERMINED: "yellow"}.get(row.verdict, "red")
        note = row.rule or phrases.good_until(report, report.lapse_of(row))
        first, *rest = wrapped(f"{row.why} [{note}]" if note else row.why, indent)
        yield f"  {styled(row.verdict.ljust(verdict_width), colour)}  {name:{name_width}}  {first.lstrip()}"
        yield from rest
        yield from quoted(phrases.own_evidence(report, row), indent)
        for each in row.outranked:
            yield from wrapped(f"Also {each.verdict}: {each.why}", indent)
        for step in row.cure:
            yield from wrapped(f"Cure: {phrases.cure(step)}", indent, "bold")


def quoted(passages: Iterable[Span | str], indent: int) -> Iterator[str]:
    for passage in filter(None, passages):
        yield from wrapped(phrases.quoted(passage), indent, "dim")


def wrapped(text: str, indent: int, style: str | None = None) -> list[str]:
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else _PIPED_WIDTH
    lines = textwrap.wrap(one_line(text), max(30, width - indent), break_on_hyphens=False) or [""]
    return [" " * indent + (styled(line, style) if style else line) for line in lines]
