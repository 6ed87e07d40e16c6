"""One clause as a question for pyDatalog, and the facts that its literals are lent while it is asked."""

from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from itertools import islice
from operator import itemgetter
from typing import Any

from pyDatalog import pyEngine

from prestart.engine.derivation import Derivation, Derived, in_order, keep_extremes
from prestart.rules.program import Atom, Clause, Comparison, Const, Program, Row, Template, Term, Var, names_in

Conclusions = Sequence[tuple[Row, Derivation]]
# Columns, each with the value that a literal has written there.
_Written = tuple[tuple[int, Hashable], ...]


class Selection:
    """The facts that agree with a literal's constants, cut to the columns of its variables."""

    def __init__(self, relation: str, written: _Written, columns: tuple[int, ...], only_new: bool) -> None:
        self.relation, self.only_new = relation, only_new
        self._written, self._values = _picker([column for column, _ in written]), tuple(value for _, value in written)
        self._cut = _picker(columns)

    def of(self, rows: Iterable[Row]) -> frozenset[Row]:
        return frozenset(self.each_of(rows))

    def each_of(self, rows: Iterable[Row]) -> Iterable[Row]:
        if self._values:
            written, values = self._written, self._values
            rows = [row for row in rows if written(row) == values]
        return map(self._cut, rows)


class Selections(dict[Selection, Collection[Row]]):
    """Each is made when a clause first reads it, and by then its relation is complete."""

    def __init__(self, derived: Derived) -> None:
        self._derived = derived
        self._grouped: dict[tuple[Selection, int], dict[Row, list[Row]]] = {}

    def grouped(self, selection: Selection, width: int) -> dict[Row, list[Row]]:
        """By its first so many columns, the rest of each row."""
        if (groups := self._grouped.get((selection, width))) is None:
            groups = self._grouped[selection, width] = {}
            for row in selection.each_of(self._derived[selection.relation]):
                groups.setdefault(row[:width], []).append(row[width:])
        return groups

    def __missing__(self, selection: Selection) -> Collection[Row]:
        self[selection] = rows = selection.of(self._derived[selection.relation])
        return rows


class _View:
    """A selection as a literal looks it up, by the columns that are bound by then.

    It is a pyDatalog primitive, which answers from an index. Asserting and retracting each fact costs far more, and
    pyDatalog scans the candidates of every bound column, so that two bound columns would make a join quadratic.
    """

    def __init__(self, name: str, selection: Selection, width: int, bound: tuple[int, ...]) -> None:
        self.selection = selection
        self._key = _picker(bound)
        self.present, self.absent = (pyEngine.Pred(each, width) for each in (name, f"no {name}"))
        self.present.prim = self._confirm if len(bound) == width else self._answer
        self.absent.prim = self._deny
        self.present.prearity = self.absent.prearity = width
        self.rows: Collection[Row] = ()
        self._index: dict[Row, list[Row]] = {}
        self._indexed = 0

    def lend(self, rows: Collection[Row]) -> None:
        """The same collection may be lent again once it has grown, at its end."""
        if rows is not self.rows:
            self.rows, self._index, self._indexed = rows, {}, 0
        if len(rows) != self._indexed:
            index, key = self._index, self._key
            for row in islice(rows, self._indexed, None):
                index.setdefault(key(row), []).append(row)
            self._indexed = len(rows)

    def _answer(self, literal: Any, subgoal: Any) -> None:
        for row in self._index.get(self._key(literal.get_id()[1:]), ()):
            # Const, since pyDatalog's own conversion rounds and coerces.
            subgoal.fact(pyEngine.Literal(self.present, [*map(pyEngine.Const, row)]))

    def _confirm(self, literal: Any, subgoal: Any) -> None:
        """With nothing to bind, the rest of the body need not be copied."""
        if literal.get_id()[1:] in self._index:
            subgoal.fact(True)

    def _deny(self, literal: Any, subgoal: Any) -> None:
        """Whatever is negated is complete by now, and each of its variables is bound."""
        if literal.get_id()[1:] not in self._index:
            subgoal.fact(True)


class Views:
    """Literals that look up the same facts in the same way share an index. A table's is made once."""

    def __init__(self, program: Program) -> None:
        self.tables = program.facts
        self.lent: set[_View] = set()
        self._selections: dict[tuple[str, _Written, tuple[int, ...], bool], Selection] = {}
        self._views: dict[tuple[Selection, tuple[int, ...]], _View] = {}

    def selection(self, atom: Atom, columns: tuple[int, ...], only_new: bool = False) -> Selection:
        written = tuple((column, term.value) for column, term in enumerate(atom.terms) if isinstance(term, Const))
        if (wanted := (atom.predicate, written, columns, only_new)) not in self._selections:
            self._selections[wanted] = Selection(*wanted)
        return self._selections[wanted]

    def view(self, atom: Atom, columns: tuple[int, ...], bound: tuple[int, ...], only_new: bool) -> _View:
        selection = self.selection(atom, columns, only_new)
        if (selection, bound) not in self._views:
            view = self._views[selection, bound] = _View(f"view {len(self._views)}", selection, len(columns), bound)
            view.lend(selection.of(self.tables.get(atom.predicate, ())))
        return self._views[selection, bound]

    def take_back(self) -> None:
        while self.lent:
            self.lent.pop().lend(())


class Query:
    def __init__(self, clause: Clause, only_new: int | None, views: Views) -> None:
        """`only_new` is the place in the body of a literal that sees only what the last round found."""
        self._clause, self._views = clause, views
        # Each literal, with its view unless that is a table's, and whether it is negated.
        self._body: list[tuple[Any, _View | None, bool]] = []
        known: set[str] = set()
        for position, literal in sorted(enumerate(clause.body), key=lambda part: part[0] != only_new):
            if isinstance(literal, Comparison):
                self._compare(literal.left, literal.operator, literal.right)
                known |= names_in(literal.left)
            else:
                self._look_up(literal, known, position == only_new)
        self.reads = tuple(dict.fromkeys(view.selection for _, view, _ in self._body if view))
        # It has no answer while any of these is empty.
        self.needs = tuple(view.selection for _, view, negated in self._body if view and not negated)
        self._conclusion = _concluder(clause)
        self._goal = pyEngine.Literal(f"clause {id(self)}", [pyEngine.Var(name) for name in clause.variables])

    def ask(self, selections: Selections) -> Conclusions:
        body = []
        for literal, view, negated in self._body:
            if view:
                if not (rows := selections[view.selection]) and negated:
                    continue
                view.lend(rows)
                self._views.lent.add(view)
            body.append(literal)
        # The body meets only ground facts, so the clause can go to the resolver as it is, with no fresh variables.
        rule = pyEngine.Clause(self._goal, body)
        self._goal.pred.prim = lambda _, subgoal: subgoal.schedule((pyEngine.ADD_CLAUSE, (subgoal, rule)))
        answers = self._goal.ask()
        if len(answers) > 1:
            in_order(answers)
        derivations = keep_extremes(self._clause, [Derivation(self._clause, answer) for answer in answers])
        return [(self._conclusion(derivation.values), derivation) for derivation in derivations]

    def _compare(self, left: Term, operator: str, right: Term) -> None:
        literal = pyEngine.Literal("==" if operator == "=" else operator, [_term(left), _term(right)])
        self._body.append((literal, None, False))

    def _look_up(self, atom: Atom, known: set[str], only_new: bool) -> None:
        named = {
            column: term
            for column, term in enumerate(atom.terms)
            if isinstance(term, Var) and term.name in self._clause.variables
        }
        terms = list(named.values())
        bound = tuple(position for position, term in enumerate(terms) if term.name in known)
        # A primitive's answer must unify with its literal, so a repeated variable is compared afterwards.
        copies = [
            Var(f"{len(self._body)} {position}") if position not in bound and term in terms[:position] else term
            for position, term in enumerate(terms)
        ]
        view = self._views.view(atom, tuple(named), bound, only_new)
        literal = pyEngine.Literal(view.absent if atom.negated else view.present, [*map(_term, copies)])
        self._body.append((literal, None if atom.predicate in self._views.tables else view, atom.negated))
        for copy, term in zip(copies, terms, strict=True):
            if copy != term:
                self._compare(copy, "=", term)
        known.update(term.name for term in terms)


class Blanks:
    """The variables that a clause binds and never uses, such as each `_`. Only a proof wants their values."""

    def __init__(self, clause: Clause, asked: list[str], views: Views) -> None:
        self._clause, order = clause, list(asked)
        self._lookups: list[tuple[Selection, int, Callable[[Row], Row]]] = []
        for atom in (atom for atom in clause.atoms if not atom.negated):
            named = {column: term.name for column, term in enumerate(atom.terms) if isinstance(term, Var)}
            known, blank = ([at for at in named if (named[at] in asked) == wanted] for wanted in (True, False))
            if blank:
                key = _picker([asked.index(named[column]) for column in known])
                self._lookups.append((views.selection(atom, (*known, *blank)), len(known), key))
                order += [named[column] for column in blank]
        self._arranged = _picker([order.index(name) for name in clause.variables])

    def filled(self, conclusions: Conclusions, selections: Selections) -> Conclusions:
        """A derivation for each of the facts that could have been the one matched."""
        ways = [(derivation.values, row) for row, derivation in conclusions]
        for selection, width, key in self._lookups:
            groups = selections.grouped(selection, width)
            ways = [(values + rest, row) for values, row in ways for rest in groups[key(values)]]
        rows = {self._arranged(values): row for values, row in ways}
        if len(answers := list(rows)) > 1:
            in_order(answers)
        return [(rows[answer], Derivation(self._clause, answer)) for answer in answers]


def _concluder(clause: Clause) -> Callable[[Row], Row]:
    """From an answer to the head's row."""
    columns = {name: column for column, name in enumerate(clause.variables)}

    def part(term: Var | Const | Template) -> Callable[[Row], Hashable]:
        if isinstance(term, Template):
            gaps = _picker([columns[name] for name in term.variables])
            return lambda answer: (term, *gaps(answer))
        return itemgetter(columns[term.name]) if isinstance(term, Var) else lambda _: term.value

    if len(names := [term.name for term in clause.head if isinstance(term, Var)]) == len(clause.head):
        return _picker([columns[name] for name in names])
    parts = [*map(part, clause.head)]
    return lambda answer: tuple([each(answer) for each in parts])


def _picker(columns: Sequence[int]) -> Callable[[Row], Row]:
    """As `itemgetter`, but it always gives a tuple."""
    if len(columns) > 1:
        return itemgetter(*columns)
    return itemgetter(slice(columns[0], columns[0] + 1) if columns else slice(0))


def _term(term: Term) -> Any:
    if isinstance(term, Var):
        return pyEngine.Var(term.name)
    if isinstance(term, Const):
        return pyEngine.Const(term.value)
    return pyEngine.Operation(_term(term.left), term.operator, _term(term.right))
