"""The engines, by the names that `--engine` takes. All give the same facts and proofs."""

from collections.abc import Callable
from functools import lru_cache
from importlib import import_module
from typing import Protocol

from prestart.engine.derivation import Derived
from prestart.facts.errors import InputError, suggest
from prestart.rules.program import Facts, Program, Relations, Row

DEFAULT_ENGINE = "pydatalog"
# Only the one that is asked for is imported.
ENGINES = {"pydatalog": "PyDatalogEngine", "compiled": "CompiledEngine"}


class Engine(Protocol):
    def evaluate(self, facts: Relations) -> Derived: ...


def known_engine(name: str) -> str:
    if name not in ENGINES:
        raise InputError(f"`{name}` is not an engine: {suggest(name, ENGINES)}")
    return name


@lru_cache(maxsize=16)
def engine_for(program: Program, name: str = DEFAULT_ENGINE) -> Engine:
    return new_engine(program, name)


def new_engine(program: Program, name: str) -> Engine:
    engine: Engine = getattr(import_module(f"prestart.engine.backends.{known_engine(name)}"), ENGINES[name])(program)
    return engine


@lru_cache(maxsize=16)
def rows_finder(program: Program, goal: str, name: str = DEFAULT_ENGINE) -> Callable[[Facts], set[Row]]:
    """From facts to the rows of one predicate, such as `verdict`. With no proofs or messages, it is much faster."""
    from prestart.engine.backends.compiled_rows import compile_rows
    from prestart.engine.backends.slicing import sliced

    program = sliced(program, goal)
    if name == "compiled" and not any(stratum.recursive for stratum in program.strata):
        return compile_rows(program, goal)
    engine = engine_for(program, name)
    return lambda facts: set(engine.evaluate(facts)[goal])
