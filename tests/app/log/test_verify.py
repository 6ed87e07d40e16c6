import hashlib
import json
import random
import sqlite3
import zlib
from contextlib import closing

import pytest

from prestart.log import verify as verifying
from prestart.log.entry import DamagedLog, LogError
from prestart.log.store import DecisionLog
from prestart.log.verify import verify
from support.logs import labelled_drafts, labelled_log, prestart, tamper

WITHOUT = (
    "DELETE FROM entries WHERE number {0}; DELETE FROM listing WHERE number {0}; DELETE FROM verdicts WHERE entry {0}"
)
PART = "(SELECT json_extract(body, '$.parts.{}') FROM entries WHERE number = 3)".format
TAMPERINGS = {
    "UPDATE entries SET body = replace(body, 'EXPIRED', 'SATISFIED') WHERE number = 2": "Entry 2 was edited",
    "UPDATE entries SET body = body || ' ' WHERE number = 6": "Entry 6 was edited",
    "UPDATE entries SET body = x'ff00' WHERE number = 1": "Entry 1 was edited",
    "UPDATE entries SET body = '[]' WHERE number = 1": "Entry 1 was edited",
    "UPDATE entries SET hash = 'x' WHERE number = 4": "Entry 4 was edited",
    WITHOUT.format("= 1"): "Entry 1 was removed",
    WITHOUT.format("IN (3, 4)"): "Entries 3 to 4 were removed",
    WITHOUT.format("= 6"): "no entry names",
    "DELETE FROM entries WHERE number > 4": "Entries after 4 were removed",
    "INSERT INTO entries SELECT 7, hash, body FROM entries WHERE number = 2": "Entry 7 is out of order",
    "INSERT INTO entries SELECT 0, hash, body FROM entries WHERE number = 2": "Entry 0 is out of order",
    "UPDATE listing SET outcome = 'nothing-found' WHERE number = 2": "Entry 2 is not listed as it was written",
    "DELETE FROM listing WHERE number = 2": "Entry 2 is not listed as it was written",
    "DELETE FROM verdicts WHERE entry = 3 AND fired": "Entry 3 is not listed as it was written",
    "INSERT INTO verdicts VALUES (0, 0, 's', 'c', 's', 'r', 'v', 1)": "not an entry",
    f"UPDATE parts SET zlib = x'{zlib.compress(b'other').hex()}' WHERE digest = {PART('document')}": (
        "The document first kept by entry 3 was edited"
    ),
    f"UPDATE parts SET zlib = 'text' WHERE digest = {PART('scheme')}": "The scheme first kept by entry 1 was edited",
    f"DELETE FROM parts WHERE digest = {PART('report')}": "The report first kept by entry 3 was removed",
    "DROP INDEX verdicts_by_rule": "changed or removed: verdicts_by_rule",
}


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setattr(verifying, "_ENTRIES_AT_A_TIME", 4)
    return labelled_log(tmp_path, 6)


def test_the_chain_can_be_checked_without_prestart(path):
    previous = "0" * 64
    with closing(sqlite3.connect(path)) as connection:
        parts = dict(connection.execute("SELECT digest, zlib FROM parts"))
        for (body,) in connection.execute("SELECT body FROM entries ORDER BY number"):
            assert json.loads(body)["previous"] == previous
            previous = hashlib.sha256(body.encode()).hexdigest()
    assert all(hashlib.sha256(zlib.decompress(data)).hexdigest() == digest for digest, data in parts.items())
    ran = prestart("log", "verify", "--log", path)
    assert ran.status == 0 and "6 entries" in ran.text and f"Head: {previous}" in ran.text


@pytest.mark.parametrize("script", TAMPERINGS)
def test_a_change_is_named_once(path, script):
    tamper(path, script)
    ran = prestart("log", "verify", "--log", path, "--format", "json")
    (found,) = ran.lines
    assert (ran.status, found["intact"], found["head"]) == (1, False, None)
    (fault,) = found["faults"]
    assert TAMPERINGS[script] in fault


def test_two_entries_that_changed_places_are_both_named(path):
    tamper(path, "; ".join(f"UPDATE entries SET number = {b} WHERE number = {a}" for a, b in [(2, 9), (3, 2), (9, 3)]))
    assert verify(path).faults == [
        "Entry 2 is out of order: it was written as entry 3.",
        "Entry 3 is out of order: it was written as entry 2.",
    ]


def test_an_edit_with_a_fresh_hash_breaks_the_next_link(path):
    with DecisionLog(path) as log:
        body = log.rows("SELECT body FROM entries WHERE number = 2")[0][0].replace('"release":"', '"release":"9')
    fresh = hashlib.sha256(body.encode()).hexdigest()
    tamper(path, f"UPDATE entries SET body = '{body}', hash = '{fresh}' WHERE number = 2")
    assert verify(path).faults == ["Entry 3 does not follow from entry 2: one of them was rewritten."]


def test_only_a_kept_head_shows_that_an_older_copy_was_put_back(path):
    older, first_head = path.read_bytes(), verify(path).head
    with DecisionLog(path) as log:
        head = log.append(labelled_drafts()[6]).hash
    assert "entry 6" in prestart("log", "verify", "--log", path, "--head", first_head.upper()).text
    path.write_bytes(older)
    assert prestart("log", "verify", "--log", path).status == 0
    ran = prestart("log", "verify", "--log", path, "--head", head)
    assert ran.status == 1 and "cut short or rewritten" in ran.text
    assert prestart("log", "verify", "--log", path, "--head", head[:8]).status == 2


@pytest.mark.parametrize("table", ["entries", "parts", "listing", "verdicts"])
def test_sqlite_itself_refuses_a_slip_of_the_hand(path, table):
    with closing(sqlite3.connect(path)) as connection, pytest.raises(sqlite3.IntegrityError, match="append-only"):
        connection.execute(f"DELETE FROM {table}")


def test_what_was_changed_is_never_shown_replayed_or_built_on(path):
    tamper(
        path,
        f"UPDATE parts SET zlib = x'00' WHERE digest = {PART('report')}; UPDATE entries SET hash = 1 WHERE number = 2",
    )
    for action in ("show", "replay"):
        for number in (2, 3):
            ran = prestart("log", action, number, "--log", path)
            assert (ran.status, ran.text) == (2, "") and "not as it was written" in ran.error
    with DecisionLog(path) as log, pytest.raises(DamagedLog):
        log.append(labelled_drafts()[2])


def test_a_file_that_is_cut_short_fails(path):
    whole = path.read_bytes()
    for size in (80, 4096, len(whole) // 2, len(whole) - 100):
        path.write_bytes(whole[:size])
        assert prestart("log", "verify", "--log", path).status == 1


def test_a_changed_byte_is_found_unless_nothing_that_is_kept_has_changed(path):
    def kept():
        with DecisionLog(path) as log:
            tables = [log.rows(f"SELECT * FROM {table}") for table in ("entries", "listing", "verdicts")]
            return tables, [log.kept(digest) for (digest,) in log.rows("SELECT digest FROM parts ORDER BY id")]

    whole, before, found = path.read_bytes(), kept(), 0
    for position in random.Random(1).sample(range(len(whole)), 200):
        path.write_bytes(whole[:position] + bytes([whole[position] ^ 0x55]) + whole[position + 1 :])
        try:
            faults = verify(path).faults
        except LogError:
            continue
        found += bool(faults)
        assert faults or kept() == before
    assert found > 50
