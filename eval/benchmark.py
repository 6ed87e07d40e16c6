"""`make bench`: the engine beside the oracle, how it grows with a package, and one check from a cold start.

Each figure is a ratio of two things timed in the same run, since a machine's speed changes with its load.
"""

import argparse
import json
import subprocess
import sysconfig
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from resource import RUSAGE_CHILDREN, getrusage
from statistics import mean, median
from sys import executable
from time import perf_counter, process_time
from typing import Any

from prestart.engine.decide import decide
from prestart.eval import oracle
from prestart.extract.document import Document
from prestart.extract.lexicon import Lexicon
from prestart.extract.read import read
from prestart.facts.desk import DeskRecord, read_desk
from prestart.facts.limits import MAX_RECORDS
from prestart.facts.site import Site
from prestart.rules.load import load_scheme

Job = Callable[[], object]
_START = datetime.fromisoformat("2026-09-17T10:00:00Z")
_CROWDS: dict[str, Callable[[int], dict[str, Any]]] = {
    "isolations": lambda n: {"tag": f"V-{n}", "kind": "process_line", "state": ("open", "isolated")[n % 2]},
    "attachments": lambda n: {"kind": "rescue_plan", "reference": f"R-{n}", "valid_until": (None, "2020-01-01")[n % 2]},
    "signoffs": lambda n: {"name": f"N {n}", "authorised_for": ["hot_work"], "signed_at": _before_start(n)},
    "gas_readings": lambda n: {
        "analyte": "flammable", "value": n % 10, "unit": "pctLEL", "taken_at": _before_start(10 * n), "place": str(n),
    },
}  # fmt: skip


class _Engine:
    def __init__(self) -> None:
        self._scheme = load_scheme()
        self._lexicon = Lexicon(self._scheme.shape, self._scheme.words, Site().words)

    def job(self, written: dict[str, Any], start: datetime) -> Job:
        """From a reading to a report with its sentences and quotes. Reading the document is not timed."""
        reading = read(Document(json.dumps(written), ".json"), self._lexicon, Site(), start)
        return partial(decide, self._scheme, reading, start)


def beside_the_oracle(folder: Path, rounds: int) -> str:
    engine = _Engine()
    starts = {record.id: datetime.fromisoformat(record.work_start) for record in read_desk(folder / "desk.csv")}
    labels = [json.loads(line) for line in (folder / "gold.jsonl").read_text(encoding="utf-8").splitlines()]
    cases = [(gold["reading"], starts[gold["id"]]) for gold in labels]
    times = [_least_cpu([engine.job(*case), partial(oracle.verdicts, *case)], rounds) for case in cases]
    ours, plain = (1000 * mean(column) for column in zip(*times, strict=True))
    return f"engine: {ours:.1f} ms a package, {ours / plain:.0f} x the oracle's {plain:.3f} ms ({len(cases)} packages)"


def growth(key: str, records: int, rounds: int) -> str:
    engine = _Engine()
    readings = (
        {"declared_hazards": ["confined_space"], key: [*map(_CROWDS[key], range(count - 1))]}
        for count in (records // 4, records)
    )
    small, large = _least_cpu([engine.job(reading, _START) for reading in readings], rounds)
    return f"{records:,} {key}: {large:.2f} s, {large / small:.1f} x a quarter as many (linear is 4, quadratic 16)"


def cold_start(record: DeskRecord, rounds: int) -> str:
    command = [str(Path(sysconfig.get_path("scripts"), "prestart")), "check", str(record.file)]
    commands = [[*command, "--start", record.work_start], [executable, "-c", "pass"]]
    times = [[seconds for each in commands for seconds in _elapsed_and_cpu(each)] for _ in range(rounds)]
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
            began = process_time()
            job()
            least[position] = min(least[position], process_time() - began)
    return least


def _elapsed_and_cpu(command: list[str]) -> tuple[float, float]:
    began, before = perf_counter(), getrusage(RUSAGE_CHILDREN)
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode not in (0, 1) or done.stderr:
        raise SystemExit(f"{' '.join(command)} failed: {done.stderr}")
    after = getrusage(RUSAGE_CHILDREN)
    return perf_counter() - began, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def _before_start(seconds: int) -> str:
    return (_START - timedelta(seconds=seconds)).isoformat()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set", type=Path, help="a folder with desk.csv and gold.jsonl, for the worksafe scheme")
    folder = parser.parse_args().set
    print(beside_the_oracle(folder, rounds=7))
    for key in _CROWDS:
        print(growth(key, MAX_RECORDS, rounds=3))
    print(cold_start(read_desk(folder / "desk.csv")[0], rounds=9))


if __name__ == "__main__":
    main()
