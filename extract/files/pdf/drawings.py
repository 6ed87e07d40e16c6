"""What is drawn on a page: rules, tick boxes and lines through text are understood, and the rest is a doubt."""

from bisect import bisect_left, bisect_right
from itertools import pairwise
from typing import Any

from pdfplumber.page import Page
from pdfplumber.utils.geometry import obj_to_edges

from prestart.extract.files.colours import as_rgb
from prestart.extract.files.pdf.blanks import EMPTY_BOXES
from prestart.extract.files.pdf.words import Word, grown, lies_in, overlap, rect_of, rough_place
from prestart.extract.files.transcript import Piece, Rect, around, doubt, fingerprint

# One of pdfplumber's lines, rectangles or curves.
Shape = dict[str, Any]

# In points.
_THICKEST_RULE = 3
_BOX_SIDES = (5, 16)
_ROUNDED_CORNER = 20
_ONE_DRAWING = 8
_MOST_DRAWINGS = 200
_TICKS = ("x", "X", "×", "✓", "✔", "✕", "✖", "✗", "✘", "√")


class Drawings:
    def __init__(self, page: Page, characters: list[Word], fields: list[Word]) -> None:
        self._characters = sorted(characters, key=lambda each: each.middle)
        self._middles = [each.middle for each in self._characters]
        self.rules: list[Shape] = []
        self.struck: set[Word] = set()
        self.boxes: list[Word] = []
        # The characters that `boxes` stand for: printed boxes, and the ticks typed on any box.
        self.in_boxes: set[Word] = set()
        shapes = [*page.lines, *page.rects, *page.curves]
        squares = {tuple(map(round, rect_of(each))): rect_of(each) for each in shapes if self._is_box(each)}
        typeset = [each for each in characters if each.text in EMPTY_BOXES]
        self.in_boxes.update(typeset)
        boxes = [
            *(each for each in squares.values() if not any(box.is_in(each) for box in typeset)),
            *(each.rect for each in typeset),
        ]
        marks: list[Shape] = []
        # A dash in a box is no tick.
        dashes: list[Shape] = []
        for shape in shapes:
            rect = rect_of(shape)
            if self._is_box(shape):
                continue
            if not _is_straight(shape) or (not _is_thin(rect) and _is_dark(shape) and not self._inside(rect)):
                marks.append(shape)
            elif crossed := self._crossed_by(rect):
                self.struck.update(crossed)
            elif any(lies_in(rect, box) for box in boxes):
                dashes += [shape] if _is_thin(rect) else []
            elif _is_thin(rect):
                self.rules.append(_as_rule(rect))
            elif shape["stroke"]:
                self.rules += [edge for edge in obj_to_edges(shape) if edge["orientation"]]
        for box in boxes:
            if not any(field.is_in(grown(box, 2)) for field in fields):
                marks = self._read_box(box, marks)
        self.asides: list[Piece] = [_aside(each, page.page_number) for each in _clusters([*marks, *dashes])]

    def _inside(self, rect: Rect) -> list[Word]:
        level = self._characters[bisect_left(self._middles, rect[1]) : bisect_right(self._middles, rect[3])]
        return [each for each in level if each.is_in(rect)]

    def _is_box(self, shape: Shape) -> bool:
        least, most = _BOX_SIDES
        is_square = least <= shape["width"] <= most and least <= shape["height"] <= most
        is_square = is_square and abs(shape["width"] - shape["height"]) <= max(2, 0.4 * shape["width"])
        if not (is_square and shape["stroke"] and len(shape["pts"]) >= 4 and _is_straight(shape)) or _is_dark(shape):
            return False
        return all(each.text in _TICKS or each.text in EMPTY_BOXES for each in self._inside(rect_of(shape)))

    def _read_box(self, box: Rect, marks: list[Shape]) -> list[Shape]:
        """Records the box as ticked or not, and returns the marks that lie outside it."""
        near = (each for each in self._inside(grown(box, 2)) if each.text in _TICKS and each not in self.in_boxes)
        ticks = [each for each in near if self._stands_alone(each)]
        others = [mark for mark in marks if not lies_in(rect_of(mark), grown(box, 3))]
        self.in_boxes.update(ticks)
        self.boxes.append(Word("☒" if ticks or len(others) < len(marks) else "☐", box))
        return others

    def _stands_alone(self, tick: Word) -> bool:
        """The first letter of "Xylene" is no tick, however close to its box."""
        level = self._inside((tick.left - tick.height, tick.middle - 0.1, tick.right + tick.height, tick.middle + 0.1))
        letters = (each for each in level if each.text.isalpha() and each.font == tick.font)
        return not any(min(abs(each.left - tick.right), abs(tick.left - each.right)) < 0.3 for each in letters)

    def _crossed_by(self, rect: Rect) -> list[Word]:
        """The characters that a thin line strikes through. An underline passes below their middle."""
        if rect[3] - rect[1] > _THICKEST_RULE:
            return []
        level = (rect[1] + rect[3]) / 2
        near = self._inside((rect[0], level - 30, rect[2], level + 30))
        return [each for each in near if _passes_through(level, each)]

    def ruled_through(self, entered: list[Word]) -> list[Word]:
        """Those of the form fields' characters that a rule of the page strikes through."""
        level = [rule for rule in self.rules if rule["orientation"] == "h"]

        def is_struck(character: Word) -> bool:
            centre = (character.left + character.right) / 2
            return any(it["x0"] < centre < it["x1"] and _passes_through(it["top"], character) for it in level)

        return [each for each in entered if each.text.strip() and is_struck(each)]


def _passes_through(level: float, character: Word) -> bool:
    return -0.28 * character.height < level - character.middle < 0.22 * character.height


def _as_rule(rect: Rect) -> Shape:
    left, top, right, bottom = rect
    if is_level := right - left >= bottom - top:
        top = bottom = (top + bottom) / 2
    else:
        left = right = (left + right) / 2
    edges = {"x0": left, "x1": right, "top": top, "bottom": bottom, "doctop": top}
    size = {"width": right - left, "height": bottom - top}
    return edges | size | {"orientation": "h" if is_level else "v", "object_type": "line"}


def _clusters(marks: list[Shape]) -> list[list[Shape]]:
    """Strokes that lie together are one drawing."""
    clusters: list[tuple[Rect, list[Shape]]] = []
    for mark in marks:
        reach = grown(rect_of(mark), _ONE_DRAWING)
        near = [each for each in clusters if overlap(each[0], reach)]
        clusters = [each for each in clusters if not overlap(each[0], reach)]
        shapes = [shape for _, held in near for shape in held]
        clusters.append((around([rect_of(mark), *(rect for rect, _ in near)]), [*shapes, mark]))
        if len(clusters) > _MOST_DRAWINGS:
            return [marks]
    return [shapes for _, shapes in clusters]


def _aside(drawing: list[Shape], page: int) -> Piece:
    rect = around(map(rect_of, drawing))
    strokes = sorted(
        (bool(shape["fill"]), [(round(x - rect[0]), round(y - rect[1])) for x, y in shape["pts"]]) for shape in drawing
    )
    reason = f"Something is drawn on page {page}, such as a mark, a signature or lettering, and was not read"
    return fingerprint(doubt(reason, "", page, rect), "drawing", strokes, rough_place(rect))


def _is_thin(rect: Rect) -> bool:
    return min(rect[2] - rect[0], rect[3] - rect[1]) <= _THICKEST_RULE


def _is_dark(shape: Shape) -> bool:
    """Filled so as to black something out, or to be a mark."""
    colour = shape["non_stroking_color"]
    parts = list(colour) if isinstance(colour, tuple | list) else [colour or 0]
    if not shape["fill"] or not all(isinstance(part, int | float) for part in parts):
        return bool(shape["fill"])
    parts = as_rgb(parts)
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
        if min(across, down) > 0.5 and (max(across, down) > corner or lies_in(step, grown(rect, -1))):
            return False
    return True
