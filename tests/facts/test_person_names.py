"""When two spellings could be one person."""

import pytest

from prestart.facts.person_names import could_be_one, person_name
from prestart.facts.places import place_name, tag_of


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
