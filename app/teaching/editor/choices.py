"""What a person can choose for one slot, the likely choices first, and what each makes of the profile."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from prestart.extract.forms.page import table_of
from prestart.extract.forms.profile import Meaning, Profile, Slot
from prestart.extract.forms.profile_check import can_fill
from prestart.extract.forms.specs import unfilled_text_fields
from prestart.extract.lexicon import Lexicon
from prestart.extract.teach.labels import labels_for
from prestart.extract.teach.profile.edit import notes_in
from prestart.extract.teach.profile.revise import REWORDED
from prestart.extract.values.captions import USUAL_WORDS
from prestart.extract.values.choices import is_nothing, reply_in
from prestart.extract.values.entry import Wanted
from prestart.extract.values.slot_types import ONLY_FOR, TYPED, parse
from prestart.facts.errors import InputError
from prestart.facts.shape import Field
from prestart.teaching.editor import meanings
from prestart.teaching.editor.wording import KINDS, kind_words, meaning_words, part_words, slot_words, stays_empty

# Beside the scheme's meanings: the one that it has, and none.
SAME, NONE = "same", "none"
# Beside the kinds: no entry at all.
EMPTY = ("empty",)
_MOST_LIKELY, _MOST_MEANINGS = 6, 3
# In slots. Outside a table, the parts of one record stand close together.
_CLOSE = 6
_OF_A_MEANING = (*Meaning.model_fields, "also", "reads", "stands_for")
_LACKING = "The clean copy is held for want of this: choose it only if the form asks just that. "
_CONSEQUENCES = {
    "empty": "Any entry here holds the job, and is shown.",
    "standing": "Anything else holds the job.",
    "remarks": "“None” passes.",
    "terms": "A word that is not known holds the job.",
    "tag": "A word that is not known holds the job.",
    "caption": "It is shown as written. One that reads like a note holds the job.",
    "description": "It is shown as written, for a person to read.",
}


class Choice(NamedTuple):
    meaning: str
    # Empty for whichever suits the meaning.
    kinds: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        return f"{self.meaning} {'+'.join(self.kinds)}"


class Chooser:
    def __init__(self, profile: Profile, name: str, entries: Sequence[str], lexicon: Lexicon, why: str = "") -> None:
        """`entries` are what the clean copies have written in it, and `why` says why they fail any control."""
        self._failures = why
        self.profile, self.name, self.slot, self.lexicon = profile, name, profile.slots[name], lexicon
        self.label, self._shape = profile.label_of(name), lexicon.shape
        self._entries = [text for text in entries if not is_nothing(text, lexicon)]
        self._has_boxes = bool(profile.options_of(name))
        is_answered = bool(self._entries) and all(reply_in(text, lexicon) for text in self._entries)
        first = self.slot.kinds[0]
        self._answered_by = first if first in ("tick", "ticks") else "tick" if is_answered else "written"
        self.offered = {it.key: it for it in meanings.offered(lexicon, self._answered_by)}

    @property
    def has_a_meaning(self) -> bool:
        return bool(self.slot.meanings or self.profile.uses[self.name])

    @cached_property
    def parts(self) -> dict[str, tuple[list[str], str]]:
        """By key: the slots near it whose record lacks a field, and that field."""
        names, found = list(self.profile.slots), dict[str, tuple[list[str], str]]()
        for at, (lead, slot) in enumerate(self.profile.slots.items()):
            is_in_its_table = table_of(lead) == table_of(self.name)
            is_near = "." not in self.name and abs(at - names.index(self.name)) <= _CLOSE
            if slot.means and lead != self.name and (is_in_its_table or is_near) and not self._has_boxes:
                fields = meanings.open_fields(slot, self._shape, says_itself=slot.kinds[0] in ("tick", "ticks"))
                for field in (field for field in fields if field not in slot.fields):
                    found.setdefault(f"{table_of(lead)}/{slot.record}/{field}", ([], field))[0].append(lead)
        return found

    @property
    def kinds(self) -> list[tuple[str, ...]]:
        if self._has_boxes:
            return [("tick",), ("ticks",)]
        own = [(kind,) for kind in KINDS if kind not in ("ticks", "undecided")]
        return list(dict.fromkeys([*own, ("reference", "caption"), ("name", "time"), EMPTY]))

    def meaning_words(self, key: str) -> str:
        if key in self.parts:
            (lead, *_), field = self.parts[key]
            said = part_words(self.profile.slots[lead].record, field, self._shape)
            return f"{said} (with “{self.profile.label_of(lead)}”)"
        if key in self.offered:
            return meaning_words(self.offered[key].meaning, self._shape)
        return slot_words(self.profile, self.name, self._shape) if key == SAME and self.has_a_meaning else ""

    @property
    def asks_what_it_takes(self) -> bool:
        """The likely choices keep its meaning, and differ in what they let pass."""
        return self.has_a_meaning and sum(it.meaning == SAME for it in self.likely) > 1

    def words(self, choice: Choice) -> tuple[str, str]:
        """What it is, and what follows from choosing it."""
        meant, follows = self.meaning_words(choice.meaning), _CONSEQUENCES.get(choice.kinds[-1], "")
        takes = kind_words(choice.kinds)
        if choice.kinds == ("standing",) and self._entries:
            takes = "only " + " or ".join(f"“{it}”" for it in dict.fromkeys([*self.slot.accepts, *self._entries]))
        if meant and choice.meaning == SAME and self.asks_what_it_takes:
            return takes, follows
        if meant:
            return meant, f"{_LACKING * (choice in self.cures)}Takes {takes}. {follows}"
        is_guarded = choice.kinds[0] in ("empty", "standing", "remarks", "tick", "ticks", "day", "zone")
        return takes, follows if is_guarded else f"No rule reads it. {follows}"

    @cached_property
    def likely(self) -> list[Choice]:
        return list(dict.fromkeys(self._likely()))[:_MOST_LIKELY]

    @property
    def default(self) -> Choice | None:
        """What Enter alone takes. New words may ask the opposite of the old, so a person must say what they mean."""
        is_reworded = notes_in(self.profile.text).get(self.name, "").startswith(REWORDED)
        return None if is_reworded else next(iter(self.likely), None)

    def _likely(self) -> Iterator[Choice]:
        """The first is taken without thought, so it lets nothing pass on the strength of the draft's guess."""
        slot, is_unseen = self.slot, not self._entries and not self._has_boxes
        is_known = slot.kinds[0] != "undecided"
        as_it_is = Choice(SAME, slot.kinds if is_known else ("standing",))
        is_needed = slot.required or any(lead != self.name for lead, _, _ in self.profile.uses[self.name])
        if is_unseen and not is_needed and (slot.is_undecided or (stays_empty(slot) and not self.has_a_meaning)):
            # It may be for stopping the job, where any name or time would be bad news.
            yield Choice(NONE, EMPTY)
        if slot.is_undecided and slot.accepts and not (self.has_a_meaning or self._has_boxes):
            # "Forced Air" looks like a name, and so does "Fan Broken".
            yield Choice(SAME, ("standing",))
        if (is_known and not stays_empty(slot)) or not is_unseen:
            yield as_it_is
        yield from self.cures
        yield from self._suggested_by_label() if not self.has_a_meaning else ()
        if self._answered_by == "written" and slot.kinds[0] in ("undecided", "terms", "tag", "standing", "description"):
            loose = ("reference", "caption") if slot.kinds[0] == "tag" else ("caption",)
            wordy = [loose] * self._fits(loose) + [("standing",)] * (not is_unseen) + [("description",)]
            yield from (Choice(SAME, kinds) for kinds in wordy if self._can_keep_its_meaning(kinds))
        yield from [Choice(NONE, EMPTY)] * is_unseen

    @cached_property
    def cures(self) -> list[Choice]:
        """The meanings that a clean copy is held for want of, and that its label or its entries speak of."""
        if not self._failures or not (self._entries or self._has_boxes):
            return []
        lacking = (it for it in self.offered.values() if meanings.is_lacking(it, self._failures, self._shape))
        return self._best({it.key: self.relevance(it.key) for it in lacking if self._is_new(it)})

    def _is_new(self, offered: meanings.Offered) -> bool:
        return not any(map(offered.is_like, self.slot.meanings))

    def relevance(self, key: str) -> int:
        return meanings.relevance(self.offered[key], " ".join([self.label, *self._entries[:1]]), self.lexicon)

    def _suggested_by_label(self) -> list[Choice]:
        """The meanings that its label suggests and its entries fit."""
        labels, new = labels_for(self.lexicon), filter(self._is_new, self.offered.values())
        scores = {it.key: meanings.suitability(it, self.label, self.lexicon) for it in new}
        for key, (leads, field) in self.parts.items():
            named = labels.field(self.profile.slots[leads[0]].record, self.label)
            scores[key] = meanings.weight(named, field)
        return self._best(scores)

    def _best(self, scores: dict[str, int]) -> list[Choice]:
        ranked = sorted((key for key in scores if scores[key]), key=lambda key: -scores[key])
        choices = (Choice(key, self._kinds_for(key)) for key in ranked)
        return [it for it in choices if self._fits(it.kinds, it.meaning)][:_MOST_MEANINGS]

    def _field_type(self, key: str) -> Field | None:
        if key in self.parts:
            leads, field = self.parts[key]
            return self._shape.records[self.profile.slots[leads[0]].record].fields[field]
        return self.offered[key].field if key in self.offered else None

    def _kinds_for(self, key: str) -> tuple[str, ...]:
        field = self._field_type(key)
        if self._answered_by != "written" and key not in self.parts:
            return (self._answered_by,)
        if field is None and key in self.offered:
            return ("standing",)
        if field is None:
            return ("standing",) if self.slot.kinds[0] == "undecided" else self.slot.kinds
        own = [self.slot.kinds] * (self.slot.kinds[0] != "undecided" and can_fill(self.slot.kinds, field, self._shape))
        usual = meanings.kinds_for(field)
        return next((kinds for kinds in (*own, *usual) if self._fits(kinds, key)), usual[0])

    def _fits(self, kinds: tuple[str, ...], key: str = "") -> bool:
        """Every entry is whole as these. With no entry, it is the kind that the slot seems to be."""
        if kinds[0] not in TYPED:
            return True
        if not self._entries:
            return self.slot.kinds[0] in ("undecided", "standing", kinds[0]) or "caption" in kinds
        field = self._field_type(key)
        vocabularies = (field.type,) if field and field.type in self._shape.vocabularies else ()
        wanted = Wanted(kinds, vocabularies, max_words=self._most_words if "caption" in kinds else None)
        return all(parse(text, wanted, self.lexicon).is_whole for text in self._entries)

    @property
    def _most_words(self) -> int:
        return max([USUAL_WORDS, *(len(text.split()) for text in self._entries)])

    def _can_keep_its_meaning(self, kinds: tuple[str, ...]) -> bool:
        fields = (self._shape.records[it.record].fields[field] for _, it, field in self.profile.uses[self.name])
        typed = [field for field in fields if field.type != "text"]
        return not typed or (kinds[0] != "description" and all(can_fill(kinds, it, self._shape) for it in typed))

    def chosen(self, choice: Choice, *, as_well: bool = False) -> dict[str, Slot]:
        """It and any other slot that changes with it. With `as_well`, it keeps the meanings that it has."""
        key = NONE if choice.kinds == EMPTY else choice.meaning
        if key not in (SAME, NONE, *self.offered, *self.parts):
            raise InputError("that is not one of this slot's choices: choose again")
        keys = self._of_kind(choice.kinds or self._kinds_for(key))
        changed: dict[str, Slot] = {}
        if key != SAME and not as_well:
            keys = {name: value for name, value in keys.items() if name not in _OF_A_MEANING}
            others = {lead: self.profile.slots[lead] for lead, _, _ in self.profile.uses[self.name]}
            changed = {lead: _without(f"${self.name}", slot) for lead, slot in others.items()}
        if key in self.offered:
            meaning = self._with_other_fields(self.offered[key].meaning)
            keys |= {"also": (*self.slot.also, meaning)} if keys.get("means") else dict(meaning)
        leads, field = self.parts.get(key, ([], ""))
        for lead in leads:
            slot = changed.get(lead, self.profile.slots[lead])
            changed[lead] = slot.model_copy(update={"fields": slot.fields | {field: f"${self.name}"}})
        return changed | {self.name: Slot.model_validate(keys)}

    def _of_kind(self, kinds: tuple[str, ...]) -> dict[str, Any]:
        slot = self.slot
        keys = slot.model_dump(exclude_defaults=True, exclude={"perhaps"}) | {"kind": kinds}
        if kinds == EMPTY:
            return {"kind": "standing", "label": slot.label, "empty": slot.empty}
        if kinds != slot.kinds:
            dropped = {"accepts", "max_words", *(key for key, takers in ONLY_FOR.items() if takers.isdisjoint(kinds))}
            keys = {key: value for key, value in keys.items() if key not in dropped}
            keys |= {"max_words": self._most_words} if "caption" in kinds and self._most_words > USUAL_WORDS else {}
            if kinds == ("description",):
                # One that runs on may have a note in it.
                keys["max_words"] = 2 * self._most_words
        if kinds == ("standing",):
            keys["accepts"] = tuple(dict.fromkeys([*slot.accepts, *self._entries]))
        return keys

    def _with_other_fields(self, meaning: Meaning) -> Meaning:
        """Another column of its table may show where the record's other fields are."""
        meaning = meanings.with_what_is_named(meaning, f"{self.label} {' '.join(self._entries[:1])}", self.lexicon)
        alike = (it for lead, it in self.profile.meanings() if table_of(lead) == table_of(self.name))
        fields = next((it.fields for it in alike if it.means == meaning.means), {})
        shared = {name: source for name, source in fields.items() if source[0] == "$" and source[1:] != self.name}
        if self._answered_by == "written" and "." not in meaning.means:
            shared |= dict.fromkeys(
                unfilled_text_fields(self._shape.records[meaning.record], meaning.fields), f"${self.name}"
            )
        return meaning.model_copy(update={"fields": shared | meaning.fields})


def _without(source: str, slot: Slot) -> Slot:
    def fields(meaning: Meaning) -> dict[str, Any]:
        return {"fields": {name: value for name, value in meaning.fields.items() if value != source}}

    return slot.model_copy(update=fields(slot) | {"also": tuple(it.model_copy(update=fields(it)) for it in slot.also)})
