"""Characters on a page, gathered into lines and words."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from prestart.extract.files.symbols import UNKNOWN, as_drawn, superscript
from prestart.extract.files.transcript import Rect, around

# As shares of the height of the type.
_WORD_GAP = 0.14
_SAME_LINE = 0.5
# In points.
_ROUGH_PLACE = 24


@dataclass(frozen=True, slots=True)
class Word:
    """A word, a single character or the value of a form field, at its place."""

    text: str
    rect: Rect
    font: str = ""
    # The field, typed note or printed blank that it was entered in, where that is known.
    entry: Rect | None = None

    @property
    def left(self) -> float:
        return self.rect[0]

    @property
    def right(self) -> float:
        return self.rect[2]

    @property
    def width(self) -> float:
        return self.rect[2] - self.rect[0]

    @property
    def height(self) -> float:
        return self.rect[3] - self.rect[1]

    @property
    def middle(self) -> float:
        return (self.rect[1] + self.rect[3]) / 2

    def is_in(self, rect: Rect) -> bool:
        """Whether its centre is in the rectangle."""
        left, top, right, bottom = self.rect
        return rect[1] <= (top + bottom) / 2 < rect[3] and rect[0] <= (left + right) / 2 < rect[2]


def rect_of(thing: dict[str, Any]) -> Rect:
    """The box round one of pdfplumber's objects."""
    return thing["x0"], thing["top"], thing["x1"], thing["bottom"]


def glyph_text(code: str, font: str) -> str:
    """What a character from pdfminer means in its font."""
    return UNKNOWN if code.startswith("(cid:") else as_drawn(code.replace("\xad", "-"), str(font))


def overlap(one: Rect, other: Rect) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def lies_in(inner: Rect, outer: Rect) -> bool:
    return outer[0] <= inner[0] and outer[1] <= inner[1] and inner[2] <= outer[2] and inner[3] <= outer[3]


def grown(rect: Rect, by: float) -> Rect:
    return rect[0] - by, rect[1] - by, rect[2] + by, rect[3] + by


def rough_place(rect: Rect) -> list[int]:
    return [round(edge / _ROUGH_PLACE) for edge in rect]


def group_lines(words: Iterable[Word]) -> list[list[Word]]:
    """Lines from the top, each from the left. A subscript or superscript stays in its line."""
    lines: list[list[Word]] = []
    tallest = Word("", (0, 0, 0, 0))
    for word in sorted(words, key=lambda word: word.middle):
        lower, higher = sorted((word.height, tallest.height))
        if not lines or word.middle - tallest.middle > _SAME_LINE * min(1.5 * lower, higher):
            lines.append([])
            tallest = word
        lines[-1].append(word)
        tallest = word if word.height > tallest.height else tallest
    return [sorted(line, key=lambda word: word.left) for line in lines]


def group_words(characters: list[Word]) -> list[Word]:
    """Joins the characters of one line into words."""
    groups = [[character] for character in characters[:1]]
    for before, character in pairwise(characters):
        first = groups[-1][0]
        gap = character.left - before.right
        if gap > _WORD_GAP * max(before.height, character.height) or character.entry != before.entry:
            groups.append([character])
        elif character.height < 0.85 * first.height and character.rect[3] < first.rect[3] - 0.25 * first.height:
            groups[-1].append(replace(character, text=superscript(character.text)))
        else:
            groups[-1].append(character)
    return [
        replace(group[0], text="".join(each.text for each in group), rect=around(each.rect for each in group))
        for group in groups
    ]


def text_in(characters: Iterable[Word]) -> str:
    return " ".join(word.text for line in group_lines(characters) for word in group_words(line))
