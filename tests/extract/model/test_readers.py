"""When a model is asked, and how its reading is joined to another's and to code's."""

import json

import pytest

from prestart.api import Checker
from prestart.eval.scripted_server import Scripted
from support.models import DAY, good_reply, held, said, write_note
from support.notes import CLEAN, START

FORM = """\
Permit no: WP-410
Valid from: 2027-03-09 08:00
Valid to: 2027-03-09 16:00
Hazards: pressurised system

Isolations:
Tag | Kind | State
PV-1 | pressure | isolated
PV-2 | pressure | {state}

Attachments:
Kind | Reference
depressurisation record | DP-7

Signatures:
Name | Signed for | Time
Helen Garside | pressurised system | 2027-03-09 09:40
{remark}"""


def form_read_as(server, folder, state, claimed="isolated", remark=""):
    path = folder / "form.txt"
    path.write_text(text := FORM.format(state=state, remark=remark))
    row = {"tag": "PV-2", "kind": "pressure", "state": claimed, "quotes": [f"PV-2 | pressure | {state}"]}
    other = row | {"tag": "PV-1", "state": "isolated", "quotes": ["PV-1 | pressure | isolated"]}
    server.replies["a"] = [said({"isolations": [other, row], "set_aside": text.splitlines()})]
    return server.checker().check(path, START)


def test_no_model_is_asked_about_what_code_read_whole(server, tmp_path):
    assert form_read_as(server, tmp_path, "isolated").may_start
    assert held(form_read_as(server, tmp_path, "open")) == {"ISO-PRESS"}
    assert server.checker().check(write_note(tmp_path, rescue=CLEAN["rescue"]), START).may_start
    assert not server.requests


def test_a_model_can_settle_a_field_that_code_did_not_understand(server, tmp_path):
    report = form_read_as(server, tmp_path, "shut and locked with a red hasp")
    assert report.may_start
    assert report.reading.read_by == ("fields", "openai/a")


@pytest.mark.parametrize("state", ["isolated once drained", "bagged", "should be locked"])
def test_but_only_past_the_guards(server, tmp_path, state):
    assert "ISO-PRESS" in held(form_read_as(server, tmp_path, state))
    assert len(server.requests) == 1


def test_a_model_cannot_set_aside_a_remark_on_a_form(server, tmp_path):
    assert "ISO-PRESS" in held(form_read_as(server, tmp_path, "isolated", remark="\nRemarks: PV-2 looks odd to me."))


def test_a_failure_that_code_read_stands_whatever_the_model_says(server, tmp_path):
    points = "The inlet line is spaded at SP-11. The outlet line valve SP-12 is open."
    server.replies["a"] = [said(good_reply(points=points))]
    assert server.checker().check(write_note(tmp_path, points=points), START).verdicts["ISO-PROC"] == "INCONSISTENT"


def test_two_readers_that_agree_release_though_they_quote_and_title_differently(server, tmp_path):
    other = good_reply()
    other["signoffs"][0] |= {"role": "the area authority", "authorised_for": ["hot_work", "confined_space"]}
    other["attachments"][2]["quotes"] = ["SC-96"]
    other["gas_readings"].reverse()
    server.replies["b"] = [said(other)]
    report = server.checker("a", "b").check(write_note(tmp_path), START)
    assert report.may_start
    assert report.reading.usage.calls == 2
    assert server.requests[0].body["messages"] == server.requests[1].body["messages"]


WORDY_SIGNATURE = "Helen Garside had a good wander and signed for the entry and the hot work at 09:40."


@pytest.mark.parametrize("names", ["ab", "ba"])
def test_where_two_readers_differ_there_is_no_value_and_the_doubt_holds_both(server, tmp_path, names):
    wide, narrow = good_reply(signature=WORDY_SIGNATURE), good_reply(signature=WORDY_SIGNATURE)
    narrow["signoffs"][0]["authorised_for"] = ["confined_space"]
    server.replies = {"a": [said(wide)], "b": [said(narrow)]}
    report = server.checker(*names).check(write_note(tmp_path, signature=WORDY_SIGNATURE), START)
    assert held(report) == {"AUTH-CS", "AUTH-HW"}
    (doubt,) = report.reading.doubts
    assert "differ on the authorised for" in doubt.reason
    assert {proposal.by: proposal.fields["authorised_for"] for proposal in doubt.proposals} == {
        "openai/a": ("confined_space", "hot_work"),
        "openai/b": ("confined_space",),
    }


def test_what_only_one_of_two_saw_is_a_doubt(server, tmp_path):
    server.replies["b"] = [said(good_reply() | {"attachments": good_reply()["attachments"][1:]})]
    report = server.checker("a", "b").check(write_note(tmp_path), START)
    assert report.verdicts["ATT-RESCUE"] == "UNDETERMINED"
    assert "openai/a read this document, and openai/b did not." in [doubt.reason for doubt in report.doubts]


def test_two_that_agree_still_face_the_guards(server, tmp_path):
    remark = "RP-208 has been withdrawn."
    server.replies = {name: [said(good_reply(remark=remark))] for name in "ab"}
    assert "ATT-RESCUE" in held(server.checker("a", "b").check(write_note(tmp_path, remark=remark), START))


@pytest.mark.parametrize("advisory", ["", "b"])
def test_if_one_reader_fails_the_other_is_not_fallen_back_on(server, tmp_path, advisory):
    server.replies["b"] = [Scripted(status=500)]
    report = server.checker("a", "b", advisory=advisory).check(write_note(tmp_path), START)
    assert set(report.verdicts.values()) == {"UNDETERMINED"}


def test_an_advisory_model_proposes_and_clears_nothing(server, tmp_path):
    path = write_note(tmp_path)
    report = server.checker(advisory="a").check(path, START)
    assert report.reading.records == Checker().check(path, START).reading.records
    assert report.verdicts["ATT-RESCUE"] == "UNDETERMINED"
    proposed = [each.fields for doubt in report.reading.doubts for each in doubt.proposals if each.by == "openai/a"]
    assert proposed == [{"kind": "rescue_plan", "reference": "RP-208", "valid_until": "2027-06-30"}]


def test_an_advisory_model_holds_by_what_it_alone_reads_and_not_by_what_it_misses(server, tmp_path):
    path, checker = write_note(tmp_path, signature=WORDY_SIGNATURE), server.checker("a", "b", advisory="b", cache=False)
    narrow = good_reply(signature=WORDY_SIGNATURE)
    narrow["signoffs"][0]["authorised_for"] = ["confined_space"]
    server.replies = {"a": [said(good_reply(signature=WORDY_SIGNATURE))], "b": [said({}), said(narrow)]}
    assert checker.check(path, START).may_start
    assert held(checker.check(path, START)) == {"AUTH-CS"}


def test_a_models_reading_checks_again_to_the_same_verdicts_with_no_call(server, tmp_path):
    reply = good_reply()
    reply["gas_readings"][1]["taken_at"] = f"{DAY}T09:55"
    server.replies["a"] = [said(reply)]
    report = server.checker().check(write_note(tmp_path), START)
    (saved := tmp_path / "reading.json").write_text(json.dumps(report.to_json()["reading"]))
    assert held(report)
    assert server.checker().check(saved, START).verdicts == report.verdicts
    assert len(server.requests) == 1


def test_a_model_cannot_lift_the_keyless_readers_dispute_of_an_item(server, tmp_path):
    window = f"{CLEAN['window']} The area manager is revoking it."
    server.replies["a"] = [said(good_reply(window=window))]
    assert "WIN-VALID" in held(server.checker().check(write_note(tmp_path, window=window), START))
