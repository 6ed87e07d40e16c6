"""Reads what was dropped, in the background, so that the board can show how far it has got."""

import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from itertools import groupby
from multiprocessing import TimeoutError as PoolTimeout
from multiprocessing.pool import ThreadPool

from prestart.api import Checker, Outcome
from prestart.facts.crashes import Crash, contained
from prestart.facts.errors import PrestartError
from prestart.web.desk.board.state import BoardState
from prestart.web.desk.uploads.dropped import Arrival
from prestart.web.desk.uploads.inbox import Inbox

# What has been read waits this long for the next file, to share one write with it.
_GATHER_SECONDS = 0.2
# By their numbers in the inbox.
Uploads = Mapping[int, Arrival]
Put = Callable[[Sequence[tuple[Arrival, Outcome]], Checker], None]


class Intake:
    def __init__(self, board: BoardState, inbox: Inbox, put: Put, lock: AbstractContextManager[object]) -> None:
        self._board, self.inbox, self._put, self._lock = board, inbox, put, lock
        self._pending: dict[int, Arrival] = {}
        self._failed: dict[int, Arrival] = {}
        # By the package that each is taken for until it is read.
        self.waiting: Mapping[str, Arrival] = {}
        self.done = self.total = 0
        # Why uploads did not reach the board. They are tried again with the next drop, or the next start.
        self.faults: Mapping[str, str] = {}

    def begin(self, arrivals: Sequence[Arrival]) -> threading.Event:
        """Stores the uploads, and starts to read them. The event is set when all have been dealt with."""
        with self._lock:
            uploads = self._failed | dict(zip(self.inbox.keep(arrivals), arrivals, strict=True))
            self._failed, self.faults = {}, {}
            return self._start(uploads, is_retried=False)

    def resume(self) -> None:
        """Reads what was left at the last stop."""
        if uploads := self.inbox.left_over():
            self._start(uploads, is_retried=True)

    def read(self, arrival: Arrival) -> Outcome:
        return self._board.read(arrival.record, arrival.document, arrival.fault)

    def _start(self, uploads: Uploads, *, is_retried: bool) -> threading.Event:
        finished = threading.Event()
        with self._lock:
            if not self._pending:
                self.done = self.total = 0
            self.total += len(uploads)
            self._pending |= uploads
            self._update_waiting()
        # A daemon, so that stopping the desk does not wait for a model.
        threading.Thread(target=self._work, args=(uploads, finished, is_retried), daemon=True).start()
        return finished

    def _work(self, uploads: Uploads, finished: threading.Event, is_retried: bool) -> None:
        def read(number: int) -> tuple[int, Outcome]:
            if is_retried:
                self.inbox.count_try(number)
            outcome = self.read(uploads[number])
            if is_retried and not uploads[number].fault:
                self.inbox.count_try(number, has_ended=True)
            with self._lock:
                self.done += 1
            return number, outcome

        # The oldest that any of these can have been read by.
        checker = self._board.checker
        if checker.scheme.file.shared and self._board.reads_at_once == 1:
            # The engine keeps what it has prepared for each thread, so one thread does it all.
            self._log_all(dict(map(read, uploads)), checker)
        else:
            with ThreadPool(self._board.reads_at_once) as pool:
                results = pool.imap_unordered(read, uploads)
                # Where one permit bears on another, none goes on the board until all can be decided side by side.
                for ready in [dict(results)] if checker.scheme.file.shared else _in_batches(results.next):
                    self._log_all(ready, checker)
        finished.set()

    def _log_all(self, ready: Mapping[int, Outcome], checker: Checker) -> None:
        """Drop by drop, so that every copy of a permit is logged, and one that fails keeps no other off the board."""
        with self._lock:
            uploads = sorted((number, self._pending.pop(number)) for number in ready)
            for _, drop in groupby(uploads, lambda pair: pair[1].received):
                self._log_drop(dict(drop), ready, checker)
            self._update_waiting()

    def _log_drop(self, uploads: Uploads, ready: Mapping[int, Outcome], checker: Checker) -> None:
        try:
            with contained("logging the drop"):
                self._put([(each, ready[number]) for number, each in uploads.items()], checker)
            self.inbox.forget(uploads)
        except PrestartError as error:
            # What crashed would crash again, so next time it goes on the board unread.
            fault = str(error) if isinstance(error, Crash) else ""
            self._failed |= {number: each._replace(fault=each.fault or fault) for number, each in uploads.items()}
            self.faults = {**self.faults, **{each.record.id: str(error) for each in uploads.values()}}

    def _update_waiting(self) -> None:
        self.waiting = {each.record.id: each for each in self._pending.values()}


def _in_batches(next_result: Callable[[float | None], tuple[int, Outcome]]) -> Iterator[dict[int, Outcome]]:
    """So that quick files share a write, and none waits for a slow one."""
    ready: dict[int, Outcome] = {}
    while True:
        try:
            ready.update([next_result(_GATHER_SECONDS if ready else None)])
        except PoolTimeout:
            yield ready
            ready = {}
        except StopIteration:
            yield from [ready] if ready else []
            return
