"""The ways in which a sheet keeps a cell's value from sight."""

from bisect import bisect_left
from typing import Any

from openpyxl.styles.colors import COLOR_INDEX
from openpyxl.utils import range_boundaries

from prestart.extract.files.colours import SMALLEST_TYPE, WHITE, are_alike
from prestart.extract.files.excel.cell_values import colour_numbers
from prestart.extract.files.transcript import Piece, doubt

# openpyxl's cells and sheets. Its published types leave out much of what is read here.
Cell = Any
Sheet = Any

_BLACK = "000000"
# In points, and in widths of a digit.
_LOWEST_ROW, _NARROWEST_COLUMN = 3, 0.5


def hidden_rows(sheet: Sheet, numbers: set[int]) -> set[int]:
    rows = sheet.row_dimensions
    hidden = {number for number, row in rows.items() if row.hidden or (row.ht is not None and row.ht < _LOWEST_ROW)}
    return hidden | (numbers - set(rows) if sheet.sheet_format.zeroHeight else set())


def hidden_columns(sheet: Sheet) -> list[range]:
    columns = (each for each in sheet.column_dimensions.values() if each.min)
    return [range(each.min, each.max + 1) for each in columns if each.hidden or each.width < _NARROWEST_COLUMN]


def is_crossed_out(cell: Cell) -> bool:
    border = cell.border
    return bool((border.diagonalUp or border.diagonalDown) and border.diagonal and border.diagonal.style)


def is_unseen(cell: Cell, font: Any) -> bool:
    """`font` is that of the cell, or of one run of its text."""
    is_zero = cell.value == 0 and cell.value is not False
    if (is_zero and cell.parent.sheet_view.showZeros is False) or (font.sz and font.sz < SMALLEST_TYPE):
        return True
    return _is_invisible(_text_colours(cell, font.color, cell.number_format), _fill_colours(cell))


def _text_colours(cell: Cell, colour: Any, number_format: str) -> list[str]:
    """A format's colour outweighs the font's."""
    numbers = colour_numbers(cell.value, number_format) if "[" in number_format else ()
    return [str(COLOR_INDEX[(number + 7) % len(COLOR_INDEX)])[-6:] for number in numbers] or [_colour_code(colour)]


def _fill_colours(cell: Cell) -> list[str]:
    """Every colour of the cell's fill. Empty where that is not known."""
    if stops := getattr(cell.fill, "stop", None):
        return [_colour_code(stop.color) for stop in stops]
    if cell.fill.fill_type == "solid":
        return [_colour_code(cell.fill.fgColor)]
    if hasattr(cell.fill, "fgColor") and cell.fill.fill_type:
        # A pattern with no background of its own lies on white.
        has_ground = cell.fill.bgColor.value != "00000000"
        return [_colour_code(cell.fill.fgColor), _colour_code(cell.fill.bgColor) if has_ground else WHITE]
    # A table's style fills its heading with no word of that in the cell.
    is_heading = any(cell.row == range_boundaries(table.ref)[1] for table in cell.parent.tables.values())
    return [] if is_heading else [WHITE]


def _is_invisible(colours: list[str], fills: list[str]) -> bool:
    return bool(fills) and any(all(colour == it or are_alike(colour, it) for it in fills) for colour in colours)


def rules_that_hide(sheet: Sheet, cells: list[Cell]) -> list[Piece]:
    """Conditional formats on cells that hold something. Whether one applies is not worked out."""
    filled = [(cell.row, cell.column) for cell in cells if cell.value not in (None, "")]
    return [
        doubt(f"A rule of the sheet {sheet.title} can {what} the cells {areas}")
        for areas, what in hiding_rules(sheet)
        if any(_covers_any(area, filled) for area in areas.ranges)
    ]


def hiding_rules(sheet: Sheet) -> list[tuple[Any, str]]:
    """Each conditional format that can hide or alter an entry: its cells, and its effect in words."""
    looks: dict[object, list[Cell]] = {}
    for cell in sheet._cells.values() if sheet.conditional_formatting else ():
        if cell.value not in (None, ""):
            looks.setdefault((cell.style_id, type(cell.value)), []).append(cell)

    def hides(style: Any, areas: Any) -> bool:
        return any(_hides(style, cells[0]) and any(it.coordinate in areas for it in cells) for cells in looks.values())

    return [
        (each.sqref, what)
        for each in sheet.conditional_formatting
        for what in dict.fromkeys(
            _effect(rule.dxf) or ("hide" if hides(rule.dxf, each.sqref) else "") for rule in each.rules if rule.dxf
        )
        if what
    ]


def _covers_any(area: Any, places: list[tuple[int, int]]) -> bool:
    """`places` are in order."""
    level = places[bisect_left(places, (area.min_row, 0)) : bisect_left(places, (area.max_row + 1, 0))]
    return any(area.min_col <= column <= area.max_col for _, column in level)


def _effect(style: Any) -> str:
    if style.font and style.font.strike:
        return "strike through"
    code = style.numFmt.formatCode if style.numFmt else ""
    if any(mark in code for mark in ('"', "%", ";;")):
        return "change what is shown in"
    return ""


def _hides(style: Any, cell: Cell) -> bool:
    """What a rule does not set stays as the cell has it."""
    colour = style.font.color if style.font and style.font.color is not None else cell.font.color
    fills = [stop.color for stop in getattr(style.fill, "stop", ())]
    if hasattr(style.fill, "bgColor") and style.fill.fill_type != "none":
        # openpyxl gives a colour that was left out as a black of no opacity.
        given = [it for it in (style.fill.bgColor, style.fill.fgColor) if it.value != "00000000"]
        fills = given[:1] or ([style.fill.bgColor] if style.fill.fill_type else [])
    colours = _text_colours(cell, colour, style.numFmt.formatCode if style.numFmt else cell.number_format)
    return _is_invisible(colours, [*map(_colour_code, fills)] or _fill_colours(cell))


def _colour_code(colour: Any) -> str:
    """Six hexadecimal digits, or else a name that only the same colour of the theme has."""
    if colour is None:
        return _BLACK
    if colour.tint:
        return f"{colour.type} {colour.value} {colour.tint:.2f}"
    if colour.type == "rgb":
        return str(colour.value)[-6:].upper()
    if colour.type == "indexed" and colour.value < len(COLOR_INDEX):
        return str(COLOR_INDEX[colour.value])[-6:]
    return {("theme", 0): WHITE, ("theme", 1): _BLACK}.get((colour.type, colour.value), f"{colour.type} {colour.value}")
