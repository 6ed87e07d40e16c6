"""Runs a scheme and its invariants on a package."""

from dataclasses import replace

from prestart.engine.decide import decide, evaluate
from prestart.engine.derivation import Derived
from prestart.engine.inputs.given import given_to
from prestart.engine.report import Report
from prestart.eval.authoring.invariants import NO_INVARIANTS, Invariants
from prestart.eval.authoring.packages import Package
from prestart.rules.scheme import Scheme


class Runner:
    def __init__(self, scheme: Scheme, engine: str, invariants: Invariants = NO_INVARIANTS) -> None:
        self.scheme = scheme
        self.engine = engine
        self.invariants = invariants
        self._watched = replace(scheme, program=invariants.joined_to(scheme.program))

    def derive(self, package: Package) -> Derived:
        return evaluate(self._watched.program, given_to(self._watched, *package).facts, self.engine)

    def report(self, package: Package) -> Report:
        return decide(self._watched, package.reading, package.start, context=package.context, engine=self.engine)

    def on(self, engine: str) -> "Runner":
        return Runner(self.scheme, engine, self.invariants)
