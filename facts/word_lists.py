"""How a list of words is written. docs/reference/words.md describes it."""

from math import prod
from typing import Annotated

from pydantic import AfterValidator

MAX_SPELLINGS = 2_000


def _few_spellings(phrase: str) -> str:
    if any(prod(word.count("|") + 1 for word in part.split()) > MAX_SPELLINGS for part in phrase.split(" + ")):
        raise ValueError(f"its alternatives make more than {MAX_SPELLINGS:,} spellings")
    return phrase


# `a|b c` is "a c" or "b c", and `a + b` is both, anywhere in one title.
Phrases = tuple[Annotated[str, AfterValidator(_few_spellings)], ...]
Meanings = dict[str, dict[str, Phrases]]
