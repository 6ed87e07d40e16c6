"""The cells of an entry, and what the scheme says an entry of one type is made of."""

import re
from dataclasses import dataclass

from prestart.extract.labelled.labels import Labels, number_field
from prestart.extract.phrases import Match, PhraseTable, blanked
from prestart.extract.quantities import find_figures, find_references
from prestart.extract.syntax.outline import Node
from prestart.extract.times import find_times
from prestart.facts.words import STANDING

# Besides a record's own fields, a cell can be one of the shared roles, or one of these: a text with no label,
# a label or heading that names the item, or a text under a label that is not known.
LOOSE, KEY, UNKNOWN = "loose", "key", "unknown"
_INITIAL_AND_SURNAME = re.compile(r"[A-Z]\. ?[A-Z][a-z]")


@dataclass(slots=True, eq=False)
class Cell:
    node: Node
    label: str
    text: str
    field: str
    # What a label names when it names an item and not a field: "O2 (%)", "Rescue plan", "HV-3406".
    key: str | None = None
    # It stands above several entries, so it gives way to an entry's own cell.
    shared: bool = False


class EntryType:
    """A type of record, with its fields named by the part that each plays."""

    def __init__(self, record: str, labels: Labels) -> None:
        record_type = labels.records[record]
        self.record = record
        self.labels = labels
        self.lexicon = labels.lexicon
        self.fields = record_type.fields
        self.identity = record_type.identity
        self.topic = record_type.topic
        self.measure = number_field(record_type)
        self.unit = self.fields[self.measure].unit if self.measure else None
        # The field that an entry has just one of, so that a second begins another entry.
        self.anchor = self.measure or self.identity
        self.state = next((name for name, field in self.fields.items() if field.type in self.lexicon.whole), None)
        self.time = next(iter(self.fields_of("time")), None)
        self.has_standing = self.lexicon.has_label(record, STANDING)
        self.has_many_topics = bool(self.topic and self.fields[self.topic].many)
        self.is_signed = bool(self.fields_of("name"))

    def fields_of(self, field_type: str) -> list[str]:
        return [name for name, field in self.fields.items() if field.type == field_type]

    def values(self, field: str) -> PhraseTable:
        return self.lexicon.values(self.fields[field].type)

    def field(self, label: str) -> str | None:
        return self.labels.field(self.record, label)

    def exact_field(self, label: str) -> str | None:
        return self.labels.exact_field(self.record, label)

    def labels_in(self, text: str) -> list[Match]:
        return self.lexicon.labels(self.record).find(text)

    def topics_in(self, text: str) -> list[Match]:
        return self.labels.topics_in(self.record, text)

    def is_only_topic(self, text: str) -> bool:
        found = self.topics_in(text)
        return bool(found) and len(self.lexicon.unknown_words(text, found)) < len(found)

    def is_post(self, text: str) -> bool:
        return any(self.record in match.meanings for match in self.lexicon.record_nouns().find(text))

    def titles_in(self, text: str) -> list[Match]:
        """Words such as "supervisor", which make a run of capitals a post and not a person."""
        found = self.lexicon.record_nouns().find(text) if self.is_signed else []
        return [match for match in found if self.record in match.meanings]

    def is_item(self, cell: Cell) -> bool:
        """It holds a whole entry, or the start of one."""
        if cell.key or cell.field not in (LOOSE, UNKNOWN):
            return bool(cell.key)
        text = f"{cell.label} {cell.text}"
        times = find_times(text)
        rest = blanked(text, times.places)
        topics = self.topics_in(rest)
        anchors = find_figures(rest) if self.measure else not self.is_signed and find_references(rest)
        if cell.field == LOOSE and (topics or anchors):
            return True
        signs = [
            times.clocks,
            topics,
            anchors,
            self.state and self.values(self.state).find(rest),
            self.is_signed and self.is_post(cell.label),
            self.is_signed and _INITIAL_AND_SURNAME.search(cell.text),
        ]
        return sum(map(bool, signs)) > 1
