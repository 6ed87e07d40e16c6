"""Random walks of edits from the packages met so far. Every package on a walk is checked."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from time import monotonic
from typing import NamedTuple

from prestart.engine.backends.choice import DEFAULT_ENGINE, ENGINES
from prestart.engine.derivation import Derived
from prestart.eval.authoring.fuzz.coverage import Coverage
from prestart.eval.authoring.fuzz.edits import PackageEditor
from prestart.eval.authoring.fuzz.shrink import shrink
from prestart.eval.authoring.packages import FlatPackage, Package, round_trip
from prestart.eval.authoring.properties import ORACLE, ORACLE_SCHEME, Property, engines_agree, properties_of
from prestart.eval.authoring.runner import Runner
from prestart.facts.reading import Reading, Record
from prestart.rules.scheme import SATISFIED, Scheme

_WALKS_A_ROUND = 20
_DOUBTS_A_ROUND = 60
_EDITS_A_WALK = (18, 42)
# A scheme with few possible packages runs out of new ones.
_MOST_IDLE_ROUNDS = 5


class Violation(NamedTuple):
    broken: Property
    package: Package
    shows: str


class Fuzzer:
    def __init__(self, runner: Runner, examples: Sequence[Package], seed: int) -> None:
        self._runner, self._seed = runner, seed
        largest = max((len(FlatPackage.of(runner.scheme, each).records) for each in examples), default=0)
        self.editor = PackageEditor(runner.scheme, runner.program, largest)
        self._engines = engines_agree(runner.on(next(name for name in ENGINES if name != runner.engine)))
        self.properties = [*properties_of(runner), self._engines, *[ORACLE] * (runner.scheme.file.id == ORACLE_SCHEME)]
        self.coverage = Coverage(runner.scheme)
        self.checked: Counter[Property] = Counter()
        self.violations: dict[Property, Violation] = {}
        self.cleared = 0
        self._examples = [Package(Reading()), *(_without_quotes(runner.scheme, each) for each in examples)]
        self._seen: set[int] = set()
        self.pool: list[Package] = []
        # Those with a row that is both met and failed, which a doubt could tip.
        self._contested: list[Package] = []
        self._closest: dict[frozenset[object], tuple[tuple[int, int, int], Package]] = {}

    @property
    def packages(self) -> int:
        """No two are the same."""
        return len(self._seen)

    @property
    def closest_to_clearing(self) -> list[Package]:
        """For each control, the best package that needs it. Then all the others that clear."""
        ranked = sorted(self._closest.items(), key=lambda item: item[1][0], reverse=True)
        best = {control: controls for controls, _ in ranked for control in controls}
        return [package for controls, ((held, *_), package) in ranked if not held or controls in best.values()]

    def run(self, packages: int, seconds: float | None = None) -> Iterator[int]:
        """Yields the count of packages as it goes. The same seed and count give the same packages."""
        self._budget, deadline = packages, monotonic() + (seconds or float("inf"))
        for example in self._examples:
            self._visit(example)
        rounds = idle = 0
        while self.packages < packages and idle < _MOST_IDLE_ROUNDS and monotonic() < deadline:
            before, rounds = self.packages, rounds + 1
            self._round(f"{self._seed} {rounds}")
            idle = idle + 1 if self.packages == before else 0
            yield self.packages

    def _round(self, name: str) -> None:
        pool, clear = list(self.pool), self.closest_to_clearing
        random = Random(name)
        for _ in range(_WALKS_A_ROUND):
            # A fault that matters is one edit from a package that clears.
            package = random.choice(clear if clear and random.random() < 0.6 else pool)
            package = package.with_reading(doubts=()) if random.random() < 0.7 else package
            for _ in range(random.randint(*_EDITS_A_WALK)):
                edited = self.editor.edited(package, pool, random)
                self._visit(edited)
                package = edited if random.random() < 0.3 else package
        contested, self._contested = self._contested, []
        for package in random.choices(contested, k=_DOUBTS_A_ROUND) if contested else ():
            self._visit(self.editor.doubted(package, random))

    def _visit(self, package: Package) -> None:
        """Records the first property that it breaks, of those that are not broken yet."""
        fingerprint = package.fingerprint
        if fingerprint in self._seen or self.packages >= self._budget:
            return
        self._seen.add(fingerprint)
        derived = self._runner.derive(package)
        if self.coverage.add(derived) or not self.pool:
            self.pool.append(package)
        if derived["verdict"] and not package.reading.doubts:
            self._keep_if_closest(package, derived)
            if {row[:2] for row in derived["met"]} & {row[:2] for row in derived["finding"]}:
                self._contested.append(package)
        in_full = self.packages % max(25, self.packages // 1000) == 0
        for each in self.properties:
            if each not in self.violations and (in_full or not each.costly) and each.applies(package):
                self.checked[each] += 1
                if each.check(self._runner, package, derived):
                    self._record(each, package)
                    return

    def _keep_if_closest(self, package: Package, derived: Derived) -> None:
        """Keeps, for each set of required controls, the package that comes closest to clearing."""
        held = sum(row[2] != SATISFIED.lower() for row in derived["verdict"])
        self.cleared += not held
        controls = frozenset(row[0] for row in derived["required"])
        distance = held, len(derived["stands"]), len(package.reading.records)
        if controls not in self._closest or distance < self._closest[controls][0]:
            self._closest[controls] = distance, package

    def _record(self, broken: Property, package: Package) -> None:
        runner = self._runner
        package = shrink(package, runner.scheme, lambda smaller: broken.broken_by(runner, smaller))
        saved = round_trip(runner.scheme, package)
        shows = broken.broken_by(runner if broken is self._engines else runner.on(DEFAULT_ENGINE), saved)
        unconfirmed = f"{broken.broken_by(runner, package)} pyDatalog does not confirm it: that is a fault in prestart."
        self.violations[broken] = Violation(broken, saved, shows or unconfirmed)


def _without_quotes(scheme: Scheme, package: Package) -> Package:
    records = tuple(Record(type=each.type, fields=each.fields) for each in FlatPackage.of(scheme, package).records)
    doubts = tuple(doubt.model_copy(update={"span": None, "proposals": ()}) for doubt in package.reading.doubts)
    return FlatPackage(records, doubts, package.start).package(scheme)
