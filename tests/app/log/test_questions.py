"""`prestart query --log`, on checks that the command line logged."""

import csv
import io
import json
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from datetime import UTC, datetime, timedelta
from itertools import islice
from pathlib import Path

import openpyxl
import pytest

from eval.benchmarks.questions import decisions
from prestart.engine.inputs.given import given_facts
from prestart.engine.queries.answer import answer
from prestart.engine.queries.compiled import QueryRows
from prestart.facts.reading import Reading, Record
from prestart.log.entry import Draft
from prestart.log.jobs.standing import Standing
from prestart.log.replaying.replay import report_of
from prestart.log.store import DecisionLog
from prestart.rules.load import load_scheme, scheme_texts, shipped_schemes
from prestart.rules.query import check_query
from prestart.rules.questions import check_questions, load_questions, question_files
from support.logs import LABELLED, changed_scheme, check_doors, labelled_drafts, labelled_log, listed, prestart
from support.web import quick_checker

EVERY = "log_entry(number: Number)"
OWN = """format: 1
questions:
  signed-by:
    title: Signed by somebody
    parameters: {name: {label: Name, type: words}}
    query: "signoff(name: Name), asked_name(Name)"
"""


@pytest.fixture
def log(tmp_path):
    return tmp_path / "decisions.log"


def check(log, *options, name="permit.json", start="2026-09-17T10:00Z", tested="09:40", signer="Ann Lee", **more):
    reading = {
        "permit_id": "HW-1",
        "declared_hazards": ["hot_work"],
        "gas_readings": [
            {"analyte": "flammable", "value": 0, "unit": "pctLEL", "taken_at": f"2026-09-17T{tested}:00Z"}
        ],
        "signoffs": [{"name": signer, "authorised_for": ["hot_work"], "signed_at": "2026-09-17T09:50:00Z"}],
    }
    (log.parent / name).write_text(json.dumps(reading | more))
    return prestart("check", log.parent / name, "--start", start, "--engine", "compiled", "--log", log, *options)


def ask(log, query, *options):
    ran = prestart("query", query, "--log", log, "--format", "json", *options)
    assert ran.status == 0, ran.error
    return ran.lines[0]


def entries(log, query=EVERY, *options):
    return [row["entry"] for row in ask(log, query, *options)["answers"]]


@pytest.mark.parametrize(
    ("second", "stood"),
    [
        ({"tested": "09:55"}, [2]),
        ({"name": "permit (1).json", "permit_id": "hw 1"}, [2]),
        ({"start": "2026-09-17T13:00Z"}, [2]),
        ({"start": "2026-09-18T10:00Z"}, [2]),
        ({"start": "2026-09-18T10:00Z", "tested": "09:55"}, [1, 2]),
        ({"permit_id": "HW-2"}, [1, 2]),
        ({"permit_id": "HW-2", "start": "2026-09-18T10:00Z"}, [1, 2]),
    ],
    ids=["a retest", "another name", "a later start", "another day", "another day's sheet", "another permit", "both"],
)
def test_only_the_same_work_replaces_a_check(log, second, stood):
    check(log)
    check(log, **second)
    assert entries(log) == stood
    with DecisionLog(log) as opened:
        assert Standing(opened, only=[1]).replacement(1) == (None if 1 in stood else 2)


def test_a_new_copy_for_another_day_replaces_a_check_whose_start_has_not_come(log):
    check(log, start="2099-01-01T10:00Z")
    check(log, start="2099-01-02T10:00Z", tested="09:55")
    assert entries(log) == [2]


@pytest.mark.parametrize(("outcome", "stood"), [("nothing-found", [1, 2]), ("held", [2])])
def test_a_job_that_may_have_been_worked_is_not_taken_for_a_moved_one(log, outcome, stood):
    draft, now = labelled_drafts()[0], datetime.now(UTC)
    with DecisionLog(log, create=True) as opened:
        for start in (now - timedelta(hours=1), now + timedelta(days=1)):
            said = draft.statement.model_copy(update={"work_start": start.isoformat(), "outcome": outcome})
            opened.append(Draft(said, draft.parts))
    assert entries(log) == stood


def test_a_permit_that_is_counted_on_two_days_is_pointed_out(log):
    check(log)
    check(log, permit_id="HW-2")
    check(log, start="2026-09-18T10:00Z", tested="09:55")
    (caution,) = ask(log, EVERY)["cautions"]
    assert (caution["entries"], "counted more than once" in caution["reason"]) == ([1, 3], True)


def test_an_answer_says_where_a_passage_that_it_needs_was_not_understood(log):
    check(log)
    log.with_name("note.txt").write_text("Signed off by Ann, gas was sniffed at dawn")
    prestart("check", log.with_name("note.txt"), "--start", "2026-09-17T10:00Z", "--engine", "compiled", "--log", log)
    assert "Take care with 1 (entry 2): a passage" in prestart("query", "who-signed", "--log", log).text
    assert ask(log, "held-by")["cautions"] == []


def test_a_job_that_is_held_with_no_failed_control_is_found(log):
    draft = labelled_drafts()[0]
    bare = draft.statement.model_copy(update={"outcome": "held", "verdicts": (), "package": "other", "permit": "X"})
    with DecisionLog(log, create=True) as opened:
        opened.append_all([draft, Draft(bare, draft.parts)])
    assert entries(log, "held-otherwise") == [2]


def test_a_test_outside_a_space_does_not_hide_an_old_one_inside():
    scheme = load_scheme("osha")
    question = load_questions(question_files(scheme_texts("osha"), None))["old-tests"]
    rows = QueryRows(question.checked(scheme), ["Taken"], ())
    said = {"analyte": "oxygen", "value": 21, "unit": "pct"}
    tests = [
        Record(type="gas_reading", fields=said | {"position": side, "taken_at": datetime.fromtimestamp(at, UTC)})
        for side, at in (("inside", 60), ("inside", 120), ("outside", 9_000))
    ]
    facts = given_facts(scheme.shape, Reading(records=tests), datetime.fromtimestamp(9_060, UTC))
    assert rows.find(facts | {"asked_minutes": [(3_600,)]}) == {(120,)}


def test_a_replaced_decision_is_counted_and_marked_when_asked_for(log):
    check(log, tested="08:00")
    check(log)
    assert (ask(log, "old-tests")["answers"], ask(log, "old-tests")["covered"]["replaced"]) == ([], 1)
    (row,) = ask(log, "old-tests", "--replaced")["answers"]
    assert (row["entry"], row["replaced_by"], row["Age"]) == (1, 2, "120 min")
    assert entries(log, EVERY, "--verdict", "expired") == []
    assert entries(log, 'log_earlier_verdict(1, "ATM-FLAM", _, expired), log_replaced(Entry)') == [2]


def test_two_ids_that_a_desk_gave_are_two_jobs(log):
    check(log.with_name("other.log"))
    rows = [f"{name},permit.json,,,2026-09-17T10:00Z" for name in ("A", "B")]
    (desk := log.with_name("desk.csv")).write_text("\n".join(["id,file,asset,job,work_start", *rows]))
    for _ in range(2):
        prestart("check", "--desk", desk, "--log", log)
    assert entries(log) == [3, 4]


def test_what_could_not_be_asked_is_said(log, tmp_path):
    check(log)
    prestart("check", tmp_path / "gone" / "lost.json", "--start", "2026-09-17T10:00Z", "--log", log)
    check_doors(tmp_path, {})
    renamed = changed_scheme(tmp_path, ("scheme.yaml", "version: 1.0.0", "version: 2.0.0"))
    (renamed / "more.dl").write_text(".decl newer(name: text)\nnewer(Name) :- signoff(name: Name).")
    check(log, "--scheme", renamed, permit_id="HW-2")
    found = ask(log, "newer(Name)")
    assert ([row["entry"] for row in found["answers"]], found["covered"]["asked"]) == ([4], 1)
    reasons = {each["entries"][0]: each["reason"] for each in found["not_asked"]}
    assert "worksafe 1.0.0, `newer` is not" in reasons[1] and "could not be checked" in reasons[2]
    assert "doors" in reasons[3]
    assert prestart("query", "newer(Name)", "--log", log, "--format", "csv").error.count("Could not ask 1") == 3


def test_every_saved_question_can_be_asked_of_a_log_from_the_last_release(log):
    log.write_bytes((Path(__file__).parents[2] / "stored/format-1/decisions.log").read_bytes())
    found = {name: ask(log, name) for name in load_questions(question_files(scheme_texts("osha"), None))}
    assert not any(each["not_asked"] for each in found.values())
    assert [row["entry"] for row in found["who-signed"]["answers"]] == [1, 2, 3, 4, 5, 9, 10, 14]


def test_a_predicate_that_a_query_declares_hides_the_schemes_only_from_the_query(log, tmp_path):
    scheme = changed_scheme(tmp_path, ("scheme.yaml", "version: 1.0.0", "version: 2.0.0"))
    (scheme / "more.dl").write_text(
        ".decl mine(name: text) mine(Name) :- signoff(name: Name).\n"
        ".decl theirs(name: text) theirs(Name) :- mine(Name)."
    )
    check(log, "--scheme", scheme)
    (row,) = ask(log, '.decl mine(name: text) mine("Bo Chen"). ?- mine(Own), theirs(Other)')["answers"]
    assert (row["Own"], row["Other"]) == ("Bo Chen", "Ann Lee")


def test_a_typo_is_refused_before_any_decision_is_opened(log, monkeypatch):
    check(log)
    monkeypatch.delattr(DecisionLog, "entry")
    for filters in ((), ("--package", "no such")):
        ran = prestart("query", "verdikt(C, _, _)", "--log", log, *filters)
        assert (ran.status, "did you mean `verdict`" in ran.error) == (2, True)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["old-test"], "did you mean `old-tests`"),
        (["old-tests", "--param", "minutes=60), declared(X"], "is not a finite number"),
        (["old-tests", "--param", "minute=5"], "did you mean `minutes`"),
        (["old-tests", "--param", "45"], "NAME=VALUE"),
        (["who-signed", "--param", "work=hot wok"], "did you mean `hot_work`"),
        ([EVERY, "permit.txt"], "no FILE"),
        ([EVERY, "7"], "has no entry 7"),
        ([", ".join(f"rule_text({name}, _)" for name in "ABCDEFG")], "limit of 100,000 rows"),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(log, words, cause):
    check(log)
    ran = prestart("query", *words, "--log", log)
    assert (ran.status, ran.text, cause in ran.error) == (2, "", True), ran.error


def test_one_decision_that_gives_no_row_says_why_not(log):
    check(log)
    found = ask(log, 'log_confirmed(name: _), signoff(name: "Ann Lee")')
    assert (found["answers"][0]["holds"], "confirm" in found["why_not"]) == ("no", True)


def test_a_filter_without_the_log_is_refused():
    assert "--since needs --log" in prestart("query", "held(_, _)", "a.txt", "--since", "2026-01-01").error


def test_a_parameter_is_a_value_in_any_letter_case(log):
    check(log, signer='Ann "X"), O\'Lee')
    assert entries(log, "who-signed", "--param", 'name=o\'lee "x"),', "--param", "work=Hot Work") == [1]
    assert entries(log, "who-signed", "--param", "name=Name") == []
    assert [entries(log, "old-tests", "--param", f"minutes={each}") for each in ("19.5 min", "20")] == [[1], []]


def test_a_job_is_filed_under_the_site_s_day_and_its_times_are_the_site_s(log):
    (site := log.with_name("site.yaml")).write_text("format: 2\ntime_zone: America/Chicago\n")
    check(log, "--site", site, start="2026-09-18T01:00Z")
    assert [len(listed(log, "--since", day, "--until", day)) for day in ("2026-09-17", "2026-09-18")] == [1, 0]
    (row,) = ask(log, "who-signed")["answers"]
    assert (row["work_start"], row["At"]) == ("2026-09-17T20:00:00-05:00", "2026-09-17T04:50:00-05:00")


def test_a_search_for_a_control_finds_its_passes_too(log):
    check(log)
    assert [len(listed(log, option, "atm-flam")) for option in ("--control", "--rule")] == [1, 0]
    assert listed(log, "--control", "ATM-INIT") == listed(log, "--control", "ATM-FLAM", "--verdict", "expired") == []


def test_text_stays_text_in_a_spreadsheet(log):
    check(log, signer="=1+1")
    text = prestart("query", "who-signed", "--log", log, "--format", "csv").text
    assert [row["Signed by"] for row in csv.DictReader(io.StringIO(text))] == ["'=1+1"]
    book = openpyxl.load_workbook(io.BytesIO(prestart("query", "who-signed", "--log", log, "--format", "xlsx").data))
    cells = {heading.value: cell for heading, cell in zip(*book["Rows"].rows, strict=True)}
    assert (cells["Signed by"].value, cells["Signed by"].data_type) == ("=1+1", "s")
    assert (cells["Entry"].value, cells["Signed at"].value) == (1, datetime(2026, 9, 17, 9, 50))
    assert any("Asked of 1 decision that stood" in row[0] for row in book["About"].values)


def test_a_site_adds_questions_and_nothing_that_is_logged_changes(log, tmp_path):
    prestart("scheme", "new", tmp_path / "ours", "--extends", "worksafe")
    before = scheme_texts(tmp_path / "ours")
    check(log, "--scheme", tmp_path / "ours")
    (tmp_path / "ours/questions.yaml").write_text(OWN)
    assert scheme_texts(tmp_path / "ours") == before
    assert [entries(log, name, "--scheme", tmp_path / "ours") for name in ("signed-by", "who-signed")] == [[1], [1]]
    (tmp_path / "site.yaml").write_text("format: 2\n")
    (tmp_path / "questions.yaml").write_text(OWN.replace("signed-by", "beside"))
    assert "beside" in prestart("query", "--log", log, "--site", tmp_path / "site.yaml").text


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("signoff(", "signof(", "did you mean `signoff`"),
        (", asked_name(Name)", "", "does not use the parameter `name`"),
        ("words", "wrds", "did you mean `words`"),
        ("format: 1", "format: 2", "format 2 is not one"),
        ("    query:", "    columns: {Nam: Name}\n    query:", "did you mean `Name`"),
    ],
)
def test_lint_checks_a_site_s_questions(tmp_path, old, new, cause):
    (tmp_path / "site.yaml").write_text("format: 2\n")
    (tmp_path / "questions.yaml").write_text(OWN.replace(old, new))
    ran = prestart("scheme", "lint", "worksafe", "--site", tmp_path / "site.yaml")
    assert (ran.status, cause in ran.text, "questions.yaml:" in ran.text) == (1, True, True), ran.text


@pytest.mark.parametrize("name", shipped_schemes())
def test_the_shipped_questions_fit_their_scheme(name):
    files = question_files(scheme_texts(name), None)
    check_questions(files, load_scheme(name))
    assert len(files) == 2


@pytest.mark.parametrize(("scheme", "folder"), [("worksafe", LABELLED), ("osha", LABELLED.with_name("osha-forms"))])
def test_the_compiled_slice_finds_what_the_whole_engine_does(log, scheme, folder):
    checker = quick_checker(scheme)
    with DecisionLog(log, create=True) as opened:
        written = opened.append_all(islice(decisions(checker, folder, 20), 1, 9))
        reports = {entry.number: report_of(opened, entry) for entry in written}
    for text in ("verdict(Control, Subject, Verdict)", "to_do(Control, _, Who, What)", "met(Control, _, Why)"):
        query = check_query(text, checker.scheme)
        expected = [(number, *row) for number, report in reports.items() for row in answer(query, report).rows]
        found = [(row["entry"], *map(row.get, query.columns)) for row in ask(log, text)["answers"]]
        assert found == expected and found


def test_a_query_s_own_recursion_reaches_its_end():
    text = """.decl way(from: number, to: number) way(1, 2). way(2, 3). way(3, 4). way(4, 5). way(7, 8).
        way(A, C) :- way(A, B), way(B, C). ?- way(1, N)"""
    query = check_query(text, load_scheme())
    assert QueryRows(query, query.columns, ()).find({}) == {(number,) for number in range(2, 6)}


def test_a_log_of_an_earlier_release_is_asked():
    found = ask(Path(__file__).with_name("format-1.log"), "log_act(act: Act, name: Name)", "--replaced")
    assert {"correction", "confirmation"} <= {row["Act"] for row in found["answers"]}


def test_a_writer_that_waits_for_another_program_holds_up_no_reader(tmp_path):
    path = labelled_log(tmp_path, 1)
    with closing(sqlite3.connect(path)) as outside, DecisionLog(path) as writer, DecisionLog(path) as reader:
        outside.execute("BEGIN").execute("SELECT * FROM entries").fetchall()
        waiting = threading.Thread(target=writer.append, args=[labelled_drafts()[1]])
        waiting.start()
        waiting.join(0.2)
        assert (reader.head()[0], waiting.is_alive()) == (1, True)
        outside.rollback()
        waiting.join()
        assert reader.head()[0] == 2


def test_work_that_is_shared_between_two_processes_gives_the_same_answer_or_error(log):
    """In a process of its own, since one that has threads is never forked."""
    for number in range(3):
        check(log, permit_id=f"HW-{number}")
    script = "import sys, prestart.log.questions.parallel as h, prestart.cli.main as m\n"
    script += "h.FEWEST_SHARED = 2; sys.exit(m.main())"
    command = [sys.executable, "-c", script, "query", "who-signed", "--log", log, "--format", "json"]
    assert json.loads(subprocess.run(command, capture_output=True, check=True).stdout) == ask(log, "who-signed")
    with closing(sqlite3.connect(log)) as outside:
        outside.executescript("DROP TRIGGER entries_no_update; UPDATE entries SET hash = '' WHERE number = 2")
    failed = subprocess.run(command, capture_output=True, text=True)
    assert (failed.returncode, failed.stdout, failed.stderr.count("entry 2 is not as it was written")) == (2, "", 1)


@pytest.mark.parametrize("option", ["--rule", "--control"])
def test_a_misspelt_rule_is_not_taken_for_one_that_never_fired(log, option):
    check(log)
    ran = prestart("query", EVERY, "--log", log, option, "atm flam")
    assert ran.status == 2 and "did you mean `ATM-FLAM`?" in ran.error
    assert entries(log, EVERY, option, "atm-init") == []


def test_a_permit_is_found_by_its_number_whatever_its_file_is_called(log):
    check(log, name="scan.json", permit_id="HW-104")
    check(log, name="other.json", permit_id="HW-205")
    assert entries(log, EVERY, "--text", "hw-104 scan") == [1]
