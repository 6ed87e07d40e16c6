"""Dates, times and zones as people write them."""

import pytest

from support.permits import FORM, PROFILE, changed, check, failing

WINDOW = "Valid from: 17 Sep 2026 08:00\nValid to: 17 Sep 2026 18:00"
SLOTS = "from: {kind: time, means: valid_from.time}\n  to: {kind: time, means: valid_to.time}"
PERIOD = "valid: {kind: period, means: valid_from.time, also: [{means: valid_to.time}]}"
DAY_AND_PERIOD = "Date: {day}\n  Valid: {valid}", ["day: {kind: day}", PERIOD]


def check_with_zone(statement, text=FORM, **options):
    """On a form that prints this in place of its own zone, or has a slot for one."""
    profile = changed(" (times in UTC)", statement, PROFILE)
    if "Time zone:" in statement:
        profile = changed(
            statement, "\n  Time zone: {zone}", changed("slots:", "slots:\n  zone: {kind: zone}", profile)
        )
    return check(changed(" (times in UTC)", statement, text), profile=profile, **options)


def began(report):
    return report.to_json()["reading"]["valid_from"]


@pytest.mark.parametrize(
    "written",
    [
        "2026-09-17T08:00:00Z", "2026/09/17 08:00", "17/09/2026 0800", "09/17/26 8:00 AM", "17.09.2026 08.00",
        "Thu 17th September 2026, 8am", "Sep 17, 2026 @ 08:00", "17-SEP-26 0800 hrs", "08h00 on 17 Sep 2026",
        "20260917T0800Z", "1789632000", "17SEP2026 0800",
    ],
)  # fmt: skip
def test_spellings(written):
    assert began(check(changed("17 Sep 2026 08:00", written))) == "2026-09-17T08:00:00Z"


@pytest.mark.parametrize(
    ("window", "printed", "slots", "ends"),
    [
        ("Valid: 17 Sep 2026 08:00 to 18:00", "Valid: {valid}", [PERIOD], "2026-09-17T18:00:00Z"),
        ("Date: 17 Sep 2026\nValid: 08:00-18:00", *DAY_AND_PERIOD, "2026-09-17T18:00:00Z"),
        ("Date: 17 Sep 2026\nValid: 20:00-07:00", *DAY_AND_PERIOD, "2026-09-18T07:00:00Z"),
        # No night shift, so it is taken as written, and the scheme holds it.
        ("Date: 17 Sep 2026\nValid: 08:00-07:00", *DAY_AND_PERIOD, "2026-09-17T07:00:00Z"),
        (
            "Start date: 17 Sep 2026   Start time: 08:00\nEnd date: 17 Sep 2026   End time: 24:00",
            "Start date: {first} | Start time: {from}\n  End date: {last} | End time: {to}",
            [
                "first: {kind: date}",
                "from: {kind: time, means: valid_from.time, dated: $first}",
                "last: {kind: date}",
                "to: {kind: time, means: valid_to.time, dated: $last}",
            ],
            "2026-09-18T00:00:00Z",
        ),
    ],
)
def test_windows(window, printed, slots, ends):
    profile = changed("Valid from: {from}\n  Valid to: {to}", printed, changed(SLOTS, "\n  ".join(slots), PROFILE))
    reading = check(changed(WINDOW, window), profile=profile).to_json()["reading"]
    begins = "2026-09-17T20:00:00Z" if "20:00" in window else "2026-09-17T08:00:00Z"
    assert (reading["valid_from"], reading["valid_to"]) == (begins, ends)


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("03/04/2026 08:00", "day first or month first"),
        ("17 Sep 2026", "a date with no time of day"),
        ("31 Sep 2026 08:00", "not a day of the calendar"),
        ("17 Sep 2026 25:00", "not a time of day"),
        ("17 Sep 2026 08:00 or 09:00 or 11:00", "more than one time"),
        ("17 Sep 2026 08:00 if it is dry", "“if it is dry” is not understood"),
        ("soon", "it is not one time"),
    ],
)
def test_a_time_that_cannot_be_settled_names_its_cause(written, cause):
    report = check(changed("17 Sep 2026 08:00", written))
    assert failing(report) == {"WIN-VALID": "UNDETERMINED"}
    assert cause in report.doubts[0].reason


@pytest.mark.parametrize(
    ("addition", "site", "day"),
    [
        ("", "date_order: day_first", "2026-04-03"),
        ("", "date_order: month_first", "2026-03-04"),
        ("Date format: MM/DD/YYYY\n", "date_order: day_first", "2026-03-04"),
        ("Printed: 25/03/2026\n", None, "2026-04-03"),
    ],
)
def test_what_settles_the_order_of_a_date(addition, site, day):
    text = changed("Valid from: 17 Sep 2026", f"{addition}Valid from: 03/04/2026")
    assert began(check(text, site=site)) == f"{day}T08:00:00Z"


@pytest.mark.parametrize(
    ("statement", "site", "start", "offset", "source"),
    [
        ("(times in CEST)", "time_zone: UTC", "2026-09-17T10:00Z", "+02:00", "document"),
        ("(times in CDT, UTC-05:00)", None, "2026-09-17T10:00Z", "-05:00", "document"),
        ("(all times UTC+5:30)", None, "2026-09-17T10:00Z", "+05:30", "document"),
        ("(all times GMT - 3:30)", None, "2026-09-17T10:00Z", "-03:30", "document"),
        ("", "time_zone: Europe/London", "2026-09-17T10:00Z", "+01:00", "site"),
        ("", None, "2026-09-17T10:00+08:00", "+08:00", "start"),
    ],
)
def test_the_zone_is_the_documents_then_the_sites_then_the_starts(statement, site, start, offset, source):
    report = check_with_zone(f" {statement}", site=site, start=start)
    assert began(report) == f"2026-09-17T08:00:00{offset}"
    assert report.to_json()["zone"]["source"] == source


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("\nTime zone: IST", "more than one time zone"),
        (" (times in UTC+5.5)", "not a time zone"),
        ("\nTime zone: Mars", "not just a time zone"),
    ],
)
def test_a_zone_that_cannot_be_settled(statement, cause):
    report = check_with_zone(statement)
    assert report.verdicts["WIN-VALID"] == "UNDETERMINED"
    assert cause in report.doubts[0].reason


def test_a_time_in_a_clock_change_is_a_doubt():
    text = changed("17 Sep 2026 08:00", "25 Oct 2026 01:30")
    assert "clock change" in check_with_zone("", text, site="time_zone: Europe/London").doubts[0].reason
