"""One stratum, run by itself on the relations of an earlier run."""

from prestart.engine.backends.choice import new_engine
from prestart.engine.backends.evaluation import Engine
from prestart.engine.derivation import Derived
from prestart.rules.program import Program, Stratum


class Step:
    def __init__(self, program: Program, stratum: Stratum, engine: str) -> None:
        self.derives = stratum.derives
        self.reads = stratum.reads - self.derives
        predicates = {name: program.predicates[name] for name in sorted(self.reads | self.derives)}
        self._program, self._name = Program(predicates, (stratum,), {}), engine
        self._engine: Engine | None = None

    def run(self, derived: Derived) -> Derived:
        # Made when first needed, since a change seldom reaches most strata.
        self._engine = self._engine or new_engine(self._program, self._name)
        return self._engine.evaluate({name: derived[name] for name in self.reads})
