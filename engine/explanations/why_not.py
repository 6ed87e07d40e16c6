"""Why not: for each clause that could have derived a fact, the way through its body that came nearest."""

from dataclasses import dataclass
from itertools import islice
from typing import Any

from prestart.engine.derivation import Derived
from prestart.engine.matching import Bindings, Lookup, Pattern, computed, holds, pattern_of, unify, value_of
from prestart.rules.operators import ORDERED_TYPES
from prestart.rules.program import TALLIED_ITEM, Atom, Clause, Comparison, Program, names_of

# Past this many ways through one body, the nearest of those that were tried is given.
_MOST_WAYS = 5_000


@dataclass(frozen=True)
class Miss:
    clause: Clause
    bindings: Bindings
    # Each literal that could be tried, in the body's order, and whether it held.
    tried: tuple[tuple[Atom | Comparison, bool], ...]

    @property
    def failed(self) -> list[Atom | Comparison]:
        return [literal for literal, held in self.tried if not held]


class WhyNot:
    def __init__(self, program: Program, derived: Derived) -> None:
        self._program = program
        self.lookup = Lookup(derived)
        self._possible: dict[Pattern, bool] = {}

    def of(self, wanted: Pattern) -> list[Miss]:
        """A clause that the scheme's own tables rule out, whatever the package says, is no candidate."""
        misses = (self.nearest(clause, bindings) for clause, bindings in self._candidates(wanted))
        return [miss for miss in misses if not any(map(_says_nothing_was_counted, miss.failed))]

    def nearest(self, clause: Clause, given: Bindings) -> Miss:
        """Records are joined before any is tested, so that the miss is about the record that was meant."""
        ways, waiting = [given], [atom for atom in clause.atoms if not atom.negated]
        comparisons = [literal for literal in clause.body if isinstance(literal, Comparison)]
        outcome: dict[Atom | Comparison, bool] = {}
        lost: set[str] = set()
        while waiting:
            ways = [computed(comparisons, way) for way in ways]
            atom = max(waiting, key=lambda each: len(names_of(each) & ways[0].keys()))
            waiting.remove(atom)
            if names_of(atom) & lost:
                lost |= names_of(atom) - ways[0].keys()
                continue
            more = list(islice((each for way in ways for each in self.lookup.matches(atom, way)), _MOST_WAYS))
            outcome[atom] = bool(more)
            if not more:
                lost |= names_of(atom) - ways[0].keys()
            ways = more or ways
        misses = (self._tested(clause, computed(comparisons, way), outcome) for way in ways)
        return min(misses, key=lambda miss: (len(miss.failed), _shortfall(miss)))

    def _tested(self, clause: Clause, bindings: Bindings, joined: dict[Atom | Comparison, bool]) -> Miss:
        tried = []
        for literal in clause.body:
            if literal in joined:
                held = joined[literal]
            elif not names_of(literal) & clause.variables.keys() <= bindings.keys():
                continue
            elif isinstance(literal, Comparison):
                held = holds(literal, bindings)
            else:
                held = bool(self.lookup.rows(pattern_of(literal, bindings))) != literal.negated
            tried.append((literal, held))
        return Miss(clause, bindings, tuple(tried))

    def _candidates(self, wanted: Pattern) -> list[tuple[Clause, Bindings]]:
        return [
            (clause, bindings)
            for clause in self._program.clauses_for[wanted.predicate]
            if (bindings := unify(clause.head, wanted.row, {})) is not None
            and all(self._is_possible(pattern_of(atom, bindings)) for atom in clause.atoms if not atom.negated)
        ]

    def _is_possible(self, wanted: Pattern) -> bool:
        origin = self._program.predicates[wanted.predicate].origin
        if origin == "package" or self.lookup.rows(wanted):
            return True
        if wanted not in self._possible:
            # Until it is settled, a recursion back to it counts as possible.
            self._possible[wanted] = True
            self._possible[wanted] = bool(self._candidates(wanted))
        return self._possible[wanted]


def compares_quantities(literal: Atom | Comparison, clause: Clause) -> bool:
    return isinstance(literal, Comparison) and any(
        clause.variables[name] in ORDERED_TYPES for name in names_of(literal)
    )


def _says_nothing_was_counted(literal: Atom | Comparison) -> bool:
    """A count is two clauses, and the one for 0 is beside the point where there are items."""
    return isinstance(literal, Atom) and literal.negated and literal.predicate.startswith(TALLIED_ITEM)


def _shortfall(miss: Miss) -> Any:
    return sum(
        abs(value_of(literal.left, miss.bindings) - value_of(literal.right, miss.bindings))
        for literal in miss.failed
        if isinstance(literal, Comparison) and compares_quantities(literal, miss.clause)
    )
