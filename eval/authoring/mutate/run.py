"""Runs a scheme's cases on its mutants, skipping each case that a mutant cannot affect."""

from collections.abc import Callable, Iterator, Sequence

from prestart.engine.backends.choice import new_engine
from prestart.engine.decide import evaluate
from prestart.engine.derivation import Derived
from prestart.eval.authoring.cases.context import package_for
from prestart.eval.authoring.cases.run import Case, faults_of
from prestart.eval.authoring.invariants import NEVER
from prestart.eval.authoring.mutate.mutants import Mutant, dependents
from prestart.eval.authoring.properties import invariant
from prestart.eval.authoring.runner import Runner
from prestart.facts.errors import SchemeError
from prestart.rules.program import Clause, Program, Stratum
from prestart.rules.shared import shared_predicates

# With what a permit shares, all that a case can ask about.
_OUTPUTS = ("verdict", "stands", "met", "unsettled", "touches", "to_do", "advice", NEVER)


class MutationTester:
    def __init__(self, runner: Runner, cases: Sequence[Case]) -> None:
        self._runner = runner
        self._invariants = [*map(invariant, runner.invariants.clauses)]
        self._program = runner.program
        self._given = [name for name, each in self._program.predicates.items() if each.origin == "package"]
        self._cases: list[tuple[Case, Derived]] = []
        for case in cases:
            if any(faults_of(runner, case, self._invariants)):
                raise SchemeError(f"“{case.definition.name}” fails already, and so would seem to catch every mutant")
            self._cases.append((case, runner.derive(case.package)))

    def is_killed(self, mutant: Mutant) -> bool:
        runner = Runner(mutant.build(), self._runner.engine, self._runner.invariants)
        for position, case in self._affected_cases(mutant, runner):
            if any(faults_of(runner, case, self._invariants)):
                # It is the likeliest to catch the next one.
                self._cases.insert(0, self._cases.pop(position))
                return True
        return False

    def _affected_cases(self, mutant: Mutant, runner: Runner) -> Iterator[tuple[int, Case]]:
        """Each test here is cheaper than the next, and a report costs most."""
        scheme, shared = runner.scheme, shared_predicates(runner.scheme.file)
        could_differ = self._changes_conclusions(mutant, runner.program)
        is_shared = not dependents(scheme.program, mutant.predicate).isdisjoint(shared)
        outputs = [name for name in (*_OUTPUTS, *shared) if name in self._program.predicates]

        def changes_an_output(before: Derived) -> bool:
            after = evaluate(runner.program, {name: before[name] for name in self._given}, runner.engine)
            return any(after[name].keys() != before[name].keys() for name in outputs)

        for position, (case, derived) in enumerate(self._cases):
            # The other permits of a case are decided by the mutant too.
            package = package_for(scheme, case.definition) if is_shared and case.definition.others else case.package
            if package != case.package or (could_differ(derived) and changes_an_output(derived)):
                yield position, case._replace(package=package)

    def _changes_conclusions(self, mutant: Mutant, mutated: Program) -> Callable[[Derived], bool]:
        """Whether any clause that it touches would conclude something else from the same facts."""
        program = self._program
        if mutant.was:
            before, after = list(mutant.was), list(mutant.becomes)
        else:
            before = after = [it for it in program.clauses if any(a.predicate == mutant.predicate for a in it.atoms)]
        if any(each.recursive and not set(before).isdisjoint(each.clauses) for each in program.strata):
            return lambda _: True
        old, new = self._concluding(before, program), self._concluding(after, mutated)
        return lambda derived: old(derived) != new(derived)

    def _concluding(self, clauses: Sequence[Clause], program: Program) -> Callable[[Derived], object]:
        read, heads = {atom.predicate for each in clauses for atom in each.atoms}, {each.predicate for each in clauses}
        if not clauses:
            return lambda _: {}
        if read & heads:
            return lambda _: object()
        predicates = {name: program.predicates[name] for name in read | heads}
        tables = {name: program.facts[name] for name in read & program.facts.keys()}
        alone = Program(predicates, (Stratum(tuple(clauses), False),), tables)
        run = new_engine(alone, self._runner.engine, proofs=False).evaluate

        def concluded(derived: Derived) -> object:
            found = run({name: derived[name] for name in read - tables.keys()})
            return {name: found[name].keys() for name in heads if found[name]}

        return concluded
