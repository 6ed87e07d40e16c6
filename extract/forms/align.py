"""Finds a form's printed text in a document: the best run of its phrases that keeps their order."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from prestart.extract.forms.page import CLOSES_CELL, CLOSES_LINE, HAS_COLON, OPENS_CELL, OPENS_LINE, Page, Part, Phrase
from prestart.extract.layout.marks import TOKEN, tokens_of
from prestart.extract.layout.rows import Rows
from prestart.facts.caching import cache_short_texts

# A phrase that a document has more often than this is looked for only near where the last one was found.
_MOST_PLACES = 40
# A printed part, its first and last tokens, and the chain that it adds to.
_Chain = tuple[Part, int, int, "_Chain | None"]


class Found(NamedTuple):
    """Where a printed phrase stands. It can run over several rows."""

    start: int
    end: int
    first_row: int
    last_row: int


@cache_short_texts
def _tokens_in(text: str) -> tuple[tuple[str, ...], list[tuple[int, int]], list[int], list[int]]:
    """Of a cell and the next two characters: its words, their offsets, and their opening and closing flags."""
    cell = text[:-2]
    spans = [match.span() for match in TOKEN.finditer(cell)]
    opening, closing = [0] * len(spans), [HAS_COLON * (":" in text[end : end + 2]) for _, end in spans]
    if spans:
        opening[0], closing[-1] = OPENS_CELL, closing[-1] | CLOSES_CELL
    return tokens_of(cell), spans, opening, closing


class Tokens:
    """A document's tokens in one run, so that a phrase is found however it is wrapped."""

    def __init__(self, text: str, sheet: Rows) -> None:
        self.text, self.sheet = text, sheet
        # For each token: its offsets within its cell, that cell's start, row and any column in a grid, and its flags.
        self._spans: list[tuple[int, int]] = []
        self._cells: list[tuple[int, int, int | None]] = []
        self._opening: list[int] = []
        self._closing: list[int] = []
        self._row_starts = [0]
        words: list[str] = []
        padded = f"{text}  "
        for number, row in enumerate(sheet.rows):
            for start, end, column in row.cells:
                found, spans, opening, closing = _tokens_in(padded[start : end + 2])
                words += found
                self._spans += spans
                self._opening += opening
                self._closing += closing
                self._cells += [(start, number, column if row.width else None)] * len(found)
            if (first := self._row_starts[-1]) < len(words):
                self._opening[first] |= OPENS_LINE
                self._closing[-1] |= CLOSES_LINE
            self._row_starts.append(len(words))
        self._words = tuple(words)
        self._places: dict[str, list[int]] = defaultdict(list)
        for at, word in enumerate(words):
            self._places[word].append(at)
        self._vocabulary = set(self._places)
        self._phrases: dict[tuple[str, ...], list[int]] = {}

    def could_match(self, page: Page, likeness: float) -> bool:
        """Whether it has the words of enough of the page's phrases, in any order."""
        present = filter(self._vocabulary.issuperset, page.words)
        return sum(map(len, present)) >= likeness * page.weight

    def align(self, phrases: Iterable[Phrase], row: int | None = None) -> dict[Part, Found]:
        """In the whole document, or in one row."""
        low, high = (0, len(self._words)) if row is None else self._row_starts[row : row + 2]
        # The best chain that ends by each token, and its score. Ends and scores only ever rise.
        ends, scores = [low], [0]
        chains: list[_Chain | None] = [None]
        cells, spans, opening, closing = self._cells, self._spans, self._opening, self._closing
        for part, words, column, by_flags in phrases:
            grown = []
            for first in self._occurrences(words, low, high, ends[-1]):
                at, end = bisect_right(ends, first) - 1, first + len(words)
                score = by_flags[opening[first] + closing[end - 1]] + 2 * (cells[first][2] == column)
                grown.append((scores[at] + score, end, (part, first, end - 1, chains[at])))
            for score, end, link in grown:
                # It is kept unless one that ends no later is as good. Those that end no sooner and are no better go.
                if scores[bisect_right(ends, end) - 1] < score:
                    beaten = slice(bisect_left(ends, end), bisect_right(scores, score))
                    ends[beaten], scores[beaten], chains[beaten] = (end,), (score,), (link,)
        found, chain = {}, chains[-1]
        while chain:
            part, first, last, chain = chain
            opens, closes = cells[first], cells[last]
            found[part] = Found(opens[0] + spans[first][0], closes[0] + spans[last][1], opens[1], closes[1])
        return found

    def _occurrences(self, phrase: tuple[str, ...], low: int, high: int, near: int) -> list[int]:
        words, length = self._words, len(phrase)
        if (places := self._phrases.get(phrase)) is None:
            places = self._places.get(phrase[0], [])
            places = [at for at in places if words[at : at + length] == phrase] if length > 1 else places
            self._phrases[phrase] = places
        if len(places) <= _MOST_PLACES and high - low == len(words):
            return places
        first, last = bisect_left(places, low), bisect_right(places, high - length)
        if last - first > _MOST_PLACES:
            first = max(first, bisect_left(places, near) - _MOST_PLACES // 4)
        return places[first : min(last, first + _MOST_PLACES)]
