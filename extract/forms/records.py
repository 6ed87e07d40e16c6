"""The records that a slot's meaning makes of its entry and of those beside it."""

from dataclasses import dataclass
from decimal import Decimal
from itertools import islice, product, repeat

from prestart.extract.forms.accept import Answer, Answers
from prestart.extract.forms.breaches import is_among
from prestart.extract.forms.profile import Meaning
from prestart.extract.forms.specs import RecordSpec
from prestart.extract.forms.times import Moments
from prestart.extract.values.choices import NO, YES, choose, is_same_unit
from prestart.facts.limits import MAX_DIGITS, MAX_RECORDS
from prestart.facts.shape import Field, RecordType
from prestart.facts.values import Value

_OPPOSITE = {YES: NO, NO: YES}


@dataclass(slots=True)
class Candidate:
    """A record that may yet be refused. A field can have several values, since an entry can list several names."""

    record: str
    values: dict[str, list[Value]]
    # That of the slot whose meaning it is comes first.
    answers: list[Answer]
    faults: list[str]

    def each(self) -> list[dict[str, Value]]:
        combinations = islice(product(*self.values.values()), MAX_RECORDS + 1)
        return [*map(dict, map(zip, repeat(self.values), combinations))]


class RecordBuilder:
    def __init__(self, answers: Answers, moments: Moments) -> None:
        self._answers, self._moments, self._lexicon = answers, moments, answers.form.lexicon

    def build(self, lead: Answer, spec: RecordSpec) -> Candidate | None:
        """None where the entry does not call for the record."""
        only_if = spec.meaning.only_if
        conditions = self._answers.beside(lead, only_if) if only_if else []
        if (only_if and not any(it.is_given or it.refusal for it in conditions)) or not self._holds(lead, spec):
            return None
        made = Candidate(spec.record, {**spec.constants}, [lead, *conditions], [])
        for name, slot in spec.from_slots.items():
            for answer in self._answers.beside(lead, slot):
                if answer.value:
                    made.answers.append(answer)
                    try:
                        self._fill(made, name, answer, spec)
                    except ValueError as error:
                        made.faults.append(f"“{answer.entry.text}”: {error}")
        made.values = {name: found for name in spec.type.fields if (found := made.values.get(name))}
        for name in spec.lists:
            if name in made.values:
                made.values[name] = [tuple(dict.fromkeys(map(str, made.values[name])))]
        for name in spec.needed:
            if name not in made.values:
                if lead.spec.kind == "ticks":
                    # What was ticked is safe, and gives no value.
                    return None
                made.faults = made.faults or [f"it has no {name.replace('_', ' ')}"]
        return made

    def _holds(self, lead: Answer, spec: RecordSpec) -> bool:
        if not lead.value or (lead.refusal and not lead.value.text):
            return False
        if when := spec.meaning.when:
            return any(is_among(answer, when, self._lexicon) for answer in lead.value.answers)
        if lead.spec.kind in ("tick", "presence", "signature"):
            return lead.value.answers == [YES] or (lead.spec.kind != "signature" and spec.lead_chooses)
        return True

    def _fill(self, made: Candidate, name: str, answer: Answer, spec: RecordSpec) -> None:
        record_type, meaning = spec.type, spec.meaning
        field_type, value = record_type.fields[name], answer.value
        assert value
        values: list[Value]
        match field_type.type:
            case "number":
                values = self._number(made, field_type, answer, record_type)
            case "time":
                is_end = self._lexicon.period[1:] == [made.record]
                is_there = value.clocks or value.duration is not None or answer.spec.kind == "time"
                values = [self._moments.end(answer) if is_end else self._moments.moment(answer)] if is_there else []
            case "date":
                values = [self._moments.date_of(answer)] if value.days or answer.spec.kind == "date" else []
            case "name" | "reference":
                found = (
                    value.names or value.references if field_type.type == "name" else value.references or value.names
                )
                values = [*found] or ([] if "signature" in answer.spec.kinds else [value.text])
            case "text":
                values = [value.text]
            case vocabulary:
                values = [*self._chosen(vocabulary, answer, meaning)]
        for other in spec.within[name]:
            if other not in made.values:
                made.values[other] = [*self._chosen(record_type.fields[other].type, answer, meaning)]
                if made.values[other] and other in self._lexicon.implied:
                    values = [*dict.fromkeys([*values, self._lexicon.implied[other]])]
                if len(made.values[other]) > 1:
                    raise ValueError(f"it gives more than one {other}")
        if field_type.type in self._lexicon.shape.vocabularies:
            is_own = answer.spec.kind in ("choice", "standing", "tick") and field_type.needed
            if (not values and is_own) or (len(values) > 1 and not field_type.many and record_type.shape != "list"):
                raise ValueError(f"it does not give one {name.replace('_', ' ')}")
        made.values[name] = [*made.values.get(name, []), *values]

    def _number(self, made: Candidate, field_type: Field, answer: Answer, record_type: RecordType) -> list[Value]:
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
        texts = [slot.stands_for] if slot.stands_for else [*map(slot.read_as, texts)]
        known = self._lexicon.shape.vocabularies[vocabulary].values
        found: list[str] = []
        for text in texts:
            found += [text] if text in known else choose(vocabulary, text, self._lexicon).values
        return list(dict.fromkeys(found))
