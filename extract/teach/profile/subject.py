"""Which slots say what permit and place a paper is for, so that a package's files can be held against each other."""

from prestart.extract.forms.profile import Slot
from prestart.extract.teach.meanings.draft_form import DraftForm
from prestart.extract.teach.meanings.draft_slot import DraftSlot
from prestart.facts.places import place_name
from prestart.facts.shape import Shape


def with_subject(slots: dict[str, Slot], form: DraftForm) -> dict[str, Slot]:
    """A log repeats both in every row, where nothing else would give them a meaning."""
    shape, slots = form.labels.shape, dict(slots)
    meant = {meaning.record for slot in slots.values() for meaning in slot.meanings}
    free = [it for it in form.slots if not slots[it.name].meanings and _is_constant(it)]
    numbers = [it for it in free if slots[it.name].kinds == ("reference",) and it.has_role("document")]
    for name, record in shape.records.items():
        labelled = (it.name for it in numbers if form.labels.section(name, it.field_label).is_whole)
        if record.is_own_number and name not in meant and (number := next(labelled, None)):
            slots[number] = slots[number].model_copy(update={"means": f"{name}.{record.sole_field}"})
    assets = (it for it in free if it.is_role("asset"))
    places = (it.name for it in assets if not it.column or all(place_name(text).numbers for text in it.texts))
    if not any(slot.says_where(shape) for slot in slots.values()) and (place := next(places, None)):
        slots[place] = slots[place].model_copy(update={"locates": True})
    return slots


def as_information(slot: Slot, shape: Shape) -> Slot:
    """On a form that is only for information, no slot is read but those that say which permit or place it is for."""
    if slot.identifies(shape):
        return slot
    kind = slot.kinds[0] if slot.kinds[0] in ("tick", "ticks") else "description"
    return Slot.model_validate({"kind": kind, "label": slot.label})


def _is_constant(drafted: DraftSlot) -> bool:
    return all(len({entry.text for entry in entries}) <= 1 for entries in drafted.entries)
