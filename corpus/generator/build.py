"""Writes a generated set to a folder: all of it, or nothing."""

import csv
import hashlib
import json
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from prestart.corpus.generator.generate import Package
from prestart.facts.errors import InputError
from prestart.facts.values import spell_time

DESK, GOLD, PACKAGES = "desk.csv", "gold.jsonl", "packages"
# Lets a later build tell an untouched set, which it may replace, from somebody's work.
STAMP = "generated.json"
STAMP_FORMAT = 1


def write_set(folder: Path, packages: Iterable[Package]) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        earlier = list(folder.iterdir())
        if earlier and not _is_untouched_build(folder):
            raise InputError(f"{folder} holds files that a build did not write, or changed ones: name a new folder")
        with TemporaryDirectory(dir=folder, prefix=".building-") as scratch:
            new, old = Path(scratch, "new"), Path(scratch, "old")
            _write(new, packages)
            old.mkdir()
            for entry in earlier:
                entry.rename(old / entry.name)
            for entry in list(new.iterdir()):
                entry.rename(folder / entry.name)
    except OSError as error:
        raise InputError(f"{folder}: the set cannot be written there: {error.strerror}") from error


def _write(folder: Path, packages: Iterable[Package]) -> None:
    (folder / PACKAGES).mkdir(parents=True)
    with (
        (folder / DESK).open("w", encoding="utf-8", newline="") as desk_file,
        (folder / GOLD).open("w", encoding="utf-8", newline="") as gold_file,
    ):
        desk = csv.writer(desk_file, lineterminator="\n")
        desk.writerow(["id", "file", "asset", "job", "work_start"])
        for package in packages:
            file, job = f"{PACKAGES}/{package.file_name}", package.job
            (folder / file).write_bytes(package.text.encode())
            desk.writerow([package.id, file, job.asset, job.task, spell_time(job.start)])
            gold_file.write(json.dumps(package.gold) + "\n")
    (folder / STAMP).write_bytes(_stamp(folder))


def _is_untouched_build(folder: Path) -> bool:
    return (folder / STAMP).is_file() and (folder / STAMP).read_bytes() == _stamp(folder)


def _stamp(folder: Path) -> bytes:
    # A sum, so that the files need not be held and sorted.
    total = 0
    for path in _files(folder):
        if path != folder / STAMP:
            with path.open("rb") as file:
                content = hashlib.file_digest(file, "sha256").digest()
            name = path.relative_to(folder).as_posix().encode(errors="replace")
            total += int.from_bytes(hashlib.sha256(name + content).digest())
    return (json.dumps({"format": STAMP_FORMAT, "checksum": f"{total % 2**256:064x}"}) + "\n").encode()


def _files(folder: Path) -> Iterable[Path]:
    for entry in folder.iterdir():
        yield from _files(entry) if entry.is_dir() else [entry]
