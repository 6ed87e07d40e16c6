"""The same pages under a scheme with registers and conflicts, and under one with no start."""

import shutil

import pytest

from prestart.api import Checker
from prestart.facts.desk import read_desk
from support.logs import prestart
from support.settling import answers, look, screen
from support.web import CORPUS, quick_checker, serving

CASES, SEAM = CORPUS / "samples/field-cases", CORPUS / "samples/scope-seam"
RESTART, LOCKOUT = "pump-restart", "relief-valve"


def drop_cases(web, *names):
    header, *rows = (CASES / "desk.csv").read_text().splitlines()
    listing = "\n".join([header, *(row for row in rows if row.partition(",")[0] in names)])
    return web.drop(
        ("desk.csv", listing.encode()), *((f"{name}.txt", (CASES / f"{name}.txt").read_bytes()) for name in names)
    )


def osha_desk(log):
    return serving(log, quick_checker("osha", CASES / "site.yaml"), "osha")


@pytest.fixture
def web(log):
    with osha_desk(log) as client:
        yield client


def test_a_later_permit_holds_one_that_was_confirmed_until_it_is_taken_off(log):
    with osha_desk(log) as web:
        drop_cases(web, RESTART)
        seen = web.open(RESTART)
        web.submit(seen, "/confirm")
        assert web.board()[RESTART]["outcome"] == "nothing-found"

        page = drop_cases(web, LOCKOUT)
        assert page.text.count(f"{LOCKOUT} with {RESTART}") + page.text.count(f"{RESTART} with {LOCKOUT}") == 1
        assert (web.verdicts(RESTART)["CONFLICTS"], web.board()[RESTART]["confirmed_by"]) == ("INCONSISTENT", [])
        assert web.submit(seen, "/confirm").status == 409
        assert f"Other permit: {LOCKOUT}" in web.open(RESTART).text
        before = web.board(), web.entries()
    with osha_desk(log) as web:
        assert (web.board(), web.entries()) == before
        ticked = {"entry": web.board()[LOCKOUT]["number"]}
        web.submit(web.page("/board/remove", **ticked), "/remove", ticked)
        assert web.board()[RESTART]["outcome"] == "nothing-found"
    assert prestart("log", "replay", "--log", log).status == 0


def test_correcting_one_permit_decides_its_neighbour_again(web):
    drop_cases(web, RESTART, LOCKOUT)
    form = web.page(f"/entries/{web.board()[LOCKOUT]['number']}/reading")
    web.submit(form, "/reading", {f"{form.slot_with('suspended')}.status": "closed"}, why="Misread")
    assert web.verdicts(RESTART)["CONFLICTS"] == "SATISFIED"
    changed = web.page("/board").text.partition("Changed by")[2].partition("CONFLICTS")[0]
    assert (LOCKOUT in changed, "A. Okafor" in changed) == (True, True)


def test_a_what_if_shows_what_it_would_do_to_other_permits(web):
    drop_cases(web, "resin-tower")
    later = (CASES / "next-tower.txt").read_bytes().replace(b"09/17/", b"09/18/")
    web.drop(("next-tower.txt", later), start="2026-09-18T09:00")
    logged = web.entries()
    page = web.open("resin-tower", start="2026-09-18T10:00")
    assert "In next-tower: CONFLICTS satisfied → INCONSISTENT" in page.text
    assert (web.entries(), web.verdicts("next-tower")["CONFLICTS"]) == (logged, "SATISFIED")


def test_a_permit_that_cannot_be_read_is_not_taken_for_no_conflict(web):
    drop_cases(web, RESTART)
    web.drop(("desk.csv", b"id,file,asset,work_start\nlost,lost.pdf,P-1A,2026-09-17T09:00"))
    assert web.verdicts(RESTART)["CONFLICTS"] == "UNDETERMINED"


def test_a_register_is_cited_and_a_change_to_it_is_found_at_the_next_start(log, tmp_path):
    with osha_desk(log) as web:
        drop_cases(web, "overflow")
        page = web.open("overflow")
        whys = [web.page(link).text for link in page.links if "/why/" in link][:2]
        assert any("points.csv, row" in text for text in whys)
        assert "29 CFR" in page.text
        assert web.verdicts("overflow")["ISO-REGISTER"] == "MISSING"
    points = shutil.copytree(CASES, tmp_path / "site") / "points.csv"
    points.write_text("".join(line for line in points.read_text().splitlines(True) if "B-213" not in line))
    with serving(log, Checker(scheme="osha", site=points.with_name("site.yaml"), engine="compiled"), "osha") as web:
        assert web.verdicts("overflow")["ISO-REGISTER"] == "SATISFIED"


def test_a_scheme_with_no_start_is_checked_and_settled_from_a_pdf(log):
    with serving(log, scheme="scope-seam") as web:
        board = web.drop(("bid.pdf", (SEAM / "specification.pdf").read_bytes()))
        assert ("Circular ROUGH-IN 101" in board.text, "Start" in board.text, "Lapses" in board.text) == (
            True,
            False,
            False,
        )
        page = web.open("bid")
        assert all(words in page.text for words in ("Page 2", "Severity high", "Ask: the architect", "An estimator"))
        doubts = len(web.board()["bid"]["report"]["doubts"])
        form = screen(web, "bid")
        form = look(web, form, {next(iter(answers(form))): "corrected"})
        web.submit(form, "/reading", dict(form.boxes[:1]), why="No bearing")
        assert len(web.board()["bid"]["report"]["doubts"]) == doubts - 1
        text = {"file": ("bid.txt", (SEAM / "specification.txt").read_bytes())}
        assert web.post("/api/check", files=text).json()["work_start"] is None
        for path in ("/scheme", "/scheme?control=LOCK", "/log", "/board?slip=5", "/entries/1/why/0", "/query"):
            assert web.get(path).status_code == 200, path


def test_a_form_that_is_left_as_it_came_changes_no_record(web):
    files = [
        (file.name, file.read_bytes()) for file in (each.file for each in read_desk(CORPUS / "samples/osha/desk.csv"))
    ]
    web.drop(*files, start="2026-03-10T09:00-06:00")
    assert len(web.board()) == len(files)
    for entry in web.board().values():
        form = web.page(f"/entries/{entry['number']}/reading")
        assert "nothing was changed" in web.submit(form, "/reading", why="None").text


@pytest.mark.parametrize("scheme", ["osha", "scope-seam"])
def test_each_scheme_opens_on_its_own_samples(log, scheme):
    with serving(log, scheme=scheme) as web:
        front = web.page("/")
        assert ("Sample board" in front.text, "HELD" in front.text, "NOT CHECKED" in front.text) == (True, True, False)
        assert web.entries() == 0
