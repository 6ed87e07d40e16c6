"""Small programs and schemes, made from text."""

import shutil
from functools import lru_cache
from pathlib import Path

from prestart.engine.backends.choice import ENGINES, engine_for, rows_finder
from prestart.engine.backends.compiled import CompiledEngine
from prestart.engine.backends.slicing import sliced
from prestart.engine.derivation import in_proof_order
from prestart.facts.errors import Source
from prestart.facts.shape import Vocabulary
from prestart.rules.language.check import check_program
from prestart.rules.program import Column, Predicate

DOORS = Path(__file__).parent / "doors"
_VOCABULARIES = {"colour": Vocabulary.model_validate(["red", "green"])}
_GIVEN = {"n": ["number"], "e": ["number", "number"], "triple": ["number"] * 3, "word": ["text"], "paint": ["colour"]}


def program_of(text):
    """It may read n/1, e/2, triple/3, word/1 and paint/1, whose facts are given to each run."""
    given = [
        Predicate(name, tuple(Column(f"c{position}", kind) for position, kind in enumerate(types)), "package")
        for name, types in _GIVEN.items()
    ]
    return check_program([Source("test.dl", text)], _VOCABULARIES, given)


def run(text, **facts):
    program = program_of(text)
    found = rows_in(on_every_engine(program, facts))
    for goal in {stratum.clauses[0].predicate for stratum in program.strata[-2:]}:
        assert all(rows_finder(program, goal, name)(facts) == found[goal] for name in ENGINES), goal
        assert inlined(sliced(program, goal), proofs=False).evaluate(facts)[goal].keys() == found[goal], goal
    return found


def on_every_engine(program, facts):
    """What they all derive. They must agree on every fact and derivation, and on the order of both in a proof."""
    runs = [engine_for(program, name).evaluate(facts) for name in ENGINES]
    first, *others = (in_order(program, derived) for derived in (*runs, inlined(program).evaluate(facts)))
    assert all(other == first for other in others)
    return runs[0]


@lru_cache(maxsize=4)
def inlined(program, proofs=True):
    """The compiled engine as it is after many packages."""
    engine = CompiledEngine(program, proofs=proofs)
    engine.inline()
    return engine


def in_order(program, derived):
    """The package's and the tables' own rows have no derivations to put in order."""
    ordered = {name: in_proof_order(program, name, rows) for name, rows in derived.items() if any(rows.values())}
    return {name: [*rows.items()] for name, rows in (derived | ordered).items() if rows}


def rows_in(derived):
    return {name: set(relation) for name, relation in derived.items()}


def doors_with(tmp_path, files):
    """A copy of the doors scheme, with these files added or replaced."""
    folder = shutil.copytree(DOORS, tmp_path / "doors")
    for name, text in files.items():
        (folder / name).write_bytes(text.encode())
    return folder
