"""The oracle and the engine against labels that neither of them produced."""

import json
from datetime import datetime
from pathlib import Path

import pytest

from prestart.eval import oracle
from prestart.facts.desk import read_desk
from support.deciding import check_reading

SETS = Path(__file__).parents[2] / "corpus/sets"


@pytest.mark.parametrize("name", ["worksafe-forms", "worksafe-notes"])
def test_each_gold_reading_gets_its_gold_verdicts(name):
    starts = {record.id: datetime.fromisoformat(record.work_start) for record in read_desk(SETS / name / "desk.csv")}
    labels = [json.loads(line) for line in (SETS / name / "gold.jsonl").read_text(encoding="utf-8").splitlines()]
    assert {gold["id"] for gold in labels} == starts.keys()
    for gold in labels:
        start = starts[gold["id"]]
        assert oracle.verdicts(gold["reading"], start) == gold["verdicts"], gold["id"]
        assert check_reading(gold["reading"], start).verdicts == gold["verdicts"], gold["id"]
