"""Which slots say what permit and place a paper is for, so that a package's files can be held against each other."""

from prestart.extract.forms.profile import Slot
from prestart.extract.teach.meanings.draft_form import Form
from prestart.extract.teach.meanings.draft_slot import Plan
from prestart.facts.places import place_name
from prestart.facts.shape import Shape


def with_subject(slots: dict[str, Slot], form: Form) -> dict[str, Slot]:
    """A log repeats both in every row, where nothing else would give them a meaning."""
    labels, slots = form.labels, dict(slots)
    shape = labels.shape
    meant = {meaning.record for slot in slots.values() for meaning in slot.meanings}
    free = [plan for plan in form.plans if not slots[plan.spot.name].meanings and _is_constant(plan)]
    for name in (name for name, it in shape.records.items() if it.is_own_number and name not in meant):
        numbers = (
            it for it in free if slots[it.spot.name].kinds == ("reference",) and labels.role(it.label, "document")
        )
        for plan in [it for it in numbers if labels.section(name, it.label).is_whole][:1]:
            means = f"{name}.{shape.records[name].sole_field}"
            slots[plan.spot.name] = slots[plan.spot.name].model_copy(update={"means": means})
    if not any(slot.says_where(shape) for slot in slots.values()):
        places = (it for it in free if labels.is_role(it.label, "asset"))
        for plan in [it for it in places if all(place_name(text).numbers for text in it.texts) or not it.spot.column][
            :1
        ]:
            slots[plan.spot.name] = slots[plan.spot.name].model_copy(update={"locates": True})
    return slots


def as_information(slot: Slot, shape: Shape) -> Slot:
    """Only what it says that it is for is read."""
    if slot.identifies(shape):
        return slot
    kind = slot.kinds[0] if slot.kinds[0] in ("tick", "ticks") else "description"
    return Slot.model_validate({"kind": kind, "label": slot.label})


def _is_constant(plan: Plan) -> bool:
    return all(len({entry.text for entry in entries}) <= 1 for entries in plan.entries)
