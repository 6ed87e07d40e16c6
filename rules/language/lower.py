"""One written clause to the checked clauses that engines run. Each keeps the place of the text that it came from."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice, product
from typing import TypeVar

from prestart.facts.errors import Place
from prestart.facts.shape import Vocabulary
from prestart.rules import syntax
from prestart.rules.language.amounts import AmountLowering
from prestart.rules.language.clause_check import GAP, ClauseCheck
from prestart.rules.language.tallies import Tallying
from prestart.rules.language.terms import refuse
from prestart.rules.program import Atom, Clause, Extreme, Predicate, Template, Var

MAX_WAYS = 128
_Body = tuple[syntax.Atom | syntax.Comparison, ...]
_NOTHING = "no head"
Way = TypeVar("Way")


def lowered(
    written: syntax.Clause, predicates: dict[str, Predicate], vocabularies: Mapping[str, Vocabulary]
) -> list[Clause]:
    """It adds to `predicates` any that these clauses need for themselves."""
    return _Lowering(predicates, vocabularies, written.place).clauses(written)


class _Lowering:
    def __init__(self, predicates: dict[str, Predicate], vocabularies: Mapping[str, Vocabulary], place: Place) -> None:
        self._predicates, self._vocabularies, self._place = predicates, vocabularies, place
        self._helpers: list[Clause] = []

    def clauses(self, written: syntax.Clause) -> list[Clause]:
        own = self._checked(written)
        if not own:
            refuse("this clause can never fire: it compares amounts that are in different units", written.place)
        return [*self._as_one(own), *self._helpers]

    def _checked(self, written: syntax.Clause) -> list[Clause]:
        if all(isinstance(part, syntax.Atom) for part in written.body):
            ways = [tuple(syntax.plain_literals(written.body))]
        else:
            ways = self._few(self._ways(self._without_tallies(written.body, [written.head])))
        plain = (
            each
            for way in ways
            for each in AmountLowering(written._replace(body=way), self._predicates, self._vocabularies).clauses()
        )
        return [ClauseCheck(each, self._predicates, self._vocabularies).checked() for each in self._few(plain)]

    def _few(self, ways: Iterable[Way]) -> list[Way]:
        if len(found := list(islice(ways, MAX_WAYS + 1))) > MAX_WAYS:
            refuse(f"this clause has more than {MAX_WAYS} ways through it", self._place, help="name a part of it")
        return found

    def _ways(self, body: Sequence[syntax.Literal]) -> Iterator[_Body]:
        choices = [
            self._few(way for each in part.alternatives for way in self._ways(each))
            if isinstance(part, syntax.Either)
            else [(part,)]
            for part in body
        ]
        return (tuple(literal for way in chosen for literal in way) for chosen in product(*choices))

    def _as_one(self, clauses: list[Clause]) -> list[Clause]:
        """Alternatives share their messages, and a `max` or `min` is of them all."""
        messages: dict[object, Template] = {}

        def shared(term: Template) -> Template:
            return messages.setdefault((term.texts, term.variables, term.types, term.place), term)

        if len(clauses) == 1:
            return clauses
        clauses = [
            replace(it, head=tuple(shared(t) if isinstance(t, Template) else t for t in it.head)) for it in clauses
        ]
        rivals = [clause for clause in clauses if clause.extreme]
        if len(rivals) < 2:
            return clauses
        return [*self._best_of(rivals, rivals[0].extreme), *(clause for clause in clauses if not clause.extreme)]

    def _best_of(self, rivals: list[Clause], extreme: Extreme | None) -> list[Clause]:
        predicate, place = self._predicates[rivals[0].predicate], self._place
        name = f"candidate {self._serial()} for {predicate.name}"
        self._predicates[name] = replace(predicate, name=name, saying=None)
        types = {f"its {column.name}": column.type for column in predicate.columns}
        row = tuple(map(Var, types))
        best = Clause(predicate.name, row, (Atom(name, row, place),), dict(sorted(types.items())), extreme, place)
        return [best, *(replace(clause, predicate=name, extreme=None) for clause in rivals)]

    def _serial(self) -> int:
        return sum(not name.isidentifier() for name in self._predicates) + 1

    def _without_tallies(
        self, body: Sequence[syntax.Literal], around: list[syntax.Literal]
    ) -> tuple[syntax.Literal, ...]:
        parts: list[syntax.Literal] = []
        for position, part in enumerate(body):
            outside = [*around, *body[:position], *body[position + 1 :]]
            if isinstance(part, syntax.Either):
                parts.append(
                    part._replace(alternatives=tuple(self._without_tallies(it, outside) for it in part.alternatives))
                )
                continue
            if isinstance(part, syntax.Comparison):
                left, right = part.left, part.right
                if isinstance(left, syntax.Tally):
                    left, found = self._total(left, [*outside, part._replace(left=right)])
                    parts.append(found)
                if isinstance(right, syntax.Tally):
                    right, found = self._total(right, [*outside, part._replace(left=left, right=left)])
                    parts.append(found)
                parts.append(part._replace(left=left, right=right))
            else:
                parts.append(part)
        return tuple(parts)

    def _total(self, tally: syntax.Tally, outside: list[syntax.Literal]) -> tuple[syntax.Variable, syntax.Either]:
        """A variable for it, and what binds that. With no items it is 0, since an absence would erase the clause."""
        place, own = tally.place, [tally.item, *filter(None, [tally.addend])]
        used = _names_outside_tallies(outside)
        for name, at in own:
            if name in used:
                refuse(
                    f"`{name}` is gone through here, so it has no one value outside", at, help="use another variable"
                )
        shared = list({it.name: it for it in syntax.variables_of(tally.body) if it.name in used - {"_"}}.values())
        types = self._types_in(tally)
        for name, at in (*shared, *own):
            if name not in types:
                if f"{name}.value" in types:
                    hint = "go by its number and name its unit, as in `value: Kg, unit: kg`"
                    refuse(f"`{name}` is an amount, which cannot be counted, added up or shared", at, help=hint)
                refuse(
                    f"nothing inside the brackets gives `{name}` a value", at, help="use it in a positive literal there"
                )
        if types[tally.item.name] == "message" or (tally.addend and types[tally.addend.name] != "number"):
            refuse("only numbers can be added up, and messages cannot be counted", place)
        if types[tally.item.name] == "record":
            refuse("an entry that is written twice would count twice", tally.item.place, help="go by a name or a tag")
        shared_types = {name: types[name] for name, _ in shared}
        tallying = Tallying(place, shared_types, types[tally.item.name], bool(tally.addend), self._serial())
        self._predicates |= tallying.predicates

        def atom(name: str, *values: syntax.Variable) -> syntax.Atom:
            return syntax.Atom(
                syntax.Symbol(name, place), tuple(syntax.Argument(None, it) for it in (*shared, *values)), place
            )

        items = self._checked(syntax.Clause(atom(tallying.item, *own), tally.body, self._place))
        self._helpers += [*items, *(replace(clause, place=self._place) for clause in tallying.clauses())]
        total = syntax.Variable(tallying.total, place)
        none = atom(tallying.item, *[syntax.Variable("_", place)] * len(own))._replace(negated=True)
        zero = syntax.Comparison(total, "=", syntax.Number("0", None, place), place)
        return total, syntax.Either(((atom(tallying.total, total),), (none, zero)), place)

    def _types_in(self, tally: syntax.Tally) -> dict[str, str]:
        predicates = self._predicates | {_NOTHING: Predicate(_NOTHING, (), "clauses")}
        head = syntax.Atom(syntax.Symbol(_NOTHING, tally.place), (), tally.place)
        if any(
            isinstance(it, syntax.Tally) for part in syntax.plain_literals(tally.body) for it in syntax.values_of(part)
        ):
            refuse("one count or sum is inside another", tally.place, help="give the inner one a clause of its own")
        return lowered(syntax.Clause(head, tally.body, tally.place), predicates, self._vocabularies)[0].variables


def _names_outside_tallies(parts: Iterable[syntax.Literal]) -> set[str]:
    values = [value for part in syntax.plain_literals(parts) for value in syntax.values_of(part)]
    shown = {name for value in values if isinstance(value, syntax.String) for name in GAP.findall(value.text)}
    return shown | {
        it.name for value in values if not isinstance(value, syntax.Tally) for it in syntax.variables_in(value)
    }
