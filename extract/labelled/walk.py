"""Walks an outline and gives each part to the reader that its label, or failing that its content, calls for."""

import re

from prestart.extract.labelled.findings import Findings, Passage, PassageKind, Unknown
from prestart.extract.labelled.lists import ListReader, answer_in
from prestart.extract.labelled.pairs import BULLET
from prestart.extract.labelled.sections import Section
from prestart.extract.labelled.singles import Singles
from prestart.extract.phrases import blanked, meanings_of, tokens, words_of
from prestart.extract.quantities import find_references
from prestart.extract.syntax.outline import Node, group
from prestart.extract.times import find_times
from prestart.facts.reading import Record
from prestart.facts.words import UNCLEAR

_MOST_TITLE_WORDS = 14
# How far into a document its title can begin, in characters.
_TITLE_REACH = 500


class Walk:
    def __init__(self, findings: Findings) -> None:
        self._findings = findings
        self._labels = findings.labels
        self._lexicon = findings.labels.lexicon
        self._singles = Singles(findings)
        self._lists = {
            name: ListReader(name, findings)
            for name, record in self._labels.records.items()
            if record.shape == "list" and name != self._lexicon.job_suggests
        }
        self._waiting: list[tuple[str | None, Node, bool]] = []
        # Entries are kept only once the window is known, since a time with no date takes its day from it.
        self._sections: list[Section] = []
        self._tried: set[object] = set()
        self._counts: list[tuple[str, Node]] = []
        self._unknown_times: list[Node] = []
        self._issued: list[Node] = []

    def read(self, root: Node) -> None:
        self._note_zone(root)
        # Whatever the outermost element is called, it is the whole permit.
        while (
            len(inner := [child for child in root.children if child.children]) == 1
            and inner[0].closed
            and not inner[0].text
            and all(child.label in ("comment", "source") for child in root.children if child is not inner[0])
        ):
            root = Node(
                "", "", 0, 0, [*(child for child in root.children if child is not inner[0]), *inner[0].children]
            )
        self._visit(root.children)
        while self._waiting:
            self._sort_out(*self._waiting.pop(0))
        self._claim_unknown_times()
        self._singles.settle()
        for section in self._sections:
            section.keep()
        self._check_counts()
        self._check_unknown_times()

    def _note_zone(self, root: Node) -> None:
        stated = [
            node.text
            for node in root.walk()
            if self._labels.exact_heading(node.label) == "zone"
            and not self._lexicon.is_blank(node.text)
            # "Zone" may be a hazardous area's, and "Clock" a time of day.
            and (self._findings.calendar.names_a_zone(node.text) or re.search(r"(?i)time.?zone|tz|offset", node.label))
            and not find_times(node.text).days
        ]
        self._findings.calendar.zone_field = " ".join(dict.fromkeys(stated)) or None

    def _visit(self, nodes: list[Node], context: str | None = None) -> None:
        """`context` is what the heading above them stands for."""
        run: list[Node] = []
        record: str | None = None
        for node in nodes:
            named = self._entry_field_of(node, context)
            continues = record and not node.children and not node.apart and self._continues(record, node)
            if record and named != record and not (continues and named is None):
                self._waiting.append((record, group("", run), False))
                run, record = [], None
            record = record or named
            if record:
                run.append(node)
            else:
                self._node(node, context)
        if record:
            self._waiting.append((record, group("", run), False))

    def _continues(self, record: str, node: Node) -> bool:
        words = words_of(node.label)
        meaning = self._labels.exact_heading(node.label)
        is_the_permits = self._labels.is_single(meaning) and not self._lexicon.labels(record).exactly(words)
        return self._labels.exact_field(record, node.label) not in (None, "remark") and not is_the_permits

    def _entry_field_of(self, node: Node, context: str | None) -> str | None:
        """The record that a field outside any section is part of: `O2: 20.9 %`, `Rescue plan: RP-1`, `Approved by`."""
        labels = self._labels
        label = node.label if node.ticked is None else node.text
        meaning = labels.heading(label)
        if not label or any(reader.asks_of_a_value(node) for reader in self._lists.values()):
            return None
        if meaning in labels.row_types and not labels.exact_heading(label) and self._is_the_permits(node):
            return None
        if self._is_in_title(node) and not labels.is_label(label) and not node.children and node.ticked is None:
            return None
        if labels.exact_heading(label) not in (None, *labels.row_types) or meaning == "remark" or self._is_count(node):
            return None
        if meaning in labels.row_types and node.children:
            return None
        if record := labels.measured_in(label):
            is_figure = re.search(r"\d", node.text) or (labels.is_label(label) and context != "context")
            return record if is_figure or labels.is_label(label) and node.children else None
        for record in labels.titled_types:
            if set(meanings_of(labels.topics_in(record, label))) - {UNCLEAR}:
                return record
        return meaning if meaning in labels.row_types and node.ticked is None else None

    def _is_the_permits(self, node: Node) -> bool:
        """`Authority number` and `Approval valid from` are about the permit, though each holds a section's word."""
        found = self._lexicon.headings().find(node.label)
        is_in_head = not self._sections and not self._waiting and not node.children
        return is_in_head and len(found) > 1 and self._labels.is_single(found[-1].meanings[0])

    def _node(self, node: Node, context: str | None) -> None:
        labels = self._labels
        meaning = labels.heading(node.label)
        if labels.is_section(meaning) and not labels.exact_heading(node.label) and self._is_the_permits(node):
            meaning = self._lexicon.headings().find(node.label)[-1].meanings[0]
        self._findings.labels_known += labels.exact_heading(node.label) is not None
        if self._is_count(node):
            self._counts += [(record, node) for record in [meaning or context] if record and labels.is_section(record)]
        elif reader := next((each for each in self._lists.values() if each.asks_of_a_value(node)), None):
            self._visit(reader.read(node))
        elif meaning == "remark":
            self._remarks(node, context)
        elif meaning not in (*labels.row_types, *self._lists) and node.children and (reader := self._lister_of(node)):
            self._visit(reader.read_children(node))
        elif meaning in self._lists and not self._is_about_something_else(node, meaning):
            self._screen_heading(node)
            counts = [child for child in node.children if self._is_count(child)]
            node.children = [child for child in node.children if child not in counts]
            self._visit([*counts, *self._lists[meaning].read(node)], meaning)
        elif meaning in labels.row_types and node.children and not self._holds_sections(node, meaning):
            self._waiting.append((meaning, node, True))
        elif node.children:
            self._group(node, meaning, context)
        elif node.label and not node.text:
            self._screen_heading(node)
            self._field(node, meaning, context)
        elif node.label:
            self._field(node, meaning, context)
        elif node.ticked is not False:
            self._text(node, context)

    @property
    def _sections_begun(self) -> bool:
        return bool(self._sections or self._waiting)

    def _lister_of(self, node: Node) -> ListReader | None:
        return next((each for each in self._lists.values() if each.lists_values(node)), None)

    def _is_count(self, node: Node) -> bool:
        return node.text.isdigit() and bool(self._lexicon.roles("count").find(node.label))

    def _is_about_something_else(self, node: Node, record: str) -> bool:
        """`Risk level: high` lists no hazard."""
        if find_times(node.text).places:
            return True
        if self._lexicon.is_only(node.label, "job") and node.text:
            return not self._lists[record].is_plain(node.text)
        if node.children:
            names_none = not any(
                self._lists[record].names_a_value(f"{each.label} {each.text}")
                for child in node.children
                for each in child.walk()
            )
            return self._holds_sections(node, record) or (names_none and not self._labels.exact_heading(node.label))
        if not node.text:
            return not self._labels.exact_heading(node.label)
        is_exact = bool(self._lexicon.headings().exactly(words_of(node.label)))
        return (
            not is_exact
            and not self._lists[record].names_a_value(f"{node.label} {node.text}")
            and self._lexicon.unknown_words(blanked(node.label, self._lexicon.headings().find(node.label))) != ()
            or "level" in words_of(node.label)
            and not self._lists[record].names_a_value(node.text)
        )

    def _holds_sections(self, node: Node, record: str) -> bool:
        """`WorkAuthorisation` is the whole permit, and not its signatures."""
        inside = {self._labels.heading(child.label) for child in node.children if child.children}
        others = {meaning for meaning in inside if self._labels.is_section(meaning)} - {record}
        fields = {self._labels.exact_heading(child.label) for child in node.children}
        timed = [
            child for child in node.children if find_times(child.text).clocks or self._lexicon.is_blank(child.text)
        ]
        if (
            self._lexicon.period
            and {self._end_named(child.label) for child in timed} >= set(self._lexicon.period)
            and len(node.children) < 4
        ):
            return True
        heads = [(child.label, self._labels.heading(child.label)) for child in node.children[:4]]
        heads = [
            (label, meaning)
            for label, meaning in heads
            if meaning in ("job", "context", "zone", "period") or self._labels.is_single(meaning)
        ]
        if (
            sum(
                record not in self._labels.row_types or not self._labels.exact_field(record, label)
                for label, _ in heads
            )
            >= 3
            and node.start < _TITLE_REACH
        ):
            return True
        has_window = (
            bool(self._lexicon.period)
            and fields >= set(self._lexicon.period)
            and self._labels.exact_field(record, "from") is None
            and not any(child.children for child in node.children if not child.label)
        )
        return len(others) >= 2 or (
            has_window and len(fields - {None}) > 3 and not self._lexicon.headings().exactly(words_of(node.label))
        )

    def _group(self, node: Node, meaning: str | None, context: str | None) -> None:
        texts = [child for child in node.children if not child.children]
        is_value = not any(child.children for child in node.children) and all(
            not child.label
            or child.ticked is not None
            or self._lexicon.is_only(child.label, "qualifier", "field_value", "zone")
            or (meaning == "status" and self._lexicon.is_only(child.label, "field_name", "generic"))
            for child in texts
        )
        if (
            node.label
            and is_value
            and (self._labels.is_single(meaning) or meaning in ("period", "day", "job"))
            and (node.text or meaning not in ("period", "job") or len(texts) < 3)
        ):
            words = [node.text, *(child.text for child in texts if child.ticked is not False)]
            if node.text or self._labels.exact_heading(node.label) != "permit_id":
                self._field(Node(node.label, " ".join(filter(None, words)), node.start, node.last), meaning, context)
                return
        if node.text and meaning:
            self._field(Node(node.label, node.text, node.start, node.end), meaning, context)
        elif not node.text:
            self._screen_heading(node)
        is_late = (
            bool(self._waiting or self._sections or self._findings.records)
            and meaning not in self._lexicon.period
            and meaning != "period"
        )
        if (
            (meaning is None or is_late)
            and meaning not in self._labels.row_types
            and not self._holds_known_fields(node)
        ):
            self._waiting.append((None, node, False))
        else:
            if node.text and not meaning:
                self._visit([Node(node.label, node.text, node.start, node.end)], context)
            self._visit_inside(node, context)

    def _visit_inside(self, node: Node, context: str | None = None) -> None:
        """Under a key such as `asset`, a `status` is the asset's. Under a heading in a form it is still the permit's."""
        meaning = self._labels.heading(node.label)
        is_aside = meaning == "context" and (node.closed or (" " not in node.label.strip() and not node.apart))
        self._visit(
            node.children, meaning if is_aside or meaning in ("period", "job") else None if node.label else context
        )

    def _holds_window(self, node: Node) -> bool:
        timed = [each for each in node.walk() if find_times(each.text).clocks]
        ends = {self._end_named(each.label) for each in timed}
        period = self._lexicon.period
        return bool(period) and period[-1] in ends and (len(timed) == 2 or period[0] in ends)

    def _holds_known_fields(self, node: Node) -> bool:
        """It is a part of the permit's own head or a wrapper, and so cannot be an entry under an unknown heading."""
        labels = self._labels
        for each in list(node.walk())[1:]:
            meaning = labels.heading(each.label)
            is_a_field = any(labels.exact_field(name, each.label) for name in labels.row_types)
            if (
                labels.exact_heading(each.label)
                and (meaning in ("zone", "period", "day") or labels.is_section(meaning))
                and not is_a_field
            ):
                return True
            if labels.is_single(meaning) and self._lexicon.record_nouns().find(each.label) and each in node.children:
                return True
            if labels.is_section(meaning) and any(child.children for child in each.children):
                return True
        return self._holds_window(node)

    def _field(self, node: Node, meaning: str | None, context: str | None) -> None:
        labels, singles = self._labels, self._singles
        times = find_times(node.text)
        if self._lexicon.is_blank(node.text):
            singles.left_blank.add(meaning if meaning in self._lexicon.period else self._end_named(node.label))
            return
        if times.clocks and self._lexicon.roles("issue").find(node.label) and meaning not in self._lexicon.period:
            self._issued.append(node)
        elif (
            context == "context"
            and len(words_of(node.label)) < 3
            and meaning not in ("remark", "zone")
            and not self._lexicon.record_nouns().find(node.label)
            and meaning not in self._lexicon.period
        ):
            self._passage(node, "description")
        elif (
            meaning in self._lexicon.period
            and times.days
            and not times.clocks
            and singles.has_claim(meaning)
            and self._sections_begun
        ):
            self._unknown_times.append(node)
        elif meaning in self._lexicon.period and (
            times.places or re.search(r"\d", node.text) or len(words_of(node.label)) > 1
        ):
            if len(find_times(node.text, True).clocks) != 2 or not singles.claim_period(node):
                singles.claim(meaning, node)
        elif meaning and labels.is_single(meaning) and meaning not in self._lexicon.period:
            singles.claim(meaning, node)
        elif meaning == "period" and singles.claim_period(node):
            return
        elif meaning == "day":
            singles.claim_day(node)
        elif meaning == "job" or self._lexicon.is_only(node.label, "job"):
            self._job(node)
        elif (
            meaning == "context"
            and times.clocks
            and not labels.exact_heading(node.label)
            and self._end_named(node.label)
        ):
            self._unknown_times.append(node)
        elif meaning in ("context", "zone") or self._lexicon.is_only(node.label, "decoy", "plumbing"):
            self._passage(node, "description")
        else:
            self._unknown_field(node, context)

    def _unknown_field(self, node: Node, context: str | None) -> None:
        reader = next((each for each in self._lists.values() if each.names_a_value(node.label)), None)
        times = find_times(node.text, expected=bool(self._end_named(node.label)))
        if self._labels.is_section(self._labels.exact_heading(node.text)) and self._lexicon.is_only(
            node.label, "title"
        ):
            self._passage(node, "title")
        elif self._is_in_title(node) and " " in node.label and not times.places:
            for text in [node.label, *node.text.split(", ")]:
                self._text(Node("", text, node.start, node.end), context)
        elif (
            reader
            and answer_in(node.text, self._lexicon) is not None
            and not self._lexicon.record_cues().find(node.label)
        ):
            self._visit(reader.read(node))
        elif self._takes_as_entry(node):
            return
        elif times.places and len(self._lexicon.unknown_words(blanked(node.text, times.places))) < 3:
            self._unknown_times.append(node)
        elif not self._sections and not self._waiting and (reader := self._list_of(node.text)):
            self._visit(reader.read(Node("", node.text, node.start, node.end)))
        elif not self._sections and not self._waiting and self._is_in_head(node):
            self._passage(node, "description")
            self._screen_heading(node)
            if re.fullmatch(r"\S*\d\d\S*", node.text) and "permit_id" in meanings_of(
                self._lexicon.headings().find(node.label)
            ):
                self._singles.claim("permit_id", node)
        else:
            span = self._findings.document.span(node.start, node.end)
            under = context if context in self._labels.row_types else None
            self._findings.passages.append(Passage(node.text, span, "remark", under, label=node.label))

    def _takes_as_entry(self, node: Node) -> bool:
        """A line that is a whole entry needs no heading."""
        if not re.search(r"\d", node.label + node.text) or len(words_of(f"{node.label} {node.text}")) < 4:
            return False
        sections = (Section(name, group("", [node]), self._findings) for name in self._labels.row_types)
        section = next((each for each in sections if each.is_faultless and each.is_plainly_its_own), None)
        self._sections += [section] if section else []
        return section is not None

    def _is_in_title(self, node: Node) -> bool:
        return (
            not self._findings.labels_known
            and node.start < _TITLE_REACH
            and ":" not in self._findings.document.text[node.start : node.end]
            and not self._findings.document.text[node.start] in '"<{'
        )

    def _is_in_head(self, node: Node) -> bool:
        """Above every entry, a short value that cautions nothing describes the job or its place."""
        text = f"{node.label} {node.text}"
        is_cued = any(
            self._labels.is_section(name) and name in self._lists
            for name in meanings_of(self._lexicon.record_cues().find(text))
        )
        return (
            len(words_of(node.text)) <= _MOST_TITLE_WORDS
            and not self._lexicon.cautions(node.text)
            and not is_cued
            and not node.text.endswith(".")
        )

    def _list_of(self, text: str) -> ListReader | None:
        return next((reader for reader in self._lists.values() if reader.is_only_values(text)), None)

    def _end_named(self, label: str) -> str | None:
        """The end of the window that a label such as "Must finish by" speaks of."""
        found = self._lexicon.headings().find(label)
        named = [match for match in found if match.meanings[0] in self._lexicon.period]
        ends = meanings_of(
            [match for match in named if not self._lexicon.is_only(label[match.start : match.end], "filler")] or named
        )
        rest = blanked(label, [*found, *self._lexicon.roles("qualifier").find(label)]).replace("?", " ")
        is_other = self._lexicon.cautions(
            re.sub(r"(?i)\bnot?\b(?=.*\b(?:before|after|later|earlier|past|beyond))", " ", rest)
        ) or any(map(self._labels.is_section, meanings_of(found)))
        return ends[0] if len(ends) == 1 and not is_other else None

    def _stands_beside_the_other_end(self, node: Node, end: str) -> bool:
        """The time straight after "Valid from" is the window's end, whatever it is called."""
        first, last = self._lexicon.period
        others = self._singles.claimed_at(last if end == first else first)
        if not others or not find_times(node.text).clocks or self._lexicon.cautions(node.label.replace("?", " ")):
            return False
        earlier, later = (node, others[0]) if end == first else (others[-1], node)
        is_in_order = earlier.start <= later.start
        return is_in_order and not re.search(r"\w", self._findings.document.text[earlier.end : later.start])

    def _claim_unknown_times(self) -> None:
        """Where no label names an end of the window exactly, one that speaks of it will do."""
        unnamed = [
            end
            for end in self._lexicon.period
            if not self._singles.has_claim(end) and end not in self._singles.left_blank
        ]
        for node in list(self._unknown_times):
            is_period = (
                len(unnamed) == 2 and len(find_times(node.text).clocks) == 2 and not self._lexicon.cautions(node.label)
            )
            if is_period:
                self._singles.claim_period(node)
            elif (end := self._end_named(node.label)) in unnamed:
                self._singles.claim(end or "", node)
            elif (
                len(unnamed) == 1 == len(self._unknown_times)
                and not end
                and (
                    "period" in meanings_of(self._lexicon.headings().find(node.label))
                    or not words_of(blanked(node.label, self._lexicon.roles("qualifier").find(node.label)))
                )
            ):
                self._singles.claim(unnamed[0], node)
            elif len(unnamed) == 1 and not end and self._stands_beside_the_other_end(node, unnamed[0]):
                self._singles.claim(unnamed[0], node)
            else:
                continue
            self._unknown_times.remove(node)
        # A form with no other field for its beginning runs from when it was issued.
        for node in self._issued:
            if len(find_times(node.text).clocks) == 2 and len(unnamed) == 2:
                self._singles.claim_period(node)
            elif unnamed[:1] == self._lexicon.period[:1] and not self._singles.has_claim(unnamed[0]):
                self._singles.claim(unnamed[0], node)
            else:
                self._singles.claim_day(node)

    def _text(self, node: Node, context: str | None) -> None:
        """A line with no label, unless it only lacks the colon: `Valid from 17 Sep 07:00`."""
        for token in tokens(node.text)[1:5]:
            label, text = node.text[: token.start], node.text[token.start :]
            meaning = self._labels.exact_heading(label)
            if (
                label.isupper()
                and (meaning in ("job", "remark") or (meaning in self._lists and self._lists[meaning].is_plain(text)))
                and text.isupper()
                and self._lexicon.headings().exactly(words_of(label))
                and self._is_bulleted(node)
            ):
                self._visit([Node(label, text, node.start, node.end)])
                return
            is_value = find_references(text)[:1] if meaning == "permit_id" else find_times(text).places
            if (
                (self._labels.is_single(meaning) or meaning == "period")
                and is_value
                and re.search(r"\d", text.split()[0])
                and len(words_of(text)) < 18
            ):
                self._field(Node(label, text, node.start, node.end), meaning, context)
                return
        if (context == "period" or self._is_only_a_period(node.text)) and self._singles.claim_period(node):
            return
        is_comment = node.text.startswith(("#", ";", "//"))
        if self._labels.says_none(node.text) or (not is_comment and self._takes_as_entry(node)):
            return
        if (
            not self._sections
            and not self._waiting
            and self._findings.labels_known > 1
            and (reader := self._list_of(node.text))
        ):
            self._visit(reader.read(node))
            return
        if context == "job":
            self._job(node)
            return
        is_title = (
            self._findings.labels_known < 2
            and len(words_of(node.text)) <= _MOST_TITLE_WORDS
            and not node.text.endswith(".")
        )
        is_heading = self._labels.exact_heading(node.text.lstrip("#; ")) is not None
        self._passage(node, "title" if is_title or is_heading else "remark")

    def _is_bulleted(self, node: Node) -> bool:
        return bool(BULLET.match(self._findings.document.text[node.start : node.end].lstrip()))

    def _is_only_a_period(self, text: str) -> bool:
        """`This clearance runs from 06:00 until 18:30 on 30 July 2027.`"""
        times = find_times(text)
        rest = blanked(text, times.places)
        found = self._lexicon.headings().find(rest)
        is_named = any(meaning == "period" or meaning in self._lexicon.period for meaning in meanings_of(found))
        return (
            len(times.clocks) == 2
            and is_named
            and not self._lexicon.unknown_words(rest, [*found, *self._lexicon.record_nouns().find(rest)])
        )

    def _job(self, node: Node) -> None:
        self._passage(node, "description")
        if record := self._lexicon.job_suggests:
            record_type = self._labels.records[record]
            vocabulary = record_type.fields[record_type.sole_field].type
            found = [*self._lexicon.values(vocabulary).find(node.text), *self._lexicon.cues(vocabulary).find(node.text)]
            span = self._findings.document.span(node.start, node.end)
            self._findings.records += [
                Record(type=record, fields={record_type.sole_field: value}, evidence=(span,))
                for value in meanings_of(found)
                if value != UNCLEAR
            ]

    def _remarks(self, node: Node, context: str | None) -> None:
        """Each object or row is one remark. Lines of text are one remark together, since they may only be wrapped."""
        if node.children and all(child.children for child in node.children) and not node.text:
            for child in node.children:
                self._remarks(child, context)
            return
        parts = [node.text]
        for each in list(node.walk())[1:]:
            is_plumbing = node.closed and (
                self._labels.is_label(each.label)
                and self._labels.exact_heading(each.label) not in ("remark", "job")
                and not self._lexicon.is_only(each.label, "field_value", "detail")
                or each.label.lower() in ("by", "author", "user", "who")
            )
            if each.ticked is not False and not (is_plumbing and len(words_of(each.text)) < 8):
                parts.append(
                    each.text
                    if node.closed
                    or not each.label
                    or self._labels.is_label(each.label)
                    and not self._labels.measured_in(each.label)
                    and len(words_of(each.label)) == 1
                    else f"{each.label}: {each.text}"
                )
        text = " ".join(filter(None, parts))
        if not self._lexicon.is_blank(text):
            start = node.start if node.text or node.closed else node.children[0].start
            under = self._section_named(node.label)
            self._findings.passages.append(
                Passage(text, self._findings.document.span(start, node.last), "remark", under)
            )

    def _section_named(self, label: str) -> str | None:
        return next(
            (name for name in meanings_of(self._lexicon.headings().find(label)) if name in self._labels.row_types), None
        )

    def _screen_heading(self, node: Node) -> None:
        if node.label:
            is_sentence = len(words_of(node.label)) > _MOST_TITLE_WORDS
            span = self._findings.document.span(node.start, node.end)
            self._findings.passages.append(Passage(node.label, span, "remark" if is_sentence else "title"))

    def _passage(self, node: Node, kind: PassageKind) -> None:
        if not self._lexicon.is_blank(node.text):
            self._findings.passages.append(Passage(node.text, self._findings.document.span(node.start, node.end), kind))

    def _sort_out(self, record: str | None, node: Node, headed: bool) -> None:
        """Where the heading is unknown or nothing under it fits, the entries are taken for what they do fit."""
        place = (record, *(node.children or [node]))
        if place in self._tried:
            # Two sections have each handed it to the other.
            self._findings.doubt(
                self._findings.document.span(node.start, node.last), "This was not understood.", record
            )
            return
        self._tried.add(place)
        section = Section(record, node, self._findings) if record else None
        if section and headed and not section.understood and self._holds_window(node):
            self._screen_heading(node)
            self._visit_inside(node)
            return
        if not section or (headed and not section.understood and not section.half_understood):
            others = [Section(name, node, self._findings) for name in self._labels.row_types if name != record]
            others = [other for other in others if other.is_plainly_its_own]
            best = max(others, key=lambda other: other.understood, default=None)
            is_table = any(child.closed and child.children for child in node.walk() if child is not node)
            if (
                not (best and best.understood)
                and not section
                and (
                    is_table
                    or not any(
                        self._labels.heading(c.label) == "job" and not c.label.lower().startswith("desc")
                        for c in node.children
                    )
                    and all(c.label for c in node.children)
                )
            ):
                best = max(others, key=lambda other: other.half_understood, default=None)
            if best and (best.understood + (0 if section else best.half_understood)) * 2 >= best.size > 0:
                section, headed = best, True
        if (
            section
            and headed
            and not section.understood
            and not self._labels.exact_heading(node.label)
            and any(each.lists_values(node) for each in self._lists.values())
        ):
            section = None
        if section:
            self._findings.labels_known += 1
            if headed:
                self._screen_heading(node)
            self._sections.append(section)
            for other in section.set_apart(headed=headed):
                self._stray(other, section.record)
        elif reader := self._lister_of(node):
            self._visit(reader.read_children(node))
        else:
            self._visit(
                [Node(node.label, node.text, node.start, node.end)]
                if node.text and not self._labels.heading(node.label)
                else []
            )
            if node.children and all(child.closed for child in node.children) and len(node.children) > 1:
                self._findings.unknowns.append(Unknown(node.label, ("records",)))
            self._visit_inside(node)

    def _stray(self, node: Node, record: str) -> None:
        """It has been tried as an entry of this record, so its label must not send it there again."""
        if self._is_count(node):
            self._counts.append((record, node))
        elif self._labels.heading(node.label) == record or self._entry_field_of(node, None) == record:
            self._unknown_field(Node("", node.text, node.start, node.end), None) if self._labels.exact_heading(
                node.label
            ) else self._unknown_field(node, None)
        else:
            self._visit([node])

    def _check_counts(self) -> None:
        for record, node in self._counts:
            if int(node.text[:9]) > (seen := self._findings.entries_seen[record]):
                reason = f"The document counts {node.text} of these and lists {seen}, so it may be cut short."
                self._findings.doubt(self._findings.document.span(node.start, node.end), reason, record)

    def _check_unknown_times(self) -> None:
        """A time under an unknown label could be when the permit begins, ends or was withdrawn."""
        for node in self._unknown_times:
            span = self._findings.document.span(node.start, node.end)
            self._findings.passages.append(Passage(node.label, span, "description"))
            self._findings.unknowns.append(Unknown(node.label, ("records",)))
            for record in self._lexicon.period[-1:]:
                self._findings.doubt(span, f"It is not known what the time under “{node.label}” is.", record)
