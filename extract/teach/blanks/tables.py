"""Finds a page's headings, and the header or the captions that each line's cells go by."""

import re

from prestart.extract.forms.page import NUMBERING
from prestart.extract.forms.pieces import column_under
from prestart.extract.teach.blanks.lines import DraftLine
from prestart.extract.teach.labels import Labels
from prestart.facts.sequences import with_neighbours

# In words.
_LONGEST_HEADING = 10
_LONGEST_ROW_LABEL = 12
_LONGEST_ABBREVIATION = 3
# In characters.
_LONGEST_UNIT = 8
_LONGEST_ROW_NUMBER = 4
INDENT = 8
_MOST_CELLS_OF_PROSE = 3


def is_heading(line: DraftLine, labels: Labels) -> bool:
    """By its look alone. A note may follow it, in brackets or in a cell of its own."""
    first = "" if line.blanks else line.text_in(line.parts[0].column).partition("(")[0]
    text = re.sub(r"^\d{1,2} ", "", NUMBERING.sub("", first))
    is_short = 0 < len(text.split()) <= _LONGEST_HEADING
    if not is_short or re.search(r"\w\.$", text) or labels.names_a_topic(text, "number"):
        return False
    is_numbered = text != first
    if len(line.cells) > 1:
        return is_numbered and text.isupper() and not line.width and len(line.cells) == 2
    return is_numbered or text.isupper() or first.startswith("#") or line.before_rule


def is_limits(line: DraftLine, labels: Labels) -> bool:
    """A row that gives each column's limit."""
    return len(line.printed) > 2 and labels.is_role(line.parts[0].text, "limit")


def reply_columns(header: DraftLine, labels: Labels) -> list[int]:
    columns = [part.column for part in header.printed if labels.reply(part.text)]
    return columns if len(columns) > 1 else []


def make_room_for_labels(header: DraftLine, below: DraftLine | None) -> None:
    """Headings that begin well to the right leave the first column to each row's label."""
    first = header.parts[0]
    if header.width or first.column or not below or below.parts[0].slot:
        return
    if first.across[0] > below.parts[0].across[0] + INDENT:
        for part in header.parts:
            part.column += 1


def find_tables(lines: list[DraftLine], labels: Labels) -> None:
    """Sets each line's `header`."""
    header: DraftLine | None = None
    captions = _captions(lines, labels)
    for above, line, below in with_neighbours(lines):
        line.header, line.is_captioned = captions.get(line), line in captions
        if line.header:
            header = None
            make_room_for_labels(line.header, line)
        elif header and above and _is_in_table(header, line, above, labels):
            line.header = header
        elif below and above not in captions and below not in captions and _could_head(line, below, labels):
            header = line
            make_room_for_labels(header, below)
        else:
            header = None
        if line.header and not line.width:
            _align_columns(line, line.header)


def _captions(lines: list[DraftLine], labels: Labels) -> dict[DraftLine, DraftLine]:
    """By line: the labels that stand beneath it, as "Name" and "Signature" often do."""
    captions: dict[DraftLine, DraftLine] = {}
    # A blank can show no lines to write on, but the same captions beneath one signer after another.
    recurring = {first.text for first, third in zip(lines, lines[2:], strict=False) if first.text == third.text}
    last: DraftLine | None = None
    for above, line, below in with_neighbours(lines):
        if not below or line is last or line.boxes or not _is_all_labels(below):
            continue
        fits = len(line.blanks) == len(below.cells)
        if line.is_anchored:
            names_fields = len(below.cells) > 1 and all(labels.names_a_field(part.text) for part in below.parts)
            is_close = len(line.printed) == 1 and not below.width and not below.after_gap
            is_captioned = is_close and (fits or below.text in recurring) and names_fields
        else:
            is_captioned = fits and (above is last or not _is_headed(above, line, below, labels))
        if is_captioned:
            captions[line] = last = below
    return captions


def _is_headed(above: DraftLine | None, line: DraftLine, below: DraftLine, labels: Labels) -> bool:
    """A line of blanks goes with the labels above it, where there are enough of them."""
    if len(line.blanks) > 1:
        return above is not None and not above.blanks and len(above.cells) >= len(line.blanks)
    asks_above = above is not None and (above.text.endswith(":") or labels.is_known(above.text))
    is_a_caption = below.text.startswith("(") or (bool(labels.role(below.text, "who")) and not asks_above)
    return below.after_gap or not is_a_caption


def _is_all_labels(line: DraftLine) -> bool:
    is_prose = any(it.text.endswith(".") and len(it.text.split()) > _LONGEST_ABBREVIATION for it in line.parts)
    return not line.blanks and not is_prose and not line.parts[-1].text.endswith(":")


def _could_head(line: DraftLine, below: DraftLine, labels: Labels) -> bool:
    columns = line.columns
    if len(columns) < 2 or not _is_all_labels(line):
        return False
    if reply_columns(line, labels) or not below.is_anchored:
        return True
    # In a grid of fields, each label has an empty cell after it.
    is_spaced = bool(line.width) and all(column + 1 not in columns for column in columns)
    has_known = 3 * sum(labels.is_known(part.text) for part in line.parts) >= len(columns)
    is_plain = len(line.parts) <= len(columns) + 1 and not is_heading(line, labels)
    return (has_known or len(columns) > _MOST_CELLS_OF_PROSE) and is_plain and not is_spaced


def _is_in_table(header: DraftLine, line: DraftLine, above: DraftLine, labels: Labels) -> bool:
    if line.width != header.width and (not line.width or not header.width or line.after_gap):
        return False
    is_like_above = bool(line.blanks) and len(line.blanks) == len(above.blanks)
    if line.after_gap and above is not header and not is_like_above:
        return False
    if not line.is_anchored:
        return True
    first, replies = line.parts[0], reply_columns(header, labels)
    if not above.is_anchored or labels.is_role(first.text, "remark"):
        return False
    if is_heading(line, labels):
        # A checklist has one row of Yes and No above all its parts.
        return len(replies) == len(header.cells)
    if replies and line.width and line.blanks and all(part.column == 0 for part in line.printed[:1] + line.blanks[:1]):
        # Its question has boxes or blanks of its own.
        return line.width == header.width and all(part.column == 0 for part in line.printed)
    if first.slot:
        return len(line.boxes) == len(replies) > len(line.printed)
    return _is_a_labelled_row(line, labels) if line.blanks else _is_an_empty_row(line, labels)


def _is_a_labelled_row(line: DraftLine, labels: Labels) -> bool:
    """After its first blank it has at most units and limits, and no second label."""
    later = [it.text for it in line.parts[line.parts.index(line.blanks[0]) :] if not re.search(r"\d", it.text)]
    has_a_label = any(len(text) > _LONGEST_UNIT or text.endswith(":") or labels.names_a_field(text) for text in later)
    is_a_field = line.parts[0].text.endswith(":") and len(line.blanks) == 1
    return not has_a_label and not is_a_field


def _is_an_empty_row(line: DraftLine, labels: Labels) -> bool:
    first, *rest = (part.text for part in line.parts)
    if len(line.cells) == 1:
        return not rest and (len(first.split()) <= _LONGEST_ROW_LABEL or not first.endswith("."))
    is_numbered = len(first) <= _LONGEST_ROW_NUMBER
    has_a_unit = len(rest[-1]) < _LONGEST_UNIT and not labels.is_known(rest[-1])
    return any(re.search(r"\d", text) for text in rest) or (len(line.cells) == 2 and (is_numbered or has_a_unit))


def _align_columns(line: DraftLine, header: DraftLine) -> None:
    """Where only spaces part the cells, each goes in the column that it stands under."""
    columns, blanks, column = header.columns, line.blanks, 0
    in_order = list(columns)[: len(blanks)] if line.parts[0].slot else list(columns)[-len(blanks) :]
    has_every_box = blanks == line.boxes and 0 <= len(columns) - len(blanks) <= 1
    is_full = has_every_box or (line.is_captioned and len(blanks) == len(columns))
    for before, part, _ in with_neighbours(line.parts):
        if part.slot and is_full:
            column = in_order[blanks.index(part)]
        elif part.slot and part.across == (0, 0):
            column = part.column
        elif part.slot or (before and not before.slot):
            column = max(column, column_under(part.across, columns))
        part.column = column
