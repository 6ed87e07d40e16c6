"""Proposes the slots that a form has one of: its number, its dates, its place and its kind of work."""

from itertools import pairwise

from prestart.extract.forms.profile import ANY, Meaning
from prestart.extract.implied_work import suggestions
from prestart.extract.phrases import meanings_of, without_brackets
from prestart.extract.teach.labels import LabelMatch
from prestart.extract.teach.meanings.draft_form import DraftForm
from prestart.extract.teach.meanings.draft_slot import DraftSlot
from prestart.extract.values.choices import choose
from prestart.facts.words import STANDING

_MOST_BESIDE_A_SIGNATURE = 3


def propose_singles(form: DraftForm) -> None:
    _Singles(form).propose()


class _Singles:
    def __init__(self, form: DraftForm) -> None:
        self._form, self._labels, self._lexicon = form, form.labels, form.lexicon
        self._standalone = [slot for slot in form.free() if not self._is_part_of_a_row(slot)]

    def propose(self) -> None:
        for slot in self._form.free():
            self._by_role(slot)
        if self._lexicon.period:
            self._window(*map(self._meaning, self._lexicon.period))
        for record in self._labels.singles:
            if record not in self._lexicon.period:
                self._single(record)
        for record in self._labels.lists:
            if self._labels.sole_field(record)[1].type in self._labels.shape.vocabularies:
                self._declarations(record)
            else:
                self._places(record)
        for slot in self._free():
            self._job(slot)

    def _free(self) -> list[DraftSlot]:
        return [slot for slot in self._standalone if not slot.kinds]

    def _meaning(self, record: str, only_if: str = "") -> Meaning:
        return Meaning(means=f"{record}.{self._labels.sole_field(record)[0]}", only_if=only_if)

    def _is_part_of_a_row(self, slot: DraftSlot) -> bool:
        """The "Date" beside a signature is the signature's."""
        labels = self._labels
        if slot.table or slot.column:
            return True
        is_when = labels.is_role(slot.label, "when")
        for rows in (rows for rows in labels.row_types if rows.holds != "text"):
            is_under = labels.section(rows.name, slot.heading) or labels.value(rows.vocabulary, slot.heading).is_whole
            if is_under and (is_when or labels.field(rows.name, slot.label).is_whole):
                return True
            if is_when and rows.is_signed and len(row := self._form.in_row(slot)) <= _MOST_BESIDE_A_SIGNATURE:
                is_signed = any(STANDING in other.fields_of(rows) for other in row)
                if is_signed or any(labels.section(rows.name, other.field_label).is_whole for other in row):
                    return True
        return False

    def _by_role(self, slot: DraftSlot) -> None:
        """Row numbers, remarks and the time zone."""
        if slot.options:
            return
        is_under_remarks = slot.is_role("detail", "field_value") and self._labels.is_role(slot.heading, "remark")
        if self._numbers_its_rows(slot):
            slot.decide("index", is_sure=True)
        elif slot.is_role("remark") or is_under_remarks:
            slot.decide("remarks", is_sure=not is_under_remarks)
        elif slot.is_role("zone") and slot.texts and not slot.fits("time") and not slot.table:
            slot.decide("zone", is_sure=True)

    def _numbers_its_rows(self, slot: DraftSlot) -> bool:
        counts = [[entry.text.strip(".)") for entry in entries] for entries in slot.entries]
        if not slot.has_rows or any(texts != [str(at + 1) for at in range(len(texts))] for texts in counts):
            return False
        could_be_a_reference = not slot.texts and self._labels.names_a_field(slot.field_label)
        is_labelled = slot.is_role("index") and not could_be_a_reference
        is_first = slot.parts[0].column == 0 and slot.field_label in ("", "#")
        return is_first or is_labelled or any(len(texts) > 1 for texts in counts)

    def _section(self, record: str, slot: DraftSlot) -> LabelMatch:
        """An export may split a label over two keys, as in `window.open`."""
        own = self._labels.section(record, slot.label)
        joined = self._labels.section(record, f"{slot.parent} {slot.label}")
        return joined if joined.is_whole and not own.is_whole else own

    def _ranked(self, record: str) -> list[tuple[DraftSlot, LabelMatch]]:
        """Whole labels first. Part of a label counts only where it has nothing of another single's."""
        found = [(slot, meant) for slot in self._free() if (meant := self._section(record, slot))]
        others = [name for name in self._labels.singles if name != record]
        partly = [
            (slot, meant)
            for slot, meant in found
            if not meant.is_whole and slot.texts and not self._labels.is_known(slot.field_label)
            if all(self._section(name, slot).length < meant.length for name in others)
        ]
        return sorted((it for it in found if it[1].is_whole), key=lambda it: not it[0].texts) + partly

    def _single(self, record: str) -> None:
        wanted = self._labels.sole_field(record)[1]
        for slot, meant in self._ranked(record):
            kind = slot.kind_for(wanted)
            is_misfit = kind == "tick" or (kind in ("reference", "tag") and (not meant.is_whole or slot.shows("date")))
            if kind and not is_misfit:
                slot.decide(kind, self._meaning(record), is_sure=meant.is_whole)
                return

    def _window(self, opens: Meaning, closes: Meaning) -> None:
        """The permit's own period, and the form's date."""
        periods = (slot for slot in self._free() if slot.texts and slot.has("period"))
        named = (it for it in periods if it.has_role("period", "when") or self._section(opens.record, it))
        date = None
        if period := next(named, None):
            period.decide("period", opens, closes, is_sure=period.is_role("period"))
        else:
            issued = [(it, self._labels.role(it.field_label, "issue")) for it in self._free() if it.is_role("issue")]
            date = self._window_end(opens, [*self._ranked(opens.record), *issued])
            self._window_end(closes, self._ranked(closes.record))
            self._unlabelled_window(opens, closes)
        days = (slot for slot in self._free() if slot.is_role("day") and slot.has("date"))
        if day := date or next(days, None):
            day.decide("day", is_sure=day.is_sure or day.is_role("day"))

    def _window_end(self, meaning: Meaning, found: list[tuple[DraftSlot, LabelMatch]]) -> DraftSlot | None:
        """One end of the window. Returns the slot with its date, where that has one of its own."""
        found.sort(key=lambda each: not each[1].is_whole)
        date, dated = next((each for each in found if _is_a_date(each[0])), (None, LabelMatch()))
        time, meant = next((each for each in found if each[0].has("time") and not _is_a_date(each[0])), (None, dated))
        time = time or (self._time_after(date) if date else None)
        if not time:
            return None
        time.decide("time", meaning, is_sure=meant.is_whole)
        is_anothers = meant.is_whole and not dated.is_whole
        if not date or is_anothers or (time.texts and all(value.days for value in time.values("time"))):
            return None
        time.keys["dated"] = date.source
        date.decide("date", is_sure=time.is_sure and dated.is_whole)
        return date

    def _time_after(self, date: DraftSlot) -> DraftSlot | None:
        for slot in self._form.around(date, 1)[:1]:
            is_labelled = slot.field_label == date.field_label or slot.is_role("when")
            if is_labelled and not slot.kinds and slot.shows("time"):
                return slot
        return None

    def _unlabelled_window(self, opens: Meaning, closes: Meaning) -> None:
        """The window may end after so long. With no label at all, it is the first two times side by side."""
        found = [meaning for slot in self._standalone for meaning in slot.meanings]
        lengths = (it for it in self._free() if it.has_role("period") and it.shows("duration"))
        if closes not in found and (length := next(lengths, None)):
            length.decide("duration", closes)
        elif opens not in found and closes not in found:
            pairs = (pair for pair in pairwise(self._free()) if all(map(_is_a_clock, pair)))
            for slot, meaning in zip(next(pairs, ()), (opens, closes), strict=False):
                slot.decide("time", meaning)
                slot.note = "is this the permit's own window?"

    def _places(self, record: str) -> None:
        places = [slot for slot in self._free() if self._is_a_place(record, slot)]
        for slot in places:
            slot.decide("description", self._meaning(record))
        if not places:
            self._likeliest_place(record)

    def _is_a_place(self, record: str, slot: DraftSlot) -> bool:
        """By its label, by the first half of "Equipment / tag", or by the object that it is the name of."""
        labels = self._labels
        is_part = slot.parent and slot.is_role("index", "detail", "field_name")
        is_named = labels.section(record, slot.parent if is_part else slot.field_label.partition("/")[0]).is_whole
        if not (is_named or self._section(record, slot).is_whole):
            return False
        return not (slot.is_tick or slot.is_role("job") or self._lists_gear(slot))

    def _likeliest_place(self, record: str) -> None:
        """Failing a label that is wholly the scheme's, one that is partly so, or else the site."""
        free = [slot for slot in self._free() if slot.texts and not slot.is_tick and not self._lists_gear(slot)]
        partly = (it for it in free if self._section(record, it) and it.has_role("where", "detail"))
        if slot := next(partly, None) or next((it for it in free if it.is_role("where")), None):
            slot.decide("description", self._meaning(record))
            self._job(slot)
            slot.note = "is this what is to be worked on?"

    def _lists_gear(self, slot: DraftSlot) -> bool:
        """The word "Equipment" can ask for the thing worked on, or for the gear for the work."""
        topics = ((rows, meant) for rows, meant in self._labels.topics(slot.field_label) if meant.is_whole)
        entered = "; ".join(slot.texts)
        return any(meant.meanings[0] in self._labels.cued(rows.vocabulary, entered) for rows, meant in topics)

    def _declarations(self, record: str) -> None:
        labels, standalone = self._labels, set(self._standalone)
        wanted = labels.sole_field(record)[1]
        for slot in self._form.free():
            meant = self._section(record, slot)
            heading = labels.section(record, without_brackets(slot.heading))
            is_under = bool(heading) and not any(labels.headed_by(slot.heading))
            if slot.is_set:
                self._set_of(record, slot, is_asked=bool(meant or labels.value(wanted.type, slot.label)))
            elif slot.is_tick and not slot.table:
                self._tick_of(record, slot, is_asked=is_under)
            elif (is_under or (meant and slot in standalone)) and slot.texts and slot.kind_for(wanted) == "choice":
                self._choice_of(record, slot, is_sure=meant.is_whole or heading.is_whole)

    def _tick_of(self, record: str, slot: DraftSlot, *, is_asked: bool) -> None:
        field, wanted = self._labels.sole_field(record)
        value = self._labels.value(wanted.type, slot.label)
        # Where the scheme has questions too, a line that only names a kind of work may be one of those.
        stands_alone = value.is_whole and len(slot.options) < 2 and not self._lexicon.suggested[1:]
        # Under "Protective system", "Shoring inspected" is a precaution and no choice.
        is_a_choice = is_asked and (value.is_whole or record in self._labels.declarations)
        if value and (is_a_choice or stands_alone):
            slot.decide("tick", Meaning(means=record, fields={field: value.meanings[0]}), is_sure=value.is_whole)
            slot.keys["safe"] = [ANY]

    def _choice_of(self, record: str, slot: DraftSlot, *, is_sure: bool) -> None:
        """In a table, another column may say whether each row applies."""
        tick = next((it for it in self._form.in_row(slot) if slot.table and it.is_tick), None)
        slot.decide("choice", self._meaning(record, tick.source if tick else ""), is_sure=is_sure)
        if tick:
            tick.decide("tick", is_sure=is_sure)
            tick.keys["safe"] = [ANY]
        vocabulary = self._labels.sole_field(record)[1].type
        self._form.declared += choose(vocabulary, "; ".join(slot.texts), self._lexicon).values

    def _set_of(self, record: str, slot: DraftSlot, *, is_asked: bool) -> None:
        vocabulary, options, reads = self._labels.sole_field(record)[1].type, slot.options, {}
        named = {option: choose(vocabulary, option, self._lexicon).values for option in options}
        for option, values in named.items():
            if values := values or meanings_of(suggestions(option, self._lexicon, record) if is_asked else ()):
                reads[option] = values[0]
        is_one_kind = len(set(reads.values())) == 1
        if 2 * len(reads) <= len(options) or (is_one_kind and not is_asked):
            return
        seen = {option for answers in slot.answers for option in answers}
        safe = [option for option in options if option in reads or option in seen or is_one_kind]
        is_sure = all(self._labels.value(vocabulary, option).is_whole for option in options)
        slot.decide("ticks", self._meaning(record), is_sure=is_sure)
        plain = {option: value for option, value in reads.items() if len(named[option]) < 2}
        slot.keys |= {"reads": plain} | ({} if safe == options else {"safe": safe})
        self._form.declared += [reads[option] for option in options if option in seen and option in reads]

    def _job(self, slot: DraftSlot) -> None:
        is_typed = any(map(slot.shows, ("reference", "time", "date")))
        if slot.is_role("job") and not slot.is_tick and not is_typed:
            topics = [(rows, meant) for rows, meant in self._labels.topics(slot.field_label) if rows.holds == "text"]
            meanings = (rows.meaning({rows.key: meant.meanings[0]}) for rows, meant in topics)
            slot.decide("description", *slot.meanings, *meanings)


def _is_a_clock(slot: DraftSlot) -> bool:
    return slot.shows("time") and ":" in slot.texts[0]


def _is_a_date(slot: DraftSlot) -> bool:
    if slot.texts:
        return all(value.days and not value.clocks for value in slot.values("date"))
    return "date" in slot.field_label.lower() and "time" not in slot.field_label.lower()
