"""A report, for a person at a terminal."""

import shutil
import sys
import textwrap
from collections.abc import Iterable, Iterator
from itertools import groupby

from prestart.api import Outcome
from prestart.cli.terminal import styled
from prestart.engine.report import ControlRow, Report
from prestart.engine.report_parts import RegisterQuote
from prestart.facts.reading import Span
from prestart.render import outline, phrases
from prestart.render.outline import Shown
from prestart.render.parts import Part
from prestart.render.safe import one_line
from prestart.rules.scheme import SATISFIED, UNDETERMINED, Scheme

_PIPED_WIDTH = 120


def part(scheme: Scheme, outcome: Outcome) -> Part:
    return Part.of(outcome, "\n".join([*outcome_lines(outcome), "", ""]))


def document(scheme: Scheme, parts: Iterable[Part]) -> Iterator[str]:
    standings = []
    for each in parts:
        standings.append(each.standing)
        yield each.text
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
    lead = f"{name}  {standing}{': ' if report.doubts else '  '}"
    yield lead + one_line(phrases.tally(report))
    for note in filter(None, [phrases.start_and_zone(report), *phrases.forms_used(report)]):
        yield from wrapped(note, 2, "dim")
    for note in phrases.conflict_notes(report):
        yield from wrapped(note, 2, "yellow")
    if report.reading.descriptions:
        yield from ("", "  " + styled(phrases.AS_WRITTEN, "bold"))
    for description in report.reading.descriptions:
        yield from wrapped(phrases.described(description), 4)
    yield from _doubts(report)
    if read_once := phrases.read_once(report):
        yield from ("", *wrapped(read_once, 2, "yellow"))
    yield from _rows(report)
    if waiting := phrases.waiting(report):
        yield from ("", *wrapped(waiting, 2))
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
    yield from wrapped(phrases.caution(scheme), 0, "dim")


def _doubts(report: Report) -> Iterator[str]:
    for breach, groups in groupby(outline.doubt_groups(report), lambda group: group.breach):
        yield from ("", "  " + styled(one_line(phrases.doubts_title(report, breach=breach)), "yellow"))
        for group in groups:
            yield from wrapped(phrases.doubt_reason(group), 4)
            for doubt in group.doubts:
                yield from quoted([doubt.span or doubt.quote], 6)
                yield from wrapped(phrases.proposed(report, doubt.proposals), 8) if doubt.proposals else ()


def _rows(report: Report) -> Iterator[str]:
    sections = outline.sections(report)
    every = [each.row for _, rows in sections for each in rows]
    verdict_width = max((len(row.verdict) for row in every), default=0)
    name_width = max((len(one_line(phrases.row_name(row))) for row in every), default=0)
    indent, is_cited = verdict_width + name_width + 6, any(row.citation for row in report.controls)
    for title, rows in sections:
        yield ""
        if title:
            yield "  " + styled(one_line(title), "bold")
        for each in rows:
            row = each.row
            colour = {SATISFIED: "green", UNDETERMINED: "yellow"}.get(row.verdict, "red")
            name = one_line(phrases.row_name(row))
            first, *rest = (_in_short if is_cited and not row.rule else _in_full)(report, each, indent)
            yield f"  {styled(row.verdict.ljust(verdict_width), colour)}  {name:{name_width}}  {first.lstrip()}"
            yield from rest
            if title and row.rule and each is not rows[-1]:
                yield ""


def _in_full(report: Report, shown: Shown, indent: int) -> Iterator[str]:
    yield from wrapped(_why(report, shown), indent)
    if authority := phrases.authority(shown.row):
        yield from wrapped(authority, indent, "dim")
    yield from quoted(shown.evidence(report), indent)
    for each in shown.row.outranked:
        yield from wrapped(f"Also {each.verdict}: {each.why}", indent)
    yield from cure_lines(shown.row, report.scheme, indent)


def _in_short(report: Report, shown: Shown, indent: int) -> Iterator[str]:
    """A satisfied row of a long report says where its evidence stands, and does not quote it."""
    yield from wrapped(_why(report, shown), indent)
    if notes := list(filter(None, [phrases.authority(shown.row), phrases.places(shown.evidence(report))])):
        yield from wrapped(" | ".join(notes), indent, "dim")


def _why(report: Report, shown: Shown) -> str:
    row = shown.row
    notes = [row.rule or phrases.good_until(report, shown.lapse(report)), phrases.severity(row)]
    return f"{row.why} [{', '.join(filter(None, notes))}]" if any(notes) else row.why


def cure_lines(row: ControlRow, scheme: Scheme, indent: int) -> Iterator[str]:
    for step in row.cure:
        yield from wrapped(f"{scheme.file.terms.cure}: {phrases.cure(step, scheme)}", indent, "bold")


def quoted(passages: Iterable[Span | RegisterQuote | str | None], indent: int) -> Iterator[str]:
    for passage in filter(None, passages):
        yield from wrapped(phrases.quoted(passage), indent, "dim")


def wrapped(text: str, indent: int, style: str | None = None) -> list[str]:
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else _PIPED_WIDTH
    lines = textwrap.wrap(one_line(text), max(30, width - indent), break_on_hyphens=False) or [""]
    return [" " * indent + (styled(line, style) if style else line) for line in lines]
