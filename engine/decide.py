"""The engine's one entry point."""

from datetime import datetime
from functools import lru_cache

from prestart.engine.explain import Explanation
from prestart.engine.given import given_facts, package_zone
from prestart.engine.pydatalog import PyDatalogEngine
from prestart.engine.report import Report
from prestart.engine.wording import Wording
from prestart.facts.reading import Reading
from prestart.rules.scheme import Scheme

engine_for = lru_cache(maxsize=8)(PyDatalogEngine)


def decide(scheme: Scheme, reading: Reading, start: datetime, package: str = "") -> Report:
    derived = engine_for(scheme.program).evaluate(given_facts(scheme.shape, reading, start))
    wording = Wording(scheme.shape.vocabularies, start.astimezone(package_zone(reading, start)))
    explanation = Explanation(scheme, reading, derived, wording)
    rows = explanation.rows()
    return Report(package, start, scheme, rows, explanation.doubts(rows), reading, derived)
