"""Parts a section into entries, whether each is a row, a line, an object or a run of fields."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from prestart.extract.labelled.entry.cells import KEY, LOOSE, Cell, EntryType
from prestart.extract.labelled.entry.labelling import Labeller
from prestart.extract.labelled.sections.batches import batches_of, by_key
from prestart.extract.labelled.sections.columns import tests_by_column
from prestart.extract.labelled.sections.outsiders import Outsiders
from prestart.extract.syntax.outline import Node
from prestart.facts.words import STANDING

# A group with fewer children is a part of an entry, such as a date and a time.
_FEWEST_ENTRY_FIELDS = 3


class Entries:
    def __init__(self, kind: EntryType) -> None:
        self._kind = kind
        self._labeller = Labeller(kind)
        self.outsiders = Outsiders(kind)

    def of(self, parent: Node, shared: Sequence[Cell] = ()) -> Iterator[list[Cell]]:
        """The cells of each entry, with those that stand above it."""
        nodes = self.outsiders.sift(parent)
        if self._kind.measure and (tests := tests_by_column(nodes, self._kind)):
            yield from ([*test, *shared] for test in tests)
            return
        groups = self._groups(nodes, parent)
        grouped = set(groups)
        cells = [cell for node in nodes if node not in grouped for cell in self._labeller.cells(node)]
        if parent.label or parent.text:
            cells = [*self._own_text(parent), *cells]
            shared = [Cell(parent, "", parent.label, KEY, shared=True), *shared]
        batches = batches_of(cells, parent, self._kind)
        if groups:
            batches, above = self._beside_groups(batches, parent, groups[0])
            for node in groups:
                yield from self.of(node, [*above, *shared])
        for batch in batches:
            yield from ([*entry, *shared] for entry in by_key(batch, self._kind))

    def _own_text(self, parent: Node) -> list[Cell]:
        if self._kind.lexicon.is_blank(parent.text):
            return []
        cells = list(self._labeller.cells(parent.saying("" if parent.closed else parent.label, parent.text)))
        if parent.closed and len(parent.children) >= _FEWEST_ENTRY_FIELDS:
            # An element whose attributes are the entry's fields only describes it in its text.
            return [replace(cell, field="detail") if cell.field == LOOSE else cell for cell in cells]
        return cells

    def _beside_groups(
        self, batches: list[list[Cell]], parent: Node, first_group: Node
    ) -> tuple[list[list[Cell]], list[Cell]]:
        """The batches that are entries of their own, and the cells that the groups share."""
        whole, texts, partial = [], [], []
        for batch in batches:
            if self._stands_alone(batch):
                whole.append(batch)
            elif not parent.closed and batch[0].field == LOOSE and batch[0].node.start > first_group.start:
                texts.append(batch)
            else:
                partial.append(batch)
        # Fields beside the groups are shared by them, unless they could only be entries that are not complete.
        if len(partial) > 1:
            return batches, []
        return [*whole, *texts], [replace(cell, shared=True) for batch in partial for cell in batch]

    def _stands_alone(self, batch: list[Cell]) -> bool:
        fields = {cell.field for cell in batch}
        return any(map(self._kind.is_item, batch)) or {self._kind.anchor, self._kind.topic} <= fields

    def _groups(self, nodes: list[Node], parent: Node) -> list[Node]:
        """The nodes that hold entries of their own, as against parts of the parent's one entry."""
        kind = self._kind
        counts = Counter(kind.field(node.label) for node in nodes)
        has_anchor = any(kind.field(node.label) == kind.anchor and not node.children for node in nodes)

        def is_group(node: Node) -> bool:
            field = kind.field(node.label)
            if not node.children or node.ticked is not None or self._is_choice(node, field):
                return False
            is_large = len(node.children) >= _FEWEST_ENTRY_FIELDS
            if is_large and node.label[-1:].isdigit() and not node.text:
                return True
            if field in ("remark", "decoy") or self._is_wrapped_value(node, field):
                return False
            if is_large and not has_anchor and kind.labels.exact_heading(node.label) == kind.record:
                return True
            if has_anchor and parent.closed and node.label and not self._holds_anchor(node):
                return False
            holds_list = any(child.children and not child.label for child in node.children)
            return field is None or counts[field] > 1 or holds_list or bool(node.text)

        return list(filter(is_group, nodes))

    def _is_choice(self, node: Node, field: str | None) -> bool:
        """`Covers` above a list, or `State` above its boxes."""
        declared = self._kind.fields.get(field or "")
        if declared and declared.many and not self._holds_anchor(node):
            return True
        return bool(declared or field == STANDING) and all(child.ticked is not None for child in node.children)

    def _is_wrapped_value(self, node: Node, field: str | None) -> bool:
        """A field whose text runs on over the lines below it."""
        is_field = field not in (None, self._kind.anchor) and bool(node.text)
        return is_field and not node.closed and not any(child.label for child in node.children)

    def _holds_anchor(self, node: Node) -> bool:
        """A `tag` or a `signer` somewhere under it. A `name` or a `by` could be anything's."""
        labels = (each.label for each in node.descendants() if self._kind.exact_field(each.label) == self._kind.anchor)
        return any(not self._kind.lexicon.is_only(label, "field_name") and label.lower() != "by" for label in labels)
