"""A large batch on every core: in the order given, and never more than a few dozen packages ahead of its reader."""

import io
import multiprocessing
import os
import pickle
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from typing import Any, TypeVar

from prestart.api import Checker, Outcome, Watch
from prestart.checking.first_pass import Batch, Package, StoredPackage
from prestart.checking.spool import Spool
from prestart.checking.workers import forked_map
from prestart.facts.crashes import Crash, contained
from prestart.facts.desk import DeskRecord
from prestart.facts.errors import PrestartError

Result = TypeVar("Result")
_Records = Sequence[DeskRecord] | Spool[DeskRecord]
_FEWEST_EACH = 8
# By `id`.
_inherited: dict[int, object] = {}


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def on_all_cores(
    checker: Checker, records: _Records, finish: Callable[[Outcome], Result], watch: Watch = iter
) -> Iterator[Iterator[Result]]:
    """`finish` of each of `checker.check_all`. It forks, so enter it before starting a thread or opening a database.

    `finish` runs in the workers, and must neither print nor log. The less that it returns, the less there is to send.
    """
    workers = min(cores(), len(records) // _FEWEST_EACH)
    # Models are asked from threads, since the budget of calls is one count for the whole run.
    if workers < 2 or checker.site.models.readers or "fork" not in multiprocessing.get_all_start_methods():
        yield map(finish, checker.check_all(records, watch))
        return
    shared: list[object] = [checker.scheme, *checker.scheme.shape.vocabularies.values()]

    def read(position: int, error: PrestartError | None) -> Package:
        return Package(records[position], None).failed(error) if error else checker.read(records[position])

    if not checker.scheme.file.shared:
        with _forked(lambda *given: finish(checker.outcome(read(*given))), records, workers, shared) as done:
            yield done
        return
    with _forked(
        lambda *given: StoredPackage.of(checker.summarised(read(*given))), records, workers, shared
    ) as packages:
        batch = Batch(checker.scheme, watch(packages), checker.report_among)

    def decide(position: int, error: PrestartError | None) -> Result:
        package = batch.packages[position]
        return finish(checker.outcome(package.failed(error) if error else package, batch.neighbours, position))

    with _forked(decide, records, workers, [*shared, batch.neighbours]) as done:
        yield done


@contextmanager
def _forked(
    step: Callable[[int, PrestartError | None], Result], records: _Records, workers: int, shared: list[object]
) -> Iterator[Iterator[Result]]:
    """The result for each position in `records`. If `step` fails on one, it is called again with the error."""
    # Done here, so that every worker inherits the engine and the word lists that it sets up.
    first = step(0, None)
    # A worker is a fork, so it has these very objects, and a result need only point at them.
    _inherited.update((id(part), part) for part in shared)

    def work(position: int) -> bytes:
        try:
            with contained(records[position].file):
                return _packed(step(position, None))
        except PrestartError as error:
            return _packed(step(position, error))

    def unpacked(position: int, packed: bytes | None) -> Any:
        if packed is not None:
            return pickle.loads(packed)
        cause = f"{records[position].file}: the process that checked it was killed, perhaps for want of memory"
        return step(position, Crash(cause))

    try:
        with forked_map(work, positions := range(1, len(records)), workers) as results:
            yield chain([first], map(unpacked, positions, results))
    finally:
        _inherited.clear()


def _packed(result: object) -> bytes:
    pickler = pickle.Pickler(packed := io.BytesIO())
    pickler.dispatch_table = dict.fromkeys(map(type, _inherited.values()), lambda part: (_pointed_at, (id(part),)))
    pickler.dump(result)
    return packed.getvalue()


def _pointed_at(key: int) -> object:
    return _inherited[key]
