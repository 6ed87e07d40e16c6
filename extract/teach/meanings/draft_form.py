"""A form while its meanings are being proposed: its slots, and which of them stand near which."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, zip_longest

from prestart.extract.forms.filled import Entry, Filled
from prestart.extract.forms.page import Part
from prestart.extract.forms.profile import Saying
from prestart.extract.teach.blanks.slots import Outline
from prestart.extract.teach.labels import LabelMatch, Labels, RowType
from prestart.extract.teach.meanings.draft_slot import DraftSlot
from prestart.facts.words import Wording

# In slots. A signature keeps its name and time close, and a gas test can have them anywhere in its section.
_CLOSE, _FAR = 4, 40


class DraftForm:
    def __init__(self, outline: Outline, filled: list[Filled], labels: Labels, *, is_taught: bool) -> None:
        self.lines, self.captions, self.labels, self.lexicon = outline.lines, outline.captions, labels, labels.lexicon
        # Each example's entries.
        self.filled = filled
        samples: list[dict[str, list[Entry]]] = [defaultdict(list) for _ in filled]
        for by_name, example in zip(samples, filled, strict=True):
            for entry in example.entries:
                by_name[entry.slot].append(entry)
        self.slots = [
            DraftSlot(**vars(found), labels=labels, samples=[by_name[found.name] for by_name in samples])
            for found in outline.slots
        ]
        # Where it names a kind of work and of document, and nothing else.
        self.title: Part | None = None
        # The printed text that amounts to a record.
        self.says: list[Saying] = []
        # Whoever teaches a form vouches for its examples. Nobody does for an untaught document.
        self.is_taught = is_taught
        # The kinds of work that it is for, which can change what a label means.
        self.declared: list[str] = []
        self._positions = {slot: position for position, slot in enumerate(self.slots)}
        self._named: dict[tuple[RowType, str], list[DraftSlot]] = {}

    def free(self) -> Iterator[DraftSlot]:
        """Those that no proposer has taken."""
        return (slot for slot in self.slots if not slot.kinds and not slot.is_close_out)

    def around(self, slot: DraftSlot, reach: int = _FAR) -> list[DraftSlot]:
        """The nearest first, and of two as near, the later."""
        at = self._positions[slot]
        pairs = zip_longest(self.slots[at + 1 : at + 1 + reach], reversed(self.slots[max(0, at - reach) : at]))
        return list(filter(None, chain.from_iterable(pairs)))

    def is_before(self, one: DraftSlot, other: DraftSlot) -> bool:
        return self._positions[one] < self._positions[other]

    def in_row(self, slot: DraftSlot) -> list[DraftSlot]:
        """The others of its table, or else of its line."""
        alike = [it for it in self.around(slot) if it.table == slot.table]
        on_its_line = [it for it in alike if it.line == slot.line]
        return on_its_line + [it for it in alike if slot.table and it.line != slot.line]

    def near(self, slot: DraftSlot, rows: RowType) -> list[DraftSlot]:
        """The slots that could be of one record with it, the likeliest first."""
        is_in_a_grid = slot.table or slot.column
        reach = _FAR if rows.holds == "number" else 0 if is_in_a_grid else _CLOSE
        others = [it for it in self.around(slot, reach) if _is_elsewhere_in_section(it, slot)]
        return self.in_row(slot) + others

    def topic(self, rows: RowType, text: str) -> LabelMatch:
        """The kind of item that some words name."""
        meanings = [self.labels.topic(rows, text, kind) for kind in self.declared] or [self.labels.topic(rows, text)]
        meant = max(meanings, key=lambda it: it.length)
        if meant or not rows.type.topic or rows.holds not in ("number", "text"):
            return meant
        worded = (it.gives[rows.vocabulary] for it in self.wordings_of(text) if rows.vocabulary in it.gives)
        return LabelMatch(tuple(worded)[:1])

    def wordings_of(self, text: str, *, specific: bool = False) -> list[Wording]:
        return self.lexicon.wordings_of(text, self.declared, specific=specific)

    def person_slots(self, rows: RowType, field: str) -> list[DraftSlot]:
        """The slots, anywhere on the form, whose label names both this field and a kind of person."""
        if (rows, field) not in self._named:
            single = (it for it in self.slots if not it.table)
            apart = (it for it in single if any(kind.holds == "name" for kind, _ in self.labels.topics(it.field_label)))
            self._named[rows, field] = [it for it in apart if field in it.fields_of(rows)][:_CLOSE]
        return self._named[rows, field]


def _is_elsewhere_in_section(other: DraftSlot, slot: DraftSlot) -> bool:
    """But not in a table, or in another column of a grid."""
    is_in_its_row = not slot.table and other.line == slot.line
    is_in_another_column = slot.column and other.column not in ("", slot.column)
    return other.section == slot.section and not (other.table or is_in_its_row or is_in_another_column)
