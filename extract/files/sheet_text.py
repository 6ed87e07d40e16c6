"""A workbook's sheets, each under its name: as CSV if they hold tables, and otherwise as a page of text."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from prestart.extract.files.transcript import Line, Piece, Transcript, text_of
from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_CELLS

# By row, then by column. Row 0 holds what is said of the whole sheet.
Rows = dict[int, dict[int, Line]]

_EMPTY_TO_FILLED = 10
_UNNAMED = re.compile(r"(?i)(?:sheet|tabelle|feuil|hoja|blad|foglio|planilha) ?\d*")


@dataclass(frozen=True)
class Grid:
    name: str
    rows: Rows
    columns: list[int]
    # Its printed header and footer.
    margins: list[str]

    def texts(self, number: int) -> list[str]:
        return [text_of(self.rows[number].get(column, [])) for column in self.columns]


def write_sheets(sheets: list[Grid], asides: list[Piece]) -> Transcript:
    if sum(len(sheet.rows) * len(sheet.columns) for sheet in sheets) > _EMPTY_TO_FILLED * MAX_CELLS:
        raise InputError(f"its rows and columns span more than the limit of {_EMPTY_TO_FILLED * MAX_CELLS:,} cells")
    rows = [[text for text in sheet.texts(number) if text] for sheet in sheets for number in sheet.rows]
    alone, beside = (
        sum(len(text.split()) for row in rows if (len(row) == 1) is one for text in row) for one in (True, False)
    )
    has_tables = any(len(row) > 2 for row in rows) and alone < 3 * beside
    lines = [line for sheet in sheets for line in _lines(sheet, _csv_row if has_tables else _aligner(sheet))]
    return Transcript.of([*lines, *([aside] for aside in asides)], ".csv" if has_tables else ".txt")


def _lines(sheet: Grid, write: Callable[[list[str]], str]) -> list[Line]:
    lines: list[Line] = []
    previous = 0
    for number, row in sorted(sheet.rows.items()):
        texts = sheet.texts(number)
        if previous and number > previous + 1:
            lines.append([])
            # Padded to the width of the table above, a new heading would pass for one of its rows.
            while len(texts) > 1 and not texts[-1]:
                texts.pop()
        asides = [piece for cell in row.values() for piece in cell if piece.aside]
        lines.append([Piece(write(texts) if any(texts) else ""), *asides])
        previous = number
    first = next((text for line in lines if (text := text_of(line))), "")
    is_named = first and not _UNNAMED.fullmatch(sheet.name) and first.strip(", ").lower() != sheet.name.lower()
    above = [[Piece(write([text]))] for text in [*sheet.margins, *([sheet.name] if is_named else [])]]
    return [*above, *lines, []]


def _aligner(sheet: Grid) -> Callable[[list[str]], str]:
    widths = [0] * len(sheet.columns)
    for texts in map(sheet.texts, sheet.rows):
        # The last cell of a row runs on over the empty ones.
        for column in [column for column, text in enumerate(texts) if text][:-1]:
            widths[column] = max(widths[column], len(texts[column]))
    return partial(_aligned_row, widths)


def _aligned_row(widths: list[int], texts: list[str]) -> str:
    if not any(texts[1:]):
        return texts[0]
    return "  ".join(" ".join(text.split()).ljust(width) for text, width in zip(texts, widths, strict=False)).rstrip()


def _csv_row(texts: list[str]) -> str:
    cells = (" ".join(text.strip().splitlines()) for text in texts)
    return ",".join('"' + cell.replace('"', '""') + '"' if re.search(r'[",;|\t]', cell) else cell for cell in cells)
