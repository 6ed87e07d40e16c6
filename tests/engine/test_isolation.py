"""Nothing passes between packages, threads, schemes, or the engine and a host program's own pyDatalog."""

import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from fractions import Fraction
from weakref import WeakValueDictionary

import pytest
from pyDatalog import Logic, pyDatalog

from prestart.engine.backends import pydatalog
from prestart.engine.backends.choice import ENGINES, engine_for
from prestart.engine.backends.pydatalog import PyDatalogEngine
from prestart.engine.decide import decide
from prestart.eval.authoring.cases.load import load_cases
from prestart.rules.load import scheme_folder
from support.clauses import DOORS, program_of, rows_in
from support.deciding import check_reading

REACH = """
.decl reaches(a: number, b: number)
reaches(X, Y) :- e(X, Y).
reaches(X, Y) :- reaches(X, Z), e(Z, Y).
"""


@pytest.mark.parametrize("name", ENGINES)
def test_one_packages_facts_do_not_reach_the_next(name):
    engine = engine_for(program_of(REACH), name)
    first = engine.evaluate({"e": [(1, 2), (2, 3)]})
    assert rows_in(engine.evaluate({"e": [(3, 4)]}))["reaches"] == {(3, 4)}
    assert rows_in(first)["reaches"] == {(1, 2), (2, 3), (1, 3)}


def test_an_interrupted_run_leaves_nothing_behind(monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    engine = PyDatalogEngine(program_of(REACH))
    with monkeypatch.context() as patch:
        patch.setattr(pydatalog._Logic, "get", interrupt)
        with pytest.raises(KeyboardInterrupt):
            engine.evaluate({"e": [(1, 2)]})
    assert rows_in(engine.evaluate({"e": [(3, 4)]}))["reaches"] == {(3, 4)}


@pytest.mark.parametrize("name", ENGINES)
def test_many_threads_on_two_schemes_give_the_reports_of_one_thread(name):
    def decide_again(one):
        return decide(one.scheme, one.reading, one.work_start, one.package, engine=name)

    reports = [check_reading(case.reading, case.start) for case in load_cases(scheme_folder("worksafe"))[::6]]
    doors = [{"doors": [{"label": f"D{width}", "state": "clear", "width": width / 10}]} for width in range(5, 10)]
    reports += [check_reading(reading, scheme=DOORS) for reading in doors]
    reports *= 3

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(8) as pool:
            again = list(pool.map(decide_again, reports))
    finally:
        sys.setswitchinterval(interval)
    assert [report.to_json() for report in again] == [report.to_json() for report in reports]


@pytest.mark.parametrize("name", ENGINES)
def test_memory_is_freed_after_each_package_in_any_thread(name):
    class Tracked(Fraction):
        __slots__ = ("__weakref__",)

    with_a_table = replace(program_of(REACH + "reaches(X, X) :- n(X)."), facts={"n": [(1,), (2,)]})
    engine, alive = engine_for(with_a_table, name), WeakValueDictionary()

    def evaluate(number):
        alive[number] = value = Tracked(number)
        assert (value, number + 1) in engine.evaluate({"e": [(value, number + 1)]})["reaches"]

    for number in range(0, 40, 2):
        evaluate(number)
        with ThreadPoolExecutor(1) as pool:
            pool.submit(evaluate, number + 1).result()
    assert not alive


@pytest.mark.parametrize("name", ENGINES)
def test_an_answer_is_given_only_for_the_same_facts(name):
    engine = engine_for(program_of(".decl lone(a: number)\nlone(X) :- n(X), not e(X, 1)."), name)

    def lone(edges):
        relation = engine.evaluate({"n": [(1,), (2,)], "e": edges})["lone"]
        rows = {row: len(ways) for row, ways in relation.items()}
        for ways in relation.values():
            ways.clear()
        return rows

    for _ in range(4):
        assert lone([(1, 1)]) == lone([(1, 1), (2, 7)]) == {(2,): 1}
        assert lone([(2, 1)]) == {(1,): 1}
        assert lone([]) == {(1,): 1, (2,): 1}


def test_the_host_programs_own_facts_are_neither_read_nor_lost():
    Logic()
    pyDatalog.assert_fact("e", 7, 8)
    assert rows_in(PyDatalogEngine(program_of(REACH)).evaluate({"e": [(1, 2)]}))["reaches"] == {(1, 2)}
    assert pyDatalog.ask("e(X, Y)").answers == [(7, 8)]
    Logic()
