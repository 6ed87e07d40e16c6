"""Each of these goes wrong when pyDatalog is used as its tutorial shows."""

from fractions import Fraction
from itertools import permutations

import pytest
from pyDatalog import pyDatalog, pyEngine

from prestart.facts.errors import ProblemsFound
from support.clauses import DOORS, program_of, run
from support.deciding import check_reading

EDGES = [(2, 3), (3, 0), (3, 2)]
CLOSURE = {(2, 0), (2, 2), (2, 3), (3, 0), (3, 2), (3, 3)}
OUT = ".decl out(value: number)\n"


def test_negation_over_recursion():
    found = run(
        """
        .decl reaches(a: number, b: number)
        .decl apart(a: number, b: number)
        reaches(X, Y) :- e(X, Y).
        reaches(X, Y) :- e(X, Z), reaches(Z, Y).
        apart(X, Y) :- n(X), n(Y), not reaches(X, Y).
        """,
        e=EDGES,
        n=[(0,), (2,), (3,)],
    )
    assert found["reaches"] == CLOSURE
    assert found["apart"] == {(0, 0), (0, 2), (0, 3)}


def test_mutual_recursion_ends():
    found = run(
        """
        .decl r(a: number, b: number)
        .decl s(a: number, b: number)
        r(X, Y) :- e(X, Y).
        r(X, Y) :- e(X, Z), s(Z, Y).
        s(X, Y) :- r(X, Y).
        """,
        e=EDGES,
    )
    assert found["r"] == found["s"] == CLOSURE


@pytest.mark.parametrize(
    ("literals", "expected"),
    [
        (["n(X)", "not e(X, _)"], {(1,), (4,)}),
        (["n(Y)", "X = Y + 1", "not e(X, _)", "X > 3"], {(5,)}),
        (["n(Y)", "Z = Y * 2", "Z + 1 = X", "n(Z)"], {(3,), (5,)}),
        (["n(X)", "paint(Paint)", "Same = Paint", "Same = red"], {(1,), (2,), (4,)}),
    ],
)
def test_literal_order_never_matters(literals, expected):
    for body in permutations(literals):
        found = run(f"{OUT}out(X) :- {', '.join(body)}.", n=[(1,), (2,), (4,)], e=EDGES, paint=[("red",)])
        assert found["out"] == expected, body


def test_a_misspelt_predicate_does_not_fail_open():
    with pytest.raises(ProblemsFound, match="did you mean `triple`"):
        program_of(f"{OUT}out(X) :- n(X), not tripel(X, _, _).")


def test_unstratified_negation_is_refused():
    with pytest.raises(ProblemsFound, match="depends on its own negation"):
        program_of(f"{OUT}out(X) :- n(X), not out(X).")


def test_pydatalogs_own_parser_is_never_called(monkeypatch):
    for name in ("load", "ask"):
        monkeypatch.setattr(pyDatalog, name, None)
        monkeypatch.setattr(pyDatalog.pyParser, name, None)
    assert run(f"{OUT}out(X) :- n(X).", n=[(1,)])["out"] == {(1,)}


def test_numbers_are_not_rounded():
    just_over = 5 + Fraction(1, 10**20)
    assert run(f"{OUT}out(X) :- n(X), X > 5.0.", n=[(5,), (just_over,)])["out"] == {(just_over,)}


def test_arithmetic_is_exact():
    found = run(f"{OUT}out(X) :- n(X), X + 0.2 = 0.3, X / 3 * 3 = X.", n=[(Fraction(1, 10),)])
    assert found["out"] == {(Fraction(1, 10),)}


@pytest.mark.parametrize("width", ["NaN", "Infinity", "-inf"])
def test_a_number_that_is_not_finite_holds_the_package(width):
    report = check_reading({"doors": [{"label": "D1", "state": "clear", "width": width}]}, scheme=DOORS)
    assert not report.may_start
    assert "not a finite number" in report.doubts[0].reason


def test_text_is_never_coerced():
    words = [("True",), ("1",), ("1.0",), ("??",), ("None",), ("",), ("X",), ("f",), ("_pyD_class",)]
    found = run('.decl kept(word: text)\nkept(X) :- word(X), X != "true".', word=words)
    assert found["kept"] == set(words)


def test_a_key_that_looks_like_pydatalogs_name_for_a_variable_is_a_plain_value():
    found = run(
        """
        .decl pair(a: text, b: text)
        .decl lacking(a: text, b: text)
        pair("f", "A").
        lacking(A, B) :- word(A), word(B), not pair(A, B), A != B.
        """,
        word=[("f",), ("A",)],
    )
    assert found["lacking"] == {("A", "f")}


def test_an_absent_field_takes_no_part_in_arithmetic():
    report = check_reading({"doors": [{"label": "D1", "state": "clear", "width": 1}]}, scheme=DOORS)
    assert report.verdicts == {"EXIT/D1": "UNDETERMINED", "WIDTH/D1": "SATISFIED"}


def test_each_wildcard_is_its_own_variable():
    facts = {"n": [(1,), (2,)], "triple": [(1, 2, 3)]}
    assert run(f"{OUT}out(X) :- triple(X, _, _).", **facts)["out"] == {(1,)}
    assert run(f"{OUT}out(X) :- n(X), not triple(X, _, _).", **facts)["out"] == {(2,)}
    assert run(f"{OUT}out(X) :- n(X), not triple(_, _, _).", **facts)["out"] == set()


def test_a_predicate_with_no_facts_can_be_negated():
    assert run(f"{OUT}out(X) :- n(X), not e(X, X).", n=[(1,)])["out"] == {(1,)}


def test_a_resolver_of_the_host_program_does_not_stand_in_for_a_predicate():
    pyEngine.Python_resolvers["n/1"] = lambda _: [(9,)]
    try:
        assert run(f"{OUT}out(X) :- n(X).", n=[(1,)])["out"] == {(1,)}
    finally:
        del pyEngine.Python_resolvers["n/1"]
