"""Exact numbers and times: their canonical spelling, and the form in which clauses compare them."""

import re
from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from fractions import Fraction

from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_DIGITS, MAX_DIGITS_WORKED_OUT

Value = str | Decimal | datetime | date | tuple[str, ...]
# Never a float: pyDatalog rounds floats, and NaN exceeds no limit.
Exact = int | Fraction

MINUTE, HOUR, DAY = 60, 3600, 86400
_TOO_LONG = 10**MAX_DIGITS_WORKED_OUT
YEARS = range(1970, 2200)
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_NUMBER = re.compile(r"[+-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]{1,2})?")


def parse_number(text: str) -> Decimal:
    if not _NUMBER.fullmatch(text):
        raise ValueError(f"“{text}” is not a finite number")
    if len(text) > MAX_DIGITS:
        raise ValueError(f"“{text}” has more than {MAX_DIGITS} digits")
    return Decimal(text)


def parse_time(text: str) -> datetime:
    """An ISO 8601 date and time. It is naive where the text gives no zone."""
    try:
        moment = datetime.fromisoformat(text.strip().upper())
    except ValueError:
        raise ValueError(f"“{text}” is not a time such as 2026-09-17T10:00:00Z") from None
    if not re.search(r"\d[T ]\d", text.upper()):
        raise ValueError(f"“{text}” is a date with no time of day")
    check_year(moment, text)
    return moment


def parse_date(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise ValueError(f"“{text}” is not a date such as 2026-09-17") from None


# By the type of a field.
PARSERS: dict[str, Callable[[str], Value]] = {"number": parse_number, "time": parse_time, "date": parse_date}


def check_year(day: date, text: str) -> None:
    if day.year not in YEARS:
        raise ValueError(f"“{text}” is not between the years {YEARS[0]} and {YEARS[-1]}")


def exact(value: Decimal | Fraction | datetime | date) -> Exact:
    """Times and dates become seconds since 1970."""
    if isinstance(value, datetime):
        since = value - _EPOCH
        seconds = since.days * DAY + since.seconds
        return seconds + Fraction(since.microseconds, 1_000_000) if since.microseconds else seconds
    if isinstance(value, date):
        return (value - _EPOCH.date()).days * DAY
    numerator, denominator = value.as_integer_ratio()
    return numerator if denominator == 1 else Fraction(numerator, denominator)


def moment_of(seconds: Exact) -> datetime:
    return _EPOCH + timedelta(microseconds=int(seconds * 1_000_000))


def spell_time(moment: datetime) -> str:
    return moment.isoformat().replace("+00:00", "Z")


def spell_number(number: Exact) -> str:
    """Every digit, so that a sentence never reads "5 is over the limit of 5"."""
    if max(abs(number.numerator), number.denominator) >= _TOO_LONG:
        raise InputError(f"a clause works out a number of more than the limit of {MAX_DIGITS_WORKED_OUT:,} digits")
    for places in range(number.denominator.bit_length()):
        if 10**places % number.denominator == 0:
            return f"{Decimal(f'{number * 10**places}e-{places}'):f}"
    return str(number)


def to_json(value: Value) -> str | int | float | list[str]:
    if isinstance(value, str):
        return value
    if isinstance(value, Decimal):
        if value == value.to_integral_value():
            return int(value)
        # Digits that a float would lose travel as text, so that a second check sees the same number.
        return float(value) if Decimal(repr(float(value))) == value else str(value)
    if isinstance(value, datetime):
        return spell_time(value)
    return value.isoformat() if isinstance(value, date) else list(value)
