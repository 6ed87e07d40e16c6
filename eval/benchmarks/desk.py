"""`make bench-desk`: a desk of osha permits with registers and conflicts, from a cold start, at two sizes."""

import argparse
import json
import os
import subprocess
import sysconfig
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

from eval.benchmarks.turnaround import write_turnaround
from prestart.engine.backends.choice import ENGINES

LIMIT_SECONDS, LIMIT_AT = 30, 2_000


class Run(NamedTuple):
    permits: int
    # Of every process together, which other work on the machine moves less than it does the elapsed time.
    cpu: float
    elapsed: float
    megabytes: float
    clear: int
    in_conflict: int


def timed(count: int, engine: str) -> Run:
    with TemporaryDirectory() as name:
        folder = Path(name)
        write_turnaround(folder, count)
        command = [
            str(Path(sysconfig.get_path("scripts"), "prestart")),
            "check",
            "--scheme",
            "osha",
            "--engine",
            engine,
        ]
        command += ["--desk", str(folder / "desk.csv"), "--site", str(folder / "site.yaml"), "--format", "json"]
        with (folder / "reports").open("w+") as output:
            began = perf_counter()
            with subprocess.Popen(command, stdout=output) as process:
                usage = os.wait4(process.pid, 0)[2]
            elapsed = perf_counter() - began
            output.seek(0)
            reports = (report for report in map(json.loads, output) if "conflicts" in report)
            results = [(report["may_start"], bool(report["conflicts"]["permits"])) for report in reports]
    if len(results) != count:
        raise SystemExit(f"only {len(results):,} of {count:,} permits were checked")
    clear, in_conflict = map(sum, zip(*results, strict=True))
    return Run(count, usage.ru_utime + usage.ru_stime, elapsed, usage.ru_maxrss / 1024, clear, in_conflict)


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--permits", type=int, default=LIMIT_AT)
    parser.add_argument("--engine", choices=list(ENGINES), default="compiled")
    arguments = parser.parse_args(argv)
    runs = []
    for count in (max(2, arguments.permits // 10), max(2, arguments.permits)):
        runs.append(run := timed(count, arguments.engine))
        costs = f"{run.cpu:.1f} s of CPU, {run.elapsed:.1f} s elapsed, {run.megabytes:.0f} MB in the largest process"
        print(f"{count:,} permits: {costs}; {run.clear:,} clear, {run.in_conflict:,} name another", flush=True)
    small, large = runs
    print(f"{large.permits / small.permits:.0f} x the permits took {large.cpu / small.cpu:.1f} x the CPU")
    # On an idle machine, it takes no longer than either.
    is_over = large.permits <= LIMIT_AT and min(large.cpu, large.elapsed) >= LIMIT_SECONDS
    if is_over:
        print(f"OVER the limit of {LIMIT_SECONDS} s")
    return int(is_over)


if __name__ == "__main__":
    raise SystemExit(main())
