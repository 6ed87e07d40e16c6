"""The engine's one entry point."""

from datetime import datetime

from prestart.engine.backends.choice import DEFAULT_ENGINE, engine_for
from prestart.engine.derivation import Derived
from prestart.engine.explanations.rows import Explanation
from prestart.engine.inputs.context import Context
from prestart.engine.inputs.given import given_to, package_zone
from prestart.engine.provisional import provisional_reading
from prestart.engine.report import Report
from prestart.engine.wording import Wording
from prestart.facts.errors import InputError
from prestart.facts.reading import Reading
from prestart.rules.program import Facts, Program
from prestart.rules.scheme import Scheme


def evaluate(program: Program, facts: Facts, engine: str = DEFAULT_ENGINE) -> Derived:
    return engine_for(program, engine).evaluate(facts)


def decide(
    scheme: Scheme,
    reading: Reading,
    start: datetime | None,
    package: str = "",
    context: Context | None = None,
    *,
    engine: str = DEFAULT_ENGINE,
    provisionally: bool = False,
) -> Report:
    """With no context, the package is alone: it has no desk row, no register and no other permit.

    Only `Report.provisional` decides `provisionally`: such a report says nothing about whether work may start.
    """
    if start is None and scheme.needs_start:
        raise InputError(
            f"{scheme.file.id} needs the moment that work is due to begin: it is never taken from the clock"
        )
    context = context or Context()
    if provisionally:
        reading, context = provisional_reading(scheme.shape, reading), context.provisionally()
    given = given_to(scheme, reading, start, context, provisionally=provisionally)
    derived = evaluate(scheme.program, given.facts, engine)
    zone = package_zone(reading, start)
    wording = Wording(
        scheme.shape.vocabularies, start.astimezone(zone) if start else None, reading.records, scheme.shape.records
    )
    explanation = Explanation(scheme, reading, given, derived, wording)
    rows = explanation.rows()
    return Report(
        package=package,
        work_start=start,
        scheme=scheme,
        controls=rows,
        doubts=explanation.doubts(rows),
        advice=explanation.advice(),
        reading=reading,
        context=context,
        given_doubts=given.doubts,
        register_rows=given.register_rows,
        derived=derived,
        wording=wording,
        engine=engine,
    )
