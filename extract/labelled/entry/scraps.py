"""An entry's texts, from which each field takes what it understands. What is left over must be accounted for."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from prestart.extract.labelled.entry.cells import Cell
from prestart.extract.lexicon import Lexicon
from prestart.extract.phrases import Match, blanked

_SEGMENT = re.compile(r"(?:(?!\s[-–—/]\s|\s->\s|(?<=[a-z0-9]{2})\.\s)[^,;:|()\[\]–—\n])+")
_LONGEST_ABBREVIATION = 2
# In characters: more than any one word.
_LOOK_BACK = 80
_CAPITAL = r"(?![a-zà-ÿ])[^\W\d_]"
_NAME_PART = rf"{_CAPITAL}[^\W\d_]*(?:['’-][^\W\d_]+)*\.?"
_NAME = re.compile(
    rf"(?<![\w'’]){_NAME_PART}(?: ?(?:(?:van|von|de|der|den|da|di|du|del|al|el|bin|binti|la|le) )*{_NAME_PART})*+(?!\w)"
)


@dataclass(slots=True, eq=False)
class Scrap:
    cell: Cell
    # The cell's text, with spaces in place of what has been understood.
    rest: str

    @property
    def field(self) -> str:
        return self.cell.field

    def take(self, places: Iterable[Sequence[int] | Match]) -> None:
        self.rest = blanked(self.rest, places)

    def take_all(self) -> str:
        taken, self.rest = " ".join(self.rest.split()), " " * len(self.rest)
        return taken

    def segments(self) -> Iterator[tuple[int, int, str]]:
        """What is left of each part between commas, dashes and brackets."""
        for match in _SEGMENT.finditer(self.cell.text):
            yield match.start(), match.end(), self.rest[match.start() : match.end()]


def names_in(text: str) -> list[re.Match[str]]:
    """Runs of capitalised words and initials."""
    return [match for match in _NAME.finditer(text) if len(match[0]) > 1]


def has_strange_word(text: str, lexicon: Lexicon) -> bool:
    """A word that is not known, and is too long to be an initial or a unit."""
    return any(word.isalpha() and len(word) > _LONGEST_ABBREVIATION for word in lexicon.unknown_words(text))


def follows(pattern: re.Pattern[str], text: str, position: int) -> bool:
    """What comes just before the position fits the pattern, which ends in `$`."""
    return bool(pattern.search(text, max(0, position - _LOOK_BACK), position))
