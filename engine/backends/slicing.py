"""A program cut down to what decides one predicate: no cures or advice, and no column that only carries a message."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TypeVar

from prestart.rules.program import Atom, Clause, Comparison, Program, Stratum, Template, Term, Var, names_in, names_of

_Kept = dict[str, set[int]]
Part = TypeVar("Part")


@lru_cache(maxsize=16)
def sliced(program: Program, goal: str) -> Program:
    """It takes the same facts and derives the same rows of `goal`. Its derivations are too bare to prove them."""
    kept = _columns_read(program, goal)
    kept = {name: columns for name, columns in kept.items() if program.clauses_for[name]}
    strata = tuple(
        Stratum(tuple(_cut(clause, kept) for clause in stratum.clauses), stratum.recursive)
        for stratum in program.strata
        if stratum.clauses[0].predicate in kept
    )
    predicates = {
        name: replace(predicate, columns=_only(predicate.columns, kept[name])) if name in kept else predicate
        for name, predicate in program.predicates.items()
        if name in kept or name == goal or not program.clauses_for[name]
    }
    return Program(predicates, strata, program.facts)


def needed_variables(head: Iterable[Term | Template], body: Iterable[Atom | Comparison]) -> set[str]:
    """Those whose value matters. Any other only says that some value exists."""
    uses: Counter[str] = Counter()
    needed = {name for term in head for name in names_in(term)}
    for literal in body:
        if isinstance(literal, Comparison):
            needed |= names_of(literal)
        else:
            uses.update(term.name for term in literal.terms if isinstance(term, Var))
    return needed | {name for name, count in uses.items() if count > 1}


def _columns_read(program: Program, goal: str) -> _Kept:
    kept = {goal: set(range(program.predicates[goal].width))}
    waiting = [goal]
    while waiting:
        name = waiting.pop()
        if any(clause.extreme for clause in program.clauses_for[name]):
            # Every other column says which facts compete.
            kept[name] = set(range(program.predicates[name].width))
        for clause in program.clauses_for[name]:
            needed = needed_variables(_only(clause.head, kept[name]), clause.body)
            for atom in clause.atoms:
                read = {column for column, term in enumerate(atom.terms) if names_in(term) <= needed}
                if atom.predicate not in kept or not read <= kept[atom.predicate]:
                    kept.setdefault(atom.predicate, set()).update(read)
                    waiting.append(atom.predicate)
    return kept


def _cut(clause: Clause, kept: _Kept) -> Clause:
    body = tuple(
        literal._replace(terms=_only(literal.terms, kept[literal.predicate]))
        if isinstance(literal, Atom) and literal.predicate in kept
        else literal
        for literal in clause.body
    )
    head = _only(clause.head, kept[clause.predicate])
    needed = needed_variables(head, body)
    variables = {name: type_name for name, type_name in clause.variables.items() if name in needed}
    return replace(clause, head=head, body=body, variables=variables)


def _only(parts: Sequence[Part], columns: set[int]) -> tuple[Part, ...]:
    return tuple(part for column, part in enumerate(parts) if column in columns)
