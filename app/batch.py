"""A large batch on every core: in the order given, and never more than a few dozen packages ahead of its reader."""

import gc
import io
import multiprocessing
import os
import pickle
import signal
import threading
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any

from prestart.api import Checker, Outcome
from prestart.facts.desk import DeskRecord
from prestart.facts.errors import PrestartError
from prestart.rules.program import Template
from prestart.rules.scheme import Scheme

_CHUNK = 8
_CHUNKS_AHEAD_EACH = 3
# By `id`. A worker is a fork, so it has these very objects, and a report need only point at them.
_inherited: dict[int, Any] = {}


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def on_all_cores(checker: Checker, records: Sequence[DeskRecord]) -> Iterator[Iterator[Outcome]]:
    """Gives what `checker.check_all` gives. It forks, so enter it before starting a thread or opening a database."""
    workers = min(cores(), len(records) // _CHUNK)
    # Models are asked from threads, since the budget of calls is one count for the whole run.
    if workers < 2 or checker.site.models.readers or "fork" not in multiprocessing.get_all_start_methods():
        yield checker.check_all(records)
        return
    # Checked here, so that every worker inherits the engine and the word lists that it sets up.
    first = list(checker.check_all(records[:1]))
    _inherited.update((id(part), part) for part in (checker, *_parts_of(checker.scheme)))
    gc.freeze()
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("fork"), _serve_the_parent)
    others = set(multiprocessing.active_children())
    try:
        with _interrupts_held():
            pool.submit(int)  # the first task is what forks the workers
        yield _in_order(pool, workers, checker, records, first)
    finally:
        # An interrupted batch does not wait for the packages in hand.
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        pool.shutdown(wait=False, cancel_futures=True)
        _inherited.clear()


def _in_order(
    pool: ProcessPoolExecutor, workers: int, checker: Checker, records: Sequence[DeskRecord], first: list[Outcome]
) -> Iterator[Outcome]:
    yield from first
    done = len(first)
    starts = iter(range(done, len(records), _CHUNK))
    ahead: deque[Future[bytes]] = deque()
    try:
        while done < len(records):
            while len(ahead) < workers * _CHUNKS_AHEAD_EACH and (start := next(starts, None)):
                ahead.append(pool.submit(_check, id(checker), records[start : start + _CHUNK]))
            outcomes = pickle.loads(ahead.popleft().result())
            yield from outcomes
            done += len(outcomes)
    except BrokenExecutor as error:
        stopped = f"The batch stopped at {records[done].id}, which is not reported"
        raise PrestartError(f"a worker process was ended, perhaps for want of memory. {stopped}") from error


def _check(checker: int, records: Sequence[DeskRecord]) -> bytes:
    outcomes = list(_inherited[checker].check_all(records))
    for report in (outcome.report for outcome in outcomes if outcome.report):
        for row in report.controls:
            report.lapse_of(row)  # worked out on first asking, which should not be left to the parent
    packed = io.BytesIO()
    pickler = pickle.Pickler(packed)
    pickler.dispatch_table = dict.fromkeys({*map(type, _inherited.values())}, _as_pointer)
    pickler.dump(outcomes)
    return packed.getvalue()


def _parts_of(scheme: Scheme) -> list[object]:
    clauses = [clause for stratum in scheme.program.strata for clause in stratum.clauses]
    messages = [term for clause in clauses for term in clause.head if isinstance(term, Template)]
    return [scheme, scheme.program, *scheme.shape.vocabularies.values(), *clauses, *messages]


def _as_pointer(part: object) -> tuple[Any, ...]:
    return _pointed_at, (id(part),)


def _pointed_at(key: int) -> Any:
    return _inherited[key]


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Ctrl-C reaches every process. A worker forked in here never hears it, so only the parent answers."""
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve_the_parent() -> None:
    def end_with_it() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=end_with_it, daemon=True).start()
