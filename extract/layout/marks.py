"""What a page is made of: tokens, tick boxes, and the lines and dots that stand for a blank."""

import re
import unicodedata
from collections.abc import Sequence

from prestart.facts.caching import cache_short_texts

_CHECKS, _CROSSES = "✓✔√☑✅", "xX✗✘☒×❌"
BOX = re.compile(
    rf"\[(?: ?[{_CHECKS}{_CROSSES}*■•] ?| {{0,3}}|_{{1,3}})\]|\((?: ?[{_CHECKS}{_CROSSES}*•] ?| {{1,3}})\)"
    r"|[☐□◻❏❑○◯⬜☑☒■◼●◉✅❌✓✔✗✘]"
)
_EMPTY_BOX = re.compile(r"[\[\]()\s_☐□◻❏❑○◯⬜]*")
# A row of underscores or dots, with any slashes of a date or colon of a time between them.
FILL = re.compile(r"_{2,}(?: ?[/:-] ?_+)*|\.{4,}|(?:\. ){3,}\.?|…+\.*")
# Punctuation that changes nothing in printed text, and that word processors and PDFs vary.
SOFT = "-.,;:_\"'*•·…–—‐‑“”‘’`\xad"
TOKEN = re.compile(rf"{BOX.pattern}|\d+(?:[.,]\d+)*|[^\W\d_]+|[^\s{re.escape(SOFT)}]")
# A profile's page keeps these three for itself.
RESERVED = str.maketrans("{}|", "()¦")
_LEADING = re.compile(r"(?:[\s:;_*•·…`]|[.,](?![0-9])|(?<=\.)\.|[-–—](?![0-9.]))*+")
# Matched against the text reversed. One full stop or asterisk may mean something, and stays.
_TRAILING = re.compile(r"(?:[\s,;:_`…]|\.{2,}+)*+")
_EMPHASIS = re.compile(r"(?<![^\s(_:])(\*{1,3})([^\s*](?:[^*]{0,500}[^\s*])?)\1(?![\w*])")
# On a whole line, where a label's bold may close hard against its entry.
_PAIRED = re.compile(r"(?<![^\W_])(?<![*\]])(\*{1,3})[^\s*][^*|]{0,500}(?:(?<=\S)|(?<=: ))\1")
_BULLET = re.compile(r"^\s*\* ")
DITTO = re.compile(r"(?i)-?(?:[\"“”„″〃]{1,2}|''|’’|ditto|do\.)-?")
_WRAPPING = " *_\"'"
_UNDERSCORES = re.compile(r"_{2,}")
_INNER_FILL = re.compile(r"(?<!\w)_++|(?<!_)_++(?![^\W_])|\*\*")


@cache_short_texts
def folded(token: str) -> str:
    return unicodedata.normalize("NFKC", token).casefold().translate(RESERVED)


@cache_short_texts
def tokens_of(text: str) -> tuple[str, ...]:
    return tuple(map(folded, TOKEN.findall(text)))


def is_listed(text: str, listed: Sequence[str]) -> bool:
    """Letter case, spaces and commas make no difference. A minus sign does. A lone box's answer is a yes."""
    return bool(listed) and _spelling(text) in map(_spelling, listed)


@cache_short_texts
def _spelling(text: str) -> tuple[object, ...]:
    return (text.lstrip()[:1] == "-", *tokens_of(text or "yes"))


def footnote_marks(line: str) -> set[int]:
    """Where each asterisk is that is no bullet, no emphasis, and no tick in a box."""
    if "*" not in line:
        return set()
    for pattern in (_BULLET, BOX, _PAIRED, _PAIRED):  # Italics can stand within bold.
        line = pattern.sub(lambda match: match[0].replace("*", "_"), line)
    return {match.start() for match in re.finditer(r"\*", line)}


def written_within(text: str) -> tuple[int, int]:
    """Where an entry begins and ends, without the dots that lead to it or the marks round it."""
    first, last = _padding_of(text)
    inner = text[first : len(text) - last]
    return first + len(inner) - len(inner.lstrip(_WRAPPING)), first + len(inner.rstrip(_WRAPPING))


def entered(text: str) -> str:
    """What a person wrote, without the blank that it was written on."""
    if "_" in text or "*" in text:
        text = _UNDERSCORES.sub(" ", _INNER_FILL.sub("", _EMPHASIS.sub(r"\2", text)))
    if not TOKEN.search(text := " ".join(text.split())):
        return ""
    first, last = _padding_of(text)
    return text[first : len(text) - last]


def _padding_of(text: str) -> tuple[int, int]:
    before, after = _LEADING.match(text), _TRAILING.match(text[::-1])
    return before.end() if before else 0, after.end() if after else 0


@cache_short_texts
def mark_in(text: str) -> str | None:
    """`check`, `cross` or `blot` for a ticked box or a lone mark, nothing for an empty one, and None for words."""
    if _EMPTY_BOX.fullmatch(text):
        return ""
    mark = text.strip("[]() ")
    if len(mark) != 1 or not (BOX.fullmatch(text) or mark in _CHECKS + _CROSSES):
        return None
    return "check" if mark in _CHECKS else "cross" if mark in _CROSSES else "blot"
