"""Finds a form's printed text in a document: the best run of its phrases that keeps their order."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from prestart.extract.forms.page import Page, Part, Phrase
from prestart.extract.layout.rows import Rows
from prestart.extract.layout.shapes import HAS_COLON, RowTokens

# A phrase that a document has more often than this is looked for only near where the last one was found.
_MOST_PLACES = 40
# A printed part, with its first and last tokens.
_Placed = tuple[Part, int, int]
_Chain = tuple[_Placed, "_Chain | None"]


class Found(NamedTuple):
    """Where a printed phrase stands. It can run over several rows."""

    start: int
    end: int
    first_row: int
    last_row: int


class Tokens:
    """A document's tokens in one run, so that a phrase is found however it is wrapped."""

    def __init__(self, text: str, sheet: Rows) -> None:
        self.text, self.sheet = text, sheet
        self._all = words, spans, cells, opening, closing = RowTokens([], [], [], [], [])
        self._row_of: list[int] = []
        self._row_starts = [0]
        for number, row in enumerate(sheet.rows):
            own = row.shape.tokens
            words += own.words
            spans += own.spans
            cells += own.cells
            opening += own.opening
            closing += own.closing
            self._row_of += [number] * len(own.words)
            self._row_starts.append(len(words))
            # A label's colon can open the next line.
            if text.startswith(":", row.end + 1) and own.words and row.start + cells[-1][0] + spans[-1][1] == row.end:
                closing[-1] |= HAS_COLON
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

    def align(self, phrases: Sequence[Phrase], row: int | None = None) -> dict[Part, Found]:
        """In the whole document, or in one row."""
        placed = self._each_at_its_best(phrases) if row is None and phrases else None
        if placed is None:
            placed = self._best_chain(
                phrases, *(self._row_starts[row : row + 2] if row is not None else (0, len(self._words)))
            )
        found, rows, row_of, spans, cells = {}, self.sheet.rows, self._row_of, self._all.spans, self._all.cells
        for part, first, last in placed:
            start = rows[top := row_of[first]].start + cells[first][0] + spans[first][0]
            end = rows[bottom := row_of[last]].start + cells[last][0] + spans[last][1]
            found[part] = Found(start, end, top, bottom)
        return found

    def _each_at_its_best(self, phrases: Sequence[Phrase]) -> list[_Placed] | None:
        """In most copies every phrase can stand, in order, where it scores highest. No chain can then do better."""
        placed, reached = [], 0
        best: dict[object, list[int]] = {}
        for phrase in phrases:
            if len(places := self._occurrences(phrase.words)) > _MOST_PLACES:
                return None
            if len(places) > 1:
                if (key := phrase[1:]) not in best:
                    most = max(scores := self._scores(phrase, places))
                    best[key] = [first for first, score in zip(places, scores, strict=True) if score == most]
                places = best[key]
            if places:
                if places[-1] < reached:
                    return None
                first = places[bisect_left(places, reached)]
                reached = first + len(phrase.words)
                placed.append((phrase.part, first, reached - 1))
        return placed

    def _best_chain(self, phrases: Sequence[Phrase], low: int, high: int) -> list[_Placed]:
        # The best chain that ends by each token, and its score. Ends and scores only ever rise.
        ends, scores = [low], [0]
        chains: list[_Chain | None] = [None]
        for phrase in phrases:
            places, length, grown = self._occurrences(phrase.words), len(phrase.words), []
            start, stop = bisect_left(places, low), bisect_right(places, high - length)
            if stop - start > _MOST_PLACES:
                start = max(start, bisect_left(places, ends[-1]) - _MOST_PLACES // 4)
            places = places[start : min(stop, start + _MOST_PLACES)]
            for first, score in zip(places, self._scores(phrase, places), strict=True):
                at, end = bisect_right(ends, first) - 1, first + length
                grown.append((scores[at] + score, end, ((phrase.part, first, end - 1), chains[at])))
            for score, end, link in grown:
                # It is kept unless one that ends no later is as good. Those that end no sooner and are no better go.
                if scores[bisect_right(ends, end) - 1] < score:
                    beaten = slice(bisect_left(ends, end), bisect_right(scores, score))
                    ends[beaten], scores[beaten], chains[beaten] = (end,), (score,), (link,)
        placed, chain = [], chains[-1]
        while chain:
            last, chain = chain
            placed.append(last)
        return placed

    def _occurrences(self, phrase: tuple[str, ...]) -> list[int]:
        if (places := self._phrases.get(phrase)) is None:
            words, length, places = self._words, len(phrase), self._places.get(phrase[0], [])
            places = [at for at in places if words[at : at + length] == phrase] if length > 1 else places
            self._phrases[phrase] = places
        return places

    def _scores(self, phrase: Phrase, places: list[int]) -> list[int]:
        (_, _, cells, opening, closing), (_, words, column, by_flags) = self._all, phrase
        more = len(words) - 1
        return [by_flags[opening[at] + closing[at + more]] + 2 * (cells[at][1] == column) for at in places]
