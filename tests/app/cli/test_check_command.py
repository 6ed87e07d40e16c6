"""`prestart check`, as a permit desk and a program see it."""

import json
import sys

import pytest

import prestart
from prestart.cli.main import main
from support.approving import approved_form
from support.permits import FORM, PROFILE, START, changed


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "clear.txt").write_text(FORM, encoding="utf-8")
    (tmp_path / "held.txt").write_text(changed("Locked shut", "Open"), encoding="utf-8")
    approved_form(tmp_path / "forms", PROFILE)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def run(capsys, *words):
    status = main(["check", *words, "--forms", "forms"])
    return status, *capsys.readouterr()


def test_a_clear_package_exits_0_and_is_not_an_authorisation(folder, capsys):
    status, out, _ = run(capsys, "clear.txt", "--start", START)
    assert status == 0
    assert "does not authorise work" in out
    assert "invented rulebook" in out
    assert "\x1b" not in out


def test_a_held_package_exits_1_with_its_rule_and_its_line(folder, capsys):
    status, out, _ = run(capsys, "held.txt", "--start", START)
    assert status == 1
    assert "R-ISO-01" in out
    assert "line 12: | HV-3406 | Feed inlet | Process line | Open |" in out


def test_a_doubt_shows_what_the_reader_made_of_the_passage(folder, capsys):
    (folder / "odd.txt").write_text(changed("Locked shut", "Frobnicated"), encoding="utf-8")
    out = " ".join(run(capsys, "odd.txt", "--start", START)[1].split())
    assert "Proposed as isolation point: tag HV-3406, kind process line." in out
    doubt = prestart.check("odd.txt", START, forms="forms").to_json()["doubts"][0]
    assert doubt["proposals"][0]["fields"] == {"tag": "HV-3406", "kind": "process_line"}


def test_colour_is_for_terminals(folder, capsys, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    assert "\x1b[" in run(capsys, "held.txt", "--start", START)[1]
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b[" not in run(capsys, "held.txt", "--start", START)[1]


def test_a_packages_escape_codes_stay_text(folder, capsys):
    (folder / "odd.txt").write_text(FORM + "\nRemarks: \x1b[2Jall well\u202e\n", encoding="utf-8")
    out = run(capsys, "odd.txt", "--start", START)[1]
    assert "\\x1b[2Jall well\\u202e" in out
    assert "\x1b" not in out


def test_a_batch_goes_on_past_a_bad_file_and_exits_2(folder, capsys):
    rows = [f"B,held.txt,,,{START}", f"X,gone.txt,,,{START}", "Y,clear.txt,,,soon", f"A,clear.txt,,,{START}"]
    (folder / "desk.csv").write_text("\n".join(["id,file,asset,job,work_start", *rows]))
    status, out, _ = run(capsys, "--desk", "desk.csv", "--format", "json")
    lines = [json.loads(line) for line in out.splitlines()]
    assert status == 2
    assert [(line["package"], line["may_start"], "error" in line) for line in lines] == [
        ("B", False, False),
        ("X", False, True),
        ("Y", False, True),
        ("A", True, False),
    ]
    assert run(capsys, "--desk", "desk.csv", "--format", "json")[1] == out


def test_a_desk_file_as_a_spreadsheet_saves_it(folder, capsys):
    text = f"\ufeffMorning desk;;\r\n\r\nID;File;Work start\r\n;;\r\nA;clear.txt;{START}\r\n"
    (folder / "desk.csv").write_bytes(text.encode())
    assert run(capsys, "--desk", "desk.csv")[0] == 0


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["clear.txt"], "give --start"),
        (["--start", START], "give a FILE"),
        (["clear.txt", "--start", "2026-09-17T10:00"], "no time zone"),
        (["clear.txt", "--start", "2026-09-17"], "no time of day"),
        (["clear.txt", "--desk", "desk.csv"], "takes no FILE"),
        (["gone.txt", "--start", START], "gone.txt: it cannot be read"),
        (["clear.txt", "--start", START, "--scheme", "worksfe"], "did you mean `worksafe`"),
    ],
)
def test_what_cannot_run_exits_2_with_the_cause(folder, capsys, words, cause):
    status, _, errors = run(capsys, *words)
    assert status == 2
    assert cause in errors


def test_the_site_gives_a_start_its_zone(folder, capsys):
    (folder / "site.yaml").write_text("time_zone: Europe/London")
    out = run(capsys, "clear.txt", "--start", "2026-09-17 11:00", "--site", "site.yaml", "--format", "json")[1]
    assert json.loads(out)["work_start"] == START


def test_the_python_api_gives_the_commands_report(folder, capsys):
    report = prestart.check("held.txt", START, forms="forms")
    assert report.to_json() == json.loads(run(capsys, "held.txt", "--start", START, "--format", "json")[1])
    assert report.package == "held"
    assert all(hasattr(prestart, name) for name in prestart.__all__)
