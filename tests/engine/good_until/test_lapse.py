"""Good until, held to whole checks at later starts."""

from datetime import timedelta

import pytest
from hypothesis import given, settings

from prestart.engine.backends.evaluation import Engine
from prestart.engine.decide import decide
from prestart.eval import oracle
from support.audit import door, flammable, hot_work
from support.clauses import DOORS, doors_with
from support.deciding import check_reading, row_of
from support.worksafe_readings import START, readings


def outlook(report):
    return {row["control"]: (row["good_until"], row["lapses_to"]) for row in report.to_json()["controls"]}


def test_each_satisfied_row_gives_its_last_good_second():
    report = check_reading(hot_work())
    assert outlook(report) == {
        "WIN-VALID": ("2026-09-17T17:59:59Z", "EXPIRED"),
        "DEC-CONS": (None, None),
        "ATM-FLAM": ("2026-09-17T10:10:00Z", "EXPIRED"),
        "ATT-FIREWATCH": (None, None),
        "ATT-SCREEN": ("2026-09-20T23:59:59Z", "EXPIRED"),
        "AUTH-HW": (None, None),
    }
    assert report.to_json()["good_until"] == "2026-09-17T10:10:00Z"


def test_a_held_package_is_good_until_never_though_its_sound_rows_still_say():
    report = check_reading(hot_work(signoffs=[]))
    assert (report.to_json()["good_until"], outlook(report)["ATM-FLAM"][0]) == (None, "2026-09-17T10:10:00Z")


def test_a_later_test_carries_the_row_past_an_earlier_one():
    report = check_reading(hot_work(gas_readings=[flammable(), flammable(clock="09:50:00")]))
    assert outlook(report)["ATM-FLAM"][0] == "2026-09-17T10:50:00Z"


@settings(max_examples=60)
@given(readings)
def test_the_oracle_agrees_up_to_the_last_good_second_and_not_after(reading):
    report = check_reading(reading, START.isoformat())
    for row in (row for row in report.controls if row.verdict == "SATISFIED"):
        lapse = report.lapse_of(row)
        last = lapse.good_until if lapse else START + timedelta(days=400)
        for moment in (START + (last - START) * share / 8 for share in range(9)):
            assert oracle.verdicts(reading, moment)[row.control] == "SATISFIED"
        if lapse:
            assert oracle.verdicts(reading, lapse.at)[row.control] == lapse.then != "SATISFIED"


@pytest.mark.parametrize(
    ("body", "until"),
    [
        ('start(Now), Now > "2026-09-17T12:00:00Z"', "2026-09-17T12:00:00Z"),
        # It fails for a while and then holds again, which bisection would miss.
        ('start(Now), Now >= "2026-09-17T12:00:00Z", Now < "2026-09-17T12:00:05Z"', "2026-09-17T11:59:59Z"),
        ('start("2026-09-17T12:00:00Z")', "2026-09-17T11:59:59Z"),
        ("start_day(Day), shut(Day)", "2026-09-18T23:59:59Z"),
        ("start_day(Day), not open(Day)", "2026-09-17T23:59:59Z"),
        ("waited(Time), Time * 3 > 1 hour", "2026-09-17T10:20:00Z"),
        ("waited(Time), 10 min - Time / 7 < 0 min", "2026-09-17T11:10:00Z"),
        (
            "waited(Time), start_day(Day), open(Open), Day - Open > Time - 1 hour, Time > 2 hours",
            "2026-09-17T23:59:59Z",
        ),
    ],
)
def test_it_follows_whatever_a_scheme_does_with_the_start(tmp_path, body, until):
    clauses = f"""
        .decl shut(day: date)  shut("2026-09-19").
        .decl open(day: date)  open("2026-09-17").
        .decl due(time: time)  due("2026-09-17T10:00:00Z").
        .decl waited(time: duration)  waited(Time) :- start(Now), due(Due), Time = Now - Due.
        finding("WIDTH", Door, blocked, "No.") :- door(label: Door), {body}.
    """
    report = check_reading({"doors": [door()]}, scheme=doors_with(tmp_path, {"more.dl": clauses}))
    assert outlook(report)["WIDTH"] == (until, "BLOCKED")
    assert decide(report.scheme, report.reading, report.lapse.at).verdicts["WIDTH/D1"] == "BLOCKED"


def test_a_scheme_of_days_has_its_own_verdict():
    report = check_reading({"doors": [door()]}, scheme=DOORS)
    assert outlook(report) == {"EXIT": ("2026-10-01T23:59:59Z", "OVERDUE"), "WIDTH": (None, None)}


def test_a_row_that_a_later_start_adds_ends_the_package(tmp_path):
    clause = 'required("EXIT", "night gate") :- start(Now), Now > "2026-09-17T20:00:00Z".'
    report = check_reading({"doors": [door()]}, scheme=doors_with(tmp_path, {"more.dl": clause}))
    assert report.to_json()["good_until"] == "2026-09-17T20:00:00Z"


def test_a_rate_that_depends_on_the_package_promises_nothing(tmp_path):
    clause = """finding("WIDTH", Door, blocked, "No.") :-
        door(label: Door, width: Width), start(Now), due(Due), (Now - Due) * Width > 1 hour.
        .decl due(time: time)  due("2026-09-17T10:00:00Z")."""
    report = check_reading({"doors": [door()]}, scheme=doors_with(tmp_path, {"more.dl": clause}))
    assert outlook(report)["WIDTH"] == ("2026-09-17T10:00:00Z", None)


def test_it_runs_only_when_asked_and_a_bounded_number_of_times(monkeypatch):
    runs, update = [], Engine.update
    monkeypatch.setattr(Engine, "update", lambda *given: runs.append(1) or update(*given))
    report = check_reading(hot_work())
    assert not runs
    report.to_json(), report.to_json()
    assert len(runs) == 3

    runs.clear()
    crowded = check_reading(hot_work(gas_readings=[flammable(clock=f"09:{minute}:00") for minute in range(10, 60)]))
    lapse = crowded.lapse_of(row_of(crowded, "ATM-FLAM"))
    assert (len(runs), lapse.then) == (32, None)
    assert decide(crowded.scheme, crowded.reading, lapse.good_until).may_start
