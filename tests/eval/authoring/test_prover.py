"""The prover must never say "none" where the real engine has shown one."""

from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from prestart.engine.decide import evaluate
from prestart.eval.authoring.cases.load import load_cases
from prestart.eval.authoring.cases.run import clauses_fired, read_cases
from prestart.eval.authoring.diff.comparison import Comparison
from prestart.eval.authoring.fuzz.edits import PackageEditor
from prestart.eval.authoring.invariants import load_invariants
from prestart.eval.authoring.linear_sums import Linear
from prestart.eval.authoring.lint.warnings import lint
from prestart.eval.authoring.mutate.mutants import mutants_of
from prestart.eval.authoring.packages import Package
from prestart.eval.authoring.properties import verdicts_in
from prestart.eval.authoring.prove.inequalities import AtMost, Elimination
from prestart.eval.authoring.prove.numbers import Numbers
from prestart.eval.authoring.prove.package_space import Bound
from prestart.eval.authoring.prove.prove import prove, unlimited_in
from prestart.eval.authoring.runner import Runner, open_scheme
from prestart.facts.reading import Reading
from prestart.rules.load import load_scheme, scheme_folder
from prestart.rules.operators import COMPARATORS
from support.authoring import ROUTES, edited
from support.clauses import DOORS
from support.programs import RandomProgram

NUMBERS = """
format: 1
id: numbers
version: "1"
title: Numbers
precedence: [BAD, SATISFIED]
records:
  n: {key: ns, called: number, fields: {a: number}}
  e: {key: es, called: pair, fields: {a: number, b: number}}
controls: {C: {rule: R, text: A rule.}}
"""


def invariant_answers(folder, bound):
    scheme = load_scheme(folder)
    return [answer for _, answer in prove(Runner(scheme, "compiled", load_invariants(folder, scheme)), bound)][4:]


def fits(package, bound):
    counts = Counter(record.type for record in package.reading.records)
    return max(counts.values(), default=0) <= bound.records and len(package.reading.doubts) <= bound.doubts


@pytest.mark.parametrize(("name", "stride"), [(DOORS, 1), (ROUTES, 1), ("worksafe", 29)], ids=["doors", "routes", "ws"])
def test_no_mutant_that_some_package_tells_apart_is_called_equivalent(name, stride):
    scheme, bound, random = load_scheme(name), Bound(2), Random(1)
    examples = [case.package for case in read_cases(scheme, load_cases(scheme_folder(name)))]
    editor, packages = PackageEditor(scheme, scheme.program), [Package(Reading()), *examples]
    for _ in range(600):
        packages.append(editor.edited(random.choice(packages[-20:]), packages, random))
        packages = packages if fits(packages[-1], bound) else packages[:-1]
    runner = Runner(scheme, "compiled")
    truth = [(package, verdicts_in(runner.derive(package)["verdict"])) for package in packages if fits(package, bound)]
    told_apart = 0
    for mutant in mutants_of(scheme)[::stride]:
        mutated = Runner(mutant.build(), "compiled")
        answer = Comparison(scheme, mutated.scheme, bound).differs()
        assert not answer.unknown, mutant.change
        if any(verdicts_in(mutated.derive(package)["verdict"]) != verdicts for package, verdicts in truth):
            told_apart += 1
            assert answer.package and fits(answer.package, bound), mutant.change
    assert told_apart >= 7


@pytest.mark.parametrize("seed", range(8))
def test_whatever_a_random_program_derives_is_found_and_is_not_linted_away(tmp_path, seed):
    random = Random(seed)
    program = RandomProgram(random)
    given = {name: random.sample(rows, min(2, len(rows))) for name, rows in program.given().items()}
    model = program.model(given)
    rows = [(name, row) for name in ("p1", "q1", "p2", "q2") for row in sorted(model[name])[:1]]
    (tmp_path / "tests").mkdir()
    (tmp_path / "scheme.yaml").write_text(NUMBERS)
    (tmp_path / "a.dl").write_text(f'required("C", package).\n{program.text()}')
    goals = [f'never("x") :- {name}({", ".join(map(str, row))}).' for name, row in [*rows, ("n", (1,))]]
    (tmp_path / "tests/never.dl").write_text("\n".join(goals))
    assert [bool(answer.package) for answer in invariant_answers(tmp_path, Bound(2))] == [True] * len(goals)
    scheme = load_scheme(tmp_path)
    facts = {name: [(position, *row) for position, row in enumerate(rows)] for name, rows in given.items()}
    fired = [clause.place for clause in clauses_fired(evaluate(scheme.program, facts))]
    dead = [problem.places[0] for problem in lint(scheme) if "never fire" in problem.message]
    assert not [
        place for place in dead for own in fired if own.source == place.source and own.start <= place.start < own.end
    ]


@pytest.mark.parametrize(
    ("body", "records", "outcome"),
    [
        # Narrower than any grid, and wider than clingo's integers.
        ("door(width: W), W > 5, W < 5.000000001", 1, "broken"),
        ("door(width: W), W > 4294967296 * 1000", 1, "broken"),
        ("door(width: W), W > 2147483647, W + 1 < 0", 1, "proved"),
        # Dates are whole days.
        ("door(inspected: D), start_day(S), S - D > 1 day, S - D < 2 days", 1, "proved"),
        ("door(inspected: D), start_day(S), S - D > 1 day, S - D < 3 days", 1, "broken"),
        ('start_day(S), S = "2031-02-03"', 1, "broken"),
        ("door(width: A), door(width: B), door(width: C), 1 < A, A < B, B < C, C < 2", 3, "broken"),
        ("door(width: A), door(width: B), door(width: C), 1 < A, A < B, B < C, C < 2", 2, "proved"),
        ("door(width: A), door(width: B), door(width: C), A + 1 < B, B + 1 < C, C < A + 2", 3, "proved"),
        ("door(label: A), door(label: B), door(label: C), A != B, B != C, A != C", 3, "broken"),
        ('door(label: "a \\"door\\". :- %")', 1, "broken"),
        ("door(width: A), B = A * 2, not door(width: B), door(width: C), C = A + A", 2, "proved"),
        ("door(width: A), door(width: B), A * B > 6, A < 2, B < 2, A > 0, B > 0", 2, "multiplies"),
        ("met(_, _, Why), finding(_, _, _, Why)", 1, "compares messages"),
        ('desk_asset("Hall 2"), not document_names(_)', 1, "broken"),
    ],
)
def test_the_bound_covers_every_value_or_says_that_it_does_not(tmp_path, body, records, outcome):
    folder = edited(tmp_path, DOORS, ("tests/never.dl", "", f'never("It happened.") :- {body}.'))
    (answer,) = invariant_answers(folder, Bound(records))
    assert outcome in (answer.unknown or ("broken" if answer.package else "proved"))


def test_different_texts_can_be_counted(tmp_path):
    never = 'never("It happened.") :- count(L where door(label: L)) > 1.'
    answers = invariant_answers(edited(tmp_path, DOORS, ("tests/never.dl", "", never)), Bound(2))
    assert any(answer.package for answer in answers)
    assert not any(answer.unknown for answer in answers)


def test_nothing_is_proved_of_an_operator_that_looks_inside_text(tmp_path, monkeypatch):
    monkeypatch.setitem(COMPARATORS, "<", COMPARATORS["<"]._replace(types=None))
    never = 'never("It happened.") :- door(label: L), "D" < L, L < "E".'
    (answer,) = invariant_answers(edited(tmp_path, DOORS, ("tests/never.dl", "", never)), Bound(1))
    assert "never.dl:1 compares text by <" in answer.unknown


def test_a_field_can_hold_a_word_that_only_another_fields_default_names(tmp_path):
    defaults = [("scheme.yaml", "to: text", f"to: {{type: text, default: {word}}}") for word in ("yard", "roof")]
    same = 'finding(Control, Room, trapped, "No.") :- required(Control, Room), door(label: Word, to: Word).'
    old, new = (
        load_scheme(edited(tmp_path, ROUTES, edit, ("routes.dl", "", same), name=str(n)))
        for n, edit in enumerate(defaults)
    )
    assert Comparison(old, new, Bound(1)).differs().package


def test_running_out_of_time_inside_the_solver_is_not_a_proof(monkeypatch):
    comparison = Comparison(load_scheme(ROUTES), load_scheme(ROUTES), Bound(2, seconds=0.3))

    def slow(numbers, _):
        while True:
            numbers._check_time()

    monkeypatch.setattr(Numbers, "_refute", slow)
    assert "no answer came" in comparison.clearable("WIDTH").unknown


def test_running_out_of_time_is_not_a_proof(tmp_path):
    folder = edited(
        tmp_path,
        "worksafe",
        ("atmosphere.dl", "place: Place).", "analyte: Gas, place: Place), aged(_, _, Gas, Age, Most), Age > Most."),
    )
    for seconds in (0, 1.5):
        answer = Comparison(load_scheme(), load_scheme(folder), Bound(7, seconds=seconds)).differs()
        assert "no answer came" in answer.unknown and not answer.is_none


def test_elimination_agrees_with_trying_every_point():
    random, names = Random(3), ["x", "y", "z"]
    points = [
        dict(zip(names, point, strict=True)) for point in product([Fraction(n, 2) for n in range(-6, 7)], repeat=3)
    ]

    def holds(each, values):
        total = sum(factor * values[name] for name, factor in each.terms)
        return total < each.limit or (each.inclusive and total == each.limit)

    outcomes = Counter()
    for _ in range(60):
        sums = [
            Linear(
                tuple((name, random.choice([-2, -1, 1, 1])) for name in sorted(random.sample(names, 2))),
                random.randint(-1, 2),
            )
            for _ in range(6)
        ]
        given = [AtMost.zero(total, random.random() < 0.5, ()) for total in sums]
        elimination = Elimination(given, (), lambda: None)
        outcomes[elimination.conflict is None] += 1
        if elimination.conflict:
            assert not any(all(holds(each, point) for each in elimination.conflict) for point in points)
        else:
            values = elimination.values(names, lambda *_: (0, [1]))
            assert all(holds(each, values) for each in given)
    assert min(outcomes[True], outcomes[False]) >= 10


def test_a_proof_about_osha_covers_any_number_of_answers():
    """No hot work permit clears with only a few."""
    assert "answer" in unlimited_in(open_scheme("osha", "compiled")[1])
