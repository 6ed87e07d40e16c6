"""Opening a picture, and telling its print from ink. No form is taught here."""

from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
import reportlab
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from prestart.extract.files.formats import is_picture
from prestart.extract.forms.page import parse_line
from prestart.extract.paper.blank import BlankPage
from prestart.extract.paper.entries import read_sheet
from prestart.extract.paper.layout import Layout, Word, analyse_layout, lines_of_print
from prestart.extract.paper.pictures import open_pictures
from prestart.extract.paper.pixels import Box
from prestart.extract.paper.place import find_print
from prestart.extract.paper.sheet import Sheet
from prestart.facts.errors import InputError
from support.saving import drawn_pdf


def test_print_in_another_font_is_no_mark_unless_it_is_changed_struck_or_added_to():
    def printed(font, *, last="11"):
        page = Image.new("L", (700, 400), "white")
        for at, text in enumerate(("11", "11", "11", "11", last)):
            ImageDraw.Draw(page).text((200, 85 + 60 * at), text, font=font, anchor="ls")
        return page

    plain = ImageFont.load_default(30)
    other = ImageFont.truetype(Path(reportlab.__file__).with_name("fonts") / "Vera.ttf", 29)
    blank, copy = np.array(printed(plain)), printed(other, last="44")
    words = [Word("11", box) for box in lines_of_print(blank < 170)]
    pen = ImageDraw.Draw(copy)
    pen.line((200, 135, 234, 135), width=2)
    pen.text((242, 205), "not", font=other, anchor="ls")
    pen.line((202, 264, 232, 246), width=2)
    sheet = Sheet(None, BlankPage(blank, None, Layout(words, [], [], [])), None)
    sheet.lit, sheet.seen = np.array(copy), np.ones(blank.shape, bool)
    assert sheet.added[:110].sum() >= 30, "the first line must differ enough to be a mark"
    assert {(fault.box.top - 50) // 60 for fault in read_sheet(sheet, {})[1]} == {1, 2, 3, 4}


def test_a_bold_round_letter_is_no_tick_box():
    page = Image.new("L", (600, 100), "white")
    pen, bold = ImageDraw.Draw(page), ImageFont.truetype(Path(reportlab.__file__).with_name("fonts") / "VeraBd.ttf", 23)
    pen.text((20, 30), "O D B o CO2 ID", font=bold)
    pen.rectangle((400, 30, 419, 49), width=2)
    pen.line((404, 34, 415, 45), width=2)
    (tick,) = analyse_layout(np.array(page.filter(ImageFilter.GaussianBlur(0.7))), [(" ", Box(0, 0, 1, 1))]).ticks
    assert tick.left > 400


def test_a_heading_whose_o_is_read_as_a_zero_is_not_found_in_a_name():
    words = [Word(text, Box(0, 40 * at, 60, 40 * at + 20)) for at, text in enumerate(("O'Hara", "Time", "02", "C02"))]
    found = find_print([parse_line("Time | O2 | CO2")], [Layout(words, [], [], [])])
    assert [spot.box for spot in found.values()] == [word.box for word in words[1:]]


def test_a_heic_picture_is_opened_the_way_up_that_it_is_shown():
    """It is stored 320 pixels wide, with a black corner at the top left, and is to be turned clockwise."""
    data = Path(__file__).with_name("sideways.heic").read_bytes()
    (picture,) = open_pictures("", data)
    assert is_picture(data) and picture.pixels.shape == (320, 240)
    assert picture.pixels[10, -10] < 30 and picture.pixels[10, 10] > 220
    with pytest.raises(InputError, match="damaged or cut short"):
        open_pictures("", data[:-100])


@pytest.mark.parametrize(("size", "cause"), [((9000, 8000), "limit of 64,000,000 pixels"), ((90, 90), "too small")])
def test_a_picture_past_a_limit_is_refused(size, cause):
    Image.new("1", size).save(picture := BytesIO(), "PNG")
    with pytest.raises(InputError, match=cause):
        open_pictures("", picture.getvalue())


def test_a_file_that_is_both_a_picture_and_a_pdf_is_read_as_neither():
    Image.new("1", (300, 400)).save(picture := BytesIO(), "PNG")
    pdf = drawn_pdf(lambda canvas: canvas.drawString(50, 700, "Cancelled"))
    with pytest.raises(InputError, match="both a picture and a PDF"):
        open_pictures("a.pdf", picture.getvalue() + pdf)
    assert len(open_pictures("a.pdf", b"Sent by a scanner\n" + pdf)) == 1
