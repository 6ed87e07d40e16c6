"""Good until: when each satisfied row lapses if the start slips.

The scheme's own clauses are run again at each moment when one of their comparisons changes its answer.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta, tzinfo
from fractions import Fraction
from functools import lru_cache
from math import ceil, floor
from typing import Any, NamedTuple

from prestart.engine.backends.compiled_source import Index, Join, Lookup, Module, index_of
from prestart.engine.derivation import Derived
from prestart.engine.good_until.incremental import with_changes
from prestart.engine.good_until.time_dependence import ActualRates, Binders, Motion, Rates, Watch, binders_of, motion_of
from prestart.engine.matching import OPERATORS
from prestart.facts.values import DAY, YEARS, Exact, exact, moment_of
from prestart.rules.program import Atom, Comparison, Program, Row, Var
from prestart.rules.scheme import SATISFIED

# A package of many records gets fewer runs, so that the search costs no more than a few checks of the largest.
_MOST_RUNS, _FEWEST_RUNS, _RECORD_RUNS = 32, 2, 2_000
_END_OF_TIME = exact(datetime(YEARS[-1], 12, 31).date())
_SATISFIED = SATISFIED.lower()


class Lapse(NamedTuple):
    # The latest start, to the second, at which it still holds.
    good_until: datetime
    # The verdict one second later. None where the search stopped first, so that it may hold for longer.
    then: str | None

    @property
    def at(self) -> datetime:
        return self.good_until.replace(microsecond=0) + timedelta(seconds=1)


@dataclass(frozen=True)
class Lapses:
    # By control and subject. A satisfied row that is not here never lapses.
    rows: dict[Row, Lapse]
    # When every row first stops being satisfied, counting any that a later start would add.
    package: Lapse | None


def find_lapses(program: Program, derived: Derived, zone: tzinfo, records: int, engine: str) -> Lapses:
    motion = motion_of(program)
    waiting = {row[:2] for row in derived["verdict"] if row[2] == _SATISFIED}
    all_satisfied = bool(waiting) and len(waiting) == len(derived["verdict"])
    rows: dict[Row, Lapse] = {}
    package = None
    runs = max(_FEWEST_RUNS, min(_MOST_RUNS, _RECORD_RUNS // max(records, 1)))
    while (waiting or all_satisfied) and derived["start"]:
        now = _start_in(derived)
        later = _Crossings(motion, derived, zone).first() if motion.steady else floor(now) + 1
        if later is None:
            break
        last = moment_of(max(now, later - 1))
        if not runs or not motion.steady:
            rows |= dict.fromkeys(waiting, Lapse(last, None))
            return Lapses(rows, Lapse(last, None) if all_satisfied else package)
        runs -= 1
        day = exact(moment_of(later).astimezone(zone).date())
        derived = with_changes(motion.program, derived, {"start": [(later,)], "start_day": [(day,)]}, engine)
        failing = {row[:2]: str(row[2]).upper() for row in derived["verdict"] if row[2] != _SATISFIED}
        rows |= {key: Lapse(last, failing[key]) for key in waiting & failing.keys()}
        waiting -= failing.keys()
        if all_satisfied and (failing or not derived["verdict"]):
            all_satisfied, package = False, Lapse(last, min(failing.values(), default=None))
    return Lapses(rows, package)


def _start_in(derived: Derived) -> Exact:
    ((start,),) = derived["start"]
    assert isinstance(start, int | Fraction)
    return start


class _Gauge(NamedTuple):
    """One watch, with the part of its body that comes before it compiled."""

    watch: Watch
    binders: Binders
    # For each way through: how far its left side is above its right and, if its rates are mixed, every variable.
    gaps: Callable[[Derived, Callable[[str, tuple[int, ...]], Index]], list[Any]]


@lru_cache(maxsize=8)
def _gauges(motion: Motion) -> list[_Gauge]:
    gauges = []
    for probe in motion.probes:
        body = [literal.comparison if isinstance(literal, Watch) else literal for literal in probe.literals]
        gauges += [_gauge(it, body[:position]) for position, it in enumerate(probe.literals) if isinstance(it, Watch)]
    return gauges


def _gauge(watch: Watch, body: list[Atom | Comparison]) -> _Gauge:
    module, binders, (left, _, right, _) = Module(), binders_of(body), watch.comparison

    def find(lookup: Lookup) -> str:
        predicate = module.name(lookup.atom.predicate)
        is_whole = len(lookup.columns) in (0, len(lookup.atom.terms))
        return f"derived[{predicate}]" if is_whole else f"index({predicate}, {module.name(lookup.columns)})"

    join = Join(module, body, find, (), set(binders))
    values = join.row(map(Var, binders)) if watch.is_mixed else "()"
    module.add(0, "def run(derived, index):")
    module.add(1, f"return {join.comprehension(f'({join.spell(left)} - {join.spell(right)}, {values})')}")
    return _Gauge(watch, binders, module.function())


class _Crossings:
    """The whole seconds, after the start in `derived`, at which a comparison first gives another answer."""

    def __init__(self, motion: Motion, derived: Derived, zone: tzinfo) -> None:
        self._motion, self._derived = motion, derived
        self._indexes: dict[tuple[str, tuple[int, ...]], Index] = {}
        self._now = _start_in(derived)
        today = moment_of(self._now).astimezone(zone).replace(hour=0, minute=0, second=0, microsecond=0)
        self._midnight = floor(exact(today))

    def first(self) -> int | None:
        actual, first = ActualRates(self._motion, self._derived), _END_OF_TIME + 1
        for watch, binders, gaps in _gauges(self._motion):
            sign = watch.comparison.operator
            for gap, values in set(gaps(self._derived, self._index)):
                sooner = [second for second in self._of_gap(gap, sign, watch.rates) if second < first]
                if sooner and watch.is_mixed:
                    rates = actual.of_watch(watch, binders, dict(zip(binders, values, strict=True)))
                    sooner = list(self._of_gap(gap, sign, rates))
                first = min([first, *sooner])
        return floor(first) if first <= _END_OF_TIME else None

    def _index(self, predicate: str, columns: tuple[int, ...]) -> Index:
        if (predicate, columns) not in self._indexes:
            self._indexes[predicate, columns] = index_of(self._derived[predicate], columns)
        return self._indexes[predicate, columns]

    def _of_gap(self, gap: Exact, sign: str, rates: Rates) -> Iterator[int]:
        for rate in rates:
            if rate.with_start:
                yield from _first_change(gap, sign, rate.with_start, self._now)
            if rate.with_start and rate.with_day:
                yield self._midnight + DAY
            elif rate.with_day:
                yield from (self._midnight + days * DAY for days in _first_change(gap, sign, rate.with_day * DAY, 0))


def _first_change(gap: Exact, sign: str, rate: Exact, now: Exact) -> Iterator[int]:
    """The first whole step after `now` at which `gap sign 0` changes, where the gap grows by `rate` a step."""
    level = now - (gap // rate if gap % rate == 0 else Fraction(gap) / rate)
    test = OPERATORS[sign]
    for step in (ceil(level), floor(level) + 1):
        if step > now and test(gap + rate * (step - now), 0) != test(gap, 0):
            yield step
            return
