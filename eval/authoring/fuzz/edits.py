"""Small random changes to a package, from any scheme's record types. Values are drawn near its thresholds."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import date, datetime, timedelta, timezone
from decimal import Decimal
from fractions import Fraction
from random import Random

from prestart.eval.authoring.comparable_text import TextGroup, text_groups
from prestart.eval.authoring.context_records import input_shape
from prestart.eval.authoring.fuzz.thresholds import Threshold, thresholds_of
from prestart.eval.authoring.packages import FlatPackage, Package, synthetic_doubt, typed
from prestart.facts.reading import Reading, Record
from prestart.facts.values import DAY, HOUR, MINUTE, YEARS, Exact, Value, exact
from prestart.rules.operators import ORDERED_TYPES
from prestart.rules.program import Program
from prestart.rules.scheme import Scheme

_MOST_RECORDS = 20
_MOST_DOUBTS = 3
# How far from a threshold, either way. Most often on it, or as close as can be.
_STEPS: dict[str, Sequence[Exact]] = {
    "number": (0, 0, Fraction(1, 10**9), Fraction(1, 10), 1, 3),
    "time": (0, 0, 1, MINUTE, 10 * MINUTE, 3 * HOUR),
    "date": (0, DAY, DAY, 40 * DAY),
}
_ZONES = [timezone(timedelta(hours=hours)) for hours in (0, 0, 1, -5, 10, 5.5)]
_EARLIEST, _LATEST = exact(date(YEARS[0] + 1, 1, 1)), exact(date(YEARS[-1] - 1, 1, 1))


class PackageEditor:
    def __init__(self, scheme: Scheme, program: Program, largest: int = 0) -> None:
        """`largest` is the most records in any package that it will start from."""
        self._scheme, self._shape, self._controls = scheme, input_shape(scheme), list(scheme.file.controls)
        self._most_records = max(_MOST_RECORDS, largest + _MOST_RECORDS // 4)
        self._thresholds: dict[tuple[str, str], list[tuple[Threshold, int]]] = defaultdict(list)
        for threshold in thresholds_of(program):
            for position, (name, column, _) in enumerate(threshold.terms):
                self._thresholds[name, column].append((threshold, position))
        self._related = _related_words(program)
        groups = text_groups([(program, self._shape)])
        self._words: dict[tuple[str, str], list[str]] = {}
        self._fields: dict[str, list[str]] = {}
        self._groups: dict[tuple[str, str], TextGroup | None] = {}
        for name, record in self._shape.records.items():
            self._fields[name] = []
            for field_name, field in record.fields.items():
                self._fields[name] += [field_name] * (3 if field.type in ORDERED_TYPES else 1)
                vocabulary, group = self._shape.vocabularies.get(field.type), groups.get((record.key, field_name))
                words = list(vocabulary.values) if vocabulary else []
                if not vocabulary or vocabulary.open:
                    # Few, so that two records often share one.
                    words = [*sorted(group.constants - {""} if group else ()), *words[:2], "X-1", "X-2"]
                self._words[name, field_name] = words
                self._groups[name, field_name] = None if vocabulary else group
        # The context gets a third of the weight, and none where no clause reads it.
        shares = {name: (name in program.reads) / 3 for name in self._shape.of_context}
        self._weights = [min(5, len(fields)) * shares.get(name, 1) for name, fields in self._fields.items()]

    def edited(self, package: Package, others: Sequence[Package], random: Random) -> Package:
        """It may copy records from `others`."""
        return self._edited(FlatPackage.of(self._scheme, package), others, random).package(self._scheme)

    def doubted(self, package: Package, random: Random) -> Package:
        return self._doubt(FlatPackage.of(self._scheme, package), random).package(self._scheme)

    def _edited(self, package: FlatPackage, others: Sequence[Package], random: Random) -> FlatPackage:
        records = package.records
        ways: list[Callable[[FlatPackage, Random], FlatPackage]] = [*[self._add] * 5, self._doubt, self._move_start]
        if len(records) > self._most_records:
            ways = [self._remove]
        elif random.random() < 0.04:
            return self._borrow(package, FlatPackage.of(self._scheme, random.choice(others)), random)
        elif records:
            ways += [self._remove, self._remove, self._repeat, self._repeat, *[self._change] * 7]
        return random.choice(ways)(package, random)

    def _add(self, package: FlatPackage, random: Random) -> FlatPackage:
        name = random.choices(list(self._fields), self._weights)[0]
        record = Record(type=name, fields={})
        for field_name, field in self._shape.records[name].fields.items():
            if field.default is None or random.random() < 0.2 or self._shape.records[name].shape != "rows":
                record = self._with_new_value(record, field_name, package, random)
        return self._with_records(package, [record])

    def _remove(self, package: FlatPackage, random: Random) -> FlatPackage:
        records, position = package.records, random.randrange(len(package.records))
        return package._replace(records=records[:position] + records[position + 1 :])

    def _change(self, package: FlatPackage, random: Random) -> FlatPackage:
        records = list(package.records)
        position = random.choices(range(len(records)), [len(self._fields[each.type]) for each in records])[0]
        records[position] = self._changed(records[position], package, random)
        return package._replace(records=tuple(records))

    def _repeat(self, package: FlatPackage, random: Random) -> FlatPackage:
        return self._with_records(package, [self._changed(random.choice(package.records), package, random)])

    def _borrow(self, package: FlatPackage, other: FlatPackage, random: Random) -> FlatPackage:
        share = random.choice((0.3, 1))
        return self._with_records(package, [each for each in other.records if random.random() < share])

    def _with_records(self, package: FlatPackage, more: Sequence[Record]) -> FlatPackage:
        replaced = {each.type for each in more if self._shape.records[each.type].shape == "one"}
        return package._replace(records=(*(each for each in package.records if each.type not in replaced), *more))

    def _doubt(self, package: FlatPackage, random: Random) -> FlatPackage:
        doubts = package.doubts
        records = [each for each in package.records if each.type not in self._shape.of_context]
        if len(doubts) >= _MOST_DOUBTS or (doubts and random.random() < 0.6):
            return package._replace(doubts=())
        about, item = random.choice([*self._scheme.shape.records, None]), None
        if records and random.random() < 0.4:
            disputed = random.choice(records)
            about, item = disputed.type, disputed.item(self._shape.records[disputed.type])
        topics = self._shape.topics(about) if about else []
        some = (
            tuple(random.sample(each, random.random() < odds and bool(each)))
            for each, odds in ((topics, 0.7), (self._controls, 0.2))
        )
        return package._replace(doubts=(*doubts, synthetic_doubt(about, next(some), item, next(some))))

    def _move_start(self, package: FlatPackage, random: Random) -> FlatPackage:
        """Or moves every time by as much, to where the zone decides the day."""
        if random.random() < 0.5:
            start = self._random_amount("start", "time", "time", None, package, random)
            assert isinstance(start, datetime)
            return package._replace(start=start)
        shift, zone = timedelta(hours=random.randint(-14, 14)), random.choice(_ZONES)

        def moved(value: Value) -> Value:
            return (value + shift).astimezone(zone) if isinstance(value, datetime) else value

        records = [
            Record(type=each.type, fields={name: moved(value) for name, value in each.fields.items()})
            for each in package.records
        ]
        return package._replace(records=tuple(records), start=package.start + shift)

    def _changed(self, record: Record, package: FlatPackage, random: Random) -> Record:
        return self._with_new_value(record, random.choice(self._fields[record.type]), package, random)

    def _with_new_value(self, record: Record, name: str, package: FlatPackage, random: Random) -> Record:
        record_type = self._shape.records[record.type]
        field, fields = record_type.fields[name], dict(record.fields)
        if field.many:
            listed, word = fields.get(name, ()), self._random_word(record, name, package, random)
            assert isinstance(listed, tuple)
            fields[name] = tuple(sorted({*listed} ^ {word}))
        elif not field.needed and record_type.shape == "rows" and random.random() < 0.3:
            fields.pop(name, None)
        elif field.type in ORDERED_TYPES:
            fields[name] = self._random_amount(record.type, name, field.type, record, package, random)
        else:
            fields[name] = self._random_word(record, name, package, random)
        return Record(type=record.type, fields=fields)

    def _random_word(self, record: Record, name: str, package: FlatPackage, random: Random) -> str:
        """Mostly one that clauses compare it with, or that the tables tie to the record's or the package's words."""
        words = self._words[record.type, name]
        if (group := self._groups[record.type, name]) and random.random() < 0.7:
            fields = ((each.type, *field) for each in package.records for field in each.fields.items())
            comparable = (value for owner, key, value in fields if self._groups[owner, key] is group)
            if in_use := [value for value in comparable if isinstance(value, str)]:
                return random.choice(in_use)
        others = [value for key, value in record.fields.items() if key != name]
        for values in (others, (value for each in package.records for value in each.fields.values())):
            tied = set[str]().union(*(self._related.get(value, ()) for value in values if isinstance(value, str)))
            if (likely := [word for word in words if word in tied]) and random.random() < 0.8:
                return random.choice(likely)
        return random.choice(words)

    def _random_amount(
        self, owner: str, name: str, type_name: str, record: Record | None, package: FlatPackage, random: Random
    ) -> Value:
        usual = 0 if type_name == "number" else exact(package.start.date() if type_name == "date" else package.start)
        target: Exact | None = None
        if thresholds := self._thresholds[owner, name]:
            target = _on_threshold(*random.choice(thresholds), record, package, random)
        if target is None or random.random() < 0.1:
            # Beside another record's, as for the latest of several.
            target = _value_of(owner, name, None, package, random)
        amount = (usual if target is None else target) + random.choice((-1, 1)) * random.choice(_STEPS[type_name])
        if type_name == "number":
            return typed(Fraction(round(amount * 10**9), 10**9) if -(10**15) < amount < 10**15 else 0, type_name)
        value = typed(int(amount) if _EARLIEST < amount < _LATEST else usual, type_name)
        if isinstance(value, datetime):
            times = Reading(records=package.records).times()
            return value.astimezone(times[0].tzinfo if times and random.random() < 0.95 else random.choice(_ZONES))
        return value


def _related_words(program: Program) -> dict[str, set[str]]:
    """From a table's first column to the words beside it, and one step on: a hazard, its controls, their needs."""
    links: dict[str, set[str]] = defaultdict(set)
    for first, *rest in (row for rows in program.facts.values() for row in rows):
        if isinstance(first, str):
            links[first].update(word for word in rest if isinstance(word, str))
    return {word: beside.union(*(links.get(each, ()) for each in beside)) for word, beside in links.items()}


def _on_threshold(
    threshold: Threshold, position: int, record: Record | None, package: FlatPackage, random: Random
) -> Exact | None:
    """The value of one term that puts the package on the threshold."""
    rest, own = threshold.constant, threshold.terms[position]
    for owner, name, factor in threshold.terms[:position] + threshold.terms[position + 1 :]:
        value = _value_of(owner, name, record if (owner, name) != own[:2] else None, package, random)
        if value is None:
            return None
        rest += factor * value
    return -rest * own[2] if abs(own[2]) == 1 else Fraction(-rest) / own[2]


def _value_of(owner: str, name: str, beside: Record | None, package: FlatPackage, random: Random) -> Exact | None:
    if owner in ("start", "start_day"):
        return exact(package.start if owner == "start" else package.start.date())
    records = [beside] if beside and beside.type == owner and random.random() < 0.8 else package.records
    values = [each.fields.get(name) for each in records if each.type == owner]
    amounts = [value for value in values if isinstance(value, Decimal | date)]
    return exact(random.choice(amounts)) if amounts else None
