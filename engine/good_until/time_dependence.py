"""Which values move when the start slips, and how fast. It is worked out once, from the clauses alone.

The types leave every such value linear in the start. So until some comparison changes its answer, the same facts
hold with other numbers in them, and the moment that it changes can be solved for.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from prestart.engine.derivation import Derived
from prestart.engine.matching import binds
from prestart.facts.errors import Place
from prestart.rules.program import Atom, Clause, Comparison, Const, Program, Row, Term, Var


class Rate(NamedTuple):
    """Seconds gained for each second that the start moves, and for each that its day moves."""

    with_start: Any
    with_day: Any


# A column can be filled by several clauses, each at a rate of its own.
Rates = frozenset[Rate]
STILL: Rates = frozenset({Rate(0, 0)})
_Body = tuple[Atom | Comparison, ...]
# For each variable, the comparison that gives it a value, or else the premise: its position, predicate and column.
_Binders = dict[str, Comparison | tuple[int, str, int]]


@dataclass(frozen=True, eq=False)
class Drift:
    """A comparison whose two sides move at different rates, with the part of its body that comes before it."""

    body: _Body
    comparison: Comparison
    rates: Rates
    # A side is from a column that is filled at several rates, so only the facts at hand can say which it has.
    is_mixed: bool = False


@dataclass(frozen=True, eq=False)
class TimeDependence:
    # The predicates that lie between the start and the verdicts, and those of them that are recursive.
    predicates: frozenset[str]
    recursive: set[str]
    # None where a rate depends on the package, so that no crossing can be solved for.
    drifts: list[Drift] | None
    columns: dict[tuple[str, int], Rates]


class _NotLinear(Exception):
    pass


@lru_cache(maxsize=8)
def time_dependence(program: Program) -> TimeDependence:
    moving, strata = {"start", "start_day"}, []
    for stratum in program.strata_behind(["verdict"]):
        if stratum.reads & moving:
            moving |= stratum.derives
            strata.append(stratum)
    recursive = {name for stratum in strata if stratum.recursive for name in stratum.derives}
    columns = {("start", 0): frozenset({Rate(1, 0)}), ("start_day", 0): frozenset({Rate(0, 1)})}
    drifts: list[Drift] = []
    try:
        for stratum in strata:
            before = None
            while before is None or (stratum.recursive and before != columns):
                before = dict(columns)
                found = [drift for clause in stratum.clauses for drift in _ClauseRates(clause, columns).drifts()]
            drifts += found
    except _NotLinear:
        return TimeDependence(frozenset(moving), recursive, None, {})
    return TimeDependence(frozenset(moving), recursive, drifts, columns)


class _ClauseRates:
    """Follows the rates through one clause, and adds those of its head to `columns`."""

    def __init__(self, clause: Clause, columns: dict[tuple[str, int], Rates]) -> None:
        self._clause, self._columns = clause, columns
        self._rates: dict[str, Rates] = {}
        self._body: list[Atom | Comparison] = []

    def drifts(self) -> Iterator[Drift]:
        for literal in self._clause.body:
            if isinstance(literal, Comparison):
                yield from self._compare(literal)
            elif not literal.negated:
                yield from self._join(literal)
            else:
                outside = dict(self._rates), [*self._body, literal]
                yield from self._join(literal._replace(negated=False))
                self._rates, self._body = outside
        for column, term in enumerate(self._clause.head):
            rates = self._rates[term.name] if isinstance(term, Var) else STILL
            if len(rates) > 1 and self._clause.extreme:
                yield self._overtaking(column, rates)
            key = (self._clause.predicate, column)
            self._columns[key] = self._columns.get(key, frozenset()) | rates

    def _overtaking(self, column: int, rates: Rates) -> Drift:
        """A `max` or `min` changes where one of its candidates passes the value that was kept."""
        clause, candidate = self._clause, self._clause.head[column]
        assert clause.extreme and isinstance(candidate, Var)
        if column != clause.extreme.column:
            raise _NotLinear
        terms = tuple(_fresh(clause.place, -1 - position) for position in range(len(clause.head)))
        passes = Comparison(candidate, ">" if clause.extreme.function == "max" else "<", terms[column], clause.place)
        body = (*self._body, Atom(clause.predicate, terms, clause.place))
        return Drift(body, passes, _combined(rates, -1, rates) - STILL, is_mixed=True)

    def _compare(self, comparison: Comparison) -> Iterator[Drift]:
        if name := binds(comparison, self._rates):
            self._rates[name] = self._of(comparison.right)
        elif (rates := _combined(self._of(comparison.left), -1, self._of(comparison.right))) - STILL:
            yield Drift(tuple(self._body), comparison, rates - STILL, is_mixed=len(rates) > 1)
        self._body.append(comparison)

    def _join(self, atom: Atom) -> Iterator[Drift]:
        """To join on a value that moves is to compare it, so that column is given a variable of its own."""
        terms, compared = list(atom.terms), []
        for column, term in enumerate(atom.terms):
            rates = self._columns.get((atom.predicate, column), STILL)
            if isinstance(term, Var) and term.name not in self._rates:
                self._rates[term.name] = rates
            elif rates := _combined(rates, -1, self._of(term)) - STILL:
                terms[column] = _fresh(atom.place, column)
                compared.append((Comparison(terms[column], "=", term, atom.place), rates))
        self._body.append(atom._replace(terms=tuple(terms)) if compared else atom)
        for comparison, rates in compared:
            yield Drift(tuple(self._body), comparison, rates)
            self._body.append(comparison)

    def _of(self, term: Term) -> Rates:
        return _rates_of(term, self._rates.__getitem__)


class ActualRates:
    """The rates of the values in one run's facts, found by following each back to where it came from."""

    def __init__(self, dependence: TimeDependence, derived: Derived) -> None:
        self._dependence, self._derived = dependence, derived
        self._known: dict[tuple[str, Row, int], Rates] = {}

    def of_drift(self, drift: Drift, premises: tuple[Row, ...]) -> Rates:
        binders, (left, _, right, _) = _binders_in(drift), drift.comparison
        return _combined(self._of(left, binders, premises), -1, self._of(right, binders, premises)) - STILL

    def _of(self, term: Term, binders: _Binders, premises: Sequence[Row]) -> Rates:
        if not isinstance(term, Var):
            return _rates_of(term, lambda name: self._of(Var(name), binders, premises))
        if isinstance(binder := binders[term.name], Comparison):
            return self._of(binder.right, binders, premises)
        position, predicate, column = binder
        rates = self._dependence.columns.get((predicate, column), STILL)
        is_settled = len(rates) == 1 or predicate in self._dependence.recursive
        return rates if is_settled else self._in_fact(predicate, premises[position], column)

    def _in_fact(self, predicate: str, row: Row, column: int) -> Rates:
        if (rates := self._known.get((predicate, row, column))) is None:
            rates = frozenset()
            for clause, *premises in self._derived[predicate][row]:
                term = clause.head[column]
                rates |= self._of(term, _binders_in(clause), premises) if isinstance(term, Var) else STILL
            self._known[predicate, row, column] = rates
        return rates


@lru_cache(maxsize=256)
def _binders_in(whole: Clause | Drift) -> _Binders:
    binders: _Binders = {}
    position = 0
    for literal in whole.body:
        if isinstance(literal, Comparison):
            if name := binds(literal, binders):
                binders[name] = literal
        elif not literal.negated:
            for column, term in enumerate(literal.terms):
                if isinstance(term, Var):
                    binders.setdefault(term.name, (position, literal.predicate, column))
            position += 1
    return binders


def _rates_of(term: Term, of_variable: Callable[[str], Rates]) -> Rates:
    if isinstance(term, Var):
        return of_variable(term.name)
    if isinstance(term, Const):
        return STILL
    left, right = _rates_of(term.left, of_variable), _rates_of(term.right, of_variable)
    if term.operator != "*":
        return _combined(left, 1 if term.operator == "+" else -1, right)
    for factor, rates in ((term.left, right), (term.right, left)):
        if isinstance(factor, Const):
            return _combined(STILL, factor.value, rates)
    if left | right <= STILL:
        return STILL
    raise _NotLinear


@lru_cache(maxsize=256)
def _combined(first: Rates, factor: Any, second: Rates) -> Rates:
    return frozenset(
        Rate(one.with_start + factor * other.with_start, one.with_day + factor * other.with_day)
        for one in first
        for other in second
    )


def _fresh(place: Place, column: int) -> Var:
    # No written name holds a space.
    return Var(f"{place.start} {column}")
