"""Proposes the kind of each slot that fills no field. A date or a figure may still matter, so it is kept in bounds."""

import re
from collections.abc import Hashable, Sequence
from contextlib import suppress
from datetime import date

from prestart.extract.layout.marks import tokens_of
from prestart.extract.phrases import words_of
from prestart.extract.teach.meanings.draft_form import DraftForm
from prestart.extract.teach.meanings.draft_slot import SIGNED, DraftSlot
from prestart.extract.values.calendar import Calendar
from prestart.extract.values.times import find_times

_TELEPHONE = re.compile(r"(?<![\w-])\(?\d{3}\)?[ .-]\d{3}[.-]\d{4}$")
_MOST_DAYS = re.compile(r"(?i)\b(\d{1,3})[ -]days?\b")
# In characters.
_SHORTEST_SERIAL_NUMBER = 4
_LONGEST_UNIT = 12


def propose_kinds(form: DraftForm, calendars: Sequence[Calendar]) -> None:
    _Kinds(form, calendars).propose()


class _Kinds:
    def __init__(self, form: DraftForm, calendars: Sequence[Calendar]) -> None:
        self._form, self._labels, self._calendars = form, form.labels, calendars
        bound = [slot for slot in form.slots if slot.meanings or slot.serves]
        named = (slot for slot in bound if slot.kinds[0] in ("name", "signature"))
        self._people = {name for slot in named for value in slot.values(*SIGNED) for name in value.names}
        self._by_entries = {_all_entries(slot): slot for slot in reversed(bound)}
        dated = [it for it in form.slots if it.kinds == ["day"] or _opens_the_window(it)]
        self._days = [
            next((day for slot in dated for day in _dates_in(slot, example, calendar)), None)
            for example, calendar in enumerate(calendars)
        ]

    def propose(self) -> None:
        signed = {rows.name for rows in self._labels.row_types if rows.is_signed}
        for slot in self._form.slots:
            if slot.kinds[:1] == ["time"] and slot.texts and slot.serves and slot.serves[0] in signed:
                # The rules may have nothing to say of a signature from last month.
                slot.keys["max_age_days"] = max([0, *self._ages(slot)])
            if slot.kinds == ["date"] and (printed := _printed_age(slot)):
                # The rules judge the date too, but the form may be stricter.
                slot.keys["max_age_days"] = int(printed[1])
            if slot.kinds:
                continue
            if not slot.texts:
                slot.kinds = ["time"] if slot.has_role("when") else []
            elif repeated := self._repeated_slot(slot):
                slot.keys["same_as"] = repeated.source
                slot.kinds = [next(filter(slot.fits, ("reference", "date", "name")), "terms")]
            else:
                slot.kinds = self._by_entries_and_label(slot)

    def _repeated_slot(self, slot: DraftSlot) -> DraftSlot | None:
        """One that always has the same entries, as a permit's number on its second page does."""
        other = self._by_entries.get(_all_entries(slot))
        is_no_chance = other and len(slot.texts) > 1 and other.kinds in (["choice"], ["reference"])
        return other if other and (other.title == slot.title or is_no_chance) else None

    def _by_entries_and_label(self, slot: DraftSlot) -> list[str]:
        labels, label = self._labels, slot.field_label
        is_context, is_who = slot.has_role("context", "contact", "detail"), slot.has_role("who")
        if slot.is_role("where"):
            return ["description"]
        if labels.asks_for_a_caption(label) and slot.fits("caption") and not all(map(str.isdecimal, slot.texts)):
            slot.keys["proper"] = True
            return ["caption"]
        if slot.fits("date") or (slot.fits("time") and not all(map(str.isdecimal, slot.texts))):
            is_timed = all(value.clocks for value in slot.values("time"))
            is_guarded = self._set_max_age(slot)
            return ["time"] if is_timed else ["date"] * is_guarded
        if (slot.has_role("contact") or all(map(_TELEPHONE.search, slot.texts))) and slot.fits("phone"):
            return ["phone"]
        if slot.fits("reference") and (_asks_for_a_number(slot) or _looks_like_a_reference(slot)):
            return ["reference"]
        if not slot.is_role("context") and self._set_bounds(slot):
            return ["figure"]
        is_a_person = is_who or labels.topics(label) or self._people.issuperset(slot.texts)
        if slot.fits("name") and (is_a_person or slot.has_role("context")):
            return ["name"]
        if is_who and slot.fits("signature", "time") and not slot.fits("presence"):
            return ["signature", "time"] if any(it.clocks for it in slot.values(*SIGNED)) else ["signature"]
        return ["terms"] if (is_context or slot.fits("terms")) and slot.kind_of_words == "terms" else []

    def _set_bounds(self, slot: DraftSlot) -> bool:
        """False if it is no figure."""
        values = [it for it in slot.values("figure") if len(it.left_over) <= _LONGEST_UNIT and not it.text[0].isalpha()]
        figures = [value.figure for value in values if value.figure is not None]
        if len(figures) < len(slot.texts):
            return False
        slot.keys |= {"at_least": min(figures), "at_most": max(figures)}
        slot.note = "its bounds are only the examples': set the real ones, or take them out"
        return True

    def _ages(self, slot: DraftSlot) -> list[int]:
        """How many days each date in it is before its permit."""
        return [
            (day - each).days
            for example, (calendar, day) in enumerate(zip(self._calendars, self._days, strict=True))
            for each in _dates_in(slot, example, calendar)
            if day
        ]

    def _set_max_age(self, slot: DraftSlot) -> bool:
        """False if the examples do not show how old it may be."""
        ages = self._ages(slot)
        # A night shift's entries can be of the day after.
        if not ages or min(ages) < -1 < max(ages):
            return False
        printed = _printed_age(slot)
        if max(ages) < 0:
            slot.keys["not_expired"] = True
        elif printed and int(printed[1]) >= max(ages):
            slot.keys["max_age_days"] = int(printed[1])
        else:
            slot.keys["max_age_days"] = max(ages)
            slot.note = "`max_age_days` is only the examples' age: set the real one" if max(ages) else ""
        return True


def _printed_age(slot: DraftSlot) -> re.Match[str] | None:
    return _MOST_DAYS.search(f"{slot.title} {slot.beside}")


def _opens_the_window(slot: DraftSlot) -> bool:
    return any([meaning.record] == slot.labels.lexicon.period[:1] for meaning in slot.meanings)


def _all_entries(slot: DraftSlot) -> Hashable:
    return slot.table, tuple(tuple(tokens_of(entry.text) for entry in entries) for entries in slot.entries)


def _asks_for_a_number(slot: DraftSlot) -> bool:
    """As "Badge" and "Radio no." do, and "Line pressure" does not."""
    last = "".join(words_of(slot.field_label)[-1:])
    return slot.is_role("context", "contact") or slot.labels.is_role(last, "index") or "#" in slot.field_label


def _looks_like_a_reference(slot: DraftSlot) -> bool:
    is_a_serial = all(text.isdecimal() and len(text) >= _SHORTEST_SERIAL_NUMBER for text in slot.texts)
    return is_a_serial or not (slot.fits("figure") or any(text[0].isdigit() for text in slot.texts))


def _dates_in(slot: DraftSlot, example: int, calendar: Calendar) -> list[date]:
    dates = []
    for entry in slot.entries[example]:
        with suppress(ValueError):
            dates += [calendar.date_of(day, entry.text) for day in find_times(entry.text).days[:1]]
    return dates
