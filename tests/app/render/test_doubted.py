"""A report with doubts leads with what a person needs, and says each thing once."""

import html
import json

import pytest

from prestart.render.outline import doubt_groups
from support.audit import door, flammable, hot_work, run, saved
from support.clauses import doors_with
from support.deciding import check_reading
from support.taught import FORM, NO_WATCH, read_as_taught

FOR_PEOPLE = ["text", "csv", "markdown", "html"]
UNREAD = [{"quote": f"Margin note {letter}", "reason": "This was not read."} for letter in "ABC"]


def printed(tmp_path, capsys, reading, kind="text"):
    status, out, _ = run(capsys, "check", *saved(tmp_path, reading), "--format", kind)
    return status, out if kind == "json" else " ".join(html.unescape(out).replace("\\", "").split())


@pytest.mark.parametrize("kind", FOR_PEOPLE)
def test_it_leads_with_the_count_and_gives_each_doubt_once(tmp_path, capsys, kind):
    status, text = printed(tmp_path, capsys, hot_work(signoffs=[], doubts=UNREAD), kind)
    lead = "3 lines not read. Otherwise 1 control fails: AUTH-HW is provisionally MISSING."
    assert status == 1 and text.index(lead) < text.index("Margin note A") < text.rindex("AUTH-HW")
    assert [text.count(doubt["quote"]) for doubt in UNREAD] == [1, 1, 1]
    assert text.count("This was not read.") == (3 if kind == "csv" else 1)


@pytest.mark.parametrize("kind", ["text", "markdown"])
def test_no_row_is_called_satisfied_on_a_proposal(tmp_path, capsys, kind):
    _, text = printed(tmp_path, capsys, hot_work(doubts=UNREAD), kind)
    assert "Otherwise no control fails." in text and "SATISFIED" not in text
    assert "UNDETERMINED until the doubts are settled, with no fault seen: WIN-VALID" in text


def test_a_final_failure_shows_though_a_proposal_would_lift_it(tmp_path, capsys):
    fresh = {name: str(value) for name, value in flammable(0, "09:50:00").items()}
    doubt = UNREAD[0] | {"proposals": [{"record": "gas_reading", "fields": fresh}]}
    _, text = printed(tmp_path, capsys, hot_work(gas_readings=[flammable(9, "09:30:00")], doubts=[doubt]))
    assert "HELD: 1 line not read. Otherwise 1 control fails: ATM-FLAM is INCONSISTENT." in text


def test_a_breach_holds_the_package_and_touches_no_row(tmp_path, capsys):
    status, out = printed(tmp_path, capsys, hot_work(doubts=[NO_WATCH]), "json")
    report = json.loads(out)
    assert (status, report["good_until"], {row["verdict"] for row in report["controls"]}) == (1, None, {"SATISFIED"})
    assert [(doubt["breach"], doubt["controls"]) for doubt in report["doubts"]] == [(True, [])]
    assert report["provisional"] == report["controls"] and report["reading"]["doubts"] == [NO_WATCH]


@pytest.mark.parametrize("aim", [{}, {"record": None}, {"controls": ["ATT-FIREWATCH"]}])
def test_a_breach_masks_no_gap(tmp_path, capsys, aim):
    _, text = printed(tmp_path, capsys, hot_work(attachments=[], doubts=[NO_WATCH | aim]))
    assert "HELD: 1 entry not as the form asks. Otherwise 2 controls fail: ATT-FIREWATCH is MISSING," in text


def test_a_breach_is_true_or_false(tmp_path, capsys):
    status, _, error = run(capsys, "check", *saved(tmp_path, hot_work(doubts=[NO_WATCH | {"breach": "maybe"}])))
    assert (status, "`breach` must be true or false" in error) == (2, True)


@pytest.mark.parametrize("kind", FOR_PEOPLE)
def test_the_form_and_the_whole_description_head_a_released_report(tmp_path, capsys, monkeypatch, kind):
    read_as_taught(monkeypatch)
    status, text = printed(tmp_path, capsys, hot_work(), kind)
    form = "form Hot work, version 4, digest ab12ab12ab12, approved by Ada Quill (typed)"
    order = [text.index(part) for part in (form, "As written, and not checked", "to the end", "WIN-VALID")]
    assert (status, order) == (0, sorted(order))


def test_json_names_the_form_without_its_text(tmp_path, capsys, monkeypatch):
    read_as_taught(monkeypatch)
    report = json.loads(printed(tmp_path, capsys, hot_work(), "json")[1])
    approval = {"approved_by": "Ada Quill", "known_by": "typed"}
    assert report["form"] == {"name": "Hot work", "version": "4", "digest": FORM.digest, **approval}
    assert [(each["label"], each["line"]) for each in report["descriptions"]] == [("Job", 1)]


def test_a_doubt_is_left_to_a_row_only_if_the_row_says_that_very_sentence(tmp_path):
    clauses = """
        unsettled("EXIT", Door, "{Door} may be locked.") :- door(label: Door).
        finding("WIDTH", Door, blocked, "Door B{Door} may be locked.") :- door(label: Door).
        finding("EXIT", "1", blocked, "It is walled up.") :- door(label: "1").
    """
    report = check_reading({"doors": [door("1"), door("2")]}, scheme=doors_with(tmp_path, {"more.dl": clauses}))
    assert {doubt.reason for doubt in report.doubts} == {"1 may be locked.", "2 may be locked."}
    assert [group.reason for group in doubt_groups(report)] == ["1 may be locked."]
