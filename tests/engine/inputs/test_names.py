import json

import pytest

from prestart import Checker
from prestart.engine.inputs.context import Context, OtherPermit, RegisterRow
from prestart.engine.inputs.given import given_to
from prestart.facts.reading import Reading, Record
from prestart.rules.load import load_scheme
from support import plant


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
