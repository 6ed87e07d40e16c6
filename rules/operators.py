"""The operators of the clause language. The parser, checker, engines, sentences and author's tools all read this.

To add a comparison, add a row to `COMPARATORS`. tests/rules/test_operators.py then names anything else that it needs.
"""

import operator
from collections.abc import Callable
from typing import Any, NamedTuple

ORDERED_TYPES = ("number", "time", "date", "duration")


class Comparator(NamedTuple):
    test: Callable[[Any, Any], bool]
    # The types that it compares. None means all but messages.
    types: tuple[str, ...] | None
    # Where it holds, the left side may be below (-1), equal to (0) or above (1) the right.
    # Of numbers and times this must be all that it asks, since good-until, amounts and the prover go by it.
    orders: set[int]
    # How the rulebook's page reads it in a condition.
    condition: str
    # How a proof reads it when it is true and when it is false, and the same of times and dates if that differs.
    verbs: tuple[str, str]
    time_verbs: tuple[str, str] | None = None


_LESS, _BEFORE = ("is less than", "is not less than"), ("is before", "is not before")
_MORE, _AFTER = ("is more than", "is not more than"), ("is after", "is not after")
COMPARATORS = {
    "=": Comparator(operator.eq, None, {0}, "is", ("is", "is not")),
    "!=": Comparator(operator.ne, None, {-1, 1}, "is not", ("is not", "is")),
    "<": Comparator(operator.lt, ORDERED_TYPES, {-1}, "is under", _LESS, _BEFORE),
    "<=": Comparator(operator.le, ORDERED_TYPES, {-1, 0}, "is at most", _MORE[::-1], _AFTER[::-1]),
    ">": Comparator(operator.gt, ORDERED_TYPES, {1}, "is over", _MORE, _AFTER),
    ">=": Comparator(operator.ge, ORDERED_TYPES, {0, 1}, "is at least", _LESS[::-1], _BEFORE[::-1]),
}
# The checker turns a division into a multiplication.
ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {"+": operator.add, "-": operator.sub, "*": operator.mul}
