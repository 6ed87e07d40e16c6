"""A reading, written as JSON, is itself valid input."""

import json
from pathlib import Path

import pytest

from prestart import PrestartError
from prestart.facts.desk import read_desk
from support.permits import CHECKER, FORM, changed, check, failing

READING = json.dumps(check(FORM).to_json()["reading"])
SET = Path(__file__).parents[2] / "corpus" / "sets" / "worksafe-forms"


def test_every_reports_reading_gives_the_same_verdicts_again():
    for record in read_desk(SET / "desk.csv"):
        report = CHECKER.check(record.file, record.work_start)
        again = check(json.dumps(report.to_json()["reading"]), ".json", start=record.work_start)
        assert (again.verdicts, again.may_start) == (report.verdicts, report.may_start), record.id


@pytest.mark.parametrize(
    ("old", "new", "control", "cause"),
    [
        ('"value": 20.9', '"value": NaN', "ATM-INIT", "not a finite number"),
        ('"value": 20.9', '"value": null', "ATM-INIT", "has no value"),
        ('"value": 20.9', '"value": true', "ATM-INIT", "not a finite number"),
        ('"2026-09-17T18:00:00Z"', '"2026-09-17"', "WIN-VALID", "no time of day"),
        ('"process_line", "state": "isolated"', '"process_line", "state": "shut"', "ISO-PROC", "not one of"),
        ('"declared_hazards": [', '"declared_hazards": ["diving", ', "DEC-CONS", "diving"),
        ('"reference": "RP-77"', '"reference": ""', "ATT-RESCUE", "has no reference"),
    ],
)
def test_a_bad_value_is_a_doubt(old, new, control, cause):
    report = check(changed(old, new, READING), ".json")
    assert failing(report) == {control: "UNDETERMINED"}
    assert cause in report.doubts[0].reason


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"isolations"', '"isolation"', "did you mean `isolations`"),
        ('"tag"', '"tags"', "did you mean `tag`"),
        ('"format": 1', '"format": 2', "format"),
        ('"format": 1', '"format": 1, "signoffs": []', "given twice"),
        ('"doubts": []', '"doubts": "none"', "must be a list"),
    ],
)
def test_a_bad_shape_is_refused(old, new, cause):
    with pytest.raises(PrestartError, match=cause):
        check(changed(old, new, READING), ".json")


@pytest.mark.parametrize(
    ("old", "new"), [('"pctLEL"', '"% LFL"'), ('"pct"', '"% vol"'), ('"value": 0', '"value": "<1"')]
)
def test_other_spellings_of_units_and_bounds(old, new):
    assert check(changed(old, new, READING), ".json").may_start


@pytest.mark.parametrize(("old", "new"), [("process_line", "Process Line"), ("2027-02-28", "28 Feb 2027")])
def test_other_spellings_of_values_and_dates(old, new):
    assert check(changed(f'"{old}"', f'"{new}"', READING), ".json").may_start
