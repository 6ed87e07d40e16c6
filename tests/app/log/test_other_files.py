"""A file that is not a log is refused, and it and its folder are left as they were."""

import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from support.logs import LABELLED, START, check_doors, labelled_log, listed, prestart

CHECK = ["check", LABELLED / "packages/OL-01.txt", "--start", START]
COMMANDS = [CHECK, *(["log", action] for action in ("list", "show", "verify", "replay", "stats"))]


def database(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def database_left_open(path):
    """Its WAL has not been applied, and SQLite would apply it on being asked anything."""
    with closing(sqlite3.connect(live := path.with_name("live"))) as connection:
        connection.executescript("PRAGMA journal_mode = WAL; CREATE TABLE entries (note)")
        shutil.copy(live, path)
        shutil.copy(f"{live}-wal", f"{path}-wal")


def contents(folder):
    return {path.name: path.is_file() and (path.read_bytes(), path.stat().st_mtime_ns) for path in folder.iterdir()}


@pytest.mark.parametrize(
    "make",
    [
        lambda path: path.write_text("id,file,work_start\n"),
        lambda path: path.write_text("\n"),
        lambda path: path.write_bytes(b"SQLite format 3\0"),
        lambda path: database(path, "CREATE TABLE entries (number, hash, body); PRAGMA user_version = 1"),
        lambda path: database(path, "VACUUM"),
        database_left_open,
        lambda path: path.mkdir(),
        os.mkfifo,
    ],
)
def test_it_is_refused_untouched(tmp_path, make):
    make(tmp_path / "other")
    before = contents(tmp_path)
    for command in COMMANDS:
        ran = prestart(*command, "--log", tmp_path / "other")
        assert (ran.status, ran.text) == (2, "")
        assert "is not a prestart decision log" in ran.error
    assert contents(tmp_path) == before


def test_a_later_format_is_refused_untouched(tmp_path):
    database(path := labelled_log(tmp_path, 1), "PRAGMA user_version = 2")
    before = contents(tmp_path)
    for command in COMMANDS:
        ran = prestart(*command, "--log", path)
        assert ran.status == 2 and "format 2" in ran.error
    assert contents(tmp_path) == before


def test_only_a_check_starts_a_log(tmp_path):
    for command in COMMANDS[1:]:
        assert "there is no log" in prestart(*command, "--log", tmp_path / "new").error
    assert "folder may be missing" in prestart(*CHECK, "--log", tmp_path / "no" / "new").error
    assert contents(tmp_path) == {}


def test_reading_changes_nothing(tmp_path):
    path = labelled_log(tmp_path, 2)
    before = contents(tmp_path)
    assert [prestart(*command, "--log", path).status for command in COMMANDS[1:]] == [0] * 5
    assert contents(tmp_path) == before


def test_an_empty_file_is_a_log_with_no_entries(tmp_path):
    (path := tmp_path / "decisions.log").touch()
    assert listed(path) == [] and path.read_bytes() == b""
    check_doors(tmp_path, {})
    assert len(listed(path)) == 1


@pytest.mark.parametrize("name", [":memory:", "a?mode=memory", "50% #1.log", "file:x", "журнал"])
def test_any_name_is_a_file_of_that_name(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    prestart(*CHECK, "--log", name)
    assert [*contents(tmp_path)] == [name] and len(listed(name)) == 1
