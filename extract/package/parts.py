"""What a file's reading says about the file: its role, its permit numbers and its places."""

from collections.abc import Iterable, Iterator

from prestart.facts.places import place_name
from prestart.facts.reading import Reading, Record, Span
from prestart.facts.references import NumberIndex
from prestart.facts.same_place import is_a_spot
from prestart.facts.shape import Shape


class Part:
    """One file of a package, once it is read."""

    def __init__(self, name: str, reading: Reading, shape: Shape) -> None:
        self.name, self.reading, self._shape = name, reading, shape
        self.serves_as = reading.form.serves_as if reading.form else "permit"
        self.work = {_first_value(it) for it in reading.records if shape.records[it.type].is_kind_of_work}
        self.declares_work = bool(self.work)
        # Its number, if it has one, may only be that of the paper which it goes with.
        self.is_only_a_log = self.serves_as != "permit" and not self.work
        # It has a kind of work, a number, a window or the like.
        self.has_a_heading = self.declares_work or any(shape.records[it.type].is_per_permit for it in reading.records)
        numbers = [it for it in reading.records if shape.records[it.type].is_own_number]
        others = [it for it in reading.records if it not in numbers]
        self.own_numbers = {_first_value(it): it for it in numbers}
        self.cited = [text for _, text in self._values(others, "type", "reference")]
        naming = (it for it in others if shape.records[it.type].names_another)
        self.links = {text: record for record, text in self._values(naming, "type", "reference")}
        placed = [(self.span_of(record), text) for record, text in self._values(others, "names_a", "place")]
        placed += [(span, span.quote) for span in reading.locations]
        named = ((span, place_name(text)) for span, text in placed)
        self.places = [(span, name) for span, name in named if not (self.is_only_a_log and is_a_spot(name))]

    def _values(self, records: Iterable[Record], key: str, wanted: str) -> Iterator[tuple[Record, str]]:
        for record in records:
            for name, field in self._shape.records[record.type].fields.items():
                if getattr(field, key) == wanted and (value := record.fields.get(name)):
                    yield from ((record, str(it)) for it in (value if isinstance(value, tuple) else [value]))

    def span_of(self, record: Record) -> Span:
        return next(iter(record.evidence), None) or Span.of_file(self.name)

    def lines_of_rows(self) -> set[int]:
        """The lines that each give one item of many, such as a test."""
        rows = (it for it in self.reading.records if self._shape.records[it.type].identity)
        return {span.line for it in rows for span in it.evidence}

    def names(self, other: "Part") -> bool:
        return bool(matching(self.cited, other.own_numbers)) and not matching(self.own_numbers, other.own_numbers)

    def continues(self, permit: "Part") -> bool:
        """It is a further sheet of that permit. A note or an email cannot be, since no form was taught for it."""
        is_its_own = matching(self.own_numbers, permit.own_numbers) if self.own_numbers else not self.has_a_heading
        return self.serves_as == "permit" and bool(self.reading.form and is_its_own)


def matching(numbers: Iterable[str], others: Iterable[str]) -> list[str]:
    """Those of `numbers` that are also in `others`, however they are spelt."""
    index = NumberIndex((other, other) for other in others)
    return [number for number in numbers if index.find(number)]


def _first_value(record: Record) -> str:
    return str(next(iter(record.fields.values())))
