"""From derived facts to rows: each verdict's sentence, its quotes, and the doubts beside it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from prestart.engine.derivation import Derived, Fact, leaves
from prestart.engine.explanations.sources import SiteReliance, own_leaves
from prestart.engine.inputs.given import Given
from prestart.engine.report import Advice, ControlRow, CureStep, OpenDoubt, Outranked, RegisterQuote
from prestart.engine.wording import Wording
from prestart.facts.errors import SchemeError
from prestart.facts.reading import Proposal, Reading, Span
from prestart.rules.language.two_pass_check import told_predicates
from prestart.rules.program import PACKAGE
from prestart.rules.scheme import SATISFIED, UNDETERMINED, Scheme

RowKey = tuple[str, str]


class Explanation:
    def __init__(self, scheme: Scheme, reading: Reading, given: Given, derived: Derived, wording: Wording) -> None:
        self._scheme = scheme
        self._reading = reading
        self._given = given
        self._derived = derived
        self._site = SiteReliance(scheme, derived)
        self._of_others = {name for name in told_predicates(scheme.file) if derived[name]}
        self._wording = wording
        self._about: dict[tuple[str, RowKey], list[Fact]] = defaultdict(list)
        for predicate in ("verdict", "met", "stands", "unsettled", "to_do"):
            for row in self._rows_of(predicate):
                self._about[predicate, row[:2]].append(Fact(predicate, row))
        self._leaves: dict[tuple[Fact, ...], list[Fact]] = {}
        self._doubts_on: dict[RowKey, list[int]] = defaultdict(list)
        for doubt, control, subject in sorted(self._rows_of("touches")):
            self._doubts_on[control, subject].append(doubt)

    def rows(self) -> tuple[ControlRow, ...]:
        return tuple(sorted((self._row(key) for key in self._rows_of("required")), key=self._position))

    def doubts(self, rows: Sequence[ControlRow]) -> tuple[OpenDoubt, ...]:
        """The reader's doubts, then those that the clauses raised. One passage and reason is one entry."""
        touched: dict[tuple[str, str, Span | None], dict[str, None]] = {}
        passages = [(doubt.quote, doubt.reason, doubt.span) for doubt in self._given.doubts]
        proposed: dict[object, list[Proposal]] = defaultdict(list)
        for passage, doubt in zip(passages, self._given.doubts, strict=True):
            touched[passage] = {}
            proposed[passage] += [proposal for proposal in doubt.proposals if proposal not in proposed[passage]]
        for row in rows:
            key = (row.control, row.subject)
            for position in self._doubts_on[key]:
                touched[passages[position]][row.control] = None
            raised = [
                (self._wording.sentence(fact.row[-1]), self._quotes([fact], key))
                for fact in self._about["unsettled", key]
            ]
            for reason, spans in sorted(raised, key=lambda pair: (pair[0], [*map(_place_of, pair[1])])):
                passage = (spans[0].quote, reason, spans[0]) if spans else ("", reason, None)
                touched.setdefault(passage, {})[row.control] = None
        breaches = {passage for passage, doubt in zip(passages, self._given.doubts, strict=True) if doubt.breach}
        return tuple(
            OpenDoubt(*passage[:2], tuple(controls), passage[2], tuple(proposed[passage]), passage in breaches)
            for passage, controls in touched.items()
        )

    def advice(self) -> tuple[Advice, ...]:
        records: dict[str, set[Any]] = defaultdict(set)
        for row in self._rows_of("advice"):
            records[self._wording.sentence(row[0])] |= self._records([Fact("advice", row)])
        return tuple(Advice(text, self._spans(records[text])) for text in sorted(records, key=_naturally))

    def _rows_of(self, predicate: str) -> Iterable[Any]:
        return self._derived[predicate]

    def _row(self, key: RowKey) -> ControlRow:
        control, subject = key
        verdicts = [str(fact.row[2]) for fact in self._about["verdict", key]]
        if len(verdicts) != 1:
            raise SchemeError(f"the scheme gives {control} {len(verdicts)} verdicts, where there must be exactly one")
        verdict = verdicts[0].upper()
        doubts = [self._given.doubts[position] for position in self._doubts_on[key]] if verdict == UNDETERMINED else []
        if verdict == SATISFIED:
            grounds = self._about["met", key]
            if not grounds or self._doubts_on[key] or self._about["stands", key]:
                raise SchemeError(f"the scheme calls {control} {SATISFIED} by way of a finding; only `met` can do that")
        elif verdict == UNDETERMINED:
            grounds = self._about["unsettled", key]
        else:
            grounds = [fact for fact in self._about["stands", key] if fact.row[2] == verdicts[0]]
        sentences = {*(self._wording.sentence(fact.row[-1]) for fact in grounds), *(doubt.reason for doubt in doubts)}
        why = " ".join(sorted(sentences, key=_naturally)) or "No clause finds evidence for or against this control."
        evidence = _in_order([*self._quotes(grounds, key), *(doubt.span for doubt in doubts if doubt.span)])
        under = (hazard for hazard in self._scheme.file.hazards if (control, hazard) in self._derived["under"])
        listed = self._scheme.file.controls[control]
        is_the_sites = self._site.all_of([Fact("required", key)]) or self._site.all_of(grounds)
        return ControlRow(
            control,
            subject,
            next(under, None),
            verdict,
            None if verdict == SATISFIED else listed.rule,
            why,
            evidence,
            *self._in_the_way(key),
            listed.citation,
            "policy" if is_the_sites else listed.basis,
            self._scheme.file.severities.get(verdict),
            *self._from_outside(key, grounds),
        )

    def _from_outside(self, key: RowKey, grounds: list[Fact]) -> tuple[tuple[RegisterQuote, ...], tuple[str, ...]]:
        """Of all that the row shows: its grounds, what they outranked, and what was left unsettled beside them."""
        rows = self._given.register_rows
        if not rows and not self._of_others:
            return (), ()
        shown = [*grounds, *self._about["stands", key], *self._about["unsettled", key]]
        # A subject may itself come from a register or another permit.
        found = self._own_leaves(key, shown) if key[1] == PACKAGE else list(leaves(self._derived, shown))
        quotes = {RegisterQuote.of(self._scheme, leaf.predicate, rows[leaf]) for leaf in found if leaf in rows}
        permits = {str(leaf.row[0]) for leaf in found if leaf.predicate in self._of_others}
        return tuple(sorted(quotes)), tuple(sorted(permits, key=_naturally))

    def _in_the_way(self, key: RowKey) -> tuple[tuple[Outranked, ...], tuple[CureStep, ...]]:
        say, ranks = self._wording, self._scheme.file.precedence
        outranked = {
            Outranked(str(fact.row[2]).upper(), say.sentence(fact.row[3]))
            for fact in self._about["stands", key]
            if fact.row[:3] in self._derived["outranked"]
        }
        steps = {
            CureStep(say.sentence(what), say.say(who, "message") or None)
            for *_, who, what in (fact.row for fact in self._about["to_do", key])
        }
        return (
            tuple(sorted(outranked, key=lambda each: (ranks.index(each.verdict), _naturally(each.why)))),
            tuple(sorted(steps, key=lambda step: (_naturally(step.what), step.who or ""))),
        )

    def _quotes(self, grounds: list[Fact], key: RowKey) -> tuple[Span, ...]:
        """The records behind `grounds`. What made the control required is quoted only for want of anything else."""
        own = self._records_among(self._own_leaves(key, grounds))
        return self._spans(own or self._records(grounds))

    def _own_leaves(self, key: RowKey, grounds: list[Fact]) -> list[Fact]:
        if (distinct := tuple(dict.fromkeys(grounds))) not in self._leaves:
            self._leaves[distinct] = own_leaves(self._derived, key, distinct)
        return self._leaves[distinct]

    def _spans(self, records: set[Any]) -> tuple[Span, ...]:
        return _in_order(span for position in records for span in self._reading.records[position].evidence)

    def _records(self, facts: list[Fact]) -> set[Any]:
        return self._records_among(leaves(self._derived, facts))

    def _records_among(self, facts: Iterable[Fact]) -> set[Any]:
        return {fact.row[0] for fact in facts if fact.predicate in self._scheme.shape.records}

    def _position(self, row: ControlRow) -> tuple[Any, ...]:
        file = self._scheme.file
        rank = [UNDETERMINED, *file.precedence].index(row.verdict) if file.row_order == "worst_first" else 0
        group = list(file.hazards).index(row.hazard) if row.hazard else -1
        listed = file.hazards.get(row.hazard or "", ())
        order = listed if row.control in listed else tuple(file.controls)
        return rank, group, _naturally(row.subject), order.index(row.control)


def _in_order(spans: Iterable[Span]) -> tuple[Span, ...]:
    return tuple(sorted(dict.fromkeys(spans), key=_place_of))


def _place_of(span: Span) -> tuple[object, ...]:
    """Marks on a picture have no text, so only their page and rectangle order them."""
    return span.file or "", span.start, span.end, span.quote, span.page or 0, span.rect or ()


def _naturally(text: str) -> tuple[str, str]:
    """Row 9 comes before row 10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), text), text
