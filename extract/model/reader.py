"""Has each model take two looks at a document that code left in doubt. Only a model with a pass can clear anything."""

from collections.abc import Callable, Container, Sequence
from datetime import datetime
from functools import partial
from multiprocessing.pool import ThreadPool
from typing import Any, NamedTuple

from prestart.extract.claims import Range
from prestart.extract.document import Document
from prestart.extract.lexicon import Lexicon
from prestart.extract.model.calls.client import Answer, Client
from prestart.extract.model.calls.exam_results import standing
from prestart.extract.model.calls.provenance import failures_of, signed
from prestart.extract.model.merge import Joining, Row, open_doubts
from prestart.extract.model.opinion import Grounding
from prestart.extract.model.passages import Passages
from prestart.extract.model.pictures.reader import PictureReader
from prestart.extract.model.prompt import first_look, message, second_look
from prestart.extract.model.reply import Concern, Extraction, parse_concerns, parse_extraction
from prestart.extract.model.statements import Heard, Specification, shape_asked_for
from prestart.extract.read import is_of_statements
from prestart.extract.values.calendar import Calendar
from prestart.facts.models import ModelChoice, ModelUsed
from prestart.facts.reading import Doubt, Reading
from prestart.facts.site import Site


class Looks(NamedTuple):
    """One model's two answers. Neither request saw the other's reply, the other model's, or what code read."""

    model: ModelChoice
    first: Answer[Extraction]
    second: Answer[tuple[Concern, ...]]

    def heard(self, *, is_qualified: bool) -> Heard:
        return Heard(self.model.name, is_qualified, self.first.reply or Extraction(), self.second.reply or ())


class ModelReader:
    def __init__(self, lexicon: Lexicon, site: Site, rows_of: Callable[[Reading, datetime], list[Row]]) -> None:
        """`rows_of` gives the verdicts on a reading, since readers know no rules."""
        self._lexicon = lexicon
        self._site = site
        self._rows_of = rows_of
        self._client = Client(site.models)
        self.pictures = PictureReader(self._client)
        self._is_of_statements = is_of_statements(lexicon)
        self._asked_for = shape_asked_for(lexicon.shape) if self._is_of_statements else lexicon.shape.as_read
        self._first = first_look(self._asked_for, of_statements=self._is_of_statements)
        self._second = second_look(self._asked_for, of_statements=self._is_of_statements)

    def read(
        self, document: Document, start: datetime, by_code: Reading, ruled: Container[Range | str] = ()
    ) -> Reading:
        """The places and record types in `ruled` are for a person. Raises ModelError where a model cannot be used."""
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
        if self._is_of_statements:
            # Data is not cut into sections, and to parse it as if it were would lose code's doubts.
            return self._read_statements(document, by_code) if "statements" in by_code.read_by else by_code
        if not (doubts := open_doubts(by_code, document)) and not by_code.descriptions:
            return by_code
        passages, looks = self.look(document, by_code)
        used = [standing(each.model) for each in looks]
        reading = self.weigh(passages, start, by_code, looks, [bool(each.exam) for each in used])
        return _signed(reading, looks, used, next(iter(doubts), None))

    def look(self, document: Document, by_code: Reading) -> tuple[Passages, list[Looks]]:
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

    def weigh(
        self, passages: Passages, start: datetime, by_code: Reading, looks: Sequence[Looks], qualified: Sequence[bool]
    ) -> Reading:
        if failures := _failures(looks):
            return by_code.model_copy(update={"doubts": (*by_code.doubts, *failures)})
        lexicon = self._lexicon
        calendar = Calendar(passages.document.text, self._site, start, lexicon.zones, lexicon.date_order)
        grounding = Grounding(passages, lexicon, calendar)
        heard = [each.heard(is_qualified=it) for each, it in zip(looks, qualified, strict=True)]
        trusted, advisers = (
            [grounding.opinion(it.reader, it.extraction, it.concerns) for it in heard if it.is_qualified == wanted]
            for wanted in (True, False)
        )
        joining = Joining(by_code, passages, lexicon, lambda reading: self._rows_of(reading, start))
        reading = joining.reading(trusted, advisers)
        return reading.model_copy(update={"zone": by_code.zone or calendar.zone_used})

    def _read_statements(self, document: Document, by_code: Reading) -> Reading:
        specification = Specification(document, self._lexicon, self._site)
        if not specification.is_in_doubt(by_code):
            return by_code
        text = specification.message()
        looks = self._ask(text, text)
        used = [standing(each.model) for each in looks]
        if failures := _failures(looks):
            reading = by_code.model_copy(update={"doubts": (*by_code.doubts, *failures)})
        else:
            heard = [each.heard(is_qualified=bool(it.exam)) for each, it in zip(looks, used, strict=True)]
            reading = specification.weighed(heard, " ".join(_notices(used)))
        return _signed(reading, looks, used, None)

    def _ask(self, first: str | None, second: str) -> list[Looks]:
        models, ask = self._site.models.readers, self._client.ask
        parse = partial(parse_extraction, shape=self._asked_for)
        with ThreadPool(2 * len(models)) as pool:
            firsts = [pool.apply_async(ask, (model, self._first, first, parse)) if first else None for model in models]
            seconds = [pool.apply_async(ask, (model, self._second, second, parse_concerns)) for model in models]
            # Both are waited for before either raises, so that no call outlives its package.
            for call in filter(None, (*firsts, *seconds)):
                call.wait()
            asked: zip[tuple[ModelChoice, Any, Any]] = zip(models, firsts, seconds, strict=True)
            return [Looks(model, one.get() if one else Answer(), other.get()) for model, one, other in asked]


def _notices(used: Sequence[ModelUsed]) -> list[str]:
    return [] if any(each.exam for each in used) else [each.notice for each in used]


def _failures(looks: Sequence[Looks]) -> list[Doubt]:
    return failures_of(_answers(looks))


def _answers(looks: Sequence[Looks]) -> list[tuple[str, Answer[Any]]]:
    return [(it.model.name, each) for it in looks for each in (it.first, it.second)]


def _signed(reading: Reading, looks: Sequence[Looks], used: Sequence[ModelUsed], still_open: Doubt | None) -> Reading:
    notices = []
    if still_open:
        # Aimed as a doubt that is there anyway, so that it holds no further row.
        aim = still_open.model_dump(include={"record", "topics", "controls"})
        notices = [Doubt(quote="", reason=notice, **aim) for notice in _notices(used)]
    return signed(reading, _answers(looks), used, notices)
