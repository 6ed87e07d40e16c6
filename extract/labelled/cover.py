"""Which stretches of a text some places take up."""

from bisect import bisect_left
from collections.abc import Iterable
from itertools import accumulate

Place = tuple[int, int]


class Cover:
    def __init__(self, places: Iterable[Place]) -> None:
        ordered = sorted((start, end) for start, end in places if start < end)
        self._starts = [start for start, _ in ordered]
        self._furthest = list(accumulate((end for _, end in ordered), max))

    def touches(self, start: int, end: int) -> bool:
        begun = bisect_left(self._starts, end)
        return start < end and begun > 0 and self._furthest[begun - 1] > start
