"""A checked program: all that an engine is ever given of a scheme's clauses."""

from collections.abc import Collection, Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from prestart.facts.errors import Place
from prestart.rules import syntax
from prestart.rules.operators import ORDERED_TYPES

Row = tuple[Hashable, ...]
Facts = dict[str, list[Row]]
# What an engine starts from: facts, or the relations of an earlier run.
Relations = Mapping[str, Collection[Row]]

BUILT_IN_TYPES = (*ORDERED_TYPES, "text", "message", "record", "doubt")
# The subject of a row that is about the whole package.
PACKAGE = "package"
# An optional column has a flag after the named ones. A literal that mentions the column demands PRESENT.
PRESENT, ABSENT = "present", "absent"
# What a scheme says of a row. Each begins with its control and its subject.
EVIDENCE = ("met", "finding", "gap", "unsettled")
# Begins the name of the predicate in which a `count` or a `sum` goes through its items, each once.
RUNNING_TOTAL = "running total"
# And that of the predicate that holds those items.
TALLIED_ITEM = "tallied item"


class Column(NamedTuple):
    name: str
    type: str
    optional: bool = False


class AmountField(NamedTuple):
    """Columns that a clause may take together, under one name. With no `bound`, the amount is exact."""

    name: str
    bound: str | None
    value: str
    unit: str


class Saying(NamedTuple):
    """How a proof reads a fact aloud, and its ways to read the want of one. A `{gap}` names a column."""

    holds: str
    absent: tuple[str, ...]


@dataclass(frozen=True)
class Predicate:
    name: str
    columns: tuple[Column, ...]
    # Facts come from clauses, from scheme.yaml, or from each package.
    origin: Literal["clauses", "scheme", "package"]
    # A record's id can be asked for by name, and is not counted among positional arguments.
    has_id: bool = False
    saying: Saying | None = None
    amounts: tuple[AmountField, ...] = ()

    @property
    def width(self) -> int:
        return len(self.columns) + sum(column.optional for column in self.columns)


@dataclass(frozen=True, slots=True)
class Var:
    name: str


@dataclass(frozen=True, slots=True)
class Const:
    value: Hashable


@dataclass(frozen=True, slots=True)
class Operation:
    left: "Term"
    operator: str
    right: "Term"
    # Of the left side, the right side and the result.
    types: tuple[str, str, str]


Term = Var | Const | Operation


@dataclass(frozen=True, slots=True, eq=False)
class Template:
    """A message with gaps: `texts` surround `variables`. Its value is `(template, *their values)`."""

    texts: tuple[str, ...]
    variables: tuple[str, ...]
    types: tuple[str, ...]
    place: Place

    def __lt__(self, other: "Template") -> bool:
        """So that facts can be sorted, and a proof comes out the same on every run."""
        return (self.place.source.name, self.place.start) < (other.place.source.name, other.place.start)


class Atom(NamedTuple):
    predicate: str
    terms: tuple[Var | Const, ...]
    place: Place
    negated: bool = False


class Comparison(NamedTuple):
    """With `=` and an unbound variable on the left, it binds that variable."""

    left: Term
    operator: str
    right: Term
    place: Place


class Extreme(NamedTuple):
    """Of the facts that agree in every other column, only the greatest or least in this one is kept."""

    column: int
    function: str


@dataclass(frozen=True, eq=False)
class Clause:
    predicate: str
    head: tuple[Var | Const | Template, ...]
    # In an order in which every literal finds bound the variables that it needs.
    body: tuple[Atom | Comparison, ...]
    # The type of each variable that the body binds. Each `_` has been given a name of its own.
    variables: dict[str, str]
    extreme: Extreme | None
    place: Place
    atoms: tuple[Atom, ...] = field(init=False, repr=False)
    # The predicates of its positive atoms: one for each premise of a derivation.
    premises: tuple[str, ...] = field(init=False, repr=False)

    def __post_init__(self) -> None:
        atoms = tuple([literal for literal in self.body if isinstance(literal, Atom)])
        vars(self).update(atoms=atoms, premises=tuple([atom.predicate for atom in atoms if not atom.negated]))


class Stratum(NamedTuple):
    clauses: tuple[Clause, ...]
    recursive: bool

    @property
    def derives(self) -> set[str]:
        return {clause.predicate for clause in self.clauses}

    @property
    def reads(self) -> set[str]:
        return {atom.predicate for clause in self.clauses for atom in clause.atoms}


@dataclass(frozen=True, eq=False)
class Program:
    predicates: dict[str, Predicate]
    strata: tuple[Stratum, ...]
    # The scheme's own tables.
    facts: Facts
    # What it was made from. One written clause can be several of `strata`, which then share its place.
    written: tuple[syntax.Statement, ...] = ()

    @cached_property
    def clauses(self) -> tuple[Clause, ...]:
        return tuple(clause for stratum in self.strata for clause in stratum.clauses)

    @cached_property
    def clauses_for(self) -> dict[str, list[Clause]]:
        by_head: dict[str, list[Clause]] = {name: [] for name in self.predicates}
        for clause in self.clauses:
            by_head[clause.predicate].append(clause)
        return by_head

    @cached_property
    def reads(self) -> frozenset[str]:
        """The predicates that some clause has in its body."""
        return frozenset(atom.predicate for clause in self.clauses for atom in clause.atoms)

    def strata_behind(self, goals: Iterable[str]) -> tuple[Stratum, ...]:
        """Those that derive the goals, or anything that the goals rest on."""
        needed, strata = set(goals), []
        for stratum in reversed(self.strata):
            if not needed.isdisjoint(stratum.derives):
                strata.append(stratum)
                needed |= stratum.reads
        return tuple(reversed(strata))


def names_in(term: Term | Template) -> set[str]:
    if isinstance(term, Var):
        return {term.name}
    if isinstance(term, Operation):
        return names_in(term.left) | names_in(term.right)
    return set(term.variables) if isinstance(term, Template) else set()


def names_of(literal: Atom | Comparison) -> set[str]:
    if isinstance(literal, Comparison):
        return names_in(literal.left) | names_in(literal.right)
    return {term.name for term in literal.terms if isinstance(term, Var)}
