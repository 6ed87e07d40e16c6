"""A reading written out as JSON or YAML, in the shape that the scheme's record types give it."""

import re
from collections.abc import Iterable
from contextlib import suppress

from prestart.extract.document import Document
from prestart.extract.lexicon import Lexicon
from prestart.extract.phrases import blanked, words_of
from prestart.extract.values.calendar import Calendar
from prestart.extract.values.quantities import BOUND_SIGNS
from prestart.extract.values.times import find_times
from prestart.facts.errors import InputError, suggest
from prestart.facts.reading import READING_FORMAT, Doubt, Proposal, Reading, Record
from prestart.facts.shape import TEXT_TYPES, Field, Shape
from prestart.facts.tree import Tree
from prestart.facts.values import Value, parse_number, parse_time
from prestart.facts.words import UNCLEAR

_OWN_KEYS = ("format", "doubts")
_DOUBT_KEYS = ("quote", "reason", "record", "topics", "item", "controls", "proposals", "breach")


def is_reading(tree: Tree, shape: Shape) -> bool:
    """A stray key does not make a reading into somebody's export: it is refused, by name."""
    keys = {key.text for key, _ in tree.pairs}
    known = keys & {*shape.record_by_key, *_OWN_KEYS}
    lists = {record.key for record in shape.records.values() if record.shape == "list" and not record.optional}
    return bool(known - set(_OWN_KEYS)) and (keys == known or (lists <= keys and len(known) >= 3 * len(keys - known)))


def read_reading(tree: Tree, document: Document, lexicon: Lexicon, calendar: Calendar) -> Reading:
    reader = _Reader(document, lexicon, calendar)
    shape = lexicon.shape
    for key, value in reader.mapping(tree, [*shape.record_by_key, *_OWN_KEYS], "a reading").items():
        if key == "format" and value.text != str(READING_FORMAT):
            raise InputError(f"its format is not one that this release reads (it reads format {READING_FORMAT})")
        if key == "doubts":
            reader.doubts += [reader.doubt(entry) for entry in reader.listed(value, key)]
        elif name := shape.record_by_key.get(key):
            for entry in [value] if shape.records[name].shape == "one" else reader.listed(value, key):
                reader.add(name, entry)
    return Reading(records=tuple(reader.records), doubts=tuple(reader.doubts), zone=calendar.zone_used)


def _whole_time(text: str) -> str:
    if words_of(blanked(text, find_times(text, expected=True).places)):
        raise ValueError(f"“{text}” is not a date or time")
    return text


class _Reader:
    def __init__(self, document: Document, lexicon: Lexicon, calendar: Calendar) -> None:
        self._document = document
        self._lexicon = lexicon
        self._shape = lexicon.shape
        self._calendar = calendar
        self.records: list[Record] = []
        self.doubts: list[Doubt] = []

    def mapping(self, tree: Tree, known: Iterable[str], what: str) -> dict[str, Tree]:
        if not tree.is_mapping:
            raise self._refusal(tree, f"{what} must be a mapping of keys to values")
        entries: dict[str, Tree] = {}
        for key, value in tree.pairs:
            if key.text is None or key.text not in known:
                raise self._refusal(key, f"`{key.text}` is not a key of {what}: {suggest(key.text or '', known)}")
            if entries.setdefault(key.text, value) is not value:
                raise self._refusal(key, f"`{key.text}` is given twice")
        return entries

    def listed(self, tree: Tree, key: str) -> list[Tree]:
        if tree.is_mapping or tree.text is not None:
            raise self._refusal(tree, f"`{key}` must be a list")
        return tree.children or []

    def doubt(self, tree: Tree) -> Doubt:
        given = self.mapping(tree, _DOUBT_KEYS, "a doubt")
        text = {key: value.text for key, value in given.items()}
        topics, controls = (
            tuple(entry.text or "" for entry in self.listed(given[key], key)) if key in given else ()
            for key in ("topics", "controls")
        )
        record = text.get("record")
        if record is not None and record not in self._shape.records:
            raise self._refusal(tree, f"`{record}` is not a record type: {suggest(record, self._shape.records)}")
        known = self._shape.topics(record) if record else []
        if stray := [topic for topic in topics if topic not in known]:
            raise self._refusal(tree, f"`{stray[0]}` is not a topic of this doubt's record")
        proposals = self.listed(given["proposals"], "proposals") if "proposals" in given else []
        breach = (text.get("breach") or "").lower() if "breach" in given else "false"
        if breach not in ("true", "false"):
            raise self._refusal(given["breach"], "`breach` must be true or false")
        return Doubt(
            quote=text.get("quote") or "",
            reason=text.get("reason") or "The reading holds a doubt that gives no reason.",
            record=record,
            topics=topics,
            item=text.get("item"),
            controls=controls,
            proposals=tuple(map(self.proposal, proposals)),
            breach=breach == "true",
        )

    def proposal(self, tree: Tree) -> Proposal:
        given = self.mapping(tree, Proposal.model_fields, "a proposal")
        record = given["record"].text if "record" in given else None
        if record not in self._shape.records or "fields" not in given:
            raise self._refusal(tree, "a proposal needs a `record` that the scheme has, and its `fields`")
        entries = self.mapping(given["fields"], self._shape.records[record].fields, f"a proposed `{record}`")
        fields = {
            name: value.text or tuple(entry.text or "" for entry in self.listed(value, name))
            for name, value in entries.items()
        }
        return Proposal(record=record, fields=fields, by=given["by"].text if "by" in given else None)

    def add(self, name: str, tree: Tree) -> None:
        record_type = self._shape.records[name]
        if record_type.shape == "one" and tree.text is None and tree.children is None:
            return
        given = {record_type.sole_field: tree}
        if record_type.shape == "rows":
            given = self.mapping(tree, [*record_type.fields, "quote"], f"an entry of `{record_type.key}`")
        fields: dict[str, Value] = {}
        faults = []
        for field_name, field in record_type.fields.items():
            try:
                fields = self._values(field_name, field, given.get(field_name)) | fields
            except ValueError as error:
                faults.append(str(error))
        span = self._document.span(tree.start, tree.end)
        record = Record(type=name, fields=fields, evidence=(span,))
        if faults:
            reason = f"This {record_type.called} cannot be used: {'; '.join(faults)}."
            topics = record.topics(record_type)
            self.doubts.append(Doubt(quote=span.quote, reason=reason, span=span, record=name, topics=topics))
        else:
            self.records.append(record)

    def _values(self, name: str, field: Field, tree: Tree | None) -> dict[str, Value]:
        """A number can fill its bound's field as well as its own."""
        if tree is not None and tree.children is not None:
            if not field.many or tree.is_mapping:
                raise ValueError(f"its {name} is not a single value")
            return {name: tuple(dict.fromkeys(str(self._value(field, entry.text or "")) for entry in tree.children))}
        text = (tree.text or "").strip() if tree else ""
        if not text:
            if field.needed:
                raise ValueError(f"it has no {name}")
            return {}
        if field.bound and (bound := re.fullmatch(r"([<>])\s*(.*)", text)):
            return {name: self._value(field, bound[2]), field.bound: BOUND_SIGNS[bound[1]]}
        value = self._value(field, text)
        return {name: (str(value),) if field.many else value}

    def _value(self, field: Field, text: str) -> Value:
        if field.type in TEXT_TYPES:
            return text
        if field.type == "number":
            return parse_number(text)
        if field.type == "time":
            with suppress(ValueError):
                return self._calendar.place(parse_time(text))
            return self._calendar.moment(_whole_time(text))
        if field.type == "date":
            return self._calendar.full_date(_whole_time(text))
        vocabulary = self._shape.vocabularies[field.type]
        if same := [value for value in vocabulary.values if words_of(value) == words_of(text)]:
            return same[0]
        if not vocabulary.open:
            raise ValueError(f"“{text}” is not one of {', '.join(vocabulary.values)}")
        known = self._lexicon.values(field.type).exactly(words_of(text))
        return known[0] if known and known[0] != UNCLEAR else text

    def _refusal(self, tree: Tree, cause: str) -> InputError:
        return InputError(f"line {self._document.line_of(tree.start)}: {cause}")
