"""Shrinks a counterexample: removes whatever it still fails without."""

from collections.abc import Callable, Iterator
from datetime import UTC, datetime

from prestart.eval.authoring.context_records import input_shape
from prestart.eval.authoring.packages import FlatPackage, Package
from prestart.facts.reading import Record
from prestart.facts.shape import Shape
from prestart.rules.scheme import Scheme


def shrink(package: Package, scheme: Scheme, still_fails: Callable[[Package], object]) -> Package:
    def candidates(larger: Package) -> Iterator[Package]:
        for each in _smaller(FlatPackage.of(scheme, larger), input_shape(scheme)):
            # What one record implies of another comes back when it is taken out.
            made = each.package(scheme)
            if made.fingerprint != larger.fingerprint:
                yield made
        if larger.start.utcoffset():
            yield larger._replace(start=larger.start.astimezone(UTC))

    while smaller := next(filter(still_fails, candidates(package)), None):
        package = smaller
    return package


def _smaller(package: FlatPackage, shape: Shape) -> Iterator[FlatPackage]:
    records, doubts = package.records, package.doubts
    for position in range(len(doubts)):
        yield package._replace(doubts=doubts[:position] + doubts[position + 1 :])
    for position in range(len(records)):
        yield package._replace(records=records[:position] + records[position + 1 :])
    for position, doubt in enumerate(doubts):
        for part, nothing in (("controls", ()), ("topics", ()), ("item", None)):
            if getattr(doubt, part):
                plainer = doubt.model_copy(update={part: nothing})
                yield package._replace(doubts=(*doubts[:position], plainer, *doubts[position + 1 :]))
    for position, record in enumerate(records):
        for simpler in _simpler(record, shape):
            yield package._replace(records=(*records[:position], simpler, *records[position + 1 :]))


def _simpler(record: Record, shape: Shape) -> Iterator[Record]:
    record_type = shape.records[record.type]
    for name, value in record.fields.items():
        if record_type.shape == "rows" and not record_type.fields[name].needed:
            yield Record(type=record.type, fields={key: each for key, each in record.fields.items() if key != name})
        if isinstance(value, tuple):
            for position in range(len(value)):
                yield Record(type=record.type, fields=record.fields | {name: value[:position] + value[position + 1 :]})
        if isinstance(value, datetime) and value.utcoffset():
            yield Record(type=record.type, fields=record.fields | {name: value.astimezone(UTC)})
