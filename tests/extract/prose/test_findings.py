"""Failures are found among words that are not understood, and talk that changes nothing holds nothing."""

import pytest

from support.notes import CLEAN, note, reading_of, report_on, verdicts


def then(part, text):
    return {part: f"{CLEAN[part]} {text}"}


@pytest.mark.parametrize(
    ("change", "control", "verdict"),
    [
        (then("points", "Went by again and the outlet one isn't holding, eh."), "ISO-PROC", "INCONSISTENT"),
        (then("points", "Rinse valve HV-19 has not been touched, as nobody has the key."), "ISO-PROC", "INCONSISTENT"),
        (then("points", "The fitter's own sheet records SP-12 as open."), "ISO-PROC", "INCONSISTENT"),
        ({"afterwards": "Erratum: the rescue plan itself says valid to 31 January 2027."}, "ATT-RESCUE", "EXPIRED"),
        (then("gas", "I misread the meter. The true result of that test was 4% LEL."), "ATM-FLAM", "INCONSISTENT"),
        ({"afterwards": "The manager has cancelled the permit for some reason."}, "WIN-VALID", "INCONSISTENT"),
        ({"window": "Permit WP-410 opens at 08:00 today. The finish box is empty."}, "WIN-VALID", "MISSING"),
        ({"gas": "Nobody has done a gas test. When you do you should see 0% LEL."}, "ATM-FLAM", "MISSING"),
        ({"rescue": "I asked about the rescue plan. They say it is RP-208, but it is not in the pack."},
         "ATT-RESCUE", "MISSING"),
        ({"signature": "Helen Garside signed for the entry at 09:40. She wouldn't sign for the welding."},
         "AUTH-HW", "INCONSISTENT"),
        ({"signature": "Helen Garside signed for the entry and the hot work at 10:40, when we ran her to ground."},
         "AUTH-HW", "INCONSISTENT"),
        ({"afterwards": "They will strip the paint with solvent. Safety data sheet SDS-58 is attached."},
         "DEC-CONS", "INCONSISTENT"),
    ],
    ids=str,
)  # fmt: skip
def test_a_failure_is_found(change, control, verdict):
    assert verdicts(note(**change))[control] == verdict


@pytest.mark.parametrize(
    ("change", "control"),
    [
        (then("points", "Rinse valve HV-19 has not been touched. Dave went over and it is now shut."), "ISO-PROC"),
        (then("points", "If the outlet one is passing, ring me."), "ISO-PROC"),
        (then("points", "The roof vent is open."), "ISO-PROC"),
        (then("rescue", "It expired on 3 March 2026. Sorry, it expires on 30 June 2027."), "ATT-RESCUE"),
        (then("rescue", "The rescue plan needs no changes."), "ATT-RESCUE"),
        ({"afterwards": "The manager has suspended the permit. He has now reinstated it."}, "WIN-VALID"),
    ],
    ids=str,
)
def test_no_failure_is_made_of_what_was_supposed_or_put_right(change, control):
    assert verdicts(note(**change))[control] in ("SATISFIED", "UNDETERMINED")


@pytest.mark.parametrize(
    "change",
    [
        {"afterwards": "Going to be a stinker, so keep the water up."},
        {"gas": "Gas test at 0930, figures follow. Oxygen two zero decimal nine percent. 0% LEL. H2S one ppm."},
        {"watch": "Two documents are attached. Fire watch sheet FW-341. Spark screen checklist SC-96.", "screens": ""},
        {"window": "The baffle is to be renewed under WP-410, 08:00 to 16:00 today."},
        {"window": "Permit WP-410 runs from midnight to 16:00 today."},
        {part: f"dkuy, 9 Mar 2027 09:5{minute}\n{CLEAN[part]}" for minute, part in enumerate(["watch", "screens"])},
    ],
    ids=str,
)
def test_other_voices_are_released(change):
    report = report_on(note(**change))
    assert [(doubt.quote, doubt.reason) for doubt in report.doubts] == []
    assert report.may_start


def test_a_document_that_is_with_the_permit_does_not_give_it_its_number():
    text = note(window="", rescue="The rescue plan is together with permit, number RP-208.")
    assert [record for record in reading_of(text).records if record.type == "permit_id"] == []
