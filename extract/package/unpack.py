"""Takes a zip or an email apart, in memory and within the limits."""

import re
import stat
from collections.abc import Iterator
from io import BytesIO
from pathlib import PurePath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from prestart.extract.files.formats import OFFICE, ZIP_SIGNATURE
from prestart.extract.package.members import Budget, LimitExceeded, Member, with_unique_names
from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_ARCHIVE_DEPTH, MAX_ARCHIVE_PARTS

_ZIP = (ZIP_SIGNATURE, b"PK\x05\x06")
# A DOCX, an XLSX and an OpenDocument file are zips too, and each is one file.
_OF_A_DOCUMENT = {"[Content_Types].xml", "mimetype"}
_ENCRYPTED = 0x1


def members_of(data: bytes, name: str) -> list[Member] | None:
    """The files in a zip or an email, at any depth. None for any other file."""
    whole = Member(name, data)
    if not _is_container(whole):
        return None
    if not (members := with_unique_names(_flattened(whole, 1, Budget()))):
        raise InputError("it has no files")
    return members


def _is_container(member: Member) -> bool:
    suffix = PurePath(member.name).suffix.lower()
    if not member.data.startswith(_ZIP):
        return suffix in (".eml", ".zip")
    try:
        return suffix not in OFFICE and _OF_A_DOCUMENT.isdisjoint(ZipFile(BytesIO(member.data)).namelist())
    except (BadZipFile, ValueError, NotImplementedError):
        return suffix == ".zip"


def _flattened(container: Member, depth: int, budget: Budget) -> Iterator[Member]:
    if depth > MAX_ARCHIVE_DEPTH:
        raise LimitExceeded(f"its archives and emails are nested more than {MAX_ARCHIVE_DEPTH} deep")
    if container.name.lower().endswith(".eml") and not container.data.startswith(_ZIP):
        from prestart.extract.package.mail import parts_of

        members = parts_of(container.data, budget)
    else:
        members = _unzipped(container.data, budget)
    for member in (it for it in members if not it.is_litter):
        if member.fault or not _is_container(member):
            budget.take(1, 0)
            yield member
            continue
        try:
            if not (inner := [*_flattened(member, depth + 1, budget)]):
                raise InputError("it has no files")
        except LimitExceeded:
            raise
        except InputError as error:
            budget.take(1, 0)
            yield member._replace(fault=str(error))
        else:
            yield from (it._replace(name=f"{member.name}/{it.name}") for it in inner)


def _unzipped(data: bytes, budget: Budget) -> list[Member]:
    try:
        archive = ZipFile(BytesIO(data))
    except (BadZipFile, ValueError, NotImplementedError) as error:
        raise InputError("it is damaged or cut short, and does not open as a zip archive") from error
    if len(archive.infolist()) > MAX_ARCHIVE_PARTS:
        raise LimitExceeded(f"it has more parts than the limit of {MAX_ARCHIVE_PARTS:,}")
    entries = [it for it in archive.infolist() if it.file_size or not it.filename.endswith(("/", "\\"))]
    budget.take(0, sum(entry.file_size for entry in entries))
    return sorted(_member(archive, entry) for entry in entries)


def _member(archive: ZipFile, entry: ZipInfo) -> Member:
    name = "/".join(part for part in re.split(r"[/\\]", entry.filename) if part.strip(".")) or "unnamed"
    if entry.flag_bits & _ENCRYPTED:
        return Member(name, b"", "it is encrypted: pack it with no password")
    if stat.S_ISLNK(entry.external_attr >> 16):
        return Member(name, b"", "it is a link or a device, and is not followed: put a copy of the file in its place")
    # The library unpacks other methods with no bound on their size.
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        return Member(name, b"", "it is packed by a method other than Deflate: pack it as an ordinary zip")
    try:
        return Member(name, archive.open(entry).read(entry.file_size + 1))
    # A damaged entry raises whatever it happens to.
    except Exception:
        return Member(name, b"", "it is damaged")
