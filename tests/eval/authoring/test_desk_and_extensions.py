"""The tools on a scheme with registers and other permits, and on an extension of one."""

import pytest

from prestart.eval.authoring.diff.comparison import Comparison
from prestart.eval.authoring.invariants import load_invariants
from prestart.eval.authoring.prove.package_space import Bound
from prestart.rules.load import load_scheme, scheme_folder
from support.authoring import extension, scheme_command

YARD = """
format: 1
id: yard
version: "1"
title: Lifts in a yard
precedence: [BAD, SATISFIED]
vocabularies: {load: [light, heavy]}
records:
  lift: {key: lifts, called: lift, fields: {load: load}}
  driver: {shape: list, key: drivers, called: driver, fields: {name: {type: name, names_a: person}}}
registers:
  licences:
    called: register of licences
    columns: {name: {type: name, names_a: person}, until: {type: date, optional: true}}
    identity: [name]
    found_by: [name]
shared: {heavy: {}}
hazards: {lifting: [DRIVER]}
controls:
  DRIVER: {rule: R1, text: Each driver must be licensed.}
  ALONE: {rule: R2, text: No heavy lift may share its place.}
"""
YARD_CLAUSES = """
occupies(Place) :- desk_place(Place).
reaches(Place) :- desk_place(Place).
heavy() :- lift(load: heavy).
required("DRIVER", package).
required("ALONE", package) :- others_examined().
met("DRIVER", package, "Licensed.") :- driver(Name), licences(name: Name).
finding("DRIVER", package, bad, "{Name} lapsed.") :- driver(Name), licences(Name, Until), start_day(Day), Until < Day.
met("ALONE", package, "Alone.").
finding("ALONE", package, bad, "{Permit} is heavy.") :- other_heavy(Permit).
unsettled("ALONE", package, "{Permit} was not read.") :- other_unread(Permit, _).
advice("It is a lift.") :- desk_job_suggests(lifting).
"""
CASES = """
format: 1
start: 2026-09-17T10:00:00Z
asset: B-1
reading: {drivers: [Ann Lee], lifts: [{load: light}]}
registers: {licences: [{name: Ann Lee, until: 2026-09-17}]}
cases:
  alone: {others: {}, rows: [DRIVER, ALONE], expect: {}, shares: {heavy: []}}
  not examined: {rows: [DRIVER], expect: {}, job: [lifting], advice: [a lift]}
  no register: {without: [registers], expect: {DRIVER: {verdict: UNDETERMINED}}}
  lapsed: {registers: {licences: [{name: A. Lee, until: 2026-09-16}]}, expect: {DRIVER: {verdict: BAD}}}
  heavy here: {others: {P-2: {reading: {lifts: [{load: heavy}]}}}, expect: {ALONE: {verdict: BAD, why: P-2 is}}}
  heavy elsewhere: {others: {P-2: {asset: B-2, reading: {lifts: [{load: heavy}]}}}, expect: {}}
  unread: {others: {P-2: {unread: true}}, expect: {ALONE: {verdict: UNDETERMINED}}}
"""


def yard(tmp_path, name="yard", clauses=YARD_CLAUSES, cases=CASES, never=""):
    (tmp_path / name / "tests").mkdir(parents=True)
    for file, text in {"scheme.yaml": YARD, "a.dl": clauses, "tests/a.yaml": cases, "tests/a.dl": never}.items():
        (tmp_path / name / file).write_text(text)
    return tmp_path / name


def test_cases_give_registers_and_other_permits(tmp_path, capsys):
    status, said = scheme_command(capsys, "test", yard(tmp_path))
    assert (status, "7 of 7 cases passed" in said) == (0, True), said


@pytest.mark.parametrize(
    ("old", "new", "status", "shows"),
    [
        ("heavy: []", "heavy: [{}]", 1, "It should share heavy as [{}], but shares []"),
        ("heavy: []", "hevy: []", 2, "did you mean `heavy`?"),
        ("{licences: [{name: A.", "{licenses: [{name: A.", 2, "did you mean `licences`?"),
        ("until: 2026-09-16", "untill: 2026-09-16", 2, "did you mean `until`?"),
        ("until: 2026-09-16", "until: soon", 2, "“soon” is not a date"),
        ("name: A. Lee, ", "", 2, "a row of `licences` has no name"),
        ("name: A. Lee", "name: [A, B]", 2, "name is not a single value"),
        ("until: 2026-09-17}", "until: 2026-09-17}, {name: Ann Lee}", 2, "two rows of `licences` agree in name"),
        ("job: [lifting]", "job: [lifts]", 2, "did you mean `lifting`?"),
        ("unread: true", "unread: true, without: [lifts]", 2, "keep one of them"),
        ("B-2, reading: {lifts", "B-2, reading: {lift", 2, "in P-2, `lift` is not a key"),
    ],
)
def test_a_case_says_what_is_wrong_with_its_context(tmp_path, capsys, old, new, status, shows):
    assert old in CASES
    result, said = scheme_command(capsys, "test", yard(tmp_path, cases=CASES.replace(old, new)))
    assert (result, shows in said) == (status, True), said


@pytest.mark.parametrize("tool", [["prove", "--records", 2], ["fuzz", "--packages", 2000]], ids=lambda tool: tool[0])
def test_a_context_is_generated_and_saved_as_a_case_that_fails(tmp_path, capsys, tool):
    never = """
        never("It has no end.") :- met("DRIVER", _, _), licences(name: Name), not licences(name: Name, until: _).
        never("Two are heavy.") :- other_heavy(One), other_heavy(Two), One != Two.
        never("Unread, for a lift.") :- other_unread(_, _), desk_job_suggests(lifting), document_names(_).
    """
    folder = yard(tmp_path, never=never)
    status, said = scheme_command(capsys, *tool, folder, "--save", folder / "tests")
    assert (status, said.count("BROKEN  the invariant"), "fault in prestart" in said) == (1, 3, False), said
    status, said = scheme_command(capsys, "test", folder)
    assert (status, said.count(f"FAILED {tool[0]}-"), "7 of 10 cases passed" in said) == (1, 3, True), said


def test_the_prover_generates_nothing_that_no_desk_could_give(tmp_path, capsys):
    never = """
        never("a") :- licences(Name, One), licences(Name, Two), One < Two.
        never("b") :- licences(name: _), not register_given(licences).
        never("c") :- other_heavy(_), not others_examined().
        never("d") :- document_names(Asset), not desk_asset(Asset).
    """
    status, said = scheme_command(capsys, "prove", yard(tmp_path, never=never), "--records", 2)
    assert (status, "8 proved" in said) == (0, True), said


def test_a_type_of_few_kinds_is_not_held_to_the_bound(tmp_path, capsys):
    never = 'never("Both.") :- lift(load: light), lift(load: heavy).'
    status, said = scheme_command(capsys, "prove", yard(tmp_path, never=never), "--records", 1)
    assert (status, "It covers any number of: lifts." in said) == (1, True)


@pytest.mark.parametrize(
    ("heavy", "status", "shows"),
    [
        ("heavy() :- lift(load: heavy), driver(_).", 2, "heavy() no longer holds"),
        ("heavy() :- lift(_).", 0, "not looser"),
    ],
)
def test_diff_does_not_pass_a_permit_that_keeps_something_from_its_neighbours(tmp_path, capsys, heavy, status, shows):
    new = yard(tmp_path, "new", YARD_CLAUSES.replace("heavy() :- lift(load: heavy).", heavy))
    result, said = scheme_command(capsys, "diff", yard(tmp_path), new, "--records", 2)
    assert (result, shows in said) == (status, True), said


def test_mutate_puts_other_permits_to_the_mutant_and_mutates_advice(tmp_path, capsys):
    folder = yard(tmp_path, cases=CASES.replace(", advice: [a lift]", ""))
    status, said = scheme_command(capsys, "mutate", folder, "--records", 2, "--save", folder / "tests")
    assert (status, "advice(“It is a lift.”) no longer holds" in said) == (1, True)
    assert "a.dl:4  drop the clause" not in said, "only another permit is heavy in any case"
    said = scheme_command(capsys, "mutate", folder, "--records", 2)[1]
    assert "0 lived" in said and "drop `driver(Name)`: the solver's package has a register's row that none" in said


def test_new_starts_an_extension_that_shows_the_policy_and_changes_nothing(tmp_path, capsys):
    assert scheme_command(capsys, "new", tmp_path / "site", "--extends", "osha")[0] == 0
    text, base, site = (tmp_path / "site/scheme.yaml").read_text(), load_scheme("osha"), load_scheme(tmp_path / "site")
    assert all(words in text for words in ("H2S: 10", "fresh_minutes:", "HW-LEL:")) and "GAS-LIMITS" not in text
    assert (site.file.id, site.program.facts) == ("site", base.program.facts)
    inherited = load_invariants(tmp_path / "site", site).clauses
    assert len(inherited) == len(load_invariants(scheme_folder("osha"), base).clauses) > 0
    status, said = scheme_command(capsys, "new", tmp_path / "other", "--extends", tmp_path / "site")
    assert (status, "only a shipped scheme" in said) == (2, True)


@pytest.mark.parametrize(
    ("policy", "status", "shows"),
    [
        ("at_most: {flammable: 0.5}", 0, ["not looser", "Tightenings", "ATM-FLAM is INCONSISTENT"]),
        # It looks tighter, but a bad test that is 45 minutes old no longer counts.
        ("fresh_minutes: 30", 1, ["LOOSER", "ATM-FLAM is INCONSISTENT", "Tightenings", "ATM-FLAM is EXPIRED"]),
    ],
)
def test_diff_says_whether_an_extension_is_looser_than_its_base(tmp_path, capsys, policy, status, shows):
    site = extension(tmp_path, "worksafe", f"controls: {{ATM-FLAM: {{{policy}}}}}")
    result, said = scheme_command(capsys, "diff", "worksafe", site)
    assert (result, [words for words in shows if words not in said]) == (status, []), said


@pytest.fixture(scope="module")
def loosened(tmp_path_factory):
    """It tightens HW-LEL too, since grounding osha a second time would take seconds."""
    policy = """controls:
        GAS-TOXIC: {ppm_at_most: {H2S: 20}}
        GAS-AGE: {fresh_minutes: 5000}
        HW-LEL: {at_most: {flammable: 0}}
    """
    clauses = "given(rescue_service) :- person(role: attendant)."
    site = load_scheme(extension(tmp_path_factory.mktemp("loose"), "osha", policy, clauses))
    return Comparison(load_scheme("osha"), site, Bound(3))


def test_a_control_that_an_extension_tightens_is_not_eased(loosened):
    assert loosened.eased("HW-LEL").is_none


def test_each_of_oshas_controls_can_be_satisfied_within_the_bound(loosened):
    """Otherwise `diff` could never say that an extension of it is not looser."""
    assert loosened.never_satisfied() == []


@pytest.mark.parametrize(("control", "verdict"), [("GAS-TOXIC", "INCONSISTENT"), ("GAS-AGE", "EXPIRED")])
def test_an_extension_that_loosens_is_shown_a_package(loosened, control, verdict):
    assert f"{control} is {verdict}" in loosened.cleared(control).shows


def test_an_eased_row_is_shown_though_no_package_within_the_bound_clears(loosened):
    """Clearing an entry takes more particulars than the bound has records."""
    assert "CS-RESCUE was MISSING" in loosened.eased("CS-RESCUE").shows


def test_a_sites_own_met_is_found_to_loosen(tmp_path, capsys):
    new = yard(tmp_path, "new", f'{YARD_CLAUSES}met("DRIVER", package, "Named.") :- driver(_).')
    status, said = scheme_command(capsys, "diff", yard(tmp_path), new, "--records", 1)
    assert (status, "DRIVER is UNDETERMINED" in said) == (1, True)
