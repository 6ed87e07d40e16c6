"""The cells of an entry: each is a text, and what its label says that it is."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from prestart.extract.labelled.labels import Labels, number_field
from prestart.extract.labelled.lists import answer_in
from prestart.extract.phrases import Match, blanked, meanings_of, words_of
from prestart.extract.quantities import find_figures, find_references
from prestart.extract.syntax.outline import Node
from prestart.extract.times import find_times
from prestart.facts.words import STANDING, UNCLEAR

# Besides a record's own fields, a cell can be one of the shared roles, or one of these.
LOOSE, KEY, UNKNOWN = "loose", "key", "unknown"


@dataclass(slots=True, eq=False)
class Cell:
    node: Node
    label: str
    text: str
    field: str
    # What a label names when it names an item and not a field: "O2 (%)", "Rescue plan", "HV-3406".
    key: str | None = None
    # It stands above several entries, so it gives way to an entry's own cell.
    shared: bool = False


class Cells:
    def __init__(self, record: str, labels: Labels) -> None:
        self._record = record
        self._labels = labels
        self._lexicon = labels.lexicon
        self._type = labels.records[record]
        self.measure = number_field(self._type)
        self.anchor = self.measure or self._type.identity
        self.state = next((name for name, f in self._type.fields.items() if f.type in self._lexicon.whole), None)
        self.has_standing = self._lexicon.has_label(record, STANDING)

    def of(self, node: Node, within: str | None = None) -> Iterator[Cell]:
        """`within` is the field that the node's parent is labelled as."""
        if node.ticked is not None:
            yield from self._option(node, within)
            return
        cell = self._cell(node, within)
        if node.text or not node.children or cell.key:
            yield from self._each_measurement(cell)
        inner = cell.field if cell.field in (*self._type.fields, STANDING, "detail", "decoy", "remark") else None
        topic = self._type.fields.get(self._type.topic or "")
        if (
            topic
            and topic.many
            and node.label
            and not node.text
            and any(not child.label and self._is_only_topic(child.text) for child in node.children)
            and inner in (None, "detail")
        ):
            inner = self._type.topic
        if node.children and all(child.ticked is False for child in node.children):
            yield cell
        for child in node.children:
            yield from (replace(each, key=each.key or cell.key) for each in self.of(child, inner))

    def is_item(self, cell: Cell) -> bool:
        """It holds a whole entry, or the start of one."""
        if cell.key or cell.field not in (LOOSE, UNKNOWN):
            return bool(cell.key)
        text = f"{cell.label} {cell.text}"
        times = find_times(text)
        rest = blanked(text, times.places)
        signs = [
            times.clocks,
            self._labels.topics_in(self._record, rest),
            find_figures(rest) if self.measure else not self.is_signed and find_references(rest),
            self.state and self._lexicon.values(self._type.fields[self.state].type).find(rest),
            self.is_signed and self.is_post(cell.label),
            self.is_signed and re.search(r"[A-Z]\. ?[A-Z][a-z]", cell.text),
        ]
        return sum(map(bool, signs)) >= 2 or (cell.field == LOOSE and any(signs[1:3]))

    def is_post(self, text: str) -> bool:
        return any(self._record in match.meanings for match in self._lexicon.record_nouns().find(text))

    @property
    def is_signed(self) -> bool:
        return any(field.type == "name" for field in self._type.fields.values())

    def _option(self, node: Node, within: str | None) -> Iterator[Cell]:
        text = " ".join(each.text for each in node.walk() if each.ticked is None or each is node)
        cell = Cell(node, "", text, within or LOOSE)
        if within or not self.is_item(cell) or (self.is_signed and not find_times(text).clocks):
            yield from [cell] if node.ticked else []
            return
        # A box before a whole entry says whether that entry stands.
        key = f"box {node.start} {text}"
        yield replace(cell, key=key)
        if self.has_standing or not node.ticked:
            yield Cell(node, "", "yes" if node.ticked else "no", STANDING, key)

    def _cell(self, node: Node, within: str | None) -> Cell:
        label, text = node.label, node.text
        if find_times(label).places and text and not node.children:
            label, text = "", f"{label}, {text}"
        if not words_of(label) or re.fullmatch(r"\d\d?(?:\.\d\d?)*\.?", label):
            return Cell(node, label, text, within or self._time_field(text) or LOOSE)
        exact = self._labels.exact_field(self._record, label)
        if within and self.measure and within not in ("decoy", "remark") and not exact and (keyed := self._keyed(node)):
            return keyed
        if within:
            # Inside `approver`, a `jobTitle` is the role. Inside `type`, a `code` or a `description` is the type.
            is_own = self._labels.field(self._record, label) in (
                *self._type.fields,
                STANDING,
            ) and not self._lexicon.is_only(label, "field_name", "field_value")
            if within in ("detail", "decoy", "remark") or not (is_own or self._flag(node)):
                if self._lexicon.unknown_words(label) and not self._labels.is_label(label) and within == STANDING:
                    return Cell(node, label, text, UNKNOWN)
                is_aside = self._lexicon.is_only(label, "index", "plumbing") and not self._labels.topics_in(
                    self._record, text
                )
                return Cell(node, label, text, "detail" if is_aside and within != self.anchor else within)
        if (answered := self._flag(node)) and (exact is None or exact == self.state):
            return answered
        return (None if exact else self._keyed(node)) or Cell(
            node, label, text, self._by_content(self._field(label), text, bool(exact))
        )

    def _time_field(self, text: str) -> str | None:
        """`Sample taken 09:10` is a time that only lacks its colon."""
        times = find_times(text)
        rest = blanked(text, times.places)
        known = [*self._lexicon.labels(self._record).find(rest), *self._lexicon.headings().find(rest)]
        if (
            not times.clocks
            or any(not word.isdigit() for word in self._lexicon.unknown_words(rest, known))
            or (self.is_signed and words_of(rest))
        ):
            return None
        return next((name for name, field in self._type.fields.items() if field.type == "time"), None)

    def _by_content(self, field: str, text: str, is_sure: bool) -> str:
        """A `Position` that holds a tag is no state, whatever it is at other sites."""
        declared = self._type.fields.get(field)
        unit = self._type.fields[self.measure].unit if self.measure else None
        if unit and not is_sure and field != "decoy" and not self._is_only_topic(text):
            if self._lexicon.values(self._type.fields[unit].type).exactly(words_of(text)):
                return unit
        if (
            field in ("index", self.anchor, self._type.topic)
            and len(re.findall(r" ?[|;] ", text)) > 1
            and re.search(r"\d", text)
        ):
            # `item1: rescue plan | RP-1 | attached` is a whole entry.
            return LOOSE
        times = find_times(text)
        is_time = bool(times.places) and not words_of(blanked(text, times.places))
        references = find_references(text)
        is_reference = bool(references) and len(references[0][0]) >= len(text.strip()) > 4 and not is_time
        if declared and declared.type in self._lexicon.shape.vocabularies and is_reference and not self.measure:
            is_value = self._lexicon.values(declared.type).find(text) and not re.search(r"\d\d", text)
            return field if is_value else UNKNOWN
        if is_time and declared and declared.type not in ("time", "date", "reference", "number"):
            return UNKNOWN
        if is_time and field == "detail" and times.clocks and not is_sure:
            return UNKNOWN
        if (
            declared
            and declared.type in ("time", "date")
            and not is_sure
            and not re.search(r"\d", text)
            and not self._lexicon.is_blank(text)
        ):
            return UNKNOWN
        topic = self._type.fields.get(self._type.topic or "")
        if topic and topic.many and text and (field == STANDING or (declared and not is_sure)):
            if not self.is_post(text) and self._is_only_topic(text):
                return self._type.topic or UNKNOWN
        return field

    def _field(self, label: str) -> str:
        field = self._labels.field(self._record, label)
        is_sure = bool(self._lexicon.labels(self._record).exactly(words_of(label)))
        if field not in ("decoy", "remark") and not is_sure and self._denies(label):
            # "Not authorised for" holds the words of a label, and means its opposite.
            return UNKNOWN
        names_section = self._labels.exact_heading(label) == self._record
        if self._labels.exact_field(self._record, label) is None and names_section:
            return LOOSE
        if self.is_signed and self._labels.exact_field(self._record, label) is None:
            if self.is_post(label):
                return UNKNOWN
        if field is None and self.has_standing and self._lexicon.is_only(label.replace("?", ""), "in_place"):
            return STANDING
        return field or UNKNOWN

    def _denies(self, label: str) -> bool:
        plain = re.sub(r"\(.*\)|\?", " ", label)
        known = [*self._lexicon.labels(self._record).find(plain), *self._lexicon.roles("qualifier").find(plain)]
        cautions = self._lexicon.cautions(blanked(plain, known))
        # A question is put with "was" and "will", and is none the less a label.
        return any("?" not in label or match.meanings != ("hedge",) for match in cautions)

    def _flag(self, node: Node) -> Cell | None:
        """A label that is itself a value, answered yes or no: `Locked: Y`, `Hot work: X`, `superseded: true`."""
        label = re.sub(r"\(.*\)|\?", " ", node.label)
        answer = answer_in(node.text, self._lexicon)
        if answer is None and node.text != "?" and words_of(node.text):
            return None
        if self.state:
            vocabulary = self._type.fields[self.state].type
            if state := self._lexicon.state(vocabulary, label):
                clears = state == self._lexicon.whole[vocabulary].clears
                is_denied = answer is False and not self._lexicon.is_blank(node.text)
                text = label if answer else f"not {label}" if clears and is_denied else node.text if clears else ""
                return Cell(node, node.label, text, self.state)
        topic = self._type.topic
        if topic and self._type.fields[topic].many and self._is_only_topic(label):
            return Cell(node, node.label, label if answer else "", topic)
        if self.has_standing and self._lexicon.is_only(label, "absent", "lapsed") and self._field(label) == UNKNOWN:
            return Cell(node, node.label, label if answer else "", STANDING if answer else "detail")
        return None

    def _is_only_topic(self, label: str) -> bool:
        found = self._labels.topics_in(self._record, label)
        return bool(found) and len(self._lexicon.unknown_words(label, found)) < len(found)

    def _keyed(self, node: Node) -> Cell | None:
        label = node.label
        times = find_times(label)
        references = find_references(blanked(label, times.places))
        found = self._labels.topics_in(self._record, label)
        if self.measure:
            key = " ".join(sorted({label[match.start : match.end].lower() for match in self._named(found, label)}))
        elif references and not self._labels.field(self._record, label):
            return Cell(node, label, node.text, LOOSE, references[0][0])
        elif self.state:
            key = f"{label} {node.start}" if self._is_only_topic(label) or references else ""
        else:
            key = " ".join(sorted(set(meanings_of(found)) - {UNCLEAR}))
            key = key or (label if self._lexicon.roles("not_evidence").find(label) and not self.is_signed else "")
        if not key:
            return None
        # What is left of "Rescue plan expiry" or "O2 limit" is a field.
        rest = re.sub(r"\(.*\)", " ", blanked(label, found))
        rest = blanked(rest, self._lexicon.record_nouns().find(rest))
        field = self._labels.exact_field(self._record, rest)
        field = field or self._labels.field(self._record, rest)
        if self.has_standing and not self.is_signed and answer_in(node.text, self._lexicon) is not None:
            field = STANDING
        if (
            not self._labels.exact_field(self._record, rest)
            and field not in ("decoy", STANDING)
            and not re.search(r"[-–:,] |_", label)
        ):
            field = None
        if field == STANDING and find_references(node.text):
            field = None
        is_field = field not in (None, self._type.topic, "index", "detail")
        return Cell(node, label, node.text, field if field and is_field else LOOSE, key)

    def _named(self, found: list[Match], label: str) -> list[Match]:
        """In "Flammable (% LEL)" the gas is named once."""
        return [match for match in found if match.start < (label + "(").index("(")] or found

    def _each_measurement(self, cell: Cell) -> Iterator[Cell]:
        """`08:40 O2 20.9 %, LEL 0 %, H2S 1 ppm` is three measurements and the time that they share."""
        times = find_times(cell.text)
        text = blanked(cell.text, times.places)
        found = sorted(self._labels.topics_in(self._record, text), key=lambda m: m.start) if self.measure else []
        figures = find_figures(blanked(text, found))
        if len(figures) < 2 or len(found) < 2 or len(times.clocks) > 1 or cell.field in ("decoy", "remark"):
            yield cell
            return
        separators = [match.end() for match in re.finditer(r"[,;/|] |;|\band\b", text)]
        leading = [m.start for m in found if re.match(r"[^,;/|\d]*[\d<>]", blanked(text, found)[m.end :])]
        cuts = [0]
        for cut in sorted({*separators, *leading}):
            if any(cuts[-1] <= figure.start < cut for figure in figures) or cut in separators:
                cuts.append(cut)
        for start, end in zip(cuts, [*cuts[1:], len(text)], strict=True):
            part = text[start:end].strip(" ,;/|")
            named = self._labels.topics_in(self._record, part)
            key = (
                cell.key if start == 0 and cell.key else part[named[0].start : named[0].end].lower() if named else None
            )
            label = cell.label if start == 0 and cell.key else ""
            yield Cell(cell.node, label, part, LOOSE, key)
        shared = "" if cell.key else cell.label
        yield Cell(cell.node, "", " ".join([shared, *(cell.text[start:end] for start, end in times.places)]), LOOSE)
