import json

from support.audit import hot_work
from support.deciding import START
from support.settling import settle
from support.taught import JOB, NO_WATCH, read_as_taught


def drop(web, reading):
    web.drop(("job.json", json.dumps(reading, indent=1).encode()), start=START)


def test_a_person_settles_a_breach_and_the_form_stays_with_the_reading(web, monkeypatch):
    read_as_taught(monkeypatch)
    drop(web, hot_work(doubts=[NO_WATCH]))
    board = web.page("/board").text
    assert "1 entry not as the form asks" in board and f"Put right or settle: {NO_WATCH['reason']}" in board
    before = web.board()["job"]["report"]
    page = settle(web, "job", why="The watch is on the attached sheet")
    after = web.board()["job"]["report"]
    assert (before["may_start"], after["may_start"]) == (False, True)
    assert after["form"] == before["form"] and after["form"]["name"] == "Hot work" and JOB in page.text


def test_the_board_and_the_page_give_the_provisional_failure(web):
    drop(web, hot_work(signoffs=[], doubts=[{"quote": "See Bob", "reason": "This was not read."}]))
    assert "1 line not read Provisionally missing AUTH-HW" in web.page("/board").text
    assert "Otherwise 1 control fails: AUTH-HW is provisionally MISSING." in web.page("/entries/1").text
