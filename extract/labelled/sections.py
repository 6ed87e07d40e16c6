"""Reads a section of entries into records and doubts."""

import re

from prestart.extract.labelled.cells import KEY, LOOSE, UNKNOWN, Cell
from prestart.extract.labelled.entries import Entries
from prestart.extract.labelled.entry import Entry
from prestart.extract.labelled.findings import Findings, Passage
from prestart.extract.phrases import meanings_of, words_of
from prestart.extract.syntax.outline import Node
from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_RECORDS
from prestart.facts.reading import Doubt, Proposal, Record, Span


def _is_sentence(text: str) -> bool:
    return any(len(part.split()) > 5 for part in re.split(r"[,;(|]| - ", text)) or text.rstrip().endswith(".")


class Section:
    """One way of reading some nodes. Nothing reaches the findings until it is kept."""

    def __init__(self, record: str, node: Node, findings: Findings) -> None:
        self.record = record
        self._findings = findings
        self._type = findings.labels.records[record]
        parts = Entries(record, findings.labels)
        self._kinds = parts.cells
        self._entries: list[Entry] = []
        for cells in parts.of(node):
            self._entries.append(Entry(record, cells, parts.cells, findings))
            if len(self._entries) + len(findings.records) > MAX_RECORDS:
                raise InputError(f"it lists more than the limit of {MAX_RECORDS:,} entries")
        self._others = parts.others
        self._dropped = parts.dropped

    @property
    def understood(self) -> int:
        """How many entries are complete, down to what kind of item each is."""
        return sum(entry.is_complete and self._type.topic in entry.fields for entry in self._entries)

    @property
    def is_faultless(self) -> bool:
        return 0 < self.understood == len(self._entries) and not any(
            e.faults and not e.awaits_day for e in self._entries
        )

    @property
    def half_understood(self) -> int:
        """How many lack just one field, and have a reference or a figure."""
        anchored = (
            entry for entry in self._entries if self._kinds.anchor in entry.fields and not self._kinds.is_signed
        )
        return sum(len(entry.lacks) == 1 and len(entry.fields) > 1 for entry in anchored)

    @property
    def size(self) -> int:
        return sum(not entry.is_blank for entry in self._entries)

    @property
    def is_plainly_its_own(self) -> bool:
        """A name, a hazard and a time are not yet a signature: something must say that it is one."""
        lexicon = self._findings.labels.lexicon

        def says_so(cell: Cell) -> bool:
            text = f"{cell.label} {cell.text}"
            named = meanings_of([*lexicon.record_cues().find(text), *lexicon.headings().find(text)])
            return self.record in named or (
                cell.field == self._type.topic and " for" in " " + " ".join(words_of(cell.label)[1:])
            )

        return not self._kinds.is_signed or any(says_so(cell) for entry in self._entries for cell in entry.cells)

    def set_apart(self, *, headed: bool) -> list[Node]:
        """Gives back the nodes that are no entries. Under a heading, only what stands apart can be such a node."""
        strays: list[Node] = []
        for entry in list(self._entries):
            own = [cell for cell in entry.cells if not cell.shared]
            if not entry.is_blank and self._is_stray(entry, own, headed):
                strays += dict.fromkeys(cell.node for cell in own)
                self._entries.remove(entry)
        return [*self._others, *strays]

    def keep(self) -> None:
        self._findings.ruled_out |= {(node.start, node.end) for node in self._dropped}
        for entry in self._entries:
            if entry.awaits_day:
                entry = Entry(self.record, entry.cells, self._kinds, self._findings)
            own = [cell for cell in entry.cells if not cell.shared]
            for cell in entry.cells:
                if cell.field not in (KEY, "index") and not self._findings.labels.lexicon.is_blank(cell.text):
                    self._screen(cell, entry)
            for cell in entry.unread_lines:
                span = self._findings.document.span(cell.node.start, cell.node.end)
                self._findings.passages.append(Passage(cell.text, span))
            if own and not entry.is_blank:
                self._findings.entries_seen[self.record] += 1
                self._keep(entry, self._spans(own))

    def _is_stray(self, entry: Entry, own: list[Cell], headed: bool) -> bool:
        if not own or entry.is_complete or any(cell.key for cell in own):
            return False
        if not headed:
            return self._type.topic not in entry.fields and len(entry.fields.keys() - self._texts) < 2
        is_text = all(
            cell.field in (LOOSE, UNKNOWN, "detail", "remark", "decoy") and not self._kinds.is_item(cell)
            for cell in own
        )
        is_sentence = not own[0].label and own[0].text.endswith((".", ":"))
        return (
            is_text
            and len({cell.node.start for cell in own}) <= 2
            and (own[0].node.apart or is_sentence or all(cell.field not in (LOOSE, UNKNOWN) for cell in own))
        )

    @property
    def _texts(self) -> set[str]:
        return {name for name, field in self._type.fields.items() if field.type == "text"}

    def _screen(self, cell: Cell, entry: Entry) -> None:
        span = self._findings.document.span(cell.node.start, cell.node.end)
        if cell.field == "remark":
            item = str(entry.fields.get(self._type.identity or "", ""))
            self._findings.passages.append(Passage(cell.text, span, "remark", self.record, item=item))
        elif _is_sentence(cell.text) and (entry.faults or entry.lacks) and cell.field in (UNKNOWN, "detail"):
            # A remark that was taken for part of an entry must still reach all that it names.
            self._findings.passages.append(Passage(cell.text, span))
        elif cell.field in (LOOSE, UNKNOWN, "detail") and entry.standing != "absent" and _is_sentence(cell.text):
            self._findings.passages.append(Passage(cell.text, span, "description", self.record))

    def _keep(self, entry: Entry, spans: tuple[Span, ...]) -> None:
        findings = self._findings
        record = Record(type=self.record, fields=entry.fields, evidence=spans)
        if entry.is_not_evidence:
            findings.passages.append(Passage("", spans[0]))
            return
        if entry.standing == "absent" and not entry.is_two_things:
            findings.set_aside.append(record)
            return
        faults = entry.faults or [f"it has no {name.replace('_', ' ')}" for name in entry.lacks]
        (findings.set_aside if faults else findings.records).append(record)
        if entry.may_cover and not faults:
            stated = {
                value
                for each in findings.records
                if each.type in findings.labels.lists
                for value in each.fields.values()
            }
            if others := tuple(sorted(map(str, stated - set(record.topics(self._type))))):
                findings.doubt(spans[0], f"“{entry.may_cover[0]}” is not understood.", self.record, others)
        if entry.standing == "lapsed" and not faults:
            faults = ["it is marked as out of date"]
        if faults:
            span = findings.document.span(spans[0].start, spans[-1].end)
            findings.unknowns += entry.unknowns
            findings.doubts.append(
                Doubt(
                    quote=span.quote,
                    reason=f"This {self._type.called} cannot be used: {'; '.join(dict.fromkeys(faults))}.",
                    span=span,
                    record=self.record,
                    topics=record.topics(self._type),
                    proposals=(Proposal.of(self.record, entry.fields),) if entry.fields else (),
                )
            )

    def _spans(self, cells: list[Cell]) -> tuple[Span, ...]:
        """Lines that follow one another make one quote."""
        document = self._findings.document
        places: list[list[int]] = []
        for start, end in sorted({(cell.node.start, cell.node.end) for cell in cells}):
            if places and document.line_of(start) <= document.line_of(places[-1][1]) + 1:
                places[-1][1] = max(end, places[-1][1])
            else:
                places.append([start, end])
        spans = tuple(document.span(*place) for place in places)
        return tuple(span for span in spans if span.quote) or spans
