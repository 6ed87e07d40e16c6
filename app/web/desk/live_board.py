"""Keeps the board up to date with the log, the site's files and the uploads."""

import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from time import time_ns

from prestart.api import Checker, Outcome
from prestart.checking.particulars import Particulars
from prestart.facts.desk import DeskRecord
from prestart.facts.errors import InputError, PrestartError
from prestart.facts.person import Person
from prestart.facts.reading import Reading
from prestart.log.entry import CHECK, SURROUNDINGS
from prestart.log.store import DecisionLog
from prestart.web.desk.board.card import Card
from prestart.web.desk.board.identity import Identity, are_one_permit
from prestart.web.desk.board.log import OutOfDate, logged_package
from prestart.web.desk.board.removed_holds import RemovedHolds, holds_of
from prestart.web.desk.board.rereading import is_stale, read_again, reading_in
from prestart.web.desk.board.state import BoardState, Step
from prestart.web.desk.uploads.dropped import Arrival, DroppedFile, arrivals, label_of
from prestart.web.desk.uploads.inbox import Inbox
from prestart.web.desk.uploads.intake import Intake
from prestart.web.desk.uploads.matching import Matcher, was_among

MAX_PACKAGES = 500
_STILL_READING = "Files on the desk are still being read, and could bear on it: check it again."


class SiteUnusable(PrestartError):
    """The site's files changed under a running desk, and no longer load."""


class LiveBoard:
    """Thread-safe."""

    def __init__(self, checker: Checker, log: Path) -> None:
        self.checker = checker = checker.with_forms_beside(log)
        self._board = BoardState(checker, log)
        # For reading, and for checks that do not go on the board.
        self.log = DecisionLog(log)
        self._lock = threading.RLock()
        file = checker.scheme.file
        self.intake = Intake(self._board, Inbox(log, file.extends or file.id), self._put, self._lock)
        # What there is to say of the last drop, besides what is on the board.
        self.notices: Sequence[str] = ()
        with self._lock:
            self._board.catch_up()
            # The scheme, the site file or a register may have changed while the desk was shut.
            self._decide_board(checker, lambda card: is_stale(checker, card))
            self.intake.resume()

    def close(self) -> None:
        with self._lock:
            self._board.log.close()
            self.log.close()

    @property
    def was_ever_used(self) -> bool:
        return bool(self.cards() or self._board.log.was_ever_used or self.intake.waiting or self.notices)

    def current_checker(self) -> Checker:
        """If the site's files have changed, the board is first decided again, or SiteUnusable is raised."""
        if self.checker.sources.have_changed():
            with self._locked():
                pass
        return self.checker

    def cards(self) -> Mapping[str, Card]:
        """By package. While somebody's act is under way, it is the board as it stood before.

        An unread upload may be a new copy of any permit, or conflict with it, so none is clear while there is one.
        """
        self.current_checker()
        # Asked first, so that no old card is shown as it was once its new copy has left the inbox.
        has_unread = self.intake.inbox.has_uploads()
        if self._lock.acquire(blocking=False):
            try:
                self._board.catch_up()
            finally:
                self._lock.release()
        return {
            name: it.awaited() if has_unread and it.outcome.may_start else it for name, it in self._board.cards.items()
        }

    def state(self) -> str:
        """A version tag, which changes whenever the board does."""
        awaited = sum(card.is_awaited for card in self.cards().values())
        return f"{len(self.intake.waiting)}.{len(self.intake.faults)}.{awaited}.{self._board.log.last}"

    def what_if(
        self, starts: Mapping[str, str] | None = None, *, readings: Mapping[str, Reading] | None = None
    ) -> dict[str, Outcome]:
        """These packages with other starts or readings, and any that they could bear on. Nothing is logged."""
        self.current_checker()
        starts, readings = starts or {}, readings or {}
        names = {*starts, *readings} & self._board.cards.keys()
        return self._board.decide(
            {it: Step(SURROUNDINGS, reading=readings.get(it), start=starts.get(it)) for it in names}
        )

    def check_beside_the_board(self, record: DeskRecord, data: bytes) -> Outcome:
        """Checks a package against the board without adding it. It takes the place, and the holds, of its own copy."""
        checker = self.current_checker()
        outcome = self._board.read(record, data)
        own = Identity.of(checker.scheme, reading_in(outcome)).particulars
        has_unread = self.intake.inbox.has_uploads()
        with self._locked() as board:
            cards = [*board.cards.values()]
            copies = [it for it in cards if it.outcome.document == data or are_one_permit(it.as_read, own)]
            others = [
                board.newest(it) for it in cards if board.compares_permits and not any(it is each for each in copies)
            ]
            holds = [hold for it in copies for hold in _holds_from(it, data, own)]
            if not copies and (gone := RemovedHolds(board.log).copy_of(data, own)):
                holds += holds_of(gone)
            holds += [_STILL_READING] * (has_unread and board.compares_permits)
        # An id only labels a check that is made elsewhere, so a permit on the board that shares it is still met.
        says = [{"desk_holds": tuple(holds)}, *({} for _ in others)]
        if not (cards and board.compares_permits) and outcome.as_read:
            return checker.outcome(outcome.as_read.with_context(says[0]))
        return checker.decide_again([outcome, *others], desk_says=says)[0]

    def drop(self, files: Sequence[DroppedFile], person: Person | None = None) -> threading.Event:
        """Returns once the files are safe on the disk. The event is set when all have been read and placed."""
        with self._locked() as board:
            checker = self.checker
            found, litter = arrivals(files, board.cards, checker.site, needs_start=checker.scheme.needs_start)
            return self.receive(found, person, [f"{it} was passed over: it is no document." for it in litter])

    def receive(
        self, found: Sequence[Arrival], person: Person | None = None, notices: Sequence[str] = ()
    ) -> threading.Event:
        with self._locked() as board:
            if len({*board.cards, *self.intake.waiting, *(each.record.id for each in found)}) > MAX_PACKAGES:
                raise InputError(f"the board holds at most {MAX_PACKAGES} packages: take finished ones off it first")
            received, self.notices = (self.log.head()[0], time_ns()), notices
            return self.intake.begin([it._replace(person=person, received=received) for it in found])

    def receive_from_log(self, numbers: Sequence[int], person: Person | None = None) -> threading.Event:
        """Puts logged checks on the board, by reading their files again. Of two of one package, the later counts."""
        found: dict[str, Arrival] = {}
        for entry in map(self.log.entry, sorted(numbers)):
            if entry.kind != CHECK:
                raise InputError(f"entry {entry.number} is not a check")
            logged, document = logged_package(self.log, entry)
            if (card := self.cards().get(entry.package)) and card.outcome.document != document:
                raise InputError(f"entry {entry.number} is of {entry.package}, which is on the board already")
            name = Path(label_of(logged.file.name))
            fault = f"{name}: the log has no copy of it" * (document is None)
            found |= {} if card else {entry.package: Arrival(logged.model_copy(update={"file": name}), document, fault)}
        return self.receive([*found.values()], person)

    @contextmanager
    def changing_the_site(self) -> Iterator[None]:
        """Locks the desk while the site's files are written, and then decides the board again."""
        with self._lock:
            yield
            self.current_checker()

    @contextmanager
    def _locked(self) -> Iterator[BoardState]:
        with self._lock:
            self._board.catch_up()
            self._reload()
            yield self._board

    def _put(self, ready: Sequence[tuple[Arrival, Outcome]], read_by: Checker) -> None:
        # They are placed afresh for as long as another desk on this log gets in first.
        while True:
            with suppress(OutOfDate), self._locked() as board:
                matcher = Matcher(board)
                for arrival, outcome in ready:
                    matcher.place(arrival, outcome if read_by is self.checker else self.intake.read(arrival))
                board.commit(matcher.steps)
                self.notices = [*dict.fromkeys([*self.notices, *matcher.notices])]
                return

    def _reload(self) -> None:
        try:
            checker = self.checker.reloaded()
        except PrestartError as error:
            raise SiteUnusable(
                f"the site's files have changed, and nothing is checked until they load: {error}"
            ) from error
        if checker.scheme.file.id != self.checker.scheme.file.id:
            raise SiteUnusable("the site file now names another scheme: start the desk again")
        if checker is not self.checker:
            reads_the_same = checker.reads_as(self.checker)
            self._decide_board(checker, lambda card: not reads_the_same and card.outcome.document is not None)

    def _decide_board(self, checker: Checker, must_be_read_again: Callable[[Card], bool]) -> None:
        board = self._board
        board.use(checker)
        steps = {name: read_again(board, card) for name, card in board.cards.items() if must_be_read_again(card)}
        board.commit(dict.fromkeys(board.cards, Step(SURROUNDINGS)) | steps)
        # Last, so that a board that could not be logged is tried again.
        self.checker = checker


def _holds_from(copy: Card, data: bytes, sent: Particulars) -> Iterator[str]:
    """Why a document that is checked through the API is held, going by its copy on the board."""
    yield from copy.metadata.holds(copy.questions)
    is_outdated = copy.is_corrected if copy.outcome.document == data else was_among(data, copy.decisions)
    if copy.as_read.is_suspended and not sent.is_suspended:
        yield f"Its copy on the board, {copy.entry.package}, is suspended."
    elif is_outdated and not copy.outcome.may_start:
        yield f"Its copy on the board, {copy.entry.package}, has since been corrected or replaced, and is held."
