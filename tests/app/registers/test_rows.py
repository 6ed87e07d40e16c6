"""The headers, rows and cells of a register."""

import pytest

from prestart import Checker, PrestartError
from support import plant
from support.logs import prestart
from support.registers import CLEAN, HEAD, cells, checker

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


@pytest.mark.parametrize("text", SPELLINGS.values(), ids=SPELLINGS)
def test_a_register_as_people_type_it(tmp_path, text):
    assert cells(checker(tmp_path, people=text)) == CLEAN


@pytest.mark.parametrize(("order", "day"), [("month_first", "2027-03-04"), ("day_first", "2027-04-03")])
def test_dates_follow_the_sites_order(tmp_path, order, day):
    found = checker(tmp_path, f"date_order: {order}", people="name,role,until\nAl Ames,entrant,3/4/2027")
    assert cells(found)[0]["until"] == day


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


def test_first_and_last_names_may_have_a_column_each(tmp_path):
    people = "Trained and approved staff\nFirst name,Last name,Role(s),Expiry (date)\nAl,Ames,entrant,12/31/9999"
    assert cells(checker(tmp_path, people=people)) == [{"name": "Ames, Al", "role": "entrant", "until": "9999-12-31"}]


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
