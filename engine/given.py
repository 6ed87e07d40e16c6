"""A reading and the stated start, as the facts that clauses are given."""

from collections.abc import Hashable, Iterator
from datetime import datetime, timedelta, timezone
from itertools import product

from prestart.engine.asset import DeskAsset
from prestart.facts.reading import Doubt, Reading, Record
from prestart.facts.shape import RecordType, Shape
from prestart.facts.values import exact
from prestart.rules.program import ABSENT, PRESENT, Facts, Row


def package_zone(reading: Reading, start: datetime) -> timezone:
    """The zone of the package's times. Of several, the one in which a document's last day ends first."""
    return timezone(max(moment.utcoffset() or timedelta() for moment in reading.times() or [start]))


def given_facts(shape: Shape, reading: Reading, start: datetime, asset: DeskAsset | None = None) -> Facts:
    """A record's id is its position in the reading, and so is a doubt's."""
    facts: Facts = {
        "start": [(exact(start),)],
        "start_day": [(exact(start.astimezone(package_zone(reading, start)).date()),)],
    }
    if asset:
        facts |= {"desk_asset": [(asset.name,)], "document_names": [(asset.name,)] if asset.in_document else []}
    disputed: dict[tuple[str | None, str | None], set[str]] = {
        (doubt.record, doubt.item): set() for doubt in reading.doubts if doubt.item is not None
    }
    for position, record in enumerate(reading.records):
        record_type = shape.records[record.type]
        if disputed and (topics := disputed.get((record.type, record.item(record_type)))) is not None:
            # A disputed record stops being evidence. Its doubt must then reach all that would have read it.
            topics.update(record.topics(record_type))
        else:
            facts.setdefault(record.type, []).extend(_record_rows(position, record, record_type))
    for position, doubt in enumerate(reading.doubts):
        for predicate, *row in _doubt_rows(doubt, shape, disputed.get((doubt.record, doubt.item), set())):
            facts.setdefault(predicate, []).append((position, *row))
    return facts


def _record_rows(position: int, record: Record, record_type: RecordType) -> Iterator[Row]:
    """A field with many values gives one fact for each."""
    columns: list[tuple[Hashable, ...]] = [(position,)]
    flags = []
    for name, field in record_type.fields.items():
        value = record.fields.get(name, field.default)
        if value is None or value == ():
            if not field.may_be_absent:
                raise ValueError(f"a {record.type} with no {name} is a doubt, not a record")
            columns.append((ABSENT,))
            flags.append(ABSENT)
            continue
        columns.append(value if isinstance(value, tuple) else (value if isinstance(value, str) else exact(value),))
        if field.may_be_absent:
            flags.append(PRESENT)
    return ((*row, *flags) for row in product(*columns))


def _doubt_rows(doubt: Doubt, shape: Shape, disputed_topics: set[str]) -> Iterator[tuple[str, ...]]:
    yield from (("doubt_of_control", control) for control in doubt.controls)
    if doubt.record is not None:
        yield "doubt", doubt.record
        for topic in sorted({*(doubt.topics or shape.topics(doubt.record)), *disputed_topics}):
            yield f"{doubt.record}_doubt", topic
    elif not doubt.controls:
        yield ("doubt_of_everything",)
