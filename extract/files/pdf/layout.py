"""Words at places, as lines of text: columns stay in line, and a ruled table becomes rows between bars."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from prestart.extract.files.grid import Cell, GridRow, table_lines
from prestart.extract.files.pdf.page import Page
from prestart.extract.files.pdf.tables import extent, two_columns
from prestart.extract.files.pdf.words import Word, group_lines
from prestart.extract.files.pdf.wrapping import NARROWEST_CHARACTER, group_paragraphs, line_joiner, unwrap_cells
from prestart.extract.files.symbols import pages_claimed, without_page_number
from prestart.extract.files.transcript import Line, Piece, Rect, doubt, fingerprint, text_of

# As shares of the height of the type.
_COLUMN_GAP = 0.52
_WIDEST_PITCH = 2.35
# As shares of the page's height.
_MARGIN = 0.1
_FULL_PAGE = 0.8
_EMPTY_LINE = 1.45
_PROSE_WORDS = 20
# In points.
_CELL_PADDING = 8
_FIXED_PITCH = re.compile(r"(?i)courier|mono(?!type)|consol")


@dataclass(frozen=True)
class _Block:
    """A line or a table, and the middles of its first and last lines."""

    first: float
    last: float
    lines: list[Line]
    is_table: bool = False
    # From line to line, within a paragraph of sentences.
    leading: float = 0
    has_slots: bool = False


def lines_of(pages: list[Page]) -> list[Line]:
    ruler = _Ruler(pages)
    blocks = [_blocks(page, ruler) for page in pages]
    at_ends = (it for page, on in zip(pages, blocks, strict=True) for it in on if _is_at_an_end(it, on, page))
    claimed = max((pages_claimed(_text_of(each)) for each in at_ends), default=0)
    headers, footers = _take_running_lines(pages, blocks)
    pitch = _usual_pitch(pages, blocks)
    # At the end, a footer would pass for part of the last section.
    lines = [*headers, *footers, []] if footers else headers
    above: _Block | None = None
    heading = ""
    for page, on_page in zip(pages, blocks, strict=True):
        for block in on_page:
            written = block.lines
            if above is None:
                is_apart = False
            elif block is on_page[0]:
                # A sentence or a table runs on from a full page.
                is_apart = above.last < _FULL_PAGE * page.height or above.is_table > block.is_table
                repeats_heading = _text_of(block).partition("\n")[0] == heading and heading.strip("|_ ")
                if above.is_table and block.is_table and repeats_heading:
                    written, is_apart = written[1:], False
            else:
                usual = min(pitch, above.leading or block.leading or pitch)
                is_apart = above.is_table or (block.first - above.last > _EMPTY_LINE * usual and not block.is_table)
            if block.is_table and (is_apart or not above or not above.is_table):
                heading = _text_of(block).partition("\n")[0]
            lines += [[], *written] if is_apart else written
            above = block
        lines += [[aside] for aside in page.asides]
    if claimed > len(pages):
        aside = doubt(f"The pages are numbered up to {claimed}, but the file has only {len(pages)}")
        lines.append([fingerprint(aside, "pages", claimed, len(pages))])
    return lines


class _Ruler:
    """Turns distances across the page into counts of characters."""

    def __init__(self, pages: list[Page]) -> None:
        widths = Counter(round(width, 2) for page in pages for width in page.widths if width > 0)
        width, count = next(iter(widths.most_common(1)), (0, 0))
        self._is_typewritten = count > 0.8 * widths.total()
        self._left = min((word.left for page in pages for word in page.words), default=0)
        lines = [line for page in pages for line in self.lines(_loose_words(page))]
        # Narrow enough that no cell pushes the next out of its column.
        room = [
            (after[0].left - cell[0].left) / (sum(len(word.text) + 1 for word in cell) + 1)
            for line in lines
            for cell, after in pairwise(self._cells(line))
        ]
        usual = median(widths.elements()) if widths else NARROWEST_CHARACTER
        self._unit = width if self._is_typewritten else max(NARROWEST_CHARACTER, min([usual, *room]))

    def lines(self, words: list[Word]) -> list[list[Word]]:
        return group_lines(words if self._is_typewritten else unwrap_cells(words))

    def line(self, words: list[Word], page: int, left: float | None = None) -> Line:
        line: Line = []
        length = 0
        for cell in self._cells(words):
            column = min(round((cell[0].left - (self._left if left is None else left)) / self._unit), 400)
            for word in cell:
                spaces = 1 if word is not cell[0] else max(column - length, 2 if line else 0)
                line += [Piece(" " * spaces), Piece(word.text, page, word.rect)]
                length += spaces + len(word.text)
        return line

    def in_a_cell(self, words: list[Word], page: int) -> Line:
        return [piece for cell in self._cells(words) for piece in (Piece("  "), *_spaced(cell, page))][1:]

    def _cells(self, words: list[Word]) -> list[list[Word]]:
        cells = [[words[0]]]
        gaps = [word.left - before.right for before, word in pairwise(words)]
        # Justified text stretches every space alike.
        stretched = 1.3 * median(gaps) if len(gaps) >= 7 and max(gaps) < 1.3 * min(gaps) else 0
        for (before, word), gap in zip(pairwise(words), gaps, strict=True):
            # An entry is often typed in a font of its own, whose spaces are as wide as its letters.
            is_typewritten = self._is_typewritten or bool(_FIXED_PITCH.search(before.font))
            widest_space = (0.9 if is_typewritten else _COLUMN_GAP) * max(before.height, word.height)
            is_a_box_and_its_name = before.text in "☐☒☑" and gap < 1.5 * word.height
            if before.entry != word.entry or (gap > max(widest_space, stretched) and not is_a_box_and_its_name):
                cells.append([])
            cells[-1].append(word)
        return cells


def _loose_words(page: Page) -> list[Word]:
    """The words that are in no ruled table."""
    cells = [cell for table in page.tables for row in table for cell in row if cell]
    return [word for word in page.words if not any(map(word.is_in, cells))]


def _blocks(page: Page, ruler: _Ruler) -> list[_Block]:
    """The page's paragraphs and tables, in reading order."""
    loose = _loose_words(page)
    # The longest line shows where the margin is, unless it stops well short of the edge.
    margin = max([0.6 * page.width, *(word.right for word in loose if not word.entry)])

    def paragraphs(words: list[Word], right: float) -> list[_Block]:
        return [_paragraph(each, ruler, page.number) for each in group_paragraphs(ruler.lines(words), right)]

    # Each with the level at which it is read.
    blocks: list[tuple[float, _Block]] = []
    for rule, left, right in two_columns(loose, page.dividers):
        blocks += [(rule[1], each) for each in (*paragraphs(left, rule[0]), *paragraphs(right, margin))]
        taken = {*left, *right}
        loose = [word for word in loose if word not in taken]
    blocks += [(each.first, each) for each in paragraphs(loose, margin)]
    # A word belongs to the smallest cell round it: a table can stand inside a frame.
    cells = sorted((cell for table in page.tables for row in table for cell in row if cell), key=_area)
    held: dict[Rect | None, list[Word]] = {}
    for word in page.words:
        held.setdefault(next(filter(word.is_in, cells), None), []).append(word)
    for table in page.tables:
        rows: list[GridRow] = []
        for row in table:
            is_banner = sum(cell is not None for cell in row) == 1
            rows.append([])
            for column, cell in enumerate(row):
                if cell is None:
                    # It stands for each row that it reaches down to.
                    level = min(each[1] for each in row if each) + 1
                    cell = next((r[column] for r in table if (over := r[column]) and over[1] < level < over[3]), None)
                    is_banner &= cell is None
                rows[-1].append(cell and _cell(held.get(cell, []), cell, ruler, page.number, is_banner))
        _, top, _, bottom = extent(table)
        blocks.append((top, _Block(top + _CELL_PADDING, bottom - _CELL_PADDING, table_lines(rows), is_table=True)))
    return [block for _, block in sorted(blocks, key=lambda each: each[0])]


def _paragraph(lines: list[list[Word]], ruler: _Ruler, page: int) -> _Block:
    written = ruler.line(lines[0], page)
    for above, line in pairwise(lines):
        is_hyphenated = above[-1].text.endswith("-") and len(above[-1].text) > 1
        written += [Piece("" if is_hyphenated else " "), *_spaced(line, page)]
    first, last = lines[0][0].middle, lines[-1][0].middle
    is_prose = len(lines) > 1 and sum(map(len, lines)) >= _PROSE_WORDS
    leading = (last - first) / (len(lines) - 1) if is_prose else 0
    has_slots = any(word.entry or "___" in word.text or "....." in word.text for word in lines[0])
    return _Block(first, last, [written], leading=leading, has_slots=has_slots)


def _spaced(words: list[Word], page: int) -> Line:
    return [piece for word in words for piece in (Piece(" "), Piece(word.text, page, word.rect))][1:]


def _area(rect: Rect) -> float:
    return (rect[2] - rect[0]) * (rect[3] - rect[1])


def _cell(words: list[Word], rect: Rect, ruler: _Ruler, page: int, is_banner: bool) -> Cell:
    lines = group_lines(words)
    if not lines:
        return []
    if is_banner:
        return [ruler.line(line, page, rect[0] + _CELL_PADDING) for line in lines]
    cell = [ruler.in_a_cell(lines[0], page)]
    for above, line in pairwise(lines):
        room = rect[2] - rect[0] - 2 * min(above[0].left - rect[0], _CELL_PADDING)
        if (between := line_joiner(above, line, room)) is None:
            cell.append(ruler.in_a_cell(line, page))
        else:
            cell[-1] += [Piece(between), *ruler.in_a_cell(line, page)]
    return cell


def _text_of(block: _Block) -> str:
    return "\n".join(" ".join(text_of(line).split()) for line in block.lines)


def _is_at_an_end(block: _Block, on_page: list[_Block], page: Page) -> bool:
    return block is on_page[0] or block is on_page[-1] or _is_in_a_margin(block, page)


def _is_in_a_margin(block: _Block, page: Page) -> bool:
    return not block.is_table and not _MARGIN * page.height < block.first < (1 - _MARGIN) * page.height


def _take_running_lines(pages: list[Page], blocks: list[list[_Block]]) -> tuple[list[Line], list[Line]]:
    """Repeated or numbered lines in the margins are kept once, where they break no sentence or table."""

    def key(block: _Block) -> tuple[str, int]:
        return without_page_number(_text_of(block)).strip(), round(block.first / 3)

    in_margins = [[each for each in on if _is_in_a_margin(each, page)] for page, on in zip(pages, blocks, strict=True)]
    counts = Counter(each for margin in in_margins for each in set(map(key, margin)))
    headers: dict[object, Line] = {}
    footers: dict[object, Line] = {}
    for page, on_page, margin in zip(pages, blocks, in_margins, strict=True):
        for end, kept in ((0, headers), (-1, footers)):
            while on_page and (block := on_page[end]) in margin and (block.first < page.height / 2) == (end == 0):
                words = key(block)[0]
                is_number = not words or words.strip("-– ") == str(page.number)
                # A slot may be filled in on one page and not on the next.
                is_running = not block.has_slots and (words != _text_of(block) or counts[key(block)] == len(pages) > 1)
                if not is_number and not is_running:
                    break
                on_page.pop(end)
                if not is_number:
                    kept.setdefault(key(block), block.lines[0])
    return list(headers.values()), list(reversed(footers.values()))


def _usual_pitch(pages: list[Page], blocks: list[list[_Block]]) -> float:
    size = median([word.height for page in pages for word in page.words] or [0])
    steps = [
        round(below.first - above.last)
        for on_page in blocks
        for above, below in pairwise(on_page)
        if not above.is_table and not below.is_table
    ]
    counts = Counter(step for step in sorted(steps) if size <= step <= _WIDEST_PITCH * size)
    return counts.most_common(1)[0][0] if counts else _WIDEST_PITCH * size
