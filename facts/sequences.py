"""Walks over a sequence that itertools lacks."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

Item = TypeVar("Item")


def with_neighbours(items: Sequence[Item]) -> Iterator[tuple[Item | None, Item, Item | None]]:
    """Each item between the one before and the one after, as they stand now: the caller may change the list."""
    return zip([None, *items], list(items), [*items[1:], None], strict=False)
