"""Finds dates, times of day and zones in text. Calendar says which moment they mean."""

import re
from dataclasses import dataclass
from datetime import timedelta
from functools import lru_cache
from typing import NamedTuple

from prestart.facts.caching import cache_short_texts

WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = (
    r"(?P<name>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])\.?"
)
_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th)?"
_DAY_NAME = r"(?P<weekday>mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\.?"
_WEEKDAY = rf"(?:{_DAY_NAME},?\s)?"
_WEEKDAY_AFTER = re.compile(rf",?\s?\(?{_DAY_NAME}(?=\)|\s*$|,?\s\d\d?:\d\d)", re.IGNORECASE)
# Spreadsheets and phones write a narrow space before AM, and word processors one that does not break.
_OTHER_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\u3000]")
# Not in the middle of a reference such as HCW/26/4107 or PTW-2026-01-14.
_BEFORE = r"(?<![^\W_])(?<![^\W_][/.])(?<![A-Za-z]-)"
_AFTER = r"(?![0-9]|[/.][0-9])"
_SHORT_YEAR = r"\d\d(?![\d:h]|\.\d|\s?[ap]\.?m\b|\s?%|\s?ppm)"
_DATES = [
    re.compile(_BEFORE + _WEEKDAY + pattern, re.IGNORECASE | re.ASCII)
    for pattern in (
        rf"(?P<year>\d{{4}})(?P<mark>[-/.])(?P<month>\d{{1,2}})(?P=mark)(?P<day>\d{{1,2}}){_AFTER}",
        rf"(?P<year>\d{{4}})[-/ ]{_MONTH}[-/ ]{_DAY}(?![\d:])",
        rf"(?P<first>\d{{1,2}})(?P<mark>[-/.]) ?(?P<second>\d{{1,2}})(?P=mark) ?(?P<year>\d{{4}}|\d\d){_AFTER}",
        rf"{_DAY}(?: of |\. |[-/. ])?{_MONTH}"
        rf"(?:(?:, |[-/. ])?'?(?P<year>(?:19[7-9]|20[2-9])\d(?![\d:])|{_SHORT_YEAR}))?",
        rf"{_MONTH}[-/ ]{_DAY}(?![\d:]|\.\d)(?:(?:, ?|[-/ ])(?P<year>(?:19[7-9]|20[2-9])\d)(?!\d))?",
        r"(?P<year>20\d\d)(?P<month>0[1-9]|1[0-2])(?P<day>[0-3]\d)(?=\d{4}(?:\d\d)?(?!\d)|(?!\d))",
    )
]
_HALF = r"(?:\s?(?P<half>[ap])\.?m\b\.?)"
_SUFFIX = r"(?:\s?(?:hrs?|hours|h)\b)"
_ZONE = (
    r"(?:\s?\(?(?P<zone>(?:UTC|GMT)\s?[+\-−–]\s?\d{1,2}(?::?\d\d)?(?![\d:])|(?-i:Z|UTC|GMT|[A-Z]{1,3}[SDE]T|[A-Z]{2}T)\b"
    r"|\+\d\d(?::?\d\d)?(?!\d))\)?)?"
)
_CLOCKS = [
    re.compile(pattern + _ZONE, re.IGNORECASE | re.ASCII)
    for pattern in (
        r"(?<![\d.+])(?<!\d:)(?<![A-SU-Z])(?P<hour>\d{1,2})[:h](?P<minute>\d\d)"
        rf"(?::(?P<second>\d\d(?:[.,]\d{{1,9}})?))?(?!\d){_HALF}?{_SUFFIX}?",
        rf"{_BEFORE}(?P<hour>\d{{1,2}})(?:\.(?P<minute>\d\d))?{_HALF}",
        rf"{_BEFORE}(?P<hour>\d\d)\.?(?P<minute>\d\d)(?:{_SUFFIX}|(?=\s?(?:Z|UTC)\b))",
    )
]
# 0830 and 8.30 are times only where a time is expected, or straight after a date.
_BARE_CLOCK = re.compile(
    r"(?<![\d.:/+])(?<![A-SU-Z])(?<![A-Za-z]-)(?P<hour>[01]\d|2[0-4]|\d(?=\.))\.?(?P<minute>[0-5]\d)"
    r"(?:\.?(?P<second>[0-5]\d))?(?![\d/]|[.,]\d|\s?(?:%|ppm))" + _ZONE,
    re.IGNORECASE | re.ASCII,
)
_MINUS_OFFSET = re.compile(r" ?-(?:0\d|1[0-2]):?(?:00|30)(?![\d:])")
# What stands before the 5:30 of "UTC - 5:30", which is no time of day, unless it ends "08:00 UTC - 17:30".
_OFFSET_SIGN = re.compile(r"(?<!\d)(?<!\d )(?:UTC|GMT) ?[+\-−–] ?$", re.IGNORECASE)
_LONGEST_OFFSET_SIGN = len("UTC - ")
_DIGIT = re.compile(r"\d")
# Every date has three separated numbers, eight digits, or a month's name. Most texts have none of them.
_COULD_BE_IN_FIGURES = re.compile(r"\d(?:[-/.] ?\d+[-/.] ?\d|\d{7})")
_COULD_NAME_A_MONTH = re.compile("|".join(_MONTHS))
_NOON = re.compile(r"\b(?:12 )?(?:noon|midday)\b", re.IGNORECASE)
_DATE_TO_CLOCK = re.compile(r"T|[ ,_@/-]{0,3}(?:at |from )?", re.IGNORECASE)
_LONGEST_DATE_TO_CLOCK = len(" - from ")


@dataclass(frozen=True, slots=True)
class Day:
    start: int
    end: int
    year: int | None
    # As month and day, unless `order` says that the two could be either way round.
    numbers: tuple[int, int]
    # `fixed`, `either`, or `dotted`, which is day first unless the document shows otherwise.
    order: str
    # From 0 for Monday, where one is written beside it.
    weekday: int | None = None


@dataclass(frozen=True, slots=True)
class Clock:
    start: int
    end: int
    # None for a time that no clock shows, such as 25:70.
    since_midnight: timedelta | None
    zone: str | None


class Times(NamedTuple):
    days: tuple[Day, ...]
    clocks: tuple[Clock, ...]

    @property
    def places(self) -> list[tuple[int, int]]:
        found: list[Day | Clock] = [*self.days, *self.clocks]
        return sorted((each.start, each.end) for each in found)


def find_days(text: str) -> tuple[Day, ...]:
    return _days_and_rest(text)[0]


@cache_short_texts
def _days_and_rest(text: str) -> tuple[tuple[Day, ...], str]:
    if not _DIGIT.search(text):
        return (), text
    days, rest = [], _OTHER_SPACE.sub(" ", text)
    is_in_figures, is_named = _COULD_BE_IN_FIGURES.search(rest), _COULD_NAME_A_MONTH.search(rest.lower())
    for pattern in _DATES if is_in_figures or is_named else ():
        could_match = is_named if "name" in pattern.groupindex else is_in_figures
        for match in pattern.finditer(rest) if could_match else ():
            days.append(_day(match))
            rest = _without(rest, *match.span())
    return tuple(sorted(days, key=_position)), rest


@lru_cache(maxsize=2048)
def find_times(text: str, expected: bool = False) -> Times:
    """With `expected`, the text is known to be a time, so 0830 and 8.30 are read as times too."""
    days, rest = _days_and_rest(text := _OTHER_SPACE.sub(" ", text))
    clocks: list[Clock] = []
    day_ends = {day.end for day in days}
    for pattern in (*_CLOCKS, _BARE_CLOCK):
        position = 0
        while _DIGIT.search(rest, position) and (found := pattern.search(rest, position)):
            position = found.end()
            if _OFFSET_SIGN.search(text, max(0, found.start() - _LONGEST_OFFSET_SIGN), found.start()):
                continue
            is_expected = expected and len(clocks) < max(2, len(days))
            if pattern is not _BARE_CLOCK or is_expected or _follows_a_day(text, found.start(), day_ends):
                clocks.append(clock := _clock(found, text))
                rest = _without(rest, clock.start, clock.end)
    clocks += [Clock(*match.span(), timedelta(hours=12), None) for match in _NOON.finditer(rest)]
    return Times(days, tuple(sorted(clocks, key=_position)))


def _follows_a_day(text: str, start: int, day_ends: set[int]) -> bool:
    near = day_ends.intersection(range(start - _LONGEST_DATE_TO_CLOCK, start + 1))
    return any(_DATE_TO_CLOCK.fullmatch(text, end, start) for end in near)


def _without(text: str, start: int, end: int) -> str:
    return text[:start] + "\0" * (end - start) + text[end:]


def _position(found: Day | Clock) -> int:
    return found.start


def _day(match: re.Match[str]) -> Day:
    parts = match.groupdict()
    year = int(parts["year"]) + (2000 if len(parts["year"]) == 2 else 0) if parts["year"] else None
    after = _WEEKDAY_AFTER.match(match.string, match.end())
    named = parts["weekday"] or (after and after["weekday"])
    weekday = WEEKDAYS.index(named[:3].lower()) if named else None
    if "first" in parts:
        order = "dotted" if parts["mark"] == "." else "either"
        return Day(*match.span(), year, (int(parts["first"]), int(parts["second"])), order, weekday)
    month = _MONTHS.index(parts["name"][:3].lower()) + 1 if "name" in parts else int(parts["month"])
    return Day(*match.span(), year, (month, int(parts["day"])), "fixed", weekday)


def _clock(match: re.Match[str], text: str) -> Clock:
    parts = match.groupdict()
    hour, minute = int(parts["hour"]), int(parts["minute"] or 0)
    second = float((parts.get("second") or "0").replace(",", "."))
    possible = minute < 60 and second < 60 and (hour < 24 or (hour, minute, second) == (24, 0, 0))
    if half := (parts.get("half") or "").lower():
        possible = possible and (hour <= 12 or half == "p") and (hour, half) != (0, "p")
        hour = hour % 12 + (12 if half == "p" else 0)
    start, end, zone = match.start(), match.end(), parts["zone"]
    in_timestamp = text[start - 1 : start] in ("T", "t") and start > 0
    start -= in_timestamp
    # 07:00-05:00 is a period, unless it is written as a timestamp is.
    offset = None if zone else _MINUS_OFFSET.match(text, end)
    if offset and (in_timestamp or parts.get("second") or (":" in match[0] and ":" not in offset[0])):
        zone, end = offset[0].strip(), offset.end()
    return Clock(start, end, timedelta(hours=hour, minutes=minute, seconds=second) if possible else None, zone)
