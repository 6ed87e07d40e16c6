"""Documents a second through `prestart check`, side by side with another release's command, on the same permits.

The full-length permits are OSHA's D-1 entry permit and the test plant's three forms as text, of 2,400 to 5,400
characters. The short ones are three samples of about 900. Each copy has its own plant, day, times, figures and crew,
drawn from a workforce of 300. One gas test in five fails. The plant's entry permit is always held, for a lockout that
is not on the desk, and so is the hot work on a tank. Start-up is counted.

This release reads them by taught forms, and teaching is not timed. The other has none, and goes by its own osha, so
each side's line says how many permits it doubted and released.
"""

import argparse
import csv
import json
import re
import shutil
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from eval.benchmarks.forms import teach_and_approve
from eval.benchmarks.timing import OSHA_SAMPLES, PRESTART, Cost, cost_of
from eval.benchmarks.turnaround import PEOPLE
from prestart.extract.document import Document

_PLANT = Path(__file__).parents[2] / "tests/extract/forms/plant"
LENGTHS = {
    "full-length": (OSHA_SAMPLES / "entry-d1.txt", _PLANT / "CSE-1.docx", _PLANT / "HW-1.pdf", _PLANT / "LOTO-1.xlsx"),
    "short": (OSHA_SAMPLES / "hot-work.txt", OSHA_SAMPLES / "hot-work-tank.md", OSHA_SAMPLES / "lockout.md"),
}
_SAMPLE_PEOPLE = (
    "Dana Whitlock, Omar Reyes, Tess Lindgren, Luis Ferro, Kim Abara, Priya Nandan, Glen Okafor, Ruth Amsel, "
    "Nils Harker, Joy Tamura, Ana Petrak, Cole Maddox, Ivo Brandt, Mae Colquitt, Dana Kowalski, Tom Nguyen, "
    "Luis Ortega, Ben Whitaker, Ray Fontenot, Maria Delgado, Hector Salinas, Josh Tran, Steve Landry, Chris Young"
)
_PARTS = "bracket handrail ladder stiffener lug support guard nozzle cleat hanger bearing gasket shaft liner"
_TAG = re.compile(r"(?<![A-Z])(T|CV|TK|P|H?V|R|B|HW|LO|LOTO|CSE|ECP|MCC-2)-(\d+)")
_CLOCK = re.compile(r"(\d\d?):(\d\d)(?: ([AaPp][Mm]))?")
_LEL = re.compile(r"(?<=Explosive ___)0|(?<=LEL: )0|(?<=tank \| )0|(?<=< 10% \| )0|(?<= {21})0(?= {24})")
_DATES = {r"\d\d/\d\d/\d{4}": "%m/%d/%Y", r"\d{4}-\d\d-\d\d": "%Y-%m-%d", r"March \d+, \d{4}": "%B %d, %Y"}
# An earlier release refuses keys of a site file that it does not know.
_SITE = "time_zone: America/Denver\ndate_order: month_first\n"


class _Sample(NamedTuple):
    suffix: str
    # Its asset, its job and its start on a line each, and then the permit, so that they all change together.
    text: str


def write_permits(folder: Path, length: str, count: int, seed: int = 0) -> None:
    """With desk.csv, site.yaml and the taught forms."""
    rng = Random(seed)
    (folder / "site.yaml").write_text(_SITE)
    shutil.copytree(OSHA_SAMPLES / "forms", folder / "forms")
    samples = [_sample(path, folder) for path in LENGTHS[length]]
    with (folder / "desk.csv").open("w", newline="") as file:
        desk = csv.writer(file)
        desk.writerow(["id", "file", "asset", "job", "work_start"])
        for number, sample in zip(range(count), cycle(samples)):
            asset, job, start, text = _varied(sample.text, number, rng).split("\n", 3)
            (folder / (name := f"{number:05}{sample.suffix}")).write_text(text)
            desk.writerow([number, name, asset, job, start])


def _sample(path: Path, folder: Path) -> _Sample:
    """A form of the plant is taught as text, from its blank and this copy, and approved as drafted."""
    with path.with_name("desk.csv").open() as desk:
        (row,) = (row for row in csv.DictReader(desk) if row["file"] == path.name)
    text = _text_of(path)
    if path.parent == _PLANT:
        (blank := folder / "blank.txt").write_text(_text_of(path.with_stem(path.stem.replace("-1", "-blank"))))
        (example := folder / "example.txt").write_text(text)
        teach_and_approve(folder / "forms" / path.stem, blank, [example], folder / "site.yaml")
    local_start = row["work_start"][: len("2026-03-10T08:00")]
    return _Sample(".md" if path.suffix == ".md" else ".txt", "\n".join([row["asset"], row["job"], local_start, text]))


def _text_of(path: Path) -> str:
    return Document.from_bytes(path.read_bytes(), path.name).text


def _varied(text: str, number: int, rng: Random) -> str:
    days, minutes = timedelta(days=rng.randrange(230)), timedelta(minutes=rng.randrange(-120, 240))

    def day(spelling: str, match: re.Match[str]) -> str:
        return f"{datetime.strptime(match[0], spelling) + days:{spelling}}"

    def clock(match: re.Match[str]) -> str:
        half = (match[3] or "").upper()
        hour = int(match[1]) % 12 + 12 * (half == "PM") if half else int(match[1])
        moment = datetime(2000, 1, 1, hour, int(match[2])) + minutes
        return f"{moment:%I:%M %p}".lstrip("0") if half else f"{moment:%H:%M}"

    for pattern, spelling in _DATES.items():
        text = re.sub(pattern, partial(day, spelling), text)
    names = dict(zip(_SAMPLE_PEOPLE.split(", "), rng.sample(PEOPLE, _SAMPLE_PEOPLE.count(",") + 1), strict=True))
    part = rng.choice(_PARTS.split())
    words = names | {_as_signed(old): _as_signed(new) for old, new in names.items()}
    words |= {f"| {_initials(old)} |": f"| {_initials(new)} |" for old, new in names.items()}
    words |= {"bracket": part, "blades": part, "mechanical seal": f"mechanical {part}", "Unit 4": f"Unit {number + 1}"}
    words |= {figure: f"20.{rng.randrange(10)}" for figure in ("20.1", "20.9")}
    words |= {f"| {lock} |": f"| {rng.randrange(100, 9999)} |" for lock in (114, 115, 116, 21, 34)}
    text = re.sub("|".join(map(re.escape, words)), lambda match: words[match[0]], text)
    text = _TAG.sub(lambda tag: f"{tag[1]}-{number + 1}{tag[2]}", _CLOCK.sub(clock, text))
    return _LEL.sub(str(rng.randrange(11, 60)), text) if rng.randrange(5) == 0 else text


def _as_signed(name: str) -> str:
    first, last = name.split()
    return f"{first[0]}. {last}"


def _initials(name: str) -> str:
    return "".join(word[0] for word in name.split())


def timed(command: Path, folder: Path, *more: object) -> tuple[Cost, str]:
    """With what it made of the permits. One that it could not check is never timed as a fast one."""
    options = ["--desk", folder / "desk.csv", "--site", folder / "site.yaml", "--scheme", "osha", *more]
    with (folder / "reports.jsonl").open("w+") as reports:
        cost = cost_of(command, "check", *options, "--engine", "compiled", "--format", "json", output=reports)
        reports.seek(0)
        checked = [*map(json.loads, reports)]
    if errors := [it["error"] for it in checked if "error" in it]:
        raise SystemExit(f"{command} could not check a permit: {errors[0]}")
    doubted, released = sum(bool(it["reading"]["doubts"]) for it in checked), sum(it["may_start"] for it in checked)
    return cost, f"{doubted:,} doubted, {released:,} of {len(checked):,} released"


def compare(other: Path | None, length: str, count: int, rounds: int) -> Iterator[str]:
    with TemporaryDirectory() as name:
        write_permits(folder := Path(name), length, count)
        jobs = {"this release": partial(timed, PRESTART, folder, "--forms", folder / "forms")}
        jobs |= {"the other": partial(timed, other, folder)} if other else {}
        results = [[job() for job in jobs.values()] for _ in range(rounds)]
    costs = []
    for label, runs in zip(jobs, zip(*results, strict=True), strict=True):
        costs.append(cost := Cost(*map(median, zip(*(cost for cost, _ in runs), strict=True))))
        yield (
            f"{label}: {count / cost.elapsed:.0f} documents a second, {1000 * cost.cpu / count:.1f} ms of CPU each,"
            f" {runs[0][1]}"
        )
    if other:
        ours, theirs = costs
        yield f"ratio: {theirs.elapsed / ours.elapsed:.1f} x by elapsed time, {theirs.cpu / ours.cpu:.1f} x by CPU"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, nargs="?", help="the `prestart` command of a release with no taught forms")
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--rounds", type=int, default=3, help="the commands take turns, and the median counts")
    arguments = parser.parse_args()
    for length in LENGTHS:
        print(f"{length} permits", *compare(length=length, **vars(arguments)), sep="\n  ", flush=True)


if __name__ == "__main__":
    main()
