"""Checks that a time stands in its quote, and gives it a zone. Each check raises ValueError with the cause."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, time, timedelta
from functools import cached_property, lru_cache
from itertools import chain
from zoneinfo import ZoneInfo, available_timezones

from prestart.extract.model.grounding.days import DAY, DateChecker, StatedDay
from prestart.extract.model.grounding.english import ENGLISH
from prestart.extract.model.grounding.literals import not_in_quote
from prestart.extract.phrases import blanked
from prestart.extract.values.calendar import Calendar
from prestart.extract.values.number_words import all_in_digits
from prestart.extract.values.times import Clock, find_times

_HALF_DAY = timedelta(hours=12)
# No part of a tag, and no measurement.
_ALONE, _ENDS = r"(?<![\w.:/])(?<![A-Za-z]-)", r"(?![\w/]|[.,:][0-9]|\s?(?:%|ppm|percent))"
_LOOSE_CLOCK = re.compile(rf"{_ALONE}(?=(?:0 )?([0-9]{{1,2}})(?:[ .-]?([0-5] ?[0-9]))?{_ENDS})")
_PAST_OR_TO = re.compile(
    rf"(?i)\b(half|quarter|[0-9]{{1,2}})(?: minutes?)? (?:(past|after)|(to|till?|before|of))? ?([0-9]{{1,2}}){_ENDS}"
)
_LENGTH = re.compile(r"(?i)\b(half an|quarter of an|an|[0-9]{1,3}(?:\.5)?)[ -]?(?:(hours?|hrs?|h)|minutes?|mins?)\b")
_DAY_TO_CLOCK = re.compile(r"(?i)[ ,]*(?:(?:morning|afternoon|evening|night),? )?(?:(?:at|from|by|@) )?(?:about )?")
_CLOCK_TO_DAY = re.compile(r"(?i) ?(?:,? ?on |of )?\(?(?:the )?")
_REGION, _PLACE = f"(?i:{'|'.join(ENGLISH.zones)})", r"(?!Local|Site|Plant)[A-Z][A-Za-z]+(?: [A-Z][a-z]+){0,2}?"
_AFTER_A_CLOCK = r"(?:[0-9]{2}|[ap]\.?m\.?|hrs|clock) \(?"
_ZONES_IN_WORDS = [
    re.compile(pattern)
    for pattern in (
        rf"\b({_REGION}) (?i:time)\b",
        rf"\b({_REGION}|{_PLACE}) (?i:(?:standard|daylight|summer|mean)(?: savings?)? time)\b",
        rf"(?:{_AFTER_A_CLOCK}|[Tt]imes (?:are |given |in )+)({_REGION})\b(?! [A-Z][a-z])",
        # "End time: 16:00" is a label.
        rf"(?:{_AFTER_A_CLOCK}|[Tt]imes (?:are |given |in )+)({_PLACE}) [Tt]ime\b(?! ?[:=|0-9])",
    )
]


class TimeChecker:
    def __init__(self, text: str, calendar: Calendar) -> None:
        self._text = text
        self._calendar = calendar
        self.days = DateChecker(text, calendar)

    def with_zone(self, moment: datetime, quote: str) -> datetime:
        """A model gives the time as the document's clock shows it. The zone is for code to find."""
        since_midnight = moment - datetime.combine(moment.date(), time())
        quote = quote.replace("_", " ")
        clocks = [clock for clock in find_times(quote).clocks if since_midnight in _possible_times(clock, quote)]
        if not clocks and since_midnight not in _loose_clocks(quote):
            raise not_in_quote(f"{moment:%Y-%m-%d %H:%M}")
        written: Sequence[Clock | None] = [*clocks] or [None]
        on_its_day = [clock for clock in written if self._is_on_its_day(moment, clock, quote)]
        if not on_its_day:
            raise ValueError(f"its quote puts {moment:%H:%M} on another day than {moment:%Y-%m-%d}")
        self.days.check_given(moment.date(), quote)
        exact = [replace(it, since_midnight=since_midnight + _seconds_of(it)) for it in on_its_day if it]
        instants = {self._calendar.at(moment.date(), it, quote) for it in exact}
        placed, *others = instants or [self._calendar.place(moment)]
        if others:
            raise ValueError(f"its quote has {moment:%H:%M} more than once, and not as one moment")
        if not any(clock.zone for clock in exact):
            self._check_zone(placed)
        return placed

    def _is_on_its_day(self, moment: datetime, clock: Clock | None, quote: str) -> bool:
        """The day that is written next to it binds it. Failing one, it is on some day that the quote states."""
        stated = self.days.stated_in(quote, is_morning=moment.hour < 12)
        beside = _beside(clock, stated, quote) if clock else []
        since_midnight = moment - datetime.combine(moment.date(), time())
        if beside:
            is_last_midnight = clock and clock.since_midnight == DAY
            return any(each.could_be(moment.date() - DAY * bool(is_last_midnight)) for each in beside)
        # A period may run past midnight, and name only the day on which it begins.
        earlier = [it.since_midnight for it in find_times(quote).clocks if not clock or it.end <= clock.start]
        runs_over = not since_midnight or any(it and it > since_midnight for it in earlier)
        days = [moment.date(), moment.date() - DAY * runs_over]
        return not stated or any(each.could_be(day) for each in stated for day in days)

    def _check_zone(self, placed: datetime) -> None:
        """A zone in words is never applied, as two continents have an "Eastern". It must agree with the one in use."""
        for name in self._zones_in_words:
            zone = _zone_called(name)
            is_stated = self._calendar.zone_used is not None and self._calendar.zone_used.source == "document"
            agrees = placed.astimezone(zone).utcoffset() == placed.utcoffset() if zone else is_stated
            if not agrees:
                raise ValueError(f"the document gives times in “{name}” time, which may not be the zone in use")

    @cached_property
    def _zones_in_words(self) -> list[str]:
        return [name for pattern in _ZONES_IN_WORDS for name in pattern.findall(self._text)]


@lru_cache(maxsize=64)
def _zone_called(name: str) -> ZoneInfo | None:
    regions = (key for region, key in ENGLISH.zones.items() if re.search(rf"(?i)\b{region}\b", name))
    cities = (key for key in available_timezones() if key.rpartition("/")[2] == name.replace(" ", "_"))
    return next(map(ZoneInfo, chain(regions, sorted(cities))), None)


def _beside(clock: Clock, stated: list[StatedDay], quote: str) -> list[StatedDay]:
    before = [it for it in stated if 0 < it.end <= clock.start and _DAY_TO_CLOCK.fullmatch(quote, it.end, clock.start)]
    after = [it for it in stated if it.start >= clock.end and _CLOCK_TO_DAY.fullmatch(quote, clock.end, it.start)]
    return before or after


def _seconds_of(clock: Clock) -> timedelta:
    return (clock.since_midnight or timedelta()) % timedelta(minutes=1)


def _possible_times(clock: Clock, quote: str) -> set[timedelta]:
    """3:15 may be in the afternoon. 03:15 and 3:15 am are not."""
    if clock.since_midnight is None:
        return set()
    shown = (clock.since_midnight - _seconds_of(clock)) % DAY
    is_certain = shown >= _HALF_DAY + timedelta(hours=1) or re.search(
        r"(?i)^T|^0|[ap]\.?m\b|noon|midday", quote[clock.start : clock.end]
    )
    return {shown} if is_certain else {shown, (shown + _HALF_DAY) % DAY}


def _loose_clocks(quote: str) -> set[timedelta]:
    """Every time that could be meant by 0930, half past nine, "at 9", or an hour after some other time."""
    found = find_times(quote)
    # "Ten past 9 am" and "ten to noon" need their hours.
    exact = [clock for clock in found.clocks if re.search("[0-9].?[0-9]{2}", quote[clock.start : clock.end])]
    rest = blanked(quote, [(each.start, each.end) for each in found.days] + [(it.start, it.end) for it in exact])
    rest = all_in_digits(re.sub(r"(?i)\b(?:noon|midday|midnight)\b", "12", rest))
    clocks = set()
    for hour, minute in _LOOSE_CLOCK.findall(rest):
        if int(hour) <= 24:
            shown = timedelta(hours=int(hour), minutes=int(minute.replace(" ", "") or 0))
            clocks |= {shown} if hour[0] == "0" or int(hour) > 12 else {shown, shown + _HALF_DAY}
    for amount, past, to, hour in _PAST_OR_TO.findall(rest):
        if past or to or amount.lower() == "half":
            minutes = ENGLISH.amounts.get(amount.lower()) or int(amount)
            shown = timedelta(hours=int(hour), minutes=-minutes if to else minutes)
            clocks |= {shown, shown + _HALF_DAY}
    if re.search(r"(?i)\bmidnight\b", quote):
        clocks.add(timedelta(hours=23, minutes=59))
    anchors = clocks.union(*(_possible_times(clock, quote) for clock in found.clocks))
    for amount, in_hours in _LENGTH.findall(rest):
        length = timedelta(minutes=(ENGLISH.amounts.get(amount.lower()) or float(amount)) * (60 if in_hours else 1))
        clocks |= {anchor + sign * length for anchor in anchors for sign in (1, -1)}
    return {clock % DAY for clock in clocks}
