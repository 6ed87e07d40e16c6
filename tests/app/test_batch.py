"""A batch on many cores prints what it would on one, and leaves no process behind."""

import json
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from copy import copy

import pytest

from prestart import batch
from prestart.api import Checker
from prestart.cli.check import FORMATS
from prestart.cli.main import main
from prestart.corpus.generator.build import write_set
from prestart.corpus.generator.generate import generate
from prestart.eval import oracle
from prestart.facts.desk import read_desk
from prestart.log.store import DecisionLog

COUNT = 33


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    """Most are readings, which are quick to check. One file is missing."""
    folder = tmp_path_factory.mktemp("batch") / "set"
    packages = list(generate(COUNT, 1, oracle.verdicts))
    write_set(folder, packages)
    rows = ["id,file,work_start"]
    for position, (record, package) in enumerate(zip(read_desk(folder / "desk.csv"), packages, strict=True)):
        file = record.file if position % 11 == 1 else folder / f"{record.id}.reading.json"
        if position != 5 and file != record.file:
            file.write_text(json.dumps(package.gold["reading"]))
        rows.append(f"{record.id},{file},{record.work_start}")
    (folder / "desk.csv").write_text("\n".join(rows))
    return folder / "desk.csv"


@pytest.fixture(scope="module")
def on_one_core():
    return {}


@pytest.fixture
def check(desk, monkeypatch, capsys, on_one_core):
    def run(cores, *options):
        monkeypatch.setattr(batch, "cores", lambda: cores)
        status = main(["check", "--desk", str(desk), "--engine", "compiled", *map(str, options)])
        assert not multiprocessing.active_children()
        return status, *capsys.readouterr()

    def remembered(cores, *options):
        if cores == 1 and options not in on_one_core:
            on_one_core[options] = run(cores, *options)
        return on_one_core[options] if cores == 1 else run(cores, *options)

    return remembered


@pytest.mark.parametrize("name", FORMATS)
def test_each_format_has_the_same_bytes_on_three_cores_as_on_one(check, name):
    status, printed, errors = check(3, "--format", name)
    assert (status, printed, errors) == check(1, "--format", name)
    assert status == 2
    assert "PK-0006" in errors
    assert "0033" in printed


def test_both_engines_print_the_same_bytes(check):
    assert check(2, "--format", "json", "--engine", "pydatalog") == check(1, "--format", "json")


def test_the_log_keeps_the_same_entries_in_the_same_order(check, tmp_path):
    def kept(cores):
        check(cores, "--log", tmp_path / f"{cores}.db")
        with DecisionLog(tmp_path / f"{cores}.db") as log:
            return [(entry.package, entry.parts) for entry in map(log.entry, range(1, COUNT + 1))]

    assert kept(3) == kept(1)


def test_a_package_that_kills_its_worker_has_an_error_and_the_rest_are_reported(check, monkeypatch, tmp_path):
    packed, whole = batch._packed, check(1, "--format", "json")[1].splitlines()

    def die_at_twenty(written):
        return os.kill(os.getpid(), signal.SIGKILL) if written[1].package == "PK-0020" else packed(written)

    monkeypatch.setattr(batch, "_packed", die_at_twenty)
    status, printed, errors = check(2, "--format", "json", "--log", tmp_path / "log")
    (changed,) = (json.loads(now) for now, then in zip(printed.splitlines(), whole, strict=True) if now != then)
    assert (status, changed["package"], changed["may_start"]) == (2, "PK-0020", False)
    assert "was killed" in changed["error"] and changed["error"] in errors
    with DecisionLog(tmp_path / "log") as log:
        assert [log.entry(number).is_decision for number in (19, 20, COUNT)] == [True, False, True]


def test_a_worker_that_is_killed_once_costs_no_package(check, monkeypatch, tmp_path):
    packed, died = batch._packed, tmp_path / "died"

    def die_once(written):
        if written[1].package == "PK-0020" and not died.exists():
            died.touch()
            os.kill(os.getpid(), signal.SIGKILL)
        return packed(written)

    monkeypatch.setattr(batch, "_packed", die_once)
    assert check(2, "--format", "json") == check(1, "--format", "json") and died.exists()


def test_with_a_model_nothing_is_forked_so_the_run_has_one_budget(desk, monkeypatch):
    monkeypatch.setattr(batch, "cores", lambda: 2)
    checker = Checker(models={"readers": [{"name": "openai/unused"}], "cache": False})
    with batch.on_all_cores(checker, read_desk(desk), copy):
        assert not multiprocessing.active_children()


def test_workers_wait_for_a_reader_that_has_stopped_reading(desk, monkeypatch):
    done, packed = multiprocessing.get_context("fork").Value("i"), batch._packed

    def counted(outcome):
        done.value += 1
        return packed(outcome)

    monkeypatch.setattr(batch, "cores", lambda: 2)
    monkeypatch.setattr(batch, "_packed", counted)
    with batch.on_all_cores(Checker(engine="compiled"), read_desk(desk)[:1] * 400, copy):
        seen = 0
        while not seen or seen != done.value:
            seen = done.value
            time.sleep(0.3)
    assert seen < 200


@pytest.mark.parametrize(("send", "sent", "status"), [(os.killpg, signal.SIGINT, 130), (os.kill, signal.SIGKILL, -9)])
def test_ending_the_command_ends_its_workers_quietly(desk, send, sent, status):
    # A shell starts a background job with interrupts ignored.
    script = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler); "
    script += "from prestart import batch; from prestart.cli.main import main; batch.cores = lambda: 2; exit(main())"
    files = [read_desk(desk)[0].file] * 1000
    command = [sys.executable, "-c", script, "check", *files, "--start", "2026-09-17T10:00Z", "--format", "json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, start_new_session=True) as process:
        for _ in range(3):
            process.stdout.readline()
        send(process.pid, sent)
        # The workers hold these pipes too, so this returns only once they have all gone.
        printed, errors = process.communicate(timeout=60)
    assert (process.returncode, errors) == (status, b"")
    assert printed.count(b"\n") < 900
