"""Finds what fills a record's other fields, once one slot is known to lead it: a test's time, a point's state."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from prestart.extract.forms.profile import ANY
from prestart.extract.teach.labels import RowType
from prestart.extract.teach.meanings.draft_form import Form
from prestart.extract.teach.meanings.draft_slot import SIGNED, Plan
from prestart.extract.values.choices import NO, YES, choose
from prestart.facts.shape import Field
from prestart.facts.words import STANDING


class _Companion(NamedTuple):
    plan: Plan
    kind: str
    # What it says that the slot is filled in at all.
    stands_for: str = ""


class Company:
    """Nothing is changed until `enlist`."""

    def __init__(
        self, form: Form, rows: RowType, lead: Plan, kind: str, topics: tuple[str, ...], apart: Plan | None
    ) -> None:
        self._form, self._labels, self._lexicon, self._rows, self._lead = form, form.labels, form.lexicon, rows, lead
        self._near = [plan for plan in form.near(lead, rows) if plan is not apart]
        self._row = [plan for plan in self._near if plan.spot.line == lead.spot.line or plan.spot.table]
        if topics and rows.holds == "reference" and len(self._row) > 1:
            # Each line is one document, with all that is said of it.
            self._near = self._row
        self._found: dict[str, _Companion] = {}
        self._kind, main = kind, rows.main_field
        constants = {rows.key: topics[0]} if topics else {}
        constants |= dict(self._printed(constants)) if rows.holds == "number" else {}
        fields = {name: it for name, it in rows.type.fields.items() if name not in (rows.main, main.bound, *constants)}
        self._look(self._labelled, fields)
        # A field that is found within another has no other place to be.
        for find in (self._in_an_entry, self._implied, self._unlabelled):
            self._look(find, {name: wanted for name, wanted in fields.items() if not wanted.within})
        if main.unit and (usual := self._lexicon.usual_units.get("".join(topics))) and main.unit not in self._found:
            constants.setdefault(main.unit, usual)
        self.sources = constants | {name: found.plan.source for name, found in self._found.items()}
        self.is_complete = all(name in self.sources for name, it in fields.items() if it.needed and name != main.unit)

    def _look(self, find: Callable[[str, Field], Iterator[_Companion]], fields: dict[str, Field]) -> None:
        for name, wanted in fields.items():
            if name not in self._found and (found := next(find(name, wanted), None)):
                self._found[name] = found

    @property
    def size(self) -> int:
        return len({found.plan for found in self._found.values()} - {self._lead})

    @property
    def kinds(self) -> list[str]:
        """Those of the lead's own entry."""
        kinds = [self._kind, *(found.kind for found in self._found.values() if found.plan is self._lead)]
        is_dated = self._kind == "signature" and any(it.days and not it.clocks for it in self._lead.values(*SIGNED))
        return list(dict.fromkeys(kinds + ["date"] * is_dated))

    def _printed(self, constants: dict[str, str]) -> Iterator[tuple[str, str]]:
        """What the words round a figure say of it: its unit, its gas, where it was taken."""
        rows, spot, main = self._rows, self._lead.spot, self._rows.main_field
        for name, wanted in rows.type.fields.items():
            if wanted.type not in self._labels.shape.vocabularies or name in (main.bound, rows.key):
                continue
            has_a_slot = any(name in self._labels.field(rows.name, it.label) and it.texts for it in self._row)
            further = spot.beside if name == main.unit or wanted.within else spot.heading
            found = (choose(wanted.type, text, self._lexicon).values for text in (spot.title, further))
            if len(values := next(filter(None, found), [])) == 1 and not has_a_slot:
                # After "LEL", a bare % is only short for it.
                usual = self._lexicon.usual_units.get(constants.get(rows.key, ""), "")
                yield name, usual if name == main.unit and usual.startswith(values[0]) else values[0]

    def _is_taken(self, plan: Plan) -> bool:
        return any(found.plan is plan for found in self._found.values())

    def _can_serve(self, other: Plan, wanted: Field) -> bool:
        """A column serves only its own table, unless the field takes many values."""
        return wanted.many or not other.spot.has_rows or other.spot.table == self._lead.spot.table != ""

    def _kind_for(self, other: Plan, name: str, wanted: Field) -> str | None:
        return other.kind_for(wanted, [it.type for it in self._rows.type.fields.values() if it.within == name])

    def _labelled(self, name: str, wanted: Field) -> Iterator[_Companion]:
        rows, lead, is_figure = self._rows, self._lead, self._rows.holds == "number"
        # The tester may be named with the crew.
        named = self._form.named(rows, name) if is_figure and wanted.type == "name" else []
        ranked = []
        for other in (*self._near, *named):
            is_shared = is_figure and other.serves == (rows.name, name)
            if (other.kinds and not is_shared) or other is lead or self._is_taken(other) or other.is_for_afterwards:
                continue
            if self._form.is_taught and other.texts and not lead.texts:
                # What every example fills in is no part of a record that none has.
                continue
            if self._can_serve(other, wanted) and (fit := self._label_fit(other, name, wanted)):
                is_empty, is_apart = bool(lead.texts and not other.texts), other.spot.table != lead.spot.table
                ranked.append(((is_empty, is_apart, -fit), other))
        for _, other in sorted(ranked, key=lambda each: each[0]):
            if kind := self._kind_for(other, name, wanted):
                yield _Companion(other, kind)

    def _label_fit(self, other: Plan, name: str, wanted: Field) -> int:
        """2 for the field's whole label, 1 for part of it, and else 0."""
        labels, is_on_its_line = self._labels, other.spot.line == self._lead.spot.line
        texts = [other.label, *([other.spot.label] if other.spot.column and not is_on_its_line else [])]
        meant = [it for text in texts if name in (it := labels.field(self._rows.name, text))]
        if labels.role(other.label, "limit"):
            return 0
        if wanted.type == "time":
            meant += filter(None, (labels.role(text, "when") for text in texts))
            if other.texts and STANDING in labels.field(self._rows.name, other.label):
                return 2
        if any(each.is_whole for each in meant):
            return 2
        return int(bool(meant and other.texts) and (is_on_its_line or wanted.many or wanted.type in ("name", "time")))

    def _in_an_entry(self, name: str, wanted: Field) -> Iterator[_Companion]:
        """The lead's entry may go on to give it, and so may another field's."""
        lead, rows = self._lead, self._rows
        if wanted.type in ("time", "date"):
            values = lead.values(self._kind, wanted.type)
            if any(value.clocks if wanted.type == "time" else value.days for value in values):
                yield _Companion(lead, wanted.type)
        elif wanted.type in self._labels.shape.vocabularies and name != rows.main_field.unit:
            others = [it.plan for it in self._found.values() if it.kind in ("choice", "terms") and not it.stands_for]
            is_compound = rows.holds == "reference" and not self._row and not lead.fits("reference")
            for other in (*others, *[lead] * is_compound) if self._lexicon.has_words_for(wanted.type) else ():
                if any(not value.lacks for value in other.values("choice", vocabularies=[wanted.type])):
                    yield _Companion(other, "choice")

    def _implied(self, name: str, wanted: Field) -> Iterator[_Companion]:
        """A lock's number says that the point is locked."""
        table = self._lexicon.filled_means(self._rows.name)
        for other in self._row if wanted.type in self._labels.shape.vocabularies else ():
            value = "".join(self._labels.meant(table, other.label).meanings[:1])
            if not value or not choose(wanted.type, value, self._lexicon).values:
                continue
            is_ticked = other.spot.options or (other.is_tick and any(other.entries))
            if (not other.kinds or self._is_taken(other)) and not is_ticked and self._can_serve(other, wanted):
                kind = "name" if other.shows("name") else "reference" if other.fits("reference") else "terms"
                yield _Companion(other, kind, value)

    def _unlabelled(self, name: str, wanted: Field) -> Iterator[_Companion]:
        """A column that no word knows, by what is in it."""
        is_chosen = wanted.type in self._labels.shape.vocabularies and self._lexicon.has_words_for(wanted.type)
        if wanted.type == "text" or not (wanted.needed or is_chosen or wanted.type in ("time", "date")):
            return
        for other in self._row if self._lead.spot.table or self._rows.holds != "number" else ():
            is_free = not (other.kinds or other.is_tick or self._is_taken(other)) and bool(other.texts)
            is_vague = not self._labels.is_known(other.label) or self._labels.is_role(other.label, "when")
            is_open = is_free and (is_vague or wanted.needed) and not self._labels.role(other.label, "limit")
            if is_open and self._can_serve(other, wanted) and (kind := self._kind_for(other, name, wanted)):
                yield _Companion(other, kind)
            elif other.serves == (self._rows.name, name) and self._rows.holds == "number":
                yield _Companion(other, other.kinds[0])

    def enlist(self) -> str:
        """Gives each companion its kind. Returns any slot that says whether the thing is really there."""
        rows, labels = self._rows, self._labels
        for name, (other, kind, stands_for) in self._found.items():
            if other is self._lead:
                continue
            other.kinds = other.kinds or [kind]
            other.kinds += ["choice"] * (kind == "choice" and other.kinds == ["terms"])
            if other.kinds == ["choice"] and self._form.is_taught and self._names_things_too(other):
                other.kinds = ["choice", "terms"]
            other.serves = other.serves or (rows.name, name)
            other.is_sure |= labels.field(rows.name, other.label).is_whole or labels.is_role(other.label, "when")
            if stands_for:
                # "None, uses his mate's" is no lock.
                denials = [text for text in other.texts if self._lexicon.is_only(text.partition(",")[0], "negation")]
                other.keys |= {"stands_for": stands_for, "reads": dict.fromkeys(denials, "none")}
                other.is_sure &= not denials
            if kind == "tick" and (polarity := self._lexicon.whole.get(rows.type.fields[name].type)):
                other.keys["reads"] = {YES: polarity.clears} | ({NO: polarity.denied} if polarity.denied else {})
            if kind == "time" and "dated" not in other.keys and not any(it.days for it in other.values("time")):
                self._date(other, name)
        return "" if rows.is_signed else self._standing()

    def _names_things_too(self, plan: Plan) -> bool:
        """As "Breaker off and locked" does."""
        types = (field.type for field in self._rows.type.fields.values())
        vocabularies = [it for it in types if it in self._labels.shape.vocabularies]
        left = [
            [value.left_over for value in plan.values(*kinds, vocabularies=vocabularies)]
            for kinds in (["choice"], ["choice", "terms"])
        ]
        return left[0] != left[1]

    def _date(self, time: Plan, name: str) -> None:
        labels = self._labels
        for date in (it for it in self._near if not it.kinds and it.spot.table in ("", time.spot.table)):
            own = labels.field(self._rows.name, date.label)
            is_on_its_line = date.spot.line == time.spot.line and labels.role(date.label, "when")
            if (labels.is_role(date.label, "when") or name in own or is_on_its_line) and date.shows("date"):
                date.decide("date", is_sure=time.is_sure)
                time.keys["dated"], date.serves = date.source, (self._rows.name, "")
                return

    def _standing(self) -> str:
        for other in self._row if self._lexicon.has_label(self._rows.name, STANDING) else ():
            is_labelled = STANDING in self._labels.field(self._rows.name, other.label)
            if not other.kinds and (is_labelled or other.shows("presence")):
                other.decide("tick" if other.spot.options else "presence", is_sure=True)
                other.keys |= {"safe": [ANY]} if other.spot.options else {}
                if self._form.is_taught and _is_always_there(other):
                    other.keys["safe"] = [YES]
                    other.note = "every example has it: `safe: any`, if the scheme alone should say when it is needed"
                return other.source
        return ""


def _is_always_there(plan: Plan) -> bool:
    answers = plan.answers if plan.spot.options else [value.answers for value in plan.values("presence")]
    return bool(answers) and all(set(each) == {YES} for each in answers)
