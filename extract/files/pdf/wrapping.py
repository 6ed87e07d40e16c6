"""Undoes the line breaks that a margin or a narrow cell forced, and keeps those that the author made."""

import re
from dataclasses import replace
from itertools import pairwise

from prestart.extract.files.pdf.words import Word, group_lines

# In points. No column of the text stands for less.
NARROWEST_CHARACTER = 2

# A bullet, a number, a tick box, the time of a log's entry, or a field.
_NEW_ENTRY = re.compile(r"[-*•–☐☒☑\[|+]|\(?\w{1,2}[.)] |\d{4} [A-Z]|[^.,;]{1,40}?(?:=|\.{3}|__)")
_LABEL = re.compile(r"[^.,;]{1,40}?:(?!\d)")
_UNFINISHED = re.compile(r"(?:,|\b(?:an?|the|and|or|of|at|by|to|for|from|with|is|are|was|not))$")
_TAG = re.compile(r"[A-Z]+\S*\d")
_LEADS_TO_A_TAG = re.compile(r"\b(?:in|on|as|under|number|reference|permit|valve)$")
_SENTENCE_END = re.compile(r"[a-z]{2}[.!?] [A-Z]")
_DATE_THEN_TIME = re.compile(r".*\d[-/. ]\w+[-/. ]\d+\n\d{1,2}:\d\d(?: ?[AaPp][Mm])?")
_FEWEST_WORDS = 6
_MOST_LINES_IN_A_CELL = 4


def group_paragraphs(lines: list[list[Word]], right_margin: float) -> list[list[list[Word]]]:
    paragraphs = [[line] for line in lines[:1]]
    steps = [below[0].middle - above[0].middle for above, below in pairwise(lines)]
    for (above, line), step in zip(pairwise(lines), steps, strict=True):
        is_next = 0 < step < 1.6 * line[0].height and _are_one_text(above, line)
        if is_next and _is_full(above, line, right_margin) and _runs_on(paragraphs[-1], line):
            paragraphs[-1].append(line)
        else:
            paragraphs.append([line])
    return paragraphs


def line_joiner(above: list[Word], line: list[Word], room: float) -> str | None:
    """What stands between two lines of a cell that has this much room. None is a break of the author's."""
    last, first = above[-1], line[0]
    if last.entry != first.entry:
        return "  "
    if not _is_full(above, line, above[0].left + room):
        return " " if first.text[0].islower() and len(above) >= _FEWEST_WORDS else None
    is_cut = len(above) == 1 and last.width + 1.2 * first.width / len(first.text) > room
    if is_cut and re.fullmatch(r"\d\d{1,3}|[a-z][b-z]", last.text[-1] + first.text):
        return ""
    return "" if re.search(r"\w-$", last.text) else " "


def _are_one_text(above: list[Word], line: list[Word]) -> bool:
    """What was entered on a form never runs on from its print, nor the print from that."""
    shares_a_font = not {word.font for word in above}.isdisjoint(word.font for word in line)
    return shares_a_font and not any(word.entry for word in (*above, *line))


def _is_full(above: list[Word], line: list[Word], right: float) -> bool:
    """The next word would not have fitted."""
    return above[-1].right + 0.6 * line[0].height + line[0].width > right


def _runs_on(paragraph: list[list[Word]], line: list[Word]) -> bool:
    """Two entries of a list can each fill a line, so a full line is not proof enough."""
    text, so_far = _text_of(line), " ".join(map(_text_of, paragraph))
    if len(_cells(line)) > 1 or len(paragraph[-1]) < _FEWEST_WORDS or _NEW_ENTRY.match(text):
        return False
    is_prose = len(paragraph) > 1 or bool(_SENTENCE_END.search(so_far))
    if _LABEL.match(text):
        return is_prose and text[0].islower()
    if text[0].islower() or text[0] == "(" or _UNFINISHED.search(so_far):
        return True
    if _TAG.match(text):
        # A tag begins the next entry, unless a sentence was leading up to it.
        return bool(_LEADS_TO_A_TAG.search(so_far)) and not _TAG.match(so_far) and so_far[0].isupper()
    return is_prose and not text.isupper()


def unwrap_cells(words: list[Word]) -> list[Word]:
    """In a table with no upright rules, the rest of each wrapped cell goes up to the cell's first line."""
    rows: list[list[list[Word]]] = []
    level, depth = 0.0, 0
    for line in group_lines(words):
        cells = _cells(line)
        is_close = rows and line[0].middle - level < 1.4 * line[0].height and depth < _MOST_LINES_IN_A_CELL
        above = [_cell_above(cell, rows[-1]) for cell in cells] if is_close and 2 < len(rows[-1]) > len(cells) else []
        if above and all(above):
            for cell, rest in zip(above, cells, strict=True):
                cell[-1] = replace(cell[-1], text=f"{cell[-1].text} {_text_of(rest)}")
            depth += 1
        else:
            rows.append(cells)
            depth = 1
        level = line[0].middle
    return [word for row in rows for cell in row for word in cell]


def _cell_above(rest: list[Word], row: list[list[Word]]) -> list[Word]:
    """Empty unless this can only be the rest of it. A row of its own begins with a capital or a figure."""
    for cell, after in zip(row, [*row[1:], None], strict=True):
        if abs(cell[0].left - rest[0].left) > 1:
            continue
        whole = f"{_text_of(cell)}\n{_text_of(rest)}"
        is_wrapped = not after or _is_full(cell, rest, after[0].left - 2 * rest[0].height)
        has_room = not after or after[0].left - cell[0].left >= NARROWEST_CHARACTER * (len(whole) + 2)
        is_rest = re.fullmatch(r"[a-z]\D*", _text_of(rest)) or _DATE_THEN_TIME.fullmatch(whole)
        return cell if is_wrapped and has_room and is_rest and _are_one_text(cell, rest) else []
    return []


def _cells(line: list[Word]) -> list[list[Word]]:
    cells = [line[:1]]
    for before, word in pairwise(line):
        if word.left - before.right > 0.9 * word.height:
            cells.append([])
        cells[-1].append(word)
    return cells


def _text_of(words: list[Word]) -> str:
    return " ".join(word.text for word in words)
