"""What a taught form asks of an entry holds, whatever a qualified model makes of that entry."""

import pytest

from prestart.api import Checker
from support.forms import by_profile, reading_of
from support.models import said

pytestmark = pytest.mark.usefixtures("without_litellm")
PAGE = "WORK PERMIT OF THE EXAMPLE WORKS\nPermit number: {number}\nLast line: {entry}"
ALL_HARMLESS = {"harmless": list(range(1, 10))}
WATCH = "kind: figure, means: measure.value, with: {quantity: watch_after, unit: minutes}"
READ = {"measures": [{"quantity": "watch_after", "value": "35", "unit": "minutes", "quotes": ["35"]}]}


def doubts(server, folder, slot, entry, reply=None, page=PAGE, unqualified=False):
    by_profile(folder, PAGE, f"number: {{kind: reference, means: permit_id.number}}\nentry: {{{slot}}}")
    server.replies["a"] = [said(ALL_HARMLESS | (reply or {}))]
    settings = server.settings(advisory="a" * unqualified)
    checker = Checker(scheme="osha", forms=folder / "written", engine="compiled", models=settings)
    return [doubt.reason for doubt in reading_of(checker, page.format(number="HW-7", entry=entry)).doubts]


@pytest.mark.parametrize(
    ("slot", "entry"),
    [
        ("kind: remarks", "tea at ten"),
        ("kind: description", "Paint the rail. It is not urgent."),
        ("kind: figure", "35\nTea is at ten."),
    ],
)
def test_a_model_settles_a_remark_a_description_and_text_outside_every_slot(server, tmp_path, slot, entry):
    assert doubts(server, tmp_path, slot, entry) == []
    assert doubts(server, tmp_path, slot, entry, unqualified=True) != []


@pytest.mark.parametrize(
    ("slot", "entry", "reply"),
    [
        ("kind: figure", "8 on the dial", None),
        ("kind: name", "nobody could be spared", None),
        ("kind: undecided", "ring round", None),
        ("kind: undecided, perhaps: remarks", "ring round", None),
        ("kind: description, max_words: 2", "paint the long rail", None),
        (WATCH, "35 by the wall clock", READ),
        ("kind: tick", "No, it is Friday", None),
        ("kind: standing, accepts: [Site team]", "Ring round", None),
        ("kind: name, required: true", "nobody could be spared", None),
        ("kind: figure, at_most: 5", "8 on the dial", None),
        ("kind: date, not_expired: true", "March 1, 2020 on the sticker", None),
        (f"{WATCH}, at_least: 60", "35 by the wall clock", READ),
    ],
)
def test_no_model_settles_any_other_entry_that_its_slot_refused(server, tmp_path, slot, entry, reply):
    (reason,) = doubts(server, tmp_path, slot, entry, reply)
    assert "was not read" in reason


def test_no_model_settles_changed_print(server, tmp_path):
    (reason,) = doubts(server, tmp_path, "kind: remarks", "", page=PAGE.replace("Last line", "Next line"))
    assert "it was changed or removed" in reason


@pytest.mark.parametrize(("rule", "count"), [("", 0), (", at_least: 60", 1)])
def test_an_entry_does_not_escape_its_rule_by_standing_outside_its_slot(server, tmp_path, rule, count):
    found = doubts(server, tmp_path, WATCH + rule, "\nThe watch stays for 35 minutes.", READ)
    assert ["has its own rule" in reason for reason in found] == [True] * count
