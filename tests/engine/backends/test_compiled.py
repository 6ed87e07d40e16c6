"""What is particular to compiling. `support.clauses.run` already runs every small program on both engines."""

import json
import re

import pytest

from prestart.engine.backends import compiled_source
from prestart.engine.backends.choice import rows_finder
from prestart.engine.backends.compiled import CompiledEngine
from prestart.engine.backends.compiled_rows import compile_rows
from prestart.engine.backends.slicing import sliced
from prestart.engine.decide import decide
from prestart.engine.inputs.given import given_facts
from prestart.eval.authoring.cases.load import load_cases
from prestart.rules.language.parse import MAX_PARTS
from prestart.rules.load import load_scheme, scheme_folder
from prestart.rules.program import Template
from support.clauses import on_every_engine, program_of, run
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
        program, facts = one.scheme.program, given_facts(one.scheme.shape, one.reading, one.work_start)
        assert rows_finder(program, "verdict", "compiled")(facts) == set(on_every_engine(program, facts)["verdict"])
        reports = (
            decide(one.scheme, one.reading, one.work_start, engine=engine) for engine in ("pydatalog", "compiled")
        )
        assert len({json.dumps(report.to_json()) for report in reports}) == 1, case


def test_no_name_number_or_text_of_a_scheme_is_in_the_source(sources):
    CompiledEngine(load_scheme().program)
    compile_rows(load_scheme().program, "to_do")
    source = "\n".join(sources)
    assert not re.search(r"""["'\\#]|(?<!row\[)\b[1-9]""", source.replace("len(answers) > 1", ""))
    words = set(re.findall(r"\b(?![kvscr]\d+\b)[^\W\d]\w*", source))
    assert words <= {
        *("def", "for", "in", "if", "not", "and", "continue", "True", "_", "len", "get", "setdefault", "append"),
        *("run", "derived", "indexes", "last", "found", "answers", "answer", "row"),
        *("new", "Derivation", "in_order", "extremes"),
        *("facts", "set", "add", "update", "is", "None", "return"),
    }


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


def test_a_clause_with_no_positive_literal():
    found = run(f"{OUT}out(1).\nout(2) :- not n(_).\nout(X) :- X = 3, not n(X).\nout(4) :- 1 > 2.", n=[(5,)])
    assert found["out"] == {(1,), (3,)}


def test_a_recursion_sees_in_its_indexes_what_earlier_rounds_found():
    text = ".decl r(a: number, b: number)\nr(X, Y) :- e(X, Y).\nr(X, Z) :- r(X, Y), r(Y, Z)."
    found = run(text, e=[(step, step + 1) for step in range(12)])
    assert found["r"] == {(low, high) for high in range(13) for low in range(high)}


def test_a_change_of_one_number_compiles_nothing_new():
    CompiledEngine(program_of(f"{OUT}out(X) :- n(X), X > 1."))
    before = compiled_source._code.cache_info().misses
    engine = CompiledEngine(program_of(f"{OUT}out(X) :- n(X), X > 2."))
    assert compiled_source._code.cache_info().misses == before
    assert set(engine.evaluate({"n": [(2,), (3,)]})["out"]) == {(3,)}


def test_verdicts_alone_need_no_message_and_no_cure():
    program = sliced(load_scheme().program, "verdict")
    clauses = [clause for stratum in program.strata for clause in stratum.clauses]
    assert {"met", "verdict"} <= {clause.predicate for clause in clauses}
    assert not {"cure", "advice"} & program.predicates.keys()
    assert not any(isinstance(term, Template) for clause in clauses for term in clause.head)


def test_a_column_that_groups_an_extreme_is_kept_though_nothing_reads_it():
    text = f"{OUT}.decl top(a: number, b: number)\ntop(A, max B) :- e(A, B).\nout(B) :- top(_, B)."
    assert run(text, e=[(1, 1), (1, 2), (2, 5), (2, 7)])["out"] == {(2,), (7,)}
