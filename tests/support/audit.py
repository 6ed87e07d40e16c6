"""A sound hot-work package to change, and the command line as a function."""

import json

from prestart.cli.main import main
from support.deciding import START


def at(clock):
    return f"2026-09-17T{clock}Z"


def flammable(value=0, clock="09:10:00", **more):
    return {"analyte": "flammable", "value": value, "unit": "pctLEL", "taken_at": at(clock), **more}


def hot_work(**changes):
    return {
        "valid_from": at("08:00:00"),
        "valid_to": at("18:00:00"),
        "declared_hazards": ["hot_work"],
        "gas_readings": [flammable()],
        "attachments": [
            {"kind": "fire_watch", "reference": "FW-1"},
            {"kind": "spark_screen", "reference": "SC-1", "valid_until": "2026-09-20"},
        ],
        "signoffs": [{"name": "A. Signer", "authorised_for": ["hot_work"], "signed_at": at("09:30:00")}],
    } | changes


def door(label="D1", **fields):
    return {"label": label, "state": "clear", "width": 0.9, "inspected": "2026-09-01", **fields}


def saved(folder, reading, name="job.json"):
    """The arguments that name the package."""
    (folder / name).write_text(json.dumps(reading, indent=1, ensure_ascii=False), encoding="utf-8")
    return [str(folder / name), "--start", START]


def run(capsys, *arguments):
    status = main([str(each) for each in arguments])
    return status, *capsys.readouterr()
