"""What a heading says beyond its name, as in "FINISHES (SCRUBBED)"."""

import re

from prestart.extract.phrases import words_of
from prestart.extract.statements.syntax.phrasebook import Phrasebook
from prestart.extract.statements.syntax.subjects import SUBJECTS, tagged
from prestart.extract.statements.syntax.tags import LABEL, OWN, PAUSE, THING, UNKNOWN, Tag, is_role, tags_of
from prestart.facts.statement_words import NOBODY, PARTY

_LONGEST_TITLE = 8
_LONGEST_SMALL_WORD = len("and")
# The commas of "A, B and C" stand inside a name.
_TAIL = re.compile(r"[(\[{<:;*–—]|--|\s[-/]|-\s|\s{3}|,(?!.*(?:&|\b(?i:and)\b))")
_PARTICIPLE = re.compile(r"[a-z]+[a-df-z]ed|[a-z]{2,}(?:awn|aken|oken|dden)", re.IGNORECASE)
NOUNS = {THING, SUBJECTS, "marks", "qualifies", "sweeping", "hint", "whole", "ordinary", "related", "doing"}
_PLAIN = {*NOUNS, LABEL, PAUSE, "filler", "every", "and", "with", "at", "for", "of"}
_CHANGES_MEANING = {"retraction", "hedge", "not", "without", "omits"}


def is_title(text: str) -> bool:
    """A few words with capitals, and no full stop."""
    words = text.split()
    is_capitalised = not any(word.islower() and len(word) > _LONGEST_SMALL_WORD for word in words)
    return len(words) <= _LONGEST_TITLE and is_capitalised and not text.endswith((".", "?", "!"))


def is_plain(tag: Tag, book: Phrasebook) -> bool:
    """It can be part of a name, and says nothing of what is named."""
    if tag.kind == PARTY:
        return tag.value == OWN or any(map(str.isdigit, tag.text))
    return tag.kind in _PLAIN or (tag.kind == UNKNOWN and is_role(tag, "title", book))


def could_negate(tag: Tag) -> bool:
    return tag.kind in _CHANGES_MEANING or tag.value == NOBODY


def says_more(heading: str, book: Phrasebook) -> bool:
    """Its name may be in any words but a participle. A bracket or a tail may not."""
    name, tail = _name_and_tail(heading, book)
    if any(could_negate(tag) or _is_unknown_participle(tag, book) for tag in tags_of(name, book)):
        return True
    return not all(is_plain(tag, book) for tag in tagged(tail, book))


def _is_unknown_participle(tag: Tag, book: Phrasebook) -> bool:
    """An unknown participle may say what has become of what is named."""
    return tag.kind == UNKNOWN and not is_plain(tag, book) and bool(_PARTICIPLE.fullmatch(tag.text))


def is_placeholder(heading: str, book: Phrasebook) -> bool:
    """It only says why nothing stands under it, as in "PART 3 - EXECUTION (NOT USED)"."""
    name, tail = _name_and_tail(heading, book)
    return book.has(words_of(tail or name), "withheld")


def _name_and_tail(heading: str, book: Phrasebook) -> tuple[str, str]:
    numbered = rf".*?{book.number}|(?:{book.pattern('part')}|{book.pattern('group')})\s*\w+"
    number = re.match(numbered, heading)
    text = heading[number.end() if number else 0 :].lstrip(" \t-–—:.*_")
    cut = match.start() if (match := _TAIL.search(text)) else len(text)
    return text[:cut], text[cut:]
