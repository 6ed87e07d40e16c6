"""Every package within a bound, as choice rules for clingo."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from prestart.eval.authoring.comparable_text import FieldKey, TextGroup
from prestart.eval.authoring.context_records import ASSET, EXAMINED, GIVEN, JOB, NAMED, PLACE, InputShape
from prestart.eval.authoring.linear_sums import Linear
from prestart.eval.authoring.prove.kinds import ANOTHER, Kind, closed_values
from prestart.eval.authoring.prove.translate import OWN, Rules, Unsupported
from prestart.facts.plurals import counted
from prestart.facts.shape import Field, RecordType, Shape
from prestart.facts.values import DAY
from prestart.rules.operators import ORDERED_TYPES

START, START_DAY = "start", "start day"
# A doubt may name a control that the scheme does not have.
NO_SUCH_CONTROL = "no such control"


class Bound(NamedTuple):
    records: int
    doubts: int = 2
    seconds: float = 60

    def limits(self, shape: InputShape, unlimited: Collection[str] = ()) -> Iterator[str]:
        """Its further limits, in sentences."""
        if keys := [record.key for name, record in shape.records.items() if name in {*unlimited} - shape.of_context]:
            yield f"It covers any number of: {', '.join(keys)}."
        if lists := ", ".join(dict.fromkeys(name for _, name in lists_of_text(shape))):
            yield f"It has at most {self.records} different words in {lists}, and in the fields compared with them."
        if shape.registers or shape.of_others:
            yield "Each register is a type of record here, and so is each predicate that other permits share."

    def __str__(self) -> str:
        return (
            f"at most {counted(self.records, 'record')} of each type and {self.doubts or 'no'} doubts, "
            f"with any numbers, times, dates and text"
        )


def unknown_for(slot: int, field: str) -> str:
    return f"{slot}.{field}"


def lists_of_text(shape: Shape) -> list[FieldKey]:
    fields = ((record.key, name, field) for record in shape.records.values() for name, field in record.fields.items())
    return [(key, name) for key, name, field in fields if field.many and not closed_values(shape, field)]


class Space:
    """A slot is a place for one record. A word that no clause mentions is a negative number."""

    def __init__(
        self,
        shapes: Sequence[InputShape],
        controls: Iterable[str],
        groups: Mapping[FieldKey, TextGroup],
        kinds: Mapping[str, Sequence[Kind]],
        bound: Bound,
        rules: Rules,
    ) -> None:
        """The packages are those that the first shape can read."""
        self.shape, self.groups = shapes[0], dict(groups)
        self.slots: dict[str, range] = {}
        self._bound, self._rules = bound, rules
        self._fresh_words: Counter[TextGroup] = Counter()
        self._choices: dict[tuple[str, str], set[int]] = defaultdict(set)
        for shape, record in ((each, record) for each in shapes for record in each.records.values()):
            for field_name, field in record.fields.items():
                # A scheme also tells words apart by what it lists, what it assumes, and what a doubt can name.
                words = {*closed_values(shape, field), field.default or ""} - {""}
                if words or (field_name == record.identity and bound.doubts):
                    self.groups.setdefault((record.key, field_name), TextGroup()).constants |= words
        self._listed = {self.groups.get(key) for key in lists_of_text(self.shape)}
        rules.numbers.whole.add(START_DAY)
        taken = 0
        for name, record in self.shape.records.items():
            places = len(kinds[name]) if name in kinds else 1 if record.shape == "one" else bound.records
            self.slots[name] = range(taken, taken := taken + places)
            rules.lines += [*self._records(name, record, kinds.get(name))]
        rules.lines += self._implications()
        rules.lines += self._doubts([*controls, NO_SUCH_CONTROL])
        rules.lines.append(
            "taken(P,N,V) :- has(S,F,V), V < 0, grouped(S,F,P,N). taken(P,N,V) :- taken(P,M,V), next(P,M,N)."
            " :- has(S,F,V), V < -1, grouped(S,F,P,N), not taken(P,N,V+1)."
            " #minimize { 1@2,S,used: used(S); 1@2,D,doubt: doubt(D); 1@1,S,F,V: extra(S,F,V);"
            " 1@1,D,T: topic(D,T); 1@1,D,C: names(D,C); 1@1,D: item(D,_) }."
            " #show used/1. #show has/3. #show doubt/1. #show about/2. #show topic/2. #show names/2. #show item/2."
        )

    def view(self, shape: InputShape, without_doubts: bool = False) -> dict[str, str]:
        """What `given_to` would give a scheme of this shape, as the names of relations."""
        define, word, sums = self._rules.define, self._rules.word, self._rules.numbers.sums
        seen = "doubt(D), #false" if without_doubts else "doubt(D)"
        names = {
            "start": define([f"{OWN}({sums(Linear.unknown(START))})."]),
            "start_day": define([f"{OWN}({sums(Linear.unknown(START_DAY, DAY))})."]),
            "doubt": define([f"{OWN}(D,R) :- about(D,R), {seen}."]),
            "doubt_of_control": define([f"{OWN}(D,C) :- names(D,C), {seen}."]),
            "doubt_of_everything": define([f"{OWN}(D) :- {seen}, not about(D,_), not names(D,_)."]),
        }
        disputed = define([f"{OWN}(S) :- disputes(D,S), {seen}."])
        for name, record in shape.records.items():
            ours = self.shape.record_by_key.get(record.key)
            used = f"used(S), slot({word(ours)},S)" if ours else "used(S), #false"
            if name in shape.of_context - {JOB} and self.shape.records.get(name) != record:
                raise Unsupported(f"only one of the schemes is given `{name}` with these columns")
            # What no doubt can dispute is then one relation, with doubts and without.
            is_disputable = ours and ours not in self.shape.of_context and _has_items(self.shape.records[ours])
            names[f"{name}.id"] = define([f"{OWN}(S) :- {used}{f', not {disputed}(S)' if is_disputable else ''}."])
            if record.topic:
                names[f"{name}_doubt"] = define([f"{OWN}(D,T) :- lands(D,T), about(D,{word(name)}), {seen}."])
            for field_name, field in record.fields.items():
                has = f"has(S,{word(field_name)},V)"
                lines = (
                    [f"{OWN}(S,V) :- {used}, {has}."]
                    if ours and _compatible(self.shape, ours, field_name, field)
                    else []
                )
                if field.default is not None:
                    # A list that is written but empty does not take the default.
                    line = f"{OWN}(S,{word(field.default)}) :- {used}, not has(S,{word(field_name)},_)"
                    lines += [] if field.many and lines else [f"{line}."]
                names[f"{name}.{field_name}"] = define(lines)
        named, asset = self.slots[NAMED][0], self.slots[ASSET][0]
        return names | {f"{NAMED}.asset": define([f"{OWN}({named},V) :- has({asset},{word('asset')},V)."])}

    def unreadable_by(self, shape: Shape) -> Iterator[str]:
        """Bodies, one of which holds if a scheme of this shape would refuse or doubt the package."""
        word = self._rules.word
        for name, record in self._document_types():
            used = f"used(S), slot({word(name)},S)"
            theirs = shape.records.get(shape.record_by_key.get(record.key, ""))
            if theirs is None or theirs.shape != record.shape:
                yield used
                continue
            for field_name, field in theirs.fields.items():
                if field.needed:
                    yield f"{used}, not has(S,{word(field_name)},_)"
            for field_name in record.fields:
                other = theirs.fields.get(field_name)
                if other is None or not _compatible(self.shape, name, field_name, other):
                    yield f"{used}, has(S,{word(field_name)},_)"
                elif listed := closed_values(shape, other):
                    strange = self._choices[name, field_name] - set(map(word, listed))
                    yield from (f"{used}, has(S,{word(field_name)},{value})" for value in sorted(strange))

    def _document_types(self) -> Iterator[tuple[str, RecordType]]:
        return ((name, record) for name, record in self.shape.records.items() if name not in self.shape.of_context)

    def _records(self, name: str, record: RecordType, kinds: Sequence[Kind] | None) -> Iterator[str]:
        word, slots = self._rules.word, self.slots[name]
        yield f"slot({word(name)},{slots[0]}..{slots[-1]})."
        yield from [f"{{ used({slots[0]}..{slots[-1]}) }}."] if kinds else self._symmetry_breaking(name, record)
        for field_name, field in record.fields.items():
            least = int(field.needed or record.shape != "rows")
            most = 1 if not field.many else len(closed_values(self.shape, field)) or self._bound.records
            for slot, kind in zip(slots, kinds or [{}] * len(slots), strict=True):
                if field_name not in kind:
                    values = self._values(slot, record, field_name, most)
                    choices = "; ".join(f"has({slot},{word(field_name)},{value})" for value in values)
                    yield f"{least} {{ {choices} }} {most} :- used({slot})."
                    self._choices[name, field_name].update(values)
                elif (fixed := kind[field_name]) is not None:
                    value = word(fixed) if isinstance(fixed, str) else ANOTHER
                    yield f"has({slot},{word(field_name)},{value}) :- used({slot})."
                    self._choices[name, field_name].add(value)
            if not least:
                yield f"extra(S,F,V) :- has(S,F,V), F = {word(field_name)}, slot({word(name)},S)."

    def _symmetry_breaking(self, name: str, record: RecordType) -> Iterator[str]:
        """Clauses cannot tell the order of records, so only one order is searched."""
        word, slots = self._rules.word, self.slots[name]
        yield f"{{ used({slots[0]}) }}."
        yield from (f"{{ used({slot}) }} :- used({slot - 1})." for slot in slots[1:])
        listed = [each for each, field in record.fields.items() if field.needed and closed_values(self.shape, field)]
        for first in map(word, listed[:1]):
            yield f":- slot({word(name)},S), slot({word(name)},S+1), has(S,{first},V), has(S+1,{first},W), W < V."

    def _implications(self) -> Iterator[str]:
        """What one fact of the context implies of another."""
        word = self._rules.word
        yield "some(R) :- used(S), slot(R,S)."
        for name, implied in [(NAMED, ASSET), (ASSET, PLACE), *((name, EXAMINED) for name in self.shape.of_others)]:
            yield f":- some({word(name)}), not some({word(implied)})."
        for name, identity in self.shape.registers.items():
            register = word(name)
            given = f"slot({word(GIVEN)},S), has(S,{word('register')},{register})"
            yield f":- some({register}), #count {{ 1: {given} }} = 0."
            if identity:
                pair, columns = f"slot({register},S), slot({register},O)", ";".join(str(word(it)) for it in identity)
                yield f"apart(S,O) :- {pair}, F = ({columns}), has(S,F,V), not has(O,F,V)."
                yield f":- {pair}, S < O, used(S), used(O), not apart(S,O), not apart(O,S)."

    def _values(self, slot: int, record: RecordType, field_name: str, most: int) -> list[int]:
        field, rules = record.fields[field_name], self._rules
        if field.type in ORDERED_TYPES:
            name = unknown_for(slot, field_name)
            if field.type == "date":
                rules.numbers.whole.add(name)
            return [rules.numbers.sums(Linear.unknown(name, DAY if field.type == "date" else 1))]
        if listed := closed_values(self.shape, field):
            return [*map(rules.word, listed)]
        key = record.key, field_name
        group = self.groups.get(key) or TextGroup()
        # Each value is a written word, one that an earlier value has, or the next new one. A blank is no value.
        self._fresh_words[group] += most
        if key in self.groups:
            number, place = list(self.groups.values()).index(group), self._fresh_words[group]
            rules.lines.append(f"grouped({slot},{rules.word(field_name)},{number},{place}).")
            rules.lines.append(f"next({number},{place - most},{place}).")
        # With lists, there would otherwise be far too many words to search.
        fresh = (
            min(self._fresh_words[group], self._bound.records) if group in self._listed else self._fresh_words[group]
        )
        return [*map(rules.word, sorted(group.constants - {""})), *range(-fresh, 0)]

    def _doubts(self, controls: list[str]) -> Iterator[str]:
        word = self._rules.word
        yield from (f"{{ doubt({n}) }} :- {f'doubt({n - 1})' if n else '#true'}." for n in range(self._bound.doubts))
        yield f"{{ names(D,({';'.join(str(word(control)) for control in controls)})) }} :- doubt(D)."
        yield "{ about(D,R) : doubtable(R) } 1 :- doubt(D)."
        yield "{ topic(D,T) } :- about(D,R), kind(R,T). lands(D,T) :- topic(D,T)."
        yield "lands(D,T) :- about(D,R), kind(R,T), not topic(D,_). disputes(D,S) :- item(D,S)."
        for name, record in self._document_types():
            yield f"doubtable({word(name)})."
            here = f"about(D,{word(name)})"
            yield from (f"kind({word(name)},{word(topic)})." for topic in self.shape.topics(name))
            if record.topic:
                yield f"lands(D,T) :- {here}, disputes(D,S), has(S,{word(record.topic)},T)."
            if _has_items(record):
                yield f"{{ item(D,S) : used(S), slot({word(name)},S) }} 1 :- {here}."
            if record.identity:
                same = f"{here}, item(D,S), used(O), slot({word(name)},O)"
                if record.fields[record.identity].type in ORDERED_TYPES:
                    # An item is named as it is spelt, and 1 is not spelt like 1.0.
                    yield f"{{ disputes(D,O) }} :- {same}."
                else:
                    yield f"disputes(D,O) :- {same}, has(S,F,V), has(O,F,V), F = {word(record.identity)}."


def _has_items(record: RecordType) -> bool:
    return bool(record.identity) or record.shape == "one"


def _compatible(shape: Shape, record: str, name: str, other: Field) -> bool:
    """Whether a value of this shape's field could be one of the other."""
    if (field := shape.records[record].fields.get(name)) is None or field.many != other.many:
        return False
    return field.type == other.type or not {field.type, other.type} & set(ORDERED_TYPES)
