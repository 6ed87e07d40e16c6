import json

import pytest

from support.audit import door, flammable, hot_work, run, saved
from support.clauses import DOORS
from support.deciding import START


@pytest.fixture
def ask(tmp_path, capsys):
    package = saved(tmp_path, hot_work(gas_readings=[flammable(0.5), flammable(10, "07:00:00")]))
    return lambda query, *more: run(capsys, "query", query, *package, *more)


@pytest.fixture
def desk(tmp_path):
    saved(tmp_path, hot_work(), "a.json")
    saved(tmp_path, hot_work(signoffs=[]), "b.json")
    (tmp_path / "desk.csv").write_text(f"id,file,work_start\nA,a.json,{START}\nB,b.json,{START}\nC,gone.json,{START}\n")
    return tmp_path / "desk.csv"


def test_a_table_has_a_column_for_each_variable_as_they_were_written(ask):
    status, out, _ = ask("?- gas_reading(value: Value, taken_at: At), start(_Start), Age = _Start - At.")
    assert (status, [line.split("  ")[0] for line in out.splitlines()]) == (0, ["Value", "0.5", "10", "2 answers."])
    assert out.splitlines()[0].split() == ["Value", "At", "_Start", "Age"]


@pytest.mark.parametrize("first", ["99", "1.5", "1 / 3"])
@pytest.mark.parametrize("last", ["N13 > 0", "N13 < 0"], ids=["answered", "explained"])
def test_a_number_too_long_to_spell_is_refused(ask, first, last):
    squares = [f"N{power + 1} = N{power} * N{power}" for power in range(13)]
    status, out, errors = ask(", ".join([f"N0 = {first}", *squares, last]), "--format", "json")
    assert (status, out, "more than the limit of 1,000 digits" in errors) == (2, "", True)


def test_json_spells_values_as_a_report_does(ask):
    _, out, _ = ask(
        "aged(C, Test, _, Age, _), gas_reading(id: Test, value: V, taken_at: T), V < 1, verdict(C, _, Is)",
        "--format",
        "json",
    )
    (answer,) = json.loads(out)["answers"]
    assert answer.pop("Test") == 3
    assert answer == {"C": "ATM-FLAM", "Age": "50 min", "V": 0.5, "T": "2026-09-17T09:10:00Z", "Is": "SATISFIED"}


def test_a_query_can_have_clauses_of_its_own(ask):
    query = '.decl worst(value: number)  worst(max V) :- gas_reading(value: V), "?-" != "".  ?- worst(V)'
    assert ask(query, "--format", "csv")[1] == "package,V\njob,10\n"


@pytest.mark.parametrize("query", ['verdict("ATM-FLAM", _, satisfied)', "not isolation(kind: pressure)", "1 < 2"])
def test_a_ground_query_that_holds(ask, query):
    assert ask(query)[:2] == (0, "Yes.\n")


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ('verdict("ATM-FLAM", _, expired)', "50 min is not more than 60 min"),
        ('required("ATM-TOX", package)', "The package does not declare hazardous substance."),
        ("gas_reading(value: V), V > 11", "10 is not more than 11."),
        ("not declared(hot_work)", "The package declares hot work."),
        ("2 min < 1 min", "2 min < 1 min is false."),
        ('"a" = "b"', '"a" = "b" is false.'),
    ],
)
def test_a_query_that_fails_names_the_nearest_miss(ask, query, cause):
    status, out, _ = ask(query, "--format", "json")
    written = json.loads(out)
    assert (status, written["holds"]) == (0, False)
    assert any(cause in step["says"] for step in written["why_not"]["steps"])
    assert ask(query)[1].startswith("No.\n")


def test_a_desk_goes_on_past_a_bad_file_and_says_so(desk, capsys):
    status, out, err = run(capsys, "query", "verdict(C, _, V), V != satisfied", "--desk", desk)
    assert (status, "gone.json" in err) == (2, True)
    assert out == "package  C        V\nB        AUTH-HW  MISSING\n1 answer from 2 packages; 1 could not be read.\n"
    _, out, _ = run(capsys, "query", "signoff(name: _)", "--desk", desk, "--format", "json")
    assert [json.loads(line).get("holds", "error") for line in out.splitlines()] == [True, False, "error"]


def test_another_scheme(tmp_path, capsys):
    package = saved(tmp_path, {"doors": [door("=D1", state="locked"), door("D2")]})
    _, out, _ = run(capsys, "query", "verdict(C, Door, blocked)", *package, "--scheme", DOORS, "--format", "csv")
    assert out == "package,C,Door\njob,EXIT,'=D1\n"


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        (" ", "the query is empty"),
        ("verdit(C, _, V)", "did you mean `verdict`?"),
        ("verdict(C, _, EXPIRED)", "write expired"),
        ("verdict(ATM-FLAM, _, V)", 'write "ATM-FLAM"'),
        ("verdict(C, V)", "takes 3 arguments"),
        ("not declared(H)", "nothing gives `H` a value"),
        ('met("ATM-FLAM", package, "Fine."). ?- verdict(C, _, V)', "no clause can add to it"),
        ("__import__('os')", "cannot stand here"),
        ("X = " + "1 + " * 5000 + "1", "nested more than"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_query_names_its_cause(ask, query, cause):
    status, out, err = ask(query)
    assert (status, out) == (2, "")
    assert cause in err
