"""What a query may take of memory, what a refused file may take of the log, and who may read the log."""

import json
import os
import stat
import subprocess
import sys
from hashlib import sha256
from pathlib import Path
from random import Random

import pytest

from prestart.cli.main import main
from prestart.facts.person import Person
from prestart.log.store import DecisionLog
from prestart.log.verify import verify
from support.authoring import ROUTES
from support.web import serving

READING = Path(__file__).parents[1] / "fuzzing/seeds/routes.json"
GREEDY = ", ".join(f"room(name: R{number})" for number in range(30))
SMALL_LIMIT = "from prestart.facts import limits; limits.MAX_QUERY_MEMORY_BYTES = 30_000_000; "
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has the limit")


def check_into(log):
    return main(["check", str(READING), "--scheme", str(ROUTES), "--log", str(log)])


def python(code, *words, given=None):
    command = [sys.executable, "-c", SMALL_LIMIT + code, *map(str, words)]
    return subprocess.run(command, input=given, capture_output=True, text=True, check=False)


@on_linux
def test_the_command_stops_a_query_at_its_memory_limit():
    code, package = "from prestart.cli.main import main; exit(main())", [READING, "--scheme", ROUTES]
    done = python(code, "query", GREEDY, *package)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "its limit of 30,000,000 bytes of memory" in done.stderr
    assert python(code, "query", "room(name: Room)", *package).stdout.endswith("2 answers.\n")


@on_linux
def test_so_does_the_desk(tmp_path):
    check_into(tmp_path / "log")
    request = {"log": str(tmp_path / "log"), "numbers": [1], "question": {"query": GREEDY}, "typed": {}}
    code = "limits.MAX_QUERY_ROWS = 10**9; from prestart.web.query_process import _main; _main()"
    done = python(code, given=json.dumps(request | {"with_replaced": False}))
    assert "its limit of 30,000,000 bytes of memory" in json.loads(done.stdout)["error"]


def test_a_large_file_that_is_refused_is_identified_in_the_log_and_not_kept(tmp_path):
    large, log = Random(1).randbytes(2_000_000), tmp_path / "log"
    with serving(log, scheme=str(ROUTES)) as client:
        for file in (("large.pdf", large), ("small.pdf", b"no PDF")):
            client.post("/api/check", files={"file": file})
        first, second = map(client.desk.log.entry, (1, 2))
        said = json.loads(client.desk.log.part(first, "refused"))
        assert said == {"bytes": len(large), "sha256": sha256(large).hexdigest()}
        assert client.desk.log.part(second, "document") == b"no PDF"
    assert log.stat().st_size < 200_000
    assert not verify(log, None).faults
    with serving(log, scheme=str(ROUTES)) as client:
        assert (client.entries(), client.page("/entries/1").status) == (2, 200)


def test_a_new_start_for_a_file_that_was_not_kept_asks_for_the_file(tmp_path):
    with serving(tmp_path / "log") as client:
        client.post("/api/check", files={"file": ("large.pdf", bytes(2_000_000))}, data={"start": "2026-09-17T10:00Z"})
        client.desk.receive_from_log([1]).wait()
        card = client.desk.move_start(2, "2026-09-17T11:00Z", person=Person("A. Okafor"), why="")
    assert card.outcome.error == "large.pdf: there is no copy of it to read: give the file again"


@pytest.fixture
def no_umask():
    before = os.umask(0)
    yield
    os.umask(before)


def test_a_new_log_and_its_journal_are_private(tmp_path, no_umask):
    with DecisionLog(tmp_path / "log", create=True) as log, log._writing():
        log.rows("CREATE TABLE makes_a_journal (one)")
        modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in tmp_path.iterdir()}
    assert modes == {"log": 0o600, "log-journal": 0o600}


def test_a_log_that_its_owner_has_shared_stays_shared(tmp_path):
    check_into(log := tmp_path / "log")
    log.chmod(0o660)
    check_into(log)
    assert stat.S_IMODE(log.stat().st_mode) == 0o660
