"""Python source for a clause's body.

No text from a scheme is ever put in the source, escaped or not. Variables are numbered, and every constant,
predicate and message is handed over as a value under a numbered name.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from functools import lru_cache
from operator import itemgetter
from types import CodeType
from typing import Any, NamedTuple

from prestart.rules.program import Atom, Comparison, Const, Operation, Row, Template, Term, Var, names_in

_SIGNS = {"=": "==", **{sign: sign for sign in ("!=", "<", "<=", ">", ">=", "+", "-", "*")}}
# Python nests only twenty `for` statements and a hundred blocks, but any number of clauses in a comprehension.
_MOST_STATEMENTS = 18


class Loop(NamedTuple):
    target: str
    over: str


# A step of a join is a loop, or a test that must hold.
Step = Loop | str
Index = defaultdict[Hashable, list[Row]]


class Lookup(NamedTuple):
    """A literal's rows, by the values in `columns`. With none, it is the rows themselves."""

    atom: Atom
    columns: tuple[int, ...]
    # Where it is only asked whether any row has those values.
    keys_only: bool = False


class Module:
    """The lines of one function called `run`, and the values that they name."""

    def __init__(self, **helpers: object) -> None:
        self.lines: list[str] = []
        self._values: dict[str, Any] = {"__builtins__": {}, **helpers}

    def name(self, value: object) -> str:
        name = f"k{len(self._values)}"
        self._values[name] = value
        return name

    def add(self, depth: int, *lines: str) -> None:
        self.lines += ["    " * depth + line for line in lines]

    def function(self) -> Any:
        exec(_code("\n".join(self.lines)), self._values)
        return self._values.pop("run")


@lru_cache(maxsize=1024)
def _code(source: str) -> CodeType:
    """The source holds only the shape of its clauses, so a scheme's mutants share nearly all their code."""
    return compile(source, "<clauses>", "exec")


class Join:
    """One body as nested loops and tests. Only a variable that it has bound can be spelt."""

    def __init__(
        self,
        module: Module,
        body: Iterable[Atom | Comparison],
        find: Callable[[Lookup], str],
        tables: Collection[str],
        needed: set[str],
    ) -> None:
        """`find` names what a lookup reads. `tables` are indexed already. Only `needed` variables must be bound."""
        self._module = module
        self._find = find
        self._tables = tables
        self._needed = needed
        self._loops = 0
        self._bound: dict[str, str] = {}
        self.steps: list[Step] = []
        for literal in body:
            self.steps += self._atom(literal) if isinstance(literal, Atom) else [self._comparison(literal)]

    def spell(self, term: Term | Template) -> str:
        if isinstance(term, Var):
            return self._bound[term.name]
        if isinstance(term, Const):
            return self._module.name(term.value)
        if isinstance(term, Operation):
            return f"({self.spell(term.left)} {_SIGNS[term.operator]} {self.spell(term.right)})"
        return tuple_of([self._module.name(term), *(self._bound[name] for name in term.variables)])

    def row(self, terms: Iterable[Term | Template]) -> str:
        return tuple_of(map(self.spell, terms))

    def comprehension(self, element: str) -> str:
        steps = self.steps if self.steps and isinstance(self.steps[0], Loop) else [Loop("_", "[0]"), *self.steps]
        parts = (f"for {step.target} in {step.over}" if isinstance(step, Loop) else f"if {step}" for step in steps)
        return f"[{element} {' '.join(parts)}]"

    def statements(self, action: str) -> list[str]:
        """The same join, without the cost of calling a comprehension. `action` is an expression."""
        if len(self.steps) > _MOST_STATEMENTS:
            return [self.comprehension(action)]
        lines = [
            f"for {step.target} in {step.over}:" if isinstance(step, Loop) else f"if {step}:" for step in self.steps
        ]
        return ["    " * depth + line for depth, line in enumerate([*lines, action])]

    def _bind(self, name: str) -> str:
        return self._bound.setdefault(name, f"v{len(self._bound)}")

    def _comparison(self, comparison: Comparison) -> Step:
        left, sign, right, _ = comparison
        if isinstance(left, Var) and left.name not in self._bound:
            return Loop(over=f"[{self.spell(right)}]", target=self._bind(left.name))
        return f"{self.spell(left)} {_SIGNS[sign]} {self.spell(right)}"

    def _atom(self, atom: Atom) -> Iterator[Step]:
        known = tuple(column for column, term in enumerate(atom.terms) if names_in(term) <= self._bound.keys())
        parts = [self.spell(atom.terms[column]) for column in known]
        key = tuple_of(parts) if len(known) == len(atom.terms) else key_of(parts)
        if atom.negated or all(names_in(term) & self._needed <= self._bound.keys() for term in atom.terms):
            keys = self._find(Lookup(atom, known, keys_only=True))
            yield f"{'not ' * atom.negated}{f'{key} in ' if known else ''}{keys}"
        elif known and (atom.predicate in self._tables or self._loops):
            yield from self._loop(atom, f"{self._find(Lookup(atom, known))}.get({key}, ())", known)
        else:
            # The outermost loop runs once, so an index would not repay its building.
            yield from self._loop(atom, self._find(Lookup(atom, ())), ())

    def _loop(self, atom: Atom, rows: str, settled: tuple[int, ...]) -> Iterator[Step]:
        targets, tests = [], []
        for column, term in enumerate(atom.terms):
            if column in settled:
                targets.append("_")
            elif isinstance(term, Var) and term.name not in self._bound:
                targets.append(self._bind(term.name))
            else:
                targets.append(f"c{column}")
                tests.append(f"c{column} == {self.spell(term)}")
        self._loops += 1
        yield Loop(tuple_of(targets), rows)
        yield from tests


def index_of(rows: Iterable[Row], columns: tuple[int, ...], index: Index | None = None) -> Index:
    """Adds to `index`, if one is given."""
    index = defaultdict(list) if index is None else index
    key = itemgetter(*columns)
    for row in rows:
        index[key(row)].append(row)
    return index


def tuple_of(parts: Iterable[str]) -> str:
    return f"({''.join(f'{part}, ' for part in parts)})"


def key_of(parts: list[str]) -> str:
    """As `itemgetter` gives it: one column is not a tuple."""
    return parts[0] if len(parts) == 1 else tuple_of(parts)
