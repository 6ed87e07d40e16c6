"""A large batch on every core: in the order given, and never more than a few dozen packages ahead of its reader."""

import gc
import io
import multiprocessing
import os
import pickle
import signal
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from queue import Queue
from typing import Any, Generic, TypeVar

from prestart.api import Checker, Outcome, Watch
from prestart.checking.first_pass import Batch, Package
from prestart.checking.spool import Spool
from prestart.facts.crashes import Crash, contained
from prestart.facts.desk import DeskRecord
from prestart.facts.errors import PrestartError
from prestart.rules.scheme import Scheme

Result = TypeVar("Result")
_Records = Sequence[DeskRecord] | Spool[DeskRecord]
_FEWEST_EACH = 8
_MOST_AHEAD_EACH = 16
# A check makes thousands of tuples and few cycles, so Python's usual 700 wastes a tenth of the time.
_OBJECTS_BETWEEN_COLLECTIONS = 20_000
# A scheme's parts, by `id`. A worker is a fork, so it has these very objects, and a report need only point at them.
_inherited: dict[int, object] = {}


@dataclass(frozen=True)
class _Step(Generic[Result]):
    """Each is given the package's position in the batch."""

    result: Callable[[int], Result]
    failure: Callable[[int, PrestartError], Result]


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def on_all_cores(checker: Checker, records: _Records, watch: Watch = iter) -> Iterator[Iterator[Outcome]]:
    """Gives what `checker.check_all` gives. It forks, so enter it before starting a thread or opening a database.

    Only a worker that takes the place of a killed one is forked later. It neither prints nor logs.
    """
    workers = min(cores(), len(records) // _FEWEST_EACH)
    # Models are asked from threads, since the budget of calls is one count for the whole run.
    if workers < 2 or checker.site.models.readers or "fork" not in multiprocessing.get_all_start_methods():
        yield checker.check_all(records, watch)
        return
    parts = _parts_of(checker.scheme)

    def unread(position: int, error: PrestartError) -> Package:
        return Package(records[position], None).failed(error)

    if not checker.scheme.file.shared:
        alone = _Step(
            lambda at: _finished(checker.outcome(checker.read(records[at]))),
            lambda at, error: checker.outcome(unread(at, error)),
        )
        with _forked(alone, records, workers, parts) as done:
            yield done
        return
    reading = _Step(
        lambda at: checker.summarised(checker.read(records[at])),
        lambda at, error: checker.summarised(unread(at, error)),
    )
    with _forked(reading, records, workers, parts) as packages:
        batch = Batch(checker.scheme, watch(packages), checker.report_among)
    deciding = _Step(
        lambda at: _finished(checker.outcome(batch.packages[at], batch.neighbours, at)),
        lambda at, error: checker.outcome(batch.packages[at].failed(error), batch.neighbours, at),
    )
    with _forked(deciding, records, workers, [*parts, batch.neighbours]) as done:
        yield done


@contextmanager
def _forked(step: _Step[Result], records: _Records, workers: int, parts: list[object]) -> Iterator[Iterator[Result]]:
    """The result for each position in `records`."""
    # Done here, so that every worker inherits the engine and the word lists that it sets up.
    first = step.result(0)
    _inherited.update((id(part), part) for part in parts)

    def packed(position: int) -> bytes:
        try:
            with contained(records[position].file):
                return _packed(step.result(position))
        except PrestartError as error:
            return _packed(step.failure(position, error))

    pool = _Workers(packed)

    def in_turn() -> Iterator[Result]:
        yield first
        for position in range(1, len(records)):
            turn = (position - 1) % workers
            if (received := pool.receive(turn)) is None:
                # What it had not yet sent died with it, so this package is blamed only if it ends a worker by itself.
                pool.start(turn, [position])
                received = pool.receive(turn)
                pool.start(turn, range(position + workers, len(records), workers))
            if received is None:
                cause = f"{records[position].file}: the process that checked it was killed, perhaps for want of memory"
                yield step.failure(position, Crash(cause))
            else:
                yield pickle.loads(received)

    with ExitStack() as cleanup:
        cleanup.callback(_inherited.clear)
        cleanup.callback(pool.close)
        for turn in range(workers):
            pool.start(turn, range(1 + turn, len(records), workers))
        yield in_turn()


class _Workers:
    """A process for each turn, which sends what `work` makes of each of its positions."""

    def __init__(self, work: Callable[[int], bytes]) -> None:
        self._work = work
        self._running: dict[int, tuple[BaseProcess, Connection]] = {}

    def start(self, turn: int, positions: Iterable[int]) -> None:
        """In place of any that has that turn."""
        fork = multiprocessing.get_context("fork")
        with _interrupts_held():
            if turn in self._running:
                self._stop(turn)
            ours, theirs = fork.Pipe(duplex=False)
            parents_ends = [ours, *(pipe for _, pipe in self._running.values())]
            worker = fork.Process(target=_work, args=(map(self._work, positions), theirs, parents_ends))
            worker.start()
            theirs.close()
            self._running[turn] = worker, ours

    def receive(self, turn: int) -> bytes | None:
        """None if it has ended."""
        try:
            return self._running[turn][1].recv_bytes()
        except (EOFError, OSError):
            return None

    def close(self) -> None:
        for turn in [*self._running]:
            self._stop(turn)

    def _stop(self, turn: int) -> None:
        # An interrupted batch does not wait for the packages in hand.
        worker, pipe = self._running.pop(turn)
        worker.kill()
        worker.join()
        pipe.close()


def _work(results: Iterator[bytes], pipe: Connection, parents_ends: list[Connection]) -> None:
    # Once only the parent can read, a worker finds out that it has gone, however it went.
    for end in parents_ends:
        end.close()
    gc.freeze()  # or collecting would copy every page that is shared with the parent
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    waiting: Queue[bytes | None] = Queue(_MOST_AHEAD_EACH)
    sender = threading.Thread(target=_send, args=(waiting, pipe))
    sender.start()
    try:
        for result in results:
            waiting.put(result)
    finally:
        waiting.put(None)
        sender.join()


def _send(waiting: Queue[bytes | None], pipe: Connection) -> None:
    try:
        while packed := waiting.get():
            pipe.send_bytes(packed)
    except BrokenPipeError:
        os._exit(1)


def _finished(outcome: Outcome) -> Outcome:
    return outcome.put_through(_work_out_lapses)[0]


def _work_out_lapses(outcome: Outcome) -> None:
    if report := outcome.report:
        for row in report.controls:
            report.lapse_of(row)  # worked out on first asking, which should not be left to the parent
        for row in report.provisional or ():
            report.provisional_lapse_of(row)


def _packed(result: object) -> bytes:
    packed = io.BytesIO()
    pickler = pickle.Pickler(packed)
    pickler.dispatch_table = dict.fromkeys(map(type, _inherited.values()), _as_pointer)
    pickler.dump(result)
    return packed.getvalue()


def _parts_of(scheme: Scheme) -> list[object]:
    return [scheme, *scheme.shape.vocabularies.values()]


def _as_pointer(part: object) -> tuple[Any, ...]:
    return _pointed_at, (id(part),)


def _pointed_at(key: int) -> object:
    return _inherited[key]


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Ctrl-C reaches every process. A worker forked in here never hears it, so only the parent answers."""
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
