"""Checks that a document gives a date, and that it is the one that the quote states."""

import re
from calendar import day_name, month_abbr
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date, timedelta
from functools import cached_property, partial
from typing import NamedTuple

from prestart.extract.model.grounding.english import ENGLISH
from prestart.extract.model.grounding.literals import not_in_quote
from prestart.extract.phrases import blanked
from prestart.extract.values.calendar import Calendar
from prestart.extract.values.number_words import all_in_digits
from prestart.extract.values.times import WEEKDAYS, Day, find_times

DAY = timedelta(days=1)
_YEAR = re.compile(r"(?<![0-9])20[2-9][0-9](?![0-9])")
_IN_WORDS = re.compile(
    rf"(?i)\b(?:(?P<away>{'|'.join(ENGLISH.relative_days)})|(?P<count>\w+) (?P<length>day|week)s? ago"
    rf"|(?:(?P<which>last|next) )?(?P<weekday>{'|'.join(day_name)}|(?-i:Mon|Tues?|Wed|Thu(?:rs?)?|Fri|Sat|Sun))"
    r"|the (?P<number>[0-9]{1,2})(?:st|nd|rd|th)(?! (?!(?:at|to|till|until|from|and)\b)[a-z])"
    r"|on (?P<pair>[0-9]{1,2}/[0-9]{1,2}))\b",
    re.ASCII,
)


class StatedDay(NamedTuple):
    """A day that a quote states."""

    start: int
    end: int
    could_be: Callable[[date], bool]


class DateChecker:
    """Each check raises ValueError with the cause."""

    def __init__(self, text: str, calendar: Calendar) -> None:
        self._text = text
        self._calendar = calendar

    def check_date(self, day: date, quote: str) -> None:
        written = list(_days_in(quote))
        if any(self._is_written(day, *each) for each in written):
            return
        month = rf"(?i)(?<![0-9] )\b(?:{month_abbr[day.month]}[a-z]*\.?,? |(?<![/.-])0?{day.month}/){day.year}"
        if (day + DAY).day == 1 and re.search(month, all_in_digits(quote)):
            return
        if written or ((stated := self.stated_in(quote)) and not any(each.could_be(day) for each in stated)):
            raise not_in_quote(day)
        self.check_given(day, quote)

    def check_given(self, day: date, quote: str) -> None:
        """Last night and tomorrow are next to a day that is written, and Friday is within a week of one."""
        reach = 7 if re.search(rf"(?i)\b{WEEKDAYS[day.weekday()]}|\bago\b|\bday (?:before|after)", quote) else 1
        nearest_first = sorted(range(-reach, reach + 1), key=abs)
        if not any(self._is_written(day + DAY * step, *each) for step in nearest_first for each in self._days):
            raise ValueError(f"the document does not give the day as {day}")

    def stated_in(self, quote: str, *, is_morning: bool | None = None) -> list[StatedDay]:
        """The half of the day says which of last night's two days is meant."""
        days = find_times(quote).days
        stated = [StatedDay(it.start, it.end, partial(self._is_written, written=it, text=quote)) for it in days]
        rest = blanked(quote, [(it.start, it.end) for it in days])
        stated += [
            StatedDay(*it.span(), partial(self._words_could_mean, it, is_morning)) for it in _IN_WORDS.finditer(rest)
        ]
        # One in words, or wrapped over two lines, has no place in the quote.
        return stated or [StatedDay(0, 0, partial(self._is_written, written=it, text=of)) for it, of in _days_in(quote)]

    def _words_could_mean(self, words: re.Match[str], is_morning: bool | None, day: date) -> bool:
        if words["number"]:
            return day.day == int(words["number"])
        if words["pair"]:
            return sorted(map(int, words["pair"].split("/"))) == sorted((day.month, day.day))
        away = (day - (self._document_date(day) or day)).days
        if words["weekday"]:
            is_that_way = {"last": away < 0, "next": away > 0}.get((words["which"] or "").lower(), True)
            return is_that_way and WEEKDAYS[day.weekday()] == words["weekday"][:3].lower()
        if words["count"]:
            count = all_in_digits(words["count"].lower())
            length = 7 if words["length"].lower() == "week" else 1
            return away == -int(count) * length if count.isdecimal() else away <= -length
        said = words["away"].lower()
        first, last = ENGLISH.relative_days[said]
        if said == "last night" and is_morning is not None:
            return away == (last if is_morning else first)
        return first <= away <= last

    def _document_date(self, near: date) -> date | None:
        """The document's first date, apart from those of other weeks, such as an expiry."""
        for written, text in self._days:
            for day in (near + DAY * step for step in range(-7, 8)):
                with suppress(ValueError):
                    if self._is_written(day, written, text):
                        return day
        return None

    def _is_written(self, day: date, written: Day, text: str) -> bool:
        if sorted(written.numbers) != sorted((day.month, day.day)):
            return False
        if written.year is None:
            return day.year in self._years and written.numbers == (day.month, day.day)
        return self._calendar.date_of(written, text) == day

    @cached_property
    def _days(self) -> list[tuple[Day, str]]:
        return list(_days_in(self._text))

    @cached_property
    def _years(self) -> set[int]:
        return {*map(int, _YEAR.findall(all_in_digits(self._text))), *(day.year for day, _ in self._days if day.year)}


def _days_in(text: str) -> Iterator[tuple[Day, str]]:
    text = text.replace("_", " ")
    spelt = re.sub(r"(?<=[a-z]) the (?=[0-9])", " ", all_in_digits(" ".join(text.split())))
    return ((day, line) for line in dict.fromkeys([*text.splitlines(), spelt]) for day in find_times(line).days)
