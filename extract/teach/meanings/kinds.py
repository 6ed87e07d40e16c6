"""Proposes the kind of each slot that fills no field. A date or a figure may still matter, so it is kept in bounds."""

import re
from collections.abc import Hashable, Sequence
from contextlib import suppress
from datetime import date

from prestart.extract.layout.marks import tokens_of
from prestart.extract.phrases import words_of
from prestart.extract.teach.meanings.draft_form import Form
from prestart.extract.teach.meanings.draft_slot import SIGNED, Plan
from prestart.extract.values.calendar import Calendar
from prestart.extract.values.times import find_times

_TELEPHONE = re.compile(r"(?<![\w-])\(?\d{3}\)?[ .-]\d{3}[.-]\d{4}$")
_MOST_DAYS = re.compile(r"(?i)\b(\d{1,3})[ -]days?\b")
# In characters.
_SHORTEST_SERIAL_NUMBER = 4
_LONGEST_UNIT = 12


class Kinds:
    def __init__(self, form: Form, calendars: Sequence[Calendar]) -> None:
        self._form, self._labels, self._calendars = form, form.labels, calendars
        bound = [plan for plan in form.plans if plan.meanings or plan.serves]
        named = (plan for plan in bound if plan.kinds[0] in ("name", "signature"))
        self._people = {name for plan in named for value in plan.values(*SIGNED) for name in value.names}
        self._by_entries = {_all_entries(plan): plan for plan in reversed(bound)}
        dated = [it for it in form.plans if it.kinds == ["day"] or _opens_the_window(it)]
        self._days = [
            next((day for plan in dated for day in _dates_in(plan, example, calendar)), None)
            for example, calendar in enumerate(calendars)
        ]

    def propose(self) -> None:
        signed = {rows.name for rows in self._labels.row_types if rows.is_signed}
        for plan in self._form.plans:
            if plan.kinds[:1] == ["time"] and plan.texts and plan.serves and plan.serves[0] in signed:
                # The rules may have nothing to say of a signature from last month.
                plan.keys["max_age_days"] = max([0, *self._ages(plan)])
            if plan.kinds == ["date"] and (printed := _printed_age(plan)):
                # The rules judge the date too, but the form may be stricter.
                plan.keys["max_age_days"] = int(printed[1])
            if plan.kinds:
                continue
            if not plan.texts:
                plan.kinds = ["time"] if self._labels.role(plan.label, "when") else []
            elif twin := self._twin(plan):
                plan.keys["same_as"] = twin.source
                plan.kinds = [next(filter(plan.fits, ("reference", "date", "name")), "terms")]
            else:
                plan.kinds = self._by_its_look(plan)

    def _twin(self, plan: Plan) -> Plan | None:
        """One that always has the same entries, as a permit's number on its second page does."""
        other = self._by_entries.get(_all_entries(plan))
        is_no_chance = other and len(plan.texts) > 1 and other.kinds in (["choice"], ["reference"])
        return other if other and (other.spot.title == plan.spot.title or is_no_chance) else None

    def _by_its_look(self, plan: Plan) -> list[str]:
        labels, label = self._labels, plan.label
        is_context, is_who = labels.role(label, "context", "contact", "detail"), labels.role(label, "who")
        if labels.is_role(label, "where"):
            return ["description"]
        if labels.asks_for_a_caption(label) and plan.fits("caption") and not all(map(str.isdecimal, plan.texts)):
            plan.keys["proper"] = True
            return ["caption"]
        if plan.fits("date") or (plan.fits("time") and not all(map(str.isdecimal, plan.texts))):
            is_timed = all(value.clocks for value in plan.values("time"))
            is_guarded = self._keep_in_date(plan)
            return ["time"] if is_timed else ["date"] * is_guarded
        if (labels.role(label, "contact") or all(map(_TELEPHONE.search, plan.texts))) and plan.fits("phone"):
            return ["phone"]
        if plan.fits("reference") and (_asks_for_a_number(plan) or _looks_like_a_reference(plan)):
            return ["reference"]
        if not labels.is_role(label, "context") and self._keep_in_bounds(plan):
            return ["figure"]
        is_a_person = is_who or labels.topics(label) or self._people.issuperset(plan.texts)
        if plan.fits("name") and (is_a_person or labels.role(label, "context")):
            return ["name"]
        if is_who and plan.fits("signature", "time") and not plan.fits("presence"):
            return ["signature", "time"] if any(it.clocks for it in plan.values(*SIGNED)) else ["signature"]
        return ["terms"] if (is_context or plan.fits("terms")) and plan.kind_of_words == "terms" else []

    def _keep_in_bounds(self, plan: Plan) -> bool:
        """False if it is no figure."""
        values = [it for it in plan.values("figure") if len(it.left_over) <= _LONGEST_UNIT and not it.text[0].isalpha()]
        figures = [value.figure for value in values if value.figure is not None]
        if len(figures) < len(plan.texts):
            return False
        plan.keys |= {"at_least": min(figures), "at_most": max(figures)}
        plan.note = "its bounds are only the examples': set the real ones, or take them out"
        return True

    def _ages(self, plan: Plan) -> list[int]:
        """How many days each date in it is before its permit."""
        return [
            (day - each).days
            for example, (calendar, day) in enumerate(zip(self._calendars, self._days, strict=True))
            for each in _dates_in(plan, example, calendar)
            if day
        ]

    def _keep_in_date(self, plan: Plan) -> bool:
        """False if the examples do not show how old it may be."""
        ages = self._ages(plan)
        # A night shift's entries can be of the day after.
        if not ages or min(ages) < -1 < max(ages):
            return False
        printed = _printed_age(plan)
        if max(ages) < 0:
            plan.keys["not_expired"] = True
        elif printed and int(printed[1]) >= max(ages):
            plan.keys["max_age_days"] = int(printed[1])
        else:
            plan.keys["max_age_days"] = max(ages)
            plan.note = "`max_age_days` is only the examples' age: set the real one" if max(ages) else ""
        return True


def _printed_age(plan: Plan) -> re.Match[str] | None:
    return _MOST_DAYS.search(f"{plan.spot.title} {plan.spot.beside}")


def _opens_the_window(plan: Plan) -> bool:
    return any([meaning.record] == plan.labels.lexicon.period[:1] for meaning in plan.meanings)


def _all_entries(plan: Plan) -> Hashable:
    return plan.spot.table, tuple(tuple(tokens_of(entry.text) for entry in entries) for entries in plan.entries)


def _asks_for_a_number(plan: Plan) -> bool:
    """As "Badge" and "Radio no." do, and "Line pressure" does not."""
    last = "".join(words_of(plan.label)[-1:])
    return (
        plan.labels.is_role(plan.label, "context", "contact") or plan.labels.is_role(last, "index") or "#" in plan.label
    )


def _looks_like_a_reference(plan: Plan) -> bool:
    is_a_serial = all(text.isdecimal() and len(text) >= _SHORTEST_SERIAL_NUMBER for text in plan.texts)
    return is_a_serial or not (plan.fits("figure") or any(text[0].isdigit() for text in plan.texts))


def _dates_in(plan: Plan, example: int, calendar: Calendar) -> list[date]:
    dates = []
    for entry in plan.entries[example]:
        with suppress(ValueError):
            dates += [calendar.date_of(day, entry.text) for day in find_times(entry.text).days[:1]]
    return dates
