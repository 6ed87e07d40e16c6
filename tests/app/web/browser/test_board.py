"""Ticking, taking off and dropping, with the slips that people make."""

from datetime import UTC, datetime

import pytest

from support.browser import DESK, PHONE, TABLET, button, chosen, drop, scrolls_sideways, submit
from support.web import CLEAN, DOUBTED, EXPIRED, file_of
from support.week import field_desk, field_file, week_files

pytestmark = pytest.mark.browser


@pytest.fixture
def week(log):
    with field_desk(log) as web:
        web.drop(*week_files())
        yield web


def ticked(page):
    return set(page.locator("tr:has(.tick :checked) a.id").all_inner_texts())


def test_ticking_all_warns_by_name_and_what_went_is_listed_and_can_be_put_back(open_page, expect, week):
    page, before = open_page(week.base_url.join("/board?day=all")), set(week.board())
    button(page, "All shown").click()
    submit(button(page, "Take the ticked ones off…"))
    warning = page.get_by_role("alert")
    expect(warning.locator("li", has_text="LO-102")).to_contain_text("It is suspended")
    expect(warning.locator("li", has_text="LO-103")).to_contain_text("isolations are still in place")
    going = page.locator("[data-going] a.id").all_inner_texts()
    page.get_by_label("Your name").fill("A. Okafor")
    submit(button(page, "Take off the board"), clicks=2)
    expect(page.locator("[data-just-off]")).to_contain_text(", ".join(going))
    assert set(week.board()) == before - set(going) == {"relief-valve", "pump-restart", "lockout", "missing"}
    assert week.board()["pump-restart"]["outcome"] == "held"
    submit(button(page, "Undo"), clicks=2)
    assert set(week.board()) == before


def test_a_day_is_ticked_at_once(open_page, expect, week):
    page = open_page(week.base_url.join("/board?day=all"), **PHONE)
    button(page, "Tue 15 Sep").tap()
    assert ticked(page) == {"tuesday", "long", "missing"}
    expect(button(page, "Take the ticked ones off…")).to_be_in_viewport()
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
    for path in ("", "/close-out", "/hand-over", "/taken-off", f"/remove?entry={week.board()['lockout']['number']}"):
        page.goto(f"{week.base_url}/board{path}")
        assert not scrolls_sideways(page), path


def test_a_start_with_its_year_stays_in_its_own_column(open_page, log):
    with field_desk(log, lambda: datetime(2027, 2, 1, tzinfo=UTC)) as web:
        web.drop(*week_files())
        for device in (DESK, TABLET):
            cells = open_page(web.base_url.join("/board?day=all"), **device).locator("td.when", has_text="Sep 2026")
            assert cells.evaluate_all("cells => cells.map(it => it.scrollWidth > it.clientWidth)") == [False] * 11


@pytest.mark.parametrize("has_scripts", [True, False])
def test_ticks_never_move_to_other_permits_after_back(open_page, web, has_scripts):
    web.put(CLEAN, DOUBTED, EXPIRED, "SAMPLE-14")
    page = open_page(web.base_url.join("/board"), java_script_enabled=has_scripts)
    for name in (DOUBTED, EXPIRED):
        page.get_by_label(f"Tick {name}").check()
    order = [*web.board()]
    submit(page.locator(".board").get_by_role("link", name=CLEAN))
    web.post(f"{page.url}/start", data={"start": "2026-09-19T12:00Z", "person": "B. Lindqvist"})
    page.go_back()
    assert page.locator(".board a.id").all_inner_texts() != order
    assert ticked(page) == ({DOUBTED, EXPIRED} if has_scripts else set())


def test_a_held_file_dropped_beside_a_new_one_is_pointed_out_and_keeps_its_start(open_page, expect, web):
    web.put(EXPIRED)
    page, start = open_page(web.base_url.join("/board")), web.board()[EXPIRED]["work_start"]
    page.locator("[name=file]").set_input_files(chosen(file_of(EXPIRED), file_of(CLEAN)))
    rows = page.locator("[data-own-starts] label")
    expect(rows).to_contain_text([f"as {EXPIRED}. If it is the same permit, it keeps its start of 11:00", CLEAN])
    expect(rows.last).not_to_contain_text("on the board")
    page.get_by_label("Start of work").fill("2026-09-17T11:05")
    submit(button(page, "Check"), clicks=2)
    expect(page.locator(".board a.id")).to_have_text([EXPIRED, CLEAN])
    assert (web.board()[EXPIRED]["work_start"], web.board()[EXPIRED]["outcome"]) == (start, "held")
    expect(page.get_by_label("Start of work")).to_have_value("")


def test_two_permits_of_one_name_that_are_dropped_in_turn_both_reach_the_board(open_page, expect, log):
    carry = """text => {
        const moved = new DataTransfer();
        moved.items.add(new File([text], "permit.txt", {lastModified: 1}));
        return moved;
    }"""
    with field_desk(log) as web:
        page = open_page(web.base_url.join("/board"))
        for name in ("relief-valve", "pump-restart", "pump-restart"):
            moved = page.evaluate_handle(carry, field_file(name)[1].decode())
            page.dispatch_event("body", "drop", {"dataTransfer": moved})
        page.get_by_label("Start of work").fill("2026-09-17T09:00")
        submit(button(page, "Check"))
        expect(page.locator(".board a.id")).to_have_count(2)
        assert web.board()["permit (1)"]["outcome"] == "held"


def test_the_board_asks_about_an_ambiguous_drop_and_takes_the_answer(open_page, expect, log):
    with field_desk(log) as web:
        web.drop(("permit.txt", field_file("relief-valve")[1]), start="2026-09-16T09:00")
        page = open_page(web.base_url.join("/board"))
        drop(page, ("permit.txt", b"Too faint to read"))
        question = page.locator("[data-question]")
        question.get_by_label("Your name").fill("A. Okafor")
        question.get_by_label("Your name").press("Enter")
        submit(question.locator("[value=discard]"), clicks=2)
        expect(question).to_have_count(0)
        assert [*web.board()] == ["permit"]
        assert web.desk.cards()["permit"].particulars.is_suspended
