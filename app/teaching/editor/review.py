"""What an approver should see of a profile: where it checks nothing, and how it differs from the one before."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from prestart.extract.forms.profile import ANY, Profile
from prestart.extract.lexicon import Lexicon
from prestart.extract.teach.profile.revise import paired
from prestart.extract.values.choices import NO, YES, reply_in
from prestart.facts.shape import Shape
from prestart.teaching.editor.wording import meaning_words, rule_words, safe_answers, slot_words

_ANY_TEXT = "Any text passes. It is shown, and is not checked"
_NO_RULE = "Any entry of the right kind passes, and no rule reads it"
_ANY_ANSWER = "Both yes and no pass, or any of its boxes, and no rule reads it"
_INFORMATION = "The form is for information, so what is written here decides nothing"
# They hold a copy that says anything new, or only say how to read the rest.
_GUARDED = ("standing", "remarks", "undecided", "day", "zone", "index")


class Change(NamedTuple):
    heading: str
    about: str
    old: str = ""
    new: str = ""
    # Of the new profile.
    slot: str = ""


def deciding_nothing(profile: Profile, lexicon: Lexicon) -> dict[str, list[str]]:
    """The slots in which nothing that is written could hold a job, by why not."""
    ties = (it for slot in profile.slots.values() for it in (slot.signer, slot.dated, slot.same_as))
    read = {name for name, uses in profile.uses.items() if uses} | {name for name, _ in profile.meanings()}
    read |= {source[1:] for source in (*ties, *(meaning.only_if for _, meaning in profile.meanings()))}
    found: dict[str, list[str]] = {}
    for name, slot in profile.slots.items():
        safe = safe_answers(profile, name)
        has_a_rule = slot.is_bounded or slot.max_age_days is not None or slot.not_expired or slot.needs or slot.same_as
        if not profile.decides(name, lexicon.shape):
            why = _INFORMATION
        elif slot.kind[0] == "description":
            why = _ANY_TEXT
        elif name in read or has_a_rule or slot.kind[0] in _GUARDED:
            continue
        elif safe is None:
            why = _NO_RULE
        elif ANY in safe or _passes_either_way(profile, name, safe, lexicon):
            why = _ANY_ANSWER
        else:
            continue
        found.setdefault(why, []).append(name)
    return found


def _passes_either_way(profile: Profile, name: str, safe: tuple[str, ...], lexicon: Lexicon) -> bool:
    answers = {reply_in(it, lexicon) or it for it in safe}
    options = {reply_in(it, lexicon) or it or YES for it in profile.options_of(name)}
    is_a_lone_box = profile.options_of(name) == [""]
    is_needed = is_a_lone_box and bool(profile.slots[name].required)
    return {YES, NO} <= answers or (bool(options) and options <= answers and not is_needed)


def has_the_same_print(one: Profile, other: Profile) -> bool:
    """No copy could then show which of them it is a copy of."""
    return [*_print(one)] == [*_print(other)]


def _print(profile: Profile) -> Iterator[str]:
    return (token for line in profile.lines for part in line.printed for token in part.tokens)


def changes(old: Profile, new: Profile, shape: Shape) -> list[Change]:
    return [*_of_slots(old, new, shape), *_of_print(old, new), *_of_the_rest(old, new, shape)]


def _of_slots(old: Profile, new: Profile, shape: Shape) -> Iterator[Change]:
    old_of, reworded = paired(old, new)

    def said(profile: Profile, name: str) -> list[str]:
        return list(dict.fromkeys([slot_words(profile, name, shape), *rule_words(profile, name)]))

    def worded(profile: Profile, name: str) -> str:
        return " ".join([profile.label_of(name), *(f"☐ {option}" for option in profile.options_of(name))])

    for name in (name for name in new.slots if name not in old_of):
        yield Change("Slots added", new.label_of(name), new="; ".join(said(new, name)), slot=name)
    for name in (name for name in old.slots if name not in old_of.values()):
        yield Change("Slots gone", old.label_of(name), old="; ".join(said(old, name)))
    kept = [(name, old_of[name]) for name in new.slots if name in old_of]
    for name, other in (pair for pair in kept if pair[0] in reworded):
        yield Change("Slots reworded", new.label_of(name), worded(old, other), worded(new, name), name)
    for name, other in kept:
        before, after = said(old, other), said(new, name)
        if before != after:
            gone, come = ([it for it in one if it not in two] for one, two in ((before, after), (after, before)))
            yield Change("Slots read differently", new.label_of(name), "; ".join(gone), "; ".join(come), name)


def _of_print(old: Profile, new: Profile) -> Iterator[Change]:
    before, after = ([part for line in profile.lines for part in line.printed] for profile in (old, new))
    matcher = SequenceMatcher(None, [it.tokens for it in before], [it.tokens for it in after], autojunk=False)
    for tag, start, end, new_start, new_end in matcher.get_opcodes():
        if tag != "equal":
            texts = (" · ".join(it.text for it in parts) for parts in (before[start:end], after[new_start:new_end]))
            yield Change("Printed text", "", *texts)


def _of_the_rest(old: Profile, new: Profile, shape: Shape) -> Iterator[Change]:
    def listed(profile: Profile) -> dict[str, list[str]]:
        file = profile.file
        return {
            "What printed text means": [f"“{it.text}” is {meaning_words(it, shape)}" for it in file.says],
            "Standing answers": [f"“{it.text}” {profile.where(it)}" for it in file.standing],
            "The form": [
                f"serves as {file.serves_as}",
                *(f"has the picture {it[:12]}" for it in file.pictures),
                *(f"has the printed blank {it[:12]}" for it in [file.paper] if it),
            ],
        }

    for (heading, before), after in zip(listed(old).items(), listed(new).values(), strict=True):
        yield from (Change(heading, "", old=it) for it in before if it not in after)
        yield from (Change(heading, "", new=it) for it in after if it not in before)
