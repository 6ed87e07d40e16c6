"""A model's replies, parsed. Nothing here is a fact yet: grounding decides that."""

import re
from typing import Any, NamedTuple

from prestart.extract.model.calls.client import Answer
from prestart.extract.model.calls.schema import (
    CallFailed,
    OutsideSchema,
    as_list,
    as_object,
    as_text,
    parse_json,
    without_repeats,
)
from prestart.extract.model.prompt import CONCERNS, FLAT, HARMLESS, NOT_GIVEN, QUOTES, UNCLEAR
from prestart.facts.limits import MAX_RECORDS
from prestart.facts.models import ModelUsed
from prestart.facts.shape import Shape

_LONGEST_REASON = 300


class Claim(NamedTuple):
    """A record as the model wrote it, without the fields that it left out."""

    type: str
    fields: dict[str, str | tuple[str, ...]]
    quotes: tuple[str, ...]


class Extraction(NamedTuple):
    claims: tuple[Claim, ...] = ()
    unclear: tuple[str, ...] = ()
    harmless: frozenset[int] = frozenset()


class Concern(NamedTuple):
    quote: str
    why: str


class Replies(NamedTuple):
    """One model's two answers. Neither request saw the other's reply, the other model's, or what code read."""

    model: ModelUsed
    is_qualified: bool
    first: Answer[Extraction]
    second: Answer[tuple[Concern, ...]]

    @property
    def extraction(self) -> Extraction:
        return self.first.reply or Extraction()


def parse_extraction(content: str, shape: Shape) -> Extraction:
    # Numbers stay as text, so that no digit is lost.
    reply = parse_json(content, parse_float=str, parse_int=str)
    lists = as_object(reply, {*shape.record_by_key, FLAT, UNCLEAR, HARMLESS})
    claims = [
        _claim(entry, record, shape) for key, record in shape.record_by_key.items() for entry in as_list(lists.get(key))
    ]
    claims += [_flat_claim(entry, shape) for entry in as_list(lists.get(FLAT))]
    # An empty record is a way to say that there is none.
    claims = [claim for claim in claims if claim.fields or claim.quotes]
    if len(claims) > MAX_RECORDS:
        raise CallFailed(f"gave more than {MAX_RECORDS:,} records")
    numbers = _texts(lists.get(HARMLESS))
    if not all(re.fullmatch("[0-9]{1,6}", number) for number in numbers):
        raise OutsideSchema("something else where a passage's number belongs")
    return Extraction(tuple(claims), _texts(lists.get(UNCLEAR)), frozenset(map(int, numbers)))


def parse_concerns(content: str) -> tuple[Concern, ...]:
    listed = as_object(parse_json(content), {CONCERNS}).get(CONCERNS)
    # Only a list that is there and empty says that there is no concern.
    if listed is None:
        raise OutsideSchema("no list of concerns")
    entries = (as_object(entry, set(Concern._fields)) for entry in as_list(listed))
    return tuple(
        Concern(as_text(entry.get("quote")), " ".join(as_text(entry.get("why")).split())[:_LONGEST_REASON])
        for entry in entries
    )


def _claim(entry: Any, record: str, shape: Shape) -> Claim:
    declared = shape.records[record].fields
    given = as_object(entry, {*declared, QUOTES})
    fields = {
        name: _texts(given[name]) if field.many else as_text(given[name])
        for name, field in declared.items()
        if given.get(name) not in (None, "", NOT_GIVEN, field.default)
    }
    return Claim(record, {name: value for name, value in fields.items() if value}, _texts(given.get(QUOTES)))


def _flat_claim(entry: Any, shape: Shape) -> Claim:
    given = as_object(entry, {"key", "fields", QUOTES})
    if (record := shape.record_by_key.get(as_text(given.get("key")))) is None:
        raise OutsideSchema("a key that was not asked for")
    listed = (as_object(each, {"name", "value"}) for each in as_list(given.get("fields")))
    pairs = [(as_text(each.get("name")), each.get("value")) for each in listed]
    many = [name for name, field in shape.records[record].fields.items() if field.many]
    lists = [(name, [value for each, value in pairs if each == name]) for name in many]
    singles = [pair for pair in pairs if pair[0] not in many]
    return _claim(without_repeats([*singles, *lists, (QUOTES, given.get(QUOTES))]), record, shape)


def _texts(given: Any) -> tuple[str, ...]:
    return tuple(filter(None, map(as_text, as_list(given))))
