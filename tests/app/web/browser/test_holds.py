"""Ordinary slips at the desk, none of which may clear a held job or fail an act that worked."""

import re
from threading import Event

import pytest

from prestart.api import Checker
from support.browser import button, chosen, drop, submit
from support.lockout import (
    ANN,
    CASES,
    CLOSED,
    ELSEWHERE,
    LOCKOUT,
    PHOTO,
    RESTART,
    START,
    TOO_LATE,
    at,
    clear,
    field_checker,
    listing,
    put,
)
from support.settling import correct
from support.web import serving

pytestmark = pytest.mark.browser
BOARD = "/board?day=all"


@pytest.fixture
def web(log):
    with serving(log, field_checker()) as client:
        yield client


@pytest.fixture
def board(open_page):
    return lambda web: open_page(web.base_url.join(BOARD))


def add(page, *files, start=None):
    page.locator("details.drop").evaluate("it => it.open = true")
    drop(page, *files, start=start)
    page.goto(re.sub(r"/board.*", BOARD, page.url))


def row(page, package):
    return page.get_by_role("row").filter(
        has=page.get_by_role("rowheader").get_by_role("link", name=package, exact=True)
    )


def test_another_permit_under_the_lockouts_file_name_leaves_it_standing(web, board, expect):
    put(web.desk, ("permit.txt", LOCKOUT), ("restart.txt", RESTART))
    page = board(web)
    add(page, ("permit.txt", ELSEWHERE), start=START)
    expect(row(page, "permit")).to_contain_text("LO-102")
    expect(row(page, "restart")).to_contain_text("HELD")
    add(page, ("permit (1).txt", CLOSED))
    expect(row(page, "restart")).to_contain_text("Cleared by a new document for permit")
    assert len(web.board()) == 3


def test_a_photograph_or_damaged_copy_over_the_lockout_leaves_the_restart_held(web, board, expect):
    put(web.desk, ("permit.txt", LOCKOUT), ("restart.txt", RESTART))
    page = board(web)
    for file in (("permit.jpg", PHOTO), ("permit.txt", LOCKOUT[:40])):
        add(page, file)
        expect(row(page, "restart")).to_contain_text("permit is suspended")
    row(page, "permit").get_by_role("link", name="permit", exact=True).click()
    expect(button(page, "It replaces permit")).to_have_count(2)


def test_the_same_desk_file_again_undoes_no_move_and_no_removal(web, board, expect):
    morning = (listing(restart=START, other=START), ("restart.txt", RESTART), ("other.txt", ELSEWHERE))
    put(web.desk, *morning)
    web.desk.move_start(at(web.desk, "restart"), TOO_LATE, person=ANN, why="")
    web.desk.remove([at(web.desk, "other")], person=ANN, why="")
    page, entries = board(web), web.entries()
    for files in (morning[:1], morning):
        page.locator("details.drop").evaluate("it => it.open = true")
        drop(page, *files)
        expect(page.locator("main")).to_contain_text("keeps the start that Ann Lee moved it to")
        expect(page.locator("main")).to_contain_text("was taken off by Ann Lee")
    assert (web.entries(), [*web.board()], clear(web.desk)) == (entries, ["restart"], set())


def test_a_start_for_a_new_file_does_not_move_the_held_one_beside_it(web, board, expect):
    put(web.desk, ("restart.txt", RESTART), start=TOO_LATE)
    page = board(web)
    add(page, ("restart.txt", RESTART), ("other.txt", ELSEWHERE), start=START)
    expect(row(page, "restart")).to_contain_text("HELD")
    expect(row(page, "other")).to_contain_text("NOTHING FOUND")


def test_live_permits_come_along_to_an_extension_of_the_scheme(log, board, expect):
    with serving(log, field_checker()) as web:
        put(web.desk, ("lock.txt", LOCKOUT))
    with serving(log, Checker(site=CASES / "site.yaml", engine="compiled")) as web:
        page = board(web)
        add(page, ("restart.txt", RESTART), start=START)
        expect(row(page, "restart")).to_contain_text("lock is suspended")
        assert web.board()["lock"]["scheme"] != "osha"


def test_a_worse_copy_behind_a_slow_file_outlasts_a_stop(log, board, expect, monkeypatch):
    may_read, read = Event(), Checker.read
    monkeypatch.setattr(Checker, "read", lambda *it: (it[1].id != "slow" or may_read.wait(120)) and read(*it))
    monkeypatch.setattr("prestart.web.routes.board._WAIT_SECONDS", 0)
    worse = RESTART.replace(b"clear: Yes", b"clear: No")
    with serving(log, field_checker()) as web:
        put(web.desk, ("restart.txt", RESTART))
        page = board(web)
        page.locator("details.drop").evaluate("it => it.open = true")
        page.locator("[data-drop] [name=file]").set_input_files(chosen(("slow.txt", ELSEWHERE), ("restart.txt", worse)))
        page.locator("[data-drop] [name=start]").fill(START)
        submit(button(page, "Check"))
        expect(row(page, "restart")).to_contain_text("NOT CHECKED")
    with serving(log, field_checker()) as web:
        page = board(web)
        expect(row(page, "restart")).to_contain_text("NOT CHECKED")
        may_read.set()
        expect(row(page, "restart")).to_contain_text("HELD")
        expect(row(page, "slow")).to_contain_text("NOTHING FOUND")


def test_a_job_that_a_neighbours_correction_clears_says_whose_on_its_page_and_in_print(web, open_page, expect):
    put(web.desk, ("lock.txt", LOCKOUT.replace(b"CB-11", b"CB-12")), ("restart.txt", RESTART))
    correct(web, "lock", "Condensate pump P-1A", name="Condensate pump P-1B")
    said = "the correction of lock by A. Okafor (typed)"
    page = open_page(web.base_url.join(f"/entries/{at(web.desk, 'restart')}"))
    for media in ("screen", "print"):
        page.emulate_media(media=media)
        expect(page.get_by_text(f"cleared by {said}").filter(visible=True).first).to_be_visible()
    assert web.board()["restart"]["cleared_by"] == said


def test_stray_files_void_no_confirmation_and_litter_is_no_package(web, board, expect):
    put(web.desk, ("restart.txt", RESTART))
    web.desk.confirm(1, person=ANN, why="")
    page = board(web)
    page.locator("details.drop").evaluate("it => it.open = true")
    drop(page, ("Thumbs.db", b"\xd0\xcf"), ("~$x.docx", b"\x05owner"), ("picnic.jpg", PHOTO), start=START)
    expect(page.locator("main")).to_contain_text("Thumbs.db was passed over")
    expect(page.locator("main")).to_contain_text("~$x.docx was passed over")
    assert {name: it["confirmed_by"] for name, it in web.board().items()} == {"picnic": [], "restart": ["Ann Lee"]}


@pytest.mark.parametrize(
    ("path", "fields"),
    [
        ("/entries/1/start", {"start": TOO_LATE}),
        ("/entries/1/confirm", {}),
        ("/board/remove", {"entry": "1"}),
    ],
)
def test_a_form_that_is_sent_twice_at_once_is_one_act_and_no_failure(web, board, path, fields):
    """The page's own script would send it once, so this goes round that, as a browser with scripts off does."""
    put(web.desk, ("restart.txt", RESTART))
    send = "([path, form]) => fetch(path, {method: 'POST', body: new URLSearchParams(form)}).then(it => it.status)"
    twice = f"sent => Promise.all([sent, sent].map({send}))"
    assert board(web).evaluate(twice, [path, fields | {"person": "Ann Lee"}]) == [200, 200]
    assert web.entries() == 2
