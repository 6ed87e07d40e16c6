"""Holds a package in which one paper makes up for what another must show itself, such as its signature."""

from datetime import datetime

from prestart.engine.backends.choice import DEFAULT_ENGINE
from prestart.engine.decide import decide
from prestart.engine.inputs.context import Context
from prestart.facts.reading import Doubt, Reading, Record, Span
from prestart.rules.scheme import SATISFIED, Scheme


def doubt_borrowed_controls(
    scheme: Scheme, reading: Reading, start: datetime | None, context: Context, engine: str = DEFAULT_ENGINE
) -> Reading:
    if not reading.each_alone:
        return reading
    # The desk's words are for the whole job, and not for each of its papers.
    context = context.alone(context.registers).model_copy(update={"job": "", "job_suggests": ()})

    def faults_in(*records: Record) -> list[tuple[str, str]]:
        report = decide(scheme, Reading(records=records, zone=reading.zone), start, context=context, engine=engine)
        return [(row.control, row.why) for row in report.controls if row.verdict != SATISFIED]

    shown, doubts = faults_in(*reading.records), [*reading.doubts]
    for paper in reading.each_alone:
        hidden = [fault for fault in faults_in(*paper.own, *paper.lent) if fault not in shown]
        # A fault that came with what was lent is the lender's.
        own = dict(faults_in(*paper.own)) if hidden else {}
        for control, why in (fault for fault in hidden if fault[0] in own):
            reason = f"By itself, {paper.file} fails {control}. {why}"
            doubts.append(Doubt(quote="", reason=reason, controls=(control,), span=Span.of_file(paper.file)))
    return reading.model_copy(update={"doubts": tuple(doubts), "each_alone": ()})
