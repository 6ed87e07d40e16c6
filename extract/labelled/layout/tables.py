"""Gathers rows into tables, whether bars, separators or spaces part their cells."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from itertools import zip_longest

from prestart.extract.labelled.labels import Labels
from prestart.extract.labelled.layout.headers import is_data, is_numbered
from prestart.extract.labelled.layout.pairs import cell_node, has_field
from prestart.extract.syntax.outline import Node
from prestart.extract.syntax.rows import Row


@dataclass
class Columns:
    """A table turned on its side."""

    node: Node
    width: int

    @classmethod
    def under(cls, header: Row) -> "Columns":
        entries = [Node("", "", header.end, header.end, closed=True) for _ in header.cells[1:]]
        columns = cls(Node(header.cells[0], "", header.start, header.end, entries, apart=True), len(header.cells))
        if not is_numbered(header):
            columns.add(header)
        return columns

    def takes(self, row: Row) -> bool:
        return not row.after_gap and len(row.cells) == self.width

    def add(self, row: Row) -> None:
        for entry, cell in zip(self.node.children, row.cells[1:], strict=False):
            entry.children.append(cell_node(row.cells[0], cell, row))


@dataclass
class Table:
    header: Row
    node: Node
    labels: Labels

    @classmethod
    def under(cls, header: Row, labels: Labels) -> "Table":
        header.cells = [cell.lstrip("#").rstrip(":") or cell for cell in header.cells]
        return cls(header, Node("", "", header.start, header.end, apart=header.after_gap), labels)

    @property
    def is_long(self) -> bool:
        """It has a row for each field, so its rows are full of labels."""
        lexicon = self.labels.lexicon
        return all(any(lexicon.is_only(cell, role) for cell in self.header.cells) for role in ("group", "field_value"))

    def takes(self, row: Row) -> bool:
        first = row.cells[0]
        if (row.columns is None) != (self.header.columns is None):
            return False
        if row.after_gap and len(row.filled) > len(self.header.cells):
            return False
        if self.node.label:
            return first in ("", self.node.label)
        if len(row.filled) == 1:
            return self._takes_lone_cell(row)
        if self._begins_something_else(row):
            return False
        if row.columns:
            return not has_field(first) and (not row.after_gap or len(row.cells) >= len(self.header.cells) - 1)
        return not row.after_gap or len(row.cells) >= len(self.header.filled) - 1

    def _takes_lone_cell(self, row: Row) -> bool:
        """The rest of a wrapped cell, or a row with one cell filled, but not the next heading."""
        labels, cell = self.labels, row.filled[0]
        if row.columns:
            return not row.after_gap and row.indent > self.header.indent and bool(self.node.children)
        if row.cells[0]:
            return not (row.after_gap or labels.heading(cell) or len(row.cells) == 1)
        return not (row.after_gap and labels.heading(cell) and not labels.is_value(cell))

    def _begins_something_else(self, row: Row) -> bool:
        """`Remarks | ...`, or another heading below a gap, where the first column is not one of labels."""
        labels, first = self.labels, row.cells[0]
        heading = labels.exact_heading(first.partition(":")[0])
        if not heading or labels.lexicon.is_only(self.header.filled[0], "group", "field_name", "field_value"):
            return False
        is_field = any(labels.exact_field(name, first) not in (None, "remark") for name in labels.row_types)
        return heading == "remark" or (row.after_gap and not is_field)

    def add(self, row: Row) -> None:
        names = self.header.cells
        cells = self._by_position(row) if row.columns else row.cells
        if not self.node.children and self._heads_its_section(cells):
            self.node.label = names[0]
        if self._wraps(row, cells):
            above = self.node.children[-1]
            above.end = row.end
            for node, cell in zip(above.children, cells, strict=False):
                node.text = f"{node.text} {cell}".strip()
            return
        nodes = [cell_node(name, cell, row) for name, cell in zip_longest(names, cells, fillvalue="")]
        self.node.children.append(Node("", "", row.start, row.end, nodes[bool(self.node.label) :], closed=True))

    def _heads_its_section(self, cells: list[str]) -> bool:
        """`Annexes; Kind; Nr.` above rows whose first cell is empty, or repeats it."""
        first = self.header.cells[0]
        if cells[0] or not first:
            return bool(first) and cells[0] == first
        meaning = self.labels.heading(first)
        if not meaning or self.header.columns is not None or self.labels.lexicon.is_only(first, "index"):
            return False
        return self.labels.is_section(meaning) or first.isupper()

    def _wraps(self, row: Row, cells: list[str]) -> bool:
        """The rest of a long cell, on a line of its own."""
        if cells[0] or not self.node.children or self.node.label or row.after_gap or row.after_rule:
            return False
        is_new_entry = len(row.filled) > 1 and any(map(self.labels.is_value, row.filled))
        has_data = any(is_data(cell, self.labels) for cell in row.filled)
        return len(row.filled) * 2 <= len(cells) and not has_data and not is_new_entry

    def _by_position(self, row: Row) -> list[str]:
        """Each cell goes under the heading that it overlaps most, or is nearest to."""
        assert self.header.columns and row.columns
        if row.indent + len(row.cells[0]) < self.header.indent:
            self.header.cells.insert(0, "")
            self.header.columns.insert(0, row.indent)
        if len(row.cells) == len(self.header.cells):
            return row.cells
        starts = self.header.columns
        placed: list[list[str]] = [[] for _ in starts]
        for start, cell in zip(row.columns, row.cells, strict=True):
            column = max(0, bisect_right(starts, start + 1) - 1)
            for word in re.finditer(r"\S+", cell):
                # A full cell leaves a single space before the next.
                column += word.start() > 0 and start + word.start() in starts[column + 1 : column + 2]
                placed[column].append(word[0])
        return [" ".join(words) for words in placed]
