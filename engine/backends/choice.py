"""The engines, by the names that `--engine` takes. All give the same facts and proofs."""

from collections.abc import Callable
from functools import lru_cache
from importlib import import_module

from prestart.engine.backends.evaluation import Engine
from prestart.engine.backends.slicing import sliced
from prestart.facts.errors import InputError, suggest
from prestart.rules.program import Facts, Program, Row

DEFAULT_ENGINE = "pydatalog"
# Only the one that is asked for is imported.
ENGINES = {"pydatalog": "PyDatalogEngine", "compiled": "CompiledEngine"}


def known_engine(name: str) -> str:
    if name not in ENGINES:
        raise InputError(f"`{name}` is not an engine: {suggest(name, ENGINES)}")
    return name


def new_engine(program: Program, name: str = DEFAULT_ENGINE, *, proofs: bool = True) -> Engine:
    kind: type[Engine] = getattr(import_module(f"prestart.engine.backends.{known_engine(name)}"), ENGINES[name])
    return kind(program, proofs=proofs)


engine_for = lru_cache(maxsize=16)(new_engine)


def rows_finder(program: Program, goal: str, name: str = DEFAULT_ENGINE) -> Callable[[Facts], set[Row]]:
    """From facts to the rows of one predicate, such as `verdict`. With no proofs or messages, it is much faster."""
    evaluate = engine_for(sliced(program, goal), name, proofs=False).evaluate
    return lambda facts: set(evaluate(facts)[goal])
