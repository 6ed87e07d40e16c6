from datetime import datetime
from decimal import Decimal

from hypothesis import given, settings
from hypothesis import strategies as st

from prestart.eval import oracle
from support.deciding import check_reading
from support.worksafe_readings import LIMITS, START, STEP, WINDOWS, doubted_readings, doubts, readings

PRECEDENCE = ["MISSING", "INCONSISTENT", "EXPIRED", "SATISFIED"]
VERDICTS_BY_FAMILY = {
    "WIN": PRECEDENCE,
    "ATT": PRECEDENCE,
    "ATM": [*PRECEDENCE, "UNDETERMINED"],
    **{family: ["MISSING", "INCONSISTENT", "SATISFIED"] for family in ("DEC", "ISO", "AUTH")},
}
EDGES = {
    *((family, verdict) for family, verdicts in VERDICTS_BY_FAMILY.items() for verdict in verdicts),
    *((gas, Decimal(limit) + past) for gas in LIMITS for limit in LIMITS[gas] for past in (-STEP, 0, STEP)),
    *(("taken_at", window + past) for window in WINDOWS for past in (0, 1)),
    *((field, age) for field in ("taken_at", "signed_at", "valid_from", "valid_to") for age in (0, -1)),
    *(("last day", verdict) for verdict in ("SATISFIED", "EXPIRED")),
    ("may_start", True),
    ("may_start", False),
    "retested",
    "outranked",
}


def edges_of(reading, report):
    yield "may_start", report.may_start
    yield from ((row.control.split("-")[0], row.verdict) for row in report.controls)
    yield from ((test["analyte"], Decimal(test["value"])) for test in reading["gas_readings"])
    yield from (name for name in ("retested", "outranked") if report.derived[name])
    yield from (("last day", row.verdict) for row in report.controls if " 17 Sep 2026" in row.why and "D-" in row.why)
    for entry in [reading, *reading["gas_readings"], *reading["signoffs"]]:
        for field in ("taken_at", "signed_at", "valid_from", "valid_to"):
            if entry.get(field):
                yield field, (START - datetime.fromisoformat(entry[field])).total_seconds()


def test_the_engine_equals_the_oracle_on_readings_that_reach_every_edge():
    reached = set()

    @settings(max_examples=8 * settings().max_examples)
    @given(readings)
    def agree(reading):
        report = check_reading(reading, START)
        expected = oracle.verdicts(reading, START)
        assert list(report.verdicts.items()) == list(expected.items())
        assert report.may_start == (set(expected.values()) == {"SATISFIED"})
        reached.update(edges_of(reading, report))

    agree()
    assert EDGES - reached == set()


@given(doubted_readings)
def test_each_required_control_has_one_verdict_a_reason_and_on_failure_a_rule(reading):
    report = check_reading(reading, START)
    required = [control for hazard in reading["declared_hazards"] for control in oracle.REQUIRES[hazard]]
    assert sorted(row.control for row in report.controls) == sorted(["WIN-VALID", "DEC-CONS", *required])
    assert len(report.derived["verdict"]) == len(report.controls)
    for row in report.controls:
        assert row.why.endswith(".") and not row.why.startswith("No clause")
        assert (row.rule is None) == (row.verdict == "SATISFIED")
        assert row.evidence or row.verdict in ("MISSING", "UNDETERMINED")


@given(doubted_readings)
def test_the_first_verdict_that_applies_wins(reading):
    report = check_reading(reading, START)
    doubted = {control for doubt in report.doubts for control in doubt.controls}
    for row in report.controls:
        shown, absent = (
            {verdict.upper() for control, _, verdict, _ in report.derived[name] if control == row.control}
            for name in ("finding", "gap")
        )
        applies = shown | {"UNDETERMINED"} if row.control in doubted else shown | absent | {"SATISFIED"}
        assert row.verdict == min(applies, key=[*PRECEDENCE, "UNDETERMINED"].index)


@given(doubted_readings, st.randoms(use_true_random=True))
def test_order_and_duplicates_change_nothing(reading, random):
    def jumbled(value):
        if isinstance(value, dict):
            return {key: jumbled(value[key]) for key in random.sample(list(value), len(value))}
        if isinstance(value, list):
            entries = [jumbled(entry) for entry in value for _ in range(random.choice([1, 2]))]
            return random.sample(entries, len(entries))
        return value

    first, second = (check_reading(each, START).controls for each in (reading, jumbled(reading)))
    assert [(row.control, row.verdict, row.why) for row in first] == [(r.control, r.verdict, r.why) for r in second]


@settings(max_examples=3 * settings().max_examples)
@given(doubted_readings, doubts())
def test_a_doubt_never_clears(reading, doubt):
    before = check_reading(reading, START)
    after = check_reading(reading | {"doubts": [*reading["doubts"], doubt]}, START)
    assert not after.may_start
    assert all(open_doubt.controls for open_doubt in after.doubts)
    for control, verdict in after.verdicts.items():
        if verdict == "SATISFIED":
            assert before.verdicts[control] == "SATISFIED"
        elif verdict != "UNDETERMINED":
            assert before.verdicts[control] != "SATISFIED", "a doubt is no evidence of a failure"


@given(doubted_readings)
def test_a_reports_reading_checked_again_gives_the_same_verdicts(reading):
    first = check_reading(reading, START)
    second = check_reading(first.to_json()["reading"], START)
    assert (second.verdicts, second.may_start) == (first.verdicts, first.may_start)
