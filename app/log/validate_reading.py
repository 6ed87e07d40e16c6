"""Checks a corrected or logged reading against a scheme's record types."""

from datetime import date, datetime
from decimal import Decimal

from prestart.facts.reading import Reading
from prestart.facts.shape import Field, Shape

_VALUE_TYPES = {"number": Decimal, "time": datetime, "date": date}


def why_invalid(reading: Reading, shape: Shape) -> str | None:
    """Why clauses written for this shape would misread the reading, if they would."""
    for name in (*(record.type for record in reading.records), *(doubt.record for doubt in reading.doubts)):
        if name is not None and name not in shape.records:
            return f"the scheme has no record type `{name}`"
    for doubt in reading.doubts:
        if doubt.record and (stray := sorted(set(doubt.topics) - set(shape.topics(doubt.record)))):
            return f"the scheme's `{doubt.record}` has no topic `{stray[0]}`"
    for record in reading.records:
        fields = shape.records[record.type].fields
        for name in {**fields, **record.fields}:
            if name not in fields or not _is_valid(record.fields.get(name), fields[name], shape):
                return f"the `{name}` of a `{record.type}` is not one that the scheme takes"
    return None


def _is_valid(value: object, field: Field, shape: Shape) -> bool:
    if value is None or value == ():
        return not field.needed
    values = value if field.many and isinstance(value, tuple) else (value,)
    vocabulary = shape.vocabularies.get(field.type)
    if vocabulary and not vocabulary.open:
        return all(each in vocabulary.values for each in values)
    return all(type(each) is _VALUE_TYPES.get(field.type, str) for each in values)
