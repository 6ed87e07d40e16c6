"""The note reader's own plain English, and the scheme's words for the values of a vocabulary."""

from functools import cache, lru_cache
from pathlib import Path

from prestart.extract.lexicon import Lexicon
from prestart.extract.phrases import Match, PhraseTable, outside
from prestart.facts.config import Config, Model
from prestart.facts.word_lists import Phrases
from prestart.facts.words import UNCLEAR


class _English(Model):
    roles: dict[str, Phrases]


@cache
def english(*roles: str) -> PhraseTable:
    """Phrase to role."""
    return PhraseTable((phrase, role) for role in roles for phrase in phrases_of(role))


def phrases_of(role: str) -> tuple[str, ...]:
    return tuple(_english().roles[role])


@cache
def _english() -> _English:
    return Config.read(Path(__file__).with_name("english.yaml")).validate(_English)


@lru_cache(maxsize=4096)
def values_in(text: str, lexicon: Lexicon, vocabulary: str, *, loosely: bool = False) -> tuple[Match, ...]:
    """In the order of the text. Loosely, a word that only hints at a value counts too."""
    found = lexicon.values(vocabulary).find_in_title(text)
    if loosely:
        found += outside(lexicon.cues(vocabulary).find_in_title(text), found)
    return tuple(sorted((match for match in found if UNCLEAR not in match.meanings), key=lambda match: match.start))
