"""Finds where a sentence names its subjects: by label, by range, all of them, or all but some."""

import re
from dataclasses import dataclass, replace
from string import ascii_uppercase

from prestart.extract.statements.syntax.phrasebook import Phrasebook
from prestart.extract.statements.syntax.tags import DASHES, LABEL, PAUSE, THING, UNKNOWN, Tag, is_role, tags_of

SUBJECTS, EXCEPTED = "subjects", "excepted"
MOST_IN_A_RANGE = 200

_PARTS = re.compile(r"(.*?)([0-9]{1,9})([A-Z]?)")
_PLAIN_LABEL = re.compile(r"[A-Z]{0,2}-?[0-9]{3,4}(?:[A-Z]|\.[0-9])?")
_LEADS = ("at", "for", "of", "except")


@dataclass(frozen=True, slots=True)
class SubjectList(Tag):
    """The subjects that a phrase names. With no labels, its value is every, rest, same, following or some."""

    labels: tuple[str, ...] = ()
    # The first and last label of each range.
    ranges: tuple[tuple[str, str], ...] = ()
    # No noun says that these figures are labels.
    is_bare: bool = False
    is_qualified: bool = False


def tagged(text: str, book: Phrasebook) -> list[Tag]:
    return with_subjects(tags_of(text, book), book)


def with_subjects(tags: list[Tag], book: Phrasebook) -> list[Tag]:
    found: list[Tag] = []
    position = 0
    while position < len(tags):
        tag = tags[position]
        if tag.kind == "subject":
            named, position = _after_noun(tags, position, book)
        elif _may_be_bare(tag, found):
            named, position = _listed(tags, position, book)
            named = replace(named, is_bare=True)
        else:
            found.append(tag)
            position += 1
            continue
        found.append(_with_lead(named, found))
    return found


def lies_in(label: str, first: str, last: str) -> bool:
    """102A lies in 101 to 104, which does not settle whether the writer meant it."""
    parts = [_PARTS.fullmatch(each) for each in (first, label, last)]
    places = [(int(part[2]), part[3]) for part in parts if part]
    return len(places) == 3 and len({part[1] for part in parts if part}) == 1 and places == sorted(places)


def label_of(text: str) -> str:
    return re.sub(r"(?<=\d)-(?=[A-Z]$)", "", text.upper())


def is_through(tag: Tag, book: Phrasebook) -> bool:
    """It joins the two ends of a range."""
    return tag.text in DASHES or is_role(tag, "through", book)


def _may_be_bare(tag: Tag, before: list[Tag]) -> bool:
    is_led = not before or before[-1].kind in ("at", "for", "except") or before[-1].text in (":", "|")
    return tag.kind == LABEL and is_led and bool(_PLAIN_LABEL.match(tag.text.upper()))


def _after_noun(tags: list[Tag], position: int, book: Phrasebook) -> tuple[SubjectList, int]:
    noun, first = tags[position], position + 1
    while first < len(tags) and _leads_to_label(tags[first], book):
        first += 1
    if first < len(tags) and tags[first].kind == LABEL:
        named, after = _listed(tags, first, book)
        return replace(named, start=noun.start), after
    is_qualified = position + 1 < len(tags) and tags[position + 1].kind == "qualified"
    last = tags[position + is_qualified]
    named = SubjectList(SUBJECTS, noun.start, last.end, noun.text, "some", is_qualified=is_qualified)
    return named, position + 1 + is_qualified


def _leads_to_label(tag: Tag, book: Phrasebook) -> bool:
    return tag.kind == "subject" or tag.text in (":", "(") or is_role(tag, "number", book)


def _listed(tags: list[Tag], position: int, book: Phrasebook) -> tuple[SubjectList, int]:
    first = tags[position]
    labels: list[str] = []
    ranges: list[tuple[str, str]] = []
    is_range, is_sound = False, True
    while True:
        written = _split(tags[position].text, labels)
        if is_range or len(written) == 3:
            ends = (labels.pop(), written[0]) if is_range else (written[0], written[2])
            ranges.append(ends)
            between = _between(*ends)
            is_sound &= bool(between)
            written = between or list(ends)
        labels += written
        position = _past_name(tags, position + 1)
        end = tags[position - 1].end
        after = position
        while after < len(tags) and after - position < 5 and _joins(tags[after], book):
            after += 1
        joint = tags[position:after]
        if not joint or after == len(tags) or not _goes_on(tags, after, joint, labels[-1]):
            break
        is_range = any(is_through(tag, book) for tag in joint)
        position = after
    # A range that cannot be counted out could hold any label.
    named = SubjectList(SUBJECTS, first.start, end, first.text, "" if is_sound else "some")
    return replace(named, labels=tuple(dict.fromkeys(labels)), ranges=tuple(ranges)), position


def _joins(tag: Tag, book: Phrasebook) -> bool:
    is_word = tag.kind in ("subject", "at") or (tag.kind == "and" and tag.word != "but")
    return is_word or tag.text == "," or is_through(tag, book) or is_role(tag, "number", book)


def _goes_on(tags: list[Tag], position: int, joint: list[Tag], last: str) -> bool:
    tag = tags[position]
    if re.fullmatch("[B-H]", tag.text):
        return last[-1].isalpha()
    # The 2 of "101 and 2 power supplies" is a count.
    is_count = len(tag.text) < min(3, len(last)) and THING in {each.kind for each in tags[position + 1 : position + 3]}
    return tag.kind == LABEL and (not is_count or any(each.kind == "subject" for each in joint))


def _past_name(tags: list[Tag], position: int) -> int:
    """A name in brackets, as in "101 (Main Lobby)"."""
    inside = tags[position : position + 6]
    close = next((place for place, tag in enumerate(inside) if tag.text == ")"), 0)
    is_name = all(tag.kind in (UNKNOWN, LABEL, "ordinary") and not tag.text[0].islower() for tag in inside[1:close])
    is_bracketed = close > 1 and inside[0].text == "(" and inside[1].kind != LABEL
    return position + close + 1 if is_bracketed and is_name else position


def _split(text: str, before: list[str]) -> list[str]:
    """One token can hold two labels, or a range, which comes back with its dash."""
    text = label_of(text)
    halves = text.split("-")
    first, last = "-".join(halves[: len(halves) // 2]), "-".join(halves[len(halves) // 2 :])
    if len(halves) in (2, 4) and len(first) == len(last) and _between(first, last):
        return [first, "-", last]
    labels = before[-1:]
    for part in text.split("/"):
        labels.append(labels[-1].rstrip(ascii_uppercase) + part if labels and part.isalpha() else part)
    # Three labels must not pass for a range.
    found = labels[len(before[-1:]) :]
    return [*found, found[-1]] if len(found) == 3 else found


def _between(first: str, last: str) -> list[str]:
    one, other = _PARTS.fullmatch(first), _PARTS.fullmatch(last)
    if not one or not other or one[1] != other[1]:
        return []
    if one[2] == other[2] and one[3] and other[3]:
        return [first[:-1] + chr(letter) for letter in range(ord(one[3]), ord(other[3]) + 1)]
    if one[3] or other[3] or not 0 < int(other[2]) - int(one[2]) < MOST_IN_A_RANGE:
        return []
    return [f"{one[1]}{number:0{len(one[2])}}" for number in range(int(one[2]), int(other[2]) + 1)]


def _with_lead(named: SubjectList, before: list[Tag]) -> SubjectList:
    """Takes the words that lead up to it off the end of `before`."""
    if named.labels and [tag.kind for tag in before[-2:]] in (["at", UNKNOWN], ["for", UNKNOWN]):
        # The label says which is meant, so the word in "in the east room 12" changes nothing.
        before.pop()
    while before and before[-1].kind in ("filler", "qualifies", "every", "rest", "same", "following", *_LEADS):
        word = before.pop()
        named = replace(named, start=word.start, is_qualified=named.is_qualified or word.kind == "qualifies")
        if word.kind == "except":
            return replace(named, kind=EXCEPTED)
        if not named.labels and named.value == "some" and word.kind in ("every", "rest", "same", "following"):
            named = replace(named, value=word.kind)
        if word.kind in _LEADS and not (before and before[-1].kind in ("except", "every" if word.kind == "of" else "")):
            break
    if before[-2:-1] and before[-2].kind == "except" and before[-1].kind == PAUSE:
        before.pop()
        return replace(named, kind=EXCEPTED, start=before.pop().start)
    return replace(named, value="every") if named.is_qualified and not named.labels and named.value == "some" else named
