"""Each planted fault is caught by the tool that is meant for it."""

import pytest

from support.authoring import ROUTES, break_prelude, edited, scheme_command

NINETY_MINUTES = ("scheme.yaml", "fresh_minutes: 60", "fresh_minutes: 90")
NOT_APPLIED_IGNORED = ("isolation.dl", "State != isolated", "State = open")
CONTROL_DROPPED = ("scheme.yaml", "[ATM-FLAM, ATT-FIREWATCH, ", "[ATM-FLAM, ")
PRECEDENCE = "BROKEN  a verdict is the highest-ranked failure that stands"
PRELUDE_FAULTS = [
    ("outranks(Higher, Lower)", "outranks(Lower, Higher)", PRECEDENCE),
    (", not outranked(Control, Subject, Verdict)", "", "BROKEN  each required control has exactly one verdict"),
    ("not stands(Control, Subject, _, _), not doubted(Control, Subject)", "not doubted(Control, Subject)", PRECEDENCE),
]


ONE_TEST = """
format: 1
start: 2026-09-17T10:00:00Z
cases:
  nowhere near a limit:
    reading:
      declared_hazards: [hot_work]
      gas_readings: [{analyte: flammable, value: 0, unit: pctLEL, taken_at: 2026-09-17T09:50:00Z}]
    expect: any
"""


@pytest.mark.parametrize("tool", [["prove", "--records", 2], ["fuzz", "--packages", 600]], ids=lambda tool: tool[0])
@pytest.mark.parametrize(("old", "new", "broken"), PRELUDE_FAULTS, ids=["reversed", "ignored", "met-wins"])
def test_a_broken_precedence_clause(tmp_path, monkeypatch, capsys, tool, old, new, broken):
    folder = edited(tmp_path, "worksafe")
    (folder / "tests/invariants.dl").unlink()
    break_prelude(tmp_path, monkeypatch, old, new)
    status, said = scheme_command(capsys, *tool, folder)
    assert status == 1
    assert broken in said


def test_diff_finds_the_minute_that_ninety_lets_through(tmp_path, capsys):
    status, said = scheme_command(capsys, "diff", "worksafe", edited(tmp_path, "worksafe", NINETY_MINUTES))
    assert status == 1
    assert "ATM-FLAM is EXPIRED: Flammable 0 %LEL at 08:59 is 61 min old" in said
    assert "declared_hazards: [hot_work]" in said and said.count("analyte:") == 1


def test_fuzz_finds_ninety_minutes_from_a_case_that_does_not_and_saves_one(tmp_path, capsys):
    folder = edited(tmp_path, "worksafe", NINETY_MINUTES)
    for path in folder.glob("tests/*.yaml"):
        path.unlink()
    (folder / "tests/one.yaml").write_text(ONE_TEST)
    status, said = scheme_command(capsys, "fuzz", folder, "--packages", 4000)
    assert status == 1
    assert "BROKEN  the oracle agrees\n        ATM-FLAM is" in said
    status, said = scheme_command(capsys, "test", folder)
    assert (status, "ATM-FLAM should be" in said) == (1, True)
    (folder / "scheme.yaml").write_text((folder / "scheme.yaml").read_text().replace("minutes: 90", "minutes: 60"))
    assert scheme_command(capsys, "test", folder)[0] == 0


@pytest.mark.parametrize("tool", [["prove", "--records", 2], ["fuzz", "--packages", 1500]], ids=lambda tool: tool[0])
def test_an_invariant_catches_not_applied_being_ignored(tmp_path, capsys, tool):
    status, said = scheme_command(capsys, *tool, edited(tmp_path, "worksafe", NOT_APPLIED_IGNORED))
    assert status == 1
    report = said.partition("BROKEN  the invariant")[2].partition("the invariant")[0]
    assert "is satisfied, though" in report and "state: not_applied" in report
    assert report.count("tag:") == 2 and "signoffs" not in report, "it is shrunk"


@pytest.mark.parametrize(
    ("before", "shows"),
    [
        (["lint"], "nothing requires ATT-FIREWATCH"),
        (["test", "--engine", "compiled"], "ATT-FIREWATCH should be MISSING, but the report has no such row"),
        (["diff", "worksafe"], "ATT-FIREWATCH is MISSING: The package has no fire watch."),
    ],
    ids=["lint", "test", "diff"],
)
def test_a_dropped_control(tmp_path, capsys, before, shows):
    status, said = scheme_command(capsys, *before, edited(tmp_path, "worksafe", CONTROL_DROPPED))
    assert status == 1
    assert shows in said


def test_mutate_lists_what_thin_tests_let_live_and_writes_the_cases_that_kill_it(tmp_path, capsys):
    folder = edited(tmp_path, ROUTES)
    status, said = scheme_command(capsys, "mutate", folder, "--records", 2, "--save", folder / "tests")
    assert status == 1
    assert "raise the people of people_a_metre(WIDTH, 80) by 1" in said and "make max into min" in said
    assert "lower the people" not in said, "a case has 80 people to the metre"
    status, said = scheme_command(capsys, "mutate", folder, "--records", 2)
    assert (status, "0 lived, 0 unknown" in said) == (0, True)


def test_worksafes_cases_kill_every_mutant_that_is_not_proved_equivalent(capsys):
    status, said = scheme_command(capsys, "mutate", "worksafe", "--records", 2)
    assert status == 0, said
