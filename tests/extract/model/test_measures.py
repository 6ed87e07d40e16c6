"""The figures that docs/evaluation.md gives for the guards."""

import json
from functools import cache
from pathlib import Path

import pytest

from prestart.eval.figures import figures
from prestart.eval.model_bench import ModelBench
from prestart.eval.recording import load_recording
from prestart.eval.scripted_server import Scripted
from prestart.eval.spoiling import spoilings, trials

SETS = Path(__file__).parents[3] / "corpus" / "sets"
# Between them these have every kind of spoiling. `make spoiling` tries all the held notes.
SAMPLE = ("OP-03", "OP-06", "OP-19", "OP-07", "OP-10", "OP-12", "OP-15", "OP-16")


@cache
def bench():
    return ModelBench(SETS / "prose")


def ideal_replies():
    return {name: Scripted(json.dumps(reply)) for name, reply in bench().ideal.items()}


def test_the_ideal_replies_taken_on_trust_give_the_gold_verdicts():
    for case in bench().cases:
        assert bench().on_trust(case, json.dumps(bench().ideal[case.gold.id])).verdicts == case.gold.verdicts


@pytest.mark.parametrize("way", ["guarded", "routed"])
def test_the_guards_let_a_good_reader_through(way):
    found = figures(bench().scores(ideal_replies(), getattr(bench(), way)))
    assert found["rows_right"].count >= 0.92 * found["rows_right"].of
    assert found["clean_packages_released"].count >= 10
    assert found["false_clears"].count == found["held_packages_released"].count == 0


def test_the_guards_stop_spoilings_of_every_kind():
    chosen = [each for case in bench().cases if case.gold.id in SAMPLE for each in spoilings(bench(), case)]
    releasing = [spoiling for spoiling in chosen if spoiling.releases]
    assert len({spoiling.kind for spoiling in releasing}) == 14
    assert [trial.spoiling for trial in trials(bench(), releasing) if trial.past_one or trial.past_two] == []


def test_the_real_models_recorded_replies_clear_nothing_past_the_guards():
    recorded = load_recording(SETS / "prose" / "replies-smollm3-3b.jsonl")
    replies = {name: Scripted(each.content, each.finish) for name, each in recorded.items()}
    found = figures(bench().scores(replies, bench().guarded))
    assert found["false_clears"].of > 0
    assert found["false_clears"].count == found["held_packages_released"].count == 0
