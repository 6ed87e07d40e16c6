"""A site's registers, from CSV or XLSX files as people keep them. Whatever is not understood is refused."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import product
from pathlib import Path

from prestart.engine.inputs.context import Cell, RegisterRow
from prestart.extract.files.formats import ZIP_SIGNATURE
from prestart.extract.lexicon import Lexicon
from prestart.extract.phrases import words_of
from prestart.facts.delimited import SEPARATORS, Row, check_quotes, column_named, heading_key, is_row_count, rows_of
from prestart.facts.errors import InputError, naming, suggest
from prestart.facts.files import decode, read_bytes
from prestart.facts.limits import MAX_FILE_BYTES
from prestart.facts.person_names import person_name
from prestart.facts.places import key_of, place_name
from prestart.facts.shape import TEXT_TYPES, Field
from prestart.facts.site import Site
from prestart.registers.cells import CellReader, OtherValueError, is_free_text
from prestart.registers.labels import unread_labels
from prestart.registers.table import MAX_CELL_CHARACTERS, MAX_ROWS, Sheet, Table, is_passed_over, table_of
from prestart.registers.words import WORDS
from prestart.rules.scheme import Register, Scheme

_MOST_FAULTS = 10


def read_registers(scheme: Scheme, site: Site, site_file: Path, lexicon: Lexicon) -> dict[str, list[RegisterRow]]:
    known = scheme.file.registers
    for name in site.registers.keys() - known.keys():
        hint = suggest(name, known) if known else "choose a scheme that has registers with --scheme, or take them out"
        raise InputError(f"{site_file}: the scheme {scheme.file.id} has no register `{name}`: {hint}")
    paths = site.register_files(site_file)
    sheets: dict[Path, list[Sheet]] = {}
    tables: dict[str, Table] = {}
    for name, path in paths.items():
        with naming(path):
            sheets[path] = sheets.get(path) or _sheets(path, site.encoding)
            tables[name] = table_of(known[name], sheets[path], site.pass_over.get(name, ()))
    for name, path in paths.items():
        sharing = [other for other in paths if paths[other] == path]
        passed = [each for other in sharing for each in site.pass_over.get(other, ())]
        read = [tables[other].sheet.name for other in sharing]
        for sheet in sheets[path]:
            if sheet.rows and sheet.name not in read and not is_passed_over(sheet, passed):
                raise InputError(
                    f"{path}: the sheet “{sheet.name}”, from row {sheet.rows[0].number}, would not be read. "
                    f"Keep the register on one sheet, or {_to_pass_over(name, sheet.name)}"
                )
    rows = {
        name: _RowReader(name, known[name], tables[name], site, lexicon).read_all(path, site.registers[name])
        for name, path in paths.items()
    }
    for name, path in paths.items():
        for words, label in unread_labels(name, known[name], tables[name], site.pass_over.get(name, ()), lexicon):
            cure = "Take it out, or " + _to_pass_over(name, f'"{words}"')
            raise InputError(f"{path}: {label} is not understood, and could set every row aside. {cure}")
    return rows


def _sheets(path: Path, encoding: str) -> list[Sheet]:
    """Each sheet of a workbook, or a CSV file as each separator would cut it."""
    data = read_bytes(path, MAX_FILE_BYTES)
    if data.startswith(ZIP_SIGNATURE):
        # Imported here, since openpyxl is slow to load.
        from prestart.registers.workbook import sheets_of

        return sheets_of(data)
    text = decode(data, encoding)
    if len(text.splitlines()) > MAX_ROWS:
        raise InputError(f"it has more rows than the limit of {MAX_ROWS:,}")
    return [Sheet(list(rows_of(text, separator))) for separator in SEPARATORS]


def _to_pass_over(register: str, name: str) -> str:
    return f"if it bears on no check, list it in the site file, as in `pass_over: {{{register}: [{name}]}}`"


class _RowReader:
    """Reads the rows of one register, and gathers their faults into one error."""

    def __init__(self, name: str, register: Register, table: Table, site: Site, lexicon: Lexicon) -> None:
        self._name, self._register, self._table = name, register, table
        timed = [table.columns[it][0] for it in table.columns if register.columns[it].type in ("date", "time")]
        rows = table.rows
        dates = {row.cell(at)[:MAX_CELL_CHARACTERS] for row in rows for at in timed}
        headings = [table.header.cells[at] for at in timed]
        self._cells = CellReader(dates, headings, site, lexicon, site.pass_over.get(name, ()))
        self._read: dict[tuple[str, str], list[Cell]] = {}
        known = {at for positions in table.columns.values() for at in positions} | table.passed_over
        self._unread_columns = [
            at for at in range(len(table.header.cells)) if at not in known and any(row.cell(at) for row in rows)
        ]

    def read_all(self, path: Path, shown_as: str) -> list[RegisterRow]:
        table, rows = self._table, []
        with naming(path):
            fewest = 1 + max(min(positions) for name, positions in table.columns.items() if self._is_needed(name))
            for row in table.sheet.rows:
                check_quotes(row, fewest)
        faults: dict[str, list[int]] = {}
        volatile = (pair for pair in table.sheet.volatile.items() if pair[0] > table.header.number)
        for number, marks in (*table.sheet.marks.items(), *volatile):
            for mark in dict.fromkeys(mark for at, mark in marks.items() if at not in table.passed_over):
                faults.setdefault(mark, []).append(number)
        for row in filter(self._is_an_entry, table.titles):
            faults.setdefault("it is an entry above the header: move the header to the top", []).append(row.number)
        first_with: dict[tuple[object, ...], int] = {}
        for row in table.rows:
            try:
                for values in self._entries(row):
                    if (first := first_with.setdefault(self._identity(values), row.number)) != row.number:
                        raise ValueError(f"it repeats row {first}, with the same {_and(self._register.identity)}")
                    rows.append(RegisterRow(file=shown_as, row=row.number, cells=values))
            except ValueError as error:
                if isinstance(error, OtherValueError) and (person := self._person_in(row)):
                    doubt = f"{error}. Or, {_to_pass_over(self._name, 'the value')}."
                    rows.append(RegisterRow(file=shown_as, row=row.number, cells=person, doubt=doubt))
                    continue
                faults.setdefault(str(error), []).append(row.number)
        if faults:
            said = [f"{path}, {_rows_named(numbers)}: {fault}" for fault, numbers in faults.items()]
            more = [f"and {len(said) - _MOST_FAULTS:,} more faults"] if len(said) > _MOST_FAULTS else []
            raise InputError("\n".join([*said[:_MOST_FAULTS], *more]))
        if not rows:
            raise InputError(f"{path}: it has no row under its header")
        return rows

    def _person_in(self, row: Row) -> dict[str, Cell]:
        """Where rows are found by a person alone, one that is not understood need hold only that person's permits."""
        match self._register.found_by:
            case (name,) if (field := self._register.columns[name]).names_a == "person" and field.needed:
                with suppress(ValueError):
                    # The heading of a section has no date, and bears on the rows below it.
                    for other, its in self._register.columns.items():
                        if its.needed and its.type in ("date", "time", "number"):
                            self._cells.read(other, its, row.cell(self._table.columns[other][0]))
                    return {name: self._cells.read(name, field, row.cell(self._table.columns[name][0]))[0]}
        return {}

    def _is_needed(self, name: str) -> bool:
        columns = self._register.columns
        return columns[name].needed or not any(field.needed for field in columns.values())

    def _is_an_entry(self, row: Row) -> bool:
        """Whether a row above the header is data, as when a sheet was sorted with its header."""
        columns = self._register.columns
        with suppress(ValueError):
            return any(
                _shows_an_entry(columns[name], it) for values in self._values(row) for name, it in values.items()
            )
        return False

    def _entries(self, row: Row) -> Iterator[dict[str, Cell]]:
        header = self._table.header
        if any(row.cells[len(header.cells) :]):
            raise ValueError("it has more cells than the header: put quotes round a cell that holds the separator")
        filled = [at for at, cell in enumerate(row.cells) if cell and not is_row_count(header.cells[at], cell)]
        if not filled:
            return
        for at in self._unread_columns:
            heading, cell = header.cells[at], row.cell(at)
            if in_force := WORDS.in_force.get(heading_key(heading)):
                if cell.casefold().replace(" ", "") not in in_force:
                    raise ValueError(
                        f"its “{heading}” is “{cell}”, not “{in_force[0]}”: delete a row that no longer holds"
                    )
            elif at in filled:
                cure = f"take it out, or {_to_pass_over(self._name, heading)}" if heading else "take it out, or head it"
                raise ValueError(f"{column_named(header, at)} would not be read: {cure}")
        yield from self._values(row)

    def _values(self, row: Row) -> Iterator[dict[str, Cell]]:
        """A cell with several values gives a row for each."""
        choices: dict[str, list[Cell]] = {}
        for name, field in self._register.columns.items():
            for text in filter(None, map(row.cell, self._table.columns.get(name, ()))):
                if len(text) > MAX_CELL_CHARACTERS:
                    raise ValueError(f"its {name} is longer than the limit of {MAX_CELL_CHARACTERS:,} characters")
                if text.strip("-–—") and (words_of(text) or not is_free_text(field)):
                    if (name, text) not in self._read:
                        self._read[name, text] = self._cells.read(name, field, text)
                    if not self._read[name, text] and field.type not in TEXT_TYPES:
                        # The site passes over all that the cell lists.
                        return
                    choices[name] = [*dict.fromkeys([*choices.get(name, ()), *self._read[name, text]])]
            if field.needed and not choices.get(name):
                raise ValueError(f"it has no {name}")
        yield from (dict(zip(choices, chosen, strict=True)) for chosen in product(*choices.values()))

    def _identity(self, values: Mapping[str, object]) -> tuple[object, ...]:
        columns = self._register.columns
        return tuple(
            _match_key(columns[name], str(values.get(name, ""))) for name in self._register.identity or columns
        )


def _shows_an_entry(field: Field, cell: Cell) -> bool:
    """Any words can fill a column of text, so only a typed value or a numbered tag shows an entry."""
    return field.type not in TEXT_TYPES or (field.names_a == "tag" and bool(place_name(str(cell)).numbers))


def _match_key(field: Field, text: str) -> object:
    if field.names_a == "person":
        return person_name(text).key
    if field.names_a == "place":
        return frozenset(map(key_of, place_name(text).places))
    return key_of(text) if field.names_a else text.casefold()


def _rows_named(numbers: list[int]) -> str:
    first, *rest = dict.fromkeys(numbers)
    return f"row {first} and {len(rest):,} more" if rest else f"row {first}"


def _and(names: tuple[str, ...]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]])) or "cells"
