"""`log list`, `show` and `stats`, held to what the labelled set's own files say."""

import json
import os
from collections import Counter
from datetime import UTC, datetime

import pytest

from prestart.facts.desk import read_desk
from prestart.log import search
from prestart.log.entry import Draft
from prestart.log.store import DecisionLog
from support.logs import DOORS, LABELLED, START, check_doors, labelled_drafts, labelled_log, listed, prestart

DESK = read_desk(LABELLED / "desk.csv")


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return labelled_log(tmp_path_factory.mktemp("log"))


def reports():
    return [json.loads(draft.parts["report"]) for draft in labelled_drafts()]


def has_row(**wanted):
    return lambda _, report: any(row.items() >= wanted.items() for row in report["controls"])


FILTERS = {
    "": lambda *_: True,
    "--since 2026-10-21 --until 2026/11/18": lambda job, _: "2026-10-21" <= job.work_start[:10] <= "2026-11-18",
    "--asset t-212": lambda job, _: "T-212" in job.asset,
    "--package ol-07": lambda job, _: job.id == "OL-07",
    "--text WELD": lambda job, _: "weld" in f"{job.job} {job.asset}".lower(),
    "--rule r-atm-02": has_row(rule="R-ATM-02"),
    "--rule ATM-FLAM": has_row(rule="R-ATM-02"),
    "--rule R-ATM-02 --verdict satisfied": has_row(control="ATM-FLAM", verdict="SATISFIED"),
    "--rule R-ATM-02 --verdict EXPIRED": has_row(control="ATM-FLAM", verdict="EXPIRED"),
    "--verdict MISSING": has_row(verdict="MISSING"),
    "--outcome nothing-found": lambda _, report: report["may_start"],
}


@pytest.mark.parametrize("words", FILTERS)
def test_a_filter_chooses_the_same_entries_for_each_action(path, words, monkeypatch):
    monkeypatch.setattr(search, "_AT_A_TIME", 5)
    expected = [job.id for job, report in zip(DESK, reports(), strict=True) if FILTERS[words](job, report)]
    assert expected
    for action in ("list", "show"):
        ran = prestart("log", action, "--log", path, "--format", "json", *words.split())
        assert [each["package"] for each in ran.lines] == expected
    assert [each["package"] for each in listed(path, *words.split(), "--last", 2)] == expected[-2:]
    (stats,) = prestart("log", "stats", "--log", path, "--format", "json", *words.split()).lines
    assert sum(week["held"] + week["nothing-found"] for week in stats["weeks"]) == len(expected)


@pytest.mark.parametrize("words", [["--asset", "T-21"], ["--asset", ".*"], ["--text", "%"]])
def test_a_filter_is_plain_text(path, words):
    assert prestart("log", "list", "--log", path, *words) == (0, b"No entry matches.\n", "")


@pytest.mark.parametrize("action", ["list", "show", "stats", "replay", "pack"])
@pytest.mark.parametrize(
    ("words", "hint"),
    [
        (["--rule", "R-ATM-O2"], "did you mean `R-ATM-02`"),
        (["--control", "ATM-FLM"], "did you mean `ATM-FLAM`"),
        (["--verdict", "expird"], "did you mean `EXPIRED`"),
        (["--rule", "' OR ''='"], "no scheme in this log has a rule or control"),
    ],
)
def test_a_misspelt_name_is_not_taken_for_one_that_never_came_up(path, action, words, hint):
    ran = prestart("log", action, "--log", path, *words)
    assert (ran.status, ran.text, hint in ran.error) == (2, "", True), ran.error


@pytest.mark.parametrize(
    "words", ["--since 03/04/2026", "--since 2026-02-02 --until 2026-02-01", "--last 0", "49", "9" * 30, "--asset="]
)
def test_a_filter_that_cannot_be_meant_is_refused(path, words):
    assert prestart("log", "list", "--log", path, *words.split())[:2] == (2, b"")


def test_entries_can_be_dated_by_when_they_were_logged(path):
    first, *_, last = (datetime.fromisoformat(each["logged_at"]) for each in listed(path))
    assert first <= last <= datetime.now(UTC)
    assert len(listed(path, "--by-logging", "--since", first.date(), "--until", last.date())) == len(DESK)


def test_an_entry_with_no_start_is_dated_by_its_logging(tmp_path):
    draft = labelled_drafts()[0]
    with DecisionLog(tmp_path / "decisions.log", create=True) as log:
        day = log.append(Draft(draft.statement.model_copy(update={"work_start": None}), draft.parts)).logged_at[:10]
    assert len(listed(log.path, "--since", day, "--until", day)) == 1
    assert [prestart("log", action, "--log", log.path).status for action in ("list", "show", "stats", "verify")] == [
        0
    ] * 4


def test_the_counts_are_those_of_the_reports(path):
    (stats,) = prestart("log", "stats", "--log", path, "--format", "json").lines
    counted = {(rule["control"], verdict): n for rule in stats["rules"] for verdict, n in rule["verdicts"].items()}
    assert counted == Counter((row["control"], row["verdict"]) for report in reports() for row in report["controls"])
    weeks = (f"{datetime.fromisoformat(job.work_start):%G-W%V}" for job in DESK)
    held = Counter(week for week, report in zip(weeks, reports(), strict=True) if not report["may_start"])
    assert {week["week"]: week["held"] for week in stats["weeks"] if week["held"]} == held


def test_rules_that_never_or_always_fire_are_flagged(tmp_path):
    def flags():
        (stats,) = prestart("log", "stats", "--log", tmp_path / "decisions.log", "--format", "json").lines
        return {rule["rule"]: rule["flag"] for rule in stats["rules"]}

    check_doors(tmp_path)
    assert flags() == {"D-1": "never required", "D-2": "never required"}
    check_doors(tmp_path, {"width": 0.1}, {"label": "D2", "width": 0.2})
    assert flags() == {"D-1": "never fires", "D-2": "always fires"}
    assert "always fires" in prestart("log", "stats", "--log", tmp_path / "decisions.log").text
    check_doors(tmp_path, {"state": "locked"})
    assert flags() == {"D-1": None, "D-2": None}


def test_a_part_comes_back_byte_for_byte_and_is_kept_once(tmp_path):
    path, data = tmp_path / "decisions.log", b"\xef\xbb\xbf" + DESK[0].file.read_bytes().replace(b"\n", b"\r\n")
    (tmp_path / "a.txt").write_bytes(data)
    for start in (START, "2026-09-17T09:30:00Z"):
        prestart("check", tmp_path / "a.txt", "--start", start, "--log", path)
    assert prestart("log", "show", 2, "--part", "document", "--log", path).data == data
    assert prestart("log", "show", "--part", "document", "--log", path).status == 2
    assert "has no replies" in prestart("log", "show", 1, "--part", "replies", "--log", path).error
    with DecisionLog(path) as log:
        first, second = (log.entry(number).parts for number in (1, 2))
        assert all(first[name] == second[name] for name in ("document", "scheme", "site"))
        assert log.rows("SELECT count(*) FROM parts") == [(len({*first.values(), *second.values()}),)]


def test_a_package_that_could_not_be_checked_is_logged_with_what_there_was(tmp_path):
    (tmp_path / "binary.txt").write_bytes(b"\0\xff")
    rows = [f"A,binary.txt,{START}", f"B,gone.txt,{START}", f"C,{DESK[0].file},soon"]
    (tmp_path / "desk.csv").write_text("\n".join(["id,file,work_start", *rows]))
    checked = prestart("check", "--desk", tmp_path / "desk.csv", "--format", "json", "--log", tmp_path / "log")
    shown = prestart("log", "show", "--outcome", "not-checked", "--format", "json", "--log", tmp_path / "log").lines
    assert [each["report"] for each in shown] == checked.lines
    assert ["document" in each["parts"] for each in shown] == [True, False, True]
    assert "the start cannot be used" in prestart("log", "show", 3, "--log", tmp_path / "log").text


def test_a_packages_text_stays_text_on_a_terminal(tmp_path):
    name = os.fsdecode(b"a\x1b[2J\n\xff.json")
    checked = check_doors(tmp_path, {"label": "D\x1b[31m\u202e", "width": 0.1}, name=name)
    options = ["--log", tmp_path / "decisions.log"]
    assert prestart("log", "replay", *options, "--format", "json").data == checked.data != b""
    for words in (["list"], ["show"], ["stats"], ["verify"], ["replay", "--scheme", DOORS]):
        ran = prestart("log", *words, *options)
        assert ran.status == 0 and "\x1b" not in ran.text and "\u202e" not in ran.text
    assert len(prestart("log", "list", *options).text.splitlines()) == 2
