"""A check through the API meets what is live on the board."""

import pytest

from support.lockout import ACTIVE, ANN, ELSEWHERE, LOCKOUT, RESTART, START, at, field_checker, listing, put
from support.logs import prestart
from support.web import serving


@pytest.fixture
def web(log):
    with serving(log, field_checker()) as client:
        yield client


def check(web, *files):
    return web.post("/api/check", files=[("file", file) for file in files], data={"start": START}).json()


@pytest.mark.parametrize("name", ["restart.txt", "lock.txt"])
def test_a_restart_is_held_by_the_lockout_on_the_board_whatever_its_file_is_called(web, log, name):
    assert check(web, (name, RESTART))["may_start"]
    put(web.desk, ("lock.txt", LOCKOUT))
    before, report = web.board(), check(web, (name, RESTART))
    assert (report["may_start"], report["package"], len(report["conflicts"]["permits"])) == (False, name[:-4], 1)
    assert (web.board(), prestart("log", "replay", "--log", log).status) == (before, 0)


def test_a_permit_does_not_conflict_with_its_own_copy_but_shares_what_holds_it(web):
    put(web.desk, ("other.txt", ELSEWHERE), ("lock.txt", LOCKOUT))
    assert check(web, ("a.txt", ELSEWHERE + b"\n"))["may_start"]
    web.desk.suspend(at(web.desk, "other"), person=ANN, why="A leak")
    reasons = [it["reason"] for data in (ELSEWHERE, ACTIVE) for it in check(web, ("a.txt", data))["doubts"]]
    assert reasons == ["Suspended at the desk by Ann Lee: A leak", "Its copy on the board, lock, is suspended."]


@pytest.mark.parametrize("since", ["corrected", "replaced"])
def test_a_document_that_the_desk_has_since_found_wanting_does_not_clear_again(web, since):
    put(web.desk, ("other.txt", ELSEWHERE))
    if since == "corrected":
        reading = web.desk.cards()["other"].report.reading
        left = tuple(it for it in reading.records if it.type != "answer")
        corrected = reading.model_copy(update={"records": left, "read_by": (*reading.read_by, "person")})
        web.desk.correct(1, corrected, person=ANN, why="Those boxes are empty")
    else:
        put(web.desk, ("other.txt", ELSEWHERE.replace(b"personnel clear: Yes", b"personnel clear: No")))
    (doubt,) = check(web, ("a.txt", ELSEWHERE))["doubts"]
    assert doubt["reason"] == "Its copy on the board, other, has since been corrected or replaced, and is held."
    assert check(web, ("a.txt", ELSEWHERE + b"\n"))["may_start"]


def test_a_suspension_holds_a_check_though_the_copy_on_the_board_has_no_report(web):
    put(web.desk, listing(other="soon"), ("other.txt", ELSEWHERE))
    assert web.desk.suspend(1, person=ANN, why="A leak").report is None
    assert not check(web, ("a.txt", ELSEWHERE))["may_start"]


def test_every_file_part_is_of_the_one_package(web):
    report = check(web, ("note.txt", b"Do not start: the guard is off"), ("restart.txt", RESTART))
    assert (report["may_start"], {file["name"] for file in report["files"]}) == (False, {"note.txt", "restart.txt"})
