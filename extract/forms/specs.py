"""What follows from a profile and its scheme alone. It is worked out once, for all the copies of the form."""

from collections.abc import Container
from functools import cached_property, lru_cache

from prestart.extract.forms.page import Part, has_phrase, table_of
from prestart.extract.forms.profile import Meaning, Profile
from prestart.extract.layout.marks import is_listed, tokens_of
from prestart.extract.lexicon import Lexicon
from prestart.extract.phrases import without_brackets, words_of
from prestart.extract.values.entry import Wanted
from prestart.extract.values.slot_types import SLOT_TYPES
from prestart.facts.shape import Field, RecordType, Shape
from prestart.facts.values import Value, parse_number
from prestart.facts.words import Role


def unfilled_text_fields(record_type: RecordType, given: Container[str]) -> list[str]:
    """The text fields that a line to tick, or a printed one, fills with its own words."""
    return [name for name, it in record_type.fields.items() if it.type == "text" and name not in given]


def _constant(text: str, field: Field) -> Value:
    return parse_number(text) if field.type == "number" else (text,) if field.many else text


class RecordSpec:
    """Where each field comes from, in the records that one meaning of a slot makes."""

    def __init__(self, lead: "SlotSpec", meaning: Meaning, shape: Shape) -> None:
        self.meaning, self.record, self.type = meaning, meaning.record, shape.records[meaning.record]
        fields, sources = self.type.fields, meaning.sources(lead.name)
        constants = {name: text for name, text in sources.items() if not text.startswith("$")}
        self.constants = {name: [_constant(text, fields[name])] for name, text in constants.items()}
        if lead.kind in ("tick", "ticks"):
            said = meaning.when[0] if lead.kind == "ticks" and meaning.when else lead.label
            self.constants |= {name: [said] for name in unfilled_text_fields(self.type, sources)}
        # A number comes last, since a unit that is written with it outweighs any other.
        from_slots = sorted(sources.keys() - constants.keys(), key=lambda name: (bool(fields[name].unit), name))
        self.from_slots = {name: sources[name][1:] for name in from_slots}
        # By field: the others whose values are found in its words.
        self.within = {
            name: [it for it in fields if fields[it].within == name and not fields[it].many] for name in from_slots
        }
        self.lists = [name for name, field in fields.items() if field.many and name not in constants]
        self.needed = [name for name, field in fields.items() if field.needed]
        self.lists_what_is_named = any(field.lists_what_is_named for field in fields.values())
        own = (fields[name] for name, source in self.from_slots.items() if source == lead.name)
        self.lead_chooses = any(field.type in shape.vocabularies for field in own)


class SlotSpec:
    def __init__(self, name: str, profile: Profile, lexicon: Lexicon) -> None:
        self.name, self.slot, self.lexicon = name, profile.slots[name], lexicon
        self.kinds, self.is_undecided = self.slot.kinds, self.slot.is_undecided
        self.kind, self.type = self.kinds[0], SLOT_TYPES[self.kinds[0]]
        self.table, self.label, self.uses = table_of(name), profile.label_of(name), profile.uses[name]
        self.is_counted = name in profile.counted
        self.is_described = "description" in self.kinds or "caption" in self.kinds
        # The exact texts that its standing answers pass.
        self.standing = {it.text for it in profile.file.standing if it.slot == name and self.slot.takes_standing}
        # The slots whose records its entry goes in, where it makes none of its own and all of them can be left empty.
        leads = {lead for lead, _, _ in self.uses}
        is_kept = name in leads or self.kind == "name" or any(profile.slots[lead].required for lead in leads)
        self.optional_leads = [] if is_kept else sorted(leads)

    @cached_property
    def records(self) -> list[RecordSpec]:
        return [RecordSpec(self, meaning, self.lexicon.shape) for meaning in self.slot.meanings]

    @cached_property
    def meanings(self) -> list[Meaning]:
        """Its own, and those of other slots that it fills a field of."""
        return [*self.slot.meanings, *(meaning for _, meaning, _ in self.uses)]

    @cached_property
    def units(self) -> list[tuple[str, str]]:
        """For each number with a unit that it fills: the vocabulary of units, and what `with` gives."""
        found = ((self._fields_of(meaning), meaning, name) for _, meaning, name in self.uses)
        return [
            (fields[unit].type, it.fields.get(unit, "")) for fields, it, name in found if (unit := fields[name].unit)
        ]

    @cached_property
    def wanted(self) -> Wanted:
        """What the fields that it fills ask of any entry."""
        slot = self.slot
        vocabularies = (it for _, meaning, name in self.uses for it in self._vocabularies(meaning, name))
        sources = ((meaning.sources(lead), self._fields_of(meaning)[name].unit) for lead, meaning, name in self.uses)
        return Wanted(
            self.kinds,
            vocabularies=() if slot.stands_for else tuple(dict.fromkeys(vocabularies)),
            words=frozenset(word for text in slot.words for word in words_of(text)),
            max_words=slot.max_words,
            units=frozenset(given.get(unit, "") for given, unit in sources if unit),
            is_proper=slot.proper,
        )

    @cached_property
    def choices(self) -> list[tuple[Meaning, dict[str, str]]]:
        """Each meaning that it chooses a value for, with the sources of that meaning's fields."""
        uses = self.uses if "choice" in self.kinds else ()
        return [(meaning, meaning.sources(lead)) for lead, meaning, name in uses if self._vocabularies(meaning, name)]

    @cached_property
    def measures(self) -> list[tuple[str, str]]:
        """What its figure is of, as a vocabulary and a value. "20.9 % O2" only says that again."""
        found = []
        for lead, meaning, name in self.uses:
            if (fields := self._fields_of(meaning))[name].unit:
                others = self.lexicon.shape.vocabularies.keys() - self._vocabularies(meaning, name)
                constants = {fields[it].type: text for it, text in meaning.sources(lead).items()}
                found += [(vocabulary, constants[vocabulary]) for vocabulary in others & constants.keys()]
        return found

    @cached_property
    def is_for_a_firm(self) -> bool:
        """The label "Fire watch on site" ends as a firm's would, but its entry is taken for a person."""
        is_a_person = any(self._fields_of(meaning)[name].names_a == "person" for _, meaning, name in self.uses)
        return self.label_ends_in("firm") and not (is_a_person and len(self._label_words) > 1)

    def label_ends_in(self, *roles: Role) -> bool:
        return bool(self.lexicon.roles(*roles).exactly(self._label_words[-1:]))

    @cached_property
    def _label_words(self) -> list[str]:
        return [word for word in words_of(without_brackets(self.label)) if word not in ("name", "of")]

    def _fields_of(self, meaning: Meaning) -> dict[str, Field]:
        return self.lexicon.shape.records[meaning.record].fields

    def _vocabularies(self, meaning: Meaning, name: str) -> list[str]:
        """Those of a field, of its unit, and of the fields that are found in its words."""
        fields = self._fields_of(meaning)
        names = [
            name,
            fields[name].unit,
            *(it for it, field in fields.items() if field.within == name and not field.many),
        ]
        return [fields[it].type for it in names if it and fields[it].type in self.lexicon.shape.vocabularies]


class FormSpec:
    def __init__(self, profile: Profile, lexicon: Lexicon) -> None:
        self.profile, self.lexicon = profile, lexicon
        self.slots = {name: SlotSpec(name, profile, lexicon) for name in profile.slots}
        self.only_shown = {name for name in profile.slots if not profile.decides(name, lexicon.shape)}
        # The slots of the first time in the window, and of the last.
        leads = {meaning.record: name for name, meaning in reversed(list(profile.meanings()))}
        self.period = [leads.get(record) for record in lexicon.period] or [None, None]
        self.accepts_an_x = any(is_listed("X", slot.accepts) for slot in profile.slots.values())
        # The slots of each line that stands for any number of rows, and has several.
        rows = (line.blanks for line in profile.lines if line.repeats)
        self.columns = {part.slot for blanks in rows if len(blanks) > 1 for part in blanks}

    @cached_property
    def sayings(self) -> list[tuple[str, dict[str, Value], set[Part]]]:
        """For each of `says`: its type of record, its fields, and the printed parts that have its text."""
        found, printed = [], [part for line in self.profile.lines for part in line.printed]
        for saying in self.profile.file.says if self.profile.file.serves_as != "information" else ():
            record_type, phrase = self.lexicon.shape.records[saying.record], tokens_of(saying.text)
            fields = {name: _constant(text, record_type.fields[name]) for name, text in saying.fields.items()}
            fields |= dict.fromkeys(unfilled_text_fields(record_type, fields), saying.text)
            found.append((saying.record, fields, {part for part in printed if has_phrase(part.tokens, phrase)}))
        return found

    @cached_property
    def records_with_rules(self) -> set[str]:
        """The types of record whose entries the form holds to more than the scheme does."""
        return {
            meaning.record for spec in self.slots.values() if spec.slot.limits_its_records for meaning in spec.meanings
        }


@lru_cache(maxsize=64)
def spec_of(profile: Profile, lexicon: Lexicon) -> FormSpec:
    return FormSpec(profile, lexicon)
