"""Layout analysis of a page: its words, its tick boxes, its ruled cells and its lines to write on."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

import cv2
import numpy as np

from prestart.extract.layout.marks import BOX, FILL
from prestart.extract.paper.ocr import letters_in
from prestart.extract.paper.pixels import DARK, WHITE, Box, Pixels, blobs, dilate, patches, runs

# In pixels, at about 8 to the millimetre.
_SHORTEST_RULE, _SHORTEST_UPRIGHT, _THICKEST_RULE = 55, 29, 9
_TICK_SIDES = range(11, 50)
_LOWEST_CELL = 16
_TEXT_HEIGHTS = range(9, 90)
_WORD_GAP = 11
_WRITING_HEIGHT = 44
# A hairline is paler than print.
_RULED = 205
_PALER_CORNER = 50
_WORD = re.compile(rf"{BOX.pattern}|{FILL.pattern}|(?:(?!{BOX.pattern}|{FILL.pattern})\S)+")

Item = TypeVar("Item")


class Word(NamedTuple):
    text: str
    box: Box


class Layout(NamedTuple):
    # Cell by cell and line by line, as they are read.
    words: list[Word]
    ticks: list[Box]
    cells: list[Box]
    # The room above each line to write on.
    lines: list[Box]

    def cell_of(self, box: Box) -> Box | None:
        return min((cell for cell in self.cells if cell.holds(box)), key=lambda it: it.width * it.height, default=None)

    def words_in(self, box: Box) -> list[Word]:
        return [word for word in self.words if box.holds(word.box)]


def analyse_layout(lit: Pixels, letters: Sequence[tuple[str, Box]]) -> Layout:
    """With no `letters`, the print is read by OCR."""
    across, upright = rules_in(lit)
    ticks, cells = _ticks(lit), _cells(across | upright)
    if not letters:
        bare = np.where(dilate(across | upright, 1), WHITE, lit).astype(np.uint8)
        for tick in ticks:
            bare[tick.grown(5).area] = WHITE
        letters = [it for box in lines_of_print(bare < DARK) for it in (*letters_in(bare, box), (" ", box))]
    words, lines = [], _lines_to_write_on(across, cells)
    for word in _words(letters):
        if BOX.fullmatch(word.text):
            ticks += [] if any(word.box.grown(4).holds(tick) for tick in ticks) else [word.box.grown(-2)]
        elif not FILL.fullmatch(word.text):
            words.append(word)
        elif not any(line.grown(8).holds(word.box) for line in lines):
            lines.append(word.box._replace(top=word.box.bottom - _WRITING_HEIGHT))
    ticks = [tick for tick in ticks if not any(word.box.holds(tick) for word in words if len(word.text) > 1)]
    lines = [line for line in lines if not _is_under_print(line, words)]
    found = Layout(words, ticks, cells, [_below_others(line, lines, words) for line in lines])
    return found._replace(words=in_reading_order(words, found))


def in_reading_order(words: list[Word], page: Layout, empty_cell: str = "") -> list[Word]:
    """Cell by cell and line by line. If `empty_cell` is given, it is the word for each cell that has none."""
    blocks: dict[Box, list[Word]] = {cell: [] for cell in page.cells if empty_cell}
    for word in words:
        blocks.setdefault(page.cell_of(word.box) or word.box, []).append(word)
    ordered = (blocks[box] or [Word(empty_cell, box)] for row in rows_of(blocks, lambda box: box) for box in row)
    return [word for block in ordered for row in rows_of(block, lambda it: it.box) for word in row]


def rows_of(items: Iterable[Item], box_of: Callable[[Item], Box]) -> list[list[Item]]:
    """Groups items into rows: from the top, and each from the left."""
    rows: list[list[Item]] = []
    for item in sorted(items, key=lambda it: box_of(it).top):
        if rows and box_of(item).is_level_with(min(map(box_of, rows[-1]), key=lambda box: max(box.height, 20))):
            rows[-1].append(item)
        else:
            rows.append([item])
    return [sorted(row, key=lambda it: box_of(it).left) for row in rows]


def lines_of_print(ink: Pixels) -> list[Box]:
    return [box for box in patches(ink, _WORD_GAP, 1) if box.height in _TEXT_HEIGHTS and box.width > 2]


def rules_in(lit: Pixels) -> tuple[Pixels, Pixels]:
    """An upright counts only where it meets a rule, since a title's letters are as tall."""
    ink = lit < _RULED
    thin = ink & ~dilate(runs(ink, _THICKEST_RULE, _THICKEST_RULE), 2)
    across, upright = runs(thin, _SHORTEST_RULE, 1), np.zeros_like(ink)
    for box, own in blobs(across):
        # The feet of bold or serif letters can run together.
        if box.width < 3 * _SHORTEST_RULE and ink[box.moved(0, -box.height - 3).area].mean() > 0.3:
            across[box.area] &= ~own
    near = dilate(across, 3)
    for box, own in blobs(runs(thin, 1, _SHORTEST_UPRIGHT)):
        if np.ptp(np.flatnonzero((near[box.area] & own).any(axis=1)).tolist() or [0]) > _LOWEST_CELL:
            upright[box.area] |= own
    return across, upright


def _cells(rules: Pixels) -> list[Box]:
    holes = blobs(~dilate(rules, 2), connectivity=4)
    inner = (box for box, own in holes if box.left and box.top and own.mean() > 0.6)
    return [box.grown(2) for box in inner if box.height >= _LOWEST_CELL and box.width >= _TICK_SIDES.stop]


def _ticks(lit: Pixels) -> list[Box]:
    """The inside of each small square: known by its hole, or if that is marked, by its four straight sides."""
    ticks = []
    for box, own in blobs(lit >= DARK, connectivity=4):
        if _is_tick_sized(box):
            _, sides, _ = cv2.minAreaRect(np.argwhere(own).astype(np.float32))
            ticks += [box] if own.sum() > 0.93 * (sides[0] + 1) * (sides[1] + 1) else []
    ink = lit < _RULED
    for box, own in blobs(runs(ink, 13, 1) | runs(ink, 1, 13)):
        if _is_tick_sized(inside := box.grown(-3)) and not any(box.holds(it) for it in ticks):
            edges = (own[:3].any(axis=0), own[-3:].any(axis=0), own[:, :3].any(axis=1), own[:, -3:].any(axis=1))
            is_square = min(np.asarray(edge)[1:-1].mean() for edge in edges) > 0.97
            is_square = is_square and _has_corners(lit[box.area])
            ticks += [inside] if is_square and (lit[inside.area] < 110).mean() < 0.6 else []
    return ticks


def _has_corners(square: Pixels) -> bool:
    """They are as dark as its sides, which those of a bold O, D or B are not."""
    ends, middle = (slice(3), slice(-3, None)), slice(3, -3)
    sides = [it.mean() for end in ends for it in (square[end, middle], square[middle, end])]
    return bool(max(square[down, across].mean() for down in ends for across in ends) < np.median(sides) + _PALER_CORNER)


def _is_tick_sized(box: Box) -> bool:
    return box.width in _TICK_SIDES and box.height in _TICK_SIDES and 0.75 < box.width / box.height < 1.33


def _lines_to_write_on(across: Pixels, cells: list[Box]) -> list[Box]:
    free = across.copy()
    for cell in cells:
        for edge in (cell.top, cell.bottom):
            free[Box(cell.left, edge, cell.right, edge).grown(_THICKEST_RULE).area] = False
    found = (box for box, _ in blobs(dilate(free, 2)) if box.width >= _SHORTEST_RULE)
    return [box._replace(top=box.top - _WRITING_HEIGHT) for box in found]


def _is_under_print(line: Box, words: list[Word]) -> bool:
    near = line._replace(top=line.bottom - 26)
    return sum(word.box.width for word in words if near.holds(word.box)) > line.width / 2


def _below_others(line: Box, lines: list[Box], words: list[Word]) -> Box:
    others = (*lines, *(word.box for word in words))
    above = (
        it.bottom for it in others if it.bottom < line.bottom - 20 and it.left < line.right and line.left < it.right
    )
    return line._replace(top=max([line.top, *above]))


def _words(letters: Sequence[tuple[str, Box]]) -> Iterator[Word]:
    text = "".join(letter[:1] or " " for letter, _ in letters)
    for word in _WORD.finditer(text):
        yield Word(word[0], Box.around(box for letter, box in letters[slice(*word.span())] if letter.strip()))
