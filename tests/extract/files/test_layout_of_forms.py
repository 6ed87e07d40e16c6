"""A transcript's layout depends on the form, and never on what was entered."""

import re

import pytest
from openpyxl.styles import Border, Side
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFStream, PDFString

from prestart.extract.document import Document
from support.saving import drawn_pdf, saved, typeset_pdf, word_document, workbook


def cells_of(data):
    """Of each line, those between its bars or else those that stand two spaces apart."""
    document = Document.from_bytes(data, "form")
    assert not document.doubts
    lines = filter(None, map(str.strip, document.text.splitlines()))
    return [[c.strip() for c in line[1:-1].split("|")] if line[0] == "|" else re.split(" {2,}", line) for line in lines]


def typed_note(x, y, text, *, draws=None, **entries):
    entries |= {"Subtype": PDFName("FreeText"), "Rect": PDFArray([x, y - 3, x + 90, y + 10])}
    entries |= {"Contents": PDFString(text), "DA": PDFString("/Helv 10 Tf")}
    if draws:
        font = PDFDictionary({"Subtype": PDFName("Type1"), "BaseFont": PDFName("Helvetica")})
        face = {"Subtype": PDFName("Form"), "BBox": PDFArray([0, 0, 90, 13])}
        face["Resources"] = PDFDictionary({"Font": PDFDictionary({"Helv": font})})
        entries["AP"] = PDFDictionary({"N": PDFStream(PDFDictionary(face), draws)})

    def draw(canvas):
        if draws:
            entries["AP"]["N"] = canvas._doc.Reference(entries["AP"].dict["N"])
        canvas._addAnnotation(PDFDictionary(entries))

    return draw


def in_the_page(canvas, x, y, text):
    canvas.setFont("Helvetica-Oblique", 10)
    canvas.drawString(x, y, text)


def in_a_note(canvas, x, y, text):
    typed_note(x, y, text)(canvas)


def in_a_note_that_draws_itself(canvas, x, y, text):
    typed_note(x, y, text, draws=f"BT /Helv 10 Tf 0 3 Td ({text}) Tj ET")(canvas)


def test_a_sheet_has_every_column_from_a():
    assert cells_of(saved(workbook([[["", "Name", "", ""], ["", "", "", "a|b\nc"]]]))) == [
        ["", "Name", "", ""],
        ["", "", "", "a¦b; c"],
    ]


def test_a_sheet_shows_its_empty_boxes():
    book = workbook([[["Name"]]])
    book.active["C2"].border = Border(left=Side("thin"), right=Side("thin"))
    assert cells_of(saved(book)) == [["Name", "", ""], ["", "", ""]]


@pytest.mark.parametrize("save", [lambda blocks: saved(word_document(blocks)), typeset_pdf])
def test_an_empty_row_of_a_table_is_kept(save):
    rows = [["Time", "Oxygen"], ["", ""], ["", "20.9"]]
    assert cells_of(save([rows])) == rows


def test_cells_of_two_lines_stay_one_row():
    assert cells_of(saved(word_document([[["Ann\nBo", "07:00\n07:05"]]]))) == [["Ann; Bo", "07:00; 07:05"]]


@pytest.mark.parametrize(("entry", "shown"), [("", "___"), ("Pump leaks", "Pump leaks")])
def test_a_cell_as_wide_as_its_table(entry, shown):
    assert cells_of(saved(word_document([[["Remarks"], [entry]]]))) == [["Remarks"], [shown]]


def test_tables_that_touch_keep_their_own_columns():
    document = word_document([[["a", "b", ""], ["c", "", "d"]]])
    table = document.tables[0]
    table.cell(0, 1).merge(table.cell(0, 2))
    table.cell(1, 0).merge(table.cell(1, 1))
    assert cells_of(saved(document)) == [["a", "b"], ["c", "d"]]


@pytest.mark.parametrize(("value", "shown"), [("", "___"), ("weld a shoe\nand grind", "weld a shoe; and grind")])
def test_a_text_field_is_a_cell_of_its_own(value, shown):
    def form(canvas):
        canvas.drawString(50, 700, "Job: ______________________ by hand")
        canvas.acroForm.textfield(name="a", value=value, x=70, y=670, width=122, height=45, fieldFlags="multiline")

    assert cells_of(drawn_pdf(form)) == [["Job:", shown, "by hand"]]


@pytest.mark.parametrize("enter", [in_the_page, in_a_note, in_a_note_that_draws_itself])
def test_what_is_typed_on_a_flat_form_is_read_where_it_stands(enter):
    def form(canvas):
        canvas.drawString(50, 700, "Name: ____________________")
        canvas.drawString(250, 700, "Oxygen .................. %")
        canvas.grid([50, 150, 250], [680, 660, 640])
        canvas.drawString(55, 666, "Time")
        for x, name in ((50, "Xylene"), (150, "Steam")):
            canvas.rect(x, 599, 11, 8)
            canvas.drawString(x + 12, 600, name)
        canvas.setFont("ZapfDingbats", 10)
        canvas.drawString(250, 600, "❏")
        for x, y, text in [
            (90, 704, "Ann Lee"),
            (295, 702, "20.9"),
            (160, 646, "07:00"),
            (152, 600, "X"),
            (250, 600, "x"),
        ]:
            enter(canvas, x, y, text)

    assert cells_of(drawn_pdf(form)) == [
        ["Name:", "Ann Lee", "Oxygen", "20.9", "%"],
        ["Time", ""],
        ["", "07:00"],
        ["☐ Xylene", "☒ Steam", "☒"],
    ]


@pytest.mark.parametrize(
    ("note", "words"),
    [
        (typed_note(50, 600, "35", draws="BT /Helv 10 Tf 0 3 Td (0) Tj ET"), "added text on it: “35”"),
        (typed_note(50, 600, "this one", IT=PDFName("FreeTextCallout")), "added text on it: “this one”"),
        (typed_note(50, 600, "Void", F=2), "added text on it: “Void”"),
        (
            typed_note(50, 600, "Void", draws="1 g BT /Helv 10 Tf 0 3 Td (Void) Tj ET"),
            "covered, and was not read: “Void”",
        ),
        (typed_note(49, 700, "a", draws="1 g 0 0 90 13 re f 0 g BT /Helv 10 Tf 70 3 Td (a) Tj ET"), "“Isolated”"),
        (typed_note(49, 700, "Passing"), "Text on page 1"),
    ],
)
def test_a_typed_note_that_is_not_plain_is_a_doubt(note, words):
    data = drawn_pdf(lambda canvas: (canvas.drawString(50, 700, "Isolated"), note(canvas)))
    assert any(words in doubt.reason for doubt in Document.from_bytes(data, "form").doubts)


@pytest.mark.parametrize(("entry", "first"), [("", ["Permit: ________"]), ("12", ["Permit:", "12"])])
def test_a_slot_at_the_head_of_each_page_stays_on_each(entry, first):
    def page(canvas, entry=""):
        canvas.drawString(50, 770, "Permit: ________")
        canvas.drawString(50, 700, "Rules")
        canvas.drawString(90, 771, entry)

    data = drawn_pdf(lambda canvas: page(canvas, entry), page)
    assert cells_of(data) == [first, ["Rules"], ["Permit: ________"], ["Rules"]]


def test_a_box_printed_under_a_field_is_that_field():
    def form(canvas):
        canvas.drawString(64, 700, "Welding")
        canvas.setFont("ZapfDingbats", 10)
        canvas.drawString(50, 700, "❏")
        canvas.acroForm.checkbox(name="a", checked=True, x=49, y=697, size=10)

    assert cells_of(drawn_pdf(form)) == [["☒ Welding"]]


@pytest.mark.parametrize(
    ("offset", "lines"),
    [(0, [["A", "D"], ["B", "E"], ["C", "F"]]), (9, [["A"], ["B"], ["C"], ["D"], ["E"], ["F"]])],
    ids=["a table", "two columns"],
)
def test_the_two_sides_of_a_rule(offset, lines):
    def form(canvas):
        canvas.line(300, 620, 300, 720)
        for level, (left, right) in enumerate(["AD", "BE", "CF"]):
            canvas.drawString(50, 700 - 24 * level, left)
            canvas.drawString(310, 700 - 24 * level - offset, right)

    assert cells_of(drawn_pdf(form)) == lines


def test_a_table_drawn_one_side_of_a_cell_at_a_time():
    def form(canvas):
        for row in range(41):
            for column in range(21):
                x, y = 50 + 20 * column, 700 - 14 * row
                canvas.rect(x, y, 19.5 if column < 20 else 0.5, 0.5, stroke=0, fill=1)
                canvas.rect(x, y, 0.5, 13.5 if row else 0.5, stroke=0, fill=1)
        canvas.drawString(75, 690, "X")

    assert cells_of(drawn_pdf(form)) == [["", "X", *[""] * 18], *[[""] * 20] * 39]
