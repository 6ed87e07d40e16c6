"""A register that is kept as a workbook."""

from datetime import date

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.comments import Comment
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Border, Font, Side

from prestart import Checker, PrestartError
from support.registers import CLEAN, cells
from support.saving import repacked


def workbook(folder, change=lambda sheet: None):
    book = Workbook()
    book.active.append(["Notes on this file"])
    sheet = book.create_sheet("People")
    rows = [["Authorised people"], [], [None, "Name", "Role", "Until"]]
    rows += [[None, "Sue Signer", "Entry supervisor", date(2027, 1, 31)], [None, None, "Attendant", date(2027, 1, 31)]]
    for row in [*rows, [None, "Tess Meter", "Gas tester", "2027-03-04"]]:
        sheet.append(row)
    sheet.merge_cells("B4:B5")
    sheet.row_dimensions[6].hidden = True
    sheet.auto_filter.ref = "B3:D6"
    sheet.auto_filter.add_filter_column(0, ["Sue Signer"])
    change(sheet)
    book.save(folder / "people.xlsx")
    (folder / "site.yaml").write_text("registers: {people: people.xlsx}\npass_over: {people: [sheet, Badge]}")
    return folder / "site.yaml"


def test_a_workbook_with_merged_cells_and_a_filtered_row(tmp_path):
    found = Checker(scheme="osha", site=workbook(tmp_path))
    assert cells(found) == CLEAN
    assert [row.row for row in found.registers.rows["people"]] == [4, 5, 6]


def setting(cell, **values):
    return lambda sheet: [setattr(sheet[cell], name, value) for name, value in values.items()]


def further_sheet(state):
    def add(sheet):
        other = sheet.parent.create_sheet("Revoked")
        other.append(["Tess Meter"])
        other.sheet_state = state

    return add


STRUCK_WORD = CellRichText("Tess ", TextBlock(InlineFont(strike=True), "Meter"))
STRIKING_RULE = FormulaRule(formula=["TRUE"], font=Font(strike=True))


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (setting("B6", font=Font(strike=True)), "row 6: it is struck through"),
        (setting("B6", value=STRUCK_WORD), "row 6: it is struck through"),
        (setting("B6", border=Border(diagonal=Side("thin"), diagonalUp=True)), "row 6: it is struck through"),
        (lambda sheet: sheet.conditional_formatting.add("B6:D6", STRIKING_RULE), "row 6: a formatting rule"),
        (setting("B6", comment=Comment("Revoked", "HSE")), "row 6: the cell B6 has the comment “Revoked”"),
        (setting("H6", comment=Comment("Revoked", "HSE")), "row 6: the cell H6 has the comment"),
        (setting("ZZ6", value="revoked"), "row 6: column 5, which has no heading, would not be read"),
        (setting("E6", value='=IF(1,"revoked")'), "row 6: the cell E6 is a formula with no saved result"),
        (setting("B6", font=Font(color="FFFFFF")), "row 6: the cell B6 does not show what it holds"),
        (lambda sheet: setattr(sheet.auto_filter, "ref", "B3:D5"), "row 6: it is hidden, and not by a filter"),
        (setting("B6", number_format=";;;"), "row 6: the cell B6 does not show what it holds"),
        (setting("B6", number_format='@" (left)"'), "row 6: “Tess Meter (left)” says more than a name"),
        (lambda sheet: sheet.auto_filter.filterColumn.clear(), "row 6: it is hidden, and not by a filter"),
        (further_sheet("visible"), "the sheet “Revoked”, from row 1, would not be read"),
        (further_sheet("hidden"), "the sheet “Revoked”, from row 1, would not be read"),
    ],
)
def test_what_a_workbook_shows_besides_its_values_authorises_nobody(tmp_path, change, said):
    with pytest.raises(PrestartError) as error:
        Checker(scheme="osha", site=workbook(tmp_path, change))
    assert said in str(error.value)


def with_formula(folder, cell, formula, result, settings=b""):
    site, file = workbook(folder, setting(cell, value=7777)), folder / "people.xlsx"
    old, new = f'"{cell}" t="n"><v>7777</v>', f'"{cell}" t="str"><f>{formula}</f><v>{result}</v>'
    data = repacked(file.read_bytes(), "xl/workbook.xml", lambda part: part.replace(b'fullCalcOnLoad="1"', settings))
    file.write_bytes(repacked(data, "xl/worksheets/sheet2.xml", lambda part: part.replace(old.encode(), new.encode())))
    return Checker(scheme="osha", site=site)


def test_a_formulas_result_is_read_only_if_excel_would_show_it(tmp_path):
    assert cells(with_formula(tmp_path, "D6", "Z1", "2027-03-04")) == CLEAN
    assert cells(with_formula(tmp_path, "D1", "TODAY()", "2026-01-01")) == CLEAN
    with pytest.raises(PrestartError, match="row 6: the cell D6 is a formula that is worked out anew"):
        with_formula(tmp_path, "D6", "Z1", "2027-03-04", b'fullCalcOnLoad="1"')
    with pytest.raises(PrestartError, match="row 6: the cell C6 changes whenever the file is opened"):
        with_formula(tmp_path, "C6", 'IF(Z1=TODAY(),"Tester")', "Tester")


def test_a_merged_range_of_every_cell_is_refused_before_it_is_loaded(tmp_path):
    site, file = workbook(tmp_path), tmp_path / "people.xlsx"
    file.write_bytes(
        repacked(file.read_bytes(), "xl/worksheets/sheet2.xml", lambda it: it.replace(b"B4:B5", b"F9:Z99999"))
    )
    with pytest.raises(PrestartError, match="more cells than the limit"):
        Checker(scheme="osha", site=site)


def test_one_workbook_may_hold_every_register(tmp_path):
    def add_points(sheet):
        sheet["E3"], sheet["E6"], sheet["E6"].comment = "Badge", 41, Comment("Reissued", "HSE")
        points = sheet.parent.create_sheet("Points")
        points.append(["Asset", "Point"])
        points.append(["T-1", "V-1"])

    site = workbook(tmp_path, add_points)
    site.write_text(site.read_text().replace("people.xlsx", "people.xlsx, points: people.xlsx"))
    found = Checker(scheme="osha", site=site)
    assert (cells(found), cells(found, "points")) == (CLEAN, [{"asset": "T-1", "point": "V-1"}])


@pytest.mark.parametrize(
    "change",
    [
        lambda sheet: setattr(sheet, "title", "Lapsed"),
        lambda sheet: setattr(sheet.oddFooter.left, "text", "Tess lapsed"),
    ],
)
def test_a_sheets_name_and_footer_are_looked_at(tmp_path, change):
    with pytest.raises(PrestartError, match="lapsed” in the"):
        Checker(scheme="osha", site=workbook(tmp_path, change))


@pytest.mark.parametrize("name", ["Sheet1", "Tabelle2", "People (2)", "Staff_2027"])
def test_a_sheet_may_have_a_plain_name(tmp_path, name):
    assert cells(Checker(scheme="osha", site=workbook(tmp_path, lambda sheet: setattr(sheet, "title", name)))) == CLEAN


@pytest.mark.parametrize("name", ["Leavers", "Former staff", "staff_old"])
def test_a_sheets_name_must_be_understood(tmp_path, name):
    with pytest.raises(PrestartError, match="in the sheet's name"):
        Checker(scheme="osha", site=workbook(tmp_path, lambda sheet: setattr(sheet, "title", name)))
