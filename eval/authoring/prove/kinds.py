"""Record types of which a package may have any number, since the clauses can tell only a few kinds of them apart.

A permit needs more checklist answers than any bound that is quick to search. But a second answer that is like the
first changes nothing, so one place for each kind covers them all.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from math import prod

from prestart.engine.backends.slicing import needed_variables
from prestart.facts.shape import Field, RecordType, Shape
from prestart.rules.operators import ORDERED_TYPES
from prestart.rules.program import Atom, Clause, Comparison, Const, Program, Template, Var, names_in

_MOST_KINDS = 1_000
# Stands for every word that no clause mentions.
ANOTHER = -1
# The value of each field that clauses read. None is a field that is left out.
Kind = dict[str, str | int | None]


class _TooManyKinds(Exception):
    pass


def kinds_of_records(programs: Sequence[Program], shapes: Sequence[Shape]) -> dict[str, list[Kind]]:
    """The kinds are those of the first shape."""
    found = {}
    for name, record in shapes[0].records.items():
        if record.shape != "one" and all(shape.records.get(name) == record for shape in shapes):
            try:
                found[name] = _kinds(name, record, programs, shapes[0])
            except _TooManyKinds:
                continue
    return found


def closed_values(shape: Shape, field: Field) -> list[str]:
    vocabulary = shape.vocabularies.get(field.type)
    return list(vocabulary.values) if vocabulary and not vocabulary.open else []


def _kinds(name: str, record: RecordType, programs: Sequence[Program], shape: Shape) -> list[Kind]:
    # A doubt tells records apart by these two.
    read: dict[str, set[str] | None] = {field: None for field in (record.identity, record.topic) if field}
    # Two records that differ only in such lists are as one that has both, unless a clause pairs the lists.
    lists = {name for name, field in record.fields.items() if field.lists_what_is_named and field.default is None}
    for program in programs:
        for clause in program.clauses:
            for atom in (atom for atom in clause.atoms if atom.predicate == name):
                columns = list(_columns_read(atom, clause, program))
                if len({column for column, _ in columns} & lists) > 1:
                    raise _TooManyKinds
                for column, words in (each for each in columns if each[0] not in lists):
                    known = read.get(column, set())
                    read[column] = None if words is None or known is None else known | words
    choices = [_choices(record.fields.get(field), words, shape) for field, words in read.items()]
    if prod(map(len, choices)) > _MOST_KINDS:
        raise _TooManyKinds
    return [dict(zip(read, values, strict=True)) for values in product(*choices)]


def _choices(field: Field | None, words: set[str] | None, shape: Shape) -> list[str | int | None]:
    if field is None or field.many or field.type in ORDERED_TYPES:
        raise _TooManyKinds
    values: list[str | int] = [*closed_values(shape, field)]
    if not values:
        if words is None:
            raise _TooManyKinds
        values = [*sorted(words - {""}), ANOTHER]
    return [*(value for value in values if value != field.default), *[None] * (not field.needed)]


def _columns_read(atom: Atom, clause: Clause, program: Program) -> Iterator[tuple[str, set[str] | None]]:
    """Each with the words that it is compared with, or None where it can meet another value of the package."""
    columns, needed = program.predicates[atom.predicate].columns, needed_variables(clause.head, clause.body)
    flags = zip([column for column in columns if column.optional], atom.terms[len(columns) :], strict=True)
    yield from ((column.name, set()) for column, flag in flags if isinstance(flag, Const))
    uses = Counter(term for terms in (clause.head, *(each.terms for each in clause.atoms)) for term in terms)
    uses.update(Var(name) for term in clause.head if isinstance(term, Template) for name in term.variables)
    for column, term in zip(columns, atom.terms, strict=False):
        if isinstance(term, Const):
            yield column.name, {str(term.value)}
        elif term.name in needed:
            rivals = list(_compared_with(term, clause))
            words = {str(rival.value) for rival in rivals if isinstance(rival, Const)}
            alone = uses[term] == 1 and all(isinstance(rival, Const) for rival in rivals)
            yield column.name, words if alone else None


def _compared_with(variable: Var, clause: Clause) -> Iterator[object]:
    for part in clause.body:
        if isinstance(part, Comparison) and variable.name in names_in(part.left) | names_in(part.right):
            yield part.right if part.left == variable else part.left
