"""Rows to an outline: headings own what follows them, and so does any line that others are indented under."""

import re
from itertools import zip_longest

from prestart.extract.labelled.labels import Labels
from prestart.extract.labelled.pairs import BULLET, fields_of, has_field
from prestart.extract.labelled.tables import Columns, Table, has_a_column_for_each_entry, is_header
from prestart.extract.phrases import blanked, words_of
from prestart.extract.quantities import find_references
from prestart.extract.syntax.outline import Node
from prestart.extract.syntax.rows import Row
from prestart.extract.times import find_times
from prestart.facts.limits import MAX_DEPTH

_INI_SECTION = re.compile(r"\[+([^\[\]]{2,80})\]+")
_PART = re.compile(r"(?i)[#>]|h[1-6]\.|\W*(?:part|section|step|block|box) \w{1,3}\b")
_NUMBER = re.compile(rf"(?:{_PART.pattern[4:]})|[A-Z]\d?|[IVX]{{2,4}}|\d{{1,2}}\.?", re.IGNORECASE)
_COMPONENTS = re.compile(r"\^(?!\d)")
_MOST_HEADING_WORDS = 14


def outline_of_rows(rows: list[Row], labels: Labels) -> tuple[Node, bool]:
    """Also whether the last row has fewer cells than its table."""
    layout = _Layout(labels, rows)
    for position, row in enumerate(rows):
        layout.add(row, rows[position + 1 : position + 4])
    for each in layout.tables:
        # What looked like the header of an empty table may have been a row.
        if not each.node.children and any(
            labels.is_value(cell) and not labels.could_be_label(cell) for cell in each.header.filled
        ):
            each.node.text = ", ".join(each.header.filled)
    table = layout.table
    return layout.root, bool(table and any(table.header.cells[len(rows[-1].cells) :]))


def _tick_columns(rows: list[Row]) -> set[int]:
    """The widths of rows such as `Hot work | X | Digging |  |`, where an empty cell is an empty box."""
    return {len(row.cells) for row in rows if row.columns is None and _is_ticks(row) and any(row.cells[1::2])}


def _is_ticks(row: Row) -> bool:
    return len(row.cells) > 1 and bool(row.cells[0]) and all(cell in ("", *"Xx✓✔") for cell in row.cells[1::2])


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
        if (
            row.columns is None
            and len(row.cells) in self._tick_columns
            and _is_ticks(row)
            and not self.table
            and (any(map(self._labels.is_value, row.filled)) or self._continues_ticks(row))
        ):
            boxes = zip_longest(row.cells[::2], row.cells[1::2])
            self._section.children += [Node("", text, row.start, row.end, ticked=bool(x)) for text, x in boxes if text]
        elif self.table and self.table.is_long and not row.after_gap and self.table.takes(row):
            self.table.add(row)
        elif (
            self._is_typed
            and not self.table
            and not (self._columns and self._columns.takes(row))
            and _is_typed_row(row, self._labels)
        ):
            self._add_typed_row(row)
        elif self._columns and self._columns.takes(row):
            self._columns.add(row)
        elif not (self.table and self.table.takes(row)) and has_a_column_for_each_entry(row, below, self._labels):
            self._section, self.table, self._above = (
                self.root
                if self._labels.is_section(self._labels.heading(row.cells[0])) or self._columns
                else self._section,
                None,
                [],
            )
            self._columns = Columns.under(row)
            self._section.children.append(self._columns.node)
        elif is_header(row, below, self._labels, in_table=bool(self.table and self.table.takes(row))):
            self._begin_table(row, below)
        elif self.table and self.table.takes(row):
            self.table.add(row)
        else:
            ended_table, self.table, self._columns = bool(self.table or self._columns), None, None
            self._add_fields(row, ended_table)

    def _add_typed_row(self, row: Row) -> None:
        kind, *cells = row.filled
        parts = [
            part
            for cell in cells[len(cells) > 1 and len(cells[0]) < 3 and cells[0].isdigit() :]
            for part in _COMPONENTS.split(cell)
        ]
        entry = Node("", "", row.start, row.end, [Node("", part, row.start, row.end) for part in parts], closed=True)
        self._section, self._above = Node(kind, "", row.start, row.start, [entry]), []
        self.root.children.append(self._section)
        self._section = self.root if len(cells) > 1 else self._section

    def _continues_ticks(self, row: Row) -> bool:
        above = self._section.children
        is_heading = len(row.filled) == 1 and (row.after_gap or self._opens(row.filled[0], exactly=True))
        return bool(above) and above[-1].ticked is not None and not is_heading

    def _begin_table(self, header: Row, below: list[Row]) -> None:
        self.table, self._columns = Table.under(header, self._labels), None
        self.tables.append(self.table)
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
        # A bullet hangs under the line above, even with no indent of its own.
        indent = row.indent + (0.5 if BULLET.match(row.filled[0]) or nodes[0].ticked is not None else 0)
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
        is_own_field = self._labels.is_label(nodes[0].label) or self._opens(row.filled[0], exactly=True)
        return self._labels.heading(remark.label) == "remark" and not is_own_field and "=" not in row.filled[0]

    def _heading(self, row: Row, nodes: list[Node], ended_table: bool) -> str | None:
        line, node = "  ".join(row.filled), nodes[0]
        if section := _INI_SECTION.fullmatch(line):
            return section[1]
        if (
            len(nodes) > 1
            or node.children
            or node.ticked is not None
            or "=" in node.label + line[:40].partition("(")[0]
        ):
            return None
        if node.label and node.text:
            is_numbered = _NUMBER.fullmatch(node.label) and not find_references(node.text)
            is_entry = self._labels.is_value(node.text) and not self._opens(node.text, exactly=False)
            is_heading = (
                is_numbered
                and not is_entry
                and (_PART.match(line) or node.text.isupper() or self._opens(node.text, exactly=False))
            )
            return line if is_heading and len(words_of(line)) <= _MOST_HEADING_WORDS else None
        if self._above and self._above[0][0] < row.indent and row.columns and self._section is not self.root:
            return None
        if node.label:
            return node.label if self._label_is_heading(node.label, row, line) else None
        return node.text if self._text_is_heading(node.text, row, line, ended_table) else None

    def _opens(self, title: str, *, exactly: bool) -> bool:
        meaning = self._labels.exact_heading(title) if exactly else self._labels.heading(title)
        return self._labels.is_section(meaning) or meaning in ("remark", "period")

    def _label_is_heading(self, label: str, row: Row, line: str) -> bool:
        """`Isolations:` heads what follows, and `Signature: ______` is a blank."""
        labels = self._labels
        if row.before_rule and row.after_gap:
            return True
        within = labels.heading(self._section.label)
        is_field = within in labels.row_types and (labels.field(within, label) or labels.topics_in(within, label))
        if re.search(r"__|\.{4}", line) or (is_field and labels.heading(label) in (None, within)):
            return False
        if self._opens(label, exactly=True):
            return not is_field or row.after_gap or labels.heading(label) != "period"
        is_set_off = row.after_gap and row.indent <= self._section_indent and not labels.is_label(label)
        is_next = (
            self._opens(label, exactly=False)
            and row.indent <= self._section_indent
            and not labels.topics_in(within, label)
            if within in labels.row_types
            else self._opens(label, exactly=False)
        )
        return is_set_off or is_next

    def _text_is_heading(self, title: str, row: Row, line: str, ended_table: bool) -> bool:
        labels = self._labels
        is_in_section = labels.is_section(labels.heading(self._section.label))
        is_indented = is_in_section and row.indent > self._section_indent
        title = re.sub(r"^(?:[#> ]|h[1-6]\.)+", "", title)
        if self._opens(title, exactly=True) and not (is_indented and BULLET.match(line)):
            return True
        if (
            labels.heading(self._section.label) == "remark"
            and not (row.after_gap and (row.before_rule or self._opens(title, exactly=False) or _PART.match(line)))
            and not row.after_rule
        ):
            return False
        plain = re.sub(r"\(.*\)", " ", title)
        plain = blanked(plain, find_times(plain).places)
        if len(words_of(plain)) > _MOST_HEADING_WORDS or re.search(r"[^.]\.$", title) or labels.lexicon.is_blank(title):
            return False
        is_apart = row.after_gap or row.after_rule or ended_table or not self.root.children
        is_underlined = row.before_rule and row.after_gap
        is_marked = (
            is_underlined
            or _PART.match(line)
            or " ".join(plain.split()[:2]).isupper()
            or (row.after_gap and BULLET.match(line) and line[0] not in "-*•·–")
        )
        if (
            is_in_section
            and not is_underlined
            and (
                find_references(plain)
                or (
                    labels.is_value(title)
                    and (
                        labels.heading(self._section.label) in labels.lists
                        and not row.after_gap
                        or not self._opens(title, exactly=False)
                    )
                )
            )
        ):
            return False
        if is_marked and (self._opens(title, exactly=False) or (is_apart and not is_indented)):
            return True
        is_first_entry = is_in_section and not self._section.children
        return (
            is_apart
            and not is_indented
            and not BULLET.match(line)
            and (not is_first_entry or (row.after_gap and self._opens(title, exactly=False)))
        )
