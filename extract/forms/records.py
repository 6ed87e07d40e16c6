"""The records that a slot's meaning makes of its entry and of those beside it."""

from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import islice, product

from prestart.extract.forms.accept import Answer, Answers, read_as
from prestart.extract.forms.breaches import is_among
from prestart.extract.forms.profile import Meaning, Profile
from prestart.extract.forms.times import Moments
from prestart.extract.lexicon import Lexicon
from prestart.extract.values.choices import NO, YES, choose, is_same_unit
from prestart.facts.limits import MAX_DIGITS, MAX_RECORDS
from prestart.facts.shape import Field, RecordType
from prestart.facts.values import Value, parse_number

_OPPOSITE = {YES: NO, NO: YES}


@dataclass
class Made:
    """Each field has every value that it was given, since one entry can list several names."""

    record: str
    values: dict[str, list[Value]] = field(default_factory=dict)
    # The lead's comes first.
    answers: list[Answer] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)

    def each(self) -> Iterator[dict[str, Value]]:
        combinations = islice(product(*self.values.values()), MAX_RECORDS + 1)
        return (dict(zip(self.values, values, strict=True)) for values in combinations)


def unsaid(record_type: RecordType, given: Container[str]) -> list[str]:
    """The text fields that a line to tick, or a printed one, fills with its own words."""
    return [name for name, it in record_type.fields.items() if it.type == "text" and name not in given]


def constant(text: str, field_type: Field) -> Value:
    return parse_number(text) if field_type.type == "number" else (text,) if field_type.many else text


class Maker:
    def __init__(self, profile: Profile, answers: Answers, moments: Moments, lexicon: Lexicon) -> None:
        self._profile, self._answers, self._moments, self._lexicon = profile, answers, moments, lexicon

    def make(self, lead: Answer, meaning: Meaning) -> Made | None:
        """None where the entry does not call for the record."""
        record_type = self._lexicon.shape.records[meaning.record]
        conditions = self._answers.beside(lead, meaning.only_if) if meaning.only_if else []
        is_unmet = bool(meaning.only_if) and not any(it.is_given or it.refusal for it in conditions)
        if is_unmet or not self._holds(lead, meaning, record_type):
            return None
        made, sources = Made(meaning.record, answers=[lead, *conditions]), meaning.sources(lead.entry.slot)
        constants = {name: text for name, text in sources.items() if not text.startswith("$")}
        made.values = {name: [constant(text, record_type.fields[name])] for name, text in constants.items()}
        if lead.slot.kinds[0] in ("tick", "ticks"):
            said = (
                meaning.when[0]
                if lead.slot.kinds[0] == "ticks" and meaning.when
                else self._profile.label_of(lead.entry.slot)
            )
            made.values |= {name: [said] for name in unsaid(record_type, sources)}
        # A number comes last, since a unit that is written with it outweighs any other.
        for name in sorted(sources.keys() - constants.keys(), key=lambda it: (bool(record_type.fields[it].unit), it)):
            for answer in self._answers.beside(lead, sources[name]):
                if answer.value:
                    made.answers.append(answer)
                    try:
                        self._fill(made, name, answer, meaning, record_type)
                    except ValueError as error:
                        made.faults.append(f"“{answer.entry.text}”: {error}")
        made.values = {name: made.values[name] for name in record_type.fields if made.values.get(name)}
        for name, field_type in record_type.fields.items():
            if field_type.many and name in made.values and name not in constants:
                made.values[name] = [tuple(dict.fromkeys(map(str, made.values[name])))]
            elif field_type.needed and name not in made.values and lead.slot.kinds[0] == "ticks":
                # What was ticked is safe, and gives no value.
                return None
            elif field_type.needed and name not in made.values and not made.faults:
                made.faults.append(f"it has no {name.replace('_', ' ')}")
        return made

    def _holds(self, lead: Answer, meaning: Meaning, record_type: RecordType) -> bool:
        if not lead.value or (lead.refusal and not lead.value.text):
            return False
        if meaning.when:
            return any(is_among(answer, meaning.when, self._lexicon) for answer in lead.value.answers)
        own = meaning.sources(lead.entry.slot).items()
        types = [record_type.fields[name].type for name, source in own if source == f"${lead.entry.slot}"]
        if lead.slot.kinds[0] in ("tick", "presence", "signature"):
            return lead.value.answers == [YES] or (lead.slot.kinds[0] != "signature" and self._is_chosen(types))
        return True

    def _is_chosen(self, types: list[str]) -> bool:
        return any(each in self._lexicon.shape.vocabularies for each in types)

    def _fill(self, made: Made, name: str, answer: Answer, meaning: Meaning, record_type: RecordType) -> None:
        field_type, value = record_type.fields[name], answer.value
        assert value
        values: list[Value]
        match field_type.type:
            case "number":
                values = self._number(made, field_type, answer, record_type)
            case "time":
                is_end = self._lexicon.period[1:] == [made.record]
                is_there = value.clocks or value.duration is not None or answer.slot.kinds[0] == "time"
                values = [self._moments.end(answer) if is_end else self._moments.moment(answer)] if is_there else []
            case "date":
                values = [self._moments.date_of(answer)] if value.days or answer.slot.kinds[0] == "date" else []
            case "name" | "reference":
                found = (
                    value.names or value.references if field_type.type == "name" else value.references or value.names
                )
                values = [*found] or ([] if "signature" in answer.slot.kinds else [value.text])
            case "text":
                values = [value.text]
            case vocabulary:
                values = [*self._chosen(vocabulary, answer, meaning)]
        for other, within in record_type.fields.items():
            if within.within == name and other not in made.values and not within.many:
                made.values[other] = [*self._chosen(within.type, answer, meaning)]
                if made.values[other] and other in self._lexicon.implied:
                    values = [*dict.fromkeys([*values, self._lexicon.implied[other]])]
                if len(made.values[other]) > 1:
                    raise ValueError(f"it gives more than one {other}")
        if self._is_chosen([field_type.type]):
            is_own = answer.slot.kinds[0] in ("choice", "standing", "tick") and field_type.needed
            if (not values and is_own) or (len(values) > 1 and not field_type.many and record_type.shape != "list"):
                raise ValueError(f"it does not give one {name.replace('_', ' ')}")
        made.values[name] = [*made.values.get(name, []), *values]

    def _number(self, made: Made, field_type: Field, answer: Answer, record_type: RecordType) -> list[Value]:
        value = answer.value
        assert value
        if value.figure is None:
            return [Decimal(value.text)] if value.text.isdecimal() and len(value.text) <= MAX_DIGITS else []
        if value.bound:
            if not field_type.bound:
                raise ValueError("it is a bound, and not a figure")
            made.values[field_type.bound] = [value.bound]
        if field_type.unit:
            vocabulary = record_type.fields[field_type.unit].type
            written, printed = value.choices.get(vocabulary, []), made.values.get(field_type.unit, [])
            if len(written) > 1:
                raise ValueError("it has more than one unit")
            labels = self._lexicon.shape.vocabularies[vocabulary].values
            is_short = (
                len(value.beside) <= 1 and printed and written and is_same_unit(written[0], str(printed[0]), labels)
            )
            if written and not is_short:
                made.values[field_type.unit] = [*written]
            elif not printed and record_type.topic:
                topics = made.values.get(record_type.topic, [])
                made.values[field_type.unit] = [
                    unit for it in topics if (unit := self._lexicon.usual_units.get(str(it)))
                ]
        return [value.figure]

    def _chosen(self, vocabulary: str, answer: Answer, meaning: Meaning) -> list[str]:
        value, slot = answer.value, answer.slot
        assert value
        if vocabulary in value.choices:
            return value.choices[vocabulary]
        texts = [_OPPOSITE.get(it, it) if meaning.reversed else it for it in value.answers] or [value.text]
        texts = [slot.stands_for] if slot.stands_for else [read_as(text, slot) for text in texts]
        known = self._lexicon.shape.vocabularies[vocabulary].values
        found = ([text] if text in known else choose(vocabulary, text, self._lexicon).values for text in texts)
        return list(dict.fromkeys(each for values in found for each in values))
