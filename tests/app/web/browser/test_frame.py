"""What every page does when the desk stops or changes under it, and on a small screen."""

import pytest

from prestart.web.access import Access
from support.browser import PHONE, button, look_now, scrolls_sideways, submit
from support.web import CLEAN, EXPIRED, serving

pytestmark = pytest.mark.browser


def note(page):
    return page.locator("#confirm [name=why]")


def test_a_stopped_desk_is_said_in_view_and_loses_nothing_typed(open_page, expect, log):
    with serving(log) as web:
        web.put(CLEAN)
        page = open_page(web.base_url.join("/entries/1"), **PHONE)
    page.locator("#confirm [name=person]").fill("A. Okafor")
    note(page).fill("Read at the job")
    button(page, "Confirm the report").click()
    expect(page.get_by_text("The desk is not answering.")).to_be_in_viewport()
    with serving(log, port=web.base_url.port) as web:
        look_now(page)
        expect(page.get_by_text("The desk is not answering.")).to_be_hidden()
        page.reload()
        expect(note(page)).to_have_value("Read at the job")
        submit(button(page, "Confirm the report"), clicks=2)
        assert (web.entries(), web.desk.log.entry(2).why) == (2, "Read at the job")
        expect(page.locator("[data-restored]")).to_be_hidden()


def test_a_changed_token_is_said_on_an_open_board(open_page, expect, log):
    with serving(log) as web:
        page = open_page(web.base_url.join("/board"))
    with serving(log, access=Access(token="another token of enough length"), port=web.base_url.port):
        look_now(page)
        expect(page.get_by_text("You are no longer signed in.")).to_be_in_viewport()


def test_a_reason_follows_its_package_through_a_change_and_reaches_no_other(open_page, expect, web):
    web.put(CLEAN, EXPIRED)
    page = open_page(web.open(CLEAN).address, **PHONE)
    note(page).fill("Read at the job")
    web.post(f"{page.url}/start", data={"start": "2026-09-17T12:00Z", "person": "B. Lindqvist"})
    look_now(page)
    expect(page.locator("[data-stale]")).to_be_in_viewport()
    page.goto(web.open(EXPIRED).address)
    expect(note(page)).to_have_value("")
    page.goto(web.open(CLEAN).address)
    expect(note(page)).to_have_value("Read at the job")
    submit(button(page, "Discard it"))
    expect(note(page)).to_have_value("")


def test_no_page_scrolls_sideways_on_a_phone_with_large_text(open_page, web):
    web.put(CLEAN, EXPIRED)
    page = open_page(web.base_url, **PHONE)
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
    for path in ("/board", "/log", "/query", "/scheme", "/evaluation", "/api"):
        page.goto(str(web.base_url.join(path)))
        assert not scrolls_sideways(page), path
