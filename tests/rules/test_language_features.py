"""Imports, amounts, `or`, `count`, `sum`, records in messages and derived doubts, as an author uses them."""

import json
import operator
import re
import shutil
from dataclasses import replace
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

import prestart
from prestart.cli.main import main
from prestart.engine.backends.choice import ENGINES, engine_for
from prestart.facts.errors import SchemeError
from prestart.rules.load import load_scheme, scheme_folder, scheme_texts

LIFTS = Path(__file__).parents[1] / "support/lifts"
BIG = '.decl big(control: control, subject: text)\nbig("SIZE", I) :- load(item: I, amount: W), W > 5 kg.\n'
SIGNS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq, "!=": operator.ne}


@pytest.fixture
def lifts(tmp_path):
    return shutil.copytree(LIFTS, tmp_path / "lifts")


@pytest.mark.parametrize(
    "action",
    ["lint", *(f"test --engine {engine}" for engine in ENGINES), "fuzz --packages 300", "prove --records 2"],
)
def test_the_example_scheme_passes_each_tool(lifts, action):
    verb, *options = action.split()
    assert main(["scheme", verb, str(lifts), *options]) == 0


def test_the_prover_reaches_a_sum_of_several_items(lifts, capsys):
    never = (
        'never("Three add up.") :- count(I where load(item: I)) = 3, sum(V for I where load(item: I, value: V)) = 7.'
    )
    (lifts / "tests/never.dl").write_text(never, encoding="utf-8")
    assert [main(["scheme", "prove", str(lifts), "--records", records]) for records in "23"] == [0, 1]
    assert "Three add up" in capsys.readouterr().out


def test_a_proof_goes_through_each_item_and_why_not_names_the_comparison(lifts, capsys):
    loads = [{"item": item, "value": 460, "unit": "kg"} for item in ("pump", "motor")]
    (package := lifts / "lift.json").write_text(json.dumps({"format": 1, "loads": loads}), encoding="utf-8")
    main(["why", str(package), "TOTAL", "--scheme", str(lifts)])
    assert "With pump, the sum is 920." in " ".join(capsys.readouterr().out.split())
    main(["why", str(package), "SIZE", "--not", "INCONSISTENT", "--scheme", str(lifts)])
    assert "460 is not more than 500" in " ".join(capsys.readouterr().out.split())


def why(lifts, capsys, loads, *question):
    (package := lifts / "lift.json").write_text(json.dumps({"format": 1, "loads": loads}), encoding="utf-8")
    main(["why", str(package), *question, "--scheme", str(lifts)])
    return " ".join(capsys.readouterr().out.split())


def test_why_not_gives_the_count_that_there_is(lifts, capsys):
    loads = [{"item": item, "value": 5, "unit": "kg"} for item in ("pump", "motor")]
    said = why(lifts, capsys, loads, "TOTAL", "--not", "INCONSISTENT")
    assert "2 is not more than 3" in said and not re.search(r"(?<!\d)0 is not more", said)


def test_a_proof_keeps_the_case_of_a_unit(lifts, capsys):
    said = why(lifts, capsys, [{"item": "pump", "value": 900, "unit": "lb"}], "SIZE")
    assert "The unit lb is not kg." in said and "Lb" not in said


def test_an_amounts_unit_can_be_named_beside_it(lifts, capsys):
    clause = 'finding("SIZE", package, inconsistent, "{W} in {U}") :- load(unit: U, amount: W), W > 800 U.'
    (lifts / "unit.dl").write_text(clause, encoding="utf-8")
    assert "900 lb in lb" in why(lifts, capsys, [{"item": "pump", "value": 900, "unit": "lb"}], "SIZE")


def test_what_is_shared_cannot_rest_on_a_comparison_that_may_be_unsettled(lifts):
    with (lifts / "scheme.yaml").open("a", encoding="utf-8") as file:
        file.write("shared:\n  heavy: {}\n")
    clauses = f'{BIG}occupies("yard").\nheavy() :- big(_, _).'
    (lifts / "shared.dl").write_text(clauses, encoding="utf-8")
    with pytest.raises(SchemeError, match="what other permits are told rests on a comparison"):
        load_scheme(lifts)
    (lifts / "shared.dl").write_text(clauses.replace("W > 5", "possibly W > 5"), encoding="utf-8")
    assert load_scheme(lifts).file.shared


def test_mutation_reaches_inside_an_alternative_and_a_count(lifts, capsys):
    (lifts / "tests/cases.yaml").write_text("format: 1\ncases: {none: {reading: {}, expect: any}}", encoding="utf-8")
    main(["scheme", "mutate", str(lifts), "--only", "lifts.dl", "--records", "1"])
    said = " ".join(capsys.readouterr().out.split())
    assert "drop alternative 2" in said
    assert "make > into >=" in said


@pytest.mark.parametrize(("sign", "engine"), list(product(SIGNS, ENGINES)))
def test_a_comparison_of_amounts_is_true_false_or_unsettled(lifts, sign, engine):
    (lifts / "pair.dl").write_text(
        f""".decl holds(control: control, one: record, other: record)
        holds("SIZE", A, B) :- load(id: A, item: "a", amount: X), load(id: B, item: "b", amount: Y), X {sign} Y.""",
        encoding="utf-8",
    )
    run = engine_for(load_scheme(lifts).program, engine).evaluate
    grid = [Fraction(step, 3) for step in range(10)]
    sides = {"exact": operator.eq, "below": operator.lt, "above": operator.gt}
    for (one, x), (other, y) in product(product(sides, (1, 2)), repeat=2):
        ways = {SIGNS[sign](a, b) for a in grid if sides[one](a, x) for b in grid if sides[other](b, y)}
        for unit, wanted in (("kg", ways), ("lb", {True, False})):
            facts = run({"load": [(0, "a", x, "kg", one, "", "absent"), (1, "b", y, unit, other, "", "absent")]})
            is_unsettled = any(row[2][0].place.source.name.endswith("pair.dl") for row in facts["unsettled"])
            assert (bool(facts["holds"]), is_unsettled) == (wanted == {True}, len(wanted) == 2), (one, x, other, y)


@pytest.mark.parametrize(
    ("clauses", "error"),
    [
        (".decl big()\nbig() :- load(amount: W), W > 5 kg.", "has no row to hold"),
        ('required("SIZE", "x") :- load(amount: W), W > 5 kg.', "whether a row is required"),
        ('advice("x") :- load(amount: W), surely W > 5.', "`5` is not an amount"),
        ('advice("x") :- load(amount: W), surely W > 5 kgs.', "`kgs` is not a known unit"),
        ('advice("x") :- load(amount: W), surely W =< 5 kg.', "`<` cannot stand here"),
        ('advice("x") :- load(amount: W), load(value: W).', "`W` is an amount"),
        ('advice("{N}") :- load(item: N) or load(value: 1).', "nothing gives `N` a value"),
        ('advice("{N}") :- count(N where load(item: N)) > 1.', "no one value outside"),
        ('advice("x") :- sum(W where load(value: W)) > 1.', "adds once for each"),
        (".decl n(n: number)\nn(N) :- N = count(M where n(M)).", "its own"),
        ('advice("x") :- count(L where load(id: L)) > 1.', "would count twice"),
        ('advice("x") :- load(amount: W), surely W > 5 Kg.', "nothing gives `Kg` a value"),
        ('advice("x") :- load(amount: W), surely W = Limit kg.', "nothing gives `Limit` a value"),
        ('advice("x") :- load(item: "a", item: "b", amount: _).', "`item` is given twice"),
        ('advice("x") :- sum(W for I where load(item: I, amount: W)) > 1.', "`W` is an amount"),
        (f'{BIG}met("TOTAL", package, "x") :- not big(_, _).', "may have no row"),
        (f'{BIG}met("TOTAL", package, "x") :- count(I where big("SIZE", I)) = 0.', "may have no row"),
        (".decl bears_on(a: text)", "already declared"),
        (".import gas_test", "did you mean `gas_tests`"),
        (".import signatures", "needs a predicate for `signature`"),
        (".import signatures(signature: load)", "does not fit `signatures`: `load` has no field"),
        (".import signatures(signature: lod)", "`lod` is not a declared predicate"),
        ('advice("x") :- ' + ", ".join(["load(value: 1) or load(value: 2)"] * 8) + ".", "more than 128 ways"),
    ],
)
def test_a_misuse_is_refused_in_the_authors_own_file(lifts, clauses, error):
    (lifts / "bad.dl").write_text(clauses, encoding="utf-8")
    with pytest.raises(SchemeError, match=error) as raised:
        load_scheme(lifts)
    assert "bad.dl" in str(raised.value)


def checked(scheme, clauses, **reading):
    (scheme / "lifts.dl").write_text(clauses, encoding="utf-8")
    (package := scheme / "lift.json").write_text(json.dumps({"format": 1, **reading}), encoding="utf-8")
    return {row.control: row.verdict for row in prestart.check(package, scheme=scheme).controls}


def test_an_unsettled_helper_holds_its_control_whatever_it_calls_a_subject(lifts):
    clauses = f'{BIG}required("SIZE", package).\nmet(C, package, "x") :- required(C, _), not big(C, _).'
    assert checked(lifts, clauses, loads=[{"item": "pump", "value": 9, "unit": "lb"}]) == {"SIZE": "UNDETERMINED"}


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("      unit: unit", "      unit: {type: unit, optional: true}", "`unit` is optional"),
        ("default: exact", "optional: true", "`bound` is optional"),
        (", bound: bound}", "}", "has no bound"),
    ],
)
def test_an_amount_that_could_be_passed_over_is_refused(lifts, old, new, error):
    (lifts / "scheme.yaml").write_text((lifts / "scheme.yaml").read_text("utf-8").replace(old, new), "utf-8")
    (lifts / "more.dl").write_text('advice("x") :- load(amount: <5 kg).', encoding="utf-8")
    with pytest.raises(SchemeError, match=error):
        load_scheme(lifts)


@pytest.mark.parametrize(
    "reads",
    [
        'required("SIZE", package).\nrequired("TOTAL", package) :- slung().\nmet("SIZE", package, "x") :- not slung().',
        'required("SIZE", package).\nrequired("TOTAL", package) :- slung(), not load(value: 0).\n'
        'met("SIZE", package, "x") :- not required("TOTAL", _).',
    ],
)
def test_a_doubt_reaches_a_row_that_reads_what_makes_another_required(lifts, reads):
    (lifts / "lifts.dl").write_text(f".decl slung()\nslung() :- load(slinger: _).\n{reads}", encoding="utf-8")
    assert ("SIZE", "load") in load_scheme(lifts).program.facts["reads_every"]


def test_the_new_words_are_still_free_as_names(lifts):
    clauses = """.decl or(in: text)\n.decl count(where: text)\n.decl sum(for: number)\n.decl surely(amount: text)
        or("a"). sum(1). count(X) :- or(X), or(X). surely(X) :- count(X), sum(1).
        required("SIZE", package). met("SIZE", package, "x") :- surely(_)."""
    assert checked(lifts, clauses, loads=[{"item": "pump", "value": 9, "unit": "lb"}]) == {"SIZE": "SATISFIED"}


def test_a_gas_with_a_limit_and_no_unit_is_unsettled():
    program = load_scheme("worksafe").program
    program = replace(program, facts={**program.facts, "measured_in": []})
    given = {"declared": [(0, "hot_work")], "start": [(60,)]}
    given["gas_reading"] = [(1, "flammable", 50, "pctLEL", 0, "exact", "", "")]
    assert [row[0] for row in engine_for(program, "pydatalog").evaluate(given)["unsettled"]] == ["ATM-FLAM"]


def test_imported_files_are_among_the_texts_that_a_log_keeps():
    assert "(library)/gas_tests.dl" in [source.name for source in scheme_texts("worksafe").clauses]


def test_the_library_knows_no_record_by_name(tmp_path):
    folder = shutil.copytree(scheme_folder("osha"), tmp_path / "renamed")
    for path in [*folder.rglob("*.dl"), folder / "scheme.yaml", folder / "words.yaml"]:
        text = re.sub(r"\b(gas_reading|signoff)(?=\b|_doubt)", r"my_\1", path.read_text(encoding="utf-8"))
        path.write_text(text, encoding="utf-8")
    assert "my_gas_reading" in load_scheme(folder).shape.records
