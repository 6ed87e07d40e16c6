"""A clause that uses amounts, as clauses over their bounds, numbers and units.

A comparison of amounts is true, false or unsettled. Unless its author says `surely` or `possibly`, the third outcome
becomes a clause for `unsettled`, so that it can never pass for a no.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from prestart.facts.shape import Vocabulary
from prestart.rules.language.amount_comparison import AmountComparison, AmountParts, Ways
from prestart.rules.language.amount_fields import ABOVE, BELOW, EXACT, check_bounds, unit_named, unit_types
from prestart.rules.language.clause_check import GAP
from prestart.rules.language.terms import TIME_UNITS, refuse
from prestart.rules.operators import COMPARATORS
from prestart.rules.program import EVIDENCE, AmountField, Predicate
from prestart.rules.syntax import (
    Amount,
    Argument,
    Atom,
    Clause,
    Comparison,
    Expression,
    Extreme,
    Number,
    String,
    Symbol,
    Variable,
    plain_literals,
    values_of,
    variables_in,
    variables_of,
)

SAY_WHICH = "write `surely` or `possibly` before it, to say which way an unsettled comparison goes"


class AmountLowering:
    """For a clause with no `or`, `count` or `sum` left in it."""

    def __init__(
        self, clause: Clause, predicates: Mapping[str, Predicate], vocabularies: Mapping[str, Vocabulary]
    ) -> None:
        self._clause, self._predicates, self._vocabularies = clause, predicates, vocabularies
        self._amounts: dict[str, AmountParts] = {}

    def clauses(self) -> Iterator[Clause]:
        clause, body = self._clause, list(plain_literals(self._clause.body))
        if not any(map(self._may_have_an_amount, (clause.head, *body))):
            yield clause
            return
        atoms = [part for part in body if isinstance(part, Atom)]
        plain: list[Atom | Comparison] = [*self._bind(atoms)]
        comparisons = [part for part in body if isinstance(part, Comparison) and not self._names_an_amount(part, atoms)]
        plain += (part for atom in atoms for part in self._in_body(atom))
        compared = []
        for part in comparisons:
            if self._is_amount(part.left) or self._is_amount(part.right) or part.mood:
                if "number" not in (COMPARATORS[part.operator].types or ["number"]):
                    refuse(f"amounts cannot be compared with {part.operator}", part.place)
                compared.append(AmountComparison(self._parts(part.left), self._parts(part.right), part))
            else:
                plain.append(part)
        head = self._atom(clause.head)
        self._check_used_whole([head, *plain])
        self._check_given(compared, plain)
        ways = [each.possibly() if each.written.mood == "possibly" else each.surely() for each in compared]
        yield from self._joined(head, plain, ways)
        for each in (each for each in compared if not each.written.mood):
            others = [
                it.surely() if it.written.mood == "surely" else it.possibly() for it in compared if it is not each
            ]
            yield from self._unsettled(each, head, plain, others)

    def _may_have_an_amount(self, part: Atom | Comparison) -> bool:
        if isinstance(part, Atom):
            return bool(amounts := self._amount_fields(part)) and not amounts.keys().isdisjoint(self._by_field(part))
        sides = part.left, part.right
        return bool(part.mood) or any(isinstance(it, Amount) or (isinstance(it, Number) and it.unit) for it in sides)

    def _joined(self, head: Atom, plain: Sequence[Atom | Comparison], ways: list[Ways]) -> Iterator[Clause]:
        for chosen in product(*ways):
            yield Clause(head, (*plain, *(test for way in chosen for test in way)), self._clause.place)

    def _unsettled(
        self, it: AmountComparison, head: Atom, plain: list[Atom | Comparison], others: list[Ways]
    ) -> Iterator[Clause]:
        place, given = it.written.place, self._by_field(head)
        columns = self._predicates[head.predicate.name].columns if given else ()
        controls = [given.get(column.name) for column in columns if column.type == "control"]
        can_add = "unsettled" in self._predicates and self._predicates["unsettled"].origin == "clauses"
        if len(controls) != 1 or controls[0] is None or not can_add or head.predicate.name == "cure":
            refuse("this may be unsettled, and the clause has no row to hold for that", place, help=SAY_WHICH)
        # A helper's `subject` need not be that of any row, so there every row of the control is held.
        subject = given.get("subject") if head.predicate.name in (*EVIDENCE, "required") else None
        row = [controls[0], subject or Variable("the subject", place)]
        if subject is None:
            plain = [*plain, Atom(Symbol("required", place), tuple(Argument(None, each) for each in row), place)]
        records = [given.get(column.name) for column in columns if column.type == "record"]
        about = (
            f"{{{records[0].name}}}"
            if len(records) == 1 and isinstance(records[0], Variable)
            else self._in_message(it.left)
        )
        limit = " ".join(filter(None, map(self._placeholder, it.right[:2])))
        for ways, message in (
            (it.straddling(), f"{about} could be on either side of the limit of {limit}."),
            (it.mismatched(), f"{about} is not in {self._placeholder(it.right.unit)}, the unit of its limit."),
        ):
            arguments = tuple(Argument(None, each) for each in (*row, String(message, place)))
            yield from self._joined(Atom(Symbol("unsettled", place), arguments, place), plain, [ways, *others])

    def _by_field(self, atom: Atom) -> dict[str, Expression | Extreme]:
        """Empty if its arguments do not fit, which the check of the clause then reports."""
        if (predicate := self._predicates.get(atom.predicate.name)) is None:
            return {}
        if all(field for field, _ in atom.arguments):
            return {field.name: value for field, value in atom.arguments if field}
        fields = dict.fromkeys(column.name.partition(".")[0] for column in predicate.columns[predicate.has_id :])
        fits = len(fields) == len(atom.arguments) and not any(field for field, _ in atom.arguments)
        return dict(zip(fields, values_of(atom), strict=True)) if fits else {}

    def _amount_fields(self, atom: Atom) -> dict[str, AmountField]:
        predicate = self._predicates.get(atom.predicate.name)
        return {each.name: each for each in predicate.amounts} if predicate else {}

    def _bind(self, atoms: list[Atom]) -> Iterator[Comparison]:
        """A record with no field for a bound holds an exact amount."""
        uses = [
            (value, field)
            for atom in atoms
            for name, field in self._amount_fields(atom).items()
            if not atom.negated and isinstance(value := self._by_field(atom).get(name), Variable) and value.name != "_"
        ]
        for (name, place), field in sorted(uses, key=lambda use: use[1].bound is None):
            bound, number, unit = (Variable(f"{name}.{part}", place) for part in AmountParts._fields)
            parts = self._amounts.setdefault(
                name, AmountParts(bound if field.bound else Symbol(EXACT, place), number, unit)
            )
            if not field.bound and isinstance(parts.bound, Variable):
                yield Comparison(parts.bound, "=", Symbol(EXACT, place), place)

    def _names_an_amount(self, part: Comparison, atoms: list[Atom]) -> bool:
        """`Limit = 35 ft`"""
        left, right = part.left, part.right
        if part.operator != "=" or not isinstance(left, Variable) or left.name in self._amounts:
            return False
        is_bound = any(
            isinstance(value, Variable) and value.name == left.name
            for atom in atoms
            if not atom.negated
            for value in values_of(atom)
        )
        unit = right.unit.name if isinstance(right, Number) and right.unit else None
        is_written = (
            unit and unit not in TIME_UNITS and any(unit in (*it.values, *it.values.values()) for it in self._units())
        )
        if is_bound or not (is_written or self._is_amount(right)):
            return False
        self._amounts[left.name] = self._parts(right)
        return True

    def _in_body(self, atom: Atom) -> Iterator[Atom | Comparison]:
        """`measure(unit: Unit, amount: Figure)` names the amount's own unit."""
        amounts, given = self._amount_fields(atom), self._by_field(atom)
        parts = {
            column: part
            for name, value in given.items()
            if name in amounts and not atom.negated and isinstance(value, Variable) and value.name in self._amounts
            for column, part in zip(amounts[name][1:], self._amounts[value.name], strict=True)
        }
        kept = []
        for field, value in atom.arguments:
            if not field or field.name not in parts or isinstance(value, Extreme):
                kept.append(Argument(field, value))
            elif not (isinstance(value, Variable) and value.name == "_"):
                yield Comparison(value, "=", parts[field.name], value.place)
        yield self._atom(atom._replace(arguments=tuple(kept)))

    def _atom(self, atom: Atom) -> Atom:
        amounts, given = self._amount_fields(atom), self._by_field(atom)
        if not amounts.keys() & given.keys():
            return atom._replace(
                arguments=tuple(each._replace(value=self._message(each.value)) for each in atom.arguments)
            )
        arguments = []
        named = [(field.name, value) for field, value in atom.arguments if field]
        for name, value in named or given.items():
            if name not in amounts:
                arguments.append(Argument(Symbol(name, value.place), self._message(value)))
                continue
            parts = (value,) * 3 if isinstance(value, Variable) and value.name == "_" else self._parts(value)
            self._check_field(self._predicates[atom.predicate.name], amounts[name], parts[0], value)
            pairs = zip(amounts[name][1:], parts, strict=True)
            arguments += [Argument(Symbol(column, value.place), part) for column, part in pairs if column]
        return atom._replace(arguments=tuple(arguments))

    def _check_field(
        self, predicate: Predicate, field: AmountField, bound: Expression, use: Expression | Extreme
    ) -> None:
        """Each of these would make a clause pass over an amount in silence."""
        for column in (each for each in predicate.columns if each.name in (field.bound, field.unit)):
            if column.optional:
                message = f"`{column.name}` is optional, so an amount that lacks it would never be compared"
                refuse(message, use.place, help="in scheme.yaml, make it needed or give it a default")
            if column.name == field.bound:
                check_bounds(column.type, self._vocabularies, use.place)
        if field.bound is None and isinstance(bound, Symbol) and bound.name != EXACT:
            refuse(f"the amount of `{predicate.name}` has no bound", use.place, help="compare it instead")

    def _message(self, value: Expression | Extreme) -> Expression | Extreme:
        if not isinstance(value, String) or not self._amounts:
            return value
        text = GAP.sub(
            lambda gap: self._in_message(self._amounts[gap[1]]) if gap[1] in self._amounts else gap[0], value.text
        )
        return value._replace(text=text)

    def _in_message(self, parts: AmountParts) -> str:
        return " ".join(filter(None, map(self._placeholder, parts)))

    def _placeholder(self, part: Variable | Symbol | Number) -> str:
        if isinstance(part, Symbol):
            labels = {EXACT: "", BELOW: "under", ABOVE: "over"}
            return next(
                (it.values[part.name] for it in self._units() if part.name in it.values), labels.get(part.name, "")
            )
        return f"{{{part.name}}}" if isinstance(part, Variable) else part.digits

    def _is_amount(self, value: Expression) -> bool:
        return isinstance(value, Amount) or (isinstance(value, Variable) and value.name in self._amounts)

    def _parts(self, value: Expression | Extreme) -> AmountParts:
        if isinstance(value, Variable) and value.name in self._amounts:
            return self._amounts[value.name]
        if isinstance(value, Number) and value.unit:
            value = Amount(EXACT, value._replace(unit=None), value.unit, value.place)
        if not isinstance(value, Amount):
            hint = "an amount is a number with its unit, such as `35 ft` or `Limit Unit`, or a record's `amount`"
            refuse(f"`{value.place.text}` is not an amount, and one is needed here", value.place, help=hint)
        unit = value.unit
        if isinstance(unit, Symbol):
            unit = Symbol(unit_named(unit.name, self._units(), unit.place), unit.place)
        return AmountParts(Symbol(value.bound, value.place), value.value, unit)

    def _units(self) -> list[Vocabulary]:
        types = unit_types(self._predicates.values())
        return [self._vocabularies[name] for name in types if name in self._vocabularies]

    def _check_given(self, compared: list[AmountComparison], plain: list[Atom | Comparison]) -> None:
        """The `=` between two units or numbers would bind a free variable, so `600 V` would be 600 of any unit."""
        positive = [part for part in plain if not (isinstance(part, Atom) and part.negated)]
        given = {variable.name for variable in variables_of(positive)} - {"_"}
        for part in (part for each in compared for part in (*each.left, *each.right)):
            if isinstance(part, Variable) and part.name not in given:
                hint = f'use it in a positive literal of the body; if it is a unit, quote it: "{part.name}"'
                refuse(f"nothing gives `{part.name}` a value", part.place, help=hint)

    def _check_used_whole(self, parts: list[Atom | Comparison]) -> None:
        for name, place in (each for part in parts for value in values_of(part) for each in variables_in(value)):
            if name in self._amounts:
                hint = "compare it with another amount, or put it in a field of type amount"
                refuse(f"`{name}` is an amount, which cannot stand here", place, help=hint)
