"""Gathers a sentence's tags into the slots that patterns are made of, and drops the words that change nothing."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from prestart.extract.statements.syntax.phrasebook import ENGLISH, Phrasebook
from prestart.extract.statements.syntax.subjects import EXCEPTED, SUBJECTS
from prestart.extract.statements.syntax.tags import LABEL, PAUSE, STOP, THING, UNKNOWN, VERBS, Tag
from prestart.facts.sequences import with_neighbours
from prestart.facts.statement_words import NOBODY, PARTY

THINGS, SERVED = "things", "served"
# Each of these could change what the words before it come to.
_CHANGES_MEANING = {"do", "done", "by", "not", "without", "hedge", "retraction", "except", EXCEPTED, SUBJECTS}
_IGNORED = ("filler", "every", "same", "loose")


class Thing(NamedTuple):
    # Empty for a thing that is no concern of the scheme's.
    aspect: str
    product: str | None = None


@dataclass(frozen=True, slots=True)
class Things(Tag):
    things: tuple[Thing, ...] = ()


def chunks_of(tags: list[Tag], book: Phrasebook) -> list[Tag]:
    tags = [tag for _, tag, after in with_neighbours(_reworded(_without_asides(tags))) if not _is_ignored(tag, after)]
    return _with_by(_with_things(_with_verbs_joined(_without_counts(tags), book)))


def _reworded(tags: list[Tag]) -> list[Tag]:
    """Turns of phrase that the patterns know in other words."""
    found: list[Tag] = []
    for tag in tags:
        last = found[-1] if found else tag
        if tag.kind == "omits":
            found += [replace(tag, kind="not"), replace(tag, kind="lists")]
        elif tag.word in ENGLISH.joins_denials and any(each.kind == "not" for each in found[-8:]):
            found.append(replace(tag, kind="and", text="and"))
        elif tag.word == "other" and last.kind == "and":
            continue
        elif tag.kind == "only" and last.kind in VERBS:
            found[-1] = replace(last, is_only=True)
        elif tag.kind == "do" and last.word == "to":
            found[-1:] = [replace(last, kind="shall"), tag]
        elif tag.kind == "doing" and last.kind == "for" and len(found) > 1 and found[-2].kind != "do":
            found[-1:] = [replace(last, kind="and"), tag]
        elif tag.kind != "only":
            found.append(tag)
    return found


def _is_ignored(tag: Tag, after: Tag | None) -> bool:
    return tag.kind in _IGNORED or (tag.kind == "qualifies" and after is not None and after.kind in (THING, "whole"))


def _without_asides(tags: list[Tag]) -> list[Tag]:
    """Such as "; coordinate with the frames" and "in accordance with the maker's instructions"."""
    for position, tag in enumerate(tags):
        is_order = tag.kind == "ordinary" and position and tags[position - 1].kind in (STOP, "and")
        if tag.kind == "per" or is_order:
            end = next((at for at in range(position, len(tags)) if tags[at].kind in (STOP, SUBJECTS)), len(tags))
            aside = {each.kind for each in tags[position:end]}
            is_whole = end == len(tags) or tags[end].kind == STOP or not is_order
            # Where it opens the sentence or runs past a comma, its unknown words may be a clause of their own.
            says_more = aside & _CHANGES_MEANING or (UNKNOWN in aside and (not position or PAUSE in aside))
            if is_whole and not says_more and (THING not in aside or tags[position - 1].kind == STOP):
                return [*tags[:position], *_without_asides(tags[end:])]
    return tags


def _without_counts(tags: list[Tag]) -> list[Tag]:
    found = []
    for position, tag in enumerate(tags):
        after = [each.kind for each in tags[position + 1 : position + 3] if each.text != ")"]
        if not (tag.kind == LABEL and tag.text.isdigit() and len(tag.text) < 3 and after[:1] in ([THING], ["marks"])):
            found.append(tag)
    return found


def _with_verbs_joined(tags: list[Tag], book: Phrasebook) -> list[Tag]:
    """To furnish and install is the whole of the work."""
    found: list[Tag] = []
    for tag in tags:
        back = len(found)
        while back and found[back - 1].word in ENGLISH.joins_verbs:
            back -= 1
        if tag.kind in VERBS and back and back < len(found) and found[back - 1].kind == tag.kind:
            # In "Owner furnished, Contractor installed" a party stands between them, so they stay apart.
            first = found[back - 1]
            del found[back - 1 :]
            tag = replace(first, end=tag.end, value=tag.value if tag.value == first.value else book.whole_work or "")
        found.append(tag)
    return found


def _with_things(tags: list[Tag]) -> list[Tag]:
    found: list[Tag] = []
    position = 0
    while position < len(tags):
        tag = tags[position]
        if tag.kind in (THING, "marks"):
            things, position = _list_at(tags, position)
            found.append(things)
        elif _is_serving(tags, position, found):
            things, position = _list_at(tags, position + 1)
            found.append(_served(things))
        else:
            found.append(tag)
            position += 1
    return found


def _is_serving(tags: list[Tag], position: int, before: list[Tag]) -> bool:
    """In "power for the lock", the lock is not what is carried."""
    last = next((tag for tag in reversed(before) if tag.kind != SUBJECTS), None)
    follows = position + 1 < len(tags) and tags[position + 1].kind in (THING, "marks", "qualifies")
    return tags[position].kind in ("for", "at") and follows and last is not None and last.kind == THINGS


def _served(things: Things) -> Tag:
    """In "conduit for locks and power" there is no telling whether the power is served or carried."""
    is_clear = things.kind == THINGS and len({thing.aspect for thing in things.things} - {""}) <= 1
    return replace(things, kind=SERVED if is_clear else UNKNOWN)


def _list_at(tags: list[Tag], position: int) -> tuple[Things, int]:
    first = tags[position]
    if first.kind == "qualifies":
        return Things(THINGS, first.start, first.end, first.text), position + 1
    things, kind = [Thing(first.value, first.product)], THINGS
    end = position + 1
    while True:
        after = end
        while after < len(tags) and _joins(tags[after]):
            after += 1
        if after == len(tags) or tags[after].kind not in (THING, "marks"):
            return Things(kind, first.start, tags[end - 1].end, first.text, things=tuple(things)), end
        thing = Thing(tags[after].value, tags[after].product)
        is_gloss = all(tag.kind == PAUSE and tag.text != "," for tag in tags[end:after])
        if after == end or (is_gloss and thing.aspect == things[-1].aspect):
            # In "lock power" the last word is the thing.
            before = things.pop()
            kind = UNKNOWN if thing.aspect and not before.aspect else kind
            if before.aspect == thing.aspect:
                thing = Thing(thing.aspect, thing.product or before.product)
        elif any(tag.text in (":", "|") for tag in tags[end:after]):
            kind = UNKNOWN
        things.append(thing)
        end = after + 1


def _joins(tag: Tag) -> bool:
    return tag.kind == "with" or tag.word in ENGLISH.joins_things


def _with_by(tags: list[Tag]) -> list[Tag]:
    """ "NIC" is "by nobody", and "in this section" is "by this section"."""
    found: list[Tag] = []
    for tag in tags:
        last = found[-1].kind if found else ""
        if tag.kind == PARTY and last == "at" and found[-1].word == "in":
            found[-1] = replace(found[-1], kind="by")
        elif tag.kind == PARTY and tag.value == NOBODY and last not in ("by", "see"):
            found.append(replace(tag, kind="by"))
        found.append(tag)
    return found
