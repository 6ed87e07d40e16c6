"""Tells the header of a table from a row of fields or values."""

import re

from prestart.extract.labelled.labels import Labels
from prestart.extract.labelled.layout.pairs import has_field
from prestart.extract.phrases import without_brackets
from prestart.extract.quantities import find_references
from prestart.extract.syntax.rows import Row
from prestart.extract.syntax.ticks import BOX
from prestart.extract.times import find_times

_ANSWERS = ("yes", "no", "n/a", "na", "y", "n")
_MEASUREMENT = re.compile(r"(?<![\w(/+:-])\d+(?:[.,]\d+)?\s*(?:%|ppm)")
_NUMBERED = re.compile(r"[^\d]{0,12}(\d\d?)")
_MOST_ANSWER_COLUMNS = 4
_MOST_HEADING_WORDS = 6
_LONGEST_TICK = 3
# The share of its cells that must be known labels, for a row straight below a table to head another.
_SURE_SHARE = 0.75


def is_header(row: Row, below: list[Row], labels: Labels, *, in_table: bool) -> bool:
    """Most of its cells are labels, and none is a value."""
    cells = row.filled
    if len(cells) < 2 or cells[0].isdigit() or _holds_fields(cells):
        return False
    if (not in_table and _has_a_column_for_each_test(row, below, labels)) or _heads_ticks(row, below, labels):
        return True
    if any(is_data(cell, labels) for cell in cells):
        return False
    if _heads_section(row, below, labels):
        return True
    if len(cells) == 2:
        return not in_table and _heads_two_columns(cells[0], cells[1], below[0].filled if below else [], labels)
    if _holds_answers(cells, labels):
        return False
    if in_table and not row.after_gap:
        return sum(_is_sure(cell, labels) for cell in cells) >= _SURE_SHARE * len(cells)
    return _heads_many_columns(row, below, labels)


def is_data(cell: str, labels: Labels) -> bool:
    """A time, a reference or a figure. `O2 (19.5 %)` is a label, and `O2 20.9 %` is not."""
    plain = without_brackets(cell, "")
    if labels.is_label(cell) or labels.measured_in(cell):
        return bool(_MEASUREMENT.search(plain))
    return bool(find_times(plain).places or find_references(plain) or re.match(r"[<>]?\d", plain))


def is_numbered(row: Row) -> bool:
    """`Isolations | No. 1 | No. 2`"""
    found = [_NUMBERED.fullmatch(cell) for cell in row.cells[1:] if cell]
    return bool(found) and all(number and int(number[1]) == position for position, number in enumerate(found, 1))


def has_a_column_for_each_entry(row: Row, below: list[Row], labels: Labels) -> bool:
    """`Isolations | No. 1 | No. 2`, above a row for each field."""
    fields = [each.cells[0] for each in below[:2] if not each.after_gap and len(each.cells) == len(row.cells)]
    if len(fields) < 2 or not all(labels.could_be_label(field) and not labels.measured_in(field) for field in fields):
        return False
    if is_numbered(row):
        return True
    # With no such header, the first row is a field that names the section: `Approver | A. One | B. Two`.
    record = labels.heading(row.cells[0])
    if row.columns or not row.after_gap or record is None or record not in labels.row_types or row.cells[0] in fields:
        return False
    values = [cell for each in below[:2] for cell in each.filled[1:] if not labels.lexicon.is_only(cell, "in_place")]
    if any(labels.is_label(cell) and not labels.is_value(cell) for cell in [*row.filled[1:], *values]):
        return False
    return all(
        labels.exact_field(record, field) or (labels.field(record, field) and labels.heading(field) != record)
        for field in fields
    )


def _is_answer(cell: str) -> bool:
    return cell.strip(" .").lower() in _ANSWERS


def _is_sure(cell: str, labels: Labels) -> bool:
    return labels.is_label(cell) or _is_answer(cell)


def _is_likely(cell: str, labels: Labels) -> bool:
    return _is_sure(cell, labels) or labels.could_be_label(cell)


def _is_only_value(cell: str, labels: Labels) -> bool:
    return not _is_sure(cell, labels) and labels.is_value(cell)


def _holds_fields(cells: list[str]) -> bool:
    """A box, `Name: A. One`, or `Name:` beside a value."""
    if any(BOX.search(cell) or (has_field(cell) and not cell.endswith((":", "?", "_:__"))) for cell in cells):
        return True
    return any(cell.endswith(":") for cell in cells) and not all(cell.endswith(":") for cell in cells[1:])


def _holds_answers(cells: list[str], labels: Labels) -> bool:
    """`Hot work | Yes | A. One`, as against the columns `Hazard | Yes | No`."""
    answers = sum(map(_is_answer, cells))
    if answers > _MOST_ANSWER_COLUMNS or answers == len(cells) > len(set(cells)):
        return True
    return answers == 1 and not _is_answer(cells[0]) and not labels.lexicon.is_only(cells[1], "index")


def _heads_ticks(row: Row, below: list[Row], labels: Labels) -> bool:
    """`Hot work | Lifting | Digging`, above `Y | N | N`."""
    cells = row.filled
    if len(cells) <= 2 or not below or len(below[0].cells) != len(row.cells):
        return False
    are_ticks = all(len(cell) <= _LONGEST_TICK for cell in below[0].filled)
    return are_ticks and sum(map(labels.is_value, cells)) * 2 > len(cells)


def _heads_section(row: Row, below: list[Row], labels: Labels) -> bool:
    """`Annexes; Kind; Nr.`, above a row whose first cell is empty."""
    if row.columns is not None or not below or below[0].cells[0] or not labels.is_section(labels.heading(row.cells[0])):
        return False
    cells = row.filled
    return any(_is_likely(cell, labels) for cell in cells[1:]) and not any(
        _is_only_value(cell, labels) for cell in cells
    )


def _heads_two_columns(left: str, right: str, below: list[str], labels: Labels) -> bool:
    """`Field | Value` or `Hazard | Applies`, as against a field and its value."""
    if _is_answer(right):
        return False
    if len(below) == 2 and labels.is_value(below[0]) and _is_answer(below[1]):
        return not labels.is_value(left)
    if not _is_likely(left, labels) or not labels.is_label(right) or len(below) > 2:
        return False
    if below and labels.is_value(right) and not _heads_timed_figures(left, right, below[0], labels):
        return False
    if labels.lexicon.is_only(left, "field_name", "index"):
        return True
    is_among_fields = not _is_sure(left, labels) and below and labels.could_be_label(below[0])
    return not is_among_fields and labels.exact_heading(left) not in ("context", "job", "remark")


def _heads_timed_figures(left: str, right: str, under_left: str, labels: Labels) -> bool:
    """`Time | O2`, above a time."""
    record = labels.measured_in(right)
    if not record or not labels.field(record, left) or labels.measured_in(under_left):
        return False
    return bool(find_times(under_left, True).clocks)


def _heads_many_columns(row: Row, below: list[Row], labels: Labels) -> bool:
    cells = row.filled
    sure = [_is_sure(cell, labels) for cell in cells]
    likely = [_is_likely(cell, labels) for cell in cells]
    # `Site | North | Area | Dock` is two fields.
    alternates = len(cells) % 2 == 0 and all(likely[::2]) and not any(sure[1::2])
    if sum(sure) * 2 > len(cells):
        return not alternates
    if any(len(cell.split()) > _MOST_HEADING_WORDS or _is_only_value(cell, labels) for cell in cells):
        return False
    fits = bool(below) and (len(below[0].cells) == len(row.cells) or below[0].after_rule)
    # Labels that are not known still head a table if they hold no value and the row below does.
    heads_values = fits and any(is_data(cell, labels) or labels.is_value(cell) for cell in below[0].filled)
    if alternates:
        return heads_values and not all(map(labels.could_be_label, below[0].filled[::2]))
    is_mostly_known = sum(likely) * 3 >= 2 * len(cells) and sum(sure) > 1
    return heads_values or (fits and any(sure)) or is_mostly_known


def _has_a_column_for_each_test(row: Row, below: list[Row], labels: Labels) -> bool:
    """`Gas | Limit | 08:10 | 09:40`, or `Test 1 | Test 2`, above a row for each gas."""
    measured = next((name for each in below if (name := labels.measured_in(each.filled[0]))), None)
    if not measured or any(map(labels.measured_in, row.filled)):
        return False
    heads_a_column = not row.cells[0] or labels.field(measured, row.cells[0]) or row.indent > below[0].indent
    width = len(below[0].cells) if row.columns is None else len(below[0].filled)
    fits = width > 2 and (width >= len(row.filled) or len(row.filled) > 3)
    return bool(heads_a_column) and fits
