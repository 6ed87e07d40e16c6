"""Checks one clause: names, arity, types and safety. It stops at the first fault, which is the root cause."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import count

from prestart.facts.errors import Place, suggest
from prestart.facts.shape import Vocabulary
from prestart.rules import syntax
from prestart.rules.language.order import in_running_order
from prestart.rules.language.terms import Typer, refuse
from prestart.rules.operators import COMPARATORS, ORDERED_TYPES
from prestart.rules.program import (
    PRESENT,
    Atom,
    Clause,
    Column,
    Comparison,
    Const,
    Extreme,
    Predicate,
    Template,
    Var,
)

GAP = re.compile(r"\{([^{}]*)\}")
_HOW_TO_BIND = "use it in a positive literal of the body; under `not`, write `_` to mean any value"
_var = lru_cache(maxsize=1024)(Var)
Arguments = dict[Column, syntax.Expression | syntax.Extreme]


class ClauseCheck:
    def __init__(
        self, written: syntax.Clause, predicates: Mapping[str, Predicate], vocabularies: Mapping[str, Vocabulary]
    ) -> None:
        self._written = written
        self._predicates = predicates
        self._types: dict[str, str] = {}
        self._first_use: dict[str, Place] = {}
        self._typer = Typer(vocabularies, self._types)
        self._unnamed = count(1)

    def checked(self) -> Clause:
        written = self._written
        head = self._arguments(written.head)
        atoms = [(atom, self._arguments(atom)) for atom in written.body if isinstance(atom, syntax.Atom)]
        for atom, arguments in atoms:
            if not atom.negated:
                self._bind(arguments)
        comparisons = self._comparisons([part for part in written.body if isinstance(part, syntax.Comparison)])
        body = [self._atom(atom, arguments) for atom, arguments in atoms]
        terms, extreme = self._head(head)
        self._check_optional_fields(atoms, head)
        ordered = in_running_order(body, comparisons)
        return Clause(
            written.head.predicate.name, terms, ordered, dict(sorted(self._types.items())), extreme, written.place
        )

    def _arguments(self, atom: syntax.Atom) -> Arguments:
        name = atom.predicate.name
        if name not in self._predicates:
            hint = _nearest(name, self._predicates) or f"declare it: .decl {name}(field: type, ...)"
            refuse(f"`{name}` is not a declared predicate", atom.predicate.place, help=hint)
        predicate = self._predicates[name]
        named = [(argument.field, argument.value) for argument in atom.arguments if argument.field]
        if not named:
            columns = predicate.columns[predicate.has_id :]
            if len(columns) != len(atom.arguments):
                hint = f"it is {name}({', '.join(column.name for column in columns)})"
                takes = "1 argument" if len(columns) == 1 else f"{len(columns)} arguments"
                refuse(f"`{name}` takes {takes}, not {len(atom.arguments)}", atom.place, help=hint)
            # In a list of positions `_` means "not asked about", so it must not demand an optional field.
            return {
                column: argument.value
                for column, argument in zip(columns, atom.arguments, strict=True)
                if not (column.optional and _is_wildcard(argument.value))
            }
        if len(named) != len(atom.arguments):
            refuse("some of these arguments are named and some are not", atom.place, help="name all of them, or none")
        by_name = {column.name: column for column in predicate.columns}
        arguments: Arguments = {}
        for field, value in named:
            if field.name not in by_name:
                refuse(f"`{name}` has no field `{field.name}`", field.place, help=suggest(field.name, by_name))
            if by_name[field.name] in arguments:
                refuse(f"`{field.name}` is given twice", field.place, help="keep one of them")
            arguments[by_name[field.name]] = value
        return arguments

    def _bind(self, arguments: Arguments) -> None:
        for column, value in arguments.items():
            if isinstance(value, syntax.Variable) and not _is_wildcard(value):
                first = self._first_use.setdefault(value.name, value.place)
                if (known := self._types.setdefault(value.name, column.type)) != column.type:
                    message = f"`{value.name}` has type {known} in one place and {column.type} in another"
                    refuse(message, first, value.place, help="use two variables")

    def _comparisons(self, waiting: list[syntax.Comparison]) -> list[Comparison]:
        done = []
        while waiting:
            candidates = [(turned, at) for at, part in enumerate(waiting) if (turned := self._ready(part))]
            if not candidates:
                self._blame(waiting)
            # `Kind = other` says nothing of Kind's type, so it waits for any comparison that does.
            ready, at = min(candidates, key=lambda pair: isinstance(pair[0].right, syntax.Symbol | syntax.String))
            del waiting[at]
            done.append(self._comparison(ready))
        return done

    def _blame(self, stuck: list[syntax.Comparison]) -> None:
        """In `Age > 0, Age = Start - Takn` the culprit is not Age, which one of them would have bound."""
        sides = [(part, side) for part in stuck for side in (part.right, part.left)]
        named = {side.name for part, side in sides if part.operator == "=" and isinstance(side, syntax.Variable)}
        unbound = [variable for _, side in sides for variable in self._unbound(side)]
        self._require_bound(min(unbound, key=lambda variable: variable.name in named))

    def _ready(self, part: syntax.Comparison) -> syntax.Comparison | None:
        """The comparison, turned so that any variable that it binds is on the left."""
        for left, right in ((part.left, part.right), (part.right, part.left)):
            binds = part.operator == "=" and isinstance(left, syntax.Variable) and not _is_wildcard(left)
            if not self._unbound(right) and (binds or not self._unbound(left)):
                return part._replace(left=left, right=right)
        return None

    def _comparison(self, part: syntax.Comparison) -> Comparison:
        if isinstance(part.left, syntax.Variable) and self._unbound(part.left):
            self._types[part.left.name] = self._typer.type_of(part.right) or "text"
        sides = sorted((part.left, part.right), key=lambda side: not syntax.variables_in(side))
        shared = self._typer.type_of(sides[0]) or self._typer.type_of(sides[1]) or "text"
        types = COMPARATORS[part.operator].types
        if shared == "message" or (types and shared not in types):
            hint = "only numbers, times, dates and durations have an order"
            hint = hint if types in (None, ORDERED_TYPES) else f"it compares only {', '.join(types or ())}"
            refuse(f"values of type {shared} cannot be compared with {part.operator}", part.place, help=hint)
        left, right = self._typer.term(part.left, shared), self._typer.term(part.right, shared)
        return Comparison(left, part.operator, right, part.place)

    def _atom(self, atom: syntax.Atom, arguments: Arguments) -> Atom:
        columns = self._predicates[atom.predicate.name].columns
        terms = [
            self._fresh(column.type, atom)
            if (value := arguments.get(column)) is None or _is_wildcard(value)
            else self._plain(value, column)
            for column in columns
        ]
        terms += [
            Const(PRESENT) if column in arguments else self._fresh("text", atom)
            for column in columns
            if column.optional
        ]
        return Atom(atom.predicate.name, tuple(terms), atom.place, atom.negated)

    def _fresh(self, type_name: str, atom: syntax.Atom) -> Var:
        # No written name can start with a digit.
        name = f"{next(self._unnamed)}_"
        if not atom.negated:
            self._types[name] = type_name
        return _var(name)

    def _plain(self, value: syntax.Expression | syntax.Extreme, column: Column) -> Var | Const:
        if isinstance(value, syntax.Extreme):
            refuse(f"`{value.place.text}` cannot stand here", value.place, help="`max` and `min` go in a head, once")
        if isinstance(value, syntax.Arithmetic):
            refuse("arithmetic cannot be an argument", value.place, help=f"name it first: Result = {value.place.text}")
        if isinstance(value, syntax.Variable) and self._types.get(value.name) == column.type:
            return _var(value.name)
        self._require_bound(value)
        term = self._typer.term(value, column.type)
        assert isinstance(term, Var | Const)
        return term

    def _head(self, arguments: Arguments) -> tuple[tuple[Var | Const | Template, ...], Extreme | None]:
        head = self._written.head
        terms: list[Var | Const | Template] = []
        extreme = None
        for position, column in enumerate(self._predicates[head.predicate.name].columns):
            if column not in arguments:
                refuse(f"this head gives no `{column.name}`", head.place, help="a head gives every field")
            value = arguments[column]
            if isinstance(value, syntax.Extreme) and value.function.name in ("max", "min") and extreme is None:
                if column.type not in ORDERED_TYPES:
                    refuse(f"values of type {column.type} have no {value.function.name}", value.place)
                extreme, value = Extreme(position, value.function.name), value.variable
            if isinstance(value, syntax.String) and column.type == "message":
                terms.append(self._template(value))
            else:
                terms.append(self._plain(value, column))
        return tuple(terms), extreme

    def _template(self, message: syntax.String) -> Template:
        parts = GAP.split(message.text)
        for name in parts[1::2]:
            start = message.place.start + max(0, message.place.text.find("{" + name + "}"))
            place = Place(message.place.source, start, start + len(name) + 2)
            self._require_bound(syntax.Variable(name, place))
            if self._types[name] == "doubt":
                refuse(f"`{name}` is an id, which means nothing to a reader", place, help="leave it out")
        names = tuple(parts[1::2])
        return Template(tuple(parts[::2]), names, tuple(self._types[name] for name in names), message.place)

    def _unbound(self, value: syntax.Expression) -> list[syntax.Variable]:
        return [variable for variable in syntax.variables_in(value) if variable.name not in self._types]

    def _require_bound(self, value: syntax.Expression) -> None:
        for variable in self._unbound(value):
            hint = _nearest(variable.name, self._types) or _HOW_TO_BIND
            refuse(f"nothing gives `{variable.name}` a value", variable.place, help=hint)

    def _check_optional_fields(self, atoms: list[tuple[syntax.Atom, Arguments]], head: Arguments) -> None:
        """A finding must not vanish because a detail of its message is missing."""
        optional = [pair for _, arguments in atoms for pair in arguments.items() if pair[0].optional]
        for column, value in optional:
            messages = (each.text for each in head.values() if isinstance(each, syntax.String))
            if isinstance(value, syntax.Variable) and any(value.name in GAP.findall(text) for text in messages):
                uses = [each.name for each in syntax.variables_of([self._written.head, *self._written.body])]
                if uses.count(value.name) == 1:
                    message = f"`{column.name}` is optional and only shown, so this clause is silent when it is absent"
                    refuse(message, value.place, help=f"leave {{{value.name}}} out of the message")


def _nearest(name: str, known: Iterable[str]) -> str | None:
    hint = suggest(name, filter(str.isidentifier, known))
    return hint if hint.startswith("did you mean") else None


def _is_wildcard(value: syntax.Expression | syntax.Extreme) -> bool:
    return isinstance(value, syntax.Variable) and value.name == "_"
