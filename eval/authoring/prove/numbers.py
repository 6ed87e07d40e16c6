"""Symbolic numbers and times for clingo.

A value is a sum of unknowns, known to clingo by its position in a list. A comparison is an atom that clingo may set
either way, and each answer is then checked for whether real numbers could make its comparisons come out so. That
covers every value, with no grid to fall between and no 32-bit integer to overflow.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from itertools import pairwise
from typing import Generic, TypeVar

import clingo

from prestart.eval.authoring.linear_sums import Linear
from prestart.eval.authoring.prove.inequalities import AtMost, Elimination, independent_sets
from prestart.rules.operators import ARITHMETIC, COMPARATORS

SIGNS = [*COMPARATORS, *ARITHMETIC]
Item = TypeVar("Item", bound=Hashable)


class OutOfTime(Exception):
    pass


class Numbering(Generic[Item]):
    def __init__(self) -> None:
        self.items: list[Item] = []
        self._positions: dict[Item, int] = {}

    def __call__(self, item: Item) -> int:
        if item not in self._positions:
            self._positions[item] = len(self.items)
            self.items.append(item)
        return self._positions[item]


class Numbers:
    """The functions that the rules call as `@compute`, `@compare` and `@in_time`, and a propagator."""

    def __init__(self, check_time: Callable[[], None]) -> None:
        self.sums = Numbering[Linear]()
        # Dates count whole days.
        self.whole: set[str] = set()
        # Each is taken as one more unknown, free of its factors. That can only add packages, so a proof still holds.
        self.products = Numbering[frozenset[int]]()
        # Time ran out in the middle of a check, so the answer that follows was not checked.
        self.gave_up = False
        self._check_time = check_time
        # A sign, and the difference of the two sides. The first always passes.
        self._tests = Numbering[tuple[str, Linear]]()
        self._tests(("=", Linear()))
        # For each inequality: its negation, the literal that says it holds, and the one that says that anything asks.
        self._atoms: dict[AtMost, tuple[AtMost, int, int]] = {}
        self._watched: list[tuple[AtMost, AtMost, int, int]] = []
        self._conflicts: dict[frozenset[AtMost], frozenset[AtMost] | None] = {}

    def compute(self, sign: clingo.Symbol, left: clingo.Symbol, right: clingo.Symbol) -> clingo.Symbol:
        self._check_time()
        result = self.sums.items[left.number].combined(SIGNS[sign.number], self.sums.items[right.number])
        if result is None:
            result = Linear.unknown(f"product {self.products(frozenset([left.number, right.number]))}")
        return clingo.Number(self.sums(result))

    def compare(self, sign: clingo.Symbol, left: clingo.Symbol, right: clingo.Symbol) -> list[clingo.Symbol]:
        """The number of the test, or nothing if it cannot pass."""
        self._check_time()
        operator, difference = SIGNS[sign.number], self.sums.items[left.number].plus(self.sums.items[right.number], -1)
        if difference.terms:
            return [clingo.Number(self._tests((operator, difference)))]
        return [clingo.Number(0)] if COMPARATORS[operator].test(difference.constant, 0) else []

    def in_time(self, *_: clingo.Symbol) -> clingo.Symbol:
        """clingo cannot be interrupted while it grounds, so a rule with many cases calls this for each."""
        self._check_time()
        return clingo.Number(1)

    def link(self, control: clingo.Control, passes: Iterable[str]) -> None:
        """Gives the grounded `asked` and `passes` atoms their meaning."""
        atoms = control.symbolic_atoms
        asked = {atom.symbol.arguments[0].number: atom.literal for atom in atoms.by_signature("asked", 1)}
        passed = [
            (atom.symbol.arguments[0].number, atom.literal) for name in passes for atom in atoms.by_signature(name, 1)
        ]
        with control.backend() as backend:
            outcomes = {test: self._outcome(backend, test, literal) for test, literal in asked.items()}
            for test, literal in passed:
                if test in outcomes:
                    backend.add_rule([], [literal, -outcomes[test]])
                    backend.add_rule([], [-literal, outcomes[test]])
            by_terms = defaultdict(list)
            for inequality in sorted(self._atoms):
                by_terms[inequality.terms].append(self._atoms[inequality][1])
            for tighter, looser in (pair for literals in by_terms.values() for pair in pairwise(literals)):
                backend.add_rule([], [tighter, -looser])

    def holding_in(self, model: clingo.Model) -> list[AtMost]:
        return [
            inequality if model.is_true(holds) else negation
            for inequality, (negation, holds, wanted) in self._atoms.items()
            if model.is_true(wanted)
        ]

    def init(self, init: clingo.PropagateInit) -> None:
        self.gave_up = False
        self._watched = [
            (inequality, negation, init.solver_literal(holds), init.solver_literal(wanted))
            for inequality, (negation, holds, wanted) in self._atoms.items()
        ]

    def check(self, control: clingo.PropagateControl) -> None:
        try:
            self._refute(control)
        except OutOfTime:
            # This is the solver's thread, where an exception would abort the process.
            self.gave_up = True

    def _refute(self, control: clingo.PropagateControl) -> None:
        is_true = control.assignment.is_true
        literals = dict(
            (inequality, holds) if is_true(holds) else (negation, -holds)
            for inequality, negation, holds, wanted in self._watched
            if is_true(wanted)
        )
        tightest = {inequality.terms: inequality for inequality in sorted(literals, reverse=True)}
        for group in independent_sets(tightest.values()):
            if group not in self._conflicts:
                self._conflicts[group] = Elimination(sorted(group), self.whole, self._check_time).conflict
            if conflict := self._conflicts[group]:
                if control.add_nogood([literals[each] for each in sorted(conflict)], lock=True):
                    control.propagate()
                return

    def _outcome(self, backend: clingo.Backend, test: int, asked: int) -> int:
        operator, difference = self._tests.items[test]

        def below(inclusive: bool) -> int:
            inequality = AtMost.zero(difference, inclusive, self.whole)
            negation = inequality.negated(self.whole)
            # One atom serves for an inequality and its negation.
            sign, kept, other = (1, inequality, negation) if inequality.terms[0][1] > 0 else (-1, negation, inequality)
            if kept not in self._atoms:
                self._atoms[kept] = other, backend.add_atom(), backend.add_atom()
                backend.add_rule([self._atoms[kept][1]], choice=True)
            _, holds, wanted = self._atoms[kept]
            backend.add_rule([wanted], [asked])
            return sign * holds

        # A comparison that holds above zero is the negation of one that does not.
        is_negated = 1 in (orders := COMPARATORS[operator].orders)
        orders = {-1, 0, 1} - orders if is_negated else orders
        body = [below(0 in orders), *([] if -1 in orders else [-below(False)])] if difference.terms else []
        outcome = backend.add_atom()
        backend.add_rule([outcome], body)
        return -outcome if is_negated else outcome
