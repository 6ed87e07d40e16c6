"""A record's values as the text of a form's fields, and back."""

from collections.abc import Mapping, Sequence
from datetime import UTC, date, datetime, tzinfo
from decimal import Decimal

from prestart.engine.report import Report
from prestart.facts.reading import Record
from prestart.facts.shape import Field, Shape
from prestart.facts.values import Value, parse_date, parse_number, parse_time
from prestart.facts.zones import place_in
from prestart.render.safe import one_line

# By field, the text of each value. A field that is left blank has none.
FieldTexts = dict[str, tuple[str, ...]]


def tidy(texts: Sequence[str]) -> tuple[str, ...]:
    return tuple(filter(None, map(one_line, texts)))


def wall_clock(moment: datetime, zone: tzinfo | None) -> str:
    """The local time, as a browser's date and time field holds it."""
    local = moment.astimezone(zone).replace(tzinfo=None)
    return local.isoformat(timespec="seconds" if local.second else "minutes")


def shown(shape: Shape, record_type: str, values: Mapping[str, Value], zone: tzinfo) -> FieldTexts:
    """The text of each field. `values` are a record's, or a proposal's, whose times are text."""

    def texts(field: Field, value: Value) -> tuple[str, ...]:
        if field.type == "time" and isinstance(value, str) and value:
            value = datetime.fromisoformat(value)
        if isinstance(value, datetime):
            return (wall_clock(value if value.tzinfo else value.replace(tzinfo=zone), zone),)
        each = value if isinstance(value, tuple) else (str(value),)
        vocabulary = shape.vocabularies.get(field.type)
        if vocabulary and vocabulary.open:
            each = tuple(vocabulary.values.get(text) or text for text in each)
        return tuple(sorted(tidy(each)))

    def readable(field: Field, value: Value) -> tuple[str, ...]:
        try:
            return texts(field, value)
        except ValueError:
            return ()

    fields = shape.records[record_type].fields
    return {name: readable(field, values.get(name, field.default or "")) for name, field in fields.items()}


def value_of(shape: Shape, field: Field, texts: tuple[str, ...], zone: tzinfo) -> Value:
    """Raises ValueError, naming the cause."""
    if field.many:
        return tuple(dict.fromkeys(_word(shape, field, text) for text in texts))
    if len(texts) > 1:
        raise ValueError("it takes one value")
    if field.type == "number":
        return parse_number(texts[0])
    if field.type == "date":
        return parse_date(texts[0])
    if field.type == "time":
        moment = parse_time(texts[0])
        return moment if moment.tzinfo else place_in(zone, moment)
    return _word(shape, field, texts[0])


def _word(shape: Shape, field: Field, text: str) -> str:
    if not (vocabulary := shape.vocabularies.get(field.type)) or text in vocabulary.values:
        return text
    for value, said in vocabulary.values.items():
        if _squeezed(text) in (_squeezed(value), _squeezed(said)):
            return value
    if vocabulary.open:
        return text
    raise ValueError(f"“{text}” is not one of {', '.join(vocabulary.values)}")


def _squeezed(text: str) -> str:
    return "".join(text.casefold().split())


def in_words(shape: Shape, record: Record, zone: tzinfo) -> str:
    """Each value that the record has, in the scheme's words."""

    def say(field: Field, value: Value) -> str:
        if isinstance(value, tuple):
            return " and ".join(say(field, each) for each in value)
        if isinstance(value, datetime):
            return wall_clock(value, zone).replace("T", " ")
        if isinstance(value, date | Decimal) or field.type not in shape.vocabularies:
            return str(value)
        return shape.vocabularies[field.type].values.get(value, value)

    fields = shape.records[record.type].fields
    said = {name: say(fields[name], record.fields[name]) for name in fields if name in record.fields}
    for name, field in fields.items():
        if name in said and (field.unit or field.bound):
            figure = (said.pop(field.bound or "", ""), said[name], said.pop(field.unit or "", ""))
            said[name] = " ".join(filter(None, figure))
    return ", ".join(filter(None, said.values()))


def described(shape: Shape, record: Record, zone: tzinfo) -> str:
    return f"{shape.records[record.type].called}: {in_words(shape, record, zone)}"


def zone_of(report: Report) -> tzinfo:
    """The one in which the report's sentences give their times."""
    return (report.wording.start.tzinfo if report.wording.start else None) or UTC
