"""Which moment a note means by "ten past two" or "0400 Thu", given its own date and the permit's period."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from typing import get_args

from prestart.extract.calendar import Calendar
from prestart.extract.prose.literals import THIS_YEAR, WEEKDAYS, Piece, Sym
from prestart.extract.prose.passages import Passage
from prestart.extract.times import Clock, Day
from prestart.facts.site import DateOrder, Site

DAY, HOUR = timedelta(days=1), timedelta(hours=1)
_FROM_TODAY = {"today": 0, "night": 0, "tomorrow": 1, "yesterday": -1}
# How long before a permit opens its tests and signatures are looked for.
_LEAD = 3 * HOUR


_LATE = 4 * HOUR


class Moments:
    """Each method raises ValueError, naming the cause, where a time could mean two things or nothing."""

    def __init__(self, text: str, site: Site, start: datetime, zones: Mapping[str, Sequence[str]]) -> None:
        self.calendar = Calendar(text, site, start, zones)
        orders = () if site.date_order else get_args(DateOrder)
        self._by_order = [Calendar(text, site.model_copy(update={"date_order": each}), start, zones) for each in orders]
        self.stated_start = start
        # The day that the note was written, and any other that its heading names.
        self.today: date | None = None
        self.own_days: set[date] = set()
        # On the wall clock, as are all times here until `placed` gives them a zone.
        self.period: tuple[datetime, datetime] | None = None
        self.is_24_hour = False
        self._stamps: dict[Passage, datetime] = {}

    @property
    def start(self) -> datetime:
        """On the note's wall clock."""
        noon = self.calendar.place(datetime.combine(self.today or self.stated_start.date(), time(12)))
        return self.stated_start.astimezone(noon.tzinfo).replace(tzinfo=None)

    def date_of_note(self, written: Day, passage: Passage) -> date:
        """A date with no year, or in either order, is the note's if one way of reading it is the day of the start."""
        if written.year:
            with suppress(ValueError):
                return self.calendar.date_of(written, passage.text)
        for calendar in [self.calendar, *self._by_order]:
            with suppress(ValueError):
                day = calendar.date_of(replace(written, year=written.year or self.start.year), passage.text)
                if timedelta() <= self.start.date() - day <= DAY:
                    self.calendar = calendar
                    return day
        raise ValueError("the note's date is not plain")

    def follow_log(self, passages: Sequence[Passage]) -> None:
        """A log's entries are in order, so a time that jumps far back has passed midnight."""
        if self.today is None:
            return
        midnight, last = datetime.combine(self.today, time()), timedelta()
        for passage in passages:
            if passage.stamp is not None:
                midnight += DAY * (passage.stamp < last - 12 * HOUR)
                self._stamps[passage], last = midnight + passage.stamp, passage.stamp

    def stamp(self, passage: Passage) -> datetime | None:
        return self._stamps.get(passage)

    def day(self, piece: Piece, passage: Passage) -> date:
        if piece.day and piece.day.year:
            return self.calendar.date_of(piece.day, passage.text)
        today = self._today(piece.text)
        if piece.day:
            self.calendar.day = today
            return self.calendar.date_of(piece.day, passage.text)
        if piece.meanings == ("earlier",):
            raise ValueError(f"“{piece.text}” is no one day")
        if piece.meanings:
            stamp = self.stamp(passage)
            return (stamp.date() if stamp else today) + DAY * _FROM_TODAY[piece.meanings[0]]
        near = [today + DAY * offset for offset in range(-3, 4)]
        if number := re.match(r"\d+", piece.text):
            days = [day for day in near if day.day == int(number[0])]
        else:
            days = [day for day in near[2:5] if WEEKDAYS[day.weekday()] == piece.text[:3].lower()]
        if not days:
            raise ValueError(f"“{piece.text}” is too far from the note's date to be sure of")
        return days[0]

    def last_day(self, piece: Piece, passage: Passage) -> date:
        """An expiry can be years away, so its year is never supplied."""
        if piece.meanings or (piece.day and (piece.day.year or THIS_YEAR.search(piece.text))):
            return self.day(piece, passage)
        raise ValueError(f"“{piece.text}” has no year")

    def one_day(self, pieces: Sequence[Piece], passage: Passage) -> date | None:
        days = {self.day(piece, passage) for piece in pieces if piece.symbol is Sym.DAY}
        if len(days) > 1:
            raise ValueError("it names more than one day")
        return next(iter(days), None)

    def event(self, pieces: Sequence[Piece], passage: Passage) -> datetime:
        """When a thing was done: the one time among some pieces, or else that of the log's entry."""
        clocks, day = [piece for piece in pieces if piece.clock], self.one_day(pieces, passage)
        stamp = self.stamp(passage)
        if len(clocks) > 1:
            raise ValueError("it gives more than one time")
        if not clocks:
            if stamp is None or day not in (None, stamp.date()):
                raise ValueError("it gives no time")
            return self.calendar.place(stamp)
        said, meanings = clocks[0], times_of(clocks[0])
        if stamp and not day:
            moments = [at(stamp.date() + DAY * offset, each) for offset in (-1, 0) for each in meanings]
            moments = [moment for moment in moments if stamp - 12 * HOUR < moment <= stamp]
        else:
            moments = self._likely(said, day)
        if len(moments) != 1:
            raise ValueError(f"the note does not settle which “{said.text}” is meant")
        return self.placed(moments[0], said, passage)

    def placed(self, moment: datetime, said: Piece, passage: Passage) -> datetime:
        zone = said.clock.zone if said.clock else None
        clock = Clock(said.start, said.end, moment - at(moment.date(), timedelta()), zone)
        return self.calendar.at(moment.date(), clock, passage.text)

    def is_to_come(self, piece: Piece, passage: Passage) -> bool:
        with suppress(ValueError):
            return self.last_day(piece, passage) >= self.start.date()
        return False

    def is_nearby(self, piece: Piece, passage: Passage) -> bool:
        with suppress(ValueError):
            return abs(self.day(piece, passage) - self._today(piece.text)) <= 14 * DAY
        return True

    def is_own_day(self, piece: Piece, passage: Passage) -> bool:
        with suppress(ValueError):
            return self.day(piece, passage) in self.own_days
        return False

    def _likely(self, said: Piece, day: date | None) -> list[datetime]:
        days = {day or self._today(said.text)}
        first, last = self.period or (self.start - 2 * HOUR, self.start + 4 * HOUR)
        if not day and last - first <= DAY and days & {first.date(), last.date()}:
            days |= {first.date(), last.date()}
        moments = [at(each, since) for each in sorted(days) for since in times_of(said)]
        if len(moments) == 1:
            # In an evening's note, 00:15 may be tonight's.
            return [] if not day and self.start < moments[0] + DAY <= self.start + _LATE else moments
        likely = [each for each in moments if first - _LEAD <= each <= last or self.start <= each <= self.start + _LATE]
        # Twelve hours on is too late to be meant, where the earlier time is shortly before the start.
        likely = [each for each in likely if self.start - 2 * _LEAD <= each <= self.start] or likely
        if len(days) == 1 and self.is_24_hour and re.fullmatch(r"1\d[:.]\d\d", said.text):
            as_written = [moment for moment in moments if moment.hour == int(said.text[:2])]
            return as_written if not likely or as_written[0] in likely else []
        return likely

    def _today(self, written: str) -> date:
        if self.today is None:
            raise ValueError(f"the note does not say what day it is, which “{written}” needs")
        return self.today


def at(day: date, since_midnight: timedelta) -> datetime:
    return datetime.combine(day, time()) + since_midnight


def times_of(said: Piece) -> tuple[timedelta, ...]:
    if not said.clock or not said.clock.meanings:
        raise ValueError(f"“{said.text}” is not a time of day")
    return said.clock.meanings
