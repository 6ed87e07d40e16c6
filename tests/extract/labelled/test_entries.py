"""What a cell must say for an entry to count, and what becomes of one that says something else."""

import pytest

from support.permits import CONTROLS, FORM, changed, check, failing


def test_the_unchanged_form_is_clear():
    report = check(FORM)
    assert list(report.verdicts) == CONTROLS
    assert report.may_start


@pytest.mark.parametrize(
    "state",
    ["Isolated", "SPADED", "closed & locked", "Blind installed", "locked 07:10 by A. Fitter", "LC - locked closed"],
)
def test_a_point_that_is_plainly_isolated(state):
    assert check(changed("Locked shut", state)).may_start


@pytest.mark.parametrize(
    "state",
    [
        "Open", "In service", "Car-sealed open", "Locked open", "de-isolated", "Not isolated", "Not yet locked",
        "Passing", "Planned", "Not isolated - in use", "locked and tagged in the open position",
    ],
)  # fmt: skip
def test_a_point_that_is_plainly_not_isolated(state):
    assert failing(check(changed("Locked shut", state))) == {"ISO-PROC": "INCONSISTENT"}


@pytest.mark.parametrize(
    "state",
    [
        "should be isolated", "was isolated last week", "is to be spaded and locked before entry", "Isolated?",
        "isolated once ops have finished draining", "Tagged",
        "closed and locked, though it is passing a bit",
        "was open, now shut", "not passing", "Frobnicated", "", "Drained", "Yes", "half shut",
        "~~Locked shut~~", "Lock off", "Padlock cut", "Checked", "Isolated required",
    ],
)  # fmt: skip
def test_a_state_that_is_not_understood_whole_is_a_doubt(state):
    assert failing(check(changed("Locked shut", state))) == {"ISO-PROC": "UNDETERMINED"}


@pytest.mark.parametrize(
    ("state", "verdict"),
    [
        ("Locked open", "SATISFIED"),
        ("Closed", "UNDETERMINED"),
        ("racked in and padlocked", "UNDETERMINED"),
        ("Live", "INCONSISTENT"),
    ],
)
def test_a_breaker_is_isolated_when_it_is_open(state, verdict):
    assert check(changed("Locked off", state)).verdicts["ISO-ELEC"] == verdict


@pytest.mark.parametrize(
    "description", ["Feed inlet (passing)", "Feed inlet, lock not fitted", "Inlet, to be confirmed"]
)
def test_a_description_cannot_contradict_the_state_unseen(description):
    assert failing(check(changed("Feed inlet", description))) == {"ISO-PROC": "UNDETERMINED"}


@pytest.mark.parametrize(
    ("reading", "verdict"),
    [
        ("0,5", "SATISFIED"), ("<1", "SATISFIED"), ("5.0", "SATISFIED"), ("5,1", "INCONSISTENT"),
        (">100", "INCONSISTENT"),
        ("<10", "UNDETERMINED"), ("NaN", "UNDETERMINED"), ("OK", "UNDETERMINED"), ("-", "UNDETERMINED"),
        ("1,000", "UNDETERMINED"), ("0-8", "UNDETERMINED"), ("-3", "UNDETERMINED"), ("0 then 9", "UNDETERMINED"),
        ("2 (limit 5)", "SATISFIED"), ("9 (limit 5)", "INCONSISTENT"), ("0?", "UNDETERMINED"), ("5+", "UNDETERMINED"),
        ("1e1", "INCONSISTENT"), ("2k", "UNDETERMINED"), ("2 x10", "UNDETERMINED"),
    ],
)  # fmt: skip
def test_figures(reading, verdict):
    assert check(changed("| 0 | %LEL", f"| {reading} | %LEL")).verdicts["ATM-INIT"] == verdict


@pytest.mark.parametrize(
    ("gas", "unit", "verdict"),
    [
        ("LEL", "%", "SATISFIED"), ("Explosive", "% L.F.L.", "SATISFIED"), ("Flammable", "%", "INCONSISTENT"),
        ("LEL", "ppm", "INCONSISTENT"), ("LEL", "% vol", "INCONSISTENT"), ("Flammable", "g/m3", "INCONSISTENT"),
        ("Flammable", "", "UNDETERMINED"),
    ],
)  # fmt: skip
def test_units(gas, unit, verdict):
    assert check(changed("Flammable | 0 | %LEL", f"{gas} | 0 | {unit}")).verdicts["ATM-INIT"] == verdict


@pytest.mark.parametrize("name", ["H₂S", "H(2)S", "Hydrogen sulfide", "Toxic (H2S)"])
def test_spellings_of_a_substance(name):
    assert check(changed("H2S", name)).to_json()["reading"]["gas_readings"][2]["substance"] == "H2S"


@pytest.mark.parametrize(
    ("standing", "verdict"),
    [
        ("On file", "SATISFIED"), ("Yes", "SATISFIED"), ("No", "MISSING"), ("Requested", "MISSING"),
        ("Superseded", "MISSING"),
        ("Copy required", "UNDETERMINED"), ("On hold", "UNDETERMINED"), ("Status", "UNDETERMINED"),
        ("Not attached", "MISSING"), ("To follow", "MISSING"), ("Expired", "UNDETERMINED"), ("", "UNDETERMINED"),
        ("With the contractor", "UNDETERMINED"), ("Attached, unsigned", "UNDETERMINED"),
        ("Should be attached", "UNDETERMINED"),
    ],
)  # fmt: skip
def test_whether_a_document_is_in_the_package(standing, verdict):
    assert check(changed("2027 | Attached", f"2027 | {standing}")).verdicts["ATT-RESCUE"] == verdict


@pytest.mark.parametrize(
    "title", ["Rescue plan (draft)", "Rescue plan template", "Rescue drill record", "Previous rescue plan"]
)
def test_a_title_that_only_resembles_the_document(title):
    assert check(changed("Rescue plan", title)).verdicts["ATT-RESCUE"] == "UNDETERMINED"


def test_a_document_that_is_evidence_of_nothing_is_shown_and_holds_nothing():
    report = check(changed("| Lockout", "| Risk assessment | RA-9 | n/a | Attached |\n| Lockout"))
    assert report.may_start
    assert "RA-9" in report.reading.remarks[0].quote


@pytest.mark.parametrize(
    ("signature", "verdict"),
    [("A. Sample", "SATISFIED"), ("AS", "SATISFIED"), ("", "MISSING"), ("______", "MISSING"), ("Awaited", "MISSING"),
     ("Sent", "UNDETERMINED"), ("Sign here", "UNDETERMINED"), ("Submitted for approval", "UNDETERMINED"),
     ("Refused", "UNDETERMINED"), ("pp B. Other", "UNDETERMINED")],
)  # fmt: skip
def test_whether_a_signature_was_given(signature, verdict):
    assert check(changed("/s/", signature)).verdicts["AUTH-CS"] == verdict


@pytest.mark.parametrize(
    ("scope", "verdict"),
    [
        ("All hazards", "SATISFIED"), ("Confined space", "INCONSISTENT"), ("Confined space only", "INCONSISTENT"),
        ("Confined space, but not electrical work", "UNDETERMINED"), ("All except electrical", "UNDETERMINED"),
        ("Confined space; sparky stuff", "UNDETERMINED"), ("Confined space; electrical (pending)", "UNDETERMINED"),
    ],
)  # fmt: skip
def test_what_a_signature_covers(scope, verdict):
    assert check(changed("| Confined space; Electrical work |", f"| {scope} |")).verdicts["AUTH-EE"] == verdict


@pytest.mark.parametrize("column", ["Role", "Trade", "Department", "Not authorised for", "Exclusions"])
def test_a_hazard_in_another_column_is_not_signed_for(column):
    text = changed("Area authority | Confined space; Electrical work", "Electrical | Confined space")
    assert check(changed("| Role |", f"| {column} |", text)).verdicts["AUTH-EE"] != "SATISFIED"


def test_an_unsigned_block_does_not_borrow_the_signature_above_it():
    blocks = """\
Shift Lead __Ann Sample__ Covering __Confined space__
   Signature __/s/ Ann Sample___ Date/time __17 Sep 2026 09:20__
Safety Manager __Bob Second__ Covering __Electrical work___
   Signature __________________ Date/time __________________
"""
    assert failing(check(FORM.partition("| Name")[0] + blocks)) == {"AUTH-EE": "INCONSISTENT"}


@pytest.mark.parametrize(
    ("status", "verdict"),
    [("Live", "SATISFIED"), ("Suspended", "INCONSISTENT"), ("CANCELLED", "INCONSISTENT"), ("Draft", "INCONSISTENT"),
     ("Closed", "INCONSISTENT"), ("Issued, then suspended at 09:30", "UNDETERMINED"), ("Amber", "UNDETERMINED")],
)  # fmt: skip
def test_the_status_of_the_permit(status, verdict):
    assert check(changed("Issued", status)).verdicts["WIN-VALID"] == verdict


@pytest.mark.parametrize("line", ["Permit status: Suspended", "Status: Cancelled"])
def test_a_status_below_the_signatures_is_the_permits(line):
    text = changed("Status: Issued\n", "") + f"\n{line}\n"
    assert failing(check(text)) == {"WIN-VALID": "INCONSISTENT"}


@pytest.mark.parametrize("hazard", ["Radiography", "Frobnication", "not hot work?"])
def test_an_unknown_hazard_is_named_and_holds_the_package(hazard):
    report = check(
        changed("Hazards: Confined space; Electrical work", f"Hazards: Confined space; Electrical work; {hazard}")
    )
    assert failing(report) == {"DEC-CONS": "UNDETERMINED"}
    assert hazard in report.doubts[0].reason


@pytest.mark.parametrize("flag", ["Active: No", "Valid: false", "Hold: yes", "[X] Suspended  [ ] Live"])
def test_a_flag_against_the_permit(flag):
    assert failing(check(changed("Status: Issued", flag))) == {"WIN-VALID": "UNDETERMINED"}


@pytest.mark.parametrize("line", ["Hot work: maybe", "Hot work: TBC", "Other hazards: Frobs / confined space"])
def test_a_hazard_that_is_left_open(line):
    assert failing(check(changed("Status: Issued", line))) == {"DEC-CONS": "UNDETERMINED"}


def test_a_row_with_no_tag_is_not_the_rest_of_the_row_above():
    report = check(changed("| CB-12", "| | Drain valve | Process line | |\n| CB-12"))
    assert failing(report) == {"ISO-PROC": "UNDETERMINED"}


def test_every_quote_is_where_it_says():
    text = FORM.replace("\n", "\r\n").replace("Ann Sample", "Zoë Sämple")
    spans = [span for row in check(text).controls for span in row.evidence]
    assert len(spans) >= len(CONTROLS)
    assert all(text[span.start : span.end] == span.quote for span in spans)
    assert all(text.count("\n", 0, span.start) + 1 == span.line for span in spans)
