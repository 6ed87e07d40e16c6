"""Python source for a clause's body, as nested loops.

No text from a scheme is ever put in the source, escaped or not. Variables are numbered, and every constant,
predicate and message is handed over as a value under a numbered name.
"""

import operator
from collections.abc import Collection, Iterable
from functools import lru_cache
from types import CodeType, FunctionType
from typing import Any, NamedTuple

from prestart.engine.backends.joins import IndexKey, Solve, index_key
from prestart.rules.operators import ARITHMETIC, COMPARATORS
from prestart.rules.program import Atom, Comparison, Const, Operation, Template, Term, Var

# Any other operator is called as a function, which is only slower.
_INFIX: dict[object, str] = {
    operator.eq: "==", operator.ne: "!=", operator.lt: "<", operator.le: "<=", operator.gt: ">", operator.ge: ">=",
    operator.add: "+", operator.sub: "-", operator.mul: "*",
}  # fmt: skip
# Python nests only twenty `for` statements and a hundred blocks, but any number of clauses in a comprehension.
MOST_STATEMENTS = 18


class Scope:
    """How the source of a function of `derived`, `indexes` and `out` names values, relations and indexes."""

    def __init__(self) -> None:
        self.values: dict[str, Any] = {}

    def name(self, value: object) -> str:
        self.values[name := f"k{len(self.values)}"] = value
        return name

    def relation(self, predicate: str) -> str:
        return f"derived[{self.name(predicate)}]"

    def index(self, key: IndexKey) -> str:
        name = self.name(key)
        return f"(indexes[{name}] if {name} in indexes else {name}.build(derived, indexes))"

    def function(self, lines: list[str], *, as_globals: bool = False) -> Solve:
        """As defaults, values are quick to read however many functions share the code, but each call copies them."""
        defaults, scope = ({}, self.values) if as_globals else (self.values, {})
        code = _code("\n ".join([f"def run(derived, indexes, out, {', '.join(defaults)}):", *lines]))
        return FunctionType(code, {"__builtins__": {}, **scope}, argdefs=tuple(defaults.values()))


class _Loop(NamedTuple):
    target: str
    over: str


class Join:
    """One body as nested loops and tests, at most two for each literal. Only a variable that it binds can be spelt."""

    def __init__(self, scope: Scope, body: dict[int, Atom | Comparison], needed: Collection[str] | None = None) -> None:
        """With `needed`, an atom that binds none of those variables is only tested, and has no premise."""
        self._scope, self._needed = scope, needed
        self._bound: dict[str, str] = {}
        # By position in the body, the row that an atom matched.
        self._rows: dict[int, str] = {}
        # A tuple that would only be a copy of such a row, and that row.
        self._copies: dict[str, str] = {}
        # Each is a loop, or a test that must hold.
        self._steps: list[_Loop | str] = []
        for position, literal in body.items():
            if isinstance(literal, Atom):
                self._atom(literal, position)
            elif isinstance(literal.left, Var) and literal.left.name not in self._bound:
                self._steps.append(_Loop(f"v{position}", tuple_of([self.spell(literal.right)])))
                self._bound[literal.left.name] = f"v{position}"
            else:
                self._steps.append(self._applied(COMPARATORS[literal.operator].test, literal.left, literal.right))

    def spell(self, term: Term | Template) -> str:
        if isinstance(term, Var):
            return self._bound[term.name]
        if isinstance(term, Const):
            return self._scope.name(term.value)
        if isinstance(term, Operation):
            return self._applied(ARITHMETIC[term.operator], term.left, term.right)
        return tuple_of([self._scope.name(term), *(self._bound[name] for name in term.variables)])

    def row(self, terms: Iterable[Term | Template]) -> str:
        spelt = tuple_of(map(self.spell, terms))
        return self._copies.get(spelt, spelt)

    def premises(self) -> list[str]:
        return [self._rows[position] for position in sorted(self._rows)]

    def lines(self, action: str) -> list[str]:
        """They do `action` for each way through the body."""
        parts = [f"for {it.target} in {it.over}" if isinstance(it, _Loop) else f"if {it}" for it in self._steps]
        if len(parts) > MOST_STATEMENTS:
            bound = tuple_of(step.target for step in self._steps if isinstance(step, _Loop))
            parts = [f"for {bound} in [{bound} for _ in ((),) {' '.join(parts)}]"]
        return [" " * depth + line for depth, line in enumerate([*(f"{part}:" for part in parts), action])]

    def _applied(self, function: object, left: Term, right: Term) -> str:
        one, other = self.spell(left), self.spell(right)
        if function in _INFIX:
            return f"({one} {_INFIX[function]} {other})"
        return f"{self._scope.name(function)}({one}, {other})"

    def _atom(self, atom: Atom, position: int) -> None:
        free = {at: it.name for at, it in enumerate(atom.terms) if isinstance(it, Var) and it.name not in self._bound}
        known = tuple(column for column in range(len(atom.terms)) if column not in free)
        terms = [atom.terms[column] for column in known]
        key = self.spell(terms[0]) if free and len(terms) == 1 else self.row(terms)
        scope = self._scope
        rows = scope.index(index_key(atom.predicate, known)) if free and known else scope.relation(atom.predicate)
        is_unneeded = self._needed is not None and not any(name in self._needed for name in free.values())
        if atom.negated:
            # Most that are negated are empty.
            is_empty = f"not {scope.relation(atom.predicate)}"
            self._steps.append(f"({is_empty} or {key} not in {rows})" if known else is_empty)
            return
        if is_unneeded or not free:
            self._steps.append(f"{key} in {rows}" if known else rows)
            self._rows |= {} if free else {position: key}
            return
        row = self._rows[position] = f"p{position}"
        self._steps.append(_Loop(row, f"{rows}.get({key}, ())" if known else rows))
        self._copies[tuple_of(f"{row}[{column}]" for column in range(len(atom.terms)))] = row
        repeats = [
            f"{row}[{column}] == {first}"
            for column, name in free.items()
            if (first := self._bound.setdefault(name, f"{row}[{column}]")) != f"{row}[{column}]"
        ]
        if repeats:
            self._steps.append(" and ".join(repeats))


@lru_cache(maxsize=4096)
def _code(source: str) -> CodeType:
    """The source holds only the shape of a clause, so many clauses, copies and mutants share their code."""
    (code,) = (each for each in compile(source, "<clauses>", "exec").co_consts if isinstance(each, CodeType))
    return code


def tuple_of(parts: Iterable[str]) -> str:
    return f"({''.join(f'{part}, ' for part in parts)})"
