"""People's names, and when two spellings could be one person."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from prestart.facts.word_lists import word_list

_TITLES, _GENERATIONS = word_list("titles"), word_list("generations")
_JOINS = re.compile(r"(?<=[^\W\d_]{2})[-\u2010-\u2015](?=[^\W\d_])|['’`]")
_WORD = re.compile(r"[^\W\d_]+")
# Not Ahmed, Alfred, Mildred, Jared or Saeed.
_PARTICIPLE = re.compile(r"(?!jared)[a-z]{2,}(?<![em])(?<![fd]r)ed|[a-z]{3,}(?:awn|own)|[a-z]{4,}ing")


class PersonName(NamedTuple):
    # First name first. Each initial is a word of its own.
    words: tuple[str, ...]
    # What tells namesakes apart: Jr, or a badge number.
    marks: frozenset[str]

    @property
    def key(self) -> str:
        return " ".join(["".join(self.words), *sorted(self.marks)])

    @property
    def is_initials(self) -> bool:
        return len(self.words) > 1 and all(len(word) == 1 for word in self.words)

    @property
    def is_in_full(self) -> bool:
        return len(self.words) > 1 and len(self.words[0]) > 1

    @property
    def initials(self) -> str:
        """The first and the last, which any two names that fit have in common."""
        return self.words[0][0] + self.words[-1][0]


@lru_cache(maxsize=8192)
def person_name(text: str) -> PersonName:
    plain = "".join(letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter))
    marks = {number.lstrip("0") for number in re.findall(r"\d+", plain)}
    plain = _JOINS.sub("", re.sub(r"\([^()]*\)", " ", plain))
    parts = [_WORD.findall(part) for part in plain.split(",")]
    if sum(map(len, parts)) > 1:
        marks |= {word.casefold() for part in parts for word in part if _is_generation(word, parts)}
        parts = [
            [word for word in part if word.casefold() not in marks and not _is_title(word, parts)] for part in parts
        ]
    parts = [part for part in parts if part]
    written = [word for part in (parts[::-1] if len(parts) == 2 else parts) for word in part]
    if len(parts) == 1 and not _are_initials(written[0], written):
        # "Smith J A"
        while _are_initials(written[-1], written):
            written.insert(0, written.pop())
    words = [each for word in written for each in (word if _are_initials(word, written) else [word])]
    return PersonName(tuple(word.casefold() for word in words) or (text.casefold() or "?",), frozenset(marks))


def could_be_one(one: PersonName, other: PersonName) -> bool:
    if one.marks and other.marks and one.marks != other.marks:
        return False
    if "".join(one.words) == "".join(other.words):
        return True
    if one.is_initials or other.is_initials:
        short, full = (one, other) if one.is_initials else (other, one)
        all_of_them = tuple(word[0] for word in full.words)
        return len(full.words) > 1 and short.words in (all_of_them, tuple(full.initials))
    if min(len(one.words), len(other.words)) < 2 or one.words[-1] != other.words[-1]:
        return False
    given = zip(one.words[:-1], other.words[:-1], strict=False)
    return all(ours == theirs or ours == theirs[0] or ours[0] == theirs for ours, theirs in given)


def is_participle(word: str) -> bool:
    """Such a word is likelier to say what has become of something than to name it."""
    return bool(_PARTICIPLE.fullmatch(word.casefold()))


def _is_title(word: str, parts: list[list[str]]) -> bool:
    # "DR Smith" and "MS Jones" may be initials, but not where everything is in capitals.
    return word.casefold() in _TITLES and not (word.isupper() and any(not it.isupper() for p in parts for it in p))


def _is_generation(word: str, parts: list[list[str]]) -> bool:
    return word.casefold() in _GENERATIONS and word is not next(it for part in parts for it in part)


def _are_initials(word: str, name: list[str]) -> bool:
    if len(name) == 1:
        return len(word) <= 3 and not word.istitle()
    return len(word) == 1 or (len(word) == 2 and word.isupper() and all(it.istitle() for it in name if it is not word))
