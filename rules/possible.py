"""What a scheme's clauses could conclude of some package, going by the scheme's own tables alone.

Only values of vocabularies are followed, and a package may say anything. So it may keep too much, and never too little.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from functools import lru_cache

from prestart.rules.program import BUILT_IN_TYPES, Atom, Clause, Comparison, Const, Program, Row, Var

# The variables whose value is known.
Known = frozenset[tuple[str, Hashable]]
NOTHING_KNOWN: Known = frozenset()


class Possible:
    """In a row here, None stands for any value."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self._rows: dict[str, set[Row]] = defaultdict(set)
        # Those that are so whatever the package says.
        self._certain: dict[str, set[Row]] = defaultdict(set)
        self.conclusions: dict[Clause, set[Row]] = {}
        self._used: set[tuple[str, Row]] = set()
        self._indexes: dict[tuple[str, int, int], dict[Hashable, list[Row]]] = {}
        for name, predicate in program.predicates.items():
            if predicate.origin == "package":
                self._rows[name] = {(None,) * predicate.width}
            elif predicate.origin == "scheme":
                self._rows[name] = {self._coarse(name, row) for row in program.facts.get(name, ())}
                self._certain[name] = self._rows[name]
        for stratum in program.strata:
            while sum(map(self._grows, stratum.clauses)) and stratum.recursive:
                pass

    def is_used(self, table: str, row: Row) -> bool:
        """False where no package can make the row count, as when another takes its place."""
        return (table, self._coarse(table, row)) in self._used

    def cases(self, clause: Clause, wanted: Row) -> set[Known]:
        """The ways in which it could conclude such a row."""
        constants = values_of(clause.head, NOTHING_KNOWN)
        return self._solutions(clause, _bound_by(clause.head, wanted)) if _agree(constants, wanted) else set()

    def _solutions(self, clause: Clause, known: Known = NOTHING_KNOWN) -> set[Known]:
        found = {known}
        for atom in (each for each in clause.atoms if not each.negated):
            found = {more for each in found for more in self._matches(atom, each)}
        return {each for each in found if all(self.truth(literal, each) is not False for literal in clause.body)}

    def truth(self, literal: Atom | Comparison, known: Known) -> bool | None:
        """None where it is for the package to say."""
        if isinstance(literal, Comparison):
            left, right = values_of((literal.left, literal.right), known)
            is_open = left is None or right is None or literal.operator not in ("=", "!=")
            return None if is_open else (left == right) == (literal.operator == "=")
        if not self._agreeing(literal.predicate, values_of(literal.terms, known)):
            return literal.negated
        wanted = self._coarse(literal.predicate, values_of(literal.terms, known))
        is_exact = all(value is not None or _is_blank(term) for term, value in zip(literal.terms, wanted, strict=True))
        is_certain = is_exact and any(
            all(value is None or value == has for value, has in zip(wanted, row, strict=False))
            for row in self._certain[literal.predicate]
        )
        return not literal.negated if is_certain else None

    def _grows(self, clause: Clause) -> bool:
        rows, certain = self._rows[clause.predicate], self._certain[clause.predicate]
        before, solutions = len(rows) + len(certain), self._solutions(clause)
        self.conclusions[clause] = set()
        for known in solutions:
            head = self._coarse(clause.predicate, values_of(clause.head, known))
            self.conclusions[clause].add(head)
            if not clause.extreme and all(self.truth(literal, known) for literal in clause.body):
                certain.add(head)
        for atom in (each for each in clause.atoms if self.program.predicates[each.predicate].origin == "scheme"):
            # A row that only ever stops a clause counts too.
            asked = {values_of(atom.terms, each) for each in ({NOTHING_KNOWN} if atom.negated else solutions)}
            for wanted in {self._coarse(atom.predicate, each) for each in asked}:
                self._used.update((atom.predicate, row) for row in self._agreeing(atom.predicate, wanted))
        rows |= self.conclusions[clause]
        return len(rows) + len(certain) > before

    def _matches(self, atom: Atom, known: Known) -> Iterator[Known]:
        rows = self._agreeing(atom.predicate, values_of(atom.terms, known))
        return (known | _bound_by(atom.terms, row) for row in rows)

    def _agreeing(self, predicate: str, wanted: Row) -> list[Row]:
        rows = self._rows[predicate]
        known = [at for at, value in enumerate(wanted) if value is not None]
        fewest = min((self._candidates(predicate, at, wanted[at]) for at in known), key=len, default=None)
        return [*rows] if fewest is None else [row for row in fewest if not known[1:] or _agree(wanted, row)]

    def _candidates(self, predicate: str, column: int, value: Hashable) -> list[Row]:
        # Rows are only ever added, so their count tells whether an index is up to date.
        key = (predicate, column, len(self._rows[predicate]))
        if (index := self._indexes.get(key)) is None:
            index = defaultdict(list)
            for row in self._rows[predicate]:
                index[row[column] if column < len(row) else None].append(row)
            self._indexes[key] = index
        return [*index.get(value, ()), *index.get(None, ())]

    def _coarse(self, predicate: str, row: Row) -> Row:
        is_followed = [column.type not in BUILT_IN_TYPES for column in self.program.predicates[predicate].columns]
        return tuple(value if at < len(is_followed) and is_followed[at] else None for at, value in enumerate(row))


@lru_cache(maxsize=8)
def possible_under(program: Program) -> Possible:
    return Possible(program)


def values_of(terms: tuple[object, ...], known: Known) -> Row:
    values = dict(known)
    return tuple(
        term.value if isinstance(term, Const) else values.get(term.name) if isinstance(term, Var) else None
        for term in terms
    )


def _bound_by(terms: tuple[object, ...], row: Row) -> Known:
    pairs = zip(terms, row, strict=False)
    return frozenset((term.name, value) for term, value in pairs if isinstance(term, Var) and value is not None)


def _agree(one: Row, other: Row) -> bool:
    return all(this is None or that is None or this == that for this, that in zip(one, other, strict=False))


def _is_blank(term: Var | Const) -> bool:
    """It was written as `_`, which the checker numbers."""
    return isinstance(term, Var) and term.name.removesuffix("_").isdigit()
