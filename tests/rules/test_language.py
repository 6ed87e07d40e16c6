"""What clauses mean, and what they can never do."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from prestart.facts.errors import ProblemsFound, SchemeError
from prestart.facts.limits import MAX_DEPTH
from prestart.rules.language.check import MAX_CHARACTERS, MAX_STATEMENTS
from prestart.rules.language.parse import MAX_PARTS
from prestart.rules.load import load_scheme
from support.clauses import DOORS, doors_with, program_of, run
from support.deciding import check_reading, row_of

OUT = ".decl out(value: number)\n"


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("Y + 2 * 3", 16),
        ("(Y + 2) * 3", 36),
        ("Y - 3 - 2", 5),
        ("Y / 4 / 2", Fraction(5, 4)),
        ("Y-1", 9),
        ("Y - -1.5", Fraction(23, 2)),
        ("1 / 3", Fraction(1, 3)),
    ],
)
def test_arithmetic(expression, value):
    assert run(f"{OUT}out(X) :- n(Y), X = {expression}.", n=[(10,)])["out"] == {(value,)}


def test_times_dates_and_durations():
    found = run("""
        .decl moment(at: time)
        .decl agreed()
        moment("2026-09-17T12:00:00+02:00").
        agreed() :- moment(At), At + 90 min = "2026-09-17T11:30:00Z", 1.5 hours = 90 minutes, 2 * 12 hours = 1 day.
    """)
    assert found["agreed"] == {()}


@pytest.mark.parametrize(("function", "rows"), [("max", {(1, 7), (2, 3)}), ("min", {(1, 5), (2, 3)})])
def test_an_extreme_is_taken_for_each_value_of_the_other_fields(function, rows):
    text = f".decl best(a: number, b: number)\nbest(X, {function} Y) :- e(X, Y)."
    assert run(text, e=[(1, 5), (1, 7), (2, 3)])["best"] == rows


def test_names_may_begin_like_keywords():
    found = run(".decl notice(x: number) .decl declared(x: number) notice(1).declared(X) :- notice(X).")
    assert found["declared"] == {(1,)}


def test_text_may_hold_quotes_and_per_cent_signs():
    assert run(r'.decl said(x: text) said("5 % \"LEL\" \\"). % a comment')["said"] == {('5 % "LEL" \\',)}


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_comment_ends_with_its_line(line_end):
    assert run(line_end.join(["% about", ".decl out(value: number)", "out(1)."]))["out"] == {(1,)}


@pytest.mark.parametrize(
    "code",
    [
        'open("ran", "w").',
        'required("EXIT", X) :- X = open("ran", "w").',
        'required("EXIT", X) :- X = __import__("pathlib").Path("ran").touch().',
        'required("EXIT", X) :- X = (lambda: open("ran", "w"))().',
        'required("EXIT", X) :- door(label: Y), X = Y.__class__.',
        'met("EXIT", X, "{X.__class__}") :- door(label: X).',
    ],
)
def test_python_in_a_clause_file_is_refused(tmp_path, monkeypatch, code):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SchemeError, match=r"code\.dl:1:"):
        load_scheme(doors_with(tmp_path, {"code.dl": code}))
    assert not (tmp_path / "ran").exists()


def test_python_in_text_in_a_yaml_tag_or_in_the_folder_is_never_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    code = "open('ran', 'w')"
    tagged = (DOORS / "scheme.yaml").read_text() + f'notice: !!python/object/apply:eval "{code}"\n'
    clause = f'finding("EXIT", Door, blocked, "\'+{code}+\'") :- door(label: Door).'
    scheme = doors_with(tmp_path, {"scheme.yaml": tagged, "more.dl": clause, "__init__.py": code})
    report = check_reading({"doors": [{"label": "D1", "state": "clear", "width": 1}]}, scheme=scheme)
    assert (row_of(report, "EXIT").why, report.scheme.file.notice) == (f"'+{code}+'", code)
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{OUT}out(X) :- X = {'1 + ' * 20_000}1.", f"more than {MAX_DEPTH} levels"),
        (f"{OUT}out(X) :- X = {'(1 + ' * 5_000}1{')' * 5_000}.", f"more than {MAX_DEPTH} levels"),
        (f"{OUT}out(X) :- {'n(X), ' * MAX_PARTS}n(X).", f"more than {MAX_PARTS} parts"),
        (f".decl wide({', '.join(f'c{n}: text' for n in range(MAX_PARTS + 1))})", f"more than {MAX_PARTS} parts"),
        (OUT + "out(1).\n" * MAX_STATEMENTS, f"more than {MAX_STATEMENTS:,} clauses"),
        ("%" * (MAX_CHARACTERS + 1), f"more than {MAX_CHARACTERS:,} characters"),
    ],
    ids=["long sum", "deep brackets", "long body", "many fields", "many clauses", "long files"],
)
def test_past_a_limit_is_refused(text, cause):
    with pytest.raises(ProblemsFound, match=cause):
        program_of(text)


def test_up_to_the_limits_runs():
    assert run(f"{OUT}out(X) :- {'n(X), ' * (MAX_PARTS - 1)}n(X).", n=[(1,)])["out"] == {(1,)}
    assert run(f"{OUT}out(X) :- X = {'(' * MAX_DEPTH}1{')' * MAX_DEPTH}.")["out"] == {(1,)}
    last = MAX_STATEMENTS // 2 - 1
    chain = [f".decl p{n}(x: number) p{n}(X) :- {f'p{n - 1}' if n else 'n'}(X)." for n in range(last + 1)]
    assert run("\n".join(chain), n=[(1,)])[f"p{last}"] == {(1,)}


TERMS = st.sampled_from(
    ["X", "Y", "_", "1", "2 min", "red", "package", '"a"', '"{X}"', '"{}"', '"2026-01-01"', "X + 1", "X * Y", "Y / 0"]
)
ARGUMENTS = st.builds("{}{}".format, st.sampled_from(["", "", "", "c0: ", "max "]), TERMS)
ATOMS = st.builds("{}({})".format, st.sampled_from(["n", "word", "paint", "out"]), ARGUMENTS)
LITERALS = ATOMS | ATOMS.map("not {}".format) | st.builds("{} {} {}".format, TERMS, st.sampled_from("=<"), TERMS)


@given(st.sampled_from(["number", "text", "message", "date", "colour"]), ARGUMENTS, st.lists(LITERALS, max_size=3))
def test_any_clause_is_refused_or_runs_and_backwards_it_does_the_same(column, head, literals):
    def outcome(body):
        text = f".decl out(c0: {column})\nout({head}) :- {', '.join(body)}."
        try:
            return len(run(text, n=[(1,), (2,)], word=[("a",)], paint=[("red",)])["out"])
        except ProblemsFound:
            return "refused"

    assert outcome(["n(X)", *literals]) == outcome([*reversed(literals), "n(X)"])
