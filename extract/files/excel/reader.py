"""The cells of an Excel workbook that a person sees, and a doubt for each thing that is kept from sight."""

import re

from openpyxl.cell.cell import MergedCell
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.utils import get_column_letter

from prestart.extract.files.excel import visibility
from prestart.extract.files.excel.cell_values import cell_text
from prestart.extract.files.excel.controls import Tick, controls_of
from prestart.extract.files.excel.drawings import drawings_of
from prestart.extract.files.excel.headers import headers_and_footers
from prestart.extract.files.excel.sheet_text import Grid, Rows, write_sheets
from prestart.extract.files.excel.visibility import Cell, Sheet
from prestart.extract.files.excel.workbook import RECALCULATED, Workbook, Worksheet, cells_of, rows_and_columns
from prestart.extract.files.symbols import UNKNOWN, as_drawn, superscript
from prestart.extract.files.transcript import Line, Piece, Transcript, doubt, text_of
from prestart.facts.limits import MAX_CELLS

# Beyond these, borders were put on whole rows or columns.
_MOST_FORM_ROWS, _MOST_FORM_COLUMNS = 500, 64


def transcribe_workbook(parts: dict[str, bytes]) -> Transcript:
    book = Workbook(parts, MAX_CELLS)
    asides = drawings_of(book.archive)
    asides += [doubt(f"The sheet {title} is missing from the file") for title in book.missing_sheets]
    for sheet in book.sheets:
        if sheet.is_hidden and (values := _values_not_in_lists(sheet, book)):
            asides.append(doubt(f"The sheet {sheet.title} is hidden, and was not read", ", ".join(values)))
    return write_sheets([_grid(sheet, book) for sheet in book.sheets if not sheet.is_hidden], asides)


def _values_not_in_lists(sheet: Worksheet, book: Workbook) -> list[str]:
    """Forms keep the choices of their drop-down lists on a hidden sheet, each list under a heading."""
    lists = [rows_and_columns(cells) for title, cells in book.drop_down_sources if title == sheet.title]
    return [
        str(cell.value)
        for cell in cells_of(sheet.as_typed)
        if cell.value is not None
        and not any(cell.column in columns and (cell.row in rows or cell.row + 1 in rows) for rows, columns in lists)
    ]


def _grid(sheet: Worksheet, book: Workbook) -> Grid:
    asides = visibility.rules_that_hide(sheet.results, cells_of(sheet.results))
    ticks: list[Tick] = []
    for drawing in book.archive.of_kind(sheet.path, "vmlDrawing"):
        found, unread = controls_of(book.archive.parts[drawing])
        ticks += found
        asides += unread
    asides += _check_linked_cells(ticks, sheet.results)
    rows = _rows(sheet, ticks)
    if asides:
        rows.setdefault(0, {}).setdefault(0, []).extend(asides)
    return Grid(sheet.title, rows, headers_and_footers(sheet.markup))


def _check_linked_cells(ticks: list[Tick], sheet: Sheet) -> list[Piece]:
    """Excel sets a box from its linked cell. A cell that only repeats its box is emptied, being no entry."""
    asides = []
    linked: list[Cell] = []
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
        if isinstance(cell.value, int):
            cell.value = None
    return asides


def _is_boxed(cell: Cell) -> bool:
    """A bordered cell is a place for an entry, so its row and column are written even while it is empty."""
    if isinstance(cell, MergedCell) or cell.row > _MOST_FORM_ROWS or cell.column > _MOST_FORM_COLUMNS:
        return False
    return all(side and side.style for side in (cell.border.left, cell.border.right))


def _rows(sheet: Worksheet, ticks: list[Tick]) -> Rows:
    cells = {
        (cell.row, cell.column): pieces
        for cell in cells_of(sheet.results)
        if (pieces := _content(cell, sheet)) or _is_boxed(cell)
    }
    for tick in reversed(ticks):
        mark = f"{'☒' if tick.is_ticked else '☐'} {tick.caption}".strip()
        cells.setdefault((tick.row, tick.column), []).insert(0, Piece(f"{mark} "))
    rows: Rows = {}
    hidden: dict[str, list[Piece]] = {}
    unseen_rows, unseen_columns = (
        visibility.hidden_rows(sheet.results, {row for row, _ in cells}),
        visibility.hidden_columns(sheet.results),
    )
    for (row, column), pieces in cells.items():
        if row in unseen_rows:
            hidden.setdefault(f"Row {row}", []).extend(pieces)
        elif any(column in each for each in unseen_columns):
            hidden.setdefault(f"Column {get_column_letter(column)}", []).extend(pieces)
        else:
            rows.setdefault(row, {})[column] = pieces
    for below, column, top in sheet.merged_down(rows):
        below[column] = [piece for piece in top if piece.text]
    for what, pieces in ((what, pieces) for what, pieces in hidden.items() if pieces):
        words = ", ".join(piece.text or piece.aside for piece in pieces)
        aside = doubt(f"{what} of the sheet {sheet.title} is hidden, and was not read", words)
        rows.setdefault(0, {}).setdefault(0, []).append(aside)
    return rows


def _content(cell: Cell, sheet: Worksheet) -> Line:
    place = f"Cell {cell.coordinate} of the sheet {sheet.title}"
    pieces = [doubt(f"{place} has a comment", cell.comment.text)] if cell.comment else []
    if fault := sheet.fault_of_result(cell):
        pieces.append(doubt(f"{place} {fault}", sheet.formula_of(cell) or ""))
        if fault == RECALCULATED:
            return pieces
    if cell.value is None or not str(cell.value).strip():
        return pieces
    if cell.data_type == "e":
        return [*pieces, doubt(f"{place} holds an error", cell.value)]
    if (text := cell_text(cell.value, cell.number_format)) is None:
        return [*pieces, doubt(f"{place} does not show what it holds", str(cell.value))]
    runs = [(text, cell.font.name, cell.font)]
    if isinstance(cell.value, CellRichText):
        runs = [
            (run.text, run.font.rFont, run.font) if isinstance(run, TextBlock) else (run, cell.font.name, cell.font)
            for run in cell.value
        ]
    for words, face, font in runs:
        if font.strike or visibility.is_crossed_out(cell):
            pieces.append(doubt(f"{place} has text that is struck through, and was not read", words))
        elif words.strip() and visibility.is_unseen(cell, font):
            pieces.append(doubt(f"{place} does not show what it holds", words))
        else:
            drawn = as_drawn(words.replace("_x000D_", ""), face)
            pieces.append(Piece(superscript(drawn) if font.vertAlign == "superscript" else drawn))
    return [*pieces, doubt(f"{place} has a symbol that is not known")] if UNKNOWN in text_of(pieces) else pieces
