"""A model's reply as claims. Nothing here is a fact yet: the guards decide that."""

import json
import re
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from prestart.extract.model.prompt import QUOTES, SET_ASIDE, UNCLEAR
from prestart.facts.limits import MAX_RECORDS
from prestart.facts.shape import Field, Shape
from prestart.facts.values import Value, parse_date, parse_number, parse_time

# Servers that cannot enforce a schema often return the JSON in a Markdown fence.
_FENCE = re.compile(r"\s*```(?:json)?(.*)```\s*", re.DOTALL)


class NoReading(Exception):
    """A call that gave nothing to check. The message ends a sentence that begins with the model's name."""


@dataclass(frozen=True)
class Claim:
    """A record as the model gave it. Its times are wall-clock times with no zone."""

    type: str
    fields: dict[str, Value]
    quotes: tuple[str, ...]
    # Values that have the right JSON type but cannot be, such as the 30th of February.
    impossible: tuple[str, ...] = ()


@dataclass(frozen=True)
class Reply:
    claims: tuple[Claim, ...]
    unclear: tuple[str, ...]
    set_aside: tuple[str, ...]


def parse_reply(content: str, shape: Shape) -> Reply:
    fenced = _FENCE.fullmatch(content)
    try:
        data = json.loads(
            fenced[1] if fenced else content, parse_float=Decimal, parse_int=Decimal, object_pairs_hook=_no_repeats
        )
    except (ValueError, ArithmeticError, RecursionError):
        raise NoReading("gave a reply that is not valid JSON") from None
    lists = _object(data, {*shape.record_by_key, UNCLEAR, SET_ASIDE})
    claims = [
        _claim(entry, record, shape) for key, record in shape.record_by_key.items() for entry in _list(lists.get(key))
    ]
    if len(claims) > MAX_RECORDS:
        raise NoReading(f"gave more than {MAX_RECORDS:,} records")
    return Reply(tuple(claims), _texts(lists.get(UNCLEAR)), _texts(lists.get(SET_ASIDE)))


def _claim(entry: Any, record: str, shape: Shape) -> Claim:
    declared = shape.records[record].fields
    given = _object(entry, {*declared, QUOTES})
    fields: dict[str, Value] = {}
    impossible = []
    for name, field in declared.items():
        if given.get(name) not in (None, "", [], field.default):
            try:
                fields[name] = _value(given[name], field, shape)
            except ValueError as error:
                impossible.append(str(error))
    return Claim(record, fields, _texts(given.get(QUOTES)), tuple(impossible))


def _value(given: Any, field: Field, shape: Shape) -> Value:
    if field.many:
        return tuple(sorted({_listed(text, field, shape) for text in _texts(given)}))
    if field.type == "number":
        if not isinstance(given, Decimal | str):
            raise _outside_schema("something else where a number belongs")
        return parse_number(str(given))
    text = _text(given)
    if field.type == "time":
        if (moment := parse_time(text)).tzinfo:
            raise ValueError(f"“{text}” has a zone, which is not the model's to give")
        return moment
    return parse_date(text) if field.type == "date" else _listed(text, field, shape)


def _listed(text: str, field: Field, shape: Shape) -> str:
    vocabulary = shape.vocabularies.get(field.type)
    if vocabulary and not vocabulary.open and text not in vocabulary.values:
        raise ValueError(f"“{text}” is no {field.type.replace('_', ' ')} of this scheme")
    return text


def _no_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    # JSON would keep the last, and so drop a list unseen.
    if len(mapping := dict(pairs)) < len(pairs):
        raise _outside_schema("a key twice")
    return mapping


def _object(given: Any, keys: set[str]) -> dict[str, Any]:
    if not isinstance(given, dict):
        raise _outside_schema("something else where an object belongs")
    if not given.keys() <= keys:
        raise _outside_schema("a key that was not asked for")
    return given


def _list(given: Any) -> list[Any]:
    if not isinstance(given, list | None):
        raise _outside_schema("something else where a list belongs")
    return given or []


def _texts(given: Any) -> tuple[str, ...]:
    return tuple(_text(item) for item in _list(given))


def _text(given: Any) -> str:
    if not isinstance(given, str):
        raise _outside_schema("something else where text belongs")
    # Half a surrogate pair is valid JSON, but cannot be printed.
    return given.encode(errors="replace").decode().strip()


def _outside_schema(what: str) -> NoReading:
    return NoReading(f"gave a reply outside the schema, with {what}")
