"""Where a copy is not what its form asks for: an entry left out, an unsafe answer, a figure or date out of bounds."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import timedelta
from typing import NamedTuple

from prestart.extract.claims import Range
from prestart.extract.forms.accept import Answer, Answers, is_listed, read_as
from prestart.extract.forms.page import table_of
from prestart.extract.forms.profile import ANY, Profile, Slot
from prestart.extract.forms.times import Moments
from prestart.extract.layout.marks import tokens_of
from prestart.extract.lexicon import Lexicon
from prestart.extract.values.choices import reply_in
from prestart.facts.person_names import PersonName, could_be_one, person_name

_OR_EQUAL = re.compile("[≤≥]|[<>]=")
_SHORTEST_SHORT_FORM = 3


class Breach(NamedTuple):
    slot: str
    place: Range | None
    # The rest of a sentence that begins with the slot's label.
    fault: str


def breaches(profile: Profile, answers: Answers, moments: Moments, lexicon: Lexicon) -> Iterator[Breach]:
    yield from _left_out(profile, answers)
    for name, slot in profile.slots.items():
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
        if answer.value and not answer.refusal:
            faults = (
                _unsafe(answer, profile.file.safe, lexicon),
                _out_of_bounds(answer),
                _taken_back(answer, lexicon),
                _stale(answer, moments),
                _unlike(answer, answers),
            )
            yield from (Breach(answer.entry.slot, answer.entry.context, fault) for fault in faults if fault)


def has_a_rule(slot: Slot) -> bool:
    """Whether the form asks anything of an entry, if only that it be a figure. Of free text it need not."""
    is_free_text = slot.kinds[0] in ("remarks", "description") and not slot.is_undecided
    return not is_free_text or any((slot.required, slot.max_words, slot.same_as, slot.differs_from, slot.unique))


def records_with_rules(profile: Profile) -> set[str]:
    """The types of record whose entries the form holds to more than the scheme does."""
    return {
        meaning.record
        for name, slot in profile.slots.items()
        if slot.kinds[0] == "standing"
        or slot.max_age_days is not None
        or any((slot.is_bounded, slot.not_expired, slot.same_as, slot.differs_from, slot.unique, slot.signer))
        for meaning in (*slot.meanings, *(meaning for _, meaning, _ in profile.uses[name]))
    }


def is_among(answer: str, listed: tuple[str, ...], lexicon: Lexicon) -> bool:
    return is_listed(answer, [*listed, *filter(None, (reply_in(each, lexicon) for each in listed))])


def _left_out(profile: Profile, answers: Answers) -> Iterator[Breach]:
    used: dict[str, dict[tuple[int, ...], Answer]] = defaultdict(dict)
    for answer in answers.all:
        if answer.value and answer.entry.row and answer.slot.kinds[0] != "index":
            used[table_of(answer.entry.slot)].setdefault(answer.entry.row, answer)
    for name, slot in profile.slots.items():
        own = answers.by_slot.get(name, [])
        # An awaited signature is none.
        given = [it for it in own if it.refusal or (it.is_given if "signature" in slot.kinds else it.value)]
        depth = max((len(answer.entry.row) for answer in own), default=1)
        rows = {answer.entry.row for answer in given}
        rows |= {row[:length] for row in rows for length in range(len(row))}
        lacking = [other for row, other in used[table_of(name)].items() if row[:depth] not in rows]
        if slot.required and depth and lacking:
            places = dict.fromkeys(other.entry.context for other in lacking)
            yield from (Breach(name, place, "is required, and is empty here") for place in places)
        elif isinstance(slot.required, int) and len(given) < slot.required:
            empty = next((answer.entry.quote for answer in own if answer not in given), None)
            yield Breach(name, empty, f"is required {slot.required} times" if given else "is required, and is empty")
        elif slot.needs and "ticks" in slot.kinds and not given:
            yield Breach(name, own[0].entry.quote if own else None, f"needs “{slot.needs[0]}” ticked")


def _unsafe(answer: Answer, usual: tuple[str, ...], lexicon: Lexicon) -> str:
    slot, kind = answer.slot, answer.slot.kinds[0]
    if not (kind in ("tick", "ticks") or ("presence" in slot.kinds and slot.safe)) or not answer.value:
        return ""
    safe = slot.safe if slot.safe is not None else (ANY,) if kind == "ticks" or slot.is_undecided else usual
    if unsafe := [it for it in answer.value.answers if ANY not in safe and not is_among(it, safe, lexicon)]:
        return f"is answered “{unsafe[0]}”, which this form does not count as safe"
    lacking = [option for option in slot.needs if kind == "ticks" and not is_listed(option, answer.value.answers)]
    return f"needs “{lacking[0]}” ticked" if lacking else ""


def _taken_back(answer: Answer, lexicon: Lexicon) -> str:
    """A signature that need not be there can be awaited, but "revoked" is more than an empty line."""
    is_unsigned = "signature" in answer.slot.kinds and not answer.is_given and not answer.slot.required
    return "is taken back" if is_unsigned and lexicon.roles("retraction").find(answer.entry.text) else ""


def _out_of_bounds(answer: Answer) -> str:
    slot, value = answer.slot, answer.value
    if not value or value.figure is None:
        return ""
    if slot.at_least is not None and (value.figure < slot.at_least or value.bound == "below"):
        return f"must be at least {slot.at_least}"
    if slot.at_most is not None and (value.figure > slot.at_most or value.bound == "above"):
        return f"must be at most {slot.at_most}"
    # "<10" is below 10, and "≤10" may not be.
    strictly = None if _OR_EQUAL.search(value.text) else value.bound
    for side, limit, sign in (("above", slot.above, 1), ("below", slot.below, -1)):
        if limit is not None:
            is_within = (value.figure - limit) * sign > 0 or (value.figure == limit and strictly == side)
            if not is_within or value.bound not in (None, side):
                return f"must be {side} {limit}"
    return ""


def _stale(answer: Answer, moments: Moments) -> str:
    slot = answer.slot
    if not answer.value or (slot.max_age_days is None and not slot.not_expired):
        return ""
    first = moments.opens.date() if moments.opens else moments.day
    if first is None:
        return "cannot be checked, since the permit gives no date of its own"
    last = max(first, moments.closes.date()) if moments.closes else first
    try:
        day = moments.date_of(answer) if answer.value.days else moments.moment(answer).date()
    except ValueError as error:
        return f"cannot be checked: {error}"
    if slot.not_expired and day < last:
        return "is before the permit's last day"
    if slot.max_age_days is None:
        return ""
    if day < first - timedelta(days=slot.max_age_days):
        return f"is {(first - day).days} days before the permit, and {slot.max_age_days} are allowed"
    return "is after the permit ends" if day > last else ""


def _unlike(answer: Answer, answers: Answers) -> str:
    if not answer.slot.same_as or not answer.value:
        return ""
    others = answers.beside(answer, answer.slot.same_as)
    theirs = [person_name(name) for other in others if other.value for name in other.value.names]
    is_one = answer.value.names and all(
        any(could_be_one(person_name(name), other) for other in theirs) for name in answer.value.names
    )
    if is_one or is_listed(answer.entry.text, [other.entry.text for other in others]):
        return ""
    return f"must be the same as {answer.slot.same_as[1:].replace('_', ' ')}"


def _is_the_row(answer: Answer, needed: str) -> bool:
    """The entry is that, or has it as its tag, or is short for it and for no other, as "Mid" is."""
    assert answer.value
    text = read_as(answer.entry.text, answer.slot)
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
    if not value or value.names or "signature" in answer.slot.kinds:
        return []
    spellings = map(tokens_of, value.references or [value.text])
    return [tuple(token.lstrip("0") for token in tokens if token != "#") for tokens in spellings]


def _repeats(column: list[Answer]) -> list[Answer]:
    seen = _Seen()
    return [answer for answer in column if seen.add(answer)]


def _shared(own: list[Answer], other: str, answers: Answers) -> list[Answer]:
    """Two columns of one table are compared row by row, and anything else with every row."""
    if own and table_of(own[0].entry.slot) == table_of(other):
        return [answer for answer in own if _Seen(answers.beside(answer, other)).has(answer)]
    return list(filter(_Seen(answers.by_slot.get(other, [])).has, own))
