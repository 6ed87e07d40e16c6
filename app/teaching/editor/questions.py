"""The further questions that the desk asks of a slot or of a meaning, and what their answers make of it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Any, NamedTuple

from prestart.extract.forms.breaches import is_among
from prestart.extract.forms.page import table_of
from prestart.extract.forms.profile import ANY, Meaning, Profile, Slot
from prestart.extract.forms.profile_check import can_fill
from prestart.extract.layout.marks import is_listed
from prestart.extract.lexicon import Lexicon
from prestart.extract.values.choices import NOT_APPLICABLE, reply_in
from prestart.extract.values.slot_types import ONLY_FOR
from prestart.facts.errors import InputError
from prestart.facts.values import parse_number
from prestart.teaching.editor.meanings import open_fields
from prestart.teaching.editor.wording import meaning_words, safe_answers

# By the name of a question.
Answered = Mapping[str, Sequence[str]]

_REPLIES = ("yes", "no", "n/a")
_FIGURES = {
    "at_least": "At least",
    "at_most": "At most",
    "above": "Above",
    "below": "Below",
    "max_words": "At most this many words",
    "max_age_days": "At most this many days before the permit",
}
_COUNTS = ("max_words", "max_age_days")
_MOST_COUNTED = 36_500


class Question(NamedTuple):
    name: str
    label: str
    # `box`, `boxes`, `one`, `line` or `lines`.
    widget: str
    value: tuple[str, ...] = ()
    # By value: how it is shown.
    options: Mapping[str, str] = {}
    # It is shown at once, and not under the fold.
    unfolded: bool = False

    def answer_in(self, answered: Answered) -> tuple[str, ...]:
        if self.name not in answered and not self.widget.startswith("box"):
            return self.value
        lines = (line.strip() for text in answered.get(self.name, ()) for line in text.splitlines())
        return tuple(line for line in lines if line and (not self.options or line in self.options))


def _box(name: str, label: str, is_set: object, *, unfolded: bool = False) -> Question:
    return Question(name, label, "box", ("yes",) * bool(is_set), {"yes": label}, unfolded)


def about_slot(profile: Profile, name: str, lexicon: Lexicon) -> Iterator[Question]:
    slot, boxes = profile.slots[name], [it for it in profile.options_of(name) if it]
    kinds, is_a_column = set(slot.kinds), table_of(name) != name
    yield _box("required", f"Must be filled in{' on each row' * is_a_column}", slot.required, unfolded=True)
    safe = safe_answers(profile, name) or ()
    if "tick" in kinds:
        answers = [*(boxes or _REPLIES[: 1 if profile.options_of(name) else None])]
        passing = tuple(it for it in answers if ANY in safe or is_among(reply_in(it, lexicon) or it, safe, lexicon))
        shown = {it: it for it in answers} if answers[1:] else {answers[0]: "ticked"}
        yield Question("safe", "Answers that pass", "boxes", passing, shown, unfolded=True)
        if any(reply_in(it, lexicon) == NOT_APPLICABLE for it in answers):
            passes = is_among(NOT_APPLICABLE, profile.file.safe, lexicon)
            yield _box("usual", "N/A passes on every line that passes on a plain yes", passes)
        if "." in slot.means:
            yield _box("reversed", "A yes here means a no", slot.reversed, unfolded=slot.reversed or slot.is_undecided)
    if "ticks" in kinds:
        needed, shown = tuple(it for it in boxes if is_listed(it, slot.needs)), {it: it for it in boxes}
        passing = tuple(it for it in boxes if ANY in safe or is_listed(it, safe))
        yield Question("needs", "Boxes that every job must have ticked", "boxes", needed, shown, unfolded=True)
        yield Question("safe", "Boxes that may be ticked", "boxes", passing, shown, unfolded=ANY not in safe)
    for key, label in _FIGURES.items():
        value = getattr(slot, key)
        if kinds & ONLY_FOR[key] and (value is not None or key not in ("above", "below")):
            unfolded = value is not None or key.startswith("at_")
            yield Question(key, label, "line", (str(value),) * (value is not None), unfolded=unfolded)
    yield from [_box("not_expired", "Not before the permit's last day", slot.not_expired)] * ("date" in kinds)
    yield from [_box("unique", "No two rows may be alike", slot.unique)] * is_a_column
    if kinds & {"name", "signature"}:
        people = (it for it, other in profile.slots.items() if it != name and other.kinds[0] in ("name", "signature"))
        others = {f"${it}": profile.label_of(it) for it in (*people, *(it[1:] for it in slot.differs_from))}
        chosen = tuple(it for it in others if it in slot.differs_from)
        yield from [Question("differs_from", "Must not be the same person as", "boxes", chosen, others)] * bool(others)
    if kinds & {"terms", "tag", "caption"} or slot.words:
        yield Question("words", "Further words to allow, one on each line", "lines", slot.words)
    if not profile.options_of(name):
        label, reads = "Whole entries that pass, one on each line", (f"{it} = {to}" for it, to in slot.reads.items())
        yield Question("accepts", label, "lines", slot.accepts, unfolded=slot.kind == ("standing",))
        yield Question("reads", "Entries to read as something else, such as ND = 0", "lines", tuple(reads))
    if slot.also:
        further = {str(at): meaning_words(it, lexicon.shape) for at, it in enumerate(slot.also)}
        yield Question("also", "It also means", "boxes", tuple(further), further)


def changed_answers(questions: Iterable[Question], answered: Answered) -> dict[str, tuple[str, ...]]:
    """Only those, so that whatever the questions cannot say exactly stays as it was written."""
    return {it.name: it.answer_in(answered) for it in questions if it.answer_in(answered) != it.value}


def with_answers(slot: Slot, answers: Mapping[str, tuple[str, ...]]) -> Slot:
    keys: dict[str, Any] = {}
    for key, answer in answers.items():
        if key == "usual" or ONLY_FOR.get(key, {*slot.kinds}).isdisjoint(slot.kinds):
            continue
        if key in _FIGURES:
            keys[key] = _figure(key, answer[0]) if answer else None
        elif key == "reads":
            keys[key] = dict(map(_reading, answer))
        elif key == "also":
            keys[key] = tuple(it for at, it in enumerate(slot.also) if str(at) in answer)
        elif key in ("required", "reversed", "not_expired", "unique"):
            keys[key] = int(bool(answer)) if key == "required" else bool(answer)
        else:
            keys[key] = answer
    return slot.model_copy(update=keys)


def _figure(key: str, text: str) -> Decimal | int:
    if key in _COUNTS:
        if not (text.isdecimal() and len(text) < 6 and (key == "max_words") <= int(text) <= _MOST_COUNTED):
            raise InputError(f"“{_FIGURES[key]}” needs a whole number, and not “{text}”")
        return int(text)
    try:
        return parse_number(text)
    except ValueError as error:
        raise InputError(f"“{_FIGURES[key]}” needs a figure with no unit, and not “{text}”") from error


def _reading(line: str) -> tuple[str, str]:
    written, _, meant = map(str.strip, line.rpartition("="))
    if not (written and meant):
        raise InputError(f"“{line}” needs an entry, an equals sign, and what to read it as")
    return written, meant


def about_meaning(meaning: Meaning, profile: Profile, name: str, lexicon: Lexicon) -> Iterator[Question]:
    """Where each other field of its record comes from. For printed text, which has no `name`, each is a constant."""
    shape = lexicon.shape
    says_itself = not name or profile.slots[name].kinds[0] in ("tick", "ticks")
    for key, field in open_fields(meaning, shape, says_itself=says_itself).items() if meaning.means else ():
        given = (meaning.fields[key],) if key in meaning.fields else ()
        vocabulary = shape.vocabularies.get(field.type)
        values = vocabulary.values if vocabulary else {}
        options = {value: words or value.replace("_", " ") for value, words in values.items()}
        for other, slot in profile.slots.items() if name else ():
            is_in_reach = table_of(other) in (other, table_of(name)) and (other != name or not vocabulary)
            is_in_its_way = not vocabulary or "choice" in slot.kinds or table_of(other) == table_of(name)
            if (is_in_reach and is_in_its_way and can_fill(slot.kinds, field, shape)) or f"${other}" in given:
                options[f"${other}"] = f"what is in “{profile.label_of(other)}”"
        label, is_lacking = key.replace("_", " ").capitalize(), field.needed and not given
        if field.type == "number" and not name:
            yield Question(f"with.{key}", label, "line", given, unfolded=is_lacking)
        elif options or is_lacking:
            yield Question(f"with.{key}", label, "one", given, {it: it for it in given} | options, is_lacking)


def with_fields(meaning: Meaning, answers: Mapping[str, tuple[str, ...]]) -> dict[str, str]:
    fields = meaning.fields | {key.removeprefix("with."): "".join(answer[:1]) for key, answer in answers.items()}
    return {key: value for key, value in fields.items() if value}
