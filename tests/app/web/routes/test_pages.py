import shutil
from pathlib import Path

import pytest

from prestart.log.replaying.replay import report_of
from prestart.log.store import DecisionLog
from prestart.web.views.timeline import timeline_of
from support.lockout import ANN
from support.logs import START, prestart
from support.settling import add, answers, screen, settle
from support.teaching import approve, drop_copy, may_start, teach
from support.web import CLEAN, CORPUS, DOUBTED, EXPIRED, PACKAGES, Page, file_of, quick_checker, serving

MARKUP = '<marquee>"x"</marquee>'


@pytest.fixture(scope="module")
def morning(shared):
    shared.put(CLEAN, DOUBTED, EXPIRED)
    shared.submit(shared.open(EXPIRED), "/confirm", why="Crew told")
    return shared


def found_by(web, **filters):
    return [int(link.rpartition("/")[2]) for link in web.page("/log", **filters).links if "/entries/" in link]


def test_the_log_is_searched_newest_first(morning):
    assert found_by(morning) == [4, 3, 2, 1]
    assert found_by(morning, rule="r-atm-02", verdict="EXPIRED") == [3]
    assert found_by(morning, text="okafor crew") == [4]
    assert found_by(morning, asset="T-212", since="2026-09-17", until="2026-09-17") == [1]
    assert found_by(morning, package="'; --") == []
    assert morning.page("/log", since="17/9").status == 422
    assert "Confirmed by A. Okafor" in morning.page("/entries/4").text


def test_the_log_comes_a_page_at_a_time(morning, monkeypatch):
    monkeypatch.setattr("prestart.web.routes.log._A_PAGE", 3)
    assert (found_by(morning), found_by(morning, skip=3)) == ([4, 3, 2], [1])


def test_a_query_is_answered_and_a_bad_one_is_pointed_at(morning):
    answer = morning.page("/query", q="verdict(Control, _, expired)", among="board").text
    assert "2 answers" in answer and "SAMPLE-08 entry 3 2026-09-17 11:00 UTC ATT-ANCHOR" in answer
    why_not = morning.page("/query", q='verdict("ATM-FLAM", _, satisfied)', entry=3)
    assert "Why not. The nearest miss" in why_not.text
    bad = morning.page("/query", q="verdikt(C, _, _)", among="log")
    assert (bad.status, "did you mean `verdict`" in bad.text) == (422, True)


def test_a_query_that_runs_too_long_is_stopped(morning, monkeypatch):
    monkeypatch.setattr("prestart.web.query_process.MOST_SECONDS", 0.01)
    assert "was stopped after" in morning.page("/query", q="verdict(C, _, _)").text


def test_a_decision_that_does_not_replay_is_shown_as_logged_and_not_explained(web, log, monkeypatch):
    web.post("/api/check", files={"file": file_of(EXPIRED)}, data={"start": PACKAGES[EXPIRED].work_start})
    monkeypatch.setattr("prestart.engine.report.REPORT_FORMAT", 2)
    page = web.page("/entries/1")
    assert ("as it was logged" in page.text, "EXPIRED ATM-FLAM" in page.text) == (True, True)
    assert web.page("/entries/1/why/0").status == 422


def test_the_first_format_of_log_opens(log):
    shutil.copy(Path(__file__).parents[2] / "log/format-1.log", log)
    with serving(log) as web:
        pages = [web.page(f"/entries/{number}") for number in found_by(web)]
        assert {page.status for page in pages} == {200}
        assert all("A past decision" in page.text for page in pages)


def test_a_saved_run_is_shown(morning, tmp_path):
    run = tmp_path / "run.json"
    prestart("eval", CORPUS / "sets/worksafe-forms", "--where", "format=csv", "--engine", "compiled", "--save", run)
    assert "Held packages released 0 of 8" in Page(morning.post("/evaluation", files={"file": run.read_bytes()})).text
    refused = Page(morning.post("/evaluation", files={"file": b"[]"}))
    assert (refused.status, "not a run saved by" in refused.text) == (422, True)


def test_the_timeline_has_the_window_tests_and_signatures_in_their_places():
    line = timeline_of(quick_checker().check(PACKAGES[EXPIRED].file, PACKAGES[EXPIRED].work_start))
    assert [(lane.name, [mark.label for mark in lane.marks]) for lane in line.lanes] == [
        ("window", ["07:30", "16:30"]),
        ("gas test", ["09:40"]),
        ("signature", ["09:55"]),
    ]
    opens, closes = (mark.x for mark in line.lanes[0].marks)
    assert (line.start - opens) / (closes - opens) == pytest.approx(3.5 / 9, abs=0.001)


def test_a_scheme_that_the_last_release_stored_has_its_window_though_it_declares_none(log):
    shutil.copy(Path(__file__).parents[3] / "stored/format-1/copied-schemes.log", log)
    with DecisionLog(log) as stored:
        entries = map(stored.entry, range(1, stored.head()[0] + 1))
        reports = [report_of(stored, entry) for entry in entries if entry.is_decision]
    dated = [it for it in reports if {"valid_from", "valid_to"} <= {record.type for record in it.reading.records}]
    assert {it.scheme.file.id for it in dated} == {"my-osha", "my-worksafe"}
    for report in dated:
        window = timeline_of(report).lanes[0]
        assert (report.scheme.file.standing, window.name, len(window.marks)) == (None, "window", 2)


def test_everyones_text_stays_text_on_every_page(web):
    _, data = file_of(DOUBTED)
    data = data.replace(b"RP.", MARKUP.encode() + "\u202e".encode()).replace(b"Ammonia vaporiser", MARKUP.encode())
    cell = MARKUP.replace('"', '""')
    listing = f'id,file,asset,job,work_start\n"{cell}",<marquee>.txt,"{cell}","{cell}",2026-09-17T10:15Z'
    web.drop(("desk.csv", listing.encode()), ("<marquee>.txt", data), ("<marquee>bad.json", b"{<marquee>"), start=START)
    pages = [screen(web, MARKUP), add(web, MARKUP, "isolation", tag=MARKUP, why=MARKUP)]
    pages += [settle(web, MARKUP, why=MARKUP, person=MARKUP)]
    pages += [web.submit(web.open(MARKUP), "/confirm", why=MARKUP, person=MARKUP), web.open("<marquee>bad")]
    pages += [web.page(path) for path in ("/board", "/board?slip=5", "/log", "/entries/1/why/0", "/entries/1/reading")]
    pages += [web.page("/log", text=MARKUP), web.open(MARKUP, start=MARKUP), web.page("/scheme", control=MARKUP)]
    for page in pages:
        assert ("<marquee>" in page.text, "marquee" in page.tags, "\u202e" in page.text) == (True, False, False), (
            page.address
        )
        assert "authorise" in page.text
    download = web.get("/entries/1/document")
    assert (download.content, download.headers["Content-Type"]) == (data, "application/octet-stream")
    assert download.headers["Content-Disposition"] == "attachment; filename*=UTF-8''%3Cmarquee%3E.txt"


def test_a_print_is_outdated_once_a_confirmation_on_it_is_withdrawn(web):
    web.put(CLEAN)
    web.desk.confirm(1, person=ANN, why="")
    web.desk.undo(2, person=ANN, why="Wrong permit")
    pages = [web.page("/permits/1", printed=printed).text for printed in (1, 2, 3)]
    assert ["since your copy was printed" in it for it in pages] == [False, True, False]


def test_a_save_that_is_overtaken_half_way_says_what_was_saved(web, monkeypatch):
    web.put(DOUBTED)
    (question,) = web.desk.attach(1, "valve.jpg", b"a photograph", person=ANN).questions
    correct = web.desk.correct

    def overtaken(number, reading, **by):
        card = correct(number, reading, **by)
        web.desk.move_start(card.entry.number, "2026-09-17T20:00Z", person=ANN, why="")
        return card

    monkeypatch.setattr(web.desk, "correct", overtaken)
    form = screen(web, DOUBTED)
    page = web.submit(form, "/reading", {next(iter(answers(form))): "nothing"}, seen=question.id, why="Looked")
    assert "Your answers were saved, but not all that you had looked at was noted" in page.text
    card = web.desk.cards()[DOUBTED]
    assert (card.is_corrected, card.questions) == (True, (question,))


def test_a_form_whose_draft_does_not_load_can_still_be_withdrawn_and_the_draft_discarded(log):
    with serving(log, scheme="osha") as web:
        teach(web)
        approve(web)
        package = drop_copy(web, 1)
        log.with_name("decisions-forms").joinpath("ex/draft.yaml").write_text("slots: [")
        page = web.page("/forms/ex")
        assert ("Does not load" in page.text, may_start(web, package)) == (True, True)
        digest = page.form("/retire")[1]["digest"]
        for act, button in (("withdraw", "Withdraw its approval"), ("discard", "Discard the draft")):
            assert button in page.text
            page = Page(web.post(f"/forms/ex/{act}", data={"person": "B. Lindqvist", "digest": digest}))
        assert ("ex Not approved" in page.text, may_start(web, package)) == (True, False)
