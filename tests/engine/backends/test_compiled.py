"""What is particular to compiling. `support.clauses.run` already runs every small program on both engines."""

import json
import re
from itertools import product

import pytest

from prestart.engine.backends import compiled_source
from prestart.engine.backends.choice import rows_finder
from prestart.engine.backends.compiled import RUNS_BEFORE_INLINING, CompiledEngine
from prestart.engine.backends.joins import body_of
from prestart.engine.backends.slicing import sliced
from prestart.engine.decide import decide
from prestart.eval.authoring.cases.load import load_cases
from prestart.rules.language.parse import MAX_PARTS
from prestart.rules.load import load_scheme, scheme_folder
from prestart.rules.program import Template
from support.audit import hot_work
from support.clauses import in_order, inlined, program_of, run
from support.deciding import check_reading

OUT = ".decl out(value: number)\n"


@pytest.fixture
def sources(monkeypatch):
    seen = []
    code = compiled_source._code
    monkeypatch.setattr(compiled_source, "_code", lambda source: seen.append(source) or code(source))
    return seen


def test_the_schemes_own_cases_get_the_same_proofs_and_the_same_bytes():
    for case in load_cases(scheme_folder("worksafe")):
        one = check_reading(case.reading, case.start)
        program = one.scheme.program
        other = decide(one.scheme, one.reading, one.work_start, one.package, one.context, engine="pydatalog")
        assert json.dumps(one.to_json()) == json.dumps(other.to_json()), case
        runs = one.derived, other.derived, inlined(program).evaluate(one.given)
        first, *others = (in_order(program, derived) for derived in runs)
        assert others == [first, first], case
        assert rows_finder(program, "verdict", "compiled")(one.given) == one.derived["verdict"].keys()


def test_no_name_number_or_text_of_a_scheme_is_in_the_source(sources):
    program = load_scheme().program
    for clause, proofs in product(program.clauses, (True, False)):
        CompiledEngine.solver(clause, body_of(clause, None), proofs)
    engine = CompiledEngine(program)
    engine.evaluate(check_reading(hot_work()).given)
    engine.inline()
    source = "\n".join(sources)
    assert "r0 = " in source
    assert not re.search(r"""["'\\#]|(?<!\d\[)\b[0-9]""", source)
    words = set(re.findall(r"\b(?![kvspr]\d+\b)[^\W\d]\w*", source))
    assert words <= {
        *("def", "for", "in", "if", "else", "not", "and", "or", "True", "None", "return"),
        *("get", "setdefault", "append", "run", "derived", "indexes", "out", "build", "solve"),
    }


def test_a_batch_gets_the_same_facts_before_and_after_its_clauses_are_inlined(sources):
    engine = CompiledEngine(program_of(f"{OUT}out(X) :- n(X), not e(X, _).\nout(X) :- triple(X, _, _)."))
    for number in range(RUNS_BEFORE_INLINING + 1):
        assert engine.evaluate({"n": [(number,), (-1,)], "e": [(-1, 0)]})["out"].keys() == {(number,)}
    assert sum("r0 = " in source for source in sources) == 1
    assert engine.evaluate({"triple": [(1, 2, 3)]})["out"].keys() == {(1,)}


def test_names_and_texts_that_look_like_python_are_only_data():
    text = "'); import os; ('"
    found = run(
        f'.decl lambda(def: text, class: number)\nlambda("{text}", None) :- n(None), n(True), None < True.',
        n=[(1,), (2,)],
    )
    assert found["lambda"] == {(text, 1)}


def test_a_body_as_long_as_the_language_allows():
    chain = ", ".join(f"e(X{step}, X{step + 1})" for step in range(MAX_PARTS))
    assert run(f"{OUT}out(X0) :- {chain}.", e=[(1, 1), (2, 3)])["out"] == {(1,)}


def test_a_body_of_many_repeated_variables_is_inlined():
    repeats = ", ".join(f"triple(X{step}, X{step}, X{step})" for step in range(7))
    found = run(f"{OUT}out(Y) :- {repeats}, e(X0, Y).", triple=[(1, 1, 1), (2, 2, 3), (2, 3, 2)], e=[(1, 5), (2, 6)])
    assert found["out"] == {(5,)}


def test_a_clause_with_no_positive_literal():
    found = run(f"{OUT}out(1).\nout(2) :- not n(_).\nout(X) :- X = 3, not n(X).\nout(4) :- 1 > 2.", n=[(5,)])
    assert found["out"] == {(1,), (3,)}


def test_a_recursion_sees_in_its_indexes_what_earlier_rounds_found():
    text = ".decl r(a: number, b: number)\nr(X, Y) :- e(X, Y).\nr(X, Z) :- r(X, Y), r(Y, Z)."
    found = run(text, e=[(step, step + 1) for step in range(12)])
    assert found["r"] == {(low, high) for high in range(13) for low in range(high)}


def test_a_change_of_one_number_compiles_nothing_new():
    CompiledEngine(program_of(f"{OUT}out(X) :- n(X), X > 1.")).evaluate({"n": [(2,)]})
    before = compiled_source._code.cache_info().misses
    engine = CompiledEngine(program_of(f"{OUT}out(X) :- n(X), X > 2."))
    assert set(engine.evaluate({"n": [(2,), (3,)]})["out"]) == {(3,)}
    assert compiled_source._code.cache_info().misses == before


def test_verdicts_alone_need_no_message_and_no_cure():
    program = sliced(load_scheme().program, "verdict")
    clauses = program.clauses
    assert {"met", "verdict"} <= {clause.predicate for clause in clauses}
    assert not {"cure", "advice"} & program.predicates.keys()
    assert not any(isinstance(term, Template) for clause in clauses for term in clause.head)


def test_a_column_that_groups_an_extreme_is_kept_though_nothing_reads_it():
    text = f"{OUT}.decl top(a: number, b: number)\ntop(A, max B) :- e(A, B).\nout(B) :- top(_, B)."
    assert run(text, e=[(1, 1), (1, 2), (2, 5), (2, 7)])["out"] == {(2,), (7,)}
