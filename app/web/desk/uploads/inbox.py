"""Uploads that have been accepted and are not yet in the log. They wait in a file beside it, so a stop loses none."""

import json
import os
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from prestart.facts.desk import DeskRecord
from prestart.facts.person import Person
from prestart.log.entry import LogError
from prestart.log.store import WAIT_SECONDS
from prestart.web.desk.uploads.dropped import Arrival, Loose

INBOX_FORMAT = 1
# A file that was in hand at so many stops may be what stopped the desk.
MOST_TRIES = 3
_SET_UP = f"""PRAGMA auto_vacuum = FULL; PRAGMA user_version = {INBOX_FORMAT};
    CREATE TABLE IF NOT EXISTS uploads (id INTEGER PRIMARY KEY AUTOINCREMENT, scheme TEXT NOT NULL,
    arrival TEXT NOT NULL, document BLOB, tries INTEGER NOT NULL DEFAULT 0)"""


class Inbox:
    def __init__(self, log: Path, scheme: str) -> None:
        self.path = log.with_name(f"{log.name}-inbox")
        self._scheme = scheme

    def keep(self, arrivals: Sequence[Arrival]) -> list[int]:
        """Returns only once all are on the disk."""
        insert = "INSERT INTO uploads (scheme, arrival, document) VALUES (?, ?, ?)"
        with self._transaction() as file:
            return [file.execute(insert, (self._scheme, _to_json(it), it.document)).lastrowid or 0 for it in arrivals]

    def has_uploads(self) -> bool:
        """Whether any server on this log has an upload that is not yet read."""
        if not self.path.exists():
            return False
        with self._transaction() as file:
            return bool(file.execute("SELECT 1 FROM uploads WHERE scheme = ?", [self._scheme]).fetchone())

    def left_over(self) -> dict[int, Arrival]:
        """The uploads from before a stop, in the order in which they came."""
        if not self.path.exists():
            return {}
        select = "SELECT id, arrival, document, tries FROM uploads WHERE scheme = ? ORDER BY id"
        with self._transaction() as file:
            return {number: _from_row(*rest) for number, *rest in file.execute(select, [self._scheme])}

    def count_try(self, number: int, *, has_ended: bool = False) -> None:
        """Counts the readings of an upload that never ended. A failure to count is no reason to stop reading."""
        with suppress(LogError), self._transaction() as file:
            file.execute("UPDATE uploads SET tries = (tries + 1) * ? WHERE id = ?", [not has_ended, number])

    def forget(self, numbers: Iterable[int]) -> None:
        with self._transaction() as file:
            file.executemany("DELETE FROM uploads WHERE id = ?", [(number,) for number in numbers])

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            if not self.path.exists():
                os.close(os.open(self.path, os.O_CREAT | os.O_WRONLY, 0o600))
            with closing(sqlite3.connect(self.path, WAIT_SECONDS)) as file:
                file.execute("PRAGMA synchronous = EXTRA")
                if (found := file.execute("PRAGMA user_version").fetchone()[0]) > INBOX_FORMAT:
                    raise LogError(f"{self.path} is of format {found}, and this release knows only {INBOX_FORMAT}")
                if not file.execute("SELECT 1 FROM sqlite_master").fetchone():
                    file.executescript(_SET_UP)
                with file:
                    yield file
        except (OSError, sqlite3.Error) as error:
            raise LogError(f"{self.path}, where uploads wait to be read, cannot be used: {error}") from error


def _to_json(arrival: Arrival) -> str:
    record = vars(arrival.record) | {"file": str(arrival.record.file)}
    return json.dumps(arrival._asdict() | {"record": record, "document": None})


def _from_row(written: str, document: bytes | None, tries: int) -> Arrival:
    kept = json.loads(written)
    record = DeskRecord.model_validate(kept["record"])
    given_up = f"{record.file}: the desk stopped {MOST_TRIES} times while reading it" * (tries >= MOST_TRIES)
    loose, person = kept["loose"] and Loose(*kept["loose"]), kept["person"] and Person(*kept["person"])
    return Arrival(record, document, kept["fault"] or given_up, loose, kept["is_row"], person, tuple(kept["received"]))
