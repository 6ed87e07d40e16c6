"""The settling screen in Chromium."""

import shutil
from pathlib import Path

import pytest

from prestart.api import Checker
from prestart.teaching.library import FormLibrary
from support.browser import PHONE, TABLET, button, scrolls_sideways, submit
from support.settling import screen, settle, settle_in, with_doubts
from support.web import CLEAN, DOUBTED, FORMS, PACKAGES, file_of, serving

pytestmark = pytest.mark.browser

CASES = Path(__file__).with_name("cases")


@pytest.fixture
def settling(open_page):
    def opened(web, package, **device):
        page = open_page(screen(web, package).address, **device)
        page.locator(".scripted" if device.get("java_script_enabled", True) else ".settling").wait_for()
        return page

    return opened


def sign(page, why="Asked its writer"):
    page.get_by_label("Your name").fill("A. Okafor")
    page.get_by_label("Reason", exact=True).fill(why)


def answered(web, package="job"):
    return [each["answer"] for each in web.board()[package]["report"].get("settled", ())]


def test_one_key_for_each_doubt_and_one_save(web, settling, expect):
    with_doubts(web, "unread", "two facts", "breach", "readers")
    page = settling(web, "job")
    items, verdicts = page.locator(".item"), page.locator("#verdicts")
    assert page.locator(".item :checked").count() == 0
    # Nothing was read from the first, so it cannot be right as read. A key that is held down answers only once.
    page.keyboard.press("r")
    for _ in range(3):
        page.keyboard.down("n")
    page.keyboard.up("n")
    expect(items.nth(1)).to_be_focused()
    for key in ("r", "Enter", "c"):
        page.keyboard.press(key)
    expect(items.nth(3).get_by_label("Accept this gas test").first).to_be_focused()
    expect(verdicts).to_contain_text("3 of 4 answered")
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    page.keyboard.type("15")
    page.keyboard.press("Enter")
    expect(verdicts.locator(".chip")).to_have_text(["ATM-INIT inconsistent", "ISO-PROC inconsistent"])
    assert web.entries() == 1

    expect(page.get_by_label("Your name")).to_be_focused()
    page.keyboard.type("A. Okafor")
    page.keyboard.press("Tab")
    page.keyboard.type("Asked the tester")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    report = web.board()["job"]["report"]
    assert (answered(web), web.entries()) == (["nothing", "right", "corrected"], 2)
    assert [each["fields"]["tag"] for each in report["settled"][1]["added"]] == ["SP-8", "SP-9"]
    assert [doubt["quote"] for doubt in report["doubts"]] == ["Swept: No"]


def test_a_proposal_that_was_edited_and_then_unticked_is_left_out(web, settling, expect):
    with_doubts(web, "two facts")
    page = settling(web, "job")
    page.get_by_label("Correct it").check()
    first, second = page.locator(".proposed").nth(0), page.locator(".proposed").nth(1)
    first.get_by_label("Accept this").check()
    second.get_by_label("State").select_option("isolated")
    expect(second.get_by_label("Accept this")).to_be_checked()
    second.get_by_label("Accept this").uncheck()
    sign(page)
    submit(button(page, "Save"), clicks=2)
    assert (page.url.endswith("/entries/2"), page.locator("[role=alert]:visible").count()) == (True, 0)
    tags = [each["tag"] for each in web.board()["job"]["report"]["reading"]["isolations"]]
    assert ("SP-8" in tags, "SP-9" in tags, web.entries()) == (True, False, 2)


@pytest.mark.parametrize("has_scripts", [True, False])
def test_a_half_typed_record_that_was_folded_away_gets_a_message(web, settling, expect, has_scripts):
    web.put(DOUBTED)
    page = settling(web, DOUBTED, java_script_enabled=has_scripts, **TABLET)
    page.get_by_label("Correct it").tap()
    if not has_scripts:
        submit(button(page, "Show the fields"))
    page.locator(".item").get_by_label("State").select_option("open")
    fold, other = page.locator("#else > summary"), page.locator("#else")
    fold.tap()
    other.get_by_label("Add something else").select_option(label="Signature")
    if not has_scripts:
        submit(button(other, "Show its fields"))
    other.locator(".new").get_by_label("Signed at").fill("2026-09-17 0")
    other.locator(".new").get_by_label("Name").fill("B. Lindqvist")
    fold.tap()
    sign(page)
    submit(button(page, "Save"))
    expect(page.locator("form [role=alert]")).to_contain_text("the signature's “signed at” cannot be used")
    expect(other.locator(".new").get_by_label("Signed at")).to_have_value("2026-09-17 0")

    submit(button(other, "Discard my changes"))
    assert web.entries() == 1
    submit(button(page, "Save"))
    assert web.verdicts(DOUBTED)["ISO-PRESS"] == "INCONSISTENT"


def test_what_was_typed_outlasts_a_stopped_desk_a_reload_and_a_clash(log, settling, expect):
    with serving(log) as web:
        with_doubts(web, "incomplete", "unread")
        page, port = settling(web, "job"), web.base_url.port
        page.keyboard.press("c")
        page.locator(".proposed").get_by_label("Kind").select_option("process_line")
        page.locator(".proposed").get_by_label("State").select_option("open")
        sign(page)
    button(page, "Save").click()
    expect(page.get_by_text("The desk is not answering.")).to_be_visible()

    with serving(log, port=port) as web:
        page.reload()
        expect(page.locator(".proposed").get_by_label("State")).to_have_value("open")
        theirs = screen(web, "job")
        web.submit(theirs, "/reading", {theirs.radios[-1][0]: "nothing"}, why="Not ours", person="B. Lindqvist")
        submit(button(page, "Save"))
        expect(page.locator("form [role=alert]")).to_contain_text("changed by B. Lindqvist")
        submit(button(page, "Save"))
        assert (answered(web), web.verdicts("job")["ISO-PROC"]) == (["nothing", "corrected"], "INCONSISTENT")


def test_a_settled_doubt_is_reopened_with_no_answer_chosen(web, settling, expect):
    with_doubts(web, "unread", "breach")
    page = settling(web, "job")
    settle_in(page)
    assert web.board()["job"]["report"]["may_start"]
    page.goto(screen(web, "job").address)
    submit(button(page, "Reopen answer 2"), clicks=2)
    expect(page.locator(".item")).to_contain_text("Swept: No")
    assert (page.locator(".item :checked").count(), answered(web), web.entries()) == (0, ["nothing"], 3)
    assert not web.board()["job"]["report"]["may_start"]


@pytest.mark.parametrize(("name", "words"), [("COMMENT", "Fire watch sent home at 10:30"), ("TRACK", "“09:40”")])
def test_a_comment_that_changes_nothing_is_still_shown(web, open_page, expect, name, words):
    web.drop((f"{name}.docx", (CASES / f"{name}.docx").read_bytes()), start="2026-10-21T11:00Z")
    page = open_page(settle(web, name).address)
    for media in ("screen", "print"):
        page.emulate_media(media=media)
        expect(page.get_by_text(words).filter(visible=True).first).to_be_visible()
    report = web.board()[name]["report"]
    assert any(words in doubt["reason"] for each in report["settled"] for doubt in each["doubts"])


def test_one_key_proposes_a_standing_answer_and_a_figure_says_why_it_cannot(log, tmp_path, settling, expect):
    with serving(log, Checker(forms=shutil.copytree(FORMS, tmp_path / "forms"), engine="compiled")) as web:
        name, data = file_of(CLEAN)
        data = data.replace(b"20.8 %  ", b"21 or so") + b"\nPrinted by PermitDesk\n"
        web.drop((name, data), start=PACKAGES[CLEAN].work_start)
        page = settling(web, CLEAN, **PHONE)
        assert not scrolls_sideways(page)
        page.keyboard.press("n")
        expect(page.get_by_text("It cannot always be accepted here: figures")).to_be_visible()
        page.keyboard.press("a")
        expect(page.locator(".always")).to_contain_text("Exactly “Printed by PermitDesk”, after “Top copy")
        sign(page)
        submit(button(page, "Save"))
        expect(page.get_by_text("waits for an approver")).to_be_visible()
        folder = FormLibrary(web.desk.checker).using(web.board()[CLEAN]["report"]["form"]["digest"])
        assert [act.answer["text"] for act in folder.proposals.values()] == ["Printed by PermitDesk"]
