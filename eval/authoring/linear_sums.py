"""Exact sums of unknowns, such as `start - taken_at - 3600`."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from prestart.facts.values import Exact

# Each unknown with its factor, in the order of their names. No factor is 0.
Terms = tuple[tuple[str, Exact], ...]


class Linear(NamedTuple):
    terms: Terms = ()
    constant: Exact = 0

    @classmethod
    def unknown(cls, name: str, factor: Exact = 1) -> "Linear":
        return cls(((name, factor),))

    def plus(self, other: "Linear", factor: Exact = 1) -> "Linear":
        """This, and `factor` times the other."""
        factors = dict(self.terms)
        for name, theirs in other.terms:
            factors[name] = factors.get(name, 0) + factor * theirs
        terms = tuple(sorted(term for term in factors.items() if term[1]))
        return Linear(terms, self.constant + factor * other.constant)

    def combined(self, operator: str, other: "Linear") -> "Linear | None":
        """None for a product of two unknowns."""
        if operator != "*":
            return self.plus(other, 1 if operator == "+" else -1)
        if self.terms and other.terms:
            return None
        return Linear().plus(self, other.constant) if self.terms else Linear().plus(other, self.constant)

    def root(self, name: str, values: Mapping[str, Exact]) -> Fraction:
        """The value of one unknown that makes the sum 0, given the others."""
        rest = self.constant + sum(factor * values[other] for other, factor in self.terms if other != name)
        return Fraction(-rest) / dict(self.terms)[name]
