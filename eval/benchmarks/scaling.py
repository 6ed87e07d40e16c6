"""How the time of a check grows with a package's records and with a batch, and one check from a cold start."""

import gc
import json
import sys
from collections.abc import Callable
from datetime import datetime, timedelta
from itertools import islice, product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any

from eval.benchmarks.timing import OSHA_SAMPLES, PRESTART, cost_of
from prestart.api import Checker
from prestart.corpus.generator.build import write_set
from prestart.corpus.generator.generate import generate
from prestart.engine.backends.choice import ENGINES
from prestart.eval import oracle
from prestart.facts.limits import MAX_RECORDS

MOST_GROWTH = 12
_START = datetime.fromisoformat("2026-09-17T10:00:00Z")
_RECORDS: dict[str, Callable[[int], dict[str, Any]]] = {
    "isolations": lambda n: {"tag": f"V-{n}", "kind": "process_line", "state": ("open", "isolated")[n % 2]},
    "attachments": lambda n: {"kind": "rescue_plan", "reference": f"R-{n}", "valid_until": (None, "2020-01-01")[n % 2]},
    "signoffs": lambda n: {"name": f"N {n}", "authorised_for": ["hot_work"], "signed_at": _before_start(n)},
    "gas_readings": lambda n: {
        "analyte": "flammable", "value": n % 10, "unit": "pctLEL", "taken_at": _before_start(10 * n), "place": str(n),
    },
}  # fmt: skip


def record_growth(key: str, records: int, engine: str, rounds: int) -> tuple[str, float]:
    """A reading with one kind of record, read and reported. The sizes take turns, so that load falls on both alike."""
    checker = Checker(engine=engine)

    def seconds(path: Path) -> float:
        began = process_time()
        json.dumps(checker.check(path, _START).to_json())
        return process_time() - began

    with TemporaryDirectory() as folder:
        paths = {count: Path(folder, f"{count}.json") for count in (records // 10, records)}
        for count, path in paths.items():
            reading = {"declared_hazards": ["confined_space"], key: [*map(_RECORDS[key], range(count - 1))]}
            path.write_text(json.dumps(reading, indent=1))
        small, large = map(min, zip(*([*map(seconds, paths.values())] for _ in range(rounds)), strict=True))
    return f"{records:,} {key} on {engine}: {large:.2f} s, {large / small:.1f} x a tenth as many", large / small


def batch_growth(count: int) -> tuple[str, float]:
    """Of generated untaught forms, all different, so that no cache can flatter the reader."""
    costs = []
    for size in (count // 10, count):
        forms = (each for each in generate(2 * size, 1, oracle.verdicts) if each.gold["format"] != "prose")
        with TemporaryDirectory() as folder:
            write_set(Path(folder, "set"), islice(forms, size))
            desk = Path(folder, "set", "desk.csv")
            costs.append(cost_of(PRESTART, "check", "--desk", desk, "--engine", "compiled", "--format", "json"))
    small, large = costs
    line = (
        f"batch of {count:,} untaught forms on compiled: {count / large.elapsed:.0f} a second"
        f" with {large.cpu / large.elapsed:.1f} cores busy; {large.cpu / small.cpu:.1f} x the CPU of a tenth as many,"
        f" and {large.megabytes:.0f} MB against {small.megabytes:.0f} MB"
    )
    return line, large.cpu / small.cpu


def cold_start(rounds: int) -> str:
    check = [PRESTART, "check", OSHA_SAMPLES / "hot-work.txt", "--scheme", "osha", "--site", OSHA_SAMPLES / "site.yaml"]
    runs = [(cost_of(*check, "--start", _START), cost_of(sys.executable, "-c", "pass")) for _ in range(rounds)]
    ours, bare = (median(cost.elapsed for cost in column) for column in zip(*runs, strict=True))
    return f"cold check of a taught osha permit: {ours:.2f} s, {ours / bare:.0f} x an empty Python's {bare:.3f} s"


def _before_start(seconds: int) -> str:
    return (_START - timedelta(seconds=seconds)).isoformat()


def main() -> int:
    # First, since a child's peak memory is never reported as less than its parent's was.
    growths = [batch_growth(1000)]
    print(cold_start(rounds=9))
    gc.set_threshold(100_000)  # as the command does
    growths += [record_growth(key, MAX_RECORDS, engine, rounds=3) for key, engine in product(_RECORDS, ENGINES)]
    for line, ratio in growths:
        print(line if ratio <= MOST_GROWTH else f"{line}: OVER the limit of {MOST_GROWTH} x")
    return int(any(ratio > MOST_GROWTH for _, ratio in growths))


if __name__ == "__main__":
    raise SystemExit(main())
