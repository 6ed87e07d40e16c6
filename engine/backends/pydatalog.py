"""pyDatalog, driven flat.

Left to itself, pyDatalog gets negation over recursion wrong and can hang on mutual recursion. So each clause gets
a head of its own that carries all its variables, and its answers are stored as facts, stratum by stratum.
A body then sees only stored facts, and the answers are the bindings that a proof needs.

Asking is dear. So a clause is not asked when one of its literals has no fact to match, nor asked twice about the
same facts.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from weakref import WeakSet

from pyDatalog import Logic, pyEngine

from prestart.engine.backends.pydatalog_memory import Memory
from prestart.engine.backends.pydatalog_query import Blanks, Conclusions, Query, Selection, Selections, Views
from prestart.engine.backends.slicing import needed_variables
from prestart.engine.derivation import Derived, starting_with
from prestart.rules.program import Atom, Clause, Program, Relations, Row, Stratum


class _Step:
    """A clause outside any recursion. pyDatalog is asked only for the variables that matter to it."""

    def __init__(self, clause: Clause, views: Views) -> None:
        needed = needed_variables(clause.head, clause.body)
        narrow = {name: type_name for name, type_name in clause.variables.items() if name in needed}
        is_whole = len(narrow) == len(clause.variables)
        self._query = Query(clause if is_whole else replace(clause, variables=narrow), None, views)
        self._blanks = None if is_whole else Blanks(clause, list(narrow), views)

    def conclusions(self, selections: Selections, memory: Memory) -> Conclusions:
        if not all(map(selections.__getitem__, self._query.needs)):
            return ()
        conclusions = memory.answer(self._query, selections)
        return self._blanks.filled(conclusions, selections) if self._blanks and conclusions else conclusions


class _Recursion:
    def __init__(self, stratum: Stratum, views: Views) -> None:
        self._cycle = cycle = dict.fromkeys(clause.predicate for clause in stratum.clauses)
        self._first = [Query(clause, None, views) for clause in stratum.clauses]
        self._later = [
            Query(clause, position, views)
            for clause in stratum.clauses
            for position, literal in enumerate(clause.body)
            if isinstance(literal, Atom) and literal.predicate in cycle
        ]
        read = dict.fromkeys(each for query in self._first + self._later for each in query.reads)
        self._growing = [each for each in read if each.relation in cycle]
        self.reads = tuple(each for each in read if each.relation not in cycle)

    def ask(self, given: Selections) -> Conclusions:
        """A later round joins only what the last one found."""
        known: dict[Selection, dict[Row, None]] = {each: {} for each in self._growing}
        selections = Selections({})
        selections.update({each: given[each] for each in self.reads} | known)
        found: dict[str, set[Row]] = {name: set() for name in self._cycle}
        conclusions, queries = [], self._first
        while queries:
            answers = (query.ask(selections) for query in queries if all(map(selections.__getitem__, query.needs)))
            new = [(row, way) for each in answers for row, way in each if row not in found[way.clause.predicate]]
            rows: dict[str, list[Row]] = {name: [] for name in self._cycle}
            for row, way in new:
                rows[way.clause.predicate].append(row)
                found[way.clause.predicate].add(row)
            for each in self._growing:
                if each.only_new:
                    selections[each] = each.of(rows[each.relation])
                else:
                    known[each].update(dict.fromkeys(each.of(rows[each.relation])))
            conclusions += new
            queries = self._later if new else []
        return conclusions


class _Store:
    """A pyDatalog database for one program. It holds no facts: a query is lent them while it is asked."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._logic: object = None
        with self._active():
            self._logic = Logic()
        self._views = Views(program)
        # Each is made when it first has facts to work on.
        self._steps: dict[Clause, _Step] = {}
        self._recursions: dict[Stratum, _Recursion] = {}
        self._strata = [
            (stratum, [(clause, _needs(clause, program)) for clause in stratum.clauses]) for stratum in program.strata
        ]
        self.memory = Memory()
        _STORES.add(self)

    @contextmanager
    def _active(self) -> Iterator[None]:
        # pyDatalog keeps its database in a thread-local, which the host program may be using too.
        theirs = getattr(Logic.tl, "logic", None)
        Logic.tl.logic = self._logic
        # pyDatalog sets this only in a thread that makes a database.
        vars(pyEngine.Fresh_var.tl).setdefault("counter", 0)
        try:
            yield
        finally:
            if theirs is None:
                del Logic.tl.logic
            else:
                Logic.tl.logic = theirs

    def evaluate(self, facts: Relations) -> Derived:
        derived = starting_with(self._program, facts)
        selections, has_facts, memory, steps = Selections(derived), derived.__getitem__, self.memory, self._steps
        with self._active():
            try:
                for stratum, clauses in self._strata:
                    if stratum.recursive:
                        for row, derivation in memory.answer(self._recursion(stratum), selections):
                            derived[derivation.clause.predicate].setdefault(row, []).append(derivation)
                        continue
                    for clause, needs in clauses:
                        if all(map(has_facts, needs)):
                            relation, step = derived[clause.predicate], steps.get(clause) or self._step(clause)
                            for row, derivation in step.conclusions(selections, memory):
                                relation.setdefault(row, []).append(derivation)
            finally:
                self._views.take_back()
        return derived

    def _step(self, clause: Clause) -> _Step:
        return self._steps.setdefault(clause, _Step(clause, self._views))

    def _recursion(self, stratum: Stratum) -> _Recursion:
        return self._recursions.get(stratum) or self._recursions.setdefault(stratum, _Recursion(stratum, self._views))


_STORES: WeakSet[_Store] = WeakSet()


def forget_answers() -> None:
    """In every engine and thread, none of which may be running."""
    for store in _STORES:
        store.memory = Memory()


def _needs(clause: Clause, program: Program) -> tuple[str, ...]:
    """The relations that must have facts."""
    names = dict.fromkeys(atom.predicate for atom in reversed(clause.atoms) if not atom.negated)
    return tuple(name for name in names if not program.facts.get(name))


class PyDatalogEngine:
    """Safe to share between threads: each run borrows a database that no other is using."""

    def __init__(self, program: Program) -> None:
        self._program = program
        # Not one for each thread, since a server's threads come and go, and a new database starts slow.
        self._idle: list[_Store] = []

    def evaluate(self, facts: Relations) -> Derived:
        try:
            store = self._idle.pop()
        except IndexError:
            store = _Store(self._program)
        try:
            return store.evaluate(facts)
        finally:
            self._idle.append(store)

    def forget(self) -> None:
        """Drops the answers that it remembers, as a benchmark must before it repeats a package."""
        for store in self._idle:
            store.memory = Memory()
