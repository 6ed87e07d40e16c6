"""A report as Markdown, for a ticket or a handover note."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from prestart.api import Outcome
from prestart.engine.report import Report
from prestart.facts.reading import Span
from prestart.render import outline, phrases
from prestart.render.parts import Part
from prestart.render.safe import markdown_text as text
from prestart.rules.scheme import SATISFIED, Scheme


def part(scheme: Scheme, outcome: Outcome) -> Part:
    body = _report(outcome.report) if outcome.report else [text(outcome.error or "")]
    return Part.of(outcome, "\n\n".join([f"## {text(outcome.package)}: {phrases.standing(outcome)}", *body, ""]))


def document(scheme: Scheme, parts: Iterable[Part]) -> Iterator[str]:
    standings = []
    for each in parts:
        standings.append(each.standing)
        yield each.text
    closing = [f"**{phrases.batch_tally(standings)}**"] if len(standings) > 1 else []
    yield "\n\n".join(["---", *closing, text(phrases.scheme_notice(scheme)), text(phrases.caution(scheme))]) + "\n"


def _report(report: Report) -> Iterator[str]:
    scheme, start = report.scheme, phrases.start_and_zone(report)
    if report.doubts:
        yield f"**{text(phrases.tally(report))}**"
    notes = ["" if report.doubts else phrases.tally(report), start, phrases.form_used(report)]
    if any(notes):
        yield text("; ".join(filter(None, notes)) + ".")
    yield from map(text, phrases.conflict_notes(report))
    yield from _listed(phrases.AS_WRITTEN, [_item(phrases.described(it)) for it in report.reading.descriptions])
    for breach, groups in groupby(outline.doubt_groups(report), lambda group: group.breach):
        yield from _listed(phrases.doubts_title(report, breach=breach), [_doubts(report, it) for it in groups])
    yield from map(text, filter(None, [phrases.read_once(report)]))
    yield from _table(report)
    if waiting := phrases.waiting(report):
        yield text(waiting)
    steps = [
        f"{phrases.row_name(each.row)}{' (provisional)' * each.is_provisional}: {phrases.cure(step, scheme)}"
        for each in outline.failing_rows(report)
        for step in each.row.cure
    ]
    yield from _listed(phrases.cure_title(scheme), [*map(_item, steps)])
    yield from _listed("Advice", [_item(advice.text, *advice.evidence) for advice in report.advice])
    yield from _listed("Also in the package", [_item(phrases.quoted(it)) for it in report.reading.remarks])


def _table(report: Report) -> Iterator[str]:
    sections = dict(outline.sections(report))
    if not sections:
        return
    if report.doubts:
        yield "### Controls"
    table = [("Verdict", "Control", "Rule", "Why", "Evidence"), ("---",) * 5]
    for shown in (each for rows in sections.values() for each in rows):
        row, verdict = shown.row, text(phrases.verdict_of(shown))
        why = [row.why, *(f"Also {each.verdict}: {each.why}" for each in row.outranked)]
        why += [f"({until})"] if (until := phrases.good_until(report, shown.lapse(report))) else []
        evidence = " · ".join(map(phrases.quoted, shown.evidence(report)))
        verdict = verdict if row.verdict == SATISFIED else f"**{verdict}**"
        rule = " · ".join(filter(None, [row.rule, phrases.severity(row), phrases.authority(row)]))
        table.append((verdict, text(phrases.row_name(row)), text(rule), text(" ".join(why)), text(evidence)))
    yield "\n".join(f"| {' | '.join(cells)} |" for cells in table)
    if outline.PROVISIONAL in sections:
        yield f"{outline.PROVISIONAL}."


def _doubts(report: Report, group: outline.DoubtGroup) -> str:
    lines = [_item(phrases.doubt_reason(group))]
    for doubt in group.doubts:
        quote, proposed = text(phrases.quoted(doubt.span or doubt.quote)), phrases.proposed(report, doubt.proposals)
        if said := " — ".join(filter(None, [quote, proposed and f"*{text(proposed)}*"])):
            lines.append(f"  - {said}")
    return "\n".join(lines)


def _listed(title: str, items: list[str]) -> Iterator[str]:
    if items:
        yield f"### {text(title)}\n\n" + "\n".join(items)


def _item(sentence: str, *passages: Span | str) -> str:
    return "\n".join([f"- {text(sentence)}", *(f"  > {text(phrases.quoted(each))}" for each in passages if each)])
