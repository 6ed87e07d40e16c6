"""The moment that each time on a form means. Most are written with no date of their own."""

from contextlib import suppress
from datetime import date, datetime, timedelta

from prestart.extract.forms.accept import Answer, Answers
from prestart.extract.values.calendar import Calendar
from prestart.extract.values.times import Clock

_DAY = timedelta(days=1)
_NOON = timedelta(hours=12)
_LONGEST_NIGHT_SHIFT = timedelta(hours=16)
# Tests and signatures come before the window opens.
_LONGEST_LEAD = timedelta(hours=12)
_NAME_THINGS = ("description", "name", "tag", "terms", "caption")


class Moments:
    """Each method raises ValueError, naming the cause, where an entry could mean two things or nothing."""

    def __init__(self, answers: Answers, calendar: Calendar) -> None:
        self._answers, self._calendar = answers, calendar
        filled = [answer for answer in answers.all if answer.value and not answer.value.lacks]
        calendar.zone_fields = [it.entry.text for it in filled if it.spec.kind == "zone"]
        calendar.pass_over([place for it in filled if it.spec.kind in _NAME_THINGS for place in it.entry.places])
        self.day: date | None = None
        self.opens: datetime | None = None
        self.closes: datetime | None = None
        for answer in (it for it in filled if it.spec.kind == "day"):
            with suppress(ValueError):
                calendar.day = self.day = self.day or self.date_of(answer)
        first, last = (next((it for it in filled if it.entry.slot == name), None) for name in answers.form.period)
        with suppress(ValueError):
            self.opens = self._moment(first) if first else None
            calendar.day = self.day or (self.opens.date() if self.opens else None)
            self.closes = self.end(last) if last else None
        # One time can serve a whole row of tests.
        self._known: dict[Answer, datetime] = {}

    def check(self, answer: Answer) -> None:
        """31 February is no date, and the NOT of "08:30 NOT" no zone, even in a slot that fills no field."""
        assert answer.value
        days = {self.date_of(answer, position) for position, _ in enumerate(answer.value.days)}
        if answer.spec.kind == "day" and days - {self.day}:
            raise ValueError(f"the form is dated {self.day} elsewhere")
        for clock in answer.value.clocks:
            if clock.since_midnight is None:
                raise ValueError("it is not a time of day")
            if clock.zone and not self._calendar.names_a_zone(clock.zone):
                raise ValueError(f"“{clock.zone}” is not a known time zone")

    def date_of(self, answer: Answer, position: int = 0) -> date:
        assert answer.value
        if not answer.value.days:
            raise ValueError("it has no date")
        return self._calendar.date_of(answer.value.days[position], answer.value.text)

    def moment(self, answer: Answer) -> datetime:
        if answer not in self._known:
            self._known[answer] = self._moment(answer)
        return self._known[answer]

    def _moment(self, answer: Answer) -> datetime:
        value = answer.value
        assert value
        if not value.clocks:
            return self._calendar.moment(value.text)
        if day := self._own_day(answer, 0):
            return self._at(day, value.clocks[0], answer)
        opens, closes = self.opens, self.closes
        if not opens or not closes or opens.date() >= closes.date() or (self.day and closes - opens > _DAY):
            return self._at(self.day or (opens.date() if opens else None), value.clocks[0], answer)
        days = (opens.date() + _DAY * count for count in range(min(2, (closes.date() - opens.date()).days) + 1))
        moments = [self._at(day, value.clocks[0], answer) for day in days]
        possible = [moment for moment in moments if opens - _LONGEST_LEAD <= moment <= closes]
        if len(possible) != 1:
            raise ValueError("it has no date, and the permit runs over more than one day")
        return possible[0]

    def end(self, answer: Answer) -> datetime:
        """When the permit ends: after a duration, or at a time that may be on the morning after."""
        value = answer.value
        assert value
        if value.duration is not None:
            if not self.opens:
                raise ValueError("the permit does not say when it begins")
            return self.opens + value.duration
        if not value.clocks:
            return self._calendar.moment(value.text)
        clock, is_period = value.clocks[-1], len(value.clocks) > 1
        day = self._own_day(answer, -1)
        if day and (len(value.days) > 1 or not is_period):
            return self._at(day, clock, answer)
        day = self.opens.date() if self.opens else day or self.day
        closes = self._at(day, clock, answer)
        if day and self.opens and closes < self.opens and (clock.since_midnight or timedelta()) <= _NOON:
            next_day = self._at(day + _DAY, clock, answer)
            return next_day if self.opens.hour >= 12 and next_day - self.opens <= _LONGEST_NIGHT_SHIFT else closes
        return closes

    def _own_day(self, answer: Answer, position: int) -> date | None:
        assert answer.value
        if answer.value.days:
            return self.date_of(answer, position)
        dates = self._answers.beside(answer, answer.slot.dated) if answer.slot.dated else []
        return next((self.date_of(other) for other in dates if other.value), None)

    def _at(self, day: date | None, clock: Clock, answer: Answer) -> datetime:
        assert answer.value
        if day is None:
            raise ValueError("it has no date, and the form gives none")
        return self._calendar.at(day, clock, answer.value.text, answer.spec.label)
