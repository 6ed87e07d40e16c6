"""Rows of a register that could be about a package, though they do not spell its names. Each is a doubt."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from prestart.engine.inputs.context import RegisterRow
from prestart.facts.person_names import PersonName, could_be_one, is_participle, person_name
from prestart.facts.places import PlaceName, abbreviates, key_of, place_name
from prestart.facts.word_lists import word_list
from prestart.rules.scheme import Register

_SERIES = re.compile(r"(.*\D)(\d{1,9})[A-Z]{0,2}")
# Numbers of one series that are no further apart than this are neighbours.
_NEAR = 20
_TYPED_FOR = {"I": "1", "L": "1", "O": "0", "X": r"\d"}
_FEWEST_FOR_A_CUSTOM = 3
# A row's position, and what is not understood in it.
Doubted = tuple[int, str]


class LoosePlaces:
    def __init__(self, register: Register, rows: Sequence[RegisterRow]) -> None:
        self._rows = rows
        columns = [name for name in register.found_by if register.columns[name].names_a == "place"]
        self._tags = [name for name, field in register.columns.items() if field.names_a == "tag"]
        self._at: dict[PlaceName, list[int]] = defaultdict(list)
        for position, row in enumerate(rows):
            for column in filter(row.cells.__contains__, columns):
                self._at[place_name(str(row.cells[column]))].append(position)
        self._leading = [place_name(str(row.cells.get(columns[0], ""))) for row in rows] if columns else []
        self._led_to = {place_name(str(row.cells.get(column, ""))) for row in rows for column in columns[1:]}
        self._having: dict[tuple[bool, str], list[PlaceName]] = defaultdict(list)
        # By series, the names with a letter typed for a digit. By series and figure, those that could open a range.
        self._mistyped: dict[str, list[PlaceName]] = defaultdict(list)
        self._opening: dict[tuple[str, int], list[PlaceName]] = defaultdict(list)
        for name in self._at:
            for word in set(name.words):
                self._having[bool(name.numbers), word].append(name)
            for stem, figure in _series(name.numbers):
                if any(number[-1] in _TYPED_FOR for number in name.numbers):
                    self._mistyped[stem].append(name)
                if _has_other_words(name):
                    self._opening[stem, figure].append(name)
        self._words_are_usual = _is_custom(sum(map(_has_no_figure, self._at)), len(self._at))

    def doubted(self, names: Collection[PlaceName], found: set[int]) -> Iterator[Doubted]:
        """`found` are the rows that are known to be about those names."""
        below = {at + 1 for at in found} - found
        tags = [tag for at in found for tag in self._series_of_tags(at)]

        def carries_on(at: int) -> bool:
            ours = self._series_of_tags(at)
            return any(stem == its and abs(figure - other) <= 2 for stem, figure in ours for its, other in tags)

        for name in names:
            for other in self._candidates(name):
                for at in (at for at in self._at[other] if at not in found):
                    if _could_mean(other, name, follows=at in below or carries_on(at)):
                        cure = "Spell them alike, or give each its own equipment number"
                        yield at, f"“{other.text}” could mean {name.text}. {cure}."
        for at in sorted(at for at in below if at < len(self._leading)):
            name, above = self._leading[at], self._leading[at - 1]
            if _has_no_figure(name) and name not in self._led_to:
                is_no_name = above.text[:1].isupper() and not name.text[:1].isupper()
                is_like = len(name.words) < 2 or carries_on(at) or _is_of_a_kind(name, above)
                stands_out = above.numbers and not self._words_are_usual and is_like
                if is_no_name or stands_out:
                    yield at, f"“{name.text}” could mean {above.text}, in the row above. Write its equipment number."

    def _candidates(self, name: PlaceName) -> list[PlaceName]:
        kinds = [False] if name.numbers else [False, True]
        sharing = (other for kind in kinds for word in name.words for other in self._having.get((kind, word), ()))
        in_series: list[PlaceName] = []
        for stem, figure in _series(name.numbers):
            below = (other for lower in range(figure - _NEAR, figure) for other in self._opening.get((stem, lower), ()))
            in_series += sorted([*self._mistyped.get(stem, ()), *below], key=self._at.__getitem__)
        return [*dict.fromkeys([*sharing, *in_series])]

    def _series_of_tags(self, at: int) -> list[tuple[str, int]]:
        texts = (str(self._rows[at].cells.get(column, "")) for column in self._tags)
        return _series([number for text in texts for number in place_name(text).numbers])


class LooseNames:
    """Names are matched by their first and last words, so a remark can pass for a middle name."""

    def __init__(self, register: Register, rows: Sequence[RegisterRow]) -> None:
        self._rows = rows
        self._columns = [name for name in register.found_by if register.columns[name].names_a == "person"]
        names = {text for at in range(len(rows)) for text in self._names(at)}
        self._known = word_list("given_names") | {person_name(text).words[0] for text in names}
        middles = {key for text in names for word, key in _middle_words(text) if not _is_set_apart(word, text)}
        self._middle_names_are_usual = _is_custom(len(middles), len(names))

    def doubted(self, own: Collection[PersonName], found: set[int]) -> Iterator[Doubted]:
        listed = [(at, text, person_name(text)) for at in sorted(found) for text in self._names(at)]
        for at, text, name in listed:
            # Initials that fit two people match neither.
            meant = [
                it
                for it in own
                if could_be_one(it, name)
                and not (it.is_initials and any(could_be_one(it, to) and to.key != name.key for _, _, to in listed))
            ]
            if word := next(self._unexplained(text, meant), None) if meant else None:
                cure = "If it is part of the name, write it as an initial with a full stop"
                yield at, f"“{text}” has “{word}”, which the permit's name for them has not. {cure}."

    def _names(self, at: int) -> list[str]:
        return [str(cell) for column in self._columns if (cell := self._rows[at].cells.get(column))]

    def _unexplained(self, text: str, meant: list[PersonName]) -> Iterator[str]:
        """The words that neither the permit nor the register shows to be names. A bare X at the end is a cross."""
        given = {word for it in meant for word in it.words[1:-1]} | {it.words[0] for it in meant if it.is_in_full}
        for word in re.findall(r"\(([^\W\d_]+)\)", text):
            if person_name(word).words[0] not in given:
                yield word
        if "," in text and text.split()[-1] in ("x", "X") and "x" not in given:
            yield text[-1]
        if any(it.key == person_name(text).key for it in meant):
            return
        for word, key in _middle_words(text):
            is_a_name = (
                (len(key) == 2 and word.istitle())
                or key in self._known
                or key[0] in given
                or self._middle_names_are_usual
            )
            if key not in given and (_is_set_apart(word, text) or not is_a_name):
                yield word


def _middle_words(text: str) -> list[tuple[str, str]]:
    """Each that is more than an initial, as it is written and as it is compared."""
    middle = person_name(text).words[1:-1]
    written = re.findall(r"[^\W\d_](?:[^\s,.()“”\"]*[^\W\d_])?", text)
    return [(it, key) for it in written for key in person_name(it.title()).words if len(key) > 1 and key in middle]


def _is_set_apart(word: str, name: str) -> bool:
    """By its form or its case."""
    others = [it for it in re.findall(r"[^\W\d_]{2,}", name.rpartition(",")[2]) if it != word]
    has_other_case = word.isupper() and not all(map(str.isupper, others))
    return is_participle(word) or has_other_case or (len(word) > 2 and word.islower() and not name.islower())


def _is_custom(count: int, of: int) -> bool:
    return count >= max(_FEWEST_FOR_A_CUSTOM, of / 5)


def _has_no_figure(name: PlaceName) -> bool:
    return bool(name.text) and not any(map(str.isdigit, name.text))


def _is_of_a_kind(name: PlaceName, numbered: PlaceName) -> bool:
    """Any tank could be TK-21."""
    kinds = [word for word in numbered.words if word.isalpha()]
    patterns = (kind[0] + "".join(f"[^{letter}]*+{letter}" for letter in kind[1:]) for kind in kinds)
    return any(re.match(pattern, word) for pattern in patterns for word in name.words)


def _has_other_words(name: PlaceName) -> bool:
    return not set(name.words) <= {word for number in name.numbers for word in place_name(number).words}


def _series(numbers: Collection[str]) -> list[tuple[str, int]]:
    return [(parts[1], int(parts[2])) for number in numbers if (parts := _SERIES.fullmatch(number))]


@lru_cache(maxsize=8_192)
def _could_mean(listed: PlaceName, ours: PlaceName, *, follows: bool) -> bool:
    if not (listed.numbers and ours.numbers):
        return any(abbreviates(place_name(one), place_name(other)) for one in listed.places for other in ours.places)
    for number in listed.numbers:
        # TK-2l and TK-2x
        stem, tail = number[: len(number.rstrip("ILOX"))], number[len(number.rstrip("ILOX")) :]
        typed = re.escape(stem) + "".join(_TYPED_FOR[letter] for letter in tail)
        if tail and any(re.fullmatch(typed, own) for own in ours.numbers):
            return True
    # Other words can make a range of two numbers, or, where they come after it, of one.
    is_open = follows and not any(key_of(listed.text).endswith(key_of(number)) for number in listed.numbers)
    for stem, figure in _series(ours.numbers) if _has_other_words(listed) else ():
        gaps = [other - figure for its, other in _series(listed.numbers) if its == stem]
        if any(-_NEAR <= gap < 0 for gap in gaps) and (is_open or any(0 < gap <= _NEAR for gap in gaps)):
            return True
    return False
