"""Values and messages, as a report says them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from fractions import Fraction
from functools import lru_cache
from typing import Any

from prestart.facts.reading import Record
from prestart.facts.shape import TEXT_TYPES, RecordType, Vocabulary
from prestart.facts.values import DAY, MINUTE, Exact, exact, moment_of, spell_number
from prestart.rules.language.clause_check import GAP

# Not strftime, whose month names follow the locale.
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
# Arithmetic on a package's numbers can leave the range that datetime holds.
_FIRST, _LAST = exact(date(2, 1, 1)), exact(date(9998, 12, 31))
_OPTIONAL_PART = re.compile(r"\[([^\[\]]*)\]")


@dataclass(frozen=True)
class Wording:
    vocabularies: Mapping[str, Vocabulary]
    # In the package's zone, so that times read as the package wrote them.
    start: datetime | None
    # A record's id is its position here.
    records: Sequence[Record] = ()
    record_types: Mapping[str, RecordType] = field(default_factory=dict)

    def sentence(self, message: Any) -> str:
        text = " ".join(self.say(message, "message").split())
        # A tag or a name keeps the case that the package gave it.
        return text if not message[0].texts[0] and self._opens_with_text(message) else text[:1].upper() + text[1:]

    def say(self, value: Any, type_name: str) -> str:
        match type_name:
            case "message":
                said: str = (texts := value[0].texts)[0]
                for at, gap_type in enumerate(value[0].types, 1):
                    said += self.say(value[at], gap_type) + texts[at]
                return said
            case "record":
                return self._record(self.records[value])
            case "number":
                return spell_number(value)
            case "duration":
                return _duration(value)
            case "date" | "time" if not in_calendar(value):
                return f"a {type_name} beyond the calendar"
            case "date":
                return _day(moment_of(value))
            case "time":
                return self._time(self._local(value))
        return self.vocabularies[type_name].values.get(value, value) if type_name in self.vocabularies else str(value)

    def in_full(self, time: Any) -> str:
        """With its day and zone, for where no other time is near to give them."""
        moment = self._local(time)
        return f"{_clock(moment)} on {_day(moment)} ({moment.tzname()})"

    def _opens_with_text(self, message: Any) -> bool:
        if message[0].types[:1] != ("record",):
            return bool(message[0].types[:1] == ("text",))
        kind = self.record_types[self.records[message[1]].type]
        first = GAP.match(kind.says or "")
        return bool(first and kind.fields[first[1]].type in TEXT_TYPES)

    def _record(self, record: Record) -> str:
        kind, said = self.record_types[record.type], {}
        for name, each in kind.fields.items():
            if (value := record.fields.get(name, each.default)) is None:
                said[name] = ""
            elif isinstance(value, tuple):
                said[name] = ", ".join(self.say(it, each.type) for it in value)
            else:
                said[name] = self.say(value if isinstance(value, (str, int)) else exact(value), each.type)
        if kind.says is None:
            return f"the {kind.called} ({', '.join(filter(None, said.values()))})"
        text = ""
        for pieces, needed in _pieces_of(kind.says):
            if all(map(said.get, needed)):
                text += "".join([said[piece] if at % 2 else piece for at, piece in enumerate(pieces)])
        return " ".join(text.split())

    def _local(self, time: Any) -> datetime:
        return moment_of(time).astimezone(self.start.tzinfo if self.start else UTC)

    def _time(self, moment: datetime) -> str:
        is_that_day = self.start and moment.date() == self.start.date()
        return _clock(moment) if is_that_day else f"{_clock(moment)} on {_day(moment)}"


@lru_cache(maxsize=256)
def _pieces_of(says: str) -> list[tuple[list[str], list[str]]]:
    """Each part as its texts and fields in turn, with the fields without which it is left out."""
    parts = map(GAP.split, _OPTIONAL_PART.split(says))
    return [(pieces, pieces[1::2] if at % 2 else []) for at, pieces in enumerate(parts)]


def in_calendar(seconds: Exact) -> bool:
    return _FIRST <= seconds <= _LAST


def _clock(moment: datetime) -> str:
    return moment.time().isoformat("auto" if moment.second or moment.microsecond else "minutes")


def _day(day: date) -> str:
    return f"{day.day} {_MONTHS[day.month - 1]} {day.year}"


def _duration(seconds: Exact) -> str:
    if seconds < 0:
        return f"-{_duration(-seconds)}"
    if seconds == DAY:
        return "1 day"
    days, rest = divmod(seconds, DAY) if seconds >= 2 * DAY else (0, seconds)
    minutes, rest = divmod(rest, MINUTE)
    parts = [(days, "days"), (minutes, "min"), (rest, "s")]
    return " ".join(f"{spell_number(Fraction(count))} {unit}" for count, unit in parts if count) or "0 min"
