import re
from datetime import date, datetime, time, timedelta
from io import BytesIO
from xml.sax.saxutils import escape
from zipfile import ZipFile

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.comments import Comment
from openpyxl.drawing.image import Image
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Font, GradientFill, PatternFill
from openpyxl.worksheet.datavalidation import DataValidation

from support.permit import PERMIT, assert_held_for, doubts_of, lines_of
from support.saving import picture, repacked, saved, workbook

NAME = "permit.xlsx"
SHEET = "xl/worksheets/sheet1.xml"
# The state of V-102.
STATE = "C9"


def permit_with(change):
    book = workbook(PERMIT)
    change(book.active)
    return saved(book)


def state_with(name, value):
    return lambda sheet: setattr(sheet[STATE], name, value)


def hidden_sheet(sheet):
    hidden = sheet.parent.create_sheet("Lists")
    hidden.sheet_state = "hidden"
    for word in ("States", "Isolated", "Open"):
        hidden.append([word])


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda sheet: setattr(sheet.row_dimensions[9], "hidden", True), "“V-102, Pressure, Isolated”"),
        (lambda sheet: sheet.column_dimensions.group("B", "C", hidden=True), "Column C of the sheet Sheet is hidden"),
        (hidden_sheet, "The sheet Lists is hidden"),
        (state_with("comment", Comment("Still passing", "AQ")), "C9 of the sheet Sheet has a comment: “Still passing”"),
        (lambda sheet: setattr(sheet["H30"], "comment", Comment("Void", "AQ")), "has a comment: “Void”"),
        (state_with("font", Font(strike=True)), "struck through, and was not read: “Isolated”"),
        (state_with("value", CellRichText(TextBlock(InlineFont(strike=True), "Not "), "Isolated")), "“Not”"),
        (state_with("font", Font(color="FFFFFF")), "does not show what it holds"),
        (state_with("fill", PatternFill("solid", fgColor="000000")), "does not show what it holds"),
        (state_with("font", Font(size=1)), "does not show what it holds"),
        (state_with("value", CellRichText(TextBlock(InlineFont(color="FEFEFE"), "Not "), "Isolated")), "“Not”"),
        (lambda sheet: (setattr(sheet.sheet_view, "showZeros", False), sheet.cell(9, 3, 0)), "what it holds: “0”"),
        (lambda sheet: setattr(sheet.row_dimensions[9], "height", 1), "Row 9 of the sheet Sheet is hidden"),
        (lambda sheet: setattr(sheet.column_dimensions["C"], "width", 0.1), "Column C of the sheet Sheet is hidden"),
        (lambda sheet: sheet.conditional_formatting.add(STATE, FormulaRule(["1"], font=Font(color="FFFFFF"))), "hide"),
        (state_with("number_format", ";;;"), "does not show what it holds"),
        (state_with("value", "=C8"), "formula with no saved result: “=C8”"),
        (state_with("value", "#REF!"), "holds an error"),
        (lambda sheet: sheet.add_image(Image(picture()), "D9"), "at row 9 was not read"),
        (lambda sheet: sheet.add_image(Image(picture(900, 900)), "A1"), "at row 1 was not read"),
        (lambda sheet: sheet.conditional_formatting.add(STATE, FormulaRule(["1"], font=Font(strike=True))), "A rule"),
    ],
)
def test_what_text_cannot_hold_is_a_doubt(change, words):
    assert_held_for(permit_with(change), NAME, words)


def with_control(kind, fields, change=lambda sheet: None):
    """In the place of a comment's drawing, which is linked to its sheet in the same way."""
    shape = f"""<xml><v:shape id="a"><v:textbox><div><font face="Tahoma">Hot work</font></div></v:textbox>
        <x:ClientData ObjectType="{kind}"><x:Anchor>1, 4, 0, 18, 2, 9, 2, 2</x:Anchor>{fields}</x:ClientData>
        </v:shape></xml>"""
    book = workbook([[["Permit", "1"], ["Work"]]])
    book.active["A1"].comment = Comment("", "")
    change(book.active)
    data = repacked(saved(book), "xl/drawings/commentsDrawing1.vml", lambda _: shape.encode())
    return repacked(data, "xl/comments/comment1.xml", lambda part: re.sub(rb"<comment .*</comment>", b"", part))


@pytest.mark.parametrize(("fields", "mark"), [("", "☐"), ("<x:Checked>1</x:Checked>", "☒")])
def test_a_floating_tick_box_is_read_in_its_cell(fields, mark):
    data = with_control("Checkbox", fields)
    assert (lines_of(data, NAME)[1], doubts_of(data, NAME)) == (f"| Work | {mark} Hot work |", ())


def test_a_tick_box_must_agree_with_its_linked_cell():
    def linked(state):
        fields = "<x:Checked>1</x:Checked><x:FmlaLink>$B$2</x:FmlaLink>"
        return with_control("Checkbox", fields, lambda sheet: sheet.cell(2, 2, state))

    assert (lines_of(linked(True), NAME)[1], doubts_of(linked(True), NAME)) == ("| Work | ☒ Hot work |", ())
    assert_held_for(linked(False), NAME, "may differ from the cell $B$2")


@pytest.mark.parametrize(("kind", "fields"), [("Drop", ""), ("Checkbox", "<x:Checked>2</x:Checked>")])
def test_other_controls_are_a_doubt(kind, fields):
    assert_held_for(with_control(kind, fields), NAME, "were not read: “Hot work”")


def with_header(codes):
    header = f"<headerFooter><oddHeader>{escape(codes)}</oddHeader></headerFooter></worksheet>".encode()
    return repacked(saved(workbook(["a"])), SHEET, lambda part: part.replace(b"</worksheet>", header))


@pytest.mark.parametrize(
    ("codes", "lines"),
    [
        ('&C&"Arial,Bold"CANCELLED &"Arial,Regular"North yard', ["CANCELLED North yard"]),
        ("&L&14&KFF0000Void&RR&&D, page &P of &N", ["Void", "R&D,"]),
        ("No section", ["No section"]),
    ],
)
def test_no_word_of_a_header_is_lost_among_its_codes(codes, lines):
    assert lines_of(with_header(codes), NAME) == [*lines, "| a |"]


def test_struck_words_in_a_header_are_a_doubt():
    assert_held_for(with_header("&C&SValid&S today"), NAME, "struck through, and was not read: “Valid”")


@pytest.mark.parametrize(
    "respell",
    [
        lambda name, part: (name.replace("/", "\\"), part),
        lambda name, part: (name.replace("styles", "Styles"), part),
        lambda name, part: (name, part.replace(b'<c r="A1"', b'<c r="A1" s=""')),
        lambda name, part: (
            name,
            part.replace(b"schemas.openxmlformats.org/spreadsheetml/2006", b"purl.oclc.org/ooxml/spreadsheetml"),
        ),
    ],
    ids=["backslashes", "capitals", "no style", "strict"],
)
def test_a_workbook_opens_as_excel_would_open_it(respell):
    data, file = saved(workbook(PERMIT)), BytesIO()
    with ZipFile(BytesIO(data)) as old, ZipFile(file, "w") as new:
        for name in old.namelist():
            new.writestr(*respell(name, old.read(name)))
    assert lines_of(file.getvalue(), NAME) == lines_of(data, NAME)


def test_a_missing_sheet_is_a_doubt():
    data = permit_with(lambda sheet: sheet.parent.create_sheet("Gas"))
    data = repacked(data, "xl/_rels/workbook.xml.rels", lambda part: part.replace(b"sheet2", b"sheet9"))
    assert_held_for(data, NAME, "The sheet Gas is missing")


def test_the_furniture_of_a_form_holds_nothing():
    def furnish(sheet):
        hidden_sheet(sheet)
        sheet.add_data_validation(DataValidation("list", "Lists!$A$2:$A$3", sqref=STATE))
        sheet.add_image(Image(picture()), "E1")
        sheet["A7"].font, sheet["A7"].fill = Font(color="FFFFFF"), PatternFill("solid", fgColor="000080")
        sheet.conditional_formatting.add("F1:F9", FormulaRule(["1"], font=Font(color="FFFFFF")))
        sheet.row_dimensions[40].hidden = True
        sheet.oddFooter.center.text = "Page &P of &N"
        sheet["XFD1048576"].font = Font(bold=True)

    assert not doubts_of(permit_with(furnish), NAME)


def test_a_printed_header_is_read():
    data = permit_with(lambda sheet: setattr(sheet.oddHeader.center, "text", "This permit is cancelled"))
    assert lines_of(data, NAME)[0] == "This permit is cancelled"


def test_a_formula_gives_its_saved_result():
    def with_result(formula, result, settings=b""):
        cell = f'<c r="C9" t="str"><f>{formula}</f><v>{result}</v></c>'.encode()
        data = permit_with(state_with("value", 7777))
        data = repacked(data, "xl/workbook.xml", lambda part: part.replace(b'fullCalcOnLoad="1"', settings))
        return repacked(data, SHEET, lambda part: part.replace(b'<c r="C9" t="n"><v>7777</v></c>', cell))

    assert "| V-102 | Pressure | Open | |" in lines_of(with_result("C8", "Open"), NAME)
    assert not doubts_of(with_result("C7", ""), NAME)
    stale = with_result("MAX(2,35)", "0", b'fullCalcOnLoad="1"')
    assert_held_for(stale, NAME, "worked out anew when the file is opened: “=MAX(2,35)”")
    assert "| V-102 | Pressure | | |" in lines_of(stale, NAME)
    assert_held_for(with_result("IF(NOW(),C8)", "Isolated"), NAME, "changes whenever")


def test_every_sheet_is_read_under_its_name():
    book = workbook([[["Permit", "1"]]])
    book.create_sheet("Isolations").append(["V-103", "Open"])
    assert lines_of(saved(book), NAME) == ["| Permit | 1 |", "Isolations", "| V-103 | Open |"]


def test_a_value_merged_down_stands_for_each_row():
    book = workbook([[["Points"], ["V-1", "Open", "a"], ["V-2", "", "b"]]])
    book.active.merge_cells("A1:B1")
    book.active.merge_cells("B2:B3")
    assert lines_of(saved(book), NAME) == ["| Points | | |", "| V-1 | Open | a |", "| V-2 | Open | b |"]


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (0.209, "0.0%", "20.9%"),
        (0.07, '0%" LEL"', "7% LEL"),
        (20.9, '0.0"%"', "20.9%"),
        (19.46, "0.0", "19.46"),
        (0.1 + 0.2, "General", "0.3"),
        (1200, '#,##0" ppm"', "1200 ppm"),
        (-2, "0;-0", "-2"),
        (42, '"PW-"0000', "PW-0042"),
        (True, "General", "TRUE"),
        (date(2026, 3, 4), "mm-dd-yy", "2026-03-04"),
        (datetime(2026, 3, 4), "d/m/yy h:mm", "2026-03-04 00:00"),
        (datetime(2026, 3, 4, 13, 5), 'd/m/yy h:mm AM/PM "UTC+1"', "2026-03-04 13:05 UTC+1"),
        (time(9, 40), "h:mm", "09:40"),
        (timedelta(hours=9, minutes=40), "[h]:mm", "09:40"),
        ('say "no", twice', "@", 'say "no", twice'),
    ],
)
def test_a_typed_cell_is_what_it_stores_in_the_units_that_it_shows(value, number_format, text):
    book = workbook([[["Value", "", "a"]]])
    book.active["B1"] = value
    book.active["B1"].number_format = number_format
    assert lines_of(saved(book), NAME) == [f"| Value | {text} | a |"]


def filled_by_a_rule(colour):
    rule = FormulaRule(formula=["TRUE"], fill=PatternFill("solid", bgColor=colour))
    return lambda sheet: sheet.conditional_formatting.add(STATE, rule)


@pytest.mark.parametrize(
    ("change", "is_seen"),
    [
        *((state_with("number_format", it), False) for it in ["[White]@", "[Color2]@", "0;0;0;[White]@"]),
        *((state_with("number_format", it), True) for it in ["[Blue]@", "0;[White]0;0;@"]),
        (state_with("fill", GradientFill(stop=("000000", "000000"))), False),
        (state_with("fill", GradientFill(stop=("FFFFFF", "CCCCFF"))), True),
        (filled_by_a_rule("000000"), False),
        (filled_by_a_rule("C6EFCE"), True),
    ],
)
def test_colours_from_a_format_a_gradient_or_a_rule(change, is_seen):
    assert len(doubts_of(permit_with(change), NAME)) == (not is_seen)
