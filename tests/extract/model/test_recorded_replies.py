"""A large model's own replies, scored again. docs/figures.md says how they were made."""

from pathlib import Path

import pytest

from prestart.api import Checker
from prestart.eval.scoring.figures import figures
from prestart.eval.scoring.gold import load_set
from prestart.eval.scoring.run import score_set
from prestart.facts.models import ModelSettings
from prestart.qualifying.text import text_exam
from support.models import answer_in_process, give_a_pass
from support.recorded_replies import replaying

SETS = Path(__file__).parents[3] / "corpus" / "sets"


@pytest.fixture(autouse=True)
def _replayed(monkeypatch):
    answer_in_process(monkeypatch, replaying(SETS / "model-replies.jsonl"))


def test_they_pass_the_exam():
    exam = text_exam(ModelSettings(readers=["openai/recorded"]), seed=2027)
    list(exam.run())
    result = exam.result()
    assert (result.passed, result.clean_released) == (True, result.clean)


@pytest.mark.parametrize(
    ("name", "scheme", "wrong_rows", "outdated"),
    [("worksafe-for-models", "worksafe", 0, 0), ("osha-for-models", "osha", 0, 1)],
)
def test_they_release_each_clean_package_and_no_other(name, scheme, wrong_rows, outdated):
    """The reply for BO-11 is older than the question of a notice to employees, so it cannot answer it."""
    reader = {"name": "openai/recorded", "api_base": "http://127.0.0.1/never-called"}
    give_a_pass(reader["name"], reader["api_base"])
    checker = Checker(scheme=scheme, engine="compiled", models={"readers": [reader], "cache": False})
    scored = figures(score_set(load_set(SETS / name, checker.scheme), checker.check_all, {}).packages)
    clean, right = scored["clean_packages_released"], scored["rows_right_or_provisional"]
    assert (clean.count, scored["held_packages_released"].count) == (clean.of - outdated, 0)
    assert (right.of - right.count - outdated, scored["false_clears"].count) == (wrong_rows, 0)
