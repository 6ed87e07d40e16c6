"""Places on a turned page. One that is shown sideways or upside down is turned as its reader would turn it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import atan2, degrees
from typing import Any

from pdfminer.pdftypes import resolve1
from pdfplumber.page import Page

from prestart.extract.files.transcript import Piece, Rect

# The share of a page's characters that must lie one way. A stamp across a page has fewer.
_MOST = 0.6


def page_rect(page: Page, numbers: Sequence[Any]) -> Rect:
    """The box round x, y pairs in PDF coordinates, measured from the top left of the page as it is rotated."""
    left, bottom, right, top = page.page_obj.mediabox
    xs, ys = ([float(resolve1(number)) for number in numbers[axis::2]] for axis in (0, 1))
    if page.rotation % 90 or len(xs) != len(ys):
        raise ValueError("no place on a page")
    # How far the points are from each edge, clockwise from the left. A quarter turn brings the last edge first.
    insets = [x - left for x in xs], [top - y for y in ys], [right - x for x in xs], [y - bottom for y in ys]
    across, down = (insets[(edge - page.rotation // 90) % 4] for edge in (0, 1))
    x, y = page.mediabox[:2]
    return min(across) + x, min(down) + y, max(across) + x, max(down) + y


def upright(page: Page, drawn: Any) -> Page:
    """The page, rotated so that most of its text is upright. `drawn`, the same page in pdfium, is rotated too."""
    angles = Counter(round(degrees(atan2(each["matrix"][1], each["matrix"][0]))) % 360 for each in page.chars)
    angle, count = next(iter(angles.most_common(1)), (0, 0))
    if angle not in (90, 180, 270) or count < _MOST * angles.total():
        return page
    page.page_obj.attrs["Rotate"] = page.page_obj.rotate = (page.rotation + angle) % 360
    drawn.set_rotation(page.page_obj.rotate)
    return Page(page.pdf, page.page_obj, page.page_number)


def as_shown(piece: Piece, turned: Page, shown: Page) -> Piece:
    """Undoes `upright` for a piece's rectangle."""
    if turned is shown or not piece.rect:
        return piece
    left, top, right, bottom = (edge - turned.mediabox[axis % 2] for axis, edge in enumerate(piece.rect))
    width, height = turned.width, turned.height
    for _ in range((turned.rotation - shown.rotation) % 360 // 90):
        left, top, right, bottom, width, height = top, width - right, bottom, width - left, height, width
    x, y = shown.mediabox[:2]
    return replace(piece, rect=(left + x, top + y, right + x, bottom + y))
