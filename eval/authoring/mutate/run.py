"""Runs a scheme's cases on its mutants, skipping each case that a mutant cannot affect."""

from collections.abc import Callable, Iterator, Sequence

from prestart.engine.backends.choice import engine_for
from prestart.engine.derivation import Derived
from prestart.eval.authoring.cases.context import package_for
from prestart.eval.authoring.cases.run import Case, faults_of
from prestart.eval.authoring.invariants import NEVER
from prestart.eval.authoring.mutate.mutants import Mutant, dependents
from prestart.eval.authoring.mutate.step import Step
from prestart.eval.authoring.properties import invariant
from prestart.eval.authoring.runner import Runner
from prestart.facts.errors import SchemeError
from prestart.rules.language.two_pass_check import shared_predicates
from prestart.rules.program import Clause, Program, Stratum
from prestart.rules.scheme import Scheme

# With what a permit shares, all that a case can ask about.
_OUTPUTS = ("verdict", "stands", "met", "unsettled", "touches", "to_do", "advice", NEVER)


class MutationTester:
    def __init__(self, runner: Runner, cases: Sequence[Case]) -> None:
        self._runner = runner
        self._invariants = [*map(invariant, runner.invariants.clauses)]
        self._program = runner.program
        self._steps = {stratum: Step(self._program, stratum, runner.engine) for stratum in self._program.strata}
        self._cases = [(case, runner.derive(case.package)) for case in cases]
        if failing := next((case for case in cases if any(faults_of(runner, case, self._invariants))), None):
            raise SchemeError(f"“{failing.definition.name}” fails already, and so would seem to catch every mutant")

    def is_killed(self, mutant: Mutant) -> bool:
        scheme = mutant.build()
        runner = Runner(scheme, self._runner.engine, self._runner.invariants)
        for position, case in self._affected_cases(mutant, scheme):
            if any(faults_of(runner, case, self._invariants)):
                # It is the likeliest to catch the next one.
                self._cases.insert(0, self._cases.pop(position))
                return True
        return False

    def _affected_cases(self, mutant: Mutant, scheme: Scheme) -> Iterator[tuple[int, Case]]:
        program = self._runner.invariants.joined_to(scheme.program)
        could_differ, reaches_output = self._changes_conclusions(mutant, program), self._reaches_output(program)
        is_shared = not dependents(scheme.program, mutant.predicate).isdisjoint(shared_predicates(scheme.file))
        for position, (case, derived) in enumerate(self._cases):
            # The other permits of a case are decided by the mutant too.
            package = package_for(scheme, case.definition) if is_shared and case.definition.others else case.package
            if package != case.package or (could_differ(derived) and reaches_output(derived)):
                yield position, case._replace(package=package)

    def _reaches_output(self, program: Program) -> Callable[[Derived], bool]:
        """Whether the change reaches anything that a case can ask about. Only the strata on its way are run."""
        old, outputs = self._program, {*_OUTPUTS, *shared_predicates(self._runner.scheme.file)}
        steps = [(self._steps.get(it) or Step(program, it, self._runner.engine), it) for it in program.strata]
        plan = [(step, stratum not in self._steps) for step, stratum in steps]
        given: Derived = {name: {} for name in program.predicates.keys() - old.predicates.keys()}
        given |= {name: {} for name in old.predicates if old.clauses_for[name] and not program.clauses_for[name]}
        given |= {name: {row: [] for row in rows} for name, rows in program.facts.items() if rows != old.facts[name]}

        def reaches_output(before: Derived) -> bool:
            derived, changed = before | given, set(given)
            for step, is_mutated in plan:
                if is_mutated or not step.reads.isdisjoint(changed):
                    found = step.run(derived)
                    changed.update(name for name in step.derives if found[name].keys() != derived[name].keys())
                    derived.update((name, found[name]) for name in step.derives)
                    if not outputs.isdisjoint(changed):
                        break
            return not outputs.isdisjoint(changed)

        return reaches_output

    def _changes_conclusions(self, mutant: Mutant, mutated: Program) -> Callable[[Derived], bool]:
        """Whether any clause that it touches would conclude something else from the same facts."""
        program = self._program
        if mutant.was:
            before, after = list(mutant.was), list(mutant.becomes)
        else:
            before = after = [
                each for each in program.clauses if any(it.predicate == mutant.predicate for it in each.atoms)
            ]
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
        run = engine_for(Program(predicates, (Stratum(tuple(clauses), False),), tables), self._runner.engine).evaluate

        def concluded(derived: Derived) -> object:
            found = run({name: list(derived[name]) for name in read - tables.keys()})
            return {name: found[name].keys() for name in heads if found[name]}

        return concluded
