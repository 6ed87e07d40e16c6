"""Which rows of a register bear on a permit, and what is doubted about them."""

import json

import pytest

from prestart.engine.decide import decide
from prestart.engine.inputs.context import Context
from prestart.facts.reading import Doubt, Proposal, Reading, Record
from support import plant
from support.logs import prestart
from support.registers import checker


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
def test_rows_under_a_typo_for_the_asset_are_not_lost(tmp_path, rows, is_doubted):
    (tmp_path / "a.json").write_text(json.dumps(plant.entry("Slurry tank TK-21")))
    report = checker(tmp_path, points=f"asset,point\n{rows}").check(tmp_path / "a.json", plant.START)
    assert report.may_start is not is_doubted
    assert ["has no TK-21" in doubt.reason for doubt in report.doubts] == [True] * is_doubted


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


def test_a_typo_is_doubted_for_a_place_that_is_only_proposed(tmp_path):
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
