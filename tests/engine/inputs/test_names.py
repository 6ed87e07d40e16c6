import json

import pytest

from prestart import Checker
from prestart.engine.inputs.context import Context, OtherPermit, RegisterRow
from prestart.engine.inputs.given import given_to
from prestart.facts.person_names import could_be_one, person_name
from prestart.facts.places import is_within, key_of, place_name, tag_of
from prestart.facts.reading import Reading, Record
from prestart.rules.load import load_scheme
from support import plant


@pytest.mark.parametrize(
    ("written", "form"),
    [
        *((spelling, "P-1A") for spelling in ("p1a", "P 1A", "P-1A", "p-1-a", "P–1A", "P_1A", "P - 1A")),
        ("HW-2026-014", "HW-2026-014"),
        ("hw/2026/014", "HW-2026-014"),
        ("10-PSV-504", "10-PSV-504"),
        ("10psv504", "10-PSV-504"),
        ("PSV 504", "PSV-504"),
        ("V-1 bleed", "V-1 bleed"),
        ("inlet blind", "inlet blind"),
    ],
)
def test_a_tag_has_one_form(written, form):
    assert tag_of(written) == form


def test_tags_that_differ_stay_apart():
    tags = ["HW-2026-014", "HW-2026-015", "HW-202-6014", "10-PSV-504", "20-PSV-504", "PSV-504", "V-1.2", "V-12", "V-1"]
    tags += ["V-1A", "V-1 bleed", "V-10"]
    assert len({key_of(tag_of(tag)) for tag in tags}) == len(tags)
    assert key_of("V-001") == key_of("v1")


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("Charge pump p1a", ["P-1A"]),
        ("Line from T 101 to t-102", ["T-101", "T-102"]),
        ("Pumps P-1A/B", ["P-1A", "P-1B"]),
        ("Tanks T-101/102", ["T-101", "T-102"]),
        ("T-101/T-102", ["T-101", "T-102"]),
        ("T-1 & T-2", ["T-1", "T-2"]),
        ("Relief valve 10-PSV-504", ["10-PSV-504"]),
        ("T-101 (H2S service), Unit-2, Bay 4, 2nd floor, at 35 ft", ["T-101"]),
        ("Tank 5", []),
        ("No. 2 boiler", []),
    ],
)
def test_a_place_gives_each_equipment_number(text, numbers):
    assert list(place_name(text).numbers) == numbers


@pytest.mark.parametrize(
    ("short", "full", "is_one"),
    [
        ("north sump", "The North Sump, pump house", True),
        ("Tank 101", "Crude tank T-101", True),
        ("Boiler 2", "No. 2 boiler", True),
        ("north sump", "south sump", False),
        ("Tank A", "Tank B", False),
        ("Tank 5", "Tank 5A", False),
        ("Tank 5", "Tank 55", False),
        ("Tank 1", "Tank 2, bay 1", False),
        ("Tank 1", "Bay 1 tank 2", False),
    ],
)
def test_places_in_words(short, full, is_one):
    assert is_within(place_name(short), place_name(full)) == is_one


@pytest.mark.parametrize(
    "other",
    ["JOHN SMITH", "Smith, John", "Mr. John Smith", "J. Smith", "Smith J", "SMITH, J.", "John A. Smith", "JS", "j.s."],
)
def test_spellings_of_one_person(other):
    assert could_be_one(person_name("John Smith"), person_name(other))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("John Smith", "Jane Smith"),
        ("John Smith", "Smith"),
        ("John Smith", "John Smyth"),
        ("John Smith", "SJ"),
        ("John A. Smith", "John B. Smith"),
        ("John Smith Jr.", "John Smith, Sr"),
        ("John Smith (4411)", "John Smith (4412)"),
        ("Ann Jones", "Ann Smith-Jones"),
    ],
)
def test_different_people(one, other):
    assert not could_be_one(person_name(one), person_name(other))


@pytest.mark.parametrize("odd", ["", "-", "Mr", "Mr. Dr.", "12", "(none)", ",", "Jr, Sr", "J", "A B C D", "李雷", "0"])
def test_any_text_is_a_name(odd):
    assert could_be_one(person_name(odd), person_name(odd))
    assert place_name(odd).places and tag_of(odd) == odd


def given(people=(), places=(), **context):
    records = [Record(type="person", fields={"name": name, "role": "entrant"}) for name in people]
    records += [Record(type="place", fields={"name": name}) for name in places]
    return given_to(load_scheme("osha"), Reading(records=tuple(records)), None, Context(**context))


def register_of(*names):
    return {"people": [RegisterRow(cells={"name": name, "role": "entrant", "until": "2027-01-01"}) for name in names]}


def matched(found):
    return {row[1] for row in found.facts["person"]} & {row[0] for row in found.facts["people"]}


@pytest.mark.parametrize(
    ("named", "registered", "expected"),
    [
        (["J. Smith"], ["SMITH, John"], {"SMITH, John"}),
        (["John Smith", "JS"], ["Smith, J."], {"John Smith"}),
        (["John Smith"], ["John Smith", "John A. Smith"], {"John Smith"}),
        (["J. Smith"], ["John Smith", "Jane Smith"], set()),
        (["J. Smith"], ["J. Smith", "John Smith"], set()),
        (["JS"], ["John Smith", "Joe Stone"], set()),
        (["John Smith"], ["J. A. Smith", "J. B. Smith"], set()),
        (["John Smith", "Jane Smith"], ["J. Smith"], set()),
        (["John Smith", "J. Smith"], ["Jane Smith"], set()),
    ],
)
def test_a_person_matches_only_where_one_fits(named, registered, expected):
    found = given(named, registers=register_of(*registered))
    assert matched(found) == expected
    assert bool(found.doubts) == (not expected)


def test_an_unclear_attendant_may_be_an_entrant_so_the_job_is_held(tmp_path):
    roles = {
        "John Smith": "entrant",
        "Jane Smith": "entrant",
        "J. Smith": "attendant",
        "Sue Signer": "entry_supervisor",
    }
    permit = plant.entry("T-1", people=[{"name": name, "role": role} for name, role in roles.items()])
    (tmp_path / "a.json").write_text(json.dumps(permit))
    report = Checker(scheme="osha", engine="compiled").check(tmp_path / "a.json", plant.START)
    assert report.verdicts["CS-ATTENDANT"] == "UNDETERMINED"
    assert [doubt.reason for doubt in report.doubts] == ["“J. Smith” could be Jane Smith or John Smith."]
    assert not report.reading.doubts


@pytest.mark.parametrize(
    ("places", "asset", "shared"),
    [
        (["t101"], "Crude tank T-101", {"T-101"}),
        (["crude tank"], "Crude tank T-101", {"T-101"}),
        (["V-001"], "V-1", {"V-1"}),
        (["North sump pit"], "the north sump", {"North sump pit"}),
        (["Tank T-102"], "Tank T-101", set()),
        (["T-102", "Tank farm"], "Tank farm, T-101", set()),
        (["north sump", "south sump"], "sump", set()),
    ],
)
def test_the_desks_place_and_the_documents(places, asset, shared):
    facts = given(places=places, asset=asset).facts
    assert {row[1] for row in facts["place"]} & {row[0] for row in facts["desk_place"]} == shared


def test_a_place_that_fits_two_in_a_register_is_a_doubt():
    rows = [RegisterRow(cells={"asset": asset, "point": "V-1"}) for asset in ("North sump", "South sump")]
    assert [doubt.reason for doubt in given(places=["Sump"], registers={"points": rows}).doubts] == [
        "“Sump” could be North sump or South sump."
    ]
    assert not given(places=["north sump pit"], registers={"points": rows}).doubts


def test_another_permits_place_is_given_as_each_that_it_could_be():
    other = OtherPermit(id="B", facts={"works_on": [["Sump"]], "numbered": [["12"]]}, known_as={"Sump": ["Sump"]})
    facts = given(places=["north sump", "south sump", "Tank 12"], others=[other]).facts
    assert facts["other_works_on"] == [("B", "north sump"), ("B", "south sump")]
    assert facts["other_numbered"] == [("B", "12")]
