"""What the board shows of a week, and what a close-out would take."""

import json
import re
from time import sleep

import pytest

from support.lockout import ANN
from support.web import CLEAN, EXPIRED, PACKAGES, Page, file_of
from support.week import Clock, cold_work, field_desk, field_file, week_files

ALWAYS = {"relief-valve", "pump-restart", "lockout", "missing"}


@pytest.fixture(scope="module")
def week(tmp_path_factory):
    clock = Clock()
    with field_desk(tmp_path_factory.mktemp("week") / "decisions.log", clock) as web:
        web.drop(*week_files())

        def at(moment="17T08:00", path="/board", **query):
            clock.moment = moment
            return web.get(path, params=query)

        yield at


def names(answer, within="<tbody>", until="</tbody>"):
    return re.findall(r'class="id"[^>]*>([^<]+)', answer.text.partition(within)[2].partition(until)[0])


@pytest.mark.parametrize(
    ("moment", "shift"),
    [
        ("17T08:00", {"long", "night", "thursday"}),
        ("17T20:00", {"long", "thursday", "small-hours"}),
        ("17T02:00", {"long", "night", "thursday"}),
        ("19T08:00", {"saturday"}),
    ],
)
def test_the_board_opens_on_the_shift_and_never_hides_what_must_be_seen(week, moment, shift):
    answer = week(moment)
    assert set(names(answer)) == shift | ALWAYS
    assert f"{7 - len(shift)} packages of other days not shown" in Page(answer).text


def test_with_nothing_today_every_day_is_shown(week):
    answer = week("28T08:00")
    assert (len(names(answer)), "Nothing starts on today’s shift" in answer.text) == (11, True)


def test_a_row_has_its_number_type_place_and_status(week):
    row = r"relief-valve LO-102 Lockout.* pump P-1A Relief valve .* 09:00 CDT Wed 16 Sep Suspended Isolations"
    assert re.search(row, Page(week(find="lo-102")).text)


@pytest.mark.parametrize(
    ("query", "shown"),
    [
        ({"day": "2026-09-15", "sort": "number"}, ["tuesday", "long", "missing"]),
        ({"status": "Suspended"}, ["relief-valve"]),
        ({"status": "isolations in place", "sort": "area"}, ["relief-valve", "lockout"]),
        ({"day": "all", "area": "amine tank tk-317"}, ["saturday"]),
        ({"day": "all", "area": "Tank TK317"}, ["saturday"]),
        ({"type": "cold work", "sort": "day"}, ["long", "night", "thursday"]),
        ({"find": "cw-417"}, ["saturday"]),
    ],
)
def test_filters_and_orders(week, query, shown):
    assert names(week(**query)) == shown


def test_an_area_takes_in_the_assets_that_the_site_links_to_it(log):
    with field_desk(log) as web:
        web.drop(*map(field_file, ("resin-tower", "next-tower", "cold-work")), start="2026-09-17T09:00")
        assert set(names(web.get("/board", params={"area": "TW-52"}))) == {"resin-tower", "next-tower"}


def test_a_filter_names_what_it_hides_that_must_be_seen(week):
    assert set(names(week(day="2026-09-19"), "Among them", "</div>")) == ALWAYS


@pytest.mark.parametrize(("moment", "running"), [("17T08:00", {"long", "night"}), ("17T11:00", {"long"})])
def test_a_close_out_keeps_what_is_suspended_isolated_unread_or_may_be_running(week, moment, running):
    answer = week(moment, "/board/close-out")
    assert set(names(answer, "data-staying", "</ul>")) == {"relief-valve", "lockout", "missing"} | running
    assert set(names(answer, "data-going", "</ul>")) == {"tuesday", "wednesday", "night"} - running


def test_an_extension_keeps_a_permit_running(log):
    reading = {
        "declared_hazards": ["cold_work"],
        "places": ["T-9"],
        "particulars": [{"item": "purpose", "text": "Paint the shell"}],
        "valid_from": "2026-09-15T08:00:00-05:00",
        "valid_to": "2026-09-15T16:00:00-05:00",
    }
    extended = reading | {
        "places": ["T-8"],
        "extensions": [{"until": "2026-09-18T16:00:00-05:00", "name": "Sue Signer"}],
    }
    with field_desk(log) as web:
        for name, each in {"over": reading, "extended": extended}.items():
            web.drop((f"{name}.json", json.dumps({"format": 1} | each).encode()), start="2026-09-15T09:00")
        answer = web.get("/board/close-out")
        assert (names(answer, "data-going", "</ul>"), names(answer, "data-staying", "</ul>")) == (
            ["over"],
            ["extended"],
        )
        assert "2026-09-15 08:00 CDT to 2026-09-18 16:00 CDT" in web.open("extended").text


def test_a_line_that_was_not_understood_keeps_a_permit_in_view_until_it_is_ticked_by_itself(log):
    name, text = cold_work("tuesday")
    with field_desk(log) as web:
        web.drop(cold_work("thursday"), start="2026-09-17T09:00")
        web.drop((name, text + b"\nStood down by operations, blinds still in"), start="2026-09-15T09:00")
        number = web.board()["tuesday"]["number"]
        board = web.get("/board")
        assert names(board) == ["tuesday", "thursday"]
        assert re.findall("None read|Not stated", board.text) == ["None read", "Not stated"]
        for path in ("/board/close-out", f"/board/remove?entry={number}"):
            answer = web.get(path)
            assert (names(answer, "data-warned", "</ul>"), Page(answer).boxes) == (
                ["tuesday"],
                [("entry", str(number))],
            )
        web.submit(web.page("/board/close-out"), "/close-out", entry=number)
        assert [*web.board()] == ["thursday"]


def test_a_close_out_says_what_it_kept_and_who_took_off_the_rest(log):
    with field_desk(log) as web:
        web.drop(*week_files())
        number = {name: each["number"] for name, each in web.board().items()}

        def close_out(person, *packages):
            sent = {"entry": [*map(number.get, packages)], "person": person}
            return Page(web.post("/board/close-out", data=sent)).text

        assert "Kept: pump-restart (it is in conflict with relief-valve)" in close_out("Ann Lee", "pump-restart")
        close_out("Ann Lee", "tuesday")
        said = close_out("Ben Ode", "tuesday", "wednesday", "long")
        assert "by Ann Lee (typed): tuesday. Taken off by Ben Ode (typed): wednesday." in said
        assert set(number) - set(web.board()) == {"tuesday", "wednesday"}


def test_permits_are_put_back_together_or_not_at_all(log):
    with field_desk(log) as web:
        web.drop(*map(field_file, ("pump-restart", "relief-valve")), start="2026-09-17T09:00")
        web.desk.remove([1, 2], person=ANN, why="")
        removal = {each.package: each.number for each in web.desk.taken_off()}
        restart, lockout, entries = removal["pump-restart"], removal["relief-valve"], web.entries()

        def put_back(*numbers):
            return Page(web.post("/board/put-back", data={"entry": numbers, "person": "Ben Ode"})).text

        assert "1 took nothing off" in put_back(lockout, 1)
        assert "would clear pump-restart" in put_back(restart)
        assert web.entries() == entries
        put_back(restart, lockout)
        assert [web.desk.log.entry(each + 1).outcome for each in range(entries, web.entries())] == ["held", "held"]


def test_what_was_just_dropped_is_shown_whatever_its_day(log):
    with field_desk(log) as web:
        web.drop(cold_work("thursday"), start="2026-09-17T09:00")
        answer = web.post("/board", files={"file": cold_work("saturday")}, data={"start": "2026-09-19T09:00"})
        while web.desk.intake.waiting:
            sleep(0.01)
        assert (set(names(web.get(answer.url))), names(web.get("/board"))) == ({"thursday", "saturday"}, ["thursday"])


def test_a_hand_over_is_of_the_board_that_was_read(web):
    web.put(CLEAN)
    seen = web.page("/board/hand-over")
    web.put(EXPIRED)
    refused = web.submit(seen, "/hand-over", {"to": "B. Lindqvist"})
    assert (refused.status, web.desk.last_handover(), EXPIRED in refused.text) == (409, None, True)
    for _ in range(2):
        board = web.submit(refused, "/hand-over", {"to": "B. Lindqvist"}, why="Mind the crane")
        assert re.search(r"handed over to B. Lindqvist, .* UTC: Mind the crane", board.text)
    assert web.entries() == 3


@pytest.mark.parametrize(
    ("start", "means"),
    [("9/17/2026 9:00", "2026-09-17T09:00:00-05:00"), ("2026-09-17T09:00Z", "2026-09-17T09:00:00Z")],
)
def test_the_zone_box_applies_to_a_desk_file_in_any_letter_case(web, start, means):
    listing = f"file,work_start\n{PACKAGES[CLEAN].file.name},{start}"
    page = web.drop(("desk.csv", listing.encode()), file_of(CLEAN), zone="america/chicago")
    assert web.board()[CLEAN]["work_start"] == means
    assert "datalist" in page.tags


def test_every_change_is_listed_and_names_the_permit_that_made_it(log):
    with field_desk(log) as web:
        for name in ("pump-restart", "relief-valve"):
            web.drop(field_file(name), start="2026-09-17T09:00")
        web.desk.remove([web.board()["relief-valve"]["number"]], person=ANN, why="")
        changes = re.findall(r'class="change">(.*)', web.get("/board").text)
    assert [("relief-valve" in each, ANN.name in each) for each in changes] == [(True, False), (True, True)]


def test_with_nothing_checked_it_does_not_say_that_no_conflict_was_found(log):
    with field_desk(log) as web:
        text = web.drop(week_files()[0]).text
    assert ("Nothing was compared" in text, "None was found" in text) == (True, False)


def test_times_are_at_the_site_or_else_at_the_permits_own_offset(web, tmp_path):
    web.drop(file_of(CLEAN), start="2026-09-17T11:05+01:00")
    assert re.search(r"logged \S+ \S+ UTC\+01:00", web.open(CLEAN).text)
    with field_desk(tmp_path / "field.log") as field:
        text = field.drop(cold_work("thursday"), start="2026-09-17T14:00Z").text + field.open("thursday").text
    assert ("09:00 CDT" in text, "UTC" in text.replace("UTC-05:00", "")) == (True, False)


def test_nothing_is_taken_off_past_a_conflict_that_arose_after_its_review(log):
    with field_desk(log) as web:
        web.drop(field_file("relief-valve"), start="2026-09-17T09:00")
        review = web.page("/board/remove", entry=1)
        web.drop(field_file("pump-restart"), start="2026-09-17T09:00")
        ticked = {"entry": web.board()["relief-valve"]["number"]}
        assert "a warning about relief-valve that you have not seen" in web.submit(review, "/remove", ticked).text
        assert len(web.board()) == 2
        web.submit(web.page("/board/remove", **ticked), "/remove", ticked)
        assert [*web.board()] == ["pump-restart"]
