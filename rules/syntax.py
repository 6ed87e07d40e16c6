"""Clauses as they were written, before any name or type is checked."""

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


Expression = Variable | Symbol | String | Number | Arithmetic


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


class Clause(NamedTuple):
    head: Atom
    body: tuple[Atom | Comparison, ...]
    place: Place


class Declaration(NamedTuple):
    predicate: Symbol
    columns: tuple[tuple[Symbol, Symbol], ...]


class Saying(NamedTuple):
    predicate: Symbol
    texts: tuple[String, ...]


Statement = Declaration | Saying | Clause


def variables_in(value: Expression | Extreme) -> list[Variable]:
    if isinstance(value, Arithmetic):
        return [*variables_in(value.left), *variables_in(value.right)]
    if isinstance(value, Extreme):
        return [value.variable]
    return [value] if isinstance(value, Variable) else []
