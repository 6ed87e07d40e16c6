"""Turns a node into cells, each of the field that its label and its content say it is."""

import re
from collections.abc import Iterator
from dataclasses import replace

from prestart.extract.labelled.entry.cells import LOOSE, UNKNOWN, Cell, EntryType
from prestart.extract.labelled.entry.keys import each_measurement, keyed_cell
from prestart.extract.labelled.lists.values import answer_in, is_answer
from prestart.extract.phrases import blanked, without_brackets, words_of
from prestart.extract.quantities import find_references
from prestart.extract.syntax.outline import Node
from prestart.extract.times import find_times
from prestart.facts.words import STANDING

_ASIDES = ("detail", "decoy", "remark")
_ROW_NUMBER = re.compile(r"\d\d?(?:\.\d\d?)*\.?")
_SHORTEST_LONE_REFERENCE = 5


class Labeller:
    """`within` is the field that a node's parent is labelled as."""

    def __init__(self, kind: EntryType) -> None:
        self._kind = kind
        self._lexicon = kind.lexicon

    def cells(self, node: Node, within: str | None = None) -> Iterator[Cell]:
        if node.ticked is not None:
            yield from self._option(node, within)
            return
        cell = self._cell(node, within)
        if node.text or not node.children or cell.key:
            yield from each_measurement(cell, self._kind)
        if node.children and all(child.ticked is False for child in node.children):
            yield cell
        inner = cell.field if cell.field in (*self._kind.fields, STANDING, *_ASIDES) else None
        if inner in (None, "detail") and self._lists_topics(node):
            inner = self._kind.topic
        for child in node.children:
            yield from (replace(each, key=each.key or cell.key) for each in self.cells(child, inner))

    def _lists_topics(self, node: Node) -> bool:
        """Any label above a list of hazards is what a signature covers."""
        if not self._kind.has_many_topics or not node.label or node.text:
            return False
        return any(not child.label and self._kind.is_only_topic(child.text) for child in node.children)

    def _option(self, node: Node, within: str | None) -> Iterator[Cell]:
        text = " ".join(each.text for each in node.walk() if each.ticked is None or each is node)
        cell = Cell(node, "", text, within or LOOSE)
        if within or not self._kind.is_item(cell) or (self._kind.is_signed and not find_times(text).clocks):
            if node.ticked:
                yield cell
            return
        # A box before a whole entry says whether that entry stands.
        key = f"box {node.start} {text}"
        yield replace(cell, key=key)
        if self._kind.has_standing or not node.ticked:
            yield Cell(node, "", "yes" if node.ticked else "no", STANDING, key)

    def _cell(self, node: Node, within: str | None) -> Cell:
        label, text = node.label, node.text
        if text and not node.children and find_times(label).places:
            label, text = "", f"{label}, {text}"
        if not words_of(label) or _ROW_NUMBER.fullmatch(label):
            return Cell(node, label, text, within or self._time_field(text) or LOOSE)
        exact = self._kind.exact_field(label)
        may_name_a_gas = self._kind.measure and not exact and within not in (None, "decoy", "remark")
        if may_name_a_gas and (keyed := keyed_cell(node, self._kind)):
            return keyed
        flag = self._flag(node)
        if within and (within in _ASIDES or not (flag or self._is_own_field(label))):
            return Cell(node, label, text, self._field_within(node, within))
        if flag and exact in (None, self._kind.state):
            return flag
        if not exact and (keyed := keyed_cell(node, self._kind)):
            return keyed
        return Cell(node, label, text, self._by_content(self._field(label), text, is_sure=bool(exact)))

    def _is_own_field(self, label: str) -> bool:
        """Inside `approver`, a `jobTitle` is the role. Inside `type`, a `code` or a `description` is the type."""
        is_field = self._kind.field(label) in (*self._kind.fields, STANDING)
        return is_field and not self._lexicon.is_only(label, "field_name", "field_value")

    def _field_within(self, node: Node, within: str) -> str:
        if (
            within == STANDING
            and self._lexicon.unknown_words(node.label)
            and not self._kind.labels.is_label(node.label)
        ):
            return UNKNOWN
        is_aside = self._lexicon.is_only(node.label, "index", "plumbing") and not self._kind.topics_in(node.text)
        return "detail" if is_aside and within != self._kind.anchor else within

    def _time_field(self, text: str) -> str | None:
        """`Sample taken 09:10` is a time that only lacks its colon."""
        times = find_times(text)
        if not times.clocks:
            return None
        rest = blanked(text, times.places)
        if self._kind.is_signed and words_of(rest):
            return None
        known = [*self._kind.labels_in(rest), *self._lexicon.headings().find(rest)]
        return self._kind.time if all(map(str.isdigit, self._lexicon.unknown_words(rest, known))) else None

    def _by_content(self, field: str, text: str, *, is_sure: bool) -> str:
        """A `Position` that holds a tag is no state, whatever it is at other sites."""
        kind = self._kind
        declared = kind.fields.get(field)
        if kind.unit and not is_sure and field != "decoy" and self._is_unit(text, kind.unit):
            return kind.unit
        if field in ("index", kind.anchor, kind.topic) and _is_whole_entry(text):
            return LOOSE
        if declared and declared.type in self._lexicon.shape.vocabularies and not kind.measure and _is_reference(text):
            return field if kind.values(field).find(text) and not re.search(r"\d\d", text) else UNKNOWN
        if self._is_misplaced_time(field, text, is_sure) or (not is_sure and self._lacks_its_time(field, text)):
            return UNKNOWN
        may_be_topics = kind.has_many_topics and (field == STANDING or (declared and not is_sure))
        if kind.topic and may_be_topics and not kind.is_post(text) and kind.is_only_topic(text):
            return kind.topic
        return field

    def _is_unit(self, text: str, unit: str) -> bool:
        """`ppm`, but not `LEL`, which is also a gas."""
        return bool(self._kind.values(unit).exactly(words_of(text))) and not self._kind.is_only_topic(text)

    def _is_misplaced_time(self, field: str, text: str, is_sure: bool) -> bool:
        """`Approved by: 09:10`"""
        if not _is_time(text):
            return False
        if declared := self._kind.fields.get(field):
            return declared.type not in ("time", "date", "reference", "number")
        return field == "detail" and not is_sure and bool(find_times(text).clocks)

    def _lacks_its_time(self, field: str, text: str) -> bool:
        """`Time keeper: A. Fitter`"""
        is_timed = field in self._kind.fields and self._kind.fields[field].type in ("time", "date")
        return is_timed and not re.search(r"\d", text) and not self._lexicon.is_blank(text)

    def _field(self, label: str) -> str:
        kind = self._kind
        field = kind.field(label)
        if field not in ("decoy", "remark") and self._denies(label):
            return UNKNOWN
        if kind.exact_field(label) is None:
            if kind.labels.exact_heading(label) == kind.record:
                return LOOSE
            if kind.is_signed and kind.is_post(label):
                return UNKNOWN
        if field is None and kind.has_standing and self._lexicon.is_only(label.replace("?", ""), "in_place"):
            return STANDING
        return field or UNKNOWN

    def _denies(self, label: str) -> bool:
        """`Not authorised for` holds the words of a label, and means its opposite."""
        if self._lexicon.labels(self._kind.record).exactly(words_of(label)):
            return False
        plain = _plain(label)
        known = [*self._kind.labels_in(plain), *self._lexicon.roles("qualifier").find(plain)]
        cautions = self._lexicon.cautions(blanked(plain, known))
        # A question is put with "was" and "will", and is none the less a label.
        return any("?" not in label or match.meanings != ("hedge",) for match in cautions)

    def _flag(self, node: Node) -> Cell | None:
        """A label that is itself a value, answered yes or no: `Locked: Y`, `Hot work: X`, `superseded: true`."""
        kind = self._kind
        if words_of(node.text) and not is_answer(node.text, self._lexicon):
            return None
        label, answer = _plain(node.label), answer_in(node.text, self._lexicon)
        if kind.state and (state := self._lexicon.state(vocabulary := kind.fields[kind.state].type, label)):
            if answer:
                return Cell(node, node.label, label, kind.state)
            if state != self._lexicon.whole[vocabulary].clears:
                return Cell(node, node.label, "", kind.state)
            is_denied = answer is False and not self._lexicon.is_blank(node.text)
            return Cell(node, node.label, f"not {label}" if is_denied else node.text, kind.state)
        if kind.topic and kind.has_many_topics and kind.is_only_topic(label):
            return Cell(node, node.label, label if answer else "", kind.topic)
        if kind.has_standing and self._lexicon.is_only(label, "absent", "lapsed") and self._field(label) == UNKNOWN:
            return Cell(node, node.label, label, STANDING) if answer else Cell(node, node.label, "", "detail")
        return None


def _plain(label: str) -> str:
    return without_brackets(label).replace("?", " ")


def _is_whole_entry(text: str) -> bool:
    """`rescue plan | RP-1 | attached`"""
    return len(re.findall(r"[|;] ", text)) > 1 and bool(re.search(r"\d", text))


def _is_time(text: str) -> bool:
    places = find_times(text).places
    return bool(places) and not words_of(blanked(text, places))


def _is_reference(text: str) -> bool:
    found = find_references(text)
    return bool(found) and len(found[0][0]) >= len(text.strip()) >= _SHORTEST_LONE_REFERENCE and not _is_time(text)
