"""The checked clauses, compiled to Python: one function a stratum.

It finds the same facts and derivations as pyDatalog, in the same rounds and the same order, so reports are identical.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import lru_cache

from prestart.engine.backends.compiled_source import Index, Join, Lookup, Module, index_of
from prestart.engine.derivation import Derivation, Derived, in_order, keep_extremes, starting_with
from prestart.rules.program import Atom, Clause, Program, Relations, Row, Stratum, Var

_IndexName = tuple[str, tuple[int, ...]]


class _Indexes(dict[_IndexName, Index]):
    """Each is built when a clause first asks for it."""

    __slots__ = ("derived",)
    derived: Derived

    def __missing__(self, name: _IndexName) -> Index:
        self[name] = index = index_of(self.derived[name[0]], name[1])
        return index

    def catch_up(self, new: Derived) -> None:
        for (predicate, columns), index in self.items():
            index_of(new.get(predicate, ()), columns, index)


# Given the relations, their indexes and what the last round found, it adds what it finds to the fourth.
_Round = Callable[[Derived, _Indexes, Derived, Derived], None]


class CompiledEngine:
    """Safe to share between threads: a run writes only to what it returns."""

    def __init__(self, program: Program) -> None:
        self._program = program
        names = frozenset(program.facts)
        strata = [_compiled(stratum, names) for stratum in program.strata]
        self._strata = [each.rounds for each in strata]
        tables = _Indexes()
        tables.derived = starting_with(program, {})
        self._table_indexes = {name: tables[name] for each in strata for name in each.asked if name[0] in names}

    def evaluate(self, facts: Relations) -> Derived:
        indexes = _Indexes(self._table_indexes)
        derived = indexes.derived = starting_with(self._program, facts)
        for first_round, later_round in self._strata:
            if later_round is None:
                first_round(derived, indexes, derived, derived)
            else:
                _until_nothing_is_new(first_round, later_round, derived, indexes)
        return derived


class _Compiled:
    def __init__(self, stratum: Stratum, tables: frozenset[str]) -> None:
        self._tables = tables
        self.asked: set[_IndexName] = set()
        self.rounds = self._rounds(stratum)

    def _rounds(self, stratum: Stratum) -> tuple[_Round, _Round | None]:
        cycle = {clause.predicate for clause in stratum.clauses}
        links = [(clause, atom) for clause in stratum.clauses for atom in clause.atoms if atom.predicate in cycle]
        first_round = self._round([(clause, None) for clause in stratum.clauses], recursive=bool(links))
        return first_round, self._round(links, recursive=True) if links else None

    def _round(self, queries: Iterable[tuple[Clause, Atom | None]], recursive: bool) -> _Round:
        module = Module(new=tuple.__new__, Derivation=Derivation, in_order=in_order, extremes=_extremes, len=len)
        module.add(0, "def run(derived, indexes, last, found):")
        for clause, only_new in queries:
            self._query(module, clause, only_new, recursive)
        run: _Round = module.function()
        return run

    def _query(self, module: Module, clause: Clause, only_new: Atom | None, recursive: bool) -> None:
        sources: list[str] = []

        def relation(atom: Atom) -> str:
            return f"{'last' if atom is only_new else 'derived'}[{module.name(atom.predicate)}]"

        def find(lookup: Lookup) -> str:
            atom, columns, _ = lookup
            if not columns or len(columns) == len(atom.terms):
                return relation(atom)
            self.asked.add((atom.predicate, columns))
            sources.append(f"indexes[{module.name((atom.predicate, columns))}]")
            return f"s{len(sources) - 1}"

        body = sorted(clause.body, key=lambda literal: literal is not only_new)
        join = Join(module, body, find, self._tables, set(clause.variables))
        values, own, head = join.row(map(Var, clause.variables)), module.name(clause), module.name(clause.predicate)
        module.add(1, f"if {' and '.join(relation(atom) for atom in clause.atoms if not atom.negated) or True}:")
        module.add(2, *(f"s{number} = {source}" for number, source in enumerate(sources)))
        module.add(2, f"answers = {join.comprehension(values)}", "if len(answers) > 1:", "    in_order(answers)")
        if clause.extreme:
            module.add(3, f"answers = extremes({own}, answers)")
        module.add(2, "for answer in answers:", f"    {values} = answer", f"    row = {join.row(clause.head)}")
        if recursive:
            module.add(3, f"if row in derived[{head}]:", "    continue")
        module.add(3, f"found[{head}].setdefault(row, []).append(new(Derivation, ({own}, answer)))")


# A scheme's mutants share all but one of their strata.
_compiled = lru_cache(maxsize=2048)(_Compiled)


def _until_nothing_is_new(first_round: _Round, later_round: _Round, derived: Derived, indexes: _Indexes) -> None:
    new: Derived = defaultdict(dict)
    first_round(derived, indexes, derived, new)
    while new:
        for name, relation in new.items():
            derived[name].update(relation)
        indexes.catch_up(new)
        last, new = new, defaultdict(dict)
        later_round(derived, indexes, last, new)


def _extremes(clause: Clause, answers: list[Row]) -> list[Row]:
    return [kept.values for kept in keep_extremes(clause, [Derivation(clause, answer) for answer in answers])]
