"""A desk of osha permits with registers and conflicts, from a cold start, at two sizes."""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from eval.benchmarks.timing import PRESTART, Cost, cost_of
from eval.benchmarks.turnaround import write_turnaround
from prestart.engine.backends.choice import ENGINES

LIMIT_SECONDS, LIMIT_AT = 30, 2_000


def timed(count: int, engine: str) -> Cost:
    with TemporaryDirectory() as name, Path(name, "reports").open("w+") as output:
        folder = Path(name)
        write_turnaround(folder, count)
        options = ["--desk", folder / "desk.csv", "--site", folder / "site.yaml", "--engine", engine]
        cost = cost_of(PRESTART, "check", *options, "--format", "json", output=output)
        output.seek(0)
        reports = (report for report in map(json.loads, output) if "conflicts" in report)
        results = [(report["may_start"], bool(report["conflicts"]["permits"])) for report in reports]
    if len(results) != count:
        raise SystemExit(f"only {len(results):,} of {count:,} permits were checked")
    clear, in_conflict = map(sum, zip(*results, strict=True))
    costs = f"{cost.cpu:.1f} s of CPU, {cost.elapsed:.1f} s elapsed, {cost.megabytes:.0f} MB in the largest process"
    print(f"{count:,} permits: {costs}; {clear:,} clear, {in_conflict:,} name another", flush=True)
    return cost


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--permits", type=int, default=LIMIT_AT)
    parser.add_argument("--engine", choices=list(ENGINES), default="compiled")
    arguments = parser.parse_args(argv)
    small, large = (timed(max(2, count), arguments.engine) for count in (arguments.permits // 10, arguments.permits))
    print(f"10 x the permits took {large.cpu / small.cpu:.1f} x the CPU")
    is_over = arguments.permits <= LIMIT_AT and large.when_idle >= LIMIT_SECONDS
    if is_over:
        print(f"OVER the limit of {LIMIT_SECONDS} s")
    return int(is_over)


if __name__ == "__main__":
    raise SystemExit(main())
