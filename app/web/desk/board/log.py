"""The decision log, as the board sees it: which entries are live, and which were taken off."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path

from prestart.facts.desk import DeskRecord
from prestart.log.entry import (
    CHECK,
    CONFIRMATION,
    CORRECTION,
    HANDOVER,
    LISTED,
    REMOVAL,
    WITHDRAWAL,
    Draft,
    Entry,
    Listed,
    LogError,
)
from prestart.log.serialise import scheme_part, texts_from
from prestart.log.store import DecisionLog
from prestart.rules.load import SchemeTexts
from prestart.web.desk.board.metadata import BOARD_PART, logged_record

# A check that has the part `board` puts its package there, where it stays until a removal.
# A quotation mark in anyone's text is escaped in a body, so only the part's own key can match.
_NEW_ENTRIES = f"""SELECT {LISTED} FROM listing JOIN entries USING (number)
    WHERE number > ? AND number <= ? AND (kind != '{CHECK}' OR instr(body, '"{BOARD_PART}":"'))
    ORDER BY number"""
History = tuple[Listed, ...]


class OutOfDate(LogError):
    """Somebody acted on a version of the board that has since changed."""


class BoardLog(DecisionLog):
    """It refuses to write if another desk has changed the board since `catch_up`. The caller holds the lock."""

    def __init__(self, path: Path, scheme: SchemeTexts) -> None:
        super().__init__(path, create=True)
        self._names = _names_of(scheme_part(scheme))
        self._is_ours: dict[str, bool] = {}
        self._seen = 0
        self.was_ever_used = False
        # For each package on the board, its entries since it was put there. The first is a check.
        self.histories: dict[str, History] = {}
        # The same for each that has been taken off, with the newest removal last.
        self.removed: dict[str, History] = {}
        # Those too whose id has since been used again, by the number of their last decision.
        self.removals: dict[int, History] = {}
        self.handover: Listed | None = None
        # The newest entry that bears on the board.
        self.last = 0

    def catch_up(self) -> bool:
        """True if the board has changed."""
        head = self.head()[0]
        news = self._new_entries(head)
        for listed in news:
            self._apply(listed)
        self._seen = head
        return bool(news)

    def append_all(self, drafts: Iterable[Draft]) -> list[Entry]:
        def while_locked() -> Iterator[Draft]:
            if self._new_entries(self.head()[0]):
                raise OutOfDate("another desk on this log has just changed the board, so nothing was saved")
            yield from drafts

        written = super().append_all(while_locked())
        # No further than our own: what another writer has added since has yet to be applied.
        for entry in written:
            self._apply(entry.listed())
            self._seen = entry.number
        return written

    def last_decision(self, history: History) -> Entry:
        return self.entry(_last_decision(history))

    def _shares_our_board(self, scheme_digest: str) -> bool:
        """A scheme and its extensions have one board, so that live permits outlast a change between them."""
        if scheme_digest not in self._is_ours:
            self._is_ours[scheme_digest] = not self._names.isdisjoint(_names_of(self.kept(scheme_digest)))
        return self._is_ours[scheme_digest]

    def _new_entries(self, head: int) -> list[Listed]:
        found = map(Listed._make, self.rows(_NEW_ENTRIES, [self._seen, head]))
        return [each for each in found if self._shares_our_board(each.scheme_part)]

    def _apply(self, listed: Listed) -> None:
        package, self.last = listed.package, listed.number
        history = self.histories.get(package, ())
        is_about_it = bool(history) and listed.about == _last_decision(history)
        if listed.kind == CHECK:
            self.removed.pop(package, None)
            # One that is put back carries on from where it was.
            self.histories[package] = (*(history or self.removals.pop(listed.about or 0, ())), listed)
            self.was_ever_used = True
        elif listed.kind == HANDOVER:
            self.handover = listed
        elif is_about_it and listed.about and listed.kind == REMOVAL:
            self.removals[listed.about] = self.removed[package] = (*self.histories.pop(package), listed)
        elif (is_about_it and listed.kind in (CORRECTION, CONFIRMATION)) or (history and listed.kind == WITHDRAWAL):
            self.histories[package] = (*history, listed)


def _last_decision(history: History) -> int:
    return next(each.number for each in reversed(history) if each.kind in (CHECK, CORRECTION))


def _names_of(part: bytes) -> set[str]:
    """A scheme's id, and that of the shipped one that it extends."""
    base = texts_from(part).base
    return {json.loads(part)["id"], *([base.name] if base else [])}


def logged_package(log: DecisionLog, entry: Entry) -> tuple[DeskRecord, bytes | None]:
    return logged_record(log, entry), log.part(entry, "document") if "document" in entry.parts else None
