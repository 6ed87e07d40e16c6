"""The first pass over a batch: a small summary of what each permit tells the others."""

from collections.abc import Hashable, Sequence
from datetime import datetime
from functools import lru_cache
from itertools import product
from math import ceil, floor, inf
from typing import Any, NamedTuple

from prestart.engine.backends.choice import DEFAULT_ENGINE, engine_for
from prestart.engine.inputs.context import Cell, Context
from prestart.engine.inputs.given import Given, given_to
from prestart.engine.inputs.names import own_names
from prestart.engine.provisional import provisional_reading
from prestart.facts.places import key_of, place_name
from prestart.facts.reading import Doubt, Reading, Record
from prestart.facts.zones import zones_at_offset
from prestart.rules.program import Program
from prestart.rules.scheme import Scheme
from prestart.rules.shared import shared_predicates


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

    def versions(self) -> list["Summary"]:
        return [self, self.provisional] if self.provisional else [self]

    def proposed_places(self) -> list[str]:
        """The texts for each place that it occupies only if its proposals are right, or a doubted row means it."""
        read = {key_of(place) for place, _ in self.places("occupies")}
        proposed = self.every_place("occupies")
        return sorted({text for place, texts in proposed if key_of(place) not in read for text in texts or [place]})

    def places(self, predicate: str) -> list[tuple[str, Sequence[str]]]:
        return [(place, self.known_as.get(place, ())) for (place,) in self.facts.get(predicate, ())]

    def every_place(self, predicate: str) -> list[tuple[str, Sequence[str]]]:
        """As read, as proposed, and as a doubted row of a register may have it."""
        perhaps = self.perhaps_at if predicate == "occupies" else ()
        places = [place for each in self.versions() for place in each.places(predicate)]
        return places + [(place, [text]) for text in perhaps for place in place_name(text).places]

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
    given = given_to(scheme, reading.model_copy(update={"doubts": doubts}) if unsure else reading, start, context)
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
        # It was suspended under a scheme that could say so. This one cannot, but a doubt holds the neighbours too.
        return reading.model_copy(update={"doubts": (*reading.doubts, Doubt(quote="", reason=""))})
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
    derived: dict[str, Any] = engine_for(_first_pass(scheme), engine, proofs=False).evaluate(given.facts)
    facts: dict[str, Sequence[Sequence[Any]]] = {
        name: sorted((tuple(map(_cell, row)) for row in derived[name]), key=str)
        for name in shared_predicates(scheme.file)
        if derived[name]
    }
    # The index works in whole seconds, so a span is widened to them.
    for name, rounded in (("occupies_from", floor), ("occupies_until", ceil)):
        facts |= {name: [(rounded(time),) for (time,) in sorted(derived[name])]} if name in facts else {}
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


@lru_cache(maxsize=16)
def _first_pass(scheme: Scheme) -> Program:
    """Only the clauses that the shared predicates rest on."""
    program = scheme.program
    return Program(program.predicates, program.strata_behind(shared_predicates(scheme.file)), program.facts)


def _cell(value: Hashable) -> Cell:
    return value if isinstance(value, str | int) else str(value)
