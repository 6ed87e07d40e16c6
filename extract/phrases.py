"""Text as words, and tables that find known phrases among them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from operator import itemgetter
from typing import Any, NamedTuple

from prestart.facts.caching import cache_short_texts

_WORD = re.compile(r"\d+(?=ppm|PPM|pct)|[^\W_]+(?:['’][^\W_]+)?|[%#&+?✓✔✗✘]|(?<!~)~~(?!~)")
# camelCase and HTTPServer, but neither H2S nor HCl.
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z0-9])(?=[A-Z][a-z]{2})")
_SIGNS = {"#": "number", "&": "and", "+": "and", "~~": "struck"}


class Token(NamedTuple):
    word: str
    start: int
    end: int


class Match(NamedTuple):
    """A phrase found in a text, by character offsets."""

    meanings: tuple[str, ...]
    start: int
    end: int


def _folded(word: str) -> str:
    """Case, accents, -ize and plurals change no meaning. Tense does, so there is no more stemming than this."""
    word = _SIGNS.get(word, word).casefold()
    if not word.isascii():
        word = "".join(letter for letter in unicodedata.normalize("NFKD", word) if not unicodedata.combining(letter))
    word = word.replace("’", "'").removesuffix("'s").replace("iz", "is")
    if word.endswith("n't") or word == "cannot":
        return "not"
    if len(word) > 3 and word.isalpha() and word.endswith("s") and not word.endswith(("ss", "us", "is")):
        if word.endswith(("sses", "xes", "shes", "nches", "tches")):
            return word[:-2]
        return word[:-3] + "y" if word.endswith("ies") and len(word) > 4 else word[:-1]
    return word


@cache_short_texts
def _parts_of(word: str) -> list[tuple[str, int]]:
    return [(_folded(part), len(part)) for part in _HUMP.split(word)]


@lru_cache(maxsize=2048)
def tokens(text: str) -> tuple[Token, ...]:
    found = []
    for match in _WORD.finditer(text):
        start = match.start()
        for word, length in _parts_of(match[0]):
            found.append(Token(word, start, start := start + length))
    return tuple(found)


@lru_cache(maxsize=8192)
def words_of(text: str) -> tuple[str, ...]:
    return tuple([word for each in _WORD.findall(text) for word, _ in _parts_of(each)])


def blanked(text: str, places: Iterable[Sequence[Any]]) -> str:
    """The text with each place turned to spaces, so that offsets still hold. A place ends with its start and end."""
    if not places:
        return text
    pieces, written, reached = [], 0, 0
    for start, end in sorted(map(itemgetter(-2, -1), places)):
        if start > reached:
            pieces.append(" " * (reached - written) + text[reached:start])
            written = reached = start
        if end > reached:
            reached = end
    return "".join(pieces) + " " * (reached - written) + text[reached:]


@cache_short_texts
def _spellings(phrase: str) -> list[tuple[str, ...]]:
    choices = [[words_of(choice) for choice in word.split("|")] for word in phrase.split()]
    return [spelling for chosen in product(*choices) if (spelling := sum(chosen, ()))]


class PhraseTable:
    """Phrases and what each means. A later layer's meaning for a phrase replaces an earlier layer's."""

    def __init__(self, *layers: Iterable[tuple[str, str]]) -> None:
        self._meanings: dict[tuple[str, ...], tuple[str, ...]] = {}
        self._combinations: list[list[PhraseTable]] = []
        for layer in layers:
            own: dict[tuple[str, ...], tuple[str, ...]] = {}
            for phrase, meaning in layer:
                if " + " in phrase:
                    self._combinations.append([PhraseTable([(part, meaning)]) for part in phrase.split(" + ")])
                    continue
                for spelling in _spellings(phrase):
                    if meaning not in own.get(spelling, ()):
                        own[spelling] = (*own.get(spelling, ()), meaning)
            self._meanings.update(own)
        self._longest: dict[str, int] = {}
        for spelling in self._meanings:
            self._longest[spelling[0]] = max(len(spelling), self._longest.get(spelling[0], 0))
        # The words that a phrase can begin with, and those that an `a + b` phrase can.
        self._openings = set(self._longest)
        self._combined_openings: set[str] = {word for parts in self._combinations for word in parts[0]._openings}

    def exactly(self, words: Sequence[str]) -> tuple[str, ...]:
        return self._meanings.get(tuple(words), ())

    def could_find(self, text: str) -> bool:
        """Some phrase begins with one of its words."""
        words = words_of(text)
        return not (self._openings.isdisjoint(words) and self._combined_openings.isdisjoint(words))

    def find(self, text: str) -> list[Match]:
        """Left to right, the longest phrase at each place."""
        words = words_of(text)
        if self._openings.isdisjoint(words):
            return []
        found, places, taken = [], tokens(text), 0
        for position, word in enumerate(words):
            if position < taken or word not in self._longest:
                continue
            for end in range(min(position + self._longest[word], len(words)), position, -1):
                if meanings := self._meanings.get(words[position:end]):
                    found.append(Match(meanings, places[position].start, places[end - 1].end))
                    taken = end
                    break
        return found

    def find_in_title(self, text: str) -> list[Match]:
        """As `find`, with the parts of each `a + b` phrase that is there in full."""
        found, words = self.find(text), words_of(text)
        for parts in () if self._combined_openings.isdisjoint(words) else self._combinations:
            if not parts[0]._openings.isdisjoint(words) and all(part.find(text) for part in parts):
                found += [match for part in parts for match in part.find(text)]
        return found

    def spellings(self) -> Iterator[tuple[str, str]]:
        return ((" ".join(words), meanings[0]) for words, meanings in self._meanings.items())


def meanings_of(matches: Iterable[Match]) -> list[str]:
    """Each meaning once, in the order found."""
    return list(dict.fromkeys(meaning for match in matches for meaning in match.meanings))


def outside(matches: Iterable[Match], others: Iterable[Match]) -> list[Match]:
    """The matches that do not begin inside any of the others."""
    covered = {offset for other in others for offset in range(other.start, other.end)}
    return [match for match in matches if match.start not in covered]


def without_brackets(text: str, filler: str = " ") -> str:
    """On each line, all from the first opening bracket to the last closing one gives way to the filler."""
    lines = []
    for line in text.split("\n"):
        first, last = line.find("("), line.rfind(")")
        lines.append(line[:first] + filler + line[last + 1 :] if 0 <= first < last else line)
    return "\n".join(lines)
