"""The names, tags, figures and times of one question, drawn from a seed."""

import re
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from pathlib import Path
from random import Random

from prestart.facts.config import Config

_NAMES = Config.read(Path(__file__).with_name("names.yaml")).plain
_SLOT = re.compile(r"\$(\w+)\(([^)]*)\)")
# Small, so that no time crosses a limit that its question was written to stay on one side of.
_MOST_MINUTES_EARLIER = 4


class Draw:
    """Fills the slots of a template. A slot that is asked for again gets the same value.

    | slot | gives |
    |---|---|
    | `$name(A)`, `$first(A)` | a person, and their first name |
    | `$tag(SP1)` | a tag that begins SP |
    | `$figure(20.5..21.0)` | a figure in that range. Anything after a `/` tells two such slots apart |
    | `$at(-30)` | about that many minutes after the start |
    | `$day()`, `$day(200)` | the day of the start, and one at least that many days from it |
    """

    def __init__(self, seed: str) -> None:
        self._random = random = Random(seed)
        later = timedelta(days=random.randrange(700), minutes=5 * random.randrange(30))
        self.start = datetime(2027, 1, 1, 11, tzinfo=UTC) + later
        self._people = [*zip(random.sample(_NAMES["first"], 8), random.sample(_NAMES["last"], 8), strict=True)]
        self._numbers = random.sample(range(101, 1900), 40)
        self._clock = random.choice(["{0:%H:%M}", "{0:%H:%M}", "{0:%H%M} hrs", "{1}:{0:%M} {2}"])
        self._date = random.choice(["{0.day} {0:%B} {0.year}", "{0:%B} {0.day}, {0.year}", "{0:%Y-%m-%d}"])
        self._drawn: dict[str, tuple[str, str]] = {}

    def written(self, template: str) -> str:
        return _SLOT.sub(lambda slot: self._value(slot)[0], template)

    def exact(self, template: str) -> str:
        """With times and dates as a reading spells them."""
        return _SLOT.sub(lambda slot: self._value(slot)[1], template)

    def _value(self, slot: re.Match[str]) -> tuple[str, str]:
        if slot[0] not in self._drawn:
            value = self._new(slot[1], slot[2])
            self._drawn[slot[0]] = value if isinstance(value, tuple) else (value, value)
        return self._drawn[slot[0]]

    def _new(self, kind: str, given: str) -> str | tuple[str, str]:
        if kind in ("name", "first"):
            person = self._people[ord(given) - ord("A")]
            return " ".join(person) if kind == "name" else person[0]
        if kind == "tag":
            return f"{given.rstrip('0123456789')}-{self._numbers.pop()}"
        if kind == "figure":
            low, high = map(Decimal, given.partition("/")[0].split(".."))
            step = Decimal("0.1") if "." in str(low) else Decimal(1)
            return str(low + step * self._random.randint(0, int((high - low) / step)))
        if kind == "at":
            minutes = int(given) - self._random.randint(0, _MOST_MINUTES_EARLIER)
            moment = self.start + timedelta(minutes=minutes)
            shown = self._clock.format(moment, (moment.hour - 1) % 12 + 1, "am" if moment.hour < 12 else "pm")
            return shown, moment.isoformat()
        if kind == "day":
            day = (self.start + timedelta(days=round(int(given or 0) * self._random.uniform(1, 1.5)))).date()
            return self._date.format(day), day.isoformat()
        raise ValueError(f"there is no slot “{kind}”")
