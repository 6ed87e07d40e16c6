"""Which spans of time overlap a given one, without trying them all."""

from collections.abc import Iterator
from math import inf


class Timeline:
    """An interval tree in a sorted list: the middle of each range knows the latest end in that range."""

    def __init__(self, spans: list[tuple[float, float, int]]) -> None:
        self._spans = sorted(spans)
        self._latest = [-inf] * len(spans)
        self._fill(0, len(spans))

    def _fill(self, low: int, high: int) -> float:
        if low >= high:
            return -inf
        middle = (low + high) // 2
        self._latest[middle] = max(self._spans[middle][1], self._fill(low, middle), self._fill(middle + 1, high))
        return self._latest[middle]

    def during(self, first: float, last: float) -> Iterator[int]:
        """Spans that only touch are found too: whether that matters is for the clauses."""
        waiting = [(0, len(self._spans))]
        while waiting:
            low, high = waiting.pop()
            middle = (low + high) // 2
            if low >= high or self._latest[middle] < first:
                continue
            waiting.append((low, middle))
            begins, ends, position = self._spans[middle]
            if begins <= last:
                waiting.append((middle + 1, high))
                if ends >= first:
                    yield position
