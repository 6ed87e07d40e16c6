"""The boundaries of a scheme's comparisons, in terms of a package's own fields."""

from collections import defaultdict
from fractions import Fraction
from itertools import islice, product
from typing import NamedTuple

from prestart.engine.matching import binds
from prestart.eval.authoring.linear_sums import Linear
from prestart.facts.values import Exact
from prestart.rules.operators import ORDERED_TYPES
from prestart.rules.program import Atom, Clause, Const, Operation, Program, Term, Var

# Arithmetic over big tables could give a column more sums than are worth aiming at.
_MOST_SUMS = 400
Sums = set[Linear]


class Threshold(NamedTuple):
    """A comparison changes its outcome where this sum is 0. Each term is a predicate, its column and a factor."""

    terms: tuple[tuple[str, str, Exact], ...]
    constant: Exact


def thresholds_of(program: Program) -> list[Threshold]:
    flow = _Flow(program)
    for stratum in program.strata:
        # Recursion makes no new values, so it only has to pass them round its predicates.
        for _ in range(len(stratum.clauses) if stratum.recursive else 1):
            for clause in stratum.clauses:
                flow.follow(clause)
    return sorted({_threshold(boundary) for boundary in flow.boundaries if boundary.terms})


def _threshold(boundary: Linear) -> Threshold:
    named = [(name.partition("#")[0].split("."), factor) for name, factor in boundary.terms]
    return Threshold(tuple(sorted((name, column, factor) for (name, column), factor in named)), boundary.constant)


class _Flow:
    """The sums that each column can hold. An unknown is `predicate.column`, marked with the literals on its way."""

    def __init__(self, program: Program) -> None:
        self._predicates = program.predicates
        self._held: dict[tuple[str, int], Sums] = defaultdict(set)
        self.boundaries: Sums = set()
        for name, predicate in program.predicates.items():
            for position, column in enumerate(predicate.columns):
                if column.type in ORDERED_TYPES and predicate.origin == "package":
                    self._held[name, position].add(Linear.unknown(f"{name}.{column.name}"))
                elif column.type in ORDERED_TYPES:
                    for row in program.facts.get(name, ()):
                        self._held[name, position] |= _sums(Const(row[position]), {})

    def follow(self, clause: Clause) -> None:
        known: dict[str, Sums] = {}
        for serial, literal in enumerate(clause.body):
            if isinstance(literal, Atom):
                for position, term in enumerate(literal.terms):
                    held = {_marked(each, serial) for each in self._held[literal.predicate, position]}
                    if isinstance(term, Var) and term.name not in known:
                        known[term.name] = held
                    else:
                        self.boundaries |= _combined(held, "-", _sums(term, known))
            elif name := binds(literal, set(known)):
                known[name] = _sums(literal.right, known)
            else:
                self.boundaries |= _combined(_sums(literal.left, known), "-", _sums(literal.right, known))
        for position, part in enumerate(clause.head):
            if isinstance(part, Var | Const):
                held = self._held[clause.predicate, position]
                held.update(sorted(_sums(part, known))[: max(0, _MOST_SUMS - len(held))])


def _marked(total: Linear, serial: int) -> Linear:
    """So that one test's time less another's does not cancel out. There is only one start."""
    terms = ((name if name.startswith(("start.", "start_day.")) else f"{name}#{serial}", f) for name, f in total.terms)
    return Linear(tuple(sorted(terms)), total.constant)


def _sums(term: Term, known: dict[str, Sums]) -> Sums:
    if isinstance(term, Operation):
        return _combined(_sums(term.left, known), term.operator, _sums(term.right, known))
    if isinstance(term, Var):
        return known[term.name]
    return {Linear((), term.value)} if isinstance(term.value, int | Fraction) else set()


def _combined(left: Sums, operator: str, right: Sums) -> Sums:
    sums: Sums = set()
    for first, second in islice(product(sorted(left), sorted(right)), _MOST_SUMS * 10):
        total = first.combined(operator, second)
        # Of a product of two fields, each factor alone gives the right size to aim at.
        sums |= {first, second} if total is None else {total}
    return sums
