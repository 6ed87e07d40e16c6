"""Types of constants and arithmetic."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NoReturn

from prestart.facts.errors import Place, Problem, ProblemsFound, suggest
from prestart.facts.shape import Vocabulary
from prestart.facts.values import DAY, HOUR, MINUTE, exact, parse_date, parse_number, parse_time
from prestart.rules import syntax
from prestart.rules.operators import ARITHMETIC
from prestart.rules.program import PACKAGE, Const, Operation, Term, Var

TIME_UNITS = {
    "second": 1, "seconds": 1, "min": MINUTE, "minute": MINUTE, "minutes": MINUTE,
    "hour": HOUR, "hours": HOUR, "day": DAY, "days": DAY,
}  # fmt: skip
_RESULT_TYPES = {
    **{("number", sign, "number"): "number" for sign in "+-*/"},
    **{(point, sign, "duration"): point for point in ("time", "date", "duration") for sign in "+-"},
    **{("duration", "+", point): point for point in ("time", "date")},
    **{(point, "-", point): "duration" for point in ("time", "date")},
    **{("duration", sign, "number"): "duration" for sign in "*/"},
    ("number", "*", "duration"): "duration",
}
_HOW_TO_WRITE = {
    "number": "write a number such as 5.0",
    "duration": "give its unit, as in `60 min`",
    "time": 'write a time such as "2026-09-17T10:00:00Z"',
    "date": 'write a date such as "2026-09-17"',
    "text": "put text in double quotes, or start a variable with a capital letter",
}


def refuse(message: str, *places: Place, help: str | None = None) -> NoReturn:
    raise ProblemsFound(Problem(message, places, help))


def typed_value(text: str, type_name: str, vocabularies: Mapping[str, Vocabulary], place: Place) -> Hashable:
    """The value that `text` spells, in a clause or in one of scheme.yaml's tables."""
    try:
        match type_name:
            case "number":
                return exact(parse_number(text))
            case "minutes":
                return exact(Fraction(parse_number(text)) * MINUTE)
            case "date":
                return exact(parse_date(text))
            case "time":
                moment = parse_time(text)
                return exact(moment) if moment.tzinfo else refuse(f"“{text}” has no time zone", place)
            case "text":
                return text
    except ValueError as error:
        refuse(str(error), place)
    if text not in vocabularies[type_name].values:
        refuse(f"`{text}` is not a known {type_name}", place, help=suggest(text, vocabularies[type_name].values))
    return text


@dataclass(frozen=True)
class Typer:
    vocabularies: Mapping[str, Vocabulary]
    variables: Mapping[str, str]

    def type_of(self, value: syntax.Expression) -> str | None:
        """None for a word or a string, which takes the type of whatever it meets."""
        if isinstance(value, syntax.Variable):
            return self.variables[value.name]
        if isinstance(value, syntax.Number):
            return "duration" if value.unit else "number"
        if isinstance(value, syntax.Amount | syntax.Tally):
            how = "an amount is compared with another, or fills a field of type amount; or is a comma missing?"
            refuse(f"`{value.place.text}` cannot stand here", value.place, help=how)
        if not isinstance(value, syntax.Arithmetic):
            return None
        left, right = self.type_of(value.left) or "text", self.type_of(value.right) or "text"
        if (result := _RESULT_TYPES.get((left, value.operator, right))) is None:
            hint = _HOW_TO_WRITE["duration"] if "number" in (left, right) and "text" not in (left, right) else None
            refuse(f"`{left} {value.operator} {right}` has no meaning", value.place, help=hint)
        return result

    def term(self, value: syntax.Expression, expected: str) -> Term:
        found = self.type_of(value)
        if found not in (None, expected):
            hint = None if isinstance(value, syntax.Variable) else _HOW_TO_WRITE.get(expected)
            refuse(f"`{value.place.text}` has type {found}, but {expected} is needed here", value.place, help=hint)
        if isinstance(value, syntax.Variable):
            return Var(value.name)
        if isinstance(value, syntax.Number):
            return self._number(value)
        if isinstance(value, syntax.Arithmetic):
            return self._arithmetic(value)
        assert isinstance(value, syntax.Symbol | syntax.String)
        quoted = isinstance(value, syntax.String)
        text = value[0]
        if expected in self.vocabularies or (quoted and expected in ("text", "time", "date")):
            return Const(typed_value(text, expected, self.vocabularies, value.place))
        if (text, expected) == (PACKAGE, "text"):
            return Const(PACKAGE)
        refuse(f"`{value.place.text}` is not a value of type {expected}", value.place, help=_HOW_TO_WRITE.get(expected))

    def _number(self, value: syntax.Number) -> Const:
        number: Any = typed_value(value.digits, "number", {}, value.place)
        if value.unit and value.unit.name not in TIME_UNITS:
            refuse(
                f"`{value.unit.name}` is not a unit of time",
                value.unit.place,
                help=suggest(value.unit.name, TIME_UNITS),
            )
        return Const(exact(Fraction(number * (TIME_UNITS[value.unit.name] if value.unit else 1))))

    def _arithmetic(self, value: syntax.Arithmetic) -> Term:
        left, right = (self.term(side, self.type_of(side) or "text") for side in (value.left, value.right))
        sign = value.operator
        if sign == "/":
            # A division that failed at run time would silently erase its clause's finding.
            if not isinstance(right, Const) or not isinstance(right.value, int | Fraction) or not right.value:
                hint = "multiply the other side of the comparison instead"
                refuse("a divisor must be a written number other than 0", value.right.place, help=hint)
            sign, right = "*", Const(1 / Fraction(right.value))
        if isinstance(left, Const) and isinstance(right, Const):
            return Const(exact(Fraction(ARITHMETIC[sign](left.value, right.value))))
        first, second, result = (self.type_of(part) or "text" for part in (value.left, value.right, value))
        return Operation(left, sign, right, (first, second, result))
