"""Filling a decision log, and changing one behind its back."""

import atexit
import csv
import json
import shutil
import sqlite3
from contextlib import closing, redirect_stderr, redirect_stdout
from functools import cache
from io import BytesIO, StringIO, TextIOWrapper
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from eval.benchmarks.log import drafts_of
from prestart.cli.main import main
from prestart.facts.desk import read_desk
from prestart.log.store import DecisionLog
from prestart.log.tables import DEFINITIONS
from prestart.rules.load import scheme_folder

LABELLED = Path(__file__).parents[2] / "corpus/sets/worksafe-forms"
DOORS = Path(__file__).parent / "doors"
START = "2026-09-17T10:00:00Z"
_SCRATCH = TemporaryDirectory()
atexit.register(_SCRATCH.cleanup)


class Ran(NamedTuple):
    status: int
    data: bytes
    error: str

    @property
    def text(self):
        return self.data.decode()

    @property
    def lines(self):
        return [json.loads(line) for line in self.data.splitlines()]


def prestart(*words):
    out, error = TextIOWrapper(BytesIO(), encoding="utf-8", write_through=True), StringIO()
    with redirect_stdout(out), redirect_stderr(error):
        try:
            status = main([*map(str, words)])
        except SystemExit as usage:
            status = usage.code
    return Ran(status, out.buffer.getvalue(), error.getvalue())


def handed_over(log, handover):
    """What was on the board."""
    return json.loads(log.part(handover, "report"))["live"]


def listed(path, *filters):
    return prestart("log", "list", "--log", path, "--format", "json", *filters).lines


@cache
def labelled_readings():
    """The labelled set's desk, with each package's gold reading as its file, so that it gets every sort of verdict."""
    folder = Path(_SCRATCH.name)
    for gold in map(json.loads, (LABELLED / "gold.jsonl").read_text(encoding="utf-8").splitlines()):
        (folder / f"{gold['id']}.json").write_text(json.dumps(gold["reading"], indent=1), encoding="utf-8")
    rows = [(it.id, f"{it.id}.json", it.asset, it.job, it.work_start) for it in read_desk(LABELLED / "desk.csv")]
    with (folder / "desk.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("id", "file", "asset", "job", "work_start"), *rows])
    return folder


@cache
def labelled_drafts():
    return drafts_of(LABELLED)


def labelled_log(folder, count=None):
    with DecisionLog(folder / "decisions.log", create=True) as log:
        log.append_all(labelled_drafts()[:count])
    return log.path


def check_doors(folder, *doors, scheme=DOORS, name="doors.json"):
    """Logs one package of the tiny scheme. Each door is sound but for what is given."""
    sound = {"label": "D1", "state": "clear", "width": 1, "inspected": START[:10]}
    (folder / name).write_text(json.dumps({"doors": [sound | door for door in doors]}), encoding="utf-8")
    options = ["--start", START, "--scheme", scheme, "--format", "json", "--log", folder / "decisions.log"]
    return prestart("check", folder / name, *options)


def changed_scheme(folder, *changes, of="worksafe"):
    copy = shutil.copytree(scheme_folder(of), folder / "scheme", dirs_exist_ok=True)
    for name, old, new in changes:
        text = (copy / name).read_text(encoding="utf-8")
        assert old in text
        (copy / name).write_text(text.replace(old, new), encoding="utf-8")
    return copy


def tamper(path, script):
    """As somebody careful would: the guards are lifted, and put back afterwards."""
    guards = {name: sql for name, sql in DEFINITIONS.items() if sql.startswith("CREATE TRIGGER")}
    with closing(sqlite3.connect(path)) as connection:
        steps = [*(f"DROP TRIGGER {name}" for name in guards), script, *guards.values()]
        connection.executescript(f"BEGIN; {'; '.join(steps)}; COMMIT")
