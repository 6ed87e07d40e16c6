"""Walks an outline and gives each part to the reader that its label, or failing that its content, calls for."""

import re

from prestart.extract.labelled.findings import Findings, Unknown
from prestart.extract.labelled.sections.section import Section
from prestart.extract.labelled.walk.choosing import section_for
from prestart.extract.labelled.walk.groups import Groups
from prestart.extract.labelled.walk.lines import Lines
from prestart.extract.labelled.walk.progress import Progress, Waiting
from prestart.extract.labelled.walk.window import stated_zone
from prestart.extract.phrases import meanings_of, words_of
from prestart.extract.syntax.outline import Node, group
from prestart.facts.words import UNCLEAR

_MOST_COUNT_DIGITS = 9


def walk(root: Node, findings: Findings) -> None:
    findings.calendar.zone_field = stated_zone(root, findings)
    _Walk(findings).read(_unwrapped(root.children))


def _unwrapped(nodes: list[Node]) -> list[Node]:
    """Whatever the outermost element is called, it is the whole permit."""
    comments = [node for node in nodes if node.label in ("comment", "source") and not node.children]
    groups = [node for node in nodes if node.children]
    if len(groups) == 1 == len(nodes) - len(comments) and groups[0].closed and not groups[0].text:
        return _unwrapped([*comments, *groups[0].children])
    return nodes


class _Walk:
    """`context` is what the heading above a node stands for, and `meaning` what its own label does."""

    def __init__(self, findings: Findings) -> None:
        self._findings = findings
        self._labels = findings.labels
        self._lexicon = findings.labels.lexicon
        self._progress = Progress(findings)
        self._notes = self._progress.notes
        self._groups = Groups(self._progress)
        self._lines = Lines(self._progress, self._visit)
        self._tried: set[tuple[str | Node | None, ...]] = set()

    def read(self, nodes: list[Node]) -> None:
        progress = self._progress
        self._visit(nodes)
        while progress.waiting:
            self._sort_out(progress.waiting.popleft())
        progress.window.claim_unnamed_ends()
        progress.singles.settle()
        for section in progress.sections:
            section.keep()
        self._check_counts()
        progress.window.doubt_unknown_times()

    def _visit(self, nodes: list[Node], context: str | None = None) -> None:
        """Fields that follow one another and belong to one type of record are put off as a section."""
        run: list[Node] = []
        record: str | None = None
        for node in nodes:
            named = self._record_of_field(node, context)
            if record and named != record and (named or not self._continues(record, node)):
                self._progress.waiting.append(Waiting(record, group("", run)))
                run, record = [], None
            record = record or named
            if record:
                run.append(node)
            else:
                self._route(node, context)
        if record:
            self._progress.waiting.append(Waiting(record, group("", run)))

    def _continues(self, record: str, node: Node) -> bool:
        """`Time: 09:10` straight below `Approved by`."""
        if node.children or node.apart or self._labels.exact_field(record, node.label) in (None, "remark"):
            return False
        is_single = self._labels.is_single(self._labels.exact_heading(node.label))
        return not is_single or bool(self._lexicon.labels(record).exactly(words_of(node.label)))

    def _record_of_field(self, node: Node, context: str | None) -> str | None:
        """The record that a field outside any section is part of: `O2: 20.9 %`, `Rescue plan: RP-1`, `Approved by`."""
        labels = self._labels
        label = node.label if node.ticked is None else node.text
        if not label or self._is_no_entrys_field(node, label):
            return None
        if record := labels.measured_in(label):
            is_named = labels.is_label(label) and (context != "context" or node.children)
            return record if is_named or re.search(r"\d", node.text) else None
        for record in labels.titled_types:
            if set(meanings_of(labels.topics_in(record, label))) - {UNCLEAR}:
                return record
        meaning = labels.heading(label)
        return meaning if meaning in labels.row_types and node.ticked is None else None

    def _is_no_entrys_field(self, node: Node, label: str) -> bool:
        """It is a remark, a whole section, a title, a count, a question or one of the permit's own fields."""
        labels, progress = self._labels, self._progress
        meaning, exact = labels.heading(label), labels.exact_heading(label)
        if meaning == "remark" or exact not in (None, *labels.row_types):
            return True
        if meaning in labels.row_types and (node.children or (not exact and self._single_named(node))):
            return True
        if progress.list_asked_of(node) or progress.is_count(node):
            return True
        return progress.is_in_title(node) and not labels.is_label(label) and not node.children and node.ticked is None

    def _single_named(self, node: Node) -> str | None:
        """`Authority number` and `Approval valid from` are about the permit, though each holds a section's word."""
        found = self._lexicon.headings().find(node.label)
        if len(found) < 2 or node.children or not self._progress.is_in_head:
            return None
        return found[-1].meanings[0] if self._labels.is_single(found[-1].meanings[0]) else None

    def _route(self, node: Node, context: str | None) -> None:
        labels, progress = self._labels, self._progress
        meaning = labels.heading(node.label)
        if labels.exact_heading(node.label):
            self._findings.labels_known += 1
        elif labels.is_section(meaning):
            meaning = self._single_named(node) or meaning
        if progress.is_count(node):
            if (record := meaning or context) and labels.is_section(record):
                progress.counts.append((record, node))
        elif reader := progress.list_asked_of(node):
            self._visit(reader.read(node))
        elif meaning == "remark":
            self._notes.remarks(node)
        elif meaning not in (*labels.row_types, *labels.lists) and (reader := progress.list_under(node)):
            self._visit(reader.read_children(node))
        elif meaning in progress.lists and self._groups.is_the_list(node, meaning):
            self._list(node, meaning)
        elif meaning in labels.row_types and node.children and not self._groups.is_more_than(node, meaning):
            progress.waiting.append(Waiting(meaning, node, headed=True))
        elif node.children:
            self._group(node, meaning, context)
        elif node.label:
            if not node.text:
                self._notes.heading(node)
            self._lines.field(node, meaning, context)
        elif node.ticked is not False:
            self._lines.text(node, context)

    def _list(self, node: Node, record: str) -> None:
        self._notes.heading(node)
        counts = list(filter(self._progress.is_count, node.children))
        node.children = [child for child in node.children if not self._progress.is_count(child)]
        self._visit([*counts, *self._progress.lists[record].read(node)], record)

    def _group(self, node: Node, meaning: str | None, context: str | None) -> None:
        if self._groups.is_one_value(node, meaning):
            texts = [node.text, *(child.text for child in node.children if child.ticked is not False)]
            self._lines.field(Node(node.label, " ".join(filter(None, texts)), node.start, node.last), meaning, context)
            return
        if not node.text:
            self._notes.heading(node)
        elif meaning:
            self._lines.field(node.alone(), meaning, context)
        if self._may_be_entries(node, meaning):
            self._progress.waiting.append(Waiting(None, node))
            return
        if node.text and not meaning:
            self._visit([node.alone()], context)
        self._visit_inside(node, context)

    def _may_be_entries(self, node: Node, meaning: str | None) -> bool:
        """Its heading is not known, or is a word such as `Equipment` that comes after the permit's head."""
        has_begun = not self._progress.is_in_head or bool(self._findings.records)
        is_late = has_begun and meaning not in ("period", *self._lexicon.period, *self._labels.row_types)
        return (meaning is None or is_late) and not self._groups.holds_known_fields(node)

    def _visit_inside(self, node: Node, context: str | None = None) -> None:
        meaning = self._labels.heading(node.label)
        if meaning in ("period", "job") or self._groups.is_aside(node):
            self._visit(node.children, meaning)
        else:
            self._visit(node.children, None if node.label else context)

    def _sort_out(self, waiting: Waiting) -> None:
        record, node, headed = waiting
        attempt = (record, *(node.children or [node]))
        if attempt in self._tried:
            # Two sections have each handed it to the other.
            self._findings.doubt(self._findings.whole_span(node), "This was not understood.", record)
            return
        self._tried.add(attempt)
        expected = Section(record, node, self._findings) if record else None
        if expected and headed and not expected.understood and self._progress.window.is_within(node):
            self._notes.heading(node)
            self._visit_inside(node)
            return
        section, headed = section_for(waiting, expected, self._findings)
        if section and not (headed and not section.understood and self._is_misnamed_list(node)):
            self._take(section, node, headed=headed)
        elif reader := self._progress.list_under(node):
            self._visit(reader.read_children(node))
        else:
            self._unknown_group(node)

    def _is_misnamed_list(self, node: Node) -> bool:
        """`Work authorised`, above a list of hazards."""
        return not self._labels.exact_heading(node.label) and self._progress.list_under(node) is not None

    def _take(self, section: Section, node: Node, *, headed: bool) -> None:
        self._findings.labels_known += 1
        if headed:
            self._notes.heading(node)
        self._progress.sections.append(section)
        for other in section.set_apart(headed=headed):
            self._stray(other, section.record)

    def _unknown_group(self, node: Node) -> None:
        if node.text and not self._labels.heading(node.label):
            self._visit([node.alone()])
        if len(node.children) > 1 and all(child.closed for child in node.children):
            self._findings.unknowns.append(Unknown(node.label, ("records",)))
        self._visit_inside(node)

    def _stray(self, node: Node, record: str) -> None:
        """It has been tried as an entry of this record, so its label must not send it there again."""
        if self._progress.is_count(node):
            self._progress.counts.append((record, node))
        elif self._labels.heading(node.label) == record or self._record_of_field(node, None) == record:
            is_exact = self._labels.exact_heading(node.label)
            self._lines.unknown_field(node.saying("", node.text) if is_exact else node, None)
        else:
            self._visit([node])

    def _check_counts(self) -> None:
        for record, node in self._progress.counts:
            if int(node.text[:_MOST_COUNT_DIGITS]) > (seen := self._findings.entries_seen[record]):
                reason = f"The document counts {node.text} of these and lists {seen}, so it may be cut short."
                self._findings.doubt(self._findings.span(node), reason, record)
