"""Which of a vocabulary's values some words give."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from prestart.extract.lexicon import Lexicon
from prestart.extract.phrases import Match, blanked, meanings_of, words_of
from prestart.facts.words import UNCLEAR, Role

YES, NO, NOT_APPLICABLE = "yes", "no", "not applicable"
_REPLIES: dict[Role, str] = {"affirmative": YES, "negative": NO, "not_applicable": NOT_APPLICABLE}
# Words are compared without their signs, and "Yes*" or "Yes?" is no plain yes.
_PLAIN = re.compile(r"[\w\s/.:✓✔-]*")


class Chosen(NamedTuple):
    values: list[str]
    # The phrases that gave them.
    matches: list[Match]


def choose(vocabulary: str, text: str, lexicon: Lexicon, topic: str | None = None) -> Chosen:
    """A phrase that is known not to settle it leaves no value, and a denial leaves only what it amounts to."""
    found = lexicon.values(vocabulary, topic).find_in_title(text)
    values = meanings_of(found)
    if UNCLEAR in values:
        is_kept = lexicon.shape.vocabularies[vocabulary].open and len(values) == 1
        return Chosen([text[found[0].start : found[-1].end]], found) if is_kept else Chosen([], [])
    if vocabulary in lexicon.ranked:
        values = [value for value in lexicon.shape.vocabularies[vocabulary].values if value in values][:1]
    if not values or not (polarity := lexicon.whole.get(vocabulary)):
        return Chosen(values, found)
    failing = [value for value in values if value != polarity.clears]
    denials = lexicon.roles("negation").find(blanked(text, found))
    if not denials:
        return Chosen(failing[:1] or values, found)
    if polarity.denied and not failing and len(denials) == 1 and denials[0].end <= found[0].start:
        return Chosen([polarity.denied], [*found, *denials])
    return Chosen([], [])


def is_same_unit(written: str, printed: str, labels: Mapping[str, str]) -> bool:
    """Under "% LEL", a bare "%" is only short for it."""
    return set(words_of(labels.get(written, written))) <= set(words_of(labels.get(printed, printed)))


def reply_in(text: str, lexicon: Lexicon) -> str | None:
    roles = lexicon.roles(*_REPLIES).exactly(words_of(text)) if _PLAIN.fullmatch(text) else ()
    return next((reply for role, reply in _REPLIES.items() if role in roles), None) if roles else None


def is_nothing(text: str, lexicon: Lexicon) -> bool:
    """It says that there is no entry, as "none" and "n/a" do."""
    return lexicon.is_only(text, "blank", "not_applicable") and bool(_PLAIN.fullmatch(text.strip("()")))
