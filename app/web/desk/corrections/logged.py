"""The corrections behind a logged reading."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from prestart.facts.person import TYPED
from prestart.facts.reading import Reading, Settled
from prestart.log.entry import CORRECTION, Entry
from prestart.log.replaying.replay import reading_of
from prestart.log.store import DecisionLog
from prestart.web.desk.corrections.answers import PERSON, is_misfit


class LoggedCorrection(NamedTuple):
    entry: Entry
    before: Reading
    after: Reading

    def as_answer(self) -> Settled:
        """Works out what was done from the two readings. An earlier release did not record it."""
        entry, before, after = self
        removed = tuple(it for it in before.records if it not in after.records)
        added = tuple(it for it in after.records if it not in before.records)
        doubts = tuple(it for it in before.doubts if it not in after.doubts)
        return Settled(
            answer="corrected" if removed or added else "right" if any(it.unconfirmed for it in doubts) else "nothing",
            person=entry.person or "",
            known_by=entry.known_by or TYPED,
            why=entry.why or "",
            doubts=doubts,
            removed=removed,
            added=added,
        )


def corrections_in(log: DecisionLog, entry: Entry) -> Iterator[LoggedCorrection]:
    """The corrections that an entry's reading still carries, newest first."""
    while entry.is_decision and entry.about:
        reading, earlier = reading_of(log, entry), log.entry(entry.about)
        if entry.kind != CORRECTION and PERSON not in reading.read_by:
            return
        if entry.kind == CORRECTION:
            yield LoggedCorrection(entry, reading_of(log, earlier), reading)
        elif entry.undoes and earlier.parts.get("reading") != entry.parts["reading"]:
            # It has the reading from before the act that it undid.
            earlier = log.entry(log.entry(entry.undoes).about or earlier.number)
        entry = earlier


def unlisted_in(reading: Reading, corrections: Iterable[LoggedCorrection]) -> list[LoggedCorrection]:
    """The corrections that an earlier release did not list in the reading, oldest first."""

    def answers(it: Reading) -> object:
        return it.settled, [*filter(is_misfit, it.doubts)]

    found: list[LoggedCorrection] = []
    for each in corrections:
        if answers(each.after) != answers(reading):
            break
        if each.before.settled == each.after.settled:
            found.insert(0, each)
        reading = each.before
    return found
