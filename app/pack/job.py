"""Which entries belong to one job."""

from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from prestart.facts.errors import InputError
from prestart.log.entry import CHECK, HANDOVER, REMOVAL, Entry, Listed, storable
from prestart.log.jobs.standing import Standing
from prestart.log.store import DecisionLog


class Job(NamedTuple):
    # Oldest first.
    entries: list[Entry]
    # The last entry of the log that was looked at. One that was added since may be the job's too.
    as_of: int


def job_of(log: DecisionLog, number: int) -> Job:
    """Each decision that replaced this one or gave way to it, and every act on any of them."""
    standing, found, waiting = Standing(log), dict[int, Entry](), [log.entry(number)]
    if waiting[0].kind == HANDOVER:
        raise InputError(f"entry {number} is a hand-over of the whole desk: give an entry of one job")
    while waiting:
        if (entry := waiting.pop()).number in found:
            continue
        found[entry.number] = entry
        linked = [standing.replacement(entry.number), *(it.number for it in standing.earlier(entry.number))]
        linked += [it.number for it in standing.about.get(entry.number, ()) if not _may_be_another(it)]
        linked += [] if _may_be_another(entry) else [entry.about]
        waiting += [log.entry(each) for each in linked if each and each not in found]
        alike = (it for it in standing.of_package[storable(entry.package)] if it.work_start == entry.work_start)
        others = (log.entry(it.number) for it in alike if it.kind == CHECK and it.number not in found)
        waiting += [other for other in others if _job_key(other) == _job_key(entry)]
    return Job([found[each] for each in sorted(found)], standing.head)


def handovers_of(job: Iterable[Entry], others: Iterable[Entry]) -> Iterator[Entry]:
    """Those of its own board, made while it was on it."""
    board = None
    for entry in sorted([*job, *(each for each in others if each.kind == HANDOVER)], key=lambda each: each.number):
        if entry.kind == HANDOVER:
            yield from [entry] * (entry.scheme == board)
        elif entry.kind == REMOVAL:
            board = None
        elif "board" in entry.parts:
            board = entry.scheme


def left_out(job: list[Entry], others: Iterable[Entry]) -> Iterator[int]:
    """The entries that must be this job's, by what they and its own say, and that it lacks."""
    own = {each.number: each for each in job}
    known = {_job_key(each) for each in job if each.kind == CHECK}
    yield from (each.about for each in job if each.about and each.about not in own and not _may_be_another(each))
    for other in others:
        is_about_it = other.about in own and not _may_be_another(other)
        if is_about_it or (other.kind == CHECK and _job_key(other) in known):
            yield other.number


def _job_key(entry: Entry) -> Hashable:
    """Checks that agree in all this are of one job, wherever they were made."""
    permit = (entry.permit, entry.places) if entry.permit else entry.parts.get("document", entry.hash)
    return entry.scheme, entry.package, entry.work_start, permit


def _may_be_another(entry: Entry | Listed) -> bool:
    """An earlier release's desk took any file of the same name for a new copy, and logged no cause."""
    return entry.kind == CHECK and not entry.cause and not entry.person
