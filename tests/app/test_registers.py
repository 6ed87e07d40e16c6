import json
from datetime import date

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.comments import Comment
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Border, Font, Side

from prestart import Checker, PrestartError
from prestart.engine.decide import decide
from prestart.engine.inputs.context import Context
from prestart.facts.reading import Doubt, Proposal, Reading, Record
from support import plant
from support.logs import prestart
from support.saving import repacked

CLEAN = [
    {"name": "Sue Signer", "role": "entry_supervisor", "until": "2027-01-31"},
    {"name": "Sue Signer", "role": "attendant", "until": "2027-01-31"},
    {"name": "Tess Meter", "role": "tester", "until": "2027-03-04"},
]
SPELLINGS = {
    "clean": "name,role,until\nSue Signer,entry_supervisor,2027-01-31\nSue Signer,attendant,2027-01-31\n"
    "Tess Meter,tester,2027-03-04",
    "a title, empty rows and semicolons": "\ufeffAuthorised people;;\r\n\r\nNAME;Role;Until\r\n;;\r\n"
    "Sue Signer;Entry Supervisor, Attendant;31 Jan 2027\r\n Tess  Meter ;GAS TESTER;March 4, 2027\r\n",
    "the trade's words": "name,role,until\nSue Signer,Confined space supervisor & hole watch,2027-01-31\n"
    "Tess Meter,Atmospheric tester,2027-03-04",
    "other headings, and a date that shows the order": "No.\tExpiry date (m/d/y)\tEmployee name\tRoles\n"
    "1\t1/31/2027\tSue Signer\tentry supervisor / attendant\n\t3/4/2027\tTess Meter\ttester\n",
}


def checker(folder, settings="", **registers):
    return Checker(scheme="osha", site=plant.write_site(folder, settings, **registers), engine="compiled")


def cells(checker, register="people"):
    return [row.cells for row in checker.registers.rows[register]]


@pytest.mark.parametrize("text", SPELLINGS.values(), ids=SPELLINGS)
def test_a_register_as_people_type_it(tmp_path, text):
    assert cells(checker(tmp_path, people=text)) == CLEAN


@pytest.mark.parametrize(("order", "day"), [("month_first", "2027-03-04"), ("day_first", "2027-04-03")])
def test_dates_follow_the_sites_order(tmp_path, order, day):
    found = checker(tmp_path, f"date_order: {order}", people="name,role,until\nAl Ames,entrant,3/4/2027")
    assert cells(found)[0]["until"] == day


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


HEAD = "name,role,until\nAl Ames,entrant,2027-01-31\n"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("People\nname,role\nAl Ames,entrant", "people.csv: row 2: the header has no column `until`"),
        ("a,b\n1,2", "people.csv: it has no header"),
        ("name,role,until\n", "people.csv: it has no row"),
        ("name,role,until,until\n", "row 1: two columns could be `until`"),
        (HEAD + '\n"AMES, Al",Entrant,2028-01-31', "people.csv, row 4: it repeats row 2, with the same name and role"),
        (HEAD + "Bo Bell,entrant,2027-02-30", "row 3: “2027-02-30” is not a day of the calendar"),
        (HEAD + "Bo Bell,entrant,2027-01-31 (Mon)", "row 3: “2027-01-31” has the wrong day of the week"),
        (HEAD + "Bo Bell,entrant,soon", "row 3: “soon” is not a full date"),
        (HEAD + "Bo Bell,entrant,2027-01-31 (revoked)", "row 3: “2027-01-31 (revoked)” says more than a date"),
        (HEAD + "Bo Bell,entrant,", "row 3: it has no until"),
        (HEAD + "Bo Bell,entrant,3/4/2027", "row 3: “3/4/2027” could be day first or month first"),
        (HEAD + "Bo Bell,atendant,2027-01-31", "row 3: “atendant” is not a known role: did you mean `attendant`?"),
        (HEAD + "Bo Bell,trainee attendant,2027-01-31", "row 3: “trainee attendant” is not a known role"),
        (HEAD + "Bo Bell,not entrant,2027-01-31", "row 3: “not entrant” is not a known role"),
        (HEAD + "Bell, Bo,entrant,2027-01-31", "row 3: it has more cells than the header"),
        (
            'name,role,until,note\nAl Ames,entrant,2027-01-31,"new\nBo Bell,entrant,2027-01-31,',
            "row 2: a quotation mark",
        ),
        ('name,role,until,note\nAl Ames,entrant,2027-01-31,"new\nBo Bell,entrant,2027-01-31,6"', "row 2: a quotation"),
        ("Bo Bell,entrant,2027-01-31\n" + HEAD, "row 1: it is an entry above the header"),
        ("name,role,until,Notes\nAl Ames,entrant,2027-01-31,left", "row 2: the column “Notes” would not be read"),
        ("name,role,until,Status\nAl Ames,entrant,2027-01-31,Revoked", "row 2: its “Status” is “Revoked”"),
        ("name,role,until,Active\nAl Ames,entrant,2027-01-31,Y\nBo Bell,entrant,2027-01-31,", "row 3: its “Active”"),
        (HEAD + "Bo Bell,entrant / ?,2027-01-31", "row 3: “?” is not a known role"),
        (HEAD + "Bo Bell,entrant?,2027-01-31", "row 3: “entrant?” is not a known role"),
        (HEAD + "Bo Bell,entrant,2027-01-31*", "row 3: “2027-01-31*” says more than a date"),
        (HEAD + "Bo Bell,entrant,26-08-31", "row 3: “26-08-31” could be 31 Aug 2026 or 26 Aug 2031"),
        (HEAD + "Bo Bell,entrant,26-Aug-31", "row 3: “26-Aug-31” could be 31 Aug 2026 or 26 Aug 2031"),
        (HEAD + "Bo Bell,entrant,12/31/99", "row 3: “12/31/99” could be in either century"),
        (HEAD + "~~Bo Bell~~,entrant,2027-01-31", "row 3: it is struck through"),
        (HEAD + "B\u0336o\u0336 Bell,entrant,2027-01-31", "row 3: it is struck through"),
        ("PK\x03\x04 and no more", "people.csv: it does not open as an XLSX file"),
    ],
)
def test_a_fault_names_the_file_and_the_row(tmp_path, text, said):
    with pytest.raises(PrestartError) as error:
        checker(tmp_path, people=text)
    assert said in str(error.value)


@pytest.mark.parametrize(
    "name",
    ["Bo Bell (revoked)", "[Bo Bell]", "Bo Bell*", "#Bo Bell", "Bo Bell ✗", "Bo Bell 31/8/26", "Bell, Bo - left",
     "Bell, Bo REVOKED", "Bo Bell (left 2026)", "Bo Bell (end 2026)", "Bo Expired Bell", "BO LEFT BELL",
     "Bo Inactive Bell", "Bell, Bo Former", "Bo Unconfirmed Bell"],
)  # fmt: skip
def test_a_name_with_anything_beside_it_authorises_nobody(tmp_path, name):
    with pytest.raises(PrestartError, match=r"row 3: .* says more than a name"):
        checker(tmp_path, people=f'{HEAD}"{name}",entrant,2027-01-31')


def test_names_as_people_have_them(tmp_path):
    names = ["O'Neil, Seán P.", "J.R. van der Berg", "Ann Lee-Park Jr.", "BELL, BO JAMES", "Jo Roe (1042)", "प्रिया नंदन"]
    found = checker(tmp_path, people="name;role;until\n" + "".join(f"{it};entrant;2027-01-31\n" for it in names))
    assert [row["name"] for row in cells(found)] == names


@pytest.mark.parametrize(
    ("written", "settings", "days"),
    [
        (["1/31/27"], "", ["2027-01-31"]),
        (["31-Jan-27"], "", ["2027-01-31"]),
        (["31/01/27"], "date_order: Day first", ["2027-01-31"]),
        (["25/01/27", "15/01/27"], "", ["2027-01-25", "2027-01-15"]),
        (["2027-01-31 00:00:00"], "", ["2027-01-31"]),
    ],
)
def test_dates_as_a_spreadsheet_saves_them(tmp_path, written, settings, days):
    rows = [f"{name},entrant,{day}" for name, day in zip(["Al Ames", "Bo Bell"], written, strict=False)]
    found = checker(tmp_path, settings, people="\n".join(["name,role,until", *rows]))
    assert [row["until"] for row in cells(found)] == days


def test_the_order_that_a_heading_states_is_the_one_that_is_used(tmp_path):
    people = "name,role,Expires (dd/mm/yyyy)\nAl Ames,entrant,12/01/2027"
    assert cells(checker(tmp_path, "date_order: month_first", people=people))[0]["until"] == "2027-01-12"


def test_a_status_is_read_and_a_column_that_the_site_names_is_passed_over(tmp_path):
    people = "name,role,until,Status,Badge no.,Spare\nAl Ames,entrant,2027-01-31,ACTIVE,41,"
    assert len(cells(checker(tmp_path, "pass_over: {people: [badge no]}", people=people))) == 1
    with pytest.raises(PrestartError, match=r"the column “Badge no\.” would not be read"):
        checker(tmp_path, "pass_over: {points: [badge no]}", people=people)


@pytest.mark.parametrize(
    "asset",
    ["ditto", '""', "〃", "-do-", "Same as above", "TK-20 to TK-22", "TK-20 thru 22", "TK-20 - TK-22", "TK-20–22",
     "TK-20..22", "TK20-TK22", "Tanks 20-22", "TK-20, 21", "TK-20 and 21", "TK-20/1", "P-1A-C", "TK-2*", "All tanks",
     "TK-20 etc", "Tanks 20, 21"],
)  # fmt: skip
def test_an_asset_that_is_only_implied_is_refused(tmp_path, asset):
    with pytest.raises(PrestartError, match=r"points\.csv, row 3: "):
        checker(tmp_path, points=f'asset,point\nTK-21,B-211\n"{asset}",B-213')


def test_assets_that_are_written_out_are_not_refused(tmp_path):
    assets = [
        "P-1A/B",
        "T-101/102",
        "TK-20, TK-21",
        "Tank T-7, bay 3",
        "North sump",
        "MCC-2-14",
        "T-9 - 2nd stage",
        "P–4",
    ]
    found = checker(tmp_path, points="asset;point\n" + "".join(f"{asset};V-1\n" for asset in assets))
    assert [row["asset"] for row in cells(found, "points")] == assets


def test_points_may_run_across_a_row(tmp_path):
    found = checker(tmp_path, points="asset,point,point 2,Point 3\nTK-21,B-211,B-212,B-213\nTK-22,B-221,-,")
    assert [row["point"] for row in cells(found, "points")] == ["B-211", "B-212", "B-213", "B-221"]


@pytest.mark.parametrize(
    ("rows", "is_doubted"),
    [
        ("T-21,B-213", True),
        ("10-TK-21A,B-213", True),
        ("TK-20-22,B-213", True),
        ("P-21,B-213", False),
        ("TK-210,B-213", False),
        ("T-21,B-213\nTK-21,V-1", False),
    ],
)
def test_rows_under_a_slip_for_the_asset_are_not_lost(tmp_path, rows, is_doubted):
    (tmp_path / "a.json").write_text(json.dumps(plant.entry("Slurry tank TK-21")))
    report = checker(tmp_path, points=f"asset,point\n{rows}").check(tmp_path / "a.json", plant.START)
    assert report.may_start is not is_doubted
    assert ["has no TK-21" in doubt.reason for doubt in report.doubts] == [True] * is_doubted


def test_a_register_that_the_scheme_lacks_is_refused(tmp_path):
    site = plant.write_site(tmp_path, people=plant.PEOPLE)
    ran = prestart("check", "any.txt", "--start", plant.START, "--site", site)
    assert ran.status == 2 and "the scheme worksafe has no register `people`" in ran.error
    with pytest.raises(PrestartError, match="did you mean `points`"):
        checker(tmp_path, point="asset,point\nT-1,V-1")


def test_a_values_own_name_is_always_known(tmp_path):
    roles = list(Checker(scheme="osha").scheme.shape.vocabularies["role"].values)
    found = checker(tmp_path, people=f"name,role,until\nAl Ames,{'/'.join(roles)},2027-01-31")
    assert [row["role"] for row in cells(found)] == roles


def test_a_cell_may_list_several_points(tmp_path):
    found = checker(tmp_path, points='asset,point\nT-1,"V-1, V-2"\nT-1,"V-3, inlet side"')
    assert [row["point"] for row in cells(found, "points")] == ["V-1", "V-2", "V-3, inlet side"]


def test_a_package_gets_only_its_own_rows_and_follows_connections(tmp_path):
    links = "asset,other,relation\nT-1,T-2,connected\nT-3,t2,connected\nT-3,T-4,adjacent\nT-4,T-5,connected\n"
    points = "asset,point\nTank T-1,V-1\nT-10,V-2\n"
    registers = checker(tmp_path, people=plant.PEOPLE, links=links, points=points).registers
    reading = Reading(records=(Record(type="signoff", fields={"name": "S. Signer"}),))
    found = {name: [row.row for row in rows] for name, rows in registers.rows_for(reading, "t 1").items()}
    assert found == {"people": [4, 5], "links": [2, 3, 4], "points": [2]}


def test_a_place_in_words_finds_the_rows_of_its_equipment_number(tmp_path):
    found = checker(tmp_path, points="asset,point\nCrude tank T-1,V-1", links="asset,other,relation\nT-1,T-2,connected")
    assert all(found.registers.rows_for(Reading(), "crude tank").values())


def test_reports_and_proofs_cite_the_row(tmp_path):
    site = plant.write_site(tmp_path, people=plant.PEOPLE.replace("attendant,2027-01-31", "attendant,2026-09-16"))
    options = ["--desk", plant.write_desk(tmp_path, {"A": plant.entry("T-1")}), "--scheme", "osha", "--site", site]
    options += ["--engine", "compiled"]
    quote = {"register": "people", "file": "people.csv", "row": 7, "quote": "Otto Outside | attendant | 2026-09-16"}
    (report,) = prestart("check", *options, "--format", "json").lines
    (row,) = (row for row in report["controls"] if row["verdict"] != "SATISFIED")
    assert (row["control"], row["verdict"], row["registers"]) == ("PEOPLE", "EXPIRED", [quote])
    assert [json.loads(each["quote"])["name"] for each in row["evidence"]] == ["Otto Outside"]
    for form in ("text", "csv", "markdown", "html"):
        assert "people.csv, row 7" in prestart("check", *options, "--format", form).text
    answer = prestart("why", "A", "PEOPLE", *options, "--format", "json", "--verify")
    assert answer.status == 1 and quote in [step.get("register") for step in answer.lines[0]["steps"]]


def report_of(folder, permit, settings="", start=plant.START, **registers):
    (folder / "a.json").write_text(json.dumps(permit))
    return checker(folder, settings, **registers).check(folder / "a.json", start)


@pytest.mark.parametrize(("zone", "verdict"), [("Pacific/Kiritimati", "EXPIRED"), ("America/Chicago", "SATISFIED")])
def test_a_last_day_ends_at_the_site_and_is_replayed_so(tmp_path, zone, verdict):
    people = plant.PEOPLE.replace("attendant,2027-01-31", "attendant,2026-09-17")
    site, log = plant.write_site(tmp_path, f"time_zone: {zone}", people=people), tmp_path / "log"
    (tmp_path / "a.json").write_text(json.dumps(plant.entry("T-1")))
    options = ["--scheme", "osha", "--site", site, "--engine", "compiled", "--log", log, "--format", "json"]
    (report,) = prestart("check", tmp_path / "a.json", "--start", "2026-09-17T11:00Z", *options).lines
    assert [row["verdict"] for row in report["controls"] if row["control"] == "PEOPLE"] == [verdict]
    assert prestart("log", "replay", "--log", log).status == 0


@pytest.mark.parametrize("asset", ["Tank 21", "Slurry tank"])
def test_a_point_under_the_assets_words_counts_beside_those_under_its_number(tmp_path, asset):
    report = report_of(tmp_path, plant.entry("Slurry tank TK-21"), points=f"asset,point\nTK-21,B-211\n{asset},B-213")
    assert any("B-213" in row.why for row in report.controls if row.verdict == "MISSING")


@pytest.mark.parametrize(
    ("row", "is_doubted"),
    [
        *((f"{it},V-9", True) for it in ["continued", "(cont.)", "Extra", "Tank 21", "TK-2x", "TK-2l", "TK-20 et al"]),
        ("between TK-20 and TK-22,V-9", True),
        ("Selfsame vessel,B-213", True),
        ("Selfsame tank,V-9", True),
        *((f"{it},V-9", False) for it in ["Common header", "Above ground sump"]),
        *((f"{it},V-9", False) for it in ["North sump", "Pump 21", "Bay 21", "TK-2A", "TK-20", "Day tank TK-20"]),
        ("Boiler 1,B-213", False),
    ],
)
def test_a_row_that_could_be_about_the_asset_is_a_doubt(tmp_path, row, is_doubted):
    report = report_of(tmp_path, plant.entry("TK-21"), points=f"asset,point\nTK-21,B-212\n{row}")
    assert [doubt.reason.partition(":")[0] for doubt in report.doubts] == ["points.csv, row 3"] * is_doubted


@pytest.mark.parametrize(
    ("rows", "is_doubted"),
    [
        ("TK-21,Pump 7", True),
        ("P-7,Header A,connected\nHdr A,TK-21", True),
        ("P-7,Header A,connected\nHdr B,T-2", False),
    ],
)
def test_a_link_is_not_lost_to_an_abbreviation(tmp_path, rows, is_doubted):
    report = report_of(tmp_path, plant.entry("P-7"), links=f"asset,other,relation\n{rows},connected")
    assert len(report.doubts) == is_doubted


def test_a_slip_is_doubted_for_a_place_that_is_only_proposed(tmp_path):
    found = checker(tmp_path, points="asset,point\nT-21,B-213")
    (place,) = (it for it in report_of(tmp_path, plant.entry("TK-21")).reading.records if "TK-21" in it.fields.values())
    reading = Reading(doubts=(Doubt(quote="", reason="Unread.", proposals=(Proposal.of(place.type, place.fields),)),))
    context = Context(registers=found.registers.rows_for(reading))
    report = decide(found.scheme, reading, found.start_of(plant.START), context=context, engine="compiled")
    assert "has no TK-21, and has T-21" in report.doubts[-1].reason


@pytest.mark.parametrize(
    ("name", "may_start"),
    [
        *(
            (it, False)
            for it in ["Outside, Otto Resigned", "Outside, Otto X", "Otto NOT Outside", "Otto (Left) Outside"]
        ),
        *((it, True) for it in ["Outside, Otto M", "OUTSIDE, Otto", "Otto Maria Outside", "Otto “Ot” Outside"]),
    ],
)
def test_a_remark_does_not_pass_for_a_middle_name(tmp_path, name, may_start):
    people = plant.PEOPLE.replace("Otto Outside", f'"{name}"')
    assert report_of(tmp_path, plant.entry("T-1"), people=people).may_start is may_start


@pytest.mark.parametrize(
    ("row", "settings", "may_start"),
    [
        ("Robert (Bob) Jones,entrant,12/31/9999", "", True),
        ("Al Bee,forklift,2027-01-31", "", True),
        ("Otto Outside,suspended,2027-01-31", "", False),
        ("Otto Outside,forklift,2027-01-31", "pass_over: {people: [Forklift]}", True),
    ],
)
def test_an_odd_row_holds_only_its_own_person(tmp_path, row, settings, may_start):
    assert report_of(tmp_path, plant.entry("T-1"), settings, people=plant.PEOPLE + row).may_start is may_start


def test_first_and_last_names_may_have_a_column_each(tmp_path):
    people = "Trained and approved staff\nFirst name,Last name,Role(s),Expiry (date)\nAl,Ames,entrant,12/31/9999"
    assert cells(checker(tmp_path, people=people)) == [{"name": "Ames, Al", "role": "entrant", "until": "9999-12-31"}]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (HEAD.replace("name", "Name (suspended)"), "row 1: “suspended” in the heading"),
        ("WITHDRAWN AUTHORISATIONS\n" + HEAD, "row 1: “withdrawn” in the title"),
        (HEAD + "Those below,revoked,", "row 3: “revoked” is not a known role"),
        (HEAD + "Bo Bell,unauthorised employee for lockout,2027-01-31", "is not a known role: choose from"),
    ],
)
def test_words_that_could_set_rows_aside_are_refused(tmp_path, text, said):
    with pytest.raises(PrestartError, match=said):
        checker(tmp_path, people=text)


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


@pytest.mark.parametrize(
    "title",
    ["Leavers", "Former staff", "Former Site Staff", "Ex-employees", "Alumni 2026", "Authorised persons (old)",
     "Leavers - Riverside Plant", "Leavers Riverside Plant", "Riverside Plant,,Leavers", "Left Site", "Banned Site",
     "No longer authorised", "Training required", "In training", "For authorisation", "Valid until 31 Dec 2025",
     "Authorised persons ✗", "Authorised?", "OLD-2025", "LEAVERS2", "Trainee attendants", "Ehemalige", "Do not use",
     "Former Plant", "Inactive Site", "Previous Works"],
)  # fmt: skip
def test_a_title_that_is_not_understood_authorises_nobody(tmp_path, title):
    with pytest.raises(PrestartError, match=r"row 1: .* in the title .*pass_over"):
        checker(tmp_path, people=f"{title}\n{HEAD}")


def test_ordinary_titles_are_understood(tmp_path):
    titles = [
        "Authorised persons - January 2027",
        "AUTHORIZED PERSONNEL LIST",
        "Riverside Refinery",
        "Acme Chemicals Ltd.,,Page 1 of 2",
        "Confined space entrants and attendants at Port Arthur Terminal",
        "Hot work training matrix (Unit 3)",
        "Doc no. HSE-012 Rev B",
        "Last updated: 2026-09-01 10:15",
        "Prepared by J. Okafor on 1 Sep 2026",
    ]
    points = "Lockout isolation points for TK-21\nasset,point\nTK-21,V-1"
    links = "Connected and adjacent equipment\nasset,other,relation\nT-1,T-2,connected"
    assert len(cells(checker(tmp_path, people="\n".join([*titles, HEAD]), points=points, links=links))) == 1


def test_the_cure_that_is_given_for_a_title_works(tmp_path):
    people = f"Baton Rouge authorised persons\n{HEAD}"
    with pytest.raises(PrestartError) as error:
        checker(tmp_path, people=people)
    cure = str(error.value).split("`")[1]
    assert len(cells(checker(tmp_path, cure, people=people))) == 1
    with pytest.raises(PrestartError, match="“leavers” in the title"):
        checker(tmp_path, cure, people=people.replace("authorised persons", "leavers"))


@pytest.mark.parametrize("name", ["Sheet1", "Tabelle2", "People (2)", "Staff_2027"])
def test_a_sheet_may_have_a_plain_name(tmp_path, name):
    assert cells(Checker(scheme="osha", site=workbook(tmp_path, lambda sheet: setattr(sheet, "title", name)))) == CLEAN


@pytest.mark.parametrize("name", ["Leavers", "Former staff", "staff_old"])
def test_a_sheets_name_must_be_understood(tmp_path, name):
    with pytest.raises(PrestartError, match="in the sheet's name"):
        Checker(scheme="osha", site=workbook(tmp_path, lambda sheet: setattr(sheet, "title", name)))


@pytest.mark.parametrize(
    "cell", ["Same tank", "Common", "Tank above", "Both pumps", "Shared points", "Site-wide", "TBC"]
)
@pytest.mark.parametrize(
    ("register", "text"),
    [
        ("points", "asset,point\n{},V-9\nNorth sump,V-1"),
        ("links", "asset,other,relation\nTK-21,{},connected"),
    ],
)
def test_words_that_name_no_asset_are_refused_wherever_they_stand(tmp_path, register, text, cell):
    with pytest.raises(PrestartError, match=r"row 2: .* does not say which is meant"):
        checker(tmp_path, **{register: text.format(cell)})


@pytest.mark.parametrize(
    ("name", "alone", "among_middle_names"),
    [
        ("Otto Dismissed Outside", False, False),
        ("OTTO RETIRED OUTSIDE", False, False),
        ("Dismissed Outside, Otto", False, False),
        ("Otto LEAVER Outside", False, False),
        ("Otto Leaver Outside", False, True),
        ("Otto Susp. Outside", False, True),
        ("Otto Zbigniew Outside", False, True),
        ("Otto Ahmed Outside", True, True),
        ("Otto Enid Outside", True, True),
        ("Otto Will Outside", False, True),
    ],
)
def test_a_middle_word_must_be_shown_to_be_a_name(tmp_path, name, alone, among_middle_names):
    people = plant.PEOPLE.replace("Otto Outside", f'"{name}"')
    more = "".join(f"Al {middle} Bee,entrant,2027-01-31\n" for middle in ("Kwame", "Oisin", "Tadeusz"))
    reports = [report_of(tmp_path, plant.entry("T-1"), people=it) for it in (people, people + more)]
    assert [report.may_start for report in reports] == [alone, among_middle_names]


@pytest.mark.parametrize(("middle", "may_start"), [("Sacked", False), ("Siegbert", True)])
def test_an_initial_on_the_permit_explains_only_a_name(tmp_path, middle, may_start):
    permit = json.loads(json.dumps(plant.entry("T-1")).replace("Otto Outside", "Otto S. Outside"))
    people = plant.PEOPLE.replace("Otto Outside", f"Otto {middle} Outside")
    assert report_of(tmp_path, permit, people=people).may_start is may_start


def test_long_words_are_compared_without_backtracking(tmp_path):
    points = f"asset,point\n{'A' * 30}B TK-21,B-211\nOther {'a' * 200},V-9"
    assert report_of(tmp_path, plant.entry("TK-21"), points=points).controls


def test_a_register_that_only_adds_duties_may_have_any_name(tmp_path):
    points = "\nasset,point\nTK-21,V-1"
    assert len(cells(checker(tmp_path, points=f"Baton Rouge valves{points}"), "points")) == 1
    with pytest.raises(PrestartError, match="“superseded” in the title"):
        checker(tmp_path, points=f"Baton Rouge valves, superseded{points}")
