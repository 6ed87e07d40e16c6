"""A report as CSV: a line for each description, doubt, row, piece of advice and remark."""

import csv
import io
from collections.abc import Iterable, Iterator

from prestart.api import Outcome
from prestart.engine.report import Report
from prestart.engine.report_parts import RegisterQuote
from prestart.facts.reading import Span
from prestart.render import phrases
from prestart.render.outline import Shown, shown_rows
from prestart.render.parts import Part
from prestart.render.safe import spreadsheet_text
from prestart.rules.scheme import UNDETERMINED, Scheme

COLUMNS = (
    "package", "work_start", "may_start", "entry", "control", "subject", "hazard", "verdict", "rule", "why",
    "outranked", "cure", "good_until", "evidence", "scheme",
)  # fmt: skip


def csv_line(cells: Iterable[object]) -> str:
    line = io.StringIO()
    csv.writer(line, lineterminator="\n").writerow(
        spreadsheet_text(cell) if isinstance(cell, str) else cell for cell in cells
    )
    return line.getvalue()


def columns_for(scheme: Scheme) -> tuple[str, ...]:
    """The last few are there only for a scheme that can fill them."""
    controls = scheme.file.controls.values()
    more = {
        "citation": any(control.citation for control in controls),
        "basis": scheme.site_files or any(control.basis for control in controls),
        "severity": scheme.file.severities,
        "other_permits": scheme.file.shared,
    }
    return (*COLUMNS, *(name for name, is_given in more.items() if is_given))


def part(scheme: Scheme, outcome: Outcome) -> Part:
    shared = {"package": outcome.package, "may_start": "false", "scheme": phrases.scheme_notice(scheme)}
    entries: list[dict[str, object]] = [{"entry": "error", "why": outcome.error}]
    if report := outcome.report:
        shared |= {"work_start": report.heading()["work_start"] or "", "may_start": str(report.may_start).lower()}
        entries = [*_entries(report)]
        if not report.controls and not report.doubts:
            entries.insert(0, {"entry": "error", "why": phrases.tally(report)})
    columns = columns_for(scheme)
    return Part.of(outcome, "".join(csv_line(map((shared | entry).get, columns)) for entry in entries))


def document(scheme: Scheme, parts: Iterable[Part]) -> Iterator[str]:
    yield csv_line(columns_for(scheme))
    yield from (each.text for each in parts)


def _entries(report: Report) -> Iterator[dict[str, object]]:
    if report.doubts:
        yield {"entry": "summary", "why": phrases.tally(report)}
    if form := phrases.form_used(report):
        yield {"entry": "form", "why": form}
    if report.reading.zone or report.reading.date_order:
        yield {"entry": "assumed", "why": phrases.start_and_zone(report)}
    for each in report.reading.descriptions:
        yield {"entry": "description", "why": f"{phrases.AS_WRITTEN}.", "evidence": phrases.described(each)}
    for doubt in report.doubts:
        why = f"{phrases.doubt_reason(doubt)} {phrases.proposed(report, doubt.proposals)}"
        entry = "breach" if doubt.breach else "doubt"
        yield {"entry": entry, "why": why, "evidence": _quotes([doubt.span or doubt.quote])}
    shown = shown_rows(report)
    told = {each.row.name for each in shown if not each.is_provisional}
    for row in report.controls:
        is_waiting = row.verdict == UNDETERMINED and row.name not in told
        yield _row(report, Shown(row)) | ({"why": "It waits on the doubts.", "cure": ""} if is_waiting else {})
    yield from (_row(report, each) for each in shown if each.is_provisional)
    for advice in report.advice:
        yield {"entry": "advice", "why": advice.text, "evidence": _quotes(advice.evidence)}
    for note in phrases.conflict_notes(report):
        yield {"entry": "advice", "why": note}
    for remark in report.reading.remarks:
        yield {"entry": "remark", "evidence": _quotes([remark])}


def _row(report: Report, shown: Shown) -> dict[str, object]:
    row = shown.row
    return row.to_json(shown.lapse(report)) | {
        "entry": "provisional" if shown.is_provisional else "control",
        "verdict": phrases.verdict_of(shown),
        "outranked": " ".join(f"{each.verdict}: {each.why}" for each in row.outranked),
        "cure": " ".join(phrases.cure(step, report.scheme) for step in row.cure),
        "evidence": _quotes(shown.evidence(report)),
        "other_permits": ", ".join(row.other_permits),
    }


def _quotes(passages: Iterable[Span | RegisterQuote | str]) -> str:
    return " | ".join(map(phrases.quoted, passages))
