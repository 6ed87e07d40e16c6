"""Merges what models read into what code read."""

from collections.abc import Callable, Iterable, Sequence
from itertools import product
from typing import NamedTuple

from prestart.extract.claims import Claimed, doubt_the_rest
from prestart.extract.document import Document
from prestart.extract.lexicon import Lexicon
from prestart.extract.model.compare import Comparison, is_free_text, overlap
from prestart.extract.model.opinion import Opinion
from prestart.extract.model.passages import Passages
from prestart.facts.reading import Doubt, Reading, Record, Span

_CODE = "code"


class Row(NamedTuple):
    """All that a reader is told of a verdict."""

    control: str
    verdict: str
    fails: bool
    why: str
    evidence: Sequence[Span]


def open_doubts(by_code: Reading, document: Document) -> list[Doubt]:
    """The doubts of code's that a qualified model may settle."""
    doubts = [doubt for doubt in by_code.doubts if not doubt.breach and doubt not in document.doubts]
    if by_code.form is None:
        return doubts
    return [it for it in doubts if it.span and it.span.start < it.span.end and not it.record and not it.controls]


class Merger:
    def __init__(
        self, by_code: Reading, passages: Passages, lexicon: Lexicon, rows_of: Callable[[Reading], list[Row]]
    ) -> None:
        self._by_code = by_code
        self._open = open_doubts(by_code, passages.document)
        self._passages = passages
        self._shape, self._suggested = lexicon.shape, lexicon.suggested
        self._compare = Comparison(lexicon.shape)
        self._rows_of = rows_of

    def merged(self, qualified: Sequence[Opinion], advisers: Sequence[Opinion]) -> Reading:
        qualified, advisers = ([*map(self._compare.with_one_of_each, each)] for each in (qualified, advisers))
        self._share_suggested_records(qualified, advisers)
        reading = self._by_code
        if qualified:
            opinion = self._compare.agreed(*qualified) if qualified[1:] else qualified[0]
            reading = self._adding_to_a_taught_form(opinion) if reading.form else self._replacing_codes_records(opinion)
        for adviser in advisers:
            reading = self._with_advice(reading, adviser, is_alone=not qualified)
        concerns = self._with_controls(
            [doubt for opinion in (*qualified, *advisers) for doubt in opinion.concerns], reading
        )
        reading = reading.model_copy(update={"doubts": (*reading.doubts, *concerns)})
        return self._with_unquoted_passages(reading, opinion) if qualified else reading

    def _share_suggested_records(self, qualified: Sequence[Opinion], advisers: Sequence[Opinion]) -> None:
        """What a job implies is a matter of judgment. Readers need not agree on it where no verdict turns on it."""
        suggested = [it for opinion in (*qualified, *advisers) for it in opinion.records if it.type in self._suggested]
        for opinion, record in product(qualified, suggested):
            if self._compare.only_in([record], opinion.records):
                known = [*opinion.records, *(self._by_code.records if self._by_code.form else ())]
                if self._verdicts(known) == self._verdicts([*known, record]):
                    opinion.records.append(record)

    def _replacing_codes_records(self, opinion: Opinion) -> Reading:
        """A record of code's that the model lacks is a doubt if it would fail, or has another time or figure."""
        records, doubts = list(opinion.records), list(opinion.doubts)
        theirs = self._compare.only_in(opinion.records, self._by_code.records)
        failures = self._failures(opinion.records) if self._by_code.records else set()
        for record in self._compare.only_in(self._by_code.records, opinion.records, in_part=True):
            fails = not self._failures([*opinion.records, record]) <= failures
            counterpart = self._compare.counterpart_of(record, theirs)
            in_its_place = [record if each == counterpart else each for each in opinion.records]
            if counterpart and (
                fails or self._compare.contradicts(counterpart, record) or self._failures(in_its_place) - failures
            ):
                doubts.append(self._compare.difference((opinion.reader, counterpart), (_CODE, record)))
                if self._shape.records[record.type].shape == "one":
                    records = [each for each in records if each != counterpart]
                    continue
            elif fails:
                reason = f"Code read this {self._called(record)}, which fails a control, and {opinion.reader} did not."
                doubts.append(self._compare.doubt(reason, [(_CODE, record)]).model_copy(update={"proposals": ()}))
            records += [record] * fails
        kept = [doubt for doubt in self._by_code.doubts if doubt not in self._open]
        return self._by_code.model_copy(update={"records": tuple(records), "doubts": (*kept, *doubts), "remarks": ()})

    def _adding_to_a_taught_form(self, opinion: Opinion) -> Reading:
        """Code's records are kept. The model only adds what it read in passages that code left in doubt."""
        added: list[Record] = []
        doubts = list(opinion.doubts)
        unmatched = self._compare.only_in(self._by_code.records, opinion.records, in_part=True)
        for record in self._new_records(opinion, self._by_code):
            if counterpart := self._compare.counterpart_of(record, unmatched):
                doubts.append(self._compare.difference((_CODE, counterpart), (opinion.reader, record)))
            else:
                added.append(record)
        kept = [it for it in self._by_code.doubts if it not in self._open or not self._is_accounted_for(it, opinion)]
        # Where a model adds a field to an entry of code's, the two are one record.
        kept_records: list[Record] = []
        for record in self._by_code.records:
            overlapping = [it for it in added if overlap(it.evidence, record.evidence)]
            kept_records += self._compare.only_in([record], overlapping, in_part=True)
        return self._by_code.model_copy(update={"records": (*kept_records, *added), "doubts": (*kept, *doubts)})

    def _is_accounted_for(self, doubt: Doubt, opinion: Opinion) -> bool:
        return set() < self._passages.touched_by(filter(None, [doubt.span])) <= opinion.accounted

    def _with_advice(self, reading: Reading, adviser: Opinion, *, is_alone: bool) -> Reading:
        """An adviser adds no record and settles no doubt. Where it read a passage, its proposals replace code's."""
        ending = "for a person to confirm" if is_alone else "which the qualified model did not read"
        added = [
            self._compare.doubt(f"{adviser.reader} proposes this {self._called(it)}, {ending}.", [(adviser.reader, it)])
            for it in self._new_records(adviser, reading)
        ]
        doubts = list(reading.doubts)
        if is_alone:
            added += adviser.doubts
            for position, doubt in enumerate(doubts):
                if added and doubt in self._open and self._is_accounted_for(doubt, adviser):
                    doubts[position] = doubt.model_copy(update={"proposals": ()})
        return reading.model_copy(update={"doubts": (*doubts, *added)})

    def _new_records(self, opinion: Opinion, reading: Reading) -> list[Record]:
        """Those that the reading lacks. On a taught form, only what comes from a passage that code left open."""
        records = self._compare.only_in(opinion.records, reading.records, in_part=True)
        spans = [doubt.span for doubt in self._open if doubt.span]
        return [record for record in records if reading.form is None or overlap(record.evidence, spans)]

    def _with_controls(self, concerns: list[Doubt], reading: Reading) -> Iterable[Doubt]:
        """A concern touches every row, unless its passage already fails one. It is kept, as the start may change."""
        rows = self._rows_of(Reading(records=reading.records)) if concerns else []
        # A record that keeps free text, as a catch-all does, may say more than the row that it fails.
        free_text = [span for record in reading.records if self._has_free_text(record) for span in record.evidence]
        for concern in concerns:
            spans = [concern.span] if concern.span and not overlap(free_text, [concern.span]) else []
            citing = [row for row in rows if overlap(row.evidence, spans)]
            controls = dict.fromkeys(row.control for row in citing) if any(row.fails for row in citing) else ()
            yield concern.model_copy(update={"controls": tuple(controls)})

    def _has_free_text(self, record: Record) -> bool:
        fields = self._shape.records[record.type].fields
        return any(is_free_text(field) and record.fields.get(name) for name, field in fields.items())

    def _with_unquoted_passages(self, reading: Reading, opinion: Opinion) -> Reading:
        """What the model called harmless becomes a remark, and what was not accounted for is a doubt."""
        passages = self._passages
        spans = {number: span for number, span in passages.spans.items() if number in opinion.accounted}
        shown = [doubt.span for doubt in reading.doubts if doubt.span]
        passed = spans.keys() - passages.touched_by([*shown, *(it for r in reading.records for it in r.evidence)])
        if reading.form:
            passed &= passages.touched_by(doubt.span for doubt in self._open if doubt.span)
        remarks = (*reading.remarks, *(spans[number] for number in sorted(passed)))
        reading = reading.model_copy(update={"remarks": remarks})
        if reading.form:
            return reading
        claims = [*passages.between(), *((span.start, span.end) for span in spans.values())]
        return doubt_the_rest(passages.document, Claimed(reading, claims))

    def _failures(self, records: Iterable[Record]) -> set[tuple[str, str]]:
        return {(row.control, row.why) for row in self._rows_of(Reading(records=tuple(records))) if row.fails}

    def _verdicts(self, records: Iterable[Record]) -> dict[str, str]:
        return {row.control: row.verdict for row in self._rows_of(Reading(records=tuple(records)))}

    def _called(self, record: Record) -> str:
        return self._shape.records[record.type].called
