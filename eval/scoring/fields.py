"""Scores a reading field by field, and gives every miss one cause."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from prestart.facts.config import Model
from prestart.facts.reading import Doubt, Reading
from prestart.facts.shape import TEXT_TYPES, Field, RecordType, Shape
from prestart.facts.values import PARSERS, Value, to_json

# A record's fields. In the gold, None means that the document shows no value, and a field left out is not scored.
Fields = dict[str, Value | None]
GoldReading = dict[str, list[Fields]]


class Cause(StrEnum):
    FILE_NOT_READ = "file_not_read"
    DOUBTED = "doubted"
    DROPPED = "dropped"
    LEFT_BLANK = "left_blank"
    WRONG_VALUE = "wrong_value"
    INVENTED = "invented"


class FieldMiss(Model):
    record: str
    # One field of a record that was found, or every scored field of one that was missed or invented.
    fields: tuple[str, ...]
    cause: Cause
    expected: str = ""
    got: str = ""
    passage: str = ""


@dataclass(frozen=True)
class _Found:
    fields: Fields
    passage: str


def parse_gold_reading(written: dict[str, Any], shape: Shape) -> GoldReading:
    """Raises ValueError. A record type that the gold leaves out is not scored."""
    gold = {}
    for key, value in written.items():
        if key in ("format", "doubts"):
            continue
        if key not in shape.record_by_key:
            raise ValueError(f"“{key}” is not a key of this scheme's reading")
        record_type = shape.records[shape.record_by_key[key]]
        entries = value if record_type.shape != "one" else [] if value is None else [value]
        if not isinstance(entries, list):
            raise ValueError(f"“{key}” must be a list")
        gold[shape.record_by_key[key]] = [_gold_record(entry, record_type, shape) for entry in entries]
    return gold


def _gold_record(entry: Any, record_type: RecordType, shape: Shape) -> Fields:
    written = entry if record_type.shape == "rows" else {record_type.sole_field: entry}
    if not isinstance(written, dict):
        raise ValueError(f"each entry of “{record_type.key}” must be an object")
    if unknown := written.keys() - record_type.fields.keys() - {"quote"}:
        raise ValueError(f"“{min(unknown)}” is not a field of “{record_type.key}”")
    fields = record_type.fields.items()
    return {name: _gold_value(written[name], field, shape) for name, field in fields if name in written}


def _gold_value(written: Any, field: Field, shape: Shape) -> Value | None:
    if written is None:
        return None
    if isinstance(written, dict) or isinstance(written, list) != field.many:
        raise ValueError(f"“{written}” must be {'a list' if field.many else 'a single value'}")
    texts = tuple(map(str, written if field.many else [written]))
    vocabulary = shape.vocabularies.get(field.type)
    if vocabulary and not vocabulary.open and (unknown := set(texts) - vocabulary.values.keys()):
        raise ValueError(f"“{min(unknown)}” is not a known {field.type}")
    return texts if field.many else PARSERS.get(field.type, str)(texts[0])


def count_fields(gold: GoldReading) -> dict[str, int]:
    return Counter(f"{record}.{name}" for record, entries in gold.items() for entry in entries for name in entry)


def field_misses(gold: GoldReading, reading: Reading | None, shape: Shape, text: str) -> Iterator[FieldMiss]:
    """`reading` is None where the file was refused. `text` is the document, to show what a reader passed over."""
    for record, expected in gold.items():
        record_type = shape.records[record]
        found = [
            _Found(dict(entry.fields), " … ".join(span.quote for span in entry.evidence))
            for entry in (reading.records if reading else ())
            if entry.type == record
        ]
        for wanted, got in _paired(_distinct(found, record_type), expected, record_type):
            if wanted is not None and got:
                yield from _differences(record, record_type, wanted, got)
            elif got:
                shown = _shown(got.fields)
                names = tuple(got.fields)
                yield FieldMiss(record=record, fields=names, cause=Cause.INVENTED, got=shown, passage=got.passage)
            elif wanted:
                cause, passage = _why_absent(record, record_type, wanted, reading, text)
                shown = _shown(wanted)
                yield FieldMiss(record=record, fields=tuple(wanted), cause=cause, expected=shown, passage=passage)


def _distinct(found: list[_Found], record_type: RecordType) -> list[_Found]:
    """A hazard that the document names twice is declared once."""
    return found if record_type.shape == "rows" else list({_shown(each.fields): each for each in found}.values())


def _paired(
    found: list[_Found], expected: list[Fields], record_type: RecordType
) -> Iterator[tuple[Fields | None, _Found | None]]:
    """Best matches first. Two records are the same one if they share their name or most of their fields."""
    candidates = []
    for gold_index, wanted in enumerate(expected):
        for found_index, got in enumerate(found):
            agreed = [name for name in wanted if _agree(record_type.fields[name], wanted[name], got.fields.get(name))]
            if record_type.shape == "one" or record_type.identity in agreed or 2 * len(agreed) > len(wanted):
                candidates.append((-len(agreed), record_type.identity not in agreed, gold_index, found_index))
    unpaired_gold, unpaired_found = dict(enumerate(expected)), dict(enumerate(found))
    for *_, gold_index, found_index in sorted(candidates):
        if gold_index in unpaired_gold and found_index in unpaired_found:
            yield unpaired_gold.pop(gold_index), unpaired_found.pop(found_index)
    yield from ((wanted, None) for wanted in unpaired_gold.values())
    yield from ((None, got) for got in unpaired_found.values())


def _agree(field: Field, wanted: Value | None, got: Value | None) -> bool:
    def comparable(value: Value | None) -> object:
        if isinstance(value, tuple):
            return frozenset(value) or None
        if isinstance(value, str) and field.type in TEXT_TYPES:
            return value.casefold().replace("_", " ").split() or None
        return None if value == field.default else value

    return comparable(wanted) == comparable(got)


def _differences(record: str, record_type: RecordType, wanted: Fields, got: _Found) -> Iterator[FieldMiss]:
    for name, value in wanted.items():
        read = got.fields.get(name)
        if not _agree(record_type.fields[name], value, read):
            yield FieldMiss(
                record=record,
                fields=(name,),
                cause=Cause.LEFT_BLANK if read in (None, "", ()) else Cause.WRONG_VALUE,
                expected=_shown({name: value}),
                got=_shown({name: read}),
                passage=got.passage,
            )


def _why_absent(
    record: str, record_type: RecordType, wanted: Fields, reading: Reading | None, text: str
) -> tuple[Cause, str]:
    # The fields that a document writes as they are, the record's name first.
    names = sorted(wanted, key=lambda name: name != record_type.identity)
    literal = (*TEXT_TYPES, "number")
    clues = [str(wanted[name]) for name in names if wanted[name] and record_type.fields[name].type in literal]
    sentences = re.split(r"\n|(?<=[a-z0-9]{2}[.!?]) ", text)
    passage = next((sentence.strip() for clue in clues for sentence in sentences if clue in sentence), "")
    if reading is None:
        return Cause.FILE_NOT_READ, passage
    doubts = [doubt for doubt in reading.doubts if _could_mean(doubt, record, record_type, wanted)]
    if not doubts:
        return Cause.DROPPED, passage
    naming_it = (doubt.quote for clue in clues for doubt in doubts if clue in doubt.quote)
    return Cause.DOUBTED, next(naming_it, passage or doubts[0].quote)


def _could_mean(doubt: Doubt, record: str, record_type: RecordType, wanted: Fields) -> bool:
    topic = wanted.get(record_type.topic or "")
    topics = set(topic) if isinstance(topic, tuple) else {topic}
    on_topic = not doubt.topics or not topic or not topics.isdisjoint(doubt.topics)
    return doubt.record in (None, record) and on_topic


def _shown(fields: Fields) -> str:
    written = ("nothing" if value is None else to_json(value) for value in fields.values())
    return ", ".join(" + ".join(value) if isinstance(value, list) else str(value) for value in written)
