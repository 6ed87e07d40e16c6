"""Proposes the slots that a form has one of: its number, its dates, its place and its kind of work."""

from itertools import pairwise

from prestart.extract.forms.profile import ANY, Meaning
from prestart.extract.implied_work import suggestions
from prestart.extract.phrases import meanings_of, without_brackets
from prestart.extract.teach.labels import Meant
from prestart.extract.teach.meanings.draft_form import Form
from prestart.extract.teach.meanings.draft_slot import Plan
from prestart.extract.values.choices import choose
from prestart.facts.words import STANDING

_MOST_BESIDE_A_SIGNATURE = 3


class Singles:
    def __init__(self, form: Form) -> None:
        self._form, self._labels, self._lexicon = form, form.labels, form.lexicon
        self._apart = [plan for plan in form.free() if not self._is_of_a_row(plan)]

    def propose(self) -> None:
        for plan in self._form.free():
            self._by_role(plan)
        if self._lexicon.period:
            self._window(*map(self._meaning, self._lexicon.period))
        for record in self._labels.singles:
            if record not in self._lexicon.period:
                self._one(record)
        for record in self._labels.lists:
            if self._labels.sole_field(record)[1].type in self._labels.shape.vocabularies:
                self._declarations(record)
            else:
                self._places(record)
        for plan in self._free():
            self._job(plan)

    def _free(self) -> list[Plan]:
        return [plan for plan in self._apart if not plan.kinds]

    def _meaning(self, record: str, only_if: str = "") -> Meaning:
        return Meaning(means=f"{record}.{self._labels.sole_field(record)[0]}", only_if=only_if)

    def _is_of_a_row(self, plan: Plan) -> bool:
        """The "Date" beside a signature is the signature's."""
        spot, labels = plan.spot, self._labels
        if spot.table or spot.column:
            return True
        is_when = labels.is_role(spot.label, "when")
        for rows in (rows for rows in labels.row_types if rows.holds != "text"):
            is_under = labels.section(rows.name, spot.heading) or labels.value(rows.vocabulary, spot.heading).is_whole
            if is_under and (is_when or labels.field(rows.name, spot.label).is_whole):
                return True
            if is_when and rows.is_signed and len(row := self._form.in_row(plan)) <= _MOST_BESIDE_A_SIGNATURE:
                is_signed = any(STANDING in labels.field(rows.name, other.label) for other in row)
                if is_signed or any(labels.section(rows.name, other.label).is_whole for other in row):
                    return True
        return False

    def _by_role(self, plan: Plan) -> None:
        labels, label = self._labels, plan.label
        is_bare = labels.is_role(label, "detail", "field_value")
        is_under_remarks = is_bare and labels.is_role(plan.spot.heading, "remark")
        if plan.spot.options:
            return
        if self._numbers_its_rows(plan):
            plan.decide("index", is_sure=True)
        elif labels.is_role(label, "remark") or is_under_remarks:
            plan.decide("remarks", is_sure=not is_under_remarks)
        elif labels.is_role(label, "zone") and plan.texts and not plan.fits("time") and not plan.spot.table:
            plan.decide("zone", is_sure=True)

    def _numbers_its_rows(self, plan: Plan) -> bool:
        counts = [[entry.text.strip(".)") for entry in entries] for entries in plan.entries]
        if not plan.spot.has_rows or any(texts != [str(at + 1) for at in range(len(texts))] for texts in counts):
            return False
        could_be_a_reference = not plan.texts and self._labels.names_a_field(plan.label)
        is_labelled = self._labels.is_role(plan.label, "index") and not could_be_a_reference
        is_first = plan.spot.parts[0].column == 0 and plan.label in ("", "#")
        return is_first or is_labelled or any(len(texts) > 1 for texts in counts)

    def _section(self, record: str, plan: Plan) -> Meant:
        """An export may split a label over two keys, as in `window.open`."""
        own = self._labels.section(record, plan.spot.label)
        joined = self._labels.section(record, f"{plan.spot.parent} {plan.spot.label}")
        return joined if joined.is_whole and not own.is_whole else own

    def _ranked(self, record: str) -> list[tuple[Plan, Meant]]:
        """Whole labels first. Part of a label counts only where it has nothing of another single's."""
        found = [(plan, meant) for plan in self._free() if (meant := self._section(record, plan))]
        others = [name for name in self._labels.singles if name != record]
        partly = [
            (plan, meant)
            for plan, meant in found
            if not meant.is_whole and plan.texts and not self._labels.is_known(plan.label)
            if all(self._section(name, plan).length < meant.length for name in others)
        ]
        return sorted((it for it in found if it[1].is_whole), key=lambda it: not it[0].texts) + partly

    def _one(self, record: str) -> None:
        wanted = self._labels.sole_field(record)[1]
        for plan, meant in self._ranked(record):
            kind = plan.kind_for(wanted)
            is_misfit = kind == "tick" or (kind in ("reference", "tag") and (not meant.is_whole or plan.shows("date")))
            if kind and not is_misfit:
                plan.decide(kind, self._meaning(record), is_sure=meant.is_whole)
                return

    def _window(self, opens: Meaning, closes: Meaning) -> None:
        labels = self._labels
        periods = (plan for plan in self._free() if plan.texts and plan.has("period"))
        named = (it for it in periods if labels.role(it.label, "period", "when") or self._section(opens.record, it))
        date = None
        if period := next(named, None):
            period.decide("period", opens, closes, is_sure=labels.is_role(period.label, "period"))
        else:
            issued = [(it, meant) for it in self._free() if (meant := labels.role(it.label, "issue")).is_whole]
            date = self._edge(opens, [*self._ranked(opens.record), *issued])
            self._edge(closes, self._ranked(closes.record))
            self._failing_labels(opens, closes)
        days = (plan for plan in self._free() if labels.is_role(plan.label, "day") and plan.has("date"))
        if day := date or next(days, None):
            day.decide("day", is_sure=day.is_sure or labels.is_role(day.label, "day"))

    def _edge(self, meaning: Meaning, found: list[tuple[Plan, Meant]]) -> Plan | None:
        """One end of the window. Returns the slot with its date, where that has one of its own."""
        found.sort(key=lambda each: not each[1].is_whole)
        date, dated = next((each for each in found if _is_a_date(each[0])), (None, Meant()))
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

    def _time_after(self, date: Plan) -> Plan | None:
        for plan in self._form.around(date, 1)[:1]:
            is_labelled = plan.label == date.label or self._labels.is_role(plan.label, "when")
            if is_labelled and not plan.kinds and plan.shows("time"):
                return plan
        return None

    def _failing_labels(self, opens: Meaning, closes: Meaning) -> None:
        """The window may end after so long. With no label at all, it is the first two times side by side."""
        found = [meaning for plan in self._apart for meaning in plan.meanings]
        lengths = (it for it in self._free() if self._labels.role(it.label, "period") and it.shows("duration"))
        if closes not in found and (length := next(lengths, None)):
            length.decide("duration", closes)
        elif opens not in found and closes not in found:
            pairs = (pair for pair in pairwise(self._free()) if all(map(_is_a_clock, pair)))
            for plan, meaning in zip(next(pairs, ()), (opens, closes), strict=False):
                plan.decide("time", meaning)
                plan.note = "is this the permit's own window?"

    def _places(self, record: str) -> None:
        places = [plan for plan in self._free() if self._is_a_place(record, plan)]
        for plan in places:
            plan.decide("description", self._meaning(record))
        if not places:
            self._nearest_place(record)

    def _is_a_place(self, record: str, plan: Plan) -> bool:
        """By its label, by the first half of "Equipment / tag", or by the object that it is the name of."""
        labels = self._labels
        is_part = plan.spot.parent and labels.is_role(plan.label, "index", "detail", "field_name")
        is_named = labels.section(record, plan.spot.parent if is_part else plan.label.partition("/")[0]).is_whole
        if not (is_named or self._section(record, plan).is_whole):
            return False
        return not (plan.is_tick or labels.is_role(plan.label, "job") or self._lists_gear(plan))

    def _nearest_place(self, record: str) -> None:
        """Failing a label that is wholly the scheme's, one that is partly so, or else the site."""
        free = [plan for plan in self._free() if plan.texts and not plan.is_tick and not self._lists_gear(plan)]
        partly = (it for it in free if self._section(record, it) and self._labels.role(it.label, "where", "detail"))
        if plan := next(partly, None) or next((it for it in free if self._labels.is_role(it.label, "where")), None):
            plan.decide("description", self._meaning(record))
            self._job(plan)
            plan.note = "is this what is to be worked on?"

    def _lists_gear(self, plan: Plan) -> bool:
        """The word "Equipment" can ask for the thing worked on, or for the gear for the work."""
        topics = ((rows, meant) for rows, meant in self._labels.topics(plan.label) if meant.is_whole)
        entered = "; ".join(plan.texts)
        return any(meant.meanings[0] in self._labels.cued(rows.vocabulary, entered) for rows, meant in topics)

    def _declarations(self, record: str) -> None:
        labels, apart = self._labels, set(self._apart)
        wanted = labels.sole_field(record)[1]
        for plan in self._form.free():
            spot, meant = plan.spot, self._section(record, plan)
            heading = labels.section(record, without_brackets(spot.heading))
            is_under = bool(heading) and not any(labels.headed_by(spot.heading))
            if spot.is_set:
                self._set_of(record, plan, is_asked=bool(meant or labels.value(wanted.type, spot.label)))
            elif plan.is_tick and not spot.table:
                self._tick_of(record, plan, is_asked=is_under)
            elif (is_under or (meant and plan in apart)) and plan.texts and plan.kind_for(wanted) == "choice":
                self._choice_of(record, plan, is_sure=meant.is_whole or heading.is_whole)

    def _tick_of(self, record: str, plan: Plan, *, is_asked: bool) -> None:
        field, wanted = self._labels.sole_field(record)
        value = self._labels.value(wanted.type, plan.spot.label)
        # Where the scheme has questions too, a line that only names a kind of work may be one of those.
        stands_alone = value.is_whole and len(plan.spot.options) < 2 and not self._lexicon.suggested[1:]
        # Under "Protective system", "Shoring inspected" is a precaution and no choice.
        is_a_choice = is_asked and (value.is_whole or record in self._labels.declarations)
        if value and (is_a_choice or stands_alone):
            plan.decide("tick", Meaning(means=record, fields={field: value.meanings[0]}), is_sure=value.is_whole)
            plan.keys["safe"] = [ANY]

    def _choice_of(self, record: str, plan: Plan, *, is_sure: bool) -> None:
        """In a table, another column may say whether each row applies."""
        tick = next((it for it in self._form.in_row(plan) if plan.spot.table and it.is_tick), None)
        plan.decide("choice", self._meaning(record, tick.source if tick else ""), is_sure=is_sure)
        if tick:
            tick.decide("tick", is_sure=is_sure)
            tick.keys["safe"] = [ANY]
        vocabulary = self._labels.sole_field(record)[1].type
        self._form.declared += choose(vocabulary, "; ".join(plan.texts), self._lexicon).values

    def _set_of(self, record: str, plan: Plan, *, is_asked: bool) -> None:
        vocabulary, options, reads = self._labels.sole_field(record)[1].type, plan.spot.options, {}
        named = {option: choose(vocabulary, option, self._lexicon).values for option in options}
        for option, values in named.items():
            if values := values or meanings_of(suggestions(option, self._lexicon, record) if is_asked else ()):
                reads[option] = values[0]
        is_one_kind = len(set(reads.values())) == 1
        if 2 * len(reads) <= len(options) or (is_one_kind and not is_asked):
            return
        seen = {option for answers in plan.answers for option in answers}
        safe = [option for option in options if option in reads or option in seen or is_one_kind]
        is_sure = all(self._labels.value(vocabulary, option).is_whole for option in options)
        plan.decide("ticks", self._meaning(record), is_sure=is_sure)
        plain = {option: value for option, value in reads.items() if len(named[option]) < 2}
        plan.keys |= {"reads": plain} | ({} if safe == options else {"safe": safe})
        self._form.declared += [reads[option] for option in options if option in seen and option in reads]

    def _job(self, plan: Plan) -> None:
        is_typed = any(map(plan.shows, ("reference", "time", "date")))
        if self._labels.is_role(plan.label, "job") and not plan.is_tick and not is_typed:
            topics = [(rows, meant) for rows, meant in self._labels.topics(plan.label) if rows.holds == "text"]
            meanings = (
                Meaning(means=f"{it.name}.{it.main}", fields={it.key: meant.meanings[0]}) for it, meant in topics
            )
            plan.decide("description", *plan.meanings, *meanings)


def _is_a_clock(plan: Plan) -> bool:
    return plan.shows("time") and ":" in plan.texts[0]


def _is_a_date(plan: Plan) -> bool:
    if plan.texts:
        return all(value.days and not value.clocks for value in plan.values("date"))
    return "date" in plan.label.lower() and "time" not in plan.label.lower()
