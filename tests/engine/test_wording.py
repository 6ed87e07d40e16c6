from datetime import date, datetime
from fractions import Fraction

import pytest

from prestart.engine.wording import Wording
from prestart.facts.values import DAY, exact

WORDING = Wording({}, datetime.fromisoformat("2026-09-17T10:00:00+02:00"))


def moment(text):
    return exact(datetime.fromisoformat(text))


@pytest.mark.parametrize(
    ("value", "type_name", "said"),
    [
        (Fraction(43, 5), "number", "8.6"),
        (Fraction(1, 3), "number", "1/3"),
        (0, "duration", "0 min"),
        (-90, "duration", "-1 min 30 s"),
        (DAY, "duration", "1 day"),
        (DAY + 60, "duration", "1441 min"),
        (3 * DAY + 60, "duration", "3 days 1 min"),
        (exact(date(2026, 4, 3)), "date", "3 Apr 2026"),
        (moment("2026-09-16T23:00:00Z"), "time", "01:00"),
        (moment("2026-09-17T23:00:05Z"), "time", "01:00:05 on 18 Sep 2026"),
    ],
)
def test_a_value_is_said_exactly_and_in_the_packages_zone(value, type_name, said):
    assert WORDING.say(value, type_name) == said
