"""From derived facts to a report's rows: each verdict's sentence, its quotes, and the doubts beside it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from prestart.engine.derivation import Derived, Fact, leaves, premises_of
from prestart.engine.inputs.given import Given
from prestart.engine.report import Advice, ControlRow, OpenDoubt
from prestart.engine.report_parts import CureStep, Outranked, RegisterQuote
from prestart.engine.wording import Wording
from prestart.facts.errors import SchemeError
from prestart.facts.reading import Proposal, Reading, Span
from prestart.rules.program import PACKAGE
from prestart.rules.scheme import SATISFIED, UNDETERMINED, Scheme
from prestart.rules.shared import told_predicates

# A control and a subject.
_Key = tuple[str, str]
# Each is a predicate and a row.
_Facts = Sequence[tuple[str, Any]]
_DIGITS = re.compile(r"\d+")


class RowBuilder:
    def __init__(self, scheme: Scheme, reading: Reading, given: Given, derived: Derived, wording: Wording) -> None:
        self._scheme, self._reading, self._given, self._wording = scheme, reading, given, wording
        self._derived = derived
        self._of_others = {name for name in told_predicates(scheme.file) if derived[name]}
        self._verdicts, self._met, self._stands, self._unsettled, self._to_do = map(
            self._by_key, ("verdict", "met", "stands", "unsettled", "to_do")
        )
        self._doubts_on: dict[_Key, list[int]] = {}
        for doubt, control, subject in sorted(self._rows_of("touches")):
            self._doubts_on.setdefault((control, subject), []).append(doubt)
        self._hazards: dict[str, set[str]] = defaultdict(set)
        for control, hazard in self._rows_of("under"):
            self._hazards[control].add(hazard)
        self._needs_site: dict[tuple[str, Any], bool] = {}

    def rows(self) -> tuple[ControlRow, ...]:
        return tuple(sorted(map(self._row, self._rows_of("required")), key=self._position))

    def doubts(self, rows: Sequence[ControlRow]) -> tuple[OpenDoubt, ...]:
        """The reader's doubts, then those that the clauses raised. One passage and reason is one entry."""
        touched: dict[tuple[str, str, Span | None], dict[str, None]] = {}
        proposed: dict[object, list[Proposal]] = defaultdict(list)
        touched_by_id, breaches = [], set()
        for doubt in self._given.doubts:
            passage = (doubt.quote, doubt.reason, doubt.span)
            touched_by_id.append(touched.setdefault(passage, {}))
            if doubt.proposals:
                proposed[passage] += [proposal for proposal in doubt.proposals if proposal not in proposed[passage]]
            if doubt.breach:
                breaches.add(passage)
        for row in rows if self._doubts_on or self._unsettled else ():
            key = (row.control, row.subject)
            for position in self._doubts_on.get(key, ()):
                touched_by_id[position][row.control] = None
            raised = [
                (self._wording.sentence(fact[1][-1]), self._quotes([fact], self._own_leaves(key, [fact])))
                for fact in self._unsettled.get(key, ())
            ]
            for reason, spans in sorted(raised, key=lambda pair: (pair[0], [*map(_place_of, pair[1])])):
                passage = (spans[0].quote, reason, spans[0]) if spans else ("", reason, None)
                touched.setdefault(passage, {})[row.control] = None
        return tuple(
            OpenDoubt(*passage[:2], tuple(controls), passage[2], tuple(proposed[passage]), passage in breaches)
            for passage, controls in touched.items()
        )

    def advice(self) -> tuple[Advice, ...]:
        facts: dict[str, list[tuple[str, Any]]] = defaultdict(list)
        for row in self._rows_of("advice"):
            facts[self._wording.sentence(row[0])].append(("advice", row))
        return tuple(Advice(text, self._quotes(facts[text], ())) for text in sorted(facts, key=_naturally))

    def _rows_of(self, predicate: str) -> Iterable[Any]:
        return self._derived[predicate]

    def _by_key(self, predicate: str) -> dict[_Key, list[tuple[str, Any]]]:
        facts: dict[_Key, list[tuple[str, Any]]] = {}
        for row in self._rows_of(predicate):
            facts.setdefault(row[:2], []).append((predicate, row))
        return facts

    def _row(self, key: _Key) -> ControlRow:
        (control, subject), file = key, self._scheme.file
        if len(verdicts := self._verdicts.get(key, [])) != 1:
            raise SchemeError(f"the scheme gives {control} {len(verdicts)} verdicts, where there must be exactly one")
        verdict, listed = verdicts[0][1][2].upper(), file.controls[control]
        stands, unsettled, doubts = self._stands.get(key, []), self._unsettled.get(key, []), []
        if verdict == SATISFIED:
            grounds = self._met.get(key, [])
            if not grounds or stands or key in self._doubts_on:
                raise SchemeError(f"the scheme calls {control} {SATISFIED} by way of a finding; only `met` can do that")
        elif verdict == UNDETERMINED:
            grounds, doubts = unsettled, [self._given.doubts[position] for position in self._doubts_on.get(key, ())]
        else:
            grounds = [fact for fact in stands if fact[1][2] == verdicts[0][1][2]]
        sentences = [self._wording.sentence(row[-1]) for _, row in grounds] + [doubt.reason for doubt in doubts]
        if len(sentences) > 1:
            sentences = sorted(set(sentences), key=_naturally)
        own = self._own_leaves(key, grounds)
        evidence = self._quotes(grounds, own)
        if doubts:
            evidence = _in_order([*evidence, *(doubt.span for doubt in doubts if doubt.span)])
        hazards = self._hazards.get(control)
        is_the_sites = self._scheme.site_files and (self._need_site([("required", key)]) or self._need_site(grounds))
        return ControlRow(
            control,
            subject,
            next(filter(hazards.__contains__, file.hazards), None) if hazards else None,
            verdict,
            None if verdict == SATISFIED else listed.rule,
            " ".join(sentences) or "No clause finds evidence for or against this control.",
            evidence,
            self._outranked(stands) if stands else (),
            self._cure(self._to_do[key]) if key in self._to_do else (),
            listed.citation,
            "policy" if is_the_sites else listed.basis,
            file.severities.get(verdict),
            *self._from_outside(key, grounds, own),
            tuple(sentences),
        )

    def _from_outside(
        self, key: _Key, grounds: _Facts, own: list[Fact]
    ) -> tuple[tuple[RegisterQuote, ...], tuple[str, ...]]:
        """Of all that the row shows: its grounds, what they outranked, and what was left unsettled beside them."""
        if not (rows := self._given.register_rows) and not self._of_others:
            return (), ()
        shown = [*{*grounds, *self._stands.get(key, ()), *self._unsettled.get(key, ())}]
        if key[1] != PACKAGE:
            # A subject may itself come from a register or another permit.
            own = leaves(self._derived, shown)
        elif len(shown) > len(grounds):
            own = self._own_leaves(key, shown)
        quotes = {RegisterQuote.of(self._scheme, leaf[0], rows[leaf]) for leaf in own if leaf in rows}
        permits = {str(row[0]) for predicate, row in own if predicate in self._of_others}
        return tuple(sorted(quotes)), tuple(sorted(permits, key=_naturally))

    def _outranked(self, stands: _Facts) -> tuple[Outranked, ...]:
        ranks, lower = self._scheme.file.precedence, self._derived["outranked"]
        found = {Outranked(row[2].upper(), self._wording.sentence(row[3])) for _, row in stands if row[:3] in lower}
        return tuple(sorted(found, key=lambda each: (ranks.index(each.verdict), _naturally(each.why))))

    def _cure(self, to_do: _Facts) -> tuple[CureStep, ...]:
        say = self._wording
        steps = {CureStep(say.sentence(row[3]), say.say(row[2], "message") or None) for _, row in to_do}
        return tuple(sorted(steps, key=lambda step: (_naturally(step.what), step.who or "")))

    def _own_leaves(self, key: _Key, grounds: _Facts) -> list[Fact]:
        """The given facts under `grounds`, less those that only say why a package has the row at all."""
        if not grounds:
            return []
        derived, own = self._derived, {key[0]} if key[1] == PACKAGE else set(key)
        passed = [("required", key)]
        for derivation in derived["required"][key]:
            for at, predicate in enumerate(derivation[0].premises, 1):
                if derived[predicate][row := derivation[at]] and not own.isdisjoint(row):
                    passed.append((predicate, row))
        return leaves(derived, grounds, passed)

    def _quotes(self, grounds: _Facts, own: Iterable[Fact]) -> tuple[Span, ...]:
        """The records among `own`. What made the control required is quoted only for want of anything else."""
        types, records = self._scheme.shape.records, self._reading.records
        ids: set[Any] = {row[0] for predicate, row in own if predicate in types}
        if grounds and not ids:
            ids = {row[0] for predicate, row in leaves(self._derived, grounds) if predicate in types}
        return _in_order([span for position in sorted(ids) for span in records[position].evidence])

    def _need_site(self, facts: _Facts) -> bool:
        """Whether each holds only by way of the clauses or table rows that a site added to a shipped scheme."""
        files, known, waiting = self._scheme.site_files, self._needs_site, list(facts)
        # With no recursion, since a proof can be as deep as a package is long.
        while waiting:
            predicate, row = fact = waiting[-1]
            derivations = self._derived[predicate][row]
            ways = [premises_of(it) for it in derivations if it[0].place.source not in files]
            if unknown := [premise for way in ways for premise in way if premise not in known]:
                waiting += unknown
            elif derivations:
                known[waiting.pop()] = all(any(known[premise] for premise in way) for way in ways)
            else:
                place = self._scheme.places.get(fact)
                known[waiting.pop()] = place is not None and place.source in files
        return bool(facts) and all(known[fact] for fact in facts)

    def _position(self, row: ControlRow) -> tuple[Any, ...]:
        file = self._scheme.file
        rank = [UNDETERMINED, *file.precedence].index(row.verdict) if file.row_order == "worst_first" else 0
        group, order = _listed_at(self._scheme, row.control, row.hazard)
        return rank, group, _naturally(row.subject), order


@lru_cache(maxsize=1024)
def _listed_at(scheme: Scheme, control: str, hazard: str | None) -> tuple[int, int]:
    """The position of the hazard, and that of the control under it."""
    file = scheme.file
    listed = file.hazards.get(hazard or "", ())
    order = listed if control in listed else tuple(file.controls)
    return list(file.hazards).index(hazard) if hazard else -1, order.index(control)


def _in_order(spans: list[Span]) -> tuple[Span, ...]:
    if len(spans) < 2:
        return tuple(spans)
    by_place = {_place_of(span): span for span in reversed(spans)}
    return tuple([by_place[place] for place in sorted(by_place)])


def _place_of(span: Span) -> tuple[Any, ...]:
    """Marks on a picture have no text, so only their page and rectangle order them."""
    return span.file or "", span.start, span.end, span.quote, span.page or 0, span.rect or (), span.line


@lru_cache(maxsize=1024)
def _naturally(text: str) -> tuple[str, str]:
    """Row 9 comes before row 10."""
    return _DIGITS.sub(lambda digits: digits[0].zfill(12), text), text
