"""The engines, by the names that `--engine` takes. All give the same facts and proofs."""

from functools import lru_cache
from importlib import import_module
from typing import Protocol

from prestart.engine.derivation import Derived
from prestart.facts.errors import InputError, suggest
from prestart.rules.program import Facts, Program

DEFAULT_ENGINE = "pydatalog"
# Only the one that is asked for is imported.
ENGINES = {"pydatalog": "PyDatalogEngine", "compiled": "CompiledEngine"}


class Engine(Protocol):
    def evaluate(self, facts: Facts) -> Derived: ...


def known_engine(name: str) -> str:
    if name not in ENGINES:
        raise InputError(f"`{name}` is not an engine: {suggest(name, ENGINES)}")
    return name


@lru_cache(maxsize=16)
def engine_for(program: Program, name: str = DEFAULT_ENGINE) -> Engine:
    engine: Engine = getattr(import_module(f"prestart.engine.{known_engine(name)}"), ENGINES[name])(program)
    return engine
