"""The engine's one entry point."""

from datetime import datetime

from prestart.engine.backends.choice import DEFAULT_ENGINE, engine_for
from prestart.engine.derivation import Derived
from prestart.engine.inputs.context import Context
from prestart.engine.inputs.given import Given, given_to, package_zone
from prestart.engine.provisional import provisional_reading
from prestart.engine.report import Report
from prestart.engine.rows import RowBuilder
from prestart.engine.wording import Wording
from prestart.facts.errors import InputError
from prestart.facts.reading import Reading
from prestart.rules.program import Program, Relations
from prestart.rules.scheme import Scheme


def evaluate(program: Program, facts: Relations, engine: str = DEFAULT_ENGINE) -> Derived:
    return engine_for(program, engine).evaluate(facts)


def decide(
    scheme: Scheme,
    reading: Reading,
    start: datetime | None,
    package: str = "",
    context: Context | None = None,
    *,
    engine: str = DEFAULT_ENGINE,
) -> Report:
    """With no context, the package is alone: it has no desk row, no register and no other permit."""
    if start is None and scheme.needs_start:
        raise InputError(
            f"{scheme.file.id} needs the moment that work is due to begin: it is never taken from the clock"
        )
    context = context or Context()
    given = given_to(scheme, reading, start, context)
    derived = evaluate(scheme.program, given.facts, engine)
    return _report(scheme, reading, start, package, context, given, derived, engine)


def _decide_provisionally(final: Report) -> Report:
    """Such a report says nothing about whether work may start."""
    scheme, start, context = final.scheme, final.work_start, final.context.provisionally()
    reading = provisional_reading(scheme.shape, final.reading)
    given = given_to(scheme, reading, start, context, provisionally=True)
    derived = engine_for(scheme.program, final.engine).update(
        final.derived, dict.fromkeys(final.given, ()) | given.facts
    )
    return _report(scheme, reading, start, final.package, context, given, derived, final.engine)


def _report(
    scheme: Scheme,
    reading: Reading,
    start: datetime | None,
    package: str,
    context: Context,
    given: Given,
    derived: Derived,
    engine: str,
) -> Report:
    local_start = start.astimezone(package_zone(reading, start)) if start else None
    wording = Wording(scheme.shape.vocabularies, local_start, reading.records, scheme.shape.records)
    builder = RowBuilder(scheme, reading, given, derived, wording)
    rows = builder.rows()
    return Report(
        package=package,
        work_start=start,
        scheme=scheme,
        controls=rows,
        doubts=builder.doubts(rows),
        advice=builder.advice(),
        reading=reading,
        context=context,
        given_doubts=given.doubts,
        register_rows=given.register_rows,
        derived=derived,
        wording=wording,
        engine=engine,
        decide_provisionally=_decide_provisionally,
    )
