"""The engine's one entry point."""

from datetime import datetime
from functools import partial

from prestart.engine.asset import DeskAsset
from prestart.engine.derivation import Derived
from prestart.engine.engines import DEFAULT_ENGINE, engine_for
from prestart.engine.explain import Explanation
from prestart.engine.given import given_facts, package_zone
from prestart.engine.lapse import find_lapses
from prestart.engine.report import Report
from prestart.engine.wording import Wording
from prestart.facts.reading import Reading
from prestart.rules.program import Facts, Program
from prestart.rules.scheme import Scheme


def evaluate(program: Program, facts: Facts, engine: str = DEFAULT_ENGINE) -> Derived:
    return engine_for(program, engine).evaluate(facts)


def decide(
    scheme: Scheme,
    reading: Reading,
    start: datetime,
    package: str = "",
    asset: DeskAsset | None = None,
    *,
    engine: str = DEFAULT_ENGINE,
) -> Report:
    run = partial(evaluate, engine=engine)
    derived = run(scheme.program, given_facts(scheme.shape, reading, start, asset))
    zone = package_zone(reading, start)
    wording = Wording(scheme.shape.vocabularies, start.astimezone(zone))
    explanation = Explanation(scheme, reading, derived, wording)
    rows = explanation.rows()
    return Report(
        package=package,
        work_start=start,
        scheme=scheme,
        controls=rows,
        doubts=explanation.doubts(rows),
        advice=explanation.advice(),
        reading=reading,
        asset=asset,
        derived=derived,
        wording=wording,
        find_lapses=partial(find_lapses, scheme.program, derived, zone, len(reading.records), run),
    )
