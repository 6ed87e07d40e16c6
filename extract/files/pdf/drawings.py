"""What is drawn on a page: rules, tick boxes and lines through text are understood, and the rest is a doubt."""

from bisect import bisect_left, bisect_right
from itertools import pairwise
from typing import Any

from pdfplumber.page import Page
from pdfplumber.utils.geometry import obj_to_edges

from prestart.extract.files.pdf.words import Word, grown, overlap, rect_of
from prestart.extract.files.transcript import Piece, Rect, around, doubt

# One of pdfplumber's lines, rectangles or curves.
Shape = dict[str, Any]

# In points.
_THICKEST_RULE = 3
_BOX_SIDES = (5, 16)
_ROUNDED_CORNER = 20
_TICKS = ("x", "X", "✓", "✔", "✗", "✘", "√")


class Drawings:
    def __init__(self, page: Page, characters: list[Word], fields: list[Word]) -> None:
        self._characters = sorted(characters, key=lambda each: each.middle)
        self._middles = [each.middle for each in self._characters]
        self.rules: list[Shape] = []
        self.struck: set[Word] = set()
        self.boxes: list[Word] = []
        # The characters that tick a drawn box.
        self.ticks: set[Word] = set()
        shapes = [*page.lines, *page.rects, *page.curves]
        squares = {tuple(map(round, rect_of(each))): rect_of(each) for each in shapes if self._is_box(each)}
        marks: list[Rect] = []
        for shape in shapes:
            rect = rect_of(shape)
            if self._is_box(shape):
                continue
            if not _is_straight(shape) or (not _is_thin(rect) and _is_dark(shape) and not self._inside(rect)):
                marks.append(rect)
            elif crossed := self._crossed_by(rect):
                self.struck.update(crossed)
            elif any(_lies_in(rect, square) for square in squares.values()):
                # A dash in a box is no tick.
                marks += [grown(rect, _BOX_SIDES[1])] if _is_thin(rect) else []
            elif shape["stroke"] or _is_thin(rect):
                self.rules += [edge for edge in obj_to_edges(shape) if edge["orientation"]]
        for square in squares.values():
            if not any(field.is_in(square) for field in fields):
                marks = self._read_box(square, marks)
        number = page.page_number
        reason = f"Something is drawn on page {number}, such as a mark, a signature or lettering, and was not read"
        self.asides: list[Piece] = [doubt(reason, "", number, around(marks))] if marks else []

    def _inside(self, rect: Rect) -> list[Word]:
        level = self._characters[bisect_left(self._middles, rect[1]) : bisect_right(self._middles, rect[3])]
        return [each for each in level if each.is_in(rect)]

    def _is_box(self, shape: Shape) -> bool:
        least, most = _BOX_SIDES
        is_square = least <= shape["width"] <= most and abs(shape["width"] - shape["height"]) <= 2
        if not (is_square and shape["stroke"] and len(shape["pts"]) >= 4 and _is_straight(shape)) or _is_dark(shape):
            return False
        return all(each.text in _TICKS for each in self._inside(rect_of(shape)))

    def _read_box(self, square: Rect, marks: list[Rect]) -> list[Rect]:
        """Gives back the marks that are not its own."""
        ticks = self._inside(square)
        others = [mark for mark in marks if not _lies_in(mark, grown(square, 3))]
        self.ticks.update(ticks)
        self.boxes.append(Word("☒" if ticks or len(others) < len(marks) else "☐", square))
        return others

    def _crossed_by(self, rect: Rect) -> list[Word]:
        """An underline passes below the middle of the letters."""
        if rect[3] - rect[1] > _THICKEST_RULE:
            return []
        level = (rect[1] + rect[3]) / 2
        near = self._inside((rect[0], level - 30, rect[2], level + 30))
        return [each for each in near if -0.28 * each.height < level - each.middle < 0.22 * each.height]


def _is_thin(rect: Rect) -> bool:
    return min(rect[2] - rect[0], rect[3] - rect[1]) <= _THICKEST_RULE


def _is_dark(shape: Shape) -> bool:
    """Filled so as to black something out, or to be a mark."""
    colour = shape["non_stroking_color"]
    parts = list(colour) if isinstance(colour, tuple | list) else [colour or 0]
    if not shape["fill"] or not all(isinstance(part, int | float) for part in parts):
        return bool(shape["fill"])
    if len(parts) == 4:
        parts = [(1 - part) * (1 - parts[3]) for part in parts[:3]]
    # Any colour can fill a tick box. Only black blots out a passage.
    is_small = max(shape["width"], shape["height"]) <= _BOX_SIDES[1]
    return bool(min(parts, default=0) < 0.7 if is_small else max(parts, default=0) < 0.2)


def _is_straight(shape: Shape) -> bool:
    """Made of level and upright strokes, but for the rounded corners of a frame."""
    if _is_thin(rect := rect_of(shape)) and max(shape["width"], shape["height"]) > 4 * _THICKEST_RULE:
        return True
    corner = min(_ROUNDED_CORNER, shape["width"] / 2.5, shape["height"] / 2.5) if len(shape["pts"]) > 4 else 0
    for (x0, y0), (x1, y1) in pairwise(shape["pts"]):
        across, down = abs(x1 - x0), abs(y1 - y0)
        step = min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)
        if min(across, down) > 0.5 and (max(across, down) > corner or _lies_in(step, grown(rect, -1))):
            return False
    return True


def _lies_in(inner: Rect, outer: Rect) -> bool:
    return overlap(grown(inner, 0.1), outer) and around([inner, outer]) == outer
