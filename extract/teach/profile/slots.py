"""Turns each drafted slot into a profile's slot that accepts the examples, and no more than their kind of entry."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from prestart.extract.forms.accept import Answer, Answers
from prestart.extract.forms.page import table_of
from prestart.extract.forms.profile import ANY, UNDECIDED, Profile, Slot
from prestart.extract.layout.marks import mark_in
from prestart.extract.phrases import words_of
from prestart.extract.teach.meanings.draft_form import DraftForm
from prestart.extract.teach.meanings.draft_slot import DraftSlot
from prestart.extract.teach.profile.edit import with_slots
from prestart.extract.values.calendar import Calendar
from prestart.facts.places import place_name

# By table and example.
_Rows = dict[tuple[str, int], set[tuple[int, ...]]]

_TAKES_WORDS = ("terms", "tag", "figure", "reference", "date", "time", "phone")
# Without a person's word, these are never taken as read.
_UNTYPED = ("standing", "description", "terms", "caption", UNDECIDED)
# The keys that say how to read an entry, and guard nothing.
_READING_KEYS = ("reads", "stands_for", "dated", "signer")
_WORDS_IN_ANY_PLACE = 8
_NO_WORDS = re.compile(r"(?:[^a-z]|[a-z](?![a-z]{2}))*")
_NOTES = {
    UNDECIDED: "only the examples' entries pass: make it a `caption` (a short name), `description` or `standing`",
    "standing": "only the examples' answers pass",
    "terms": "unknown words hold: if copies will name other things, make it a `caption`, or add `words`",
    "tag": "unknown words hold: if copies will name other things, make it a `caption`, or add `words`",
}


def untaught_slot(drafted: DraftSlot) -> Slot:
    """Only a whole label with a typed value counts as read. All else is proposed."""
    kinds = drafted.kinds or [UNDECIDED]
    is_read = drafted.is_sure and kinds[0] not in _UNTYPED
    keys = {key: value for key, value in drafted.keys.items() if key in _READING_KEYS}
    return _slot(drafted, keys | ({"kind": kinds} if is_read else {"kind": UNDECIDED, "perhaps": kinds}))


def _slot(drafted: DraftSlot, keys: dict[str, Any]) -> Slot:
    first = dict(drafted.meanings[0]) if drafted.meanings else {}
    return Slot.model_validate(keys | first | {"also": drafted.meanings[1:], "label": drafted.title})


def taught_slots(form: DraftForm) -> dict[str, Slot]:
    rows_in_use: _Rows = defaultdict(set)
    for drafted in form.slots:
        for example, entries in enumerate(drafted.entries if drafted.kinds != ["index"] else ()):
            rows_in_use[table_of(drafted.name), example] |= {entry.row for entry in entries if entry.row}
    slots = {drafted.name: _taught_slot(drafted, rows_in_use) for drafted in form.slots}
    _mark_number_and_place(slots, form)
    return slots


def _taught_slot(drafted: DraftSlot, rows_in_use: _Rows) -> Slot:
    keys, kind = drafted.keys | {"empty": drafted.prompts}, next(iter(drafted.kinds), UNDECIDED)
    is_unseen = bool(drafted.samples) and not (any(drafted.answers) if drafted.is_tick else drafted.texts)
    if is_unseen and kind not in ("remarks", "index") and not drafted.options:
        drafted.note = ""
        keys = {key: value for key, value in keys.items() if key in (*_READING_KEYS, "empty")}
        return _slot(drafted, keys | {"kind": UNDECIDED, "perhaps": drafted.kinds})
    is_in_words = kind in ("terms", "tag") and not all(map(_NO_WORDS.fullmatch, drafted.texts))
    if (is_in_words or kind in (UNDECIDED, "standing")) and not drafted.is_close_out:
        drafted.note = drafted.note or _NOTES[kind]
    if kind == "description" and drafted.texts and not drafted.has_role("job"):
        # A place that runs on may have a note in it.
        keys["max_words"] = max(_WORDS_IN_ANY_PLACE, *(2 * len(text.split()) for text in drafted.texts))
        drafted.note = drafted.note or "a longer entry holds, in case it has a note in it: raise `max_words` if need be"
    if kind == UNDECIDED and drafted.shows("name"):
        keys["perhaps"] = ["name"]
    return _slot(drafted, keys | {"kind": drafted.kinds or UNDECIDED, "required": _required(drafted, rows_in_use)})


def _required(drafted: DraftSlot, rows_in_use: _Rows) -> int | str:
    """As far as every example has it."""
    is_any_answer = drafted.kinds == ["tick"] and drafted.keys.get("safe") == [ANY] and not drafted.table
    if drafted.kinds in (["remarks"], ["index"]) or is_any_answer or (drafted.is_an_extra and not drafted.is_tick):
        return 0
    if not drafted.samples:
        # A table may be for extensions or a close-out, but one of measurements is there to be filled in.
        is_a_field = not drafted.is_set and (drafted.is_sure or drafted.is_tick)
        is_asked = drafted.kinds == ["figure"] if drafted.table else is_a_field
        return int(bool(drafted.meanings) and is_asked)
    texts = set(drafted.texts)
    given = [[it for it in entries if drafted.is_tick or it.text in texts] for entries in drafted.entries]
    for example, entries in enumerate(given):
        rows = {entry.row[:length] for entry in entries for length in range(len(entry.row) + 1)}
        depth = max((len(entry.row) for entry in drafted.samples[example]), default=1)
        if depth and any(row[:depth] not in rows for row in rows_in_use[table_of(drafted.name), example]):
            return 0
    return min(drafted.fixed_rows, *map(len, given)) or ("row" if drafted.table else 0)


def _mark_number_and_place(slots: dict[str, Slot], form: DraftForm) -> None:
    """A package's files are compared by them. A log repeats both in every row, where they have no meaning yet."""
    shape = form.labels.shape
    meant = {meaning.record for slot in slots.values() for meaning in slot.meanings}
    constant = (it for it in form.slots if all(len({entry.text for entry in each}) <= 1 for each in it.entries))
    free = [it for it in constant if not slots[it.name].meanings]
    numbers = [it for it in free if slots[it.name].kinds == ("reference",) and it.has_role("document")]
    for name, record in shape.records.items():
        labelled = (it.name for it in numbers if form.labels.section(name, it.field_label).is_whole)
        if record.is_own_number and name not in meant and (number := next(labelled, None)):
            slots[number] = slots[number].model_copy(update={"means": f"{name}.{record.sole_field}"})
    assets = (it for it in free if it.is_role("asset"))
    places = (it.name for it in assets if not it.column or all(place_name(text).numbers for text in it.texts))
    if not any(slot.says_where(shape) for slot in slots.values()) and (place := next(places, None)):
        slots[place] = slots[place].model_copy(update={"locates": True})


def accept_examples(profile: Profile, form: DraftForm, calendars: Sequence[Calendar]) -> Profile:
    """Tries the slots on the examples. One that refuses any gets their harmless words, or else those entries."""
    slots, refusals = dict(profile.slots), _refusals(profile, form, calendars)
    for drafted, refused in refusals.items():
        slot = slots[drafted.name]
        left = [word for it in refused if it.value and not it.value.lacks for word in it.value.left_over.split()]
        is_harmless = not form.lexicon.cautions(" ".join(left)) and all(word.isalpha() for word in left)
        if left and is_harmless and (slot.kind[0] in _TAKES_WORDS or len(slot.kind) > 1):
            words = tuple({words_of(word): word.lower() for word in left}.values())
            slots[drafted.name] = slot.model_copy(update={"words": words})
            drafted.note = drafted.note or _NOTES.get(slot.kind[0], "")
    if any(slots[drafted.name].words for drafted in refusals):
        refusals = _refusals(with_slots(profile, slots), form, calendars)
    for drafted, refused in refusals.items():
        slot, texts = slots[drafted.name], dict.fromkeys(answer.entry.text for answer in refused)
        if slot.is_undecided and len(texts) > 1 and len({part.column for part in drafted.parts}) > 1:
            # What one column had would pass in any.
            drafted.note = "it stands for several columns: give each a slot of its own on the page"
            continue
        slots[drafted.name] = slot.model_copy(update={"accepts": tuple(texts)})
        if slot.kind[0] not in ("remarks", "zone") and not all(map(mark_in, texts)):
            drafted.note = drafted.note or "some examples are not of this kind"
    return with_slots(profile, slots)


def _refusals(profile: Profile, form: DraftForm, calendars: Sequence[Calendar]) -> dict[DraftSlot, list[Answer]]:
    by_name, refusals = {drafted.name: drafted for drafted in form.slots}, defaultdict(list)
    for filled, calendar in zip(form.filled, calendars, strict=True):
        for answer in Answers(profile, filled.entries, form.lexicon, calendar).all:
            if answer.refusal and answer.entry.text:
                refusals[by_name[answer.entry.slot]].append(answer)
    return refusals
