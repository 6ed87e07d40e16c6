"""Where a model's quote stands in the document."""

import re

# Models straighten quotation marks and dashes. Nothing else about a quote may differ but its white space.
_PLAIN_MARKS = str.maketrans("‘’“”‐‑–—", "''\"\"----")


class QuoteFinder:
    def __init__(self, text: str) -> None:
        self._text = text
        self._offsets = [offset for offset, letter in enumerate(text) if not letter.isspace()]
        self._squeezed = _squeezed(text)

    def places(self, quote: str) -> list[tuple[int, int]]:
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
