"""Which permits of a batch each one names. What follows from that is for a scheme's clauses."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any

from prestart.engine.conflicts.summary import Summary
from prestart.engine.report import ControlRow, Report
from prestart.facts.places import PlaceName, place_name
from prestart.facts.references import NumberIndex
from prestart.facts.same_place import (
    all_equipment,
    are_rivals,
    are_worded_alike,
    equipment_listed,
    equipment_of,
    is_for,
)
from prestart.rules.scheme import SATISFIED, UNDETERMINED, Depends

_MOST_NAMED = 3
_Facts = dict[str, Sequence[Sequence[Any]]]
STANDINGS = ("held", "clear")
_CLEAR: _Facts = {"clear": [()]}


class LinkedPermits:
    def __init__(self, depends: Depends, summaries: Sequence[Summary]) -> None:
        self._depends, self._summaries = depends, summaries
        # A number that is only proposed, or is only an unread package's id, belongs to a permit that is held.
        self._bearing = NumberIndex(
            (number, position)
            for position, each in enumerate(summaries)
            for number in ([each.id] if each.unread_at is not None else _texts(each, depends.number))
        )

    def named(self) -> list[int]:
        """The permits that some other depends on."""
        return sorted({other for position in range(len(self._summaries)) for other, _ in self._named_by(position)})

    def facts_for(self, position: int) -> dict[int, _Facts]:
        """For each permit that it depends on, at any remove: what it is told besides that permit's own summary."""
        spellings: dict[int, dict[str, None]] = {}
        waiting = [position]
        while waiting:
            for other, number in self._named_by(waiting.pop()):
                if other != position:
                    waiting += [] if other in spellings else [other]
                    spellings.setdefault(other, {})[number] = None
        own, theirs = self._places(position), {other: self._places(other) for other in spellings}
        work = {other: _texts(self._summaries[other], self._depends.work) for other in spellings}

        def is_covered(other: int) -> bool:
            """A lockout of one tank and hot work on the next do not add up to a lockout of both."""
            covered = all_equipment(name for it, names in theirs.items() if work[it] == work[other] for name in names)
            return all(equipment_listed(name) <= covered for name in own)

        return {
            other: {
                self._depends.number: [(number,) for number in numbers],
                "elsewhere": [()] * (not is_covered(other) or _are_apart(own, theirs[other])),
            }
            for other, numbers in spellings.items()
        }

    def _named_by(self, position: int) -> Iterator[tuple[int, str]]:
        for number in _texts(self._summaries[position], self._depends.names):
            yield from ((other, number) for other in self._bearing.find(number) if other != position)

    def _places(self, position: int) -> list[PlaceName]:
        """As each was written."""
        places = self._summaries[position].places(self._depends.place)
        return [place_name(text) for place, texts in places for text in texts or [place]]


def _are_apart(own: list[PlaceName], theirs: list[PlaceName]) -> bool:
    pairs = [*product(own, theirs)]
    if all_equipment(own) and all_equipment(theirs):
        sharing = [(one, other) for one, other in pairs if equipment_of(one) & equipment_of(other)]
        return not sharing or any(_is_set_apart(*pair) for pair in sharing if pair[0] not in theirs)
    return bool(pairs) and not any(are_worded_alike(*pair) for pair in pairs)


def _is_set_apart(own: PlaceName, theirs: PlaceName) -> bool:
    """It may be for more equipment than ours, but not for something that only goes by our number."""
    return are_rivals(own, theirs) or (equipment_of(theirs) <= equipment_of(own) and not is_for(theirs, own))


def _texts(summary: Summary, predicate: str) -> list[str]:
    return sorted({text for each in summary.versions() for (text,) in each.facts.get(predicate, ())})


def assumed_clear(summary: Summary) -> Summary:
    return _with(summary, _CLEAR, _CLEAR)


def with_standing(summary: Summary, report: Report | None) -> Summary:
    """`report` is the permit's own, made as if all that it depends on were clear."""
    if report is None:
        unread: _Facts = {"held": [("it could not be checked",)]}
        return _with(summary, unread, unread)
    final = _CLEAR if report.may_start else _held(report.controls)
    if report.provisional is None:
        return _with(summary, final, final)
    is_clear = bool(report.provisional) and all(row.verdict == SATISFIED for row in report.provisional)
    return _with(summary, final, _CLEAR if is_clear else _held(report.provisional))


def _held(rows: Sequence[ControlRow]) -> _Facts:
    failing = [f"{row.name} is {row.verdict}" for row in rows if row.verdict not in (SATISFIED, UNDETERMINED)]
    more = f" and {len(failing) - _MOST_NAMED} more fail" if failing[_MOST_NAMED:] else ""
    return {"held": [(", ".join(failing[:_MOST_NAMED]) + more or "it has points to settle",)]}


def _with(summary: Summary, final: _Facts, provisional: _Facts) -> Summary:
    proposed = summary.provisional or summary
    if summary.provisional or provisional != final:
        summary = summary._replace(provisional=proposed._replace(facts=proposed.facts | provisional))
    return summary._replace(facts=summary.facts | final)
