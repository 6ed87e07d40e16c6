"""The records, by type and topic, on which each control's evidence could rest in any package at all.

The clauses are run once on a package that stands for every package: one record for each type and topic, with any value
in its other fields. Each fact carries the set of those records that went into it, or whose absence did.
"""

from collections import defaultdict
from collections.abc import Collection, Hashable

from prestart.facts.errors import Place
from prestart.facts.shape import Shape
from prestart.rules.program import (
    EVIDENCE,
    Atom,
    Clause,
    Comparison,
    Const,
    Program,
    Row,
    Template,
    Term,
    Var,
    names_of,
)

# A type of record, and a topic if it has them.
Read = tuple[str, str | None]
# From the values of a body's variables, or of a fact's columns, to its reads as bits. None stands for any value.
_Traced = dict[Row, int]


def reads_by_control(program: Program, shape: Shape, unfilled: Collection[str]) -> dict[str, dict[Read, Place]]:
    """With each read, a literal that makes it. `unfilled` are tables that may yet hold any row."""
    trace = _Trace(program, shape, unfilled)
    masks: dict[str, int] = defaultdict(int)
    for row, mask in (pair for name in EVIDENCE for pair in trace.facts[name].items()):
        for control in shape.vocabularies["control"].values if row[0] is None else [str(row[0])]:
            masks[control] |= mask
    return {control: trace.reads_in(mask) for control, mask in masks.items()}


class _Trace:
    def __init__(self, program: Program, shape: Shape, unfilled: Collection[str]) -> None:
        self._program, self._shape = program, shape
        # One for each bit.
        self._reads: list[tuple[Read, Place]] = []
        self._of_literal: dict[Atom, list[tuple[Row, int]]] = {}
        self._indexes: dict[tuple[str, int], dict[Hashable, list[tuple[Row, int]]]] = {}
        self.facts: dict[str, _Traced] = {name: {} for name in program.predicates}
        for name, predicate in program.predicates.items():
            if predicate.origin == "package" or name in unfilled:
                self.facts[name] = {(None,) * predicate.width: 0}
            elif predicate.origin == "scheme":
                self.facts[name] = dict.fromkeys(program.facts.get(name, ()), 0)
        self._exact_tables = program.facts.keys() - unfilled
        self._requiring = {"required", "under", *_other_name_for_required(program)}
        for stratum in program.strata_behind(EVIDENCE):
            while sum(map(self._fire, stratum.clauses)) and stratum.recursive:
                pass

    def reads_in(self, mask: int) -> dict[Read, Place]:
        found: dict[Read, Place] = {}
        while mask:
            lowest = mask & -mask
            found.setdefault(*self._reads[lowest.bit_length() - 1])
            mask ^= lowest
        return found

    def _fire(self, clause: Clause) -> bool:
        """True if it adds anything."""
        # Only words and records tell one read from another.
        names = [
            name for name, kind in clause.variables.items() if kind == "record" or kind in self._shape.vocabularies
        ]
        slots = {name: slot for slot, name in enumerate(name for name in names if not name[0].isdigit())}
        ways: _Traced = {(None,) * len(slots): 0}
        # Tests come last, so that each finds as much known as it can.
        for literal in sorted(clause.body, key=lambda part: 1 if isinstance(part, Comparison) else 2 * part.negated):
            if isinstance(literal, Atom):
                # What makes a row required is not what that row reads.
                is_own_row = literal.predicate in self._requiring and literal.terms[0] in clause.head
                ways = self._through(literal, slots, ways, is_read=not is_own_row)
            elif literal.operator in ("=", "!=") and names_of(literal) <= slots.keys():
                ways = {way: mask for way, mask in ways.items() if _may_hold(literal, slots, way)}
        facts, grew = self.facts[clause.predicate], False
        for way, mask in ways.items():
            row = tuple([_value(term, slots, way) for term in clause.head])
            known = facts.get(row)
            facts[row] = (known or 0) | mask
            grew |= facts[row] != known
        for column in range(len(clause.head) if grew else 0):
            self._indexes.pop((clause.predicate, column), None)
        return grew

    def _through(self, atom: Atom, slots: dict[str, int], ways: _Traced, is_read: bool) -> _Traced:
        constants, variables, is_exact = [], [], atom.predicate in self._exact_tables
        for column, term in enumerate(atom.terms):
            if isinstance(term, Const):
                constants.append((column, term.value))
            elif term.name in slots:
                variables.append((column, slots[term.name]))
            elif not term.name[0].isdigit():
                is_exact = False
        records = self._records(atom) if atom.predicate in self._shape.records else None
        after: _Traced = defaultdict(int)
        for way, mask in ways.items():
            known = [(column, way[slot]) for column, slot in variables if way[slot] is not None] + constants
            matches = records or self._candidates(atom.predicate, known)
            for column, value in known:
                matches = [pair for pair in matches if pair[0][column] in (value, None)]
            if not atom.negated:
                for row, read in matches:
                    more = list(way)
                    for column, slot in variables:
                        if row[column] is not None:
                            more[slot] = row[column]
                    after[tuple(more)] |= mask | read if is_read else mask
            elif not (matches and is_exact and len(known) == len(variables) + len(constants)):
                after[way] |= mask
                for _, read in matches if is_read else ():
                    after[way] |= read
        return after

    def _records(self, atom: Atom) -> list[tuple[Row, int]]:
        """A row for each topic that the literal can match. A record's id is its read, so a join keeps to its topic."""
        if (known := self._of_literal.get(atom)) is not None:
            return known
        name, predicate = atom.predicate, self._program.predicates[atom.predicate]
        record, row = self._shape.records[name], list[Hashable]([None] * predicate.width)
        column = [*record.fields].index(record.topic) + 1 if record.topic else 0
        topics: list[str | None] = [*self._shape.topics(name)] or [None]
        if isinstance(written := atom.terms[column], Const) and written.value in topics:
            topics = [str(written.value)]
        # One record with many topics can be joined to itself under any of them.
        is_single = not (record.topic and record.fields[record.topic].many)
        rows = self._of_literal[atom] = []
        for topic in topics:
            row[column], row[0] = topic, (name, topic if is_single else None)
            rows.append((tuple(row), 1 << len(self._reads)))
            self._reads.append(((name, topic), atom.place))
        return rows

    def _candidates(self, predicate: str, known: list[tuple[int, Hashable]]) -> Collection[tuple[Row, int]]:
        if not known:
            return self.facts[predicate].items()
        column, value = known[0]
        if (index := self._indexes.get((predicate, column))) is None:
            index = self._indexes[predicate, column] = defaultdict(list)
            for pair in self.facts[predicate].items():
                index[pair[0][column]].append(pair)
        return index[value] + index[None]


def _other_name_for_required(program: Program) -> list[str]:
    """`needed`, if the only clause is `required(Control, package) :- needed(Control).`"""
    match program.clauses_for["required"]:
        case [Clause(head=(control, _), body=(Atom(negated=False) as atom,))] if atom.terms == (control,):
            return [atom.predicate]
    return []


def _value(term: Term | Template, slots: dict[str, int], way: Row) -> Hashable:
    if isinstance(term, Const):
        return term.value
    return way[slots[term.name]] if isinstance(term, Var) and term.name in slots else None


def _may_hold(test: Comparison, slots: dict[str, int], way: Row) -> bool:
    left, right = _value(test.left, slots, way), _value(test.right, slots, way)
    return not (isinstance(left, str) and isinstance(right, str)) or (left == right) == (test.operator == "=")
