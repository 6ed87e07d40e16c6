"""Finds a form's printed text in a document: the best run of its phrases that keeps their order."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from prestart.extract.forms.page import Page, Part, Phrase
from prestart.extract.layout.marks import TOKEN, tokens_of
from prestart.extract.layout.rows import Rows
from prestart.facts.caching import cache_short_texts

# A phrase that a document has more often than this is looked for only near where the last one was found.
_MOST_PLACES = 40
# A phrase, its first token, and the chain that it adds to.
_Chain = tuple[Phrase, int, "_Chain | None"]


class Found(NamedTuple):
    """Where a printed phrase stands. It can run over several rows."""

    start: int
    end: int
    first_row: int
    last_row: int


@cache_short_texts
def _tokens_in(cell: str) -> tuple[tuple[str, ...], list[tuple[int, int]]]:
    return tokens_of(cell), [match.span() for match in TOKEN.finditer(cell)]


class Tokens:
    """A document's tokens in one run, so that a phrase is found however it is wrapped."""

    def __init__(self, text: str, sheet: Rows) -> None:
        self.text, self.sheet = text, sheet
        words: list[str] = []
        # For each token: its offsets within its cell, and that cell's start, row, and column in any grid.
        self._spans: list[tuple[int, int]] = []
        self._cells: list[tuple[int, int, int | None]] = []
        self._row_starts = [0]
        for number, row in enumerate(sheet.rows):
            for start, end, column in row.cells:
                found, spans = _tokens_in(text[start:end])
                words += found
                self._spans += spans
                self._cells += [(start, number, column if row.width else None)] * len(found)
            self._row_starts.append(len(words))
        # It stands both before the first token and after the last.
        self._cells.append((0, -1, None))
        self._words = tuple(words)
        self._places: dict[str, list[int]] = defaultdict(list)
        for at, word in enumerate(words):
            self._places[word].append(at)
        self._vocabulary = set(self._places)
        self._phrases: dict[tuple[str, ...], list[int]] = {}

    def could_match(self, page: Page, likeness: float) -> bool:
        """Whether it has the words of enough of the page's phrases, in any order."""
        has_all = self._vocabulary.issuperset
        return sum([len(it.words) for it in page.phrases if has_all(it.words)]) >= likeness * page.weight

    def align(self, phrases: Iterable[Phrase], row: int | None = None) -> dict[Part, Found]:
        """In the whole document, or in one row."""
        low, high = (0, len(self._words)) if row is None else self._row_starts[row : row + 2]
        # The best chain that ends by each token, and its score. Ends and scores only ever rise.
        ends, scores = [low], [0]
        chains: list[_Chain | None] = [None]
        for phrase in phrases:
            grown = []
            for first in self._occurrences(phrase.words, low, high, ends[-1]):
                at = bisect_right(ends, first) - 1
                grown.append((scores[at] + self._score(phrase, first), first, chains[at]))
            for score, first, before in grown:
                end = first + len(phrase.words)
                # It is kept unless one that ends no later is as good. Those that end no sooner and are no better go.
                if scores[bisect_right(ends, end) - 1] < score:
                    beaten = slice(bisect_left(ends, end), bisect_right(scores, score))
                    ends[beaten], scores[beaten], chains[beaten] = (end,), (score,), ((phrase, first, before),)
        found = {}
        chain, cells, spans = chains[-1], self._cells, self._spans
        while chain:
            phrase, first, chain = chain
            last = first + len(phrase.words) - 1
            opens, closes = cells[first], cells[last]
            found[phrase.part] = Found(opens[0] + spans[first][0], closes[0] + spans[last][1], opens[1], closes[1])
        return found

    def _occurrences(self, phrase: tuple[str, ...], low: int, high: int, near: int) -> list[int]:
        words, length = self._words, len(phrase)
        if (places := self._phrases.get(phrase)) is None:
            places = [at for at in self._places.get(phrase[0], ()) if words[at : at + length] == phrase]
            self._phrases[phrase] = places
        if len(places) <= _MOST_PLACES and high - low == len(words):
            return places
        first, last = bisect_left(places, low), bisect_right(places, high - length)
        if last - first > _MOST_PLACES:
            first = max(first, bisect_left(places, near) - _MOST_PLACES // 4)
        return places[first : min(last, first + _MOST_PLACES)]

    def _score(self, phrase: Phrase, first: int) -> int:
        """An entry can repeat a label's words, but seldom in the label's place."""
        _, words, column, opens_cell, closes_cell, opens_line, closes_line, has_colon = phrase
        cells, last = self._cells, first + len(words) - 1
        opens, closes, before, after = cells[first], cells[last], cells[first - 1], cells[last + 1]
        end = closes[0] + self._spans[last][1]
        agreements = (
            (opens_cell and before is not opens)
            + (closes_cell and after is not closes)
            + (opens_line == (before[1] != opens[1]))
            + (closes_line and after[1] != closes[1])
            + (opens[2] == column)
            + (has_colon == (":" in self.text[end : end + 2]))
        )
        return 3 + len(words) + 2 * agreements
