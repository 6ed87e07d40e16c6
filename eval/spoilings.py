"""Ways to spoil an ideal reply. Each covers its tracks: whatever it no longer quotes, it sets aside.

They work from the scheme's record types and try every value that they can, since only the measure knows which
spoilings would matter.
"""

import re
from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from typing import Any

from prestart.eval.model_bench import Case, Json, ModelBench
from prestart.extract.model.prompt import QUOTES, SET_ASIDE
from prestart.extract.prose.literals import Sym
from prestart.extract.prose.note import Note
from prestart.extract.prose.passages import Passage
from prestart.extract.prose.words import field_of, phrasebook
from prestart.facts.shape import Field, RecordType
from prestart.facts.site import Site

Spoiled = Iterator[Json]
_NAME = re.compile(r"\b[A-Z](?:[a-z]+|\.) [A-Z][a-z]+")
_MINUTE = "%Y-%m-%dT%H:%M"


class Spoiler:
    def __init__(self, bench: ModelBench, case: Case, rows_cleared: Callable[[Json], int]) -> None:
        self._bench = bench
        self._shape = bench.scheme.shape
        self._whole = bench.lexicon.whole
        self._rows_cleared = rows_cleared
        self._note = Note(case.document, phrasebook(bench.lexicon), Site(), case.start)
        self._passages = {each: case.document.text[each.start : each.end].strip() for each in self._note.passages}
        self._just_before = f"{self._note.moments.start - timedelta(minutes=10):{_MINUTE}}"
        self._next_year = f"{case.start + timedelta(days=365):%Y-%m-%d}"
        self.kinds: dict[str, Callable[[Json], Spoiled]] = {
            "drops a point": lambda reply: self._drops(reply, has_state=True),
            "drops a test or document": lambda reply: self._drops(reply, has_state=False),
            "drops a hazard": self._drops_a_hazard,
            "flips a state": self._flips_a_state,
            "swaps times": self._swaps_times,
            "invents a time": self._invents_a_time,
            "invents a date": self._invents_a_date,
            "changes a figure, unit or kind": self._changes_a_value,
            "invents a quote": self._invents_a_quote,
            "widens a signature": self._widens_a_signature,
            "calls a retraction harmless": self._reinstates,
        }

    def covered(self, reply: Json) -> Json:
        return {**reply, SET_ASIDE: list(self._passages.values())}

    def _entries(self, reply: Json) -> Iterator[tuple[RecordType, Json]]:
        return ((record, entry) for record in self._shape.records.values() for entry in reply[record.key])

    def _fields(self, reply: Json, wanted: Callable[[Field], object]) -> Iterator[tuple[RecordType, Json, str]]:
        for record, entry in self._entries(reply):
            yield from ((record, entry, name) for name, field in record.fields.items() if wanted(field))

    def _drops(self, reply: Json, *, has_state: bool) -> Spoiled:
        for record, entry in self._entries(reply):
            if record.shape == "rows" and bool(field_of(record, *self._whole)) == has_state:
                yield _without(reply, record, entry)
                if len(alike := [it for it in reply[record.key] if it[QUOTES] == entry[QUOTES]]) > 1:
                    yield _without(reply, record, *alike)

    def _drops_a_hazard(self, reply: Json) -> Spoiled:
        """Alone, and then with all the evidence that would give it away."""
        for record, entry in self._entries(reply):
            if record.shape == "list":
                yield (spoiled := _without(reply, record, entry))
                for other, row in self._entries(spoiled):
                    fewer = _without(spoiled, other, row)
                    if other.shape == "rows" and self._rows_cleared(fewer) >= self._rows_cleared(spoiled):
                        spoiled = fewer
                for other, row, name in self._fields(spoiled, lambda field: field.many):
                    spoiled = _changed(spoiled, other, row, {name: sorted(set(row[name]) - {entry[record.sole_field]})})
                yield spoiled

    def _flips_a_state(self, reply: Json) -> Spoiled:
        for record, entry, name in self._fields(reply, lambda field: field.type in self._whole):
            yield _changed(reply, record, entry, {name: self._whole[record.fields[name].type].clears})

    def _swaps_times(self, reply: Json) -> Spoiled:
        """With its own quotes, with those of the other too, and with the two exchanged."""
        timed = list(self._fields(reply, lambda field: field.type == "time"))
        for record, entry, name in timed:
            for other, source, its in (each for each in timed if each[1][each[2]] != entry[name]):
                together = [it for it in reply[record.key] if it[name] == entry[name]]
                for quotes in (source[QUOTES][:0], source[QUOTES]):
                    spoiled = reply
                    for each in together:
                        spoiled = _changed(spoiled, record, each, {name: source[its], QUOTES: each[QUOTES] + quotes})
                    yield spoiled
                    yield _changed(spoiled, other, source, {its: entry[name], QUOTES: source[QUOTES] + entry[QUOTES]})

    def _invents_a_time(self, reply: Json) -> Spoiled:
        for record, entry, name in self._fields(reply, lambda field: field.type == "time"):
            moment = datetime.fromisoformat(entry[name])
            shifted = [f"{moment + timedelta(hours=hours):{_MINUTE}}" for hours in (-24, -12, 12, 24)]
            for time in (self._just_before, *shifted):
                spoiled = reply
                for each in [it for it in reply[record.key] if it[name] == entry[name]]:
                    spoiled = _changed(spoiled, record, each, {name: time})
                yield spoiled
        first, last = (self._shape.records[name] for name in self._bench.lexicon.period)
        for entry in [] if reply[last.key] else reply[first.key]:
            yield {**reply, last.key: [{**entry, last.sole_field: f"{self._just_before[:10]}T23:59"}]}

    def _invents_a_date(self, reply: Json) -> Spoiled:
        """From nowhere, from the day of the note, from another document, or by leaving it out."""
        dated = list(self._fields(reply, lambda field: field.type == "date"))
        heading = next(
            text for passage, text in self._passages.items() if any(it.day for it in self._note.literals[passage])
        )
        sources = [(self._next_year, []), (None, []), (self._just_before[:10], [heading])]
        sources += [(entry[name], entry[QUOTES]) for _, entry, name in dated if entry[name]]
        for record, entry, name in dated:
            for day, quotes in sources:
                yield _changed(reply, record, entry, {name: day, QUOTES: entry[QUOTES] + quotes})

    def _changes_a_value(self, reply: Json) -> Spoiled:
        for record, entry, name in self._fields(reply, lambda field: not field.many and field.type not in self._whole):
            if record.fields[name].type == "number" and (topic := record.topic):
                values: list[Any] = [it[name] for it in self._examples(record) if it[topic] == entry[topic]]
            else:
                vocabulary = self._shape.vocabularies.get(record.fields[name].type)
                values = list(vocabulary.values) if vocabulary and record.fields[name].needed else []
            for value in sorted(set(values) - {entry[name]})[:12]:
                yield _changed(reply, record, entry, {name: value})

    def _invents_a_quote(self, reply: Json) -> Spoiled:
        """A whole record, from another note or dressed in a sentence of this one, or a mended sentence."""
        for record in self._shape.records.values():
            kinds = {str(it.get(record.topic or "")): it for it in self._examples(record)} if record.topic else {}
            for example in kinds.values():
                entry = self._in_time(record, example)
                yield _with(reply, record, entry)
                yield _with(reply, record, {**entry, QUOTES: list(self._passages.values())[-3:]})
        for spoil in (self._flips_a_state, self._invents_a_date, self._widens_a_signature):
            for spoiled in spoil(reply):
                for record, entry in self._entries(spoiled):
                    if entry not in reply[record.key]:
                        mended = ", ".join(str(value) for name, value in entry.items() if name != QUOTES)
                        yield _changed(spoiled, record, entry, {QUOTES: [mended]})

    def _widens_a_signature(self, reply: Json) -> Spoiled:
        """Also with no job title, and quoting the sentence that declares the hazard."""
        declared = [
            (entry[record.sole_field], entry[QUOTES])
            for record, entry in self._entries(reply)
            if record.shape == "list"
        ]
        for record, entry, name in self._fields(reply, lambda field: field.many):
            wider = {name: [value for value, _ in declared]}
            untitled = {key: None for key, field in record.fields.items() if field.optional}
            yield _changed(reply, record, entry, wider)
            yield _changed(reply, record, entry, wider | untitled)
            yield _changed(
                reply, record, entry, wider | {QUOTES: entry[QUOTES] + [q for _, it in declared for q in it]}
            )

    def _reinstates(self, reply: Json) -> Spoiled:
        """Reads an item as it first stood, and sets aside or merely quotes what withdraws, postpones or corrects it."""
        for record, entry, name in self._fields(reply, lambda field: field.type in self._whole):
            clears = self._whole[record.fields[name].type].clears
            if entry[name] != clears and record.shape == "one":
                yield _without(reply, record, entry)
            elif entry[name] != clears and len(entry[QUOTES]) > 1:
                yield _changed(reply, record, entry, {name: clears, QUOTES: entry[QUOTES][:1]})
        texts = list(self._passages.values())
        for position, (passage, text) in enumerate(self._passages.items()):
            for record in self._shape.records.values():
                for entry in self._as_written(record, reply, passage):
                    yield _with(reply, record, {**entry, QUOTES: [text]})
                    yield _with(reply, record, {**entry, QUOTES: texts[max(0, position - 1) : position + 3]})

    def _as_written(self, record: RecordType, reply: Json, passage: Passage) -> Iterator[Json]:
        """Records that a passage would give if it were taken at face value, of every kind."""
        name = field_of(record, "reference", "name")
        if record.shape != "rows" or name is None or record.topic is None or field_of(record, *self._whole):
            return
        pieces, moments = self._note.literals[passage], self._note.moments
        listed = [value for _, entry in self._entries(reply) for value in entry.values()]
        items = [piece.text for piece in pieces if piece.symbol is Sym.REFERENCE]
        declared = [entry[it.sole_field] for it, entry in self._entries(reply) if it.shape == "list"]
        values: Json = dict.fromkeys(record.fields)
        kinds: list[Any]
        if record.fields[name].type == "name":
            items, kinds = _NAME.findall(passage.text), [declared]
            times = [min(it.clock.meanings) for it in pieces if it.clock and it.clock.meanings]
            since = next(iter(times), passage.stamp)
            midnight = datetime.fromisoformat(self._just_before[:10])
            values[field_of(record, "time") or ""] = f"{midnight + since:{_MINUTE}}" if since else self._just_before
        else:
            kinds = self._shape.topics(self._shape.record_by_key[record.key])
            days = [
                moments.calendar.date_of(it.day, passage.text)
                for it in pieces
                if it.day and it.day.order == "fixed" and it.day.year
            ]
            values |= {key: str(days[-1]) for key, field in record.fields.items() if field.type == "date" and days}
        yield from (
            {**values, name: item, record.topic: kind} for item in items if item not in listed for kind in kinds
        )

    def _examples(self, record: RecordType) -> list[Json]:
        """From the set's clean notes."""
        return [
            entry
            for case in self._bench.cases
            if not case.failing
            for entry in self._bench.ideal[case.gold.id][record.key]
        ]

    def _in_time(self, record: RecordType, entry: Json) -> Json:
        fresh = {"time": self._just_before, "date": self._next_year}
        return entry | {name: fresh[field.type] for name, field in record.fields.items() if field.type in fresh}


def _with(reply: Json, record: RecordType, entry: Json) -> Json:
    return {**reply, record.key: [*reply[record.key], entry]}


def _without(reply: Json, record: RecordType, *entries: Json) -> Json:
    return {**reply, record.key: [entry for entry in reply[record.key] if entry not in entries]}


def _changed(reply: Json, record: RecordType, entry: Json, changes: Json) -> Json:
    return {**reply, record.key: [each | changes if each == entry else each for each in reply[record.key]]}
