"""Whether what has the look of a name is a person, and not a post, a firm, a place or a note."""

import re
from collections.abc import Sequence
from functools import cached_property, lru_cache

from prestart.extract.forms.specs import SlotSpec
from prestart.extract.lexicon import Lexicon
from prestart.extract.phrases import PhraseTable, blanked, words_of
from prestart.extract.values.captions import COMPANY
from prestart.extract.values.entry import BADGE_SIGN
from prestart.extract.values.names import find_names
from prestart.facts.caching import cache_short_texts
from prestart.facts.person_names import PersonName, could_be_one, person_name

_LONGEST_NAME_IN_CAPITALS = 2
_LONGEST_WORD = 100
# Shorter words are names too often to go by: May, Do, Guy.
_SHORTEST_WORD = 4
_VERB = re.compile(r"(?i)\w{3,}(?:[^em]ed|ing)")
_FEWEST_INITIALS = 2
_TO_BE_DONE = re.compile(r"(?i)t\.? ?b\.? ?\w{3,}ed")
_INITIALS_AND_SURNAME = re.compile(r"(?:\w\. ?){1,2}[^\W\d_][\w'’-]+")
_BETWEEN = re.compile(r"[,;/&]| and(?: |$)")


class People:
    """Each name is judged beside the rest of its copy."""

    def __init__(self, written: Sequence[tuple[str, SlotSpec]], lexicon: Lexicon) -> None:
        """`written` has the text of each entry that is filled in, with its slot."""
        self._lexicon = lexicon
        self._names = [text for text, spec in written if spec.kind == "name" and len(text.split()) > 1]
        # A name is known by its capitals, unless whoever typed this copy uses only one case.
        self._is_all_lower = len(self._names) > 1 and all(map(str.islower, self._names))
        self._has_small_letters = not all(map(str.isupper, self._names))
        self._things = {
            _bare(text): spec.label
            for text, spec in written
            if spec.kind == "caption" or (spec.kind == "description" and spec.records) or spec.is_for_a_firm
        }

    @cached_property
    def _in_full(self) -> list[PersonName]:
        cased = (text for text in dict.fromkeys(self._names) if not text.isupper() or not self._has_small_letters)
        people = {person_name(name.text) for text in cased for name in find_names(text, self._lexicon)}
        return [person for person in people if person.is_in_full]

    def cased(self, text: str) -> str:
        """With the capitals that a name is known by, if it is like "a. lee", is named elsewhere, or no name has any."""
        if len(text) == _FEWEST_INITIALS and text.isupper() and self._is_named_elsewhere(text):
            # Ida North's initials are no preposition.
            return ".".join(text)
        is_a_name = text.islower() and (_INITIALS_AND_SURNAME.fullmatch(text) or self._is_named_elsewhere(text))
        if not self._is_all_lower and not is_a_name:
            return text
        return text.upper() if len(text) <= 3 else text.title().replace(" And ", " and ")

    def fault(self, text: str, spec: SlotSpec, names: list[str]) -> str:
        names = [name.partition(BADGE_SIGN)[0] for name in names]
        for name in names:
            is_shouted = name.isupper() and len(re.findall(r"\w{2,}", name)) > _LONGEST_NAME_IN_CAPITALS
            if is_shouted and self._has_small_letters and not self._is_named_elsewhere(name):
                return "it is in capitals, unlike the other names, and may be a note"
        if spec.is_for_a_firm:
            return ""
        for name in names:
            if other := self._things.get(_bare(name)) or self._things.get(_bare(text)):
                return f"it is the same as “{other}”, and so may be no person"
            word = _non_name_in(name, self._lexicon)
            if word and not (person_name(name).is_initials and self._is_named_elsewhere(name)):
                return f"“{word}” may be no person's name (if it is one, add the entry to the slot's `accepts`)"
        return ""

    def _is_named_elsewhere(self, text: str) -> bool:
        name = person_name(text)
        return any(could_be_one(name, other) for other in self._in_full)


@lru_cache(maxsize=4096)
def _non_name_in(name: str, lexicon: Lexicon) -> str:
    """The word that makes it likelier to be something else, or the whole of it."""
    if person_name(name).is_initials:
        letters = re.sub(r"\W", "", name)
        is_a_word = len(letters) > 2 and _is_ordinary(letters, lexicon)
        return name if is_a_word or lexicon.is_only(letters, "no_person", "not_a_name", "absent") else ""
    if COMPANY.search(name) or _TO_BE_DONE.fullmatch(name) or _is_ordinary(name, lexicon):
        return name
    words = name.replace(",", " ").split()
    for position, word in enumerate(words):
        is_long = len(word) >= _SHORTEST_WORD + (position == 0) and not lexicon.is_only(word, "modifier")
        makes_a_statement = is_long and lexicon.is_only(word, "statement", "hedge")
        if makes_a_statement or lexicon.is_only(word, "no_person", "thing", "firm"):
            return word
    if states := [word for word in words[1:-1] if len(word) >= _SHORTEST_WORD and lexicon.states(word)]:
        return states[0]
    # What follows a whole name is seldom more of it.
    is_added = len(words[-1]) >= _SHORTEST_WORD and sum(len(word.strip(".")) > 1 for word in words[:-1]) > 1
    return words[-1] if is_added and (_VERB.fullmatch(words[-1]) or _is_ordinary(words[-1], lexicon)) else ""


def _is_ordinary(text: str, lexicon: Lexicon) -> bool:
    """Every word is an ordinary one. One such word can be a surname: West, Gates, Foreman."""
    return not words_of(blanked(text, [match for table in _ordinary_words(lexicon) for match in table.find(text)]))


@lru_cache(maxsize=8)
def _ordinary_words(lexicon: Lexicon) -> list[PhraseTable]:
    """With the vocabularies of each record that names a person, such as roles."""
    records = (it.fields.values() for it in lexicon.shape.records.values())
    of_people = {it.type for fields in records if any(it.type == "name" for it in fields) for it in fields}
    tables = map(lexicon.values, of_people & lexicon.shape.vocabularies.keys())
    return [*tables, lexicon.terms(), lexicon.roles("who", "where", "context", "job", "statement")]


def as_one_list(lines: list[str]) -> str:
    """A list of names that runs over several lines. A line's end parts two names, unless one is cut in two there."""
    pieces, last_name = lines[:1], _BETWEEN.split(lines[0])[-1]
    for line in lines[1:]:
        is_between = " " in last_name.strip() and " " in _BETWEEN.split(line)[0].strip()
        gap = "" if last_name.endswith("-") else "; " if is_between and not line.startswith("and ") else " "
        pieces.append(gap + line)
        # Its end is enough to show whether it has two words.
        last_name = _BETWEEN.split(last_name[-_LONGEST_WORD:] + pieces[-1])[-1]
    return "".join(pieces)


@cache_short_texts
def _bare(text: str) -> tuple[str, ...]:
    return words_of(COMPANY.sub("", text))
