import re
from random import Random

import pytest
from PIL import Image
from reportlab.lib.colors import lightblue, white
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFStream, PDFString

from prestart.extract.document import Document
from support.permit import HEAD, PERMIT, POINTS, TAIL, assert_held_for, doubts_of, lines_of, shown_of
from support.saving import drawn_pdf, picture, typeset_pdf

NAME = "permit.pdf"
# The state of V-102, in the file's own points, which count up from the foot.
X, Y = 310, 604


def permit(canvas, blocks=PERMIT):
    rows = [row for block in blocks for row in ([[block]] if isinstance(block, str) else block)]
    for level, row in enumerate(rows):
        for column, cell in enumerate(row):
            canvas.drawString(50 + 130 * column, 700 - 12 * level, cell)


def permit_with(more):
    return drawn_pdf(lambda canvas: (permit(canvas), more(canvas)))


def annotation(kind, **entries):
    entries |= {"Type": PDFName("Annot"), "Subtype": PDFName(kind), "Rect": PDFArray([X, Y - 2, X + 40, Y + 8])}
    return lambda canvas: canvas._addAnnotation(PDFDictionary(entries))


def image(*place):
    return lambda canvas: canvas.drawImage(ImageReader(picture()), *place)


def test_evidence_has_its_page_and_rectangle():
    data = drawn_pdf(lambda canvas: permit(canvas, HEAD[:4]), lambda canvas: permit(canvas, [HEAD[5], POINTS, *TAIL]))
    document = Document.from_bytes(data, NAME)
    start = document.text.index("V-102")
    point = document.span(start, document.text.index("\n", start))
    assert (point.page, document.span(0, 6).page) == (2, 1)
    assert point.rect == pytest.approx([50, 128, 345, 138], abs=1)


def test_a_quote_from_a_text_file_has_no_rectangle():
    span = Document.from_bytes(b"Permit: 1", "a.txt").span(0, 6)
    assert span.model_dump() == {"quote": "Permit", "start": 0, "end": 6, "line": 1, "page": None}


def test_a_scanned_page_is_a_doubt_and_a_blank_page_is_not():
    assert not doubts_of(drawn_pdf(permit, lambda canvas: None), NAME)
    doubt = assert_held_for(drawn_pdf(permit, image(0, 0, 600, 800)), NAME, "Page 2 has no text")
    assert (doubt.span.page, doubt.span.rect) == (2, (0, 0, 600, 800))
    assert_held_for(drawn_pdf(image(0, 0, 600, 800)), NAME, "Page 1 has no text")


def test_a_few_words_do_not_make_a_scan_a_page_of_text():
    def scan(canvas):
        image(0, 30, 600, 770)(canvas)
        canvas.drawString(50, 10, "Scanned at the gatehouse")

    assert_held_for(drawn_pdf(permit, scan), NAME, "A picture on page 2")


@pytest.mark.parametrize("is_under", [False, True])
@pytest.mark.parametrize("footer", ["", "Scanned at the gatehouse"])
def test_a_scanners_text_layer_is_never_read_as_typed(is_under, footer):
    def scan(canvas):
        guess = canvas.beginText(50, 700)
        guess.setTextRenderMode(0 if is_under else 3)
        guess.textLine("Oxygen 20.9")
        canvas.drawString(50, 10, footer)
        grain = ImageReader(Image.frombytes("L", (600, 770), Random(0).randbytes(600 * 770)))
        steps = [lambda: canvas.drawImage(grain, 0, 30, 600, 770), lambda: canvas.drawText(guess)]
        for step in reversed(steps) if is_under else steps:
            step()

    document = Document.from_bytes(drawn_pdf(scan), NAME)
    assert re.findall(r"\w+", document.text) == footer.split() and document.doubts


def test_a_logo_is_shown_and_holds_nothing():
    data = permit_with(image(480, 740, 80, 40))
    assert not doubts_of(data, NAME)
    assert [(each.page, "logo" in each.aside) for each in shown_of(data, NAME)] == [(1, True)]


def watermark(canvas):
    canvas.rotate(30)
    canvas.drawString(400, 200, "CANCELLED")


def whited_out(canvas):
    canvas.setFillGray(1)
    canvas.rect(X - 1, Y - 2, 60, 10.5, stroke=0, fill=1)


def invisible(canvas):
    canvas.drawString(50, 300, "Gas test passed", mode=3)


@pytest.mark.parametrize(
    ("more", "words"),
    [
        (lambda canvas: canvas.line(X, Y + 3, X + 36, Y + 3), "struck through, and was not read: “Isolated”"),
        (lambda canvas: canvas.rect(X, Y + 2.5, 36, 0.6, stroke=0, fill=1), "struck through"),
        (annotation("StrikeOut"), "struck through, and was not read: “Isolated”"),
        (lambda canvas: canvas.line(50, 500, 500, 700), "Something is drawn"),
        (lambda canvas: canvas.ellipse(X - 9, Y - 9, X + 49, Y + 19), "Something is drawn"),
        (lambda canvas: canvas.rect(50, 300, 90, 12, fill=1), "Something is drawn"),
        (lambda canvas: (canvas.setFillColor("blue"), canvas.rect(50, 300, 9, 9, fill=1)), "Something is drawn"),
        (annotation("Stamp", Name=PDFName("NotApproved")), "a stamp on it: “NotApproved”"),
        (annotation("Text", Contents=PDFString("Still passing")), "a note on it: “Still passing”"),
        (annotation("Highlight", Contents=PDFString("Is it?")), "a note on it: “Is it?”"),
        (annotation("Highlight", C=PDFArray([0, 0, 0])), "blacked out"),
        (annotation("Ink"), "handwriting"),
        (annotation("FileAttachment"), "an attached file"),
        (watermark, "“CANCELLED”"),
        (whited_out, "hidden or covered, and was not read: “Isolated”"),
        (invisible, "hidden or covered, and was not read: “Gas test passed”"),
        (lambda canvas: canvas.drawString(700, 300, "Off the sheet"), "hidden or covered"),
        (lambda canvas: canvas.drawString(X, Y, "XXXXXX"), "printed over other text"),
        (image(400, 590, 60, 30), "A picture on page 1"),
        (lambda canvas: canvas.drawString(280, 30, "Page 1 of 2"), "numbered up to 2, but the file has only 1"),
    ],
)
def test_what_text_cannot_hold_is_a_doubt(more, words):
    assert_held_for(permit_with(more), NAME, words)


@pytest.mark.parametrize(
    "more",
    [
        lambda canvas: canvas.line(X, Y - 1, X + 36, Y - 1),
        lambda canvas: canvas.roundRect(30, 400, 540, 330, 8),
        lambda canvas: canvas.rect(30, 400, 540, 330),
        lambda canvas: canvas.drawString(X + 0.3, Y, "Isolated"),
        lambda canvas: canvas.drawString(280, 30, "Page 1 of 1"),
        lambda canvas: canvas.linkURL("https://example.com", (50, 698, 150, 708)),
        annotation("Highlight"),
    ],
    ids=["underline", "rounded frame", "frame", "bold by double strike", "page number", "link", "highlight"],
)
def test_decoration_holds_nothing(more):
    assert not doubts_of(permit_with(more), NAME)


@pytest.mark.parametrize("state", ["Isolated", "Open"])
def test_a_form_field_is_read_where_it_stands(state):
    def form(canvas):
        permit(canvas, [*HEAD, [*POINTS[:2], POINTS[2][:2]], *TAIL])
        canvas.acroForm.textfield(name="Text7", value=state, x=X, y=Y - 3, width=90, height=12, fontSize=9)

    assert f"V-102 Pressure {state}" in lines_of(drawn_pdf(form), NAME)


def test_tick_boxes_and_choices():
    def form(canvas):
        for x, name in ((50, "Hot work"), (200, "Digging")):
            canvas.acroForm.checkbox(name=name, checked=x == 50, x=x, y=698, size=10)
            canvas.drawString(x + 14, 700, name)
            canvas.rect(x, 659, 9, 9)
            canvas.drawString(x + 14, 660, name)
        for x, name in ((50, "Yes"), (200, "No")):
            canvas.acroForm.radio(name="safe", value=name, selected=name == "No", x=x, y=678, size=10)
            canvas.drawString(x + 14, 680, name)
        canvas.lines([(200, 659, 209, 668), (200, 668, 209, 659)])
        canvas.drawString(50, 640, "State: ______________")
        canvas.acroForm.choice(name="state", value="2", options=[("Shut", "1"), ("Open", "2")], x=80, y=637, height=12)

    data = drawn_pdf(form)
    assert lines_of(data, NAME) == ["☒ Hot work ☐ Digging", "☐ Yes ☒ No", "☐ Hot work ☒ Digging", "State: Open"]
    assert not Document.from_bytes(data, NAME).doubts


def test_a_button_is_shown_and_holds_nothing():
    button = annotation("Widget", FT=PDFName("Btn"), Ff=1 << 16, MK=PDFDictionary({"CA": PDFString("Print")}))
    assert not doubts_of(permit_with(button), NAME)
    assert [each.aside for each in shown_of(permit_with(button), NAME)] == ["There is a button: “Print”."]


def test_a_hidden_form_field_is_a_doubt():
    data = permit_with(lambda canvas: canvas.acroForm.textfield(name="a", value="Void", annotationFlags="hidden"))
    assert_held_for(data, NAME, "hidden form field, which was not read: “Void”")


def test_running_lines_are_kept_once_and_break_no_sentence():
    def page(number, y, words):
        def draw(canvas):
            canvas.drawString(50, 770, "North yard")
            canvas.drawString(50, y, words)
            canvas.drawString(50, 30, f"Form 12, page {number} of 2")

        return draw

    text = Document.from_bytes(drawn_pdf(page(1, 90, "V-101 is not"), page(2, 700, "isolated.")), NAME).text
    assert text == "North yard\nForm 12, page 1 of 2\n\nV-101 is not\nisolated.\n"


def test_a_table_runs_over_pages_and_its_cells_wrap():
    rows = [[f"V-{number}", "Pressure", "Closed, locked and tagged"] for number in range(100, 130)]
    data = typeset_pdf([[POINTS[0], *rows]], page=(330, 500))
    assert lines_of(data, NAME) == [f"| {' | '.join(row)} |" for row in [POINTS[0], *rows]]


@pytest.mark.parametrize(
    ("second", "is_joined"),
    [("once it has been drained", True), ("V-102 pressure, outlet block, open", False), ("Remarks: none", False)],
)
def test_a_wrapped_line_is_joined_and_the_next_entry_is_not(second, is_joined):
    first = "V-101 pressure, on the inlet block of the east filter by the gate, closed and isolated and tagged"
    data = drawn_pdf(lambda canvas: permit(canvas, [first, second]))
    assert lines_of(data, NAME) == ([f"{first} {second}"] if is_joined else [first, second])


def test_a_wrapped_cell_with_no_rules_is_joined_and_a_short_row_is_not():
    rows = [["Vent and drain proving", "VD-1", "2026-09-17"], ["record", "", "09:00"], ["Rescue plan"]]
    data = drawn_pdf(lambda canvas: permit(canvas, [rows]))
    assert lines_of(data, NAME) == ["Vent and drain proving record VD-1 2026-09-17 09:00", "Rescue plan"]


def test_a_turned_page_is_read_as_it_is_shown():
    def sideways(canvas):
        canvas.setPageRotation(90)
        canvas.translate(800, 0)
        canvas.rotate(90)
        canvas.drawString(50, 700, "State: shut")
        canvas.acroForm.textfield(name="a", value="V-101", x=91, y=200, width=12, height=60)

    assert lines_of(drawn_pdf(sideways), NAME) == ["State: shut V-101"]


@pytest.mark.parametrize("angle", [90, 180, 270])
def test_a_page_that_is_shown_sideways_is_turned(angle):
    def sideways(canvas):
        canvas.setCropBox((100, 200, 400, 790))
        canvas.translate(300, 400)
        canvas.rotate(angle)
        canvas.drawString(100, 0, "State: shut")

    document = Document.from_bytes(drawn_pdf(sideways), NAME)
    assert (document.text, document.doubts) == ("State: shut\n", ())
    shown = {90: (292, 252, 302, 300), 180: (152, 398, 200, 408), 270: (298, 500, 308, 548)}[angle]
    assert document.span(0, 11).rect == pytest.approx(shown, abs=1)


def test_text_that_is_cropped_off_is_a_doubt():
    data = permit_with(lambda canvas: (canvas.setCropBox((0, 400, 600, 800)), canvas.drawString(50, 100, "Passed")))
    assert_held_for(data, NAME, "hidden or covered, and was not read: “Passed”")


def field_that(shows, stores, script="", **style):
    def form(canvas):
        canvas.acroForm.textfield(name="a", value=shows, x=50, y=700, **style)
        field = canvas._doc.idToObject[canvas._annotationrefs[0].name]
        field["V"] = PDFString(stores)
        if script:
            field["AA"] = PDFDictionary({"F": PDFDictionary({"JS": PDFString(script)})})

    return drawn_pdf(form)


@pytest.mark.parametrize(
    ("shows", "stores", "script"),
    [
        ("35%", "0.35", "AFPercent_Format(0, 0);"),
        ("", "0.35", "AFPercent_Format(0, 0);"),
        ("35", "0", ""),
        ("35", "", ""),
        ("FAIL", "5", "event.value = event.value > 0 ? 'FAIL' : ''"),
        ("35.0", "0", 'AFNumber_Format(1, 0, 0, 0, "", true);'),
        ("02/01/2027", "1/2/27", 'AFDate_FormatEx("dd/mm/yyyy");'),
    ],
)
def test_a_field_that_shows_another_value_is_a_doubt(shows, stores, script):
    assert_held_for(field_that(shows, stores, script), NAME, "does not show the value that it stores")


@pytest.mark.parametrize(
    ("shows", "stores", "script"),
    [
        ("1,200.5", "1200.46", 'AFNumber_Format(1, 0, 0, 0, "", true);'),
        ("01/02/2027", "1/2/27", 'AFDate_FormatEx("mm/dd/yyyy");'),
        ("(225) 555-0100", "2255550100", "AFSpecial_Format(2);"),
    ],
)
def test_a_field_that_only_spells_its_value_otherwise_is_read_as_stored(shows, stores, script):
    data = field_that(shows, stores, script)
    assert (lines_of(data, NAME), doubts_of(data, NAME)) == ([stores], ())


def test_a_field_of_the_colour_of_its_fill_is_a_doubt():
    assert_held_for(field_that("0", "0", textColor=white, fillColor=white), NAME, "cannot be seen")
    assert_held_for(field_that("0", "0", textColor=white, fillColor=lightblue), NAME, "cannot be seen")


def test_a_raised_mark_does_not_join_a_figure():
    def draw(canvas):
        canvas.drawString(50, 700, "O")
        canvas.drawString(70, 700, "19")
        canvas.setFontSize(6)
        canvas.drawString(57.8, 698, "2")
        canvas.drawString(81.2, 704, "1")

    assert lines_of(drawn_pdf(draw), NAME) == ["O2 19¹"]


@pytest.mark.parametrize(("level", "is_struck"), [(304, True), (298, False)])
def test_a_line_through_a_fields_entry_is_a_doubt_and_one_under_it_is_not(level, is_struck):
    def form(canvas):
        canvas.acroForm.textfield(name="a", value="Isolated", x=50, y=297, width=90, height=14, fontSize=9)
        canvas.line(40, level, 200, level)

    assert ["struck through" in it.reason for it in doubts_of(permit_with(form), NAME)] == [True] * is_struck


def test_a_tick_that_is_stored_and_not_drawn_is_a_doubt():
    def form(canvas):
        face = PDFStream(PDFDictionary({"BBox": PDFArray([0, 0, 40, 10])}), "q Q")
        faces = PDFDictionary({"N": PDFDictionary({"Yes": canvas._doc.Reference(face)})})
        annotation("Widget", FT=PDFName("Btn"), T=PDFString("a"), V=PDFName("Yes"), AS=PDFName("Yes"), AP=faces)(canvas)

    assert any("stores a tick and shows none" in it.reason for it in doubts_of(permit_with(form), NAME))
