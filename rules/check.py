"""Clause files to a checked program, or every fault that stands in the way."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from prestart.facts.errors import Problem, ProblemsFound, Source, suggest
from prestart.facts.shape import Vocabulary
from prestart.rules import syntax
from prestart.rules.clause_check import GAP, ClauseCheck
from prestart.rules.parse import parse
from prestart.rules.program import BUILT_IN_TYPES, Clause, Column, Facts, Predicate, Program, Saying
from prestart.rules.strata import stratify
from prestart.rules.terms import refuse

# Each is ten times what the shipped schemes need, or more.
MAX_CHARACTERS = 250_000
MAX_STATEMENTS = 2_000
_USE_TABLES = "put lists of facts in the tables of scheme.yaml"

In = TypeVar("In")
Out = TypeVar("Out")


def each_checked(items: Iterable[In], check: Callable[[In], Out]) -> list[Out]:
    """Check every item before failing, so that an author sees all the faults of one stage at once."""
    results: list[Out] = []
    problems: list[Problem] = []
    for item in items:
        try:
            results.append(check(item))
        except ProblemsFound as found:
            problems += found.problems
    if problems:
        raise ProblemsFound(*problems)
    return results


def check_program(
    sources: Sequence[Source],
    vocabularies: Mapping[str, Vocabulary],
    given: Iterable[Predicate] = (),
    facts: Facts | None = None,
    may_be_empty: Collection[str] = (),
) -> Program:
    """`given` are the predicates whose facts come from outside the clauses."""
    statements = _statements(sources)
    declarations = [statement for statement in statements if isinstance(statement, syntax.Declaration)]
    written = [statement for statement in statements if isinstance(statement, syntax.Clause)]
    predicates = {predicate.name: predicate for predicate in given}

    def declare(declaration: syntax.Declaration) -> None:
        name, place = declaration.predicate
        if name in predicates:
            taken = predicates[name].origin != "clauses"
            hint = "a record type, table or built-in has this name: rename one" if taken else "choose another name"
            refuse(f"`{name}` is already declared", place, help=hint)
        predicates[name] = Predicate(name, _columns(declaration, vocabularies), "clauses")

    def check_clause(clause: syntax.Clause) -> Clause:
        name, place = clause.head.predicate
        if name in predicates and (origin := predicates[name].origin) != "clauses":
            refuse(
                f"`{name}` comes from the {origin}, so no clause can add to it", place, help="declare a new predicate"
            )
        return ClauseCheck(clause, predicates, vocabularies).checked()

    def check_defined(declaration: syntax.Declaration) -> None:
        name, place = declaration.predicate
        if name not in defined:
            refuse(f"`{name}` is declared, but no clause derives it", place, help="write a clause for it, or remove it")

    def add_saying(saying: syntax.Saying) -> None:
        name, place = saying.predicate
        if name not in predicates:
            refuse(f"`{name}` is not a declared predicate", place, help=suggest(name, predicates))
        predicates[name] = _with_saying(predicates[name], saying)

    each_checked(declarations, declare)
    each_checked([statement for statement in statements if isinstance(statement, syntax.Saying)], add_saying)
    clauses = each_checked(written, check_clause)
    defined = {*(clause.predicate for clause in clauses), *may_be_empty}
    each_checked(declarations, check_defined)
    return Program(predicates, stratify(clauses), facts or {})


def _statements(sources: Sequence[Source]) -> list[syntax.Statement]:
    if sum(len(source.text) for source in sources) > MAX_CHARACTERS:
        refuse(f"the clause files hold more than {MAX_CHARACTERS:,} characters in all", help=_USE_TABLES)
    statements = [statement for parsed in each_checked(sources, parse) for statement in parsed]
    if len(statements) > MAX_STATEMENTS:
        refuse(f"there are more than {MAX_STATEMENTS:,} clauses and declarations", help=_USE_TABLES)
    return statements


def _with_saying(predicate: Predicate, saying: syntax.Saying) -> Predicate:
    if predicate.saying:
        refuse(f"`{predicate.name}` already has a saying", saying.predicate.place, help="keep one of them")
    fields = [column.name for column in predicate.columns]
    for text in saying.texts:
        for gap in GAP.findall(text.text):
            if gap not in fields:
                refuse(f"`{predicate.name}` has no field `{gap}`", text.place, help=suggest(gap, fields))
    holds, *absent = (text.text for text in saying.texts)
    return replace(predicate, saying=Saying(holds, tuple(absent)))


def _columns(declaration: syntax.Declaration, vocabularies: Mapping[str, Vocabulary]) -> tuple[Column, ...]:
    types = [*BUILT_IN_TYPES, *vocabularies]
    columns: dict[str, Column] = {}
    for field, type_name in declaration.columns:
        if type_name.name not in types:
            refuse(f"`{type_name.name}` is not a known type", type_name.place, help=suggest(type_name.name, types))
        if field.name in columns:
            refuse(f"`{field.name}` is given twice", field.place, help="give each field its own name")
        columns[field.name] = Column(field.name, type_name.name)
    return tuple(columns.values())
