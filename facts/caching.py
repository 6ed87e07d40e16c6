"""A cache for functions of one text. Copies of a form share most of their lines, and a site most of its words."""

from collections.abc import Callable
from typing import TypeVar

Result = TypeVar("Result")
_MOST_TEXTS = 4096
_LONGEST_TEXT = 200


class _Cache(dict[str, Result]):
    def __init__(self, function: Callable[[str], Result]) -> None:
        self._function = function

    def __missing__(self, text: str) -> Result:
        result = self._function(text)
        if len(text) <= _LONGEST_TEXT:
            if len(self) >= _MOST_TEXTS:
                self.clear()
            self[text] = result
        return result


def cache_short_texts(function: Callable[[str], Result]) -> Callable[[str], Result]:
    """Unlike `lru_cache`, it is bounded in bytes whatever a document holds. Nothing may change a result."""
    return _Cache(function).__getitem__
