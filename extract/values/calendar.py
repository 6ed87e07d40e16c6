"""Which moment a written time means, given what the document, the site and the start say of zones and date order."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import cached_property, lru_cache
from typing import NamedTuple

from prestart.extract.phrases import blanked
from prestart.extract.values.times import Clock, Day, find_days, find_times
from prestart.facts.caching import cache_short_texts
from prestart.facts.reading import Zone
from prestart.facts.site import DateOrder, Site
from prestart.facts.values import check_year
from prestart.facts.zones import parse_zone, place_in

_OFFSET = re.compile(r"(?<![A-Za-z])(?:UTC|GMT)\s?[+\-−–]\s?\d{1,2}(?:[:.,]?\d\d?)?(?!\d)", re.IGNORECASE)
_BARE_OFFSET = re.compile(r"(?<![\w+-])(?:[+\-−]\d{1,2}(?::?\d\d)?|Z)(?!\w)")
_NAMED = re.compile(
    r"\b(?:Africa|America|Asia|Atlantic|Australia|Europe|Indian|Pacific|US|Canada)/[A-Z][a-z]{2}[\w/+-]*|\bEtc/[\w+-]+"
)
_UNIVERSAL = re.compile(r"(?i:(?<![a-z])(?:UTC|GMT|zulu)(?![a-z]))|(?<=[a-z])(?:Utc|UTC)\b|\(Z\)")
_STATED_ORDER: dict[DateOrder, re.Pattern[str]] = {
    "day_first": re.compile(r"(?<![\w/.-])(?:dd?|day)[/. -]{1,3}(?:mm?|month)[/. -]{1,3}y|day.first|\bDMY\b", re.I),
    "month_first": re.compile(r"(?<![\w/.-])(?:mm?|month)[/. -]{1,3}(?:dd?|day)[/. -]{1,3}y|month.first|\bMDY\b", re.I),
}
# Whatever names a zone has one of these in it, or else an abbreviation.
_SIGNS_OF_A_ZONE = r"(?i:utc|gmt|zulu)|Z|\+\d|-\d\d:?[03]0|/[A-Z][a-z]{2}|Etc/"
_EPOCH = re.compile(r"\s*(1[5-9]\d{8}|2[01]\d{8})(\d{3})?\s*")
_COULD_BE_OPEN = re.compile(r"(?<!\d)\d\d?[-/.] ?\d\d?[-/.] ?\d\d")
_SHORT_ENDS = re.compile(r"(?<!\d)(\d\d)[-/. ]{1,2}(\d\d?|[A-Za-z]{3,9})[-/. ]{1,2}(\d\d)$")
# No permit or register in use has a date before 2020.
_FIRST_SHORT_YEAR = 20
_RECENT = timedelta(days=60)


class OpenDate(NamedTuple):
    written: str
    year: int
    numbers: tuple[int, int]

    def in_order(self, order: DateOrder) -> date:
        first, second = self.numbers
        return date(self.year, first, second) if order == "month_first" else date(self.year, second, first)


def year_first(written: str) -> date | None:
    """What a date such as 26-08-31 means if it begins with its year. None if it cannot, or means the same."""
    ends = _SHORT_ENDS.search(written)
    if not ends or int(ends[1]) < _FIRST_SHORT_YEAR or ends[1] == ends[3]:
        return None
    days = find_days(f"20{ends[1]}-{ends[2]}-{ends[3]}")
    try:
        return date(2000 + int(ends[1]), *days[0].numbers) if days else None
    except ValueError:
        return None


@cache_short_texts
def _orders_stated_in(line: str) -> list[DateOrder]:
    return [order for order, pattern in _STATED_ORDER.items() if pattern.search(line)]


@lru_cache(maxsize=16)
def _zone_screen(*abbreviations: str) -> Callable[[str], bool]:
    """Whether a line could name a zone. Few can, and to find out which zone is slow."""
    signs = re.compile("|".join([_SIGNS_OF_A_ZONE, *map(re.escape, abbreviations)]))
    return cache_short_texts(lambda line: bool(signs.search(line)))


class Calendar:
    """Each method raises ValueError, naming the cause, where a time could mean two things or nothing."""

    def __init__(
        self,
        text: str,
        site: Site,
        start: datetime,
        abbreviations: Mapping[str, Sequence[str]],
        usual_order: DateOrder | None = None,
    ) -> None:
        self._usual_order = usual_order
        self._text = text
        self._site = site
        self._abbreviations = abbreviations
        self._could_name_a_zone = _zone_screen(*abbreviations)
        self._assumed_zone = site.zone or start.tzinfo or UTC
        self.start = start
        # What a form's slots for its zone say. They outweigh any other mention.
        self.zone_fields: list[str] = []
        # The day of any time that is written with none.
        self.day: date | None = None
        # Set once a time with no zone of its own has been read.
        self.zone_used: Zone | None = None

    def moment(self, text: str, label: str = "") -> datetime:
        """The one moment in a text. Its label may name the zone."""
        if epoch := _EPOCH.fullmatch(text):
            return datetime.fromtimestamp(int(epoch[1]), UTC) + timedelta(milliseconds=int(epoch[2] or 0))
        found = find_times(text, expected=True)
        days = {self.date_of(day, text) for day in found.days}
        if not found.clocks:
            raise ValueError(f"“{text}” is a date with no time of day" if days else f"“{text}” is not a time")
        if len(days) > 1 or len({clock.since_midnight for clock in found.clocks}) > 1:
            raise ValueError(f"“{text}” holds more than one time")
        if not days and re.search(r"\d[/.-]\d", blanked(text, found.places)):
            raise ValueError(f"the date in “{text}” is not complete")
        return self.at(next(iter(days), None), found.clocks[0], text, label)

    def at(self, day: date | None, clock: Clock, text: str, label: str = "") -> datetime:
        if clock.since_midnight is None:
            raise ValueError(f"“{text[clock.start : clock.end]}” is not a time of day")
        stated = self._zones_in(clock.zone, bare_offsets=True) if clock.zone else []
        zone = self._one_of(stated or self._zones_in(label)) if stated or self._could_name_a_zone(label) else None
        if (day := day or self.day) is None:
            raise ValueError(f"“{text}” has no date, and the document does not settle the day")
        wall_clock = datetime.combine(day, time()) + clock.since_midnight
        return place_in(zone, wall_clock) if zone else self.place(wall_clock)

    def place(self, moment: datetime) -> datetime:
        """A time with no zone is in the document's, else the site's, else that of the start."""
        if moment.tzinfo:
            return moment
        stated = self._stated_zone
        if self.zone_used is None:
            assumed = Zone(name=str(self._assumed_zone), source="site" if self._site.zone else "start")
            self.zone_used = Zone(name=str(stated), source="document") if stated else assumed
        return place_in(stated or self._assumed_zone, moment)

    def full_date(self, text: str) -> date:
        """The one date in a text, which must show its year."""
        found = find_days(text)
        days = {self.date_of(day, text) for day in found}
        if len(days) != 1 or any(day.year is None for day in found):
            raise ValueError(f"“{text}” holds more than one date" if len(days) > 1 else f"“{text}” is not a full date")
        return days.pop()

    def date_of(self, day: Day, text: str) -> date:
        written = text[day.start : day.end]
        month, number = day.numbers
        if day.order != "fixed" and month != number and self._order_of(day, written) == "day_first":
            month, number = number, month
        years = (
            {day.year} if day.year else {each.year for each in self._days if each.year and each.numbers == day.numbers}
        )
        if not years and self.day:
            years = {self.day.year}
        if len(years) != 1:
            raise ValueError(f"“{written}” has no year")
        try:
            found = date(years.pop(), month, number)
        except ValueError:
            raise ValueError(f"“{written}” is not a day of the calendar") from None
        check_year(found, written)
        if day.weekday not in (None, found.weekday()):
            raise ValueError(f"“{written}” has the wrong day of the week: {found.day} {found:%b %Y} is a {found:%A}")
        return found

    @property
    def order_is_open(self) -> bool:
        """Neither the document nor the site file says whether the day or the month comes first."""
        return not self._site.date_order and not any(self._orders)

    def open_dates(self, days_read: Collection[date]) -> list[OpenDate]:
        """The dates that could be either way round, if nothing settles the order.

        A date that is neither read nor recent shows only how the form's printer wrote, as in "Rev. 12/15/2019".
        """
        if self._site.date_order or not _COULD_BE_OPEN.search(self._text) or self._orders[0]:
            return []
        for day in self._days:
            if day.year and day.order != "fixed" and max(day.numbers) > 12:
                with suppress(ValueError):
                    shown = date(day.year, min(day.numbers), max(day.numbers))
                    if shown in days_read or abs(shown - self.start.date()) <= _RECENT:
                        return []
        return [
            OpenDate(line[day.start : day.end], day.year, day.numbers)
            for line in self._lines
            for day in find_days(line)
            if day.year and day.order != "fixed" and len({*day.numbers} & {*range(1, 13)}) == 2
        ]

    def plain_dates(self) -> set[date]:
        """The dates that name their month, or begin with their year."""
        found = set()
        for day in self._days:
            if day.year and day.order == "fixed":
                with suppress(ValueError):
                    found.add(date(day.year, *day.numbers))
        return found

    def names_a_zone(self, text: str) -> bool:
        """Whether it is a zone's name or offset, and nothing more."""
        spellings = (_OFFSET, _BARE_OFFSET, _NAMED, _UNIVERSAL)
        return text in self._abbreviations or any(spelling.fullmatch(text) for spelling in spellings)

    def pass_over(self, places: Sequence[tuple[int, int]]) -> None:
        """Text that settles no zone and no date order, as "Tank 4 (WEST)" does not. Call it before reading a time."""
        self._text = blanked(self._text, places)

    @cached_property
    def _lines(self) -> list[str]:
        return self._text.splitlines()

    @cached_property
    def _days(self) -> list[Day]:
        return [day for line in self._lines for day in find_days(line)]

    @cached_property
    def _orders(self) -> tuple[set[DateOrder], set[DateOrder]]:
        """The date orders that the document states, and those that its dates can only be in."""
        stated = {order for line in self._lines for order in _orders_stated_in(line)}
        numeric = [day.numbers for day in self._days if day.order != "fixed" and min(day.numbers) <= 12]
        shown: set[DateOrder] = {"day_first" if pair[0] > 12 else "month_first" for pair in numeric if max(pair) > 12}
        return stated, shown

    def _order_of(self, day: Day, written: str) -> DateOrder:
        if max(day.numbers) > 12:
            return "day_first" if day.numbers[0] > 12 else "month_first"
        stated, shown = self._orders
        orders = (stated or ({self._site.date_order} if self._site.date_order else set())) | shown
        if not orders and day.order == "dotted":
            return "day_first"
        if not orders and self._usual_order:
            return self._usual_order
        if len(orders) == 1:
            return orders.pop()
        cause = "the document's dates do not keep to one order" if orders else "give date_order in the site file"
        raise ValueError(f"“{written}” could be day first or month first: {cause}")

    @cached_property
    def _stated_zone(self) -> tzinfo | None:
        given = {text: self._zones_in(text, bare_offsets=True) for text in self.zone_fields}
        for text, zones in given.items():
            if not zones and not re.search(r"local|site|plant", text, re.IGNORECASE):
                raise ValueError(f"“{text}” is not a known time zone")
        if any(given.values()):
            return self._one_of([zone for zones in given.values() for zone in zones])
        lines = [*filter(self._could_name_a_zone, self._lines)]
        apart = [blanked(line, find_times(line).places) for line in lines]
        zones = [zone for line in apart for zone in self._zones_in(line, in_passing=True)]
        # Failing a statement, the one zone that any timed entries name is the document's.
        attached = [clock.zone for line in lines for clock in find_times(line).clocks if clock.zone]
        return self._one_of(zones or [zone for text in attached for zone in self._zones_in(text, bare_offsets=True)])

    def _zones_in(self, text: str, *, bare_offsets: bool = False, in_passing: bool = False) -> list[tzinfo]:
        """The most exact spelling wins, as in "CDT (UTC-05:00)"."""
        bare = _BARE_OFFSET.findall(text) if bare_offsets else []
        for spellings in (_OFFSET.findall(text), bare, _NAMED.findall(text)):
            if spellings:
                return [parse_zone(spelling) for spelling in spellings]
        if _UNIVERSAL.search(text):
            return [UTC]
        # WET and CAT are words too, so away from a time they count only in a line about times.
        if in_passing and not re.search(r"time|clock|zone|\([A-Z]{3,4}\)", text, re.IGNORECASE):
            return []
        return [self._abbreviated(word) for word in re.findall(r"\b[A-Z]{2,5}\b", text) if word in self._abbreviations]

    def _abbreviated(self, word: str) -> tzinfo:
        zones = [parse_zone(offset) for offset in self._abbreviations[word]]
        if len(zones) > 1:
            expected = self.start.astimezone(self._assumed_zone).utcoffset()
            zones = [zone for zone in zones if self.start.astimezone(zone).utcoffset() == expected]
        if zones:
            return zones[0]
        raise ValueError(f"“{word}” names more than one time zone: give time_zone in the site file")

    def _one_of(self, zones: list[tzinfo]) -> tzinfo | None:
        if len({self.start.astimezone(zone).utcoffset() for zone in zones}) > 1:
            raise ValueError(f"the document names more than one time zone ({', '.join(sorted(set(map(str, zones))))})")
        return next(iter(zones), None)
