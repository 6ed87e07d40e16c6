"""Makes a picture of a blank square and upright. A copy needs none of this, since it is laid over the blank."""

import cv2
import numpy as np

from prestart.extract.paper.layout import lines_of_print
from prestart.extract.paper.ocr import read_line
from prestart.extract.paper.pixels import DARK, WHITE, Pixels, background, dilate, evenly_lit, scaled
from prestart.extract.paper.render import PAGE_WIDTH

_SMALLEST_SHEET = 0.25
_COARSE = 3
# In pixels: the sheet's own edge, which is no print.
_EDGE = 18
_MOST_SKEW = 8
_LINES_TRIED = 4


def straightened(picture: Pixels) -> Pixels:
    """The sheet in a picture: cut out, evenly lit, deskewed and the right way up."""
    sheet = _sheet_in(picture)
    lit = evenly_lit(scaled(sheet, PAGE_WIDTH / min(sheet.shape)))
    lit = np.pad(lit[_EDGE:-_EDGE, _EDGE:-_EDGE], _EDGE, constant_values=WHITE)
    level = [_deskewed(np.ascontiguousarray(np.rot90(lit, quarters))) for quarters in (0, 1)]
    return max((*level, *(cv2.rotate(it, cv2.ROTATE_180) for it in level)), key=_legibility)


def _sheet_in(picture: Pixels) -> Pixels:
    """The whole picture, unless four corners stand out from what the sheet lies on, by their shade or their edges."""
    paper = scaled(background(picture), 1 / _COARSE)
    edges = dilate(cv2.Canny(paper, 15, 40), 1)
    found = [
        it
        for mask in (edges, *(paper > shade for shade in range(40, 230, 15)))
        if (it := _corners_of(mask, paper)).size
    ]
    if not found:
        return picture
    corners = max(found, key=cv2.contourArea) * _COARSE
    corners = np.roll(corners, -int(corners.sum(axis=1).argmin()), axis=0)
    sides = np.linalg.norm(corners - np.roll(corners, -1, axis=0), axis=1)
    width, height = round(sides[::2].mean()), round(sides[1::2].mean())
    square = np.array([[0, 0], [width, 0], [width, height], [0, height]], np.float32)
    fit = cv2.getPerspectiveTransform(corners, square)
    return cv2.warpPerspective(picture, fit, (width, height), flags=cv2.INTER_CUBIC)


def _corners_of(mask: Pixels, paper: Pixels) -> Pixels:
    """Empty unless its largest part is a sheet, lighter than what is round it."""
    outlines, _ = cv2.findContours(mask.astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    for outline in sorted(outlines, key=cv2.contourArea)[-1:]:
        corners = cv2.approxPolyDP(cv2.convexHull(outline), 0.02 * cv2.arcLength(outline, True), True)[:, 0]
        inside = cv2.fillConvexPoly(np.zeros_like(paper), corners, [1]).astype(bool)
        is_sheet = len(corners) == 4 and abs(cv2.contourArea(outline) / max(1, inside.sum()) - 1) < 0.04
        is_framed = ((corners < 2) | (corners > np.array(paper.shape[::-1]) - 3)).all(axis=1).any()
        if (
            is_sheet
            and not is_framed
            and _SMALLEST_SHEET < inside.mean() < 1
            and paper[~inside].mean() < 0.95 * paper[inside].mean()
        ):
            return corners.astype(np.float32)
    return np.zeros(0)


def _deskewed(lit: Pixels) -> Pixels:
    """Turned until its rows of ink are most distinct."""
    small = scaled(lit, 0.4)

    def distinctness(degrees: float) -> float:
        return float(np.square(np.diff(_turned(small, degrees, cv2.INTER_LINEAR).mean(axis=1))).sum())

    rough = max(np.arange(-_MOST_SKEW, _MOST_SKEW + 0.5, 0.5).tolist(), key=distinctness)
    return _turned(lit, max((rough + np.arange(-0.3, 0.31, 0.05)).tolist(), key=distinctness))


def _turned(picture: Pixels, degrees: float, how: int = cv2.INTER_CUBIC) -> Pixels:
    height, width = picture.shape
    turn = cv2.getRotationMatrix2D((width / 2, height / 2), degrees, 1)
    return cv2.warpAffine(picture, turn, (width, height), flags=how, borderValue=[WHITE])


def _legibility(lit: Pixels) -> float:
    lines = sorted(lines_of_print(lit < DARK), key=lambda box: -box.width)[:_LINES_TRIED]
    reads = (read_line(lit[box.area][:, : 12 * box.height]) for box in lines)
    return sum(len(read.text) * read.confidence for read in reads)
