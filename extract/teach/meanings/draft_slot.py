"""A slot while its meaning is being proposed: its examples' entries, and the kinds of value that they fit."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property, lru_cache
from typing import Any

from prestart.extract.forms.filled import Entry
from prestart.extract.forms.profile import Meaning
from prestart.extract.layout.marks import is_listed, mark_in
from prestart.extract.phrases import words_of
from prestart.extract.teach.blanks.slots import FoundSlot
from prestart.extract.teach.labels import LabelMatch, Labels, RowType
from prestart.extract.values.choices import NOT_APPLICABLE, YES, is_nothing, reply_in
from prestart.extract.values.entry import NUMBER_SIGN, Value, Wanted
from prestart.extract.values.slot_types import parse
from prestart.facts.person_names import could_be_one, person_name
from prestart.facts.shape import Field
from prestart.facts.words import Role

# A signature may have its time or its date with it.
SIGNED = ("signature", "time", "date")
_MOST_WORDS_IN_A_TERM = 6
_FEWEST_WORDS_IN_A_QUESTION = 4
_LONGEST_INITIALS = 3
_EXPLAINED = re.compile(r"(?i)(yes|no|n/a|y|n)(?:[,;]| [(–-])(.+)")
# Each proposer asks the same of the same entries. No value that it returns is ever changed.
_parsed = lru_cache(maxsize=4096)(parse)


@dataclass(eq=False, kw_only=True)
class DraftSlot(FoundSlot):
    labels: Labels
    # By example.
    samples: list[list[Entry]]
    kinds: list[str] = field(default_factory=list)
    meanings: list[Meaning] = field(default_factory=list)
    # Its other keys in the profile.
    keys: dict[str, Any] = field(default_factory=dict)
    # The record and the field that it fills, where another slot leads that record.
    serves: tuple[str, str] | None = None
    # Its whole label is one of the scheme's.
    is_sure: bool = False
    # What a person should look at.
    note: str = ""

    def decide(self, kind: str, *meanings: Meaning, is_sure: bool = False) -> None:
        self.kinds, self.meanings, self.is_sure = [kind], list(meanings), is_sure

    @property
    def source(self) -> str:
        return f"${self.name}"

    @property
    def field_label(self) -> str:
        """The words that say what goes in it, where its row and its column both have some."""
        return self.column or self.label

    def has_role(self, *roles: Role) -> bool:
        """Some of its label is a word for one of these."""
        return bool(self.labels.role(self.field_label, *roles))

    def is_role(self, *roles: Role) -> bool:
        """All of its label is."""
        return self.labels.is_role(self.field_label, *roles)

    def fields_of(self, rows: RowType) -> LabelMatch:
        """The record's fields that its label names."""
        return self.labels.field(rows.name, self.field_label)

    @cached_property
    def entries(self) -> list[list[Entry]]:
        """By example, those in which anything was entered."""
        prompts = self.prompts
        return [
            [it for it in entries if _ticked(it) or (it.text and not is_listed(it.text, prompts))]
            for entries in self.samples
        ]

    @cached_property
    def texts(self) -> list[str]:
        texts = dict.fromkeys(entry.text for entries in self.entries for entry in entries if entry.text)
        return [text for text in texts if not is_nothing(text, self.labels.lexicon)]

    @cached_property
    def is_close_out(self) -> bool:
        """It is filled in when the work is over."""
        return not any(self.entries) and bool(self.labels.role(f"{self.heading} {self.label}", "afterwards"))

    @cached_property
    def explained(self) -> dict[str, str]:
        """The reply in each entry such as "Yes, by hand". One that is taken back has none."""
        found = filter(None, map(_EXPLAINED.fullmatch, self.texts))
        hedges = self.labels.lexicon.cautions
        return {it[0]: it[1] for it in found if not hedges(re.sub(r"(?i)\bno \w+", "", it[2]))}

    @cached_property
    def is_tick(self) -> bool:
        """It has boxes, or every example answers it with a yes, a no or a mark."""
        lexicon = self.labels.lexicon
        if self.options:
            return True
        if self.texts:
            are_replies = all(reply_in(it, lexicon) or mark_in(it) or it in self.explained for it in self.texts)
            return are_replies and not all(map(str.isdecimal, self.texts))
        if self.is_a_question or self.field_label.rstrip(" :").endswith("?"):
            return True
        is_long = not self.samples and len(self.label.split()) >= _FEWEST_WORDS_IN_A_QUESTION
        return (any(self.entries) or is_long) and bool(lexicon.wordings_of(self.field_label, specific=True))

    @property
    def is_an_extra(self) -> bool:
        return words_of(self.label)[:1] in (("other",), ("additional",))

    @property
    def does_not_apply(self) -> bool:
        said = {reply_in(entry.text, self.labels.lexicon) for entries in self.entries for entry in entries}
        return said == {NOT_APPLICABLE}

    @property
    def is_initialled(self) -> bool:
        return bool(self.texts) and all(len(text) <= _LONGEST_INITIALS for text in self.texts) and self.fits("name")

    @cached_property
    def answers(self) -> list[list[str]]:
        """By example, what a tick slot was answered."""
        said = [[it for entry in entries for it in _ticked(entry) or [entry.text]] for entries in self.entries]
        return said if self.is_set else [[*map(self._reply, each)] for each in said]

    def _reply(self, text: str) -> str:
        reply = reply_in(self.explained.get(text, text), self.labels.lexicon)
        return reply or (text if mark_in(text) is None else YES)

    def values(self, *kinds: str, vocabularies: Sequence[str] = ()) -> list[Value]:
        return [_parsed(text, Wanted(kinds, tuple(vocabularies)), self.labels.lexicon) for text in self.texts]

    def fits(self, *kinds: str) -> bool:
        """Every example is whole as these. With no example, anything fits."""
        return not self.options and all(value.is_whole for value in self.values(*kinds))

    def shows(self, *kinds: str) -> bool:
        """It has examples, and they fit."""
        return bool(self.texts) and self.fits(*kinds)

    def has(self, *kinds: str, vocabularies: Sequence[str] = ()) -> bool:
        """Most examples have the first of these, whatever else they have."""
        values = self.values(*kinds, vocabularies=vocabularies)
        return not self.options and 2 * sum(not value.lacks for value in values) >= len(values)

    def is_signed_by(self, other: "DraftSlot") -> bool:
        """Each name in its signatures is one that the other slot has."""
        signed = [person_name(name) for value in self.values(*SIGNED) for name in value.names]
        named = [person_name(name) for value in other.values("name") for name in value.names]
        return all(any(could_be_one(one, name) for name in named) for one in signed)

    @property
    def has_signed_names(self) -> bool:
        return any(value.names for value in self.values(*SIGNED))

    def is_within_limit(self, limit: Decimal, *, is_upper: bool) -> bool:
        """Whether the examples are within a printed limit. If not, a person is told that it was left out."""
        figures = (value.figure for value in self.values("figure") if value.figure is not None)
        is_kept = all(figure <= limit if is_upper else figure >= limit for figure in figures)
        if not is_kept:
            self.note = f"an example is past what seems a printed limit of {limit}, so that limit was left out"
        return is_kept

    def kind_for(self, wanted: Field, within: Sequence[str] = ()) -> str | None:
        """The kind by which it could fill a field. `within` has the vocabularies that are found in its words."""
        lexicon = self.labels.lexicon
        if self.is_set:
            return "ticks" if wanted.type == "text" or wanted.type in lexicon.shape.vocabularies else None
        if wanted.type in lexicon.shape.vocabularies:
            is_there = any(self.has("choice", vocabularies=[it]) for it in (wanted.type, *within))
            is_there = is_there or any(lexicon.is_only(text, "everything") for text in self.texts)
            return "tick" if self.is_tick else "choice" if is_there else None
        if self.is_tick and (self.texts or self.options or self.is_a_question):
            return None
        match wanted.type:
            case "text":
                return self.kind_of_words
            case "name":
                is_named = self.has("name") or all(it.names for it in self.values("name", "time", "reference"))
                return "signature" if not self.fits("name") and self.fits("signature") else "name" if is_named else None
            case "number":
                is_a_time = self.shows("time") and any(":" in text for text in self.texts)
                return "figure" if not is_a_time and (self.has("figure") or self.has("figure", "time")) else None
            case "reference" if wanted.names_a and not self.fits("reference"):
                return "tag" if self.has("reference") or self.kind_of_words == "terms" else None
        return wanted.type if self.has(wanted.type) else None

    @property
    def says_awaited(self) -> bool:
        """It says that the thing is still to come. A lone "no" or "0" may be part of a name."""
        absent = self.labels.lexicon.roles("absent")
        return any(match.end - match.start > len("no") for text in self.texts for match in absent.find(text))

    @cached_property
    def kind_of_words(self) -> str:
        """Names of things can be mixed freely. Anything that could be a sentence must stay as it is."""
        lexicon = self.labels.lexicon
        items = [item for text in self.texts for item in re.split("[,;]", text)]
        is_brief = all(len(item.split()) <= _MOST_WORDS_IN_A_TERM and not set(item) & set("<>%?") for item in items)
        letters = (" ".join(filter(str.isalpha, words_of(NUMBER_SIGN.sub("", text)))) for text in self.texts)
        is_plain = not any(lexicon.cautions(text) or lexicon.roles("absent").find(text) for text in letters)
        return "terms" if is_brief and is_plain else "standing"


def _ticked(entry: Entry) -> list[str]:
    return [option for option, text in entry.boxes.items() if mark_in(text)]
