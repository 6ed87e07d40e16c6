"""The moment that a time in a note most likely means."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, timedelta

from prestart.extract.notes.sentence import Sentence
from prestart.extract.notes.spoken import SpokenClock
from prestart.extract.notes.words import english
from prestart.extract.values.calendar import Calendar
from prestart.extract.values.times import WEEKDAYS, Clock, Day

_DAYS_AWAY = {"yesterday": -1, "today": 0, "tomorrow": 1}
_TO_ITS_DAY = re.compile(r"[ ,]*(?:hrs |hours )?(?:(?:on|of) )?(?:the )?")
_TO_ITS_CLOCK = re.compile(r"[ ,T]*(?:only[ ,]*)?(?:at |from )?")
_DAY_OF_MONTH = re.compile(r"(\d\d?)(?:st|nd|rd|th)\b")
_WEEKDAY = re.compile(r"(Mon|Tue|Wed|Thu|Fri|Sat|Sun)(?:[a-z]{0,4}day|s|rs?)?\b")
_SMALL_HOURS = timedelta(hours=6)
# A note tells of what was done, so a time after the start is the less likely of two.
_WEIGHT_OF_THE_FUTURE = 3


class Moments:
    def __init__(self, calendar: Calendar, sentences: list[Sentence]) -> None:
        self._calendar = calendar
        # A date with no year needs a day to be near.
        calendar.day = calendar.start.date()
        calendar.day = self._today = next(filter(None, self._own_dates(sentences)), calendar.day)

    def _own_dates(self, sentences: list[Sentence]) -> Iterator[date | None]:
        """The note's dates that are not the end of something."""
        for sentence in sentences:
            for day in sentence.days:
                if not english("closes", "dating").find(sentence.text[: day.start]) or not sentence.references:
                    yield self.dated(sentence, day)

    def dated(self, sentence: Sentence, day: Day) -> date | None:
        try:
            return self._calendar.date_of(day, sentence.text)
        except ValueError:
            return None

    def moment(self, sentence: Sentence, clock: SpokenClock, day: date | None = None) -> datetime | None:
        """Of "ten past nine", the one nearer to the start."""
        day = self.day_of(sentence, clock) or day or self.day_said(sentence.text, but="today")
        return min(self.candidates(sentence, clock, day), key=self._unlikeliness, default=None)

    def candidates(self, sentence: Sentence, clock: SpokenClock, day: date | None) -> list[datetime]:
        found = []
        for since_midnight in clock.meanings:
            is_overnight = since_midnight < _SMALL_HOURS and (self._calendar.start.date() - self._today).days == 1
            with suppress(ValueError, OverflowError):
                written = Clock(clock.start, clock.end, since_midnight, clock.zone)
                found.append(self._calendar.at(day or self._today + timedelta(is_overnight), written, sentence.text))
        return found

    def day_of(self, sentence: Sentence, clock: SpokenClock) -> date | None:
        """The day that is written next to it."""
        if clock is sentence.stamp:
            return None
        text = sentence.text
        joint = _TO_ITS_DAY.match(text, clock.end)
        after = joint.end() if joint else clock.end
        for day in sentence.days:
            if day.start == after or (day.end <= clock.start and _TO_ITS_CLOCK.fullmatch(text, day.end, clock.start)):
                return self.dated(sentence, day)
        for word in english(*_DAYS_AWAY).find(text):
            if word.start == after or _TO_ITS_CLOCK.fullmatch(text[word.end : clock.start] or "-"):
                return self._today + timedelta(_DAYS_AWAY[word.meanings[0]])
        near = [self._today + timedelta(away) for away in sorted(range(-15, 16), key=abs)]
        if number := _DAY_OF_MONTH.match(text, after):
            return next((each for each in near if each.day == int(number[1])), None)
        if weekday := _WEEKDAY.match(text, after):
            return next(each for each in near if WEEKDAYS[each.weekday()] == weekday[1].lower())
        return None

    def day_said(self, text: str, but: str = "") -> date | None:
        """The one day that a word such as "tomorrow" gives."""
        said = {word.meanings[0] for word in english(*_DAYS_AWAY).find(text)}
        return self._today + timedelta(_DAYS_AWAY[said.pop()]) if len(said) == 1 and but not in said else None

    def _unlikeliness(self, moment: datetime) -> timedelta:
        ahead = moment - self._calendar.start
        return max(ahead * _WEIGHT_OF_THE_FUTURE, -ahead)
