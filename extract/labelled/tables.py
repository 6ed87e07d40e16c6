"""Finds the tables among rows, whether bars, separators or spaces part their cells."""

import re
from dataclasses import dataclass
from itertools import zip_longest

from prestart.extract.labelled.labels import Labels, number_field
from prestart.extract.labelled.pairs import cell_node, has_field
from prestart.extract.quantities import find_references
from prestart.extract.syntax.outline import Node
from prestart.extract.syntax.rows import Row
from prestart.extract.syntax.ticks import BOX
from prestart.extract.times import find_times


def is_header(row: Row, below: list[Row], labels: Labels, *, in_table: bool) -> bool:
    """Most of its cells are labels, and none is a value."""
    cells = row.filled
    if (
        len(cells) < 2
        or cells[0].isdigit()
        or any(
            BOX.search(cell) or (has_field(cell) and cell[-1] not in ":?" and not cell.endswith("_:__"))
            for cell in cells
        )
    ):
        return False
    if any(cell.endswith(":") for cell in cells) and not all(cell.endswith(":") for cell in cells[1:]):
        return False
    if not in_table and _has_a_column_for_each_test(row, below, labels):
        return True
    ticks = below[0].filled if below and len(below[0].cells) == len(row.cells) else []
    if (
        len(cells) > 2
        and ticks
        and all(len(cell) < 4 for cell in ticks)
        and sum(map(labels.is_value, cells)) * 2 > len(cells)
    ):
        return True
    if any(_is_value(cell, labels) for cell in cells):
        return False
    exact = [labels.is_label(cell) or _is_answer(cell, labels) for cell in cells]
    known = [sure or labels.could_be_label(cell) for sure, cell in zip(exact, cells, strict=True)]
    heads_section = (
        row.columns is None and labels.is_section(labels.heading(row.cells[0])) and below and not below[0].cells[0]
    )
    if (
        heads_section
        and all(known[1:] if len(cells) == 2 else [any(known[1:])])
        and not any(map(labels.is_value, [c for c, sure in zip(cells, exact, strict=True) if not sure]))
    ):
        return True
    if len(cells) == 2:
        is_field = labels.exact_heading(cells[0]) in ("context", "job", "remark") and not _is_answer(cells[1], labels)
        long_table = labels.lexicon.is_only(cells[0], "field_name", "index")
        if (
            below
            and len(below[0].filled) == 2
            and labels.is_value(below[0].filled[0])
            and _is_answer(below[0].filled[1], labels)
        ):
            return not _is_answer(cells[1], labels) and not labels.is_value(cells[0]) and not in_table
        is_list = not below or (
            len(below[0].filled) <= 2
            and (
                not labels.is_value(cells[1])
                or bool(
                    labels.measured_in(cells[1])
                    and labels.field(labels.measured_in(cells[1]) or "", cells[0])
                    and not labels.measured_in(below[0].filled[0])
                    and find_times(below[0].filled[0], True).clocks
                )
            )
        )
        is_list = is_list and (long_table or exact[0] or not (below and labels.could_be_label(below[0].filled[0])))
        return (
            is_list
            and known[0]
            and exact[1]
            and not _is_answer(cells[1], labels)
            and (long_table or not is_field)
            and not in_table
        )
    answers = sum(_is_answer(cell, labels) for cell in cells)
    if answers > 4 or answers == len(cells) > len(set(cells)):
        return False
    if answers == 1 and not _is_answer(cells[0], labels) and not labels.lexicon.is_only(cells[1], "index"):
        return False
    if in_table and not row.after_gap:
        return sum(exact) >= 0.75 * len(cells)
    alternates = len(cells) % 2 == 0 and all(known[::2]) and not any(exact[1::2])
    fits = bool(below) and (len(below[0].cells) == len(row.cells) or below[0].after_rule)
    if sum(exact) * 2 > len(cells):
        return not alternates
    # Labels that are not known still head a table if they hold no value and the row below does.
    values_below = fits and sum(_is_value(cell, labels) or labels.is_value(cell) for cell in below[0].filled)
    is_plain = all(
        len(cell.split()) <= 6 and (sure or not labels.is_value(cell)) for sure, cell in zip(exact, cells, strict=True)
    )
    heads_values = (
        is_plain and values_below and not (alternates and all(map(labels.could_be_label, below[0].filled[::2])))
    )
    return bool(
        heads_values
        or (fits and not alternates and is_plain and any(exact))
        or (is_plain and not alternates and sum(known) * 3 >= 2 * len(cells) and sum(exact) > 1)
    )


def _is_answer(cell: str, labels: Labels) -> bool:
    return cell.strip(" .").lower() in ("yes", "no", "n/a", "na", "y", "n")


def _is_value(cell: str, labels: Labels) -> bool:
    if labels.is_label(cell) or labels.measured_in(cell):
        return bool(re.search(r"(?<![\w(/+:-])\d+(?:[.,]\d+)?\s*(?:%|ppm)", re.sub(r"\(.*\)", "", cell)))
    cell = re.sub(r"\(.*\)", "", cell)
    return bool(find_times(cell).places or find_references(cell) or re.match(r"[<>]?\d", cell))


def _has_a_column_for_each_test(row: Row, below: list[Row], labels: Labels) -> bool:
    """`Gas | Limit | 08:10 | 09:40`, or `Test 1 | Test 2`, above a row for each gas."""
    measured = next((name for each in below[:3] if (name := labels.measured_in(each.filled[0]))), None)
    if not measured or not number_field(labels.records[measured]) or labels.measured_in(row.filled[0]):
        return False
    heads_a_column = not row.cells[0] or labels.field(measured, row.cells[0]) or row.indent > below[0].indent
    width = len(below[0].cells) if row.columns is None else len(below[0].filled)
    same_width = width > 2 and len(row.filled) >= 2 and (width >= len(row.filled) or len(row.filled) > 3)
    return bool(heads_a_column and same_width) and not any(map(labels.measured_in, row.filled))


def has_a_column_for_each_entry(row: Row, below: list[Row], labels: Labels) -> bool:
    """`Isolations | No. 1 | No. 2`, above a row for each field."""
    fields = [each.cells[0] for each in below[:2] if not each.after_gap and len(each.cells) == len(row.cells)]
    if len(fields) < 2 or not all(labels.could_be_label(field) and not labels.measured_in(field) for field in fields):
        return False
    if _is_numbered(row):
        return True
    # With no such header, the first row is a field that names the section: `Approver | A. One | B. Two`.
    record = labels.heading(row.cells[0])
    if (
        row.columns
        or record not in labels.row_types
        or not row.after_gap
        or any(labels.is_label(cell) and not labels.is_value(cell) for cell in row.filled[1:])
    ):
        return False
    holds_labels = any(
        labels.is_label(cell) and not labels.is_value(cell) and not labels.lexicon.is_only(cell, "in_place")
        for each in below[:2]
        for cell in each.filled[1:]
    )
    return (
        not holds_labels
        and all(
            labels.field(record, field)
            and labels.heading(field) != labels.heading(row.cells[0])
            or labels.exact_field(record, field)
            for field in fields
        )
        and row.cells[0] not in fields
    )


def _is_numbered(row: Row) -> bool:
    numbers = [re.fullmatch(r"[^\d]{0,12}(\d\d?)", cell) for cell in row.cells[1:] if cell]
    return bool(numbers) and [int(number[1]) if number else 0 for number in numbers] == list(range(1, len(numbers) + 1))


@dataclass
class Columns:
    """A table turned on its side."""

    node: Node
    width: int

    @classmethod
    def under(cls, header: Row) -> "Columns":
        entries = [Node("", "", header.end, header.end, closed=True) for _ in header.cells[1:]]
        columns = cls(Node(header.cells[0], "", header.start, header.end, entries, apart=True), len(header.cells))
        if not _is_numbered(header):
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
        labels, first = self.labels, row.cells[0]
        if (row.columns is None) != (self.header.columns is None):
            return False
        if row.after_gap and len(row.filled) > len(self.header.cells):
            return False
        if self.node.label:
            return first in ("", self.node.label)
        is_long = labels.lexicon.is_only(self.header.filled[0], "group", "field_name", "field_value")
        heading = labels.exact_heading(first.partition(":")[0])
        own = heading and any(labels.exact_field(name, first) not in (None, "remark") for name in labels.row_types)
        if len(row.filled) == 1:
            if row.columns:
                return not row.after_gap and row.indent > self.header.indent and bool(self.node.children)
            is_title = row.after_gap and labels.heading(row.filled[0]) and not labels.is_value(row.filled[0])
            return not is_title and not (first and (row.after_gap or labels.heading(first) or len(row.cells) == 1))
        if not is_long and (heading == "remark" or (heading and not own and row.after_gap)):
            return False
        if row.columns:
            return not has_field(first) and (not row.after_gap or len(row.cells) >= len(self.header.cells) - 1)
        return not row.after_gap or len(row.cells) >= len(self.header.filled) - 1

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
        is_section = self.labels.is_section(self.labels.heading(first))
        return bool(first) and (
            cells[0] == first
            or (
                not cells[0]
                and bool(self.labels.heading(first))
                and self.header.columns is None
                and not self.labels.lexicon.is_only(first, "index")
                and (is_section or first.isupper())
            )
        )

    def _wraps(self, row: Row, cells: list[str]) -> bool:
        """The rest of a long cell, on a line of its own."""
        if cells[0] or not self.node.children or self.node.label or row.after_gap or row.after_rule:
            return False
        return len(row.filled) * 2 <= len(cells) and not any(_is_value(cell, self.labels) for cell in row.filled)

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
            column = max(index for index, edge in enumerate(starts) if index == 0 or edge <= start + 1)
            for word in re.finditer(r"\S+", cell):
                # A full cell leaves a single space before the next.
                column += word.start() > 0 and start + word.start() in starts[column + 1 : column + 2]
                placed[column].append(word[0])
        return [" ".join(words) for words in placed]
