import json
import re

import pytest

from prestart.cli.main import main
from prestart.eval.scoring.run import save_run
from support.scoring import GOLD, SOUND, all_satisfied, score, write_package, write_small_set


@pytest.fixture
def folder(tmp_path):
    return write_small_set(tmp_path / "small")


@pytest.fixture
def evaluate(capsys):
    def run(*arguments):
        status = main(["eval", *map(str, arguments)])
        printed = capsys.readouterr()
        return status, re.sub(" +", " ", printed.out + printed.err)

    return run


@pytest.fixture
def targets(folder):
    def write(entry, sets="small: {folder: small}"):
        path = folder.parent / "targets.yaml"
        path.write_text(f"format: 1\nsets: {{{sets}}}\ntargets:\n  - {{{entry}}}\n")
        return path

    return write


def test_the_table_gives_each_figure_its_denominator_and_baseline(folder, evaluate):
    status, text = evaluate(folder)
    assert status == 0
    assert "\nrows right 15/15 100.0% rows 12/15 80.0%\n" in text
    assert "\nfalse clears 0/3 0.0% failing rows 3/3 100.0%\n" in text
    assert "\nfalse clears 63.16%\n" in text
    assert "\ntwo_missing 5/5 2/2 0/2 0/3 0/5 0/1 0/0 1/1 5/5 0/2\n" in text


def test_a_false_clear_fails_and_is_listed_with_its_passage(folder, evaluate):
    write_package(folder, "open", SOUND)
    status, text = evaluate(folder, "--misses")
    assert status == 1
    assert "open ISO-PRESS: false_clear\n expected INCONSISTENT\n got SATISFIED\n" in text
    assert re.search(r"open isolation.state: wrong_value\n expected open\n got isolated\n passage .*HV-2", text)


def test_json(folder, evaluate):
    write_package(folder, "open", SOUND)
    result = json.loads(evaluate(folder, "--format", "json", "--where", "format=form", "--by", "id", "--misses")[1])
    assert result["format"] == 1
    assert result["figures"]["rows_right"] == {"count": 9, "of": 10}
    assert result["by"]["id"]["open"]["false_clears"] == {"count": 1, "of": 1}
    assert [miss["cause"] for miss in result["misses"]] == ["false_clear", "wrong_value"]


def test_odd_text_in_a_set_stays_text(folder, evaluate, tmp_path):
    lines = [json.dumps(gold | {"case": "\x1b[2J[red]\ud800"}) for gold in GOLD]
    (folder / "gold.jsonl").write_text("\n".join(lines))
    status, text = evaluate(folder, "--save", tmp_path / "run.json")
    assert (status, "\x1b" in text, r"\x1b[2J[red]\ud800" in text) == (0, False, True)
    assert evaluate("--compare", tmp_path / "run.json", tmp_path / "run.json")[0] == 0
    assert evaluate(folder, "--format", "json")[0] == 0


def test_a_saved_run_names_its_set_scheme_and_settings(folder, evaluate, tmp_path):
    (tmp_path / "site.yaml").write_text("time_zone: Europe/London\n")
    evaluate(folder, "--save", tmp_path / "run.json", "--site", tmp_path / "site.yaml")
    saved = json.loads((tmp_path / "run.json").read_text())
    assert (saved["format"], len(saved["set"]["digest"]), len(saved["scheme"]["digest"])) == (2, 64, 64)
    assert saved["reader"]["site"]["time_zone"] == "Europe/London"


def test_saving_writes_over_nothing_but_a_run(folder, evaluate):
    before = (folder / "gold.jsonl").read_bytes()
    assert evaluate(folder, "--save", folder / "gold.jsonl")[0] == 2
    assert (folder / "gold.jsonl").read_bytes() == before
    assert [evaluate(folder, "--save", folder / "run.json")[0] for _ in range(2)] == [0, 0]


def test_comparing_fails_on_a_new_false_clear(folder, evaluate, tmp_path):
    good, bad = tmp_path / "good.json", tmp_path / "bad.json"
    evaluate(folder, "--save", good)
    save_run(score(folder, all_satisfied), bad)
    status, text = evaluate("--compare", good, bad)
    assert status == 1
    assert "\nfalse clears 0/3 3/3 +3\n" in text
    assert "\nopen ISO-PRESS right false clear\n" in text
    assert json.loads(evaluate("--compare", good, bad, "--format", "json")[1])["newly_released"] == ["open", "bare"]
    assert evaluate("--compare", bad, good)[0] == 0


def test_runs_on_different_sets_are_refused(folder, evaluate, tmp_path):
    evaluate(folder, "--save", tmp_path / "old.json")
    write_package(folder, "open", SOUND)
    evaluate(folder, "--save", tmp_path / "new.json")
    status, text = evaluate("--compare", tmp_path / "old.json", tmp_path / "new.json")
    assert (status, "different sets" in text) == (2, True)


@pytest.mark.parametrize(
    ("content", "message"),
    [("", "not a run"), ("[]", "not a run"), ("[" * 9999, "not a run"), ('{"format": 3}', "format 3")],
)
def test_a_file_that_is_no_run_is_named(evaluate, tmp_path, content, message):
    (tmp_path / "run.json").write_text(content)
    status, text = evaluate("--compare", tmp_path / "run.json", tmp_path / "run.json")
    assert (status, "run.json" in text, message in text) == (2, True, True)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--where", "form"], "give a gold key and its values"),
        (["--where", "format=pdf"], "no package has format=pdf"),
        (["--by", "fromat"], "did you mean `format`"),
        (["--save", "no/such/folder/run.json"], "is not a folder"),
    ],
)
def test_bad_options(folder, evaluate, options, message):
    status, text = evaluate(folder, *options)
    assert (status, message in text) == (2, True)


@pytest.mark.parametrize(
    ("target", "status", "line"),
    [
        ("at_most: {false_clears: 0}", 1, "at most 0 1/3 33.3% MISSED by 1"),
        ("at_most: {false_clears: 33%}", 1, "at most 33% 1/3 33.3% MISSED by 1"),
        ("at_most: {false_clears: 34%}", 0, "at most 34% 1/3 33.3% met, 0 to spare"),
        ("at_least: {rows_right: 80%}", 0, "at least 80% 14/15 93.3% met, 2 to spare"),
        ("at_least: {rows_right: 93.4%}", 1, "at least 93.4% 14/15 93.3% MISSED by 1"),
        ("where: {format: csv}, at_least: {rows_right: 100%}", 0, "small format=csv rows right at least 100% 5/5"),
    ],
)
def test_targets_print_their_distance(folder, evaluate, targets, target, status, line):
    write_package(folder, "open", SOUND)
    got, text = evaluate("--targets", targets(f"set: small, {target}"))
    assert (got, line in text) == (status, True)


def test_a_target_can_name_a_generated_set(evaluate, targets):
    file = targets("set: made, at_most: {held_packages_released: 0}", "made: {count: 12, seed: 3}")
    result = json.loads(evaluate("--targets", file, "--format", "json")[1])
    assert result["bars"] == [
        {"set": "made", "figure": "held_packages_released", "at_most": "0", "count": 0, "of": 10, "margin": 0}
    ]


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("set: smal, at_most: {false_clears: 0}", "did you mean `small`"),
        ("set: small, at_most: {false_clear: 0}", "did you mean `false_clears`"),
        ("set: small, at_most: {false_clears: 0.5}", "`0.5` is not a target"),
        ("set: small, at_least: {rows_right: 101%}", "`101%` is not a target"),
        ("set: small, at_most: {false_clears: , undetermined: 0}", "`false_clears` has no value"),
        ("set: small, where: {format: }, at_most: {false_clears: 0}", "`format` has no value"),
        ("set: small", "states no target"),
        ("set: small, where: {format: pdf}, at_most: {false_clears: 0}", "a target on nothing cannot fail"),
        ("set: small, where: {case: clean}, at_most: {false_clears: 0}", "a target on nothing cannot fail"),
    ],
)
def test_a_target_that_cannot_be_measured_is_an_error_at_its_line(evaluate, targets, entry, message):
    status, text = evaluate("--targets", targets(entry))
    assert (status, message in text, "targets.yaml:4:" in text) == (2, True, True)


def test_set_options_are_not_ignored_beside_targets(evaluate, targets):
    status, text = evaluate("--targets", targets("set: small, at_most: {false_clears: 0}"), "--where", "format=csv")
    assert (status, "--where goes with SET_DIR" in text) == (2, True)


def test_bars_is_another_name_for_the_flag_and_for_the_key(evaluate, targets):
    file = targets("set: small, at_most: {false_clears: 0}")
    expected = evaluate("--targets", file)
    file.write_text(file.read_text().replace("targets:", "bars:"))
    assert evaluate("--bars", file) == expected
    file.write_text(file.read_text().replace("false_clears", "false_clear"))
    assert "targets.yaml:4:" in evaluate("--bars", file)[1]
    file.write_text(file.read_text() + "targets: [{set: small, at_most: {false_clears: 0}}]")
    assert evaluate("--bars", file)[0] == 2
