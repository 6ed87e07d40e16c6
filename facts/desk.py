"""The desk's record of a job. The stated start comes from here, never from the package or the clock."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, tzinfo
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from prestart.facts.config import Model
from prestart.facts.delimited import (
    HEADER_WITHIN,
    SEPARATORS,
    Row,
    check_quotes,
    column_named,
    heading_key,
    is_ditto,
    is_row_count,
    rows_of,
    stray_quote,
)
from prestart.facts.errors import InputError, naming
from prestart.facts.files import decode, read_bytes
from prestart.facts.places import key_of, place_name
from prestart.facts.site import DESK, Site
from prestart.facts.values import parse_time
from prestart.facts.word_lists import word_list
from prestart.facts.zones import place_in

MAX_DESK_BYTES = 200_000_000
_NAMES = ("id", "file", "asset", "job", "work_start", "day")
_COLUMNS = {heading_key(heading): name for name in _NAMES for heading in word_list(f"desk.{name}")}
_FILE_NAME = re.compile(r"\.[A-Za-z]{2,5}$")
# It must have every suffix in extract/files/formats.py, which this folder cannot import.
_PACKAGE_FILE = re.compile(r".*\w\.(?:txt|md|json|ya?ml|xml|csv|tsv|pdf|docx|xlsx|html?|xhtml|zip|eml)", re.IGNORECASE)
_START = re.compile(r"\d{1,4}[-/. ]\w{1,9}[-/. ]\d{2,4}[T ]+\d\d?:\d\d\S*(?:\s\w{1,4})?")
# A spreadsheet writes it after a date.
_MIDNIGHT = re.compile(r"[T\s]+(?:0?0:00(?::00)?|12:00(?::00)?\s?AM)$", re.IGNORECASE)
_BRACKETED = re.compile(r"\s*[(\[]([^()\[\]]+)[)\]]\s*$")
_ZONE = re.compile(
    r"(?i:\b(?:UTC|GMT)(?:\s?[+\-−–]\s?\d\d?(?::?\d\d)?)?(?![a-z]))"
    r"|\b(?:Africa|America|Asia|Atlantic|Australia|Europe|Indian|Pacific|US|Canada)/[A-Z][\w/-]+"
    r"|\b(?:[A-Z][SDE]T|(?:A[ECWK]|NZ|[CEW]E|SA)[SD]T)(?=\)|\W*$|\s(?i:time))"
)
_OWN_ZONE = re.compile(r"\d\d:?\d\d\s?(?:[AP]M\s)?(?:Z|[+-]\d\d:?\d\d|(?!HRS)[A-Z]{3,4}(?:[+-][\d:]+)?)$")
_OF_ZONES = re.compile(r"\ball times\b|\btimes (?:are|in)\b|\btime ?zone\b|\bzulu\b|\w time\)", re.IGNORECASE)
_SITE_TIME = re.compile(r"\b(?:local|site|plant|24)", re.IGNORECASE)
_NO_SITE = Site.model_construct()


class DeskRecord(Model):
    id: str
    file: Path
    asset: str = ""
    job: str = ""
    # As written, so that one bad start fails its own package and not the batch. Empty where there is none.
    work_start: str = ""


class _Header(NamedTuple):
    row: Row
    # The position of each cell that heads a column.
    columns: dict[str, list[int]]


def id_of(path: Path) -> str:
    """For a package that is given none: a file's stem, or a folder's whole name."""
    return path.resolve().name if os.path.isdir(path) else path.stem  # noqa: PTH112 - it never raises


def parse_start(start: str | datetime, site_zone: tzinfo | None, *, shown_as: str = "") -> datetime:
    """In ISO 8601. `Checker.start_of` reads other spellings too."""
    try:
        moment = parse_time(start if isinstance(start, str) else start.isoformat())
        if moment.tzinfo:
            return moment
        if site_zone:
            return place_in(site_zone, moment)
    except ValueError as error:
        raise InputError(f"the start cannot be used: {error}") from error
    raise InputError(
        f"the start “{shown_as or start}” has no time zone: end it with Z or an offset such as +01:00, "
        "or give time_zone in the site file"
    )


def read_desk(path: Path, site: Site = _NO_SITE, *, needs_start: bool = True) -> list[DeskRecord]:
    return list(each_on_desk(path, site, needs_start=needs_start))


def each_on_desk(path: Path, site: Site = _NO_SITE, *, needs_start: bool = True) -> Iterator[DeskRecord]:
    with naming(path):
        data = read_bytes(path, MAX_DESK_BYTES)
        if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
            raise InputError("a desk file is CSV, and this is a workbook or another Office file: save it as CSV")
        text = decode(data, site.encoding)
    return _records(text, path, site, needs_start)


def parse_desk(text: str, path: Path, site: Site = _NO_SITE, *, needs_start: bool = True) -> list[DeskRecord]:
    """`path` is not opened. Errors name it, and files are relative to it."""
    return list(_records(text, path, site, needs_start))


def has_desk_header(text: str, site: Site = _NO_SITE) -> bool:
    with suppress(InputError):
        top, columns = _header(text, site, ["file", "work_start"])
        if "id" in columns and "work_start" in columns:
            return True
        # A permit's own table may have a document and a date among its many columns.
        below = (row for row in rows_of(text, top.separator) if row.number > top.number)
        is_mostly_known = 2 * len(columns) >= sum(bool(it) and not _is_passed_over(it, site) for it in top.cells)
        names_files = any(_PACKAGE_FILE.fullmatch(row.cell(columns["file"][0])) for row in below)
        return "work_start" in columns and is_mostly_known and names_files
    return False


def _records(text: str, path: Path, site: Site, needs_start: bool) -> Iterator[DeskRecord]:
    ids: set[str] = set()
    with naming(path):
        for number, cells in _rows(text, path, site, ["file", "work_start"] if needs_start else ["file"]):
            file = cells.get("file", "").replace("\\", "/")
            package = cells.get("id") or (file and id_of(path.parent / file))
            if not package:
                raise InputError(f"row {number}: it has no id and no file")
            if package in ids:
                raise InputError(f"row {number}: the id “{package}” is used twice")
            ids.add(package)
            yield DeskRecord(
                id=package,
                # An empty cell must not mean the desk file's own folder.
                file=path.parent / (file or "(no file)"),
                asset=cells.get("asset", ""),
                job=cells.get("job", ""),
                work_start=_start_in(cells),
            )
        if not ids:
            raise InputError("it lists no packages")


def _start_in(cells: dict[str, str]) -> str:
    day, time, zone = (cells.get(name, "") for name in ("day", "work_start", "zone"))
    start = f"{_MIDNIGHT.sub('', day)} {time}".strip() if time else day
    return f"{start} [{zone}]" if start and zone and not _OWN_ZONE.search(start) else start


def _rows(text: str, path: Path, site: Site, needed: list[str]) -> Iterator[tuple[int, dict[str, str]]]:
    header = _header(text, site, needed)
    top, read = header.row, {name: positions[0] for name, positions in header.columns.items()}
    unread = [at for at, cell in enumerate(top.cells) if at not in read.values() and not _is_passed_over(cell, site)]
    timed = [top.cells[at] for name, at in read.items() if name in ("day", "work_start")]
    in_passing = ""
    zones = {zone for heading in timed for zone in _zones_in(heading, top.number)}
    for row in rows_of(text, top.separator):
        _check_holds_no_row(row)
        if row.number < top.number:
            if _lists_a_package(row, read["file"], path):
                raise InputError(f"row {row.number}: it lists a package above the header: move the header to the top")
            title = " ".join(row.cells).strip()
            stated = _zones_in(title, row.number) if timed else []
            # The zone of "Printed 06:00 UTC" need not be that of the starts.
            if stated and re.search(r"\d:\d\d", _ZONE.sub("", title)) and not _OF_ZONES.search(title):
                in_passing = title
            else:
                zones.update(stated)
        if len(zones) > 1:
            raise InputError(f"row {row.number}: more than one time zone is stated ({', '.join(sorted(zones))})")
        if row.number <= top.number or row.cells == top.cells or not any(row.cells):
            continue
        if any(row.cells[len(top.cells) :]):
            raise InputError(
                f"row {row.number}: it has more cells than the header: put quotes round a cell that holds the separator"
            )
        if filled := [at for at in unread if row.cell(at) and not is_row_count(top.cells[at], row.cell(at))]:
            raise InputError(
                f"row {row.number}: {' and '.join(column_named(top, at) for at in filled)} would not be read. "
                "The columns are id, file, asset, job and work_start, once each. Rename any other, take it out, "
                f"or list it in the site file, as in `pass_over: {{{DESK}: [{top.cells[filled[0]] or 'Notes'}]}}`"
            )
        _check_asset_and_job(row, read)
        cells = {name: row.cell(at) for name, at in read.items()} | {"zone": "".join(zones)}
        if in_passing and not zones and (start := _start_in(cells)) and not _OWN_ZONE.search(start):
            raise InputError(
                f"row {row.number}: its start may or may not be in the zone of “{in_passing}”: "
                "head the column with its zone, as in “Start (UTC)”, or take that out of the title"
            )
        yield row.number, cells


def _check_holds_no_row(row: Row) -> None:
    """Free text may have any number of commas, so its lines are taken for rows only by a file's name or a start."""
    check_quotes(row, sys.maxsize)
    for lines in (cell.splitlines() for cell in row.cells if len(row.lines) > 1):
        for number, line in enumerate(lines if len(lines) > 1 else ()):
            parts = [part.strip(' "') for part in re.split(f"[{SEPARATORS}]", line)]
            files = (part for part in parts if _FILE_NAME.search(part) and (len(parts) > 1 or " " not in part))
            if (number and any(files)) or (len(parts) > 1 and any(map(_START.fullmatch, parts))):
                raise stray_quote(row)


def _lists_a_package(row: Row, file_at: int, desk: Path) -> bool:
    """A title may give the name of the desk file itself."""
    parts = (part.strip() for cell in row.cells for part in re.split(f"[{SEPARATORS}]", cell))
    if any(_PACKAGE_FILE.fullmatch(part) and f"{desk.stem}.".casefold() not in part.casefold() for part in parts):
        return True
    return bool(_FILE_NAME.search(row.cell(file_at))) and sum(map(bool, row.cells)) > 1


def _zones_in(label: str, number: int) -> list[str]:
    # SET and WET are words too.
    could_be_short = re.search(r"time|zone|start|\(", label, re.IGNORECASE)
    zones = [it for it in _ZONE.findall(label) if could_be_short or not it.isalpha() or it.upper() in ("UTC", "GMT")]
    if not zones and _OF_ZONES.search(label) and not _SITE_TIME.search(label):
        raise InputError(f"row {number}: “{label}” names no known time zone: write one such as UTC or Europe/London")
    return zones


def _check_asset_and_job(row: Row, read: dict[str, int]) -> None:
    """Any words can fill either, so nothing else would show that one is not what it seems."""
    free = sorted((at, name) for name, at in read.items() if name in ("asset", "job"))
    for at, name in free:
        if is_ditto(row.cell(at)):
            raise InputError(f"row {row.number}: its {name} is “{row.cell(at)}”: write it out")
    if len(free) == 2 and len(row.cells) <= free[1][0] and (cell := row.cell(free[0][0])):
        is_a_tag = key_of(cell) in map(key_of, place_name(cell).numbers)
        if is_a_tag != (free[0][1] == "asset"):
            raise InputError(
                f"row {row.number}: it has fewer cells than the header, so “{cell}” could be the asset or the job: "
                "put in a separator for each empty cell"
            )


def _header(text: str, site: Site, needed: list[str]) -> _Header:
    """It may stand below a title, and use any common separator."""
    headers: list[_Header] = []
    faults = []
    for separator in SEPARATORS:
        try:
            headers += (_headed(row, site) for row in islice(rows_of(text, separator), HEADER_WITHIN))
        except InputError as fault:
            faults.append(fault)

    def missing(header: _Header) -> list[str]:
        return [
            it for it in needed if it not in header.columns and not (it == "work_start" and "day" in header.columns)
        ]

    best = min(headers, key=lambda header: (len(missing(header)), -len(header.columns)), default=None)
    if best and not missing(best):
        return best
    if faults:
        raise faults[0]
    if best and best.columns:
        headings = ", ".join(filter(None, best.row.cells))
        raise InputError(f"row {best.row.number}: the header ({headings}) has no column {' or '.join(missing(best))}")
    raise InputError(f"no header has the columns {' and '.join(needed)}")


def _headed(row: Row, site: Site) -> _Header:
    columns: dict[str, list[int]] = {}
    for at, cell in enumerate(row.cells):
        if (name := _column_headed(cell)) and not _is_passed_over(cell, site):
            # A column's own name comes before any other for it.
            columns.setdefault(name, []).insert(0 if heading_key(cell) == heading_key(name) else len(row.cells), at)
    return _Header(row, columns)


def _column_headed(cell: str) -> str | None:
    """That of a time may end in its zone."""
    if (note := _BRACKETED.search(cell)) and (_ZONE.fullmatch(note[1]) or _SITE_TIME.match(note[1])):
        name = _COLUMNS.get(heading_key(cell[: note.start()]))
        return name if name in ("day", "work_start") else None
    name = _COLUMNS.get(heading_key(_ZONE.sub("", cell)))
    return name if name in ("day", "work_start") else _COLUMNS.get(heading_key(cell))


def _is_passed_over(heading: str, site: Site) -> bool:
    return heading_key(heading) in map(heading_key, site.pass_over.get(DESK, ()))
