"""Tells a line that heads a new section from one that belongs to the section above."""

import re
from dataclasses import dataclass

from prestart.extract.labelled.labels import Labels
from prestart.extract.labelled.layout.pairs import BULLET
from prestart.extract.phrases import blanked, without_brackets, words_of
from prestart.extract.quantities import find_references
from prestart.extract.syntax.outline import Node
from prestart.extract.syntax.rows import Row
from prestart.extract.times import find_times

_INI_SECTION = re.compile(r"\[+([^\[\]]{2,80})\]+")
_PART = re.compile(r"(?i)[#>]|h[1-6]\.|\W*(?:part|section|step|block|box) \w{1,3}\b")
_NUMBER = re.compile(rf"(?:{_PART.pattern[4:]})|[A-Z]\d?|[IVX]{{2,4}}|\d{{1,2}}\.?", re.IGNORECASE)
_MARKUP = re.compile(r"^(?:[#> ]|h[1-6]\.)+")
_BLANK_TO_FILL = re.compile(r"__|\.{4}")
_FULL_STOP = re.compile(r"[^.]\.$")
_MOST_HEADING_WORDS = 14
# In characters: how far into a line the sign of `key = value` can stand.
_KEY_REACH = 40


def opens_section(meaning: str | None, labels: Labels) -> bool:
    return labels.is_section(meaning) or meaning in ("remark", "period")


@dataclass
class Line:
    """A row, and where it stands."""

    row: Row
    labels: Labels
    # The section above it, and the indent of that section's heading.
    section: Node
    section_indent: int
    # It is the first line of the document, or the first below a table.
    follows_break: bool
    # It is indented under another line of its section.
    is_nested: bool

    def heading(self, nodes: list[Node]) -> str | None:
        """Its title, if it is a heading. `nodes` are its fields."""
        node = nodes[0]
        if section := _INI_SECTION.fullmatch(self._text):
            return section[1]
        is_assignment = "=" in node.label + self._text[:_KEY_REACH].partition("(")[0]
        if len(nodes) > 1 or node.children or node.ticked is not None or is_assignment:
            return None
        if node.label and node.text:
            return self._text if self._is_numbered_heading(node) else None
        if self.is_nested:
            return None
        if node.label:
            return node.label if self._label_is_heading(node.label) else None
        return node.text if self._text_is_heading(_MARKUP.sub("", node.text)) else None

    @property
    def _text(self) -> str:
        return "  ".join(self.row.filled)

    @property
    def _within(self) -> str | None:
        return self.labels.heading(self.section.label)

    @property
    def _is_underlined(self) -> bool:
        return self.row.before_rule and self.row.after_gap

    def _names_section(self, title: str) -> bool:
        return opens_section(self.labels.exact_heading(title), self.labels)

    def _mentions_section(self, title: str) -> bool:
        return opens_section(self.labels.heading(title), self.labels)

    def _is_numbered_heading(self, node: Node) -> bool:
        """`Part 2: Isolations` or `B: GENERAL`, but not `1: Hot work`."""
        if not _NUMBER.fullmatch(node.label) or find_references(node.text):
            return False
        if len(words_of(self._text)) > _MOST_HEADING_WORDS:
            return False
        is_marked = bool(_PART.match(self._text)) or node.text.isupper()
        return self._mentions_section(node.text) or (is_marked and not self.labels.is_value(node.text))

    def _label_is_heading(self, label: str) -> bool:
        """`Isolations:` heads what follows, and `Signature: ______` is a blank."""
        labels, row = self.labels, self.row
        if self._is_underlined:
            return True
        record = self._within if self._within in labels.row_types else None
        names_item = record and labels.topics_in(record, label)
        is_field = names_item or (record and labels.field(record, label))
        if _BLANK_TO_FILL.search(self._text) or (is_field and labels.heading(label) in (None, record)):
            return False
        if self._names_section(label):
            return not is_field or row.after_gap or labels.heading(label) != "period"
        is_flush = row.indent <= self.section_indent
        if row.after_gap and is_flush and not labels.is_label(label):
            return True
        return self._mentions_section(label) and (not record or (is_flush and not names_item))

    def _text_is_heading(self, title: str) -> bool:
        row, is_bulleted = self.row, BULLET.match(self._text)
        is_in_section = self.labels.is_section(self._within)
        is_indented = is_in_section and row.indent > self.section_indent
        if self._names_section(title) and not (is_indented and is_bulleted):
            return True
        plain = without_brackets(title)
        plain = blanked(plain, find_times(plain).places)
        if self._continues_remarks(title) or self._is_no_title(title, plain):
            return False
        if is_in_section and not self._is_underlined and self._is_entry(title, plain):
            return False
        is_set_off = (row.after_gap or row.after_rule or self.follows_break) and not is_indented
        if self._is_marked(plain) and (is_set_off or self._mentions_section(title)):
            return True
        if is_in_section and not self.section.children and not (row.after_gap and self._mentions_section(title)):
            # The first line of a section is its first entry.
            return False
        return is_set_off and not is_bulleted

    def _continues_remarks(self, title: str) -> bool:
        """Only a ruled line, or a plain heading below a gap, ends a section of remarks."""
        if self._within != "remark" or self.row.after_rule:
            return False
        is_plain_heading = self.row.before_rule or self._mentions_section(title) or _PART.match(self._text)
        return not (self.row.after_gap and is_plain_heading)

    def _is_no_title(self, title: str, plain: str) -> bool:
        """A sentence, or `n/a`."""
        is_sentence = len(words_of(plain)) > _MOST_HEADING_WORDS or bool(_FULL_STOP.search(title))
        return is_sentence or self.labels.lexicon.is_blank(title)

    def _is_entry(self, title: str, plain: str) -> bool:
        """`V-101 LOCKED` or `HOT WORK`."""
        if find_references(plain):
            return True
        continues_list = self._within in self.labels.lists and not self.row.after_gap
        return self.labels.is_value(title) and (continues_list or not self._mentions_section(title))

    def _is_marked(self, plain: str) -> bool:
        """It is underlined, numbered, or begins in capitals."""
        is_numbered = self.row.after_gap and BULLET.match(self._text) and self._text[0] not in "-*•·–"
        is_in_capitals = " ".join(plain.split()[:2]).isupper()
        return bool(self._is_underlined or _PART.match(self._text) or is_in_capitals or is_numbered)
