"""Rows to an outline: headings own what follows them, and so does any line that others are indented under."""

import re

from prestart.extract.labelled.labels import Labels
from prestart.extract.labelled.pairs import BULLET, fields_of
from prestart.extract.labelled.tables import Table, is_header
from prestart.extract.phrases import words_of
from prestart.extract.quantities import find_references
from prestart.extract.syntax.outline import Node
from prestart.extract.syntax.rows import Row
from prestart.facts.limits import MAX_DEPTH

_INI_SECTION = re.compile(r"\[+([^\[\]]{2,80})\]+")
_MOST_HEADING_WORDS = 14


def outline_of_rows(rows: list[Row], labels: Labels) -> tuple[Node, bool]:
    """Also whether the last row has fewer cells than its table."""
    layout = _Layout(labels)
    for position, row in enumerate(rows):
        layout.add(row, rows[position + 1 : position + 4])
    table = layout.table
    return layout.root, bool(table and any(table.header.cells[len(rows[-1].cells) :]))


class _Layout:
    def __init__(self, labels: Labels) -> None:
        self._labels = labels
        self.root = Node("", "", 0, 0)
        self._section = self.root
        self._section_indent = 0
        self.table: Table | None = None
        # The lines that a deeper one would belong to, each with its indent.
        self._above: list[tuple[float, Node]] = []

    def add(self, row: Row, below: list[Row]) -> None:
        if is_header(row, below, self._labels, in_table=self.table is not None):
            self._begin_table(row, below)
        elif self.table and self.table.takes(row):
            self.table.add(row)
        else:
            ended_table, self.table = self.table is not None, None
            self._add_fields(row, ended_table)

    def _begin_table(self, header: Row, below: list[Row]) -> None:
        self.table = Table.under(header, self._labels)
        first = header.cells[0]
        # A second table, or one that names its own section, is not part of the section above.
        has_table = any(child.children and child.children[0].closed for child in self._section.children)
        names_section = self._labels.is_section(self._labels.heading(first)) and (
            not below or below[0].cells[0] in ("", first) or below[0].after_gap
        )
        if self._section.children and (names_section or (has_table and header.after_gap and header.columns is None)):
            self._section = self.root
        parent = self._above[-1][1] if self._above and self._above[-1][0] < header.indent and header.columns else None
        (parent or self._section).children.append(self.table.node)
        self._above = self._above if parent else []

    def _add_fields(self, row: Row, ended_table: bool) -> None:
        nodes = fields_of(row, self._labels)
        if not nodes:
            return
        nodes[0].apart = row.after_gap or ended_table
        if title := self._heading(row, nodes, ended_table):
            self._section = Node(title, "", row.start, row.end, apart=True)
            self._section_indent, self._above = row.indent, []
            self.root.children.append(self._section)
            return
        # A bullet hangs under the line above, even with no indent of its own.
        indent = row.indent + (0.5 if BULLET.match(row.filled[0]) or nodes[0].ticked is not None else 0)
        while self._above and (self._above[-1][0] >= indent or len(self._above) >= MAX_DEPTH):
            self._above.pop()
        (self._above[-1][1] if self._above else self._section).children.extend(nodes)
        owner = nodes[-1] if self._labels.heading(nodes[-1].label) == "remark" else nodes[0]
        if len(nodes) == 1 or owner is nodes[-1] or row.columns is None:
            self._above.append((indent, owner))

    def _heading(self, row: Row, nodes: list[Node], ended_table: bool) -> str | None:
        labels, line = self._labels, "  ".join(row.filled)
        if section := _INI_SECTION.fullmatch(line):
            return section[1]
        node = nodes[0]
        if len(nodes) > 1 or node.children or node.ticked is not None:
            return None
        numbered = re.fullmatch(r"(?i)(?:part|section|step|block|box) \w{1,3}|[A-Z]\d?|\d{1,2}\.?", node.label)
        if numbered and node.text:
            return line if len(words_of(line)) <= _MOST_HEADING_WORDS and self._is_marked(line, node.text) else None
        if node.label and node.text:
            return None
        title = node.label or node.text
        indented = self._section is not self.root and row.indent > self._section_indent and self._section.label
        meaning = labels.exact_heading(title)
        opens = labels.is_section(meaning) or meaning in ("remark", "period")
        if node.label:
            within = labels.heading(self._section.label)
            is_field = within in labels.row_types and labels.field(within, title) and not row.after_gap
            is_blank_field = "=" in line or "__" in line or "..." in line or (is_field and meaning in (None, within))
            names_section = opens or (labels.is_section(labels.heading(title)) and (row.after_gap or not within))
            return title if names_section and not is_blank_field and not self._above_owns(row) else None
        if opens and not (indented and self._section.children and self._above_owns(row)):
            return title
        if len(words_of(re.sub(r"\(.*\)", "", title))) > _MOST_HEADING_WORDS or title.endswith("."):
            return None
        if not self._section.children and labels.is_section(labels.heading(self._section.label)):
            # Straight under a section's heading stands its first entry, unless the section is empty.
            return title if (row.after_gap or row.after_rule) and self._is_marked(line, title) and not indented and labels.heading(title) else None
        set_apart = row.after_gap or row.after_rule or ended_table or not self.root.children
        names_section = labels.is_section(labels.heading(title)) and title.isupper() and not find_references(title)
        is_item = BULLET.match(line) and not title.isupper() and not labels.heading(title)
        in_list = labels.is_section(labels.heading(self._section.label)) and (find_references(title) or indented)
        return title if names_section or (set_apart and not is_item and not in_list) else None

    def _is_marked(self, line: str, title: str) -> bool:
        is_section = self._labels.is_section(self._labels.heading(title)) and not find_references(title)
        return title.isupper() or is_section or bool(re.match(r"(?i)#|part|section|step|block|box", line))

    def _above_owns(self, row: Row) -> bool:
        return bool(self._above) and self._above[0][0] < row.indent
