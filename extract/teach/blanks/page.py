"""A form's page, with a blank wherever the blank form has room or an example has an entry."""

from collections import Counter
from collections.abc import Container, Sequence
from typing import NamedTuple

from prestart.extract.forms.align import Tokens
from prestart.extract.forms.filled import Entry
from prestart.extract.forms.match_page import PageMatch, Stray
from prestart.extract.forms.page import Line, Part
from prestart.extract.layout.marks import mark_in
from prestart.extract.layout.rows import Rows
from prestart.extract.teach.blanks.in_blank_form import add_blanks_after_labels, add_blanks_to_cells, fold_empty_rows
from prestart.extract.teach.blanks.in_filled_copy import unfill
from prestart.extract.teach.blanks.lines import SheetLine, lines_of, new_blank, with_neighbours
from prestart.extract.teach.blanks.tables import find_tables
from prestart.extract.teach.labels import Labels

# Each change to the page can move what an example's entries match.
_ROUNDS = 3


class Sheet:
    """A document, laid out once for all the times that it is matched."""

    def __init__(self, text: str, rows: Rows) -> None:
        self.text, self.rows, self.tokens = text, rows, Tokens(text, rows.rows)

    def match(self, lines: Sequence[Line]) -> PageMatch:
        wraps = {part.slot for line in lines for part in line.blanks}
        return PageMatch(lines, self.text, self.rows, self.tokens, wraps)


class Sketch(NamedTuple):
    lines: list[SheetLine]
    # By blank: what the blank form shows there.
    prompts: dict[Part, str]
    # By blank's name: the most rows that any example has in it.
    rows_used: Counter[str]


def sketch_page(blank: Sheet | None, examples: Sequence[Sheet], labels: Labels) -> Sketch:
    base = blank or examples[0]
    lines = lines_of(base.text, base.rows.rows, is_blank=blank is not None)
    lines = fold_empty_rows(lines) if blank else unfill(lines, labels)
    add_blanks_after_labels(lines)
    prompts: dict[Part, str] = {}
    for example in examples if blank else examples[1:]:
        for _ in range(_ROUNDS):
            find_tables(lines, labels)
            match = example.match(lines)
            if match.filled.missing:
                prompts |= _give_way(lines, match.filled.missing)
                lines = fold_empty_rows(lines)
            elif match.strays:
                _make_room(lines, match.strays)
            else:
                break
    find_tables(lines, labels)
    lines = add_blanks_to_cells(lines, labels)
    entries = [[it for it in example.match(lines).filled.entries if it.text] for example in examples]
    _find_marks(lines, [entry for each in entries for entry in each], labels)
    rows_used = Counter[str]()
    for each in entries:
        rows_used |= Counter(entry.slot for entry in each)
    return Sketch(lines, prompts if blank else {}, rows_used)


def _give_way(lines: list[SheetLine], missing: Container[Part]) -> dict[Part, str]:
    """Text that a clean copy lacks is not printed, but stood in for an entry."""
    prompts = {}
    for line in lines:
        parts, line.parts = line.parts, []
        for part in parts:
            last = line.parts[-1] if line.parts else None
            if part not in missing:
                line.parts.append(part)
            elif last and last.slot and last.option is None and last.column == part.column:
                prompts[last] = part.text
            else:
                line.parts.append(new_blank(part.column, part.across))
                prompts[line.parts[-1]] = part.text
    return prompts


def _make_room(lines: list[SheetLine], strays: list[Stray]) -> None:
    by_line: dict[Line | None, SheetLine] = {line: line for line in lines}
    # From the right, so that the positions of the others still hold.
    for stray in reversed(strays):
        line = by_line.get(stray.line)
        if line and stray.position is not None:
            _room_on(line, stray, stray.position)
        else:
            _room_below(line, stray, lines)


def _room_on(line: SheetLine, stray: Stray, position: int) -> None:
    column = stray.piece.column if line.width else stray.under if line.header else None
    if column is None:
        column = line.parts[max(0, position - 1)].column
    elif any(part.column == column for part in line.blanks):
        return
    while position and line.parts[position - 1].slot and line.parts[position - 1].column > column:
        position -= 1
    line.parts.insert(position, new_blank(column, is_box=stray.piece.is_box))


def _room_below(line: SheetLine | None, stray: Stray, lines: list[SheetLine]) -> None:
    position = lines.index(line) + 1 if line else 0
    if position == len(lines) or lines[position].is_anchored:
        lines.insert(position, SheetLine(width=line.width if line else 0))
    row, is_header = lines[position], line is not None and len(line.cells) > 1 and not line.blanks
    column = stray.under if is_header and stray.under is not None else stray.piece.column
    row.repeats = True
    if column not in row.columns:
        row.add(new_blank(column, is_box=stray.piece.is_box))


def _pattern(line: SheetLine) -> list[tuple[int, bool]]:
    return [(part.column, bool(part.slot)) for part in line.parts]


def _find_marks(lines: list[SheetLine], entries: list[Entry], labels: Labels) -> None:
    """A cell or a line that takes only an X is a box, and so are the empty ones like it."""
    written = {entry.slot for entry in entries if not mark_in(entry.text)}
    marked = {entry.slot for entry in entries} - written
    filled = [(line.header, part) for line in lines if line.header and line.is_anchored for part in line.blanks]
    columns = {(header, part.column) for header, part in filled if part.slot in marked}
    columns -= {(header, part.column) for header, part in filled if part.slot in written}
    marked |= {part.slot for header, part in filled if (header, part.column) in columns}
    is_listing = has_a_mark = False
    for above, line, _ in with_neighbours(lines):
        # A grid of options goes on in rows that no example marks.
        is_like_above = has_a_mark and above and line.width and _pattern(above) == _pattern(line)
        is_like_above = is_like_above and (len(line.blanks) > 1 or not labels.is_known(line.text))
        has_a_mark = any(part.slot in marked for part in line.blanks) or bool(is_like_above)
        is_listing = bool(line.parts[0].slot) and line.is_anchored and (is_listing or has_a_mark)
        is_a_row_of_marks = has_a_mark and not line.printed and not any(part.slot in written for part in line.parts)
        if is_a_row_of_marks and line.header:
            # The first heading says what the row is for.
            line.parts, line.repeats = [part for part in line.parts if part.column or part.slot in marked], False
            marked |= {part.slot for part in line.parts}
        has_replies = sum(bool(labels.reply(part.text)) for part in line.printed) > 1
        has_drawn_boxes = bool(line.boxes) and not line.header
        for before, part, after in with_neighbours(line.parts):
            is_by_a_reply = has_replies and any(it and labels.reply(it.text) for it in (before, after))
            is_by_an_option = has_a_mark and line.width and not line.header and before and before.text[-1:] not in ":"
            is_like_them = (
                (is_listing or is_by_a_reply or is_by_an_option) and part.slot not in written and not has_drawn_boxes
            )
            if part.slot and (part.slot in marked or is_like_them):
                part.option = ""
