"""Tells what a group of nodes is from what it holds, where its label says too little or misleads."""

from prestart.extract.labelled.walk.progress import TITLE_REACH, Progress
from prestart.extract.phrases import words_of
from prestart.extract.syntax.outline import Node
from prestart.extract.times import find_times

_MOST_WINDOW_FIELDS = 3
_FIRST_FIELDS = 4
_FEWEST_HEAD_FIELDS = 3
_MOST_LINES_IN_A_VALUE = 2


class Groups:
    def __init__(self, progress: Progress) -> None:
        self._lists = progress.lists
        self._window = progress.window
        self._labels = progress.findings.labels
        self._lexicon = self._labels.lexicon

    def is_the_list(self, node: Node, record: str) -> bool:
        """Its label holds the list's word, but `Risk level: high` lists no hazard."""
        values, is_exact = self._lists[record].values, bool(self._labels.exact_heading(node.label))
        if find_times(node.text).places:
            return False
        if self._lexicon.is_only(node.label, "job") and node.text:
            return values.is_plain(node.text)
        if node.children:
            names_one = any(values.are_named_in(f"{each.label} {each.text}") for each in node.descendants())
            return (names_one or is_exact) and not self.is_more_than(node, record)
        if not node.text:
            return is_exact
        if "level" in words_of(node.label) and not values.are_named_in(node.text):
            return False
        return self._is_only_headings(node.label) or values.are_named_in(f"{node.label} {node.text}")

    def is_more_than(self, node: Node, record: str) -> bool:
        """`WorkAuthorisation` is the whole permit, and not its signatures."""
        inside = {self._labels.heading(child.label) for child in node.children if child.children}
        other_sections = set(filter(self._labels.is_section, inside)) - {record}
        return (
            len(other_sections) > 1
            or self._is_only_the_window(node)
            or self._opens_as_the_head(node, record)
            or self._has_window_among_fields(node, record)
        )

    def is_one_value(self, node: Node, meaning: str | None) -> bool:
        """`Valid to` above a date and a time, or `Status` above its boxes."""
        if not node.label or not all(self._is_part_of_a_value(child, meaning) for child in node.children):
            return False
        if not (self._labels.is_single(meaning) or meaning in ("period", "day", "job")):
            return False
        is_heading = meaning in ("period", "job") and len(node.children) > _MOST_LINES_IN_A_VALUE
        is_wrapper = self._labels.is_permit_number(self._labels.exact_heading(node.label))
        return bool(node.text) or not (is_heading or is_wrapper)

    def holds_known_fields(self, node: Node) -> bool:
        """It is a part of the permit's own head or a wrapper, and so cannot be an entry under an unknown heading."""
        return (
            any(map(self._is_permits_own, node.children))
            or any(map(self._is_in_no_entry, node.descendants()))
            or self._window.is_within(node)
        )

    def is_aside(self, node: Node) -> bool:
        """Under a key such as `asset`, a `status` is the asset's. Under a form's heading it is still the permit's."""
        is_key = node.closed or (" " not in node.label.strip() and not node.apart)
        return is_key and self._labels.heading(node.label) == "context"

    def _is_only_headings(self, label: str) -> bool:
        headings = self._lexicon.headings()
        return bool(headings.exactly(words_of(label))) or not self._lexicon.unknown_words(label, headings.find(label))

    def _is_only_the_window(self, node: Node) -> bool:
        """`Authorised` above `From` and `Until`."""
        if not self._lexicon.period or len(node.children) > _MOST_WINDOW_FIELDS:
            return False
        timed = [
            child for child in node.children if find_times(child.text).clocks or self._lexicon.is_blank(child.text)
        ]
        return {self._window.end_named(child.label) for child in timed} >= set(self._lexicon.period)

    def _opens_as_the_head(self, node: Node, record: str) -> bool:
        """At the top of the document, it begins with such fields as the number, the site and the job."""
        if node.start >= TITLE_REACH:
            return False
        first = node.children[:_FIRST_FIELDS]
        return sum(self._is_head_field(child.label, record) for child in first) >= _FEWEST_HEAD_FIELDS

    def _is_head_field(self, label: str, record: str) -> bool:
        meaning = self._labels.heading(label)
        is_entrys = record in self._labels.row_types and self._labels.exact_field(record, label)
        return not is_entrys and (meaning in ("job", "context", "zone", "period") or self._labels.is_single(meaning))

    def _has_window_among_fields(self, node: Node, record: str) -> bool:
        """It has `Valid from` and `Valid to` among several of the permit's fields, and no rows."""
        meanings = {self._labels.exact_heading(child.label) for child in node.children} - {None}
        if not self._lexicon.period or not meanings >= set(self._lexicon.period):
            return False
        has_rows = any(child.children for child in node.children if not child.label)
        entries_have_windows = self._labels.exact_field(record, "from") is not None
        is_named = self._lexicon.headings().exactly(words_of(node.label))
        return len(meanings) > _MOST_WINDOW_FIELDS and not (has_rows or entries_have_windows or is_named)

    def _is_part_of_a_value(self, child: Node, meaning: str | None) -> bool:
        """A line, a box, or a field such as `date`, `value` or a status's `code`."""
        if child.children:
            return False
        if not child.label or child.ticked is not None:
            return True
        if self._labels.is_status(meaning) and self._lexicon.is_only(child.label, "field_name", "generic"):
            return True
        return self._lexicon.is_only(child.label, "qualifier", "field_value", "zone")

    def _is_permits_own(self, node: Node) -> bool:
        """`Permit status`, as against any other `Status`."""
        is_single = self._labels.is_single(self._labels.heading(node.label))
        return is_single and bool(self._lexicon.record_nouns().find(node.label))

    def _is_in_no_entry(self, node: Node) -> bool:
        """`Time zone`, or a section of its own."""
        labels = self._labels
        meaning = labels.heading(node.label)
        if labels.is_section(meaning) and any(child.children for child in node.children):
            return True
        if not labels.is_section(meaning) and meaning not in ("zone", "period", "day"):
            return False
        is_a_field = any(labels.exact_field(name, node.label) for name in labels.row_types)
        return bool(labels.exact_heading(node.label)) and not is_a_field
