"""The one binder: a profile and a document's entries, as records, doubts and claims."""

from collections.abc import Container, Iterable

from prestart.extract.claims import Claimed, Range
from prestart.extract.document import Document
from prestart.extract.forms.accept import Answer, Answers
from prestart.extract.forms.breaches import breaches, has_a_rule, records_with_rules
from prestart.extract.forms.filled import Entry, Filled
from prestart.extract.forms.footnotes import starred_lines
from prestart.extract.forms.page import Part
from prestart.extract.forms.profile import Profile
from prestart.extract.forms.profile_check import has_phrase
from prestart.extract.forms.records import Made, Maker, constant, unsaid
from prestart.extract.forms.tables import notes_among_rows, refuse_gaps
from prestart.extract.forms.times import Moments
from prestart.extract.implied_work import suggested_by
from prestart.extract.layout.marks import tokens_of, written_within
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
        self._calendar, self._known = calendar, known
        # On a form that decides nothing, these are shown and not read.
        self._shown = [it for it in filled.entries if not profile.decides(it.slot, lexicon.shape)]
        entries = [it for it in filled.entries if profile.decides(it.slot, lexicon.shape)]
        self._answers = Answers(profile, entries, lexicon, calendar)
        if known is None:
            if notes := {it.entry for it in notes_among_rows(profile, self._answers, document.text)}:
                # Left unclaimed, they are shown as unread text.
                self._answers = Answers(profile, [it for it in entries if it not in notes], lexicon, calendar)
            refuse_gaps(self._answers)
        self._moments = Moments(profile, self._answers, calendar, lexicon.period)
        self._records: dict[object, Record] = {}
        self._doubts: dict[object, Doubt] = {}
        self._descriptions: list[Description] = []

    def claimed(self) -> Claimed:
        if self._profile.file.serves_as != "information":
            self._say_what_is_printed()
        maker = Maker(self._profile, self._answers, self._moments, self._lexicon)
        for answer in self._answers.all:
            self._check_calendar(answer)
        for answer in self._answers.all:
            for meaning in answer.slot.meanings:
                if made := maker.make(answer, meaning):
                    self._keep(made)
            if answer.value and not {"description", "caption"}.isdisjoint(answer.slot.kinds):
                self._describe(answer)
            self._check_it_has_a_record(answer)
        for answer in self._answers.all:
            if answer.refusal and self._known is None:
                self._refuse(answer)
        if self._known is None:
            self._doubt_the_form()
            for place in starred_lines(self._profile, self._answers, self._document):
                self._doubt(place, "An asterisk stands by an entry here, and may point to a footnote.")
            self._show_people()
        printed = self._filled.printed
        claims = [place for part in printed if self._known is None or part in self._known for place in printed[part]]
        claims += [place for answer in self._answers.all if self._is_read(answer) for place in answer.entry.places]
        claims += [place for entry in self._shown for place in entry.places]
        located = (it.entry for it in self._answers.all if it.slot.locates and it.value and not it.refusal)
        reading = Reading(
            locations=tuple(self._document.span(it.places[0][0], it.places[-1][1]) for it in located if it.places),
            remarks=self._lines_shown(),
            records=tuple(sorted(self._records.values(), key=lambda record: record.evidence[0].start)),
            doubts=tuple(self._doubts.values()),
            descriptions=tuple(self._descriptions),
            zone=self._calendar.zone_used,
            read_by=("fields",),
        )
        refused = (it for it in self._answers.all if it.refusal and self._known is None)
        ruled = {it.entry.quote for it in refused if has_a_rule(it.slot)}
        return Claimed(reading, [*self._filled.syntax, *claims], ruled | records_with_rules(self._profile))

    def _lines_shown(self) -> tuple[Span, ...]:
        document = self._document
        numbers = {document.line_of(start) - 1 for entry in self._shown if entry.text for start, _ in entry.places}
        starts = ((document.line_starts[number], len(document.lines[number])) for number in sorted(numbers))
        return tuple(document.span(start, start + length) for start, length in starts)

    def _is_read(self, answer: Answer) -> bool:
        """On an untaught form, not even an empty box is, where nothing says what it is for."""
        return not answer.refusal and (self._known is None or not answer.slot.is_undecided)

    def _check_calendar(self, answer: Answer) -> None:
        if answer.value and not answer.refusal:
            try:
                self._moments.check(answer)
            except ValueError as error:
                answer.refusal = str(error)

    def _check_it_has_a_record(self, answer: Answer) -> None:
        """A state with no tag beside it must not vanish for want of a record to go in."""
        leads = {lead for lead, _, _ in self._profile.uses[answer.entry.slot]}
        if not answer.value or answer.refusal or not leads or answer.entry.slot in leads:
            return
        is_guarded = any(self._profile.slots[lead].required for lead in leads)
        beside = (other for lead in leads for other in self._answers.beside(answer, lead))
        if not is_guarded and answer.slot.kinds[0] != "name" and not any(other.value for other in beside):
            answer.refusal = f"it goes with {self._called(min(leads))}, which is empty"

    def _say_what_is_printed(self) -> None:
        for saying in self._profile.file.says:
            record_type, phrase = self._lexicon.shape.records[saying.record], tokens_of(saying.text)
            fields = {name: constant(text, record_type.fields[name]) for name, text in saying.fields.items()}
            fields |= dict.fromkeys(unsaid(record_type, fields), saying.text)
            parts = [it for it, places in self._filled.printed.items() if places and has_phrase(it.tokens, phrase)]
            for part in sorted(parts, key=lambda it: len(it.tokens))[:1]:
                place, paper = self._filled.printed[part][0], self._document.paper
                if paper and self._document.line_of(place[0]) in paper.unseen_lines:
                    continue
                if self._known is None or part in self._known:
                    self._add(saying.record, fields, [place])
                else:
                    self._doubt(place, _UNTAUGHT, proposals=[Proposal.of(saying.record, fields)])

    def _keep(self, made: Made) -> None:
        lead, refused = made.answers[0], [answer for answer in made.answers if answer.refusal]
        words = lead.value.text if lead.value else ""
        each = [fields | named_in(made.record, fields, self._lexicon, words) for fields in made.each()]
        if not refused and not made.faults:
            for fields in each:
                self._add(made.record, fields, [answer.entry.context for answer in made.answers])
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
        """What is said twice is one record."""
        kept = list(dict.fromkeys(places))
        outer = [it for it in kept if not any(o != it and o[0] <= it[0] and it[1] <= o[1] for o in kept)]
        evidence = tuple(self._document.span(*place) for place in outer)
        self._records.setdefault((record, *fields.items()), Record(type=record, fields=fields, evidence=evidence))
        if len(self._records) > MAX_RECORDS:
            raise InputError(f"it holds more than the limit of {MAX_RECORDS:,} records")

    def _describe(self, answer: Answer) -> None:
        """It is not checked, but is screened for undeclared work, and for a hedge or a denial added after it."""
        entry = answer.entry
        if not answer.refusal:
            self._show(entry)
        if not self._profile.has_standing(entry.slot, entry.text) and (remark := remark_in(entry.text, self._lexicon)):
            self._doubt(entry.quote, f"{self._called(entry.slot)} goes on with what may be a remark: “{remark}”")
        for record in self._lexicon.suggested if self._may_be_the_job(answer) else ():
            field = self._lexicon.shape.records[record].sole_field
            if values := suggested_by(entry.text, self._lexicon, record):
                self._keep(Made(record, {field: [*values]}, [answer]))

    def _show(self, entry: Entry) -> None:
        start = entry.places[0][0]
        first, last = written_within(self._document.text[start : entry.places[-1][1]])
        span = self._document.span(start + first, start + last)
        self._descriptions.append(Description(label=self._profile.label_of(entry.slot), span=span))

    def _show_people(self) -> None:
        """Only someone who knows the plant can tell that a name is a person's. A signature adds only a new one."""
        shown: set[tuple[str, str]] = set()
        named = (it for it in self._answers.all if it.value and not it.refusal and "caption" not in it.slot.kinds)
        for answer in sorted(named, key=lambda it: "signature" in it.slot.kinds):
            assert answer.value
            slot, names = answer.entry.slot, answer.value.names
            if not shown.issuperset(("" if "signature" in answer.slot.kinds else slot, name) for name in names):
                self._show(answer.entry)
                shown.update((place, name) for place in (slot, "") for name in names)

    def _may_be_the_job(self, answer: Answer) -> bool:
        """A firm called Example Welding does no welding here, and a test in the drum store is of no drum."""
        if "caption" not in answer.slot.kinds:
            return True
        if self._profile.uses[answer.entry.slot]:
            return bool(answer.slot.meanings) and not answer.entry.row
        is_a_name = self._answers.people.asks_for(answer.entry.slot, "firm", "named", "where")
        return not is_a_name or any(word.islower() for word in answer.entry.text.split())

    def _refuse(self, answer: Answer, proposals: Iterable[Proposal] = ()) -> None:
        reason = f"{self._called(answer.entry.slot)} was not read: {answer.refusal}."
        self._doubt(answer.entry.quote, reason, None if answer.slot.is_undecided else answer, proposals)

    def _doubt(
        self, place: Range, reason: str, about: Answer | None = None, proposals: Iterable[Proposal] = ()
    ) -> None:
        """It touches the rows of each type of record that the slot fills, or else every row."""
        span = self._document.span(*place)
        for record, topics in (self._aims(about) if about else {}).items() or [(None, ())]:
            key = (place, record, reason if self._known is None else "")
            new = Doubt(quote=span.quote, reason=reason, span=span, record=record, topics=topics)
            first = self._doubts.get(key, new)
            fresh = (each for each in proposals if each not in first.proposals and record in (None, each.record))
            self._doubts[key] = first.model_copy(update={"proposals": (*first.proposals, *fresh)})

    def _aims(self, answer: Answer) -> dict[str | None, tuple[str, ...]]:
        """By record: the kinds of item that the slot is about, unless another slot says which."""
        topics: dict[str | None, dict[str, None]] = {}
        for meaning in (*answer.slot.meanings, *(meaning for _, meaning, _ in self._profile.uses[answer.entry.slot])):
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
        for breach in breaches(self._profile, self._answers, self._moments, self._lexicon):
            if not self._profile.decides(breach.slot, self._lexicon.shape):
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
