"""Every command that reads a document takes its forms from --forms, or its scheme and forms from the site file."""

import json
import shutil
from pathlib import Path

import pytest

from support.logs import prestart

OSHA = Path(__file__).parents[3] / "corpus/samples/osha"
START = "2026-03-10T09:00-06:00"
PERMIT = [OSHA / "hot-work.txt", "--start", START]
WAYS = {"site": ["--site", OSHA / "site.yaml"], "options": ["--scheme", "osha", "--forms", OSHA / "forms"]}


@pytest.fixture(params=WAYS)
def options(request):
    return WAYS[request.param]


@pytest.fixture
def desk(tmp_path):
    shutil.copy(OSHA / "hot-work.txt", tmp_path / "a.txt")
    (tmp_path / "desk.csv").write_text(f"id,file,work_start\na,a.txt,{START}\n")
    return tmp_path / "desk.csv"


def test_check(options):
    assert prestart("check", *PERMIT, *options, "--engine", "compiled").status == 0
    assert prestart("check", *PERMIT, "--scheme", "osha", "--engine", "compiled").status == 1


def test_why(options):
    ran = prestart("why", PERMIT[0], "HW-WATCH", *PERMIT[1:], *options, "--engine", "compiled")
    assert "HW-WATCH is SATISFIED" in ran.text


def test_query(options):
    ran = prestart("query", 'verdict("HW-WATCH", _, satisfied)', *PERMIT, *options, "--format", "json")
    assert [line["holds"] for line in ran.lines] == [True]


def test_eval(options, desk, tmp_path):
    (report,) = prestart("check", "--desk", desk, *WAYS["site"], "--format", "json", "--engine", "compiled").lines
    verdicts = {row["control"]: row["verdict"] for row in report["controls"]}
    assert set(verdicts.values()) == {"SATISFIED"}
    (tmp_path / "gold.jsonl").write_text(json.dumps({"id": "a", "verdicts": verdicts}))
    ran = prestart("eval", tmp_path, *options, "--engine", "compiled")
    assert ran.status == 0 and f"{len(verdicts)}/{len(verdicts)}" in ran.text


def test_serve(options, tmp_path, monkeypatch):
    desks = []

    class Stopped:
        def __init__(self, office, _tls):
            desks.append(office.desk)

        def run(self, _):
            desks[0].close()

    monkeypatch.setattr("prestart.web.server.application", lambda office, _: office)
    monkeypatch.setattr("prestart.web.server.server_for", Stopped)
    assert prestart("serve", "--port", 0, "--log", tmp_path / "log", *options).status == 0
    assert desks[0].checker.check(PERMIT[0], START).may_start


@pytest.mark.parametrize("given", [WAYS["site"], ["--forms", OSHA / "forms"]], ids=WAYS)
def test_scheme_diff(given, desk, tmp_path, monkeypatch):
    # The prover reads no document, and is slow on osha.
    for direction in ("_loosenings", "_tightenings"):
        monkeypatch.setattr(f"prestart.cli.scheme.diff.{direction}", lambda *_, **__: 0)
    (tmp_path / "new").mkdir()
    tighter = "format: 1\nid: tighter\nversion: 1.0.0\nextends: osha\ncontrols: {GAS-AGE: {fresh_minutes: 30}}\n"
    (tmp_path / "new/scheme.yaml").write_text(tighter)
    ran = prestart("scheme", "diff", "osha", tmp_path / "new", "--desk", desk, *given)
    assert "a is now held: GAS-AGE EXPIRED" in ran.text
