"""Whatever no reader claims is a doubt, and is shown."""

import re
from collections.abc import Container, Iterable, Iterator
from itertools import accumulate
from typing import NamedTuple

from prestart.extract.document import Document
from prestart.extract.phrases import blanked
from prestart.facts.reading import Doubt, Reading

NOT_READ = "This was not read."
_MOST_SHOWN = 200
_LINE = re.compile(r"[^\r\n\f]+")
# Alone, these say nothing.
_BLANK = re.compile(r"[\s.,;:]*")
# Claimed or not, these are quoted with the word that they touch.
_CLINGING = ".:\"'“”-_*<>/"

# Offsets of a range of the document's text.
Range = tuple[int, int]


class Claimed(NamedTuple):
    """A reader's reading, and the ranges of text that it accounts for. A doubt accounts for its own quote."""

    reading: Reading
    claims: Iterable[Range]
    # The refused entries and types of record that the form has its own rule for. A model may not settle them.
    ruled: Container[Range | str] = ()
    # Characters that say nothing, wherever they stand.
    ignored: str = ""


def doubt_the_rest(document: Document, claimed: Claimed) -> Reading:
    """The reading, with a doubt for each line that has unclaimed text."""
    reading = claimed.reading
    shown = [(doubt.span.start, doubt.span.end) for doubt in reading.doubts if doubt.span and not doubt.breach]
    left = list(unclaimed(document.text, [*claimed.claims, *shown], claimed.ignored))
    if not left and not reading.doubts:
        return reading
    if len(left) > _MOST_SHOWN:
        left[_MOST_SHOWN:] = [(left[_MOST_SHOWN][0], left[-1][1])]
    spans = (document.span(*each) for each in left)
    doubts = [*reading.doubts, *(Doubt(quote=span.quote, reason=NOT_READ, span=span) for span in spans)]
    doubts.sort(key=lambda doubt: doubt.span.start if doubt.span else -1)
    return reading.model_copy(update={"doubts": tuple(doubts)})


def unclaimed(text: str, claims: Iterable[Range], ignored: str = "") -> Iterator[Range]:
    """For each line that has any, from its first unclaimed character to its last."""
    claims = sorted([(0, 0), *claims, (len(text), len(text))])
    starts, ends = zip(*claims, strict=True)
    gaps = map(text.__getitem__, map(slice, accumulate(ends, max), starts[1:]))
    if not "".join(gaps).strip(ignored + " \t\r\n"):
        return
    rest = blanked(text, claims).translate(dict.fromkeys(map(ord, ignored), " "))
    for line in _LINE.finditer(text):
        left = rest[line.start() : line.end()]
        if not _BLANK.fullmatch(left):
            start, end = line.end() - len(left.lstrip()), line.start() + len(left.rstrip())
            yield (
                len(text[line.start() : start].rstrip(_CLINGING)) + line.start(),
                line.end() - len(text[end : line.end()].lstrip(_CLINGING)),
            )
