import shutil
from threading import Event

import pytest

from prestart.api import Checker
from prestart.facts.limits import MAX_FILE_BYTES
from prestart.log.entry import LogError
from prestart.log.verify import verify
from prestart.rules.load import scheme_folder
from support import models
from support.logs import START, prestart
from support.settling import settle
from support.web import CLEAN, DOUBTED, EXPIRED, FORMS, PACKAGES, Page, desk_file, file_of, serving


def test_the_board_is_worst_first_with_fixes_by_who_and_what_lapses(web):
    web.drop(("lapsing.txt", file_of(CLEAN)[1]), start="2026-09-17T10:50Z")
    page = web.put(CLEAN, DOUBTED, EXPIRED, "SAMPLE-14")
    assert [*web.board()] == ["SAMPLE-14", EXPIRED, DOUBTED, "lapsing", CLEAN]
    assert "3 held 2 nothing found 0 of 5 confirmed" in page.text
    assert "The gas tester 1 SAMPLE-08 Get a new flammable test" in page.text
    lapsing = page.text.partition("within an hour of its start")[2].partition("Who must act")[0]
    assert lapsing.strip().startswith("lapsing ATM-INIT Good until 10:50: 0 min to spare")


def test_each_file_takes_its_own_start_or_the_common_one_in_the_zone_given(web):
    fields = {"start": "2026-09-17T10:30", "start of SAMPLE-08.txt": "2026-09-17T11:30", "zone": "Europe/London"}
    web.drop(file_of(CLEAN), file_of(EXPIRED), **fields)
    starts = {package: entry["report"]["work_start"] for package, entry in web.board().items()}
    assert starts == {CLEAN: "2026-09-17T09:30:00Z", EXPIRED: "2026-09-17T10:30:00Z"}


@pytest.mark.parametrize(
    ("files", "fields", "cause"),
    [
        ([("a.txt", b"a")], {}, "Give the start of a.txt"),
        ([("a.txt", b"a")], {"start": "2026-09-17T10:00"}, "has no time zone"),
        ([("a.txt", b"a")], {"start": "2026-10-25T01:30", "zone": "Europe/London"}, "clock change"),
        ([("a.txt", b"a")], {"start": "2026-09-17T10:00", "zone": "../zone"}, "is not a time zone"),
        ([("x/a.txt", b"a"), ("y/a.txt", b"b")], {"start": START}, "Two different files"),
        ([("desk.csv", b"name,when")], {}, "no header has the columns"),
        ([("desk.csv", b"id,file,work_start\n1,x/a.txt,\n2,y/a.txt,")], {}, "sends names alone"),
        ([], {"start": START}, "Choose at least one file"),
    ],
)
def test_a_drop_that_cannot_be_used_is_refused_whole(shared, files, fields, cause):
    page = shared.drop(*files, **fields)
    assert (page.status, cause in page.text, shared.entries()) == (422, True, 0)


def test_a_desk_file_names_no_path_and_nothing_dropped_is_left_out(web):
    listing = f"Morning list\nID;File;Work start\nfar;{PACKAGES[CLEAN].file};{START}\nbig;big.pdf;{START}\n"
    web.drop(("Monday (1).csv", listing.encode()), ("big.pdf", b"a" * (MAX_FILE_BYTES + 1)), file_of(EXPIRED))
    errors = {package: entry["report"]["error"] for package, entry in web.board().items()}
    assert errors["far"] == "SAMPLE-05.txt: the desk file lists it, but it was not dropped in"
    assert "larger than the limit" in errors["big"]
    assert "has no start" in errors[EXPIRED]
    assert web.post(f"/entries/{web.board()['far']['number']}/confirm", data={"person": "A"}).status_code == 422

    web.drop(file_of(CLEAN))
    web.submit(web.open(EXPIRED), "/start", start="2026-09-17T11:00", zone="UTC")
    assert web.board()["far"]["outcome"] == "nothing-found"
    assert web.verdicts(EXPIRED)["ATM-FLAM"] == "EXPIRED"


def test_a_new_copy_shows_what_changed_and_needs_confirming_again(web):
    web.put(EXPIRED)
    web.submit(web.open(EXPIRED), "/confirm")
    web.put(EXPIRED)
    assert (web.entries(), web.board()[EXPIRED]["confirmed_by"]) == (2, ["A. Okafor"])

    name, data = file_of(EXPIRED)
    page = web.drop((name, data.replace(b"09:40", b"10:40")))
    assert "new document ATM-FLAM expired → SATISFIED" in page.text.partition("not confirmed since")[2][:200]
    assert "Changed since" in page.text.partition("Take the ticked")[0]
    assert (web.board()[EXPIRED]["confirmed_by"], web.board()[EXPIRED]["asset"]) == ([], PACKAGES[EXPIRED].asset)


def test_a_desk_file_alone_gives_new_starts(web):
    web.put(CLEAN)
    name, data = desk_file(CLEAN)
    web.drop((name, data.replace(b"T10:05", b"T11:30")))
    assert web.verdicts(CLEAN)["ATM-INIT"] == "EXPIRED"


def test_a_what_if_logs_nothing_and_a_move_is_logged_by_name(web):
    web.put(CLEAN)
    assert "SAMPLE-05ATM-INIT satisfied → EXPIRED" in web.page("/board", slip=46).text
    assert "No verdict." in web.page("/board", slip=45).text
    trial = web.open(CLEAN, start="2026-09-17T10:51", zone="+0000")
    assert "ATM-INIT satisfied → EXPIRED" in trial.text
    assert not any("/confirm" in action for action in trial.forms)
    assert "for a start at 10:51" in web.page(next(link for link in trial.links if "/why/" in link)).text
    assert (web.entries(), web.board()[CLEAN]["outcome"]) == (1, "nothing-found")

    web.submit(trial, "/start", why="The crane is late")
    moved = web.board()[CLEAN]
    assert [moved[key] for key in ("outcome", "person", "why", "about")] == [
        "held",
        "A. Okafor",
        "The crane is late",
        1,
    ]


def test_a_confirmation_needs_a_name_is_logged_once_and_changes_no_verdict(web):
    web.put(EXPIRED)
    page = web.open(EXPIRED)
    assert web.submit(page, "/confirm", person=" ").status == 422
    for _ in range(2):
        assert "Confirmed by A. Okafor" in web.submit(page, "/confirm").text
    assert (web.entries(), web.board()[EXPIRED]["report"]["may_start"]) == (2, False)


def test_nobody_confirms_a_report_that_has_changed_under_them(web):
    web.put(CLEAN)
    seen = web.open(CLEAN)
    web.post("/entries/1/start", data={"start": "2026-09-17T12:00Z", "person": "B. Lindqvist"})
    refused = web.submit(seen, "/confirm", why="Read it twice")
    assert refused.status == 409
    assert "changed by B. Lindqvist" in refused.text
    assert "Read it twice" in refused.text
    assert (web.entries(), web.board()[CLEAN]["confirmed_by"]) == (2, [])


def test_two_desks_on_one_log_see_each_others_work(web, log, monkeypatch):
    web.put(CLEAN)
    with serving(log) as other:
        seen = other.open(CLEAN)
        web.post("/entries/1/start", data={"start": "2026-09-17T12:00Z", "person": "B. Lindqvist"})
        with monkeypatch.context() as patch:
            # As if the move had come between its last look and its write.
            patch.setattr(other.desk._board, "catch_up", lambda: None)
            assert other.submit(seen, "/confirm").status == 409
        assert other.board() == web.board()
    assert web.entries() == 2


def test_a_restart_finds_the_same_board_and_logs_nothing(log):
    with serving(log) as web:
        web.drop(("empty.txt", b""), start=START)
        web.put(CLEAN, DOUBTED, EXPIRED)
        settle(web, DOUBTED, why="Another valve")
        web.submit(web.open(DOUBTED), "/confirm")
        ticked = {"entry": web.board()[CLEAN]["number"]}
        web.submit(web.page("/board/remove", **ticked), "/remove", ticked)
        before = web.board(), web.entries(), web.get("/board").text
    with serving(log) as web:
        assert (web.board(), web.entries(), web.get("/").text) == before
        assert [*web.board()] == ["empty", EXPIRED, DOUBTED]
    assert not verify(log, None).faults
    assert prestart("log", "replay", "--log", log).status == 0


def test_a_restart_under_a_tighter_scheme_decides_again(log, tmp_path):
    with serving(log) as web:
        web.put(CLEAN)
        web.submit(web.open(CLEAN), "/confirm")
    file = shutil.copytree(scheme_folder("worksafe"), tmp_path / "tight") / "scheme.yaml"
    file.write_text(file.read_text().replace("fresh_minutes: 120", "fresh_minutes: 30"))
    with serving(log, Checker(scheme=file.parent, forms=FORMS, engine="compiled")) as web:
        assert (web.verdicts(CLEAN)["ATM-INIT"], web.board()[CLEAN]["confirmed_by"]) == ("EXPIRED", [])
        assert "NOTHING FOUND" in web.page("/entries/1").text


def test_samples_show_until_the_desk_is_used_and_never_reach_its_log(web):
    front = web.page("/")
    assert "These packages are invented" in front.text
    assert "NOT CHECKED" not in front.text
    sample = web.page(next(link for link in front.links if link.startswith("/samples/entries/")))
    assert "Confirmed by" in web.submit(sample, "/confirm").text
    assert web.post("/samples/board", files={"file": file_of(CLEAN)}, data={"start": START}).status_code == 405
    assert web.entries() == 0
    web.put(CLEAN)
    assert (EXPIRED in web.page("/").text, [*web.board()]) == (False, [CLEAN])


def test_checks_made_elsewhere_can_be_brought_to_the_board(web, log):
    prestart("check", PACKAGES[CLEAN].file, "--start", PACKAGES[CLEAN].work_start, "--log", log, "--forms", FORMS)
    assert web.board() == {}
    web.submit(web.page("/log"), "/board/add", entry=1)
    assert web.board()[CLEAN]["outcome"] == "nothing-found"


def test_a_drop_that_could_not_be_logged_is_said_and_not_shown(web, monkeypatch):
    def full(_):
        raise LogError("the disk is full")

    monkeypatch.setattr(web.desk._board.log, "append_all", full)
    assert "SAMPLE-05 did not reach the board: the disk is full" in web.put(CLEAN).text
    assert web.board() == {}


def test_the_board_shows_progress_while_a_model_reads(log, tmp_path, monkeypatch):
    monkeypatch.setattr("prestart.web.routes.board._WAIT_SECONDS", 0)
    asked, may_answer = Event(), Event()
    note = models.write_note(tmp_path, extra="Zorblat quince the frabjous widget under RP-208.")
    replies = {False: models.said(models.good_reply()), True: models.concerned()}
    models.give_a_pass("openai/a", None)
    models.answer_in_process(monkeypatch, lambda it: (asked.set(), may_answer.wait(60), replies[it.is_second_look])[-1])
    with serving(log, Checker(models={"readers": ["openai/a"], "cache": False}, engine="compiled")) as web:
        web.post("/board", files={"file": (note.name, note.read_bytes())}, data={"start": models.START})
        assert asked.wait(60)
        waiting = Page(web.get("/board"))
        may_answer.set()
        assert "Reading: 0 of 1 done" in waiting.text
        assert "Not on the board yet: note" in waiting.text
        assert "Reading:" not in web.put(CLEAN).text
        assert "openai/a" in " ".join(web.board()["note"]["report"]["read_by"])
