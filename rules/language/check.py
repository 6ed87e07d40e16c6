"""Clause files to a checked program, or every fault that stands in the way."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from prestart.facts.errors import Problem, ProblemsFound, Source, suggest
from prestart.facts.shape import Vocabulary
from prestart.rules import syntax
from prestart.rules.language.amount_fields import AMOUNT, amount_columns, is_amount_type, spelt_out
from prestart.rules.language.clause_check import GAP
from prestart.rules.language.library import faults_at_its_import, is_library, is_supplied, with_imports_bound
from prestart.rules.language.lower import lowered
from prestart.rules.language.parse import Parsed, parse
from prestart.rules.language.strata import stratify
from prestart.rules.language.terms import refuse
from prestart.rules.program import BUILT_IN_TYPES, Clause, Column, Facts, Predicate, Program, Saying

# Each leaves room to extend the largest shipped scheme.
MAX_CHARACTERS = 250_000
MAX_STATEMENTS = 2_000
_USE_TABLES = "put lists of facts in the tables of scheme.yaml"

In = TypeVar("In")
Out = TypeVar("Out")


def each_checked(items: Iterable[In], check: Callable[[In], Out]) -> list[Out]:
    """Check every item before failing, so that an author sees all the faults at once."""
    problems: list[Problem] = []
    results = _passing(items, check, problems)
    if problems:
        raise ProblemsFound(*problems)
    return results


def _passing(items: Iterable[In], check: Callable[[In], Out], problems: list[Problem]) -> list[Out]:
    results = []
    for item in items:
        try:
            results.append(check(item))
        except ProblemsFound as found:
            problems += found.problems
    return results


def check_program(
    sources: Sequence[Source],
    vocabularies: Mapping[str, Vocabulary],
    given: Iterable[Predicate] = (),
    facts: Facts | None = None,
    may_be_empty: Collection[str] = (),
    also: Callable[[Clause], None] = lambda _: None,
) -> Program:
    """`given` are the predicates whose facts come from outside the clauses. `also` is a further check of each clause.

    Every fault is reported at once, but for those that another fault may have caused.
    """
    predicates = {predicate.name: predicate for predicate in given}
    statements, unparsed, lost = _parsed(sources)
    statements = with_imports_bound(statements, sources, {*predicates, *lost})
    declarations = [statement for statement in statements if isinstance(statement, syntax.Declaration)]
    written = [statement for statement in statements if isinstance(statement, syntax.Clause)]
    problems, misdeclared = list(unparsed), set[str]()

    def passing(items: Iterable[In], check: Callable[[In], Out]) -> list[Out]:
        return _passing(items, check, problems)

    def declare(declaration: syntax.Declaration) -> None:
        name, place = declaration.predicate
        misdeclared.add(name)
        if name in predicates:
            taken = predicates[name].origin != "clauses"
            hint = "a record type, table or built-in has this name: rename one" if taken else "choose another name"
            if is_supplied(place.source):
                # Of two with one name, the fault is in the one that the author can change.
                place = next(each.predicate.place for each in declarations if each.predicate.name == name)
            refuse(f"`{name}` is already declared", place, help=hint)
        predicates[name] = _declared(declaration, vocabularies)
        misdeclared.remove(name)

    def can_be_judged(*names: str) -> bool:
        return not any(name in misdeclared or (name in lost and name not in predicates) for name in names)

    def check_clause(clause: syntax.Clause) -> list[Clause]:
        name, place = clause.head.predicate
        if name in predicates and (origin := predicates[name].origin) != "clauses":
            refuse(
                f"`{name}` comes from the {origin}, so no clause can add to it", place, help="declare a new predicate"
            )
        with faults_at_its_import(clause, statements):
            checked = lowered(clause, predicates, vocabularies)
        for each in checked:
            also(each)
        return checked

    def check_defined(declaration: syntax.Declaration) -> None:
        name, place = declaration.predicate
        if name not in heads and name not in may_be_empty and not is_library(place.source) and can_be_judged(name):
            refuse(f"`{name}` is declared, but no clause derives it", place, help="write a clause for it, or remove it")

    def add_saying(saying: syntax.Saying) -> None:
        name, place = saying.predicate
        if name not in predicates:
            refuse(f"`{name}` is not a declared predicate", place, help=suggest(name, predicates))
        predicates[name] = _with_saying(predicates[name], saying)

    passing(declarations, declare)
    sayings = (statement for statement in statements if isinstance(statement, syntax.Saying))
    passing((saying for saying in sayings if can_be_judged(saying.predicate.name)), add_saying)
    judged = passing((clause for clause in written if can_be_judged(*_predicates_in(clause))), check_clause)
    clauses = [clause for each in judged for clause in each]
    heads = {clause.head.predicate.name for clause in written}
    # A clause that was not parsed, or whose head is misspelt, may be the one that is wanted.
    passing(declarations if not unparsed and heads <= {*predicates, *misdeclared} else (), check_defined)
    strata = passing([clauses], stratify)
    if problems:
        raise ProblemsFound(*{str(problem): problem for problem in problems}.values())
    return Program(predicates, strata[0], facts or {}, statements)


def _predicates_in(clause: syntax.Clause) -> list[str]:
    return [atom.predicate.name for atom in syntax.atoms_of([clause.head, *clause.body])]


def _parsed(sources: Sequence[Source]) -> Parsed:
    if sum(len(source.text) for source in sources) > MAX_CHARACTERS:
        refuse(f"the clause files hold more than {MAX_CHARACTERS:,} characters in all", help=_USE_TABLES)
    files = [parse(source) for source in sources]
    statements = tuple(statement for file in files for statement in file.statements)
    if len(statements) > MAX_STATEMENTS:
        refuse(f"there are more than {MAX_STATEMENTS:,} clauses and declarations", help=_USE_TABLES)
    problems = tuple(problem for file in files for problem in file.problems)
    return Parsed(statements, problems, frozenset().union(*(file.lost for file in files)))


def _with_saying(predicate: Predicate, saying: syntax.Saying) -> Predicate:
    if predicate.saying:
        refuse(f"`{predicate.name}` already has a saying", saying.predicate.place, help="keep one of them")
    fields = [each.name for each in predicate.columns] + [each.name for each in predicate.amounts]
    for text in saying.texts:
        for gap in GAP.findall(text.text):
            if gap not in fields:
                refuse(f"`{predicate.name}` has no field `{gap}`", text.place, help=suggest(gap, fields))
    holds, *absent = (spelt_out(text.text, predicate) for text in saying.texts)
    return replace(predicate, saying=Saying(holds, tuple(absent)))


def _declared(declaration: syntax.Declaration, vocabularies: Mapping[str, Vocabulary]) -> Predicate:
    types = [*BUILT_IN_TYPES, *vocabularies]
    columns: dict[str, tuple[Column, ...]] = {}
    amounts = []
    for field, type_name, units in declaration.columns:
        if field.name in columns:
            refuse(f"`{field.name}` is given twice", field.place, help="give each field its own name")
        written = f"{type_name.name} in {units.name}" if units else type_name.name
        if is_amount_type(written, vocabularies):
            amount, columns[field.name] = amount_columns(field.name, written, vocabularies, type_name.place)
            amounts.append(amount)
        elif written in types:
            columns[field.name] = (Column(field.name, written),)
        else:
            refuse(f"`{written}` is not a known type", type_name.place, help=suggest(written, [*types, AMOUNT]))
    flat = tuple(column for each in columns.values() for column in each)
    return Predicate(declaration.predicate.name, flat, "clauses", amounts=tuple(amounts))
