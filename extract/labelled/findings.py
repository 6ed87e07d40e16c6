"""What has been made of a labelled document so far."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

from prestart.extract.calendar import Calendar
from prestart.extract.document import Document
from prestart.extract.labelled.labels import Labels
from prestart.extract.syntax.outline import Node
from prestart.facts.reading import Doubt, Record, Span

# A `remark` is screened for any word that could bear on a control. A `description` or a `title` is full of such
# words by nature, so it is screened only for those that stop the job or speak against a listed item.
PassageKind = Literal["remark", "description", "title"]


@dataclass(frozen=True, slots=True)
class Passage:
    """Free text, kept until every item that it could name has been read."""

    text: str
    span: Span
    kind: PassageKind = "remark"
    # The type of record in whose section it stands.
    under: str | None = None
    # The label of a field that was not recognised.
    label: str = ""
    # The entry in whose row it stands.
    item: str = ""


@dataclass(frozen=True, slots=True)
class Unknown:
    """A label or value that a site file could teach, and where in that file it would go."""

    text: str
    path: tuple[str, ...]


@dataclass
class Findings:
    document: Document
    labels: Labels
    calendar: Calendar
    records: list[Record] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    passages: list[Passage] = field(default_factory=list)
    unknowns: list[Unknown] = field(default_factory=list)
    # Entries that are listed but are no evidence: blank, awaited or doubted. A remark can still name them.
    set_aside: list[Record] = field(default_factory=list)
    # Where a value is named only to say that it does not apply.
    ruled_out: set[tuple[int, int]] = field(default_factory=set)
    entries_seen: Counter[str] = field(default_factory=Counter)
    labels_known: int = 0

    def span(self, node: Node) -> Span:
        return self.document.span(node.start, node.end)

    def whole_span(self, node: Node) -> Span:
        """With all that stands under it."""
        return self.document.span(node.start, node.last)

    def written(self, node: Node) -> str:
        """As the document has it, with its bullet, colon or quotes."""
        return self.document.text[node.start : node.end]

    def doubt(self, span: Span, reason: str, record: str | None = None, topics: tuple[str, ...] = ()) -> None:
        self.doubts.append(Doubt(quote=span.quote, reason=reason, span=span, record=record, topics=topics))
