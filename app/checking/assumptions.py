"""What a reading assumed of dates and zones, and a doubt wherever the other reading would change a verdict.

It works on the finished reading, so it serves every reader, and a start that is moved later.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta, timezone, tzinfo
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from prestart.engine.provisional import provisional_reading
from prestart.engine.report import Report
from prestart.extract.document import Document
from prestart.extract.forms.profile import Profile
from prestart.extract.lexicon import Lexicon
from prestart.extract.package.contents import Contents
from prestart.extract.package.reader import read_package
from prestart.extract.read import read
from prestart.extract.values.calendar import Calendar
from prestart.facts.reading import AssumedOrder, Doubt, Proposal, Reading
from prestart.facts.shape import Shape
from prestart.facts.site import DateOrder, Site
from prestart.facts.values import Value, parse_date, parse_time
from prestart.facts.zones import customary_order, zones_at_offset

if TYPE_CHECKING:
    from prestart.extract.model.reader import ModelReader

# A permit is presented within days of a time that is on it. Swapping day and month moves a date by 27 days or more.
_NEAR, _FAR = timedelta(days=7), timedelta(days=14)
_DAY = timedelta(days=1)
_Change = Callable[[date], date]


class _Other(NamedTuple):
    """The same package under another assumption."""

    reading: Reading
    # What it supposes, and the setting that would settle it.
    reason: str
    quote: str = ""


def read_noting_date_order(
    contents: Contents,
    lexicon: Lexicon,
    site: Site,
    start: datetime,
    models: "ModelReader | None",
    forms: Sequence[Profile],
) -> Reading:
    """Reads a package. The order is noted file by file, since one file's dates do not show the order of another's."""

    def read_one(document: Document) -> Reading:
        reading = read(document, lexicon, site, start, models, forms)
        text = reading.papers[0].text if reading.papers else document.text
        return note_date_order(reading, text, site, start, lexicon)

    return read_package(contents, read_one, lexicon, site)


def note_date_order(reading: Reading, text: str, site: Site, start: datetime, lexicon: Lexicon) -> Reading:
    """Says which way round its dates were taken, if nothing but custom settled that."""
    if site.date_order or not (days := {_day_of(each) for each in _moments(lexicon.shape, reading)}):
        return reading
    calendar = Calendar(text, site, start, lexicon.zones)
    if not (open_dates := calendar.open_dates(days)):
        return reading
    orders: list[DateOrder] = ["month_first", "day_first"]
    found = {order: [it for it in open_dates if it.in_order(order) in days] for order in orders}
    order = max(orders, key=lambda each: (len(found[each]), each == (lexicon.date_order or "day_first")))
    as_read, swapped = ({it.in_order(each) for it in open_dates} for each in sorted(orders, key=order.__ne__))
    plain = calendar.plain_dates()
    # The same day written out elsewhere, as in "12 Jan 2027", shows the order.
    if not found[order] or (plain & as_read and not plain & swapped):
        return reading
    # A night shift's bare times fall on the day after the one that is written.
    moved = {day for each in as_read for day in (each, each + _DAY) if day in days and day not in plain - as_read}
    swaps = {day: _swapped(day) if day in as_read else _swapped(day - _DAY) + _DAY for day in sorted(moved)}
    otherwise = {day.isoformat(): other.isoformat() for day, other in swaps.items()}
    noted = AssumedOrder(order=order, example=found[order][0].written, otherwise=otherwise)
    return reading.model_copy(update={"date_order": noted})


def doubt_assumptions(
    reading: Reading, start: datetime | None, site: Site, shape: Shape, decide: Callable[[Reading], Report]
) -> Reading:
    """A doubt for each plausible other reading that would change a verdict, final or provisional."""
    reordered = _in_other_order(reading, start, site, shape)
    if assumed := reading.date_order:
        pairs = zip(reading.records, (reordered.reading if reordered else reading).records, strict=True)
        moved = {it.type: None for it, then in pairs if it != then and shape.records[it.type].shape == "one"}
        noted = assumed.model_copy(update={"unsure_for_others": tuple(moved)})
        reading = reading if noted == assumed else reading.model_copy(update={"date_order": noted})
    others = [*filter(None, [reordered]), *_in_other_zones(reading, start, shape)]
    if not others:
        return reading
    ours, doubts = _verdicts(decide(reading)), list(reading.doubts)
    for other in others:
        if any(doubt.reason == other.reason for doubt in doubts):
            continue
        if controls := sorted({control for _, control, _, _ in ours ^ _verdicts(decide(other.reading))}):
            doubts.append(Doubt(quote=other.quote, reason=other.reason, controls=tuple(controls)))
    return reading if len(doubts) == len(reading.doubts) else reading.model_copy(update={"doubts": tuple(doubts)})


def _verdicts(report: Report) -> set[tuple[bool, str, str, str]]:
    rows = {True: report.controls, False: report.provisional or ()}
    return {(is_final, row.control, row.subject, row.verdict) for is_final in rows for row in rows[is_final]}


def _in_other_order(reading: Reading, start: datetime | None, site: Site, shape: Shape) -> _Other | None:
    if not (assumed := reading.date_order):
        return None
    swaps = {date.fromisoformat(day): date.fromisoformat(other) for day, other in assumed.otherwise.items()}
    other = _changed(shape, reading, partial(_on_other_day, swaps, site.zone if _is_in(reading, "site") else None))
    custom = customary_order(site.zone)
    if start and custom in (None, assumed.order):
        ours, theirs = (_nearest(shape, each, start) for each in (reading, other))
        # Three months in one order can be three days in the other, and then a start near one end shows nothing.
        is_compact = custom is not None or _length(shape, reading) <= _length(shape, other) + _DAY
        is_borne_out = (ours <= _NEAR and is_compact) or (custom is not None and ours < theirs)
        if is_borne_out and theirs > _FAR:
            return None
    order = assumed.order.replace("_", " ")
    reason = f"“{assumed.example}” was read {order}, and the other order changes a verdict"
    return _Other(other, f"{reason}: give date_order in the site file.", assumed.example)


def _in_other_zones(reading: Reading, start: datetime | None, shape: Shape) -> Iterator[_Other]:
    """The start's offset was lent to every time. A place with that offset may have had another at some of them."""
    if start is None or not _is_in(reading, "start"):
        return
    times = {it for it in _moments(shape, reading) if isinstance(it, datetime) and it.utcoffset() == start.utcoffset()}
    seen = {(start.utcoffset(),) * len(times)}
    for zone in zones_at_offset(start) if times else ():
        # An hour that the clocks repeat has two meanings.
        for fold in (0, 1):
            offsets = tuple(each.replace(tzinfo=zone, fold=fold).utcoffset() for each in times)
            if offsets not in seen:
                seen.add(offsets)
                reason = (
                    f"The document names no time zone, so its times were read in {start.tzname()}, as the start is. "
                    "In some places with that offset the clocks change between them, which changes a verdict: "
                    "give time_zone in the site file."
                )
                yield _Other(_changed(shape, reading, partial(_in_zone, times, zone, fold)), reason)


def _is_in(reading: Reading, source: str) -> bool:
    return reading.zone is not None and reading.zone.source == source


def _nearest(shape: Shape, reading: Reading, start: datetime) -> timedelta:
    """Only times of day count, since an expiry date is as likely to be far off as near."""
    times = (each for each in _moments(shape, reading) if isinstance(each, datetime))
    return min((abs(each - start) for each in times), default=timedelta.max)


def _length(shape: Shape, reading: Reading) -> timedelta:
    times = [each for each in _moments(shape, reading) if isinstance(each, datetime)]
    return max(times) - min(times) if times else timedelta()


def _moments(shape: Shape, reading: Reading) -> Iterator[date]:
    """Every date and time that was read or proposed."""
    records = (*reading.records, *(provisional_reading(shape, reading).records if reading.doubts else ()))
    return (value for record in records for value in record.fields.values() if isinstance(value, date))


def _day_of(moment: date) -> date:
    return moment.date() if isinstance(moment, datetime) else moment


def _swapped(day: date) -> date:
    return date(day.year, day.day, day.month)


def _on_other_day(swaps: Mapping[date, date], zone: tzinfo | None, moment: date) -> date:
    if (day := swaps.get(_day_of(moment))) is None:
        return moment
    if not isinstance(moment, datetime):
        return day
    moved = datetime.combine(day, moment.timetz())
    return _in_zone({moved}, zone, 0, moved) if zone else moved


def _in_zone(times: set[datetime], zone: tzinfo, fold: int, moment: date) -> date:
    if not isinstance(moment, datetime) or moment not in times:
        return moment
    return moment.replace(tzinfo=timezone(moment.replace(tzinfo=zone, fold=fold).utcoffset() or timedelta()))


def _changed(shape: Shape, reading: Reading, change: _Change) -> Reading:
    def value(old: Value) -> Value:
        return change(old) if isinstance(old, date) else old

    def proposal(old: Proposal) -> Proposal:
        fields = dict(old.fields)
        for name, field in shape.records[old.record].fields.items() if old.record in shape.records else ():
            if field.type in ("date", "time") and isinstance(text := fields.get(name), str):
                with suppress(ValueError):
                    fields[name] = change(parse_date(text) if field.type == "date" else parse_time(text)).isoformat()
        return old.model_copy(update={"fields": fields})

    records = [
        each.model_copy(update={"fields": {name: value(old) for name, old in each.fields.items()}})
        for each in reading.records
    ]
    doubts = [each.model_copy(update={"proposals": tuple(map(proposal, each.proposals))}) for each in reading.doubts]
    return reading.model_copy(update={"records": tuple(records), "doubts": tuple(doubts)})
