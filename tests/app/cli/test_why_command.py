import json
from pathlib import Path

import pytest

from prestart.engine.explanations import proof
from support.audit import door, flammable, hot_work, run, saved
from support.clauses import DOORS

LABELLED = Path(__file__).parents[3] / "corpus/sets/worksafe-forms"


def why(capsys, package, control, *more):
    return run(capsys, "why", package[0], control, *package[1:], *more)


@pytest.mark.parametrize("name", ["ATM-FLAM", "atm-flam", "R-ATM-02", "ATM-FLAM/package"])
def test_sentences_come_first_and_then_the_tree(tmp_path, capsys, name):
    status, out, _ = why(capsys, saved(tmp_path, hot_work()), name)
    plain, tree = " ".join(out.split()).split("The verdict")
    assert status == 0
    assert plain.startswith("Why is ATM-FLAM SATISFIED? ATM-FLAM is SATISFIED in job, for a start at 10:00 on 17 Sep")
    assert "It holds for a start up to 10:10. A second later it is EXPIRED" in plain
    assert "09:10 is 50 min before the start (10:00). [Age = Start - Taken]" in tree


def test_a_row_that_holds_the_package_exits_1(tmp_path, capsys):
    status, out, _ = why(
        capsys, saved(tmp_path, hot_work(gas_readings=[flammable(9)])), "ATM-FLAM", "--not", "satisfied"
    )
    assert (status, out.splitlines()[0]) == (1, "Why is ATM-FLAM not SATISFIED?")


@pytest.mark.parametrize(("name", "subjects"), [("EXIT", ["D/2", "D1"]), ("EXIT/D/2", ["D/2"]), ("EXIT/D9", [None])])
def test_a_control_with_several_rows(tmp_path, capsys, name, subjects):
    package = saved(tmp_path, {"doors": [door(), door("D/2", state="locked")]})
    _, out, _ = why(capsys, package, name, "--scheme", DOORS, "--format", "json", "--verify")
    assert [(json.loads(line)["row"] or {}).get("subject") for line in out.splitlines()] == subjects


@pytest.mark.parametrize("package", ["OL-02", "OL-26", "OL-33", LABELLED / "packages/OL-38.csv"])
def test_proofs_of_real_documents_verify_down_to_their_quotes(capsys, package):
    _, out, err = run(
        capsys, "why", package, "WIN-VALID", "--desk", LABELLED / "desk.csv", "--verify", "--format", "json"
    )
    steps = json.loads(out)["steps"]
    assert err == f"All {len(steps)} steps of the proof verify.\n"
    assert any(step.get("quotes") for step in steps)


def test_a_proof_that_does_not_verify_is_not_printed(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(proof, "_plain", lambda value: 0)
    status, out, err = why(capsys, saved(tmp_path, hot_work()), "ATM-FLAM", "--verify")
    assert (status, out) == (2, "")
    assert "the proof does not verify" in err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["OL-02", "ATM-FLM"], "did you mean `ATM-FLAM`?"),
        (["OL-02", "ATM-FLAM", "--not", "expird"], "did you mean `EXPIRED`?"),
        (["OL-2", "ATM-FLAM"], "has no package `OL-2`"),
        (["OL-02", "ATM-FLAM", "--start", "2026-09-17T10:00Z"], "no --start"),
    ],
)
def test_a_bad_question_names_its_cause(capsys, arguments, cause):
    status, out, err = run(capsys, "why", *arguments, "--desk", LABELLED / "desk.csv")
    assert (status, out) == (2, "")
    assert cause in err


def test_a_missing_file(tmp_path, capsys):
    status, _, err = run(capsys, "why", tmp_path / "none.txt", "ATM-FLAM", "--start", "2026-09-17T10:00Z")
    assert (status, "cannot be read" in err) == (2, True)
