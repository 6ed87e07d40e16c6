"""The sheets of a register that is kept as a workbook, and what their cells show besides a value."""

from openpyxl.cell.rich_text import CellRichText, TextBlock

from prestart.extract.files.excel.cell_values import cell_text
from prestart.extract.files.excel.controls import controls_of
from prestart.extract.files.excel.drawings import drawings_of
from prestart.extract.files.excel.headers import headers_and_footers
from prestart.extract.files.excel.visibility import Cell, hidden_rows, hiding_rules, is_crossed_out, is_unseen
from prestart.extract.files.excel.workbook import FOLLOWS_THE_CLOCK, Workbook, Worksheet, cells_of, rows_and_columns
from prestart.extract.files.office import unpacked
from prestart.extract.files.transcript import doubt, text_of
from prestart.facts.delimited import Row
from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_XML_ELEMENTS
from prestart.registers.table import MAX_ROWS, STRUCK_THROUGH, Sheet

_MOST_COLUMNS = 200
# By row number, then by column.
_Places = dict[int, dict[int, str]]


def sheets_of(data: bytes) -> list[Sheet]:
    try:
        book = Workbook(unpacked(data), MAX_XML_ELEMENTS)
        _refuse_drawings(book)
        if book.missing_sheets:
            raise InputError(f"the sheet “{book.missing_sheets[0]}” is missing from the file")
        return [*map(_sheet, book.sheets)]
    except InputError:
        raise
    # openpyxl has no error of its own: a damaged part raises whatever it happens to.
    except Exception as error:
        raise InputError("it does not open as an XLSX file: save it as XLSX or CSV") from error


def _refuse_drawings(book: Workbook) -> None:
    asides = drawings_of(book.archive)
    for ticks, unread in (controls_of(it) for name, it in book.archive.parts.items() if name.lower().endswith(".vml")):
        asides += [*unread, *(doubt("A tick box floats above the cells", tick.caption) for tick in ticks)]
    if drawn := next((piece for piece in asides if piece.holds), None):
        raise InputError(f"{drawn.aside.rstrip('.')}: take it out, or save the register as CSV")


def _sheet(sheet: Worksheet) -> Sheet:
    rows: _Places = {}
    marks: _Places = {}
    volatile: _Places = {}
    hidden, rules = _manually_hidden_rows(sheet), hiding_rules(sheet.results)
    for cell in cells_of(sheet.results):
        number, column = cell.row, cell.column
        text = "" if cell.value is None else (cell_text(cell.value, cell.number_format) or str(cell.value)).strip()
        mark, fault = _mark(cell), sheet.fault_of_result(cell)
        if fault == FOLLOWS_THE_CLOCK:
            volatile.setdefault(number, {})[column] = f"the cell {cell.coordinate} {fault}: type its value"
        elif fault:
            mark = f"the cell {cell.coordinate} {fault}: open the file in Excel, and save it"
        if text and number in hidden:
            mark = "it is hidden, and not by a filter: show the row, or delete it"
        elif text and (effect := next((what for cells, what in rules if cell.coordinate in cells), None)):
            mark = f"a formatting rule can {effect} it: take the rule off"
        if text or mark or fault:
            if number > MAX_ROWS:
                raise InputError(f"it has more rows than the limit of {MAX_ROWS:,}")
            rows.setdefault(number, {})[column] = text
        if mark:
            marks.setdefault(number, {})[column] = mark
    for below, column, top in sheet.merged_down(rows):
        below[column] = top
    columns = sorted({column for row in rows.values() for column in row})
    if len(columns) > _MOST_COLUMNS:
        raise InputError(f"the sheet {sheet.title} has more columns than the limit of {_MOST_COLUMNS}")

    def by_position(places: _Places) -> _Places:
        return {number: {columns.index(column): said for column, said in row.items()} for number, row in places.items()}

    return Sheet(
        [Row(number, [row.get(column, "") for column in columns]) for number, row in rows.items()],
        sheet.title,
        by_position(marks),
        by_position(volatile),
        sheet.is_hidden,
        tuple(map(text_of, headers_and_footers(sheet.markup))),
    )


def _mark(cell: Cell) -> str | None:
    if cell.comment:
        return f"the cell {cell.coordinate} has the comment “{cell.comment.text.strip()}”: act on it, and delete it"
    if cell.value is None or not str(cell.value).strip():
        return None
    runs = cell.value if isinstance(cell.value, CellRichText) else ()
    fonts = [cell.font, *(run.font for run in runs if isinstance(run, TextBlock) and run.text.strip())]
    if is_crossed_out(cell) or any(font.strike for font in fonts):
        return STRUCK_THROUGH
    if cell.data_type == "e":
        return f"the cell {cell.coordinate} holds the error {cell.value}"
    if not cell_text(cell.value, cell.number_format) or any(is_unseen(cell, font) for font in fonts):
        return f"the cell {cell.coordinate} does not show what it holds"
    return None


def _manually_hidden_rows(sheet: Worksheet) -> set[int]:
    """A row that a filter hides is still a row of the register. One hidden by hand may be meant to be gone."""
    filters = [sheet.results.auto_filter, *(table.autoFilter for table in sheet.results.tables.values())]
    # A filter's first row is its heading.
    filtered = [rows_and_columns(it.ref)[0][1:] for it in filters if it is not None and it.ref and it.filterColumn]
    hidden = hidden_rows(sheet.results, {cell.row for cell in cells_of(sheet.results)})
    return {row for row in hidden if not any(row in rows for rows in filtered)}
