"""Documents a second through `prestart check`, side by side with another release's command, on the same permits.

The permits are the full-length text samples of osha, each with its own plant, day, times, figures and crew, drawn from
a workforce of 300. No two are alike. One gas test in five fails, and the tank's hot work is always held.
Start-up is counted.
"""

import argparse
import csv
import json
import re
import shutil
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import partial
from importlib.resources import files
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from eval.benchmarks.timing import PRESTART, Cost, cost_of
from eval.benchmarks.turnaround import PEOPLE

_SAMPLES = Path(str(files("prestart.corpus") / "samples/osha"))
_PERMITS = ("entry-d1.txt", "hot-work.txt", "hot-work-tank.md", "lockout.md")
_SAMPLE_DAY = datetime(2026, 3, 10)
_SAMPLE_PEOPLE = (
    "Dana Whitlock, Omar Reyes, Tess Lindgren, Luis Ferro, Kim Abara, Priya Nandan, Glen Okafor, Ruth Amsel, "
    "Nils Harker, Joy Tamura, Ana Petrak, Cole Maddox, Ivo Brandt, Mae Colquitt"
)
_PARTS = "bracket handrail ladder stiffener lug support guard nozzle cleat hanger bearing gasket shaft liner"
_TAG = re.compile(r"(?<![A-Z])(T|CV|TK|P|V|HW|LO|MCC-2)-(\d+)")
_CLOCK = re.compile(r"(\d\d?):(\d\d)(?: ([AaPp][Mm]))?")
_LEL = re.compile(r"(?<=Explosive ___)0|(?<=LEL: )0|(?<=Above the tank \| )0")
# An earlier release refuses keys of a site file that it does not know.
_SITE = "time_zone: America/Denver\ndate_order: month_first\n"


def write_permits(folder: Path, count: int, seed: int = 0) -> None:
    """With desk.csv, site.yaml and the taught forms."""
    rng = Random(seed)
    with (_SAMPLES / "desk.csv").open() as sample_desk:
        rows = {row["file"]: row for row in csv.DictReader(sample_desk)}
    with (folder / "desk.csv").open("w", newline="") as file:
        desk = csv.writer(file)
        desk.writerow(["id", "file", "asset", "job", "work_start"])
        for number in range(count):
            row = rows[_PERMITS[number % len(_PERMITS)]]
            shift = timedelta(days=rng.randrange(230), minutes=rng.randrange(-120, 240))
            # As one text, so that the desk's row changes as its permit does.
            sample = "\n".join([row["asset"], row["job"], (_SAMPLES / row["file"]).read_text()])
            asset, job, text = _varied(sample, number, shift, rng).split("\n", 2)
            name = f"{number:05}-{row['file']}"
            (folder / name).write_text(text)
            desk.writerow([number, name, asset, job, (datetime.fromisoformat(row["work_start"]) + shift).isoformat()])
    (folder / "site.yaml").write_text(_SITE)
    shutil.copytree(_SAMPLES / "forms", folder / "forms")


def _varied(text: str, number: int, shift: timedelta, rng: Random) -> str:
    def clock(match: re.Match[str]) -> str:
        half = (match[3] or "").upper()
        hour = int(match[1]) % 12 + 12 * (half == "PM") if half else int(match[1])
        moment = _SAMPLE_DAY.replace(hour=hour, minute=int(match[2])) + shift
        return f"{moment:%I:%M %p}".lstrip("0") if half else f"{moment:%H:%M}"

    day = _SAMPLE_DAY + timedelta(hours=12) + shift
    names = dict(zip(_SAMPLE_PEOPLE.split(", "), rng.sample(PEOPLE, _SAMPLE_PEOPLE.count(",") + 1), strict=True))
    part = rng.choice(_PARTS.split())
    words = names | {_as_signed(old): _as_signed(new) for old, new in names.items()}
    words |= {"03/10/2026": f"{day:%m/%d/%Y}", "March 10, 2026": f"{day:%B} {day.day}, {day.year}"}
    words |= {"bracket": part, "blades": part, "seal": part}
    words |= {figure: f"20.{rng.randrange(10)}" for figure in ("20.1", "20.9")}
    words |= {f"| {lock} |": f"| {rng.randrange(100, 9999)} |" for lock in (114, 115, 116, 21, 34)}
    text = re.sub("|".join(map(re.escape, words)), lambda match: words[match[0]], text)
    text = _TAG.sub(lambda tag: f"{tag[1]}-{number + 1}{tag[2]}", _CLOCK.sub(clock, text))
    return _LEL.sub(str(rng.randrange(11, 60)), text) if rng.randrange(5) == 0 else text


def _as_signed(name: str) -> str:
    first, last = name.split()
    return f"{first[0]}. {last}"


def timed(command: Path, folder: Path, *more: object) -> tuple[Cost, int]:
    """With how many permits it released."""
    options = ["--desk", folder / "desk.csv", "--site", folder / "site.yaml", "--scheme", "osha", *more]
    with (folder / "reports.jsonl").open("w+") as reports:
        cost = cost_of(command, "check", *options, "--engine", "compiled", "--format", "json", output=reports)
        reports.seek(0)
        return cost, sum(json.loads(line)["may_start"] for line in reports)


def compare(other: Path | None, count: int, rounds: int) -> Iterator[str]:
    with TemporaryDirectory() as name:
        write_permits(folder := Path(name), count)
        jobs = {"this release": partial(timed, PRESTART, folder, "--forms", folder / "forms")}
        jobs |= {"the other": partial(timed, other, folder)} if other else {}
        results = [[job() for job in jobs.values()] for _ in range(rounds)]
    costs = []
    for label, runs in zip(jobs, zip(*results, strict=True), strict=True):
        costs.append(cost := Cost(*map(median, zip(*(cost for cost, _ in runs), strict=True))))
        yield (
            f"{label}: {count / cost.elapsed:.0f} documents a second, {1000 * cost.cpu / count:.1f} ms of CPU each,"
            f" {runs[0][1]:,} of {count:,} released"
        )
    if other:
        ours, theirs = costs
        yield f"ratio: {theirs.elapsed / ours.elapsed:.1f} x by elapsed time, {theirs.cpu / ours.cpu:.1f} x by CPU"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, nargs="?", help="the `prestart` command of a release with no taught forms")
    parser.add_argument("--count", type=int, default=2000)
    parser.add_argument("--rounds", type=int, default=3, help="the commands take turns, and the median counts")
    print(*compare(**vars(parser.parse_args())), sep="\n")


if __name__ == "__main__":
    main()
