"""The steps that take an act back. They are new entries: nothing leaves the log."""

from collections.abc import Collection
from dataclasses import replace
from itertools import count

from prestart.facts.errors import InputError
from prestart.facts.person import Person
from prestart.log.entry import HANDOVER, REMOVAL, UNDONE, WITHDRAWAL, Entry
from prestart.log.jobs.acts import what_happened
from prestart.web.desk.board.card import Card, card_of
from prestart.web.desk.board.log import History, OutOfDate
from prestart.web.desk.board.metadata import StoredQuestion, logged_record
from prestart.web.desk.board.rereading import is_stale, read_again, renamed
from prestart.web.desk.board.state import BoardState, Step

_INSTEAD = {HANDOVER: "hand the desk back", WITHDRAWAL: "confirm the report again"}
_SAME_ID = "It was put back after another package had come under its id."


def steps_to_undo(
    board: BoardState, act: Entry, person: Person, why: str, coming_back: Collection[str] = ()
) -> dict[str, Step]:
    """Empty if the act has been undone already. `coming_back` are the ids that other steps will fill."""
    card, gone = board.cards.get(act.package), board.log.removals.get(act.about or 0, ())
    what = what_happened(act)
    undoing = Step(UNDONE, person, why, what[:1].lower() + what[1:], said={"undoes": act.number})
    if act.kind == REMOVAL and gone and gone[-1].number == act.number:
        return _put_back(board, gone, undoing, coming_back)
    if card_after_undoing(board, act) and not (card and card.undoable(act.number)):
        return {}
    if instead := _INSTEAD.get(act.kind):
        raise InputError(f"to undo that, {instead}")
    if card is None:
        raise OutOfDate(f"{act.package} is not on the board")
    if not (found := card.undoable(act.number)):
        if act.number == card.history[0].number or (act.undoes and board.log.entry(act.undoes).kind == REMOVAL):
            raise InputError(f"that put {act.package} on the board: take it off instead")
        raise OutOfDate(f"entry {act.number} is no act that still stands: undo what was done to {act.package} since")
    before, aspects = found
    metadata = card.metadata.but(**{name: getattr(before.metadata, name) for name in aspects & {"suspended", "asks"}})
    start = (logged_record(board.log, before.entry) if "start" in aspects else card.outcome.record).work_start
    if "document" not in aspects:
        return {act.package: replace(undoing, start=start, metadata=metadata)}
    then = _as_of_today(board, card_of(board.log, before.entry, board.logged_outcome(before.entry), ()))
    raised_today = (it for it in (then.metadata or before.metadata).asks if it not in before.metadata.asks)
    metadata = metadata.asking(*raised_today)
    metadata = metadata.but(read_at=before.metadata.read_at, taken_from=before.metadata.taken_from)
    steps = {act.package: replace(undoing, fresh=then.fresh, reading=then.reading, start=start, metadata=metadata)}
    # The copy that a person had said replaces it comes back, and so does the question.
    if (copy := card.metadata.taken_from) != metadata.taken_from and copy in board.log.removed:
        steps |= _put_back(board, board.log.removed[copy], undoing)
    return steps


def card_after_undoing(board: BoardState, act: Entry) -> Card | None:
    return next((it for it in board.cards.values() if any(each.undoes == act.number for each, _ in it.decisions)), None)


def _put_back(board: BoardState, gone: History, undoing: Step, coming_back: Collection[str] = ()) -> dict[str, Step]:
    """If its id has been used again it gets another, and a person is asked whether the two are one permit."""
    was, name = board.card_from(gone, {}), gone[-1].package
    then = _as_of_today(board, was)
    assert then.fresh and then.metadata
    fresh, metadata = then.fresh, then.metadata
    if board.log.removed.get(name) != gone or name in coming_back:
        taken = {*board.cards, *board.log.removed, *coming_back}
        if all(ask.about != "copy" for ask in metadata.asks):
            metadata = metadata.asking(StoredQuestion("copy", name, _SAME_ID))
        name = next(it for nth in count(2) if (it := f"{name} ({nth})") not in taken)
        fresh = renamed(fresh, name)
    return {name: replace(undoing, fresh=fresh, reading=then.reading, start=then.start, metadata=metadata, was=was)}


def _as_of_today(board: BoardState, card: Card) -> Step:
    if is_stale(board.checker, card):
        return read_again(board, card)
    return Step(UNDONE, fresh=card.outcome, metadata=card.metadata)
