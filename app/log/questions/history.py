"""What the log says of one decision, as the facts of rules/log_predicates.py."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import pairwise

from prestart.facts.person import TYPED
from prestart.log.entry import CHECK, CORRECTION, NOTHING_FOUND, START_MOVED, Act, Entry, Listed
from prestart.log.jobs.acts import standing_confirmations
from prestart.log.jobs.standing import Standing
from prestart.log.store import DecisionLog
from prestart.rules.program import Row


class History:
    def __init__(self, log: DecisionLog, standing: Standing, entry: Entry) -> None:
        self._log, self._standing, self._entry = log, standing, entry
        self._listed = standing.listed[entry.number]

    def facts(self, predicate: str) -> list[Row]:
        """Each predicate has the method of its name."""
        rows: Iterable[Row] = getattr(self, predicate)()
        return list(rows)

    def log_entry(self) -> Iterator[Row]:
        yield self._entry.number, _logged_at(self._entry)

    def log_job(self) -> Iterator[Row]:
        yield self._entry.package, self._entry.asset, self._entry.job

    def log_released(self) -> list[Row]:
        return [()] if self._entry.outcome == NOTHING_FOUND else []

    def log_confirmed(self) -> Iterator[Row]:
        # Most decisions have no act at all, and a query asks this of each.
        if self._listed.same_as or self._acts_on(self._listed):
            yield from map(_who, standing_confirmations(self._log, self._listed))

    def log_corrected(self) -> Iterator[Row]:
        if any(each.kind == CORRECTION for each in self._lineage()):
            for entry in self._not_undone():
                if entry.kind == CORRECTION and self._has_its_document(entry):
                    yield entry.number, *_who(entry)

    def log_cleared(self) -> Iterator[Row]:
        """An act that was undone cleared nothing, and nor did one whose document has since been replaced."""
        if self._entry.outcome != NOTHING_FOUND or len(self._lineage()) == 1:
            return
        for entry, before in pairwise(self._not_undone()):
            if not self._has_its_document(entry):
                return
            if before.outcome != NOTHING_FOUND:
                yield from ((act.cause, act.package, *self._behind(act, entry)) for act in _because(entry))
                return

    def log_act(self) -> Iterator[Row]:
        waiting = self._lineage()
        waiting += [it for it in self._standing.earlier(self._entry.number) if it.number in self._standing.late]
        while waiting:
            each = waiting.pop()
            waiting += [act for act in self._acts_on(each) if act.kind not in (CHECK, CORRECTION)]
            if each.person:
                yield each.number, _cause(each), *_who(each)

    def log_replaced(self) -> Iterator[Row]:
        return ((each.number,) for each in self._lineage()[1:])

    def log_earlier_verdict(self) -> Iterator[Row]:
        for each in self._lineage()[1:]:
            for row in self._log.entry(each.number).verdicts:
                yield each.number, row.control, row.subject, row.verdict.lower()

    def _lineage(self) -> list[Listed]:
        """It, and then all that it replaced. A late decision follows the decision of the day."""
        standing, number = self._standing, self._entry.number
        of_the_day = standing.listed[standing.late.get(number, number)]
        earlier = [of_the_day, *standing.earlier(of_the_day.number)]
        return [self._listed, *(it for it in earlier if it.number != number and it.number not in standing.late)]

    def _acts_on(self, listed: Listed) -> list[Listed]:
        return self._standing.about.get(listed.number, [])

    def _not_undone(self) -> Iterator[Entry]:
        """An undoing and the act that it undid are both passed over. So is a check made beside the board."""
        undone, lineage = set[int](), self._lineage()
        decisions = {each.number for each in lineage}
        for entry in (self._log.entry(each.number) for each in lineage if each.number not in undone):
            if entry.undoes in decisions:
                undone.add(entry.undoes)
            elif "board" in entry.parts or "board" not in self._entry.parts or entry.kind != CHECK:
                yield entry

    def _has_its_document(self, entry: Entry) -> bool:
        return entry.parts.get("document") == self._entry.parts.get("document")

    def _behind(self, act: Act, entry: Entry) -> Row:
        """An act on another package has its reason in an entry of its own, logged at the same time."""
        said: Entry | Listed = entry
        if act.package != entry.package:
            own = [each for each in self._standing.of_package.get(act.package, ()) if each.person == act.person]
            said = min(own, key=lambda each: abs(each.number - entry.number)) if own else entry
        return act.person or "", (act.known_by or TYPED) * bool(act.person), _logged_at(entry), said.why or ""


def _because(entry: Entry) -> tuple[Act, ...]:
    """The command line and earlier releases do not say, so then it is the entry's own act."""
    return entry.because or (Act(_cause(entry), entry.package, entry.person, entry.known_by),)


def _cause(entry: Entry | Listed) -> str:
    if entry.kind != CHECK:
        return entry.kind
    return entry.cause or (START_MOVED if entry.person and entry.about else CHECK)


def _who(entry: Entry | Listed) -> Row:
    return entry.person or "", entry.known_by or TYPED, _logged_at(entry), entry.why or ""


def _logged_at(entry: Entry | Listed) -> int:
    return int(datetime.fromisoformat(entry.logged_at).timestamp())
