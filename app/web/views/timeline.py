"""The times in a reading, laid out on one axis beside the start. Places are percentages of its width."""

from dataclasses import dataclass
from datetime import datetime, timedelta, tzinfo
from typing import NamedTuple

from prestart.checking.particulars import window_of
from prestart.engine.report import Report
from prestart.facts.reading import Record, Span
from prestart.facts.values import exact
from prestart.web.desk.corrections.field_text import described, zone_of

# A time further from the start than this is set apart at its end of the axis, so that it does not crush the rest.
_REACH = timedelta(hours=18)
_APART, _GAP = 22.0, 4.0
_MARGIN = timedelta(minutes=20)
# In pixels: the least width of an axis on a wide screen and on a phone, and the room for a tick and for a character.
WIDE, NARROW = 480, 260
_TICK_WIDTH, _CHARACTER_WIDTH = 53, 6


class Mark(NamedTuple):
    x: float
    # Empty where it would run into its neighbour's.
    label: str
    is_labelled_before: bool
    title: str
    evidence: tuple[Span, ...]


class Lane(NamedTuple):
    name: str
    marks: list[Mark]
    is_period: bool = False


@dataclass(frozen=True)
class Timeline:
    lanes: list[Lane]
    ticks: list[tuple[float, str]]
    # The left, width and caption of each end that is not to scale.
    breaks: list[tuple[float, float, str]]
    start: float
    start_label: str
    # How far the start can slip with nothing found.
    good_until: float | None
    zone: str


def timeline_of(report: Report, site_zone: tzinfo | None = None, width: int = WIDE) -> Timeline | None:
    events = _events(report)
    if report.work_start is None or not events:
        return None
    axis = _Axis(report, report.work_start, [at for at, _ in events], width)
    records = report.scheme.shape.records
    ends = _window_ends(report, events)
    lanes = [Lane("window", axis.marks(sorted(ends, key=lambda end: end[0])), is_period=True)] if ends else []
    for name, record_type in records.items():
        own = [event for event in events if event[1].type == name and event not in ends]
        lanes += [Lane(record_type.called, axis.marks(own))] if own else []
    until = axis.to_scale(report.lapse.good_until) if report.lapse else None
    start = report.work_start
    # The times are those of the report's sentences. The site's name for their offset is the one that people know.
    said, at_site = start.astimezone(zone_of(report)), start.astimezone(site_zone or zone_of(report))
    zone = str((at_site if at_site.utcoffset() == said.utcoffset() else said).tzname())
    return Timeline(lanes, axis.ticks(), axis.breaks(), axis.x(start), axis.say(start), until, zone)


def _events(report: Report) -> list[tuple[datetime, Record]]:
    timed = [(value, record) for record in report.reading.records for value in record.fields.values()]
    return sorted(((at, record) for at, record in timed if isinstance(at, datetime)), key=lambda event: event[0])


def _window_ends(report: Report, events: list[tuple[datetime, Record]]) -> list[tuple[datetime, Record]]:
    """The events at the two ends of the scheme's window. A test or a signature at the same moment gives way."""
    records, standing = report.scheme.shape.records, report.scheme.file.standing
    once = [name for name, it in records.items() if it.shape == "one" and it.fields[it.sole_field].type == "time"]
    if standing and standing.window:
        once_first = sorted(events, key=lambda event: event[1].type not in once)
        ends = [next((event for event in once_first if event[0] == end), None) for end in window_of(report)]
    else:
        # An earlier release's schemes declare no window. If just two times are given once each, they are its ends.
        ends = [next((event for event in events if event[1].type == name), None) for name in once]
    return [*filter(None, ends)] if len(ends) == 2 and all(ends) else []


class _Axis:
    def __init__(self, report: Report, start: datetime, times: list[datetime], width: int) -> None:
        near = [start, *(at for at in times if abs(at - start) <= _REACH)]
        self._report, self._width = report, width
        self._zone = zone_of(report)
        margin = max(_MARGIN, (max(near) - min(near)) / 20)
        self._first, self._last = min(near) - margin, max(near) + margin
        self._earlier = sorted({at for at in times if start - at > _REACH})
        self._later = sorted({at for at in times if at - start > _REACH})
        self._left = _APART + _GAP if self._earlier else 1.0
        self._right = 100 - _APART - _GAP if self._later else 99.0
        self._start_time, self._start = start, self.x(start)

    def x(self, moment: datetime) -> float:
        if moment in self._earlier:
            return round(1 + _APART * self._earlier.index(moment) / len(self._earlier), 2)
        if moment in self._later:
            return round(99 - _APART * self._later[::-1].index(moment) / len(self._later), 2)
        return self.to_scale(moment)

    def to_scale(self, moment: datetime) -> float:
        share = min(1.0, max(0.0, (moment - self._first) / (self._last - self._first)))
        return round(self._left + share * (self._right - self._left), 2)

    def breaks(self) -> list[tuple[float, float, str]]:
        def gap(nearest: datetime, others: list[datetime]) -> str:
            hours = abs(nearest - self._start_time) // timedelta(hours=1)
            return (f"{hours} h" if hours < 72 else f"{hours // 24:,} days") + "+" * bool(others)

        before = [(0.0, _APART, f"{gap(self._earlier[-1], self._earlier[:-1])} before")] if self._earlier else []
        after = [(100 - _APART, _APART, f"{gap(self._later[0], self._later[1:])} after")] if self._later else []
        return [*before, *after]

    def say(self, moment: datetime) -> str:
        return self._report.wording.say(exact(moment), "time")

    def ticks(self) -> list[tuple[float, str]]:
        hour = timedelta(hours=1)
        most = max(1, int(self._width // _TICK_WIDTH * (self._right - self._left) / 98))
        step = hour * (1 + (self._last - self._first) // hour // most)
        first = self._first.astimezone(self._zone).replace(minute=0, second=0, microsecond=0) + hour
        moments = (first + step * count for count in range(most + 1))
        ticks = ((self.to_scale(moment), f"{moment:%H:%M}") for moment in moments)
        return [tick for tick in ticks if self._left + 1 < tick[0] < self._right - 1]

    def marks(self, events: list[tuple[datetime, Record]]) -> list[Mark]:
        """One for each moment. A label goes after its mark, or else before it, where there is room and no line."""
        at_once: dict[datetime, list[Record]] = {}
        for moment, record in events:
            at_once.setdefault(moment, []).append(record)
        shape, marks, taken = self._report.scheme.shape, [], 0.0
        places = [*map(self.x, at_once), 100.0]
        for (moment, records), x, following in zip(at_once.items(), places, places[1:], strict=False):
            label = self.say(moment)
            width = 100 * (_CHARACTER_WIDTH * len(label) + 9.6) / self._width
            after, before = x + width <= following, x - width >= taken
            after = after and not (before and x < self._start < x + width)
            taken = x + width if after else x
            title = "; ".join(described(shape, each, self._zone) for each in records)
            evidence = tuple(span for record in records for span in record.evidence)
            marks.append(Mark(x, label if after or before else "", not after, title, evidence))
        return marks
