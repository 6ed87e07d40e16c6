import json
import shutil
from datetime import datetime
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from prestart.engine.report import ControlRow, Report
from prestart.engine.wording import Wording
from prestart.facts.reading import Doubt, Reading, Record, Span
from prestart.log.entry import Draft, packed
from prestart.log.serialise import facts_from, reading_from, reading_part
from prestart.log.store import DecisionLog
from prestart.rules import load
from support.logs import (
    DOORS,
    LABELLED,
    START,
    changed_scheme,
    check_doors,
    labelled_drafts,
    labelled_log,
    labelled_readings,
    prestart,
)
from support.permit import PERMIT
from support.saving import saved, typeset_pdf, word_document, workbook
from support.web import serving


def replay(folder, *options):
    return prestart("log", "replay", "--log", folder / "decisions.log", *options)


def test_the_labelled_set_replays_byte_for_byte_with_its_files_and_scheme_gone(tmp_path):
    packages, scheme = shutil.copytree(LABELLED, tmp_path / "set"), changed_scheme(tmp_path)
    options = ["--scheme", scheme, "--format", "json", "--log", tmp_path / "decisions.log"]
    checked = prestart("check", "--desk", packages / "desk.csv", "--engine", "compiled", *options)
    shutil.rmtree(packages)
    shutil.rmtree(scheme)
    load.scheme_of.cache_clear()
    assert len(checked.lines) == 48
    assert replay(tmp_path, "--format", "json") == (0, checked.data, "")


def test_logging_changes_no_report(tmp_path):
    words = ["check", LABELLED / "packages/OL-02.txt", "--start", START]
    assert prestart(*words, "--log", tmp_path / "decisions.log") == prestart(*words)


def test_each_entry_replays_under_the_scheme_and_prelude_of_its_day(tmp_path, monkeypatch):
    reports = b""
    for width in ("0.75", "1.5"):
        scheme = changed_scheme(tmp_path, ("scheme.yaml", "least_width: 0.75", f"least_width: {width}"), of=DOORS)
        reports += check_doors(tmp_path, {}, scheme=scheme).data
    assert [json.loads(line)["may_start"] for line in reports.splitlines()] == [True, False]
    monkeypatch.setattr(load, "_HERE", tmp_path / "no prelude here")
    load.scheme_of.cache_clear()
    assert replay(tmp_path, "--format", "json") == (0, reports, "")


def test_a_start_keeps_the_zone_that_the_site_gave_it(tmp_path):
    (tmp_path / "site.yaml").write_text("time_zone: Pacific/Auckland")
    options = ["--site", tmp_path / "site.yaml", "--format", "json", "--log", tmp_path / "decisions.log"]
    checked = prestart("check", LABELLED / "packages/OL-02.txt", "--start", "2026-10-21T11:00", *options)
    assert replay(tmp_path, "--format", "json") == (0, checked.data, "")
    assert replay(tmp_path, "--since", "2026-10-21").status == 0


def test_keys_that_a_later_release_adds_are_left_out(tmp_path, monkeypatch):
    checked, report_json, row_json = check_doors(tmp_path, {}), Report.to_json, ControlRow.to_json
    monkeypatch.setattr(Report, "to_json", lambda *of: {"new": 1} | report_json(*of))
    monkeypatch.setattr(ControlRow, "to_json", lambda *of: dict(reversed(row_json(*of).items()), newer=[]))
    assert replay(tmp_path, "--format", "json") == (0, checked.data, "")
    assert "keys that this release adds" in replay(tmp_path).text


@pytest.mark.parametrize(
    ("change", "where"),
    [
        (lambda row: row | {"why": "Reworded.", "verdict": "BLOCKED"}, ".controls[0].verdict"),
        (lambda row: row | {"rule": "R-9"}, ".controls[0].rule"),
        (lambda row: row | {"why": None}, ".controls[0].why"),
        (lambda row: {key: row[key] for key in row if key != "hazard"}, ".controls[0].hazard"),
        (lambda row: row | {"evidence": row["evidence"] * 2}, ".controls[0].evidence"),
    ],
)
def test_any_other_change_in_a_later_release_is_a_difference(tmp_path, monkeypatch, change, where):
    check_doors(tmp_path, {})
    row_json = ControlRow.to_json
    monkeypatch.setattr(ControlRow, "to_json", lambda *of: change(row_json(*of)))
    ran = replay(tmp_path)
    assert ran.status == 1 and "1 DIFFERENT" in ran.text
    assert ran.error.endswith(f"its report differs at {where}\n")
    assert "cannot be explained" in replay(tmp_path, 1, "--why", "EXIT").error


def test_a_reworded_sentence_is_reported_apart_and_the_entry_still_opens(tmp_path, monkeypatch):
    path, sentence = labelled_log(tmp_path), Wording.sentence
    # Backwards, so that lists which are sorted by their sentences come in another order too.
    monkeypatch.setattr(Wording, "sentence", lambda *of: sentence(*of)[::-1])
    ran = replay(tmp_path)
    assert (ran.status, ran.error) == (0, "")
    assert "48 the same in facts, verdicts and rules" in ran.text
    assert "entry 2  OL-02  .controls[0].why\n    then: The" in ran.text
    with serving(path) as web:
        assert "ATM-FLAM" in web.page("/entries/2").text
        assert web.page("/entries/2/why/0").status == 200


def test_may_start_is_compared(tmp_path):
    append_changed(tmp_path, "report", lambda report: report | {"may_start": not report["may_start"]})
    assert replay(tmp_path).error.endswith("its report differs at .may_start\n")


def test_a_fact_that_was_not_logged_is_a_difference(tmp_path):
    append_changed(tmp_path, "facts", lambda facts: {name: facts[name] for name in facts if name != "declared"})
    assert "`declared`" in replay(tmp_path).error


def append_changed(folder, name, change):
    draft = labelled_drafts()[0]
    with DecisionLog(folder / "decisions.log", create=True) as log:
        log.append(Draft(draft.statement, {**draft.parts, name: packed(change(json.loads(draft.parts[name])))}))


def test_a_logged_fact_that_the_engine_is_not_given_again_is_a_difference(tmp_path):
    append_changed(tmp_path, "facts", lambda facts: facts | {"register_row": [["P-1", 7]]})
    ran = replay(tmp_path)
    assert ran.status == 1 and "`register_row`" in ran.error


def test_a_scheme_that_this_release_cannot_load_is_said_to_be_so(tmp_path):
    append_changed(tmp_path, "scheme", lambda scheme: scheme | {"clauses": [{"name": "a.dl", "text": "?!"}]})
    ran = replay(tmp_path)
    assert ran.status == 1 and "1 COULD NOT BE REPLAYED" in ran.text and "a.dl" in ran.error


def test_a_replay_of_nothing_is_no_success(tmp_path):
    labelled_log(tmp_path, 1)
    assert replay(tmp_path, "--package", "none such").status == 2
    assert "has no entry 2" in replay(tmp_path, 2).error


def test_a_past_verdict_is_explained_from_the_log(tmp_path):
    labelled_log(tmp_path, 2)
    logged = replay(tmp_path, 2, "--why", "atm-flam", "--format", "json")
    asked = prestart("why", "OL-02", "ATM-FLAM", "--desk", labelled_readings() / "desk.csv", "--format", "json")
    assert logged.lines == asked.lines != []
    assert "ATM-FLAM is EXPIRED" in replay(tmp_path, 2, "--why", "R-ATM-02").text
    assert "did you mean `ATM-FLAM`" in replay(tmp_path, 2, "--why", "ATM-FLM").error
    assert replay(tmp_path, "--why", "ATM-FLAM").status == 2


def test_the_facts_are_those_that_the_engine_was_given(tmp_path):
    check_doors(tmp_path, {"width": 0.1})
    facts = facts_from(prestart("log", "show", 1, "--part", "facts", "--log", tmp_path / "decisions.log").data)
    day = int(datetime.fromisoformat("2026-09-17T00:00Z").timestamp())
    assert facts == {
        "door": [(0, "D1", "clear", Fraction(1, 10), day, "present")],
        "start": [(day + 36_000,)],
        "start_day": [(day,)],
    }


TEXTS = st.text(max_size=8) | st.sampled_from(["2026-09-17", "1.0", "\ud800", "\0"])
VALUES = st.one_of(
    TEXTS,
    st.decimals(allow_nan=False, allow_infinity=False) | st.just(Decimal("1.50")),
    st.dates(),
    st.sampled_from(["2026-09-17T10:00:00.5+05:45", "2026-09-17T00:00Z"]).map(datetime.fromisoformat),
    st.lists(TEXTS, max_size=2).map(tuple),
)


@given(st.dictionaries(st.sampled_from("abc"), VALUES), TEXTS)
def test_a_reading_comes_back_exactly(fields, text):
    span = Span(quote=text, start=1, end=2, line=3, page=4, rect=(0.1, 2.0, 3.3, 4.0))
    doubt = Doubt(quote=text, reason="Unclear.", span=span, topics=("a",))
    reading = Reading(records=(Record(type="t", fields=fields, evidence=(span,)),), doubts=(doubt,), remarks=(span,))
    assert repr(reading_from(reading_part(reading))) == repr(reading)


@pytest.mark.parametrize(("name", "save"), [("a.pdf", typeset_pdf), ("a.docx", word_document), ("a.xlsx", workbook)])
def test_an_office_file_is_kept_as_it_came_and_replays_with_its_advice(tmp_path, name, save):
    data = save(PERMIT) if name == "a.pdf" else saved(save(PERMIT))
    (tmp_path / name).write_bytes(data)
    (tmp_path / "desk.csv").write_text(f"id,file,asset,work_start\nA,{name},Drum ZZ-999,{START}")
    options = ["--format", "json", "--log", tmp_path / "decisions.log"]
    checked = prestart("check", "--desk", tmp_path / "desk.csv", *options)
    assert "ZZ-999" in str(checked.lines[0]["advice"])
    assert replay(tmp_path, "--format", "json") == (0, checked.data, "")
    assert prestart("log", "show", 1, "--part", "document", *options).data == data
