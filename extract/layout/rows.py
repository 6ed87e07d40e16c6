"""Text and CSV as rows of cells, each with its offsets."""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from prestart.extract.claims import Range
from prestart.extract.document import Document, check_passage_length
from prestart.extract.layout.marks import BOX
from prestart.extract.layout.shapes import Cell, RowShape
from prestart.facts.caching import cache_short_texts
from prestart.facts.delimited import SEPARATORS
from prestart.facts.errors import InputError
from prestart.facts.limits import check_value_count

BARS = "|│┃║"
# A first line that tells Excel the separator, and that Excel does not show.
_STATED_SEPARATOR = re.compile(rf"(?i)sep=([{SEPARATORS}])(?:\r\n?|\n)")
_BAR = re.compile(f"[{BARS}]")
_BETWEEN_BARS = re.compile(rf"(?:^|(?<=[{BARS}]))[^{BARS}]*")
_BETWEEN_TABS = re.compile(r"(?:^|(?<=\t))[^\t]*")
_RULE = re.compile(r"(?=.*[-=~*#─-╿–—]{3})[\s|:+*#~=\-─-╿–—]+")
# Two spaces part one cell from the next, unless they are inside a box or line a colon up.
_SPACED_CELL = re.compile(rf"(?:{BOX.pattern}|\S)(?:{BOX.pattern}|\S|[ \xa0](?=\S)| ++(?=[:=](?: |$)))*+")


class Row:
    after_gap = before_rule = False
    # A row of as many cells follows it, all empty.
    before_empty_row = False

    def __init__(self, shape: RowShape, start: int) -> None:
        self.shape, self.start, self.end, self.width = shape, start, start + len(shape.text), shape.width

    @cached_property
    def cells(self) -> list[Cell]:
        """Those that hold something, by offsets in the document."""
        return [Cell(self.start + start, self.start + end, column) for start, end, column in self.shape.cells]


class Rows(NamedTuple):
    rows: list[Row]
    # Ruled lines, and the separators of a CSV file.
    syntax: list[Range]


def text_rows(document: Document) -> Rows:
    rows = [*map(Row, map(_shape_of, document.lines), document.line_starts)]
    rules = [(row.start, row.end) for row in rows if row.shape.is_a_rule]
    return Rows(_spaced(rows), [*rules, *map(re.Match.span, _BAR.finditer(document.text))])


@cache_short_texts
def _shape_of(line: str) -> RowShape:
    check_passage_length(line := line.rstrip())
    if _RULE.fullmatch(line):
        return RowShape(line, [], is_a_rule=True)
    places = [match.span() for match in _BETWEEN_BARS.finditer(line)] if _BAR.search(line) else [(0, len(line))]
    if len(places) > 1 and not line[slice(*places[0])].strip():
        places = places[1 : -1 if len(places) > 2 and places[-1][0] == len(line) else None]
    if len(places) == 1 and "\t" in line and re.search(r"[^\s:]\t", line) and ":\t" not in line:
        places = [match.span() for match in _BETWEEN_TABS.finditer(line, *places[0])] or places
    if len(places) > 1:
        return RowShape(line, _filled(line, places), len(places))
    return RowShape(line, _filled(line, map(re.Match.span, _SPACED_CELL.finditer(line, *places[0]))))


def csv_rows(document: Document) -> Rows:
    text, stated = document.text, _STATED_SEPARATOR.match(document.text)
    separator = stated[1] if stated else _separator(document)
    field = re.compile(rf' *"((?:[^"]++|"")*+)" *|(?! *")([^{separator}\r\n]*)')
    rows: list[Row] = []
    syntax: list[Range] = [stated.span()] if stated else []
    places: list[Range] = []
    start = position = stated.end() if stated else 0
    while position < len(text) or places:
        match = field.match(text, position)
        if not match or text[match.end() : match.end() + 1] not in (separator, "\r", "\n", ""):
            number = document.line_of(position)
            raise InputError(f"it is not valid CSV, or is cut short: a quote on line {number} is not closed")
        check_passage_length(match[0])
        places.append(match.span(1) if match[1] is not None else match.span(2))
        position = match.end() + 1
        if text[match.end() : position] == separator:
            syntax.append((match.end(), position))
            continue
        line, within = text[start : match.end()], [(first - start, last - start) for first, last in places]
        rows.append(Row(RowShape(line, _filled(line, within), len(places)), start))
        position += text[match.end() : position + 1] == "\r\n"
        places, start = [], position
    return Rows(_spaced(rows), syntax)


def _separator(document: Document) -> str:
    """The one on the most lines. A decimal comma does not count."""
    lines = [re.sub(r'"[^"]*"|(?<=\d),(?=\d{1,2}(?![\d/:-]))', "", line) for line in document.lines[:200]]
    counts = {
        mark: (sum(mark in line for line in lines), sum(line.count(mark) for line in lines)) for mark in SEPARATORS
    }
    return max(counts, key=lambda mark: counts[mark])


def _filled(text: str, places: Iterable[Range]) -> list[Cell]:
    cells = []
    for column, (start, end) in enumerate(places):
        if kept := text[start:end].strip():
            first = text.index(kept, start)
            cells.append(Cell(first, first + len(kept), column))
    return cells


def _spaced(rows: list[Row]) -> list[Row]:
    """Empty rows and ruled lines become marks on their neighbours."""
    kept: list[Row] = []
    gap = False
    check_value_count(sum([len(row.shape.cells) for row in rows]))
    for row in rows:
        if row.shape.cells:
            row.after_gap, gap = gap, False
            kept.append(row)
        elif not row.shape.is_a_rule:
            if kept and not gap:
                kept[-1].before_empty_row = 0 < row.width == kept[-1].width
            gap = True
        elif kept and not gap:
            kept[-1].before_rule = True
    if not kept:
        raise InputError("it is empty: it has nothing but separators and ruled lines")
    return kept
