"""Teaching a form in Chromium."""

import pytest

from support.browser import DESK, PHONE, TABLET, button, chosen, scrolls_sideways, submit
from support.forms import FORM, in_kind
from support.teaching import approve, drop_copy, may_start, teach, texts_of
from support.web import serving

pytestmark = pytest.mark.browser

LONGER = FORM.replace("Comments: «»", "Comments: «»\nExtended until: «»\nLocks removed by: «»")


@pytest.fixture
def web(log):
    with serving(log, scheme="osha") as client:
        yield client


def key(page, name):
    """Presses one that leads to another page."""
    with page.expect_navigation():
        page.keyboard.press(name)
    page.locator(":focus").wait_for()


def give(page, form, kind, *fields):
    for field in fields:
        page.locator(f"[name={field}]").set_input_files(chosen((f"ex.{kind}", in_kind(kind, texts_of(form)[field]))))
    submit(button(page, "Draft it"))


def test_an_untaught_permit_is_taught_by_the_enter_key_and_read_again(web, open_page, expect):
    package = drop_copy(web, 1, form=LONGER)
    page = open_page(web.base_url.join(f"/entries/{web.board()[package]['number']}/reading"), **DESK)
    submit(page.get_by_role("link", name="Teach this form").first)
    page.get_by_label("is clean").check()
    give(page, LONGER, "txt", "blank")
    expect(page.get_by_role("link", name="Go through them")).to_be_focused()

    asked = []
    key(page, "Enter")
    while page.locator(".deciding").count():
        asked.append(page.locator(".deciding h2").inner_text())
        expect(page.locator(".leaves .chosen.undecided").first).to_be_in_viewport()
        key(page, "Enter")
    assert asked[-2:] == ["Extended until", "Locks removed by"]
    expect(page.locator(".leaves .undecided")).to_have_count(0)
    assert not may_start(web, package)

    with page.expect_navigation():
        page.keyboard.press("Enter")
    page.get_by_label("Your name").fill("A. Okafor")
    submit(button(page, "Approve"), clicks=2)
    expect(page.locator(".banner.good")).to_contain_text("Approved by A. Okafor")
    assert may_start(web, package)
    # The first choice for a slot that no clean copy fills in lets nothing by.
    assert not may_start(web, drop_copy(web, 2, ("Locks removed by: ", "Locks removed by: Ann Lee"), form=LONGER))


def test_a_slot_is_chosen_on_a_pdfs_page_and_its_meaning_found_by_a_word(web, open_page, expect, monkeypatch):
    monkeypatch.setattr("prestart.teaching.inputs.Inputs._paper", [])
    page = open_page(web.base_url.join("/forms/new"), **DESK)
    give(page, FORM, "fillable.pdf", "blank", "example")
    expect(page.locator(".leaf img")).not_to_have_js_property("naturalWidth", 0)
    expect(page.get_by_text("Not found on the picture")).to_have_count(0)
    submit(page.locator(".leaf a[href$='slot=fire_watch']"))

    for words, verdict in (("named attendant", "HELD"), ("named fire watch", "NOTHING FOUND")):
        expect(page.locator("[name=choice]:checked")).to_be_focused()
        page.keyboard.press("0")
        page.keyboard.type(words)
        submit(button(page, "Save"))
        expect(page.locator(".tried .badge")).to_have_text(verdict)


@pytest.mark.parametrize("device", [PHONE, TABLET], ids=["phone", "tablet"])
def test_no_page_of_a_form_scrolls_sideways(web, open_page, device):
    teach(web, kind="docx")
    approve(web)
    teach(web, "", LONGER, "docx", revises="ex")
    page = open_page(web.base_url.join("/forms"), **device)
    for path in ("", "/new", "/ex", "/ex-2", "/ex-2?slot=tests.time", "/ex-2?slot=date", "/ex?text=0", "/ex-2/approve"):
        page.goto(str(web.base_url.join(f"/forms{path}")))
        page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
        assert not scrolls_sideways(page), path
