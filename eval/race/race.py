"""Facts in to verdicts out, on each engine in turn. A time is given only beside a count of wrong answers."""

import gc
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime
from importlib.util import find_spec
from itertools import product
from operator import attrgetter
from time import process_time
from typing import Any, NamedTuple

from prestart.corpus.generator.generate import generate
from prestart.engine.backends.choice import ENGINES, engine_for, rows_finder
from prestart.engine.derivation import Derived
from prestart.engine.inputs.given import given_facts
from prestart.eval import oracle
from prestart.eval.authoring.packages import read_package
from prestart.eval.race.asp import Clingo
from prestart.rules.program import Facts, Program, Row
from prestart.rules.scheme import Scheme

ORACLE, REGO = "oracle", "Rego"
# Short enough that a change in load falls on every runner alike, and long enough that none is timed cold.
_LAP = 100
ROUNDS = 3
Verdicts = dict[str, str]


class Case(NamedTuple):
    name: str
    written: dict[str, Any]
    start: datetime
    facts: Facts
    verdicts: Verdicts


class Runner(NamedTuple):
    name: str
    # Only `run` is timed, so that none pays for putting a package in its own form.
    prepare: Callable[[Case], Any]
    run: Callable[[Any], Any]
    spell: Callable[[Any], Verdicts] = dict


class Result(NamedTuple):
    name: str
    seconds: float
    wrong: list[str]


def generated_cases(scheme: Scheme, count: int, seed: int) -> Iterator[Case]:
    for package in generate(count, seed, oracle.verdicts):
        written, start = package.gold["reading"], package.job.start
        facts = given_facts(scheme.shape, read_package(scheme, written, start).reading, start)
        yield Case(package.id, written, start, facts, package.gold["verdicts"])


def runners(program: Program) -> Iterator[Runner]:
    """Rego runs only where regopy, a development dependency, is installed."""
    yield Runner(ORACLE, lambda case: case, lambda case: oracle.verdicts(case.written, case.start))
    for name in reversed(ENGINES):
        yield Runner(name, attrgetter("facts"), rows_finder(program, "verdict", name), _spelt)
        yield Runner(f"{name}, with proofs", attrgetter("facts"), engine_for(program, name).evaluate, _verdicts)
    solver = Clingo(program)
    yield Runner("clingo", lambda case: solver.prepared(case.facts), solver.verdicts)
    if find_spec("regopy"):
        from prestart.eval.race.rego import Rego

        rego = Rego(program)
        yield Runner(REGO, lambda case: rego.prepared(case.facts), rego.verdicts)


def laps(cases: Sequence[Case]) -> list[Sequence[Case]]:
    return [cases[first : first + _LAP] for first in range(0, len(cases), _LAP)]


def race(field: Sequence[Runner], rounds: Iterable[Sequence[Sequence[Case]]]) -> list[Result]:
    """CPU seconds a package. Each round runs the same laps, a lap counts at its best, and every answer is checked."""
    best: list[dict[int, float]] = [{} for _ in field]
    wrong: list[dict[str, None]] = [{} for _ in field]
    count = 0
    for course in rounds:
        count = sum(map(len, course))
        for (number, lap), (position, runner) in product(enumerate(course), enumerate(field)):
            inputs = [runner.prepare(case) for case in lap]
            gc.collect(1)  # or it would pay for the garbage of the one before
            taken, answers = _timed(runner, inputs)
            best[position][number] = min(taken, best[position].get(number, taken))
            pairs = zip(lap, answers, strict=True)
            wrong[position] |= dict.fromkeys(
                case.name for case, answer in pairs if runner.spell(answer) != case.verdicts
            )
    return [
        Result(each.name, sum(laps.values()) / count, list(bad))
        for each, laps, bad in zip(field, best, wrong, strict=True)
    ]


def _timed(runner: Runner, inputs: list[Any]) -> tuple[float, list[Any]]:
    began = process_time()
    answers = list(map(runner.run, inputs))
    return process_time() - began, answers


def _verdicts(derived: Derived) -> Verdicts:
    return _spelt(derived["verdict"])


def _spelt(rows: Iterable[Row]) -> Verdicts:
    """A control with two verdicts gets both, so that it agrees with nobody."""
    verdicts: Verdicts = {}
    for control, _, verdict in rows:
        verdicts[str(control)] = verdicts.get(str(control), "") + str(verdict).upper()
    return verdicts
