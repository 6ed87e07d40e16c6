"""Mends a draft that took print for a slot, or an entry for print. Either way, only those very words then pass."""

import re
from dataclasses import replace
from itertools import count

from prestart.extract.forms.page import Line, Part
from prestart.extract.forms.profile import Profile, Slot
from prestart.extract.layout.marks import tokens_of
from prestart.extract.teach.profile import edit
from prestart.facts.errors import InputError


def sole_place(profile: Profile, name: str) -> tuple[Line, Part] | None:
    """None for a column or a set of boxes, which no one piece of print could stand for."""
    (line, part), *others = ((line, part) for line in profile.lines for part in line.blanks if part.slot == name)
    return None if others or line.repeats else (line, part)


def as_print(profile: Profile, name: str, words: str) -> str:
    if not (place := name in profile.slots and sole_place(profile, name)):
        raise InputError("that is no slot that stands once on the form")
    if not tokens_of(words):
        raise InputError("give the words that are printed there. If there are none, choose that it must stay empty")
    return edit.without_slot(_in_place_of(profile, *place, [Part(place[1].column, " ".join(words.split()))]), name)


def as_slot(profile: Profile, sentence: str, words: str) -> str:
    """The new slot is the last, and is undecided."""
    place = next(((line, part) for line, part, text in edit.printed_sentences(profile) if text == sentence), None)
    entry = re.compile(rf"(?<!\w){'[ ]+'.join(map(re.escape, words.split()))}(?!\w)", re.IGNORECASE)
    if not (place and tokens_of(words) and (found := entry.search(place[1].text, place[1].text.find(sentence)))):
        raise InputError("give whole words of this text, as they stand in it")
    name = next(it for it in (f"entry_{number}" for number in count(1)) if it not in profile.slots)
    column, text = place[1].column, place[1].text
    parts = [Part(column, text[: found.start()].strip()), Part(column, slot=name), Part(column, text[found.end() :])]
    slot = Slot(kind=("undecided",), required=1, accepts=(found[0],))
    return edit.with_new_slot(_in_place_of(profile, *place, [it for it in parts if it.slot or it.text]), name, slot)


def _in_place_of(profile: Profile, line: Line, old: Part, new: list[Part]) -> str:
    parts = [each for part in line.parts for each in (new if part is old else [part])]
    return edit.with_page_line(profile, line, replace(line, parts=parts))
