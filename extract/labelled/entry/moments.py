"""An entry's time and dates, from cells of their own or from its running text."""

import re
from datetime import date, datetime

from prestart.extract.calendar import Calendar
from prestart.extract.labelled.entry.scraps import Scrap
from prestart.extract.phrases import PhraseTable, words_of
from prestart.extract.times import Times, find_times

_AT = re.compile(r"(?:\bat|@|\btime:?)\s*(?=(?:\d\d?\.\d\d|\d{4})\b(?! ?(?:%|ppm)))", re.IGNORECASE)


def take_moment(name: str, tiers: list[list[Scrap]], calendar: Calendar) -> datetime | None:
    """The day and the time of day each come from the first tier that has one."""
    days: list[str] = []
    clocks: list[str] = []
    labels: list[str] = []
    for tier in tiers:
        needs_day, needs_clock = not days, not clocks
        for scrap in tier:
            labelled = scrap.field == name
            text = scrap.rest
            if labelled and needs_clock and re.fullmatch(r"\s*\d{10}(?:\d{3})?\s*", text):
                return calendar.moment(scrap.take_all())
            found = _times_in(text, labelled)
            days += [text[day.start : day.end] for day in found.days if needs_day]
            clocks += [text[clock.start : clock.end] for clock in found.clocks if needs_clock]
            labels.append(scrap.cell.label if found.places or labelled else "")
            scrap.take(found.places)
            if labelled and (re.search(r"\d[/.:-]\d", scrap.rest) or (not found.places and re.search(r"\d", text))):
                raise ValueError(f"“{scrap.cell.text}” is not a time that can be read")
    if not days and not clocks:
        return None
    return calendar.moment(" ".join([*days, *clocks]), " ".join(labels))


def take_date(name: str, own: list[Scrap], loose: list[Scrap], labels: PhraseTable, calendar: Calendar) -> date | None:
    """In running text, only a date that follows the field's label is that field."""
    dates = set()
    for scrap in own:
        dates.add(calendar.full_date(scrap.rest.strip()))
        scrap.take(find_times(scrap.rest).places)
        scrap.take(match for match in labels.find(scrap.rest) if name in match.meanings)
    for scrap in loose:
        found = find_times(scrap.rest)
        for day in found.days:
            before = [match for match in labels.find(scrap.rest[: day.start]) if {name, "decoy"} & set(match.meanings)]
            between = words_of(scrap.rest[before[-1].end : day.start]) if before else ()
            if before and set(between) <= {"on", "the", "date", "of", "end"}:
                if name in before[-1].meanings:
                    dates.add(calendar.full_date(scrap.rest[day.start : day.end]))
                scrap.take([before[-1], (day.start, day.end)])
            elif not own and not before and calendar.is_after_period(written := scrap.rest[day.start : day.end]):
                # A date that is later than the permit itself is not when the document was issued.
                dates.add(calendar.full_date(written))
                scrap.take([(day.start, day.end)])
            elif own:
                scrap.take([(day.start, day.end)])
            else:
                raise ValueError(f"it does not say what the date “{scrap.rest[day.start : day.end]}” is")
        scrap.take((clock.start, clock.end) for clock in found.clocks)
    if len(dates) > 1:
        raise ValueError("it gives more than one date")
    return next(iter(dates), None)


def _times_in(text: str, expected: bool) -> Times:
    found = find_times(text, expected)
    if found.clocks or expected or not (at := _AT.search(text)):
        return found
    rest = " " * at.end() + text[at.end() : at.end() + 5]
    return Times(found.days, find_times(rest, True).clocks)
