"""Time zones: naming one, and placing a wall-clock time in it."""

import re
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache, lru_cache
from importlib.resources import files
from typing import Literal
from zoneinfo import ZoneInfo, available_timezones

_OFFSET = re.compile(r"(?:UTC|GMT)?\s*([+\-−–])\s*(\d{1,2})(?::?([0-5]\d))?", re.IGNORECASE)
_MONTH_FIRST_IN = frozenset({"US", "PR", "GU", "VI", "AS", "MP", "UM"})
_EITHER_ORDER_IN = frozenset({"CA", "PH", "PA", "BZ", "FM", "MH", "KY"})


@lru_cache(maxsize=256)
def parse_zone(text: str) -> tzinfo:
    """`UTC`, an offset such as `UTC+2` or `-05:00`, or a name such as `Europe/London`."""
    text = text.strip()
    if text.upper() in ("UTC", "GMT", "Z"):
        return UTC
    if (match := _OFFSET.fullmatch(text)) and int(match[2]) <= 14:
        offset = timedelta(hours=int(match[2]), minutes=int(match[3] or 0))
        return timezone(offset if match[1] == "+" else -offset)
    try:
        return ZoneInfo(text)
    except (KeyError, ValueError, OSError):
        typed = text.casefold().replace(" ", "_")
        if name := next((name for name in available_timezones() if "/" in name and name.casefold() == typed), None):
            return ZoneInfo(name)
        raise ValueError(f"“{text}” is not a time zone such as Europe/London or UTC+02:00") from None


def place_in(zone: tzinfo, wall_clock: datetime) -> datetime:
    """The result has a fixed offset, since Python subtracts two times of one named zone by the wall clock."""
    first, second = zone.utcoffset(wall_clock), zone.utcoffset(wall_clock.replace(fold=1))
    if first is None or first != second:
        raise ValueError(f"{wall_clock:%Y-%m-%d %H:%M} falls in a clock change in {zone}, so it needs its UTC offset")
    return wall_clock.replace(tzinfo=timezone(first))


def zones_at_offset(moment: datetime) -> list[ZoneInfo]:
    """Every place whose clocks showed that moment just as it is written."""
    return _zones_at(moment, moment.utcoffset())


@lru_cache(maxsize=256)
def _zones_at(moment: datetime, offset: timedelta | None) -> list[ZoneInfo]:
    return [zone for zone in _inhabited_zones() if moment.astimezone(zone).utcoffset() == offset]


def customary_order(zone: tzinfo | None) -> Literal["day_first", "month_first"] | None:
    """How dates are written where the zone is. None where both ways are common, and for a bare offset."""
    name = zone.key if isinstance(zone, ZoneInfo) else ""
    country = "US" if name.startswith("US/") else _countries().get(name)
    if country is None and name.startswith(("GB", "Eire", "NZ", "Europe/", "Asia/", "Australia/", "Africa/")):
        return "day_first"
    if country is None or country in _EITHER_ORDER_IN:
        return None
    return "month_first" if country in _MONTH_FIRST_IN else "day_first"


@cache
def _countries() -> dict[str, str]:
    lines = files("tzdata.zoneinfo").joinpath("zone.tab").read_text("utf-8").splitlines()
    rows = (line.split("\t") for line in lines if not line.startswith("#"))
    return {row[2]: row[0] for row in rows}


@cache
def _inhabited_zones() -> list[ZoneInfo]:
    return [ZoneInfo(name) for name in sorted(_countries()) if not name.startswith("Antarctica/")]
