"""A three-package set written as reading JSON, so that what is scored does not depend on any document reader."""

import json
from copy import deepcopy
from dataclasses import replace

from prestart.eval.scoring.gold import load_set
from prestart.eval.scoring.run import score_set
from support.deciding import START, checker_for

SOUND = {
    "permit_id": "P-1",
    "valid_from": "2026-09-17T08:00:00Z",
    "valid_to": "2026-09-17T18:00:00Z",
    "declared_hazards": ["pressurised_system"],
    "isolations": [
        {"tag": "HV-1", "kind": "pressure", "state": "isolated"},
        {"tag": "HV-2", "kind": "pressure", "state": "isolated"},
    ],
    "gas_readings": [],
    "attachments": [{"kind": "depress_record", "reference": "DP-3", "valid_until": None}],
    "signoffs": [
        {
            "name": "A. Signer",
            "role": "area authority",
            "authorised_for": ["pressurised_system"],
            "signed_at": "2026-09-17T07:50:00Z",
        }
    ],
}
PASSING = dict.fromkeys(["WIN-VALID", "DEC-CONS", "ISO-PRESS", "ATT-DEPRESS", "AUTH-PS"], "SATISFIED")
VALVE_OPEN = deepcopy(SOUND)
VALVE_OPEN["isolations"][1]["state"] = "open"
# 15 rows, 3 of them failing. One package is clean.
GOLD = [
    {"id": "clean", "format": "form", "case": "clean", "reading": SOUND, "verdicts": PASSING},
    {
        "id": "open",
        "format": "form",
        "case": "isolation_open",
        "reading": VALVE_OPEN,
        "verdicts": PASSING | {"ISO-PRESS": "INCONSISTENT"},
    },
    {
        "id": "bare",
        "format": "csv",
        "case": "two_missing",
        "reading": SOUND | {"attachments": [], "signoffs": []},
        "verdicts": PASSING | {"ATT-DEPRESS": "MISSING", "AUTH-PS": "MISSING"},
    },
]


def write_small_set(folder):
    folder.mkdir(exist_ok=True)
    desk = "".join(f"{gold['id']},{gold['id']}.json,{START}\n" for gold in GOLD)
    (folder / "desk.csv").write_text("id,file,work_start\n" + desk)
    (folder / "gold.jsonl").write_text("".join(json.dumps(gold) + "\n" for gold in GOLD))
    for gold in GOLD:
        write_package(folder, gold["id"], gold["reading"])
    return folder


def write_package(folder, package, reading):
    (folder / f"{package}.json").write_text(json.dumps(reading, indent=1))


def score(folder, corrupt=lambda report: report, where=None):
    checker = checker_for("worksafe")

    def check(desk):
        return (replace(each, report=each.report and corrupt(each.report)) for each in checker.check_all(desk))

    return score_set(load_set(folder, checker.scheme, where), check, checker.settings)


def with_rows(report, rows):
    return replace(report, controls=tuple(rows))


def all_satisfied(report):
    return with_rows(report, (replace(row, verdict="SATISFIED", rule=None) for row in report.controls))
