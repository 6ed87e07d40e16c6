"""The stated start, in ISO 8601 or as a spreadsheet or a person writes it."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from prestart.extract.lexicon import Lexicon
from prestart.extract.phrases import blanked
from prestart.extract.values.calendar import Calendar, year_first
from prestart.extract.values.times import Day, find_times
from prestart.facts.desk import parse_start
from prestart.facts.errors import InputError
from prestart.facts.site import Site
from prestart.facts.values import parse_time
from prestart.facts.zones import parse_zone

_BETWEEN = re.compile(r"(?:[\s,@-]|\bat\b|\bon\b)*", re.IGNORECASE)
# As a desk file gives the zone that its title or heading states.
_IN_ZONE = re.compile(r"(.*\S) \[([^\[\]]+)\]")
# 05:00-12:00, but for a timestamp's T or its seconds.
_LIKE_A_SHIFT = re.compile(r"\s(?:\d\d:?\d\d-\d\d:?\d\d|\d\d:\d\d:\d\d-\d\d:\d\d:\d\d)\s*$")
_LONGEST_SHIFT = timedelta(hours=16)


def start_of(written: str, site: Site, lexicon: Lexicon) -> datetime:
    """Parses a start. No zone or date order is assumed, since every other time is judged against this one."""
    if stated := _IN_ZONE.fullmatch(written):
        return _in_stated_zone(stated[1], stated[2], site, lexicon)
    with suppress(ValueError):
        moment = parse_time(written)
        _check_is_no_shift(moment, written, site)
        return parse_start(moment, site.zone, shown_as=written)
    try:
        return parse_start(_as_people_write(written.strip(), site, lexicon), site.zone, shown_as=written)
    except ValueError as error:
        raise InputError(f"the start cannot be used: {error}") from error


def _in_stated_zone(written: str, zone: str, site: Site, lexicon: Lexicon) -> datetime:
    try:
        parse_zone(zone)
    except ValueError:
        return start_of(f"{written} {zone}", site, lexicon)
    return start_of(written, site.model_copy(update={"time_zone": zone}), lexicon)


def _check_is_no_shift(moment: datetime, written: str, site: Site) -> None:
    offset = moment.utcoffset()
    if offset is None or not _LIKE_A_SHIFT.search(written):
        return
    if site.zone and moment.astimezone(site.zone).utcoffset() == offset:
        return
    length = (-offset - timedelta(hours=moment.hour, minutes=moment.minute)) % timedelta(days=1)
    if site.zone or length <= _LONGEST_SHIFT:
        raise InputError(
            f"the start “{written}” could be a shift, or a time with an offset: give only when it begins, "
            "or put a T between the date and the time"
        )


def _as_people_write(text: str, site: Site, lexicon: Lexicon) -> datetime:
    """Naive where the text names no zone."""
    found = find_times(text, expected=True)
    if len(found.days) != 1 or len(found.clocks) > 1 or not _BETWEEN.fullmatch(blanked(text, found.places)):
        raise ValueError(f"“{text}” is not a time such as 2026-09-17T10:00:00Z or 17 Sep 2026 10:00")
    if not found.clocks:
        raise ValueError(f"“{text}” is a date with no time of day")
    (day,), (clock,) = found.days, found.clocks
    _check_order(day, text, site)
    on = Calendar("", site, datetime.fromtimestamp(0, UTC), {}).date_of(day, text)
    calendar = Calendar("", site, datetime(on.year, on.month, on.day, 12, tzinfo=UTC), lexicon.zones)
    if not clock.zone:
        return calendar.at(on, clock, text).replace(tzinfo=None)
    if not calendar.names_a_zone(clock.zone):
        raise ValueError(f"“{clock.zone}” is not a known time zone")
    return calendar.at(on, clock, text)


def _check_order(day: Day, text: str, site: Site) -> None:
    if day.order == "fixed":
        return
    written, (first, second) = text[day.start : day.end], day.numbers
    if year_first(written) and (site.date_order is None or "-" in written):
        raise ValueError(f"“{written}” could begin or end with its year: write the year in full")
    if site.date_order is None and first != second and max(first, second) <= 12:
        raise ValueError(f"“{written}” could be day first or month first: give date_order in the site file")
    # The desk's other rows, such as 3/4, would then be misread without a word.
    if site.date_order and (second if site.date_order == "day_first" else first) > 12:
        raise ValueError(f"“{written}” is not {site.date_order.replace('_', ' ')}, as the site file's date_order is")
