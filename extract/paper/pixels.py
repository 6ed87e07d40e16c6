"""Boxes, masks and lighting: the image operations that every step uses."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[Any]
WHITE = 255
# On evenly lit paper, print is darker than this.
DARK = 170
# In pixels: anything dark that is wider than this both ways is a shade or a shadow, and no stroke.
_WIDEST_STROKE = 21
# No shadow is darker than this share of the paper round it.
_DEEPEST_SHADOW = 0.45

# A batch already uses every core.
cv2.setNumThreads(1)


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def around(cls, boxes: Iterable["Box"]) -> "Box":
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return cls(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def area(self) -> tuple[slice, slice]:
        """As an index into a picture."""
        return slice(max(self.top, 0), max(self.bottom, 0)), slice(max(self.left, 0), max(self.right, 0))

    def grown(self, by: int) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def moved(self, across: int, down: int) -> "Box":
        return Box(self.left + across, self.top + down, self.right + across, self.bottom + down)

    def holds(self, other: "Box") -> bool:
        """The centre of the other is inside it."""
        return self.left <= other.x <= self.right and self.top <= other.y <= self.bottom

    def is_within(self, other: "Box") -> bool:
        return Box.around([self, other]) == other

    def overlaps(self, other: "Box") -> bool:
        return (
            self.left < other.right and other.left < self.right and self.top < other.bottom and other.top < self.bottom
        )

    def is_level_with(self, other: "Box") -> bool:
        return self.top <= other.y <= self.bottom or other.top <= self.y <= other.bottom


def dilate(mask: Pixels, across: int, down: int | None = None) -> Pixels:
    """Grows a mask by so many pixels on each side."""
    kernel = np.ones((2 * (across if down is None else down) + 1, 2 * across + 1), np.uint8)
    return cv2.dilate(_as_bytes(mask), kernel).view(bool)


def runs(mask: Pixels, width: int, height: int) -> Pixels:
    """The parts that a rectangle of that size fits in: a morphological opening."""
    kernel = np.ones((height | 1, width | 1), np.uint8)
    return cv2.morphologyEx(_as_bytes(mask), cv2.MORPH_OPEN, kernel).view(bool)


def blobs(mask: Pixels, connectivity: int = 8) -> list[tuple[Box, Pixels]]:
    """Each connected component: its box, and its own mask within that."""
    if not mask.any():
        return []
    _, labels, stats, _ = cv2.connectedComponentsWithStats(_as_bytes(mask), connectivity=connectivity)
    boxes = (Box(left, top, left + width, top + height) for left, top, width, height, _ in stats[1:].tolist())
    return [(box, labels[box.area] == label) for label, box in enumerate(boxes, 1)]


def patches(ink: Pixels, across: int, down: int, least: int = 1) -> Iterator[Box]:
    """Round each group of strokes that join once they are dilated so far, if it has at least so many pixels."""
    for box, own in blobs(dilate(ink, across, down)):
        if (inside := own & ink[box.area]).sum() >= least:
            yield extent(inside).moved(box.left, box.top)


def extent(mask: Pixels) -> Box:
    left, top, width, height = cv2.boundingRect(_as_bytes(mask))
    return Box(left, top, left + width, top + height)


def _as_bytes(mask: Pixels) -> Pixels:
    return np.ascontiguousarray(mask, bool).view(np.uint8)


def scaled(picture: Pixels, by: float) -> Pixels:
    size = max(1, round(picture.shape[1] * by)), max(1, round(picture.shape[0] * by))
    return cv2.resize(picture, size, interpolation=cv2.INTER_AREA if by < 1 else cv2.INTER_CUBIC)


def background(picture: Pixels) -> Pixels:
    """The picture with its strokes taken off."""
    kernel = np.ones((_WIDEST_STROKE, _WIDEST_STROKE), np.uint8)
    return cv2.morphologyEx(cv2.blur(picture, (3, 3)), cv2.MORPH_CLOSE, kernel)


def paper_near(paper: Pixels) -> Pixels:
    """How bright the paper is within a few centimetres."""
    near = cv2.blur(cv2.dilate(scaled(paper, 1 / 16), np.ones((25, 25), np.uint8)), (5, 5))
    return cv2.resize(near, paper.shape[::-1])


def evenly_lit(picture: Pixels) -> Pixels:
    paper = background(picture)
    return cv2.divide(picture, np.maximum(paper, (paper_near(paper) * _DEEPEST_SHADOW).astype(np.uint8)), scale=WHITE)
