"""Proposes what a form's printed text amounts to: its title and its rules."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal

from prestart.extract.forms.match_keys import steps_of
from prestart.extract.forms.page import Line, Part
from prestart.extract.forms.profile import Meaning, Saying
from prestart.extract.sentences import sentences_in
from prestart.extract.teach.labels import Labels
from prestart.extract.teach.meanings.draft_form import DraftForm
from prestart.extract.teach.meanings.draft_slot import DraftSlot
from prestart.extract.teach.meanings.ticks import printed_meanings
from prestart.facts.sequences import with_neighbours

# In lines. Below the very top, a title with a blank after it more likely asks for another permit's number.
_TOP, _VERY_TOP = 10, 3
_MOST_WORDS_IN_A_TITLE = 12
_NUMBER_SIGN = re.compile(r"(?i)\s*(?:\bno\.?|#|\bnumber):?$")


def title_of(lines: Sequence[Line], labels: Labels, *, is_export: bool) -> tuple[Part | None, list[Saying]]:
    """The first short text that names a kind of work."""
    for number, line in enumerate(lines[:_TOP]):
        line_has_boxes = any(part.option is not None for part in line.parts)
        for before, part, after in with_neighbours(line.parts):
            is_a_path = is_export and not before
            text = steps_of(part.text)[0].key if is_a_path else _NUMBER_SIGN.sub("", part.text)
            has_entry = after is not None and bool(after.slot)
            stands_out = text.isupper() or (not has_entry and (is_export or number < _VERY_TOP))
            is_a_name = not line_has_boxes and (labels.role(text, "document") or (stands_out and labels.is_title(text)))
            is_a_label = has_entry and not is_a_path and number >= _VERY_TOP
            is_short = len(text.split()) <= _MOST_WORDS_IN_A_TITLE and not text.endswith((":", ".", "?"))
            if is_a_name and is_short and not is_a_label and (kinds := list(labels.kinds_of_work(text))):
                fields = [(record, {labels.sole_field(record)[0]: value}) for record, value in kinds]
                return part, [Saying(text=text, means=record, fields=own) for record, own in fields]
    return None, []


def printed_rules(form: DraftForm) -> Iterator[Saying]:
    """What a slot says is left to the slot: a printed 30 minutes must not stand in for the 0 that was entered."""
    entered = {_subject(meaning, form): slot for slot in form.slots for meaning in slot.meanings}
    of_ticks = {part for slot in form.slots if slot.is_tick or slot.is_initialled for part in slot.printed}
    said = set()
    parts = (part for line in form.lines for part in line.printed if part not in of_ticks)
    for part, text in ((it, sentence) for it in parts for sentence in sentences_in(it.text)):
        is_a_limit = part.text.startswith(("<", ">"))
        for meaning in printed_meanings(f"{text} {form.captions.get(part, '')}" if is_a_limit else text, form):
            if slot := entered.get(subject := _subject(meaning, form)):
                _set_bound(slot, meaning, text, form)
            elif subject not in said:
                said.add(subject)
                yield Saying(text=text, means=meaning.means, fields=meaning.fields)


def _subject(meaning: Meaning, form: DraftForm) -> tuple[str, str | None]:
    return meaning.record, meaning.fields.get(form.labels.shape.records[meaning.record].topic or "")


def _set_bound(slot: DraftSlot, rule: Meaning, text: str, form: DraftForm) -> None:
    """Where the form prints a figure and asks for one too, the printed one is a bound."""
    own = slot.meanings[0]
    main, limits = own.means.partition(".")[2], form.lexicon.limits
    is_same_unit = all(own.fields.get(name, value) == value for name, value in rule.fields.items())
    if slot.kinds != ["figure"] or not is_same_unit or not limits.record or main not in rule.fields:
        return
    sides = form.labels.shape.records[limits.record].fields[limits.field].type
    bound, is_upper = Decimal(rule.fields[main]), limits.upper in form.labels.value(sides, text)
    if slot.is_within_limit(bound, is_upper=is_upper):
        slot.keys["at_most" if is_upper else "at_least"] = bound
