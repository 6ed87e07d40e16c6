"""Turns each plan into a slot that accepts the examples, and no more than their kind of entry."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from prestart.extract.forms.accept import Answer, Answers
from prestart.extract.forms.filled import Filled
from prestart.extract.forms.page import table_of
from prestart.extract.forms.profile import ANY, UNDECIDED, Profile, Slot
from prestart.extract.layout.marks import mark_in
from prestart.extract.phrases import words_of
from prestart.extract.teach.meanings.draft_form import Form
from prestart.extract.teach.meanings.draft_slot import Plan
from prestart.extract.values.calendar import Calendar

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


def untaught_slot(plan: Plan) -> Slot:
    """Only a whole label with a typed value counts as read. All else is proposed."""
    kinds = plan.kinds or [UNDECIDED]
    is_read = plan.is_sure and kinds[0] not in _UNTYPED
    keys = {key: value for key, value in plan.keys.items() if key in _READING_KEYS}
    return _slot(plan, keys | ({"kind": kinds} if is_read else {"kind": UNDECIDED, "perhaps": kinds}))


def _slot(plan: Plan, keys: dict[str, Any]) -> Slot:
    first = dict(plan.meanings[0]) if plan.meanings else {}
    return Slot.model_validate(keys | first | {"also": plan.meanings[1:], "label": plan.spot.title})


class Settler:
    def __init__(self, form: Form) -> None:
        self._form = form
        # By table and example: the rows that are in use.
        self._rows: dict[tuple[str, int], set[tuple[int, ...]]] = defaultdict(set)
        for plan in form.plans:
            for example, entries in enumerate(plan.entries if plan.kinds != ["index"] else ()):
                self._rows[table_of(plan.spot.name), example] |= {entry.row for entry in entries if entry.row}

    def slot(self, plan: Plan) -> Slot:
        keys, kind = plan.keys | {"empty": plan.spot.prompts}, next(iter(plan.kinds), UNDECIDED)
        is_unseen = bool(plan.samples) and not (any(plan.answers) if plan.is_tick else plan.texts)
        if is_unseen and kind not in ("remarks", "index") and not plan.spot.options:
            plan.note = ""
            keys = {key: value for key, value in keys.items() if key in (*_READING_KEYS, "empty")}
            return _slot(plan, keys | {"kind": UNDECIDED, "perhaps": plan.kinds})
        is_in_words = kind in ("terms", "tag") and not all(map(_NO_WORDS.fullmatch, plan.texts))
        if (is_in_words or kind in (UNDECIDED, "standing")) and not plan.is_for_afterwards:
            plan.note = plan.note or _NOTES[kind]
        if kind == "description" and plan.texts and not plan.labels.role(plan.label, "job"):
            # A place that runs on may have a note in it.
            keys["max_words"] = max(_WORDS_IN_ANY_PLACE, *(2 * len(text.split()) for text in plan.texts))
            plan.note = plan.note or "a longer entry holds, in case it has a note in it: raise `max_words` if need be"
        if kind == UNDECIDED and plan.shows("name"):
            keys["perhaps"] = ["name"]
        return _slot(plan, keys | {"kind": plan.kinds or UNDECIDED, "required": self._required(plan)})

    def _required(self, plan: Plan) -> int | str:
        """As far as every example has it."""
        spot = plan.spot
        is_any_answer = plan.kinds == ["tick"] and plan.keys.get("safe") == [ANY] and not spot.table
        if plan.kinds in (["remarks"], ["index"]) or is_any_answer or (plan.is_an_extra and not plan.is_tick):
            return 0
        if not plan.samples:
            # A table may be for extensions or a close-out, but one of measurements is there to be filled in.
            is_asked = plan.kinds == ["figure"] if spot.table else not spot.is_set and (plan.is_sure or plan.is_tick)
            return int(bool(plan.meanings) and is_asked)
        texts = set(plan.texts)
        given = [[it for it in entries if plan.is_tick or it.text in texts] for entries in plan.entries]
        for example, entries in enumerate(given):
            rows = {entry.row[:length] for entry in entries for length in range(len(entry.row) + 1)}
            depth = max((len(entry.row) for entry in plan.samples[example]), default=1)
            if depth and any(row[:depth] not in rows for row in self._rows[table_of(spot.name), example]):
                return 0
        return min(spot.fixed_rows, *map(len, given)) or ("row" if spot.table else 0)

    def admit_examples(self, profile: Profile, examples: Sequence[tuple[Filled, Calendar]]) -> None:
        """Tries the slots on the examples. One that refuses any gets their harmless words, or else those entries."""
        slots = profile.slots
        for plan, refused in self._refusals(profile, examples).items():
            slot = slots[plan.spot.name]
            left = [word for it in refused if it.value and not it.value.lacks for word in it.value.left_over.split()]
            is_harmless = not self._form.lexicon.cautions(" ".join(left)) and all(word.isalpha() for word in left)
            if left and is_harmless and (slot.kind[0] in _TAKES_WORDS or len(slot.kind) > 1):
                words = tuple({words_of(word): word.lower() for word in left}.values())
                slots[plan.spot.name] = slot.model_copy(update={"words": words})
                plan.note = plan.note or _NOTES.get(slot.kind[0], "")
        for plan, refused in self._refusals(profile, examples).items():
            slot, texts = slots[plan.spot.name], dict.fromkeys(answer.entry.text for answer in refused)
            if slot.is_undecided and len(texts) > 1 and len({part.column for part in plan.spot.parts}) > 1:
                # What one column had would pass in any.
                plan.note = "it stands for several columns: give each a slot of its own on the page"
                continue
            slots[plan.spot.name] = slot.model_copy(update={"accepts": tuple(texts)})
            if slot.kind[0] not in ("remarks", "zone") and not all(map(mark_in, texts)):
                plan.note = plan.note or "some examples are not of this kind"

    def _refusals(self, profile: Profile, examples: Sequence[tuple[Filled, Calendar]]) -> dict[Plan, list[Answer]]:
        plans, refusals = {plan.spot.name: plan for plan in self._form.plans}, defaultdict(list)
        for filled, calendar in examples:
            for answer in Answers(profile, filled.entries, self._form.lexicon, calendar).all:
                if answer.refusal and answer.entry.text:
                    refusals[plans[answer.entry.slot]].append(answer)
        return refusals
