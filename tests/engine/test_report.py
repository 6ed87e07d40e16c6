"""What a row says and quotes."""

import json
import os
import subprocess
import sys
from collections import Counter

import pytest

from prestart.engine.report_parts import span_json
from prestart.facts.reading import Span
from support.deciding import START, check_reading, row_of

HOT_WORK = {"valid_from": "2026-09-17T08:00:00Z", "valid_to": "2026-09-17T18:00:00Z", "declared_hazards": ["hot_work"]}


def flammable(value, clock, **more):
    return {"analyte": "flammable", "value": value, "unit": "pctLEL", "taken_at": f"2026-09-17T{clock}:00Z", **more}


def quoted(row):
    return [json.loads(span.quote) for span in row.evidence]


def test_a_failure_quotes_only_the_record_that_failed():
    tests = [flammable(0, "09:40"), flammable(8.6, "09:10")]
    row = row_of(check_reading({**HOT_WORK, "gas_readings": tests}), "ATM-FLAM")
    assert (row.hazard, row.rule, quoted(row)) == ("hot_work", "R-ATM-02", [tests[1]])


def test_a_stale_row_does_not_quote_the_tests_that_were_replaced():
    tests = [flammable(9, "06:00"), flammable(0, "07:00")]
    assert quoted(row_of(check_reading({**HOT_WORK, "gas_readings": tests}), "ATM-FLAM")) == [tests[1]]


def test_an_absence_quotes_the_hazard_that_calls_for_the_control():
    assert quoted(row_of(check_reading(HOT_WORK), "ATT-FIREWATCH")) == ["hot_work"]


def test_a_satisfied_row_names_no_rule():
    row = row_of(check_reading(HOT_WORK), "WIN-VALID")
    assert (row.rule, quoted(row)) == (None, [HOT_WORK["valid_from"], HOT_WORK["valid_to"]])


def test_a_bound_that_settles_nothing_is_listed_as_a_doubt_with_its_own_passage():
    tests = [flammable(0, "06:00"), flammable("<5", "07:00")]
    (doubt,) = check_reading({**HOT_WORK, "gas_readings": tests}).doubts
    assert (json.loads(doubt.quote), doubt.controls) == (tests[1], ("ATM-FLAM",))


def test_a_failure_stands_with_the_doubt_beside_it():
    doubt = {"quote": "meter drifting", "reason": "Not understood.", "record": "gas_reading", "topics": ["flammable"]}
    report = check_reading({**HOT_WORK, "gas_readings": [flammable(9, "09:30")], "doubts": [doubt]})
    assert report.verdicts["ATM-FLAM"] == "INCONSISTENT"
    assert [(doubt.quote, doubt.controls) for doubt in report.doubts] == [("meter drifting", ("ATM-FLAM",))]


def test_a_failing_test_is_never_derived_to_be_within_its_limits():
    derived = check_reading({**HOT_WORK, "gas_readings": [flammable(9, "09:30")]}).derived
    assert "ATM-FLAM" not in [row[0] for row in derived["met"]]


@pytest.mark.parametrize("reference", ["{Kind}", "%s", "{0.__class__}", "absent", "package"])
def test_a_packages_text_stays_text_in_a_sentence(reference):
    report = check_reading({**HOT_WORK, "attachments": [{"kind": "fire_watch", "reference": reference}]})
    assert row_of(report, "ATT-FIREWATCH").why == f"The fire watch {reference} is in the package."


@pytest.mark.parametrize("more", [{}, {"page": 2, "rect": (1, 2, 3, 4), "section": "2.1", "file": "a.pdf"}])
def test_a_quote_is_written_as_its_model_would_write_it(more):
    span = Span(quote="a", start=0, end=1, line=1, **more)
    assert json.dumps(span_json(span)) == json.dumps(span.model_dump())
    assert not more or span_json(span).keys() == Span.model_fields.keys()


def test_derivations_grow_in_step_with_the_package():
    """Counted, not timed. Each kind of record here once met another in a cross product."""

    def derivations(size):
        numbers = range(size)
        reading = {
            "declared_hazards": ["hot_work", "work_at_height"],
            "gas_readings": [flammable(9, f"07:{number:02}", place=f"P{number // 2}") for number in numbers],
            "isolations": [{"tag": f"V{number}", "kind": "other", "state": "open"} for number in numbers],
            "attachments": [
                {"kind": "anchor_cert", "reference": f"A{number}", "valid_until": [None, "2020-01-01"][number % 2]}
                for number in numbers
            ],
            "doubts": [{"quote": str(number), "reason": "?", "record": "declared"} for number in numbers],
        }
        derived = check_reading(reading).derived
        return Counter({name: sum(map(len, relation.values())) for name, relation in derived.items()})

    small, large = derivations(10), derivations(40)
    assert [name for name in large if large[name] > 4 * small[name]] == []


def test_reports_and_proofs_are_the_same_on_every_run(tmp_path):
    tests = [flammable(value, "09:30", place=place) for value in (2, "<5", 3) for place in "abc"]
    (tmp_path / "p.json").write_text(json.dumps({**HOT_WORK, "gas_readings": tests}))
    script = f"""
import prestart
report = prestart.check("p.json", "{START}")
print(report.to_json())
from prestart.engine.explanations.why import why
print([why(report, row).to_json() for row in report.controls])
"""
    outputs = {
        subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    }
    assert len(outputs) == 1
