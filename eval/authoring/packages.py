"""The packages that the tools make up, and their conversion to and from records and JSON."""

import json
from collections.abc import Mapping
from datetime import UTC, datetime
from decimal import Decimal
from functools import lru_cache
from typing import Any, NamedTuple

from prestart.engine.inputs.context import Context
from prestart.engine.inputs.registers import Registers
from prestart.eval.authoring.context_records import context_of, input_shape, records_of
from prestart.extract.document import Document
from prestart.extract.lexicon import Lexicon
from prestart.extract.reading_json import read_reading
from prestart.extract.values.calendar import Calendar
from prestart.facts.reading import Doubt, Reading, Record
from prestart.facts.site import Site
from prestart.facts.tree import parse_json
from prestart.facts.values import Exact, Value, moment_of
from prestart.rules.scheme import Scheme

# For a made-up package, and for a scheme that asks nothing about the start.
SOME_START = datetime(2026, 9, 17, 10, tzinfo=UTC)


class Package(NamedTuple):
    reading: Reading
    start: datetime = SOME_START
    context: Context = Context()

    def with_reading(self, **parts: Any) -> "Package":
        """A copy with other records or doubts."""
        return self._replace(reading=self.reading.model_copy(update=parts))

    @property
    def fingerprint(self) -> int:
        """The same for two packages that say the same, in the same order and zones."""
        records = ((each.type, *each.fields.items()) for each in self.reading.records)
        zones = (moment.utcoffset() for moment in self.reading.times())
        return hash((self.start, *records, *zones, *self.reading.doubts, self.context.model_dump_json()))

    def with_context(self, **parts: Any) -> "Package":
        return self._replace(context=self.context.model_copy(update=parts))


class FlatPackage(NamedTuple):
    """With its context among its records, so that one kind of edit serves for both."""

    records: tuple[Record, ...]
    doubts: tuple[Doubt, ...]
    start: datetime

    @classmethod
    def of(cls, scheme: Scheme, package: Package) -> "FlatPackage":
        reading, start, context = package
        return cls((*reading.records, *records_of(context, input_shape(scheme))), reading.doubts, start)

    def package(self, scheme: Scheme) -> Package:
        """Less any row of a register that a desk would not have given this package."""
        shape = input_shape(scheme)
        own = tuple(each for each in self.records if each.type not in shape.of_context)
        reading = Reading(records=own, doubts=self.doubts)
        if len(own) == len(self.records):
            return Package(reading, self.start)
        context = context_of((each for each in self.records if each.type in shape.of_context), shape)
        rows = Registers(scheme, context.registers).rows_for(reading, context.asset)
        return Package(reading, self.start, context).with_context(registers=rows)


def round_trip(scheme: Scheme, package: Package) -> Package:
    """As it would be once written as a case, and read."""
    return read_package(scheme, reading_json(scheme, package), package.start)._replace(context=package.context)


def typed(amount: Exact, type_name: str) -> Value:
    """The inverse of `exact`. A fraction with no end to its digits is rounded."""
    if type_name == "number":
        return Decimal(amount.numerator) / amount.denominator
    return moment_of(amount) if type_name == "time" else moment_of(amount).date()


def synthetic_doubt(record: str | None, topics: tuple[str, ...], item: str | None, controls: tuple[str, ...]) -> Doubt:
    return Doubt(
        quote="a passage", reason="Not understood.", record=record, topics=topics, item=item, controls=controls
    )


def read_package(scheme: Scheme, written: Mapping[str, Any], start: datetime) -> Package:
    """As `check` would read the same JSON from a file."""
    document, lexicon = Document(json.dumps(written, indent=1, ensure_ascii=False), ".json"), _lexicon(scheme)
    calendar = Calendar(document.text, Site(), start, lexicon.zones)
    return Package(read_reading(parse_json(document.text), document, lexicon, calendar), start)


def reading_json(scheme: Scheme, package: Package) -> dict[str, Any]:
    """The reading's JSON, without quotes or empty values."""
    records = tuple(record.model_copy(update={"evidence": ()}) for record in package.reading.records)
    written = package.with_reading(records=records).reading.to_json(scheme.shape)

    def filled(entry: Any) -> Any:
        return {key: value for key, value in entry.items() if value is not None} if isinstance(entry, dict) else entry

    return {
        key: [*map(filled, value)] if isinstance(value, list) else value
        for key, value in written.items()
        if key != "format" and value not in (None, [])
    }


@lru_cache(maxsize=4)
def _lexicon(scheme: Scheme) -> Lexicon:
    return Lexicon(scheme.shape, scheme.words)
