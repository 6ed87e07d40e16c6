"""From clingo's choices back to a package, with the plainest values that keep them true."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from itertools import chain, count, islice

import clingo

from prestart.eval.authoring.comparable_text import TextGroup
from prestart.eval.authoring.context_records import ASSET, PLACE
from prestart.eval.authoring.linear_sums import Linear
from prestart.eval.authoring.packages import SOME_START, FlatPackage, Package, synthetic_doubt, typed
from prestart.eval.authoring.prove.inequalities import AtMost, Elimination, Values
from prestart.eval.authoring.prove.package_space import START, START_DAY, Space, unknown_for
from prestart.eval.authoring.prove.translate import Rules
from prestart.facts.reading import Record
from prestart.facts.values import DAY, MINUTE, Exact, Value, exact, moment_of
from prestart.rules.operators import ORDERED_TYPES
from prestart.rules.scheme import Scheme

_FINER = [Fraction(1, 10**places) for places in range(13)]
_STEPS: dict[str, Sequence[Exact]] = {"number": _FINER, "time": [MINUTE, *_FINER[:7]], "date": [1]}


class Witness:
    def __init__(self, space: Space, rules: Rules, chosen: Iterable[clingo.Symbol]) -> None:
        self._space, self._rules = space, rules
        self._chosen: dict[tuple[str | int, ...], list[int]] = defaultdict(list)
        for symbol in sorted(chosen):
            *key, last = (argument.number for argument in symbol.arguments)
            self._chosen[symbol.name, *key].append(last)
        self._slots = {slot: name for name, slots in space.slots.items() for slot in slots}

    @property
    def register_rows(self) -> int:
        return sum(self._slots[slot] in self._space.shape.registers for slot in self._chosen["used",])

    def package(self, scheme: Scheme, holding: list[AtMost], check_time: Callable[[], None]) -> Package:
        """It can miss, as when a product does not match its factors, so it must be replayed."""
        values = self._numbers(holding, check_time)
        records = {slot: self._record(slot, values) for slot in self._chosen["used",]}
        doubts = []
        for doubt in self._chosen["doubt",]:
            about, topics, controls = (self._words(part, doubt) for part in ("about", "topic", "names"))
            disputed = next((records[slot] for slot in self._chosen["item", doubt]), None)
            item = disputed.item(self._space.shape.records[disputed.type]) if disputed else None
            doubts.append(synthetic_doubt(next(iter(about), None), topics, item, controls))
        # The desk's asset is spelt as its place, unless clauses ask only about the asset.
        unused = PLACE if self._is_asked(ASSET) and not self._is_asked(PLACE) and self._has(ASSET) else None
        kept = [record for record in records.values() if record.type != unused]
        return FlatPackage(tuple(kept), tuple(doubts), moment_of(values[START])).package(scheme)

    def _is_asked(self, name: str) -> bool:
        record = self._space.shape.records[name]
        return (record.key, record.sole_field) in self._space.groups

    def _has(self, name: str) -> bool:
        return self._space.slots[name][0] in self._chosen["used",]

    def _words(self, *key: str | int) -> tuple[str, ...]:
        return tuple(self._rules.word.items[position] for position in self._chosen[key])

    def _numbers(self, holding: list[AtMost], check_time: Callable[[], None]) -> Values:
        types = {START_DAY: "date", START: "time"} | {
            unknown_for(slot, name): field.type
            for slot, record in self._slots.items()
            for name, field in self._space.shape.records[record].fields.items()
            if field.type in ORDERED_TYPES
        }
        types |= {name: "number" for each in holding for name, _ in each.terms if name not in types}
        # The proof leaves the day free of the start, which covers every zone. A package in UTC ties them.
        whole, time_of_day = self._rules.numbers.whole, Linear.unknown(START).plus(Linear.unknown(START_DAY), -DAY)
        tied = [
            AtMost.zero(time_of_day, False, whole).negated(whole),
            AtMost.zero(time_of_day.plus(Linear((), -DAY)), False, whole),
        ]
        day, hour = divmod(exact(SOME_START), DAY)

        def preference(name: str, values: Values) -> tuple[Exact, Sequence[Exact]]:
            today = values.get(START_DAY, day)
            preferred = {"number": 0, "date": today, "time": values.get(START, today * DAY + hour)}
            return preferred[types[name]], _STEPS[types[name]]

        elimination = Elimination([*holding, *tied], whole, check_time, [START_DAY, START])
        return (Elimination([], whole, check_time) if elimination.conflict else elimination).values(
            list(types), preference
        )

    def _record(self, slot: int, values: Values) -> Record:
        record_type = self._space.shape.records[self._slots[slot]]
        fields: dict[str, Value] = {}
        for name, field in record_type.fields.items():
            chosen = self._chosen["has", slot, self._rules.word(name)]
            if field.type not in ORDERED_TYPES:
                words = tuple(self._word(slot, name, position) for position in chosen)
                fields |= {name: words} if field.many else dict.fromkeys([name][: len(words)], "".join(words))
            elif chosen:
                fields[name] = typed(values[unknown_for(slot, name)] * (DAY if field.type == "date" else 1), field.type)
        return Record(type=self._slots[slot], fields=fields)

    def _word(self, slot: int, field_name: str, position: int) -> str:
        if position >= 0:
            return self._rules.word.items[position]
        shape, groups = self._space.shape, self._space.groups
        record = shape.records[self._slots[slot]]
        if (group := groups.get((record.key, field_name))) is None:
            alike = [each for each in self._chosen["used",] if self._slots[each] == self._slots[slot]]
            group, position = TextGroup(), position - alike.index(slot)
        # Every field of a group must spell the same word alike.
        key, label = next((key for key in groups if groups[key] is group), (record.key, field_name))
        field = shape.records.get(shape.record_by_key.get(key, ""), record).fields.get(label, record.fields[field_name])
        listed = shape.vocabularies[field.type].values if field.type in shape.vocabularies else ()
        # A name that looks like an equipment number is never taken for another.
        stem = label[0] if field.names_a or label == "place" else label
        spellings = chain(listed, (f"{stem.upper()}-{number}" for number in count(1)))
        return next(islice((each for each in spellings if each not in group.constants), -position - 1, None))
