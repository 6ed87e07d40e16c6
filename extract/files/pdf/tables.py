"""The tables and columns that a page's rules make. Words never shape a table, so a form's copies have its blank's."""

from typing import Any

from pdfplumber.page import Page
from pdfplumber.table import merge_edges

from prestart.extract.files.pdf.words import Word, group_lines, grown, lies_in, overlap
from prestart.extract.files.transcript import Rect, around
from prestart.facts.errors import InputError

# Rows of cells. None is a place that another cell reaches over.
Table = list[list[Rect | None]]
Rule = dict[str, Any]

_MOST_RULES = 2_000
_FEWEST_UNPAIRED = 2
# In points.
_SNAP = 3
_NARROWEST_CELL = 6
_ONE_LINE = 24


def merge_rules(page: Page, rules: list[Rule]) -> list[Rule]:
    """Word draws each side of each cell by itself, and each corner too."""
    rules = [rule for rule in merge_edges(rules, _SNAP, _SNAP, _SNAP, _SNAP) if rule["width"] + rule["height"] > _SNAP]
    if len(rules) > _MOST_RULES:
        raise InputError(f"page {page.page_number} has more ruled lines than the limit of {_MOST_RULES:,}")
    return rules


def tables_of(page: Page, rules: list[Rule]) -> list[Table]:
    down, across = ([rule for rule in rules if rule["orientation"] == way] for way in "vh")
    if len(down) < 2 or len(across) < 2:
        return []
    settings = {"vertical_strategy": "explicit", "explicit_vertical_lines": down}
    settings |= {"horizontal_strategy": "explicit", "explicit_horizontal_lines": across}
    tables = []
    for found in page.find_tables(settings):
        cells = [cell for cell in found.cells if _has_room(cell)]
        # A frame that touches a table is none of its cells.
        cells = [cell for cell in cells if not any(other != cell and lies_in(other, cell) for other in cells)]
        rows = [row for each in found.rows if any(row := [cell if cell in cells else None for cell in each.cells])]
        # One boxed line is most often the heading of a table whose rows have no upright rules.
        if len(cells) > 1 and (len(rows) > 1 or cells[0][3] - cells[0][1] > _ONE_LINE):
            tables.append(rows)
    return tables


def dividers(page: Page, rules: list[Rule], tables: list[Table]) -> list[Rect]:
    """The upright rules about the middle of the page that are part of no table."""
    extents = [extent(table) for table in tables]
    upright = ((r["x0"], r["top"], r["x1"], r["bottom"]) for r in rules if r["height"] > 2 * _ONE_LINE)
    inner = (rule for rule in upright if 0.25 < (rule[0] - page.bbox[0]) / page.width < 0.75)
    return [rule for rule in inner if not any(overlap(grown(rule, 1), each) for each in extents)]


def extent(table: Table) -> Rect:
    return around(cell for row in table for cell in row if cell)


def _has_room(cell: Rect) -> bool:
    """The gap within a double rule is no cell."""
    return min(cell[2] - cell[0], cell[3] - cell[1]) >= _NARROWEST_CELL


def two_columns(words: list[Word], dividers: list[Rect]) -> list[tuple[Rect, list[Word], list[Word]]]:
    """Each divider whose lines do not pair off as a table's would, with the words on its left and on its right."""
    found = []
    for rule in dividers:
        if any(other != rule and other[1] < rule[3] and rule[1] < other[3] for other in dividers):
            continue
        beside = [word for word in words if rule[1] <= word.middle < rule[3]]
        lines = group_lines(word for word in beside if not word.entry)
        on_the_left = sum(line[-1].left < rule[0] for line in lines)
        on_the_right = sum(line[0].left >= rule[0] for line in lines)
        if min(on_the_left, on_the_right) >= _FEWEST_UNPAIRED and 2 * (on_the_left + on_the_right) > len(lines):
            left = [word for word in beside if word.left + word.right < 2 * rule[0]]
            found.append((rule, left, [word for word in beside if word.left + word.right >= 2 * rule[0]]))
    return found
