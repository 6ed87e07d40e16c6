"""The engine knows nothing of worksafe: a scheme has its own records, verdict names and subjects."""

import pytest

from prestart.facts.errors import SchemeError
from support.clauses import DOORS, doors_with
from support.deciding import check_reading, row_of


def door(label, **fields):
    return {"label": label, "state": "clear", "width": 0.9, "inspected": "2026-09-01", **fields}


def check_doors(*doors, scheme=DOORS, **more):
    return check_reading({"doors": list(doors), **more}, scheme=scheme)


def test_each_door_has_its_own_rows_worst_first_then_in_natural_order():
    report = check_doors(door("D10"), door("D9"), door("D2", inspected="2026-08-17"), door("D3", width=0.7))
    assert list(report.verdicts.items()) == [
        ("WIDTH/D3", "BLOCKED"),
        ("EXIT/D2", "OVERDUE"),
        *((row, "SATISFIED") for row in ("WIDTH/D2", "EXIT/D3", "EXIT/D9", "WIDTH/D9", "EXIT/D10", "WIDTH/D10")),
    ]
    narrow, overdue = report.to_json()["controls"][:2]
    assert (narrow["subject"], narrow["rule"], narrow["why"]) == ("D3", "D-2", "D3 is 0.05 m too narrow.")
    assert overdue["why"] == "D2 was inspected 31 days ago."


def test_sound_doors_may_start():
    assert check_doors(door("D1"), door("D2", width=0.75, inspected="2026-08-18")).may_start


def test_no_rows_is_no_clearance():
    report = check_doors()
    assert (report.controls, report.may_start) == ((), False)


@pytest.mark.parametrize(("order", "verdict"), [("BLOCKED, OVERDUE", "BLOCKED"), ("OVERDUE, BLOCKED", "OVERDUE")])
def test_precedence_is_the_schemes_to_declare(tmp_path, order, verdict):
    text = (DOORS / "scheme.yaml").read_text().replace("BLOCKED, OVERDUE", order)
    scheme = doors_with(tmp_path, {"scheme.yaml": text})
    assert check_doors(door("D1", state="locked", inspected="2026-01-01"), scheme=scheme).verdicts["EXIT/D1"] == verdict


def test_a_row_that_no_clause_speaks_for_is_held():
    row = row_of(check_doors(door("D1", inspected=None)), "EXIT")
    assert (row.verdict, row.rule) == ("UNDETERMINED", "D-1")
    assert row.why == "No clause finds evidence for or against this control."


def test_a_doubt_that_the_scheme_sends_nowhere_still_holds_the_package():
    report = check_doors(door("D1"), doubts=[{"quote": "and the hatch?", "reason": "Unclear.", "record": "door"}])
    assert set(report.verdicts.values()) == {"SATISFIED"}
    assert not report.may_start


def test_a_doubt_of_one_control_touches_it_for_every_door():
    report = check_doors(door("D1"), door("D2"), doubts=[{"quote": "in feet", "reason": "?", "controls": ["WIDTH"]}])
    assert [key for key, verdict in report.verdicts.items() if verdict == "UNDETERMINED"] == ["WIDTH/D1", "WIDTH/D2"]


@pytest.mark.parametrize(("verdict", "cause"), [("satisfied", "by way of a finding"), ("undetermined", "2 verdicts")])
def test_a_reserved_verdict_that_gets_past_the_checker_in_a_variable_is_an_error(tmp_path, verdict, cause):
    clauses = f"""
        .decl chosen(verdict: verdict)
        chosen({verdict}).
        finding("EXIT", Door, Verdict, "Fine.") :- door(label: Door), chosen(Verdict).
    """
    scheme = doors_with(tmp_path, {"more.dl": clauses})
    with pytest.raises(SchemeError, match=cause):
        check_doors(door("D1", state="clear" if verdict == "satisfied" else "locked"), scheme=scheme)


def test_a_date_past_the_calendar_is_said_so(tmp_path):
    clause = 'finding("EXIT", Door, overdue, "Due {Due}.") :- door(Door, _, Width, Day), Due = Day + Width * 1 day.'
    report = check_doors(door("D1", width=10**20), scheme=doors_with(tmp_path, {"more.dl": clause}))
    assert row_of(report, "EXIT").why == "Due a date beyond the calendar."
