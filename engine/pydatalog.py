"""pyDatalog, driven flat.

Left to itself, pyDatalog gets negation over recursion wrong and can hang on mutual recursion. So each clause gets
a head of its own that carries all its variables, and its answers are asserted as facts, stratum by stratum.
A body then sees only stored facts, and the answers are the bindings that a proof needs.
"""

import threading
import weakref
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from pyDatalog import Logic, pyEngine

from prestart.engine.derivation import Derivation, Derived, keep_extremes
from prestart.rules.program import Atom, Clause, Comparison, Const, Facts, Program, Row, Stratum, Term, Var, names_in

# The facts of a recursive predicate that the last round found. No declared name can hold a space.
_NEW = "new {}".format


class _Query(NamedTuple):
    clause: Clause
    goal: Any
    # It has no answer while any of these is empty, so it need not be asked.
    reads: tuple[str, ...]


class _View(NamedTuple):
    """A predicate as one literal looks it up: the columns that are bound by then, joined in one key, and the rest.

    pyDatalog scans the candidates of every bound column, so two bound columns would make a join quadratic.
    """

    predicate: Any
    bound: tuple[int, ...]
    free: tuple[int, ...]

    def fact(self, row: Row) -> Any:
        values = [row[column] for column in self.free]
        if self.bound:
            values.append(tuple([row[column] for column in self.bound]))
        # Const, since pyDatalog's own conversion rounds and coerces.
        return pyEngine.Clause(pyEngine.Literal(self.predicate, [*map(pyEngine.Const, values)]), [])


class _Store:
    """One thread's pyDatalog database for one program. Between packages it holds only the scheme's own facts."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._asserted: list[Any] = []
        self._views: dict[str, set[_View]] = {}
        self._logic: Any = None
        with self._active():
            self._logic = Logic()
            self._strata = [self._queries(stratum) for stratum in program.strata]
            for name, rows in program.facts.items():
                self._assert(name, rows)
        self._lasting = len(self._asserted)
        # The compiled wheel frees a fact only when it is retracted.
        weakref.finalize(self, _retract, self._asserted, 0)

    @contextmanager
    def _active(self) -> Iterator[None]:
        # pyDatalog keeps its database in a thread-local, which the host program may be using too.
        theirs = getattr(Logic.tl, "logic", None)
        Logic.tl.logic = self._logic
        try:
            yield
        finally:
            if theirs is None:
                del Logic.tl.logic
            else:
                Logic.tl.logic = theirs

    def evaluate(self, facts: Facts) -> Derived:
        derived: Derived = {name: {} for name in self._program.predicates}
        for name, rows in [*self._program.facts.items(), *facts.items()]:
            derived[name] = {row: [] for row in rows}
        with self._active():
            try:
                for name in facts:
                    self._assert(name, derived[name])
                for first_round, later_rounds in self._strata:
                    new = self._round(first_round, derived)
                    while later_rounds and new:
                        new = self._round_on(new, later_rounds, derived)
            finally:
                _retract(self._asserted, self._lasting)
        return derived

    def _round(self, queries: list[_Query], derived: Derived) -> Derived:
        new = self._ask(queries, derived)
        self._keep(new, derived)
        return new

    def _round_on(self, last: Derived, queries: list[_Query], derived: Derived) -> Derived:
        """A later round of a recursion joins only what the last one found."""
        mark = len(self._asserted)
        for name, relation in last.items():
            self._assert(_NEW(name), relation)
        new = self._ask(queries, derived)
        _retract(self._asserted, mark)
        self._keep(new, derived)
        return new

    def _ask(self, queries: list[_Query], derived: Derived) -> Derived:
        new: Derived = {}
        for clause, goal, reads in queries:
            if not all(derived[name] for name in reads):
                continue
            answers = goal.ask()
            if len(answers) > 1:  # they come in the order of memory addresses
                answers.sort(key=_sortable)
            for derivation in keep_extremes(clause, [Derivation(clause, answer) for answer in answers]):
                row = derivation.conclusion()
                if row not in derived[clause.predicate]:
                    new.setdefault(clause.predicate, {}).setdefault(row, []).append(derivation)
        return new

    def _keep(self, new: Derived, derived: Derived) -> None:
        for name, relation in new.items():
            derived[name].update(relation)
            self._assert(name, relation)

    def _assert(self, name: str, rows: Collection[Row]) -> None:
        for view in self._views.get(name, ()):
            for fact in map(view.fact, rows):
                self._asserted.append(fact)
                pyEngine.assert_(fact)

    def _queries(self, stratum: Stratum) -> tuple[list[_Query], list[_Query]]:
        cycle = {clause.predicate for clause in stratum.clauses}
        first_round = [self._query(clause, None) for clause in stratum.clauses]
        later_rounds = [
            self._query(clause, atom) for clause in stratum.clauses for atom in clause.atoms if atom.predicate in cycle
        ]
        return first_round, later_rounds

    def _query(self, clause: Clause, only_new: Atom | None) -> _Query:
        body = []
        known: set[str] = set()
        for literal in sorted(clause.body, key=lambda part: part is not only_new):
            if isinstance(literal, Comparison):
                operator = "==" if literal.operator == "=" else literal.operator
                body.append(pyEngine.Literal(operator, [_term(literal.left), _term(literal.right)]))
                known |= names_in(literal.left)
            else:
                body.append(self._lookup(literal, known, literal is only_new))
                known.update(*map(names_in, literal.terms))
        goal = pyEngine.Literal(f"clause {len(self._logic.Db)}", [pyEngine.Var(name) for name in clause.variables])
        self._asserted.append(pyEngine.assert_(pyEngine.Clause(goal, body)))
        return _Query(clause, goal, tuple(atom.predicate for atom in clause.atoms if not atom.negated))

    def _lookup(self, atom: Atom, known: set[str], only_new: bool) -> Any:
        name = _NEW(atom.predicate) if only_new else atom.predicate
        bound = tuple(column for column, term in enumerate(atom.terms) if names_in(term) <= known)
        free = tuple(column for column in range(len(atom.terms)) if column not in bound)
        terms = [_term(atom.terms[column]) for column in free]
        if bound:
            terms.append(pyEngine.VarTuple([_term(atom.terms[column]) for column in bound]))
        built = pyEngine.Literal(f"{'~' if atom.negated else ''}{name} by {bound}", terms)
        # Registered, since pyDatalog raises on a predicate that has no fact yet.
        predicate = pyEngine.insert(built.pred.base_pred if atom.negated else built.pred)
        self._views.setdefault(name, set()).add(_View(predicate, bound, free))
        return built


def _sortable(answer: Row) -> list[tuple[bool, Any]]:
    """An absent field is text, even in a column of numbers."""
    return [(type(value) is str, value) for value in answer]


def _term(term: Term) -> Any:
    if isinstance(term, Var):
        return pyEngine.Var(term.name)
    if isinstance(term, Const):
        return pyEngine.Const(term.value)
    return pyEngine.Operation(_term(term.left), term.operator, _term(term.right))


def _retract(asserted: list[Any], keep: int) -> None:
    while len(asserted) > keep:
        pyEngine.retract(asserted.pop())


class PyDatalogEngine:
    """Safe to share between threads: each gets a database of its own."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._local = threading.local()

    def evaluate(self, facts: Facts) -> Derived:
        if not hasattr(self._local, "store"):
            self._local.store = _Store(self._program)
        store: _Store = self._local.store
        return store.evaluate(facts)
