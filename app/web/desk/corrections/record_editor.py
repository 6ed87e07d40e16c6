"""The fields in which a person corrects what was read, built from the scheme's record types."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from prestart.engine.report import Report
from prestart.extract.package.contents import Contents
from prestart.facts.errors import InputError
from prestart.facts.reading import Record, Span
from prestart.facts.values import Value
from prestart.web.desk.corrections.field_text import FieldTexts, described, shown, tidy, value_of, zone_of
from prestart.web.desk.corrections.passages import Passage, short_digest

Posted = Mapping[str, Sequence[str]]
# The key of the editor that belongs to no doubt.
ELSE = "else"
# Beyond so many records, each is brought in from a list, or the form would be too large to send.
_MOST_LISTED = 300


@dataclass(frozen=True)
class RecordSlot:
    """One record on the form."""

    # It follows what the slot holds and not its place, so that what was typed still fits a later report's form.
    id: str
    origin: Literal["read", "proposed", "new"]
    type: str
    at_first: FieldTexts
    typed: FieldTexts
    # To be taken out, if it was read. To be accepted, if it was proposed.
    ticked: bool = False
    record: Record | None = None
    # The readers that propose it.
    by: tuple[str, ...] = ()
    # The line of the document that says so, where no passage does.
    line: str = ""
    file: str | None = None

    @property
    def is_touched(self) -> bool:
        return self.ticked or self.typed != self.at_first or bool(self.line)

    @property
    def counts(self) -> bool:
        """A proposal that is not ticked is left out, whatever was typed in it."""
        return self.ticked if self.origin == "proposed" else self.is_touched


class EditorContext:
    """What all the editors of one report share."""

    def __init__(self, report: Report, contents: Contents, attached: Sequence[str]) -> None:
        self.report, self.contents = report, contents
        # Files that gave no text. What a person reads in one rests on it as a whole.
        self.unread = [*(file.name for file in report.reading.files if file.fault), *attached]
        self.shape, self.zone = report.scheme.shape, zone_of(report)

    @cached_property
    def read(self) -> list[RecordSlot]:
        slots, seen = [], Counter[str]()
        for record in self.report.reading.records:
            values = self.typed(record.type, record.fields)
            name = short_digest((record.type, values, [(span.file, span.start) for span in record.evidence]))
            seen[name] += 1
            slots.append(RecordSlot(f"r{name}{seen[name]}", "read", record.type, values, values, record=record))
        return slots

    def typed(self, record_type: str, values: Mapping[str, Value]) -> FieldTexts:
        """The text of each field. A time is plain text: a browser's own field sends nothing if it is half filled in."""
        fields, typed = self.shape.records[record_type].fields, shown(self.shape, record_type, values, self.zone)
        times = {name for name, field in fields.items() if field.type == "time"}
        return typed | {name: tuple(text.replace("T", " ") for text in typed[name]) for name in times}

    def said(self, slot: RecordSlot | Record) -> str:
        """A record in words. For one on the form, what was typed, whether or not it could be used."""
        record = slot if isinstance(slot, Record) else Record(type=slot.type, fields=dict(slot.typed))
        return described(self.shape, record, self.zone)

    def displaced(self, record_type: str, passage: Passage | None) -> list[Record]:
        """What a new record takes the place of: one of its kind, or the item that the passage disputes."""
        kind, doubts = self.shape.records[record_type], passage.doubts if passage else ()
        items = {doubt.item for doubt in doubts if doubt.record == record_type and doubt.item is not None}
        own = (it for it in self.report.reading.records if it.type == record_type)
        return [it for it in own if kind.shape == "one" or it.item(kind) in items]


class Editor:
    """The records that a person can change for one passage, or for the whole reading where `passage` is None."""

    def __init__(self, source: EditorContext, passage: Passage | None, posted: Posted) -> None:
        self.source, self.passage = source, passage
        self.key = passage.key if passage else ELSE
        # What a person adds rests on this. A doubt about a file that was read, as a whole, points at nothing.
        span = passage and passage.span
        self.quoted = span if span and (span.line or span.rect or span.file in source.unread) else None
        self._posted = posted
        self._on_form = dict.fromkeys(it.removeprefix(f"{self.key}-") for it in posted.get(f"{self.key}-slot", ()))
        self._asked = "".join(posted.get(f"{self.key}-more", ()))
        proposed = self._proposed()
        read: list[RecordSlot] = []
        # What else of the reading can be brought in.
        self.others: list[RecordSlot] = []
        for slot in source.read:
            is_shown = slot.id in self._on_form or slot.id == self._asked or self._is_related(slot, proposed)
            (read if is_shown else self.others).append(slot)
        slots = (*proposed, *sorted(read, key=lambda it: not self._is_named(it)), *self._new(proposed))
        self.slots = [self._filled(slot) for slot in slots]

    @property
    def is_touched(self) -> bool:
        return any(slot.is_touched for slot in self.slots)

    def is_on_form(self, slot: RecordSlot) -> bool:
        return slot.id.removeprefix(f"{self.key}-") in self._on_form

    def is_unfolded(self, slot: RecordSlot) -> bool:
        is_first = self.passage is not None and slot is self.slots[0]
        return slot.is_touched or is_first or slot.id == f"{self.key}-{self._asked}"

    def displaced_by(self, slot: RecordSlot) -> list[Record]:
        return self.source.displaced(slot.type, self.passage if slot.origin == "proposed" else None)

    def changes(self) -> tuple[list[Record], list[Record]]:
        """What is taken out and what is put in. Raises InputError unless the fields say so plainly."""
        slots = [slot for slot in self.slots if slot.counts]
        removed = [slot.record for slot in slots if slot.record]
        for slot in (it for it in slots if not it.record):
            removed += [it for it in self.displaced_by(slot) if it not in removed]
        return removed, [self._record(slot) for slot in slots if not (slot.record and slot.ticked)]

    def _proposed(self) -> list[RecordSlot]:
        slots: dict[str, RecordSlot] = {}
        for proposal in self.passage.proposals if self.passage else ():
            if proposal.record in self.source.shape.records:
                values = self.source.typed(proposal.record, proposal.fields)
                name = f"p{short_digest((proposal.record, values))}"
                by = dict.fromkeys([*(slots[name].by if name in slots else ()), *filter(None, [proposal.by])])
                slots[name] = RecordSlot(name, "proposed", proposal.record, values, values, by=tuple(by))
        return list(slots.values())

    def _new(self, proposed: list[RecordSlot]) -> Iterator[RecordSlot]:
        """The records that are being added. Each is named `n`, its number, a dash and its type."""
        names = [it for it in self._on_form if it.startswith("n")]
        doubts = self.passage.doubts if self.passage and not self._on_form else ()
        suspected = {doubt.record for doubt in doubts if doubt.record and doubt.item is None}
        wanted = sorted(suspected - {slot.type for slot in proposed})
        wanted += [self._asked.removeprefix("n-")] * self._asked.startswith("n-")
        names += [f"n{number}-{name}" for number, name in enumerate(wanted, len(names))]
        for name in names:
            if (record_type := name.partition("-")[2]) in self.source.shape.records:
                values = self.source.typed(record_type, {})
                yield RecordSlot(name, "new", record_type, values, values)

    def _is_related(self, slot: RecordSlot, proposed: list[RecordSlot]) -> bool:
        """Whether the passage could change this record, which is then shown without being asked for."""
        if not (passage := self.passage) or not (record := slot.record):
            return len(self.source.read) <= _MOST_LISTED
        record_type = self.source.shape.records[record.type]
        named = record_type.identity
        if passage.span and any(passage.span.overlaps(span) for span in record.evidence):
            return True
        if named and any(each.type == slot.type and each.typed[named] == slot.typed[named] for each in proposed):
            return True
        for doubt in (doubt for doubt in passage.doubts if doubt.record == record.type):
            if doubt.item is not None and doubt.item == record.item(record_type):
                return True
            if not doubt.topics or set(doubt.topics) & set(record.topics(record_type)):
                return True
        return self._is_named(slot)

    def _is_named(self, slot: RecordSlot) -> bool:
        names = slot.at_first.get(self.source.shape.records[slot.type].identity or "", ())
        return any(name.casefold() in self.passage.quote.casefold() for name in names) if self.passage else False

    def _filled(self, slot: RecordSlot) -> RecordSlot:
        """With what was posted for it. One that was not on the posted form stays as it is."""
        posted, name = self._posted, f"{self.key}-{slot.id}"
        if slot.id not in self._on_form:
            return replace(slot, id=name)
        typed = {field: tuple(sorted(tidy(posted.get(f"{name}.{field}", ())))) for field in slot.at_first}
        line, file = ("".join(posted.get(f"{name}-{part}", ())).strip() for part in ("line", "file"))
        return replace(slot, id=name, typed=typed, ticked=f"{name}-ticked" in posted, line=line, file=file or None)

    def _record(self, slot: RecordSlot) -> Record:
        shape, values = self.source.shape, dict[str, Value]()
        record_type = shape.records[slot.type]
        for name, field in record_type.fields.items():
            texts, label = slot.typed[name], name.replace("_", " ")
            if slot.record and texts == slot.at_first[name]:
                values |= {name: slot.record.fields[name]} if name in slot.record.fields else {}
            elif texts:
                try:
                    values[name] = value_of(shape, field, texts, self.source.zone)
                except ValueError as error:
                    raise InputError(f"the {record_type.called}'s “{label}” cannot be used: {error}") from error
            elif field.needed:
                raise InputError(f"the {record_type.called} needs its “{label}”")
        evidence = [*(slot.record.evidence if slot.record else ()), *self._evidence_for(slot)]
        return Record(type=slot.type, fields=values, evidence=tuple(dict.fromkeys(evidence)))

    def _evidence_for(self, slot: RecordSlot) -> list[Span]:
        """What a person adds must point into the document, as any reader's records must."""
        if self.quoted:
            return [self.quoted]
        if slot.origin != "new":
            return []
        number = int(slot.line) if slot.line.isdecimal() and len(slot.line) < 10 else 0
        document = self.source.contents.document_of(slot.file)
        if not document and slot.file and slot.file in self.source.unread:
            return [Span.of_file(slot.file)]
        if not document or not 0 < number <= len(document.lines) or not document.lines[number - 1].strip():
            called = self.source.shape.records[slot.type].called
            raise InputError(f"give the number of the document's line that shows the {called}")
        start = document.line_starts[number - 1]
        return [document.span(start, start + len(document.lines[number - 1]))]
