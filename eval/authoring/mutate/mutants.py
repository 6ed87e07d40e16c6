"""Every mutant of a scheme: a copy with one small change that could alter a report, or what a permit shares."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from functools import partial
from itertools import combinations, pairwise
from pathlib import PurePath
from typing import NamedTuple, TypeVar

from prestart.eval.authoring.own_clauses import authored_clauses, is_authored, written_clauses
from prestart.facts.errors import InputError, Place, ProblemsFound, suggest
from prestart.facts.values import DAY, MINUTE, exact, spell_number
from prestart.rules import syntax
from prestart.rules.language.lower import lowered
from prestart.rules.language.strata import stratify
from prestart.rules.operators import COMPARATORS
from prestart.rules.program import Clause, Facts, Predicate, Program, Row, Stratum, Template
from prestart.rules.scheme import Scheme
from prestart.rules.shared import shared_predicates

_OPPOSITES = (("+", "-"), ("max", "min"), ("finding", "gap"), ("surely", "possibly"))
_SWAPS = {one: other for pair in _OPPOSITES for one, other in (pair, pair[::-1])}
_TABLE_STEPS = {"duration": (MINUTE, "1 min"), "time": (MINUTE, "1 min"), "date": (DAY, "1 day")}

Part = TypeVar("Part")
# Where, what was done, and the result.
Changed = tuple[Place, str, Part]


class Mutant(NamedTuple):
    place: Place
    change: str
    build: Callable[[], Scheme]
    # The table or the predicate that it changes.
    predicate: str
    # If it changes a clause: the lowered clauses before the change, and after.
    was: tuple[Clause, ...] = ()
    becomes: tuple[Clause, ...] = ()


def dependents(program: Program, predicate: str) -> set[str]:
    """It, and all that is derived from it."""
    found = {predicate}
    for stratum in program.strata:
        if found & (stratum.derives | stratum.reads):
            found |= stratum.derives
    return found


def watched_in(scheme: Scheme, mutant: Mutant) -> list[str]:
    """Besides verdicts, where the change could show. Its wording counts only if no verdict rests on it."""
    reached = dependents(scheme.program, mutant.predicate)
    watched = [*shared_predicates(scheme.file), *(() if "verdict" in reached else ("to_do", "advice"))]
    return [name for name in watched if name in reached]


def mutants_of(scheme: Scheme, only: str = "") -> list[Mutant]:
    """`only` names one file. Of an extension, only what it adds is mutated."""
    mutants = [(PurePath(mutant.place.source.name).name, mutant) for mutant in _all_mutants(scheme)]
    if only and only not in dict(mutants):
        raise InputError(f"the scheme has no file `{only}` with anything to mutate: {suggest(only, dict(mutants))}")
    return [mutant for name, mutant in mutants if only in ("", name)]


def _all_mutants(scheme: Scheme) -> Iterator[Mutant]:
    of_data = [*_precedence_mutants(scheme)]
    for table, rows in scheme.program.facts.items():
        for row in dict.fromkeys(() if table != "requires" and table not in scheme.file.tables else rows):
            of_data += _row_mutants(scheme, table, row)
    yield from (mutant for mutant in of_data if is_authored(scheme, mutant.place))
    parts: dict[Place, list[Clause]] = {}
    for clause in authored_clauses(scheme):
        parts.setdefault(clause.place, []).append(clause)
    written = {clause.place: clause for clause in written_clauses(scheme.program)}
    for place, old in parts.items():
        yield from _clause_mutants(scheme, written[place], tuple(old))


def _clause_mutants(scheme: Scheme, written: syntax.Clause, old: tuple[Clause, ...]) -> Iterator[Mutant]:
    """`old` are the clauses that `written` runs as."""
    name, program = written.head.predicate.name, scheme.program
    yield Mutant(
        written.place, "drop the clause", partial(_with_clauses, scheme, program.predicates, old, ()), name, old
    )
    # Messages are told apart by identity, and these are the same.
    messages = {_wording(term): term for clause in old for term in clause.head if isinstance(term, Template)}
    for place, change, mutated in _mutated_clauses(written):
        # One that would not load is caught already.
        with suppress(ProblemsFound):
            predicates = dict(program.predicates)
            new = tuple(
                replace(it, head=tuple(messages.get(_wording(t), t) if isinstance(t, Template) else t for t in it.head))
                for it in lowered(mutated, predicates, scheme.shape.vocabularies)
            )
            yield Mutant(place, change, partial(replace, _with_clauses(scheme, predicates, old, new)), name, old, new)


def _wording(message: Template) -> object:
    return message.place, message.texts, message.variables


def _with_clauses(
    scheme: Scheme, predicates: dict[str, Predicate], old: Sequence[Clause], new: Sequence[Clause]
) -> Scheme:
    program, strata = scheme.program, list(scheme.program.strata)
    at = next(position for position, stratum in enumerate(strata) if old[0] in stratum.clauses)
    own = tuple(each for clause in strata[at].clauses for each in (new if clause is old[0] else [clause]))
    strata[at] = Stratum(own, strata[at].recursive)
    # No other change can upset their order.
    if not own or old[1:] or strata[at].recursive or any(clause.predicate != old[0].predicate for clause in new):
        strata = list(stratify([clause for stratum in strata for clause in stratum.clauses if clause not in old]))
    return replace(scheme, program=Program(predicates, tuple(strata), program.facts))


def _with_facts(scheme: Scheme, facts: Facts) -> Scheme:
    return replace(scheme, program=replace(scheme.program, facts=scheme.program.facts | facts))


def _precedence_mutants(scheme: Scheme) -> Iterator[Mutant]:
    for higher, lower in pairwise(scheme.file.precedence[:-1]):
        order = tuple({higher: lower, lower: higher}.get(name, name) for name in scheme.file.precedence)
        swapped = replace(scheme, file=scheme.file.model_copy(update={"precedence": order}))
        outranks: list[Row] = list(combinations([name.lower() for name in order], 2))
        place = scheme.places["outranks", (higher.lower(), lower.lower())]
        yield Mutant(
            place, f"rank {lower} above {higher}", partial(_with_facts, swapped, {"outranks": outranks}), "outranks"
        )


def _row_mutants(scheme: Scheme, table: str, row: Row) -> Iterator[Mutant]:
    place, others = scheme.places[table, row], [each for each in scheme.program.facts[table] if each != row]
    shown = f"{table}({', '.join([*(str(each) for each in row[:-1] if isinstance(each, str)), place.text])})"
    yield Mutant(place, f"drop {shown}", partial(_with_facts, scheme, {table: others}), table)
    for position, (column, value) in enumerate(zip(scheme.program.predicates[table].columns, row, strict=True)):
        if isinstance(value, int | Fraction):
            digits = place.text if position == len(row) - 1 else spell_number(value)
            step, said = _TABLE_STEPS.get(column.type) or (Fraction(_last_digit(digits)), f"{_last_digit(digits):f}")
            for sign, verb in ((1, "raise"), (-1, "lower")):
                moved = (*row[:position], exact(Fraction(value + sign * step)), *row[position + 1 :])
                change = f"{verb} the {column.name} of {shown} by {said}"
                yield Mutant(place, change, partial(_with_facts, scheme, {table: [*others, moved]}), table)


def _last_digit(digits: str) -> Decimal:
    return Decimal(1).scaleb(-sum(map(str.isdigit, digits.partition(".")[2])))


def _mutated_clauses(clause: syntax.Clause) -> Iterator[Changed[syntax.Clause]]:
    for place, change, head in _mutated_atoms(clause.head):
        yield place, change, clause._replace(head=head)
    name, place = clause.head.predicate
    if name in ("finding", "gap"):
        head = clause.head._replace(predicate=syntax.Symbol(_SWAPS[name], place))
        yield place, f"make the {name} a {_SWAPS[name]}", clause._replace(head=head)
    yield from ((place, change, clause._replace(body=body)) for place, change, body in _mutated_bodies(clause.body))


def _mutated_bodies(body: tuple[syntax.Literal, ...]) -> Iterator[Changed[tuple[syntax.Literal, ...]]]:
    for position, literal in enumerate(body):
        before, after = body[:position], body[position + 1 :]
        is_negated = isinstance(literal, syntax.Atom) and literal.negated
        yield literal.place, f"drop `{'not ' * is_negated}{_text(literal.place)}`", before + after
        for place, change, mutated in _mutated_literals(literal):
            yield place, change, (*before, mutated, *after)


def _mutated_alternatives(either: syntax.Either) -> Iterator[Changed[syntax.Either]]:
    for position, body in enumerate(either.alternatives):
        before, after = either.alternatives[:position], either.alternatives[position + 1 :]
        change = f"drop alternative {position + 1} of `{_text(either.place)}`"
        yield body[0].place, change, either._replace(alternatives=before + after)
        for place, change, mutated in _mutated_bodies(body):
            if mutated:
                yield place, change, either._replace(alternatives=(*before, mutated, *after))


def _mutated_literals(literal: syntax.Literal) -> Iterator[Changed[syntax.Literal]]:
    text = _text(literal.place)
    if isinstance(literal, syntax.Either):
        yield from _mutated_alternatives(literal)
        return
    if isinstance(literal, syntax.Atom):
        if literal.negated:
            yield literal.place, f"drop the `not` before `{text}`", literal._replace(negated=False)
        yield from _mutated_atoms(literal)
        return
    if literal.mood:
        mood = _SWAPS[literal.mood]
        yield literal.place, f"make {literal.mood} into {mood} in `{text}`", literal._replace(mood=mood)
    for flipped in _flips(literal.operator):
        yield literal.place, f"make {literal.operator} into {flipped} in `{text}`", literal._replace(operator=flipped)
    yield from ((place, change, literal._replace(left=left)) for place, change, left in _mutated_values(literal.left))
    yield from (
        (place, change, literal._replace(right=right)) for place, change, right in _mutated_values(literal.right)
    )


def _flips(operator: str) -> list[str]:
    """The comparison that differs only at the boundary, if there is one, and the opposite."""
    orders = COMPARATORS[operator].orders
    wanted = (orders ^ {0}, {-1, 0, 1} - orders)
    return [sign for each in wanted for sign, comparator in COMPARATORS.items() if comparator.orders == each]


def _mutated_atoms(atom: syntax.Atom) -> Iterator[Changed[syntax.Atom]]:
    for position, (field, value) in enumerate(atom.arguments):
        changes: list[Changed[syntax.Expression | syntax.Extreme]] = []
        if not isinstance(value, syntax.Extreme):
            changes += _mutated_values(value)
        else:
            other = value.function._replace(name=_SWAPS[value.function.name])
            changes.append(
                (value.place, f"make {value.function.name} into {other.name}", value._replace(function=other))
            )
        for place, change, mutated in changes:
            arguments = (*atom.arguments[:position], syntax.Argument(field, mutated), *atom.arguments[position + 1 :])
            yield place, change, atom._replace(arguments=arguments)


def _mutated_values(value: syntax.Expression) -> Iterator[Changed[syntax.Expression]]:
    if isinstance(value, syntax.Number):
        for step in (_last_digit(value.digits), -_last_digit(value.digits)):
            moved = f"{Decimal(value.digits) + step:f}"
            yield value.place, f"make {value.digits} into {moved}", value._replace(digits=moved)
    elif isinstance(value, syntax.Tally):
        yield from ((place, change, value._replace(body=body)) for place, change, body in _mutated_bodies(value.body))
    elif isinstance(value, syntax.Amount):
        numbers = (
            (place, change, it) for place, change, it in _mutated_values(value.value) if isinstance(it, syntax.Number)
        )
        yield from ((place, change, value._replace(value=number)) for place, change, number in numbers)
    elif isinstance(value, syntax.Arithmetic):
        if swapped := _SWAPS.get(value.operator):
            change = f"make {value.operator} into {swapped} in `{_text(value.place)}`"
            yield value.place, change, value._replace(operator=swapped)
        yield from ((place, change, value._replace(left=left)) for place, change, left in _mutated_values(value.left))
        yield from (
            (place, change, value._replace(right=right)) for place, change, right in _mutated_values(value.right)
        )


def _text(place: Place) -> str:
    return " ".join(place.text.split())
