"""Whether some linear inequalities can all hold, by Fourier-Motzkin elimination in exact arithmetic."""

import math
from collections.abc import Callable, Collection, Iterable, Sequence
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from prestart.eval.authoring.linear_sums import Linear, Terms
from prestart.facts.values import Exact

Values = dict[str, Exact]
# Given the values so far: the preferred value of an unknown, and the steps by which to leave it, coarsest first.
Preference = Callable[[str, Values], tuple[Exact, Sequence[Exact]]]


class AtMost(NamedTuple):
    """`terms <= limit`, or `terms < limit`. Of two with the same terms, the lesser says more."""

    terms: Terms
    limit: Exact
    inclusive: bool

    @classmethod
    def zero(cls, total: Linear, inclusive: bool, whole: Collection[str]) -> "AtMost":
        """`total` is at most zero. Inequalities that mean the same come out the same."""
        if not total.terms:
            return cls((), -total.constant, inclusive)
        factors = [factor for _, factor in total.terms]
        scale = Fraction(math.lcm(*(f.denominator for f in factors)), math.gcd(*(f.numerator for f in factors)))
        terms, limit = tuple((name, int(factor * scale)) for name, factor in total.terms), -total.constant * scale
        if all(name in whole for name, _ in terms):
            return cls(terms, math.floor(limit) if inclusive else math.ceil(limit) - 1, True)
        return cls(terms, int(limit) if limit.denominator == 1 else limit, inclusive)

    @property
    def total(self) -> Linear:
        return Linear(self.terms, -self.limit)

    def negated(self, whole: Collection[str]) -> "AtMost":
        return AtMost.zero(Linear().plus(self.total, -1), not self.inclusive, whole)


class Elimination:
    """A conflict is certain. Its absence is certain too, but for whole unknowns with factors other than 1 and -1."""

    def __init__(
        self,
        given: Iterable[AtMost],
        whole: Collection[str],
        check_time: Callable[[], object],
        first: Sequence[str] = (),
    ) -> None:
        """The unknowns in `first` will get their values before any other, in that order."""
        self.conflict: frozenset[AtMost] | None = None
        self._whole = whole
        self._rows: dict[Terms, tuple[AtMost, frozenset[AtMost]]] = {}
        self._stages: list[tuple[str, list[AtMost]]] = []
        for each in given:
            self._add(each, frozenset([each]))
        while self._rows and self.conflict is None:
            names = [name for terms in self._rows for name, _ in terms]
            later = [name for name in names if name not in first] or [max(names, key=first.index)]
            self._eliminate(min(sorted(set(later)), key=names.count), check_time)

    def values(self, unknowns: Sequence[str], preference: Preference) -> Values:
        """`unknowns` begins with those that were named `first`."""
        limits = dict(reversed(self._stages))
        values: Values = {}
        # One that fell out of every inequality along with another is free, and the other's limits may name it.
        for name in [*(name for name in unknowns if name not in limits), *limits]:
            values[name] = _nearest(name, limits.get(name, []), values, *preference(name, values))
        return values

    def _add(self, row: AtMost, premises: frozenset[AtMost]) -> None:
        if not row.terms:
            if (row.limit, row.inclusive) < (0, True):
                self.conflict = premises
        elif row.terms not in self._rows or row < self._rows[row.terms][0]:
            self._rows[row.terms] = row, premises

    def _eliminate(self, name: str, check_time: Callable[[], object]) -> None:
        taken = [(factor, *self._rows.pop(terms)) for terms in list(self._rows) if (factor := dict(terms).get(name))]
        self._stages.append((name, [row for _, row, _ in taken]))
        uppers, lowers = ([each for each in taken if each[0] * sign > 0] for sign in (1, -1))
        for (up, upper, upper_premises), (down, lower, lower_premises) in product(uppers, lowers):
            check_time()
            total = Linear().plus(upper.total, -down).plus(lower.total, up)
            self._add(
                AtMost.zero(total, upper.inclusive and lower.inclusive, self._whole), upper_premises | lower_premises
            )


def _nearest(name: str, limits: list[AtMost], values: Values, preferred: Exact, steps: Sequence[Exact]) -> Exact:
    edges = [(limit.total.root(name, values), dict(limit.terms)[name] > 0, limit.inclusive) for limit in limits]

    def fits(value: Exact) -> bool:
        return all(on_it if value == edge else (value < edge) == upper for edge, upper, on_it in edges)

    if fits(preferred):
        return preferred
    for step in steps:
        near = [(edge // step + offset) * step for edge, _, _ in edges for offset in (-1, 0, 1)]
        if fitting := sorted(filter(fits, near), key=lambda value: abs(Fraction(value - preferred))):
            return fitting[0]
    between = [(first[0] + second[0]) / 2 for first, second in product(edges, edges)]
    return next(filter(fits, between), preferred)


def independent_sets(inequalities: Iterable[AtMost]) -> list[frozenset[AtMost]]:
    """No two groups share an unknown, so each can be settled alone."""
    groups: list[tuple[set[str], set[AtMost]]] = []
    for each in inequalities:
        names, members = {name for name, _ in each.terms}, {each}
        for group in [group for group in groups if not group[0].isdisjoint(names)]:
            groups.remove(group)
            names |= group[0]
            members |= group[1]
        groups.append((names, members))
    return [frozenset(members) for _, members in groups]
