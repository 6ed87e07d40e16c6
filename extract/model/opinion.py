"""Turns one model's replies into records and doubts. A record counts only if its quote has each of its values."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime

from prestart.extract.lexicon import Lexicon
from prestart.extract.model.grounding import literals
from prestart.extract.model.grounding.figures import FigureChecker
from prestart.extract.model.grounding.times import TimeChecker
from prestart.extract.model.passages import Passages
from prestart.extract.model.reply import Claim, Replies
from prestart.extract.named_values import named_in
from prestart.extract.phrases import words_of
from prestart.extract.values.calendar import Calendar
from prestart.facts.reading import Doubt, Proposal, Record, Span
from prestart.facts.shape import Field
from prestart.facts.values import PARSERS, Value, check_year, parse_date, parse_number, parse_time


@dataclass
class Opinion:
    """What one model, or two in agreement, made of a document."""

    reader: str
    records: list[Record] = field(default_factory=list)
    # About records that could not be taken as they were given. Each proposes its record.
    doubts: list[Doubt] = field(default_factory=list)
    # Passages that either look wants settled.
    concerns: list[Doubt] = field(default_factory=list)
    # The passages that it quoted or called harmless.
    accounted: set[int] = field(default_factory=set)


class Grounding:
    """Only structure is checked: no word is known here to be good or bad."""

    def __init__(self, passages: Passages, lexicon: Lexicon, calendar: Calendar) -> None:
        self._passages = passages
        self._lexicon = lexicon
        self._shape = lexicon.shape
        self._calendar = calendar
        self._times = TimeChecker(passages.document.text, calendar)

    def opinion(self, replies: Replies) -> Opinion:
        reader, extraction = replies.model.name, replies.extraction
        opinion = Opinion(reader, accounted=set(extraction.harmless))
        counts = Counter(claim.type for claim in extraction.claims)
        for claim in extraction.claims:
            quoted = [self._passages.quoted(quote) for quote in claim.quotes]
            numbers = sorted({number for each in quoted for number in each})
            evidence = tuple(self._passages.spans[number] for number in numbers)
            fields, faults = self._fields(claim, self._passages.text_of(numbers), counts[claim.type])
            if not quoted or not all(quoted):
                faults = ["its quote is not in the document"]
            record = Record(type=claim.type, fields=fields, evidence=evidence)
            opinion.accounted.update(numbers)
            if faults:
                opinion.doubts.append(self._doubt(reader, record, claim, faults[0]))
            elif record not in opinion.records:
                opinion.records.append(record)
        opinion.concerns += concerns_of(replies, self._passages)
        return opinion

    def _fields(self, claim: Claim, quote: str, siblings: int) -> tuple[dict[str, Value], list[str]]:
        fields: dict[str, Value] = {}
        faults = []
        for name, declared in self._shape.records[claim.type].fields.items():
            given = claim.fields.get(name)
            try:
                if isinstance(given, tuple):
                    fields[name] = tuple(sorted({str(self._value(each, declared, quote)) for each in given}))
                elif given and declared.type == "number":
                    fields[name] = number = parse_number(given)
                    # A rank, such as a turn in an order, is shown by position and not by a figure.
                    if declared.unit or number not in range(1, siblings + 1):
                        figures = FigureChecker(quote, claim.type, self._passages.document, self._lexicon)
                        figures.check(number, name, self._choices(claim))
                elif given:
                    fields[name] = self._value(given, declared, quote)
                elif declared.needed:
                    faults.append(f"it has no {name.replace('_', ' ')}")
            except ValueError as error:
                faults.append(str(error))
        return fields | named_in(claim.type, fields, self._lexicon), faults

    def _value(self, given: str, declared: Field, quote: str) -> Value:
        if declared.type == "time":
            if re.fullmatch("[0-9]{2}:[0-9]{2}", given):
                raise ValueError(f"the document gives no day for {given}")
            return self._times.with_zone(_wall_clock(given).replace(second=0, microsecond=0), quote)
        if declared.type == "date":
            check_year(day := parse_date(given), given)
            self._times.days.check_date(day, quote)
            return day
        if declared.type in self._shape.vocabularies:
            return self._in_vocabulary(given, declared.type)
        if declared.type == "reference":
            literals.check_reference(given, quote)
        elif declared.type == "name":
            literals.check_name(given, quote, self._passages.document.text)
        elif declared.needed:
            literals.check_text(given, quote)
        return given

    def _in_vocabulary(self, given: str, name: str) -> str:
        vocabulary = self._shape.vocabularies[name]
        if given in vocabulary.values:
            return given
        if not vocabulary.open:
            raise ValueError(f"“{given}” is no {name.replace('_', ' ')} of this scheme")
        known = self._lexicon.values(name).exactly(words_of(given))
        return known[0] if len(known) == 1 and known[0] in vocabulary.values else given

    def _choices(self, claim: Claim) -> dict[str, str]:
        """Its choices as the scheme names them, so that "%LEL" is checked as the unit that it becomes."""
        declared = self._shape.records[claim.type].fields
        choices = (name for name in claim.fields if declared[name].type in self._shape.vocabularies)
        return {
            it: self._in_vocabulary(str(claim.fields[it]), declared[it].type) for it in choices if not declared[it].many
        }

    def _doubt(self, reader: str, record: Record, claim: Claim, fault: str) -> Doubt:
        """A person is offered the record as the model gave it, so far as its values can be at all."""
        record_type = self._shape.records[record.type]
        fields = dict(record.fields)
        for name, given in claim.fields.items():
            if name not in fields and isinstance(given, str):
                with suppress(ValueError):
                    fields[name] = self._unchecked(given, record_type.fields[name])
        span = next(iter(record.evidence), None)
        return Doubt(
            quote=span.quote if span else "",
            span=span,
            reason=f"The {record_type.called} that {reader} read needs confirming: {fault}.",
            record=record.type,
            topics=tuple(topic for topic in record.topics(record_type) if topic in self._shape.topics(record.type)),
            proposals=(Proposal.of(record.type, fields, reader),),
        )

    def _unchecked(self, given: str, declared: Field) -> Value:
        if declared.type == "time":
            return self._calendar.place(_wall_clock(given))
        if declared.type in self._shape.vocabularies:
            return self._in_vocabulary(given, declared.type)
        return PARSERS.get(declared.type, str)(given)


def concerns_of(replies: Replies, passages: Passages) -> Iterator[Doubt]:
    """One that is misquoted still holds the package."""
    reader, concerns = replies.model.name, replies.second.reply or ()
    raised = [(each.quote, f"On a second look, {reader} wants this settled: {each.why}") for each in concerns]
    raised += [(quote, f"{reader} could not read this with certainty.") for quote in replies.extraction.unclear]
    seen: set[Span] = set()
    for quote, reason in raised:
        spans = [passages.spans[number] for number in passages.meant_by(quote)]
        if not spans:
            yield Doubt(quote="", reason=f"{reason} Its quote is not in the document.")
        yield from (Doubt(quote=span.quote, span=span, reason=reason) for span in spans if span not in seen)
        seen.update(spans)


def _wall_clock(given: str) -> datetime:
    if (moment := parse_time(given)).tzinfo:
        raise ValueError(f"“{given}” has a zone, which is not the model's to give")
    return moment
