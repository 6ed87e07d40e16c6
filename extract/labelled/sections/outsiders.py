"""Finds the nodes that stand in a section and belong to none of its entries."""

import re
from itertools import pairwise

from prestart.extract.labelled.entry.cells import LOOSE, UNKNOWN, Cell, EntryType
from prestart.extract.labelled.entry.labelling import Labeller
from prestart.extract.phrases import meanings_of, words_of
from prestart.extract.quantities import find_references
from prestart.extract.syntax.outline import Node
from prestart.extract.times import find_times
from prestart.facts.words import STANDING

_FEWEST_COLUMNS = 3
_FEWEST_SENTENCE_WORDS = 8


class Outsiders:
    def __init__(self, kind: EntryType) -> None:
        self._kind = kind
        self._labels = kind.labels
        self._lexicon = kind.lexicon
        self._labeller = Labeller(kind)
        # Those that are about something else, and those that say nothing.
        self.others: list[Node] = []
        self.dropped: list[Node] = []

    def sift(self, parent: Node) -> list[Node]:
        """Gives the children that are left for the entries."""
        kept = []
        for above, node in pairwise([parent, *parent.children]):
            is_first = above is parent
            if self._lexicon.is_only(node.label, "count") and node.text.isdigit():
                self.others.append(node)
            elif not parent.closed and self._says_nothing(node, is_first):
                self.dropped.append(node)
            elif self._is_other_key(node) if parent.closed else self._is_other_line(node, None if is_first else above):
                self.others.append(node)
            else:
                kept.append(node)
        return kept

    def _says_nothing(self, node: Node, is_first: bool) -> bool:
        """`No tests listed.`, `Any isolations? Yes`, or a legend such as `x = attached`."""
        if node.children or node.ticked is not None:
            return False
        if not node.label:
            return self._labels.says_none(node.text) or self._lists_columns(node.text)
        return (is_first and self._is_gate(node)) or self._is_legend(node)

    def _lists_columns(self, text: str) -> bool:
        """`# tag | kind | state`"""
        names = re.split(r"[=|,;]", text[1:]) if text.startswith(("#", ";")) else []
        return len(names) >= _FEWEST_COLUMNS and all(map(self._labels.could_be_label, names))

    def _is_gate(self, node: Node) -> bool:
        """`Any isolations? Yes`, but not `Approved? Yes`."""
        kind, label = self._kind, node.label
        if self._labels.heading(label) != kind.record or kind.topics_in(label):
            return False
        if self._is_standing(kind.exact_field(label)) or (kind.is_signed and not label.lower().startswith("any")):
            return False
        return self._lexicon.is_only(node.text, "affirmative", "negative")

    def _is_legend(self, node: Node) -> bool:
        """`x = attached`"""
        is_sign = len(node.label) == 1 and not any(map(str.isdigit, node.label + node.text))
        lexicon = self._labels.lexicon
        says_more = any(
            name != self._kind.record or self._kind.state for name in meanings_of(lexicon.record_cues().find(node.text))
        )
        return is_sign and not says_more and not self._kind.is_item(Cell(node, "", node.text, LOOSE))

    def _is_standing(self, field: str | None) -> bool:
        return field is not None and field in (STANDING, self._kind.state)

    def _is_other_key(self, node: Node) -> bool:
        """In an object, only a whole section of another type is no part of the entry."""
        return self._is_other_section(node, self._labels.exact_heading(node.label))

    def _is_other_line(self, node: Node, above: Node | None) -> bool:
        kind, labels = self._kind, self._labels
        meaning, field = labels.exact_heading(node.label), kind.exact_field(node.label)
        if labels.heading(node.label) == "remark" or (not node.label and node.is_comment):
            return True
        if above and self._is_set_apart(node, above) and self._is_footer(node):
            return True
        if node.text and field is None and self._names_another(node.label):
            return True
        if meaning is None or meaning == kind.record:
            is_heading = not node.text and not kind.topics_in(node.label)
            return self._is_other_section(node, labels.heading(node.label) if is_heading else meaning)
        if field:
            return self._is_the_permits(node, meaning, field)
        names_item = any(cell.key for cell in self._labeller.cells(Node(node.label, "", 0, 0)))
        return not names_item and (meaning not in ("day", "job", "context") or node.apart)

    def _is_other_section(self, node: Node, meaning: str | None) -> bool:
        """`Documents`, with its own entries, among the isolations."""
        is_other = self._labels.is_section(meaning) and meaning != self._kind.record
        is_part = self._kind.exact_field(node.label) or node.label[-1:].isdigit()
        return bool(node.children) and is_other and not is_part

    def _is_the_permits(self, node: Node, meaning: str, field: str) -> bool:
        """`Permit status` is about the permit, though `Status` alone would be about the entry."""
        if not self._labels.is_single(meaning):
            return False
        words = words_of(node.label)
        if self._lexicon.headings().exactly(words) and not self._lexicon.labels(self._kind.record).exactly(words):
            return True
        # So is a `Status: issued` that stands apart, below the signatures.
        if not (node.apart and self._kind.is_signed and self._is_standing(field) and self._labels.is_status(meaning)):
            return False
        return self._lexicon.state(self._labels.sole_type(meaning), node.text) is not None

    def _names_another(self, label: str) -> bool:
        """`Rescue plan: RP-1` is a document, even straight below the isolations."""
        kind, labels = self._kind, self._labels
        if not any(name != kind.record and labels.topics_in(name, label) for name in labels.titled_types):
            return False
        return not (kind.is_post(label) or find_references(label) or kind.topics_in(label))

    def _is_set_apart(self, node: Node, above: Node) -> bool:
        """It is below an empty line, or below an outsider that is."""
        return node.apart or (above.apart and self.others[-1:] == [above])

    def _is_footer(self, node: Node) -> bool:
        """A text or a field with nothing of an entry about it."""
        kind = self._kind
        if node.ticked is not None or any(child.label or child.children for child in node.children):
            return False
        if not (node.label or kind.state or kind.topics_in(node.text) or find_times(node.text).clocks):
            return True
        cells = list(self._labeller.cells(node.alone()))
        if any(cell.field not in (LOOSE, UNKNOWN) and kind.exact_field(cell.label) for cell in cells):
            return False
        is_sentence = len(node.text.split()) >= _FEWEST_SENTENCE_WORDS and node.text.endswith(".")
        return (is_sentence and not any(cell.key for cell in cells)) or not any(map(kind.is_item, cells))
