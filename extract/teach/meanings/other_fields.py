"""Finds what fills a record's other fields, once one slot is known to lead it: a test's time, a point's state."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from prestart.extract.forms.profile import ANY
from prestart.extract.teach.labels import RowType
from prestart.extract.teach.meanings.draft_form import DraftForm
from prestart.extract.teach.meanings.draft_slot import SIGNED, DraftSlot
from prestart.extract.values.choices import NO, YES, choose
from prestart.facts.shape import Field
from prestart.facts.words import STANDING


class Lead(NamedTuple):
    """How a slot would fill a record's main field."""

    kind: str = ""
    # A record is made for each. There are none where another slot gives the kind of item.
    topics: tuple[str, ...] = ()
    is_sure: bool = False
    # Nothing else shows what it is, so the record's other fields must be found near it.
    needs_other_fields: bool = False
    signer: DraftSlot | None = None


class _Source(NamedTuple):
    slot: DraftSlot
    kind: str
    # The value that any entry in it stands for.
    stands_for: str = ""


class OtherFields:
    """Four searches, the surest first, each for the fields that are still lacking. No slot changes until `assign`."""

    def __init__(self, form: DraftForm, rows: RowType, lead: DraftSlot, how: Lead) -> None:
        self._form, self._labels, self._lexicon, self._rows, self._lead = form, form.labels, form.lexicon, rows, lead
        self._near = [slot for slot in form.near(lead, rows) if slot is not how.signer]
        self._row = [slot for slot in self._near if slot.line == lead.line or slot.table]
        if how.topics and rows.holds == "reference" and len(self._row) > 1:
            # Each line is one document, with all that is said of it.
            self._near = self._row
        self._found: dict[str, _Source] = {}
        self._kind, main = how.kind, rows.main_field
        topic = "".join(how.topics[:1])
        constants = {rows.key: topic} if topic else {}
        constants |= dict(self._printed(constants)) if rows.holds == "number" else {}
        fields = {name: it for name, it in rows.fields.items() if name not in (rows.main, main.bound, *constants)}
        self._search(self._by_label, fields)
        # A field that is found within another has no other place to be.
        for find in (self._within_an_entry, self._by_being_filled, self._by_entries):
            self._search(find, {name: wanted for name, wanted in fields.items() if not wanted.within})
        if main.unit and (usual := self._lexicon.usual_units.get(topic)) and main.unit not in self._found:
            constants.setdefault(main.unit, usual)
        self.sources = constants | {name: found.slot.source for name, found in self._found.items()}
        self.is_complete = all(name in self.sources for name, it in fields.items() if it.needed and name != main.unit)

    def _search(self, find: Callable[[str, Field], Iterator[_Source]], fields: dict[str, Field]) -> None:
        for name, wanted in fields.items():
            if name not in self._found and (found := next(find(name, wanted), None)):
                self._found[name] = found

    @property
    def slot_count(self) -> int:
        return len({found.slot for found in self._found.values()} - {self._lead})

    @property
    def kinds(self) -> list[str]:
        """Those of the lead's own entry."""
        kinds = [self._kind, *(found.kind for found in self._found.values() if found.slot is self._lead)]
        is_dated = self._kind == "signature" and any(it.days and not it.clocks for it in self._lead.values(*SIGNED))
        return list(dict.fromkeys(kinds + ["date"] * is_dated))

    def _printed(self, constants: dict[str, str]) -> Iterator[tuple[str, str]]:
        """What the words round a figure say of it: its unit, its gas, where it was taken."""
        rows, lead, main = self._rows, self._lead, self._rows.main_field
        for name, wanted in rows.fields.items():
            if name not in rows.vocabularies or name in (main.bound, rows.key):
                continue
            has_a_slot = any(name in it.fields_of(rows) and it.texts for it in self._row)
            further = lead.beside if name == main.unit or wanted.within else lead.heading
            found = (choose(wanted.type, text, self._lexicon).values for text in (lead.title, further))
            if len(values := next(filter(None, found), [])) == 1 and not has_a_slot:
                # After "LEL", a bare % is only short for it.
                usual = self._lexicon.usual_units.get(constants.get(rows.key, ""), "")
                yield name, usual if name == main.unit and usual.startswith(values[0]) else values[0]

    def _is_taken(self, slot: DraftSlot) -> bool:
        return any(found.slot is slot for found in self._found.values())

    def _can_serve(self, other: DraftSlot, wanted: Field) -> bool:
        """A column serves only its own table, unless the field takes many values."""
        return wanted.many or not other.has_rows or other.table == self._lead.table != ""

    def _kind_for(self, other: DraftSlot, name: str, wanted: Field) -> str | None:
        return other.kind_for(wanted, [it.type for it in self._rows.fields.values() if it.within == name])

    def _by_label(self, name: str, wanted: Field) -> Iterator[_Source]:
        rows, lead, is_figure = self._rows, self._lead, self._rows.holds == "number"
        # The tester may be named with the crew.
        named = self._form.person_slots(rows, name) if is_figure and wanted.type == "name" else []
        ranked = []
        for other in (*self._near, *named):
            is_shared = is_figure and other.serves == (rows.name, name)
            if (other.kinds and not is_shared) or other is lead or self._is_taken(other) or other.is_close_out:
                continue
            if self._form.is_taught and other.texts and not lead.texts:
                # What every example fills in is no part of a record that none has.
                continue
            if self._can_serve(other, wanted) and (fit := self._label_fit(other, name, wanted)):
                is_empty, is_apart = bool(lead.texts and not other.texts), other.table != lead.table
                ranked.append(((is_empty, is_apart, -fit), other))
        for _, other in sorted(ranked, key=lambda each: each[0]):
            if kind := self._kind_for(other, name, wanted):
                yield _Source(other, kind)

    def _label_fit(self, other: DraftSlot, name: str, wanted: Field) -> int:
        """2 for the field's whole label, 1 for part of it, and else 0."""
        labels, is_on_its_line = self._labels, other.line == self._lead.line
        texts = [other.field_label, *([other.label] if other.column and not is_on_its_line else [])]
        meant = [it for text in texts if name in (it := labels.field(self._rows.name, text))]
        if other.has_role("limit"):
            return 0
        if wanted.type == "time":
            meant += filter(None, (labels.role(text, "when") for text in texts))
            if other.texts and STANDING in other.fields_of(self._rows):
                return 2
        if any(each.is_whole for each in meant):
            return 2
        return int(bool(meant and other.texts) and (is_on_its_line or wanted.many or wanted.type in ("name", "time")))

    def _within_an_entry(self, name: str, wanted: Field) -> Iterator[_Source]:
        """The lead's entry may go on to give it, and so may another field's."""
        lead, rows = self._lead, self._rows
        if wanted.type in ("time", "date"):
            values = lead.values(self._kind, wanted.type)
            if any(value.clocks if wanted.type == "time" else value.days for value in values):
                yield _Source(lead, wanted.type)
        elif name in rows.vocabularies and name != rows.main_field.unit:
            others = [it.slot for it in self._found.values() if it.kind in ("choice", "terms") and not it.stands_for]
            is_compound = rows.holds == "reference" and not self._row and not lead.fits("reference")
            for other in (*others, *[lead] * is_compound) if self._lexicon.has_words_for(wanted.type) else ():
                if any(not value.lacks for value in other.values("choice", vocabularies=[wanted.type])):
                    yield _Source(other, "choice")

    def _by_being_filled(self, name: str, wanted: Field) -> Iterator[_Source]:
        """A lock's number says that the point is locked."""
        table = self._lexicon.filled_means(self._rows.name)
        for other in self._row if name in self._rows.vocabularies else ():
            value = "".join(self._labels.match(table, other.field_label).meanings[:1])
            if not value or not choose(wanted.type, value, self._lexicon).values:
                continue
            is_ticked = other.options or (other.is_tick and any(other.entries))
            if (not other.kinds or self._is_taken(other)) and not is_ticked and self._can_serve(other, wanted):
                kind = "name" if other.shows("name") else "reference" if other.fits("reference") else "terms"
                yield _Source(other, kind, value)

    def _by_entries(self, name: str, wanted: Field) -> Iterator[_Source]:
        """A column that no word knows, by what is in it."""
        is_chosen = name in self._rows.vocabularies and self._lexicon.has_words_for(wanted.type)
        if wanted.type == "text" or not (wanted.needed or is_chosen or wanted.type in ("time", "date")):
            return
        for other in self._row if self._lead.table or self._rows.holds != "number" else ():
            is_free = not (other.kinds or other.is_tick or self._is_taken(other)) and bool(other.texts)
            is_vague = not self._labels.is_known(other.field_label) or other.is_role("when")
            is_open = is_free and (is_vague or wanted.needed) and not other.has_role("limit")
            if is_open and self._can_serve(other, wanted) and (kind := self._kind_for(other, name, wanted)):
                yield _Source(other, kind)
            elif other.serves == (self._rows.name, name) and self._rows.holds == "number":
                yield _Source(other, other.kinds[0])

    def assign(self) -> str:
        """Gives each slot that was found its kind. Returns any slot that says whether the thing is really there."""
        rows = self._rows
        for name, (other, kind, stands_for) in self._found.items():
            if other is self._lead:
                continue
            other.kinds = other.kinds or [kind]
            other.kinds += ["choice"] * (kind == "choice" and other.kinds == ["terms"])
            if other.kinds == ["choice"] and self._form.is_taught and self._names_things_too(other):
                other.kinds = ["choice", "terms"]
            other.serves = other.serves or (rows.name, name)
            other.is_sure |= other.fields_of(rows).is_whole or other.is_role("when")
            if stands_for:
                # "None, uses his mate's" is no lock.
                denials = [text for text in other.texts if self._lexicon.is_only(text.partition(",")[0], "negation")]
                other.keys |= {"stands_for": stands_for, "reads": dict.fromkeys(denials, "none")}
                other.is_sure &= not denials
            if kind == "tick" and (polarity := self._lexicon.whole.get(rows.fields[name].type)):
                other.keys["reads"] = {YES: polarity.clears} | ({NO: polarity.denied} if polarity.denied else {})
            if kind == "time" and "dated" not in other.keys and not any(it.days for it in other.values("time")):
                self._add_date(other, name)
        return "" if rows.is_signed else self._presence_slot()

    def _names_things_too(self, slot: DraftSlot) -> bool:
        """As "Breaker off and locked" does."""
        values = partial(slot.values, vocabularies=[*self._rows.vocabularies.values()])
        return [it.left_over for it in values("choice")] != [it.left_over for it in values("choice", "terms")]

    def _add_date(self, time: DraftSlot, name: str) -> None:
        """Finds the slot with the date of a time that has none."""
        for date in (it for it in self._near if not it.kinds and it.table in ("", time.table)):
            own = date.fields_of(self._rows)
            is_on_its_line = date.line == time.line and date.has_role("when")
            if (date.is_role("when") or name in own or is_on_its_line) and date.shows("date"):
                date.decide("date", is_sure=time.is_sure)
                time.keys["dated"], date.serves = date.source, (self._rows.name, "")
                return

    def _presence_slot(self) -> str:
        for other in self._row if self._lexicon.has_label(self._rows.name, STANDING) else ():
            is_labelled = STANDING in other.fields_of(self._rows)
            if not other.kinds and (is_labelled or other.shows("presence")):
                other.decide("tick" if other.options else "presence", is_sure=True)
                other.keys |= {"safe": [ANY]} if other.options else {}
                if self._form.is_taught and _is_always_there(other):
                    other.keys["safe"] = [YES]
                    other.note = "every example has it: `safe: any`, if the scheme alone should say when it is needed"
                return other.source
        return ""


def _is_always_there(slot: DraftSlot) -> bool:
    answers = slot.answers if slot.options else [value.answers for value in slot.values("presence")]
    return bool(answers) and all(set(each) == {YES} for each in answers)
