"""Runs a scheme and its invariants on a package."""

from dataclasses import replace
from pathlib import Path

from prestart.engine.backends.choice import rows_finder
from prestart.engine.decide import decide, evaluate
from prestart.engine.derivation import Derived
from prestart.engine.inputs.given import given_to
from prestart.engine.report import Report
from prestart.eval.authoring.invariants import NO_INVARIANTS, Invariants, load_invariants
from prestart.eval.authoring.packages import Package
from prestart.rules.load import load_scheme, scheme_folder
from prestart.rules.program import Program, Row
from prestart.rules.scheme import Scheme


class Runner:
    def __init__(self, scheme: Scheme, engine: str, invariants: Invariants = NO_INVARIANTS) -> None:
        self.scheme = scheme
        self.engine = engine
        self.invariants = invariants
        self._with_invariants = replace(scheme, program=invariants.joined_to(scheme.program))
        # Several properties ask about one package in turn.
        self._last: tuple[Package, Report] | None = None

    @property
    def program(self) -> Program:
        """With the invariants."""
        return self._with_invariants.program

    def verdict_rows(self, package: Package) -> set[Row]:
        """Much quicker than `derive`."""
        return rows_finder(self.scheme.program, "verdict", self.engine)(given_to(self.scheme, *package).facts)

    def derive(self, package: Package) -> Derived:
        if self._last and self._last[0] is package:
            return self._last[1].derived
        return evaluate(self.program, given_to(self._with_invariants, *package).facts, self.engine)

    def report(self, package: Package) -> Report:
        if not (self._last and self._last[0] is package):
            reading, start, context = package
            self._last = package, decide(self._with_invariants, reading, start, context=context, engine=self.engine)
        return self._last[1]

    def on(self, engine: str) -> "Runner":
        return Runner(self.scheme, engine, self.invariants)


def open_scheme(name: str, engine: str) -> tuple[Path, Runner]:
    folder, scheme = scheme_folder(name), load_scheme(name)
    return folder, Runner(scheme, engine, load_invariants(folder, scheme))
