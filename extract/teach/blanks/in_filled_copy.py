"""Finds the blanks in a filled copy, where no blank form is given: what follows a label or a header is an entry."""

import re
from typing import NamedTuple

from prestart.extract.forms.page import Part, tidy
from prestart.extract.forms.pieces import SLACK, column_under
from prestart.extract.layout.marks import mark_in
from prestart.extract.phrases import without_brackets
from prestart.extract.teach.blanks.lines import DraftLine, new_blank
from prestart.extract.teach.blanks.tables import INDENT, is_heading, make_room_for_labels, reply_columns
from prestart.extract.teach.labels import Labels
from prestart.facts.sequences import with_neighbours

_TYPED = re.compile(r"[<>≤≥#]?\s?\d(?!(?:st|nd|rd|th)\b)|\S*[-/]\d|/s/")
_TAG = re.compile(r"\W*[A-Z]{1,5}(?:-\w*\d|\d\d)")
_MARKDOWN_HEADING = re.compile(r"#+ ")
_BULLET = re.compile(r"[-*•]\s")
_ANSWERED = re.compile(r"(?i)(.+\?|.+ [-–—]) ((?:yes|no|n/a|y|n)(?:$|[,.]| [(-]).*)")
# In words.
_LONGEST_LABEL = 14
_LONGEST_LIST_HEADING = 4
# In characters.
_LONGEST_UNIT = 10


class _Table(NamedTuple):
    header: DraftLine
    # The columns that are printed on each row. It has none if its rows are all entries.
    printed: set[int]


def blank_out_entries(lines: list[DraftLine], labels: Labels) -> list[DraftLine]:
    kept: list[DraftLine] = []
    table: _Table | None = None
    for _, line, below in with_neighbours(lines):
        above = kept[-1] if kept else None
        table = table if table and _continues(table, line, labels) else None
        if _is_header(line, below, labels, is_in_table=table is not None):
            make_room_for_labels(line, below)
            table = _Table(line, _printed_columns(line, below, labels))
        elif table and table.printed:
            _blank_out_row(line, table, labels)
        elif table:
            if above is not table.header:
                continue
            line.parts, line.repeats = _row_under(table.header, line), True
        elif above and _is_rest_of_entry(line, above):
            continue
        elif above and (cells := _list_item_blanks(line, above, labels)):
            if above.repeats:
                continue
            line.parts, line.repeats = cells, True
        elif line.width or not _MARKDOWN_HEADING.match(line.text):
            _blank_out_after_labels(line, labels)
        kept.append(line)
    return kept


def _is_header(line: DraftLine, below: DraftLine | None, labels: Labels, *, is_in_table: bool) -> bool:
    first, *rest = texts = [line.text_in(column) for column in line.columns]
    if line.blanks or not rest:
        return False
    if reply_columns(line, labels) and all(map(labels.reply, rest)):
        return True
    has_entries = any(_TYPED.match(text) or mark_in(text) for text in (tidy(first), *rest) if text != "#")
    if has_entries or len(line.parts) > len(texts) or any(text.endswith(":") for text in rest):
        return False
    known = [_is_a_known_heading(text, labels) for text in texts]
    if is_in_table:
        return len(rest) > 1 and all(known[1:]) and sum(map(labels.names_a_field, texts)) > 1
    if len(rest) == 1:
        is_a_value = labels.reply(rest[0]) or labels.topics(rest[0]) or first.endswith(":")
        return labels.is_role(rest[0], "field_value") or (not is_a_value and (all(known) or line.before_rule))
    is_pairs = len(texts) % 2 == 0 and all(known[::2]) and not any(known[1::2])
    is_mostly_known = 2 * sum(known) >= len(known) and any(known[1:])
    return not is_pairs and (line.before_rule or is_mostly_known or (any(known) and _is_a_grid_row(below, labels)))


def _is_a_known_heading(text: str, labels: Labels) -> bool:
    """A number or a unit may follow it."""
    if labels.is_known(text) or labels.is_known(re.sub(r"\[.*|\d+$", "", text)):
        return True
    words = text.split()
    return len(words) == 2 and labels.names_a_topic(words[0], "number") and not re.match(r"\W*\d", words[1])


def _is_a_grid_row(line: DraftLine | None, labels: Labels) -> bool:
    """It gives one gas, or the time, on several occasions."""
    return line is not None and len(line.cells) > 2 and _is_measured(line.parts[0].text, labels)


def _is_measured(label: str, labels: Labels) -> bool:
    return labels.names_a_topic(label, "number") or labels.is_role(label, "when")


def _continues(table: _Table, line: DraftLine, labels: Labels) -> bool:
    first, is_checklist = line.parts[0], bool(reply_columns(table.header, labels))
    if bool(line.width) != bool(table.header.width):
        return False
    if line.boxes:
        return is_checklist or not line.after_gap
    if line.after_gap:
        return False
    if len(line.parts) == 1 and not first.slot:
        return not is_heading(line, labels) and bool(line.width or first.across[0] > INDENT or is_checklist)
    is_a_field = first.text.endswith(":") or labels.is_role(first.text, "remark")
    return bool(table.printed and line.width) or not (is_a_field or is_checklist)


def _printed_columns(header: DraftLine, below: DraftLine | None, labels: Labels) -> set[int]:
    if replies := reply_columns(header, labels):
        return set(range(max(1, replies[0])))
    for value in (part for part in header.parts[1:] if labels.is_role(part.text, "field_value")):
        at = header.parts.index(value)
        is_all = all(labels.is_role(part.text, "remark") for part in header.parts[at + 1 :])
        if is_all and labels.is_role(header.parts[at - 1].text, "field_name"):
            return set(range(value.column))
    measured = (rows for rows in labels.row_types if rows.holds == "number")
    has_a_result = any(rows.main in labels.field(rows.name, part.text) for rows in measured for part in header.parts)
    if _is_a_grid_row(below, labels) and not has_a_result:
        return {0, *(part.column for part in header.parts if labels.role(part.text, "limit"))}
    return set()


def _blank_out_row(line: DraftLine, table: _Table, labels: Labels) -> None:
    if line.boxes:
        return
    first, *rest = line.cells
    line.parts = list(first)
    for cell in rest:
        column = cell[0].column if line.width else column_under(cell[0].across, table.header.columns)
        is_printed = column in table.printed or labels.is_a_limit(line.parts[-1].text, cell[0].text)
        line.parts += cell if is_printed else [new_blank(column, cell[0].across)]


def _row_under(header: DraftLine, row: DraftLine) -> list[Part]:
    boxes = {cell[0].column: cell for cell in row.cells if row.width and any(it.option is not None for it in cell)}
    return [part for column, at in header.columns.items() for part in boxes.get(column, [new_blank(column, at)])]


def _is_rest_of_entry(line: DraftLine, above: DraftLine) -> bool:
    """Matching will join it to the entry above."""
    last = above.parts[-1]
    if line.width or line.after_gap or line.boxes or len(line.cells) > 1 or above.repeats or above.boxes:
        return False
    is_beneath = last.across[0] > 2 * SLACK and abs(last.across[0] - line.parts[0].across[0]) <= SLACK
    return bool(last.slot) and (not line.printed or is_beneath)


def _list_item_blanks(line: DraftLine, above: DraftLine, labels: Labels) -> list[Part]:
    """The blanks that it comes to, if it is an item of a list under a heading."""
    if line.blanks or line.text.endswith(":") or (above.blanks and not above.repeats):
        return []
    if _TAG.match(line.text) and not labels.is_known(line.parts[0].text):
        is_listed = above.repeats or any(rows.holds == "reference" for rows in labels.headed_by(above.text))
        return [new_blank(*cell) for cell in line.columns.items()] if is_listed and not line.after_gap else []
    is_close = not line.after_gap and not is_heading(line, labels)
    if len(line.parts) > 1 or len(above.parts) > 1:
        return []
    if above.repeats:
        return line.parts if is_close else []
    if _BULLET.match(above.text):
        return []
    heading, first = above.text, line.parts[0]
    is_introduced = labels.topics(heading) or labels.is_role(heading, "job", "remark")
    is_introduced = is_introduced or any(labels.section(name, heading) for name in labels.lists)
    is_set_in = first.across[0] > above.parts[0].across[0] or _BULLET.match(first.text)
    is_its_entry = is_set_in or (is_close and len(heading.split()) <= _LONGEST_LIST_HEADING)
    return [new_blank(0, first.across)] if is_introduced and is_its_entry else []


def _blank_out_after_labels(line: DraftLine, labels: Labels) -> None:
    """Each label takes all that follows it, up to the next label."""
    parts = [half for part in line.parts for half in _split(part, labels, is_first=part is line.parts[0])]
    has_boxes, line.parts = bool(line.boxes), []
    for before, part, after in with_neighbours(parts):
        if not before:
            is_a_mark = after is not None and bool(mark_in(part.text))
            line.parts.append(new_blank(part.column, part.across, is_box=True) if is_a_mark else part)
            continue
        last, is_typed = line.parts[-1], _TYPED.match(part.text)
        is_an_option = has_boxes and not before.text.endswith(":")
        if part.slot or is_an_option or _is_printed(before, part, after, labels):
            line.parts.append(part)
        elif not last.slot:
            line.parts.append(new_blank(part.column, part.across))
        elif after and after.column != part.column and not is_typed:
            line.parts.append(part)
        elif last.column != part.column:
            line.parts.append(new_blank(part.column, part.across) if line.width or is_typed else part)


def _is_printed(before: Part, part: Part, after: Part | None, labels: Labels) -> bool:
    text, is_after_a_blank = part.text, before.slot and before.column == part.column
    is_after_a_bound = before.text.startswith(("<", ">")) and not _TYPED.match(text)
    is_a_unit = is_after_a_blank or (is_after_a_bound and len(text) <= _LONGEST_UNIT)
    labels_the_next = after and (after.slot or (_TYPED.match(after.text) and labels.is_role(text, "when")))
    is_prose = len(without_brackets(before.text).split()) > _LONGEST_LABEL and not labels.reply(text)
    if is_a_unit or text.endswith((":", "=")) or labels_the_next or is_prose or labels.is_a_limit(before.text, text):
        return True
    if before.text.endswith(":") or labels.is_known(before.text):
        return False
    return (text[0] in "<>≤≥" and not labels.topics(before.text)) or labels.is_title(text)


def _split(part: Part, labels: Labels, *, is_first: bool) -> list[Part]:
    """The end of one entry and the next label can have only a space between them. So can a question and its answer."""
    words, (left, right) = part.text.split(), part.across
    cut = 0
    if not is_first and part.text.endswith(":") and _TYPED.match(tidy(part.text)):
        cut = next((at for at in range(1, len(words)) if labels.is_known(" ".join(words[at:]))), 0)
    elif answered := _ANSWERED.fullmatch(part.text):
        cut = len(answered[1].split())
    elif len(words) > 1 and _TYPED.match(words[1]) and _is_measured(words[0], labels):
        cut = int(not labels.is_a_limit("", part.text) and "," not in part.text)
    if not cut:
        return [part]
    first, second = " ".join(words[:cut]), " ".join(words[cut:])
    return [
        Part(part.column, first, across=(left, left + len(first))),
        Part(part.column, second, across=(right - len(second), right)),
    ]
