"""The steps that take an act back. They are new entries: nothing leaves the log."""

from collections.abc import Collection
from dataclasses import replace
from itertools import count

from prestart.facts.errors import InputError
from prestart.facts.person import Person
from prestart.log.entry import HANDOVER, REMOVAL, UNDONE, WITHDRAWAL, Entry
from prestart.log.jobs.acts import what_happened
from prestart.web.desk.card import Card, card_of
from prestart.web.desk.ledger import History, Overtaken
from prestart.web.desk.notes import Ask, logged_record
from prestart.web.desk.rereading import Reader, is_stale, read_again, renamed
from prestart.web.desk.table import Step, Table

_INSTEAD = {HANDOVER: "hand the desk back", WITHDRAWAL: "confirm the report again"}
_SAME_ID = "It was put back after another package had come under its id."


def steps_to_undo(
    table: Table, read: Reader, act: Entry, person: Person, why: str, coming_back: Collection[str] = ()
) -> dict[str, Step]:
    """There are none if it has been undone already. `coming_back` are the ids that other steps will fill."""
    card, gone = table.cards.get(act.package), table.ledger.removals.get(act.about or 0, ())
    what = what_happened(act)
    undoing = Step(UNDONE, person, why, what[:1].lower() + what[1:], said={"undoes": act.number})
    if act.kind == REMOVAL and gone and gone[-1].number == act.number:
        return _put_back(table, read, gone, undoing, coming_back)
    if card_after_undoing(table, act) and not (card and card.undoable(act.number)):
        return {}
    if instead := _INSTEAD.get(act.kind):
        raise InputError(f"to undo that, {instead}")
    if card is None:
        raise Overtaken(f"{act.package} is not on the board")
    if not (found := card.undoable(act.number)):
        if act.number == card.history[0].number or (act.undoes and table.ledger.entry(act.undoes).kind == REMOVAL):
            raise InputError(f"that put {act.package} on the board: take it off instead")
        raise Overtaken(f"entry {act.number} is no act that still stands: undo what was done to {act.package} since")
    before, aspects = found
    notes = card.notes.but(**{name: getattr(before.notes, name) for name in aspects & {"suspended", "asks"}})
    start = (logged_record(table.ledger, before.entry) if "start" in aspects else card.outcome.record).work_start
    if "paper" not in aspects:
        return {act.package: replace(undoing, start=start, notes=notes)}
    then = _as_of_today(table, read, card_of(table.ledger, before.entry, table.brought_back(before.entry), ()))
    asks = (
        *notes.asks,
        *(it for it in (then.notes or before.notes).asks if it not in (*before.notes.asks, *notes.asks)),
    )
    notes = notes.but(read_at=before.notes.read_at, taken_from=before.notes.taken_from, asks=asks)
    steps = {act.package: replace(undoing, fresh=then.fresh, reading=then.reading, start=start, notes=notes)}
    # The copy that a person had said replaces it comes back, and so does the question.
    if (copy := card.notes.taken_from) != notes.taken_from and copy in table.ledger.removed:
        steps |= _put_back(table, read, table.ledger.removed[copy], undoing)
    return steps


def card_after_undoing(table: Table, act: Entry) -> Card | None:
    return next((it for it in table.cards.values() if any(each.undoes == act.number for each, _ in it.decisions)), None)


def _put_back(
    table: Table, read: Reader, gone: History, undoing: Step, coming_back: Collection[str] = ()
) -> dict[str, Step]:
    """If its id has been used again it gets another, and a person is asked whether the two are one permit."""
    was, name = table.card_from(gone, {}), gone[-1].package
    then = _as_of_today(table, read, was)
    assert then.fresh and then.notes
    fresh, notes = then.fresh, then.notes
    if table.ledger.removed.get(name) != gone or name in coming_back:
        taken = {*table.cards, *table.ledger.removed, *coming_back}
        if all(ask.about != "copy" for ask in notes.asks):
            notes = notes.asking(Ask("copy", name, _SAME_ID))
        name = next(it for nth in count(2) if (it := f"{name} ({nth})") not in taken)
        fresh = renamed(fresh, name)
    return {name: replace(undoing, fresh=fresh, reading=then.reading, start=then.start, notes=notes, was=was)}


def _as_of_today(table: Table, read: Reader, card: Card) -> Step:
    if is_stale(table.checker, card):
        return read_again(table.ledger, table.checker, read, card)
    return Step(UNDONE, fresh=card.outcome, notes=card.notes)
