"""An upload that was acknowledged is never lost."""

import os
import signal
import subprocess
import sys
from pathlib import Path
from threading import Event
from time import sleep

import pytest

from prestart.api import Checker
from prestart.facts.desk import DeskRecord
from prestart.facts.limits import MAX_REFUSED_BYTES_LOGGED
from prestart.log.entry import LogError, digest_of
from prestart.web.desk.board.log import OutOfDate
from prestart.web.desk.uploads.dropped import DroppedFile
from prestart.web.desk.uploads.inbox import MOST_TRIES, Inbox
from prestart.web.desk.uploads.matching import Matcher
from support.lockout import (
    ANN,
    ELSEWHERE,
    PHOTO,
    RESTART,
    START,
    TOO_LATE,
    at,
    clear,
    field_checker,
    listing,
    opened,
    put,
)
from support.logs import handed_over
from support.settling import screen
from support.web import CLEAN, PACKAGES, file_of, quick_checker, serving

WORSE = RESTART.replace(b"All personnel clear: Yes", b"All personnel clear: No")
KILLED_BEHIND_A_SLOW_FILE = f"""
import os, signal, sys, threading
from pathlib import Path
from support.lockout import *
with opened(Path(sys.argv[1])) as desk:
    put(desk, ("restart.txt", RESTART))
    desk.checker.read = lambda *_: threading.Event().wait()
    desk.drop([DroppedFile("slow.txt", ELSEWHERE, START), DroppedFile("scan.txt", {WORSE!r}, START)], ANN)
    os.kill(os.getpid(), signal.SIGKILL)
"""


@pytest.fixture
def slow_reader(monkeypatch):
    """A file called `slow` is not read until this is set."""
    may_read, read = Event(), Checker.read
    monkeypatch.setattr(Checker, "read", lambda *it: (it[1].id != "slow" or may_read.wait(60)) and read(*it))
    yield may_read
    may_read.set()


def finish(desk):
    while desk.intake.waiting:
        sleep(0.01)


def test_what_a_killed_desk_had_accepted_is_read_and_until_then_the_old_clear_does_not_stand(log, slow_reader):
    tests = {"PYTHONPATH": str(Path(__file__).parents[3])}
    killed = subprocess.run([sys.executable, "-c", KILLED_BEHIND_A_SLOW_FILE, log], env=os.environ | tests, check=False)
    assert killed.returncode == -signal.SIGKILL
    with opened(log) as desk:
        assert (clear(desk), desk.cards()["restart"].is_awaited) == (set(), True)
        slow_reader.set()
        finish(desk)
        card = desk.cards()["restart"]
        assert (card.outcome.document, card.entry.by, clear(desk)) == (WORSE, ANN, {"slow"})
    assert Inbox(log, "osha").left_over() == {}


@pytest.mark.parametrize("is_joint", [True, False])
def test_nothing_is_clear_or_confirmed_on_any_server_while_a_file_is_unread(log, slow_reader, is_joint):
    checker = None if is_joint else quick_checker()
    (name, data), start = (("a.txt", RESTART), START) if is_joint else (file_of(CLEAN), PACKAGES[CLEAN].work_start)
    with opened(log, checker) as desk, opened(log, checker) as second:
        put(desk, (name, data), start=start)
        (package,), state = clear(second), second.state()
        read = desk.drop([DroppedFile("slow.jpg", PHOTO, start)])
        for each in (desk, second):
            assert (clear(each), each.state() == state) == (set(), False)
            with pytest.raises(OutOfDate, match="still being read"):
                each.confirm(1, person=ANN, why="")
        assert [it["outcome"] for it in handed_over(second.log, second.hand_over("Ben", person=ANN, why=""))] == [
            "not-checked"
        ]
        assert len(second.close_out([1], person=ANN, why="")) == 1
        checked = second.check_beside_the_board(DeskRecord(id="b", file=Path(name), work_start=start), data)
        assert checked.report.may_start != is_joint
        slow_reader.set()
        read.wait()
        assert clear(desk) == clear(second) == {package}


def test_a_correction_that_was_being_typed_is_saved_while_a_file_is_unread(log, slow_reader):
    with serving(log, field_checker()) as web:
        put(web.desk, ("restart.txt", RESTART))
        form = screen(web, "restart")
        read = web.desk.drop([DroppedFile("slow.jpg", PHOTO, START)])
        saved = web.submit(form, "/reading", {f"{form.slot_with('people_clear')}.reply": "no"}, why="Misread")
        assert (saved.status, web.board()["restart"]["outcome"]) == (200, "held")
        slow_reader.set()
        read.wait()


def test_every_copy_of_a_permit_that_was_left_at_a_stop_is_logged_and_the_last_stands(log, monkeypatch):
    copies = (RESTART, RESTART + b"\n", WORSE)
    with opened(log) as desk:
        monkeypatch.setattr(desk.intake, "_start", lambda *_, **__: None)
        for data in copies:
            desk.drop([DroppedFile("restart.txt", data, START)])
    with opened(log) as desk:
        finish(desk)
        logged = [it.entry.parts["document"] for it in desk.cards()["restart"].decisions]
        assert (logged, clear(desk)) == ([*map(digest_of, copies)], set())


def test_a_new_copy_that_is_read_only_after_a_later_drop_is_a_question(log, monkeypatch):
    with opened(log) as desk:
        put(desk, listing(restart=TOO_LATE), ("restart.txt", RESTART))
        with monkeypatch.context() as patch:
            patch.setattr(desk.intake, "_start", lambda *_, **__: None)
            desk.drop([DroppedFile("scan.txt", WORSE, START)])
        put(desk, listing(restart=START))
    with opened(log) as desk:
        finish(desk)
        assert (clear(desk), desk.cards()["scan"].outcome.document) == (set(), WORSE)
        assert "read after it" in desk.cards()["restart"].questions[0].text


def test_a_file_is_kept_when_a_row_of_its_drop_has_its_name_and_no_file(log):
    with opened(log) as desk:
        put(desk, listing(restart=START), ("restart.md", RESTART))
        assert [card.outcome.document for card in desk.cards().values()] == [None, RESTART]


def test_a_drop_is_placed_afresh_if_another_server_logs_first(log, monkeypatch):
    with opened(log) as desk, opened(log) as second:
        put(second, ("other.txt", ELSEWHERE))
        seen, place = at(second, "other"), Matcher.place

        def overtaken(*given):
            second.suspend(seen, person=ANN, why="A leak")
            place(*given)

        monkeypatch.setattr(Matcher, "place", overtaken)
        put(desk, ("restart.txt", RESTART))
        assert clear(desk) == clear(second) == {"restart"}


def test_a_drop_that_crashes_the_desk_goes_on_the_board_unread_and_keeps_no_other_off(log, monkeypatch, crashes):
    with opened(log) as desk, monkeypatch.context() as patch:
        place = Matcher.place
        patch.setattr(Matcher, "place", lambda *it: 1 / 0 if it[2].as_read and it[1].document == WORSE else place(*it))
        desk.drop([DroppedFile("restart.txt", WORSE, START)]).wait()
        put(desk, ("other.txt", ELSEWHERE))
        assert (clear(desk), desk.cards()["restart"].outcome.document) == ({"other"}, WORSE)
    crashes.clear()


def test_a_stop_between_the_log_and_the_inbox_undoes_no_later_act(log, monkeypatch):
    with opened(log) as desk, monkeypatch.context() as patch:
        patch.setattr(Inbox, "forget", lambda *_: None)
        put(desk, ("restart.txt", RESTART), ("other.txt", ELSEWHERE))
        put(desk, ("restart.txt", WORSE))
        desk.remove([desk.cards()["other"].entry.number], person=ANN, why="")
        head = desk.log.head()
    with opened(log) as desk:
        finish(desk)
        assert ([*desk.cards()], desk.log.head()) == (["restart"], head)


def test_a_drop_that_could_not_be_logged_holds_its_old_copy_and_is_tried_again(log, monkeypatch):
    def full(_):
        raise LogError("the disk is full")

    with opened(log) as desk:
        put(desk, ("restart.txt", RESTART))
        with monkeypatch.context() as patch:
            patch.setattr(desk._board.log, "append_all", full)
            desk.drop([DroppedFile("restart.txt", WORSE)]).wait()
        assert (clear(desk), [*desk.intake.faults]) == (set(), ["restart"])
        put(desk, ("other.txt", ELSEWHERE))
        assert desk.cards()["restart"].outcome.document == WORSE


def test_a_file_that_keeps_stopping_the_desk_goes_on_the_board_unread(log, monkeypatch):
    with opened(log) as desk:
        monkeypatch.setattr(desk.intake, "_start", lambda *_, **__: None)
        desk.drop([DroppedFile("restart.txt", RESTART, START)])
    for _ in range(MOST_TRIES):
        Inbox(log, "osha").count_try(1)
    with opened(log) as desk:
        finish(desk)
        outcome = desk.cards()["restart"].outcome
        assert ("stopped 3 times" in outcome.error, outcome.document) == (True, RESTART)


def test_a_large_file_that_cannot_be_read_is_kept_whole(log):
    large = PHOTO + bytes(MAX_REFUSED_BYTES_LOGGED)
    with opened(log) as desk:
        put(desk, ("scan.jpg", large))
    with opened(log) as desk:
        assert desk.cards()["scan"].outcome.document == large
