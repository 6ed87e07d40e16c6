"""Proposes the checks between one slot and another, or among a table's rows, where the examples pass them."""

from prestart.extract.phrases import words_of
from prestart.extract.teach.meanings.draft_form import DraftForm
from prestart.extract.teach.meanings.draft_slot import DraftSlot


def propose_cross_checks(form: DraftForm) -> None:
    printed = [set(words_of(part.text)) for line in form.lines for part in line.printed]
    for slot in (slot for slot in form.slots if slot.texts):
        if slot.kinds[:1] == ["signature"] and "signer" not in slot.keys and not slot.table and slot.has_signed_names:
            _find_signer(slot, form)
        elif slot.table and slot.serves and slot.kinds == ["terms"]:
            _require_printed_rows(slot, printed)
        elif slot.table and slot.kinds == ["reference"] and _is_unique_to_a_person(slot, form):
            slot.keys["unique"] = True


def _find_signer(slot: DraftSlot, form: DraftForm) -> None:
    """Whoever signs as the fire watch is the fire watch who is named elsewhere."""
    roles = _constants(slot)
    for other in form.slots:
        if other.kinds == ["name"] and roles & _constants(other) and slot.is_signed_by(other):
            slot.keys["signer"] = other.source
            return


def _constants(slot: DraftSlot) -> set[str]:
    return {value for meaning in slot.meanings for value in meaning.fields.values() if not value.startswith("$")}


def _require_printed_rows(slot: DraftSlot, printed: list[set[str]]) -> None:
    """The form says to test at top, middle and bottom, and every example did."""
    in_all = [text for text in slot.texts if all(any(it.text == text for it in each) for each in slot.entries)]
    words = {word for text in in_all for word in words_of(text)}
    if len(in_all) > 1 and any(words <= part for part in printed):
        slot.keys["needs"] = in_all
        slot.note = "the form names these rows, so each is needed"


def _is_unique_to_a_person(slot: DraftSlot, form: DraftForm) -> bool:
    of_people = [rows.name for rows in form.labels.row_types if rows.holds == "name"]
    is_unrepeated = all(len({it.text for it in entries}) == len(entries) for entries in slot.entries)
    return slot.serves is not None and slot.serves[0] in of_people and is_unrepeated
