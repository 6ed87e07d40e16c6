"""Tags and the names of plant, and when two spellings are one."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from prestart.facts.word_lists import word_list

_RUN = re.compile(r"[^\W\d_]+|\d+")
_WORD = re.compile(r"\d+[^\W\d_]{1,2}(?![^\W_])|\d+|[^\W\d_]+")
_DASH = re.compile("[\u2010-\u2015\u2212]")
_EQUIPMENT = re.compile(
    r"""(?<![^\W_])
    (?P<stem> (?:\d{1,4}[-_]?)? (?:[A-Z]{1,3}-){0,2} (?P<letters>[^\W\d_]{1,5}) (?P<gap>[-_./]|\ -\ |\ )? )
    (?P<number> \d+ (?:[-_.]\d+)* )
    (?P<suffix> [^\W\d_]{1,2}\d{0,2} | -[^\W\d_]{1,2}(?!-\d) | \ [A-Z](?=\s*(?:$|[,;()/&])) )?
    (?![^\W_])
    (?P<more> (?: \ ?[/&]\ ?(?:[A-Za-z]|\d+[A-Za-z]?) (?![^\W_]|-\w|\ \d) )* )""",
    re.VERBOSE,
)
_PARTS = re.compile(
    r"(?:(?P<unit>\d+)-)?(?P<letters>[A-Z][A-Z-]{0,12})-(?P<number>\d{1,9})(?:-(?P<last>\d{1,9}))?(?P<suffix>[A-Z]{1,2})?"
)
_SMALL_WORDS, _FORMULAS = word_list("small_words"), word_list("formulas")
_NOT_EQUIPMENT = _SMALL_WORDS | word_list("not_equipment")
_CACHED = 8192
_LONGEST_RANGE = 20


class PlaceName(NamedTuple):
    text: str
    # Its equipment numbers, each in its one form.
    numbers: tuple[str, ...]
    words: tuple[str, ...]

    @property
    def places(self) -> tuple[str, ...]:
        return self.numbers or (self.text,)


@lru_cache(maxsize=_CACHED)
def key_of(text: str) -> str:
    """The same for two spellings that differ only in case, punctuation, spacing and leading zeros."""
    runs = _RUN.findall(_plain(text).casefold())
    return " ".join(run.lstrip("0") or "0" for run in runs) or text


@lru_cache(maxsize=_CACHED)
def tag_of(text: str) -> str:
    """A code in its one form. A tag in words stays as it is written, since "V-1 bleed" is not V-1."""
    text = _plain(text)
    is_code = re.fullmatch(r"#?[^\W_]+(?:[-_./][^\W_]+)*", text) and not re.search(r"[^\W\d_]{6}", text)
    whole = _EQUIPMENT.fullmatch(text)
    if (is_code and re.search(r"\d", text)) or (whole and _is_equipment(whole)):
        return _one_form(text)
    return text


@lru_cache(maxsize=_CACHED)
def place_name(text: str) -> PlaceName:
    text = _plain(text)
    numbers = tuple(dict.fromkeys(number for match in _equipment_in(text) for number in _numbers_in(match)))
    words = (word.lstrip("0") or "0" for word in _WORD.findall(text.casefold()))
    return PlaceName(text, numbers, tuple(word for word in words if word not in _SMALL_WORDS))


def is_within(short: PlaceName, full: PlaceName) -> bool:
    """Whether all the words of `short` are in `full`, with each number still by its word."""
    if not short.words or not set(short.words) <= set(full.words):
        return False
    theirs = _numbered(full)
    for word, number in _numbered(short) - theirs:
        is_near = abs(full.words.index(word) - full.words.index(number)) <= 2
        if not is_near or any(other == word for other, _ in theirs):
            return False
    return True


def abbreviates(one: PlaceName, other: PlaceName) -> bool:
    """Word for word, one is part of the other, less some letters: P-7 and "Feed pump 7", "Hdr A" and "Header A"."""
    short, full = sorted((one.words, other.words), key=len)
    if len(short) == 1:
        return short[0].isdigit() and len(full) == 2 and short[0] == full[1]
    for start in range(len(full) - len(short) + 1):
        differing = [pair for pair in zip(short, full[start:], strict=False) if pair[0] != pair[1]]
        if 0 < len(differing) < len(short) and all(_is_cut_from(*sorted(pair, key=len)) for pair in differing):
            return True
    return False


def _is_cut_from(short: str, full: str) -> bool:
    letters = iter(full)
    is_a_word = short.isalpha() and full.isalpha() and full not in _NOT_EQUIPMENT
    return is_a_word and short[0] == full[0] and all(letter in letters for letter in short)


class TypoIndex:
    """Finds the equipment numbers that could be meant for one that is not listed: T-21 or 10-TK-21A for TK-21."""

    def __init__(self, numbers: Iterable[str]) -> None:
        self._listed: set[str] = set()
        self._by_number: dict[int, list[re.Match[str]]] = defaultdict(list)
        for number in numbers:
            self._listed.add(key_of(number))
            if parts := _PARTS.fullmatch(number):
                first = int(parts["number"])
                # TK-20-22 could be a range.
                last = int(parts["last"]) if len(parts["last"] or "") == len(parts["number"]) else first
                for each in range(first, last + 1) if first < last <= first + _LONGEST_RANGE else [first]:
                    self._by_number[each].append(parts)

    def typos_for(self, number: str) -> list[str]:
        if key_of(number) in self._listed or not (ours := _PARTS.fullmatch(number)):
            return []
        return sorted(theirs[0] for theirs in self._by_number.get(int(ours["number"]), ()) if _is_near(ours, theirs))


class PlaceIndex:
    """Finds the names that could mean the same place by their words, without trying every one."""

    def __init__(self, names: Iterable[PlaceName]) -> None:
        self._having: dict[str, list[PlaceName]] = defaultdict(list)
        self._filed_under: dict[str, list[PlaceName]] = defaultdict(list)
        distinct = [name for name in dict.fromkeys(names) if name.words]
        for name in distinct:
            for word in set(name.words):
                self._having[word].append(name)
        for name in distinct:
            self._filed_under[self._rarest(name)].append(name)
        self._has_words_only = any(not name.numbers for name in distinct)

    def alike(self, name: PlaceName) -> list[PlaceName]:
        """Two names that both have equipment numbers are compared by those alone, and so not here."""
        if not name.words or (name.numbers and not self._has_words_only):
            return []
        fuller = [other for other in self._having.get(self._rarest(name), ()) if is_within(name, other)]
        shorter = [other for word in name.words for other in self._filed_under.get(word, ()) if is_within(other, name)]
        return [other for other in dict.fromkeys(fuller + shorter) if not (name.numbers and other.numbers)]

    def _rarest(self, name: PlaceName) -> str:
        return min(name.words, key=lambda word: len(self._having.get(word, ())))


def _is_near(ours: re.Match[str], theirs: re.Match[str]) -> bool:
    """Each part of one is the other's, or is left out or cut short."""
    short, full = sorted((ours["letters"], theirs["letters"]), key=len)
    parts = ((ours[part], theirs[part]) for part in ("unit", "last", "suffix"))
    return bool(re.match(".*".join(short), full)) and all(one == other or not (one and other) for one, other in parts)


def _plain(text: str) -> str:
    return " ".join(_DASH.sub("-", unicodedata.normalize("NFKC", text)).split())


def _one_form(code: str) -> str:
    return re.sub(r"(?<=\d)-([^\W\d_]{1,2})$", r"\1", "-".join(_RUN.findall(code.upper())))


def _equipment_in(text: str) -> Iterator[re.Match[str]]:
    position = 0
    while match := _EQUIPMENT.search(text, position):
        # "valve 10" is no number, and must not take the 10 of "valve 10-PSV-504" with it.
        position = match.end("letters")
        if _is_equipment(match):
            position = match.end()
            yield match


def _is_equipment(match: re.Match[str]) -> bool:
    letters = match["letters"].casefold()
    is_a_word = letters in _NOT_EQUIPMENT and not (len(letters) == 2 and match["gap"] == "-")
    if is_a_word or match["stem"] == "a " or match[0].casefold() in _FORMULAS:
        return False
    # Before a space, only what cannot be a word is a code: "P 1A" and "PSV 504", but not "Tank 5".
    return match["gap"] not in (" ", " - ") or len(letters) <= 2 or not re.search("[aeiouy]", letters)


def _numbers_in(match: re.Match[str]) -> Iterator[str]:
    """Two pumps are often written P-1A/B, and two tanks T-101/102."""
    stem, number = match["stem"], match["number"]
    yield _one_form(stem + number + (match["suffix"] or ""))
    for more in re.findall(r"\w+", match["more"]):
        if more.isalpha() and match["suffix"]:
            yield _one_form(stem + number + more)
        elif len(re.sub(r"\D", "", more)) == len(number):
            yield _one_form(stem + more)


@lru_cache(maxsize=_CACHED)
def _numbered(name: PlaceName) -> set[tuple[str, str]]:
    return {(word, after) for word, after in pairwise(name.words) if after[0].isdigit() and not word[0].isdigit()}
