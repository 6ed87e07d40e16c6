"""Coverage of the clauses so far. A package that adds to it is worth starting a walk from."""

from collections import defaultdict
from collections.abc import Hashable
from itertools import combinations
from operator import itemgetter
from typing import Any

from prestart.engine.derivation import Derived
from prestart.eval.authoring.cases.run import clauses_fired
from prestart.rules.program import Clause
from prestart.rules.scheme import SATISFIED, UNDETERMINED, Scheme

_SATISFIED, _UNDETERMINED = SATISFIED.lower(), UNDETERMINED.lower()


class Coverage:
    def __init__(self, scheme: Scheme) -> None:
        self.clauses: set[Clause] = set()
        self._ranked = [*scheme.file.precedence[:-1], UNDETERMINED, SATISFIED]
        self._rivals: set[frozenset[str]] = set()
        self._features: set[Hashable] = set()
        closed = {name for name, vocabulary in scheme.shape.vocabularies.items() if not vocabulary.open}
        self._kinds = {
            name: itemgetter(*columns)
            for name, predicate in scheme.program.predicates.items()
            if predicate.origin == "clauses"
            and (columns := [position for position, each in enumerate(predicate.columns) if each.type in closed])
        }

    @property
    def pairs(self) -> dict[tuple[str, str], bool]:
        """Each pair of verdicts, and whether one row has had grounds for both."""
        return {
            (first, second): any({first.lower(), second.lower()} <= rivals for rivals in self._rivals)
            for first, second in combinations(self._ranked, 2)
        }

    def add(self, derived: Derived) -> bool:
        """True if any of it is new."""
        before = len(self.clauses) + len(self._features) + len(self._rivals)
        self.clauses |= clauses_fired(derived)
        self._features.update([(name, kind(row)) for name, kind in self._kinds.items() for row in derived[name]])
        grounds: dict[Hashable, set[Any]] = defaultdict(set)
        for row in (*derived["finding"], *derived["gap"]):
            grounds[row[:2]].add(row[2])
        for name, verdict in (("met", _SATISFIED), ("doubted", _UNDETERMINED)):
            for row in derived[name]:
                grounds[row[:2]].add(verdict)
        self._rivals.update([frozenset(grounds[row]) for row in derived["required"]])
        return len(self.clauses) + len(self._features) + len(self._rivals) > before
