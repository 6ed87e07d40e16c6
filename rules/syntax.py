"""Clauses as they were written, before any name or type is checked."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from prestart.facts.errors import Place


class Variable(NamedTuple):
    name: str
    place: Place


class Symbol(NamedTuple):
    name: str
    place: Place


class String(NamedTuple):
    text: str
    place: Place


class Number(NamedTuple):
    digits: str
    unit: Symbol | None
    place: Place


class Arithmetic(NamedTuple):
    left: "Expression"
    operator: str
    right: "Expression"
    place: Place


class Amount(NamedTuple):
    """`<1 ppm` or `Limit Unit`. A plain `35 ft` is a Number until it meets an amount."""

    bound: str
    value: Variable | Number
    unit: Variable | Symbol
    place: Place


class Tally(NamedTuple):
    """`count(Item where ...)`, or `sum(Addend for Item where ...)`."""

    addend: Variable | None
    item: Variable
    body: tuple["Literal", ...]
    place: Place


Expression = Variable | Symbol | String | Number | Arithmetic | Amount | Tally


class Extreme(NamedTuple):
    """`max Taken` or `min Taken`, in a head."""

    function: Symbol
    variable: Variable
    place: Place


class Argument(NamedTuple):
    field: Symbol | None
    value: Expression | Extreme


class Atom(NamedTuple):
    predicate: Symbol
    arguments: tuple[Argument, ...]
    place: Place
    negated: bool = False


class Comparison(NamedTuple):
    left: Expression
    operator: str
    right: Expression
    place: Place
    # `surely` or `possibly`, before a comparison of amounts.
    mood: str | None = None


class Either(NamedTuple):
    alternatives: tuple[tuple["Literal", ...], ...]
    place: Place


Literal = Atom | Comparison | Either


class Clause(NamedTuple):
    head: Atom
    body: tuple[Literal, ...]
    place: Place


class Field(NamedTuple):
    name: Symbol
    type: Symbol
    # The vocabulary after `amount in`.
    units: Symbol | None = None


class Declaration(NamedTuple):
    predicate: Symbol
    columns: tuple[Field, ...]


class Import(NamedTuple):
    library: Symbol
    # Each of its parameters, and the scheme's own name for it.
    bindings: tuple[tuple[Symbol, Symbol], ...]


class Parameter(NamedTuple):
    """A predicate that a library reads, and that whoever imports it supplies."""

    name: Symbol


class Saying(NamedTuple):
    predicate: Symbol
    texts: tuple[String, ...]


Statement = Declaration | Saying | Clause | Import | Parameter


def variables_in(value: Expression | Extreme) -> list[Variable]:
    if isinstance(value, Arithmetic):
        return [*variables_in(value.left), *variables_in(value.right)]
    if isinstance(value, Extreme):
        return [value.variable]
    if isinstance(value, Amount):
        return [*variables_in(value.value), *variables_in(value.unit)]
    if isinstance(value, Tally):
        return [*filter(None, [value.addend]), value.item, *variables_of(value.body)]
    return [value] if isinstance(value, Variable) else []


def values_of(part: Atom | Comparison) -> list[Expression | Extreme]:
    return [each.value for each in part.arguments] if isinstance(part, Atom) else [part.left, part.right]


def plain_literals(body: Iterable[Literal]) -> Iterator[Atom | Comparison]:
    """Of every alternative."""
    for part in body:
        if isinstance(part, Either):
            yield from plain_literals(literal for each in part.alternatives for literal in each)
        else:
            yield part


def variables_of(body: Iterable[Literal]) -> list[Variable]:
    return [each for part in plain_literals(body) for value in values_of(part) for each in variables_in(value)]


def atoms_of(body: Iterable[Literal]) -> Iterator[Atom]:
    """Those inside a `count` or a `sum` too."""
    for part in plain_literals(body):
        if isinstance(part, Atom):
            yield part
        else:
            yield from (atom for side in values_of(part) if isinstance(side, Tally) for atom in atoms_of(side.body))
