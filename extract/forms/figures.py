"""Converts a figure to its slot's unit, and refuses one that may be in another."""

import re

from prestart.extract.forms.profile import Slot
from prestart.extract.forms.specs import SlotSpec
from prestart.extract.values.choices import is_same_unit
from prestart.extract.values.entry import Value
from prestart.extract.values.units import FORCE, UNITS, Unit, in_unit, unit_after


def in_own_unit(text: str, spec: SlotSpec) -> str:
    """The slot's unit is the one under `with`, or else the one in its label or its `words`."""
    slot, written = spec.slot, unit_after(text)
    if not written:
        return text
    vocabularies = spec.lexicon.shape.vocabularies
    spellings = [vocabularies[vocabulary].values.get(unit, "") for vocabulary, unit in spec.units]
    if spellings and _is_kept_as_written(written, slot):
        return text
    if not spellings:
        # A label that opens with "Min" gives a minimum, and its "in" is inches only in brackets.
        said = re.sub(r"^min |\bin\b(?!\.?\))", "", spec.label.lower())
        label = re.findall(r"(?<![\w'’/])[a-z]+\b(?!/)", said)
        words = [it for it in slot.words if it.lower() in UNITS and it.lower() != "in"]
        spellings = [word for word in label if word in UNITS] or words[:1]
    if not spellings and not slot.is_bounded and not spec.uses:
        return in_unit(text, written)
    own = {UNITS.get(spelling.lower()) for spelling in spellings}
    return in_unit(text, unit) if len(own) == 1 and (unit := own.pop()) else text


def unit_fault(value: Value, spec: SlotSpec) -> str:
    for vocabulary, printed in spec.units:
        labels, written = spec.lexicon.shape.vocabularies[vocabulary].values, value.choices.get(vocabulary, [])
        if printed not in labels or written == [printed] or not (written or value.beside):
            continue
        units = [UNITS.get(labels.get(it, it).lower()) for it in (printed, *written)]
        if len(written) == 1 and all(_is_kept_as_written(unit, spec.slot) for unit in units):
            continue
        # Under "% LEL" a bare "%" is short for it, but "2 % CH4" is 2 % of the air.
        has_a_short_form = any(other != printed and is_same_unit(other, printed, labels) for other in labels)
        is_short = len(written) == 1 and len(value.beside) <= 1 and is_same_unit(written[0], printed, labels)
        if not is_short and (written or has_a_short_form):
            return f"it may not be in {labels[printed]}, as this form asks"
    return ""


def _is_kept_as_written(unit: Unit | None, slot: Slot) -> bool:
    """Rules round a force in each unit: 22.2 kN stands for 5,000 lb, and converts to less."""
    return unit is not None and unit.measures == FORCE and not slot.is_bounded
