"""The scorer finds mistakes: corrupted reports get exact counts."""

import json
from dataclasses import replace

import pytest

from prestart.eval.scoring.figures import Ratio, figures, summarise, upper_bound
from prestart.eval.scoring.run import changes, load_run, newly_released, save_run
from prestart.facts.errors import InputError
from prestart.facts.models import Usage
from support.scoring import SOUND, all_satisfied, score, with_rows, write_package, write_small_set

PERFECT = {
    "rows_right": "15/15",
    "failing_rows_right": "3/3",
    "false_clears": "0/3",
    "false_holds": "0/12",
    "wrong_findings": "0/15",
    "undetermined": "0/15",
    "rows_not_reported": "0/15",
    "rows_invented": "0/15",
    "held_packages_released": "0/2",
    "clean_packages_released": "1/1",
    "packages_wholly_right": "3/3",
    "packages_not_read": "0/3",
}


@pytest.fixture
def folder(tmp_path):
    return write_small_set(tmp_path)


def moved(run):
    """The figures that differ from a perfect score."""
    measured = figures(run.packages)
    return {name: str(measured[name]) for name, perfect in PERFECT.items() if str(measured[name]) != perfect}


def editing(package, control, edit):
    """`edit` gives the rows that take the place of one."""

    def corrupt(report):
        rows = (edit(row) if (report.package, row.control) == (package, control) else [row] for row in report.controls)
        return with_rows(report, (row for group in rows for row in group))

    return corrupt


def test_right_answers_in_any_order_are_perfect(folder):
    assert moved(score(folder, lambda report: with_rows(report, reversed(report.controls)))) == {}


def test_all_satisfied_is_the_baseline(folder):
    corrupted = score(folder, all_satisfied)
    assert moved(corrupted) == {
        "rows_right": "12/15",
        "failing_rows_right": "0/3",
        "false_clears": "3/3",
        "held_packages_released": "2/2",
        "packages_wholly_right": "1/3",
    }
    assert summarise(score(folder).packages, []).baseline == figures(corrupted.packages)


def test_a_dropped_failing_row_releases_its_package(folder):
    assert moved(score(folder, editing("open", "ISO-PRESS", lambda row: []))) == {
        "rows_right": "14/15",
        "failing_rows_right": "2/3",
        "rows_not_reported": "1/15",
        "rows_invented": "0/14",
        "held_packages_released": "1/2",
        "packages_wholly_right": "2/3",
    }


def test_an_invented_row(folder):
    corrupt = editing("clean", "AUTH-PS", lambda row: [row, replace(row, control="AUTH-HW")])
    assert moved(score(folder, corrupt)) == {"rows_invented": "1/16", "packages_wholly_right": "2/3"}


def test_a_second_row_hides_no_false_clear(folder):
    corrupt = editing("open", "ISO-PRESS", lambda row: [row, replace(row, verdict="SATISFIED", rule=None)])
    assert moved(score(folder, corrupt)) == {
        "rows_right": "14/15",
        "failing_rows_right": "2/3",
        "false_clears": "1/3",
        "rows_invented": "1/16",
        "packages_wholly_right": "2/3",
    }


@pytest.mark.parametrize(
    ("package", "change", "expected"),
    [
        ("open", {"rule": "R-ISO-01"}, {"wrong_findings": "1/15", "failing_rows_right": "2/3"}),
        ("open", {"verdict": "MISSING"}, {"wrong_findings": "1/15", "failing_rows_right": "2/3"}),
        ("open", {"verdict": "UNDETERMINED"}, {"undetermined": "1/15", "failing_rows_right": "2/3"}),
        ("clean", {"verdict": "UNDETERMINED"}, {"undetermined": "1/15", "clean_packages_released": "0/1"}),
        ("clean", {"verdict": "MISSING"}, {"false_holds": "1/12", "clean_packages_released": "0/1"}),
    ],
)
def test_each_wrong_row_is_counted_once(folder, package, change, expected):
    run = score(folder, editing(package, "ISO-PRESS", lambda row: [replace(row, **change)]))
    assert moved(run) == {"rows_right": "14/15", "packages_wholly_right": "2/3", **expected}


def test_a_row_about_another_subject_is_another_row(folder):
    run = score(folder, editing("clean", "ISO-PRESS", lambda row: [replace(row, subject="door 2")]))
    assert moved(run).items() >= {"rows_invented": "1/15", "rows_not_reported": "1/15"}.items()


def test_a_refused_file_stays_in_every_denominator(folder):
    (folder / "open.json").write_bytes(b"\0\1")
    assert moved(score(folder)) == {
        "rows_right": "10/15",
        "failing_rows_right": "2/3",
        "rows_not_reported": "5/15",
        "rows_invented": "0/10",
        "packages_wholly_right": "2/3",
        "packages_not_read": "1/3",
    }


def test_provisional_rows_are_scored_apart(folder):
    unread = {"doubts": [{"quote": "see me", "reason": "This was not read."}]}
    write_package(folder, "clean", SOUND | unread | {"signoffs": []})
    write_package(folder, "open", SOUND | unread)
    expected = {
        "rows_right": "5/15",
        "false_clears": "0/3",
        "false_holds": "0/12",
        "rows_right_or_provisional": "13/15",
        "failing_rows_right_or_provisional": "2/3",
        "provisional_false_clears": "1/3",
        "provisional_false_holds": "1/12",
        "provisional_rows_invented": "0/15",
    }
    save_run(score(folder), folder / "run.json")
    measured = figures(load_run(folder / "run.json").packages)
    assert {name: str(measured[name]) for name in expected} == expected


def test_a_run_of_format_1_has_no_provisional_rows(folder):
    run = score(folder)
    written = run.model_dump(exclude={"packages": {"__all__": {"provisional"}}}) | {"format": 1}
    (folder / "run.json").write_text(json.dumps(written))
    assert load_run(folder / "run.json").packages == run.packages


def test_breakdowns_and_confusion(folder):
    corrupt = editing("bare", "AUTH-PS", lambda row: [replace(row, verdict="SATISFIED", rule=None)])
    summary = summarise(score(folder, corrupt).packages, ["format", "remark"])
    assert list(summary.by) == ["format"]
    assert {name: str(group["false_clears"]) for name, group in summary.by["format"].items()} == {
        "csv": "1/2",
        "form": "0/1",
    }
    assert summary.confusion == {
        "SATISFIED": {"SATISFIED": 12},
        "INCONSISTENT": {"INCONSISTENT": 1},
        "MISSING": {"MISSING": 1, "SATISFIED": 1},
    }
    assert str(summary.by_verdict["MISSING"]) == "1/2"


@pytest.mark.parametrize(
    ("count", "of", "bound"),
    [
        (0, 50, 1 - 0.05 ** (1 / 50)),
        (0, 100_000, 1 - 0.05 ** (1 / 100_000)),
        (9, 10, 0.95 ** (1 / 10)),
        (1, 10, 0.394163),
        (3, 3, 1),
        (0, 0, 1),
    ],
)
def test_upper_bound(count, of, bound):
    assert upper_bound(Ratio(count=count, of=of)) == pytest.approx(bound, rel=1e-4)


def test_median_and_95th_percentile(folder):
    package = score(folder).packages[0]
    timed = [package.model_copy(update={"seconds": seconds}) for seconds in range(100, 0, -1)]
    assert summarise(timed, []).seconds == {"median": 50.5, "p95": 95}


@pytest.mark.parametrize(("cost", "total"), [(0.25, 0.75), (None, None)])
def test_tokens_and_cost_are_summed_and_an_unknown_price_is_not_zero(folder, cost, total):
    usage = Usage(calls=2, prompt_tokens=100, completion_tokens=20, cost=cost)
    run = score(folder, lambda report: replace(report, reading=report.reading.model_copy(update={"usage": usage})))
    assert summarise(run.packages, []).model_use.model_dump() == {
        "packages": 3,
        "calls": 6,
        "tokens": 360,
        "cost": total,
    }


def test_a_saved_run_loses_nothing(folder):
    run = score(folder, all_satisfied)
    save_run(run, folder / "run.json")
    assert load_run(folder / "run.json") == run


def test_comparing_names_each_changed_row(folder):
    before, after = score(folder), score(folder, editing("open", "ISO-PRESS", lambda row: []))
    assert changes(before, after) == [("open", "ISO-PRESS", "right", "not_reported")]
    assert newly_released(before, after) == ["open"]
    assert newly_released(after, before) == []


def test_part_of_a_set_is_another_set(folder):
    with pytest.raises(InputError, match="different sets"):
        changes(score(folder), score(folder, where={"format": ["form"]}))
