"""Runs the example readings that each shipped scheme carries in its tests folder."""

import pytest

from prestart.engine.asset import look_for
from prestart.engine.decide import decide
from prestart.facts.errors import PrestartError
from prestart.rules.examples import load_examples
from prestart.rules.load import load_scheme, scheme_folder, shipped_schemes
from support.deciding import check_reading

EXAMPLES = [
    pytest.param(scheme, example, id=f"{scheme}/{example.name}")
    for scheme in shipped_schemes()
    for example in load_examples(scheme_folder(scheme))
]


@pytest.mark.parametrize(("scheme", "example"), EXAMPLES)
def test_example(scheme, example):
    report = check_reading(example.reading, example.start, scheme)
    rows = dict(zip(report.verdicts, report.controls, strict=True))
    expected = dict.fromkeys(rows, "SATISFIED") | {key: row.verdict for key, row in example.expect.items()}
    assert report.verdicts == expected
    assert report.may_start == (set(expected.values()) == {"SATISFIED"})
    for key, row in example.expect.items():
        assert row.why in rows[key].why


def derived_for(example):
    report = check_reading(example.reading, example.start)
    asset = look_for(example.asset, str(example.reading)) if example.asset else None
    return decide(report.scheme, report.reading, report.work_start, asset=asset).derived if asset else report.derived


def test_every_worksafe_clause_fires_in_some_example():
    fired = {
        derivation.clause
        for example in load_examples(scheme_folder("worksafe"))
        for relation in derived_for(example).values()
        for derivations in relation.values()
        for derivation in derivations
    }
    clauses = [clause for stratum in load_scheme().program.strata for clause in stratum.clauses]
    own = [clause for clause in clauses if clause.place.source.name.startswith("worksafe/")]
    assert own
    assert [clause.place.text for clause in own if clause not in fired] == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("format: 2\nstart: x\ncases: {}", "format 2 is not one that this release reads"),
        ("format: 1\nstart: x\ncases: {a: {expcet: {}}}", "did you mean `expect`?"),
        ("format: 1\nstart: x\nreading: {doors: []}\ncases: {a: {without: [door], expect: {}}}", "mean `doors`?"),
        ("format: 1\nstart: x\ncases: {a: {expect: {}}, a: {expect: {}}}", "`a` is given twice"),
    ],
)
def test_a_bad_example_file_is_refused(tmp_path, text, cause):
    (tmp_path / "tests").mkdir()
    (tmp_path / "tests/bad.yaml").write_text(text)
    with pytest.raises(PrestartError) as error:
        load_examples(tmp_path)
    assert cause in str(error.value)
