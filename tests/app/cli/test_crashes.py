"""A fault in prestart is the error of one package, never exit status 1, and never the end of a batch."""

import json
import os
import shutil
import signal
from pathlib import Path

import pytest

import prestart
from prestart import api, batch
from prestart.cli import check, query, report_text, why
from prestart.cli.main import main
from prestart.engine.report import Report
from prestart.facts.crashes import CRASH_LOG
from prestart.facts.desk import read_desk
from prestart.log import record
from prestart.log.replaying import compare, replay
from support.crashes import BAD, FAILED, crash_on_bad

SEEDS = Path(__file__).parents[2] / "fuzzing/seeds"
# The first looks at other permits, and so takes two passes.
SCHEMES = {"yard": SEEDS / "yard", "routes": Path(__file__).parents[2] / "support/routes"}
STAGES = {
    "reading": (api.Checker, "_read"),
    "deciding": (api, "decide"),
    "lapses": (Report, "lapse_of"),
    "writing": (Report, "to_json"),
}


class Panic(BaseException):
    """As a library that is written in Rust raises."""


@pytest.fixture(autouse=True)
def _crashes_are_meant(crashes):
    yield
    crashes.clear()


@pytest.fixture
def run(tmp_path, capsys):
    """Runs a command on a desk whose second package is BAD."""

    def run(*words, scheme="routes", count=3):
        shutil.copy(SEEDS / f"{scheme}.json", tmp_path / "one.json")
        ids = [BAD if number == 1 else f"P{number}" for number in range(count)]
        rows = [f"{name},one.json,T-{1 + (at > 2) * at},2026-09-17T10:00Z" for at, name in enumerate(ids)]
        (tmp_path / "desk.csv").write_text("\n".join(["id,file,asset,work_start", *rows]))
        options = ["--desk", tmp_path / "desk.csv", "--scheme", SCHEMES[scheme], "--engine", "compiled"]
        return main([*map(str, [*words, *options])]), *capsys.readouterr()

    return run


def assert_only_bad_failed(result, count=3):
    status, printed, errors = result
    lines = [*map(json.loads, printed.splitlines())]
    assert (status, len(lines)) == (2, count)
    assert [line["package"] for line in lines if FAILED in line.get("error", "")] == [BAD]
    assert sum("error" in line for line in lines) == errors.count(FAILED) == 1
    assert "Traceback" not in errors and "a secret" not in printed + errors
    return lines


@pytest.mark.parametrize("count", [3, 33], ids=["serial", "processes"])
@pytest.mark.parametrize("scheme", SCHEMES)
@pytest.mark.parametrize("stage", STAGES)
def test_the_batch_goes_on(run, monkeypatch, stage, scheme, count):
    monkeypatch.setattr(batch, "cores", lambda: 2)
    crash_on_bad(monkeypatch, *STAGES[stage])
    lines = assert_only_bad_failed(run("check", "--format", "json", scheme=scheme, count=count), count)
    assert lines[1]["may_start"] is False


@pytest.mark.parametrize("stage", ["summary_of", "decide"])
def test_a_worker_is_killed_in_either_of_two_passes(run, monkeypatch, stage):
    monkeypatch.setattr(batch, "cores", lambda: 2)
    crash_on_bad(monkeypatch, api, stage, lambda _: os.kill(os.getpid(), signal.SIGKILL))
    status, printed, _ = run("check", "--format", "json", scheme="yard", count=33)
    lines = [*map(json.loads, printed.splitlines())]
    assert (status, len(lines), [line["package"] for line in lines if "error" in line]) == (2, 33, [BAD])
    assert {row["control"]: row["verdict"] for row in lines[0]["controls"]}["ALONE"] != "SATISFIED"


@pytest.mark.parametrize("kind", [RecursionError, MemoryError, SystemExit, Panic, OSError])
def test_whatever_is_raised(run, monkeypatch, kind):
    crash_on_bad(monkeypatch, api, "decide", kind)
    assert kind.__name__ in assert_only_bad_failed(run("check", "--format", "json"))[1]["error"]


def test_its_neighbours_see_a_permit_that_was_not_read(run, monkeypatch):
    crash_on_bad(monkeypatch, api, "summary_of")
    lines = assert_only_bad_failed(run("check", "--format", "json", "--engine", "compiled", scheme="yard"))
    assert {row["control"]: row["verdict"] for row in lines[0]["controls"]}["ALONE"] != "SATISFIED"
    assert f"{BAD} was not read" in run("query", "unsettled(_, _, Why)", scheme="yard")[1]


def test_in_the_threads_that_ask_a_model(run, monkeypatch, tmp_path):
    run("check")
    crash_on_bad(monkeypatch, api.Checker, "_read", Panic)
    models = {"readers": [{"name": "openai/unused"}], "cache": False, "max_calls": 0}
    outcomes = api.Checker(scheme=SCHEMES["routes"], models=models).check_all(read_desk(tmp_path / "desk.csv"))
    assert [(each.crashed, each.report is None) for each in outcomes] == [(False, False), (True, True), (False, False)]


def test_in_printing_a_report(run, monkeypatch, tmp_path):
    part, written = report_text.part, []

    def fragile(scheme, outcome):
        written.append(outcome.package)
        return 1 / 0 if outcome.package == BAD and outcome.report else part(scheme, outcome)

    monkeypatch.setattr(report_text, "part", fragile)
    status, printed, errors = run("check", "--log", tmp_path / "log")
    assert (status, "P2" in printed, errors.count(FAILED), written) == (2, True, 1, ["P0", BAD, BAD, "P2"])
    with record.DecisionLog(tmp_path / "log") as log:
        assert not log.entry(2).is_decision


def test_in_logging_it(run, monkeypatch, tmp_path, capsys):
    crash_on_bad(monkeypatch, record, "facts_part")
    assert_only_bad_failed(run("check", "--format", "json", "--log", tmp_path / "log"))
    with record.DecisionLog(tmp_path / "log") as log:
        assert [log.entry(number).is_decision for number in (1, 2, 3)] == [True, False, True]


def test_in_a_query(run, monkeypatch):
    crash_on_bad(monkeypatch, query, "answer")
    assert_only_bad_failed(run("query", "verdict(C, _, V)", "--format", "json"))


@pytest.mark.parametrize("place", [(api, "decide"), (why, "why")])
def test_in_why(run, monkeypatch, place):
    crash_on_bad(monkeypatch, *place)
    status, printed, errors = run("why", BAD, "WIDTH")
    assert (status, printed, FAILED in errors) == (2, "", True)


@pytest.mark.parametrize(("module", "options"), [(replay, []), (compare, ["--scheme", str(SCHEMES["routes"])])])
def test_in_a_replay(run, monkeypatch, tmp_path, capsys, module, options):
    run("check", "--log", tmp_path / "log")
    calls = crash_on_bad(monkeypatch, module, "decide")
    assert main(["log", "replay", "--log", str(tmp_path / "log"), *options]) == 2
    assert (len(calls), capsys.readouterr().err.count(FAILED)) == (3, 1)


def test_in_eval(tmp_path, monkeypatch, capsys):
    assert main(["corpus", "build", str(tmp_path / "set"), "--count", "3"]) == 0
    crash_on_bad(monkeypatch, api, "decide", bad="PK-0002")
    assert main(["eval", str(tmp_path / "set"), "--engine", "compiled", "--save", str(tmp_path / "run")]) == 2
    assert capsys.readouterr().err.count(FAILED) == 1
    assert [bool(each["error"]) for each in json.loads((tmp_path / "run").read_text())["packages"]] == [0, 1, 0]


def test_the_python_api_raises_its_own_error_with_the_cause(monkeypatch):
    crash_on_bad(monkeypatch, api, "decide")
    with pytest.raises(prestart.PrestartError, match=FAILED) as raised:
        prestart.check(SEEDS / "routes.json", scheme=SCHEMES["routes"], package=BAD)
    assert isinstance(raised.value.__cause__, KeyError)


@pytest.mark.parametrize("stage", ["add_arguments", "run"])
def test_any_other_crash_of_the_command_exits_2(run, monkeypatch, stage):
    monkeypatch.setattr(check, stage, lambda _: 1 / 0)
    status, _, errors = run("check")
    assert (status, "ZeroDivisionError at main.py" in errors, "Traceback" in errors) == (2, True, False)
    monkeypatch.setattr(CRASH_LOG, "handlers", [])
    monkeypatch.setenv("PRESTART_TRACEBACK", "1")
    status, _, errors = run("check")
    assert (status, "Traceback" in errors) == (2, True)
