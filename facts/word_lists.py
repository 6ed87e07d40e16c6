"""Lists of words: how a scheme or a site writes one (see docs/reference/words.md), and those that are built in."""

from functools import cache
from math import prod
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator

from prestart.facts.config import Config

MAX_SPELLINGS = 2_000


def _few_spellings(phrase: str) -> str:
    if any(prod(word.count("|") + 1 for word in part.split()) > MAX_SPELLINGS for part in phrase.split(" + ")):
        raise ValueError(f"its alternatives make more than {MAX_SPELLINGS:,} spellings")
    return phrase


# `a|b c` is "a c" or "b c", and `a + b` is both, anywhere in one title.
Phrases = tuple[Annotated[str, AfterValidator(_few_spellings)], ...]
Meanings = dict[str, dict[str, Phrases]]


def word_list(name: str) -> frozenset[str]:
    """From english.yaml."""
    return frozenset(_english()[name])


def any_of(name: str) -> str:
    """A regular expression for the words of that list."""
    return f"(?:{'|'.join(_english()[name])})"


@cache
def _english() -> dict[str, list[str]]:
    return Config.read(Path(__file__).with_name("english.yaml")).plain
