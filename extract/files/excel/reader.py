"""The cells of an Excel workbook that a person sees, and a doubt for each thing that is kept from sight."""

import re

from defusedxml.ElementTree import fromstring
from openpyxl.cell.cell import MergedCell
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.utils import get_column_letter

from prestart.extract.files.excel.cell_values import spelt
from prestart.extract.files.excel.controls import Tick, controls_of
from prestart.extract.files.excel.margins import margins_of
from prestart.extract.files.excel.package import Package
from prestart.extract.files.excel.parts import check_size, choice_lists, floating_things
from prestart.extract.files.excel.results import (
    RECALCULATED,
    fault_of_result,
    formula_of,
    is_recalculated,
    results_and_formulas,
)
from prestart.extract.files.excel.sheet_text import Grid, Rows, write_sheets
from prestart.extract.files.excel.visibility import Cell, Sheet, hidden_columns, hidden_rows, is_unseen, rules_that_hide
from prestart.extract.files.symbols import UNKNOWN, as_drawn, raised
from prestart.extract.files.transcript import Line, Piece, Transcript, doubt, text_of

# Beyond these, borders were put on whole rows or columns.
_MOST_FORM_ROWS, _MOST_FORM_COLUMNS = 500, 64


def transcribe_workbook(parts: dict[str, bytes]) -> Transcript:
    check_size(parts)
    package = Package(parts)
    values, formulas = results_and_formulas(package)
    lists = choice_lists(package.parts, {name: str(each.value) for name, each in values.defined_names.items()})
    paths = package.sheets()
    asides = floating_things(package)
    asides += [doubt(f"The sheet {title} is missing from the file") for title in paths if title not in values]
    sheets: list[Grid] = []
    for sheet in values.worksheets:
        if sheet.sheet_state == "visible":
            sheets.append(_grid(sheet, formulas[sheet.title], package, paths[sheet.title] or ""))
            continue
        unlisted = [
            str(cell.value)
            for cell in _cells(formulas[sheet.title])
            if cell.value is not None and not any(each.holds(sheet.title, cell.row, cell.column) for each in lists)
        ]
        if unlisted:
            asides.append(doubt(f"The sheet {sheet.title} is hidden, and was not read", ", ".join(unlisted)))
    return write_sheets(sheets, asides)


def _grid(sheet: Sheet, formulas: Sheet, package: Package, path: str) -> Grid:
    markup = fromstring(package.parts[path])
    asides = rules_that_hide(sheet, _cells(sheet))
    ticks: list[Tick] = []
    for drawing in package.of_kind(path, "vmlDrawing"):
        found, unread = controls_of(package.parts[drawing])
        ticks += found
        asides += unread
    asides += _against_their_links(ticks, sheet)
    rows = _rows(sheet, formulas, ticks, is_stale=is_recalculated(package.workbook, markup))
    if asides:
        rows.setdefault(0, {}).setdefault(0, []).extend(asides)
    return Grid(sheet.title, rows, margins_of(markup))


def _against_their_links(ticks: list[Tick], sheet: Sheet) -> list[Piece]:
    """Excel sets a box from its linked cell. A cell that only repeats its box is emptied, being no entry."""
    asides = []
    linked = []
    for tick in (each for each in ticks if each.link):
        title, _, address = tick.link.replace("$", "").rpartition("!")
        book, title = sheet.parent, title.strip("'") or sheet.title
        cell = book[title][address] if title in book and re.fullmatch(r"[A-Z]{1,2}[1-9]\d{0,4}", address) else None
        # The link of a group of options holds the number of the chosen one. Only the first names it.
        agrees = cell is not None and (cell.value == 1 if tick.is_option else bool(cell.value)) == tick.is_ticked
        if not agrees:
            asides.append(
                doubt(f"A tick box of the sheet {sheet.title} may differ from the cell {tick.link}", tick.caption)
            )
        elif title == sheet.title:
            linked.append(cell)
    for cell in linked:
        if cell is not None and isinstance(cell.value, int):
            cell.value = None
    return asides


def _cells(sheet: Sheet) -> list[Cell]:
    # The public iterators would make every cell up to the farthest, of which there can be billions.
    return [cell for _, cell in sorted(sheet._cells.items())]


def _is_boxed(cell: Cell) -> bool:
    """Such a cell is a place for an entry, so its row and column are written even while it is empty."""
    if isinstance(cell, MergedCell) or cell.row > _MOST_FORM_ROWS or cell.column > _MOST_FORM_COLUMNS:
        return False
    return all(side and side.style for side in (cell.border.left, cell.border.right))


def _rows(sheet: Sheet, formulas: Sheet, ticks: list[Tick], *, is_stale: bool) -> Rows:
    cells = {
        (cell.row, cell.column): pieces
        for cell in _cells(sheet)
        if (pieces := _content(cell, formulas.cell(cell.row, cell.column), is_stale=is_stale)) or _is_boxed(cell)
    }
    for tick in reversed(ticks):
        mark = f"{'☒' if tick.is_ticked else '☐'} {tick.caption}".strip()
        cells.setdefault((tick.row, tick.column), []).insert(0, Piece(f"{mark} "))
    rows: Rows = {}
    hidden: dict[str, list[Piece]] = {}
    unseen_rows, unseen_columns = hidden_rows(sheet, {row for row, _ in cells}), hidden_columns(sheet)
    for (row, column), pieces in cells.items():
        if row in unseen_rows:
            hidden.setdefault(f"Row {row}", []).extend(pieces)
        elif any(column in each for each in unseen_columns):
            hidden.setdefault(f"Column {get_column_letter(column)}", []).extend(pieces)
        else:
            rows.setdefault(row, {})[column] = pieces
    for merged in sheet.merged_cells.ranges:
        # A value that is merged down stands for each row that has anything else in it.
        if top := rows.get(merged.min_row, {}).get(merged.min_col):
            for number in range(merged.min_row + 1, merged.max_row + 1):
                if number in rows:
                    rows[number][merged.min_col] = [piece for piece in top if piece.text]
    for what, pieces in ((what, pieces) for what, pieces in hidden.items() if pieces):
        words = ", ".join(piece.text or piece.aside for piece in pieces)
        aside = doubt(f"{what} of the sheet {sheet.title} is hidden, and was not read", words)
        rows.setdefault(0, {}).setdefault(0, []).append(aside)
    return rows


def _content(cell: Cell, source: Cell, *, is_stale: bool) -> Line:
    place = f"Cell {cell.coordinate} of the sheet {cell.parent.title}"
    pieces = [doubt(f"{place} has a comment", cell.comment.text)] if cell.comment else []
    if fault := fault_of_result(cell, source, is_stale=is_stale):
        pieces.append(doubt(f"{place} {fault}", formula_of(source)))
        if fault == RECALCULATED:
            return pieces
    if cell.value is None or not str(cell.value).strip():
        return pieces
    if cell.data_type == "e":
        return [*pieces, doubt(f"{place} holds an error", cell.value)]
    if (text := spelt(cell.value, cell.number_format)) is None:
        return [*pieces, doubt(f"{place} does not show what it holds", str(cell.value))]
    runs = [(text, cell.font.name, cell.font)]
    if isinstance(cell.value, CellRichText):
        runs = [
            (run.text, run.font.rFont, run.font) if isinstance(run, TextBlock) else (run, cell.font.name, cell.font)
            for run in cell.value
        ]
    is_crossed = cell.border.diagonalUp or cell.border.diagonalDown
    for words, face, font in runs:
        if font.strike or (is_crossed and cell.border.diagonal and cell.border.diagonal.style):
            pieces.append(doubt(f"{place} has text that is struck through, and was not read", words))
        elif words.strip() and is_unseen(cell, font):
            pieces.append(doubt(f"{place} does not show what it holds", words))
        else:
            drawn = as_drawn(words.replace("_x000D_", ""), face)
            pieces.append(Piece(raised(drawn) if font.vertAlign == "superscript" else drawn))
    return [*pieces, doubt(f"{place} has a symbol that is not known")] if UNKNOWN in text_of(pieces) else pieces
