"""A document as the sentences that guards account for, and where a model's quote stands among them."""

import re
from collections.abc import Iterator
from itertools import pairwise

from prestart.extract.sentences import sentences

Place = tuple[int, int]

# A bullet, a numbered item, a log's time or a label.
_NEW_ENTRY = re.compile(r"\s*(?:[-*•–·>|#\[]|\d{1,2}[.)]\s|\d\d[:.]?\d\d\b|[A-Z][\w /&-]{0,30}:\s)")
_WRAPPED_LINE = 60
# Models straighten quotation marks and dashes. Nothing else about a quote may differ but its white space.
_PLAIN_MARKS = str.maketrans("‘’“”‐‑–—", "''\"\"----")


def passages(text: str) -> list[Place]:
    """Every sentence, list item and log entry that holds a letter or a digit."""
    cuts = [0, *_entry_starts(text), len(text)]
    places = [(first + start, first + end) for first, last in pairwise(cuts) for start, end in sentences(text[first:last])]
    return [(start, end) for start, end in places if re.search(r"[^\W_]", text[start:end])]


def _entry_starts(text: str) -> Iterator[int]:
    offset = 0
    for line, following in pairwise(text.splitlines(keepends=True)):
        offset += len(line)
        runs_on = following.lstrip()[:1].islower() or len(line) >= _WRAPPED_LINE
        is_row = "|" in line or "\t" in line.strip()
        if is_row or not runs_on or _NEW_ENTRY.match(following):
            yield offset


class QuoteFinder:
    def __init__(self, text: str) -> None:
        self._text = text
        self._offsets = [offset for offset, letter in enumerate(text) if not letter.isspace()]
        self._squeezed = _squeezed(text)

    def places(self, quote: str) -> list[Place]:
        """Each place where the quote stands as whole words: HV-61 is not in HV-612."""
        wanted = _squeezed(quote)
        if not re.search(r"[^\W_]", wanted):
            return []
        starts = (match.start() for match in re.finditer(re.escape(wanted), self._squeezed))
        found = [(self._offsets[start], self._offsets[start + len(wanted) - 1] + 1) for start in starts]
        return [place for place in found if not any(map(self._inside_word, place))]

    def _inside_word(self, offset: int) -> bool:
        return 0 < offset < len(self._text) and self._text[offset - 1 : offset + 1].isalnum()


def _squeezed(text: str) -> str:
    return "".join(text.split()).translate(_PLAIN_MARKS)
