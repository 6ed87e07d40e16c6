"""Where a copy is not what its form asks for: an entry left out, an unsafe answer, a figure or date out of bounds."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import timedelta
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from prestart.extract.claims import Range
from prestart.extract.forms.accept import Answer, Answers
from prestart.extract.forms.page import table_of
from prestart.extract.forms.profile import ANY, Slot
from prestart.extract.forms.times import Moments
from prestart.extract.layout.marks import is_listed, tokens_of
from prestart.extract.lexicon import Lexicon
from prestart.extract.values.choices import reply_in
from prestart.extract.values.entry import Value
from prestart.facts.person_names import PersonName, could_be_one, person_name

_OR_EQUAL = re.compile("[≤≥]|[<>]=")
_SHORTEST_SHORT_FORM = 3


class Breach(NamedTuple):
    slot: str
    place: Range | None
    # The rest of a sentence that begins with the slot's label.
    fault: str


def breaches(answers: Answers, moments: Moments) -> Iterator[Breach]:
    profile, lexicon = answers.form.profile, answers.form.lexicon
    yield from _left_out(answers)
    for name, slot in profile.slots.items():
        if not (slot.needs or slot.unique or slot.differs_from):
            continue
        own = [answer for answer in answers.by_slot.get(name, []) if answer.value]
        if "ticks" not in slot.kinds:
            lacking = (row for row in slot.needs if not any(_is_the_row(answer, row) for answer in own))
            yield from (Breach(name, None, f"needs a row for “{row}”") for row in lacking)
        if slot.unique:
            yield from (Breach(name, it.entry.context, f"has “{it.entry.text}” twice") for it in _repeats(own))
        for source in slot.differs_from:
            fault = f"must not be the same as “{profile.label_of(source[1:])}”"
            yield from (Breach(name, it.entry.context, fault) for it in _shared(own, source[1:], answers))
    for answer in answers.all:
        if (value := answer.value) and not answer.refusal:
            slot = answer.slot
            faults = (
                _unsafe(answer, value, profile.file.safe, lexicon),
                "" if value.figure is None else _out_of_bounds(slot, value, value.figure),
                "" if slot.required else _taken_back(answer, lexicon),
                _stale(answer, value, moments) if slot.not_expired or slot.max_age_days is not None else "",
                _unlike(answer, value, answers) if slot.same_as else "",
            )
            for fault in filter(None, faults):
                yield Breach(answer.entry.slot, answer.entry.context, fault)


@lru_cache(maxsize=1024)
def is_among(answer: str, listed: tuple[str, ...], lexicon: Lexicon) -> bool:
    return is_listed(answer, [*listed, *filter(None, (reply_in(each, lexicon) for each in listed))])


def _left_out(answers: Answers) -> Iterator[Breach]:
    used: dict[str, dict[tuple[int, ...], Answer]] = defaultdict(dict)
    for answer in answers.all:
        if answer.value and answer.entry.row and answer.spec.kind != "index":
            used[answer.spec.table].setdefault(answer.entry.row, answer)
    for name, spec in answers.form.slots.items():
        if not ((slot := spec.slot).required or slot.needs):
            continue
        own = answers.by_slot.get(name, [])
        if slot.required == len(own) == 1 and own[0].is_given and spec.table not in used:
            continue
        # An awaited signature is none.
        given = [it for it in own if it.refusal or (it.is_given if "signature" in spec.kinds else it.value)]
        if slot.required and spec.table in used and (lacking := _rows_without(own, given, used[spec.table])):
            yield from (Breach(name, place, "is required, and is empty here") for place in lacking)
        elif isinstance(slot.required, int) and len(given) < slot.required:
            empty = next((answer.entry.quote for answer in own if answer not in given), None)
            yield Breach(name, empty, f"is required {slot.required} times" if given else "is required, and is empty")
        elif slot.needs and "ticks" in spec.kinds and not given:
            yield Breach(name, own[0].entry.quote if own else None, f"needs “{slot.needs[0]}” ticked")


def _rows_without(column: list[Answer], given: list[Answer], used: dict[tuple[int, ...], Answer]) -> list[Range]:
    """The place of each row that is used, and has nothing in this column."""
    depth = max((len(answer.entry.row) for answer in column), default=1)
    rows = {it.entry.row[:length] for it in given for length in range(depth + 1)}
    return [*dict.fromkeys(it.entry.context for row, it in used.items() if depth and row[:depth] not in rows)]


def _unsafe(answer: Answer, value: Value, usual: tuple[str, ...], lexicon: Lexicon) -> str:
    slot, kind = answer.slot, answer.spec.kind
    if not (kind in ("tick", "ticks") or (slot.safe and "presence" in slot.kinds)):
        return ""
    safe = slot.safe if slot.safe is not None else (ANY,) if kind == "ticks" or slot.is_undecided else usual
    if unsafe := [it for it in value.answers if ANY not in safe and not is_among(it, safe, lexicon)]:
        return f"is answered “{unsafe[0]}”, which this form does not count as safe"
    lacking = [option for option in slot.needs if kind == "ticks" and not is_listed(option, value.answers)]
    return f"needs “{lacking[0]}” ticked" if lacking else ""


def _taken_back(answer: Answer, lexicon: Lexicon) -> str:
    """A signature that need not be there can be awaited, but "revoked" is more than an empty line."""
    is_unsigned = "signature" in answer.spec.kinds and not answer.is_given
    return "is taken back" if is_unsigned and lexicon.roles("retraction").find(answer.entry.text) else ""


def _out_of_bounds(slot: Slot, value: Value, figure: Decimal) -> str:
    if slot.at_least is not None and (figure < slot.at_least or value.bound == "below"):
        return f"must be at least {slot.at_least}"
    if slot.at_most is not None and (figure > slot.at_most or value.bound == "above"):
        return f"must be at most {slot.at_most}"
    # "<10" is below 10, and "≤10" may not be.
    strictly = None if _OR_EQUAL.search(value.text) else value.bound
    for side, limit, sign in (("above", slot.above, 1), ("below", slot.below, -1)):
        if limit is not None:
            is_within = (figure - limit) * sign > 0 or (figure == limit and strictly == side)
            if not is_within or value.bound not in (None, side):
                return f"must be {side} {limit}"
    return ""


def _stale(answer: Answer, value: Value, moments: Moments) -> str:
    slot = answer.slot
    first = moments.opens.date() if moments.opens else moments.day
    if first is None:
        return "cannot be checked, since the permit gives no date of its own"
    last = max(first, moments.closes.date()) if moments.closes else first
    try:
        day = moments.date_of(answer) if value.days else moments.moment(answer).date()
    except ValueError as error:
        return f"cannot be checked: {error}"
    if slot.not_expired and day < last:
        return "is before the permit's last day"
    if slot.max_age_days is None:
        return ""
    if day < first - timedelta(days=slot.max_age_days):
        return f"is {(first - day).days} days before the permit, and {slot.max_age_days} are allowed"
    return "is after the permit ends" if day > last else ""


def _unlike(answer: Answer, value: Value, answers: Answers) -> str:
    others = answers.beside(answer, answer.slot.same_as)
    theirs = [person_name(name) for other in others if other.value for name in other.value.names]
    is_one = value.names and all(
        any(could_be_one(person_name(name), other) for other in theirs) for name in value.names
    )
    if is_one or is_listed(answer.entry.text, [other.entry.text for other in others]):
        return ""
    return f"must be the same as {answer.slot.same_as[1:].replace('_', ' ')}"


def _is_the_row(answer: Answer, needed: str) -> bool:
    """The entry is that, or has it as its tag, or is short for it and for no other, as "Mid" is."""
    assert answer.value
    text = answer.slot.read_as(answer.entry.text)
    short = text.rstrip(".").casefold()
    begun = [it for it in answer.slot.needs if it.isalpha() and it.casefold().startswith(short)]
    is_short_for_it = len(short) >= _SHORTEST_SHORT_FORM and begun == [needed]
    return is_short_for_it or is_listed(needed, [text, *answer.value.references])


class _Seen:
    """The people and things that some entries name."""

    def __init__(self, answers: Iterable[Answer] = ()) -> None:
        self._people: dict[str, set[PersonName]] = defaultdict(set)
        self._things: set[tuple[str, ...]] = set()
        for answer in answers:
            self.add(answer)

    def add(self, answer: Answer) -> bool:
        """Whether any was there already."""
        is_there = self.has(answer)
        for person in _people_in(answer):
            self._people[person.initials].add(person)
        self._things.update(_things_in(answer))
        return is_there

    def has(self, answer: Answer) -> bool:
        is_one = any(could_be_one(it, other) for it in _people_in(answer) for other in self._people[it.initials])
        return is_one or not self._things.isdisjoint(_things_in(answer))


def _people_in(answer: Answer) -> list[PersonName]:
    return [person_name(name) for name in answer.value.names] if answer.value else []


def _things_in(answer: Answer) -> list[tuple[str, ...]]:
    """P-011 is P11. A bare mark of signing is nobody."""
    value = answer.value
    if not value or value.names or "signature" in answer.spec.kinds:
        return []
    spellings = map(tokens_of, value.references or [value.text])
    return [tuple(token.lstrip("0") for token in tokens if token != "#") for tokens in spellings]


def _repeats(column: list[Answer]) -> list[Answer]:
    seen = _Seen()
    return [answer for answer in column if seen.add(answer)]


def _shared(own: list[Answer], other: str, answers: Answers) -> list[Answer]:
    """Two columns of one table are compared row by row, and anything else with every row."""
    if own and own[0].spec.table == table_of(other):
        return [answer for answer in own if _Seen(answers.beside(answer, other)).has(answer)]
    return list(filter(_Seen(answers.by_slot.get(other, [])).has, own))
