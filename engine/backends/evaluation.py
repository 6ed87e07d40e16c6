"""Runs a program stratum by stratum. A back end only joins the body of one clause, over facts that are complete."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable
from functools import lru_cache
from itertools import compress
from operator import attrgetter
from typing import Any

from prestart.engine.backends.joins import Backend, Indexes, Solve, body_of, new_rows_of
from prestart.engine.derivation import Derived, FixedRelation, Relation
from prestart.rules.program import Atom, Clause, Comparison, Extreme, Program, Relations, Stratum

_EMPTY: Relation = {}
_NEEDS = attrgetter("needs")


class ClauseStep:
    __slots__ = ("clause", "derives", "has_run", "needs", "predicate", "reads", "solve")
    solve: Solve

    def __init__(self, clause: Clause, only_new: int | None, backend: Backend, proofs: bool) -> None:
        self.clause, self.predicate, self.derives = clause, clause.predicate, (clause.predicate,)
        self.has_run = False
        self.reads = frozenset([atom.predicate for atom in clause.atoms])
        # It concludes nothing while any of these is empty.
        self.needs = frozenset(clause.premises)

        def first_time(derived: Derived, indexes: Indexes, relation: Relation) -> None:
            # Most clauses of a large scheme never have facts to work on, so none is prepared until it has.
            solve = backend(clause, body_of(clause, only_new), proofs)
            self.solve = _keeping_extremes(solve, clause.extreme) if clause.extreme else solve
            self.has_run = True
            self.solve(derived, indexes, relation)

        self.solve = first_time


def _keeping_extremes(solve: Solve, extreme: Extreme) -> Solve:
    column, best = extreme.column, max if extreme.function == "max" else min

    def solve_for_extremes(derived: Derived, indexes: Indexes, relation: Relation) -> None:
        candidates: Relation = {}
        solve(derived, indexes, candidates)
        groups: dict[Hashable, list[Any]] = {}
        for row in candidates:
            groups.setdefault(row[:column] + row[column + 1 :], []).append(row)
        for row in map(best, groups.values()):
            relation[row] = [*relation.get(row, ()), *candidates[row]]

    return solve_for_extremes


# A scheme's mutants share all but a few of their clauses.
_step = lru_cache(maxsize=8192)(ClauseStep)


class Recursion:
    """Semi-naive evaluation: a later round joins only what the last one found."""

    def __init__(self, stratum: Stratum, backend: Backend, proofs: bool) -> None:
        self.derives, self.reads = stratum.derives, frozenset(stratum.reads)
        self._first = [_step(clause, None, backend, proofs) for clause in stratum.clauses]
        self.needs = frozenset.intersection(*(step.needs - self.derives for step in self._first))
        self._later = [
            (literal.predicate, _step(clause, position, backend, proofs))
            for clause in stratum.clauses
            for position, literal in enumerate(clause.body)
            if isinstance(literal, Atom) and literal.predicate in self.derives
        ]

    def run(self, derived: Derived) -> None:
        # Indexes of its own, since each round must bring them all up to date.
        indexes: Indexes = {}
        steps = [step for step in self._first if all(map(derived.__getitem__, step.needs))]
        derived.update({name: {} for name in self.derives})
        last_round = {new_rows_of(name) for name in self.derives}
        while steps:
            found: Derived = {step.predicate: {} for step in steps}
            for step in steps:
                step.solve(derived, indexes, found[step.predicate])
            new = {}
            for name, relation in found.items():
                if rows := {row: relation[row] for row in relation if row not in derived[name]}:
                    new[name] = derived[new_rows_of(name)] = rows
                    derived[name].update(rows)
            for key in [*indexes]:
                if key.predicate in new:
                    key.add(new[key.predicate], indexes[key])
                elif key.predicate in last_round:
                    del indexes[key]
            steps = [step for name, step in self._later if name in new and all(map(derived.__getitem__, step.needs))]
        for name in last_round:
            derived.pop(name, None)


_Step = ClauseStep | Recursion


class Engine(ABC):
    """Safe to share between threads: a run writes only to what it returns."""

    @staticmethod
    @abstractmethod
    def solver(clause: Clause, body: dict[int, Atom | Comparison], proofs: bool) -> Solve:
        """`body` is as `body_of` gives it."""

    def __init__(self, program: Program, *, proofs: bool = True) -> None:
        """Without `proofs` it is faster, and its relations have only their rows."""
        self.proofs, backend = proofs, self.solver
        tables = {name: FixedRelation(dict.fromkeys(rows, ())) for name, rows in program.facts.items()}
        # The tables and all that follows from them alone, which is worked out once.
        self.fixed = set(tables)
        self.blank: Derived = {**dict.fromkeys(program.predicates, _EMPTY), **tables}
        filled = _filled(self.blank)
        self._strata: list[tuple[set[str], list[_Step]]] = []
        for stratum in program.strata:
            derives, reads = stratum.derives, stratum.reads
            each = (_step(clause, None, backend, proofs) for clause in stratum.clauses)
            steps: list[_Step] = [Recursion(stratum, backend, proofs)] if stratum.recursive else [*each]
            if reads - derives <= self.fixed:
                _run(steps, self.blank, {}, filled)
                self.blank.update({name: FixedRelation(self.blank[name]) for name in derives})
                self.fixed |= derives
            else:
                self._strata.append((derives, steps))
        self._readers_by_goals: dict[frozenset[str] | None, dict[str, list[tuple[int, _Step]]]] = {}
        empty = self.fixed - filled
        self.steps = [step for _, steps in self._strata for step in steps if empty.isdisjoint(step.needs)]

    def evaluate(self, facts: Relations) -> Derived:
        """`facts` are of predicates that no clause derives."""
        derived = self.blank.copy()
        for name, rows in facts.items():
            if rows and name not in self.fixed:
                derived[name] = dict.fromkeys(rows, ())
        self.run(derived)
        return derived

    def run(self, derived: Derived) -> None:
        _run(self.steps, derived, {}, _filled(derived))

    def update(self, before: Derived, facts: Relations, only: frozenset[str] | None = None) -> Derived:
        """A run with other facts for some predicates. Only the clauses that the change reaches are run again.

        `before` is left as it is. With `only`, any other derived predicate is left as it was.
        """
        assert self.proofs, "only derivations say which clause a row came from"
        derived, filled, readers = before.copy(), _filled(before), self._readers(only)
        indexes: Indexes = {}
        # By stratum, its steps that read something that has changed.
        stale: dict[int, dict[_Step, None]] = defaultdict(dict)
        written: Iterable[str] = facts
        for name, rows in facts.items():
            derived[name] = dict.fromkeys(rows, ())
        while True:
            for name in written:
                if derived[name].keys() != before[name].keys():
                    filled.add(name)
                    for stratum, step in readers[name]:
                        # `filled` never shrinks here, so a step that it rules out had derived nothing either.
                        if step.needs <= filled:
                            stale[stratum][step] = None
            if not stale:
                return derived
            written, all_steps = self._strata[first := min(stale)]
            steps = stale.pop(first)
            for name in written:
                derived[name] = _without(before[name], steps) if len(steps) < len(all_steps) else _EMPTY
            _run(steps, derived, indexes, filled)

    def _readers(self, only: frozenset[str] | None) -> dict[str, list[tuple[int, _Step]]]:
        """By predicate, each step that reads it, with the position of its stratum."""
        if only not in self._readers_by_goals:
            readers: dict[str, list[tuple[int, _Step]]] = {name: [] for name in self.blank}
            for stratum, (derives, steps) in enumerate(self._strata):
                for step in steps if only is None or derives & only else ():
                    for name in step.reads - derives:
                        readers[name].append((stratum, step))
            self._readers_by_goals[only] = readers
        return self._readers_by_goals[only]


def _filled(derived: Derived) -> set[str]:
    return set(compress(derived, derived.values()))


def _run(steps: Collection[_Step], derived: Derived, indexes: Indexes, filled: set[str]) -> None:
    """`filled` are the predicates that have rows. Each step's `needs` are tested when its turn comes."""
    for step in compress(steps, map(filled.issuperset, map(_NEEDS, steps))):
        if isinstance(step, Recursion):
            step.run(derived)
            filled.update(filter(derived.__getitem__, step.derives))
        elif relation := derived[step.predicate]:
            step.solve(derived, indexes, relation)
        else:
            step.solve(derived, indexes, relation := {})
            if relation:
                derived[step.predicate] = relation
                filled.add(step.predicate)


def _without(relation: Relation, steps: Iterable[_Step]) -> Relation:
    """A copy, less what those steps derived."""
    clauses = set(map(attrgetter("clause"), steps))
    kept: Relation = {}
    for row, derivations in relation.items():
        for derivation in derivations:
            if derivation[0] not in clauses:
                kept.setdefault(row, []).append(derivation)
    return kept
