"""A field of type `amount` is three columns: a bound, a number and a unit."""

import re
from collections.abc import Iterable, Mapping

from prestart.facts.errors import Place, suggest
from prestart.facts.shape import Field, Vocabulary
from prestart.rules.language.terms import refuse, typed_value
from prestart.rules.program import AmountField, Column, Predicate, Row

AMOUNT = "amount"
EXACT, BELOW, ABOVE = "exact", "below", "above"
_TYPE = re.compile(r"amount(?: in (\w+))?")
_WRITTEN = re.compile(r"([<>]?)\s*(-?[0-9.]+)\s*(\S.*)")


def is_amount_type(type_name: str, vocabularies: Mapping[str, Vocabulary]) -> bool:
    """A scheme's own vocabulary of that name comes first."""
    return type_name not in vocabularies and bool(_TYPE.fullmatch(type_name))


def amount_columns(
    name: str, type_name: str, vocabularies: Mapping[str, Vocabulary], place: Place
) -> tuple[AmountField, tuple[Column, ...]]:
    units = _units_of(type_name)
    if units not in vocabularies:
        refuse(f"there is no vocabulary of units called `{units}`", place, help="write `amount in VOCABULARY`")
    check_bounds("bound", vocabularies, place)
    bound, value, unit = (f"{name}.{part}" for part in ("bound", "value", "unit"))
    return AmountField(name, bound, value, unit), (Column(bound, "bound"), Column(value, "number"), Column(unit, units))


def check_bounds(name: str, vocabularies: Mapping[str, Vocabulary], place: Place) -> None:
    if name not in vocabularies or {*vocabularies[name].values} != {EXACT, BELOW, ABOVE}:
        hint = 'in scheme.yaml, write bound: {exact: "", below: under, above: over}'
        refuse("an amount needs a vocabulary of just these bounds: exact, below and above", place, help=hint)


def amounts_of_record(fields: Mapping[str, Field]) -> tuple[AmountField, ...]:
    """A number with a unit is also `NAME_amount`, and plain `amount` if it is the only one."""
    found = [AmountField(f"{name}_{AMOUNT}", it.bound, name, it.unit) for name, it in fields.items() if it.unit]
    found += [found[0]._replace(name=AMOUNT)] if len(found) == 1 else []
    return tuple(each for each in found if each.name not in fields)


def parse_amount(text: str, type_name: str, vocabularies: Mapping[str, Vocabulary], place: Place) -> Row:
    if not (written := _WRITTEN.fullmatch(text.strip())) or written[3][0] in "0123456789.":
        refuse(f"“{text}” is not an amount", place, help="write a number and its unit, such as `35 ft` or `<1 ppm`")
    sign, digits, unit = written.groups()
    value = typed_value(digits, "number", {}, place)
    return (
        {"<": BELOW, ">": ABOVE}.get(sign, EXACT),
        value,
        unit_named(unit, [vocabularies[_units_of(type_name)]], place),
    )


def unit_named(word: str, vocabularies: Iterable[Vocabulary], place: Place) -> str:
    """A unit is written as its value or as its label."""
    values = {value: label for vocabulary in vocabularies for value, label in vocabulary.values.items()}
    names = {label: value for value, label in values.items()} | {value: value for value in values}
    if word not in names:
        refuse(f"`{word}` is not a known unit", place, help=suggest(word, names))
    return names[word]


def unit_types(predicates: Iterable[Predicate]) -> list[str]:
    """The vocabularies that amounts take their units from."""
    units = ((it, amount.unit) for it in predicates for amount in it.amounts)
    return [*{column.type: None for it, unit in units for column in it.columns if column.name == unit}]


def spelt_out(saying: str, predicate: Predicate) -> str:
    for name, *columns in predicate.amounts:
        saying = saying.replace(f"{{{name}}}", " ".join(f"{{{column}}}" for column in columns if column))
    return saying


def _units_of(type_name: str) -> str:
    return type_name.partition(" in ")[2] or "unit"
