"""A document cut into numbered passages, as a model is shown it, and where a model's quote stands among them."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise

from prestart.extract.claims import Range
from prestart.extract.document import Document
from prestart.extract.sentences import sentences
from prestart.facts.reading import Span

_MARKER = re.compile(r"\[#([0-9]{1,6})\]")
# A line, with those that it wraps onto.
_BLOCK = re.compile(r"(?:[^\r\n\f]{50,}[\w,] *\r?\n(?=[a-z]+(?![\w:])(?![^\n]*[;|=\t])))*[^\r\n\f]+")
_LINE = re.compile(r"[^\r\n\f]+")
_PIECE = re.compile(r".{1,500}$|.{1,500}[}>;]|.{1,500}[\s,]|.{1,500}", re.DOTALL)
_RULING = re.compile(r"[\s.,;:=_|+#*{}\[\]\-─-╿]*")
# The number of an item, or what ends in "a.m.", is no sentence.
_GOES_ON = re.compile(r"\s*\w{1,2}\.|.*\b[ap]\.m\.", re.DOTALL | re.IGNORECASE)
# Models straighten quotation marks and dashes. Nothing else about a quote may differ but its white space.
_PLAIN_MARKS = str.maketrans("‘’“”‐‑–—", "''\"\"----")


class Passages:
    """A passage is known by its number, from 1."""

    def __init__(self, document: Document, ranges: Iterable[Range]) -> None:
        self.document = document
        self.spans = {number: document.span(*each) for number, each in enumerate(sorted(ranges), 1)}
        self._starts = [span.start for span in self.spans.values()]
        self._ends = [span.end for span in self.spans.values()]
        self._offsets = [offset for offset, letter in enumerate(document.text) if not letter.isspace()]
        self._without_spaces = _without_spaces(document.text)

    @classmethod
    def of(cls, document: Document, apart: Iterable[Span] = ()) -> "Passages":
        """Sentences and lines. No passage crosses an edge of a span in `apart`."""
        text, edges = document.text, sorted({edge for span in apart for edge in (span.start, span.end)})
        cuts = (
            [start, *edges[bisect_right(edges, start) : bisect_left(edges, end)], end]
            for start, end in _pieces(document)
        )
        return cls(document, (it for each in cuts for it in pairwise(each) if not _RULING.fullmatch(text, *it)))

    def between(self) -> Iterator[Range]:
        """What lies in no passage: white space, rules and brackets."""
        return zip([0, *self._ends], [*self._starts, len(self.document.text)], strict=True)

    def marked(self, only: Collection[int] | None = None) -> str:
        if only is not None:
            return "\n".join(f"[#{number}] {self.spans[number].quote}" for number in sorted(only))
        text = self.document.text
        parts = (text[start:end] for start, end in pairwise([0, *self._starts, len(text)]))
        return "".join(f"[#{number}] {part}" if number else part for number, part in enumerate(parts))

    def within(self, start: int, end: int) -> range:
        """The passages that a range touches."""
        return range(bisect_right(self._ends, start) + 1, bisect_left(self._starts, end) + 1)

    def touched_by(self, spans: Iterable[Span]) -> set[int]:
        return {number for span in spans for number in self.within(span.start, span.end)}

    def quoted(self, quote: str) -> list[int]:
        """The passages in which a quote stands. Empty, unless all of it is there exactly."""
        first, *rest = _MARKER.split(quote)
        pieces = [(0, first), *zip(map(int, rest[::2]), rest[1::2], strict=True)]
        found = [self._containing(words, number) for number, words in pieces if words.strip()]
        return sorted({number for each in found for number in each}) if all(found) else []

    def meant_by(self, quote: str) -> list[int]:
        """As `quoted`, but a marker alone will do, which is enough to raise a doubt."""
        return self.quoted(quote) or [number for number in map(int, _MARKER.findall(quote)) if number in self.spans]

    def text_of(self, numbers: Collection[int]) -> str:
        """Neighbours are joined as they are written, since a literal may run from one into the next."""
        text = ""
        for number in sorted(numbers):
            span = self.spans[number]
            joins = number - 1 in numbers
            text += (self.document.text[self._ends[number - 2] : span.start] if joins else "\n") + span.quote
        return text

    def _containing(self, words: str, number: int) -> range:
        """Words that stand in several places are taken at their marker, or else not at all."""
        wanted = _without_spaces(words)
        starts = _occurrences(wanted, self._without_spaces)
        places = ((self._offsets[start], self._offsets[start + len(wanted) - 1] + 1) for start in starts)
        found = [self.within(*place) for place in places if not any(map(self._is_inside_word, place))]
        return next((each for each in found if number in each), found[0] if len(set(found)) == 1 else range(0))

    def _is_inside_word(self, offset: int) -> bool:
        text = self.document.text
        return 0 < offset < len(text) and text[offset - 1 : offset + 1].isalnum()


def _pieces(document: Document) -> Iterator[Range]:
    text = document.text
    for block in (_LINE if document.suffix in (".csv", ".yaml", ".yml") else _BLOCK).finditer(text):
        start = block.start()
        for _, length in sentences(block[0]):
            end = block.start() + length
            if end == block.end() or not _GOES_ON.fullmatch(text, start, end):
                yield from (piece.span() for piece in _PIECE.finditer(text, start, end))
                start = end
        if text[start : block.end()].strip():
            yield start, block.end()


def _occurrences(wanted: str, text: str) -> Iterator[int]:
    """Overlapping ones too."""
    start = -1
    while (start := text.find(wanted, start + 1)) >= 0:
        yield start


def _without_spaces(text: str) -> str:
    return "".join(text.split()).translate(_PLAIN_MARKS)
