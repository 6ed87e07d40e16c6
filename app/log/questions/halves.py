"""Long work on a log, shared with a second process."""

import multiprocessing
import os
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from prestart.log.store import DecisionLog

FEWEST_SHARED = 2_000
Item = TypeVar("Item")
Result = TypeVar("Result")


def in_halves(log: DecisionLog, work: Callable[[Sequence[Item]], list[Result]], items: Sequence[Item]) -> list[Result]:
    """Gives `work(items)`. It forks, so that nothing is loaded twice, which is safe only on Linux with no threads."""
    if len(items) < FEWEST_SHARED or sys.platform != "linux" or threading.active_count() > 1:
        return work(items)
    first, second = items[: len(items) // 2], items[len(items) // 2 :]
    receiver, sender = multiprocessing.Pipe(duplex=False)
    other = multiprocessing.get_context("fork").Process(target=_send, args=(log, lambda: work(second), sender))
    other.start()
    sender.close()
    try:
        found = work(first)
        with suppress(EOFError, OSError):
            return [*found, *receiver.recv()]
        # It failed. Done again here, the work raises the same error, or else makes up for it.
        return found + work(second)
    finally:
        other.kill()
        other.join()
        receiver.close()


def _send(log: DecisionLog, work: Callable[[], Any], sender: Connection) -> None:
    with suppress(Exception, KeyboardInterrupt):
        threading.Thread(target=_end_with_parent, daemon=True).start()
        log.reopen()
        sender.send(work())


def _end_with_parent() -> None:
    """The desk kills a question that runs too long, and knows only of the first process."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
