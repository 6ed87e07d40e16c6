"""Whether each slot accepts what was entered in it."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from prestart.extract.forms.boxes import judge_boxes
from prestart.extract.forms.figures import in_own_unit, unit_fault
from prestart.extract.forms.filled import Entry
from prestart.extract.forms.name_checks import People, as_one_list
from prestart.extract.forms.page import table_of
from prestart.extract.forms.profile import Meaning, Profile, Slot
from prestart.extract.forms.specs import SlotSpec, spec_of
from prestart.extract.layout.marks import DITTO, is_listed, mark_in, tokens_of
from prestart.extract.lexicon import Lexicon
from prestart.extract.named_values import named_in
from prestart.extract.phrases import words_of
from prestart.extract.values.calendar import Calendar
from prestart.extract.values.choices import NO, YES, choose, is_nothing, reply_in
from prestart.extract.values.entry import Value, Wanted
from prestart.extract.values.quantities import spelt_out
from prestart.extract.values.slot_types import SLOT_TYPES, parse
from prestart.extract.values.times import find_times
from prestart.facts.person_names import could_be_one, person_name

_ZEROS = re.compile(r"#?0[0 ./-]*")
_NONE_OF = re.compile(r"#?0[0./-]*(?: |x|$)|[A-Z]{1,4}-?0+$")
# A spreadsheet drops the zero of 0909.
_TIME_AS_A_NUMBER = re.compile(r"[1-9][0-5][0-9]")
_A_SIGNER = Wanted(("name", "reference"))
_parse = lru_cache(maxsize=4096)(parse)


@dataclass(eq=False, slots=True)
class Answer:
    """An entry, and what its slot made of it."""

    entry: Entry
    spec: SlotSpec
    slot: Slot
    # None where nothing was entered.
    value: Value | None = None
    # Why the slot does not accept it. The value is then only what it seems to be.
    refusal: str = ""

    @property
    def is_given(self) -> bool:
        """It is filled in, and not with a no."""
        return self.value is not None and self.value.answers != [NO]


class Answers:
    def __init__(self, profile: Profile, entries: Iterable[Entry], lexicon: Lexicon, calendar: Calendar) -> None:
        self.form, self._lexicon, self._calendar = spec_of(profile, lexicon), lexicon, calendar
        self.all = [Answer(entry, spec := self.form.slots[entry.slot], spec.slot) for entry in entries]
        self.by_slot: dict[str, list[Answer]] = defaultdict(list)
        self._by_row: dict[tuple[str, tuple[int, ...]], list[Answer]] = defaultdict(list)
        # Lines of one style are ticked one way.
        self._styles_with_checks = set()
        for answer in self.all:
            entry = answer.entry
            self.by_slot[entry.slot].append(answer)
            self._by_row[entry.slot, entry.row].append(answer)
            if mark_in(entry.text) == "check" or "check" in map(mark_in, entry.boxes.values()):
                self._styles_with_checks.add(_style(answer))
        self._people = People([(it.entry.text, it.spec) for it in self.all if it.entry.text], lexicon)
        self._x_is_yes = self.form.accepts_an_x and not any(_is_a_yes_in_words(it, lexicon) for it in self.all)
        for answer in self.all:
            if answer.entry.text or answer.entry.boxes:
                self._judge(answer)

    def beside(self, answer: Answer, source: str) -> list[Answer]:
        """Another slot's entries in this one's row: those of a row that it is within, or of rows within it."""
        slot, row = source.removeprefix("$"), answer.entry.row
        for depth in range(len(row), -1, -1):
            if found := self._by_row.get((slot, row[:depth])):
                return found
        others = self.by_slot.get(slot, [])
        is_same_table = table_of(slot) == answer.spec.table
        if is_same_table and others and len(others[0].entry.row) <= len(row):
            return []
        return [other for other in others if not is_same_table or other.entry.row[: len(row)] == row]

    def _judge(self, answer: Answer) -> None:
        entry, slot, spec = answer.entry, answer.slot, answer.spec
        text = slot.read_as(entry.text) if entry.text and slot.reads else entry.text
        if entry.boxes or (spec.kind == "tick" and text and mark_in(text) is not None):
            self._judge_boxes(answer, text)
            return
        if not text or is_listed(entry.text, slot.empty):
            return
        if DITTO.fullmatch(text):
            answer.value, answer.refusal = Value(""), "it is a ditto mark, and the entry must be written out"
            return
        refusal = ""
        if spec.kind == "tick" and (reply := reply_in(text, self._lexicon) or reply_in(entry.text, self._lexicon)):
            answer.value = Value(entry.text, answers=[reply])
        elif self._is_no_entry(spec, text):
            return
        elif spec.type.parser:
            answer.value = value = _parse(self._normalised(answer, text), self._wanted(answer), self._lexicon)
            refusal = (
                _parse_fault(value, spec.kind)
                or unit_fault(value, spec)
                or self._signer_fault(answer, value)
                or (self._people.fault(entry.text, spec, answer.value.names) if answer.value.names else "")
                or self._reference_fault(spec, answer.value)
            )
        else:
            answer.value, refusal = Value(text), self._untyped_fault(spec, text)
        if entry.text in spec.standing or is_listed(entry.text, slot.accepts):
            return
        undecided = "nobody has decided what it may hold, and no example had this"
        answer.refusal = undecided if spec.is_undecided else refusal or self._mark_fault(spec, text)

    def _judge_boxes(self, answer: Answer, text: str) -> None:
        """A tick slot with no box on the page takes a lone mark as its box."""
        entry, spec = answer.entry, answer.spec
        if entry.boxes and text:
            answer.value, answer.refusal = Value(""), f"“{entry.text}” is written beside its boxes"
            return
        answer.value, answer.refusal = judge_boxes(
            tuple(entry.boxes.items()) or (("", text),),
            self._lexicon,
            is_one_of=spec.kind == "tick",
            is_among_checks=bool(self._styles_with_checks) and _style(answer) in self._styles_with_checks,
            only=answer.slot.accepts if spec.is_undecided else None,
        )
        if not (answer.refusal or entry.boxes or is_listed(entry.text, answer.slot.accepts)):
            answer.refusal = self._mark_fault(spec, text)

    def _is_no_entry(self, spec: SlotSpec, text: str) -> bool:
        if spec.kind in ("reference", "tag", "terms", "caption") and _ZEROS.fullmatch(text):
            # A glove's class can be 0.
            is_a_name = any(named_in(it.record, it.fields, self._lexicon, text) for it in spec.slot.meanings)
            return not (is_a_name or spec.is_counted or is_listed(text, spec.slot.accepts))
        is_none = is_nothing(text, self._lexicon) and not (spec.kind == "remarks" and self._denies(text))
        return is_none or not text.strip(" -–—_.")

    def _denies(self, text: str) -> bool:
        """In a column of figures "not tested" only leaves a gap. As a remark, it is news."""
        return words_of(text)[0] == "not" and not self._lexicon.is_only(text, "not_applicable")

    def _normalised(self, answer: Answer, text: str) -> str:
        """As the parser of its type would have it written."""
        entry = answer.entry
        match answer.spec.kind:
            case "name" | "signature":
                return self._people.cased(as_one_list(entry.lines) if entry.lines[1:] and text == entry.text else text)
            case "figure":
                return in_own_unit(spelt_out(text, {}), answer.spec)
            case "time" if _TIME_AS_A_NUMBER.fullmatch(text):
                return f"0{text}"
        return text

    def _mark_fault(self, spec: SlotSpec, text: str) -> str:
        """An X or a 0 may say that there is none."""
        is_a_mark = spec.kind in ("tick", "presence", "signature")
        if (spec.is_counted or is_a_mark) and text.lower().strip(".") == "x" and not self._x_is_yes:
            return "an X could mean either yes or no (if it is a yes on this form, add it to the slot's `accepts`)"
        is_a_zero = spec.is_counted and not is_a_mark and spec.kind != "time" and _NONE_OF.match(text)
        return "a zero says that there is none" if is_a_zero else ""

    def _reference_fault(self, spec: SlotSpec, value: Value) -> str:
        """TAG-276 is not the number of a lock."""
        slot, lexicon = spec.slot, self._lexicon
        if slot.like:
            is_alike = all(_shape(reference) in map(_shape, slot.like) for reference in value.references)
            return "" if is_alike else f"it is not like {' or '.join(slot.like)}"
        if not slot.stands_for or value.names:
            return ""
        words = " ".join(re.findall(r"[^\W\d_]{3,}", value.text))
        for name in lexicon.shape.vocabularies if words else ():
            due = choose(name, slot.stands_for, lexicon).values or choose(name, spec.label, lexicon).values
            if due and (said := choose(name, words, lexicon).values) and not set(said) & set(due):
                return f"“{words}” may be something other than the form asks for here"
        return ""

    def _untyped_fault(self, spec: SlotSpec, text: str) -> str:
        if (most := spec.slot.max_words) and len(text.split()) > most:
            return f"it is longer than the slot's `max_words`, {most}"
        if spec.kind == "zone":
            words = re.findall(r"[^\s(),;]+", re.sub(r"\s*([+−–-])\s*", r"\1", text))
            return "" if all(map(self._calendar.names_a_zone, words)) else "it is not just a time zone"
        faults = {"tick": "it is not a plain yes or no", "remarks": "a remark is for a person to read"}
        return "" if spec.kind == "description" else faults.get(spec.kind, "it is not an approved answer")

    def _wanted(self, answer: Answer) -> Wanted:
        """What its slot asks of any entry, and what only this entry and its row can say."""
        spec, text = answer.spec, answer.entry.text
        if not spec.choices and not spec.measures:
            return spec.wanted
        topic = next(filter(None, (self._topic(answer, *each) for each in spec.choices)), None)
        said = (
            it for name, value in spec.measures for it in self._lexicon.values(name).find(text) if value in it.meanings
        )
        restating = frozenset(word for it in said for word in words_of(text[it.start : it.end]))
        return spec.wanted._replace(topic=topic, restating=restating) if topic or restating else spec.wanted

    def _topic(self, answer: Answer, meaning: Meaning, sources: dict[str, str]) -> str | None:
        """A breaker is isolated when it is open, so the rest of its row says what an entry means."""
        record_type = self._lexicon.shape.records[meaning.record]
        if record_type.topic and (source := sources.get(record_type.topic)):
            if not source.startswith("$"):
                return source
            text = " ".join(other.entry.text for other in self.beside(answer, source))
            return next(iter(choose(record_type.fields[record_type.topic].type, text, self._lexicon).values), None)
        slots = {f"${name}" for name in self.by_slot if self.form.slots[name].table == answer.spec.table}
        slots.update(it for it in sources.values() if it[:1] == "$")
        row = [other.entry.text for it in sorted(slots) for other in self.beside(answer, it)]
        return self._lexicon.context_of("; ".join([*row, *(it for it in sources.values() if it[:1] != "$")]))

    def _signer_fault(self, answer: Answer, value: Value) -> str:
        """A signature stands for the name that is printed beside it, which then becomes its value."""
        if not answer.slot.signer or value.answers != [YES]:
            return ""
        beside = (self._people.cased(other.entry.text) for other in self.beside(answer, answer.slot.signer))
        printed = [name for text in beside for name in _parse(text, _A_SIGNER, self._lexicon).names]
        if not printed:
            return "" if value.names else "no name is printed beside it"
        signed = [it for it in printed if any(could_be_one(person_name(it), person_name(name)) for name in value.names)]
        if len(signed) < len(value.names):
            return f"it is not the signature of {printed[0]}"
        answer.value = replace(value, names=signed or printed)
        return ""


def _style(answer: Answer) -> str:
    is_one_of_several = answer.spec.kind == "tick" and len(answer.entry.boxes) > 1
    return "yes or no" if is_one_of_several else "list" if answer.entry.boxes else "written"


def _shape(reference: str) -> list[str]:
    return [re.sub(r"\d+", "9", token) for token in tokens_of(reference.lstrip("#"))]


def _is_a_yes_in_words(answer: Answer, lexicon: Lexicon) -> bool:
    text = answer.entry.text
    return (
        answer.spec.kind == "tick"
        and not answer.entry.boxes
        and mark_in(text) is None
        and reply_in(text, lexicon) == YES
    )


def _parse_fault(value: Value, kind: str) -> str:
    if value.lacks == "time" and (found := find_times(value.text, expected=True)).places:
        return "it has more than one time" if found.clocks else "it is a date with no time of day"
    if value.lacks == "figure" and not any(map(str.isdigit, value.text)):
        return "it is not one figure (the slot's `reads` can say which it stands for, as in {ND: 0})"
    if value.lacks:
        hint = ", written with capitals" if value.lacks == "name" else ""
        return f"it is not one {SLOT_TYPES[value.lacks].called or value.lacks}{hint}"
    if not value.left_over:
        return value.fault
    keys = "`words` or `accepts`" + ", or the kind `caption`," * (kind in ("tag", "terms", "reference"))
    return f"“{value.left_over}” is not understood (if it is harmless, the slot's {keys} can allow it)"
