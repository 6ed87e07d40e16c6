"""pyDatalog, driven flat.

Left to itself, pyDatalog gets negation over recursion wrong and can hang on mutual recursion. So each clause gets
a head of its own that carries all its variables, and its answers are stored as facts, stratum by stratum.
A body then sees only stored facts, and the answers are the bindings that a proof needs.
"""

import threading
import weakref
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any, NamedTuple

from pyDatalog import Logic, pyEngine

from prestart.engine.derivation import Derivation, Derived, in_order, keep_extremes, starting_with
from prestart.rules.program import Atom, Clause, Comparison, Const, Facts, Program, Row, Stratum, Term, Var, names_in

# The facts of a recursive predicate that the last round found. No declared name can hold a space.
_NEW = "new {}".format


class _View:
    """A relation as a literal looks it up: the columns that are bound by then, and the free ones that it wants.

    It is a pyDatalog primitive, which answers from an index. Asserting and retracting each fact costs far more, and
    pyDatalog scans the candidates of every bound column, so that two bound columns would make a join quadratic.
    """

    def __init__(self, relation: str, bound: tuple[int, ...], free: tuple[int, ...]) -> None:
        self.relation = relation
        self._bound, self._free = bound, free
        self._name = f"{relation} by {bound} for {free}"
        self._predicate = pyEngine.insert(pyEngine.Pred(self._name, len(bound) + len(free)))
        self._predicate.prim = self._answer
        self._index: dict[Row, list[Row]] = {}
        self._indexed = 0

    def literal(self, atom: Atom) -> Any:
        terms = [_term(atom.terms[column]) for column in (*self._bound, *self._free)]
        return pyEngine.Literal(f"~{self._name}" if atom.negated else self._name, terms)

    def catch_up(self, rows: Collection[Row]) -> None:
        """Between two calls of `clear`, a relation only grows, and at its end."""
        if len(rows) != self._indexed:
            for row in islice(rows, self._indexed, None):
                self._index.setdefault(tuple([row[column] for column in self._bound]), []).append(row)
            self._indexed = len(rows)

    def clear(self) -> None:
        self._index, self._indexed = {}, 0

    def _answer(self, literal: Any, subgoal: Any) -> None:
        key, free = literal.terms[: len(self._bound)], self._free
        rows = self._index.get(tuple([term.id for term in key]), ())
        for row in rows if free else rows[:1]:
            # Const, since pyDatalog's own conversion rounds and coerces.
            subgoal.fact(pyEngine.Literal(self._predicate, key + [pyEngine.Const(row[column]) for column in free]))


class _Query(NamedTuple):
    clause: Clause
    goal: Any
    # It has no answer while any of these relations is empty, so it need not be asked.
    needs: tuple[str, ...]
    views: tuple[_View, ...]


class _Store:
    """One thread's pyDatalog database for one program. Between packages it holds only the scheme's own facts."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._views: dict[tuple[str, tuple[int, ...], tuple[int, ...]], _View] = {}
        self._clauses: list[Any] = []
        self._logic: Any = None
        with self._active():
            self._logic = Logic()
            self._strata = [self._queries(stratum) for stratum in program.strata]
        self._passing = [view for view in self._views.values() if view.relation not in program.facts]
        # Builds of pyDatalog that index facts in C++ free one only when it is retracted.
        weakref.finalize(self, _release, list(self._views.values()), self._clauses)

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
        derived = starting_with(self._program, facts)
        with self._active():
            try:
                for first_round, later_rounds in self._strata:
                    new = _round(first_round, derived)
                    while later_rounds and new:
                        new = _later_round(later_rounds, derived, new)
            finally:
                _release(self._passing)
        return derived

    def _queries(self, stratum: Stratum) -> tuple[list[_Query], list[_Query]]:
        cycle = {clause.predicate for clause in stratum.clauses}
        first_round = [self._query(clause, None) for clause in stratum.clauses]
        later_rounds = [
            self._query(clause, atom) for clause in stratum.clauses for atom in clause.atoms if atom.predicate in cycle
        ]
        return first_round, later_rounds

    def _query(self, clause: Clause, only_new: Atom | None) -> _Query:
        body, needs, views = [], [], []
        known: set[str] = set()
        for literal in sorted(clause.body, key=lambda part: part is not only_new):
            if isinstance(literal, Comparison):
                operator = "==" if literal.operator == "=" else literal.operator
                body.append(pyEngine.Literal(operator, [_term(literal.left), _term(literal.right)]))
                known |= names_in(literal.left)
                continue
            relation = _NEW(literal.predicate) if literal is only_new else literal.predicate
            bound = tuple(column for column, term in enumerate(literal.terms) if names_in(term) <= known)
            terms, free = list(literal.terms), []
            for column, term in enumerate(terms):
                if column in bound or not names_in(term) <= clause.variables.keys():
                    continue
                if term in terms[:column]:
                    # A primitive's answer must unify with its literal, so a repeated variable is compared afterwards.
                    terms[column] = Var(f"{len(body)} {column}")
                free.append(column)
            lookup = (relation, bound, tuple(free))
            if lookup not in self._views:
                self._views[lookup] = _View(*lookup)
            views.append(self._views[lookup])
            body.append(views[-1].literal(literal._replace(terms=tuple(terms))))
            pairs = zip(terms, literal.terms, strict=True)
            body += [pyEngine.Literal("==", [_term(copy), _term(term)]) for copy, term in pairs if copy != term]
            if not literal.negated:
                needs.append(relation)
                known.update(*map(names_in, literal.terms))
        goal = pyEngine.Literal(f"clause {len(self._clauses)}", [pyEngine.Var(name) for name in clause.variables])
        self._clauses.append(pyEngine.assert_(pyEngine.Clause(goal, body)))
        return _Query(clause, goal, tuple(needs), tuple(views))


def _round(queries: list[_Query], relations: Derived) -> Derived:
    """Ask each clause once, then add what is new to `relations`, and return it."""
    new: Derived = {}
    for clause, goal, needs, views in queries:
        if not all(map(relations.get, needs)):
            continue
        for view in views:
            view.catch_up(relations[view.relation])
        answers = goal.ask()
        if len(answers) > 1:  # they come in the order of memory addresses
            in_order(answers)
        for derivation in keep_extremes(clause, [Derivation(clause, answer) for answer in answers]):
            row = derivation.conclusion()
            if row not in relations[clause.predicate]:
                new.setdefault(clause.predicate, {}).setdefault(row, []).append(derivation)
    for name, relation in new.items():
        relations[name].update(relation)
    return new


def _later_round(queries: list[_Query], derived: Derived, last: Derived) -> Derived:
    """A later round of a recursion joins only what the last one found."""
    _release(query.views[0] for query in queries)
    return _round(queries, derived | {_NEW(name): relation for name, relation in last.items()})


def _release(views: Iterable[_View], clauses: Iterable[Any] = ()) -> None:
    for view in views:
        view.clear()
    for clause in clauses:
        pyEngine.retract(clause)


def _term(term: Term) -> Any:
    if isinstance(term, Var):
        return pyEngine.Var(term.name)
    if isinstance(term, Const):
        return pyEngine.Const(term.value)
    return pyEngine.Operation(_term(term.left), term.operator, _term(term.right))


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
