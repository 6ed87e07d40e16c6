"""Rows to an outline: headings own what follows them, and so does any line that others are indented under."""

import re
from itertools import zip_longest

from prestart.extract.labelled.labels import Labels
from prestart.extract.labelled.layout.headers import has_a_column_for_each_entry, is_header
from prestart.extract.labelled.layout.headings import Line, opens_section
from prestart.extract.labelled.layout.pairs import BULLET, fields_of, has_field
from prestart.extract.labelled.layout.tables import Columns, Table
from prestart.extract.syntax.outline import Node
from prestart.extract.syntax.rows import Row
from prestart.facts.limits import MAX_DEPTH

_COMPONENTS = re.compile(r"\^(?!\d)")
_TICKS = ("", *"Xx✓✔")
# How many rows below a header are looked at to tell that it is one.
_LOOK_AHEAD = 3
_LONGEST_ROW_NUMBER = 2
# A bullet hangs under the line above, even with no indent of its own.
_BULLET_INDENT = 0.5


def outline_of_rows(rows: list[Row], labels: Labels) -> tuple[Node, bool]:
    """Also whether the last row has fewer cells than its table."""
    layout = _Layout(labels, rows)
    for position, row in enumerate(rows):
        layout.add(row, rows[position + 1 : position + 1 + _LOOK_AHEAD])
    for each in layout.tables:
        # What looked like the header of an empty table may have been a row.
        values = (cell for cell in each.header.filled if labels.is_value(cell) and not labels.could_be_label(cell))
        if not each.node.children and any(values):
            each.node.text = ", ".join(each.header.filled)
    table = layout.table
    return layout.root, bool(table and any(table.header.cells[len(rows[-1].cells) :]))


def _tick_columns(rows: list[Row]) -> set[int]:
    """The widths of rows such as `Hot work | X | Digging |  |`, where an empty cell is an empty box."""
    return {len(row.cells) for row in rows if row.columns is None and _is_ticks(row) and any(row.cells[1::2])}


def _is_ticks(row: Row) -> bool:
    return len(row.cells) > 1 and bool(row.cells[0]) and all(cell in _TICKS for cell in row.cells[1::2])


def _is_typed_row(row: Row, labels: Labels) -> bool:
    """`GAS | 1 | O2 | 20.9 | % | 08:40` says what it is, and has no header."""
    if row.columns or len(row.filled) < 2 or not labels.is_section(labels.exact_heading(row.cells[0])):
        return False
    if labels.exact_heading(row.cells[0]) in labels.lists:
        return any(map(labels.is_value, row.filled[1:]))
    return (
        len(row.filled) > 2
        and not any(map(has_field, row.filled))
        and any(re.search(r"\d\d", cell) for cell in row.cells)
    )


class _Layout:
    def __init__(self, labels: Labels, rows: list[Row]) -> None:
        self._tick_columns = _tick_columns(rows)
        self._is_typed = len({labels.exact_heading(row.cells[0]) for row in rows if _is_typed_row(row, labels)}) > 1
        self._labels = labels
        self.root = Node("", "", 0, 0)
        self._section = self.root
        self._section_indent = 0
        self._was_aligned = True
        self.tables: list[Table] = []
        self._columns: Columns | None = None
        self.table: Table | None = None
        # The lines that a deeper one would belong to, each with its indent.
        self._above: list[tuple[float, Node]] = []

    def add(self, row: Row, below: list[Row]) -> None:
        table = self.table if self.table and self.table.takes(row) else None
        if self._is_row_of_ticks(row):
            boxes = zip_longest(row.cells[::2], row.cells[1::2])
            self._section.children += [
                Node("", text, row.start, row.end, ticked=bool(tick)) for text, tick in boxes if text
            ]
        elif table and table.is_long and not row.after_gap:
            table.add(row)
        elif self._columns and self._columns.takes(row):
            self._columns.add(row)
        elif self._is_typed and not self.table and _is_typed_row(row, self._labels):
            self._add_typed_row(row)
        elif not table and has_a_column_for_each_entry(row, below, self._labels):
            self._begin_columns(row)
        elif is_header(row, below, self._labels, in_table=table is not None):
            self._begin_table(row, below)
        elif table:
            table.add(row)
        else:
            ended_table, self.table, self._columns = bool(self.table or self._columns), None, None
            self._add_fields(row, ended_table)

    def _is_row_of_ticks(self, row: Row) -> bool:
        """`Hot work | X | Digging |  |`, or a row of that shape below one."""
        if self.table or row.columns is not None or len(row.cells) not in self._tick_columns or not _is_ticks(row):
            return False
        if any(map(self._labels.is_value, row.filled)):
            return True
        above = self._section.children
        is_heading = len(row.filled) == 1 and (row.after_gap or self._names_section(row))
        return bool(above) and above[-1].ticked is not None and not is_heading

    def _names_section(self, row: Row) -> bool:
        return opens_section(self._labels.exact_heading(row.filled[0]), self._labels)

    def _add_typed_row(self, row: Row) -> None:
        kind, *cells = row.filled
        is_numbered = len(cells) > 1 and len(cells[0]) <= _LONGEST_ROW_NUMBER and cells[0].isdigit()
        parts = [part for cell in (cells[1:] if is_numbered else cells) for part in _COMPONENTS.split(cell)]
        entry = Node("", "", row.start, row.end, [Node("", part, row.start, row.end) for part in parts], closed=True)
        self._section, self._above = Node(kind, "", row.start, row.start, [entry]), []
        self.root.children.append(self._section)
        self._section = self.root if len(cells) > 1 else self._section

    def _begin_columns(self, header: Row) -> None:
        if self._columns or self._labels.is_section(self._labels.heading(header.cells[0])):
            self._section = self.root
        self._columns, self.table, self._above = Columns.under(header), None, []
        self._section.children.append(self._columns.node)

    def _begin_table(self, header: Row, below: list[Row]) -> None:
        self.table, self._columns = Table.under(header, self._labels), None
        self.tables.append(self.table)
        if self._section is not self.root and self._leaves_section(header, below):
            self._section = self.root
        parent = self._above[-1][1] if self._above and self._above[-1][0] < header.indent and header.columns else None
        (parent or self._section).children.append(self.table.node)
        self._above = self._above if parent else []

    def _leaves_section(self, header: Row, below: list[Row]) -> bool:
        """A second table, or one that names its own section, is not part of the section above."""
        first, above = header.cells[0], self._section.children
        is_over_nothing = not below or below[0].cells[0] in ("", first) or below[0].after_gap
        if above and is_over_nothing and self._labels.is_section(self._labels.heading(first)):
            return True
        is_set_off = header.after_gap and header.columns is None
        return is_set_off and any(child.children and child.children[0].closed for child in above)

    def _add_fields(self, row: Row, ended_table: bool) -> None:
        if self._was_aligned != (row.columns is not None):
            self._was_aligned, self._above = row.columns is not None, []
        nodes = fields_of(row, self._labels)
        if not nodes:
            return
        nodes[0].apart = row.after_gap or ended_table
        if self._wraps_remark(row, nodes):
            self._above[-1][1].children += nodes
            return
        if title := self._heading(row, nodes, ended_table):
            self._section = Node(title.lstrip("#> ") or title, "", row.start, row.end, apart=True)
            self._section_indent, self._above = row.indent, []
            self.root.children.append(self._section)
            return
        indent = row.indent + (_BULLET_INDENT if BULLET.match(row.filled[0]) or nodes[0].ticked is not None else 0)
        while self._above and (self._above[-1][0] >= indent or len(self._above) >= MAX_DEPTH):
            self._above.pop()
        (self._above[-1][1] if self._above else self._section).children.extend(nodes)
        owner = nodes[-1] if self._labels.heading(nodes[-1].label) == "remark" else nodes[0]
        if len(nodes) == 1 or owner is nodes[-1] or row.columns is None:
            self._above.append((indent, owner))

    def _wraps_remark(self, row: Row, nodes: list[Node]) -> bool:
        """A remark runs on to the next line, indented or not."""
        remark = self._above[-1][1] if self._above else None
        if not remark or not remark.text or row.after_gap or row.after_rule or row.columns is None:
            return False
        is_own_field = self._labels.is_label(nodes[0].label) or self._names_section(row)
        return self._labels.heading(remark.label) == "remark" and not is_own_field and "=" not in row.filled[0]

    def _heading(self, row: Row, nodes: list[Node], ended_table: bool) -> str | None:
        is_in_section = self._section is not self.root
        line = Line(
            row,
            self._labels,
            self._section,
            self._section_indent,
            follows_break=ended_table or not self.root.children,
            is_nested=bool(is_in_section and row.columns and self._above and self._above[0][0] < row.indent),
        )
        return line.heading(nodes)
