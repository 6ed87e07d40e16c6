"""A remark that could bear on a control is a doubt on that control, and on few others."""

import pytest

from support.permits import CONTROLS, FORM, changed, check, failing


def with_remark(remark, **options):
    return check(f"{FORM}\nRemarks: {remark}\n", **options)


@pytest.mark.parametrize(
    ("remark", "controls"),
    [
        ("The lock has come off HV-3406.", ["ISO-PROC"]),
        ("hv3406 wants another look", ["ISO-PROC"]),
        ("3406 is a worry.", ["ISO-PROC"]),
        ("The feed inlet is making a noise.", ["ISO-PROC"]),
        ("The other one is passing.", ["DEC-CONS", "ISO-PROC", "ISO-ELEC"]),
        ("Job now includes welding.", ["DEC-CONS"]),
        ("Do not start.", ["WIN-VALID"]),
        ("This permit is scuppered.", ["WIN-VALID"]),
        ("Extended to 20:00.", ["WIN-VALID"]),
        ("RP-77 is for the other tank.", ["ATT-RESCUE"]),
        ("The tripod never turned up.", ["ATT-RESCUE"]),
        ("Ann is having doubts.", ["AUTH-CS", "AUTH-EE"]),
        ("H2S is now 14.", ["ATM-INIT"]),
        ("The meter was out of calibration.", ["ATM-INIT"]),
        ("Scrap that, my mistake.", CONTROLS),
    ],
)
def test_where_a_remark_lands(remark, controls):
    report = with_remark(remark)
    assert failing(report) == dict.fromkeys(controls, "UNDETERMINED")
    assert all(remark in doubt.quote for doubt in report.doubts)


@pytest.mark.parametrize(
    "remark",
    ["Use radio channel 4.", "No parking by the east gate.", "Canteen closes at 15:00.", "Entry is by gate 2."],
)
def test_any_other_remark_is_printed_and_holds_only_if_the_site_says_so(remark):
    report = with_remark(remark)
    assert report.may_start
    assert [span.quote for span in report.reading.remarks] == [f"Remarks: {remark}"]
    assert not with_remark(remark, site="hold_on_remarks: true").may_start


def test_a_failure_stands_beside_a_remark_about_something_else():
    report = check(changed("Locked shut", "Open") + "\nRemarks: The padlocks are in the office.\n")
    assert failing(report) == {"ISO-PROC": "INCONSISTENT", "ISO-ELEC": "UNDETERMINED"}


def test_a_remark_that_may_cure_a_failure_leaves_it_undetermined():
    report = check(changed("Locked shut", "Open") + "\nRemarks: HV-3406 has since been shut and locked.\n")
    assert failing(report) == {"ISO-PROC": "UNDETERMINED"}


@pytest.mark.parametrize(
    "remark", ["HV-3406 is passing", "PERMIT SUSPENDED", "Note well: the lock has come off HV-3406"]
)
def test_a_remark_is_seen_wherever_it_stands(remark):
    lines = FORM.splitlines()
    for position in range(len(lines) + 1):
        text = "\n".join([*lines[:position], remark, *lines[position:], ""])
        control = "WIN-VALID" if "PERMIT" in remark else "ISO-PROC"
        assert check(text).verdicts.get(control) != "SATISFIED", text


@pytest.mark.parametrize("field", ["Job: Replace the agitator", "Permit number: PK-0001"])
@pytest.mark.parametrize("addition", [". Do not start.", " (HV-3406 is passing)"])
def test_a_remark_inside_another_field(field, addition):
    assert not check(changed(field, field + addition)).may_start


def test_the_job_suggests_hazards_without_declaring_them():
    report = check(changed("Replace the agitator", "Weld a bracket"))
    assert report.may_start
    assert report.to_json()["reading"]["mentions"] == ["hot_work"]


@pytest.mark.parametrize("title", ["HOT WORK PERMIT", "DRAFT PERMIT TO WORK", "PERMIT TO WORK - VOID"])
def test_a_title_that_the_form_does_not_bear_out(title):
    assert not check(changed("PERMIT TO WORK", title)).may_start


def test_a_time_under_an_unknown_label_doubts_the_window():
    assert failing(check(changed("Status: Issued", "Curfew: 17 Sep 2026 09:30"))) == {"WIN-VALID": "UNDETERMINED"}


@pytest.mark.parametrize(
    "text",
    [
        changed("| CB-12", "x = valve passing badly\n| CB-12"),
        changed("Feed inlet", "still passing", changed("| Description |", "| Required state |")),
        FORM + "\nCHECKS\n[ ] HV-3406 proved tight\n",
    ],
    ids=["as a legend", "in a printed column", "as an empty box"],
)
def test_words_against_a_point_in_an_odd_place(text):
    assert check(text).verdicts["ISO-PROC"] == "UNDETERMINED"
