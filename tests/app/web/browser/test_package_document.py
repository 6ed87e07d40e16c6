"""The page itself beside a report, in Chromium: typed PDFs, photographs, several files, and the timeline."""

from io import BytesIO
from random import Random
from zipfile import ZipFile

import numpy as np
import pypdfium2
import pytest
from PIL import Image

from prestart.api import Checker
from prestart.corpus.paper.camera import photograph, scan
from prestart.corpus.paper.forms import Form
from prestart.extract.paper.ocr import read_line
from support.browser import DESK, PHONE, TABLET, scrolls_sideways
from support.logs import prestart
from support.package_page import at, choose
from support.web import EXPIRED, PACKAGES, file_of, serving

pytestmark = pytest.mark.browser

FORM = Form("hot-work")
ENTRIES = FORM.entries(Random(1)) | {"lel": "37"}
START = "2027-03-16T08:00-05:00"


def zipped(files):
    written = BytesIO()
    with ZipFile(written, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return written.getvalue()


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    folder = tmp_path_factory.mktemp("paper")
    (folder / "blank.pdf").write_bytes(FORM.typed({}))
    (folder / "clean.pdf").write_bytes(FORM.typed(FORM.entries(Random(2))))
    taught = (folder / "forms/hot-work", "--scheme", "osha")
    prestart("form", "teach", *taught, "--blank", folder / "blank.pdf", "--example", folder / "clean.pdf")
    prestart("form", "approve", *taught, "--by", "A. Sample")
    with serving(folder / "log", Checker(scheme="osha", forms=folder / "forms", engine="compiled")) as web:
        web.drop(("typed.pdf", FORM.typed(ENTRIES)), start=START)
        pages = FORM.printed(FORM.entries(Random(3)) | {"lel": "37", "place": "Cooling tower stair"})
        photographs = {f"{at}.jpg": photograph(page, Random(at), turns=2 - 2 * at) for at, page in enumerate(pages)}
        web.drop(("photographs.zip", zipped(photographs | {"note.txt": "See the back", "x.pdf": "?"})), start=START)
        yield web


def words_under(page, rect, turn=0, down=(0, 1)):
    """By OCR, what the screen shows just past the middle of a rectangle: of a gas test, its third column."""
    picture = rect.locator("xpath=../../img")
    picture.evaluate("picture => picture.decode()")
    box, whole = rect.bounding_box(), picture.bounding_box()
    served = Image.open(BytesIO(page.request.get(picture.evaluate("it => it.src")).body())).convert("L")
    x, y, scale = box["x"] - whole["x"], box["y"] - whole["y"], served.width / whole["width"]
    cut = served.crop([round(scale * edge) for edge in (x, y, x + box["width"], y + box["height"])]).rotate(turn)
    top, bottom = (share * cut.height for share in down)
    return read_line(np.asarray(cut.crop((0.48 * cut.width, top, 0.62 * cut.width, bottom)))).text


@pytest.mark.parametrize("device", [DESK, TABLET, {"viewport": {"width": 1024, "height": 1366}}, PHONE])
def test_a_rows_rectangle_is_lit_in_view_on_its_own_words(open_page, expect, desk, device):
    page = open_page(at(desk, "typed"), **device)
    choose(page, "HW-LEL")
    lit = page.locator(".marked.lit").first
    expect(lit).to_be_in_viewport()
    assert "37" in words_under(page, lit)
    assert not scrolls_sideways(page)
    page.get_by_text("Show the text that was read").click()
    expect(page.locator(".line .lit").first).to_be_in_viewport()
    expect(lit).to_be_hidden()


def test_a_photograph_is_lit_as_it_was_taken_and_each_file_has_a_tab(open_page, expect, desk):
    page = open_page(at(desk, "photographs"), **DESK)
    expect(page.locator(".tabs a")).to_have_text(["0.jpg + 1", "note.txt", "x.pdf"])
    page.locator(".tabs a", has_text="x.pdf").click()
    expect(page.locator(".file:visible")).to_contain_text("It was not read")
    with page.expect_download() as download:
        page.locator(".file:visible").get_by_role("link", name="Download").click()
    assert (download.value.suggested_filename, download.value.path().read_text()) == ("x.pdf", "?")
    choose(page, "HW-LEL")
    lit = page.locator(".marked.lit").first
    expect(lit).to_be_in_viewport()
    # The line is askew, so its rectangle takes in some of the headings too.
    assert "37" in words_under(page, lit, turn=180, down=(0.36, 0.76))


def test_a_scan_is_lit_on_the_part_of_its_sheet_that_is_shown(open_page, expect, desk):
    pages = FORM.printed(FORM.entries(Random(4)) | {"lel": "37", "place": "Boiler house roof"})
    pdf, written = pypdfium2.PdfDocument(scan(pages, Random(1))), BytesIO()
    pdf[0].set_cropbox(*pdf[0].get_mediabox())
    pdf[0].set_mediabox(-90, -40, 700, 900)
    pdf.save(written)
    desk.drop(("scan.pdf", written.getvalue()), start=START)
    page = open_page(at(desk, "scan"), **DESK)
    choose(page, "HW-LEL")
    lit = page.locator(".marked.lit").first
    expect(lit).to_be_in_viewport()
    assert "37" in words_under(page, lit, down=(0.2, 0.8))


def test_a_past_entry_shows_its_pages_and_only_pictures_that_we_drew_are_shown(desk):
    desk.submit(desk.open("typed", start="2027-03-16T08:05-05:00"), "/start")
    assert "A past decision" in desk.page("/entries/1").text
    assert "/entries/1/files/0/pages/2" in desk.get("/entries/1").text
    assert desk.get("/entries/1/files/0/pages/2").headers["content-type"] == "image/jpeg"
    assert desk.get("/entries/1/files/0").headers["content-disposition"].startswith("attachment")
    assert [desk.get(f"/entries/1/files/{path}").status_code for path in ("1", "-1", "0/pages/3")] == [404, 404, 422]


def test_a_day_old_test_is_drawn_apart_from_the_start(open_page, expect, web):
    name, data = file_of(EXPIRED)
    web.drop((name, data.replace(b"17 Sep 2026 09:40", b"16 Sep 2026 09:40")), start=PACKAGES[EXPIRED].work_start)
    timeline = open_page(at(web, EXPIRED), **DESK).locator(".timeline:visible")
    expect(timeline).to_contain_text("25 h before")
    apart, test = timeline.locator(".far"), timeline.locator(".mark", has_text="16 Sep").locator("circle")
    assert test.bounding_box()["x"] < apart.bounding_box()["x"] + apart.bounding_box()["width"]


def test_a_file_that_no_form_reads_is_still_shown_and_offers_to_teach_one(web):
    web.drop(("hot-work.pdf", FORM.typed(ENTRIES)), start=START)
    web.drop(("snap.jpg", photograph(FORM.printed(ENTRIES)[0], Random(1))), start=START)
    web.put(EXPIRED)
    for number in (1, 2):
        assert f"/forms/new?entry={number}" in web.page(f"/entries/{number}").links
        assert f"/entries/{number}/files/0/pages/1" in web.get(f"/entries/{number}").text
    assert "Teach this form" not in web.open(EXPIRED).text


def test_the_whole_timeline_is_in_view_on_a_phone(open_page, web):
    web.put(EXPIRED)
    axis = open_page(at(web, EXPIRED), **PHONE).locator(".timeline:visible svg").bounding_box()
    assert 0 < axis["x"] < axis["x"] + axis["width"] <= PHONE["viewport"]["width"]
