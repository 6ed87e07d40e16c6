"""Runs the example readings that each shipped scheme carries in its tests folder."""

import pytest

from prestart.eval.authoring.cases.load import load_cases
from prestart.facts.errors import PrestartError
from prestart.rules.load import shipped_schemes
from support.authoring import scheme_command


@pytest.mark.parametrize("scheme", shipped_schemes())
def test_every_example_passes_and_every_clause_fires_in_one(capsys, scheme):
    status, said = scheme_command(capsys, "test", scheme, *["--engine", "compiled"] * (scheme == "osha"))
    assert status == 0 and "No case fires" not in said, said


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
        load_cases(tmp_path)
    assert cause in str(error.value)
