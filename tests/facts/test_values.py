"""Exact numbers, times and zones."""

from datetime import UTC, date, datetime
from decimal import Decimal
from fractions import Fraction

import pytest

from prestart.facts.values import exact, moment_of, parse_number, parse_time, spell_number, to_json
from prestart.facts.zones import customary_order, parse_zone, place_in


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        (Decimal("20.90"), Fraction(209, 10)),
        (Decimal("5.0"), 5),
        (date(1970, 1, 2), 86_400),
        (parse_time("1970-01-01T02:00+01:00"), 3600),
        (parse_time("1970-01-01T00:00:00.5+01:00"), Fraction(-7199, 2)),
    ],
)
def test_a_value_is_an_integer_wherever_it_can_be_and_never_a_float(value, expected):
    assert (exact(value), type(exact(value))) == (expected, type(expected))


def test_a_time_survives_being_made_exact():
    moment = datetime(2026, 9, 17, 10, 0, 0, 1, tzinfo=UTC)
    assert moment_of(exact(moment)) == moment


@pytest.mark.parametrize("text", ["NaN", "inf", "1e999", "1,5", "", "1" * 31, "١"])
def test_only_a_plain_finite_number_is_parsed(text):
    with pytest.raises(ValueError, match=r"finite number|digits"):
        parse_number(text)


def test_no_digit_is_lost_in_a_sentence_or_in_json():
    close = Decimal("5.00000000000000000001")
    assert spell_number(exact(close)) == to_json(close) == str(close)
    assert (spell_number(Fraction(1, 3)), to_json(Decimal("20.9"))) == ("1/3", 20.9)


@pytest.mark.parametrize("wall_clock", [datetime(2026, 3, 29, 1, 30), datetime(2026, 10, 25, 1, 30)])
def test_a_time_that_the_clocks_skip_or_repeat_is_refused(wall_clock):
    with pytest.raises(ValueError, match="clock change"):
        place_in(parse_zone("europe/london"), wall_clock)


def test_times_across_a_clock_change_subtract_by_the_time_that_passed():
    before, after = (place_in(parse_zone("Europe/London"), datetime(2026, 10, 25, hour)) for hour in (0, 3))
    assert (after - before).total_seconds() == 4 * 3600


def test_only_a_place_has_a_customary_date_order():
    orders = [customary_order(parse_zone(it)) for it in ("US/Central", "Europe/Paris", "America/Toronto", "UTC-6")]
    assert orders == ["month_first", "day_first", None, None]
