"""Whatever stops a writer, each report that was printed has its entry, and the log verifies."""

import json
import resource
import signal
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from prestart.log import store
from prestart.log.entry import LogError
from prestart.log.store import DecisionLog
from prestart.log.verify import verify
from support.logs import DOORS, START, labelled_drafts, labelled_log, listed, prestart

COMMAND = "import sys; from prestart.cli.main import main; sys.exit(main())"
# For each statement of a log's first two appends, a child that is killed just before it. A cache of one page makes
# SQLite write to the file in the middle of a transaction, so that there is something to roll back.
KILLED_AT_EACH_STATEMENT = """
import itertools, os, signal, sys
from pathlib import Path
from prestart.log import store
from prestart.log.entry import Draft, Statement, Verdict

folder, connect = Path(sys.argv[1]), store._connect
statement = Statement(kind="check", package="P", outcome="held", scheme="s", verdicts=[Verdict(*"CSRV", True)])
store.release()
for last in itertools.count():
    if child := os.fork():
        if os.waitpid(child, 0)[1] != signal.SIGKILL:
            break
        continue
    steps = itertools.count()
    def doomed(address):
        connection = connect(address)
        connection.execute("PRAGMA cache_size = 1")
        connection.set_trace_callback(lambda _: next(steps) == last and os.kill(os.getpid(), signal.SIGKILL))
        return connection
    store._connect = doomed
    log = store.DecisionLog(folder / f"{last}.log", create=True)
    for _ in range(2):
        entry = log.append(Draft(statement, {"document": os.urandom(100_000)}))
        (folder / f"{last}.head").write_text(entry.hash)
    os._exit(0)
"""


def batch(folder, prefix, size, **options):
    rows = ["id,file,work_start"]
    for number in range(size):
        door = {"label": f"{prefix}{number}", "state": "locked", "width": 1}
        (folder / f"{prefix}{number}.json").write_text(json.dumps({"doors": [door]}))
        rows.append(f"{prefix}{number},{prefix}{number}.json,{START}")
    (folder / f"{prefix}.csv").write_text("\n".join(rows))
    words = ["check", "--desk", f"{prefix}.csv", "--scheme", DOORS, "--format", "json", "--log", "decisions.log"]
    command = [sys.executable, "-c", COMMAND, *words, "--engine", "compiled"]
    return subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **options)


def logged_reports(path):
    assert verify(path).faults == []
    with DecisionLog(path) as log:
        return [log.part(log.entry(number + 1), "report") for number in range(log.head()[0])]


def test_a_writer_killed_before_any_statement_loses_no_acknowledged_entry(tmp_path):
    subprocess.run([sys.executable, "-c", KILLED_AT_EACH_STATEMENT, tmp_path], check=True)
    assert any(
        path.stat().st_size > 100_000 for path in tmp_path.glob("*.log") if not path.with_suffix(".head").exists()
    )
    kept = set()
    for path in tmp_path.glob("*.log"):
        head = path.with_suffix(".head")
        found = verify(path, head.read_text() if head.exists() else None)
        assert found.faults == []
        kept.add(found.entries)
        with DecisionLog(path, create=True) as log:
            assert log.append(labelled_drafts()[0]).number == found.entries + 1
        assert verify(path).faults == []
    assert kept == {0, 1, 2}


def test_a_killed_batch_has_logged_all_that_it_printed(tmp_path):
    printed = []
    for prefix, lines in (("A", 1), ("B", 20)):
        with batch(tmp_path, prefix, 400) as process:
            printed += [process.stdout.readline() for _ in range(lines)]
            process.kill()
            printed += [line for line in process.stdout if line.endswith(b"\n")]
        assert process.returncode == -signal.SIGKILL
        assert set(printed) <= set(logged_reports(tmp_path / "decisions.log"))


@pytest.mark.parametrize("room", [0, 5_000, 120_000])
def test_a_batch_stops_where_the_file_can_grow_no_more(tmp_path, room):
    limit = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))  # noqa: E731
    process = batch(tmp_path, "A", 100, preexec_fn=limit)
    printed, error = process.communicate()
    assert process.returncode == 2
    assert b"full" in error and b"Traceback" not in error
    assert bool(printed) == (room > 100_000)
    assert logged_reports(tmp_path / "decisions.log") == printed.splitlines(keepends=True)


def test_a_writer_can_go_on_once_a_full_disk_has_room(tmp_path):
    with DecisionLog(labelled_log(tmp_path, 2)) as log:
        log.rows("PRAGMA max_page_count = 1")
        with pytest.raises(LogError, match="the disk is full"):
            log.append_all(labelled_drafts())
        log.rows("PRAGMA max_page_count = 100000")
        log.append(labelled_drafts()[2])
    found = verify(log.path)
    assert (found.faults, found.entries) == ([], 3)


def test_writers_that_start_a_log_together_make_one_chain(tmp_path):
    processes = [batch(tmp_path, prefix, 60) for prefix in "ABC"]
    with ThreadPoolExecutor() as pool:
        outputs = [*pool.map(lambda process: process.communicate(), processes)]
    assert [error for _, error in outputs] == [b""] * 3
    printed = [line for output, _ in outputs for line in output.splitlines(keepends=True)]
    assert len(printed) == 180
    assert sorted(logged_reports(tmp_path / "decisions.log")) == sorted(printed)


def test_threads_share_a_log_and_it_verifies_while_they_write(tmp_path):
    with DecisionLog(tmp_path / "decisions.log", create=True) as log, ThreadPoolExecutor(6) as pool:
        appends = [pool.submit(log.append, draft) for draft in labelled_drafts()]
        while True:
            assert verify(log.path).faults == []
            if all(append.done() for append in appends):
                break
    assert sorted(append.result().number for append in appends) == [*range(1, len(appends) + 1)]


def test_a_report_that_cannot_be_logged_is_not_printed(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "WAIT_SECONDS", 0.05)
    path = labelled_log(tmp_path, 1)
    (tmp_path / "clear.json").write_text('{"doors": [{"label": "D1", "state": "clear", "width": 1}]}')
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        ran = prestart("check", tmp_path / "clear.json", "--start", START, "--scheme", DOORS, "--log", path)
    assert (ran.status, ran.text) == (2, "")
    assert "locked" in ran.error and "stopped at clear" in ran.error
    assert len(listed(path)) == 1


def test_each_commit_waits_for_the_disk_and_leaves_one_file(tmp_path):
    with DecisionLog(labelled_log(tmp_path, 1)) as log:
        assert (log.rows("PRAGMA synchronous"), log.rows("PRAGMA journal_mode")) == ([(3,)], [("delete",)])
        log.append(labelled_drafts()[1])
        assert [*tmp_path.iterdir()] == [log.path]
