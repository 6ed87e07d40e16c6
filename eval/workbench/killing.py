"""Puts each mutant to the scheme's own cases."""

from collections.abc import Sequence

from prestart.eval.workbench.cases import Case, clauses_fired, faults_of
from prestart.eval.workbench.judge import Judge
from prestart.eval.workbench.mutants import Mutant
from prestart.eval.workbench.properties import invariant
from prestart.facts.errors import SchemeError


class Killer:
    def __init__(self, judge: Judge, cases: Sequence[Case]) -> None:
        self._judge, self._cases = judge, list(cases)
        self._invariants = [*map(invariant, judge.invariants.clauses)]
        self._fired = {case.example.name: clauses_fired(judge.derive(case.package)) for case in cases}
        if failing := next((case for case in cases if any(faults_of(judge, case, self._invariants))), None):
            raise SchemeError(f"“{failing.example.name}” fails already, and so would seem to catch every mutant")

    def killer_of(self, mutant: Mutant) -> Case | None:
        judge = Judge(mutant.build(), self._judge.engine, self._judge.invariants)
        # Likeliest first: those that fire the clause, and of them, those that caught a mutant lately.
        for case in sorted(self._cases, key=lambda case: mutant.clause not in self._fired[case.example.name]):
            if any(faults_of(judge, case, self._invariants)):
                self._cases = [case, *(other for other in self._cases if other is not case)]
                return case
        return None
