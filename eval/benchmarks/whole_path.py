"""`make bench`: the whole path. Where a check's time goes, how it grows, batches, and one check from a cold start.

Each figure is a ratio of two things timed in the same run, since a machine's speed changes with its load.
"""

import argparse
import gc
import json
import os
import subprocess
import sysconfig
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from functools import partial
from itertools import islice, product
from pathlib import Path
from statistics import mean, median
from sys import executable, platform
from tempfile import TemporaryDirectory
from time import perf_counter, process_time
from typing import Any, NamedTuple

from prestart.corpus.build import write_set
from prestart.corpus.generate import generate
from prestart.engine.backends.choice import ENGINES
from prestart.engine.backends.pydatalog import forget_answers
from prestart.engine.decide import decide
from prestart.eval import oracle
from prestart.extract.document import Document
from prestart.extract.lexicon import Lexicon
from prestart.extract.read import read
from prestart.facts.desk import DeskRecord, read_desk
from prestart.facts.limits import MAX_RECORDS
from prestart.facts.reading import Reading
from prestart.facts.site import Site
from prestart.rules.load import load_scheme

Job = Callable[[], object]
_CHECK = [str(Path(sysconfig.get_path("scripts"), "prestart")), "check"]
_START = datetime.fromisoformat("2026-09-17T10:00:00Z")
_CROWDS: dict[str, Callable[[int], dict[str, Any]]] = {
    "isolations": lambda n: {"tag": f"V-{n}", "kind": "process_line", "state": ("open", "isolated")[n % 2]},
    "attachments": lambda n: {"kind": "rescue_plan", "reference": f"R-{n}", "valid_until": (None, "2020-01-01")[n % 2]},
    "signoffs": lambda n: {"name": f"N {n}", "authorised_for": ["hot_work"], "signed_at": _before_start(n)},
    "gas_readings": lambda n: {
        "analyte": "flammable", "value": n % 10, "unit": "pctLEL", "taken_at": _before_start(10 * n), "place": str(n),
    },
}  # fmt: skip


class Spent(NamedTuple):
    elapsed: float
    cpu: float
    # Of the largest of its processes.
    megabytes: float


class _Stages:
    def __init__(self) -> None:
        self._scheme = load_scheme()
        self._lexicon = Lexicon(self._scheme.shape, self._scheme.words, Site().words)

    def read(self, document: Document, start: datetime) -> Reading:
        return read(document, self._lexicon, Site(), start)

    def report(self, reading: Reading, start: datetime, engine: str) -> str:
        """With its sentences, quotes, cures and good-until."""
        return json.dumps(decide(self._scheme, reading, start, engine=engine).to_json())


def stages(records: Sequence[DeskRecord], rounds: int) -> str:
    path = _Stages()
    times = []
    for record in records:
        start = datetime.fromisoformat(record.work_start)
        reader = partial(path.read, Document.from_bytes(record.file.read_bytes(), record.file.name), start)
        times.append(_least_cpu([reader, *(partial(path.report, reader(), start, name) for name in ENGINES)], rounds))
    reading, *reports = (1000 * mean(column) for column in zip(*times, strict=True))
    each = (
        f"{ms:.1f} ms on {name} ({ms / reading:.2f} x the reading)" for name, ms in zip(ENGINES, reports, strict=True)
    )
    return f"one of {len(records)} documents: {reading:.1f} ms to read, then a report in {', '.join(each)}"


def growth(key: str, records: int, engine: str, rounds: int) -> str:
    path = _Stages()

    def check(text: str) -> str:
        return path.report(path.read(Document(text, ".json"), _START), _START, engine)

    texts = (
        json.dumps({"declared_hazards": ["confined_space"], key: [*map(_CROWDS[key], range(count - 1))]}, indent=1)
        for count in (records // 10, records)
    )
    small, large = _least_cpu([partial(check, text) for text in texts], rounds)
    return f"{records:,} {key} on {engine}: {large:.2f} s, {large / small:.1f} x a tenth as many"


def batches(count: int) -> str:
    """Of generated labelled documents, all different, so that no cache can flatter the reader."""
    spent = []
    for size in (count // 10, count):
        labelled = (each for each in generate(2 * size, 1, oracle.verdicts) if each.gold["format"] != "prose")
        with TemporaryDirectory() as folder:
            write_set(Path(folder, "set"), islice(labelled, size))
            options = ["--desk", str(Path(folder, "set", "desk.csv")), "--engine", "compiled", "--format", "json"]
            spent.append(_spent([*_CHECK, *options]))
    small, large = spent
    return (
        f"batch of {count:,} on compiled: {count / large.elapsed:.0f} a second"
        f" with {large.cpu / large.elapsed:.1f} cores busy, {1000 * large.cpu / count:.1f} ms of CPU each;"
        f" {large.cpu / small.cpu:.1f} x the CPU of a tenth as many,"
        f" and {large.megabytes:.0f} MB against {small.megabytes:.0f} MB"
    )


def cold_start(record: DeskRecord, rounds: int) -> str:
    commands = [[*_CHECK, str(record.file), "--start", record.work_start], [executable, "-c", "pass"]]
    times = [[seconds for each in commands for seconds in _spent(each)[:2]] for _ in range(rounds)]
    elapsed, check, _, bare = (median(column) for column in zip(*times, strict=True))
    return (
        f"cold check of {record.file.name}: {check:.2f} s of CPU, {check / bare:.0f} x an empty Python's {bare:.3f} s"
        f" ({elapsed:.2f} s elapsed)"
    )


def _least_cpu(jobs: Sequence[Job], rounds: int) -> list[float]:
    """The jobs take turns, so that a change in load falls on all alike."""
    least = [float("inf")] * len(jobs)
    for _ in range(rounds):
        for position, job in enumerate(jobs):
            # pyDatalog's answers to the last round would flatter this one.
            forget_answers()
            began = process_time()
            job()
            least[position] = min(least[position], process_time() - began)
    return least


def _spent(command: list[str]) -> Spent:
    began = perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as process:
        complaint = process.stderr.read() if process.stderr else ""
        _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, 1) or complaint:
        raise SystemExit(f"{' '.join(command)} failed: {complaint}")
    megabytes = usage.ru_maxrss / (1e6 if platform == "darwin" else 1e3)
    return Spent(perf_counter() - began, usage.ru_utime + usage.ru_stime, megabytes)


def _before_start(seconds: int) -> str:
    return (_START - timedelta(seconds=seconds)).isoformat()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set", type=Path, help="a folder with a desk.csv, for the worksafe scheme")
    records = read_desk(parser.parse_args().set / "desk.csv")
    # First, since a child's peak memory is never reported as less than its parent's was.
    print(batches(1000))
    print(cold_start(records[0], rounds=9))
    gc.set_threshold(100_000)  # as the command does
    print(stages(records, rounds=3))
    for key, engine in product(_CROWDS, ENGINES):
        print(growth(key, MAX_RECORDS, engine, rounds=3))


if __name__ == "__main__":
    main()
