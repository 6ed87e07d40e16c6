"""A program run again with a few facts changed. Only the strata that the change reaches are evaluated."""

from functools import lru_cache

from prestart.engine.backends.choice import Engine, new_engine
from prestart.engine.derivation import Derived
from prestart.rules.program import Facts, Program, Stratum


class Step:
    def __init__(self, program: Program, stratum: Stratum, engine: str) -> None:
        self.derives = {clause.predicate for clause in stratum.clauses}
        self.reads = {atom.predicate for clause in stratum.clauses for atom in clause.atoms} - self.derives
        predicates = {name: program.predicates[name] for name in sorted(self.reads | self.derives)}
        self._program, self._name = Program(predicates, (stratum,), {}), engine
        self._engine: Engine | None = None

    def run(self, derived: Derived) -> Derived:
        # Made when first needed, since a change seldom reaches most strata.
        self._engine = self._engine or new_engine(self._program, self._name)
        return self._engine.evaluate({name: derived[name] for name in self.reads})


@lru_cache(maxsize=8)
def _steps(program: Program, engine: str) -> list[Step]:
    return [Step(program, stratum, engine) for stratum in program.strata]


def with_changes(program: Program, before: Derived, changes: Facts, engine: str) -> Derived:
    """`before` is a run of this program, or of one that it is part of. It is left as it is."""
    derived: Derived = before | {name: {row: [] for row in rows} for name, rows in changes.items()}
    changed = {name for name in changes if derived[name].keys() != before[name].keys()}
    for step in _steps(program, engine):
        if not step.reads.isdisjoint(changed):
            found = step.run(derived)
            changed.update(name for name in step.derives if found[name].keys() != before[name].keys())
            derived.update((name, found[name]) for name in step.derives)
    return derived
