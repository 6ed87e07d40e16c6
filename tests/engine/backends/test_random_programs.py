from functools import cache
from graphlib import TopologicalSorter
from random import Random

import pytest

from prestart.engine.backends.choice import ENGINES, rows_finder
from prestart.engine.derivation import Fact
from support.clauses import on_every_engine, program_of, rows_in
from support.programs import RandomProgram

SEEDS = range(150)


@cache
def runs(seed):
    """Each engine is given two sets of facts in turn. The clauses and their literals are shuffled."""
    generated = RandomProgram(Random(seed))
    text = generated.text()
    program = program_of(text)
    givens = generated.given(), generated.given()
    return [(text, on_every_engine(program, given), generated.model(given)) for given in givens]


def premises_by_fact(derived):
    return {
        Fact(name, row): {premise for derivation in derivations for premise in derivation.premises()}
        for name, relation in derived.items()
        for row, derivations in relation.items()
    }


@pytest.mark.parametrize("seed", SEEDS)
def test_the_engines_find_the_naive_model_and_prove_it_without_loops(seed):
    for text, derived, model in runs(seed):
        found = rows_in(derived)
        assert {name: found[name] for name in model} == model, text
        premises = premises_by_fact(derived)
        # static_order raises on a cycle, and lists any premise that is not a fact.
        assert set(TopologicalSorter(premises).static_order()) == set(premises), text
        for name in model.keys() - {"n", "e"}:
            for row, derivations in derived[name].items():
                assert {derivation.conclusion() for derivation in derivations} == {row}


@pytest.mark.parametrize("seed", SEEDS)
def test_each_predicate_has_the_same_rows_when_it_is_found_alone(seed):
    generated = RandomProgram(Random(seed))
    text, given = generated.text(), generated.given()
    program = program_of(text)
    for goal, rows in generated.model(given).items():
        # pyDatalog is slow to set up, and the cutting down is the same for both.
        for engine in ENGINES if goal == "q2" else ["compiled"]:
            assert rows_finder(program, goal, engine)(given) == rows, (goal, text)


def test_the_programs_reach_the_cases_that_pydatalog_gets_wrong():
    mutual = negated_recursion = 0
    for seed in SEEDS:
        for _, derived, _ in runs(seed):
            fired = {found.clause for relation in derived.values() for each in relation.values() for found in each}
            links = {(clause.predicate, atom.predicate) for clause in fired for atom in clause.atoms}
            recursive = {head for head, used in links if (used, head) in links}
            mutual += any(head != used and (used, head) in links for head, used in links)
            negated_recursion += any(a.negated and a.predicate in recursive for clause in fired for a in clause.atoms)
    assert mutual >= 5
    assert negated_recursion >= 5
