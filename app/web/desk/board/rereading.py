"""Reading a package on the board again, without losing what people have said of it, its place or its standing."""

from collections.abc import Callable
from dataclasses import replace
from itertools import takewhile

from prestart.api import Checker, Outcome
from prestart.checking.particulars import Particulars, particulars_of
from prestart.facts.reading import Reading
from prestart.facts.shape import Shape
from prestart.log.entry import SURROUNDINGS, Entry, digest_of
from prestart.log.record import check_draft
from prestart.log.replaying.replay import reading_of
from prestart.log.store import DecisionLog
from prestart.log.validate_reading import why_invalid
from prestart.web.desk.board.card import Card, corrections_in, unlisted_in
from prestart.web.desk.board.metadata import Metadata, StoredQuestion
from prestart.web.desk.board.state import Step
from prestart.web.desk.corrections.answers import carried_over, is_unchanged
from prestart.web.desk.corrections.record_editor import PERSON
from prestart.web.desk.uploads.dropped import Arrival

Reader = Callable[[Arrival], Outcome]
_LOST = StoredQuestion(
    "corrections", "", "It was read again, and what a person had corrected in it no longer fits the reading."
)
LAPSED = StoredQuestion(
    "standing",
    "",
    "The site's files have changed, and it would no longer be read as suspended, or as having isolations in place. "
    "To go by the new reading could clear a job that it holds.",
)


def reading_in(outcome: Outcome) -> Reading | None:
    """Whether or not it has been decided yet."""
    return outcome.report.reading if outcome.report else outcome.as_read and outcome.as_read.reading


def renamed(outcome: Outcome, package: str) -> Outcome:
    record = outcome.record.model_copy(update={"id": package})
    as_read = outcome.as_read and outcome.as_read._replace(record=record, summary=None)
    return replace(outcome, package=package, record=record, as_read=as_read)


def is_stale(checker: Checker, card: Card) -> bool:
    """Its document might be read differently today."""
    if card.outcome.document is None:
        return False
    today = check_draft(checker, replace(card.outcome, report=None, document=None)).parts
    has_changed = any(digest_of(today[name]) != card.entry.parts[name] for name in ("scheme", "site"))
    return has_changed or (card.entry.is_decision and card.report is None)


def read_again(log: DecisionLog, checker: Checker, read: Reader, card: Card, *, may_lapse: bool = False) -> Step:
    """`may_lapse` is for when a person has answered LAPSED."""
    record = card.outcome.record
    as_first_read = record.model_copy(update={"work_start": card.metadata.read_at or record.work_start})
    fresh = in_its_place(checker, read, card, Arrival(as_first_read, card.outcome.document))
    reading, metadata = with_corrections(log, checker, card, fresh, card.metadata, may_lapse=may_lapse)
    return Step(SURROUNDINGS, fresh=fresh, reading=reading, start=record.work_start, metadata=metadata)


def in_its_place(checker: Checker, read: Reader, card: Card, arrival: Arrival) -> Outcome:
    """If no place is read now, the last that was known stands, so that its neighbours go on meeting it."""
    fresh = read(arrival)
    reading, place = reading_in(fresh), card.particulars.place
    if arrival.record.asset or not place or (reading and particulars_of(checker.scheme, reading).places):
        return fresh
    return read(arrival._replace(record=arrival.record.model_copy(update={"asset": place})))


def with_corrections(
    log: DecisionLog, checker: Checker, card: Card, fresh: Outcome, metadata: Metadata, *, may_lapse: bool = False
) -> tuple[Reading | None, Metadata]:
    """The corrected reading, if the bytes are the same. Where that cannot be kept, a person is asked to look.

    So is one before the permit loses what holds its neighbours, and until then it keeps its old reading.
    """
    now, entry = reading_in(fresh), _last_decided(card)
    if not (now and entry) or card.outcome.document != fresh.document:
        return None, metadata
    kept, scheme = card.report.reading if card.report else reading_of(log, entry), checker.scheme
    carried = _carried(log, entry, kept, now, scheme.shape)
    lost = [_LOST] * (carried is None and PERSON in kept.read_by)
    still_fits = not why_invalid(kept, scheme.shape)
    before = _holding(particulars_of(scheme, kept) if still_fits else card.as_read)
    after = _holding(particulars_of(scheme, carried or now))
    if before - after and not may_lapse:
        return (kept, metadata.asking(LAPSED)) if still_fits else (carried, metadata.asking(LAPSED, *lost))
    return carried, (metadata.without(LAPSED) if after else metadata).asking(*lost)


def _holding(permit: Particulars) -> set[str]:
    ways = {"suspended": permit.is_suspended, "isolated": permit.has_isolations and permit.lists_isolations}
    return {way for way, holds in ways.items() if holds}


def _carried(log: DecisionLog, entry: Entry, kept: Reading, now: Reading, shape: Shape) -> Reading | None:
    """None if nobody had corrected it, or their corrections no longer fit."""
    if PERSON not in kept.read_by:
        return None
    older = [it.worked_out() for it in unlisted_in(kept, corrections_in(log, entry))]
    carried = carried_over(kept.model_copy(update={"settled": (*older, *kept.settled)}), now, shape)
    if why_invalid(carried, shape):
        return None
    return kept if is_unchanged(kept, carried) else carried


def _last_decided(card: Card) -> Entry | None:
    """Of the document that it has now. Corrections outlast a spell in which that could not be checked."""
    entries = (decision.entry for decision in reversed(card.decisions))
    same = takewhile(lambda it: it.parts.get("document") == card.entry.parts.get("document"), entries)
    return next((it for it in same if it.is_decision), None)
