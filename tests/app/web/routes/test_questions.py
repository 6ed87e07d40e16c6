"""Questions of a log that a desk wrote, in the browser and on the command line."""

import csv
import io
import json

import openpyxl
import pytest

from prestart.facts.person import Person
from prestart.log.jobs.trends import STILL_HELD, trends
from prestart.log.search import Selection
from prestart.web import query_process
from prestart.web.desk.board.metadata import REPLACES
from support import lockout
from support.browser import PHONE, button, scrolls_sideways, submit
from support.logs import prestart
from support.settling import settle
from support.web import CLEAN, DOUBTED, EXPIRED, desk_file, file_of

BY = {"person": Person("A. Okafor"), "why": "=Seen"}
EVERY = "log_entry(number: Number)"


@pytest.fixture(autouse=True)
def _queries_in_process(monkeypatch):
    """test_pages.py tries the child process itself."""
    monkeypatch.setattr(query_process, "_in_a_process", lambda it: json.loads(json.dumps(query_process._answer(it))))


def number(web, package):
    return web.board()[package]["number"]


def rows(web, name, *options):
    return prestart("query", name, "--log", web.desk.log.path, "--format", "json", *options).lines[0]["answers"]


def found(web, name, *options):
    return sorted(row["package"] for row in rows(web, name, *options))


def test_the_answer_follows_retests_moved_starts_undoing_and_removal(web):
    web.put(CLEAN, EXPIRED)
    old = ("old-tests", "--param", "minutes=75")
    assert found(web, *old) == [EXPIRED]
    name, data = file_of(EXPIRED)
    web.drop(desk_file(EXPIRED), (name, data.replace(b"09:40", b"10:50")))
    assert (found(web, *old), found(web, *old, "--replaced")) == ([], [EXPIRED])
    moved = web.desk.move_start(number(web, EXPIRED), "2026-09-18T11:00Z", **BY)
    assert [row["entry"] for row in rows(web, *old)] == [moved.entry.number]
    web.desk.undo(moved.entry.number, **BY)
    assert found(web, *old) == []
    web.desk.remove([number(web, EXPIRED)], **BY)
    web.desk.close_out([number(web, CLEAN)], **BY)
    web.desk.hand_over("B. Lind", **BY)
    assert found(web, EVERY) == [CLEAN, EXPIRED]
    web.put(EXPIRED)
    assert found(web, EVERY) == [CLEAN, EXPIRED]


def test_a_correction_that_cleared_a_job_counts_until_it_is_undone(web):
    web.put(CLEAN, DOUBTED)
    settle(web, DOUBTED)
    (row,) = rows(web, "cleared-by-correction", "--param", "name=okafor")
    assert (row["package"], row["Name"], row["KnownBy"], row["Reason"]) == (
        DOUBTED,
        "A. Okafor",
        "typed",
        "Looked at it",
    )
    undone = web.desk.undo(number(web, DOUBTED), **BY)
    assert found(web, "cleared-by-correction") == found(web, "log_corrected(name: Name)") == []
    web.desk.undo(undone.entry.number, **BY)
    assert found(web, "cleared-by-correction") == found(web, "log_corrected(name: Name)") == [DOUBTED]


def test_a_program_s_check_of_a_job_on_the_board_counts_only_if_it_says_something_else(web):
    web.put(EXPIRED)
    start, (name, data) = web.board()[EXPIRED]["work_start"], file_of(EXPIRED)
    web.post("/api/check", files={"file": (name, data)}, data={"start": start, "package": "theirs"})
    assert found(web, EVERY) == [EXPIRED]
    assert [job.ending for job in trends(web.desk.log, Selection()).jobs] == [STILL_HELD]
    assert "Does not replace entry 1" in web.page("/log", package="theirs").text
    web.post("/api/check", files={"file": (name, data.replace(b"09:40", b"10:50"))}, data={"start": start})
    assert [row["entry"] for row in rows(web, EVERY)] == [1, 3]
    assert "Take care with 2: each shares its permit" in web.page("/query", q=EVERY).text


def test_a_program_s_check_does_not_hide_the_correction_that_cleared_a_job(web):
    web.put(DOUBTED)
    start, (name, data) = web.board()[DOUBTED]["work_start"], file_of(DOUBTED)
    web.post("/api/check", files={"file": (name, data + b"\n")}, data={"start": start})
    settle(web, DOUBTED)
    assert found(web, "cleared-by-correction") == found(web, EVERY) == [DOUBTED]


def test_a_confirmation_counts_until_it_is_withdrawn(web):
    web.put(CLEAN, EXPIRED)
    assert found(web, "never-confirmed") == [CLEAN]
    web.desk.confirm(number(web, CLEAN), **BY)
    assert (found(web, "never-confirmed"), found(web, "who-confirmed")) == ([], [CLEAN])
    assert found(web, EVERY, "--text", "okafor", "--kind", "confirmation") == [CLEAN]
    web.desk.undo(web.entries(), **BY)
    assert (found(web, "never-confirmed"), found(web, "who-confirmed")) == ([CLEAN], [])
    assert "Confirmation withdrawn by A. Okafor (typed)" in web.page("/log").text


def test_a_correction_of_another_permit_is_named_as_what_cleared_a_job(log):
    with lockout.opened(log) as desk:
        lockout.put(desk, ("lockout.txt", lockout.LOCKOUT), ("restart.txt", lockout.RESTART))
        card = desk.cards()["lockout"]
        desk.correct(card.entry.number, lockout.with_status(card, "closed"), **BY)
    answers = prestart("query", "cleared-by-correction", "--log", log, "--format", "json").lines[0]["answers"]
    assert [(row["package"], row["Package"], row["Reason"]) for row in answers] == [("restart", "lockout", "=Seen")]


def test_an_upload_that_is_said_to_be_a_new_copy_is_counted_once(log):
    with lockout.opened(log) as desk:
        lockout.put(desk, ("permit.txt", lockout.LOCKOUT))
        lockout.put(desk, ("permit.txt", lockout.LOCKOUT.replace(b"P-1A", b"P-9")), start="2026-09-18T09:00")
        assert len(prestart("query", EVERY, "--log", log, "--format", "json").lines[0]["answers"]) == 2
        card = desk.cards()["permit (2)"]
        desk.answer(card.entry.number, card.questions[0].id, REPLACES, **BY)
    answers = prestart("query", EVERY, "--log", log, "--format", "json").lines[0]["answers"]
    assert [row["package"] for row in answers] == ["permit"]


@pytest.fixture(scope="module")
def morning(shared):
    shared.put(CLEAN, DOUBTED, EXPIRED)
    shared.desk.confirm(number(shared, CLEAN), **BY)
    shared.desk.move_start(number(shared, EXPIRED), "2026-09-17T11:30Z", **BY)
    return shared


def test_the_page_and_the_command_give_the_same_file(morning):
    sent = morning.get("/query", params={"saved": "old-tests", "with.minutes": "30", "replaced": 1, "format": "csv"})
    options = ["--param", "minutes=30", "--replaced", "--format", "csv"]
    assert sent.content == prestart("query", "old-tests", "--log", morning.desk.log.path, *options).data
    assert sent.headers["content-disposition"] == 'attachment; filename="old-tests.csv"'


def test_a_search_by_confirmer_is_asked_of_what_they_confirmed(morning):
    page = morning.page("/query", q=EVERY, text="okafor", kind="confirmation")
    assert "Asked of 1 decision that stood" in page.text and "/entries/1" in page.links


def test_a_long_answer_comes_a_page_at_a_time_and_says_so(morning, monkeypatch):
    monkeypatch.setattr("prestart.web.routes.log._ANSWERS_A_PAGE", 2)
    page = morning.page("/query", q=EVERY, skip=2)
    assert "3 answers 3 to 3 are on this page" in page.text and "1 replaced decision was left out" in page.text


def test_a_search_downloads_whole_with_replaced_entries_marked(morning, monkeypatch):
    monkeypatch.setattr("prestart.web.routes.log._A_PAGE", 1)
    files = {kind: morning.get("/log", params={"package": EXPIRED, "format": kind}) for kind in ("csv", "xlsx", "json")}
    table = [*csv.DictReader(io.StringIO(files["csv"].text))]
    assert [(row["number"], row["replaced_by"], row["why"]) for row in table] == [("3", "5", ""), ("5", "", "'=Seen")]
    cells = [cell for row in openpyxl.load_workbook(io.BytesIO(files["xlsx"].content))["Rows"].rows for cell in row]
    assert "=Seen" in [cell.value for cell in cells] and "f" not in [cell.data_type for cell in cells]
    assert len(files["json"].text.splitlines()) == 2
    assert "Replaced by entry 5" in morning.page("/log", skip=2).text


def test_predicates_are_listed_with_their_sayings(morning):
    assert "held(control, subject) control is not satisfied for subject." in morning.page("/query").text


@pytest.mark.browser
def test_an_auditor_picks_a_question_fills_in_its_box_and_keeps_the_answer(morning, open_page, expect):
    page = open_page(f"{morning.base_url}/log", **PHONE)
    assert not scrolls_sideways(page)
    submit(page.get_by_role("link", name="Ask a question of these entries"))
    assert not scrolls_sideways(page)
    submit(page.get_by_role("link", name="Tests older than N minutes at the start"))
    page.get_by_label("Minutes").fill("100")
    submit(button(page, "Ask"))
    expect(page.locator(".answers tbody tr")).to_have_count(1)
    expect(page.locator("#asked pre")).to_be_hidden()
    page.get_by_text("The clause that is asked").click()
    assert not scrolls_sideways(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="XLSX").click()
    assert download.value.suggested_filename == "old-tests.xlsx"
    submit(page.get_by_role("link", name=EXPIRED))
    assert page.url.endswith("/entries/5")
