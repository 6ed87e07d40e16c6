"""The acts that a person can do to the board. Each is logged by name, and is idempotent."""

from collections.abc import Sequence
from typing import Any

from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_FILE_BYTES
from prestart.facts.person import Person
from prestart.facts.reading import Reading
from prestart.log import record
from prestart.log.entry import (
    ATTACHED,
    CONFIRMATION,
    CORRECTION,
    HANDOVER,
    NOT_CHECKED,
    REMOVAL,
    RESUMED,
    START_MOVED,
    SUSPENDED,
    WITHDRAWAL,
    Draft,
    Entry,
    Statement,
    digest_of,
    packed,
)
from prestart.log.serialise import reading_part, scheme_part
from prestart.web.desk.board.card import Card, newly_clear
from prestart.web.desk.board.identity import are_one_permit
from prestart.web.desk.board.log import OutOfDate
from prestart.web.desk.board.metadata import StoredQuestion
from prestart.web.desk.board.questions import answer_question, answered_already
from prestart.web.desk.board.state import Step, Steps
from prestart.web.desk.board.undo import card_after_undoing, steps_to_undo
from prestart.web.desk.live_board import MAX_PACKAGES, LiveBoard
from prestart.web.desk.uploads.dropped import label_of

MAX_NAME, MAX_REASON = 200, 2_000
MAX_ATTACHMENTS = 50


class Desk(LiveBoard):
    """An act names the entry that its person saw, and is refused if the package or its verdicts have changed since."""

    @property
    def can_suspend(self) -> bool:
        return self.checker.scheme.file.standing is not None

    def move_start(self, number: int, start: str, *, person: Person, why: str) -> Card:
        """The reading stays as it is: a note's "09:30 today" does not move with the start."""
        with self._locked():
            card = self._card(number, person, why)
            self.checker.start_of(start)
            if self.checker.is_same_start(start, card.outcome.record.work_start):
                return card
            metadata = card.metadata if card.report else card.metadata.but(read_at=start)
            step = Step(START_MOVED, person, why, start=start, metadata=metadata)
            return self._commit(self._unchanged_since(card, number), step)

    def correct(self, number: int, reading: Reading, *, person: Person, why: str) -> Card:
        with self._locked():
            card = self._card(number, person, why)
            if card.entry.number != number and card.entry.parts.get("reading") == digest_of(reading_part(reading)):
                return card
            _must_have_report(self._unchanged_since(card, number), "correct")
            record.check_correction(self.checker.scheme, reading, why)
            return self._commit(card, Step(CORRECTION, person, why, reading=reading))

    def confirm(self, number: int, *, person: Person, why: str) -> None:
        with self._locked() as board:
            if self.intake.inbox.has_uploads():
                raise OutOfDate("files on the desk are still being read, and could bear on this report")
            # In case another program logged a change to a neighbour, and not what follows from it.
            board.commit({})
            card = self._unchanged_since(self._card(number, person, why), number)
            _must_have_report(card, "confirm")
            if (person, why.strip() or None) not in [(it.by, it.why) for it in card.confirmations]:
                record.confirm(board.log, card.entry.number, person=person, why=why)
                board.rebuild_cards()

    def suspend(self, number: int, *, person: Person, why: str) -> Card:
        """A suspension can only hold a job, so it is never refused as out of date."""
        with self._locked() as board:
            card = self._card(number, person, why)
            if not self.can_suspend:
                raise InputError(f"nothing can be suspended under {self.checker.scheme.file.id}")
            if not why.strip():
                raise InputError("say why it is suspended")
            if (said := f"Suspended at the desk by {person}: {why.strip()}") in card.metadata.suspended:
                return card
            steps = {}
            # A desk file may list one permit under several ids.
            for name, each in board.cards.items():
                if each is card or are_one_permit(each.as_read, card.as_read):
                    # Another's reason is kept beside this one, so that whoever resumes it has seen both.
                    metadata = each.metadata.but(suspended="; ".join(filter(None, [each.metadata.suspended, said])))
                    steps[name] = Step(SUSPENDED, person, why, metadata=metadata)
            board.commit(steps)
            return board.cards[card.entry.package]

    def resume(self, number: int, *, person: Person, why: str) -> Card:
        with self._locked():
            card = self._card(number, person, why)
            if not card.metadata.suspended:
                if card.particulars.is_suspended:
                    raise InputError("its own document says that it is suspended: drop a new copy, or correct that")
                return card
            if not why.strip():
                raise InputError("say why it can be resumed")
            step = Step(RESUMED, person, why, metadata=card.metadata.but(suspended=""))
            return self._commit(self._unchanged_since(card, number), step)

    def attach(self, number: int, name: str, data: bytes, *, person: Person | None, why: str = "") -> Card:
        """Keeps a file beside the document. Nothing reads it, so it holds the job until a person has looked."""
        with self._locked():
            card, name, digest = self._card(number, person, why), label_of(name), digest_of(data)
            if not 0 < len(data) <= MAX_FILE_BYTES:
                raise InputError(f"{name} is empty, or larger than the limit of {MAX_FILE_BYTES:,} bytes")
            if added := next((it for it in card.attachments if it.parts["attachment"] == digest), None):
                if why.strip() not in ("", added.why):
                    raise InputError(f"{name} has been added already: send your new note with another file")
                return card
            if len(card.attachments) >= MAX_ATTACHMENTS:
                raise InputError(f"at most {MAX_ATTACHMENTS} files can be added to a package")
            by, note = f" by {person}" if person else "", f" “{why.strip()}”" if why.strip() else ""
            text = f"{name} was added{by}, and nobody at the desk has looked at it yet.{note}"
            metadata = card.metadata.asking(StoredQuestion("file", digest, text))
            said, parts = {"attachment": name, "why": why.strip() or None}, {"attachment": data}
            return self._commit(card, Step(ATTACHED, person, why, name, metadata=metadata, said=said, parts=parts))

    def answer(self, number: int, question: str, answer: str, *, person: Person, why: str) -> Card | None:
        """Gives the card to show next."""
        with self._locked() as board:
            check_name_and_reason(person, why)
            seen = self.log.entry(number)
            card = board.cards.get(seen.package)
            asked = card and next((it for it in card.questions if it.id == question), None)
            if not (card and asked):
                return answered_already(board, seen, question, answer, person)
            if answer not in asked.answers:
                raise InputError("choose one of the answers")
            return answer_question(board, self._unchanged_since(card, number), asked, answer, person, why)

    def remove(self, numbers: Sequence[int], *, person: Person, why: str) -> None:
        """Takes packages off the board, so that other permits no longer meet them. The log keeps them."""
        with self._locked() as board:
            cards = self._still_on_board(numbers, person, why)
            board.commit({card.entry.package: Step(REMOVAL, person, why) for card in cards})

    def close_out(self, numbers: Sequence[int], *, person: Person, why: str) -> list[Card]:
        """Takes off those that can go, and gives the ones that must stay."""
        with self._locked():
            shown = self.cards()
            cards = [shown[it.entry.package] for it in self._still_on_board(numbers, person, why)]
            self.remove([it.entry.number for it in cards if not it.must_stay], person=person, why=why or "Closed out")
            return [it for it in cards if it.must_stay]

    def undo(self, number: int, *, person: Person, why: str) -> Card:
        """`number` is the act's own entry. An undo that would clear a job needs a reason."""
        with self._locked() as board:
            check_name_and_reason(person, why)
            act = self.log.entry(number)
            if act.kind == CONFIRMATION:
                card = self._card(number, person, why)
                if not any(it.kind == WITHDRAWAL and it.about == number for it in card.history):
                    board.log.append(record.act_draft(self.log, act, WITHDRAWAL, person, why))
                    board.rebuild_cards()
                return board.cards[act.package]
            self._commit_undo(steps_to_undo(board, act, person, why), why)
            return card_after_undoing(board, act) or board.cards[act.package]

    def put_back(self, numbers: Sequence[int], *, person: Person, why: str) -> None:
        """Undoes these removals at once or not at all, so that no permit comes back without one that holds it."""
        with self._locked() as board:
            check_name_and_reason(person, why)
            steps: dict[str, Step] = {}
            for act in map(self.log.entry, dict.fromkeys(numbers)):
                if act.kind != REMOVAL:
                    raise InputError(f"entry {act.number} took nothing off the board")
                steps |= steps_to_undo(board, act, person, why, steps.keys())
            self._commit_undo(steps, why)

    def taken_off(self) -> list[Entry]:
        """The removals that can be undone, newest first: enough to put a whole board back."""
        recent = [*self._board.log.removals.values()][-MAX_PACKAGES:]
        return [self.log.entry(history[-1].number) for history in reversed(recent)]

    def hand_over(self, to: str, *, person: Person, why: str) -> Entry:
        with self._locked() as board:
            check_name_and_reason(person, why)
            if not to.strip() or len(to) > MAX_NAME or to.strip().casefold() == person.name.strip().casefold():
                raise InputError(f"give the name of whoever takes over from you, in at most {MAX_NAME} characters")
            said: dict[str, Any] = {**record.said_by(person, why), "to": to.strip()}
            last = self.last_handover()
            if last and last.number == board.log.last and last.model_dump(include=set(said)) == said:
                return last
            live = {"live": [*map(_handed_over, self.cards().values())], "being_read": [*self.intake.waiting]}
            statement = Statement(kind=HANDOVER, package="", outcome="", scheme=self.checker.scheme.file.id, **said)
            parts = {"scheme": scheme_part(self.checker.scheme_texts), "report": packed(live)}
            return board.log.append(Draft(statement, parts))

    def last_handover(self) -> Entry | None:
        return self.log.entry(last.number) if (last := self._board.log.handover) else None

    def _commit(self, card: Card, step: Step) -> Card:
        self._board.commit({card.entry.package: step})
        return self._board.cards[card.entry.package]

    def _commit_undo(self, steps: Steps, why: str) -> None:
        decided = self._board.decide(steps)
        before = {**self._board.cards, **{name: it.was for name, it in steps.items() if it.was}}
        if (cleared := newly_clear(before, decided)) and not why.strip():
            raise InputError(f"undoing that would clear {', '.join(cleared)}: give your reason")
        self._board.commit(steps, decided)

    def _card(self, number: int, person: Person | None, why: str) -> Card:
        """The present card of the package that this entry is about."""
        check_name_and_reason(person, why)
        package = self.log.entry(number).package
        card = self._board.cards.get(package)
        # Another permit may since have come under the same id.
        if card is None or all(each.number != number for each in card.history):
            raise OutOfDate(
                f"{package} is not on the board" if card is None else f"that is not the {package} on the board"
            )
        return card

    def _unchanged_since(self, card: Card, number: int) -> Card:
        now, seen = card.entry, self.log.entry(number)
        if (now.same_as or now.number) != (seen.same_as or seen.number):
            by = f" by {now.by}" if now.by else ""
            raise OutOfDate(f"{now.package} has been changed{by} since you opened it")
        return card

    def _still_on_board(self, numbers: Sequence[int], person: Person, why: str) -> list[Card]:
        check_name_and_reason(person, why)
        removed = self._board.log.removed
        gone = {each.number for number in numbers for each in removed.get(self.log.entry(number).package, ())}
        remaining = (number for number in dict.fromkeys(numbers) if number not in gone)
        return [self._unchanged_since(self._card(number, person, why), number) for number in remaining]


def check_name_and_reason(person: Person | None, why: str) -> None:
    if person and not person.name.strip():
        raise InputError("give your name")
    if (person and len(person.name) > MAX_NAME) or len(why) > MAX_REASON:
        raise InputError(f"a name has at most {MAX_NAME} characters, and a reason {MAX_REASON:,}")


def _must_have_report(card: Card, act: str) -> None:
    if card.report is None:
        raise InputError(f"{card.entry.package} could not be checked, so it has no report to {act}")


def _handed_over(card: Card) -> dict[str, Any]:
    entry, particulars = card.entry, card.particulars
    said = {"package": entry.package, "entry": entry.number, "number": particulars.number, "place": particulars.place}
    outcome = NOT_CHECKED if card.is_awaited else entry.outcome
    state = {"status": particulars.status, "outcome": outcome, "confirmed": bool(card.confirmations)}
    return said | state | {"must_stay": card.must_stay}
