"""A row apart from its place in a document. Equal lines of text share one, and with it all that is worked out of it."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from prestart.extract.layout.marks import TOKEN, folded
from prestart.facts.caching import cache_short_texts

# How a token or a phrase is placed, in a document or on a form's page.
OPENS_CELL, OPENS_LINE, CLOSES_CELL, CLOSES_LINE, HAS_COLON = 1, 2, 4, 8, 16


class Cell(NamedTuple):
    start: int
    end: int
    # Its index in the row, counting the empty cells of a grid.
    column: int


class RowTokens(NamedTuple):
    """Each list has an item for each token."""

    words: list[str]
    # Its offsets within its cell, where that cell starts, and its column in any grid.
    spans: list[tuple[int, int]]
    cells: list[tuple[int, int | None]]
    # The flags of its start, and those of its end.
    opening: list[int]
    closing: list[int]


@dataclass(eq=False)
class RowShape:
    text: str
    # Those that hold something, by offsets in that text.
    cells: list[Cell]
    # How many cells bars or separators give it. It is 0 where only spaces part them.
    width: int = 0
    is_a_rule: bool = False

    @cached_property
    def tokens(self) -> RowTokens:
        found, padded = RowTokens([], [], [], [], []), f"{self.text}  "
        words, spans, cells, opening, closing = found
        for start, end, column in self.cells:
            own_words, own_spans, own_opening, own_closing = _tokens_in(padded[start : end + 2])
            words += own_words
            spans += own_spans
            cells += [(start, column if self.width else None)] * len(own_words)
            opening += own_opening
            closing += own_closing
        if words:
            opening[0] |= OPENS_LINE
            closing[-1] |= CLOSES_LINE
        return found


@cache_short_texts
def _tokens_in(text: str) -> tuple[list[str], list[tuple[int, int]], list[int], list[int]]:
    """Of a cell and the next two characters: its words, their offsets, and their opening and closing flags."""
    matches = [*TOKEN.finditer(text, 0, len(text) - 2)]
    words, spans = [*map(folded, map(re.Match.group, matches))], [*map(re.Match.span, matches)]
    opening = [0] * len(spans)
    closing = [HAS_COLON * (":" in text[end : end + 2]) for _, end in spans] if ":" in text else [*opening]
    if spans:
        opening[0], closing[-1] = OPENS_CELL, closing[-1] | CLOSES_CELL
    return words, spans, opening, closing
