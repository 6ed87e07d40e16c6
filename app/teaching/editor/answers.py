"""Turns what a person answered, of one slot or one printed sentence, into the profile's new text."""

from collections.abc import Container, Sequence
from typing import Any

from prestart.extract.forms.page import has_phrase
from prestart.extract.forms.profile import Meaning, Profile, Saying, Slot, Standing, profile_digest
from prestart.extract.layout.marks import tokens_of
from prestart.extract.lexicon import Lexicon
from prestart.extract.teach.profile import edit
from prestart.extract.teach.profile.write import item_keys
from prestart.extract.values.choices import NOT_APPLICABLE, reply_in
from prestart.facts.config import Model
from prestart.facts.errors import InputError
from prestart.teaching.editor import meanings, questions
from prestart.teaching.editor.choices import EMPTY, NONE, SAME, Choice, Chooser
from prestart.teaching.editor.questions import Answered, Question

# In place of one of the likely choices.
OTHER = "other"


class Unfinished(InputError):
    """The meaning that was chosen needs more to be said of it."""

    def __init__(self, key: str, asked: Sequence[Question]) -> None:
        lacking = " and ".join(it.label.lower() for it in asked if it.unfolded)
        super().__init__(f"that meaning needs its {lacking}: give that below")
        self.key, self.asked = key, asked


def fingerprint(profile: Profile, name: str) -> str:
    """Of all that one slot's questions show, so that two people can work on different slots of a draft at once."""
    return f"{_key(profile.slots[name])} {' '.join(profile.file.safe)}"


def first(answered: Answered, name: str) -> str:
    return next(iter(answered.get(name, ())), "")


def slot_decided(chooser: Chooser, answered: Answered) -> str:
    profile, name, lexicon = chooser.profile, chooser.name, chooser.lexicon
    choice = _choice(chooser, answered)
    slots = chooser.chosen(choice, as_well=first(answered, "choice") == OTHER and "as_well" in answered)
    text, slot = profile.text, slots[name]
    if choice.kinds != EMPTY:
        answers = questions.changed_answers(questions.about_slot(profile, name, lexicon), answered)
        slot = questions.with_answers(slot, answers)
        if "usual" in answers:
            others = [it for it in profile.file.safe if reply_in(it, lexicon) != NOT_APPLICABLE]
            text = edit.with_value(text, "safe", others + ["n/a"] * bool(answers["usual"]))
        is_further = choice.meaning in chooser.offered and bool(slot.also) and "as_well" in answered
        meaning = slot.also[-1] if is_further else slot
        given = _with_fields(meaning, choice.meaning, edit.with_slots(profile, {name: slot}), name, answered, lexicon)
        also = (*slot.also[:-1], meaning.model_copy(update=given))
        slot = slot.model_copy(update={"also": also} if is_further else given)
    for each, changed in (slots | {name: slot}).items():
        if changed != profile.slots[each]:
            text = edit.with_slot(text, each, changed, profile.printed_labels.get(each))
    notes = edit.notes_in(text)
    return edit.with_notes(text, {it: note for it, note in notes.items() if it != name}) if name in notes else text


def _choice(chooser: Chooser, answered: Answered) -> Choice:
    if (key := first(answered, "choice")) != OTHER:
        if choice := next((it for it in chooser.likely if it.key == key), None):
            return choice
        raise InputError("choose what it is")
    kinds = tuple(filter(None, first(answered, "kind").split("+")))
    if kinds and kinds not in chooser.kinds:
        raise InputError("that is no kind of entry for this slot: choose again")
    return Choice(first(answered, "meaning") or SAME, kinds)


def _with_fields(
    meaning: Meaning | Slot, key: str, profile: Profile, name: str, answered: Answered, lexicon: Lexicon
) -> dict[str, Any]:
    """Answers count only for the meaning that they were asked about."""
    if first(answered, "fields_of") == key:
        answers = questions.changed_answers(questions.about_meaning(meaning, profile, name, lexicon), answered)
        meaning = meaning.model_copy(update={"fields": questions.with_fields(meaning, answers)})
    asked = list(questions.about_meaning(meaning, profile, name, lexicon))
    if any(it.unfolded for it in asked) and key != SAME:
        raise Unfinished(key, asked)
    return {"fields": meaning.fields}


def sentences_of(profile: Profile) -> list[str]:
    """All the printed text that has a meaning, or could be given one."""
    return list(dict.fromkeys([*_printed(profile), *sayings_in(profile)]))


def _printed(profile: Profile) -> list[str]:
    return [text for _, _, text in edit.printed_sentences(profile) if tokens_of(text)]


def sayings_in(profile: Profile) -> dict[str, dict[str, Saying]]:
    """By the shortest sentence that has its words, or else by those words."""
    sentences, found = sorted(_printed(profile), key=len), dict[str, dict[str, Saying]]()
    for saying in profile.file.says:
        own = next((it for it in sentences if has_phrase(tokens_of(it), tokens_of(saying.text))), saying.text)
        found.setdefault(own, {})[_key(saying)] = saying
    return found


def standing_in(profile: Profile) -> dict[str, Standing]:
    return {_key(it): it for it in profile.file.standing}


def _key(item: Model) -> str:
    """No edit to the other items of its list changes it."""
    return profile_digest(item.model_dump_json())[:16]


def without(profile: Profile, key: str, dropped: Container[str]) -> str:
    """Takes items out of `says` or `standing`."""
    text = profile.text
    for position in reversed([at for at, it in enumerate(getattr(profile.file, key)) if _key(it) in dropped]):
        text = edit.without_item(text, key, position)
    return text


def sentence_decided(profile: Profile, sentence: str, answered: Answered, lexicon: Lexicon) -> str:
    dropped = answered.get("drop", ())
    text = without(profile, "says", dropped)
    if (key := first(answered, "meaning") or NONE) == NONE:
        return text
    offered = {it.key: it for it in meanings.offered(lexicon, "printed")}
    if key not in offered:
        raise InputError("that is not one of this text's choices: choose again")
    meaning = meanings.with_what_is_named(offered[key].meaning, sentence, lexicon)
    saying = Saying(text=sentence, means=meaning.means, **_with_fields(meaning, key, profile, "", answered, lexicon))
    is_there = saying in profile.file.says and _key(saying) not in dropped
    return text if is_there else edit.with_item(text, "says", item_keys(saying))
