"""Each comparison in rules/operators.py works in every place that meets one. A failure names the place to mend."""

import json
from itertools import product
from pathlib import Path

import pytest

from prestart.cli.main import main
from prestart.engine.explanations.why import why
from prestart.eval.proof_check import _FUNCTIONS, faults_in
from prestart.rules.operators import COMPARATORS
from support.audit import door
from support.clauses import doors_with, run
from support.deciding import check_reading

pytestmark = pytest.mark.parametrize("sign", COMPARATORS)
# For each kind of value: the test programs' predicate, the doors' field, and some values in order.
NUMBERS, TEXTS = ("n", "width", [1, 2, 3]), ("word", "label", ["D", "D1", "E"])


def kinds_for(sign):
    types = COMPARATORS[sign].types or ("number", "text")
    kinds = [kind for name, kind in (("number", NUMBERS), ("text", TEXTS)) if name in types]
    assert kinds, f"{__file__}: add values of a type that {sign} compares"
    return kinds


def scheme_comparing(tmp_path, sign, field, value):
    """A door is blocked where the comparison holds."""
    clauses = f"""
        required("EXIT", package).
        met("EXIT", package, "Fine.") :- door(label: _).
        finding("EXIT", package, blocked, "No.") :- door({field}: Value), Value {sign} {json.dumps(value)}.
    """
    return doors_with(tmp_path / field, {"doors.dl": clauses})


def test_its_orders_and_verbs_fit_its_test(sign):
    comparator = COMPARATORS[sign]
    pairs = [pair for _, _, values in kinds_for(sign) for pair in product(values, repeat=2)]
    orders = {(left > right) - (left < right) for left, right in pairs if comparator.test(left, right)}
    assert orders == comparator.orders, f"rules/operators.py: the `orders` of {sign}"
    assert len(set(comparator.verbs)) == 2, f"rules/operators.py: the `verbs` of {sign}"
    if NUMBERS in kinds_for(sign):
        by_order = [(left > right) - (left < right) in orders for left, right in product(NUMBERS[2], repeat=2)]
        assert by_order == [comparator.test(*pair) for pair in product(NUMBERS[2], repeat=2)], (
            f"good-until, amounts and the prover go by order alone, so they must be taught {sign}"
        )


def test_it_is_parsed_and_every_engine_applies_it(sign):
    for predicate, _, values in kinds_for(sign):
        kind = "number" if predicate == "n" else "text"
        text = f".decl out(a: {kind}, b: {kind})\nout(X, Y) :- {predicate}(X), {predicate}(Y), X {sign} Y."
        found = run(text, **{predicate: [(value,) for value in values]})["out"]
        assert found == {pair for pair in product(values, repeat=2) if COMPARATORS[sign].test(*pair)}


def test_a_proof_says_it_and_the_proof_checker_knows_it(sign, tmp_path):
    assert sign in _FUNCTIONS, f"eval/proof_check.py keeps its own meaning of each sign: add {sign} to `_FUNCTIONS`"
    for _, field, values in kinds_for(sign):
        value = next(each for each in values if COMPARATORS[sign].test(each, values[1]))
        reading = {"doors": [door() | {field: value}]}
        report = check_reading(reading, scheme=scheme_comparing(tmp_path, sign, field, values[1]))
        proof, verb = json.loads(json.dumps(why(report, report.controls[0]).to_json())), COMPARATORS[sign].verbs[0]
        assert any(f" {verb} " in step["says"] for step in proof["steps"] if step["kind"] == "comparison")
        faults = faults_in(proof, report.scheme.program, report.given, json.dumps(reading, indent=1))
        assert not faults, f"eval/proof_check.py and rules/operators.py disagree about {sign}"


def test_the_prover_finds_a_package_in_which_it_holds_or_says_that_it_cannot(sign, tmp_path, capsys):
    for _, field, values in kinds_for(sign):
        scheme = scheme_comparing(tmp_path, sign, field, values[1])
        (scheme / "tests").mkdir()
        (scheme / "tests/never.dl").write_text('never("It is blocked.") :- verdict("EXIT", _, blocked).')
        status = main(["scheme", "prove", str(scheme), "--records", "1"])
        if field == "label" and sign not in ("=", "!="):
            assert f"compares text by {sign}" in " ".join(capsys.readouterr().out.split())
        else:
            assert status == 1, f"eval/authoring/prove/numbers.py must find values for which {sign} holds"


def test_the_manual_lists_it(sign):
    page = "docs/reference/clauses.md"
    is_listed = f"`{sign}`" in (Path(__file__).parents[2] / page).read_text(encoding="utf-8")
    assert is_listed, f"{page}: list {sign}"
