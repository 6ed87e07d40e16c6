"""Chooses the type of record that some nodes are entries of."""

from prestart.extract.labelled.findings import Findings
from prestart.extract.labelled.labels import Labels
from prestart.extract.labelled.sections.section import Section
from prestart.extract.labelled.walk.progress import Waiting
from prestart.extract.syntax.outline import Node


def section_for(waiting: Waiting, expected: Section | None, findings: Findings) -> tuple[Section | None, bool]:
    """Where the heading is unknown or nothing under it fits, the entries are taken for what they do fit.

    `expected` reads them as their labels suggest. Also gives whether the node's label is to be taken as a heading.
    """
    if expected and (not waiting.headed or expected.understood or expected.half_understood):
        return expected, waiting.headed
    others = [Section(name, waiting.node, findings) for name in findings.labels.row_types if name != waiting.record]
    others = [other for other in others if other.is_plainly_its_own]
    best = max(others, key=lambda other: other.understood, default=None)
    if not expected and not (best and best.understood) and _is_laid_out_as_entries(waiting.node, findings.labels):
        best = max(others, key=lambda other: other.half_understood, default=None)
    if best and _mostly_fits(best, halves_count=not expected):
        return best, True
    return expected, waiting.headed


def _mostly_fits(section: Section, *, halves_count: bool) -> bool:
    fitting = section.understood + (section.half_understood if halves_count else 0)
    return fitting * 2 >= section.size > 0


def _is_laid_out_as_entries(node: Node, labels: Labels) -> bool:
    """It holds rows, or nothing but fields, none of which is the job."""
    if any(each.closed and each.children for each in node.descendants()):
        return True
    return all(child.label and not _is_the_job(child.label, labels) for child in node.children)


def _is_the_job(label: str, labels: Labels) -> bool:
    """`Task`, but not `Description`, which an entry can have too."""
    return labels.heading(label) == "job" and not label.lower().startswith("desc")
