"""The acts on a package's page, and a crew's use of it, in Chromium."""

import re
from io import BytesIO

import cv2
import numpy as np
import pypdfium2
import pytest
from PIL import Image

from prestart.web.access import Access
from support.browser import PHONE, button, chosen, scrolls_sideways, submit
from support.package_page import at, in_print
from support.web import CLEAN, CORPUS, EXPIRED, PACKAGES, file_of, quick_checker, serving

pytestmark = pytest.mark.browser

OSHA = CORPUS / "samples/osha"


@pytest.fixture
def osha(log):
    with serving(log, checker=quick_checker("osha", OSHA / "site.yaml")) as web:
        web.drop(("hot-work.txt", (OSHA / "hot-work.txt").read_bytes()), start="2026-03-10T09:00-06:00")
        yield web


def act(fold, why, press):
    """With a double click."""
    fold.locator("summary").click()
    fold.get_by_label("Your name").fill("A. Okafor")
    fold.locator("[name=why]").fill(why)
    submit(button(fold, press), clicks=2)


def test_suspend_resume_take_off_and_undo_are_one_act_each(open_page, expect, osha):
    page = open_page(at(osha, "hot-work"))
    badge = page.locator(".top .badge")
    act(page.locator("#suspend"), "Gas alarm", "Suspend")
    expect(badge).to_have_text("HELD")
    assert re.search(r"Suspended by A\. Okafor.*MST: Gas alarm", in_print(page))
    act(page.locator("#resume"), "All clear given", "Resume")
    expect(page.locator(".cleared")).to_contain_text("cleared by the resumption of hot-work by A. Okafor")
    page.locator("#history > summary").click()
    act(page.locator("#undo-3"), "", "Undo it")
    expect(badge).to_have_text("HELD")
    page.locator("#take-off summary").click()
    expect(page.locator("#take-off")).to_contain_text("hot-work should stay: it is suspended")
    page.locator("#take-off summary").click()
    act(page.locator("#take-off"), "Job cancelled", "Take off")
    expect(page.locator(".past")).to_contain_text("taken off the board by A. Okafor")
    act(page.locator("#undo-5"), "The wrong one", "Put it back")
    expect(page.locator(".past")).to_have_count(0)
    expect(badge).to_have_text("HELD")
    assert osha.entries() == 6


def test_a_refusal_that_is_no_clash_keeps_what_was_typed_with_no_script(open_page, expect, osha):
    osha.submit(osha.open("hot-work"), "/suspend", why="Gas alarm")
    page = open_page(at(osha, "hot-work"), java_script_enabled=False)
    page.locator("#history > summary").click()
    act(page.locator("#undo-2"), "", "Undo it")
    expect(page.get_by_role("alert")).to_contain_text("would clear hot-work: give your reason")
    expect(page.locator("#undo-2").get_by_label("Your name")).to_have_value("A. Okafor")
    expect(page.locator("#undo-2").get_by_label("Your name")).to_be_visible()
    refused = osha.submit(osha.open("hot-work"), "/confirm", person=" ", why="Read it twice")
    assert (refused.status, refused.form("/confirm")[1]["why"]) == (422, ["Read it twice"])


def test_a_crew_reads_its_permit_on_a_phone_and_adds_a_photograph(open_page, expect, osha):
    osha.submit(osha.open("hot-work", start="2026-03-10T23:00-06:00"), "/start")
    page = open_page(osha.base_url.join("/permits/1"), **PHONE)
    expect(page.locator(".top .badge")).to_have_text("HELD")
    for label in ("Permit", "Place", "Valid"):
        expect(page.locator(".particulars dt", has_text=label).locator("+ dd")).to_be_in_viewport(ratio=1)
    expect(page.locator(".holds li").first).to_be_in_viewport(ratio=1)
    assert not scrolls_sideways(page)

    page.get_by_role("link", name="Add a photograph").tap()
    camera, photograph = page.locator("input[capture=environment]"), BytesIO()
    Image.new("RGB", (400, 300), "teal").save(photograph, "JPEG")
    camera.set_input_files(chosen(("IMG_1.jpg", photograph.getvalue())))
    page.locator("#photograph").get_by_label("Your name").fill("C. Welder")
    page.get_by_label("What it shows").fill("The retest")
    submit(button(page, "Add it"))
    assert "/permits/" in page.url
    expect(page.locator(".question")).to_contain_text("IMG_1.jpg was added by C. Welder")
    expect(page.locator(".question img")).to_have_js_property("naturalWidth", 400)
    assert osha.get("/entries/3/attachment").content == photograph.getvalue()

    page.locator(".question").get_by_label("Your name").fill("A. Okafor")
    submit(page.locator(".question button[name=answer]").first)
    expect(page.locator(".question")).to_have_count(0)
    expect(page.locator(".attachment")).to_contain_text("The retest")


def test_every_page_of_an_added_file_is_shown_or_the_page_says_that_it_is_not(osha):
    front, back, pdf = Image.new("L", (200, 300), "white"), Image.new("L", (300, 200), "black"), BytesIO()
    front.save(pdf, "PDF", save_all=True, append_images=[back])
    osha.desk.attach(1, "retest.pdf", pdf.getvalue(), person=None)
    page = osha.open("hot-work")
    assert "Download it to see" not in page.text
    last = osha.get([link for link in page.links if "/attachment/picture" in link][-1])
    assert Image.open(BytesIO(last.content)).getpixel((9, 9)) == (0, 0, 0)
    osha.desk.attach(1, "note.txt", b"Stop the job", person=None)
    assert "It cannot be shown here" in osha.open("hot-work").text


def test_what_the_desk_holds_is_said_once_on_screen_now_and_afterwards(open_page, expect, osha):
    osha.desk.attach(1, "note.txt", b"Stop the job", person=None)
    said = "note.txt was added, and nobody at the desk has looked at it yet"
    assert open_page(at(osha, "hot-work")).locator("main").inner_text().count(said) == 1
    osha.submit(osha.open("hot-work", start="2026-03-10T23:00-06:00"), "/start")
    assert open_page(osha.base_url.join("/entries/2")).locator("main").inner_text().count(said) == 1


def test_a_lone_permit_says_why_no_conflict_was_examined(osha):
    assert "It is the only permit on the board" in osha.open("hot-work").text
    osha.drop(("lockout.md", (OSHA / "lockout.md").read_bytes()), start="2026-03-10T09:00-06:00")
    page = osha.open("hot-work").text
    assert "No other permit on the desk conflicts" in page
    assert "only permit" not in page and "were not examined" not in page


def test_one_act_is_unfolded_at_a_time_and_a_name_is_typed_once(open_page, expect, osha):
    page = open_page(at(osha, "hot-work"))
    page.locator("#confirm").get_by_label("Your name").fill("A. Okafor")
    for fold in ("#photograph", "#take-off", "#suspend"):
        page.locator(f"{fold} summary").click()
    expect(page.locator(".other-act[open]")).to_have_count(1)
    expect(page.locator("#suspend").get_by_label("Your name")).to_have_value("A. Okafor")


def test_a_permits_address_never_opens_another_of_the_same_name(open_page, expect, web):
    web.drop(("permit.txt", file_of(EXPIRED)[1]), start=PACKAGES[EXPIRED].work_start)
    web.submit(web.open("permit"), "/take-off")
    web.drop(("permit.txt", file_of(CLEAN)[1]), start=PACKAGES[CLEAN].work_start)
    page = open_page(web.base_url.join("/permits/1"))
    expect(page.locator(".top .badge")).to_have_text("HELD")
    expect(page.locator(".past")).to_contain_text("taken off the board")


def test_the_code_on_the_print_opens_the_permit_as_it_now_is(open_page, expect, log):
    token = "a token of some length"
    with serving(log, access=Access(token=token, names=("desk.example",))) as web:
        web.headers["Authorization"] = f"Bearer {token}"
        web.put(CLEAN)
        page = open_page("data:text/html,", extra_http_headers={"Authorization": f"Bearer {token}"})
        page.goto(str(at(web, CLEAN)))
        expect(page.locator(".qr")).to_have_count(0)
        by_name = web.get("/entries/1", headers={"Host": "desk.example"}).text
        page.route("**/entries/1", lambda route: route.fulfill(body=by_name, content_type="text/html"))
        page.reload()
        sheet = pypdfium2.PdfDocument(page.pdf(format="A4"))[0].render(3).to_pil()
        assert (
            cv2.QRCodeDetectorAruco().detectAndDecode(np.asarray(sheet))[0] == "http://desk.example/permits/1?printed=1"
        )
        assert "since your copy was printed" not in web.page("/permits/1", printed=1).text
        web.submit(web.open(CLEAN, start="2026-09-17T20:00Z"), "/start")
        now = web.page("/permits/1", printed=1).text
        assert "HELD" in now
        assert "since your copy was printed" in now


def test_a_past_entry_keeps_the_scheme_of_its_day_and_says_that_it_was_replaced(open_page, expect, log):
    with serving(log) as web:
        web.put(EXPIRED)
        web.submit(web.open(EXPIRED, start="2026-09-17T10:00Z"), "/start")
    with serving(log, scheme="scope-seam") as web:
        page = open_page(web.base_url.join("/entries/1"))
        for said in ("under the scheme worksafe", "never confirmed", "It was replaced", "Start moved by A. Okafor"):
            expect(page.locator(".past")).to_contain_text(said)
        expect(page.locator("body")).not_to_contain_text("scope-seam")
        page.locator(".control > summary").first.click()
        page.get_by_role("link", name="The rule and its clauses").first.click()
        expect(page.locator("main")).to_contain_text("R-ATM-02")
