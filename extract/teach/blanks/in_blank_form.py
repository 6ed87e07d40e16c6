"""Adds the blanks that a form only implies, in an empty cell or after a colon, and folds empty rows into one."""

import re
from collections import defaultdict

from prestart.extract.forms.page import Part
from prestart.extract.teach.blanks.lines import DraftLine, new_blank
from prestart.extract.teach.blanks.tables import is_heading, is_limits, reply_columns
from prestart.extract.teach.labels import Labels
from prestart.facts.sequences import with_neighbours

_ROW_NUMBER = re.compile(r"#?\d{1,2}[.)]?")
# In characters.
_LONGEST_UNIT = 4
_LONGEST_LABEL = 60
# An address, a date or a sentence asks for nothing.
_NO_LABEL = re.compile(r"\d\d|,.*,|(?:\S+ ){8}|(?:\S+ ){4}\S*\.$")


def fold_empty_rows(lines: list[DraftLine]) -> list[DraftLine]:
    """Rows that are alike but for their number become one line that repeats."""
    kept: list[DraftLine] = []
    for above, line, below in with_neighbours(lines):
        if _is_numbered(line) and any(it and (_is_numbered(it) or it.repeats) for it in (above, below)):
            line.parts[0], line.repeats = new_blank(line.parts[0].column, line.parts[0].across), True
        last = kept[-1] if kept else None
        if last and _is_a_row(line) and _is_a_row(last) and len(last.parts) >= len(line.parts) - 1:
            last.repeats = True
        elif not (last and _is_continuation(line, last)):
            kept.append(line)
    return kept


def _is_numbered(line: DraftLine) -> bool:
    first, *rest = line.parts
    return bool(_ROW_NUMBER.fullmatch(first.text)) and all(len(part.text) <= _LONGEST_UNIT for part in rest)


def _is_a_row(line: DraftLine) -> bool:
    """It has no label of its own: at most a unit or a Yes beside a blank."""
    is_short = all(len(part.text) <= _LONGEST_UNIT for part in line.printed)
    return bool(line.parts[0].slot) and is_short and (not line.printed or len(line.blanks) > 2)


def _is_continuation(line: DraftLine, above: DraftLine) -> bool:
    """It is a second line to write the same entry on."""
    is_one_line = len(line.parts) == 1 and not (line.printed or line.boxes or line.repeats or line.after_gap)
    return is_one_line and above.blanks == above.parts[-1:] and not above.boxes


def add_blanks_after_labels(lines: list[DraftLine]) -> None:
    """A colon with nothing after it, unless it introduces boxes or a table."""
    for _, line, below in with_neighbours(lines):
        if len(line.parts) == 1 and below and (below.parts[0].slot or len(line.text) > _LONGEST_LABEL):
            continue
        for _, part, after in with_neighbours(line.parts):
            is_open = after is None or (after.column != part.column and after.text.endswith(":"))
            if part.text.endswith(":") and is_open:
                column = part.column + _has_room_after(line, part, after)
                line.parts.insert(line.parts.index(part) + 1, new_blank(column, (part.across[1] + 1,) * 2))


def add_blanks_to_cells(lines: list[DraftLine], labels: Labels) -> list[DraftLine]:
    """To the empty cells that no example filled in."""
    bodies: dict[DraftLine, list[DraftLine]] = defaultdict(list)
    for line in lines:
        if line.header:
            bodies[line.header].append(line)
    for header, body in list(bodies.items()):
        if any(line.blanks for line in body) or _is_mostly_known(header, labels):
            _add_to_table(header, [line for line in body if not is_limits(line, labels)], labels)
        else:
            for line in bodies.pop(header):
                line.header = None
    done: list[DraftLine] = []
    for above, line, below in with_neighbours(lines):
        done.append(line)
        if line.header or line in bodies:
            continue
        introduces = len(line.parts) == 1 and below is not None and (below in bodies or bool(below.parts[0].slot))
        if _is_a_lone_header(line, labels):
            done.append(DraftLine([*map(new_blank, line.columns)], repeats=True, width=line.width, header=line))
        elif line.width and above and not (line.boxes or introduces or is_heading(line, labels)):
            _add_beside_labels(line)
    return done


def _is_a_lone_header(line: DraftLine, labels: Labels) -> bool:
    is_spaced = len(line.parts) < 2 or _has_room_after(line, *line.parts[:2])
    heads_empty_cells = line.before_empty_row and len(line.cells) == line.width
    could_head = not line.blanks and not is_spaced and len(line.cells) > 1
    return could_head and (heads_empty_cells or _is_mostly_known(line, labels))


def _is_mostly_known(line: DraftLine, labels: Labels) -> bool:
    return 2 * sum(labels.is_known(part.text) for part in line.parts) > len(line.parts)


def _has_room_after(line: DraftLine, part: Part, after: Part | None) -> bool:
    return bool(line.width) and (after.column if after else line.width) > part.column + 1


def _add_beside_labels(line: DraftLine) -> None:
    first, taken = line.parts[0], line.columns
    is_mark_first = bool(first.slot) or (first.column > 0 and len(taken) > 2)
    for _, part, after in with_neighbours(line.parts):
        if part.slot:
            continue
        if is_mark_first:
            if part.column and part.column - 1 not in taken:
                line.add(new_blank(part.column - 1))
        elif _has_room_after(line, part, after) and not (after and after.slot) and not _NO_LABEL.search(part.text):
            line.add(new_blank(part.column + 1))


def _add_to_table(header: DraftLine, body: list[DraftLine], labels: Labels) -> None:
    entered = {part.column for line in body for part in line.blanks}
    printed = {part.column for line in body if line.is_anchored for part in line.printed} - entered
    has_boxes, replies = any(line.boxes for line in body), reply_columns(header, labels)
    for line in body:
        if has_boxes and not line.blanks:
            continue
        label_column = line.parts[0].column if line.is_anchored else -1
        for column in sorted(header.columns.keys() - line.columns.keys() - printed):
            if column > label_column:
                line.add(new_blank(column))
        for part in line.blanks:
            part.option = "" if part.column in replies else part.option
