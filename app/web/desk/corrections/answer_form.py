"""The form on which a person answers a report's doubts, and the reading that the answers make."""

from dataclasses import dataclass
from functools import cached_property

from prestart.api import Checker
from prestart.engine.provisional import records_proposed
from prestart.facts.errors import InputError
from prestart.facts.person import Person
from prestart.facts.reading import ANSWERS, Answer, Reading, Record, Settled
from prestart.web.desk.corrections.answers import is_misfit, with_answer
from prestart.web.desk.corrections.passages import Passage, passages_of
from prestart.web.desk.corrections.record_editor import ELSE, Editor, EditorContext, Posted, RecordSlot
from prestart.web.desk.corrections.standing_answers import Offer, Offers

_RAISED = "The rules raised this. It goes only when what was read changes, or the package is put right."


@dataclass
class AnswerField:
    """One doubt with its posted answer or, with no passage, a correction that no doubt led to."""

    source: EditorContext
    passage: Passage | None
    number: int
    posted: Posted
    offers: Offers
    # Why its answer cannot be used.
    fault: str = ""

    @property
    def key(self) -> str:
        return self.passage.key if self.passage else ELSE

    @property
    def called(self) -> str:
        return f"Doubt {self.number}" if self.passage else "The other correction"

    @cached_property
    def answer(self) -> Answer | None:
        if not self.passage:
            return "corrected" if self.editor and self.editor.is_touched else None
        return next((it for it in ANSWERS if it in self.posted.get(self.key, ())), None)

    def has(self, box: str) -> bool:
        return f"{self.key}-{box}" in self.posted

    @cached_property
    def editor(self) -> Editor | None:
        """Built only where it is needed, since hundreds would make the page too large to send back."""
        is_wanted = not self.passage or self.answer == "corrected"
        if not is_wanted and not self.has("slot"):
            return None
        editor = Editor(self.source, self.passage, {} if self.has("discard") else self.posted)
        return editor if is_wanted or editor.is_touched else None

    @cached_property
    def offer(self) -> Offer | str:
        """The offer to always accept it here, or why there is none."""
        return self.offers.of(self.passage) if self.passage else ""

    @property
    def standing_answer(self) -> Answer:
        """The answer that a taught form would give if it always accepted this."""
        return "right" if self.passage and self.passage.proposals else "nothing"

    @cached_property
    def read_here(self) -> list[Record]:
        """The records that were read from the passage."""
        span = self.passage and self.passage.span
        records = self.source.report.reading.records
        return [it for it in records if span and any(span.overlaps(each) for each in it.evidence)]

    @cached_property
    def proposed(self) -> list[Record]:
        doubts = (it for it in self.passage.doubts if not it.unconfirmed) if self.passage else ()
        records = [record for doubt in doubts for record in records_proposed(self.source.shape, doubt)]
        return [record for at, record in enumerate(records) if record not in records[:at]]

    @property
    def offered(self) -> list[RecordSlot]:
        """Every proposal, complete or not."""
        return [it for it in Editor(self.source, self.passage, {}).slots if it.origin == "proposed"]

    @cached_property
    def displaced(self) -> list[Record]:
        """The records that the proposals would replace. One that says the same stays."""
        types, said = dict.fromkeys(it.type for it in self.proposed), [(it.type, it.fields) for it in self.proposed]
        rivals = (it for name in types for it in self.source.displaced(name, self.passage))
        return [it for it in rivals if (it.type, it.fields) not in said]

    @cached_property
    def disallowed(self) -> dict[Answer, str]:
        """The answers that cannot be given, each with why."""
        if not (passage := self.passage):
            return {}
        if not passage.doubts:
            return {"right": _RAISED, "nothing": _RAISED}
        if passage.is_unconfirmed:
            return {"nothing": "What was read here must stand, or be corrected."} if self.read_here else {}
        return {"right": why} if (why := self._why_not_right(passage)) else {}

    def _why_not_right(self, passage: Passage) -> str:
        if passage.breach:
            return "If it was read rightly, leave it open: the package must be put right."
        if any(map(is_misfit, passage.doubts)):
            return "Choose between the old answer and the new reading under “Correct it”."
        if not passage.proposals:
            # One that names controls and no place is about what was assumed, such as the zone.
            is_about_a_reading = all(it.record and self.read_here if it.span else it.controls for it in passage.doubts)
            return "" if is_about_a_reading else "No reading of it is proposed."
        if any(len(records_proposed(self.source.shape, it)) < len(it.proposals) for it in passage.doubts):
            return "What is proposed lacks something: complete it under “Correct it”."
        said = [(it.by, it.record, it.fields) for it in passage.proposals]
        if any((by, *each[1:]) not in said for by, *_ in said for each in said):
            return "Choose between the readers under “Correct it”."
        is_one = any(self.source.shape.records[it.type].shape == "one" for it in self.displaced)
        return "It differs from what was read elsewhere." if is_one else ""

    def settled(self, person: Person, why: str) -> Settled | None:
        """The answer, or None if the doubt is left open. Raises InputError unless the form says plainly what to do."""
        answer, passage, editor = self.answer, self.passage, self.editor
        if editor and editor.is_touched and answer != "corrected":
            raise InputError("its fields have changes: choose “Correct it”, or discard them")
        if self.has("always") and isinstance(self.offer, str):
            raise InputError(f"it cannot always be accepted: {self.offer or 'only a correction settles it'}")
        if self.has("always") and answer != self.standing_answer:
            raise InputError(f"“Always accept this here” goes only with “{ANSWERS[self.standing_answer]}”")
        if answer is None:
            return None
        if answer in self.disallowed:
            raise InputError(f"“{ANSWERS[answer]}” is no answer to it. {self.disallowed[answer].removesuffix('.')}")
        removed, added = editor.changes() if editor else ([], [])
        if answer == "right":
            removed, added = self.displaced, self.proposed
        if answer == "corrected" and not (removed or added):
            raise InputError("tick, change or add what it says, or give another answer")
        stays_open = answer == "corrected" and self.has("keep")
        return Settled(
            answer=answer,
            person=person.name,
            known_by=person.known_by,
            why=why.strip(),
            span=passage.span if passage else None,
            doubts=passage.doubts if passage and not stays_open else (),
            removed=tuple(removed),
            added=tuple(added),
        )

    def in_words(self) -> list[str]:
        """What the person entered, to show them when it can no longer be saved."""
        slots = (slot for slot in self.editor.slots if slot.is_touched) if self.editor else ()
        said = [self.source.said(it) + " (to be taken out)" * bool(it.record and it.ticked) for it in slots]
        if self.passage and self.answer:
            said.insert(0, f"“{self.passage.quote or self.passage.reasons[0]}”: {ANSWERS[self.answer]}")
        return said


class AnswerForm:
    def __init__(self, checker: Checker, source: EditorContext, posted: Posted) -> None:
        self.source, self.report, self.posted = source, source.report, posted
        offers = Offers(checker, source)
        files = {file.name: at for at, file in enumerate(self.report.reading.files)}

        def in_order_of_reading(passage: Passage) -> tuple[int, ...]:
            """What the clauses raised comes last, since the other answers may settle it."""
            span = passage.span
            return not passage.doubts, *((files.get(span.file or "", -1), span.line, span.start) if span else ())

        passages = sorted(passages_of(self.report), key=in_order_of_reading)
        self.doubts = [
            AnswerField(source, passage, number, posted, offers) for number, passage in enumerate(passages, 1)
        ]
        self.other = AnswerField(source, None, 0, posted, offers)
        self.items = [*self.doubts, self.other]

    @property
    def faulty(self) -> list[AnswerField]:
        return [item for item in self.items if item.fault]

    @property
    def always(self) -> list[Offer]:
        return [item.offer for item in self.doubts if item.has("always") and isinstance(item.offer, Offer)]

    def reading(self, person: Person, why: str) -> Reading:
        """The reading with every answer that can be used. Any other answer is given its fault."""
        reading = self.report.reading
        for item in self.items:
            try:
                if settled := item.settled(person, why):
                    reading = self._with(reading, settled)
            except InputError as error:
                item.fault = str(error)
        return reading

    def _with(self, reading: Reading, settled: Settled) -> Reading:
        kinds = self.source.shape.records
        if gone := [it for it in settled.removed if it not in reading.records]:
            raise InputError(f"an answer above changes this {kinds[gone[0].type].called} too: change it in one place")
        after = with_answer(reading, settled)
        for name in dict.fromkeys(it.type for it in settled.added if kinds[it.type].shape == "one"):
            first, *rest = (it.fields for it in after.records if it.type == name)
            if any(fields != first for fields in rest):
                raise InputError(f"a package has only one {kinds[name].called}, and these answers give it two")
        return after
