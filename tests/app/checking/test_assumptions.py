"""No date order or zone is assumed where another that is plausible would change a verdict."""

import json

import pytest

from prestart import Checker
from prestart.checking.assumptions import doubt_assumptions
from prestart.engine.decide import decide
from prestart.facts.desk import DeskRecord, read_desk
from prestart.facts.reading import Doubt, Proposal
from prestart.log.record import logged
from prestart.log.replaying.compare import READ_AGAIN, compare
from prestart.log.store import DecisionLog
from prestart.render import csv_table
from prestart.render.phrases import start_and_zone
from prestart.rules.load import load_scheme
from support import plant
from support.authoring import edited


def permit(begins, ends, tested):
    return plant.hot_work(
        "T-1", valid_from=begins, valid_to=ends, gas_readings=[plant.gas("flammable", 0, "pctLEL", taken_at=tested)]
    )


def checker_at(folder, site):
    (folder / "site.yaml").write_text(f"format: 1\n{site}")
    return Checker(scheme="osha", site=folder / "site.yaml", engine="compiled")


def check(folder, written, start, site=""):
    (folder / "a.json").write_text(json.dumps(written))
    return checker_at(folder, site).check(folder / "a.json", start)


def asked_for(report):
    return [doubt.reason.rpartition("give ")[2].split()[0] for doubt in report.doubts]


def lockout(begins, ends):
    return {
        "valid_from": begins,
        "valid_to": ends,
        "declared_hazards": ["lockout"],
        "places": ["P-7"],
        "answers": plant.yes("stored_energy_released", "isolation_verified"),
    }


ONE_DAY = permit("01/12/2027 07:00", "01/12/2027 16:00", "01/12/2027 07:45")


@pytest.mark.parametrize("site", ["", "time_zone: America/Chicago", "time_zone: UTC-6"])
def test_an_order_that_puts_the_whole_permit_months_from_its_start_is_not_plausible(tmp_path, site):
    report = check(tmp_path, ONE_DAY, "2027-01-12T08:00-06:00", site)
    assert report.may_start
    assert report.to_json()["assumed"]["date_order"] == "month_first"
    assert "dates such as 01/12/2027 are assumed to be month first" in start_and_zone(report)


def test_a_sites_own_custom_is_always_plausible(tmp_path):
    report = check(tmp_path, ONE_DAY, "2027-01-12T08:00", "time_zone: Europe/London")
    assert (report.may_start, asked_for(report)) == (False, ["date_order"])


@pytest.mark.parametrize("site", ["time_zone: Europe/London", "time_zone: America/Chicago", ""])
def test_a_permit_that_ended_last_week_in_the_other_order_is_held(tmp_path, site):
    report = check(tmp_path, lockout("01/03/2026 06:30", "04/03/2026 18:00"), "2026-03-10T09:00Z", site)
    assert (report.verdicts["IN-FORCE"], asked_for(report)) == ("UNDETERMINED", ["date_order"])


@pytest.mark.parametrize(("order", "verdict"), [("day_first", "EXPIRED"), ("month_first", "SATISFIED")])
def test_the_setting_settles_it(tmp_path, order, verdict):
    site = f"time_zone: Europe/London\ndate_order: {order}"
    report = check(tmp_path, lockout("01/03/2026 06:30", "04/03/2026 18:00"), "2026-03-10T09:00", site)
    assert (report.verdicts["IN-FORCE"], report.doubts, report.to_json()["assumed"]) == (verdict, (), {})


def test_a_conflict_is_not_lost_to_the_order_of_another_permits_dates(tmp_path):
    permits = {
        "A": plant.entry("T-1", valid_from="03/10/2026 06:00", valid_to="03/10/2026 18:00"),
        "B": plant.hot_work("T-1", **plant.window("13:00", "16:00", "2026-10-03"), gas_readings=[]),
    }
    desk = plant.write_desk(tmp_path, permits, starts={"A": "2026-10-03T07:00", "B": "2026-10-03T14:00"})
    _, second = checker_at(tmp_path, "time_zone: Europe/London").check_all(read_desk(desk))
    assert second.report.conflicts.permits == ("A",)


@pytest.mark.parametrize(("order", "permits"), [("", ("A",)), ("day_first", ("A",)), ("month_first", ())])
def test_nor_where_the_order_changes_none_of_that_permits_own_verdicts(tmp_path, order, permits):
    """It ends on 12 November or on 11 December, and its own start is in June."""
    written = {
        "A": plant.entry(
            "T-1", valid_from="01/02/2026 06:00", valid_to="11/12/2026 18:00", gas_readings=[], signoffs=[]
        ),
        "B": plant.hot_work("T-1", **plant.window("13:00", "16:00", "2026-11-20"), gas_readings=[]),
    }
    desk = plant.write_desk(tmp_path, written, starts={"A": "2026-06-01T07:00", "B": "2026-11-20T14:00"})
    site = "time_zone: Europe/London\n" + (order and f"date_order: {order}")
    first, second = checker_at(tmp_path, site).check_all(read_desk(desk))
    assert (first.report.reading.doubts, second.report.conflicts.permits) == ((), permits)
    assert (second.report.verdicts["CONFLICTS"] == "SATISFIED") == (not permits)


@pytest.mark.parametrize(("elsewhere", "asked"), [("Rev. 12/15/2019", ["date_order"]), ("Printed 02/27/2026", [])])
def test_a_forms_old_revision_date_does_not_settle_the_order(tmp_path, elsewhere, asked):
    written = lockout("01/03/2026 06:30", "04/03/2026 18:00") | {
        "particulars": [{"item": "purpose", "text": elsewhere}]
    }
    assert asked_for(check(tmp_path, written, "2026-03-10T09:00", "time_zone: Europe/London")) == asked


def test_dots_are_only_a_custom_too(tmp_path):
    report = check(tmp_path, lockout("03.01.2026 06:30", "03.04.2026 18:00"), "2026-03-10T09:00-06:00")
    assert (report.to_json()["assumed"]["date_order"], asked_for(report)) == ("day_first", ["date_order"])


def test_an_order_that_changes_no_verdict_is_only_reported(tmp_path):
    report = check(tmp_path, lockout("01/02/2026 06:30", "11/12/2026 18:00"), "2026-06-01T09:00", "time_zone: GB")
    assert (report.verdicts["IN-FORCE"], report.doubts) == ("SATISFIED", ())
    assert report.to_json()["assumed"] == {"date_order": "month_first"}


def test_the_same_day_written_out_shows_the_order(tmp_path):
    written = permit("01/12/2027 07:00", "01/12/2027 16:00", "12 Jan 2027 07:45")
    report = check(tmp_path, written, "2027-01-12T08:00", "time_zone: Europe/London")
    assert (report.may_start, report.to_json()["assumed"]) == (True, {})


def test_a_provisional_verdict_counts(tmp_path):
    report = check(tmp_path, lockout("01/03/2026 06:30", "04/03/2026 18:00"), "2026-03-10T09:00Z")
    (ends,) = (record for record in report.reading.records if record.type == "valid_to")
    proposed = Doubt(quote="", reason="Unread.", proposals=(Proposal.of(ends.type, ends.fields),))
    records = tuple(record for record in report.reading.records if record is not ends)
    reading = report.reading.model_copy(update={"records": records, "doubts": (proposed,)})
    scheme, start = report.scheme, report.work_start
    site = checker_at(tmp_path, "").site
    doubted = doubt_assumptions(reading, start, site, scheme.shape, lambda it: decide(scheme, it, start))
    assert [doubt.controls for doubt in doubted.doubts] == [(), ("IN-FORCE",)]


# osha allows a test to be 120 minutes old. At 02:15 this one is 105 by the clock, and 165 in London.
BEFORE_THE_CHANGE = "25 Oct 2026 00:30"


def night(tested):
    entry = plant.entry("T-1", valid_from="24 Oct 2026 14:00", valid_to="25 Oct 2026 06:00")
    for test in entry["gas_readings"]:
        test["taken_at"] = tested
    entry["signoffs"][0]["signed_at"] = tested
    return entry


def test_a_test_from_before_a_clock_change_asks_for_the_zone(tmp_path):
    report = check(tmp_path, night(BEFORE_THE_CHANGE), "2026-10-25T02:15+00:00")
    assert (report.may_start, asked_for(report)) == (False, ["time_zone"])
    assert report.to_json()["assumed"] == {"time_zone": "UTC"}
    assert check(tmp_path, night(BEFORE_THE_CHANGE), "2026-10-25T02:15+00:00", "time_zone: UTC").may_start
    in_london = check(tmp_path, night(BEFORE_THE_CHANGE), "2026-10-25T02:15+00:00", "time_zone: Europe/London")
    assert "EXPIRED" in in_london.verdicts.values() and not in_london.doubts


@pytest.mark.parametrize(
    ("tested", "start"), [("25 Oct 2026 02:05", "02:15+00:00"), (BEFORE_THE_CHANGE, "02:15+08:00")]
)
def test_a_clock_change_that_alters_no_verdict_or_is_elsewhere_holds_nothing(tmp_path, tested, start):
    assert check(tmp_path, night(tested), f"2026-10-25T{start}").may_start


def test_a_logged_document_that_is_read_again_is_doubted_again(tmp_path):
    checker = checker_at(tmp_path, "")
    record = DeskRecord(id="A", file="a.json", work_start="2026-10-25T02:15+00:00")
    outcome = checker.check_bytes(record, json.dumps(night(BEFORE_THE_CHANGE)).encode())
    list(logged(tmp_path / "log", checker, [outcome]))
    wider = edited(
        tmp_path,
        "osha",
        ("scheme.yaml", "\nvocabularies:\n", "\nvocabularies:\n  weather: [wet]\n"),
        ("scheme.yaml", "\nrecords:\n", "\nrecords:\n  sky: {key: skies, called: sky, fields: {is: weather}}\n"),
    )
    with DecisionLog(tmp_path / "log") as log:
        compared = compare(log, log.entry(1), load_scheme(wider))
    assert (compared.reading, compared.may_start, compared.flips) == (READ_AGAIN, False, ())


def test_a_start_that_is_moved_is_judged_again(tmp_path):
    checker = checker_at(tmp_path, "")
    record = DeskRecord(id="A", file="a.json", work_start="2026-10-25T01:00+00:00")
    before = checker.check_bytes(record, json.dumps(night(BEFORE_THE_CHANGE)).encode())
    (after,) = checker.decide_again([before], starts={"A": "2026-10-25T02:15+00:00"})
    assert (asked_for(before.report), asked_for(after.report)) == ([], ["time_zone"])


@pytest.mark.parametrize(
    ("site", "asked"), [("", True), ("time_zone: Canada/Eastern", True), ("time_zone: US/Central", False)]
)
def test_a_start_near_one_end_of_three_months_does_not_rule_out_three_days(tmp_path, site, asked):
    report = check(tmp_path, lockout("01/03/2027 06:30", "04/03/2027 17:00"), "2027-01-05T08:00Z", site)
    assert asked_for(report) == ["date_order"] * asked


@pytest.mark.parametrize(
    ("begins", "may_start"),
    [("Tue 12 Jan 2027 7:00\u202fAM", True), ("Mon 12 Jan 2027 07:00", False)],
)
def test_a_documents_day_of_the_week_must_fit_its_date(tmp_path, begins, may_start):
    report = check(tmp_path, permit(begins, "12 Jan 2027 16:00", "12 Jan 2027 07:45"), "2027-01-12T08:00-06:00")
    assert (report.may_start, any("is a Tuesday" in it.reason for it in report.doubts)) == (may_start, not may_start)


def test_csv_says_what_was_assumed(tmp_path):
    record = DeskRecord(id="A", file="a.json", work_start="2027-01-12T08:00-06:00")
    checker = checker_at(tmp_path, "")
    lines = csv_table.part(checker.scheme, checker.check_bytes(record, json.dumps(ONE_DAY).encode())).text.splitlines()
    (assumed,) = (line for line in lines if ",assumed," in line)
    assert "assumed from the start" in assumed and "assumed to be month first" in assumed


@pytest.mark.parametrize(
    ("ends", "next_begins", "site", "is_held"),
    [
        # In London, 01:30 comes twice, and 06:00 is an hour later than it is at the first permit's offset.
        ("01:30", "01:00", "", True),
        ("06:00", "05:00", "", True),
        ("06:00", "06:00", "", False),
        ("06:00", "05:00", "time_zone: Africa/Lagos", False),
        ("01:30", "01:00", "time_zone: Europe/London", True),
    ],
)
def test_two_permits_that_overlap_only_if_the_clocks_changed_are_held(tmp_path, ends, next_begins, site, is_held):
    written = {
        "A": plant.entry(
            "T-1", valid_from="24 Oct 2026 22:00", valid_to=f"25 Oct 2026 {ends}", gas_readings=[], signoffs=[]
        ),
        "B": plant.hot_work("T-1", **plant.window(next_begins, "09:00", "2026-10-25")),
    }
    starts = {"A": "2026-10-24T22:00+01:00", "B": f"2026-10-25T{next_begins}Z"}
    outcomes = checker_at(tmp_path, site).check_all(read_desk(plant.write_desk(tmp_path, written, starts=starts)))
    assert [each.report.verdicts["CONFLICTS"] != "SATISFIED" for each in outcomes] == [is_held, is_held]
