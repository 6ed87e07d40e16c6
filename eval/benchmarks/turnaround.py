"""An invented plant in a turnaround: a desk of osha permits as text, with its registers. It is for timing a batch."""

import csv
import shutil
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from importlib.resources import files
from itertools import pairwise, product
from pathlib import Path
from random import Random

_PERMITS_A_UNIT, _TRAINS_A_UNIT, _DAYS = 100, 8, 5
# The assets of a train are connected in this order, and each is next to its like in the following train.
_TRAIN = (("Tank", "T"), ("Pump", "P"), ("Exchanger", "E"), ("Column", "C"), ("Drum", "D"))
_FIRST_SHIFT, _SHIFT = datetime(2026, 9, 14, 6), timedelta(hours=8)
_FIRST_NAMES = "Ada Ben Cora Dev Elsa Finn Gus Hana Ivo Jade Kai Lena Milo Nora Omar Pia Raj Sia Theo Uma"
_LAST_NAMES = "Alder Birch Cedar Elm Fir Hazel Larch Maple Oakes Pine Rowan Spruce Teak Walnut Yew"
PEOPLE = [" ".join(name) for name in product(_FIRST_NAMES.split(), _LAST_NAMES.split())]
_ROLES = "entrant, attendant, entry supervisor, gas tester, hot work authoriser, fire watch, worker"

_HEAD = """{title} PERMIT
Permit number: {number}
Equipment: {asset}
Valid from: {begins:%m/%d/%Y %H:%M}
Valid to: {ends:%m/%d/%Y %H:%M}
"""
_POINTS = """
Isolation points
Tag | Method | State | Locked by
{points}
"""
_FORMS = {
    "CONFINED SPACE ENTRY": """Purpose of entry: Inspect the lining
Entry supervisor: {0}
Authorized entrants: {1}
Attendant: {2}
Hazards of the space: Oxygen deficiency, falls
Acceptable entry conditions: Oxygen 19.5 to 23.5 %, LEL under 10 %, H2S under 5 ppm
Rescue service: Site rescue team, radio channel 1
Communication: Two-way radio
Equipment required: Harness, retrieval line, four-gas monitor
"""
    + _POINTS
    + """
Atmospheric tests
Oxygen: 20.9 %
LEL: 0 %
H2S: 0 ppm
Time: {tested:%H:%M}
Tester: {3}

Entry supervisor signature: {0}, {signed:%m/%d/%Y %H:%M}
""",
    "HOT WORK": """Work to be performed: Weld a handrail
Welder: {1}
Fire watch: {2}

Fire extinguisher ready: Yes
Sprinklers in service: N/A
Area inspected: Yes
Fire watch remains 30 minutes after work: Yes
Object has held flammables: No

Gas tests
Gas | Reading | Time | Location | Tester
Flammable | 0 % LEL | {tested:%H:%M} | work area | {3}

Authorized by: {0}, {signed:%m/%d/%Y %H:%M}
""",
    "LOCKOUT": """Work to be performed: Replace a seal
Authorized employees: {1}
"""
    + _POINTS
    + """
Stored energy released: Yes
Isolation verified: Yes
""",
    "COLD WORK": """Work to be performed: Repair the insulation

Authorized by: {0}, {signed:%m/%d/%Y %H:%M}
""",
    "RESTART": """Work to be performed: Return to service

Tools removed and guards replaced: Yes
All personnel clear: Yes
Locks removed by their owners: Yes
Affected employees notified: Yes

Authorized by: {0}, {signed:%m/%d/%Y %H:%M}
""",
}
_SHARES = (20, 30, 25, 20, 5)


def write_turnaround(folder: Path, count: int, seed: int = 0) -> None:
    """desk.csv, site.yaml and forms. The plant grows with the count, so that each asset is as busy at any size."""
    rng = Random(seed)
    numbers = [100 + train for train in range(-(-count // _PERMITS_A_UNIT) * _TRAINS_A_UNIT)]
    trains = [[f"{kind} {letter}-{number}" for kind, letter in _TRAIN] for number in numbers]
    assets = [asset for train in trains for asset in train]
    points = {asset: [f"V-{1000 + 3 * position + each}" for each in range(3)] for position, asset in enumerate(assets)}
    links = [(*pair, "connected") for train in trains for pair in pairwise(train)]
    links += [(*pair, "adjacent") for one, other in pairwise(trains) for pair in zip(one, other, strict=True)]
    _write(folder / "people.csv", "name role until", ((name, _ROLES, "2027-06-30") for name in PEOPLE))
    _write(folder / "points.csv", "asset point", ((asset, tag) for asset in assets for tag in points[asset]))
    _write(folder / "links.csv", "asset other relation", links)
    registers = "{people: people.csv, points: points.csv, links: links.csv}"
    shutil.copytree(str(files("prestart.corpus") / "samples/turnaround"), folder, dirs_exist_ok=True)
    with (folder / "site.yaml").open("a") as site:
        site.write(f"registers: {registers}\n")
    desk = []
    for number in (f"PW-{number:05}" for number in range(1, count + 1)):
        (title,), asset, crew = rng.choices(list(_FORMS), _SHARES), rng.choice(assets), rng.sample(PEOPLE, 4)
        begins = _FIRST_SHIFT + timedelta(days=rng.randrange(_DAYS)) + rng.randrange(2) * _SHIFT
        text = (_HEAD + _FORMS[title]).format(
            *crew,
            title=title,
            number=number,
            asset=asset,
            begins=begins,
            ends=begins + _SHIFT,
            tested=begins + timedelta(minutes=20),
            signed=begins + timedelta(minutes=40),
            points="\n".join(f"{tag} | Lockout | Isolated | {crew[1]}" for tag in points[asset]),
        )
        (folder / f"{number}.txt").write_text(text)
        desk.append((number, f"{number}.txt", asset, (begins + timedelta(hours=1)).isoformat()))
    _write(folder / "desk.csv", "id file asset work_start", desk)


def _write(path: Path, header: str, rows: Iterable[Sequence[str]]) -> None:
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([header.split(), *rows])
