"""Loads a workbook within the limits, with each formula beside its saved result. Permits and registers share it."""

import re
import warnings
from collections.abc import Iterator
from functools import cached_property
from html import unescape
from io import BytesIO
from typing import Any, TypeVar

import openpyxl
from defusedxml.ElementTree import fromstring
from openpyxl.utils import range_boundaries
from openpyxl.xml.constants import MAX_COLUMN, MAX_ROW

from prestart.extract.files.excel.archive import Archive
from prestart.extract.files.excel.visibility import Cell, Sheet
from prestart.facts.errors import InputError

UNSAVED = "is a formula with no saved result"
RECALCULATED = "is a formula that is worked out anew when the file is opened"
FOLLOWS_THE_CLOCK = "changes whenever the file is opened"
_CLOCK = re.compile(r"(?i)\b(?:NOW|TODAY|RAND|RANDBETWEEN)\(")
_CHOICES = re.compile(r"<(?:\w+:)?formula1>(?:<xm:f>)?([^<]+)")
_CELL = re.compile(rb"<(?:\w+:)?c[\s>]")
# openpyxl makes a cell for each place in these ranges.
_RANGE = re.compile(rb"""<(?:\w+:)?(?:mergeCell|hyperlink|comment)\s[^<>]*?\bref=["']([^"']+)""")

Value = TypeVar("Value")


class Workbook:
    def __init__(self, parts: dict[str, bytes], most_cells: int) -> None:
        _check_size(parts, most_cells)
        self.archive = Archive(parts)
        self._data, paths = self.archive.tidied(), self.archive.sheets()
        self.results = self._load(data_only=True, rich_text=True)
        self.missing_sheets = [title for title in paths if title not in self.results]
        self.sheets = [Worksheet(self, sheet, paths[sheet.title] or "") for sheet in self.results.worksheets]

    @cached_property
    def formulas(self) -> Any:
        """The same workbook again, since openpyxl loads only results or only formulas."""
        return self._load()

    @cached_property
    def drop_down_sources(self) -> list[tuple[str, str]]:
        """The sheet and the cells that feed each drop-down list."""
        names = {name: str(each.value) for name, each in self.results.defined_names.items()}
        sheets = (part.decode(errors="replace") for part in self.archive.parts.values() if b"sheetData" in part)
        sources = {unescape(source).lstrip("=") for sheet in sheets for source in _CHOICES.findall(sheet)}
        found = (re.fullmatch(r"'?(.+?)'?!([$A-Z\d]+:[$A-Z\d]+)", names.get(source, source)) for source in sources)
        return [(each[1], each[2]) for each in found if each]

    def _load(self, **options: Any) -> Any:
        with warnings.catch_warnings():
            # It warns of the shapes and extensions that it drops. drawings.py sees to those.
            warnings.filterwarnings("ignore", module="openpyxl")
            return openpyxl.load_workbook(BytesIO(self._data), keep_links=False, **options)


class Worksheet:
    def __init__(self, book: Workbook, results: Sheet, path: str) -> None:
        self.results, self.path, self.title = results, path, str(results.title)
        self.is_hidden = results.sheet_state != "visible"
        self.markup = fromstring(book.archive.parts[path])
        has_formulas = self.markup.find(".//{*}f") is not None
        # With each formula in the place of its result.
        self.as_typed = book.formulas[self.title] if has_formulas else results
        # A program that cannot work formulas out saves any result, and leaves Excel to replace it.
        settings = book.archive.workbook.findall("{*}calcPr")
        asks = (it.get("fullCalcOnLoad") in ("1", "true") for it in (*settings, *self.markup.findall("{*}sheetCalcPr")))
        self._is_stale = not settings or any(asks) or "0" in map(settings[0].get, ("calcId", "calcCompleted"))

    def formula_of(self, cell: Cell) -> str | None:
        typed = self.as_typed._cells.get((cell.row, cell.column))
        return str(getattr(typed.value, "text", typed.value)) if typed and typed.data_type == "f" else None

    def fault_of_result(self, cell: Cell) -> str | None:
        """None for a result that Excel would show, and for a cell that is no formula."""
        if (formula := self.formula_of(cell)) is None:
            return None
        # A result that is the empty text is saved with its type.
        if cell.value is None and cell.data_type == "n":
            return UNSAVED
        if self._is_stale:
            return RECALCULATED
        return FOLLOWS_THE_CLOCK if _CLOCK.search(formula) else None

    def merged_down(self, rows: dict[int, dict[int, Value]]) -> Iterator[tuple[dict[int, Value], int, Value]]:
        """Each row and column that a merged value reaches down to, with that value. Empty rows are left out."""
        for merged in self.results.merged_cells.ranges:
            if top := rows.get(merged.min_row, {}).get(merged.min_col):
                below = range(merged.min_row + 1, merged.max_row + 1)
                yield from ((rows[number], merged.min_col, top) for number in below if number in rows)


def cells_of(sheet: Sheet) -> list[Cell]:
    # The public iterators would make every cell up to the farthest, of which there can be billions.
    return [cell for _, cell in sorted(sheet._cells.items())]


def rows_and_columns(reference: str) -> tuple[range, range]:
    """Of a reference such as `A1:C9` or `B:B`."""
    left, top, right, bottom = range_boundaries(reference)
    return range(top or 1, (bottom or MAX_ROW) + 1), range(left or 1, (right or MAX_COLUMN) + 1)


def _check_size(parts: dict[str, bytes], most_cells: int) -> None:
    cells = sum(len(_CELL.findall(part)) for part in parts.values() if b"sheetData" in part)
    areas = [rows_and_columns(found.decode()) for part in parts.values() for found in _RANGE.findall(part)]
    if max(cells, sum(len(rows) * len(columns) for rows, columns in areas)) > most_cells:
        raise InputError(f"it has more cells than the limit of {most_cells:,}")
