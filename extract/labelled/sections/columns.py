"""A table with a row for each gas and a column for each test. A row such as `Time` is shared by its column."""

from dataclasses import replace

from prestart.extract.labelled.entry.cells import KEY, LOOSE, Cell, EntryType
from prestart.extract.labelled.entry.labelling import Labeller
from prestart.extract.phrases import words_of
from prestart.extract.quantities import find_figures
from prestart.extract.syntax.outline import Node
from prestart.extract.times import find_times

_FEWEST_COLUMNS = 3


def tests_by_column(rows: list[Node], kind: EntryType) -> list[list[Cell]]:
    """The cells of each test, or nothing if the rows are no such table."""
    if not rows or not all(
        row.closed and len(row.children) == len(rows[0].children) >= _FEWEST_COLUMNS for row in rows
    ):
        return []
    gases = [row for row in rows if kind.labels.measured_in(row.children[0].text)]
    asides = [row for row in rows if not kind.labels.measured_in(row.children[0].text)]
    if not gases or not all(kind.field(row.children[0].text) for row in asides):
        return []
    columns = {
        position: cell.label
        for position, cell in enumerate(rows[0].children)
        if position and _is_test_column(cell.label, [row.children[position].text for row in gases], kind)
    }
    if not (asides or len(columns) > 1 or any(find_times(label, True).clocks for label in columns.values())):
        return []
    labeller = Labeller(kind)
    tests = []
    for row in gases:
        beside = [node for position, node in enumerate(row.children) if position and position not in columns]
        for position in columns:
            under = [aside.saying(aside.children[0].text, aside.children[position].text) for aside in asides]
            shared = [replace(cell, shared=True) for node in [*beside, *under] for cell in labeller.cells(node)]
            tests.append([*_own_cells(row.children[0], row.children[position], kind), *shared])
    return tests


def _own_cells(name: Node, figure: Node, kind: EntryType) -> list[Cell]:
    """The gas, its figure, and the heading of the figure's column, which may be a time."""
    is_timed = bool(find_times(figure.label, True).places)
    heading = figure.saying(name.label if is_timed else "", figure.label)
    return [
        Cell(name, "", name.text, KEY),
        Cell(figure, "", figure.text, kind.measure or LOOSE, name.text),
        Cell(heading, heading.label, heading.text, kind.time if is_timed and kind.time else "detail", shared=True),
    ]


def _is_test_column(label: str, texts: list[str], kind: EntryType) -> bool:
    """`08:10`, or `Test 2` above figures, but not `Limit`."""
    if find_times(label, True).clocks:
        return True
    field = kind.field(label)
    is_numbered = any(word[0].isdigit() for word in words_of(label))
    if field == "decoy" or not (is_numbered or field in (None, kind.topic, kind.measure)):
        return False
    return all(kind.lexicon.is_blank(text) or (find_figures(text) and not find_times(text).places) for text in texts)
