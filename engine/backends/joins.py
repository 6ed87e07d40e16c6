"""What a back end is given to join a clause's body with: the order of its literals, and indexes of the facts."""

from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from operator import itemgetter

from prestart.engine.derivation import Derived, FixedRelation, Relation
from prestart.rules.program import Atom, Clause, Comparison, Row

Index = dict[Hashable, list[Row]]


# Those of one run. Each is built when a clause first asks for it.
Indexes = dict["IndexKey", Index]


class IndexKey:
    """A predicate, and the columns by which it is looked up. The value of one column is not put in a tuple."""

    __slots__ = ("_of_row", "predicate")

    def __init__(self, predicate: str, columns: tuple[int, ...]) -> None:
        self.predicate, self._of_row = predicate, itemgetter(*columns) if columns else lambda _: ()

    def build(self, derived: Derived, indexes: Indexes) -> Index:
        relation = derived[self.predicate]
        if type(relation) is not FixedRelation:
            index = self.add(relation, {})
        elif not (index := relation.indexes.get(self, {})):
            index = relation.indexes[self] = self.add(relation, {})
        indexes[self] = index
        return index

    def add(self, rows: Iterable[Row], index: Index) -> Index:
        of_row = self._of_row
        for row in rows:
            if (key := of_row(row)) in index:
                index[key].append(row)
            else:
                index[key] = [row]
        return index


# So that clauses which look up a predicate in the same way share an index.
index_key = lru_cache(maxsize=8192)(IndexKey)


# Adds what a clause concludes to the last argument.
Solve = Callable[[Derived, Indexes, Relation], None]
# An engine's `solver`.
Backend = Callable[[Clause, dict[int, Atom | Comparison], bool], Solve]


def new_rows_of(predicate: str) -> str:
    """The name of what the last round of a recursion added to it."""
    return f"{predicate} (new)"


def body_of(clause: Clause, only_new: int | None) -> dict[int, Atom | Comparison]:
    """By position, in running order. The atom at `only_new` goes first, and sees only what the last round found."""
    body = dict(enumerate(clause.body))
    if only_new is None:
        return body
    atom = body.pop(only_new)
    assert isinstance(atom, Atom)
    return {only_new: atom._replace(predicate=new_rows_of(atom.predicate)), **body}
