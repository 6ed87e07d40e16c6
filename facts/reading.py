"""A reading: what a package says, and what could not be made of it."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime
from itertools import accumulate, chain
from operator import attrgetter
from typing import Any, Literal

from pydantic import SerializerFunctionWrapHandler, model_serializer

from prestart.facts.config import Model
from prestart.facts.models import KeptReply, ModelUsed, Usage
from prestart.facts.person import TYPED, approval_said
from prestart.facts.shape import RecordType, Shape
from prestart.facts.values import Value, to_json

READING_FORMAT = 1
# What a form is in a package: a permit, a paper whose records join a permit's, or one that decides nothing.
Serves = Literal["permit", "evidence", "information"]
# What a person can say of a doubt.
Answer = Literal["right", "corrected", "nothing"]
ANSWERS: dict[Answer, str] = {"right": "right as read", "corrected": "corrected", "nothing": "changes nothing"}


class Span(Model):
    """An exact quote. `start` and `end` are character offsets in the decoded text."""

    quote: str
    start: int
    end: int
    line: int
    page: int | None = None
    # Left, top, right and bottom on that page of a PDF, in points from its top left corner.
    rect: tuple[float, float, float, float] | None = None
    # The numbered part of the document that it stands in, where the scheme's words know of any.
    section: str | None = None
    # In a package of several files: the one that it stands in. Offsets and lines are then that file's own.
    file: str | None = None

    @classmethod
    def of_file(cls, file: str, quote: str = "") -> "Span":
        """The file as a whole, and no line of it."""
        return cls(quote=quote, start=0, end=0, line=0, file=file)

    def overlaps(self, other: "Span") -> bool:
        return self.file == other.file and self.start < other.end and other.start < self.end

    @model_serializer(mode="wrap")
    def _only_what_applies(self, write: SerializerFunctionWrapHandler) -> dict[str, Any]:
        written: dict[str, Any] = write(self)
        if rect := written.pop("rect", None):
            written["rect"] = list(rect)
        for key in ("section", "file"):
            if written.get(key) is None:
                written.pop(key, None)
        return written


def _overlaps_any(spans: Iterable[Span]) -> Callable[[Span], bool]:
    """`Span.overlaps` with each of many, by bisection. Offsets are ordered by file, so no file reaches the next."""
    ranges = sorted(((it.file or "", it.start), (it.file or "", it.end)) for it in spans)
    starts, reached = [start for start, _ in ranges], [*accumulate((end for _, end in ranges), max)]

    def overlaps(span: Span) -> bool:
        before = bisect_left(starts, (span.file or "", span.end))
        return before > 0 and reached[before - 1] > (span.file or "", span.start)

    return overlaps


class Record(Model):
    type: str
    fields: dict[str, Value]
    evidence: tuple[Span, ...] = ()

    def item(self, record_type: RecordType) -> str | None:
        """The name by which a doubt can dispute this record."""
        if record_type.shape == "one":
            return record_type.key
        return str(self.fields[record_type.identity]) if record_type.identity else None

    def topics(self, record_type: RecordType) -> tuple[str, ...]:
        topic = self.fields.get(record_type.topic or "", ())
        return topic if isinstance(topic, tuple) else (str(topic),)


class Proposal(Model):
    """What a reader made of a doubted passage, for a person to confirm. It may lack fields, and is never evidence."""

    record: str
    # Spelt as in a reading's JSON, with numbers as text.
    fields: dict[str, str | tuple[str, ...]]
    # The reader whose proposal it is, where more than one read the package.
    by: str | None = None

    @classmethod
    def of(cls, record: str, fields: dict[str, Value], by: str | None = None) -> "Proposal":
        spelt = {name: value if isinstance(value, tuple) else str(to_json(value)) for name, value in fields.items()}
        return cls(record=record, fields=spelt, by=by)


class Doubt(Model):
    """A passage that was not understood. With no `record` and no `controls`, it touches every row."""

    quote: str
    reason: str
    span: Span | None = None
    record: str | None = None
    # The kinds of item that it could be about. None given means any.
    topics: tuple[str, ...] = ()
    # The listed item that it disputes. That item's records stop being evidence.
    item: str | None = None
    controls: tuple[str, ...] = ()
    proposals: tuple[Proposal, ...] = ()
    # It was read, and is not what its form asks for: a required entry is empty, or an answer is not a safe one.
    # It holds the package, but hides nothing, so it touches no row and only a person can settle it.
    breach: bool = False
    # One reader read this line from a picture. Until it is settled, the records that rest on it are no evidence.
    unconfirmed: bool = False


class Settled(Model):
    """One answer by a named person, with all that it did to the reading, so that it can be shown and taken back."""

    answer: Answer
    person: str
    known_by: str
    why: str
    # The passage that it is about. None where that has no place, or where no doubt led to it.
    span: Span | None = None
    # Those that it lifted.
    doubts: tuple[Doubt, ...] = ()
    # A record that was changed is in both.
    removed: tuple[Record, ...] = ()
    added: tuple[Record, ...] = ()

    @property
    def said(self) -> str:
        return ANSWERS[self.answer]

    def vouches_for(self, record: Record) -> bool:
        is_here = self.span is not None and any(self.span.overlaps(span) for span in record.evidence)
        return record in self.added or (is_here and bool(self.doubts) and self.answer != "nothing")

    def to_json(self) -> dict[str, Any]:
        def listed(records: Sequence[Record]) -> list[dict[str, Any]]:
            return [{"record": it.type, "fields": {k: to_json(v) for k, v in it.fields.items()}} for it in records]

        place = self.span.model_dump(exclude={"quote"}) if self.span else {}
        doubts = dict.fromkeys((doubt.quote, doubt.reason) for doubt in self.doubts)
        return {
            **self.model_dump(include={"answer", "person", "known_by", "why"}),
            "doubts": [{"quote": quote, "reason": reason, **place} for quote, reason in doubts],
            "removed": listed(self.removed),
            "added": listed(self.added),
        }


class Description(Model):
    """An entry that may be any text, such as the job. It heads the report as written, and is not checked."""

    label: str
    span: Span


class FormUsed(Model):
    """The taught form by which a document was read."""

    name: str
    version: str
    digest: str
    # None for a draft, and for a profile that was edited since its approval.
    approved_by: str | None
    known_by: str = TYPED
    # The whole profile, for the decision log.
    text: str
    serves_as: Serves = "permit"

    @property
    def approval(self) -> str:
        return approval_said(self.approved_by, self.known_by)


class FileRead(Model):
    """One file of a package that has several."""

    name: str
    form: FormUsed | None = None
    # Why it was not read, if it was not.
    fault: str | None = None


class Alone(Model):
    """One permit or certificate of a package, with what its supporting papers lend it."""

    file: str
    own: tuple[Record, ...]
    lent: tuple[Record, ...]


class Crop(Model):
    """The part of a picture that a quote or a doubt stands in, straightened."""

    span: Span
    # In base 64.
    jpeg: str
    is_page: bool = False


class Paper(Model):
    """A document that was read from pictures. It is kept, so that showing it again takes no OCR."""

    files: tuple[str, ...] = ()
    text: str
    crops: tuple[Crop, ...] = ()


class Zone(Model):
    """The zone given to times that carry none of their own, and whose word it is."""

    name: str
    source: Literal["document", "site", "start"]


class AssumedOrder(Model):
    """How dates such as 03/04/2026 were taken, where neither the document nor the site file says."""

    order: Literal["day_first", "month_first"]
    # One of them, as it is written.
    example: str
    # Each day that rests on this, and the day that the other order would make it.
    otherwise: dict[str, str]
    # The kinds of record, such as the ends of a permit's window, that other permits cannot rely on while the other
    # order is plausible. That holds even where it changes none of this package's own verdicts.
    unsure_for_others: tuple[str, ...] = ()


class Reading(Model):
    records: tuple[Record, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    # Free text that bears on no control. It is printed for the person who confirms the report.
    remarks: tuple[Span, ...] = ()
    descriptions: tuple[Description, ...] = ()
    # Entries that say where the work is and fill no record. They only hold one file against another.
    locations: tuple[Span, ...] = ()
    # Of several files, that of the permit's.
    form: FormUsed | None = None
    files: tuple[FileRead, ...] = ()
    papers: tuple[Paper, ...] = ()
    # It is emptied once they are checked, and so is never stored.
    each_alone: tuple[Alone, ...] = ()
    zone: Zone | None = None
    date_order: AssumedOrder | None = None
    read_by: tuple[str, ...] = ()
    models: tuple[ModelUsed, ...] = ()
    usage: Usage | None = None
    # For the decision log.
    replies: tuple[KeptReply, ...] = ()
    # The document was itself a reading's JSON.
    is_restated: bool = False
    # The answers that stand, oldest first.
    settled: tuple[Settled, ...] = ()

    def forms(self) -> list[FormUsed]:
        """Each taught form that read any of the package, once."""
        return [*{it.digest: it for it in (self.form, *(file.form for file in self.files)) if it}.values()]

    def unconfirmed(self) -> set[int]:
        """The position of each record that rests on a line from a picture that nobody has confirmed."""
        if not self.papers:
            return set()
        is_doubted = _overlaps_any(doubt.span for doubt in self.doubts if doubt.unconfirmed and doubt.span)
        return {position for position, record in enumerate(self.records) if any(map(is_doubted, record.evidence))}

    def confirmed(self) -> "Reading":
        """The reading, less the records from a picture that nobody has confirmed."""
        if not (left_out := self.unconfirmed()):
            return self
        records = (record for position, record in enumerate(self.records) if position not in left_out)
        return self.model_copy(update={"records": tuple(records)})

    def crop_of(self, span: Span | None) -> Crop | None:
        crops = (crop for paper in self.papers for crop in paper.crops if span and crop.span.page == span.page)
        return next((it for it in crops if span and (it.span == span or it.span.overlaps(span))), None)

    def values(self) -> Iterator[Value]:
        return chain.from_iterable(map(dict.values, map(attrgetter("fields"), self.records)))

    def times(self) -> list[datetime]:
        return [value for value in self.values() if isinstance(value, datetime)]

    def assumed(self) -> dict[str, str]:
        """What was assumed, by the key of the site file that would settle it."""
        zone = {"time_zone": self.zone.name} if self.zone and self.zone.source == "start" else {}
        return zone | ({"date_order": self.date_order.order} if self.date_order else {})

    def to_json(self, shape: Shape) -> dict[str, Any]:
        """As JSON that is itself valid input."""
        written: dict[str, Any] = {"format": READING_FORMAT}
        by_type: dict[str, list[Record]] = {}
        for record in self.confirmed().records:
            by_type.setdefault(record.type, []).append(record)
        for name, record_type in shape.records.items():
            if name in by_type or not record_type.optional:
                entries = [_entry(record, record_type) for record in by_type.get(name, ())]
                written[record_type.key] = next(iter(entries), None) if record_type.shape == "one" else entries
        written["doubts"] = [
            doubt.model_dump(mode="json", exclude={"span", "unconfirmed"}, exclude_defaults=True)
            for doubt in self.doubts
        ]
        return written


def _entry(record: Record, record_type: RecordType) -> Any:
    if record_type.shape != "rows":
        return to_json(record.fields[record_type.sole_field])
    entry: dict[str, Any] = {}
    for name, field in record_type.fields.items():
        if name in record.fields:
            entry[name] = to_json(record.fields[name])
        elif field.default is None:
            entry[name] = [] if field.many else None
    if record.evidence:
        entry["quote"] = "\n".join([span.quote for span in record.evidence])
    return entry
