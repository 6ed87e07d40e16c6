"""Reads a section of entries into records and doubts."""

import re

from prestart.extract.labelled.entry.cells import KEY, LOOSE, UNKNOWN, Cell, EntryType
from prestart.extract.labelled.entry.record import Entry
from prestart.extract.labelled.findings import Findings, Passage
from prestart.extract.labelled.sections.entries import Entries
from prestart.extract.phrases import meanings_of, words_of
from prestart.extract.syntax.outline import Node
from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_RECORDS
from prestart.facts.reading import Doubt, Proposal, Record, Span

_MOST_PHRASE_WORDS = 5
_MOST_STRAY_LINES = 2


def _is_sentence(text: str) -> bool:
    parts = re.split(r"[,;(|]| - ", text)
    return any(len(part.split()) > _MOST_PHRASE_WORDS for part in parts) or text.rstrip().endswith(".")


def _own_cells(entry: Entry) -> list[Cell]:
    return [cell for cell in entry.cells if not cell.shared]


class Section:
    """One way of reading some nodes. Nothing reaches the findings until it is kept."""

    def __init__(self, record: str, node: Node, findings: Findings) -> None:
        self.record = record
        self._findings = findings
        self._type = findings.labels.records[record]
        self._kind = EntryType(record, findings.labels)
        parts = Entries(self._kind)
        self._entries: list[Entry] = []
        for cells in parts.of(node):
            self._entries.append(Entry(self._kind, cells, findings.calendar))
            if len(self._entries) + len(findings.records) > MAX_RECORDS:
                raise InputError(f"it lists more than the limit of {MAX_RECORDS:,} entries")
        self._outsiders = parts.outsiders

    @property
    def understood(self) -> int:
        """How many entries are complete, down to what kind of item each is."""
        return sum(entry.is_complete and entry.has_topic for entry in self._entries)

    @property
    def is_faultless(self) -> bool:
        has_fault = any(entry.faults and not entry.awaits_day for entry in self._entries)
        return 0 < self.understood == len(self._entries) and not has_fault

    @property
    def half_understood(self) -> int:
        """How many lack just one field, and have a reference or a figure."""
        if self._kind.is_signed:
            return 0
        anchored = (entry for entry in self._entries if self._kind.anchor in entry.fields)
        return sum(len(entry.lacks) == 1 and len(entry.fields) > 1 for entry in anchored)

    @property
    def size(self) -> int:
        return sum(not entry.is_blank for entry in self._entries)

    @property
    def is_plainly_its_own(self) -> bool:
        """A name, a hazard and a time are not yet a signature: something must say that it is one."""
        cells = (cell for entry in self._entries for cell in entry.cells)
        return not self._kind.is_signed or any(map(self._says_what_it_is, cells))

    def set_apart(self, *, headed: bool) -> list[Node]:
        """Gives back the nodes that are no entries. Under a heading, only what stands apart can be such a node."""
        strays: list[Node] = []
        entries = []
        for entry in self._entries:
            if self._is_stray(entry, headed):
                strays += dict.fromkeys(cell.node for cell in _own_cells(entry))
            else:
                entries.append(entry)
        self._entries = entries
        return [*self._outsiders.others, *strays]

    def keep(self) -> None:
        self._findings.ruled_out |= {(node.start, node.end) for node in self._outsiders.dropped}
        for entry in self._entries:
            if entry.awaits_day:
                entry = Entry(self._kind, entry.cells, self._findings.calendar)
            own = _own_cells(entry)
            for cell in entry.cells:
                if cell.field not in (KEY, "index") and not self._findings.labels.lexicon.is_blank(cell.text):
                    self._screen(cell, entry)
            for cell in entry.unread_lines:
                span = self._findings.span(cell.node)
                self._findings.passages.append(Passage(cell.text, span))
            if own and not entry.is_blank:
                self._findings.entries_seen[self.record] += 1
                self._keep(entry, self._spans(own))

    def _says_what_it_is(self, cell: Cell) -> bool:
        """`Signed`, or a label such as `Competent for`."""
        lexicon, text = self._kind.lexicon, f"{cell.label} {cell.text}"
        if self.record in meanings_of([*lexicon.record_cues().find(text), *lexicon.headings().find(text)]):
            return True
        return cell.field == self._kind.topic and any(word.startswith("for") for word in words_of(cell.label)[1:])

    def _is_stray(self, entry: Entry, headed: bool) -> bool:
        own = _own_cells(entry)
        if not own or entry.is_complete or any(cell.key for cell in own) or entry.is_blank:
            return False
        if self._kind.state and self._type.identity in entry.fields and not any(not cell.label for cell in own):
            # A labelled tag is a listed point, however little else is known of it.
            return False
        if not headed:
            return not entry.has_topic and len(entry.fields.keys() - self._kind.fields_of("text")) <= 1
        if len({cell.node.start for cell in own}) > _MOST_STRAY_LINES or not all(map(self._is_plain_text, own)):
            return False
        is_sentence = not own[0].label and own[0].text.endswith((".", ":"))
        return own[0].node.apart or is_sentence or all(cell.field not in (LOOSE, UNKNOWN) for cell in own)

    def _is_plain_text(self, cell: Cell) -> bool:
        return cell.field in (LOOSE, UNKNOWN, "detail", "remark", "decoy") and not self._kind.is_item(cell)

    def _screen(self, cell: Cell, entry: Entry) -> None:
        span = self._findings.span(cell.node)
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
            self._doubt_cover(record, entry.may_cover[0])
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

    def _doubt_cover(self, record: Record, unknown: str) -> None:
        """A word that is not known could stand for any stated value that the entry does not name."""
        findings = self._findings
        stated = {
            value for each in findings.records if each.type in findings.labels.lists for value in each.fields.values()
        }
        if others := tuple(sorted(map(str, stated - set(record.topics(self._type))))):
            findings.doubt(record.evidence[0], f"“{unknown}” is not understood.", self.record, others)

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
