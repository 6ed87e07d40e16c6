"""Reading a package on the board again, without losing what people have said of it, its place or its standing."""

from dataclasses import replace
from itertools import takewhile

from prestart.api import Checker, Outcome
from prestart.checking.particulars import particulars_of
from prestart.facts.desk import DeskRecord
from prestart.facts.reading import Reading
from prestart.facts.shape import Shape
from prestart.log.entry import SURROUNDINGS, Entry, digest_of
from prestart.log.record import check_draft
from prestart.log.replaying.replay import reading_of
from prestart.log.store import DecisionLog
from prestart.log.validate_reading import why_invalid
from prestart.web.desk.board.card import Card
from prestart.web.desk.board.metadata import Metadata, StoredQuestion
from prestart.web.desk.board.old_holds import OldHolds, ways_of_holding
from prestart.web.desk.board.state import BoardState, Step
from prestart.web.desk.corrections.answers import PERSON, carried_over, is_unchanged
from prestart.web.desk.corrections.logged import corrections_in, unlisted_in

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
    """Its reading, whether or not it has been decided yet."""
    return outcome.report.reading if outcome.report else outcome.as_read and outcome.as_read.reading


def renamed(outcome: Outcome, package: str) -> Outcome:
    record = outcome.record.model_copy(update={"id": package})
    as_read = outcome.as_read and outcome.as_read._replace(record=record, summary=None)
    return replace(outcome, package=package, record=record, as_read=as_read)


def is_stale(checker: Checker, card: Card) -> bool:
    """Whether its document might be read differently today."""
    if card.outcome.document is None:
        return False
    today = check_draft(checker, replace(card.outcome, report=None, document=None)).parts
    has_changed = any(digest_of(today[name]) != card.entry.parts[name] for name in ("scheme", "site"))
    return has_changed or (card.entry.is_decision and card.report is None)


def read_again(board: BoardState, card: Card, *, may_lapse: bool = False) -> Step:
    """`may_lapse` is for when a person has answered LAPSED."""
    record = card.outcome.record
    as_first_read = record.model_copy(update={"work_start": card.metadata.read_at or record.work_start})
    fresh = read_keeping_place(board, card, as_first_read, card.outcome.document)
    reading, metadata = with_corrections(board, card, fresh, card.metadata, may_lapse=may_lapse)
    return Step(SURROUNDINGS, fresh=fresh, reading=reading, start=record.work_start, metadata=metadata)


def read_keeping_place(
    board: BoardState, card: Card, record: DeskRecord, document: bytes | None, fault: str = ""
) -> Outcome:
    """If no place is read now, the card's last known place is kept, so that its neighbours go on meeting it."""
    fresh = board.read(record, document, fault)
    reading, place = reading_in(fresh), card.particulars.place
    if record.asset or not place or (reading and particulars_of(board.checker.scheme, reading).places):
        return fresh
    return board.read(record.model_copy(update={"asset": place}), document, fault)


def with_corrections(
    board: BoardState, card: Card, fresh: Outcome, metadata: Metadata, *, may_lapse: bool = False
) -> tuple[Reading | None, Metadata]:
    """The reading to use in place of the fresh one, if any, and the questions that a person must then answer.

    Corrections carry over to a new reading of the same bytes. A permit does not stop being suspended or isolated
    by being read again: until a person agrees, it keeps its old reading.
    """
    now, entry = reading_in(fresh), _last_decided(card)
    if not (now and entry) or card.outcome.document != fresh.document:
        return None, metadata
    kept, scheme = card.report.reading if card.report else reading_of(board.log, entry), board.checker.scheme
    carried = _carried(board.log, entry, kept, now, scheme.shape)
    lost = [_LOST] * (carried is None and PERSON in kept.read_by)
    old, new = OldHolds(scheme, board.log, entry, kept), carried or now
    holds = ways_of_holding(scheme, new)
    if may_lapse or not (old.ways - holds or old.doubt):
        return carried, (metadata.without(LAPSED) if holds else metadata).asking(*lost)
    if old.still_fits and old.ways - holds:
        return kept, metadata.asking(LAPSED)
    # A question holds only its own permit. A doubt holds the neighbours too.
    return old.doubting(new), metadata.asking(LAPSED, *lost)


def _carried(log: DecisionLog, entry: Entry, kept: Reading, now: Reading, shape: Shape) -> Reading | None:
    """The new reading with the old corrections. None if there were none, or they no longer fit."""
    if PERSON not in kept.read_by:
        return None
    older = [it.as_answer() for it in unlisted_in(kept, corrections_in(log, entry))]
    carried = carried_over(kept.model_copy(update={"settled": (*older, *kept.settled)}), now, shape)
    if why_invalid(carried, shape):
        return None
    return kept if is_unchanged(kept, carried) else carried


def _last_decided(card: Card) -> Entry | None:
    """The last decision on its present document. Corrections outlast a time in which that could not be checked."""
    entries = (decision.entry for decision in reversed(card.decisions))
    same = takewhile(lambda it: it.parts.get("document") == card.entry.parts.get("document"), entries)
    return next((it for it in same if it.is_decision), None)
