"""Finds a register's header among a file's sheets, and which column is which."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from prestart.extract.phrases import PhraseTable, without_brackets, words_of
from prestart.facts.delimited import HEADER_WITHIN, Row, heading_key
from prestart.facts.errors import InputError
from prestart.registers.words import WORDS
from prestart.rules.scheme import Register

MAX_ROWS = 100_000
MAX_CELL_CHARACTERS = 1_000
STRUCK_THROUGH = "it is struck through: delete the row, or the line through it"
# A further column of one kind, as in "Point 2".
_NUMBERED = re.compile(r"[ _#-]*\d{1,2}$")


class Sheet(NamedTuple):
    rows: list[Row]
    # Only in a workbook.
    name: str = ""
    # By row number and position, what a cell shows besides its value, such as a comment or a line through it.
    marks: Mapping[int, Mapping[int, str]] = {}
    # The same, of formulas that follow the clock. A title may have one, to show the day on which it was printed.
    volatile: Mapping[int, Mapping[int, str]] = {}
    is_hidden: bool = False
    # What is printed above and below each page.
    margins: tuple[str, ...] = ()


class Table(NamedTuple):
    sheet: Sheet
    header: Row
    # The positions of the cells that head each column.
    columns: dict[str, list[int]]
    passed_over: frozenset[int]

    @property
    def rows(self) -> list[Row]:
        return [row for row in self.sheet.rows if row.number > self.header.number and row.cells != self.header.cells]

    @property
    def titles(self) -> list[Row]:
        return [row for row in self.sheet.rows if row.number < self.header.number]


def table_of(register: Register, sheets: Sequence[Sheet], pass_over: Collection[str]) -> Table:
    """Picks the sheet whose header has most of the register's columns. A CSV file gives one for each separator."""
    passed = set(map(heading_key, pass_over))
    own = PhraseTable((name.replace("_", " "), name) for name in register.columns)
    others = PhraseTable((heading, name) for name, headings in register.headers.items() for heading in headings)
    needed = [name for name, field in register.columns.items() if field.needed]
    tables, best_match = [], Table(Sheet([]), Row(0, []), {}, frozenset())
    for sheet in (each for each in sheets if not each.is_hidden and not is_passed_over(each, pass_over)):
        sheet = _with_whole_names(register, sheet, passed)
        for row in sheet.rows[:HEADER_WITHIN]:
            passed_over = frozenset(at for at, cell in enumerate(row.cells) if heading_key(cell) in passed)
            cells = ["" if at in passed_over else cell[:MAX_CELL_CHARACTERS] for at, cell in enumerate(row.cells)]
            table = Table(sheet, row, _columns(register, cells, own, others), passed_over)
            if table.columns and table.columns.keys() >= set(needed):
                tables.append(table)
                break
            best_match = max(best_match, table, key=lambda each: len(each.columns))
    if not tables:
        missing = ", ".join(f"`{name}`" for name in needed if name not in best_match.columns)
        where = f"row {best_match.header.number}: the header has no column {missing}"
        raise InputError(
            f"{where if best_match.columns else 'it has no header'}. "
            f"A {register.called} needs the columns {', '.join(needed)}"
        )
    table = max(tables, key=lambda each: len(each.columns))
    for name, positions in table.columns.items():
        if len(positions) > 1 and not _may_repeat(register, name, [table.header.cells[at] for at in positions]):
            raise InputError(f"row {table.header.number}: two columns could be `{name}`: rename one")
    return table


def is_passed_over(sheet: Sheet, pass_over: Collection[str]) -> bool:
    return bool(sheet.name) and heading_key(sheet.name) in map(heading_key, pass_over)


def _with_whole_names(register: Register, sheet: Sheet, passed: set[str]) -> Sheet:
    """Two columns for a person's names become one, as "Last, First"."""
    column = next((name for name, field in register.columns.items() if field.names_a == "person"), None)
    for header in sheet.rows[:HEADER_WITHIN] if column else ():
        keys = {at: key for at, key in enumerate(map(heading_key, header.cells)) if key not in passed}
        given, family = ([at for at in keys if keys[at] in it] for it in (WORDS.given_name, WORDS.family_name))
        if len(given) == len(family) == 1:
            rows = []
            for row in sheet.rows:
                cells = list(row.cells)
                if row.number >= header.number and len(cells) > max(*given, *family):
                    whole = ", ".join(filter(None, [cells[family[0]], cells[given[0]]]))
                    cells[given[0]], cells[family[0]] = str(column) if cells == header.cells else whole, ""
                rows.append(row._replace(cells=cells))
            return sheet._replace(rows=rows)
    return sheet


def _columns(register: Register, cells: list[str], own: PhraseTable, others: PhraseTable) -> dict[str, list[int]]:
    # A column's own name wins, so that "Name" is read where "Employee" stands beside it.
    columns = _headed(cells, others) | _headed(cells, own)
    taken = {at for positions in columns.values() for at in positions}
    numbered = [
        _NUMBERED.sub("", cell) if at not in taken and _NUMBERED.search(cell) else "" for at, cell in enumerate(cells)
    ]
    for name, positions in (_headed(numbered, others) | _headed(numbered, own)).items():
        if register.columns[name].names_a == "tag":
            columns.setdefault(name, []).extend(positions)
    return columns


def _may_repeat(register: Register, name: str, headings: list[str]) -> bool:
    """Tags may run across a row, under "Point", "Point 2" and so on."""
    return register.columns[name].names_a == "tag" and sum(not _NUMBERED.search(each) for each in headings) <= 1


def _headed(cells: list[str], headings: PhraseTable) -> dict[str, list[int]]:
    columns: dict[str, list[int]] = {}
    for position, cell in enumerate(cells):
        for name in headings.exactly(words_of(without_brackets(cell))):
            columns.setdefault(name, []).append(position)
    return columns
