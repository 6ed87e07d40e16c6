from functools import cache
from graphlib import TopologicalSorter
from random import Random

import pytest

from prestart.engine.backends.choice import ENGINES, engine_for, rows_finder
from prestart.engine.derivation import bindings_of, premises_of
from prestart.engine.matching import value_of
from support.clauses import in_order, on_every_engine, program_of, rows_in
from support.programs import RandomProgram

SEEDS = range(150)


@cache
def generated(seed):
    """The clauses and their literals are shuffled."""
    random = RandomProgram(Random(seed))
    text, givens = random.text(), (random.given(), random.given())
    return text, program_of(text), [(given, random.model(given)) for given in givens]


@cache
def runs(seed):
    """Each engine is given two sets of facts in turn."""
    text, program, cases = generated(seed)
    return [(text, on_every_engine(program, given), model) for given, model in cases]


def premises_by_fact(derived):
    return {
        (name, row): {premise for derivation in derivations for premise in premises_of(derivation)}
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
                assert {tuple(value_of(term, bindings_of(it)) for term in it[0].head) for it in derivations} == {row}


@pytest.mark.parametrize("seed", SEEDS)
def test_each_predicate_has_the_same_rows_when_it_is_found_alone(seed):
    text, program, ((given, model), _) = generated(seed)
    for goal, rows in model.items():
        # The cutting down is the same for both.
        for engine in ENGINES if goal == "q2" else ["compiled"]:
            assert rows_finder(program, goal, engine)(given) == rows, (goal, text)


def test_an_update_gives_what_a_whole_run_gives_and_leaves_the_last_run_alone():
    for seed in SEEDS:
        (_, program, ((one, _), (other, _))), before = generated(seed), runs(seed)[0][1]
        engine, kept = engine_for(program, "compiled"), in_order(program, before)
        for changes in (other, {"n": other["n"]}, {"e": []}):
            updated, whole = engine.update(before, changes), engine.evaluate(one | changes)
            assert in_order(program, updated) == in_order(program, whole)
        assert in_order(program, before) == kept


def test_the_programs_reach_the_cases_that_pydatalog_gets_wrong():
    mutual = negated_recursion = 0
    for seed in SEEDS:
        for _, derived, _ in runs(seed):
            fired = {found[0] for relation in derived.values() for each in relation.values() for found in each}
            links = {(clause.predicate, atom.predicate) for clause in fired for atom in clause.atoms}
            recursive = {head for head, used in links if (used, head) in links}
            mutual += any(head != used and (used, head) in links for head, used in links)
            negated_recursion += any(a.negated and a.predicate in recursive for clause in fired for a in clause.atoms)
    assert mutual >= 5
    assert negated_recursion >= 5
