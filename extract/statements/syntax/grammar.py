"""Parses a sentence into frames: who is to do what, with which things, where. Every word must fit a pattern."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from prestart.extract.statements.syntax.chunks import SERVED, THINGS, Thing, Things, chunks_of
from prestart.extract.statements.syntax.phrasebook import Phrasebook
from prestart.extract.statements.syntax.subjects import EXCEPTED, SUBJECTS, SubjectList
from prestart.extract.statements.syntax.tags import OWN, PAUSE, STOP, VERBS, Tag
from prestart.facts.sequences import with_neighbours
from prestart.facts.statement_words import NOBODY, PARTY

_MOST_TAGS = 200
_MOST_PAUSES = 8
# These say something of a clause, wherever in it they stand.
_FLOATING = (SUBJECTS, EXCEPTED, "whole", "following", "which", "it", "with")


class NotUnderstood(Exception):
    pass


class Act(NamedTuple):
    """A party, and the shares of the work that it is to do, such as to furnish or to install."""

    shares: frozenset[str]
    party: str
    # The words name the party, where "Provide" only implies it.
    is_named: bool = True


@dataclass(frozen=True)
class Frame:
    """One clause. Whatever it leaves out, it may take from its neighbours or from what leads in to it."""

    things: tuple[Thing, ...] = ()
    served: Things | None = None
    where: SubjectList | None = None
    excepted: tuple[str, ...] = ()
    acts: tuple[Act, ...] = ()
    # The kinds of tag that it has.
    marks: frozenset[str] = frozenset()
    # The verb comes before the things, as in "Provide locks".
    is_active: bool = False
    # It sends the reader elsewhere, or sums up, and need not be about who does the work.
    is_pointer: bool = False
    # As in "Section 12: blinds", which is how related sections are listed.
    is_party_first: bool = False
    after_stop: bool = False


def frames_of(tags: list[Tag], own: str | None, book: Phrasebook) -> list[Frame]:
    """`own` is the party whose section it is. Raises NotUnderstood."""
    if len(tags) > _MOST_TAGS:
        raise NotUnderstood
    chunks = chunks_of(tags, book)
    frames: list[Frame] = []
    stretch: list[list[Tag]] = [[]]
    after_stop = False
    for chunk in [*chunks, Tag(STOP, 0, 0, "")]:
        if chunk.kind == PAUSE:
            stretch.append([])
        elif chunk.kind not in (STOP, "and"):
            stretch[-1].append(chunk)
        else:
            for clause in _clauses([part for part in stretch if part], book):
                frames.append(replace(_frame(clause, own, book), after_stop=after_stop))
                after_stop = False
            stretch, after_stop = [[]], after_stop or chunk.kind == STOP
    return _completed(frames)


def _clauses(parts: list[list[Tag]], book: Phrasebook) -> list[list[Tag]]:
    """A comma or a dash may end a clause or fall inside one. The longest that fits a pattern is taken."""
    clauses = []
    while parts:
        for length in range(min(len(parts), _MOST_PAUSES), 0, -1):
            clause = [chunk for part in parts[:length] for chunk in part]
            if _fits(clause, book) and not any(part[0].kind == "which" for part in parts[1:length]):
                break
        else:
            raise NotUnderstood
        clauses.append(clause)
        parts = parts[length:]
    return clauses


def _slots(clause: list[Tag]) -> list[Tag]:
    return [replace(tag, kind="do") if tag.kind == "lists" else tag for tag in clause if tag.kind not in _FLOATING]


def _fits(clause: list[Tag], book: Phrasebook) -> bool:
    slots = "".join(f"{tag.kind} " for tag in _slots(clause))
    once = all(sum(tag.kind == kind for tag in clause) <= 1 for kind in (SUBJECTS, EXCEPTED))
    # A sentence that stops at "by" has lost its end.
    return once and not slots.endswith("by ") and (not slots or bool(book.patterns.fullmatch(slots)))


def _frame(clause: list[Tag], own: str | None, book: Phrasebook) -> Frame:
    slots = _slots(clause)
    order = [tag.kind for tag in slots]
    lists = {tag.kind: tag for tag in slots if isinstance(tag, Things)}
    named = {tag.kind: tag for tag in clause if isinstance(tag, SubjectList)}
    if any(each.value == "some" for each in named.values()) or (EXCEPTED in named and not named[EXCEPTED].labels):
        raise NotUnderstood
    marks = frozenset(tag.kind for tag in clause)
    has_verb = not marks.isdisjoint({*VERBS, "by", "is", "shall"})
    return Frame(
        things=lists[THINGS].things if THINGS in lists else (),
        served=lists.get(SERVED),
        where=named.get(SUBJECTS),
        excepted=named[EXCEPTED].labels if EXCEPTED in named else (),
        acts=_acts(slots, own, book),
        marks=marks,
        is_active="do" in order,
        is_pointer=bool(marks & {"see", "lists"}) or (PARTY in marks and not has_verb),
        is_party_first=order[:1] == [PARTY],
    )


def _acts(slots: list[Tag], own: str | None, book: Phrasebook) -> tuple[Act, ...]:
    """Each verb with its party. "Install the locks furnished by the owner" has two."""
    groups: list[dict[str, Tag]] = [{}]
    for before, tag, after in with_neighbours(slots):
        kind = "verb" if tag.kind in VERBS else tag.kind
        if kind not in ("verb", PARTY, "not"):
            continue
        last = groups[-1]
        if tag.kind == "doing" and before and before.kind == "do":
            del last["verb"]
        starts_anew = (kind == PARTY and after and after.kind == "done") or (
            kind == "not" and "verb" in last and after and after.kind == "by"
        )
        if kind == "not" and kind in last:
            raise NotUnderstood
        if kind in last or (starts_anew and last):
            groups.append({})
        groups[-1][kind] = tag
    order = " ".join(tag.kind for tag in slots)
    if len(groups) > 1 and "served done by party" in order:
        # That one is about what is served.
        del groups[order.index("served") > order.find("do ") >= 0]
    if order.startswith("is done things done"):
        # In "shall be fitted with a lock, provided by the owner" the first verb names nobody.
        del groups[0]
    acts = tuple(_act(group, own, book) for group in groups if group)
    # "Provide locks, power by others" has lost its comma, and with it which thing is whose.
    is_order = "do " in order and order.endswith("by party") and len(groups) == 1
    if is_order and "served done" not in order and acts[0].party not in (own, OWN) and "not" not in groups[0]:
        raise NotUnderstood
    is_only = len(acts) == 1 and acts[0].party in (own, OWN) and any(tag.is_only for tag in slots)
    return (*acts, Act(book.all_shares - acts[0].shares, NOBODY)) if is_only else acts


def _act(group: dict[str, Tag], own: str | None, book: Phrasebook) -> Act:
    shares = book.shares(group["verb"].value if "verb" in group else "")
    party = group[PARTY].value if PARTY in group else OWN
    if "not" not in group:
        return Act(shares, party, PARTY in group)
    # That another party does not do it says nothing of who does.
    if party not in (own, OWN):
        raise NotUnderstood
    return Act(shares, NOBODY)


def _completed(frames: list[Frame]) -> list[Frame]:
    """ "Provide a strike at 101 and a magnet at 102" has one verb for both, and "at 101" can serve several clauses."""
    done: list[Frame] = []
    for position, frame in enumerate(frames):
        before = done[-1] if done else None
        later = frames[position + 1 :]
        joined = later[: next((at for at, each in enumerate(later) if each.after_stop), len(later))]
        if "which" in frame.marks:
            frame = _about_the_excepted(frame, before)
        if not frame.acts and (frame.things or (before and frame.where)):
            frame = _with_acts(frame, before, joined)
        if not frame.things and frame.acts and "whole" not in frame.marks:
            origin = before if before and before.things else next((each for each in joined if each.things), None)
            if origin and origin.served and origin.is_active and origin is before and "done" in frame.marks:
                raise NotUnderstood
            frame = replace(frame, things=origin.things, served=origin.served) if origin else frame
        if not frame.where and (origin := before if before and before.where else _first_placed(joined)):
            frame = replace(frame, where=origin.where, excepted=frame.excepted or origin.excepted)
        elif frame.where and frame.where.value == "same" and before and before.where:
            frame = replace(frame, where=before.where, excepted=before.excepted)
        done.append(frame)
    # A clause that only says where has handed that on.
    return [frame for frame in done if frame.things or frame.acts] or done


def _first_placed(frames: list[Frame]) -> Frame | None:
    return next((frame for frame in frames if frame.where), None)


def _about_the_excepted(frame: Frame, before: Frame | None) -> Frame:
    if not before or frame.where or not before.where:
        raise NotUnderstood
    return replace(frame, where=SubjectList(SUBJECTS, 0, 0, "", labels=before.excepted)) if before.excepted else frame


def _with_acts(frame: Frame, before: Frame | None, joined: list[Frame]) -> Frame:
    after = next((each for each in joined if each.acts), None)
    origins = [each for each in (before,) if each and each.acts and (each.is_active or not frame.things)]
    origins += [each for each in (after,) if each and not each.is_active and frame.things]
    if len(origins) > 1 or (not origins and ((before and before.acts) or (after and after.things))):
        raise NotUnderstood
    if not origins:
        return frame
    return replace(frame, acts=origins[0].acts, is_active=origins[0].is_active, is_pointer=origins[0].is_pointer)
