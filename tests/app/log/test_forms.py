"""The log keeps the profile that a document was read by."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from prestart.log.replaying.replay import reading_of
from prestart.log.store import DecisionLog
from support.approving import approved_form
from support.audit import hot_work, saved
from support.logs import START, changed_scheme, prestart
from support.permits import FORM as PERMIT
from support.permits import PROFILE, changed
from support.taught import FORM, JOB, NO_WATCH, read_as_taught


@pytest.fixture
def path(tmp_path, monkeypatch):
    read_as_taught(monkeypatch)
    for reading in (hot_work(), hot_work(doubts=[NO_WATCH])):
        prestart("check", *saved(tmp_path, reading), "--log", tmp_path / "log")
    return tmp_path / "log"


def test_it_is_kept_once_and_restored(path):
    with DecisionLog(path) as log:
        first, second = log.entry(1), log.entry(2)
        assert first.parts["form"] == second.parts["form"] and b"slots" not in log.part(second, "reading")
        reading = reading_of(log, second)
    assert (reading.form, reading.descriptions[0].span.quote, reading.doubts[0].breach) == (FORM, JOB, True)
    assert prestart("log", "show", 2, "--part", "form", "--log", path).data == FORM.text.encode()
    assert "2 the same, byte for byte\n" in prestart("log", "replay", "--log", path).text


def test_the_listing_and_the_entry_say_what_holds_a_package_with_no_failing_row(path):
    assert prestart("log", "list", "--log", path).text.count("(no control fails)") == 1
    shown = prestart("log", "show", 2, "--log", path).text
    assert f"Not as the form asks: {NO_WATCH['reason']}" in shown and FORM.digest in shown and JOB in shown


def test_verify_finds_an_edited_profile(path):
    with DecisionLog(path) as log:
        digest = log.entry(1).parts["form"]
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("DROP TRIGGER parts_no_update")
        connection.execute("UPDATE parts SET zlib = x'00' WHERE digest = ?", [digest])
    assert "The form first kept by entry 1 was edited" in prestart("log", "verify", "--log", path).text


def compared_under(folder, permit, *changes):
    """Logged by a taught form, whose folder is then gone."""
    (folder / "permit.txt").write_text(permit, encoding="utf-8")
    form = approved_form(folder / "form", PROFILE)
    prestart("check", folder / "permit.txt", "--start", START, "--forms", form, "--log", folder / "log")
    shutil.rmtree(form)
    scheme = changed_scheme(folder, *(("scheme.yaml", *change) for change in changes))
    return prestart("log", "replay", "--log", folder / "log", "--scheme", scheme, "--format", "json")


def test_a_scheme_that_asks_for_more_reads_the_document_again_by_the_logged_profile(tmp_path):
    more = ("      signed_at: time\n", "      signed_at: time\n      firm: {type: text, optional: true}\n")
    stale = changed("09:10", "07:10", PERMIT)
    (found,) = compared_under(tmp_path, stale, more, ("fresh_minutes: 120", "fresh_minutes: 600")).lines
    assert (found["reading"], found["change"]) == ("read-again", "newly-cleared")
    assert [(flip["control"], flip["old"]) for flip in found["flips"]] == [("ATM-INIT", "EXPIRED")]


def test_a_logged_profile_that_does_not_fit_the_new_scheme_is_not_compared(tmp_path):
    ran = compared_under(tmp_path, PERMIT, ("      signed_at: time\n", "      signed_at: time\n      firm: name\n"))
    assert ran.status != 0 and "cannot be compared" in ran.error and "`signoff` needs its `firm`" in ran.error
