"""Which decisions stood, and which were replaced. docs/auditing.md gives the rule."""

import json
from collections.abc import Collection
from datetime import date, datetime
from functools import cached_property

from prestart.log.entry import ANSWERED, CHECK, CORRECTION, LISTED, REMOVAL, Listed
from prestart.log.grouping import grouped
from prestart.log.jobs.late_decisions import late_decisions
from prestart.log.jobs.same_permit import PermitMatcher, Rechecks, related_package_ids
from prestart.log.site_zones import SITE_PART
from prestart.log.store import DecisionLog

_DECISIONS = (CHECK, CORRECTION)
_AT_A_TIME = 5_000
_ROWS = f"SELECT {SITE_PART}, {LISTED} FROM listing WHERE number BETWEEN :first AND :last"
# An answer may make one package's upload the new copy of any other.
_OF_PACKAGES = f"""AND (package IN (SELECT value FROM json_each(:packages)) OR (about AND person IS NOT NULL AND
    (SELECT instr(body, '"cause":"{ANSWERED}"') FROM entries AS own WHERE own.number = listing.number)))"""


class Standing:
    """A snapshot of the log. A package that could not be checked counts as a decision here."""

    def __init__(self, log: DecisionLog, first: int = 1, only: Collection[int] = ()) -> None:
        """With `only` or a later `first`, it is quicker, and can say what replaced those but not what they replaced."""
        self.head = log.head()[0]
        self._log, self._matcher = log, PermitMatcher(log)
        self.listed: dict[int, Listed] = {}
        self._sites: dict[int, str | None] = {}
        packages = json.dumps([*related_package_ids(log, only, self.head)] if only else [])
        for low in range(first, self.head + 1, _AT_A_TIME):
            values = {"first": low, "last": min(low + _AT_A_TIME - 1, self.head), "packages": packages}
            for site, *row in log.rows(f"{_ROWS} {_OF_PACKAGES * bool(only)} ORDER BY number", values):
                self.listed[row[0]], self._sites[row[0]] = Listed._make(row), site
        self._days = {
            number: log.zones.day(each.work_start, self._sites[number]) or each.logged_at[:10]
            for number, each in self.listed.items()
        }
        # By entry, the later ones that name it.
        self.about = grouped((each.about, each) for each in self.listed.values() if each.about)
        self._by_scheme: dict[str, Rechecks] = {}
        self.late = late_decisions(self.listed)
        removed = (each.about for each in self.listed.values() if each.kind == REMOVAL and each.about)
        # The decisions whose jobs were taken off the board.
        self.removed = {self.late.get(number, number) for number in removed}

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

        It is a later one, except for a check made elsewhere that only repeats what the board said, or a late decision.
        """
        own = self.listed[number]
        if own.kind not in _DECISIONS:
            return None
        if number in self.late:
            return self.final_decision(self.late[number])
        for later in self.about.get(number, ()):
            counts = later.kind in _DECISIONS and later.number not in self.late
            if counts and not self._matcher.only_shares_file_name(own, later):
                return later.number
        if number in self.removed and self._new_copies:
            copies = self._new_copies.get(self._document(number) or "", ())
            if later_copies := [each for each in copies if each > number]:
                return later_copies[0]
        rechecks = self._rechecks(own.scheme)
        if number in rechecks.replaced_by:
            return rechecks.replaced_by[number]
        on_board = rechecks.after_board.get(number)
        if on_board and number not in self.about and not self.replacement(on_board):
            return on_board if self._matcher.says_the_same(number, on_board) else None
        return None

    def final_decision(self, number: int) -> int:
        """The decision that stood in the end: itself, if nothing replaced it."""
        while later := self.replacement(number):
            number = later
        return number

    def sharing_a_permit(self, numbers: Collection[int]) -> list[int]:
        """Those of these that stood, and share their permit with another of them that stood."""
        beside = ((it, self._rechecks(self.listed[it].scheme).beside.get(it)) for it in numbers)
        pairs = ({it, self.final_decision(other)} for it, other in beside if other and not self.replacement(it))
        among = set(numbers)
        return sorted({it for pair in pairs if len(pair & among) > 1 for it in pair})

    @property
    def changed_by_late_decisions(self) -> set[int]:
        """The decisions whose jobs have since come out another way."""
        newest = {of_the_day: self.listed[number] for number, of_the_day in self.late.items()}
        pairs = ((self.listed[number], late) for number, late in newest.items())
        return {own.number for own, late in pairs if (own.outcome, own.failing) != (late.outcome, late.failing)}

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
            if each is act and each.kind in _DECISIONS:
                found.add(number)
            elif each.kind in _DECISIONS:
                # Decisions with the same reading and verdicts share their confirmations.
                first = each.same_as or each.number
                found |= {first, *(it.number for it in self._repeats.get(first, ()))}
        return [self.listed[number] for number in sorted(found)]

    def _rechecks(self, scheme: str) -> Rechecks:
        if scheme not in self._by_scheme:
            decisions = [each for each in self.decisions() if each.scheme == scheme and each.number not in self.late]
            self._by_scheme[scheme] = self._matcher.rechecks(decisions, self._days, self.removed)
        return self._by_scheme[scheme]

    def _document(self, number: int) -> str | None:
        return self._log.entry(number).parts.get("document")

    @cached_property
    def _new_copies(self) -> dict[str, list[int]]:
        """By document. An upload waits as a package of its own until somebody says that it is another's new copy."""
        answers = (it for it in self.listed.values() if it.cause == ANSWERED and it.about)
        documents = ((self._document(it.number), self._document(it.about or 0), it.number) for it in answers)
        return grouped((new, number) for new, old, number in documents if new and new != old)

    @cached_property
    def _repeats(self) -> dict[int, list[Listed]]:
        """By decision, the later ones with the same reading and verdicts."""
        return grouped((each.same_as, each) for each in self.listed.values() if each.same_as)

    @cached_property
    def of_package(self) -> dict[str, list[Listed]]:
        return grouped((each.package, each) for each in self.listed.values())

    @cached_property
    def _replaced(self) -> dict[int, list[Listed]]:
        return grouped((later, each) for number, each in self.listed.items() if (later := self.replacement(number)))
