"""Two readings of one document, compared field by field. Where they differ there is no value, and no tiebreak."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from prestart.extract.model.opinion import Opinion
from prestart.extract.phrases import words_of
from prestart.extract.values.quantities import find_references
from prestart.facts.reading import Doubt, Proposal, Record, Span
from prestart.facts.shape import Field, Shape
from prestart.facts.values import Value

# A record, and who read it.
Read = tuple[str, Record]


class Comparison:
    def __init__(self, shape: Shape) -> None:
        self._shape = shape

    def agreed(self, first: Opinion, second: Opinion) -> Opinion:
        """Only what both read is a record. The doubts of each stand, whatever the other made of the passage."""
        ours, theirs = self.only_in(first.records, second.records), self.only_in(second.records, first.records)
        records = [record for record in first.records if record not in ours]
        doubts = [*first.doubts, *second.doubts]
        for record in ours:
            if counterpart := self.counterpart_of(record, theirs):
                theirs.remove(counterpart)
                doubts.append(self.difference((first.reader, record), (second.reader, counterpart)))
            else:
                doubts.append(self._alone(first.reader, record, second.reader))
        doubts += [self._alone(second.reader, record, first.reader) for record in theirs]
        readers, concerns = f"{first.reader} with {second.reader}", [*first.concerns, *second.concerns]
        return Opinion(readers, records, doubts, concerns, first.accounted & second.accounted)

    def with_one_of_each(self, opinion: Opinion) -> Opinion:
        """A package has one permit number, say. Two values for it are a doubt."""
        records, doubts = list(opinion.records), list(opinion.doubts)
        for name, record_type in self._shape.records.items():
            given = [record for record in opinion.records if record.type == name]
            if record_type.shape == "one" and given[1:]:
                differing = self.only_in(given, given[:1])
                records = [record for record in records if record not in (given if differing else given[1:])]
                if differing:
                    readings = [(opinion.reader, record) for record in (given[0], *differing)]
                    doubts.append(self.doubt(f"{opinion.reader} read more than one {record_type.called}.", readings))
        return replace(opinion, records=records, doubts=doubts)

    def only_in(self, records: Iterable[Record], others: Sequence[Record], *, in_part: bool = False) -> list[Record]:
        """Those with no match among the others. With `in_part`, a match may have further fields."""
        return [
            record
            for record in records
            if not any(other.type == record.type and not self._differing(record, other, in_part) for other in others)
        ]

    def counterpart_of(self, record: Record, others: Iterable[Record]) -> Record | None:
        """Another reading of the same item."""
        record_type = self._shape.records[record.type]
        # One gas is tested many times, so a name that is only a kind does not tell two items apart.
        is_named = record_type.identity not in (None, record_type.topic)
        for other in (other for other in others if other.type == record.type):
            if record_type.shape == "one":
                return other
            key = record_type.identity or record_type.topic
            is_alike = key is not None and key not in self._differing(record, other)
            if is_alike and (is_named or overlap(record.evidence, other.evidence)):
                return other
        return None

    def contradicts(self, one: Record, other: Record) -> bool:
        """They differ on a time or a figure, which may come to matter at another start or beside another permit."""
        fields = self._shape.records[one.type].fields
        differing = self._differing(other, one, in_part=True)
        return any(fields[name].type in ("time", "date", "number") for name in differing)

    def difference(self, one: Read, other: Read) -> Doubt:
        names = " and ".join(self._differing(one[1], other[1])).replace("_", " ")
        called = self._shape.records[one[1].type].called
        return self.doubt(f"{one[0]} and {other[0]} differ on the {names} of this {called}.", [one, other])

    def doubt(self, reason: str, readings: Sequence[Read]) -> Doubt:
        record = readings[0][1]
        record_type, span = self._shape.records[record.type], next(iter(record.evidence), None)
        return Doubt(
            quote=span.quote if span else "",
            span=span,
            reason=reason,
            record=record.type,
            topics=tuple(sorted({topic for _, each in readings for topic in each.topics(record_type)})),
            proposals=tuple(Proposal.of(each.type, each.fields, reader) for reader, each in readings),
        )

    def _alone(self, reader: str, record: Record, other: str) -> Doubt:
        called = self._shape.records[record.type].called
        return self.doubt(f"{reader} read this {called}, and {other} did not.", [(reader, record)])

    def _differing(self, one: Record, other: Record, in_part: bool = False) -> list[str]:
        return [
            name
            for name, field in self._shape.records[one.type].fields.items()
            if not (in_part and one.fields.get(name) in (None, (), field.default))
            and not _is_same(one.fields.get(name, field.default), other.fields.get(name, field.default), field)
        ]


def overlap(spans: Iterable[Span], others: Sequence[Span]) -> bool:
    return any(span.overlaps(other) for span in spans for other in others)


def is_free_text(field: Field) -> bool:
    return field.type == "text" and not field.names_a


def _is_same(one: Value | None, other: Value | None, field: Field) -> bool:
    """Free text can be cut in many ways, and so can a name with a title before it."""
    if is_free_text(field):
        return True
    if isinstance(one, tuple) and isinstance(other, tuple):
        return set(one) == set(other)
    if not (isinstance(one, str) and isinstance(other, str) and one and other):
        return one == other or (one in (None, ()) and other in (None, ()))
    if field.type in ("name", "text"):
        words, others = (_naming_words(text) for text in (one, other))
        return words <= others or others <= words
    return "".join(words_of(one)) == "".join(words_of(other)) if field.type == "reference" else one == other


def _naming_words(text: str) -> set[str]:
    return set(words_of(" ".join(match[0] for match in find_references(text)) or text))
