"""Groups the files that were dropped on the desk into packages. A file's name is only ever a label."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from prestart.extract.package.members import Member, packed
from prestart.facts.desk import DeskRecord, has_desk_header, parse_desk
from prestart.facts.errors import InputError, naming
from prestart.facts.files import decode
from prestart.facts.limits import MAX_FILE_BYTES, limit_for
from prestart.facts.person import Person
from prestart.facts.site import Site
from prestart.render.safe import one_line
from prestart.web.desk.board.card import Card
from prestart.web.desk.board.metadata import Received

MAX_NAME = 255
_HEADER_WITHIN = 2_000
_PACKED = ".zip"
# What a browser or a file manager adds to the name of a second copy.
_COPY_MARK = re.compile(r"(?: ?\(\d+\)| - copy| copy(?: \d+)?)+$", re.IGNORECASE)


class DroppedFile(NamedTuple):
    name: str
    # One byte past the limit is enough to refuse it.
    data: bytes
    # As a desk file would have it, or empty.
    start: str = ""
    # Those that it was dropped in, outermost first.
    folders: tuple[str, ...] = ()
    # The start was given for this very file, and not for the whole drop.
    is_own_start: bool = False
    # For the starts of a desk file that name none.
    zone: str = ""


class Loose(NamedTuple):
    """The start that was given, if any, for a file that no row of a desk file lists."""

    start: str
    is_own_start: bool


class Arrival(NamedTuple):
    """A package that has been uploaded, and is not yet on the board."""

    record: DeskRecord
    document: bytes | None
    # Why there is no document.
    fault: str = ""
    # With this, the record is only a guess from the file's name, until it has been read.
    loose: Loose | None = None
    is_row: bool = False
    person: Person | None = None
    received: Received = (0, 0)


def label_of(name: str) -> str:
    """The last part of a name that may have been written as a path."""
    label = one_line(re.split(r"[/\\]", name)[-1])
    if len(label) > MAX_NAME:
        raise InputError(f"a file's name has at most {MAX_NAME} characters")
    return label if label.strip(".") else "unnamed"


def folders_of(name: str) -> tuple[str, ...]:
    """The folders in a path that a browser wrote for a dropped folder."""
    *folders, _ = name.split("/")
    return tuple(map(label_of, folders)) if all(folder.strip(".") for folder in folders) else ()


def as_one(name: str, files: Sequence[DroppedFile], depth: int) -> DroppedFile:
    """Zips the files as one package, leaving the first `depth` folders out of their names."""
    members = (Member("/".join((*file.folders[depth:], file.name)), file.data) for file in files)
    return DroppedFile(name + _PACKED, packed(members), files[0].start, (), files[0].is_own_start)


def arrivals(
    dropped: Sequence[DroppedFile], board: Mapping[str, Card], site: Site, *, needs_start: bool
) -> tuple[list[Arrival], list[str]]:
    """The packages, and the names of any litter. A row with no file, or a file with no row, is a package too."""
    if not dropped:
        raise InputError("choose at least one file")
    litter = [each.name for each in dropped if Member(each.name, each.data).is_litter]
    dropped = [each for each in dropped if not Member(each.name, each.data).is_litter]
    listed = [record for each in dropped if _is_desk_file(each, site) for record in _listed_in(each, site, needs_start)]
    loose = [each for each in dropped if not _is_desk_file(each, site)]
    listed = [_as_packed(record, loose, board) for record in listed]
    files = _by_name(_with_folders_packed(loose, listed))
    found = [_of_row(record, files, board)._replace(is_row=True) for record in listed]
    named = {record.file.name.casefold() for record in listed}
    for file in (file for name, file in files.items() if name not in named):
        given = Loose(file.start, file.is_own_start or (len(files) == 1 and not listed))
        records = _records_for(file, given, board, {record.id for record in listed})
        own = [_with_document(record, file)._replace(loose=given) for record in records]
        if needs_start and not listed and not all(each.record.work_start for each in own):
            raise InputError(f"give the start of {file.name}: it is never taken from the package or the clock")
        found += own
    return found, litter


def _as_packed(record: DeskRecord, files: Sequence[DroppedFile], board: Mapping[str, Card]) -> DeskRecord:
    """A row that names a folder is for the zip that is made of it."""
    name, held = record.file.name.casefold(), board.get(record.id)
    is_a_folder = any(name == folder.casefold() for file in files for folder in file.folders)
    if is_a_folder or (held and name + _PACKED in _names_of(held)):
        return record.model_copy(update={"file": Path(record.file.name + _PACKED)})
    return record


def _with_folders_packed(files: Sequence[DroppedFile], listed: Sequence[DeskRecord]) -> list[DroppedFile]:
    """Each folder of several files is one package. One that only holds what a desk file lists is not."""
    named = {record.file.name.casefold() for record in listed}

    def is_listed(folder: str) -> bool:
        return folder.casefold() + _PACKED in named

    wanted = (it.folders for it in files if it.name.casefold() in named or any(map(is_listed, it.folders)))
    holding = {path[:at] for path in wanted for at in range(1, len(path) + 1)}
    folders: dict[tuple[str, ...], list[DroppedFile]] = {}
    for file in files:
        paths = (file.folders[:at] for at in range(1, len(file.folders) + 1))
        folders.setdefault(next((it for it in paths if is_listed(it[-1]) or it not in holding), ()), []).append(file)
    found = folders.pop((), [])
    for path, within in folders.items():
        found += [as_one(path[-1], within, len(path))] if is_listed(path[-1]) or len(within) > 1 else within
    return found


def _is_desk_file(file: DroppedFile, site: Site) -> bool:
    name = file.name.casefold()
    if name != "desk.csv" and name.endswith((".csv", ".tsv")):
        with suppress(InputError):
            return has_desk_header(decode(file.data, site.encoding)[:_HEADER_WITHIN], site)
    return name == "desk.csv"


def _by_name(files: Sequence[DroppedFile]) -> dict[str, DroppedFile]:
    named: dict[str, DroppedFile] = {}
    for file in files:
        if named.setdefault(file.name.casefold(), file).data != file.data:
            raise InputError(f"two different files are called {file.name}: rename one")
    return named


def _listed_in(file: DroppedFile, site: Site, needs_start: bool) -> list[DeskRecord]:
    with naming(file.name):
        if len(file.data) > MAX_FILE_BYTES:
            raise InputError(_too_large(MAX_FILE_BYTES))
        text = decode(file.data, site.encoding)
    records, written = [], dict[str, Path]()
    for record in parse_desk(text, Path(file.name), site, needs_start=needs_start):
        label = label_of(record.file.name)
        if (other := written.setdefault(label.casefold(), record.file)) != record.file:
            raise InputError(
                f"{file.name} lists {other} and {record.file}, and a browser sends names alone: rename one"
            )
        start = _in_zone(record.work_start, file.zone) if record.work_start else file.start
        records.append(record.model_copy(update={"file": Path(label), "work_start": start}))
    return records


def _in_zone(start: str, zone: str) -> str:
    """Adds the zone as a desk file's own heading would. A zone that the start itself names comes first."""
    return f"{start} [{zone}]" if zone and not start.endswith("]") else start


def _of_row(record: DeskRecord, files: Mapping[str, DroppedFile], board: Mapping[str, Card]) -> Arrival:
    """A desk file alone can give new starts to packages that are on the board."""
    name = record.file.name.casefold()
    if file := files.get(name):
        return _with_document(record.model_copy(update={"work_start": record.work_start or file.start}), file)
    held = board.get(record.id)
    if held and held.outcome.document is not None and name in _names_of(held):
        return Arrival(record, held.outcome.document)
    return Arrival(record, None, f"{record.file}: the desk file lists it, but it was not dropped in")


def _records_for(file: DroppedFile, given: Loose, board: Mapping[str, Card], listed: set[str]) -> list[DeskRecord]:
    """A first guess at which packages a loose file is a new copy of: by its bytes, its name, or their ids."""
    path = Path(file.name)
    plain = _COPY_MARK.sub("", path.stem) or path.stem
    cards = [card for package, card in board.items() if package not in listed]
    guesses = (
        [it for it in cards if it.outcome.document == file.data],
        [it for it in cards if _names_of(it) & {file.name.casefold(), (plain + path.suffix).casefold()}],
        [it for it in cards if it.entry.package in (path.stem, plain)],
    )
    named = next(filter(None, guesses), [])
    records = [it.outcome.record for it in named if it.outcome.document == named[0].outcome.document]
    start = given.start if given.is_own_start else ""
    return [
        record.model_copy(update={"file": path, "work_start": start or record.work_start or given.start})
        for record in records or [DeskRecord(id=path.stem, file=path, work_start="")]
    ]


def _names_of(card: Card) -> set[str]:
    return {card.outcome.record.file.name.casefold(), card.metadata.listed_as.casefold()}


def _with_document(record: DeskRecord, file: DroppedFile) -> Arrival:
    if len(file.data) > limit_for(file.name):
        return Arrival(record, None, f"{file.name}: {_too_large(limit_for(file.name))}")
    return Arrival(record, file.data)


def _too_large(limit: int) -> str:
    return f"it is larger than the limit of {limit:,} bytes"
