"""CSV, as a spreadsheet saves it."""

import csv
import io
from collections.abc import Iterable, Sequence
from decimal import Decimal
from random import Random

from prestart.corpus.generator.job import Job
from prestart.corpus.generator.sheet import WRITTEN, Cell, Sheet, fill_in, text


def blocks(job: Job, rng: Random) -> str:
    sheet = fill_in(job, rng.choice(WRITTEN), rng)
    details: list[Sequence[Cell]] = [["PERMIT"], list(sheet.fields), list(sheet.fields.values())]
    return _csv(map(text, row) for row in [*details, *_titled_blocks(sheet)])


def semicolons(job: Job, rng: Random) -> str:
    """With decimal commas, and every row padded to the width of the sheet."""
    sheet = fill_in(job, rng.choice(WRITTEN), rng)
    rows: list[Sequence[Cell]] = [*sheet.fields.items(), *_titled_blocks(sheet)]
    width = max(map(len, rows))
    return _csv(([*map(_with_decimal_comma, row), *[""] * (width - len(row))] for row in rows), ";")


def long_table(job: Job, rng: Random) -> str:
    """One value to a row."""
    sheet = fill_in(job, rng.choice(WRITTEN), rng)
    rows = [["Section", "Item", "Field", "Value"]]
    rows += [["Permit", "1", label, value] for label, value in sheet.fields.items()]
    rows += [[sheet.hazards_label, str(number), "Hazard", hazard] for number, hazard in enumerate(sheet.hazards, 1)]
    for table in sheet.tables:
        for number, row in enumerate(table.rows, 1):
            pairs = zip(table.header, row, strict=True)
            rows += [[table.title, str(number), label, text(cell)] for label, cell in pairs]
    return _csv(rows)


def _titled_blocks(sheet: Sheet) -> list[Sequence[Cell]]:
    rows: list[Sequence[Cell]] = [[], [sheet.hazards_label.upper()], ["No", "Hazard"]]
    rows += [[str(number), hazard] for number, hazard in enumerate(sheet.hazards, 1)]
    for table in sheet.tables:
        rows += [[], [table.title.upper()], table.header, *table.rows]
    return rows


def _with_decimal_comma(cell: Cell) -> str:
    return str(cell).replace(".", ",") if isinstance(cell, Decimal) else text(cell)


def _csv(rows: Iterable[Iterable[str]], separator: str = ",") -> str:
    written = io.StringIO()
    csv.writer(written, delimiter=separator).writerows(rows)
    return written.getvalue()
