"""The second pass over a batch: an index that finds the permits that can meet, and what each is told of them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from typing import Any

from prestart.engine.conflicts.linked_permits import STANDINGS, LinkedPermits, assumed_clear, with_standing
from prestart.engine.conflicts.summary import Summary
from prestart.engine.conflicts.timeline import Timeline
from prestart.engine.inputs.context import Context, Neighbourhood, OtherPermit, UnreadPermit
from prestart.engine.inputs.names import PlaceMeetings
from prestart.engine.report import Report
from prestart.facts.places import key_of
from prestart.rules.scheme import Scheme
from prestart.rules.shared import told_predicates

_MOST_UNPLACED_NAMED = 10


class Neighbours:
    """Building it and asking it both cost what the overlaps cost, and not what all pairs would."""

    def __init__(self, scheme: Scheme, summaries: Iterable[Summary]) -> None:
        self.summaries = list(summaries)
        self._read = {name.removeprefix("other_") for name in told_predicates(scheme.file) if name in scheme.reads}
        columns = {name: scheme.program.predicates[f"other_{name}"].columns for name in self._read}
        self._untimed = {name for name, its in columns.items() if all(column.type != "time" for column in its)}
        # Without its times, nothing shows that it is still in force.
        self._untimed.discard("clear")
        self._linked = LinkedPermits(scheme.file.depends, self.summaries) if scheme.file.depends else None
        self._occupying, self._reaching = (_PlacesAndTimes(self.summaries, name) for name in ("occupies", "reaches"))
        self._unplaced = [position for position, each in enumerate(self.summaries) if not each.is_placed]

    def with_standings(self, decide: Callable[[int, "Neighbours"], Report | None]) -> "Neighbours":
        """Each permit that another depends on is first decided by itself, as if all that it depends on were clear.

        So no order is needed, and a ring of permits is held only by a fault in it.
        """
        if not self._linked or not (named := self._linked.named()):
            return self
        assuming_clear, settled = copy(self), copy(self)
        assuming_clear.summaries, settled.summaries = [*self.summaries], [*self.summaries]
        for position in named:
            assuming_clear.summaries[position] = assumed_clear(self.summaries[position])
        for position in named:
            settled.summaries[position] = with_standing(self.summaries[position], decide(position, assuming_clear))
        return settled

    def around(self, position: int, context: Context) -> Context:
        """The context of the permit at that position, with what the others tell it."""
        own = self.summaries[position]
        met = {*self._occupying.meeting(own, "reaches"), *self._reaching.meeting(own, "occupies")} - {position}
        named = self._linked.facts_for(position) if self._linked else {}
        others = [self.summaries[each] for each in sorted(met)]
        read = [
            _with_links(self.summaries[each], named.get(each))
            for each in sorted({*met, *named})
            if each in named or self.summaries[each].unread_at is None
        ]
        unread = tuple(UnreadPermit(id=each.id, asset=each.unread_at) for each in others if each.unread_at)
        # A proposal is no evidence, so where a permit is only proposed to be, it counts as one that was not read.
        perhaps = (UnreadPermit(id=each.id, asset=text) for each in others for text in each.proposed_places())
        provisional = None
        if any(each.provisional for each in read):
            seen = (
                self._as_seen((each.provisional or each)._replace(id=each.id, leeway=each.leeway), own) for each in read
            )
            provisional = Neighbourhood(others=tuple(seen), unread=unread)
        unplaced = [each for each in self._unplaced[: _MOST_UNPLACED_NAMED + 1] if each != position]
        return context.model_copy(
            update={
                "others": tuple(self._as_seen(each, own) for each in read),
                "unread": (*unread, *perhaps),
                "provisional": provisional,
                "unplaced": tuple(self.summaries[each].id for each in unplaced[:_MOST_UNPLACED_NAMED]),
                "unplaced_count": len(self._unplaced) - (not own.is_placed),
            }
        )

    def _as_seen(self, summary: Summary, by: Summary) -> OtherPermit:
        """Its times are not known, if they overlap the other's only in another zone."""
        is_unsure = not _overlap(summary.span(), by.span()) and _overlap(summary.loose_span(), by.loose_span())
        facts = {name: it for name, it in summary.facts.items() if name in (self._untimed if is_unsure else self._read)}
        values = {value for rows in facts.values() for row in rows for value in row}
        known_as = {place: texts for place, texts in summary.known_as.items() if place in values}
        return OtherPermit.model_validate({"id": summary.id, "facts": facts, "known_as": known_as})


def _with_links(summary: Summary, more: dict[str, Sequence[Sequence[Any]]] | None) -> Summary:
    """Whether it is held is told only to those that depend on it, so that no other report changes with that."""
    facts = {name: rows for name, rows in summary.facts.items() if more or name not in STANDINGS}
    for name, rows in (more or {}).items():
        facts |= {name: [*dict.fromkeys(map(tuple, (*facts.get(name, ()), *rows)))]} if rows else {}
    return summary._replace(facts=facts, provisional=summary.provisional and _with_links(summary.provisional, more))


class _PlacesAndTimes:
    """For one predicate: which permits have each place in it, and when, whether as read or as proposed."""

    def __init__(self, summaries: Sequence[Summary], predicate: str) -> None:
        spans: dict[str, list[tuple[float, float, int]]] = defaultdict(list)
        for position, summary in enumerate(summaries):
            span = (*_widest_span(summary), position)
            for key in {key_of(place) for place, _ in summary.every_place(predicate)}:
                spans[key].append(span)
        self._timelines = {key: Timeline(each) for key, each in spans.items()}
        self._meetings = PlaceMeetings(place for summary in summaries for place in summary.every_place(predicate))

    def meeting(self, summary: Summary, predicate: str) -> Iterator[int]:
        span = _widest_span(summary)
        for key in {key for place in summary.every_place(predicate) for key in self._meetings.of(*place)}:
            if key in self._timelines:
                yield from self._timelines[key].during(*span)


def _overlap(one: tuple[float, float], other: tuple[float, float]) -> bool:
    return one[0] < other[1] and other[0] < one[1]


def _widest_span(summary: Summary) -> tuple[float, float]:
    begins, ends = zip(*(each.loose_span() for each in summary.versions()), strict=True)
    return min(begins), max(ends)
