"""An Excel workbook as CSV: each sheet that shows, under its name."""

import re
import warnings
from io import BytesIO
from typing import Any

import openpyxl
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.utils import get_column_letter

from prestart.extract.files.cell_values import spelt
from prestart.extract.files.symbols import UNKNOWN, as_drawn, raised, without_page_number
from prestart.extract.files.transcript import Line, Piece, Transcript, doubt, text_of
from prestart.extract.files.workbook_parts import check_size, choice_lists, floating_things

# openpyxl's cells and sheets. Its published types leave out much of what is read here.
Cell = Sheet = Any
Rows = dict[int, dict[int, Line]]

_UNNAMED = re.compile(r"(?i)(?:sheet|tabelle|feuil|hoja|blad|foglio|planilha) ?\d*")
_CLOCK = re.compile(r"(?i)\b(?:NOW|TODAY|RAND|RANDBETWEEN)\(")


def transcribe_workbook(data: bytes, parts: dict[str, bytes]) -> Transcript:
    check_size(parts)
    with warnings.catch_warnings():
        # It warns of the shapes and extensions that it drops. floating_things sees to those.
        warnings.filterwarnings("ignore", module="openpyxl")
        values = openpyxl.load_workbook(BytesIO(data), data_only=True, rich_text=True, keep_links=False)
        formulas = openpyxl.load_workbook(BytesIO(data), keep_links=False)
    lists = choice_lists(parts, {name: str(each.value) for name, each in values.defined_names.items()})
    asides = floating_things(parts)
    sheets: list[tuple[Sheet, Rows]] = []
    for sheet in values.worksheets:
        if sheet.sheet_state == "visible":
            sheets.append((sheet, _rows(sheet, formulas[sheet.title])))
            asides += _about_the_sheet(sheet)
            continue
        unlisted = [
            str(cell.value)
            for cell in _cells(formulas[sheet.title])
            if cell.value is not None and not any(each.holds(sheet.title, cell.row, cell.column) for each in lists)
        ]
        if unlisted:
            asides.append(doubt(f"The sheet {sheet.title} is hidden, and was not read", ", ".join(unlisted)))
    # One column is a page of text that was typed into a spreadsheet.
    is_table = any(len(_columns(rows)) > 1 for _, rows in sheets)
    lines = [line for sheet, rows in sheets for line in _lines(sheet, rows, is_table)]
    return Transcript.of([*lines, *([aside] for aside in asides)], ".csv" if is_table else ".txt")


def _cells(sheet: Sheet) -> list[Cell]:
    # The public iterators would make every cell up to the farthest, of which there can be billions.
    return [cell for _, cell in sorted(sheet._cells.items())]


def _columns(rows: Rows) -> list[int]:
    return sorted({column for row in rows.values() for column, cell in row.items() if text_of(cell).strip()})


def _rows(sheet: Sheet, formulas: Sheet) -> Rows:
    rows: Rows = {}
    hidden_rows = {number for number, row in sheet.row_dimensions.items() if row.hidden or row.ht == 0}
    hidden_columns = [range(each.min, each.max + 1) for each in sheet.column_dimensions.values() if each.hidden]
    hidden: dict[str, list[Piece]] = {}
    for cell in _cells(sheet):
        if not (pieces := _content(cell, formulas.cell(cell.row, cell.column))):
            continue
        if cell.row in hidden_rows:
            hidden.setdefault(f"Row {cell.row}", []).extend(pieces)
        elif any(cell.column in each for each in hidden_columns):
            hidden.setdefault(f"Column {get_column_letter(cell.column)}", []).extend(pieces)
        else:
            rows.setdefault(cell.row, {})[cell.column] = pieces
    for merged in sheet.merged_cells.ranges:
        # A value that is merged down stands for each row that has anything else in it.
        if top := rows.get(merged.min_row, {}).get(merged.min_col):
            for number in range(merged.min_row + 1, merged.max_row + 1):
                if number in rows:
                    rows[number][merged.min_col] = [piece for piece in top if piece.text]
    for what, pieces in hidden.items():
        words = ", ".join(piece.text or piece.aside for piece in pieces)
        aside = doubt(f"{what} of the sheet {sheet.title} is hidden, and was not read", words)
        rows.setdefault(0, {}).setdefault(0, []).append(aside)
    return rows


def _content(cell: Cell, source: Cell) -> Line:
    place = f"Cell {cell.coordinate} of the sheet {cell.parent.title}"
    pieces = [doubt(f"{place} has a comment", cell.comment.text)] if cell.comment else []
    if source.data_type == "f":
        formula = str(getattr(source.value, "text", source.value))
        # A result that is the empty text is saved with its type.
        if cell.value is None and cell.data_type == "n":
            pieces.append(doubt(f"{place} is a formula with no saved result", formula))
        elif _CLOCK.search(formula):
            pieces.append(doubt(f"{place} changes whenever the file is opened", formula))
    if cell.value is None or not str(cell.value).strip():
        return pieces
    if cell.data_type == "e":
        return [*pieces, doubt(f"{place} holds an error", cell.value)]
    if _is_unseen(cell) or (text := spelt(cell.value, cell.number_format)) is None:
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
        else:
            drawn = as_drawn(words.replace("_x000D_", ""), face)
            pieces.append(Piece(raised(drawn) if font.vertAlign == "superscript" else drawn))
    return [*pieces, doubt(f"{place} has a symbol that is not known")] if UNKNOWN in text_of(pieces) else pieces


def _is_unseen(cell: Cell) -> bool:
    """White on no fill. A table's style fills its heading with no word of that in the cell."""
    colour = cell.font.color
    if colour is None or cell.fill.fill_type or any(cell.row == _top(each) for each in cell.parent.tables.values()):
        return False
    return (colour.type, colour.value, colour.tint) == ("theme", 0, 0) or str(colour.value).upper().endswith("FFFFFF")


def _top(table: Any) -> int | None:
    return openpyxl.utils.range_boundaries(table.ref)[1]


def _about_the_sheet(sheet: Sheet) -> list[Piece]:
    return [
        doubt(f"A rule of the sheet {sheet.title} can strike through the cells {each.sqref}")
        for each in sheet.conditional_formatting
        if any(rule.dxf and rule.dxf.font and rule.dxf.font.strike for rule in each.rules)
    ]


def _margin(sheet: Sheet, kind: str) -> list[str]:
    """What is printed above or below each page, less its codes for fonts, dates and page numbers."""
    margins = [getattr(sheet, f"{pages}{kind}") for pages in ("first", "odd", "even")]
    texts = [part.text or "" for margin in margins for part in (margin.left, margin.center, margin.right)]
    plain = (re.sub(r"&[A-Z]", "", without_page_number(re.sub(r"&[PN]", "1", text))).strip() for text in texts)
    return [text for text in dict.fromkeys(plain) if any(map(str.isalpha, text))]


def _lines(sheet: Sheet, rows: Rows, is_table: bool) -> list[Line]:
    columns = _columns(rows)
    write = _csv_row if is_table else _text_row
    lines: list[Line] = []
    previous = 0
    for number, row in sorted(rows.items()):
        texts = [text_of(row.get(column, [])) for column in columns]
        asides = [piece for cell in row.values() for piece in cell if piece.aside]
        if previous and number > previous + 1:
            lines.append([])
        lines.append([Piece(write(texts) if any(texts) else ""), *asides])
        previous = number
    above = _margin(sheet, "Header")
    first = next((text for line in lines if (text := text_of(line))), "")
    if first and not _UNNAMED.fullmatch(sheet.title) and first.strip(", ").lower() != sheet.title.lower():
        above.append(sheet.title)
    below = [line for text in _margin(sheet, "Footer") for line in ([], [Piece(write([text]))])]
    return [*([Piece(write([text]))] for text in above), *lines, *below, []]


def _text_row(texts: list[str]) -> str:
    return "".join(texts)


def _csv_row(texts: list[str]) -> str:
    cells = (" ".join(text.strip().splitlines()) for text in texts)
    return ",".join('"' + cell.replace('"', '""') + '"' if re.search(r'[",;|\t]', cell) else cell for cell in cells)
