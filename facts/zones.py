"""Time zones: naming one, and placing a wall-clock time in it."""

import re
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

_OFFSET = re.compile(r"(?:UTC|GMT)?\s*([+\-−–])\s*(\d{1,2})(?::?([0-5]\d))?", re.IGNORECASE)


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
        raise ValueError(f"“{text}” is not a time zone such as Europe/London or UTC+02:00") from None


def place_in(zone: tzinfo, wall_clock: datetime) -> datetime:
    """The result has a fixed offset, since Python subtracts two times of one named zone by the wall clock."""
    first, second = (wall_clock.replace(tzinfo=zone, fold=fold).utcoffset() for fold in (0, 1))
    if first is None or first != second:
        raise ValueError(f"{wall_clock:%Y-%m-%d %H:%M} falls in a clock change in {zone}, so it needs its UTC offset")
    return wall_clock.replace(tzinfo=timezone(first))
