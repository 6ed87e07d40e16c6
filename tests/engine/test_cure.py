"""Cures and advice, which a scheme's clauses derive."""

import pytest
from hypothesis import given, settings

from prestart.engine.inputs.asset import names_asset
from support.audit import door, flammable, hot_work
from support.clauses import DOORS, doors_with
from support.deciding import check_reading, row_of
from support.worksafe_readings import START, doubted_readings


@settings(max_examples=80)
@given(doubted_readings)
def test_every_held_row_has_a_cure_of_worksafes_own_and_no_other_row_has_any(reading):
    for row in check_reading(reading, START.isoformat()).controls:
        assert bool(row.cure) == (row.verdict != "SATISFIED")
        assert not any("what the rule asks for" in step.what for step in row.cure)


def test_what_was_outranked_is_listed_and_cured_too():
    tests = [flammable(9), {**flammable(20.9, "07:00:00"), "analyte": "oxygen", "unit": "pct"}]
    row = row_of(check_reading({"declared_hazards": ["confined_space"], "gas_readings": tests}), "ATM-INIT")
    assert [row.verdict, *(each.verdict for each in row.outranked)] == ["MISSING", "INCONSISTENT", "EXPIRED"]
    assert {step.who for step in row.cure} == {"the gas tester"}
    assert [step.what for step in row.cure] == [
        "Find and remove the cause of flammable 9 %LEL at 09:10, then get a retest in the same place. "
        "The first test counts until 11:10, so the start must be later.",
        "Get a new oxygen test, no more than 120 min before the start.",
        "Get a new toxic test, no more than 120 min before the start.",
    ]


@pytest.mark.parametrize(("start", "verdict"), [("10:10:00", "INCONSISTENT"), ("10:10:01", "SATISFIED")])
def test_following_the_cure_for_a_failed_test_clears_it_just_when_it_says(start, verdict):
    (step,) = row_of(check_reading(hot_work(gas_readings=[flammable(9)])), "ATM-FLAM").cure
    assert "counts until 10:10," in step.what
    retested = hot_work(gas_readings=[flammable(9), flammable(0, "10:05:00")])
    assert check_reading(retested, f"2026-09-17T{start}Z").verdicts["ATM-FLAM"] == verdict


def test_nobody_is_sent_for_what_a_doubted_passage_may_hold():
    doubt = {"quote": "sniffed it", "reason": "Unclear.", "record": "gas_reading"}
    row = row_of(check_reading(hot_work(gas_readings=[], doubts=[doubt])), "ATM-FLAM")
    assert row.cure == (("Find out from its writer what the doubted passage means.", None),)


@pytest.mark.parametrize("fault", [{"state": "locked"}, {"inspected": None}])
def test_a_scheme_with_no_cures_falls_back_on_its_rule(fault):
    row = row_of(check_reading({"doors": [door(**fault)]}, scheme=DOORS), "EXIT")
    assert row.cure == (("Get what the rule asks for: A door must open and be in date.", None),)


def test_any_scheme_has_its_own_cures_and_advice_and_advice_holds_nothing(tmp_path):
    clauses = """
        cure("EXIT", Door, "the warden", "Unlock {Door}.") :- door(label: Door).
        advice("{Door} is very wide.") :- door(label: Door, width: Width), Width > 2.
    """
    scheme = doors_with(tmp_path, {"more.dl": clauses})
    held = check_reading({"doors": [door(state="locked"), door("D2")]}, scheme=scheme)
    assert {row.name: row.cure for row in held.controls if row.cure} == {"EXIT/D1": (("Unlock D1.", "the warden"),)}
    wide = check_reading({"doors": [door(width=3)]}, scheme=scheme)
    assert (wide.may_start, [each.text for each in wide.advice]) == (True, ["D1 is very wide."])


def test_a_hazard_that_is_only_mentioned_gets_advice_with_its_quote():
    report = check_reading(hot_work(mentions=["confined_space", "hot_work"]))
    (advice,) = report.advice
    assert report.may_start
    assert "suggests confined space" in advice.text
    assert [span.quote for span in advice.evidence] == ['"confined_space"']


@pytest.mark.parametrize(
    ("asset", "text", "in_form", "in_note"),
    [
        ("Settling tank T-212", "tank t 212, north", True, True),
        ("Settling tank T-212", "Settling tank T-213", False, False),
        ("Settling tank T-21", "Settling tank T-212", False, False),
        ("Pump P-101A", "Pump P-101B", False, False),
        ("V-330 flash drum", "going inside the flash drum", False, True),
        ("Finishing hall roof", "ROOF, finishing hall", True, True),
        ("High-lift pump 3", "High-lift pump 4", False, True),
        ("Kiln drive pinion", "Coal mill hopper", False, False),
        ("T-1", "the tank", False, False),
    ],
)
def test_looking_for_the_asset(asset, text, in_form, in_note):
    assert [names_asset(asset, text, in_prose=prose) for prose in (False, True)] == [in_form, in_note]
