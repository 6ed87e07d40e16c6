"""Which decisions stood, and which were replaced. docs/auditing.md gives the rule."""

import json
from collections.abc import Collection
from datetime import date, datetime
from functools import cached_property

from prestart.log.entry import ANSWERED, CHECK, CORRECTION, LISTED, REMOVAL, Listed
from prestart.log.jobs.late_decisions import in_hindsight
from prestart.log.jobs.same_permit import Permits, Rechecks, packages_akin
from prestart.log.site_zones import SITE_PART
from prestart.log.store import DecisionLog

_DECISIONS = (CHECK, CORRECTION)
_AT_A_TIME = 5_000
_ROWS = f"SELECT {SITE_PART}, {LISTED} FROM listing WHERE number BETWEEN :first AND :last"
# An answer may make one package's upload the new copy of any other.
_OF_PACKAGES = f"""AND (package IN (SELECT value FROM json_each(:packages)) OR (about AND person IS NOT NULL AND
    (SELECT instr(body, '"cause":"{ANSWERED}"') FROM entries AS own WHERE own.number = listing.number)))"""


class Standing:
    """Of the log as it was when this was made. A check that could not be made counts as a decision here."""

    def __init__(self, log: DecisionLog, first: int = 1, only: Collection[int] = ()) -> None:
        """With `only` or a later `first`, it is quicker, and can say what replaced those but not what they replaced."""
        self.head = log.head()[0]
        self._log, self._permits = log, Permits(log)
        self.listed: dict[int, Listed] = {}
        self._sites: dict[int, str | None] = {}
        packages = json.dumps([*packages_akin(log, only, self.head)] if only else [])
        for low in range(first, self.head + 1, _AT_A_TIME):
            values = {"first": low, "last": min(low + _AT_A_TIME - 1, self.head), "packages": packages}
            for site, *row in log.rows(f"{_ROWS} {_OF_PACKAGES * bool(only)} ORDER BY number", values):
                self.listed[row[0]], self._sites[row[0]] = Listed._make(row), site
        self._days = {
            number: log.zones.day(each.work_start, self._sites[number]) or each.logged_at[:10]
            for number, each in self.listed.items()
        }
        # By entry, the later ones that name it.
        self.about: dict[int, list[Listed]] = {}
        self._by_scheme: dict[str, Rechecks] = {}
        for each in self.listed.values():
            if each.about:
                self.about.setdefault(each.about, []).append(each)
        self.hindsight = in_hindsight(self.listed)
        removed = (each.about for each in self.listed.values() if each.kind == REMOVAL and each.about)
        # The decisions whose jobs were taken off the board.
        self.removed = {self.hindsight.get(number, number) for number in removed}

    def decisions(self) -> list[Listed]:
        return [each for each in self.listed.values() if each.kind in _DECISIONS]

    def day(self, number: int) -> date:
        """Of its start at the site, or else of its logging."""
        return date.fromisoformat(self._days[number])

    def at_site(self, listed: Listed, moment: str) -> datetime:
        """In the zone that the site had then, or else at the offset of the entry's start."""
        own = datetime.fromisoformat(listed.work_start or moment).tzinfo
        return datetime.fromisoformat(moment).astimezone(self._log.zones[self._sites[listed.number]] or own)

    def replacement(self, number: int) -> int | None:
        """The decision that took this one's place. None if it stood, or is no decision.

        It is a later one, except for a check made elsewhere that only repeats what the board said, or one in hindsight.
        """
        own = self.listed[number]
        if own.kind not in _DECISIONS:
            return None
        if number in self.hindsight:
            return self.in_its_place(self.hindsight[number])
        for later in self.about.get(number, ()):
            counts = later.kind in _DECISIONS and later.number not in self.hindsight
            if counts and not self._permits.took_its_name(own, later):
                return later.number
        if number in self.removed and self._new_copies:
            copies = self._new_copies.get(self._document(number), ())
            if later_copies := [each for each in copies if each > number]:
                return later_copies[0]
        rechecks = self._rechecks(own.scheme)
        if number in rechecks.replaced_by:
            return rechecks.replaced_by[number]
        on_board = rechecks.after_board.get(number)
        if on_board and number not in self.about and not self.replacement(on_board):
            return on_board if self._permits.says_the_same(number, on_board) else None
        return None

    def in_its_place(self, number: int) -> int:
        """The decision that stood in the end: itself, if nothing replaced it."""
        while later := self.replacement(number):
            number = later
        return number

    def of_one_permit(self, numbers: Collection[int]) -> list[int]:
        """Those of these that stood, and share their permit with another of them that stood."""
        beside = ((it, self._rechecks(self.listed[it].scheme).beside.get(it)) for it in numbers)
        pairs = ({it, self.in_its_place(other)} for it, other in beside if other and not self.replacement(it))
        among = set(numbers)
        return sorted({it for pair in pairs if len(pair & among) > 1 for it in pair})

    @property
    def otherwise_in_hindsight(self) -> set[int]:
        """The decisions whose jobs have since come out another way."""
        newest = {of_the_day: self.listed[number] for number, of_the_day in self.hindsight.items()}
        pairs = ((self.listed[number], late) for number, late in newest.items())
        return {own.number for own, late in pairs if (own.outcome, own.failing) != (late.outcome, late.failing)}

    @cached_property
    def replaced_by(self) -> dict[int, int]:
        return {number: later for number in self.listed if (later := self.replacement(number))}

    def earlier(self, number: int) -> list[Listed]:
        """The decisions whose place it took, directly or not. Newest first."""
        found = [*self._replaced.get(number, ())]
        for each in found:
            found += self._replaced.get(each.number, ())
        return sorted(found, reverse=True)

    def decisions_behind(self, numbers: Collection[int]) -> list[Listed]:
        """Each decision among these entries. Any other act stands for the decisions that it counts for."""
        found: set[int] = set()
        for number in numbers:
            each = act = self.listed[number]
            while each.kind not in _DECISIONS and each.about:
                each = self.listed[each.about]
            if each.kind in _DECISIONS:
                found |= {number} if each is act else {it.number for it in self.alike(each)}
        return [self.listed[number] for number in sorted(found)]

    def alike(self, decision: Listed) -> list[Listed]:
        """Those that share their confirmations with it, itself among them."""
        return self._alike.get(decision.same_as or decision.number, [decision])

    def _rechecks(self, scheme: str) -> Rechecks:
        if scheme not in self._by_scheme:
            decisions = [
                each for each in self.decisions() if each.scheme == scheme and each.number not in self.hindsight
            ]
            self._by_scheme[scheme] = self._permits.rechecks(decisions, self._days, self.removed)
        return self._by_scheme[scheme]

    def _document(self, number: int) -> str | None:
        return self._log.entry(number).parts.get("document")

    @cached_property
    def _new_copies(self) -> dict[str | None, list[int]]:
        """By document. An upload waits as a package of its own until somebody says that it is another's new copy."""
        found: dict[str | None, list[int]] = {}
        for each in self.listed.values():
            if each.cause == ANSWERED and each.about:
                document = self._document(each.number)
                if document and document != self._document(each.about):
                    found.setdefault(document, []).append(each.number)
        return found

    @cached_property
    def _alike(self) -> dict[int, list[Listed]]:
        found: dict[int, list[Listed]] = {}
        for each in self.listed.values():
            if each.same_as:
                found.setdefault(each.same_as, [self.listed[each.same_as]]).append(each)
        return found

    @cached_property
    def of_package(self) -> dict[str, list[Listed]]:
        found: dict[str, list[Listed]] = {}
        for each in self.listed.values():
            found.setdefault(each.package, []).append(each)
        return found

    @cached_property
    def _replaced(self) -> dict[int, list[Listed]]:
        found: dict[int, list[Listed]] = {}
        for number, later in self.replaced_by.items():
            found.setdefault(later, []).append(self.listed[number])
        return found
