"""A rectangle must lie on its own words in the picture that is shown, however the page is turned or cut."""

from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image, ImageChops
from reportlab.pdfgen.canvas import Canvas

from prestart.extract.document import Document
from prestart.extract.paper.pictures import open_pictures
from prestart.facts.errors import InputError
from prestart.web import page_pictures
from prestart.web.page_pictures import frames_of, picture_of
from prestart.web.views.files import files_of
from support.web import CLEAN


def saved(picture, kind, **options):
    written = BytesIO()
    picture.save(written, kind, **options)
    return written.getvalue()


def pdf_with_one_word(turn=0, sheet=None, shown=None, pages=1):
    written = BytesIO()
    canvas = Canvas(written, pagesize=(600, 800))
    for _ in range(pages):
        canvas.drawString(150, 600, "HEIGHT")
        canvas.showPage()
    canvas.save()
    pdf, written = pypdfium2.PdfDocument(written.getvalue()), BytesIO()
    pdf[0].set_rotation(turn)
    if sheet:
        pdf[0].set_mediabox(*sheet)
        pdf[0].set_cropbox(*shown)
    pdf.save(written)
    return written.getvalue()


def ink_in(data, number=1):
    """In the units of a span's rectangle."""
    frame, picture = frames_of(data)[number - 1], Image.open(BytesIO(picture_of(data, number)))
    assert picture.format == "JPEG"
    edges = ImageChops.invert(picture.convert("L")).point(lambda grey: 255 * (grey > 128)).getbbox()
    return [frame[at % 2] + edge * frame[2 + at % 2] / picture.size[at % 2] for at, edge in enumerate(edges)]


@pytest.mark.parametrize("turn", [0, 90, 180, 270])
def test_a_quote_of_a_turned_and_cropped_pdf_lies_on_its_ink(turn):
    data = pdf_with_one_word(turn, sheet=(20, 50, 600, 800), shown=(60, 140, 570, 730))
    document = Document.from_bytes(data, "permit.pdf")
    assert ink_in(data) == pytest.approx(document.span(0, len(document.text)).rect, abs=4)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF"])
def test_a_photograph_is_shown_the_way_up_that_its_camera_says(kind):
    picture, exif = Image.new("RGB", (2400, 1600), "white"), Image.Exif()
    picture.paste("black", (0, 0, 300, 100))
    exif[0x0112] = 6
    data = saved(picture, kind, exif=exif)
    assert frames_of(data) == ((0, 0, 1600, 2400),)
    assert ink_in(data) == pytest.approx([1500, 0, 1600, 300], abs=3)
    assert not Image.open(BytesIO(picture_of(data, 1))).getexif()


def test_a_heic_picture_is_shown_the_way_up_that_it_is_read():
    """It is stored 320 pixels wide, with a black corner at the top left, and is to be turned clockwise."""
    data = (Path(__file__).parents[2] / "extract/paper/sideways.heic").read_bytes()
    assert frames_of(data) == ((0, 0, 240, 320),)
    left, top, right, bottom = ink_in(data)
    assert (top, right) == (0, 240) and left >= 120 and bottom <= 160


@pytest.mark.parametrize(("mode", "paper", "ink"), [("I;16", 60_000, 9_000), ("LA", (0, 0), (0, 255))])
def test_a_deep_or_transparent_picture_is_shown_as_it_is_read(mode, paper, ink):
    picture = Image.new(mode, (300, 400), paper)
    picture.paste(Image.new(mode, (100, 100), ink), (100, 50))
    data = saved(picture, "PNG")
    assert ink_in(data) == pytest.approx([100, 50, 200, 150], abs=1)
    assert (open_pictures("", data)[0].pixels < 128).sum() == 100 * 100


def test_each_page_of_a_tiff_has_its_own_frame():
    pages = [Image.new("L", size, 255) for size in ((300, 400), (500, 200))]
    pages[1].paste(0, (100, 50, 200, 150))
    data = saved(pages[0], "TIFF", save_all=True, append_images=pages[1:])
    assert [frame[2:] for frame in frames_of(data)] == [(300, 400), (500, 200)]
    assert ink_in(data, 2) == pytest.approx([100, 50, 200, 150], abs=1)


@pytest.mark.parametrize("data", [b"plain text", b"%PDF-1.7 and no more", b"\x89PNG\r\n\x1a\n", b"<svg/>"])
def test_other_and_damaged_files_have_no_pages(data):
    assert frames_of(data) == ()
    with pytest.raises(InputError, match="no page 1"):
        picture_of(data, 1)


def test_a_picture_past_the_limit_is_not_drawn():
    assert frames_of(saved(Image.new("1", (9000, 8000)), "PNG")) == ()


def test_a_page_that_many_ask_for_at_once_is_drawn_once(monkeypatch):
    data, runs, run = pdf_with_one_word(pages=2), [], page_pictures.run_in_child
    monkeypatch.setattr(page_pictures, "run_in_child", lambda *call, **more: runs.append(call) or run(*call, **more))
    with ThreadPoolExecutor(8) as pool:
        pictures = set(pool.map(picture_of, [data] * 8, [2] * 8))
    assert len(pictures) == 1
    assert [call[1] for call in runs] == ["frames", "jpeg"]


def test_a_drawing_that_times_out_spares_the_others_and_is_tried_again_only_later(monkeypatch):
    data, runs = pdf_with_one_word(pages=3), []
    first = picture_of(data, 1)

    def too_slow(*call, **_):
        runs.append(call[-1])
        raise page_pictures.TimedOut

    with monkeypatch.context() as busy:
        busy.setattr(page_pictures, "run_in_child", too_slow)
        for _ in range(2):
            with pytest.raises(InputError, match="seconds to draw"):
                picture_of(data, 2)
        assert (picture_of(data, 1), runs) == (first, [2])
    an_hour_on = page_pictures.monotonic() + 3600
    monkeypatch.setattr(page_pictures, "monotonic", lambda: an_hour_on)
    assert picture_of(data, 2) == first


def test_a_pdf_inside_a_file_that_is_read_as_a_web_page_is_not_shown_in_its_place():
    data = b"<!doctype html><p>Hot work</p><!--" + pdf_with_one_word()
    assert Document.from_bytes(data, "a.html").text.strip() == "Hot work"
    assert [len(files_of(data, name)[0].frames) for name in ("a.html", "a.PDF")] == [0, 1]


def test_nor_is_it_when_the_file_is_added_to_a_permit(web):
    web.put(CLEAN)
    for name in ("a.html", "a.pdf"):
        data = f"<!doctype html><p>Stop work, says {name}</p><!--".encode() + pdf_with_one_word()
        web.desk.attach(1, name, data, person=None)
    html = web.get("/permits/1").text
    assert ('alt="a.html, page 1"' in html, 'alt="a.pdf, page 1"' in html) == (False, True)
