"""The first pass over a batch: a small summary of each permit, and an index that finds those that can meet."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from copy import copy
from datetime import datetime
from functools import lru_cache
from itertools import product
from math import ceil, floor, inf
from typing import Any, NamedTuple

from prestart.engine.backends.choice import DEFAULT_ENGINE, engine_for
from prestart.engine.inputs.context import Cell, Context, Neighbourhood, OtherPermit, UnreadPermit
from prestart.engine.inputs.given import Given, given_to
from prestart.engine.inputs.linked_permits import STANDINGS, Dependence, assumed_clear, with_standing
from prestart.engine.inputs.names import PlaceMeetings, own_names
from prestart.engine.provisional import provisional_reading
from prestart.engine.report import Report
from prestart.facts.places import key_of, place_name
from prestart.facts.reading import Doubt, Reading, Record
from prestart.facts.zones import zones_at_offset
from prestart.rules.language.two_pass_check import shared_predicates, told_predicates
from prestart.rules.program import Program
from prestart.rules.scheme import Scheme

_MOST_UNPLACED_NAMED = 10


class Summary(NamedTuple):
    """Plain JSON. Each place in `facts` has the texts that it goes by in `known_as`."""

    id: str
    facts: dict[str, Sequence[Sequence[Any]]]
    known_as: dict[str, Sequence[str]]
    # Whether anything says where its work is.
    is_placed: bool
    # The desk's asset, for a package that could not be read. None for one that could.
    unread_at: str | None = None
    # What it would tell the others if its proposals were right and its doubts lifted. None where that is the same.
    provisional: "Summary | None" = None
    # The places in rows of registers that could be about it.
    perhaps_at: Sequence[str] = ()
    # The seconds by which its span could begin sooner and end later, if its zone was assumed and clocks change in it.
    leeway: Sequence[int] = ()

    def to_json(self) -> dict[str, Any]:
        written = self._asdict()
        written = {key: it for key, it in written.items() if it or key not in ("provisional", "perhaps_at", "leeway")}
        return written | ({"provisional": self.provisional.to_json()} if self.provisional else {})

    @classmethod
    def from_json(cls, kept: dict[str, Any]) -> "Summary":
        provisional = cls.from_json(kept["provisional"]) if "provisional" in kept else None
        return cls(**kept)._replace(provisional=provisional)

    def versions(self) -> list["Summary"]:
        return [self, self.provisional] if self.provisional else [self]

    def proposed_places(self) -> list[str]:
        """The texts for each place that it occupies only if its proposals are right, or a doubted row means it."""
        read = {key_of(place) for place, _ in self.places("occupies")}
        proposed = _every_place(self, "occupies")
        return sorted({text for place, texts in proposed if key_of(place) not in read for text in texts or [place]})

    def places(self, predicate: str) -> list[tuple[str, Sequence[str]]]:
        return [(place, self.known_as.get(place, ())) for (place,) in self.facts.get(predicate, ())]

    def span(self) -> tuple[float, float]:
        begins = min((time for (time,) in self.facts.get("occupies_from", ())), default=-inf)
        ends = max((time for (time,) in self.facts.get("occupies_until", ())), default=inf)
        return min(begins, ends), max(begins, ends)

    def loose_span(self) -> tuple[float, float]:
        (begins, ends), (sooner, later) = self.span(), self.leeway or (0, 0)
        return begins - sooner, ends + later


def summary_of(
    scheme: Scheme,
    package: str,
    reading: Reading,
    start: datetime | None,
    context: Context,
    *,
    engine: str = DEFAULT_ENGINE,
) -> Summary:
    reading = _as_suspended(scheme, reading) if context.is_suspended else reading
    # Whatever a doubt says that it is about, the kinds of record that it proposes are in doubt too.
    proposed = {each.record for doubt in reading.doubts for each in doubt.proposals} & scheme.shape.records.keys()
    unsure = proposed.union(reading.date_order.unsure_for_others if reading.date_order else ())
    doubts = (*reading.doubts, *(Doubt(quote="", reason="", record=name) for name in sorted(unsure)))
    given = given_to(scheme, reading.model_copy(update={"doubts": doubts}), start, context)
    is_placed = bool(context.asset or own_names(scheme.shape, reading.confirmed())["place"])
    summary = _summary(scheme, package, given, engine, is_placed=is_placed)
    perhaps_at = given.names.doubted_places if "occupies" in summary.facts else ()
    if given.doubts:
        given = given_to(scheme, provisional_reading(scheme.shape, reading), start, context, provisionally=True)
        provisional = _summary(scheme, package, given, engine, is_placed=is_placed)
        summary = summary if provisional == summary else summary._replace(provisional=provisional)
    return summary._replace(perhaps_at=tuple(perhaps_at), leeway=_leeway(reading, start, summary.span()))


def _as_suspended(scheme: Scheme, reading: Reading) -> Reading:
    if (standing := scheme.file.standing) is None:
        return reading
    status = Record(type=standing.status, fields={scheme.shape.records[standing.status].sole_field: standing.suspended})
    others = (it for it in reading.records if it.type not in (standing.status, standing.closed_by))
    return reading.model_copy(update={"records": (*others, status)})


def _leeway(reading: Reading, start: datetime | None, span: tuple[float, float]) -> tuple[int, ...]:
    """The start's offset was lent to its times. A place with that offset may have had another at some of them."""
    if start is None or reading.zone is None or reading.zone.source != "start":
        return ()
    lent = {
        it for it in reading.times() if it.utcoffset() == start.utcoffset() and span[0] <= it.timestamp() <= span[1]
    }
    # An hour that the clocks repeat has two meanings.
    others = product(lent, zones_at_offset(start), (0, 1))
    shifts = {0, *(round(it.replace(tzinfo=zone, fold=fold).timestamp() - it.timestamp()) for it, zone, fold in others)}
    return (-min(shifts), max(shifts)) if any(shifts) else ()


def _summary(scheme: Scheme, package: str, given: Given, engine: str, *, is_placed: bool) -> Summary:
    derived: dict[str, Any] = engine_for(_first_pass(scheme), engine).evaluate(given.facts)
    facts: dict[str, Sequence[Sequence[Any]]] = {
        name: sorted((tuple(map(_cell, row)) for row in derived[name]), key=str)
        for name in shared_predicates(scheme.file)
        if derived[name]
    }
    # The index works in whole seconds, so a span is widened to them.
    for name, rounded in (("occupies_from", floor), ("occupies_until", ceil)):
        facts |= {name: [(rounded(time),) for (time,) in derived[name]]} if name in facts else {}
    places = given.names.places.known_as
    values = (value for rows in facts.values() for row in rows for value in row)
    known_as: dict[str, Sequence[str]] = {value: places[value] for value in values if value in places}
    return Summary(package, facts, known_as, is_placed or bool(derived["occupies"]))


def unread_summary(package: str, asset: str, perhaps_at: Sequence[str] = ()) -> Summary:
    """It may be doing anything, at any time, on the asset in its desk row."""
    places = place_name(asset).places if asset else ()
    occupies = [(place,) for place in places]
    return Summary(
        package, {"occupies": occupies}, dict.fromkeys(places, (asset,)), bool(asset), asset, None, perhaps_at
    )


class Neighbours:
    """Building it and asking it both cost what the overlaps cost, and not what all pairs would."""

    def __init__(self, scheme: Scheme, summaries: Iterable[Summary]) -> None:
        self.summaries = list(summaries)
        self._read = {name.removeprefix("other_") for name in told_predicates(scheme.file) if name in scheme.reads}
        columns = {name: scheme.program.predicates[f"other_{name}"].columns for name in self._read}
        self._untimed = {name for name, its in columns.items() if all(column.type != "time" for column in its)}
        # Without its times, nothing shows that it is still in force.
        self._untimed.discard("clear")
        self._dependence = Dependence(scheme.file.depends, self.summaries) if scheme.file.depends else None
        self._occupying, self._reaching = (_Whereabouts(self.summaries, name) for name in ("occupies", "reaches"))
        self._unplaced = [position for position, each in enumerate(self.summaries) if not each.is_placed]

    def with_standings(self, decide: Callable[[int, "Neighbours"], Report | None]) -> "Neighbours":
        """Each permit that another depends on is first decided by itself, as if all that it depends on were clear.

        So no order is needed, and a ring of permits is held only by a fault in it.
        """
        if not self._dependence or not (named := self._dependence.named()):
            return self
        hopeful, settled = copy(self), copy(self)
        hopeful.summaries, settled.summaries = [*self.summaries], [*self.summaries]
        for position in named:
            hopeful.summaries[position] = assumed_clear(self.summaries[position])
        for position in named:
            settled.summaries[position] = with_standing(self.summaries[position], decide(position, hopeful))
        return settled

    def around(self, position: int, context: Context) -> Context:
        """The context of the permit at that position, with what the others tell it."""
        own = self.summaries[position]
        met = {*self._occupying.meeting(own, "reaches"), *self._reaching.meeting(own, "occupies")} - {position}
        named = self._dependence.facts_for(position) if self._dependence else {}
        others = [self.summaries[each] for each in sorted(met)]
        read = [
            _as_told(self.summaries[each], named.get(each))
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


def _as_told(summary: Summary, more: dict[str, Sequence[Sequence[Any]]] | None) -> Summary:
    """Whether it is held is told only to those that depend on it, so that no other report changes with that."""
    facts = {name: rows for name, rows in summary.facts.items() if more or name not in STANDINGS}
    for name, rows in (more or {}).items():
        facts |= {name: [*dict.fromkeys(map(tuple, (*facts.get(name, ()), *rows)))]} if rows else {}
    return summary._replace(facts=facts, provisional=summary.provisional and _as_told(summary.provisional, more))


class _Whereabouts:
    """For one predicate: which permits have each place in it, and when, whether as read or as proposed."""

    def __init__(self, summaries: Sequence[Summary], predicate: str) -> None:
        spans: dict[str, list[tuple[float, float, int]]] = defaultdict(list)
        for position, summary in enumerate(summaries):
            span = (*_widest_span(summary), position)
            for key in {key_of(place) for place, _ in _every_place(summary, predicate)}:
                spans[key].append(span)
        self._timelines = {key: _Timeline(each) for key, each in spans.items()}
        self._meetings = PlaceMeetings(place for summary in summaries for place in _every_place(summary, predicate))

    def meeting(self, summary: Summary, predicate: str) -> Iterator[int]:
        span = _widest_span(summary)
        for key in {key for place in _every_place(summary, predicate) for key in self._meetings.of(*place)}:
            if key in self._timelines:
                yield from self._timelines[key].during(*span)


def _every_place(summary: Summary, predicate: str) -> list[tuple[str, Sequence[str]]]:
    perhaps = summary.perhaps_at if predicate == "occupies" else ()
    places = [place for each in summary.versions() for place in each.places(predicate)]
    return places + [(place, [text]) for text in perhaps for place in place_name(text).places]


def _overlap(one: tuple[float, float], other: tuple[float, float]) -> bool:
    return one[0] < other[1] and other[0] < one[1]


def _widest_span(summary: Summary) -> tuple[float, float]:
    begins, ends = zip(*(each.loose_span() for each in summary.versions()), strict=True)
    return min(begins), max(ends)


class _Timeline:
    """An interval tree in a sorted list: the middle of each range knows the latest end in that range."""

    def __init__(self, spans: list[tuple[float, float, int]]) -> None:
        self._spans = sorted(spans)
        self._latest = [-inf] * len(spans)
        self._fill(0, len(spans))

    def _fill(self, low: int, high: int) -> float:
        if low >= high:
            return -inf
        middle = (low + high) // 2
        self._latest[middle] = max(self._spans[middle][1], self._fill(low, middle), self._fill(middle + 1, high))
        return self._latest[middle]

    def during(self, first: float, last: float) -> Iterator[int]:
        """Spans that only touch are found too: whether that matters is for the clauses."""
        waiting = [(0, len(self._spans))]
        while waiting:
            low, high = waiting.pop()
            middle = (low + high) // 2
            if low >= high or self._latest[middle] < first:
                continue
            waiting.append((low, middle))
            begins, ends, position = self._spans[middle]
            if begins <= last:
                waiting.append((middle + 1, high))
                if ends >= first:
                    yield position


@lru_cache(maxsize=16)
def _first_pass(scheme: Scheme) -> Program:
    """Only the clauses that the shared predicates rest on."""
    program, needed = scheme.program, set(shared_predicates(scheme.file))
    strata = []
    for stratum in reversed(program.strata):
        if any(clause.predicate in needed for clause in stratum.clauses):
            strata.append(stratum)
            needed |= {atom.predicate for clause in stratum.clauses for atom in clause.atoms}
    tables = {name: rows for name, rows in program.facts.items() if name in needed}
    return Program(program.predicates, tuple(reversed(strata)), tables)


def _cell(value: Hashable) -> Cell:
    return value if isinstance(value, str | int) else str(value)
