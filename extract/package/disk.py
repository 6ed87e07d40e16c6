"""Reads a file or a folder from disk, as the bytes of one package."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from prestart.extract.package.members import Budget, Member, packed
from prestart.facts.errors import InputError, naming
from prestart.facts.files import read_bytes
from prestart.facts.limits import MAX_FOLDER_DEPTH, MAX_PACKAGE_BYTES, limit_for


def package_bytes(path: Path) -> bytes:
    with naming(path):
        if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises on a name that is too long
            return packed(_files_in(path, (), Budget()))
        return read_bytes(path, limit_for(path.name))


def packed_files(paths: Iterable[Path]) -> bytes:
    budget, members = Budget(), []
    for path in paths:
        members.append(Member(path.name, package_bytes(path)))
        budget.take(1, len(members[-1].data))
    return packed(members)


def _files_in(folder: Path, within: tuple[str, ...], budget: Budget) -> Iterator[Member]:
    """A link is never followed, since whoever made the package could point it at any file of this machine."""
    if len(within) > MAX_FOLDER_DEPTH:
        raise InputError(f"its folders are nested more than {MAX_FOLDER_DEPTH} deep")
    try:
        entries = list(os.scandir(folder))
    except OSError as error:
        raise InputError(f"{'/'.join(within) or 'it'} cannot be read: {error.strerror}") from error
    for entry in entries:
        name = "/".join((*within, entry.name))
        if entry.is_dir(follow_symlinks=False):
            yield from _files_in(Path(entry), (*within, entry.name), budget)
            continue
        member = Member(name, b"", "it is not a plain file")
        if entry.is_file(follow_symlinks=False):
            with naming(name):
                member = Member(name, read_bytes(Path(entry), MAX_PACKAGE_BYTES))
        budget.take(not member.is_litter, len(member.data))
        yield member
