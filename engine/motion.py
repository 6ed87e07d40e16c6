"""Which values move when the start slips, and how fast. It is worked out once, from the clauses alone.

The types leave every such value linear in the start. So until some comparison changes its answer, the same facts
hold with other numbers in them, and the moment that it changes can be solved for.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from prestart.engine.matching import binds
from prestart.facts.errors import Place
from prestart.rules.program import Atom, Clause, Comparison, Const, Program, Stratum, Term, Var


class Rate(NamedTuple):
    """Seconds gained for each second that the start moves, and for each that its day moves."""

    with_start: Any
    with_day: Any


# A column can be filled by several clauses, each at a rate of its own.
Rates = frozenset[Rate]
STILL: Rates = frozenset({Rate(0, 0)})


class Watch(NamedTuple):
    """A comparison whose two sides drift apart."""

    comparison: Comparison
    rates: Rates


class Probe(NamedTuple):
    """The beginning of a body, as far as its last watch."""

    literals: tuple[Atom | Comparison | Watch, ...]


class _NotSteady(Exception):
    pass


@dataclass(frozen=True)
class Motion:
    # The clauses that must run again for another start. All else that they read is given to them.
    program: Program
    probes: tuple[Probe, ...]
    # False where a rate depends on the package, so that no crossing can be solved for.
    steady: bool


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
        return Motion(again, (), steady=False)
    return Motion(again, tuple(probes), steady=True)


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
                raise _NotSteady
            key = (self._clause.predicate, column)
            self._columns[key] = self._columns.get(key, frozenset()) | rates

    def _comparison(self, comparison: Comparison) -> Comparison | Watch:
        if name := binds(comparison, set(self._rates)):
            self._rates[name] = self._of(comparison.right)
            return comparison
        drift = _combined(self._of(comparison.left), -1, self._of(comparison.right))
        return comparison if drift <= STILL else Watch(comparison, drift - STILL)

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
        if isinstance(term, Var):
            return self._rates[term.name]
        if isinstance(term, Const):
            return STILL
        left, right = self._of(term.left), self._of(term.right)
        if term.operator != "*":
            return _combined(left, 1 if term.operator == "+" else -1, right)
        for factor, rates in ((term.left, right), (term.right, left)):
            if isinstance(factor, Const):
                return _combined(STILL, factor.value, rates)
        if left | right <= STILL:
            return STILL
        raise _NotSteady


def _combined(first: Rates, factor: Any, second: Rates) -> Rates:
    return frozenset(
        Rate(one.with_start + factor * other.with_start, one.with_day + factor * other.with_day)
        for one in first
        for other in second
    )


def _freed(place: Place, column: int) -> Var:
    # No written name holds a space.
    return Var(f"{place.start} {column}")
