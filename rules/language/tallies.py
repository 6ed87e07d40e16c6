"""`count` and `sum` as plain clauses, which take the items in order and keep a running total.

So every engine, proof and prover covers them with no code of its own, and a proof quotes each item.
"""

from collections.abc import Iterator, Mapping, Sequence

from prestart.facts.errors import Place
from prestart.rules.language.order import in_running_order
from prestart.rules.program import (
    RUNNING_TOTAL,
    TALLIED_ITEM,
    Atom,
    Clause,
    Column,
    Comparison,
    Const,
    Extreme,
    Operation,
    Predicate,
    Saying,
    Var,
)

_ITEM, _NEXT, _VALUE, _SO_FAR, _TOTAL = map(Var, ("the item", "the next", "its value", "so far", "the total"))


class Tallying:
    """`shared` are the variables, with their types, for each value of which there is one total."""

    def __init__(self, place: Place, shared: Mapping[str, str], item_type: str, is_sum: bool, serial: int) -> None:
        self._place, self._is_sum = place, is_sum
        self._shared = tuple(map(Var, shared))
        self._types = {**shared, _ITEM.name: item_type, _NEXT.name: item_type}
        roles = (TALLIED_ITEM, "value", "first", "next", RUNNING_TOTAL, "total")
        self.item, self._value, self._first, self._next, self._running, self.total = (
            f"{role} {serial} of {place.source.name.rpartition('/')[2]}:{place.line}" for role in roles
        )
        item, total, what = Column("item", item_type), Column("total", "number"), "sum" if is_sum else "count"
        value = (Column("value", "number"),) if is_sum else ()
        own = {
            self.item: ((item, *value), f"The {what} takes in {{item}}.", f"There is nothing to {what}."),
            self._value: ((item, *value), "For {item}, it adds {value}.", "There is nothing to add."),
            self._first: ((item,), f"The {what} begins with {{item}}.", f"There is nothing to {what}."),
            self._next: (
                (item, Column("next", item_type)),
                "After {item} comes {next}.",
                "Nothing comes after {item}.",
            ),
            self._running: ((item, total), f"With {{item}}, the {what} is {{total}}.", f"There is nothing to {what}."),
            self.total: ((total,), f"The {what} is {{total}}.", f"There is nothing to {what}."),
        }
        columns = tuple(Column(name, type_name) for name, type_name in shared.items())
        self.predicates = {
            name: Predicate(name, (*columns, *more), "clauses", saying=Saying(holds, (absent,)))
            for name, (more, holds, absent) in own.items()
            if is_sum or name != self._value
        }

    def clauses(self) -> Iterator[Clause]:
        """All but those for `item`, which are the author's."""
        atom, rest = self._atom, (_VALUE,) if self._is_sum else ()
        valued, step = (self._value, _VALUE) if self._is_sum else (self.item, Const(1))
        if self._is_sum:
            yield self._clause(atom(valued, _ITEM, _VALUE), [atom(self.item, _ITEM, _VALUE)], "max")
        yield self._clause(atom(self._first, _ITEM), [atom(valued, _ITEM, *rest)], "min")
        pair = [atom(valued, _ITEM, *[_SO_FAR] * self._is_sum), atom(valued, _NEXT, *rest)]
        yield self._clause(atom(self._next, _ITEM, _NEXT), pair, "min", Comparison(_ITEM, "<", _NEXT, self._place))
        yield self._clause(atom(self._running, _ITEM, step), [atom(self._first, _ITEM), atom(valued, _ITEM, *rest)])
        onward = [atom(self._running, _ITEM, _SO_FAR), atom(self._next, _ITEM, _NEXT), atom(valued, _NEXT, *rest)]
        added = Comparison(_TOTAL, "=", Operation(_SO_FAR, "+", step, ("number",) * 3), self._place)
        yield self._clause(atom(self._running, _NEXT, _TOTAL), onward, None, added)
        is_last = atom(self._next, _ITEM, Var("1_"))._replace(negated=True)
        yield self._clause(atom(self.total, _TOTAL), [atom(self._running, _ITEM, _TOTAL), is_last])

    def _atom(self, predicate: str, *terms: Var | Const) -> Atom:
        return Atom(predicate, (*self._shared, *terms), self._place)

    def _clause(self, head: Atom, atoms: Sequence[Atom], keeps: str | None = None, *tests: Comparison) -> Clause:
        terms = (term for atom in (head, *atoms) if not atom.negated for term in atom.terms)
        names = sorted({term.name for term in terms if isinstance(term, Var)})
        types = {name: self._types.get(name, "number") for name in names}
        extreme = Extreme(len(head.terms) - 1, keeps) if keeps else None
        return Clause(head.predicate, head.terms, in_running_order(atoms, tests), types, extreme, self._place)
