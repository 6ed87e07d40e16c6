import json
import subprocess
import sys

import pytest

from eval.benchmarks.oracle import disagreements
from prestart.engine.backends.compiled import CompiledEngine
from prestart.rules.load import load_scheme
from support.authoring import ROUTES, edited, scheme_command
from support.clauses import DOORS

WIDER = ("scheme.yaml", "people_a_metre: 80", "people_a_metre: 81")
NARROWER = ("scheme.yaml", "people_a_metre: 80", "people_a_metre: 79")


def test_new_copies_a_scheme_under_an_id_of_its_own(tmp_path, capsys):
    for folder, new_id in (("my: site", "my: site"), ("routes", "routes-copy")):
        assert scheme_command(capsys, "new", tmp_path / folder, "--from", ROUTES)[0] == 0
        assert load_scheme(tmp_path / folder).file.id == new_id
        assert scheme_command(capsys, "test", tmp_path / folder)[0] == 0


@pytest.mark.parametrize(
    ("target", "cause"), [("edited", "not an empty folder"), ("edited/inner", "inside the scheme")]
)
def test_new_loses_nothing(tmp_path, capsys, target, cause):
    folder = edited(tmp_path, ROUTES)
    status, said = scheme_command(capsys, "new", tmp_path / target, "--from", folder)
    assert (status, cause in said) == (2, True)
    assert load_scheme(folder).file.id == "routes"


def test_lint_gives_the_errors_of_clauses_and_cases_together(tmp_path, capsys):
    edits = [("routes.dl", "state: clear", "state: claer"), ("routes.dl", "not escapes", "not escape")]
    status, said = scheme_command(
        capsys, "lint", edited(tmp_path, ROUTES, *edits, ("tests/rooms.yaml", "rows:", "row:"))
    )
    assert status == 1
    assert all(words in said for words in ("`claer`", "`escape`", "did you mean `rows`?", "3 errors"))


def test_lint_gives_errors_of_every_stage_at_once_and_none_that_another_caused(tmp_path, capsys):
    clauses = """
.decl unparsed(room text)
.decl mistyped(room: txet)
.decl cut_off(room: text)
.decl looping(room: text)
cut_off(Room) :- room(name: Room) & door(to: Room).
escapes(Room) :- unparsed(Room), mistyped(Room).
escapes(Room) :- room(name: Room); door(to: Room).
escapes(Room) :- room(nmae: Room).
looping(Room) :- room(name: Room), not looping(Room).
"""
    status, said = scheme_command(capsys, "lint", edited(tmp_path, ROUTES, ("more.dl", "", clauses)))
    faults = ["`text` cannot", "`txet`", "`&` cannot", "`;` cannot", "`nmae`", "its own negation", "6 errors"]
    assert (status, [words for words in faults if words not in said]) == (1, []), said


def test_lint_gives_syntax_errors_though_scheme_yaml_does_not_load(tmp_path, capsys):
    edits = [("scheme.yaml", "precedence:", "precedense:"), ("more.dl", "", "a(X) <= b(X).")]
    said = scheme_command(capsys, "lint", edited(tmp_path, ROUTES, *edits))[1]
    assert "`precedence`" in said and "`<=` cannot stand here" in said


@pytest.mark.parametrize(
    ("old", "new", "status", "shows"),
    [
        ("verdict: CROWDED", "verdict: TRAPPED", 1, "WIDTH/hall should be TRAPPED, but is CROWDED: hall holds too"),
        ("      WIDTH/hall: {verdict: CROWDED}", "", 1, "WIDTH/hall should be SATISFIED"),
        ("has no way out.", "is shut.", 1, "should say “hall is shut.”"),
        ("verdict: CROWDED", "verdict: CROWDED, cure: [Widen]", 1, "The cure for WIDTH/hall should hold “Widen”"),
        ("[WAY-OUT/hall, WIDTH/hall]", "[WIDTH/hall]", 1, "The rows should be WIDTH/hall, but are"),
        ("expect: {}", "expect: {}\n    advice: [Look]", 1, "The advice should hold “Look”, but is nothing"),
        ("{label: D2, from: lobby, to: outside}]\n    rows: [WAY-OUT/hall, WIDTH/hall]\n    expect: {}",
         "]\n    expect: any", 0, "routes.dl:5  escapes(Room) :- door"),
        ("    reading:\n", "    reading:\n      rooms: null\n", 2, "write `without: [rooms]`"),
        ("expect: {}", "expect:", 2, "expect` is missing"),
        ("  rooms:", "  room:", 2, "this case cannot be read: `room` is not a key of a reading: did you mean `rooms`?"),
        ("format: 1", "format: 1\nstart: noon", 2, "“noon” is not a time"),
    ],
)  # fmt: skip
def test_a_case_says_how_it_fails(tmp_path, capsys, old, new, status, shows):
    result, said = scheme_command(capsys, "test", edited(tmp_path, ROUTES, ("tests/rooms.yaml", old, new)))
    assert result == status
    assert shows in said


def test_cases_keep_the_invariants_too(tmp_path, capsys):
    folder = edited(tmp_path, ROUTES, ("tests/more.dl", "", 'never("{Room} is reached.") :- escapes(Room).'))
    status, said = scheme_command(capsys, "test", folder)
    assert (status, "hall is reached. That breaks: the invariant at" in said) == (1, True)


@pytest.mark.parametrize(
    ("words", "edit", "cause"),
    [
        (["test"], ("tests/x.dl", "", "% none"), "has no cases"),
        (["test"], ("tests/a.yaml", "", "format: 1\ncases: {a: {expect: {}}}"), "this case has no start"),
        (["prove"], ("tests/x.dl", "", 'met("EXIT", "a", "b").'), "no clause can add to it"),
        (["mutate", "--only", "door.dl"], ("tests/x.dl", "", "% none"), "did you mean `doors.dl`?"),
        (["mutate"], ("tests/a.yaml", "", "format: 1\nstart: 2026-01-01T00:00Z\ncases: {a: {rows: [X], expect: {}}}"),
         "fails already"),
        (["fuzz"], ("scheme.yaml", "id: doors", "id: worksafe"), "give it an id of its own"),
    ],
)  # fmt: skip
def test_what_cannot_run_says_why(tmp_path, capsys, words, edit, cause):
    status, said = scheme_command(capsys, *words, edited(tmp_path, DOORS, edit))
    assert (status, cause in said) == (2, True)


def test_prove_prints_its_bound_and_does_not_pass_what_it_could_not_settle(tmp_path, capsys):
    status, said = scheme_command(capsys, "prove", ROUTES, "--records", 2)
    assert (status, "5 proved" in said) == (0, True)
    assert said.startswith("Bound: every package with at most 2 records of each type and 2 doubts")
    folder = edited(tmp_path, ROUTES, ("tests/more.dl", "", 'never("x") :- met(_, _, Why), gap(_, _, _, Why).'))
    status, said = scheme_command(capsys, "prove", folder, "--records", 2)
    assert (status, "1 unknown" in said) == (2, True)


def test_worksafe_is_proved(capsys):
    assert scheme_command(capsys, "prove", "worksafe", "--records", 3)[0] == 0


@pytest.mark.parametrize("tool", ["prove", "fuzz"])
def test_a_doubt_that_clears_a_row_is_found_and_saved(tmp_path, capsys, tool):
    locked = 'finding("WAY-OUT", Room, trapped, "Locked.") :- door(from: Room, state: locked). %'
    folder = edited(tmp_path, ROUTES, ("routes.dl", "touches(Doubt, Control, Room) :-", locked))
    status, said = scheme_command(
        capsys, tool, folder, "--save", folder / "tests", *["--packages=2500"] * (tool == "fuzz")
    )
    assert (status, "BROKEN  doubts never clear" in said) == (1, True)
    status, said = scheme_command(capsys, "test", folder)
    assert (status, f"FAILED {tool}-" in said) == (1, True)


def test_fuzz_finds_a_scheme_that_counts_a_duplicate(tmp_path, capsys):
    twice = 'finding("WIDTH", Room, crowded, "Twice.") :- room(id: A, name: Room), room(id: B, name: Room), A != B.'
    status, said = scheme_command(
        capsys, "fuzz", edited(tmp_path, ROUTES, ("routes.dl", "", twice)), "--packages", 1000
    )
    assert (status, "BROKEN  order and duplicates change nothing" in said) == (1, True)


def test_fuzz_finds_engines_that_disagree(tmp_path, capsys, monkeypatch):
    evaluate = CompiledEngine.evaluate
    monkeypatch.setattr(CompiledEngine, "evaluate", lambda *given: evaluate(*given) | {"to_do": {}})
    status, said = scheme_command(capsys, "fuzz", edited(tmp_path, ROUTES), "--packages", 500)
    assert (status, "The engines derive `to_do` differently" in said) == (1, True)


def test_fuzz_is_seeded_reaches_every_clause_from_nothing_and_leaves_no_litter(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    first, again, other = (scheme_command(capsys, "fuzz", DOORS, "--packages", 800, "--seed", n) for n in (1, 1, 2))
    assert first == again and first[1].partition(":")[2] != other[1].partition(":")[2]
    assert first[0] == 0 and "800 different packages" in first[1] and "of which 0 cleared" not in first[1]
    assert "Reached 7 of 7 clauses" in first[1] and "one row:\n    BLOCKED and OVERDUE" in first[1]
    assert list(tmp_path.iterdir()) == []


def test_the_long_run_against_the_oracle_can_fail(tmp_path):
    mutated = load_scheme(edited(tmp_path, "worksafe", ("window.dl", "To <= Start,", "To < Start,")))
    assert disagreements(mutated, 1000, warm_up=200)[0]
    assert disagreements(load_scheme(), 1000, warm_up=200)[0] == []


@pytest.mark.parametrize(
    ("edit", "status", "shows"),
    [
        (WIDER, 1, ["LOOSER", "WIDTH/", "is CROWDED", "No tightening"]),
        (NARROWER, 0, ["not looser", "Tightenings", "is CROWDED"]),
        (("routes.dl", "has no way out", "is shut in"), 0, ["not looser", "No tightening"]),
        (("routes.dl", "touches(Doubt, Control, Room) :-", "% "), 0, ["not looser", "These rows ease"]),
        (("scheme.yaml", "default: clear", "default: locked"), 2, ["state.default: was “clear”", "is TRAPPED"]),
        (("scheme.yaml", "[clear, locked]", "[clear, locked, ajar]"), 1, ["state: ajar", "--known-words"]),
        (("scheme.yaml", "staff: number", "staff: {type: number, optional: true}"), 1, ["it has no staff"]),
        (("scheme.yaml", "to: text", "to: text\n      note: {type: text, optional: true}"), 1, ["cannot be read"]),
    ],
)
def test_diff(tmp_path, capsys, edit, status, shows):
    result, said = scheme_command(capsys, "diff", ROUTES, edited(tmp_path, ROUTES, edit), "--records", 2)
    assert result == status
    assert [words for words in ["Bound: every package with at most 2", *shows] if words not in said] == []


def test_diff_saves_a_case_that_only_the_old_scheme_passes(tmp_path, capsys):
    old, new = edited(tmp_path, ROUTES, name="old"), edited(tmp_path, ROUTES, WIDER)
    for folder, status in ((old, 0), (new, 1)):
        scheme_command(capsys, "diff", old, new, "--records", 1, "--save", folder / "tests")
        assert scheme_command(capsys, "test", folder)[0] == status


def test_diff_does_not_pass_a_bound_too_small_to_clear_anything(tmp_path, capsys):
    folder = edited(tmp_path, "worksafe", ("scheme.yaml", "fresh_minutes: 120", "fresh_minutes: 180"))
    status, said = scheme_command(capsys, "diff", "worksafe", folder, "--records", 2)
    assert (status, "NEW may ease ATM-INIT" in said) == (2, True)


def test_diff_lists_the_packages_of_a_desk_that_flip(tmp_path, capsys):
    rows = ["id,file,work_start"]
    for guests in (79, 80, 81):
        door = {"label": "D1", "from": "hall", "to": "outside", "width": 1}
        reading = {"rooms": [{"name": "hall", "staff": 0, "guests": guests}], "doors": [door]}
        (tmp_path / f"{guests}.json").write_text(json.dumps(reading))
        rows.append(f"P{guests},{guests}.json,2026-09-17T10:00:00Z")
    (tmp_path / "desk.csv").write_text("\n".join(rows))
    for edit, status, line in ((WIDER, 1, "P81 now clears. It was held"), (NARROWER, 0, "P80 is now held")):
        folder = edited(tmp_path, ROUTES, edit, name=str(status))
        result, said = scheme_command(capsys, "diff", ROUTES, folder, "--records", 1, "--desk", tmp_path / "desk.csv")
        assert result == status
        assert f"    {line}: WIDTH/hall CROWDED\n    1 flipped." in said


def test_only_the_commands_that_need_them_import_hypothesis_and_clingo():
    code = (
        "import sys; from prestart.cli.main import main; "
        f"[main(['scheme', action, {str(ROUTES)!r}]) for action in ('lint', 'test')]; "
        "sys.exit(bool({'hypothesis', 'clingo'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, check=False).returncode == 0
