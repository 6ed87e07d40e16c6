"""What a job's description implies, whether or not the permit declares it."""

import re

from prestart.extract.lexicon import Lexicon
from prestart.extract.phrases import Match, meanings_of, outside
from prestart.facts.caching import cache_short_texts
from prestart.facts.words import UNCLEAR

# "No welding or grinding" rules out both. A comma may begin another clause, so it carries the denial only into a list.
_RULED_OUT = re.compile(
    r"(?i)\b(?:no|non|without|not|excluding)[ -](?!\d)"
    r"(?:(?:involve|include|require|any|need|to|for) )*(?:[\w-]+(?: [\w-]+)?(?:, [\w-]+(?: [\w-]+)?){0,4},? n?or )?$"
)
_LOOK_BACK = 120
# Where one name ends and another begins: at punctuation, and before a tag such as C-101.
_BREAK = re.compile(r"[,;:/(|\n–—]|(?<=\s)-|[.-](?=\s)| (?=[A-Za-z][- ]?\d)")


def suggested_by(text: str, lexicon: Lexicon, record: str | None = None) -> list[str]:
    """The hazards, or the values of another record that `job_suggests` names."""
    return meanings_of(suggestions(text, lexicon, record))


def suggestions(text: str, lexicon: Lexicon, record: str | None = None) -> list[Match]:
    if not (record or lexicon.suggested):
        return []
    record_type = lexicon.shape.records[record or lexicon.suggested[0]]
    vocabulary = record_type.fields[record_type.sole_field].type
    cues, values = lexicon.cues(vocabulary), lexicon.values(vocabulary)
    whole, apart = [*values.find(text), *cues.find_in_title(text)], cues.find_in_title(_with_breaks_marked(text))
    if not whole and not apart:
        return []
    # A cue that is known not to settle it, as "weld seam" is, hides the phrases within it, up to a break.
    unclear = [match for match in apart if UNCLEAR in match.meanings]
    found = outside(dict.fromkeys([*whole, *apart]), unclear)
    return [
        match
        for match in found
        if UNCLEAR not in match.meanings and not _RULED_OUT.search(text, max(0, match.start - _LOOK_BACK), match.start)
    ]


@cache_short_texts
def _with_breaks_marked(text: str) -> str:
    return _BREAK.sub("?", text)
