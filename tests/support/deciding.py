"""Checks a reading's JSON as a user's file would be checked."""

import json
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from prestart.api import Checker

START = "2026-09-17T10:00:00Z"


@cache
def checker_for(scheme):
    return Checker(scheme=scheme, engine="compiled")


def check_reading(reading, start=START, scheme="worksafe"):
    with TemporaryDirectory() as folder:
        path = Path(folder, "reading.json")
        path.write_text(json.dumps(reading, indent=1), encoding="utf-8")
        return checker_for(scheme).check(path, start)


def row_of(report, control):
    (row,) = [row for row in report.controls if row.control == control]
    return row
