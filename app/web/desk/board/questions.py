"""A person's answer to a question that the desk asked about a package."""

from dataclasses import replace

from prestart.facts.person import Person
from prestart.log.entry import ANSWERED, REMOVAL, Entry
from prestart.web.desk.board.card import Card
from prestart.web.desk.board.log import OutOfDate
from prestart.web.desk.board.metadata import DISCARD, REPLACES, Question
from prestart.web.desk.board.rereading import LAPSED, read_again, read_keeping_place
from prestart.web.desk.board.state import BoardState, Step


def answer_question(board: BoardState, card: Card, asked: Question, answer: str, person: Person, why: str) -> Card:
    """Logs it, and gives the card to show next."""
    kind, _, subject = asked.id.partition(":")
    owner = board.cards[subject] if kind == "copy" else card
    ask = next(it for it in owner.metadata.asks if it.about == kind and (kind == "copy" or it.subject == subject))
    label = asked.answers[answer]
    if answer in (REPLACES, DISCARD):
        steps = {subject: Step(REMOVAL, person, why or label)}
        if answer == REPLACES:
            steps[ask.subject] = _replacing(board, board.cards[ask.subject], owner, person, why)
        board.commit(steps)
        return board.cards[ask.subject]
    step = Step(ANSWERED)
    if ask == LAPSED and owner.outcome.document is not None:
        step = read_again(board, owner, may_lapse=True)
    metadata, detail = (step.metadata or owner.metadata).without(ask), label[:1].lower() + label[1:]
    step = replace(step, cause=ANSWERED, person=person, why=why, detail=detail, metadata=metadata)
    board.commit({owner.entry.package: step})
    return board.cards[card.entry.package]


def answered_already(board: BoardState, seen: Entry, question: str, answer: str, person: Person) -> Card | None:
    """For a repeated answer, the card that it left. Anyone else is told that their answer was not taken."""
    kind, _, subject = question.partition(":")
    owner = subject if kind == "copy" else seen.package
    history = (board.log.removed if answer in (REPLACES, DISCARD) else board.log.histories).get(owner, ())
    acts = [it for it in history if it.number > seen.number and (it.kind == REMOVAL or it.cause == ANSWERED)]
    if not any(it.by == person for it in acts):
        raise OutOfDate("that question is no longer open")
    replaced = (it for it in board.cards.values() if it.metadata.taken_from == owner)
    return board.cards.get(seen.package) or next(replaced, None)


def _replacing(board: BoardState, old: Card, copy: Card, person: Person, why: str) -> Step:
    """The old package takes the copy's document. It keeps its id, asset, job and start, and what holds either."""
    new = copy.outcome
    record = old.outcome.record.model_copy(update={"file": new.record.file})
    fresh = read_keeping_place(board, old, record, new.document, (new.error or "") if new.document is None else "")
    metadata = old.metadata.but(
        read_at=record.work_start,
        taken_from=new.package,
        asks=(*old.metadata.asks, *(it for it in copy.metadata.asks if it.about != "copy")),
        suspended=old.metadata.suspended or copy.metadata.suspended,
    )
    reading = copy.report.reading if copy.report and copy.is_corrected else None
    return Step(ANSWERED, person, why, f"{new.record.file} replaces its document", fresh, reading, metadata=metadata)
