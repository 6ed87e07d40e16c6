"""The log's commands on a large log, each from a cold start, and the cost of one durable append.

Beside each time is its ratio to something plain that was timed in the same run.
"""

import argparse
import json
import os
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime, timedelta
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from eval.benchmarks.timing import PRESTART, SETS, cost_of
from prestart.api import Checker
from prestart.facts.desk import DeskRecord, read_desk
from prestart.facts.values import spell_time
from prestart.log.entry import Draft
from prestart.log.record import check_draft
from prestart.log.store import DecisionLog

LIMIT_SECONDS = 2
_FIRST_START, _BETWEEN_STARTS = datetime.fromisoformat("2024-01-01T00:00:00Z"), timedelta(minutes=15)
_AT_A_TIME = 2_000
_LIMITED = (
    "list",
    "list --format json",
    "list --asset T-212 --since 2025-01-01",
    "list --rule R-ATM-02 --verdict EXPIRED",
    "list --text weld",
    "show --last 1",
    "stats",
    "stats --since 2025-01-01 --verdict EXPIRED",
)


def gold_readings(folder: Path) -> list[tuple[DeskRecord, str]]:
    """A set's packages as readings, since a document on an untaught form gives no verdict to search for."""
    lines = map(json.loads, (folder / "gold.jsonl").read_text(encoding="utf-8").splitlines())
    readings = {gold["id"]: json.dumps(gold["reading"], indent=1) for gold in lines}
    records = read_desk(folder / "desk.csv")
    return [(record.model_copy(update={"file": Path(f"{record.id}.json")}), readings[record.id]) for record in records]


def drafts_of(folder: Path) -> list[Draft]:
    checker = Checker(engine="compiled")
    return [check_draft(checker, checker.check_bytes(record, text.encode())) for record, text in gold_readings(folder)]


def fill(path: Path, drafts: Sequence[Draft], count: int) -> None:
    """Each entry has its own id, number and start. They share the parts of `drafts`."""

    def varied() -> Iterator[Draft]:
        for number, draft in enumerate(islice(cycle(drafts), count)):
            own = {"package": f"PK-{number:06}", "work_start": spell_time(_FIRST_START + number * _BETWEEN_STARTS)}
            own["permit"] = f"PTW-{number:06}"
            yield Draft(draft.statement.model_copy(update=own), draft.parts)

    with DecisionLog(path, create=True) as log:
        waiting = varied()
        while log.append_all(islice(waiting, _AT_A_TIME)):
            pass


def command_costs(large: Path, small: Path, rounds: int) -> Iterator[tuple[str, bool]]:
    """Each line, and whether it is within the limit. That is on CPU time, which other work moves less."""
    for words in (*_LIMITED, "verify"):
        repeats = rounds if words in _LIMITED else 1
        command = [PRESTART, "log", *words.split(), "--log"]
        runs = [(*cost_of(*command, large)[:2], cost_of(*command, small).cpu) for _ in range(repeats)]
        elapsed, cpu, least = map(median, zip(*runs, strict=True))
        line = f"log {words}: {cpu:.2f} s of CPU, {cpu / least:.1f} x on one entry ({elapsed:.2f} s elapsed)"
        yield line, words not in _LIMITED or cpu < LIMIT_SECONDS


def append_cost(path: Path, drafts: Sequence[Draft]) -> str:
    with DecisionLog(path, create=True) as log, path.with_suffix(".plain").open("wb", buffering=0) as plain:

        def write_plainly(draft: Draft) -> None:
            plain.write(draft.parts["report"])
            os.fsync(plain.fileno())

        times = [(_milliseconds(log.append, draft), _milliseconds(write_plainly, draft)) for draft in drafts]
    ours, bare = map(median, zip(*times, strict=True))
    return f"one append: {ours:.1f} ms, {ours / bare:.1f} x writing the report to a file and syncing it"


def _milliseconds(write: Callable[[Draft], object], draft: Draft) -> float:
    began = perf_counter()
    write(draft)
    return 1000 * (perf_counter() - began)


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entries", type=int, default=100_000)
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args(argv)
    drafts, status = drafts_of(SETS / "worksafe-forms"), 0
    with TemporaryDirectory() as folder:
        large, small = Path(folder, "large.log"), Path(folder, "small.log")
        fill(large, drafts, arguments.entries)
        fill(small, drafts, 1)
        print(f"{arguments.entries:,} entries, {large.stat().st_size / 1e6:.0f} MB", flush=True)
        for line, is_within in command_costs(large, small, arguments.rounds):
            print(line if is_within else f"{line}: OVER the limit of {LIMIT_SECONDS} s", flush=True)
            status |= not is_within
        print(append_cost(small, drafts))
    return status


if __name__ == "__main__":
    raise SystemExit(main())
