"""Long work on a log, shared with a second process."""

import pickle
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from prestart.checking.workers import forked_map
from prestart.log.store import DecisionLog

FEWEST_SHARED = 2_000
Item = TypeVar("Item")
Result = TypeVar("Result")


def in_two_processes(
    log: DecisionLog, work: Callable[[Sequence[Item]], list[Result]], items: Sequence[Item]
) -> list[Result]:
    """Gives `work(items)`. It forks, so that nothing is loaded twice, which is safe only on Linux with no threads."""
    if len(items) < FEWEST_SHARED or sys.platform != "linux" or threading.active_count() > 1:
        return work(items)
    first, second = items[: len(items) // 2], items[len(items) // 2 :]

    def in_child(_: int) -> bytes:
        with suppress(Exception):
            log.reopen()
            return pickle.dumps(work(second))
        return b""

    with forked_map(in_child, range(1), 1) as results:
        found, packed = work(first), next(results)
    # If it failed, the work is done again here, and raises the same error or else makes up for it.
    return [*found, *(pickle.loads(packed) if packed else work(second))]
