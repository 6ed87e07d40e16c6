"""A scheme spoilt in one small way, for every such way that could change a verdict."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from functools import partial
from itertools import combinations, pairwise
from typing import NamedTuple, TypeVar

from prestart.engine.slicing import sliced
from prestart.facts.errors import Place, ProblemsFound
from prestart.facts.values import DAY, MINUTE, exact, spell_number
from prestart.rules import syntax
from prestart.rules.clause_check import ClauseCheck
from prestart.rules.lint import own_clauses, written_statements
from prestart.rules.program import Clause, Facts, Program, Row
from prestart.rules.scheme import Scheme
from prestart.rules.strata import stratify

# Each to the other side of its edge, and to its opposite.
_FLIPS = {"<": ("<=", ">="), "<=": ("<", ">"), ">": (">=", "<="), ">=": (">", "<"), "=": ("!=",), "!=": ("=",)}
_SWAPS = {"+": "-", "-": "+", "max": "min", "min": "max", "finding": "gap", "gap": "finding"}
_TABLE_STEPS = {"duration": (MINUTE, "1 min"), "time": (MINUTE, "1 min"), "date": (DAY, "1 day")}

Part = TypeVar("Part")
# Where, what was done, and the result.
Changed = tuple[Place, str, Part]


class Mutant(NamedTuple):
    place: Place
    change: str
    build: Callable[[], Scheme]
    # The clause that was spoilt, if one was.
    clause: Clause | None = None


def deciding_predicates(scheme: Scheme) -> set[str]:
    """All that a verdict can rest on. The rest only word cures and advice."""
    clauses = (clause for stratum in sliced(scheme.program, "verdict").strata for clause in stratum.clauses)
    return {atom.predicate for clause in clauses for atom in clause.atoms}


def mutants_of(scheme: Scheme) -> Iterator[Mutant]:
    deciding = deciding_predicates(scheme)
    yield from _precedence_mutants(scheme)
    for table, rows in scheme.program.facts.items():
        for row in dict.fromkeys(rows if table in deciding and table != "outranks" else ()):
            yield from _row_mutants(scheme, table, row)
    written = {each.place: each for each in written_statements(scheme.program) if isinstance(each, syntax.Clause)}
    for clause in own_clauses(scheme.program):
        if clause.predicate in deciding:
            yield Mutant(clause.place, "drop the clause", partial(_with_clause, scheme, clause), clause)
            for place, change, spoilt in _spoilt_clauses(written[clause.place]):
                # One that would not load is caught already.
                with suppress(ProblemsFound):
                    checked = ClauseCheck(spoilt, scheme.program.predicates, scheme.shape.vocabularies).checked()
                    mutant = _with_clause(scheme, clause, checked)
                    yield Mutant(place, change, partial(replace, mutant), clause)


def _with_clause(scheme: Scheme, old: Clause, *new: Clause) -> Scheme:
    program = scheme.program
    clauses = [
        each
        for stratum in program.strata
        for clause in stratum.clauses
        for each in (new if clause is old else [clause])
    ]
    return replace(scheme, program=Program(program.predicates, stratify(clauses), program.facts))


def _with_facts(scheme: Scheme, facts: Facts) -> Scheme:
    return replace(scheme, program=replace(scheme.program, facts=scheme.program.facts | facts))


def _precedence_mutants(scheme: Scheme) -> Iterator[Mutant]:
    for higher, lower in pairwise(scheme.file.precedence[:-1]):
        order = tuple({higher: lower, lower: higher}.get(name, name) for name in scheme.file.precedence)
        swapped = replace(scheme, file=scheme.file.model_copy(update={"precedence": order}))
        outranks: list[Row] = list(combinations([name.lower() for name in order], 2))
        place = scheme.places["outranks", (higher.lower(), lower.lower())]
        yield Mutant(place, f"rank {lower} above {higher}", partial(_with_facts, swapped, {"outranks": outranks}))


def _row_mutants(scheme: Scheme, table: str, row: Row) -> Iterator[Mutant]:
    place, others = scheme.places[table, row], [each for each in scheme.program.facts[table] if each != row]
    shown = f"{table}({', '.join([*(str(each) for each in row[:-1] if isinstance(each, str)), place.text])})"
    yield Mutant(place, f"drop {shown}", partial(_with_facts, scheme, {table: others}))
    for position, (column, value) in enumerate(zip(scheme.program.predicates[table].columns, row, strict=True)):
        if isinstance(value, int | Fraction):
            digits = place.text if position == len(row) - 1 else spell_number(value)
            step, said = _TABLE_STEPS.get(column.type) or (Fraction(_last_digit(digits)), f"{_last_digit(digits):f}")
            for sign, verb in ((1, "raise"), (-1, "lower")):
                moved = (*row[:position], exact(Fraction(value + sign * step)), *row[position + 1 :])
                change = f"{verb} the {column.name} of {shown} by {said}"
                yield Mutant(place, change, partial(_with_facts, scheme, {table: [*others, moved]}))


def _last_digit(digits: str) -> Decimal:
    return Decimal(1).scaleb(-sum(map(str.isdigit, digits.partition(".")[2])))


def _spoilt_clauses(clause: syntax.Clause) -> Iterator[Changed[syntax.Clause]]:
    for place, change, head in _spoilt_atoms(clause.head):
        yield place, change, clause._replace(head=head)
    name, place = clause.head.predicate
    if name in ("finding", "gap"):
        head = clause.head._replace(predicate=syntax.Symbol(_SWAPS[name], place))
        yield place, f"make the {name} a {_SWAPS[name]}", clause._replace(head=head)
    for position, literal in enumerate(clause.body):
        before, after = clause.body[:position], clause.body[position + 1 :]
        is_negated = isinstance(literal, syntax.Atom) and literal.negated
        yield literal.place, f"drop `{'not ' * is_negated}{_text(literal.place)}`", clause._replace(body=before + after)
        for place, change, spoilt in _spoilt_literals(literal):
            yield place, change, clause._replace(body=(*before, spoilt, *after))


def _spoilt_literals(literal: syntax.Atom | syntax.Comparison) -> Iterator[Changed[syntax.Atom | syntax.Comparison]]:
    text = _text(literal.place)
    if isinstance(literal, syntax.Atom):
        if literal.negated:
            yield literal.place, f"drop the `not` before `{text}`", literal._replace(negated=False)
        yield from _spoilt_atoms(literal)
        return
    for flipped in _FLIPS[literal.operator]:
        yield literal.place, f"make {literal.operator} into {flipped} in `{text}`", literal._replace(operator=flipped)
    yield from ((place, change, literal._replace(left=left)) for place, change, left in _spoilt(literal.left))
    yield from ((place, change, literal._replace(right=right)) for place, change, right in _spoilt(literal.right))


def _spoilt_atoms(atom: syntax.Atom) -> Iterator[Changed[syntax.Atom]]:
    for position, (field, value) in enumerate(atom.arguments):
        changes: list[Changed[syntax.Expression | syntax.Extreme]] = []
        if not isinstance(value, syntax.Extreme):
            changes += _spoilt(value)
        else:
            other = value.function._replace(name=_SWAPS[value.function.name])
            changes.append(
                (value.place, f"make {value.function.name} into {other.name}", value._replace(function=other))
            )
        for place, change, spoilt in changes:
            arguments = (*atom.arguments[:position], syntax.Argument(field, spoilt), *atom.arguments[position + 1 :])
            yield place, change, atom._replace(arguments=arguments)


def _spoilt(value: syntax.Expression) -> Iterator[Changed[syntax.Expression]]:
    if isinstance(value, syntax.Number):
        for step in (_last_digit(value.digits), -_last_digit(value.digits)):
            moved = f"{Decimal(value.digits) + step:f}"
            yield value.place, f"make {value.digits} into {moved}", value._replace(digits=moved)
    elif isinstance(value, syntax.Arithmetic):
        if swapped := _SWAPS.get(value.operator):
            change = f"make {value.operator} into {swapped} in `{_text(value.place)}`"
            yield value.place, change, value._replace(operator=swapped)
        yield from ((place, change, value._replace(left=left)) for place, change, left in _spoilt(value.left))
        yield from ((place, change, value._replace(right=right)) for place, change, right in _spoilt(value.right))


def _text(place: Place) -> str:
    return " ".join(place.text.split())
