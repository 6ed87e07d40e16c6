"""Each benchmark runs, on a small input. Nothing here depends on how fast."""

import re
from math import inf

import pytest

from eval.benchmarks import board, desk, documents, log, questions, scaling
from eval.benchmarks.timing import PRESTART, cost_of
from eval.benchmarks.turnaround import write_turnaround
from prestart.api import Checker
from prestart.facts.desk import read_desk
from support.logs import labelled_drafts, listed


def test_growth_is_given_as_a_ratio():
    lines = [
        scaling.batch_growth(10)[0],
        scaling.record_growth("gas_readings", records=20, engine="compiled", rounds=1)[0],
        scaling.cold_start(rounds=1),
    ]
    assert all(re.search(r"\d x ", line) for line in lines)


def test_a_check_that_cannot_run_is_not_timed_as_a_fast_one(tmp_path):
    (permit := tmp_path / "permit.txt").write_text("Hot work")
    with pytest.raises(SystemExit, match="the start cannot be used"):
        cost_of(PRESTART, "check", permit, "--start", "soon")


def test_each_permit_of_the_turnaround_is_read_whole(tmp_path):
    write_turnaround(tmp_path, 30)
    checker = Checker(site=tmp_path / "site.yaml", engine="compiled")
    reports = [checker.check(each.file, each.work_start) for each in read_desk(tmp_path / "desk.csv")]
    assert not any(report.reading.doubts for report in reports) and any(report.may_start for report in reports)
    assert len({report.reading.form.name for report in reports}) == len(checker.forms)


@pytest.mark.parametrize("length", documents.LENGTHS)
def test_the_timed_permits_all_differ_and_are_read_whole(tmp_path, length):
    documents.write_permits(tmp_path, length, 24)
    checker = Checker(scheme="osha", site=tmp_path / "site.yaml", forms=tmp_path / "forms", engine="compiled")
    outcomes = list(checker.check_all(read_desk(tmp_path / "desk.csv")))
    assert len({it.document for it in outcomes}) == 24 and not any(it.report.reading.doubts for it in outcomes)
    assert 12 <= sum(it.may_start for it in outcomes) <= 18


def test_documents_a_second_are_given_with_how_many_were_released():
    (line,) = documents.compare(None, "short", count=4, rounds=1)
    assert re.fullmatch(r"this release: \d+ documents a second, .* 0 doubted, [123] of 4 released", line)


def test_documents_are_timed_only_if_every_one_was_checked(tmp_path, monkeypatch):
    def refusing(*command, output):
        print('{"may_start": false, "error": "it is cut short"}', file=output)

    monkeypatch.setattr(documents, "cost_of", refusing)
    with pytest.raises(SystemExit, match="could not check a permit: it is cut short"):
        documents.timed(PRESTART, tmp_path)


def test_the_desk_is_timed_only_if_every_permit_was_checked(capsys):
    desk.timed(3, "compiled")
    assert capsys.readouterr().out.startswith("3 permits: ")


def test_the_board_is_timed_only_if_every_permit_reached_it(monkeypatch):
    monkeypatch.setattr(board, "PERMITS", 2)
    assert board.timed("compiled") > 0


def test_a_filled_log_verifies(tmp_path, monkeypatch):
    monkeypatch.setattr(log, "_LIMITED", ["stats"])
    log.fill(path := tmp_path / "log", labelled_drafts(), 100)
    assert len({each["package"] for each in listed(path)}) == 100
    assert [line.partition(":")[0] for line, _ in log.command_costs(path, path, 1)] == ["log stats", "log verify"]
    assert " x " in log.append_cost(path, labelled_drafts()[:2])


def test_a_question_covers_every_decision(capsys, monkeypatch):
    monkeypatch.setattr(questions, "load_questions", lambda files: [])
    monkeypatch.setattr(questions, "LIMIT_SECONDS", inf)
    assert questions.main(["--scheme", "worksafe", "--decisions", "12"]) == 0
    assert "from 12 decisions" in capsys.readouterr().out
