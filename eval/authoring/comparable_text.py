"""Which text fields the clauses can compare with each other, and with which written words."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache

from prestart.engine.backends.slicing import needed_variables
from prestart.eval.authoring.context_records import ASSET, NAMED
from prestart.facts.shape import Shape
from prestart.rules.program import Atom, Clause, Const, Program, Var

# A record type's key in a reading, and one of its fields. Two schemes that share them mean the same thing.
FieldKey = tuple[str, str]


@dataclass(eq=False)
class TextGroup:
    """Fields whose values can meet. Clauses only test text for equality, so all words but `constants` are alike."""

    constants: set[str] = field(default_factory=set)
    members: list[Hashable] = field(default_factory=list)


def text_groups(schemes: Iterable[tuple[Program, Shape]]) -> dict[FieldKey, TextGroup]:
    """A field that no clause reads is left out."""
    groups: dict[Hashable, TextGroup] = {}
    fields: set[FieldKey] = set()

    def group_of(member: Hashable) -> TextGroup:
        return groups.get(member) or groups.setdefault(member, TextGroup(members=[member]))

    for program, shape in schemes:
        fields |= {(record.key, name) for record in shape.records.values() for name in record.fields}
        for link in _links(program, shape):
            linked = dict.fromkeys(group_of(end) for end in link if not isinstance(end, Const)) or [TextGroup()]
            # The largest takes in the rest, so that few members move.
            group, *others = sorted(linked, key=lambda each: -len(each.members))
            group.constants |= {end.value for end in link if isinstance(end, Const) and isinstance(end.value, str)}
            for other in others:
                group.constants |= other.constants
                group.members += other.members
                groups.update(dict.fromkeys(other.members, group))
    return {key: groups[key] for key in sorted(fields) if key in groups}


def _links(program: Program, shape: Shape) -> Iterator[list[Hashable]]:
    """Columns and constants whose values can meet."""

    @cache
    def columns(predicate: str) -> list[Hashable]:
        names = [column.name for column in program.predicates[predicate].columns]
        if predicate in shape.records:
            return [(shape.records[ASSET if predicate == NAMED else predicate].key, name) for name in names]
        # The tools themselves match subjects between predicates, and between schemes.
        return [name if name == "subject" else f"{predicate}.{name}" for name in names]

    def links_in(clause: Clause) -> Iterator[list[Hashable]]:
        needed = needed_variables(clause.head, clause.body)
        uses: dict[Var, list[Hashable]] = defaultdict(list)
        for predicate, terms in [(clause.predicate, clause.head), *((atom[0], atom.terms) for atom in clause.atoms)]:
            for column, term in zip(columns(predicate), terms, strict=False):
                if isinstance(term, Const):
                    yield [column, term]
                elif isinstance(term, Var) and term.name in needed:
                    uses[term].append(column)
        yield from ([(clause, variable), *used] for variable, used in uses.items())
        for part in clause.body:
            if not isinstance(part, Atom):
                yield [side if isinstance(side, Const) else (clause, side) for side in (part.left, part.right)]

    for table, rows in program.facts.items():
        yield from ([column, Const(value)] for row in rows for column, value in zip(columns(table), row, strict=True))
    for clause in program.clauses:
        yield from links_in(clause)
