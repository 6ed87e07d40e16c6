"""The sheets of a register that is kept as a workbook, and what their cells show besides a value."""

from defusedxml.ElementTree import fromstring
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.utils import range_boundaries

from prestart.extract.files.excel import visibility as sight
from prestart.extract.files.excel.cell_values import spelt
from prestart.extract.files.excel.margins import margins_of
from prestart.extract.files.excel.package import Package
from prestart.extract.files.excel.parts import all_that_floats, check_size
from prestart.extract.files.excel.results import (
    FOLLOWS_THE_CLOCK,
    fault_of_result,
    is_recalculated,
    results_and_formulas,
)
from prestart.extract.files.office import unpacked
from prestart.extract.files.transcript import text_of
from prestart.facts.delimited import Row
from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_XML_ELEMENTS
from prestart.registers.table import Sheet

_MOST_COLUMNS = 200
# By row number, then by column.
_Places = dict[int, dict[int, str]]


def sheets_of(data: bytes, most_rows: int) -> list[Sheet]:
    try:
        package = Package(unpacked(data))
        check_size(package.parts, MAX_XML_ELEMENTS)
        if drawn := next((piece for piece in all_that_floats(package) if piece.holds), None):
            raise InputError(f"{drawn.aside.rstrip('.')}: take it out, or save the register as CSV")
        (book, formulas), paths = results_and_formulas(package), package.sheets()
        if missing := [title for title in paths if title not in book]:
            raise InputError(f"the sheet “{missing[0]}” is missing from the file")
        sheets = []
        for sheet in book.worksheets:
            markup = fromstring(package.parts[paths[sheet.title] or ""])
            read = _sheet(sheet, formulas[sheet.title], most_rows, is_stale=is_recalculated(package.workbook, markup))
            sheets.append(read._replace(margins=tuple(map(text_of, margins_of(markup)))))
        return sheets
    except InputError:
        raise
    # openpyxl has no error of its own: a damaged part raises whatever it happens to.
    except Exception as error:
        raise InputError("it does not open as an XLSX file: save it as XLSX or CSV") from error


def _sheet(sheet: sight.Sheet, formulas: sight.Sheet, most_rows: int, *, is_stale: bool) -> Sheet:
    rows: _Places = {}
    marks: _Places = {}
    changing: _Places = {}
    hidden, rules = _hidden_by_hand(sheet), sight.hiding_rules(sheet)
    # The public iterators would make every cell up to the farthest, of which there can be billions.
    for (number, column), cell in sorted(sheet._cells.items()):
        text = "" if cell.value is None else (spelt(cell.value, cell.number_format) or str(cell.value)).strip()
        mark, fault = _mark(cell), fault_of_result(cell, formulas._cells.get((number, column)), is_stale=is_stale)
        if fault == FOLLOWS_THE_CLOCK:
            changing.setdefault(number, {})[column] = f"the cell {cell.coordinate} {fault}: type its value"
        elif fault:
            mark = f"the cell {cell.coordinate} {fault}: open the file in Excel, and save it"
        if text and number in hidden:
            mark = "it is hidden, and not by a filter: show the row, or delete it"
        elif text and (effect := next((what for cells, what in rules if cell.coordinate in cells), None)):
            mark = f"a formatting rule can {effect} it: take the rule off"
        if text or mark or fault:
            if number > most_rows:
                raise InputError(f"it has more rows than the limit of {most_rows:,}")
            rows.setdefault(number, {})[column] = text
        if mark:
            marks.setdefault(number, {})[column] = mark
    for merged in sheet.merged_cells.ranges:
        # A value that is merged down stands for each row that has anything else in it.
        if top := rows.get(merged.min_row, {}).get(merged.min_col):
            for number in range(merged.min_row + 1, min(merged.max_row, most_rows) + 1):
                if number in rows:
                    rows[number][merged.min_col] = top
    columns = sorted({column for row in rows.values() for column in row})
    if len(columns) > _MOST_COLUMNS:
        raise InputError(f"the sheet {sheet.title} has more columns than the limit of {_MOST_COLUMNS}")

    def by_position(places: _Places) -> _Places:
        return {number: {columns.index(column): said for column, said in row.items()} for number, row in places.items()}

    return Sheet(
        [Row(number, [row.get(column, "") for column in columns]) for number, row in rows.items()],
        sheet.title,
        by_position(marks),
        by_position(changing),
        is_hidden=sheet.sheet_state != "visible",
    )


def _mark(cell: sight.Cell) -> str | None:
    if cell.comment:
        return f"the cell {cell.coordinate} has the comment “{cell.comment.text.strip()}”: act on it, and delete it"
    if cell.value is None or not str(cell.value).strip():
        return None
    runs = cell.value if isinstance(cell.value, CellRichText) else ()
    fonts = [cell.font, *(run.font for run in runs if isinstance(run, TextBlock) and run.text.strip())]
    is_crossed = (cell.border.diagonalUp or cell.border.diagonalDown) and getattr(cell.border.diagonal, "style", None)
    if is_crossed or any(font.strike for font in fonts):
        return "it is struck through: delete the row, or the line through it"
    if cell.data_type == "e":
        return f"the cell {cell.coordinate} holds the error {cell.value}"
    if not spelt(cell.value, cell.number_format) or any(sight.is_unseen(cell, font) for font in fonts):
        return f"the cell {cell.coordinate} does not show what it holds"
    return None


def _hidden_by_hand(sheet: sight.Sheet) -> set[int]:
    """A row that a filter hides is still a row of the register. One hidden by hand may be meant to be gone."""
    filters = [sheet.auto_filter, *(table.autoFilter for table in sheet.tables.values())]
    reaches = [
        range_boundaries(each.ref)[1::2] for each in filters if each is not None and each.ref and each.filterColumn
    ]
    hidden = sight.hidden_rows(sheet, {number for number, _ in sheet._cells})
    return {row for row in hidden if not any((top or 1) < row <= (bottom or row) for top, bottom in reaches)}
