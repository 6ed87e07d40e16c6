"""A comparison of two amounts, as tests of their bounds, numbers and units. It is true, false or unsettled."""

from typing import NamedTuple

from prestart.rules.language.amount_fields import ABOVE, BELOW, EXACT
from prestart.rules.operators import COMPARATORS
from prestart.rules.syntax import (
    Comparison,
    Expression,
    Number,
    Symbol,
    Variable,
)

_Test = tuple[Expression, str, Expression]
# Each is one way for a comparison to come out so.
Ways = list[list[Comparison]]


class AmountParts(NamedTuple):
    bound: Variable | Symbol
    value: Variable | Number
    unit: Variable | Symbol


class AmountComparison(NamedTuple):
    left: AmountParts
    right: AmountParts
    written: Comparison

    def surely(self) -> Ways:
        left, right, orders = self.left, self.right, COMPARATORS[self.written.operator].orders
        if orders == {0}:
            return self._in_one_unit([self._is(left, EXACT), self._is(right, EXACT), (left.value, "=", right.value)])
        pairs = [(left, right)] * (1 in orders) + [(right, left)] * (-1 in orders)
        return [way for high, low in pairs for way in self._over(high, low, or_equal=0 in orders)]

    def straddling(self) -> Ways:
        left, right = self.left, self.right
        return self._in_one_unit(
            *([self._is(one, BELOW), (one.value, ">", other.value)] for one, other in ((left, right), (right, left))),
            *([self._is(one, ABOVE), (one.value, "<", other.value)] for one, other in ((left, right), (right, left))),
            *([self._is(left, bound), self._is(right, bound)] for bound in (BELOW, ABOVE)),
        )

    def mismatched(self) -> Ways:
        return self._ways([(self.left.unit, "!=", self.right.unit)])

    def possibly(self) -> Ways:
        return [*self.surely(), *self.straddling(), *self.mismatched()]

    def _over(self, high: AmountParts, low: AmountParts, or_equal: bool) -> Ways:
        floor, ceiling = self._is(high, BELOW, "!="), self._is(low, ABOVE, "!=")
        reaches: _Test = (high.value, ">=", low.value)
        if or_equal:
            return self._in_one_unit([floor, ceiling, reaches])
        return self._in_one_unit(
            [floor, ceiling, (high.value, ">", low.value)],
            [self._is(high, ABOVE), ceiling, reaches],
            [self._is(low, BELOW), floor, reaches],
        )

    def _is(self, amount: AmountParts, bound: str, sign: str = "=") -> _Test:
        return amount.bound, sign, Symbol(bound, self.written.place)

    def _in_one_unit(self, *ways: list[_Test]) -> Ways:
        return self._ways(*([(self.left.unit, "=", self.right.unit), *way] for way in ways))

    def _ways(self, *ways: list[_Test]) -> Ways:
        """A test of two written words is settled here."""
        return [
            [Comparison(*test, self.written.place) for test in way if _outcome(*test) is None]
            for way in ways
            if not any(_outcome(*test) is False for test in way)
        ]


def _outcome(left: Expression, sign: str, right: Expression) -> bool | None:
    return (
        (left.name == right.name) == (sign == "=") if isinstance(left, Symbol) and isinstance(right, Symbol) else None
    )
