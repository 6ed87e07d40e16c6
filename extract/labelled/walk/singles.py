"""The records that a document has one of, such as its number, its status and the ends of its window."""

import re
from collections import defaultdict
from datetime import datetime, timedelta

from prestart.extract.labelled.findings import Findings, Passage, Unknown
from prestart.extract.labelled.lists.values import answer_in
from prestart.extract.phrases import blanked, words_of
from prestart.extract.quantities import find_references
from prestart.extract.syntax.outline import Node
from prestart.extract.times import find_times
from prestart.facts.reading import Record, Span
from prestart.facts.values import Value

_TO = re.compile(r"(?i)\b(?:to|until|till|through|thru|and)\b|[-–—/]|->|→")


def _number_in(text: str) -> str:
    """`PTW-17 (copy for the crew)` is PTW-17, but `PTW-17 A` is kept whole."""
    found = find_references(text)
    return found[0][0] if found and len(words_of(text)) > len(words_of(found[0][0])) + 1 else text


class Singles:
    def __init__(self, findings: Findings) -> None:
        self._findings = findings
        self._lexicon = findings.labels.lexicon
        self._calendar = findings.calendar
        self._claims: dict[str, list[Node]] = defaultdict(list)
        self._days: list[Node] = []
        # The records that the form has a field for, with nothing in it.
        self.left_blank: set[str | None] = set()
        self.values: dict[str, Value] = {}

    def claim(self, record: str, node: Node) -> None:
        if not self._lexicon.is_blank(node.text):
            self._claims[record].append(node)

    def claimed_at(self, record: str) -> list[Node]:
        return self._claims.get(record, [])

    def has_claim(self, record: str) -> bool:
        return any(find_times(node.text, True).clocks for node in self._claims.get(record, ()))

    def claim_day(self, node: Node) -> None:
        if len(find_times(node.text).clocks) > 1:
            self.claim_period(node)
        elif find_times(node.text).days:
            self._days.append(node)

    def claim_period(self, node: Node) -> bool:
        """`17 Sep 2026 07:00 to 15:00`. False if the text is no period."""
        found = find_times(node.text, True)
        if not self._lexicon.period or not found.places:
            return False
        first, last = self._lexicon.period
        if len(found.clocks) == 2:
            between = (found.clocks[0].end, found.clocks[1].start)
            marks = [mark.start() for mark in _TO.finditer(blanked(node.text, found.places), *between)]
            cut = (
                marks[0] if marks else min([between[1], *(day.start for day in found.days if day.start >= between[0])])
            )
            ends = [node.text[:cut], node.text[cut:].lstrip("-–—/")]
            if len(found.days) == 1 and found.days[0].start >= cut:
                day = node.text[found.days[0].start : found.days[0].end]
                ends = [f"{day} {ends[0]}", ends[1].replace(day, " ")]
            for record, text in zip((first, last), ends, strict=True):
                self._claims[record].append(Node(node.label, text, node.start, node.end))
        elif not found.clocks and len(found.days) == 1:
            self._days.append(node)
        elif len(found.clocks) == 1 and (end := self._end_named(node.text[: found.places[0][0]])):
            self.claim(end, node)
        else:
            return False
        return True

    def settle(self) -> None:
        """Run before any other time is read, since a time with no date takes its day from these."""
        try:
            days = {self._calendar.full_date(node.text) for node in self._days}
        except ValueError as error:
            days, self._calendar.day_fault = set(), str(error)
        self._calendar.day = days.pop() if len(days) == 1 else None
        period = self._lexicon.period
        for record in [*period, *(record for record in self._claims if record not in period)]:
            if nodes := self._claims.get(record):
                self._settle(record, nodes)
        first, last = (self.values.get(record) for record in period) if period else (None, None)
        if isinstance(first, datetime) and isinstance(last, datetime):
            self._calendar.day, self._calendar.period = None, (first, last)

    def _end_named(self, text: str) -> str | None:
        meaning = self._findings.labels.exact_heading(text)
        return meaning if meaning in self._lexicon.period else None

    def _settle(self, record: str, nodes: list[Node]) -> None:
        record_type = self._findings.labels.records[record]
        kind = record_type.fields[record_type.sole_field].type
        try:
            if kind == "time":
                value: Value = self._moment(record, nodes)
            elif kind in self._lexicon.whole:
                value = self._state(kind, nodes)
            else:
                nodes = [self._reference(nodes)]
                value = _number_in(nodes[0].text)
        except ValueError as error:
            for span in self._spans(nodes):
                self._findings.doubt(span, f"The {record_type.called} cannot be used: {error}.", record)
            return
        self.values[record] = value
        self._findings.records.append(
            Record(type=record, fields={record_type.sole_field: value}, evidence=self._spans(nodes))
        )

    def _spans(self, nodes: list[Node]) -> tuple[Span, ...]:
        return tuple(dict.fromkeys(self._findings.span(node) for node in nodes))

    def _reference(self, nodes: list[Node]) -> Node:
        """A document has many numbers. Two under one label mean that it holds two permits."""
        nouns = self._lexicon.record_nouns()
        best = max(nodes, key=lambda node: (bool(nouns.find(node.label)), bool(re.search(r"\d\d", node.text))))
        if nouns.find(best.label) and len({node.text for node in nodes if node.label == best.label}) > 1:
            span = self._spans([next(node for node in nodes if node.label == best.label and node.text != best.text)])[0]
            self._findings.doubt(span, "The file holds more than one permit: give each its own file.")
        for node in nodes:
            self._findings.passages.append(Passage(node.text, self._findings.span(node), "description"))
        return best

    def _state(self, vocabulary: str, nodes: list[Node]) -> str:
        states = [self._lexicon.state(vocabulary, blanked(node.text, find_times(node.text).places)) for node in nodes]
        if failing := [state for state in states if state and state != self._lexicon.whole[vocabulary].clears]:
            return failing[0]
        for node, state in zip(nodes, states, strict=True):
            if state is None:
                self._findings.unknowns.append(Unknown(node.text, ("values", vocabulary)))
                raise ValueError(f"“{node.text}” is not one that the scheme knows")
        return self._lexicon.whole[vocabulary].clears

    def _says_more_than_a_time(self, text: str) -> bool:
        """`18:00 if the wind drops`, but not `until 18:00`."""
        places = find_times(text, True).places
        rest = blanked(text, places)
        return bool(places) and any(
            "hedge" not in match.meanings or not _TO.fullmatch(rest[match.start : match.end])
            for match in self._lexicon.cautions(rest)
        )

    def _moment(self, record: str, nodes: list[Node]) -> datetime:
        """The date and the time of day may be in separate fields."""
        texts = list(dict.fromkeys(node.text.strip(" ,") for node in nodes))
        for text in texts:
            if self._says_more_than_a_time(text):
                raise ValueError(f"“{text}” says more than a time")
        if timeless := [text for text in texts if answer_in(text, self._lexicon) is True and not text.isdigit()]:
            raise ValueError(f"“{timeless[0]}” is not a time")
        text, label = " ".join(texts), " ".join(node.label for node in nodes)
        began = self.values.get(self._lexicon.period[0]) if record in self._lexicon.period[1:] else None
        if isinstance(began, datetime) and not find_times(text, True).days and find_times(text, True).clocks:
            # 19:00 to 07:00 ends the next morning.
            moment = self._calendar.moment(f"{began.date()} {text}", label)
            return moment if moment > began else self._calendar.moment(f"{began.date() + timedelta(1)} {text}", label)
        return self._calendar.moment(text, label)
