"""One permit's entries in the log. They are tied by what each is about, since a package's name may be used again."""

from dataclasses import dataclass
from functools import cached_property

from prestart.log.entry import CHECK, CORRECTION, LISTED, REMOVAL, Listed
from prestart.log.jobs.standing import Standing
from prestart.log.store import DecisionLog

_LINKED_ENTRIES = f"""WITH RECURSIVE
    earlier(number, about) AS (
        SELECT number, about FROM listing WHERE number = ?
        UNION SELECT listing.number, listing.about FROM listing JOIN earlier ON listing.number = earlier.about),
    tied(number) AS (
        SELECT min(number) FROM earlier
        UNION SELECT listing.number FROM listing JOIN tied ON listing.about = tied.number)
    SELECT {LISTED} FROM listing WHERE number IN tied ORDER BY number"""


@dataclass(frozen=True)
class Lineage:
    """The permit's history, as seen from the entry with this number."""

    log: DecisionLog
    number: int

    @cached_property
    def entries(self) -> list[Listed]:
        """Oldest first."""
        return [*map(Listed._make, self.log.rows(_LINKED_ENTRIES, [self.number]))]

    @property
    def decisions(self) -> list[Listed]:
        return [each for each in self.entries if each.kind in (CHECK, CORRECTION)]

    @property
    def later(self) -> list[Listed]:
        return [each for each in self.decisions if each.number > self.number]

    @cached_property
    def replacement(self) -> Listed | None:
        """The decision that replaced it. A check from the command line can do so without naming it."""
        if self.later:
            return self.later[0]
        standing = Standing(self.log, first=self.number, only=[self.number])
        return standing.listed[number] if (number := standing.replacement(self.number)) else None

    @property
    def in_its_day(self) -> tuple[Listed, ...]:
        """All that was logged before it was replaced."""
        later = self.later
        return tuple(each for each in self.entries if not later or each.number < later[0].number)

    @property
    def removal(self) -> Listed | None:
        """The entry that took the permit off the board, if it is still off."""
        last = self.decisions[-1].number
        return next((each for each in self.entries if each.kind == REMOVAL and each.number > last), None)

    def later_corrections(self) -> list[Listed]:
        """The later corrections of this same document."""
        document = self.log.entry(self.number).parts.get("document")
        corrections = (each for each in self.later if each.kind == CORRECTION)
        return [each for each in corrections if self.log.entry(each.number).parts.get("document") == document]
