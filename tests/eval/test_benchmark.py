"""The benchmark runs. Nothing here depends on how fast."""

import re
from pathlib import Path

import pytest

from prestart.eval import benchmark
from prestart.facts.desk import read_desk

LABELLED = Path(__file__).parents[2] / "corpus/sets/labelled"


def test_each_figure_is_given_as_a_ratio():
    lines = [
        benchmark.beside_the_oracle(LABELLED, rounds=1),
        benchmark.growth("gas_readings", records=20, rounds=1),
        benchmark.cold_start(read_desk(LABELLED / "desk.csv")[0], rounds=1),
    ]
    assert all(re.search(r"\d x ", line) for line in lines)


def test_a_check_that_cannot_run_is_not_timed_as_a_fast_one():
    record = read_desk(LABELLED / "desk.csv")[0].model_copy(update={"work_start": "soon"})
    with pytest.raises(SystemExit, match="the start cannot be used"):
        benchmark.cold_start(record, rounds=1)
