"""Which values move when the start slips, and how fast. It is worked out once, from the clauses alone.

The types leave every such value linear in the start. So until some comparison changes its answer, the same facts
hold with other numbers in them, and the moment that it changes can be solved for.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from prestart.engine.derivation import Derived
from prestart.engine.matching import Bindings, Pattern, binds, pattern_of
from prestart.facts.errors import Place
from prestart.rules.program import Atom, Clause, Comparison, Const, Program, Stratum, Term, Var


class Rate(NamedTuple):
    """Seconds gained for each second that the start moves, and for each that its day moves."""

    with_start: Any
    with_day: Any


# A column can be filled by several clauses, each at a rate of its own.
Rates = frozenset[Rate]
STILL: Rates = frozenset({Rate(0, 0)})
# For each variable, the literal that first gives it a value, and in which column.
Binders = dict[str, tuple[Atom | Comparison, int]]


class Watch(NamedTuple):
    """A comparison whose two sides drift apart."""

    comparison: Comparison
    rates: Rates
    # A side is from a column that is filled at several rates, so only the facts at hand can say which it has.
    is_mixed: bool = False


class Probe(NamedTuple):
    """The beginning of a body, as far as its last watch."""

    literals: tuple[Atom | Comparison | Watch, ...]


class _NotSteady(Exception):
    pass


@dataclass(frozen=True, eq=False)
class Motion:
    # The clauses that must run again for another start. All else that they read is given to them.
    program: Program
    probes: tuple[Probe, ...]
    # False where a rate depends on the package, so that no crossing can be solved for.
    steady: bool
    columns: dict[tuple[str, int], Rates]

    @cached_property
    def recursive(self) -> set[str]:
        return {clause.predicate for stratum in self.program.strata if stratum.recursive for clause in stratum.clauses}


@lru_cache(maxsize=8)
def motion_of(program: Program) -> Motion:
    strata = _between_start_and_verdict(program)
    again = Program(program.predicates, strata, {})
    columns = {("start", 0): frozenset({Rate(1, 0)}), ("start_day", 0): frozenset({Rate(0, 1)})}
    probes: list[Probe] = []
    try:
        for stratum in strata:
            before = None
            while before != columns:
                before = dict(columns)
                found = [probe for clause in stratum.clauses for probe in _Walk(clause, columns).probes()]
            probes += found
    except _NotSteady:
        return Motion(again, (), steady=False, columns={})
    return Motion(again, tuple(probes), steady=True, columns=columns)


def _between_start_and_verdict(program: Program) -> tuple[Stratum, ...]:
    def reads(stratum: Stratum) -> set[str]:
        return {atom.predicate for clause in stratum.clauses for atom in clause.atoms}

    def derives(stratum: Stratum) -> set[str]:
        return {clause.predicate for clause in stratum.clauses}

    moving, needed = {"start", "start_day"}, {"verdict"}
    for stratum in program.strata:
        if reads(stratum) & moving:
            moving |= derives(stratum)
    for stratum in reversed(program.strata):
        if derives(stratum) & needed:
            needed |= reads(stratum)
    return tuple(stratum for stratum in program.strata if derives(stratum) & moving & needed)


class _Walk:
    """Follows the rates through one clause, and adds those of its head to `columns`."""

    def __init__(self, clause: Clause, columns: dict[tuple[str, int], Rates]) -> None:
        self._clause = clause
        self._columns = columns
        self._rates: dict[str, Rates] = {}

    def probes(self) -> Iterator[Probe]:
        body: list[Atom | Comparison | Watch] = []
        for literal in self._clause.body:
            if isinstance(literal, Comparison):
                body.append(self._comparison(literal))
            elif not literal.negated:
                body += self._join(literal)
            else:
                outside = dict(self._rates)
                if len(join := self._join(literal._replace(negated=False))) > 1:
                    yield Probe((*body, *join))
                self._rates = outside
                body.append(literal)
        if watches := [position for position, literal in enumerate(body) if isinstance(literal, Watch)]:
            yield Probe(tuple(body[: watches[-1] + 1]))
        for column, term in enumerate(self._clause.head):
            rates = self._of(term) if isinstance(term, Var) else STILL
            if len(rates) > 1 and self._clause.extreme:
                yield from self._overtaking(body, column, rates)
            key = (self._clause.predicate, column)
            self._columns[key] = self._columns.get(key, frozenset()) | rates

    def _overtaking(self, body: list[Atom | Comparison | Watch], column: int, rates: Rates) -> Iterator[Probe]:
        """A `max` or `min` changes where one of its candidates passes the value that was kept."""
        clause = self._clause
        assert clause.extreme
        if column != clause.extreme.column:
            raise _NotSteady
        terms = [_freed(clause.place, -1 - position) for position in range(len(clause.head))]
        candidate = clause.head[column]
        assert isinstance(candidate, Var)
        passes = Comparison(candidate, ">" if clause.extreme.function == "max" else "<", terms[column], clause.place)
        watch = Watch(passes, _combined(rates, -1, rates) - STILL, is_mixed=True)
        yield Probe((*body, Atom(clause.predicate, tuple(terms), clause.place), watch))

    def _comparison(self, comparison: Comparison) -> Comparison | Watch:
        if name := binds(comparison, set(self._rates)):
            self._rates[name] = self._of(comparison.right)
            return comparison
        drift = _combined(self._of(comparison.left), -1, self._of(comparison.right))
        return comparison if drift <= STILL else Watch(comparison, drift - STILL, is_mixed=len(drift) > 1)

    def _join(self, atom: Atom) -> list[Atom | Watch]:
        """To join on a value that moves is to compare it, so that column is set free and watched."""
        terms, watches = list(atom.terms), []
        for column, term in enumerate(atom.terms):
            rates = self._columns.get((atom.predicate, column), STILL)
            if isinstance(term, Var) and term.name not in self._rates:
                self._rates[term.name] = rates
            elif drift := _combined(rates, -1, self._of(term)) - STILL:
                terms[column] = _freed(atom.place, column)
                watches.append(Watch(Comparison(terms[column], "=", term, atom.place), drift))
        return [atom._replace(terms=tuple(terms)), *watches]

    def _of(self, term: Term) -> Rates:
        return _rates_of(term, self._rates.__getitem__)


class ActualRates:
    """The rates of the values in one run's facts, found by following each back to where it came from."""

    def __init__(self, motion: Motion, derived: Derived) -> None:
        self._motion, self._derived = motion, derived
        self._known: dict[tuple[Pattern, int], Rates] = {}

    def of_watch(self, watch: Watch, binders: Binders, bindings: Bindings) -> Rates:
        left, right = (self._of(side, binders, bindings) for side in (watch.comparison.left, watch.comparison.right))
        return _combined(left, -1, right) - STILL

    def _of(self, term: Term, binders: Binders, bindings: Bindings) -> Rates:
        def of_variable(name: str) -> Rates:
            literal, column = binders[name]
            if isinstance(literal, Comparison):
                return self._of(literal.right, binders, bindings)
            rates = self._motion.columns.get((literal.predicate, column), STILL)
            is_settled = len(rates) == 1 or literal.predicate in self._motion.recursive
            return rates if is_settled else self._in_fact(pattern_of(literal, bindings), column)

        return _rates_of(term, of_variable)

    def _in_fact(self, fact: Pattern, column: int) -> Rates:
        if (fact, column) not in self._known:
            found: set[Rate] = set()
            for each in self._derived[fact.predicate][fact.row]:
                term = each.clause.head[column]
                found |= self._of(term, _binders_in(each.clause), each.bindings) if isinstance(term, Var) else STILL
            self._known[fact, column] = frozenset(found)
        return self._known[fact, column]


def binders_of(body: Iterable[Atom | Comparison]) -> Binders:
    binders: Binders = {}
    for literal in body:
        if isinstance(literal, Comparison):
            if name := binds(literal, set(binders)):
                binders[name] = literal, 0
        elif not literal.negated:
            for column, term in enumerate(literal.terms):
                if isinstance(term, Var):
                    binders.setdefault(term.name, (literal, column))
    return binders


@lru_cache(maxsize=256)
def _binders_in(clause: Clause) -> Binders:
    return binders_of(clause.body)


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
    raise _NotSteady


@lru_cache(maxsize=256)
def _combined(first: Rates, factor: Any, second: Rates) -> Rates:
    return frozenset(
        Rate(one.with_start + factor * other.with_start, one.with_day + factor * other.with_day)
        for one in first
        for other in second
    )


def _freed(place: Place, column: int) -> Var:
    # No written name holds a space.
    return Var(f"{place.start} {column}")
