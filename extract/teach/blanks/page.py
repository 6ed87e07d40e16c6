"""Outlines a page: it has a blank wherever the blank form has room, or an example has an entry."""

from collections import Counter
from collections.abc import Container, Sequence
from functools import reduce
from operator import or_

from prestart.extract.forms.align import Tokens
from prestart.extract.forms.filled import Entry
from prestart.extract.forms.match_page import PageMatch, Stray
from prestart.extract.forms.page import Line, Page, Part
from prestart.extract.layout.marks import mark_in
from prestart.extract.layout.rows import Rows
from prestart.extract.teach.blanks.grouping import group_slots
from prestart.extract.teach.blanks.in_blank_form import add_blanks_after_labels, add_blanks_to_cells, fold_empty_rows
from prestart.extract.teach.blanks.in_filled_copy import blank_out_entries
from prestart.extract.teach.blanks.labelling import label_blanks
from prestart.extract.teach.blanks.lines import DraftLine, lines_of, new_blank
from prestart.extract.teach.blanks.slots import Outline
from prestart.extract.teach.blanks.tables import find_tables
from prestart.extract.teach.labels import Labels
from prestart.facts.sequences import with_neighbours

# Each change to the page can move what an example's entries match.
_ROUNDS = 3


class PageCopy:
    """A document, laid out once for all the times that it is matched."""

    def __init__(self, text: str, rows: Rows) -> None:
        self.text, self.rows, self.tokens = text, rows, Tokens(text, rows)

    def match(self, lines: Sequence[Line]) -> PageMatch:
        wraps = {part.slot for line in lines for part in line.blanks}
        return PageMatch(Page(lines, wraps), self.tokens)


def outline_page(blank: PageCopy | None, examples: Sequence[PageCopy], labels: Labels) -> Outline:
    lines, prompts = _lines_with_blanks(blank, examples, labels)
    entries = [[it for it in example.match(lines).filled.entries if it.text] for example in examples]
    _find_tick_boxes(lines, [entry for each in entries for entry in each], labels)
    slots = label_blanks(lines, labels)
    for slot in slots if blank else ():
        slot.prompts = [prompts[part] for part in slot.parts if part in prompts]
    captions = {
        part: f"{line.printed[0].text} {line.heading_of(part)}"
        for line in lines
        for part in line.printed[1:]
        if line.header or line.blanks or labels.is_role(line.printed[0].text, "limit")
    }
    rows_used = reduce(or_, (Counter(entry.slot for entry in each) for each in entries), Counter[str]())
    return Outline([*lines], group_slots(slots, lines, rows_used, labels), captions)


def _lines_with_blanks(
    blank: PageCopy | None, examples: Sequence[PageCopy], labels: Labels
) -> tuple[list[DraftLine], dict[Part, str]]:
    """Also, by blank, any prompt that the first document shows there."""
    first, *others = [blank, *examples] if blank else examples
    lines = lines_of(first.text, first.rows.rows, is_blank=blank is not None)
    lines = fold_empty_rows(lines) if blank else blank_out_entries(lines, labels)
    add_blanks_after_labels(lines)
    prompts: dict[Part, str] = {}
    for example in others:
        for _ in range(_ROUNDS):
            find_tables(lines, labels)
            match = example.match(lines)
            if match.filled.missing:
                prompts |= _replace_prompts(lines, match.filled.missing)
                lines = fold_empty_rows(lines)
            elif match.strays:
                _add_blanks(lines, match.strays)
            else:
                break
    find_tables(lines, labels)
    return add_blanks_to_cells(lines, labels), prompts


def _replace_prompts(lines: list[DraftLine], missing: Container[Part]) -> dict[Part, str]:
    """Text that a clean copy lacks is no print, but a prompt such as "[name]". Returns each by its blank."""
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


def _add_blanks(lines: list[DraftLine], strays: list[Stray]) -> None:
    """One for each piece of an example that no blank took."""
    by_line: dict[Line | None, DraftLine] = {line: line for line in lines}
    # From the right, so that the positions of the others still hold.
    for stray in reversed(strays):
        line = by_line.get(stray.line)
        if line and stray.position is not None:
            _add_blank_on(line, stray, stray.position)
        else:
            _add_blank_below(line, stray, lines)


def _add_blank_on(line: DraftLine, stray: Stray, position: int) -> None:
    column = stray.piece.column if line.width else stray.under if line.header else None
    if column is None:
        column = line.parts[max(0, position - 1)].column
    elif any(part.column == column for part in line.blanks):
        return
    while position and line.parts[position - 1].slot and line.parts[position - 1].column > column:
        position -= 1
    line.parts.insert(position, new_blank(column, is_box=stray.piece.is_box))


def _add_blank_below(line: DraftLine | None, stray: Stray, lines: list[DraftLine]) -> None:
    position = lines.index(line) + 1 if line else 0
    if position == len(lines) or lines[position].is_anchored:
        lines.insert(position, DraftLine(width=line.width if line else 0))
    row, is_header = lines[position], line is not None and len(line.cells) > 1 and not line.blanks
    column = stray.under if is_header and stray.under is not None else stray.piece.column
    row.repeats = True
    if column not in row.columns:
        row.add(new_blank(column, is_box=stray.piece.is_box))


def _pattern(line: DraftLine) -> list[tuple[int, bool]]:
    return [(part.column, bool(part.slot)) for part in line.parts]


def _find_tick_boxes(lines: list[DraftLine], entries: list[Entry], labels: Labels) -> None:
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
            could_be_one = part.slot not in written and not has_drawn_boxes
            is_like_a_box = could_be_one and (is_listing or is_by_a_reply or is_by_an_option)
            if part.slot and (part.slot in marked or is_like_a_box):
                part.option = ""
