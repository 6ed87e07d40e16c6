"""A report, for a person at a terminal."""

import shutil
import sys
import textwrap
from collections.abc import Iterator, Mapping

from prestart.api import Outcome
from prestart.cli.terminal import COULD_NOT_RUN, FOUND, NOTHING_FOUND, one_line, styled
from prestart.engine.report import ControlRow, Report
from prestart.facts.reading import Span
from prestart.facts.values import spell_time
from prestart.rules.program import PACKAGE
from prestart.rules.scheme import SATISFIED, UNDETERMINED, Scheme

_PIPED_WIDTH = 120
_LONGEST_QUOTE = 400
_ZONE_SOURCES = {"document": "as the document says", "site": "from the site file", "start": "assumed from the start"}


def outcome_lines(outcome: Outcome) -> Iterator[str]:
    name = styled(one_line(outcome.package), "bold")
    report = outcome.report
    if report is None:
        yield f"{name}  {styled('NOT CHECKED', 'red')}"
        yield from _wrapped(outcome.error or "", 2)
        return
    failing = sum(row.verdict != SATISFIED for row in report.controls)
    if report.may_start:
        yield f"{name}  {styled('NOTHING FOUND', 'green')}  all {len(report.controls)} controls are satisfied"
    else:
        yield f"{name}  {styled('HELD', 'red')}  {failing} of {len(report.controls)} controls not satisfied"
    zone = report.reading.zone
    times = f"; times are in {zone.name}, {_ZONE_SOURCES[zone.source]}" if zone else ""
    yield from _wrapped(f"start {spell_time(report.work_start)}{times}", 2, "dim")
    yield ""
    yield from _rows(report)
    if report.doubts:
        yield from ("", "  " + styled("Not understood", "yellow"))
    for doubt in report.doubts:
        yield from _wrapped(f"{doubt.reason} It touches {', '.join(doubt.controls)}.", 4)
        yield from _quoted(doubt.span or doubt.quote, 6)
    if report.reading.remarks:
        yield from ("", "  " + styled("Also in the package", "bold"))
    for remark in report.reading.remarks:
        yield from _quoted(remark, 4)


def closing_lines(scheme: Scheme, statuses: Mapping[int, int]) -> Iterator[str]:
    if (total := sum(statuses.values())) > 1:
        names = {FOUND: "held", NOTHING_FOUND: "with nothing found", COULD_NOT_RUN: "not checked"}
        counts = ", ".join(f"{statuses[status]} {name}" for status, name in names.items() if statuses.get(status))
        yield styled(f"{total} packages: {counts}.", "bold")
    yield from _wrapped(f"Scheme {scheme.file.id} {scheme.file.version}. {scheme.file.notice}", 0, "dim")
    yield styled("A person must confirm this report. prestart does not authorise work.", "dim")


def _rows(report: Report) -> Iterator[str]:
    verdict_width = max((len(row.verdict) for row in report.controls), default=0)
    name_width = max((len(_name(row)) for row in report.controls), default=0)
    indent = verdict_width + name_width + 6
    doubted = {doubt.span for doubt in report.doubts}
    for row in report.controls:
        colour = {SATISFIED: "green", UNDETERMINED: "yellow"}.get(row.verdict, "red")
        first, *rest = _wrapped(f"{row.why} [{row.rule}]" if row.rule else row.why, indent)
        yield f"  {styled(row.verdict.ljust(verdict_width), colour)}  {_name(row):{name_width}}  {first.lstrip()}"
        yield from rest
        # A doubted passage is shown once, below, however many rows it touches.
        for span in row.evidence:
            if row.verdict != UNDETERMINED or span not in doubted:
                yield from _quoted(span, indent)


def _name(row: ControlRow) -> str:
    return one_line(row.control if row.subject == PACKAGE else f"{row.control} {row.subject}")


def _quoted(passage: Span | str, indent: int) -> list[str]:
    quote = " ".join((passage if isinstance(passage, str) else passage.quote).split())
    if len(quote) > _LONGEST_QUOTE:
        quote = f"{quote[:_LONGEST_QUOTE]}… ({len(quote) - _LONGEST_QUOTE:,} more characters)"
    if not isinstance(passage, str):
        quote = f"{f'page {passage.page}, ' if passage.page else ''}line {passage.line}: {quote}"
    return _wrapped(quote, indent, "dim") if quote else []


def _wrapped(text: str, indent: int, style: str | None = None) -> list[str]:
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else _PIPED_WIDTH
    lines = textwrap.wrap(one_line(text), max(30, width - indent), break_on_hyphens=False) or [""]
    return [" " * indent + (styled(line, style) if style else line) for line in lines]
