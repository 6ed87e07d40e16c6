"""Reads a form, an export or a CSV bundle: syntax to outline, outline to records, and doubts for all the rest."""

from collections.abc import Sequence
from dataclasses import dataclass

from prestart.extract.calendar import Calendar
from prestart.extract.document import Document
from prestart.extract.labelled.entry import EVERYTHING
from prestart.extract.labelled.findings import Findings, Unknown
from prestart.extract.labelled.folding import fold
from prestart.extract.labelled.labels import Labels
from prestart.extract.labelled.nets import Nets
from prestart.extract.labelled.remarks import Screen
from prestart.extract.labelled.walk import Walk
from prestart.extract.phrases import words_of
from prestart.extract.syntax.outline import Node
from prestart.facts.reading import Doubt, Reading, Record
from prestart.facts.site import Site


@dataclass(frozen=True)
class Labelled:
    reading: Reading
    unknowns: Sequence[Unknown] = ()
    # Remarks and titles that were shown or doubted, as a site file would list them.
    free_texts: Sequence[str] = ()
    # How many of its labels are known, which tells a form from a note in prose.
    labels_known: int = 0


def read_labelled(root: Node, document: Document, labels: Labels, site: Site, calendar: Calendar) -> Labelled:
    findings = Findings(document, labels, calendar)
    _drop_boilerplate(root, {words_of(text) for text in site.boilerplate})
    fold(root, labels)
    nets = Nets(root, findings)
    Walk(findings).read(root)
    _spell_out_everything(findings)
    nets.draw_in()
    screen = Screen(findings, site)
    for passage in dict.fromkeys(findings.passages):
        screen.screen(passage)

    def is_news(doubt: Doubt) -> bool:
        return not any(_covers(other, doubt) for other in findings.doubts)

    doubts = sorted(
        {repr(doubt): doubt for doubt in [*findings.doubts, *filter(is_news, screen.doubts)]}.values(), key=_position
    )
    remarks = sorted(set(screen.remarks) - {doubt.span for doubt in doubts}, key=lambda span: span.start)
    reading = Reading(
        records=tuple(_in_order(findings)),
        doubts=tuple(doubts),
        remarks=tuple(remarks),
        zone=calendar.zone_used,
        read_by=("fields",),
    )
    noticed = {*remarks, *(doubt.span for doubt in screen.doubts)}
    free_texts = [passage.text for passage in findings.passages if passage.span in noticed]
    return Labelled(reading, findings.unknowns, free_texts, findings.labels_known)


def _drop_boilerplate(node: Node, boilerplate: set[tuple[str, ...]]) -> None:
    if boilerplate:
        node.children = [
            child
            for child in node.children
            if child.children
            or child.ticked is not None
            or not {words_of(child.text), words_of(f"{child.label} {child.text}")} & (boilerplate - {()})
        ]
        for child in node.children:
            _drop_boilerplate(child, boilerplate)


def _covers(first: Doubt, second: Doubt) -> bool:
    """The first already doubts that passage, for all that the second does."""
    is_inside = first.span and second.span and first.span.start <= second.span.start < first.span.end
    reaches = not first.topics or (second.topics and set(second.topics) <= set(first.topics))
    return bool(is_inside and first.record == second.record and reaches)


def _position(doubt: Doubt) -> int:
    return doubt.span.start if doubt.span else 0


def _in_order(findings: Findings) -> list[Record]:
    """As they stand in the document. A value that is listed twice is one record."""
    kept: dict[object, Record] = {}
    for position, record in enumerate(sorted(findings.records, key=lambda record: record.evidence[0].start)):
        is_row = findings.labels.records[record.type].shape == "rows"
        kept.setdefault(position if is_row else (record.type, *record.fields.values()), record)
    return list(kept.values())


def _spell_out_everything(findings: Findings) -> None:
    """A signature for "all hazards" covers those that the package declares."""
    types = findings.labels.records
    lists = {name for name, each in types.items() if each.shape == "list"} - {findings.labels.lexicon.job_suggests}
    stated = [str(value) for record in findings.records if record.type in lists for value in record.fields.values()]

    def spelt(values: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(each for value in values for each in (stated if value == EVERYTHING else [value])))

    for record in [*findings.records, *findings.set_aside]:
        record.fields.update({name: spelt(value) for name, value in record.fields.items() if isinstance(value, tuple)})
    findings.doubts = [doubt.model_copy(update={"topics": spelt(doubt.topics)}) for doubt in findings.doubts]
