"""Finds what in a log is not as it was written."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from prestart.log.entry import NO_ENTRY, DamagedLog, Entry
from prestart.log.grouping import grouped
from prestart.log.store import DecisionLog, intact_entry, intact_part
from prestart.log.tables import DEFINITIONS

_ENTRIES_AT_A_TIME, _PARTS_AT_A_TIME = 1_000, 20
_BELOW_ALL = -(2**63)
# One statement, so one moment: what is appended while we look is left for the next time.
_EXTENT = """SELECT (SELECT coalesce(max(number), 0) FROM entries), (SELECT coalesce(max(id), 0) FROM parts),
    (SELECT coalesce(max(number), 0) FROM listing), (SELECT coalesce(max(entry), 0) FROM verdicts)"""


@dataclass(frozen=True)
class Verification:
    entries: int
    head: str
    faults: list[str]
    # The entry whose hash the caller had kept.
    kept_entry: int | None

    def to_json(self) -> dict[str, Any]:
        """The head of a log with a fault is not one to keep."""
        return {"intact": not self.faults, **vars(self), "head": None if self.faults else self.head}


def verify(path: Path, kept_head: str | None = None) -> Verification:
    """Raises LogError if the file is not a log. Damage to a log is a fault, however bad."""
    try:
        with DecisionLog(path) as log:
            return _verify(log, kept_head)
    except DamagedLog as error:
        return Verification(0, NO_ENTRY, [f"{error}."], None)


def _verify(log: DecisionLog, kept_head: str | None) -> Verification:
    verifier = _Verifier(log, kept_head)
    faults: list[str] = []
    for find in (verifier.entry_faults, verifier.file_faults):
        try:
            for fault in find():
                faults.append(fault)
        except DamagedLog as error:
            faults.append(f"{error}.")
    if kept_head and verifier.kept_entry is None:
        faults.append("No entry has the head that was kept: the log was cut short or rewritten, or is another log.")
    return Verification(verifier.count, verifier.head, list(dict.fromkeys(faults)), verifier.kept_entry)


class _Verifier:
    def __init__(self, log: DecisionLog, kept_head: str | None) -> None:
        self._log = log
        self._kept_head = kept_head
        self.kept_entry = 0 if kept_head == NO_ENTRY else None
        self.count, self.head = 0, NO_ENTRY
        self._last_number = 0
        # Each part's digest, with the first entry that names it and what that entry calls it.
        self._named: dict[str, tuple[int, str]] = {}
        self._chain_is_intact = True

    def file_faults(self) -> Iterator[str]:
        found = dict(self._log.rows("SELECT name, sql FROM sqlite_master"))
        if changed := [name for name, sql in DEFINITIONS.items() if found.get(name) != sql]:
            yield f"Tables, indexes or guards against editing were changed or removed: {', '.join(changed)}."
        for (message,) in self._log.rows("PRAGMA integrity_check(5)"):
            if message != "ok":
                yield f"The file is damaged: {message}."

    def entry_faults(self) -> Iterator[str]:
        last, last_part, *last_indexed = self._log.rows(_EXTENT)[0]
        query = "SELECT number, hash, CAST(body AS BLOB) FROM entries WHERE number > ? AND number <= ? ORDER BY number"
        for after, rows in self._batches(query, last, _ENTRIES_AT_A_TIME):
            listed = self._by_entry("listing", "number", after, rows[-1][0])
            verdicts = self._by_entry("verdicts", "entry", after, rows[-1][0])
            for number, written_hash, body in rows:
                entry = intact_entry(written_hash, body)
                yield from self._chain_faults(number, str(written_hash), entry)
                found = (listed.pop(number, []), verdicts.pop(number, []))
                if entry and entry.number == number and found != ([entry.listed().columns], entry.verdict_rows()):
                    yield f"Entry {number} is not listed as it was written, so searches and counts are wrong."
            if self._chain_is_intact and (listed or verdicts):
                yield "Something is listed that is not an entry."
        if any(indexed != last and not (isinstance(indexed, int) and indexed < last) for indexed in last_indexed):
            self._chain_is_intact = False
            yield f"Entries after {last} were removed: they are still listed."
        yield from self._part_faults(last_part)

    def _chain_faults(self, number: int, written_hash: str, entry: Entry | None) -> Iterator[str]:
        first_gone, fault = self._last_number + 1, None
        if number > first_gone:
            self._chain_is_intact = False
            alone = number == first_gone + 1
            yield f"Entry {first_gone} was removed." if alone else f"Entries {first_gone} to {number - 1} were removed."
        if entry is None:
            fault = f"Entry {number} was edited: it does not match its hash."
        elif entry.number != number:
            fault = f"Entry {number} is out of order: it was written as entry {entry.number}."
        elif number == first_gone and self.head and entry.previous != self.head:
            fault = f"Entry {number} does not follow from entry {number - 1}: one of them was rewritten."
        if fault:
            self._chain_is_intact = False
            yield fault
        if entry:
            for name, digest in entry.parts.items():
                self._named.setdefault(digest, (number, name))
            if entry.hash == self._kept_head:
                self.kept_entry = number
        # After an entry that is itself at fault, the next link says nothing new.
        self.head = written_hash if entry and entry.number == number else ""
        self.count, self._last_number = self.count + 1, max(number, 0)

    def _part_faults(self, last: int) -> Iterator[str]:
        strays = 0
        query = "SELECT id, digest, zlib FROM parts WHERE id > ? AND id <= ? ORDER BY id"
        for _, rows in self._batches(query, last, _PARTS_AT_A_TIME):
            for _, digest, compressed in rows:
                if (user := self._named.pop(digest, None)) is None:
                    strays += 1
                elif intact_part(digest, compressed) is None:
                    yield f"The {user[1]} first kept by entry {user[0]} was edited: it does not match its digest."
        for number, name in self._named.values():
            yield f"The {name} first kept by entry {number} was removed."
        # Parts are written with their entry or not at all.
        if strays and self._chain_is_intact:
            yield "Parts are kept that no entry names, so an entry was removed or rewritten."

    def _batches(self, query: str, last: int, size: int) -> Iterator[tuple[int, list[Any]]]:
        after = _BELOW_ALL
        while rows := self._log.rows(f"{query} LIMIT {size}", [after, last]):
            yield after, rows
            after = rows[-1][0]

    def _by_entry(self, table: str, key: str, after: int, last: int) -> dict[int, list[Any]]:
        rows = self._log.rows(f"SELECT * FROM {table} WHERE {key} > ? AND {key} <= ? ORDER BY 1, 2", [after, last])
        return grouped((row[0], row) for row in rows)
