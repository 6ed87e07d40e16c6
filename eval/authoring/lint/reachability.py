"""What the clauses could derive from any package at all. It errs towards "could", so "never" is certain."""

from collections.abc import Hashable, Iterator
from itertools import combinations, product
from typing import Any

from prestart.facts.errors import Place
from prestart.rules.operators import ARITHMETIC, COMPARATORS
from prestart.rules.program import RUNNING_TOTAL, Atom, Clause, Comparison, Const, Row, Term, Var, names_in
from prestart.rules.scheme import Scheme

# In a row or a binding, None stands for any value.
Bindings = dict[str, Hashable]
# Past this many ways through a body, we forget the values and so find nothing to warn of.
_MOST_WAYS = 5_000


class Reachability:
    def __init__(self, scheme: Scheme) -> None:
        program = self._program = scheme.program
        self._rows: dict[str, set[Row]] = {
            name: {(None,) * it.width} if it.origin == "package" or _is_total(name) else {*program.facts.get(name, ())}
            for name, it in program.predicates.items()
        }
        self._obstacles: dict[Clause, list[Place]] = {}
        for stratum in program.strata:
            while sum(map(self._fire, stratum.clauses)) and stratum.recursive:
                pass

    def obstacle(self, clause: Clause) -> list[Place]:
        """The literal, or the pair of them, that stops it. Empty if it could fire."""
        return self._obstacles[clause]

    def may_name(self, predicate: str, control: str) -> bool:
        return any(row[0] in (control, None) for row in self._rows[predicate])

    def _fire(self, clause: Clause) -> bool:
        """True if it derives something new."""
        self._obstacles[clause] = _contradiction(clause)
        ways: list[Bindings] = [] if self._obstacles[clause] else [{}]
        for literal in clause.body:
            if not ways:
                break
            found = {frozenset(more.items()) for bindings in ways for more in self._through(literal, bindings)}
            ways = [dict(each) for each in found] if len(found) <= _MOST_WAYS else [{}]
            if not ways:
                self._obstacles[clause] = [literal.place]
        if _is_total(clause.predicate):
            return False
        rows = self._rows[clause.predicate]
        before = len(rows)
        rows |= {
            tuple(_value(term, way) if isinstance(term, Var | Const) else None for term in clause.head) for way in ways
        }
        return len(rows) > before

    def _through(self, literal: Atom | Comparison, bindings: Bindings) -> Iterator[Bindings]:
        if isinstance(literal, Comparison):
            left, right = _value(literal.left, bindings), _value(literal.right, bindings)
            if left is None and literal.operator == "=" and isinstance(literal.left, Var):
                yield bindings | {literal.left.name: right}
            elif left is None or right is None or _side(left, right) in COMPARATORS[literal.operator].orders:
                yield bindings
            return
        matches = (
            more for row in self._rows[literal.predicate] if (more := _unify(literal, row, bindings)) is not None
        )
        if not literal.negated:
            yield from matches
            return
        # Only a table is sure to hold a fact, and only a known value is sure to be the one that it holds.
        is_table = self._program.predicates[literal.predicate].origin == "scheme"
        is_known = all(_value(term, bindings) is not None or _is_wildcard(term) for term in literal.terms)
        if not (is_table and is_known and next(matches, None) is not None):
            yield bindings


def _is_total(predicate: str) -> bool:
    return predicate.startswith(RUNNING_TOTAL)


def _unify(atom: Atom, row: Row, bindings: Bindings) -> Bindings | None:
    more = dict(bindings)
    for term, value in zip(atom.terms, row, strict=True):
        if value is None or _is_wildcard(term):
            continue
        if _value(term, more) not in (None, value):
            return None
        if isinstance(term, Var):
            more[term.name] = value
    return more


def _is_wildcard(term: Term) -> bool:
    return isinstance(term, Var) and term.name[0].isdigit()


def _value(term: Term, bindings: Bindings) -> Any:
    if isinstance(term, Var | Const):
        return bindings.get(term.name) if isinstance(term, Var) else term.value
    left, right = _value(term.left, bindings), _value(term.right, bindings)
    return None if left is None or right is None else ARITHMETIC[term.operator](left, right)


def _side(left: Any, right: Any) -> int:
    """-1, 0 or 1, as in a comparator's `orders`."""
    return int(left > right) - int(left < right)


def _contradiction(clause: Clause) -> list[Place]:
    for wanted, denied in product(clause.atoms, clause.atoms):
        same = wanted.predicate == denied.predicate and denied.negated and not wanted.negated
        if same and all(b == a or _is_wildcard(b) for a, b in zip(wanted.terms, denied.terms, strict=True)):
            return [wanted.place, denied.place]
    for first, second in combinations([part for part in clause.body if isinstance(part, Comparison)], 2):
        if any(_exclusive(*pair) for pair in product(_both_ways(first), _both_ways(second))):
            return sorted((first.place, second.place), key=lambda place: place.start)
    return []


def _both_ways(comparison: Comparison) -> list[tuple[Term, set[int], Term]]:
    sides = COMPARATORS[comparison.operator].orders
    return [(comparison.left, sides, comparison.right), (comparison.right, {-side for side in sides}, comparison.left)]


def _exclusive(first: tuple[Term, set[int], Term], second: tuple[Term, set[int], Term]) -> bool:
    (term, sides, limit), (other_term, other_sides, other_limit) = first, second
    if term != other_term or not names_in(term):
        return False
    if limit == other_limit:
        return not sides & other_sides
    if not (isinstance(limit, Const) and isinstance(other_limit, Const)):
        return False
    # The term's sides of the two limits, for each of the five places where it could lie.
    apart = _side(other_limit.value, limit.value)
    places = [(-apart, -apart), (0, -apart), (apart, -apart), (apart, 0), (apart, apart)]
    return not any(side in sides and other_side in other_sides for side, other_side in places)
