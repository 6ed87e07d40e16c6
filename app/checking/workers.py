"""A function mapped over a range by forked processes: in order, and never more than a few dozen items ahead.

The standard process pool will not do. It hangs if a worker is killed while sending its result, and one death ends
all of its work.
"""

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from queue import Queue

_MOST_AHEAD_EACH = 16
# A check makes thousands of tuples and few cycles, so Python's usual 700 wastes a tenth of the time.
_OBJECTS_BETWEEN_COLLECTIONS = 20_000
_Work = Callable[[int], bytes]


@contextmanager
def forked_map(work: _Work, positions: range, count: int) -> Iterator[Iterator[bytes | None]]:
    """None stands for a position that kills its worker. It forks on entry, so start no thread before that.

    Only a worker that takes the place of a killed one is forked later.
    """

    def in_order() -> Iterator[bytes | None]:
        for index, position in enumerate(positions):
            turn = index % count
            if (result := workers.receive(turn)) is None:
                # What it had not yet sent died with it, so a position is blamed only if it kills a worker by itself.
                workers.start(turn, [position])
                result = workers.receive(turn)
                workers.start(turn, positions[index + count :: count])
            yield result

    with closing(_Workers(work)) as workers:
        for turn in range(count):
            workers.start(turn, positions[turn::count])
        yield in_order()


class _Workers:
    def __init__(self, work: _Work) -> None:
        self._work = work
        self._running: dict[int, tuple[BaseProcess, Connection]] = {}

    def start(self, turn: int, positions: Iterable[int]) -> None:
        """In place of any that has that turn."""
        fork = multiprocessing.get_context("fork")
        # Ctrl-C reaches every process. A worker that is forked with it blocked never hears it, so only we answer.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            if turn in self._running:
                self._stop(turn)
            ours, theirs = fork.Pipe(duplex=False)
            worker = fork.Process(target=_run, args=(map(self._work, positions), theirs))
            worker.start()
            theirs.close()
            self._running[turn] = worker, ours
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)

    def receive(self, turn: int) -> bytes | None:
        """None if it has ended."""
        with suppress(EOFError, OSError):
            return self._running[turn][1].recv_bytes()
        return None

    def close(self) -> None:
        for turn in [*self._running]:
            self._stop(turn)

    def _stop(self, turn: int) -> None:
        # An interrupted run does not wait for the work in hand.
        worker, pipe = self._running.pop(turn)
        worker.kill()
        worker.join()
        pipe.close()


def _run(results: Iterator[bytes], pipe: Connection) -> None:
    gc.freeze()  # or collecting would copy every page that is shared with the parent
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    waiting: Queue[bytes | None] = Queue(_MOST_AHEAD_EACH)

    def send() -> None:
        while (result := waiting.get()) is not None:
            pipe.send_bytes(result)

    threading.Thread(target=_end_with_parent, daemon=True).start()
    threading.Thread(target=send).start()
    try:
        for result in results:
            waiting.put(result)
    finally:
        waiting.put(None)


def _end_with_parent() -> None:
    """However it ends: it may be killed, and know nothing of it."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
