"""Every proof verifies, and no corrupted one does."""

import inspect
import json
import sys
from contextlib import contextmanager
from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from prestart.engine.explanations.why import why, why_not
from prestart.eval.proof_check import faults_in
from prestart.render.html import why_page
from support.audit import door, flammable, hot_work
from support.clauses import doors_with
from support.deciding import check_reading, row_of
from support.worksafe_readings import START, doubted_readings

VERDICTS = ["MISSING", "INCONSISTENT", "EXPIRED", "SATISFIED", "UNDETERMINED"]


def printed(answer):
    return json.loads(json.dumps(answer.to_json()))


def faults(proof, report, reading):
    return faults_in(proof, report.scheme.program, report.given, json.dumps(reading, indent=1))


@settings(max_examples=40)
@given(doubted_readings, st.sampled_from(VERDICTS))
def test_every_proof_of_a_generated_package_verifies(reading, wanted):
    report = check_reading(reading, START.isoformat())
    for row in report.controls:
        assert faults(printed(why(report, row)), report, reading) == []
        assert faults(printed(why_not(report, row, wanted)), report, reading) == []


@pytest.fixture(scope="module")
def stale():
    reading = hot_work(gas_readings=[flammable(0.5, "07:00:00"), flammable(0.5, "08:00:00")])
    report = check_reading(reading)
    return printed(why(report, row_of(report, "ATM-FLAM"))), report, reading


def corruptions(step):
    """Each way to change one thing that the step claims."""

    def other(value):
        return value + 1 if isinstance(value, int) else "other"

    if step["kind"] == "derived":
        for name, binding in step["bindings"].items():
            yield step | {"bindings": step["bindings"] | {name: {"value": other(binding["value"])}}}
        yield step | {"premises": step["premises"][1:]}
        yield step | {"premises": [step["id"], *step["premises"][1:]]}
        yield step | {"source": step["source"] | {"line": 1}}
        yield step | {"kind": "scheme"}
    if step["kind"] == "miss":
        yield step | {"premises": step["failed"]}
    if "fact" in step:
        values = step["fact"]["values"]
        for column, value in enumerate(values):
            yield step | {"fact": step["fact"] | {"values": [*values[:column], other(value), *values[column + 1 :]]}}
    for quote in step.get("quotes", ()):
        yield step | {"quotes": [quote | {"quote": quote["quote"].replace('"', "'")}]}


def test_no_single_change_to_a_proof_goes_unseen(stale):
    proof, *rest = stale
    assert faults(proof, *rest) == []
    corrupted = [(position, each) for position, step in enumerate(proof["steps"]) for each in corruptions(step)]
    assert len(corrupted) > 150
    for position, step in corrupted:
        steps = [*proof["steps"][:position], step, *proof["steps"][position + 1 :]]
        assert faults(proof | {"steps": steps}, *rest), step


def test_a_proof_of_another_verdict_is_no_proof_of_the_row(stale):
    proof = deepcopy(stale[0])
    proof["row"]["verdict"] = "SATISFIED"
    assert faults(proof, *stale[1:]) == ["the proof is not of the row's verdict"]


@pytest.mark.parametrize(
    ("test", "fault"),
    [(flammable(9, "09:59:00"), "what it calls absent is there"), (flammable(0, "08:30:00"), "not the max")],
)
def test_a_proof_that_overlooks_a_record_fails(stale, test, fault):
    proof, report, reading = stale
    more = check_reading(reading | {"gas_readings": [*reading["gas_readings"], test]}).given["gas_reading"]
    found = faults_in(proof, report.scheme.program, report.given | {"gas_reading": more}, json.dumps(reading, indent=1))
    assert any(fault in each for each in found)


@contextmanager
def frames_limited_to(count):
    before = sys.getrecursionlimit()
    sys.setrecursionlimit(len(inspect.stack(0)) + count)
    try:
        yield
    finally:
        sys.setrecursionlimit(before)


def test_a_proof_deeper_than_python_can_recurse(tmp_path):
    clauses = """
        .decl next(from: number, to: number)  next(From, To) :- door(width: From), To = From + 1, door(width: To).
        .decl reached(width: number)  reached(1).  reached(To) :- reached(From), next(From, To).
        finding("EXIT", "D1", blocked, "Far.") :- reached(200).
    """
    reading = {"doors": [door(f"D{width}", width=width) for width in range(1, 201)]}
    report = check_reading(reading, scheme=doors_with(tmp_path, {"more.dl": clauses}))
    # Compiling the templates takes more frames than is allowed below.
    why_page([why(report, report.controls[-1])])
    with frames_limited_to(150):
        answer = why(report, report.controls[0])
        assert max(line.depth for _, lines in answer.outlines() for line in lines) > 200
        assert why_page([answer]).count("<li>") > 200
        assert faults(printed(answer), report, reading) == []
