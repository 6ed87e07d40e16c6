"""A workbook's sheets, each under its name, as rows between bars that begin at column A."""

import re
from dataclasses import dataclass

from prestart.extract.files.grid import Cell, between_bars
from prestart.extract.files.transcript import Line, Piece, Transcript, text_of
from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_CELLS

# By row, then by column. Row 0 holds what is said of the whole sheet. A cell that is boxed in may be empty.
Rows = dict[int, dict[int, Line]]

_EMPTY_TO_FILLED = 10
_UNNAMED = re.compile(r"(?i)(?:sheet|tabelle|feuil|hoja|blad|foglio|planilha) ?\d*")


@dataclass(frozen=True)
class Grid:
    name: str
    rows: Rows
    # Its printed header and footer.
    margins: list[Line]

    @property
    def width(self) -> int:
        return max((column for row in self.rows.values() for column in row), default=0)


def write_sheets(sheets: list[Grid], asides: list[Piece]) -> Transcript:
    if sum(len(sheet.rows) * sheet.width for sheet in sheets) > _EMPTY_TO_FILLED * MAX_CELLS:
        raise InputError(f"its rows and columns span more than the limit of {_EMPTY_TO_FILLED * MAX_CELLS:,} cells")
    return Transcript.of([*(line for sheet in sheets for line in _lines(sheet)), *([aside] for aside in asides)])


def as_running_text(lines: list[str]) -> list[str]:
    """For a document of sentences that was typed into a sheet: bars become spaces, but for those of its tables."""
    filled = [sum(bool(cell.strip()) for cell in line.split("|")) if line.startswith("| ") else 0 for line in lines]
    if 1 not in filled or 2 * sum(map(bool, filled)) < sum(bool(line.strip()) for line in lines):
        return lines
    written, in_a_table = [], False
    for line, count in zip(lines, filled, strict=True):
        in_a_table = count > 2 or (in_a_table and count == 2)
        written.append(line.replace("|", " ") if count and not in_a_table else line)
    return written


def _lines(sheet: Grid) -> list[Line]:
    lines: list[Line] = []
    columns = range(1, sheet.width + 1)
    previous = 0
    for number, row in sorted(sheet.rows.items()):
        if previous and number > previous + 1:
            lines.append([])
        lines.append(between_bars([_split_lines(row.get(column, [])) for column in columns]) if number else row[0])
        previous = number
    first = next((text for line in lines if (text := text_of(line).strip("| "))), "")
    is_named = first and not _UNNAMED.fullmatch(sheet.name) and first.lower() != sheet.name.lower()
    return [*sheet.margins, *([[Piece(sheet.name)]] if is_named else []), *lines, []]


def _split_lines(pieces: Line) -> Cell:
    if not pieces:
        return []
    return [*([Piece(line.strip())] for line in text_of(pieces).splitlines()), [each for each in pieces if each.aside]]
