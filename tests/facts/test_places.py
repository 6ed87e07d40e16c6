"""When two spellings are one tag, one place or one permit's number."""

import pytest

from prestart.facts.places import is_within, key_of, place_name, tag_of
from prestart.facts.references import NumberIndex
from prestart.facts.same_place import is_for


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
    ("permit", "same", "others"),
    [
        ("T-4 Caustic Day Tank", ["t4", "Tank T-4", "Caustic day tank"], ["Tank", "Outside T-4", "S-2 next to T-4"]),
        ("T-4", ["Slop tank T-4", "T-4 slop tank", "Unit U-2 Tank T-4"], ["T-4 feed pump", "Sump of T-4", "T-4, T-5"]),
        ("Unit U-2 Tank T-4", ["T-4"], ["Unit U-2 Tank T-5", "Unit U-3 Tank T-4", "Unit U-2"]),
        ("Boiler B-1 steam drum", ["B-1", "Steam drum, B-1"], ["Boiler B-1 mud drum", "Mud drum B-1"]),
        ("T-4 compartment A", ["T-4"], ["T-4 compartment B"]),
        ("Sump next to T-4", ["sump next to T-4"], ["T-4"]),
        ("East wet well", ["Wet well, east"], ["Wet well", "West wet well"]),
        ("Wet well", ["The wet well"], ["East wet well"]),
    ],
)
def test_a_paper_is_for_a_place_only_if_nothing_sets_them_apart(permit, same, others):
    assert [it for it in (*same, *others) if is_for(place_name(it), place_name(permit))] == same


@pytest.mark.parametrize(
    ("written", "is_same"),
    [("hw 27 0311", True), ("HW-27-311", True), ("HW270311", True), ("HW-270-311", False), ("HW-27-0311A", False)],
)
def test_two_spellings_of_a_number(written, is_same):
    assert bool(NumberIndex([("HW-27-0311", 1)]).find(written)) == is_same
    assert bool(NumberIndex([(written, 1)]).find("HW-27-0311")) == is_same
