"""A program, compiled to one function that finds the rows of one predicate and keeps no proofs."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Any

from prestart.engine.backends.compiled_source import Join, Lookup, Loop, Module, index_of, key_of, tuple_of
from prestart.engine.backends.slicing import needed_variables
from prestart.rules.program import Atom, Clause, Extreme, Facts, Program, Row, Stratum

_Containers = Mapping[str, type[set[Row]]]


def compile_rows(program: Program, goal: str, kept_in: _Containers | None = None) -> Callable[[Facts], set[Row]]:
    """`kept_in` gives some predicates a kind of set of their own."""
    return _Writer(program, kept_in or {}).function(goal)


class _Writer:
    """Each relation is a local variable, and so is each index, which is built when a clause first needs it."""

    def __init__(self, program: Program, kept_in: _Containers) -> None:
        self._program, self._kept_in = program, kept_in
        self._module = Module(set=set, extremes=_extremes, len=len)
        self._relations: dict[str, str] = {}
        self._indexes: dict[tuple[str, tuple[int, ...], bool], str] = {}
        self._opening: list[str] = []

    def function(self, goal: str) -> Callable[[Facts], set[Row]]:
        module = self._module
        for stratum in self._program.strata:
            if stratum.recursive:
                self._until_nothing_is_new(stratum)
            else:
                for clause in stratum.clauses:
                    self._clause(clause)
        result = self._relation(goal)
        module.add(1, f"return {result if self._program.clauses_for[goal] else f'set({result})'}")
        module.lines[:0] = ["def run(facts):", *(f"    {line}" for line in self._opening)]
        run: Callable[[Facts], set[Row]] = module.function()
        return run

    def _until_nothing_is_new(self, stratum: Stratum) -> None:
        """Each round starts afresh, which suits the few rows of one package."""
        module, cycle = self._module, {clause.predicate for clause in stratum.clauses}
        size = " + ".join(f"len({self._relation(name)})" for name in sorted(cycle))
        module.add(1, "size = -1", f"while size != {size}:")
        body = len(module.lines)
        module.add(1, f"size = {size}")
        for clause in stratum.clauses:
            self._clause(clause, is_recursive=True)
        module.add(1, *(f"{index} = None" for (name, _, _), index in self._indexes.items() if name in cycle))
        module.lines[body:] = [f"    {line}" for line in module.lines[body:]]

    def _relation(self, predicate: str) -> str:
        if predicate in self._program.facts:
            return self._module.name(self._program.facts[predicate])
        if predicate not in self._relations:
            name = self._relations[predicate] = f"r{len(self._relations)}"
            given = f"facts.get({self._module.name(predicate)}, ())"
            empty = f"{self._module.name(self._kept_in[predicate])}()" if predicate in self._kept_in else "set()"
            self._opening.append(f"{name} = {empty if self._program.clauses_for[predicate] else given}")
        return self._relations[predicate]

    def _clause(self, clause: Clause, is_recursive: bool = False) -> None:
        module, tables = self._module, self._program.facts
        needs = [atom.predicate for atom in clause.atoms if not atom.negated and atom.predicate not in tables]
        module.add(1, f"if {' and '.join(map(self._relation, needs)) or True}:")
        join = Join(module, clause.body, self._find, tables, needed_variables(clause.head, clause.body))
        head, row = self._relation(clause.predicate), join.row(clause.head)
        if (
            len(join.steps) == 1
            and isinstance(loop := join.steps[0], Loop)
            and loop.target == row
            and not clause.extreme
        ):
            module.add(2, f"{head}.update({loop.over})")
        elif clause.extreme:
            module.add(2, f"{head}.update(extremes({module.name(clause.extreme)}, {join.comprehension(row)}))")
        elif is_recursive:
            # A set cannot grow while it is gone through.
            module.add(2, f"{head}.update({join.comprehension(row)})")
        else:
            module.add(2, *join.statements(f"{head}.add({row})"))

    def _find(self, lookup: Lookup) -> str:
        atom, columns, keys_only = lookup
        whole = len(columns) == len(atom.terms)
        if not columns or (whole and self._program.clauses_for[atom.predicate]):
            return self._relation(atom.predicate)
        if (table := self._program.facts.get(atom.predicate)) is not None:
            return self._module.name(set(table) if whole else dict(index_of(table, columns)))
        if (name := self._indexes.get((atom.predicate, columns, keys_only))) is None:
            name = self._indexes[atom.predicate, columns, keys_only] = f"s{len(self._indexes)}"
            self._opening.append(f"{name} = None")
        self._module.add(2, f"if {name} is None:")
        self._module.add(3, *self._building(name, atom, columns, keys_only))
        return name

    def _building(self, name: str, atom: Atom, columns: tuple[int, ...], keys_only: bool) -> list[str]:
        key = (tuple_of if len(columns) == len(atom.terms) else key_of)([f"row[{column}]" for column in columns])
        store = f"{name}[{key}] = None" if keys_only else f"{name}.setdefault({key}, []).append(row)"
        return [f"{name} = {{}}", f"for row in {self._relation(atom.predicate)}:", f"    {store}"]


def _extremes(extreme: Extreme, rows: Iterable[Any]) -> list[Row]:
    column, function = extreme
    groups: dict[Hashable, list[Any]] = defaultdict(list)
    for row in rows:
        groups[row[:column], row[column + 1 :]].append(row)
    return [(max if function == "max" else min)(group) for group in groups.values()]
