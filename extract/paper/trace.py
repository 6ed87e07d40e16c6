"""Traces a blank from the copy itself, where none is kept or the copy was printed otherwise.

The words that the profile prints, the rules and the boxes are the blank, and all else is added ink.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from prestart.extract.forms.page import Line, Part
from prestart.extract.layout.marks import tokens_of
from prestart.extract.paper.blank import BlankPage
from prestart.extract.paper.layout import rules_in
from prestart.extract.paper.pixels import WHITE, Box, dilate
from prestart.extract.paper.place import find_print

# Of a page's words.
_LEAST_PRINTED = 0.4
_FEWEST_TOKENS = 8
# No entry is likely to repeat a phrase of the form that is this long.
_RUNNING_PHRASE = 3


def print_on(page: BlankPage, lines: Sequence[Line]) -> set[Part]:
    """The form's printed phrases that are on the page. Empty if they are too few for it to be one of the form's."""
    found = set(find_print(lines, [page.layout]))
    own = sum(len(tokens_of(word.text)) for word in page.layout.words)
    return found if weight(found) >= max(_FEWEST_TOKENS, _LEAST_PRINTED * own) else set()


def weight(parts: set[Part]) -> int:
    return sum(len(part.tokens) for part in parts)


def traced(pages: Sequence[BlankPage], lines: Sequence[Line]) -> list[BlankPage]:
    """Blanks that are made from the pages of one copy, given in order, by erasing all but the form's print."""
    found = find_print(lines, [page.layout for page in pages])
    headers = [
        Line([it for it in line.parts if len(it.tokens) >= _RUNNING_PHRASE]) for line in lines if not line.blanks
    ]
    running = [[it.box for it in find_print(headers, [page.layout]).values()] for page in pages]
    own = [[it.box for it in found.values() if it.page == at] for at in range(len(pages))]
    return [_only(page, [*running[at], *own[at]]) for at, page in enumerate(pages)]


def _only(page: BlankPage, printed: list[Box]) -> BlankPage:
    words = [word for word in page.layout.words if any(box.holds(word.box) for box in printed)]
    kept = dilate(np.logical_or(*rules_in(page.pixels)), 1)
    for box in printed:
        # A word's ends are only roughly known, and its colon or full stop goes with it.
        kept[box._replace(left=box.left - 8, right=box.right + 8).grown(2).area] = True
    for tick in page.layout.ticks:
        kept[tick.grown(5).area] = True
        kept[tick.grown(-1).area] = False
    pixels = np.where(kept, page.pixels, WHITE).astype(np.uint8)
    return replace(page, pixels=pixels, layout=page.layout._replace(words=words))
