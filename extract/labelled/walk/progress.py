"""What the parts of a walk share: its readers, and the sections that it has found or put off."""

from collections import deque
from typing import NamedTuple

from prestart.extract.labelled.findings import Findings
from prestart.extract.labelled.lists.reader import ListReader
from prestart.extract.labelled.sections.section import Section
from prestart.extract.labelled.walk.notes import Notes
from prestart.extract.labelled.walk.singles import Singles
from prestart.extract.labelled.walk.window import Window
from prestart.extract.syntax.outline import Node

# How far into a document its title can begin, in characters.
TITLE_REACH = 500


class Waiting(NamedTuple):
    """Nodes that seem to be entries. The record is None under a heading that is not known."""

    record: str | None
    node: Node
    headed: bool = False


class Progress:
    def __init__(self, findings: Findings) -> None:
        self.findings = findings
        self.notes = Notes(findings)
        self.singles = Singles(findings)
        self.window = Window(findings, self.singles)
        self.lists = {name: ListReader(name, findings) for name in findings.labels.lists}
        self.waiting: deque[Waiting] = deque()
        # Entries are kept only once the window is known, since a time with no date takes its day from it.
        self.sections: list[Section] = []
        # Fields such as `Isolation count: 3`, each with the record that it counts.
        self.counts: list[tuple[str, Node]] = []

    @property
    def is_in_head(self) -> bool:
        """No entry has been met yet."""
        return not self.sections and not self.waiting

    def is_in_title(self, node: Node) -> bool:
        """It is near the top, above every known label, and is not written as a field."""
        if self.findings.labels_known or node.start >= TITLE_REACH:
            return False
        return ":" not in self.findings.written(node) and self.findings.document.text[node.start] not in '"<{'

    def is_count(self, node: Node) -> bool:
        return node.text.isdigit() and bool(self.findings.labels.lexicon.roles("count").find(node.label))

    def list_asked_of(self, node: Node) -> ListReader | None:
        return next((reader for reader in self.lists.values() if reader.values.is_asked_in(node)), None)

    def list_under(self, node: Node) -> ListReader | None:
        return next((reader for reader in self.lists.values() if reader.values.are_listed_under(node)), None)

    def list_that_is(self, text: str) -> ListReader | None:
        return next((reader for reader in self.lists.values() if reader.values.are_all_of(text)), None)

    def list_named_in(self, text: str) -> ListReader | None:
        return next((reader for reader in self.lists.values() if reader.values.are_named_in(text)), None)
