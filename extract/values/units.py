"""Times, lengths, voltages and forces, which mean the same in every scheme, and so can be put in a slot's own unit."""

import re
from decimal import Decimal
from typing import NamedTuple

from prestart.extract.values.quantities import find_figures


class Unit(NamedTuple):
    measures: str
    size: Decimal


FORCE = "force"
_SPELLINGS = {
    Unit("time", Decimal(1)): "min mins minute minutes",
    Unit("time", Decimal(60)): "h hr hrs hour hours",
    Unit("length", Decimal(1)): "m meter meters metre metres",
    Unit("length", Decimal("0.01")): "cm",
    Unit("length", Decimal("0.3048")): "ft foot feet ' ’ ′",
    Unit("length", Decimal("0.0254")): 'inch inches in " ” ″',
    Unit("voltage", Decimal(1)): "v vac vdc volt volts",
    Unit("voltage", Decimal(1000)): "kv kvac kvdc kilovolt kilovolts",
    Unit(FORCE, Decimal(1)): "kn",
    Unit(FORCE, Decimal("0.0044482216")): "lb lbs lbf pound pounds",
}
UNITS = {spelling: unit for unit, spellings in _SPELLINGS.items() for spelling in spellings.split()}
# Among other words, "in" is seldom inches.
_LENGTHS = "|".join(spelling for spelling, unit in UNITS.items() if unit.measures == "length" and spelling != "in")
LENGTH = re.compile(rf"(?i)(?<![\w.])\d+(?:\.\d+)? ?(?:{_LENGTHS})(?!\w)")


def unit_after(text: str) -> Unit | None:
    """Of an entry that is one figure, one of these units, and nothing else."""
    figures = find_figures(text)
    if len(figures) != 1 or figures[0].start:
        return None
    return UNITS.get(text[figures[0].end :].strip(" .").lower())


def in_unit(text: str, own: Unit) -> str:
    """`3 hrs` in minutes is `180`. Anything that cannot be converted is left as it is."""
    written = unit_after(text)
    if not written or written.measures != own.measures:
        return text
    (figure,) = find_figures(text)
    bound = text[: text.index(figure.digits)]
    try:
        number = figure.number() * written.size / own.size
    except ValueError:
        return text
    # Four places, since three could be taken for thousands.
    return bound + (figure.digits if written == own else f"{number:.4f}".removesuffix(".0000"))
