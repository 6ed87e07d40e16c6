"""The log file: opening it, appending durably, and reading entries and parts back."""

import os
import re
import sqlite3
import threading
import time
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, Self

from prestart.log.entry import CORRECTION, LOG_FORMAT, NO_ENTRY, DamagedLog, Draft, Entry, LogError, digest_of, packed
from prestart.log.site_zones import SiteZones
from prestart.log.tables import APPLICATION_ID, DEFINITIONS

WAIT_SECONDS = 60
_ONE_TRY_SECONDS = 0.02
_SQLITE_HEADER = b"SQLite format 3\0"
_APPLICATION_ID_AT = slice(68, 72)
# Closing a file drops every lock that the process holds on it. So no header is read while any thread uses any log.
_IN_USE = threading.RLock()
_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk failed a read or a write, and may be full or over its quota",
    sqlite3.SQLITE_BUSY: "another program has kept it locked for too long",
    sqlite3.SQLITE_READONLY: "it cannot be written: it or its folder is read-only, or it was moved while in use",
    sqlite3.SQLITE_CANTOPEN: "it cannot be opened: its folder may be missing, read-only or full",
}


class DecisionLog:
    """One can serve many threads, and many processes can have the same file open.

    It uses a rollback journal, not WAL, so that every acknowledged entry is in the one file that people copy.
    A reader then holds writers up, so long reads are made in short pieces.
    """

    def __init__(self, path: Path, *, create: bool = False, in_memory: bool = False) -> None:
        self.path = path
        self.zones = SiteZones(self.kept)
        with self._in_use():
            self._connection = _connect(":memory:" if in_memory else _uri(path, create))
            try:
                self._prepare(create)
                self._connection.create_function("day_at_site", 2, self.zones.day)
            except BaseException:
                self.close()
                raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        with _IN_USE:
            self._connection.close()

    def reopen(self) -> None:
        """For a forked process, which must not use its parent's connection."""
        with self._in_use():
            self._connection = _connect(_uri(self.path, create=False))
            self._connection.create_function("day_at_site", 2, self.zones.day)

    def append(self, draft: Draft) -> Entry:
        """Returns only once the entry is on the disk."""
        return self.append_all([draft])[0]

    def append_all(self, drafts: Iterable[Draft]) -> list[Entry]:
        """All or none, for one wait on the disk."""
        with self._writing():
            kept: dict[bytes, str] = {}
            return [self._insert(draft, kept) for draft in drafts]

    def rows(self, query: str, values: Sequence[Any] | Mapping[str, Any] = ()) -> list[Any]:
        with self._in_use():
            return self._connection.execute(query, values).fetchall()

    def head(self) -> tuple[int, str]:
        """The number and the hash of the last entry."""
        last = self.rows("SELECT number, hash FROM entries ORDER BY number DESC LIMIT 1")
        return (last[0][0], str(last[0][1])) if last else (0, NO_ENTRY)

    def entry(self, number: int) -> Entry:
        query = "SELECT hash, CAST(body AS BLOB) FROM entries WHERE number = ?"
        for written, body in self.rows(query, [number]) if 0 < number < 2**63 else ():
            if (entry := intact_entry(written, body)) and entry.number == number:
                return entry
        if not 0 < number <= (last := self.head()[0]):
            raise LogError(f"{self.path} has no entry {number}: " + (f"the last is {last}" if last else "it is empty"))
        raise DamagedLog(f"{self.path}: entry {number} is not as it was written: run `prestart log verify`")

    def body(self, number: int) -> bytes:
        """The very bytes that were hashed, if they are intact."""
        query = "SELECT CAST(body AS BLOB) FROM entries WHERE number = ?"
        return bytes(self.rows(query, [self.entry(number).number])[0][0])

    def part(self, entry: Entry, name: str) -> bytes:
        if name not in entry.parts:
            raise LogError(f"entry {entry.number} has no {name}: it has {', '.join(entry.parts)}")
        return self.kept(entry.parts[name])

    def kept(self, digest: str) -> bytes:
        for (compressed,) in self.rows("SELECT zlib FROM parts WHERE digest = ?", [digest]):
            if (data := intact_part(digest, compressed)) is not None:
                return data
        raise DamagedLog(f"{self.path}: the part {digest[:12]} is not as it was written: run `prestart log verify`")

    def _prepare(self, create: bool) -> None:
        if not create and self._lacks_tables():
            # A writer was stopped before it had made them. A reader must not make them in the file.
            self._connection.close()
            self._connection = _connect(":memory:")
        # EXTRA, since the commit is the removal of the journal, and only EXTRA waits for that.
        self.rows("PRAGMA synchronous = EXTRA")
        self.rows("PRAGMA fullfsync = ON")
        # The header goes first and alone. Half-made tables in a file with no header would look like another's file.
        marks = [f"PRAGMA application_id = {APPLICATION_ID}", f"PRAGMA user_version = {LOG_FORMAT}"]
        self._run_if_needed(lambda: not self._pragma("application_id"), marks)
        if (found := self._pragma("user_version")) != LOG_FORMAT:
            raise LogError(f"{self.path} is a log of format {found}, and this release knows only format {LOG_FORMAT}")
        self._run_if_needed(self._lacks_tables, DEFINITIONS.values())

    def _run_if_needed(self, is_needed: Callable[[], bool], statements: Iterable[str]) -> None:
        if is_needed():
            with self._writing():
                # Asked again, since another writer may have got there first.
                for statement in statements if is_needed() else ():
                    self.rows(statement)

    def _lacks_tables(self) -> bool:
        return self._pragma("page_count") <= 1

    def _pragma(self, name: str) -> int:
        return int(self.rows(f"PRAGMA {name}")[0][0])

    def _insert(self, draft: Draft, kept: dict[bytes, str]) -> Entry:
        if (about := draft.statement.about) is not None:
            self._refuse_if_corrected(about)
        for data in draft.parts.values():
            kept[data] = kept.get(data) or self._store_part(data)
        last, previous = self.head()
        body = packed(
            {
                "format": LOG_FORMAT,
                "number": last + 1,
                "previous": previous,
                "logged_at": f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}",
                "release": release(),
                **vars(draft.statement),
                "parts": {name: kept[data] for name, data in draft.parts.items()},
            }
        )
        return self._add_entry(Entry.of(body), body)

    def _add_entry(self, entry: Entry, body: bytes) -> Entry:
        self._add("entries", [(entry.number, entry.hash, body.decode())])
        self._add("listing", [entry.listed().columns])
        self._add("verdicts", entry.verdict_rows())
        return entry

    def _refuse_if_corrected(self, number: int) -> None:
        """Asked under the write lock, so that nobody confirms or corrects a report that has just been replaced."""
        if later := self.rows("SELECT number FROM listing WHERE about = ? AND kind = ?", [number, CORRECTION]):
            raise LogError(f"entry {number} has since been corrected: see entry {later[0][0]}")

    def _store_part(self, data: bytes) -> str:
        digest = digest_of(data)
        if self.rows("SELECT 1 FROM parts WHERE digest = ?", [digest]):
            # A new entry must not rest on a copy that has been damaged.
            self.kept(digest)
        else:
            self._add("parts", [(None, digest, zlib.compress(data))])
        return digest

    def _add(self, table: str, rows: Sequence[Sequence[Any]]) -> None:
        if rows:
            self._connection.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows[0]))})", rows)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        """Another program's lock is waited for between tries, so that this program's readers can go on."""
        deadline = time.monotonic() + WAIT_SECONDS
        while True:
            with self._in_use(), self._connection:
                if self._has_begun(is_last_try=time.monotonic() > deadline):
                    yield
                    return
            time.sleep(_ONE_TRY_SECONDS)

    def _has_begun(self, *, is_last_try: bool) -> bool:
        self._connection.execute(f"PRAGMA busy_timeout = {_ONE_TRY_SECONDS * 1000:.0f}")
        try:
            # EXCLUSIVE, so that the head cannot move before it is added to, and the commit waits for no reader.
            self._connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if is_last_try or error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY:
                raise
            return False
        finally:
            self._connection.execute(f"PRAGMA busy_timeout = {WAIT_SECONDS * 1000:.0f}")
        return True

    @contextmanager
    def _in_use(self) -> Iterator[None]:
        try:
            with _IN_USE:
                yield
        except sqlite3.DatabaseError as error:
            if cause := _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF):
                raise LogError(f"{self.path}: {cause}") from error
            raise DamagedLog(f"{self.path} is damaged: {error}") from error


def intact_entry(written_hash: object, body: bytes | None) -> Entry | None:
    try:
        entry = Entry.of(body or b"")
    except (ValueError, RecursionError):
        return None
    return entry if entry.hash == written_hash else None


def intact_part(digest: object, compressed: Any) -> bytes | None:
    try:
        data = zlib.decompress(compressed)
    except (zlib.error, TypeError):
        return None
    return data if digest_of(data) == digest else None


@cache
def release() -> str:
    return str(import_module("importlib.metadata").version("prestart"))


def is_a_zip(path: Path) -> bool:
    with _IN_USE, suppress(OSError):
        return path.is_file() and _header(path).startswith(b"PK")
    return False


def _uri(path: Path, create: bool) -> str:
    _refuse_other_files(path, may_be_new=create)
    if create and not path.exists():
        _create_private(path)
    return f"{path.absolute().as_uri()}?mode={'rwc' if create else 'rw'}"


def _header(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_APPLICATION_ID_AT.stop)


def _connect(uri: str) -> sqlite3.Connection:
    connection = sqlite3.connect(uri, WAIT_SECONDS, isolation_level=None, check_same_thread=False, uri=True)
    # SQLite's own matching knows the case of ASCII letters only.
    connection.create_function("regexp", 2, lambda pattern, text: bool(re.search(pattern, str(text), re.IGNORECASE)))
    return connection


def _create_private(path: Path) -> None:
    """SQLite would make it readable by all. It gives a journal the mode of its file, and names any fault met here."""
    with suppress(OSError):
        os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))


def _refuse_other_files(path: Path, *, may_be_new: bool) -> None:
    """Before SQLite sees the file: merely opening another program's database can replay its journal into it."""
    if not path.exists():
        if may_be_new:
            return
        raise LogError(f"there is no log at {path}: `prestart check --log` starts one")
    if path.is_file():
        header = _header(path)
        is_ours = header.startswith(_SQLITE_HEADER) and header[_APPLICATION_ID_AT] == APPLICATION_ID.to_bytes(4)
        if is_ours or not header:
            return
    raise LogError(f"{path} is not a prestart decision log, so it was left as it is")
