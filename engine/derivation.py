"""What an engine returns: every fact, with the clauses and premises behind it."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any

from prestart.engine.matching import Bindings, computed, unify
from prestart.rules.program import Clause, Program, Row

# A clause, then the row that each of its positive atoms matched. A run makes hundreds, so it is a bare tuple.
Derivation = tuple[Any, ...]
# A given fact has no derivation. A derived one has those of the round that first found it, so proofs never loop.
# Rows and derivations are in no fixed order: see `in_proof_order`. Runs share relations, so none may be changed.
Relation = dict[Row, Any]
Derived = dict[str, Relation]


class FixedRelation(Relation):
    """A table, or what follows from tables alone. It is the same in every run, and so keeps its indexes."""

    def __init__(self, rows: Relation) -> None:
        super().__init__(rows)
        self.indexes: dict[Any, Any] = {}


# A predicate, and one of its rows.
Fact = tuple[str, Row]


def premises_of(derivation: Derivation) -> list[Fact]:
    return list(zip(derivation[0].premises, derivation[1:], strict=True))


def bindings_of(derivation: Derivation) -> Bindings:
    """The value of each of its clause's variables."""
    clause: Clause = derivation[0]
    terms = [term for atom in clause.atoms if not atom.negated for term in atom.terms]
    bindings = unify(terms, sum(derivation[1:], ()), {})
    assert bindings is not None
    return computed(clause.body, bindings)


def in_proof_order(program: Program, predicate: str, relation: Relation) -> Relation:
    """By clause, then by the values of its variables, so that a proof depends on no engine or order of facts."""
    if len(relation) < 2 and all(len(each) < 2 for each in relation.values()):
        return relation
    ranks = {clause: rank for rank, clause in enumerate(program.clauses_for[predicate])}

    def key(pair: tuple[Row, Derivation]) -> tuple[int, list[tuple[bool, Hashable]]]:
        clause, bindings = pair[1][0], bindings_of(pair[1])
        # An absent field is text, even in a column of numbers.
        return ranks[clause], [(type(bindings[name]) is str, bindings[name]) for name in clause.variables]

    ordered: Relation = {row: each for row, each in relation.items() if not each}
    for row, derivation in sorted(((row, one) for row, each in relation.items() for one in each), key=key):
        ordered.setdefault(row, []).append(derivation)
    return ordered


class ProofOrder(Derived):
    """A run's relations, each put `in_proof_order` when it is first asked for."""

    def __init__(self, program: Program, derived: Derived) -> None:
        self._program, self._derived = program, derived

    def __missing__(self, predicate: str) -> Relation:
        return self.setdefault(predicate, in_proof_order(self._program, predicate, self._derived[predicate]))


def leaves(derived: Derived, facts: Sequence[Fact], passed: Iterable[Fact] = ()) -> list[Fact]:
    """The package's facts on which `facts` rest, other than by way of those `passed`."""
    found, waiting, seen = [], list(facts), {*facts, *passed}
    for predicate, row in waiting:
        if not (derivations := derived[predicate][row]):
            found.append((predicate, row))
        for derivation in derivations:
            for at, name in enumerate(derivation[0].premises, 1):
                if type(derived[name]) is not FixedRelation and (premise := (name, derivation[at])) not in seen:
                    seen.add(premise)
                    waiting.append(premise)
    return found
