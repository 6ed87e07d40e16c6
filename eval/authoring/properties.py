"""What must hold of every package, whatever the scheme. Each check gives a sentence if it is broken.

They are plain Python over the derived facts, so that they do not rest on the prelude that they test.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from itertools import chain
from typing import Any, NamedTuple

from prestart.engine.derivation import Derived
from prestart.engine.inputs.given import package_zone
from prestart.engine.wording import Wording
from prestart.eval import oracle
from prestart.eval.authoring.invariants import NEVER, title_of
from prestart.eval.authoring.packages import Package
from prestart.eval.authoring.runner import Runner
from prestart.facts.errors import SchemeError
from prestart.rules.program import PACKAGE, Clause, Row
from prestart.rules.scheme import SATISFIED, UNDETERMINED

Check = Callable[[Runner, Package, Derived], str | None]
ORACLE_SCHEME = "worksafe"


class Property(NamedTuple):
    title: str
    check: Check
    # It costs several times as much as deciding the package.
    costly: bool = False
    # Some packages give it nothing to look at. They do not count as passing it.
    applies: Callable[[Package], bool] = lambda _: True

    def broken_by(self, runner: Runner, package: Package) -> str | None:
        return self.check(runner, package, runner.derive(package)) if self.applies(package) else None


def verdicts_in(rows: Iterable[Row]) -> dict[str, str]:
    """The rows of `verdict`, named as in a report. A row with several verdicts shows them all."""
    return {name: "+".join(sorted(verdicts)) for name, verdicts in _by_row(rows).items()}


def _by_row(*relations: Iterable[Row]) -> dict[str, set[str]]:
    verdicts = defaultdict(set)
    for row in chain(*relations):
        verdicts[_name(row)].add(str(row[2]).upper())
    return verdicts


def _name(row: Any) -> str:
    return str(row[0]) if row[1] == PACKAGE else f"{row[0]}/{row[1]}"


def _doubted(derived: Derived) -> set[str]:
    return {*(_name(row[1:]) for row in derived["touches"]), *map(_name, derived["unsettled"])}


def _one_verdict(runner: Runner, package: Package, derived: Derived) -> str | None:
    given, required = _by_row(derived["verdict"]), set(map(_name, derived["required"]))
    for name in sorted(required | given.keys()):
        if name not in required:
            return f"{name} has a verdict, but is not required."
        if len(given[name]) != 1:
            return f"{name} has {len(given[name])} verdicts: {', '.join(sorted(given[name])) or 'none at all'}."
    return None


def _precedence(runner: Runner, package: Package, derived: Derived) -> str | None:
    doubted, met = _doubted(derived), set(map(_name, derived["met"]))
    shown, all_failures = _by_row(derived["finding"]), _by_row(derived["finding"], derived["gap"])
    for name, verdict in verdicts_in(derived["verdict"]).items():
        failures = shown[name] if name in doubted else all_failures[name]
        ranked = [each for each in runner.scheme.file.precedence if each in failures]
        due = ranked[0] if ranked else SATISFIED if name in met and name not in doubted else UNDETERMINED
        if verdict != due:
            return f"{name} is {verdict}, but with grounds for {' and '.join(ranked) or 'no failure'} it must be {due}."
    return None


def _may_start(runner: Runner, package: Package, derived: Derived) -> str | None:
    required = set(map(_name, derived["required"]))
    faulted = _doubted(derived) | _by_row(derived["finding"], derived["gap"]).keys()
    wanting = sorted(required & faulted | required - set(map(_name, derived["met"])))
    try:
        may_start = runner.report(package).may_start
    except SchemeError as error:
        return f"No report can be written: {error}."
    if may_start and (wanting or package.reading.doubts or not required):
        cause = f"{wanting[0]} is failing, doubted or unmet" if wanting else "it has a doubt, or no row"
        return f"The package may start, though {cause}."
    return None


def _order(runner: Runner, package: Package, derived: Derived) -> str | None:
    reading, types = package.reading, runner.scheme.shape.records
    repeated = tuple(record for record in reading.records if types[record.type].shape != "one")
    jumbled = package.with_reading(
        records=reading.records[::-1] + repeated, doubts=reading.doubts[::-1] + reading.doubts
    )
    after = verdicts_in(runner.verdict_rows(jumbled))
    return difference(verdicts_in(derived["verdict"]), after, "with each entry reversed and repeated")


def _doubt(runner: Runner, package: Package, derived: Derived) -> str | None:
    after = verdicts_in(derived["verdict"])
    for name, verdict in verdicts_in(runner.verdict_rows(package.with_reading(doubts=()))).items():
        if verdict != SATISFIED and after.get(name) == SATISFIED:
            return f"{name} is {SATISFIED}, but with no doubt it would be {verdict}."
    return None


def _oracle(runner: Runner, package: Package, derived: Derived) -> str | None:
    return difference(verdicts_in(derived["verdict"]), oracle_verdicts(runner, package), "for the oracle")


def oracle_verdicts(runner: Runner, package: Package) -> dict[str, str]:
    try:
        return oracle.verdicts(package.reading.to_json(runner.scheme.shape), package.start)
    except (KeyError, TypeError) as error:
        raise SchemeError(
            f"this scheme has the id `{ORACLE_SCHEME}`, but not the oracle's records: give it an id of its own"
        ) from error


def _engines(other: Runner, runner: Runner, package: Package, derived: Derived) -> str | None:
    theirs = other.derive(package)
    for name, relation in derived.items():
        if {row: set(ways) for row, ways in relation.items()} != {row: set(ways) for row, ways in theirs[name].items()}:
            return f"The engines derive `{name}` differently. That is a fault in prestart, not in the scheme."
    return None


def _invariant(clause: Clause, runner: Runner, package: Package, derived: Derived) -> str | None:
    messages = [row[0] for row, ways in derived[NEVER].items() if any(way[0] is clause for way in ways)]
    if not messages:
        return None
    start = package.start.astimezone(package_zone(package.reading, package.start))
    shape = runner.scheme.shape
    return min(map(Wording(shape.vocabularies, start, package.reading.records, shape.records).sentence, messages))


def difference(ours: dict[str, str], theirs: dict[str, str], where: str) -> str | None:
    if ours == theirs:
        return None
    name = min(name for name in ours.keys() | theirs.keys() if ours.get(name) != theirs.get(name))
    return f"{name} is {ours.get(name, 'not required')}, but {where} it is {theirs.get(name, 'not required')}."


ONE_VERDICT = Property("each required control has exactly one verdict", _one_verdict)
PRECEDENCE = Property("a verdict is the highest-ranked failure that stands", _precedence)
MAY_START = Property("a package may start only if every control is met, with no failure or doubt", _may_start, True)
DOUBT = Property(
    "doubts never clear a control that the evidence holds", _doubt, applies=lambda package: bool(package.reading.doubts)
)
ORDER = Property("order and duplicates change nothing", _order, True)
ORACLE = Property(
    "the oracle agrees", _oracle, applies=lambda package: not (package.reading.doubts or package.context.asset)
)


def invariant(clause: Clause) -> Property:
    return Property(title_of(clause), partial(_invariant, clause))


def engines_agree(other: Runner) -> Property:
    return Property("the engines agree", partial(_engines, other), True)


def properties_of(runner: Runner) -> list[Property]:
    return [ONE_VERDICT, PRECEDENCE, MAY_START, DOUBT, ORDER, *map(invariant, runner.invariants.clauses)]
