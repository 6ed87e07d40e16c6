"""Cells whose label or text names an item and not a field: `O2 (%): 20.9`, `Rescue plan: RP-1`, `HV-3406: locked`."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise

from prestart.extract.labelled.entry.cells import LOOSE, Cell, EntryType
from prestart.extract.labelled.lists.values import answer_in
from prestart.extract.phrases import Match, blanked, meanings_of, without_brackets
from prestart.extract.quantities import find_figures, find_references
from prestart.extract.syntax.outline import Node
from prestart.extract.times import find_times
from prestart.facts.words import STANDING, UNCLEAR

_SEPARATOR = re.compile(r"[,;/|] |;|\band\b")
_FIGURE_FOLLOWS = re.compile(r"[^,;/|\d]*[\d<>]")
_TWO_PARTS = re.compile(r"[-–:,] |_")


def keyed_cell(node: Node, kind: EntryType) -> Cell | None:
    label = node.label
    references = find_references(blanked(label, find_times(label).places))
    topics = kind.topics_in(label)
    if kind.measure:
        # In "Flammable (% LEL)" the gas is named once.
        named = [match for match in topics if match.start < len(label.partition("(")[0])] or topics
        key = " ".join(sorted({label[match.start : match.end].lower() for match in named}))
    elif references and not kind.field(label):
        return Cell(node, label, node.text, LOOSE, references[0][0])
    elif kind.state:
        key = f"{label} {node.start}" if references or kind.is_only_topic(label) else ""
    else:
        is_other_paper = not kind.is_signed and kind.lexicon.roles("not_evidence").find(label)
        key = " ".join(sorted(set(meanings_of(topics)) - {UNCLEAR})) or (label if is_other_paper else "")
    return Cell(node, label, node.text, _field_beside(topics, node, kind), key) if key else None


def _field_beside(topics: list[Match], node: Node, kind: EntryType) -> str:
    """What is left of "Rescue plan expiry" or "O2 limit" is a field."""
    rest = without_brackets(blanked(node.label, topics))
    rest = blanked(rest, kind.lexicon.record_nouns().find(rest))
    is_answered = kind.has_standing and not kind.is_signed and answer_in(node.text, kind.lexicon) is not None
    field = STANDING if is_answered else kind.field(rest)
    if field is None or field in (kind.topic, "index", "detail"):
        return LOOSE
    if field == STANDING:
        return LOOSE if find_references(node.text) else STANDING
    return field if field == "decoy" or kind.exact_field(rest) or _TWO_PARTS.search(node.label) else LOOSE


def each_measurement(cell: Cell, kind: EntryType) -> Iterator[Cell]:
    """`08:40 O2 20.9 %, LEL 0 %, H2S 1 ppm` is three measurements and the time that they share."""
    if not kind.measure or cell.field in ("decoy", "remark"):
        yield cell
        return
    times = find_times(cell.text)
    text = blanked(cell.text, times.places)
    topics = kind.topics_in(text)
    figures = [figure.start for figure in find_figures(blanked(text, topics))]
    if len(figures) < 2 or len(topics) < 2 or len(times.clocks) > 1:
        yield cell
        return
    for start, end in pairwise([*_starts(text, topics, figures), len(text)]):
        part = text[start:end].strip(" ,;/|")
        if start == 0 and cell.key:
            yield Cell(cell.node, cell.label, part, LOOSE, cell.key)
        else:
            named = kind.topics_in(part)
            yield Cell(cell.node, "", part, LOOSE, part[named[0].start : named[0].end].lower() if named else None)
    shared = "" if cell.key else cell.label
    yield Cell(cell.node, "", " ".join([shared, *(cell.text[start:end] for start, end in times.places)]), LOOSE)


def _starts(text: str, topics: list[Match], figures: list[int]) -> list[int]:
    """A measurement begins after a separator, or at a gas that comes after one figure and before another."""
    separators = {match.end() for match in _SEPARATOR.finditer(text)}
    rest = blanked(text, topics)
    leading = {match.start for match in topics if _FIGURE_FOLLOWS.match(rest, match.end)}
    starts = [0]
    for start in sorted(separators | leading):
        if start in separators or bisect_left(figures, starts[-1]) < bisect_left(figures, start):
            starts.append(start)
    return starts
