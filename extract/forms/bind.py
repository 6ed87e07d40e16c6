"""Turns a document's entries into records, doubts and claims, as its form's profile says."""

from collections import defaultdict
from collections.abc import Container, Iterable
from itertools import chain, permutations
from operator import attrgetter

from prestart.extract.claims import Claimed, Range
from prestart.extract.document import Document
from prestart.extract.forms.accept import Answer, Answers
from prestart.extract.forms.breaches import breaches
from prestart.extract.forms.filled import Entry, Filled
from prestart.extract.forms.footnotes import starred_lines
from prestart.extract.forms.page import Part
from prestart.extract.forms.profile import Profile
from prestart.extract.forms.records import Candidate, RecordBuilder
from prestart.extract.forms.specs import spec_of
from prestart.extract.forms.tables import notes_among_rows, refuse_gaps
from prestart.extract.forms.times import Moments
from prestart.extract.implied_work import suggested_by
from prestart.extract.layout.marks import written_within
from prestart.extract.lexicon import Lexicon
from prestart.extract.named_values import named_in
from prestart.extract.values.calendar import Calendar
from prestart.extract.values.remarks import remark_in
from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_RECORDS
from prestart.facts.reading import Description, Doubt, Proposal, Reading, Record, Span
from prestart.facts.values import Value

_UNTAUGHT = "This form was not taught, so what this means is only proposed."
_MOST_MISSING = 20


def bind(
    profile: Profile,
    filled: Filled,
    document: Document,
    lexicon: Lexicon,
    calendar: Calendar,
    known: Container[Part] | None = None,
) -> Claimed:
    """For an untaught form, `known` has the little of its printed text that counts as read."""
    return _Binder(profile, filled, document, lexicon, calendar, known).claimed()


class _Binder:
    def __init__(
        self,
        profile: Profile,
        filled: Filled,
        document: Document,
        lexicon: Lexicon,
        calendar: Calendar,
        known: Container[Part] | None,
    ) -> None:
        self._profile, self._filled, self._document, self._lexicon = profile, filled, document, lexicon
        self._calendar, self._known, self._form = calendar, known, spec_of(profile, lexicon)
        # On a form that decides nothing, these are shown and not read.
        self._shown = [it for it in filled.entries if it.slot in self._form.only_shown]
        entries = [it for it in filled.entries if it.slot not in self._form.only_shown]
        self._answers = Answers(profile, entries, lexicon, calendar)
        if known is None:
            if notes := {it.entry for it in notes_among_rows(self._answers, document.text)}:
                # Left unclaimed, they are shown as unread text.
                self._answers = Answers(profile, [it for it in entries if it not in notes], lexicon, calendar)
            refuse_gaps(self._answers)
        self._moments = Moments(self._answers, calendar)
        self._records: dict[object, Record] = {}
        self._doubts: dict[object, Doubt] = {}
        self._descriptions: list[Description] = []
        self._spans: dict[Range, Span] = {}

    def claimed(self) -> Claimed:
        self._add_what_is_printed()
        given = [answer for answer in self._answers.all if answer.value]
        self._add_what_is_entered(given)
        refused = [answer for answer in given if answer.refusal] if self._known is None else []
        for answer in refused:
            self._refuse(answer)
        if self._known is None:
            self._doubt_the_form()
            for place in starred_lines(self._profile, self._answers, self._document):
                self._doubt(place, "An asterisk stands by an entry here, and may point to a footnote.")
            self._show_people()
        located = (it.entry.places for it in given if it.slot.locates and not it.refusal)
        reading = Reading(
            locations=tuple(self._span((places[0][0], places[-1][1])) for places in located if places),
            remarks=self._lines_shown(),
            records=tuple(sorted(self._records.values(), key=lambda record: record.evidence[0].start)),
            doubts=tuple(self._doubts.values()),
            descriptions=tuple(self._descriptions),
            zone=self._calendar.zone_used,
            read_by=("fields",),
        )
        ruled = {it.entry.quote for it in refused if it.slot.has_a_rule} | self._form.records_with_rules
        return Claimed(reading, self._claims(), ruled, self._filled.ignored)

    def _claims(self) -> list[Range]:
        """On an untaught form not even an empty box is read, where nothing says what it is for."""
        printed, known = self._filled.printed, self._known
        read = [
            it.entry.places
            for it in self._answers.all
            if not it.refusal and (known is None or not it.spec.is_undecided)
        ]
        read += printed.values() if known is None else [printed[part] for part in printed if part in known]
        return [*chain(self._filled.syntax, *read, *(entry.places for entry in self._shown))]

    def _add_what_is_entered(self, given: list[Answer]) -> None:
        for answer in given:
            if answer.value and (answer.value.days or answer.value.clocks) and not answer.refusal:
                try:
                    self._moments.check(answer)
                except ValueError as error:
                    answer.refusal = str(error)
        builder = RecordBuilder(self._answers, self._moments)
        for answer in given:
            for spec in answer.spec.records:
                if made := builder.build(answer, spec):
                    self._keep(made, with_named=spec.lists_what_is_named)
            if answer.spec.is_described:
                self._describe(answer)
            if (leads := answer.spec.optional_leads) and not answer.refusal:
                self._check_it_has_a_record(answer, leads)

    def _span(self, place: Range) -> Span:
        """One row is the evidence for each of its records."""
        if (span := self._spans.get(place)) is None:
            span = self._spans[place] = self._document.span(*place)
        return span

    def _lines_shown(self) -> tuple[Span, ...]:
        document = self._document
        numbers = {document.line_of(start) - 1 for entry in self._shown if entry.text for start, _ in entry.places}
        starts = ((document.line_starts[number], len(document.lines[number])) for number in sorted(numbers))
        return tuple(document.span(start, start + length) for start, length in starts)

    def _check_it_has_a_record(self, answer: Answer, leads: list[str]) -> None:
        """A state with no tag beside it must not vanish for want of a record to go in."""
        if not any(other.value for lead in leads for other in self._answers.beside(answer, lead)):
            answer.refusal = f"it goes with {self._called(leads[0])}, which is empty"

    def _add_what_is_printed(self) -> None:
        printed, paper = self._filled.printed, self._document.paper
        for record, fields, parts in self._form.sayings:
            if not (found := [*filter(printed.get, filter(parts.__contains__, printed))]):
                continue
            part = min(found, key=lambda it: len(it.tokens))
            place = printed[part][0]
            if paper and self._document.line_of(place[0]) in paper.unseen_lines:
                continue
            if self._known is None or part in self._known:
                self._add(record, fields, [place])
            else:
                self._doubt(place, _UNTAUGHT, proposals=[Proposal.of(record, fields)])

    def _keep(self, made: Candidate, *, with_named: bool = True) -> None:
        lead, each = made.answers[0], made.each()
        if with_named:
            words = lead.value.text if lead.value else ""
            each = [fields | named_in(made.record, fields, self._lexicon, words) for fields in each]
        refused = [*filter(attrgetter("refusal"), made.answers)]
        if not refused and not made.faults:
            places = _outermost(made.answers)
            for fields in each:
                self._add(made.record, fields, places)
            return
        proposals = [Proposal.of(made.record, fields) for fields in each]
        if self._known is not None:
            fault = f" It cannot be used: {made.faults[0]}." if made.faults else ""
            self._doubt(lead.entry.context, _UNTAUGHT + fault, proposals=proposals)
        elif refused:
            self._refuse(refused[0], proposals)
        else:
            called = self._lexicon.shape.records[made.record].called
            self._doubt(lead.entry.context, f"This {called} cannot be used: {made.faults[0]}.", lead, proposals)

    def _add(self, record: str, fields: dict[str, Value], places: Iterable[Range]) -> None:
        """Adds a record, unless an equal one is there already."""
        if (key := (record, *fields.items())) not in self._records:
            self._records[key] = Record(type=record, fields=fields, evidence=tuple(map(self._span, places)))
        if len(self._records) > MAX_RECORDS:
            raise InputError(f"it holds more than the limit of {MAX_RECORDS:,} records")

    def _describe(self, answer: Answer) -> None:
        """Shows a description, and screens it for undeclared work and for a hedge or a denial added after it."""
        entry = answer.entry
        if not answer.refusal:
            self._show(entry)
        if entry.text not in answer.spec.standing and (remark := remark_in(entry.text, self._lexicon)):
            self._doubt(entry.quote, f"{self._called(entry.slot)} goes on with what may be a remark: “{remark}”")
        for record in self._lexicon.suggested if self._may_be_the_job(answer) else ():
            field = self._lexicon.shape.records[record].sole_field
            if values := suggested_by(entry.text, self._lexicon, record):
                self._keep(Candidate(record, {field: [*values]}, [answer], []))

    def _show(self, entry: Entry) -> None:
        start = entry.places[0][0]
        first, last = written_within(self._document.text[start : entry.places[-1][1]])
        span = self._span((start + first, start + last))
        self._descriptions.append(Description(label=self._form.slots[entry.slot].label, span=span))

    def _show_people(self) -> None:
        """Only someone who knows the plant can tell that a name is a person's. A signature adds only a new one."""
        shown: dict[str, set[str]] = defaultdict(set)
        named = [it for it in self._answers.all if it.value and it.value.names and not it.refusal]
        for answer in sorted(named, key=lambda it: "signature" in it.spec.kinds):
            assert answer.value
            # Under no slot's name are all who have been shown.
            slot, names, kinds = answer.entry.slot, answer.value.names, answer.spec.kinds
            if "caption" not in kinds and not shown["" if "signature" in kinds else slot].issuperset(names):
                self._show(answer.entry)
                shown[slot].update(names)
                shown[""].update(names)

    def _may_be_the_job(self, answer: Answer) -> bool:
        """A firm called Example Welding does no welding here, and a test in the drum store is of no drum."""
        if "caption" not in answer.spec.kinds:
            return True
        if answer.spec.uses:
            return bool(answer.slot.meanings) and not answer.entry.row
        is_a_name = answer.spec.label_ends_in("firm", "named", "where")
        return not is_a_name or any(word.islower() for word in answer.entry.text.split())

    def _refuse(self, answer: Answer, proposals: Iterable[Proposal] = ()) -> None:
        reason = f"{self._called(answer.entry.slot)} was not read: {answer.refusal}."
        self._doubt(answer.entry.quote, reason, None if answer.slot.is_undecided else answer, proposals)

    def _doubt(
        self, place: Range, reason: str, about: Answer | None = None, proposals: Iterable[Proposal] = ()
    ) -> None:
        """Adds a doubt on the rows that read what the slot of `about` fills, or else on every row."""
        span = self._document.span(*place)
        for record, topics in (self._topics_by_record(about) if about else {}).items() or [(None, ())]:
            key = (place, record, reason if self._known is None else "")
            new = Doubt(quote=span.quote, reason=reason, span=span, record=record, topics=topics)
            first = self._doubts.get(key, new)
            fresh = (each for each in proposals if each not in first.proposals and record in (None, each.record))
            self._doubts[key] = first.model_copy(update={"proposals": (*first.proposals, *fresh)})

    def _topics_by_record(self, answer: Answer) -> dict[str | None, tuple[str, ...]]:
        """By record: the kinds of item that the slot is about, unless another slot says which."""
        topics: dict[str | None, dict[str, None]] = {}
        for meaning in answer.spec.meanings:
            topic = self._lexicon.shape.records[meaning.record].topic
            topics.setdefault(meaning.record, {})[meaning.fields.get(topic or "", "$")] = None
        return {record: () if any(it[0] == "$" for it in named) else tuple(named) for record, named in topics.items()}

    def _doubt_the_form(self) -> None:
        missing = list(self._filled.missing.items())
        for part, offset in missing[:_MOST_MISSING]:
            where = f" after line {self._document.line_of(offset)}" if offset else ""
            reason = f"The form prints “{part.text}”{where}, and this copy does not: it was changed or removed."
            self._doubts[part] = Doubt(quote="", reason=reason)
        if more := len(missing[_MOST_MISSING:]):
            self._doubts["more"] = Doubt(quote="", reason=f"{more} more pieces of the form's printed text are missing.")
        unseen = self._document.paper.unseen_slots if self._document.paper else ()
        for breach in breaches(self._answers, self._moments):
            if breach.slot in self._form.only_shown:
                continue
            if breach.slot in unseen:
                reason = "The form requires entries on a page, or a part of one, that was not seen."
                self._doubts["unseen"] = Doubt(quote="", reason=reason, breach=True)
                continue
            span: Span | None = self._document.span(*breach.place) if breach.place else None
            reason = f"{self._called(breach.slot)} {breach.fault}."
            self._doubts[breach] = Doubt(quote=span.quote if span else "", reason=reason, span=span, breach=True)

    def _called(self, slot: str) -> str:
        return f"“{self._profile.label_of(slot)}”"


def _outermost(answers: list[Answer]) -> list[Range]:
    """Where they stand: each place once, less those that are within another."""
    if len(places := [*dict.fromkeys(map(attrgetter("entry.context"), answers))]) == 1:
        return places
    inner = {it for it, other in permutations(places, 2) if other[0] <= it[0] and it[1] <= other[1]}
    return [it for it in places if it not in inner]
