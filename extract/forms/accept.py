"""Whether each slot accepts what was entered in it."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from prestart.extract.forms.figures import in_own_unit, unit_fault
from prestart.extract.forms.filled import Entry
from prestart.extract.forms.name_checks import People, as_one_list
from prestart.extract.forms.page import table_of
from prestart.extract.forms.profile import Meaning, Profile, Slot
from prestart.extract.layout.marks import DITTO, mark_in, tokens_of
from prestart.extract.lexicon import Lexicon
from prestart.extract.named_values import named_in
from prestart.extract.phrases import words_of
from prestart.extract.values.calendar import Calendar
from prestart.extract.values.choices import NO, YES, choose, is_nothing, reply_in
from prestart.extract.values.entry import TYPED, Value, Wanted, parse
from prestart.extract.values.quantities import spelt_out
from prestart.extract.values.times import find_times
from prestart.facts.person_names import could_be_one, person_name

_YES_OR_NO = "yes or no"
_BARE_CROSSES = frozenset("✗✘❌×")
_ZEROS = re.compile(r"#?0[0 ./-]*")
_NONE_OF = re.compile(r"#?0[0./-]*(?: |x|$)|[A-Z]{1,4}-?0+$")
# A spreadsheet drops the zero of 0909.
_TIME_AS_A_NUMBER = re.compile(r"[1-9][0-5][0-9]")
_CALLED = {"day": "date", "index": "row number", "choice": "known answer", "presence": "yes or no", "phone": "number"}


@dataclass(eq=False)
class Answer:
    """An entry, and what its slot made of it."""

    entry: Entry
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
        self._profile, self._lexicon, self._calendar = profile, lexicon, calendar
        self.all = [Answer(entry, profile.slots[entry.slot]) for entry in entries]
        self.by_slot: dict[str, list[Answer]] = defaultdict(list)
        self._by_row: dict[tuple[str, tuple[int, ...]], list[Answer]] = defaultdict(list)
        for answer in self.all:
            self.by_slot[answer.entry.slot].append(answer)
            self._by_row[answer.entry.slot, answer.entry.row].append(answer)
        # Lines of one style are ticked one way. Beside check marks, a cross may be a no.
        self._styles_with_checks = {
            _style(answer)
            for answer in self.all
            if any(mark_in(text) == "check" for text in (answer.entry.text, *answer.entry.boxes.values()))
        }
        self.people = People(profile, (answer.entry for answer in self.all), lexicon)
        is_in_words = any(_style(it) == "written" and _is_a_yes_in_words(it, lexicon) for it in self.all)
        self._x_is_yes = not is_in_words and any(is_listed("X", slot.accepts) for slot in profile.slots.values())
        for answer in self.all:
            self._judge(answer)

    def beside(self, answer: Answer, source: str) -> list[Answer]:
        """Another slot's entries in this one's row: those of a row that it is within, or of rows within it."""
        slot, row = source.removeprefix("$"), answer.entry.row
        for depth in range(len(row), -1, -1):
            if found := self._by_row.get((slot, row[:depth])):
                return found
        others = self.by_slot.get(slot, [])
        is_same_table = table_of(slot) == table_of(answer.entry.slot)
        if is_same_table and others and len(others[0].entry.row) <= len(row):
            return []
        return [other for other in others if not is_same_table or other.entry.row[: len(row)] == row]

    def _judge(self, answer: Answer) -> None:
        entry, slot = answer.entry, answer.slot
        kind, text = slot.kinds[0], read_as(entry.text, slot) if entry.text else ""
        if entry.boxes or (kind == "tick" and text and mark_in(text) is not None):
            self._judge_boxes(answer, entry.boxes or {"": text})
            if entry.boxes and text:
                answer.value, answer.refusal = Value(""), f"“{entry.text}” is written beside its boxes"
            answer.refusal = answer.refusal or self._mark_fault(answer, text)
            return
        if not text or is_listed(entry.text, slot.empty):
            return
        if DITTO.fullmatch(text):
            answer.value, answer.refusal = Value(""), "it is a ditto mark, and the entry must be written out"
            return
        if kind == "tick" and (reply := reply_in(text, self._lexicon) or reply_in(entry.text, self._lexicon)):
            answer.value = Value(entry.text, answers=[reply])
        elif self._is_no_entry(answer, text):
            return
        elif kind in TYPED:
            answer.value = value = parse(self._plainly(answer, text), self._wanted(answer), self._lexicon)
            answer.refusal = (
                _fault(value, kind)
                or unit_fault(value, entry.slot, self._profile, self._lexicon)
                or self._signer_fault(answer)
                or self.people.fault(entry, value.names)
                or self._reference_fault(answer, value)
            )
        else:
            answer.value = Value(text)
            answer.refusal = self._untyped_fault(slot, text)
        answer.refusal = answer.refusal or self._mark_fault(answer, text)
        if is_listed(entry.text, slot.accepts) or self._profile.has_standing(entry.slot, entry.text):
            answer.refusal = ""
        elif slot.is_undecided:
            answer.refusal = "nobody has decided what it may hold, and no example had this"

    def _is_no_entry(self, answer: Answer, text: str) -> bool:
        kind = answer.slot.kinds[0]
        if kind in ("reference", "tag", "terms", "caption") and _ZEROS.fullmatch(text):
            # A glove's class can be 0.
            is_a_name = any(named_in(it.record, it.fields, self._lexicon, text) for it in answer.slot.meanings)
            return not (is_a_name or answer.entry.slot in self._profile.counted or is_listed(text, answer.slot.accepts))
        is_none = is_nothing(text, self._lexicon) and not (kind == "remarks" and self._denies(text))
        return is_none or not text.strip(" -–—_.")

    def _denies(self, text: str) -> bool:
        """In a column of figures "not tested" only leaves a gap. As a remark, it is news."""
        return words_of(text)[0] == "not" and not self._lexicon.is_only(text, "not_applicable")

    def _plainly(self, answer: Answer, text: str) -> str:
        """As the parser of its kind would have it written."""
        entry = answer.entry
        match answer.slot.kinds[0]:
            case "name" | "signature":
                return self.people.cased(as_one_list(entry.lines) if entry.lines and text == entry.text else text)
            case "figure":
                return in_own_unit(spelt_out(text, {}), entry.slot, self._profile, self._lexicon)
            case "time" if _TIME_AS_A_NUMBER.fullmatch(text):
                return f"0{text}"
        return text

    def _mark_fault(self, answer: Answer, text: str) -> str:
        """An X or a 0 may say that there is none."""
        kind, is_counted = answer.slot.kinds[0], answer.entry.slot in self._profile.counted
        if answer.entry.boxes or is_listed(answer.entry.text, answer.slot.accepts):
            return ""
        is_an_x = text.lower().strip(".") == "x" and (is_counted or kind in ("tick", "presence", "signature"))
        if is_an_x and not self._x_is_yes:
            return "an X could mean either yes or no (if it is a yes on this form, add it to the slot's `accepts`)"
        is_a_zero = is_counted and kind not in ("tick", "presence", "signature", "time") and _NONE_OF.match(text)
        return "a zero says that there is none" if is_a_zero else ""

    def _reference_fault(self, answer: Answer, value: Value) -> str:
        """TAG-276 is not the number of a lock."""
        slot, lexicon = answer.slot, self._lexicon
        if slot.like:
            is_alike = all(_shape(reference) in map(_shape, slot.like) for reference in value.references)
            return "" if is_alike else f"it is not like {' or '.join(slot.like)}"
        if not slot.stands_for or value.names:
            return ""
        words, label = " ".join(re.findall(r"[^\W\d_]{3,}", value.text)), self._profile.label_of(answer.entry.slot)
        for name in lexicon.shape.vocabularies if words else ():
            due = choose(name, slot.stands_for, lexicon).values or choose(name, label, lexicon).values
            if due and (said := choose(name, words, lexicon).values) and not set(said) & set(due):
                return f"“{words}” may be something other than the form asks for here"
        return ""

    def _untyped_fault(self, slot: Slot, text: str) -> str:
        kind = slot.kinds[0]
        if slot.max_words and len(text.split()) > slot.max_words:
            return f"it is longer than the slot's `max_words`, {slot.max_words}"
        if kind == "zone":
            words = re.findall(r"[^\s(),;]+", re.sub(r"\s*([+−–-])\s*", r"\1", text))
            return "" if all(map(self._calendar.names_a_zone, words)) else "it is not just a time zone"
        faults = {"tick": "it is not a plain yes or no", "remarks": "a remark is for a person to read"}
        return "" if kind == "description" else faults.get(kind, "it is not an approved answer")

    def _judge_boxes(self, answer: Answer, boxes: dict[str, str]) -> None:
        marks = {option: mark_in(text) for option, text in boxes.items()}
        ticked = [option for option, mark in marks.items() if mark]
        is_one_of = answer.slot.kinds[0] == "tick"
        if None in marks.values():
            answer.refusal = "something other than a tick stands in a box"
        elif any(boxes.values()) and not all(boxes.values()) and any(it and not marks[of] for of, it in boxes.items()):
            answer.refusal = "one of its boxes is not there"
        elif "cross" in marks.values() and (
            _style(answer) in self._styles_with_checks
            or (_style(answer) != _YES_OR_NO and not _BARE_CROSSES.isdisjoint(boxes.values()))
        ):
            answer.refusal = "a cross could mean either yes or no"
        elif is_one_of and len(ticked) > 1:
            answer.refusal = "more than one answer is ticked"
        if answer.refusal:
            answer.value = Value("")
        elif ticked:
            replies = [(reply_in(option, self._lexicon) if is_one_of else None) or option or YES for option in ticked]
            answer.value = Value("; ".join(option or YES for option in ticked), answers=replies)
            if answer.slot.is_undecided and not all(is_listed(it, answer.slot.accepts) for it in ticked):
                answer.refusal = "nobody has decided whether this answer is safe"

    def _wanted(self, answer: Answer) -> Wanted:
        """What the fields that it fills ask of it."""
        shape, vocabularies, topic = self._lexicon.shape, [], None
        words = frozenset(word for text in answer.slot.words for word in words_of(text))
        restating, units = set[str](), set[str]()
        for lead, meaning, name in self._profile.uses[answer.entry.slot]:
            fields, sources = shape.records[meaning.record].fields, meaning.sources(lead)
            found_in_it = (other for other, field in fields.items() if field.within == name and not field.many)
            with_it = [name, fields[name].unit, *found_in_it]
            own = [fields[it].type for it in with_it if it and fields[it].type in shape.vocabularies]
            vocabularies += [] if answer.slot.stands_for else own
            if own and "choice" in answer.slot.kinds:
                topic = topic or self._topic(answer, meaning, sources)
            if unit := fields[name].unit:
                units.add(sources.get(unit, ""))
                # "20.9 % O2" only says again what the slot is for.
                constants = {fields[it].type: text for it, text in sources.items() if fields[it].type not in own}
                for vocabulary in constants.keys() & shape.vocabularies.keys():
                    found = self._lexicon.values(vocabulary).find(answer.entry.text)
                    said = (it for it in found if constants[vocabulary] in it.meanings)
                    restating |= {word for it in said for word in words_of(answer.entry.text[it.start : it.end])}
        slot, given = answer.slot, tuple(dict.fromkeys(vocabularies))
        return Wanted(
            slot.kinds, given, topic, words, slot.max_words, frozenset(restating), frozenset(units), slot.proper
        )

    def _topic(self, answer: Answer, meaning: Meaning, sources: dict[str, str]) -> str | None:
        """A breaker is isolated when it is open, so the rest of its row says what an entry means."""
        record_type = self._lexicon.shape.records[meaning.record]
        if record_type.topic and (source := sources.get(record_type.topic)):
            if not source.startswith("$"):
                return source
            text = " ".join(other.entry.text for other in self.beside(answer, source))
            return next(iter(choose(record_type.fields[record_type.topic].type, text, self._lexicon).values), None)
        table = table_of(answer.entry.slot)
        slots = {f"${name}" for name in self.by_slot if table_of(name) == table} | set(sources.values())
        row = (other.entry.text for it in sorted(slots) if it[:1] == "$" for other in self.beside(answer, it))
        return self._lexicon.context_of("; ".join([*row, *(it for it in sources.values() if it[:1] != "$")]))

    def _signer_fault(self, answer: Answer) -> str:
        """A signature stands for the name that is printed beside it."""
        value = answer.value
        if not value or not answer.slot.signer or value.answers != [YES]:
            return ""
        wanted = Wanted(("name", "reference"))
        printed = [
            name
            for other in self.beside(answer, answer.slot.signer)
            for name in parse(self.people.cased(other.entry.text), wanted, self._lexicon).names
        ]
        if not printed:
            return "" if value.names else "no name is printed beside it"
        signed = [it for it in printed if any(could_be_one(person_name(it), person_name(name)) for name in value.names)]
        if len(signed) < len(value.names):
            return f"it is not the signature of {printed[0]}"
        value.names = signed or printed
        return ""


def _style(answer: Answer) -> str:
    is_one_of_several = answer.slot.kinds[0] == "tick" and len(answer.entry.boxes) > 1
    return _YES_OR_NO if is_one_of_several else "list" if answer.entry.boxes else "written"


def is_listed(text: str, listed: Iterable[str]) -> bool:
    return _spelling(text) in map(_spelling, listed)


def read_as(text: str, slot: Slot) -> str:
    return next((meant for written, meant in slot.reads.items() if is_listed(text, [written])), text)


def _spelling(text: str) -> tuple[object, ...]:
    """Letter case, spaces and commas make no difference. A minus sign does."""
    return (text.lstrip()[:1] == "-", *tokens_of(text or YES))


def _shape(reference: str) -> list[str]:
    return [re.sub(r"\d+", "9", token) for token in tokens_of(reference.lstrip("#"))]


def _is_a_yes_in_words(answer: Answer, lexicon: Lexicon) -> bool:
    text = answer.entry.text
    return answer.slot.kinds[0] == "tick" and mark_in(text) is None and reply_in(text, lexicon) == YES


def _fault(value: Value, kind: str) -> str:
    if value.lacks == "time" and (found := find_times(value.text, expected=True)).places:
        return "it has more than one time" if found.clocks else "it is a date with no time of day"
    if value.lacks == "figure" and not any(map(str.isdigit, value.text)):
        return "it is not one figure (the slot's `reads` can say which it stands for, as in {ND: 0})"
    if value.lacks:
        hint = ", written with capitals" if value.lacks == "name" else ""
        return f"it is not one {_CALLED.get(value.lacks, value.lacks)}{hint}"
    if not value.left_over:
        return value.fault
    keys = (
        "`words` or `accepts`, or the kind `caption`,"
        if kind in ("tag", "terms", "reference")
        else "`words` or `accepts`"
    )
    return f"“{value.left_over}” is not understood (if it is harmless, the slot's {keys} can allow it)"
