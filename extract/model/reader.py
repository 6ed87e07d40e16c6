"""Asks each model twice about a document that code left in doubt: once for its records, and once for concerns.

Only a model that has passed the exam can clear anything.
"""

from collections.abc import Callable, Container, Sequence
from datetime import datetime
from functools import partial

from prestart.extract.claims import Range
from prestart.extract.document import Document
from prestart.extract.lexicon import Lexicon
from prestart.extract.model.calls.client import Answer, Client, Request
from prestart.extract.model.calls.exam_results import exam_status
from prestart.extract.model.calls.provenance import Answers, failures_of, notices_of, with_provenance
from prestart.extract.model.merge import Merger, Row, open_doubts
from prestart.extract.model.opinion import Grounding
from prestart.extract.model.passages import Passages
from prestart.extract.model.pictures.reader import PictureReader
from prestart.extract.model.prompt import PROMPT_VERSION, first_look, message, second_look
from prestart.extract.model.reply import Replies, parse_concerns, parse_extraction
from prestart.extract.model.statements import Specification, shape_asked_for
from prestart.extract.values.calendar import Calendar
from prestart.facts.models import ModelUsed
from prestart.facts.reading import Doubt, Reading
from prestart.facts.site import Site
from prestart.facts.statement_words import UNREAD


class ModelReader:
    def __init__(self, lexicon: Lexicon, site: Site, rows_of: Callable[[Reading, datetime], list[Row]]) -> None:
        """`rows_of` gives the verdicts on a reading, since readers know no rules."""
        self._lexicon = lexicon
        self._site = site
        self._rows_of = rows_of
        self._client = Client(site.models)
        self.pictures = PictureReader(self._client)
        of_statements = lexicon.reads_statements
        self._asked_for = shape_asked_for(lexicon.shape) if of_statements else lexicon.shape.as_read
        self._first = first_look(self._asked_for, of_statements=of_statements)
        self._second = second_look(self._asked_for, of_statements=of_statements)

    def read(
        self, document: Document, start: datetime, by_code: Reading, ruled: Container[Range | str] = ()
    ) -> Reading:
        """No model settles the places and record types in `ruled`. Raises ModelError where a model cannot be used."""
        left = [it for it in by_code.doubts if it.span and (it.span.start, it.span.end) in ruled]
        rest = tuple(doubt for doubt in by_code.doubts if doubt not in left)
        reading = self._read(document, start, by_code.model_copy(update={"doubts": rest}))
        reason = "The form has its own rule for such an entry, and this one is not in its slot."
        added = (it for it in reading.records if by_code.form and it.type in ruled and it not in by_code.records)
        unchecked = [
            Doubt(quote=it.evidence[0].quote, span=it.evidence[0], reason=reason, record=it.type) for it in added
        ]
        return reading.model_copy(update={"doubts": (*left, *reading.doubts, *unchecked)})

    def _read(self, document: Document, start: datetime, by_code: Reading) -> Reading:
        """Nothing is sent where code left nothing for a model."""
        if by_code.is_restated:
            return by_code
        if self._lexicon.reads_statements:
            # Data is not cut into sections, and to parse it as if it were would lose code's doubts.
            return self._read_statements(document, by_code) if "statements" in by_code.read_by else by_code
        if not (doubts := open_doubts(by_code, document)) and not by_code.descriptions:
            return by_code
        passages, replies = self.ask_about(document, by_code)
        reading = self.merge(passages, start, by_code, replies)
        notices = []
        if doubts:
            # With the scope of a doubt that is there anyway, so that it holds no further row.
            scope = doubts[0].model_dump(include={"record", "topics", "controls"})
            notices = [Doubt(quote="", reason=notice, **scope) for notice in notices_of(_models(replies))]
        return with_provenance(reading, _answers(replies), _models(replies), notices)

    def ask_about(self, document: Document, by_code: Reading) -> tuple[Passages, list[Replies]]:
        """On a taught form, only the passages that code left open are in question, and descriptions for concerns."""
        order = self._site.date_order or self._lexicon.date_order
        if by_code.form is None:
            passages = Passages.of(document)
            text = message(passages.marked(), date_order=order)
            return passages, self._ask(text, text)
        unread = [doubt.span for doubt in open_doubts(by_code, document) if doubt.span]
        examined = [*unread, *(description.span for description in by_code.descriptions)]
        passages = Passages.of(document, examined)
        first, second = (message(passages.marked(), passages.touched_by(it), order) for it in (unread, examined))
        return passages, self._ask(first if unread else None, second)

    def merge(self, passages: Passages, start: datetime, by_code: Reading, replies: Sequence[Replies]) -> Reading:
        if held := _held_for_a_failed_call(by_code, replies):
            return held
        lexicon = self._lexicon
        calendar = Calendar(passages.document.text, self._site, start, lexicon.zones, lexicon.date_order)
        grounding = Grounding(passages, lexicon, calendar)
        qualified = [grounding.opinion(each) for each in replies if each.is_qualified]
        advisers = [grounding.opinion(each) for each in replies if not each.is_qualified]
        merger = Merger(by_code, passages, lexicon, lambda reading: self._rows_of(reading, start))
        return merger.merged(qualified, advisers).model_copy(update={"zone": by_code.zone or calendar.zone_used})

    def _read_statements(self, document: Document, by_code: Reading) -> Reading:
        if not by_code.doubts and not any(record.type == UNREAD for record in by_code.records):
            return by_code
        specification = Specification(document, self._lexicon, self._site)
        text = specification.message()
        replies = self._ask(text, text)
        reading = _held_for_a_failed_call(by_code, replies) or specification.merged(replies)
        return with_provenance(reading, _answers(replies), _models(replies), ())

    def _ask(self, first: str | None, second: str) -> list[Replies]:
        models = self._site.models.readers
        requests = [Request(self._first, first, partial(parse_extraction, shape=self._asked_for))] if first else []
        answered = self._client.ask_each(models, [*requests, Request(self._second, second, parse_concerns)])
        replies = []
        for model, answers in zip(models, answered, strict=True):
            used = exam_status(model, PROMPT_VERSION)
            replies.append(Replies(used, bool(used.exam), answers[0] if first else Answer(), answers[-1]))
        return replies


def _held_for_a_failed_call(by_code: Reading, replies: Sequence[Replies]) -> Reading | None:
    failures = failures_of(_answers(replies))
    return by_code.model_copy(update={"doubts": (*by_code.doubts, *failures)}) if failures else None


def _answers(replies: Sequence[Replies]) -> Answers:
    return [(each.model.name, answer) for each in replies for answer in (each.first, each.second)]


def _models(replies: Sequence[Replies]) -> list[ModelUsed]:
    return [each.model for each in replies]
