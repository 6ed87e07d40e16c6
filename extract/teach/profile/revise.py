"""Carries a form's meanings over to the draft of its next revision."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from prestart.extract.forms.page import has_phrase
from prestart.extract.forms.profile import UNDECIDED, Profile, Saying, Slot
from prestart.extract.layout.marks import tokens_of
from prestart.extract.lexicon import Lexicon
from prestart.extract.teach.profile.edit import notes_in, unloadable, with_slots
from prestart.extract.teach.profile.write import Draft
from prestart.facts.errors import InputError

REWORDED = "it is reworded, or has other boxes"
_LEAST_LIKENESS = 0.6
_NEW = "it is new on this revision"
_LOST_A_SOURCE = "a slot that it went with is gone"
_NOT_CARRIED = "its old meaning does not fit this revision, so it was drafted afresh"


class Pairing(NamedTuple):
    # By new slot: the old one that it stands for.
    old_of: dict[str, str]
    # The new slots whose label or boxes are not what they were.
    reworded: set[str]


def paired(old: Profile, new: Profile) -> Pairing:
    """A slot is known by what is printed by it, since its name may have been chosen by hand."""
    old_of: dict[str, str] = {}
    keys: list[Callable[[Profile, str], Hashable]] = [
        lambda profile, name: (name, _wording(profile, name)),
        lambda profile, name: tokens_of(profile.label_of(name)),
        _wording,
        lambda _, name: name,
    ]
    for key in keys:
        olds = [(key(old, it), it) for it in old.slots if it not in old_of.values()]
        news = [(key(new, it), it) for it in new.slots if it not in old_of]
        for known, name in news:
            alike = [other for theirs, other in olds if theirs == known]
            if len(alike) == 1 == sum(theirs == known for theirs, _ in news):
                old_of[name] = alike[0]
    likenesses = [
        (SequenceMatcher(None, old.label_of(other).lower(), new.label_of(name).lower()).ratio(), name, other)
        for name in new.slots.keys() - old_of.keys()
        for other in old.slots.keys() - old_of.values()
    ]
    for likeness, name, other in sorted(likenesses, reverse=True):
        if likeness >= _LEAST_LIKENESS and name not in old_of and other not in old_of.values():
            old_of[name] = other
    return Pairing(old_of, {name for name, other in old_of.items() if _wording(new, name) != _wording(old, other)})


def _wording(profile: Profile, name: str) -> Hashable:
    return tokens_of(profile.printed_labels.get(name, "")), tuple(map(tokens_of, profile.options_of(name)))


def carried_over(old: Profile, drafted: Draft, lexicon: Lexicon) -> Draft:
    """A reworded slot holds every entry until a person has looked: "in service" may have become "out of service"."""
    new, (old_of, reworded) = drafted.profile, paired(old, drafted.profile)
    if not drafted.filled and (missed := _still_asked(old, new, old.slots.keys() - old_of.values())):
        raise InputError(f"the blank alone does not show where “{missed[0]}” is filled in: give a clean copy with it")
    renamed = {f"${other}": f"${name}" for name, other in old_of.items()}
    gone = {f"${other}" for other in old.slots} - renamed.keys()
    slots = {name: _renamed(old.slots[other], renamed, gone) for name, other in old_of.items()}
    for name in reworded:
        undecided = {"kind": (UNDECIDED,), "perhaps": slots[name].kinds, "accepts": (), "label": new.slots[name].label}
        slots[name] = slots[name].model_copy(update=undecided | _if_reversed(slots[name], new.slots[name]))
    kept = {"safe": old.file.safe, "version": _next_version(old.file.version)}
    says = [it for it in old.file.says if _prints(new, it)] + [it for it in new.file.says if not _prints(old, it)]
    same = {"": ""} | {other: name for name, other in old_of.items() if name not in reworded}
    standing = [it.model_copy(update={"slot": same[it.slot]}) for it in old.file.standing if it.slot in same]
    new = Profile(new.file.model_copy(update=kept | {"says": tuple(says), "standing": tuple(standing)}), new.lines)
    while failing := unloadable(new, slots, lexicon):
        slots = {name: slot for name, slot in slots.items() if name not in failing}
    before = notes_in(old.text)
    notes = {name: _NOT_CARRIED if name in old_of else _NEW for name in new.slots if name not in slots}
    for name in slots:
        was = f"{REWORDED}: it was “{' '.join(old.label_of(old_of[name]).split())}”"
        lost = gone.intersection(re.findall(r"\$[\w.]+", old.slots[old_of[name]].model_dump_json()))
        notes[name] = was if name in reworded else _LOST_A_SOURCE if lost else before.get(old_of[name], "")
    return drafted._replace(profile=with_slots(new, slots), notes={name: it for name, it in notes.items() if it})


def _if_reversed(old: Slot, new: Slot) -> dict[str, Any]:
    """Where the scheme's words show that the same question is now asked the other way."""
    is_opposite = (old.means, old.fields) == (new.means, new.fields) and old.reversed != new.reversed
    return {"reversed": new.reversed, "safe": new.safe} if is_opposite else {}


def _still_asked(old: Profile, new: Profile, gone: set[str]) -> list[str]:
    """The labels of required slots that are gone, though their print is not. A copy could leave those empty."""
    before, after = (Counter(part.tokens for line in it.lines for part in line.printed) for it in (old, new))
    labels = (old.printed_labels.get(name, "") for name, slot in old.slots.items() if name in gone and slot.required)
    return [label for label in labels if 0 < before[tokens_of(label)] <= after[tokens_of(label)]]


def _renamed(slot: Slot, renamed: Mapping[str, str], gone: set[str]) -> Slot:
    def is_kept(value: Any) -> bool:
        return not isinstance(value, str) or value not in gone

    def of(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: of(each) for key, each in value.items() if is_kept(each)}
        if isinstance(value, tuple):
            return tuple(map(of, filter(is_kept, value)))
        return renamed.get(value, value)

    return Slot.model_validate(of(slot.model_dump(exclude_defaults=True)))


def _prints(profile: Profile, saying: Saying) -> bool:
    return any(has_phrase(part.tokens, tokens_of(saying.text)) for line in profile.lines for part in line.printed)


def _next_version(version: str) -> str:
    later, count = re.subn(r"\d+(?=\D*$)", lambda last: str(int(last[0]) + 1), version)
    return later if count else f"{version}.2"
