"""A start, as a desk file or a person writes it."""

from pathlib import Path

import pytest

from prestart import Checker, PrestartError
from prestart.facts.desk import parse_desk


def start_at(folder, written, site):
    (folder / "site.yaml").write_text(f"format: 1\n{site}")
    return Checker(site=folder / "site.yaml").start_of(written).isoformat()


CHICAGO = "time_zone: america/chicago\n"


@pytest.mark.parametrize(
    ("written", "site", "moment"),
    [
        ("9/17/2026 9:00", CHICAGO, "2026-09-17T09:00:00-05:00"),
        ("9/17/26 9:00:00 PM", CHICAGO, "2026-09-17T21:00:00-05:00"),
        ("9/17/2026 9:00\u202fPM", CHICAGO, "2026-09-17T21:00:00-05:00"),
        ("2026-09-17 09:00-05:00", "", "2026-09-17T09:00:00-05:00"),
        ("2026-09-17 9:00", CHICAGO, "2026-09-17T09:00:00-05:00"),
        ("1/2/2026 9:00", CHICAGO + "date_order: month_first", "2026-01-02T09:00:00-06:00"),
        ("1/2/2026 9:00", CHICAGO + "date_order: day_first", "2026-02-01T09:00:00-06:00"),
        ("25/09/26 09:00", CHICAGO + "date_order: day_first", "2026-09-25T09:00:00-05:00"),
        ("Thursday, September 17, 2026 at 9am", CHICAGO, "2026-09-17T09:00:00-05:00"),
        ("17-Sep-26 09:00 UTC", CHICAGO, "2026-09-17T09:00:00+00:00"),
        ("17.09.2026 09:00 +02:00", "", "2026-09-17T09:00:00+02:00"),
    ],
)
def test_starts_as_spreadsheets_and_people_write_them(tmp_path, written, site, moment):
    assert start_at(tmp_path, written, site) == moment


@pytest.mark.parametrize(
    ("written", "site", "said"),
    [
        ("9/17/2026 9:00", "", "has no time zone"),
        ("1/2/2026 9:00", CHICAGO, "give date_order"),
        ("01.02.2026 9:00", CHICAGO, "give date_order"),
        ("9/17/2026 9:00", CHICAGO + "date_order: day_first", "is not day first"),
        ("26-09-17 09:00", CHICAGO + "date_order: day_first", "write the year in full"),
        ("2026-09-17 05:00-12:00", CHICAGO, "could be a shift"),
        ("2026-09-17 22:00-06:00", "", "could be a shift"),
        ("Wed 17 Sep 2026 09:00", CHICAGO, "is a Thursday"),
        ("9/17/2026", CHICAGO, "no time of day"),
        ("17 Sep 9:00", CHICAGO, "has no year"),
        ("9/17/2026 9:00 or later", CHICAGO, "is not a time"),
        ("9/17/2026 9:00 XYT", CHICAGO, "not a known time zone"),
        ("11/1/2026 1:30", CHICAGO + "date_order: month_first", "clock change"),
    ],
)
def test_nothing_about_a_start_is_assumed(tmp_path, written, site, said):
    with pytest.raises(PrestartError, match=said):
        start_at(tmp_path, written, site)


@pytest.mark.parametrize(
    ("text", "moment"),
    [
        ("All times UTC,\nfile,start\na.txt,2026-09-17 09:00", "09:00:00+00:00"),
        ("Times are in Europe/London\nfile,start\na.txt,9/17/2026 9:00", "09:00:00+01:00"),
        ("All times UTC\nfile,start\na.txt,2026-09-17T09:00+02:00", "09:00:00+02:00"),
        ("file,Start (UTC)\na.txt,2026-09-17 09:00", "09:00:00+00:00"),
        ("file,Start (EDT)\na.txt,2026-09-17 09:00", "09:00:00-04:00"),
        ("PERMIT SET\nfile,Start (local)\na.txt,2026-09-17 09:00", "09:00:00-05:00"),
        ("File,Start date,Start time\na.txt,9/17/2026 0:00,9:00", "09:00:00-05:00"),
        ("file,start,asset,job\na.txt,2026-09-17 09:00,F-9", "09:00:00-05:00"),
        ('file,start,job\na.txt,2026-09-17 09:00,"Paint, guard, rail\nthen clean, dry, tidy"', "09:00:00-05:00"),
    ],
)
def test_a_start_is_read_with_its_title_and_heading(tmp_path, text, moment):
    (record,) = parse_desk(text, Path("desk.csv"))
    assert start_at(tmp_path, record.work_start, CHICAGO) == f"2026-09-17T{moment}"
