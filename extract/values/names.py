"""Names and references as they are entered. Whatever else is written beside one is left over."""

import re
from typing import NamedTuple

from prestart.extract.lexicon import Lexicon
from prestart.extract.phrases import words_of
from prestart.extract.values.quantities import find_references, is_placeholder
from prestart.facts.word_lists import word_list

_LETTERS = r"[^\W\d_]+"
_WORD = re.compile(rf"{_LETTERS}(?:['’-]{_LETTERS})*\.?")
_INITIALS = re.compile(r"(?:[^\W\d_a-z]\.? ?){2,3}")
_BETWEEN_NAMES = re.compile(r"\s*(?:[;/+]|,(?! *(?i:jr|sr|inc|llc|ltd)\b)|\s(?:and|&)\s)\s*")
_PARTICLES = word_list("particles")
_MOST_WORDS = 4
_NUMBER = re.compile(r"(?<![\w./:-])#?\d+(?![\w./:-]*\w)")


class Named(NamedTuple):
    text: str
    start: int
    end: int


def find_names(text: str, lexicon: Lexicon) -> list[Named]:
    """Each part of a list that is a name and nothing more."""
    cuts = [edge for match in _BETWEEN_NAMES.finditer(text) for edge in match.span()]
    edges = [0, *cuts, len(text)]
    parts = [
        Named(text[start:end].strip(" -–()"), start, end) for start, end in zip(edges[::2], edges[1::2], strict=True)
    ]
    parts = [part for part in parts if part.text]
    if all(_is_a_name(part.text, lexicon) for part in parts):
        return parts
    # "Lee, Ann" and "Hale & Sons" are one name each.
    whole = text.strip(" ,;/-–()")
    if len(parts) == 2 and " " not in parts[0].text and _is_a_name(re.sub("[,&]", " ", whole), lexicon):
        return [Named(whole, 0, len(text))]
    return [part for part in parts if _is_a_name(part.text, lexicon)]


def _is_a_name(text: str, lexicon: Lexicon) -> bool:
    written = re.sub(r"\.(?=\w)", ". ", text).replace(",", " ").split()
    if lexicon.roles("not_a_name", "absent", "blank", "negation", "retraction").exactly(words_of(text)):
        return False
    if _INITIALS.fullmatch(text):
        return not lexicon.is_only(text, "affirmative")
    words = [word for word in written if word not in _PARTICLES]
    is_spelt_so = all(_WORD.fullmatch(word) and word[0].isupper() for word in words)
    in_full = " ".join(word for word in words if len(word.strip(".")) > 1)
    is_a_note = lexicon.roles("not_a_name", "absent", "negation", "retraction").find(in_full)
    return len(written) > 1 and len(words) <= _MOST_WORDS and is_spelt_so and not is_a_note


def references_in(text: str, lexicon: Lexicon, *, bare_numbers: bool) -> list[Named]:
    """The references in a text, less any that is still to be filled in or has "void" worked into it."""
    found = [Named(match[0], *match.span()) for match in find_references(text)]
    if bare_numbers:
        numbers = (Named(match[0], *match.span()) for match in _NUMBER.finditer(text))
        found += [it for it in numbers if not any(other.start <= it.start < other.end for other in found)]
    warnings = lexicon.roles("absent", "negation", "retraction")

    def is_sound(reference: str) -> bool:
        return not is_placeholder(reference) and not warnings.find(" ".join(re.findall(r"[^\W\d_]{3,}", reference)))

    return sorted((each for each in found if is_sound(each.text)), key=lambda each: each.start)
