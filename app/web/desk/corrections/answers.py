"""Applies a person's answers to a reading, takes them back, and carries them over to a new reading."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from prestart.facts.errors import InputError
from prestart.facts.person import Person
from prestart.facts.reading import Doubt, Proposal, Reading, Record, Settled, Span
from prestart.facts.shape import Shape

# In a reading's `read_by`, once anyone has corrected it.
PERSON = "person"
_Item = TypeVar("_Item", Record, Doubt, Settled)
_MISFIT = ", and the document has since been read differently: settle it again."


def with_answer(reading: Reading, answer: Settled) -> Reading:
    """The reading must have every record that the answer removes."""
    records = _without(reading.records, answer.removed)
    # What a reader gave already is not this answer's to take with it when it is reopened.
    put_in = [record for each in reading.settled for record in each.added]
    answer = answer.model_copy(update={"added": tuple(it for it in answer.added if it in put_in or it not in records)})
    return reading.model_copy(
        update={
            "records": (*records, *(it for it in answer.added if it not in records)),
            "doubts": tuple(it for it in reading.doubts if it not in answer.doubts),
            "remarks": (*reading.remarks, *(it for it in _printed_passages(answer) if it not in reading.remarks)),
            "settled": (*reading.settled, answer),
            "read_by": _with_person(reading),
            "usage": None,
            "replies": (),
        }
    )


def without_answer(reading: Reading, position: int) -> Reading:
    """Reopens one answer's doubts and restores its records. The other answers stand."""
    answer = reading.settled[position]
    taken_out = [record for each in reading.settled[position + 1 :] for record in each.removed]
    if any(it in taken_out or it not in reading.records for it in answer.added):
        raise InputError("what it put in was corrected again later: take that correction back first")
    return taken_back(reading, answer)


def taken_back(reading: Reading, answer: Settled) -> Reading:
    """As `without_answer`, whatever was answered later, and whether or not the reading lists the answer."""
    rest = tuple(_without(reading.settled, [answer]))
    own = [it for it in answer.added if not any(it in other.added and it not in other.removed for other in rest)]
    unprinted = set(_printed_passages(answer)).difference(*map(_printed_passages, rest))
    return reading.model_copy(
        update={
            "records": (*_without(reading.records, own), *answer.removed),
            "doubts": (*reading.doubts, *(it for it in answer.doubts if it not in reading.doubts)),
            "remarks": tuple(it for it in reading.remarks if it not in unprinted),
            "settled": rest,
        }
    )


def carried_over(kept: Reading, fresh: Reading, shape: Shape) -> Reading:
    """The old answers on a new reading of the same document. One that no longer fits becomes a doubt."""
    seen = [*kept.records, *(record for answer in kept.settled for record in answer.removed)]
    unseen = [it for it in fresh.records if not any(_says_the_same(it, other) for other in seen)]
    asked = [*kept.doubts, *(doubt for answer in kept.settled for doubt in answer.doubts)]
    newly_doubted = [it.span for it in fresh.doubts if it.span and it not in asked]
    reading = _with_misfits(fresh, filter(is_misfit, asked))
    for answer in kept.settled:
        found = [_find(record, reading.records) for record in answer.removed]
        lost = [record for record, again in zip(answer.removed, found, strict=True) if again is None]
        removed = tuple(filter(None, found))
        left = _without(reading.records, removed)
        added = tuple(it for it in answer.added if not _find(it, left))
        is_moved = any(_says_the_same(it, other) for it in lost for other in left)
        has_alternative = any(_are_alternatives(it, other, shape) for it in (*lost, *added) for other in unseen)
        is_asked_anew = answer.answer == "right" and any(_overlap(it.evidence, newly_doubted) for it in added)
        if (lost and added) or is_moved or has_alternative or is_asked_anew:
            reading = _with_misfits(reading, [_misfit_doubt(answer)])
            continue
        # To accept what a passage was read as is not to accept what it is read as now.
        is_outdated = any(map(answer.vouches_for, unseen))
        doubts = tuple(it for it in answer.doubts if it in reading.doubts and not is_outdated)
        if doubts or removed or added:
            as_it_fits = answer.model_copy(update={"doubts": doubts, "removed": removed, "added": added})
            reading = with_answer(reading, as_it_fits)
    return reading


def is_misfit(doubt: Doubt) -> bool:
    """Whether it is about an answer that no longer fits. No reader raises it again, so it is carried over."""
    return doubt.reason.endswith(_MISFIT)


def is_unchanged(kept: Reading, carried: Reading) -> bool:
    """Apart from the order of records and doubts, which reopening an answer changes."""
    records = (_without(kept.records, carried.records), _without(carried.records, kept.records))
    doubts = (_without(kept.doubts, carried.doubts), _without(carried.doubts, kept.doubts))
    rest = ("descriptions", "locations", "form", "files", "zone", "date_order")
    return not any((*records, *doubts)) and all(getattr(kept, name) == getattr(carried, name) for name in rest)


def _misfit_doubt(answer: Settled) -> Doubt:
    records = (*answer.added, *answer.removed)
    span = answer.span or next((span for record in records for span in record.evidence), None)
    by = Person(answer.person, answer.known_by)
    did = "accepted this" if answer.answer == "right" else "corrected this" if answer.added else "took this out"
    proposals = tuple(Proposal.of(it.type, it.fields, by=str(by)) for it in answer.added)
    return Doubt(quote=span.quote if span else "", reason=f"{by} {did}{_MISFIT}", span=span, proposals=proposals)


def _with_misfits(reading: Reading, misfits: Iterable[Doubt]) -> Reading:
    for doubt in misfits:
        reading = reading.model_copy(update={"doubts": (*reading.doubts, doubt), "read_by": _with_person(reading)})
    return reading


def _with_person(reading: Reading) -> tuple[str, ...]:
    return tuple(dict.fromkeys([*reading.read_by, PERSON]))


def _find(record: Record, among: Iterable[Record]) -> Record | None:
    """The very record, or else one that says the same at the same place."""
    same = [it for it in among if _says_the_same(it, record) and _overlap(it.evidence, record.evidence)]
    return record if record in same else next(iter(same), None)


def _says_the_same(one: Record, other: Record) -> bool:
    return (one.type, one.fields) == (other.type, other.fields)


def _are_alternatives(one: Record, other: Record, shape: Shape) -> bool:
    """Whether they may be two readings of one thing."""
    is_given_once = shape.records[other.type].shape == "one"
    return one.type == other.type and (is_given_once or _overlap(one.evidence, other.evidence))


def _overlap(spans: Sequence[Span], others: Sequence[Span]) -> bool:
    return spans == others or any(span == other or span.overlaps(other) for span in spans for other in others)


def _without(items: Iterable[_Item], gone: Iterable[_Item]) -> list[_Item]:
    """Removes one item for each in `gone`, so that of two that are the same, one can stay."""
    left = list(items)
    for item in gone:
        if item in left:
            left.remove(item)
    return left


def _printed_passages(answer: Settled) -> list[Span]:
    """An answered passage is still printed for whoever confirms the report, unless it is only a line of a scan."""
    is_passed = any(not doubt.unconfirmed for doubt in answer.doubts)
    return [answer.span] if is_passed and answer.span and (answer.span.quote or not answer.span.line) else []
