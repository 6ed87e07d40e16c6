"""What a permit is known by and how it stands, taken from its reading as its scheme declares."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from typing import cast

from prestart.checking.lexicons import lexicon_for
from prestart.engine.inputs.names import named_in
from prestart.engine.report import Report
from prestart.engine.wording import in_calendar
from prestart.facts.places import place_name
from prestart.facts.reading import Reading, Record
from prestart.facts.shape import RecordType
from prestart.facts.values import Exact, moment_of
from prestart.rules.scheme import Scheme


@dataclass(frozen=True)
class Particulars:
    """Each is empty where the scheme or the reading has none."""

    number: str = ""
    kinds: tuple[str, ...] = ()
    places: tuple[str, ...] = ()
    job: str = ""
    status: str = ""
    is_suspended: bool = False
    is_closed: bool = False
    lists_isolations: bool = False
    # Some are in place, or may be, and the permit is not closed.
    has_isolations: bool = False

    @property
    def place(self) -> str:
        return "; ".join(self.places)


def particulars_of(scheme: Scheme, reading: Reading) -> Particulars:
    """A line that is only proposed from a picture says nothing yet."""
    shape, records = scheme.shape, reading.confirmed().records

    def labels(is_wanted: Callable[[RecordType], bool]) -> tuple[str, ...]:
        found = (_label(scheme, it) for it in records if is_wanted(shape.records[it.type]))
        return tuple(dict.fromkeys(found))

    places = [*_places_in(scheme, records), *(span.quote for span in reading.locations)]
    named = Particulars(
        number=next(iter(labels(lambda it: it.is_own_number)), ""),
        kinds=labels(lambda it: it.is_kind_of_work),
        places=tuple(dict.fromkeys(" ".join(it.split()) for it in places or _described_place(scheme, reading))),
        job=" ".join(next(_described(scheme, reading, is_job=True), "").split()),
    )
    if (standing := scheme.file.standing) is None:
        return named
    status = next((it for it in records if it.type == standing.status), None)
    value = status and status.fields[shape.records[status.type].sole_field]
    is_closed_out = value != standing.suspended and any(it.type == standing.closed_by for it in records)
    is_closed = value in standing.closed or is_closed_out
    points = [it for it in reading.records if it.type == standing.isolation]
    doubted = {name for it in reading.doubts for name in (it.record, *(each.record for each in it.proposals))}
    may_be_on = any(standing.in_place.items() <= it.fields.items() for it in points) or standing.isolation in doubted
    said = standing.closed[0] if is_closed_out and standing.closed and value not in standing.closed else value
    return replace(
        named,
        status=status_label(scheme, str(said or "")),
        is_suspended=value == standing.suspended,
        is_closed=is_closed,
        lists_isolations=bool(points),
        has_isolations=may_be_on and (not is_closed or bool(doubted & {standing.status, standing.closed_by or ""})),
    )


def window_of(report: Report) -> tuple[datetime | None, datetime | None]:
    """When the scheme takes it to begin and to end. Either is None if the package does not say."""
    standing = report.scheme.file.standing
    if not (standing and standing.window):
        return None, None
    first, last = ([cast(Exact, fact[-1]) for fact in report.derived[name]] for name in standing.window)
    first_moments, last_moments = ([moment_of(at) for at in each if in_calendar(at)] for each in (first, last))
    return min(first_moments, default=None), max(last_moments, default=None)


def status_label(scheme: Scheme, value: str) -> str:
    if not (value and scheme.file.standing):
        return ""
    record = scheme.file.standing.status
    return _label(scheme, Record(type=record, fields={scheme.shape.records[record].sole_field: value}))


def _label(scheme: Scheme, record: Record) -> str:
    record_type = scheme.shape.records[record.type]
    value = str(record.fields[record_type.sole_field])
    vocabulary = scheme.shape.vocabularies.get(record_type.fields[record_type.sole_field].type)
    return vocabulary.values.get(value, value) if vocabulary else value


def _places_in(scheme: Scheme, records: tuple[Record, ...]) -> Iterator[str]:
    for record in records:
        names = named_in(scheme.shape.records[record.type].fields, record.fields)
        yield from (text for _, kind, text in names if kind == "place")


def _described_place(scheme: Scheme, reading: Reading) -> list[str]:
    """Where no record holds the place: the entries labelled as one, or else the first that names equipment."""
    if not any(it.is_own_number for it in scheme.shape.records.values()):
        return []
    labelled = [it.span.quote for it in reading.descriptions if lexicon_for(scheme).is_only(it.label, "asset")]
    return labelled or [it for it in _described(scheme, reading, is_job=False) if place_name(it).numbers][:1]


def _described(scheme: Scheme, reading: Reading, *, is_job: bool) -> Iterator[str]:
    return (it.span.quote for it in reading.descriptions if lexicon_for(scheme).is_only(it.label, "job") == is_job)
