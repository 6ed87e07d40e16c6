"""Good until: when each satisfied row lapses if the start slips.

The scheme's own clauses are run again at each moment when one of their comparisons changes its answer.
"""

from collections.abc import Callable
from datetime import datetime, timedelta, tzinfo
from functools import lru_cache
from math import floor
from typing import Any, NamedTuple

from prestart.engine.backends.choice import engine_for
from prestart.engine.backends.compiled_source import Join, Scope, tuple_of
from prestart.engine.backends.joins import Indexes, Solve
from prestart.engine.derivation import Derived
from prestart.engine.good_until.time_dependence import ActualRates, Drift, Rates, TimeDependence, time_dependence
from prestart.facts.values import DAY, YEARS, Exact, exact, moment_of
from prestart.rules.operators import COMPARATORS
from prestart.rules.program import Atom, Program, Row
from prestart.rules.scheme import SATISFIED

# A package of many records gets fewer runs, so that the search costs no more than a few checks of the largest.
_MOST_RUNS, _FEWEST_RUNS, _RECORD_RUNS = 32, 2, 2_000
_END_OF_TIME = exact(datetime(YEARS[-1], 12, 31).date())
_SATISFIED = SATISFIED.lower()
_Test = Callable[[Exact, int], bool]


class Lapse(NamedTuple):
    # The latest start, to the second, at which it still holds.
    good_until: datetime
    # The verdict one second later. None where the search stopped first, so that it may hold for longer.
    then: str | None

    @property
    def at(self) -> datetime:
        return self.good_until.replace(microsecond=0) + timedelta(seconds=1)


class Lapses(NamedTuple):
    # By control and subject. A satisfied row that is not here never lapses.
    rows: dict[Row, Lapse]
    # When every row first stops being satisfied, counting any that a later start would add.
    package: Lapse | None


class _GapFinder(NamedTuple):
    drift: Drift
    test: _Test
    # For each way through the drift's body, it finds how far the left side is above the right.
    find: Solve
    # The predicates that must have rows, of those that the start cannot change.
    needs: set[str]


def find_lapses(program: Program, derived: Derived, zone: tzinfo, records: int, engine: str) -> Lapses:
    dependence, update = time_dependence(program), engine_for(program, engine).update
    waiting = {row[:2] for row in derived["verdict"] if row[2] == _SATISFIED}
    all_satisfied = bool(waiting) and len(waiting) == len(derived["verdict"])
    rows: dict[Row, Lapse] = {}
    package = None
    runs = max(_FEWEST_RUNS, min(_MOST_RUNS, _RECORD_RUNS // max(records, 1)))
    starts: list[Any] = [start for (start,) in derived["start"]]
    now = starts[0] if starts else None
    # Most rest on something that this package lacks, and that no later start would give it.
    finders = [each for each in _gap_finders(dependence) if all(map(derived.__getitem__, each.needs))]
    while (waiting or all_satisfied) and now is not None:
        later = floor(now) + 1 if dependence.drifts is None else _next_crossing(dependence, finders, derived, now, zone)
        if later > _END_OF_TIME:
            break
        last = moment_of(max(now, later - 1))
        if not runs or dependence.drifts is None:
            rows |= dict.fromkeys(waiting, Lapse(last, None))
            return Lapses(rows, Lapse(last, None) if all_satisfied else package)
        runs, now, day = runs - 1, later, exact(moment_of(later).astimezone(zone).date())
        derived = update(derived, {"start": [(now,)], "start_day": [(day,)]}, dependence.predicates)
        failing = {row[:2]: str(row[2]).upper() for row in derived["verdict"] if row[2] != _SATISFIED}
        rows |= {key: Lapse(last, failing[key]) for key in waiting & failing.keys()}
        waiting -= failing.keys()
        if all_satisfied and (failing or not derived["verdict"]):
            all_satisfied, package = False, Lapse(last, min(failing.values(), default=None))
    return Lapses(rows, package)


def _next_crossing(
    dependence: TimeDependence, finders: list[_GapFinder], derived: Derived, now: Exact, zone: tzinfo
) -> int:
    """The first whole second after `now` at which some comparison gives another answer."""
    midnight = floor(exact(moment_of(now).astimezone(zone).replace(hour=0, minute=0, second=0, microsecond=0)))

    def soonest(gap: Exact, test: _Test, rates: Rates, first: int) -> int:
        for with_start, with_day in rates:
            # Sides that are moving apart never cross.
            is_closing = with_start and gap * with_start <= 0
            if is_closing and (second := _first_change(gap, test, with_start, now)) is not None:
                first = min(first, second)
            if with_day and (days := 1 if with_start else _first_change(gap, test, with_day * DAY, 0)):
                first = min(first, midnight + days * DAY)
        return first

    actual, first = ActualRates(dependence, derived), floor(_END_OF_TIME) + 1
    indexes: Indexes = {}
    for drift, test, find_gaps, _ in finders:
        gaps: dict[Any, Any] = {}
        find_gaps(derived, indexes, gaps)
        for gap, premises in gaps:
            sooner = soonest(gap, test, drift.rates, first)
            if sooner < first and drift.is_mixed:
                sooner = soonest(gap, test, actual.of_drift(drift, premises), first)
            first = sooner
    return first


@lru_cache(maxsize=8)
def _gap_finders(dependence: TimeDependence) -> list[_GapFinder]:
    finders = []
    # A mixed one is dear to look into, and is looked into only if it could come before all those so far.
    for drift in sorted(dependence.drifts or (), key=lambda each: each.is_mixed):
        scope, (left, sign, right, _) = Scope(), drift.comparison
        join = Join(scope, dict(enumerate(drift.body)))
        premises = tuple_of(join.premises() if drift.is_mixed else ())
        lines = join.lines(f"out[{join.spell(left)} - {join.spell(right)}, {premises}] = ()")
        needs = {it.predicate for it in drift.body if isinstance(it, Atom) and not it.negated} - dependence.predicates
        finders.append(_GapFinder(drift, COMPARATORS[sign].test, scope.function(lines), needs))
    return finders


def _first_change(gap: Exact, test: _Test, rate: Exact, now: Exact) -> int | None:
    """The first whole step after `now` at which `test(gap, 0)` changes, where the gap grows by `rate` a step."""
    # The sides meet at this step, or between it and the next.
    level = (now * rate - gap) // rate
    for step in (level, level + 1):
        if step > now and test(gap + rate * (step - now), 0) != test(gap, 0):
            return step
    return None
