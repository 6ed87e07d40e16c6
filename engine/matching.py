"""Trying one literal at a time against facts that are already derived, as why-not and good-until must."""

from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from prestart.rules.operators import ARITHMETIC, COMPARATORS
from prestart.rules.program import Atom, Comparison, Const, Row, Template, Term, Var, names_in

Bindings = dict[str, Hashable]


class Pattern(NamedTuple):
    """A fact that is looked for. None stands for any value."""

    predicate: str
    row: Row


def value_of(term: Term | Template, bindings: Bindings) -> Any:
    if isinstance(term, Var):
        return bindings[term.name]
    if isinstance(term, Const):
        return term.value
    if isinstance(term, Template):
        return (term, *map(bindings.__getitem__, term.variables))
    return ARITHMETIC[term.operator](value_of(term.left, bindings), value_of(term.right, bindings))


def holds(comparison: Comparison, bindings: Bindings) -> bool:
    sides = value_of(comparison.left, bindings), value_of(comparison.right, bindings)
    return COMPARATORS[comparison.operator].test(*sides)


def binds(comparison: Comparison, known: Collection[str]) -> str | None:
    """The variable that the comparison gives a value to, if it is not a test."""
    left = comparison.left
    return left.name if comparison.operator == "=" and isinstance(left, Var) and left.name not in known else None


def computed(body: Iterable[Atom | Comparison], bindings: Bindings) -> Bindings:
    """With each further variable that a comparison can give a value to."""
    for part in body:
        if isinstance(part, Comparison) and (name := binds(part, bindings)) and names_in(part.right) <= bindings.keys():
            bindings = {**bindings, name: value_of(part.right, bindings)}
    return bindings


def pattern_of(atom: Atom, bindings: Bindings) -> Pattern:
    row = tuple(term.value if isinstance(term, Const) else bindings.get(term.name) for term in atom.terms)
    return Pattern(atom.predicate, row)


def unify(terms: Sequence[Var | Const | Template], row: Row, bindings: Bindings) -> Bindings | None:
    more = dict(bindings)
    for term, value in zip(terms, row, strict=True):
        if value is None:
            continue
        if isinstance(term, Template):
            if not isinstance(value, tuple) or value[0] is not term:
                return None
            pairs = list(zip(term.variables, value[1:], strict=True))
        elif isinstance(term, Var):
            pairs = [(term.name, value)]
        elif term.value == value:
            continue
        else:
            return None
        if any(more.setdefault(name, each) != each for name, each in pairs):
            return None
    return more


class Lookup:
    """Each relation is indexed when it is first asked, by the columns that are asked about."""

    def __init__(self, derived: Mapping[str, Iterable[Row]]) -> None:
        self._derived = derived
        self._indexes: dict[tuple[str, tuple[int, ...]], dict[Row, list[Row]]] = {}

    def rows(self, pattern: Pattern) -> list[Row]:
        asked = tuple(column for column, value in enumerate(pattern.row) if value is not None)
        if (index := self._indexes.get((pattern.predicate, asked))) is None:
            index = self._indexes[pattern.predicate, asked] = {}
            for row in self._derived[pattern.predicate]:
                index.setdefault(tuple(row[column] for column in asked), []).append(row)
        return index.get(tuple(pattern.row[column] for column in asked), [])

    def matches(self, atom: Atom, bindings: Bindings) -> Iterator[Bindings]:
        for row in self.rows(pattern_of(atom, bindings)):
            if (more := unify(atom.terms, row, bindings)) is not None:
                yield more
