"""Tags a sentence: each phrase, section number, label and punctuation mark, with what it means."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from prestart.extract.phrases import words_of
from prestart.extract.statements.syntax.phrasebook import ENGLISH, Phrasebook
from prestart.facts.statement_words import ASPECT, NOBODY, PARTY, PRODUCT, StatementRole

UNKNOWN, LABEL, THING, PAUSE, STOP = "unknown", "label", "thing", "pause", "stop"
# The party of "this section", until the section is known.
OWN = ""
VERBS = ("do", "done", "doing")
# These show that a subject is one that the scheme checks.
MARKING = frozenset({"qualifies", "marks"})
DASHES = ("-", "–", "—")

_MARK = r"[,:;()\[\]|]|[–—]|--+|(?<=\s)-(?=\s)"
_TOKEN = re.compile(r"[^\W_]+(?:[./-][^\W_]*\d[^\W_]*|(?<=\d)[/-][A-Za-z](?![^\W_]))*(?:['’][^\W_]+)?|[/¿�☐✗✘]")
_MEASURE = re.compile(r"[\d./-]*\d(?:-?([A-Za-z]+))?")
_BROKEN_WORD = re.compile(r"(?<=[A-Za-z]{2})-\s+(?=[A-Za-z]{2})")
_LONGEST_TITLE = 6


@dataclass(frozen=True, slots=True)
class Tag:
    kind: str
    start: int
    end: int
    text: str
    # A party, a kind of work, or the aspect of a thing. A thing with none is no concern of the scheme's.
    value: str = ""
    product: str | None = None
    # Of a verb: the rest of the work is left out.
    is_only: bool = False

    @property
    def word(self) -> str:
        return self.text.casefold()


def kinds(tags: list[Tag]) -> set[str]:
    return {tag.kind for tag in tags}


@lru_cache(maxsize=256)
def tags_of(text: str, book: Phrasebook) -> list[Tag]:
    """A hyphen at the end of a line may belong to the word or to the margin. Callers share the list."""
    spellings = dict.fromkeys([text, _BROKEN_WORD.sub("", text)])
    return min((_tags(each, book) for each in spellings), key=lambda tags: sum(it.kind == UNKNOWN for it in tags))


def _tags(text: str, book: Phrasebook) -> list[Tag]:
    found: list[Tag] = []
    at = 0
    for match in _breaks(book).finditer(text):
        found += _phrases(text, at, match.start(), book)
        found.append(_break(match, book))
        at = match.end()
    found += _phrases(text, at, len(text), book)
    return _without_catalogue(_with_parties_whole(_with_measures(found, book), book))


def without_codes(tags: list[Tag]) -> list[Tag]:
    """In a line of a schedule, the model and finish that follow the thing."""
    found: list[Tag] = []
    is_in_code = has_thing = False
    for tag in tags:
        is_letters = tag.kind == UNKNOWN and (len(tag.text) == 1 or (tag.text.isupper() and len(tag.text) <= 3))
        is_in_code = has_thing and (tag.kind == LABEL or (is_in_code and is_letters))
        has_thing |= tag.kind == THING
        found += [] if is_in_code else [tag]
    return found


def is_role(tag: Tag, role: StatementRole, book: Phrasebook) -> bool:
    return book.has(words_of(tag.text), role)


@lru_cache(maxsize=8)
def _breaks(book: Phrasebook) -> re.Pattern[str]:
    """No phrase runs over one of these."""
    section = rf"(?:{book.pattern('section')}\.?\s*(?i:no\.?\s*)?)?(?P<section>{book.number})"
    group = rf"{book.pattern('group')}[\s.-]*(?P<group>[0-9]{{1,2}})(?!\w|\.\d|\s\d\d\b)"
    return re.compile(rf"(?:{book.pattern('group')}\.?\s*)?{section}|{group}|{_MARK}")


def _break(match: re.Match[str], book: Phrasebook) -> Tag:
    if not (match["section"] or match["group"]):
        return Tag(STOP if match[0] == ";" else PAUSE, *match.span(), match[0])
    party = book.party_of(match["section"]) if match["section"] else book.party_of_group(match["group"])
    return Tag(PARTY if party else UNKNOWN, *match.span(), match[0], party or "")


def _phrases(text: str, start: int, end: int, book: Phrasebook) -> Iterator[Tag]:
    stretch = text[start:end]
    # The "A" of 102-A is no article.
    labels = [token.span() for token in _TOKEN.finditer(stretch) if any(map(str.isdigit, token[0]))]
    at = start
    for match in book.meanings.find(stretch):
        if any(first < match.start < last or first < match.end < last for first, last in labels):
            continue
        yield from _tokens(text, at, start + match.start)
        at = start + match.end
        yield _meant(match.meanings[0], start + match.start, at, text[start + match.start : at], book)
    yield from _tokens(text, at, end)


def _meant(meaning: str, start: int, end: int, text: str, book: Phrasebook) -> Tag:
    kind, _, value = meaning.partition(":")
    if kind == PRODUCT:
        aspect = book.aspect_of.get(value, "")
        return Tag(THING if aspect else UNKNOWN, start, end, text, aspect, value)
    # Phrases do not tell a plural from a singular, and only "others" is a party.
    if text.casefold() == "other":
        kind = UNKNOWN
    return Tag({ASPECT: THING, "other": THING, "own": PARTY}.get(kind, kind), start, end, text, value)


def _tokens(text: str, start: int, end: int) -> Iterator[Tag]:
    for token in _TOKEN.finditer(text, start, end):
        kind = "and" if token[0] == "/" else LABEL if any(map(str.isdigit, token[0])) else UNKNOWN
        yield Tag(kind, *token.span(), token[0])


def _with_measures(tags: list[Tag], book: Phrasebook) -> list[Tag]:
    """A figure with its unit describes a thing, and is no label."""
    found: list[Tag] = []
    for tag in tags:
        if tag.kind == LABEL and (measure := _MEASURE.fullmatch(tag.text)) and measure[1]:
            tag = replace(tag, kind="filler") if book.has(words_of(measure[1]), "unit") else tag
        elif tag.kind == UNKNOWN and found and found[-1].text[-1].isdigit() and is_role(tag, "unit", book):
            tag = replace(found.pop(), kind="filler", end=tag.end)
        if tag.kind == LABEL and found and found[-1].kind == "not" and is_role(found[-1], "number", book):
            # The "No." of "No. 3" denies nothing.
            found[-1] = replace(found[-1], kind=UNKNOWN)
        found.append(tag)
    return found


def _with_parties_whole(tags: list[Tag], book: Phrasebook) -> list[Tag]:
    """A party takes in its title, its trade and any second name for itself."""
    found: list[Tag] = []
    position = 0
    while position < len(tags):
        tag = tags[position]
        position += 1
        is_named = tag.kind == PARTY and tag.value != NOBODY
        while is_named and (length := _more_of(tag, tags[position : position + 9], book)):
            position += length
            tag = replace(tag, end=tags[position - 1].end)
        if tag.kind == PARTY and found and found[-1].word == "other" and tag.value == OWN:
            tag = replace(tag, value=NOBODY, start=found.pop().start)
        found.append(tag)
    return found


def _more_of(party: Tag, after: list[Tag], book: Phrasebook) -> int:
    if after and is_role(after[0], "trade", book):
        return 1
    lead = int(bool(after) and (after[0].kind == PAUSE or after[0].word in ENGLISH.between_names))
    rest = after[lead:]
    length = int(bool(rest) and rest[0].kind == PARTY and rest[0].value == party.value and after[0].text != "|")
    if not length and party.text[-1].isdigit() and (not lead or after[0].text not in ":|"):
        for count in range(min(len(rest), _LONGEST_TITLE), 0, -1):
            if book.has(words_of(" ".join(tag.text for tag in rest[:count])), "title"):
                length = count
                break
    closes = lead and after[0].text == "(" and [tag.text for tag in rest[length:][:1]] == [")"]
    return length and lead + length + int(closes)


def _without_catalogue(tags: list[Tag]) -> list[Tag]:
    """A maker's name and the model after it describe a thing."""
    found: list[Tag] = []
    for tag in tags:
        is_code = tag.kind == LABEL or (tag.kind == UNKNOWN and tag.text.isupper() and len(tag.text) <= 3)
        if is_code and found and found[-1].kind == "maker":
            found[-1] = replace(found[-1], end=tag.end)
        else:
            found.append(tag)
    return [replace(tag, kind="filler") if tag.kind == "maker" else tag for tag in found]
