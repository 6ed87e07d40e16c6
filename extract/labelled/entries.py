"""Parts a section into entries, whether each is a row, a line, an object or a run of fields."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from prestart.extract.labelled.cells import KEY, LOOSE, UNKNOWN, Cell, Cells
from prestart.extract.labelled.labels import Labels
from prestart.extract.phrases import words_of
from prestart.extract.quantities import find_figures, find_references
from prestart.extract.syntax.outline import Node
from prestart.extract.times import find_times
from prestart.facts.words import STANDING


class Entries:
    def __init__(self, record: str, labels: Labels) -> None:
        self._record = record
        self._labels = labels
        self._type = labels.records[record]
        self.cells = Cells(record, labels)
        # Nodes that stand in the section but belong to no entry.
        self.others: list[Node] = []
        self.dropped: list[Node] = []

    def of(self, parent: Node, shared: Sequence[Cell] = ()) -> Iterator[list[Cell]]:
        nodes = [node for node in parent.children if not self._is_other(node, parent)]
        if self.cells.measure and (tests := self._tests_by_column(nodes)):
            yield from ([*test, *shared] for test in tests)
            return
        groups = self._groups(nodes, parent)
        cells = [cell for node in nodes if node not in groups for cell in self.cells.of(node)]
        if parent.label or parent.text:
            heading, *texts = self._own_cells(parent)
            cells = [*texts, *cells]
            shared = [heading, *shared]
        batches = self._batches(cells, parent)
        if groups:
            whole = [batch for batch in batches if self._stands_alone(batch)]
            whole += [
                b
                for b in batches
                if b not in whole and not parent.closed and b[0].node.start > groups[0].start and b[0].field == LOOSE
            ]
            above = [replace(cell, shared=True) for batch in batches if batch not in whole for cell in batch]
            # Fields beside the groups are shared by them, unless they could only be an entry that is not complete.
            if len(batches) - len(whole) > 1:
                whole, above = batches, []
            batches = whole
            for node in groups:
                yield from self.of(node, [*above, *shared])
        for batch in batches:
            yield from ([*entry, *shared] for entry in self._by_key(batch))

    def _own_cells(self, parent: Node) -> list[Cell]:
        """Its label as a heading, then its text."""
        is_empty = not parent.text or self._labels.lexicon.is_blank(parent.text)
        bare = Node("" if parent.closed else parent.label, parent.text, parent.start, parent.end)
        texts = [] if is_empty else list(self.cells.of(bare))
        if texts and parent.closed:
            texts = [
                replace(cell, field="detail") if cell.field == LOOSE and len(parent.children) > 2 else cell
                for cell in texts
            ]
        return [Cell(parent, "", parent.label, KEY, shared=True), *texts]

    def _is_other(self, node: Node, parent: Node) -> bool:
        labels = self._labels
        meaning = labels.exact_heading(node.label)
        field = labels.exact_field(self._record, node.label)
        if labels.lexicon.is_only(node.label, "count") and node.text.isdigit():
            other = True
        elif self._says_nothing(node, parent):
            self.dropped.append(node)
            return True
        elif not parent.closed and (self._is_comment(node) or self._is_text_apart(node, parent)):
            other = True
        elif not parent.closed and node.text and field is None and self._names_another(node.label):
            other = True
        elif parent.closed or meaning in (None, self._record):
            named = (
                labels.heading(node.label)
                if not parent.closed and not labels.topics_in(self._record, node.label) and not node.text
                else meaning
            )
            other = (
                bool(node.children)
                and labels.is_section(named)
                and named != self._record
                and field is None
                and not node.label[-1:].isdigit()
            )
            other = other or (labels.heading(node.label) == "remark" and not parent.closed)
        elif meaning == "remark":
            other = True
        elif field:
            # "Permit status" is about the permit, though "Status" alone would be about the entry.
            words = words_of(node.label)
            is_its_own = labels.lexicon.headings().exactly(words) and not labels.lexicon.labels(self._record).exactly(
                words
            )
            other = labels.is_single(meaning) and bool(
                is_its_own
                or (node.apart and field in (STANDING, self.cells.state) and self._is_state_of(meaning, node.text))
            )
        else:
            other = not any(cell.key for cell in self.cells.of(Node(node.label, "", 0, 0))) and (
                meaning not in ("day", "job", "context") or node.apart
            )
        if other:
            self.others.append(node)
        return other

    def _is_state_of(self, record: str | None, text: str) -> bool:
        record_type = self._labels.records[record or self._record]
        vocabulary = record_type.fields[record_type.sole_field].type
        return (
            vocabulary in self._labels.lexicon.whole
            and self._labels.lexicon.state(vocabulary, text) is not None
            and self.cells.is_signed
        )

    def _says_nothing(self, node: Node, parent: Node) -> bool:
        """`No tests listed.`, `Any isolations? Yes`, or a legend such as `x = attached`."""
        lexicon = self._labels.lexicon
        if node.children or node.ticked is not None or parent.closed:
            return False
        if not node.label:
            # A comment that lists the columns.
            names = re.split(r"[=|,;]", node.text[1:]) if node.text[:1] in "#;" else []
            return self._labels.says_none(node.text) or (
                len(names) > 2 and all(map(self._labels.could_be_label, names))
            )
        is_gate = self._labels.heading(node.label) == self._record and not self._labels.topics_in(
            self._record, node.label
        )
        is_gate = is_gate and self._labels.exact_field(self._record, node.label) not in (
            STANDING,
            self.cells.state or STANDING,
        )
        is_gate = (
            is_gate
            and node is parent.children[0]
            and (not self.cells.is_signed or node.label.lower().startswith("any"))
        )
        is_legend = len(node.label) == 1 and not node.label.isdigit() and not any(map(str.isdigit, node.text))
        return (is_gate and lexicon.is_only(node.text, "affirmative", "negative")) or (
            is_legend and not self.cells.is_item(Cell(node, "", node.text, LOOSE))
        )

    def _names_another(self, label: str) -> bool:
        """`Rescue plan: RP-1` is a document, even straight below the isolations."""
        labels = self._labels
        others = [name for name in labels.titled_types if name != self._record and labels.topics_in(name, label)]
        return (
            bool(others)
            and not self.cells.is_post(label)
            and not find_references(label)
            and not labels.topics_in(self._record, label)
        )

    def _is_comment(self, node: Node) -> bool:
        return not node.label and node.text.startswith(("#", ";", "//"))

    def _is_text_apart(self, node: Node, parent: Node) -> bool:
        """A footer, or a field that belongs to no entry, below an empty line."""
        position = parent.children.index(node)
        follows_other = (
            position > 0
            and bool(self.others)
            and parent.children[position - 1] is self.others[-1]
            and self.others[-1].apart
        )
        if not (node.apart and position > 0 or follows_other) or node.ticked is not None:
            return False
        if any(child.label or child.children for child in node.children):
            return False
        cells = list(self.cells.of(Node(node.label, node.text, node.start, node.end)))
        if (
            not node.label
            and not any(self._labels.topics_in(self._record, node.text))
            and not find_times(node.text).clocks
            and not self.cells.state
        ):
            return True
        is_unsure = all(
            cell.field in (LOOSE, UNKNOWN) or not self._labels.exact_field(self._record, cell.label) for cell in cells
        )
        is_sentence = not any(cell.key for cell in cells) and len(node.text.split()) > 7 and node.text.endswith(".")
        return is_unsure and (is_sentence or not any(map(self.cells.is_item, cells)))

    def _groups(self, nodes: list[Node], parent: Node) -> list[Node]:
        """The nodes that hold entries of their own, as against parts of the parent's one entry."""
        fields = [self._labels.field(self._record, node.label) for node in nodes]
        counts = Counter(fields)
        has_anchor = any(
            field == self.cells.anchor and not node.children for node, field in zip(nodes, fields, strict=True)
        )
        groups = []
        for node, field in zip(nodes, fields, strict=True):
            declared = self._type.fields.get(field or "")
            if (
                not node.children
                or node.ticked is not None
                or (declared and declared.many and not self._holds_anchor(node))
            ):
                continue
            if all(child.ticked is not None for child in node.children) and (declared or field == STANDING):
                continue
            if node.label[-1:].isdigit() and len(node.children) > 2 and not node.text:
                groups.append(node)
                continue
            holds_list = any(child.children and not child.label for child in node.children)
            is_part = (field is not None and counts[field] == 1 and not holds_list and not node.text) or (
                has_anchor and parent.closed and bool(node.label) and not self._holds_anchor(node)
            )
            if field in ("remark", "decoy") or (
                not node.closed
                and field
                and node.text
                and not any(c.label for c in node.children)
                and field != self.cells.anchor
            ):
                continue
            if not is_part or (
                self._labels.exact_heading(node.label) == self._record and len(node.children) > 2 and not has_anchor
            ):
                groups.append(node)
        return groups

    def _holds_anchor(self, node: Node) -> bool:
        inside = (each for child in node.children for each in child.walk())
        anchors = (each for each in inside if self._labels.exact_field(self._record, each.label) == self.cells.anchor)
        return any(
            not self._labels.lexicon.is_only(each.label, "field_name") and each.label.lower() != "by"
            for each in anchors
        )

    def _stands_alone(self, batch: list[Cell]) -> bool:
        fields = {cell.field for cell in batch}
        return any(map(self.cells.is_item, batch)) or {self.cells.anchor, self._type.topic} <= fields

    def _batches(self, cells: list[Cell], parent: Node) -> list[list[Cell]]:
        """A line that repeats a field begins the next batch."""
        lines: dict[int, list[Cell]] = {}
        for cell in cells:
            lines.setdefault(cell.node.start, []).append(cell)
        batches: list[list[Cell]] = []
        taken: set[object] = set()
        for line in lines.values():
            slots = {slot for cell in line if (slot := self._slot(cell, parent))}
            if (
                parent.closed
                and len({node.label for node in parent.children}) == len(parent.children)
                and not any(cell.key for cell in cells)
                and sum(map(self.cells.is_item, cells)) < 2
            ):
                slots = set()
            is_text = all(cell.field in (LOOSE, UNKNOWN) and not self.cells.is_item(cell) for cell in line)
            if (
                is_text
                and not parent.closed
                and line[0].node is not parent
                and batches
                and (line[0].node.apart or (not line[0].label and not parent.text))
            ):
                batches.insert(-1, line)
                continue
            if not batches or slots & taken:
                batches.append([])
                taken = set()
            batches[-1] += line
            taken |= slots
        return batches

    def _slot(self, cell: Cell, parent: Node) -> object:
        declared = self._type.fields.get(cell.field)
        if cell.field == UNKNOWN and self.cells.is_signed and self.cells.is_post(cell.label) and not parent.closed:
            return None, LOOSE
        if cell.field in (LOOSE, UNKNOWN):
            is_wrapped = (
                parent.text
                and not cell.label
                and cell.node.start != parent.start
                and parent.label
                and self._labels.exact_heading(parent.label) != self._record
            )
            return (cell.key, LOOSE) if self.cells.is_item(cell) and not is_wrapped else None
        if parent.closed and cell.field != self.cells.anchor:
            return None
        if (
            declared and (not declared.many or (cell.label and cell.text and cell.node in parent.children))
        ) or cell.field == STANDING:
            return cell.key, cell.field, words_of(cell.label)
        return None

    def _by_key(self, batch: list[Cell]) -> Iterator[list[Cell]]:
        """Measurements share the cells that name no gas. Any other such cell goes with the item above it."""
        if not any(cell.key for cell in batch):
            yield batch
            return
        for cell in batch:
            if (
                not cell.key
                and not self.cells.measure
                and cell.field == LOOSE
                and self.cells.is_item(cell)
                and not cell.label
            ):
                cell.key = f"line {cell.node.start}"
        keys = list(dict.fromkeys(cell.key for cell in batch if cell.key))
        entries: dict[str, list[Cell]] = {key: [] for key in keys}
        current = keys[0]
        for cell in batch:
            current = cell.key or current
            on_line = {other.key for other in batch if other.key and other.node.start == cell.node.start}
            is_sole = (
                sum(other.field == cell.field and other.label == cell.label for other in batch) == 1
                and cell.field != LOOSE
            )
            is_shared = (
                self.cells.measure
                and not cell.key
                and len(keys) > 1
                and (len(on_line) != 1 or (is_sole and cell.node.start == batch[0].node.start))
            )
            for key in keys if is_shared else [current]:
                entries[key].append(replace(cell, shared=True) if is_shared else cell)
        for entry in entries.values():
            named = dict.fromkeys((cell.node, cell.label) for cell in entry if cell.key and cell.label)
            labels = {label: node for node, label in named}
            yield [*(Cell(node, "", label, KEY) for label, node in labels.items()), *entry]

    def _tests_by_column(self, rows: list[Node]) -> list[list[Cell]]:
        """A table with a row for each gas and a column for each test. A row such as `Time` is shared by its column."""
        if not rows or not all(row.closed and len(row.children) == len(rows[0].children) > 2 for row in rows):
            return []
        gases = [row for row in rows if self._labels.measured_in(row.children[0].text)]
        columns = [
            position
            for position, cell in enumerate(rows[0].children)
            if position and self._is_test_column(cell.label, [row.children[position].text for row in gases])
        ]
        asides = [row for row in rows if row not in gases]
        is_timed = any(find_times(rows[0].children[position].label, True).clocks for position in columns)
        if not gases or not columns or not (is_timed or asides or len(columns) > 1):
            return []
        if any(not self._labels.field(self._record, row.children[0].text) for row in asides):
            return []
        tests = []
        for row in gases:
            name, *cells = row.children
            beside = [
                cell
                for position, node in enumerate(cells, 1)
                if position not in columns
                for cell in self.cells.of(node)
            ]
            for position in columns:
                figure = row.children[position]
                under = [
                    Node(aside.children[0].text, aside.children[position].text, aside.start, aside.end)
                    for aside in asides
                ]
                heading = Node(
                    name.label if find_times(figure.label, True).places else "", figure.label, figure.start, figure.end
                )
                timed = next(name for name, field in self._type.fields.items() if field.type == "time")
                tests.append(
                    [
                        Cell(name, "", name.text, KEY),
                        Cell(figure, "", figure.text, self.cells.measure or LOOSE, name.text),
                        Cell(
                            heading,
                            heading.label,
                            figure.label,
                            timed if find_times(figure.label, True).places else "detail",
                            shared=True,
                        ),
                        *(
                            replace(cell, shared=True)
                            for cell in [*beside, *(c for node in under for c in self.cells.of(node))]
                        ),
                    ]
                )
        return tests

    def _is_test_column(self, label: str, texts: list[str]) -> bool:
        field = self._labels.field(self._record, label)
        if find_times(label, True).clocks:
            return True
        is_numbered = any(word[0].isdigit() for word in words_of(label))
        holds_figures = all(
            self._labels.lexicon.is_blank(t) or (find_figures(t) and not find_times(t).places) for t in texts
        )
        return (
            holds_figures
            and field != "decoy"
            and (is_numbered or field in (None, self._type.topic, self.cells.measure))
        )
