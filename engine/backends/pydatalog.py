"""The pyDatalog engine, driven flat.

Left to itself, pyDatalog gets negation over recursion wrong and can hang on mutual recursion. So it resolves one
clause at a time, with a head of its own that carries the variables, over relations that are already complete.

It resolves by tabling: before it searches for a literal, it looks for it in a table of finished subgoals. That table
is ours, and answers from an index. Asserting and retracting each fact costs far more, and pyDatalog scans the
candidates of every bound column, so that two bound columns would make a join quadratic.
"""

from collections import deque
from collections.abc import Callable, Hashable, Sequence
from itertools import product
from operator import itemgetter
from typing import Any

from pyDatalog import Logic, pyEngine

from prestart.engine.backends.evaluation import Engine
from prestart.engine.backends.joins import Indexes, Solve, index_key
from prestart.engine.backends.slicing import needed_variables
from prestart.engine.derivation import Derived, Relation
from prestart.rules.operators import COMPARATORS
from prestart.rules.program import Atom, Clause, Comparison, Const, Row, Template, Term, Var, names_in


class _Finished:
    """A subgoal as pyDatalog's table has it. Its `facts` are True where it holds and binds nothing."""

    __slots__ = ("facts",)
    tasks, is_done = (), True

    def __init__(self, facts: bool | dict[Hashable, Any]) -> None:
        self.facts = facts


_HOLDS, _FAILS = _Finished(True), _Finished({})
_UNUSED = deque[Any](maxlen=0)


class _Logic:
    """What pyDatalog keeps for a thread. Each question has its own, since the host program may be using it too."""

    __slots__ = ("Pred_registry", "Subgoals", "Tasks", "_theirs", "derived", "indexes")
    Tasks: list[Any]
    Pred_registry: dict[str, Any]

    def __init__(self, derived: Derived, indexes: Indexes) -> None:
        self.derived, self.indexes = derived, indexes
        self.Tasks, self.Pred_registry = [], {}

    def __enter__(self) -> "_Logic":
        self._theirs, Logic.tl.logic, self.Subgoals = getattr(Logic.tl, "logic", None), self, self
        return self

    def __exit__(self, *_: object) -> None:
        del Logic.tl.logic, self.Subgoals
        if self._theirs is not None:
            Logic.tl.logic = self._theirs

    def get(self, tag: Any) -> Any:
        """As the table of subgoals. A literal's tag is its predicate's id, and then the value of each term."""
        return tag[0](tag, self.derived, self.indexes)


_Answer = Callable[[Row, Derived, Indexes], _Finished]


class PyDatalogEngine(Engine):
    @staticmethod
    def solver(clause: Clause, body: dict[int, Atom | Comparison], proofs: bool) -> Solve:
        return _Query(clause, body, proofs).solve


class _Query:
    """pyDatalog is asked only for the variables that matter. The rest, such as each `_`, only a proof wants."""

    def __init__(self, clause: Clause, body: dict[int, Atom | Comparison], proofs: bool) -> None:
        self._clause, self._proofs = clause, proofs
        self._needed = needed_variables(clause.head, clause.body) & clause.variables.keys()
        names = sorted(self._needed if proofs else set[str]().union(*map(names_in, clause.head)))
        self._known: set[str] = set()
        literals = [self._atom(it) if isinstance(it, Atom) else self._comparison(it) for it in body.values()]
        self._head = _literal(None, [*map(Var, names)])
        negated = (it.predicate if isinstance(it, Atom) and it.negated else None for it in body.values())
        self._body = list(zip(literals, negated, strict=True))
        # An answer is the goal's id, then the value of each of `names`.
        self._conclusion = _builder(clause.head, names)
        atoms = (atom for _, atom in sorted(body.items()) if isinstance(atom, Atom) and not atom.negated)
        self._premises = [_matched_by(atom, names) for atom in atoms] if proofs else []

    def solve(self, derived: Derived, indexes: Indexes, relation: Relation) -> None:
        # The negation of an empty relation holds, and each literal less saves a copy of the body for each answer.
        body = [literal for literal, negated in self._body if not negated or derived[negated]]
        answers: dict[Row, None] = {}
        with _Logic(derived, indexes) as logic:
            goal, tasks = pyEngine.Subgoal(self._head), logic.Tasks
            goal.tasks = _UNUSED
            # The body meets only ground facts, so the clause can go to the resolver with no fresh variables.
            tasks.append((None, (goal, pyEngine.Clause(self._head, body))))
            # With every other subgoal finished, each task is a resolvent of the goal's, and needs no scheduler.
            while tasks:
                resolvent = tasks.pop()[1][1]
                if resolvent.body:
                    goal.rule(resolvent, resolvent.body[0])
                else:
                    answers[resolvent.head.get_id()] = None
        for answer in answers:
            derivations = relation.setdefault(self._conclusion(answer), [])
            if self._proofs:
                derivations += product((self._clause,), *[rows(answer, derived, indexes) for rows in self._premises])

    def _comparison(self, comparison: Comparison) -> Any:
        left, sign, right, _ = comparison
        test = COMPARATORS[sign].test
        if not isinstance(left, Var) or left.name in self._known:
            return _literal(lambda tag, _, __: _HOLDS if test(tag[1], tag[2]) else _FAILS, [left, right])
        self._known.add(left.name)

        def answer(tag: Row, _: Derived, __: Indexes) -> _Finished:
            return _Finished({(): pyEngine.Literal(literal.pred, [pyEngine.Const(tag[2])] * 2)})

        literal = _literal(answer, [left, right])
        return literal

    def _atom(self, atom: Atom) -> Any:
        """Its terms are those that are known by now, and then those that it binds."""
        predicate, terms = atom.predicate, atom.terms
        known = tuple(column for column, term in enumerate(terms) if names_in(term) <= self._known)
        free = [column for column, term in enumerate(terms) if column not in known and names_in(term) <= self._needed]
        self._known.update(*(names_in(terms[column]) for column in free))
        key, cut = index_key(predicate, known), _picker([*known, *free])
        of_tag = itemgetter(1) if len(known) == 1 < len(terms) else itemgetter(slice(1, 1 + len(known)))
        is_indexed = 0 < len(known) < len(terms) or (bool(terms) and not known and not free)
        if_found, if_not = (_FAILS, _HOLDS) if atom.negated else (_HOLDS, _FAILS)
        # An answer must unify with its literal, so a repeated variable is compared here.
        repeats = [(column, first) for column in free if (first := terms.index(terms[column])) != column]

        def test(tag: Row, derived: Derived, indexes: Indexes) -> _Finished:
            rows = (indexes.get(key) or key.build(derived, indexes)) if is_indexed else derived[predicate]
            return if_found if of_tag(tag) in rows else if_not

        def answer(tag: Row, derived: Derived, indexes: Indexes) -> _Finished:
            rows: Any = derived[predicate]
            if known and not (rows := (indexes.get(key) or key.build(derived, indexes)).get(of_tag(tag))):
                return _FAILS
            for one, other in repeats:
                rows = [row for row in rows if row[one] == row[other]]
            facts: dict[Hashable, Any] = {}
            for row in map(cut, rows):
                # Const, since pyDatalog's own conversion rounds and coerces.
                facts[row] = pyEngine.Literal(pred, [*map(pyEngine.Const, row)])
            return _Finished(facts)

        literal = _literal(answer if free else test, [terms[column] for column in (*known, *free)])
        pred = literal.pred
        return literal


def _literal(answer: _Answer | None, terms: Sequence[Term]) -> Any:
    """It has a predicate of its own, whose id is the function that answers it."""
    with _Logic({}, {}):
        literal = pyEngine.Literal("literal", [*map(_term, terms)])
    literal.pred.id = answer
    return literal


def _term(term: Term) -> Any:
    if isinstance(term, Var):
        return pyEngine.Var(term.name)
    if isinstance(term, Const):
        return pyEngine.Const(term.value)
    return pyEngine.Operation(_term(term.left), term.operator, _term(term.right))


def _matched_by(atom: Atom, names: list[str]) -> Callable[[Row, Derived, Indexes], Sequence[Row]]:
    """From an answer to each of the rows that could have been the one that this atom matched."""
    columns = tuple(column for column, term in enumerate(atom.terms) if names_in(term) <= {*names})
    values, key = _builder([atom.terms[column] for column in columns], names), index_key(atom.predicate, columns)

    def rows(answer: Row, derived: Derived, indexes: Indexes) -> Sequence[Row]:
        index = indexes.get(key) or key.build(derived, indexes)
        return index[values(answer)[0] if len(columns) == 1 else values(answer)]

    return rows if len(columns) < len(atom.terms) else lambda answer, _, __: (values(answer),)


def _builder(terms: Sequence[Var | Const | Template], names: list[str]) -> Callable[[Row], Row]:
    """From an answer to the values of these terms."""
    constants = tuple(term.value if isinstance(term, Const) else None for term in terms)
    columns = [1 + (names.index(it.name) if isinstance(it, Var) else len(names) + at) for at, it in enumerate(terms)]
    pick = _picker(columns)
    messages = [
        (at, term, _builder([*map(Var, term.variables)], names))
        for at, term in enumerate(terms)
        if isinstance(term, Template)
    ]
    if not messages:
        return lambda answer: pick(answer + constants)

    def with_messages(answer: Row) -> Row:
        row = [*pick(answer + constants)]
        for at, template, gaps in messages:
            row[at] = (template, *gaps(answer))
        return tuple(row)

    return with_messages


def _picker(columns: Sequence[int]) -> Callable[[Row], Row]:
    """As `itemgetter`, but it always gives a tuple."""
    if len(columns) > 1:
        return itemgetter(*columns)
    return itemgetter(slice(columns[0], columns[0] + 1) if columns else slice(0))
