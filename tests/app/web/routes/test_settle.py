"""The settling screen with no script."""

import json
import shutil

import pytest

from prestart.api import Checker
from prestart.facts.person import Person
from prestart.teaching.library import FormLibrary
from prestart.teaching.standing_answers import accept
from support.audit import hot_work
from support.deciding import START
from support.logs import prestart
from support.saving import picture
from support.settling import add, answers, correct, look, screen, settle, with_doubts
from support.taught import JOB, NO_WATCH, read_as_taught
from support.web import CLEAN, DOUBTED, EXPIRED, FORMS, PACKAGES, file_of, serving


def failing(web, package):
    return {control: verdict for control, verdict in web.verdicts(package).items() if verdict != "SATISFIED"}


def correcting(web, package, position=0):
    form = screen(web, package)
    key = list(answers(form))[position]
    return look(web, form, {key: "corrected"}), key


def test_a_correction_runs_the_clauses_again_and_is_logged_beside_the_original(web):
    web.put(DOUBTED)
    form, _ = correcting(web, DOUBTED)
    assert form.text.index("Isolation point: HV-3406") < form.text.index("Isolation point: HV-3401")
    typed = {f"{form.slot_with('HV-3406')}.state": "open"}
    assert ("ISO-PRESS inconsistent" in look(web, form, typed).text, web.entries()) == (True, 1)
    web.submit(form, "/reading", typed, why="It says so")
    entry = web.board()[DOUBTED]
    assert [entry[key] for key in ("kind", "about", "person", "why")] == ["correction", 1, "A. Okafor", "It says so"]
    (row,) = [row for row in entry["report"]["controls"] if row["verdict"] != "SATISFIED"]
    assert (row["verdict"], [quote["line"] for quote in row["evidence"]]) == ("INCONSISTENT", [21, 34])
    (settled,) = entry["report"]["settled"]
    assert [settled[key][0]["fields"]["state"] for key in ("removed", "added")] == ["isolated", "open"]
    assert entry["report"]["read_by"] == ["fields", "person"]
    assert len(web.get("/api/entries/1").json()["report"]["doubts"]) == 1


def test_a_passage_that_changes_nothing_changes_no_record_and_is_still_printed(web):
    web.put(DOUBTED)
    before = web.board()[DOUBTED]["report"]
    assert "needs its reason" in settle(web, DOUBTED, why=" ").text
    settle(web, DOUBTED)
    after = web.board()[DOUBTED]["report"]
    assert after["may_start"]
    assert after["reading"] == before["reading"] | {"doubts": []}
    assert before["doubts"][0]["quote"] in [remark["quote"] for remark in after["remarks"]]


def test_only_answers_that_can_be_true_are_taken_and_none_is_chosen(web):
    with_doubts(web, "readers", "unread", "two facts", "breach", "incomplete")
    form = screen(web, "job")
    no_reading = ["corrected", "nothing"]
    assert list(answers(form).values()) == [no_reading, no_reading, ["right", *no_reading], no_reading, no_reading]
    assert not set(answers(form)) & set(form.form("/reading")[1])
    refused = web.submit(form, "/reading", dict.fromkeys(answers(form), "right"))
    assert (refused.status, refused.text.count("“right as read” is no answer"), web.entries()) == (422, 8, 1)


def test_many_answers_are_one_entry_and_the_rest_stay_open(web, log):
    with_doubts(web, "two facts", "unread", "breach")
    form = screen(web, "job")
    facts, unread, _ = answers(form)
    web.submit(form, "/reading", {facts: "right", unread: "nothing"}, why="Seen")
    report = web.board()["job"]["report"]
    assert ([each["answer"] for each in report["settled"]], web.entries()) == (["right", "nothing"], 2)
    assert [each["fields"]["tag"] for each in report["settled"][0]["added"]] == ["SP-8", "SP-9"]
    assert ([doubt["breach"] for doubt in report["doubts"]], failing(web, "job")) == (
        [True],
        {"ISO-PROC": "INCONSISTENT"},
    )
    assert "2 the same, byte for byte" in prestart("log", "replay", "--log", log).text


@pytest.mark.parametrize(("value", "verdict"), [("1.5", "SATISFIED"), ("15", "INCONSISTENT")])
def test_a_person_chooses_between_readers(web, value, verdict):
    with_doubts(web, "readers")
    form, _ = correcting(web, "job")
    assert ("from a" in form.text, "from b" in form.text) == (True, True)
    assert "tick, change or add what it says" in web.submit(form, "/reading", why="Neither").text
    web.submit(form, "/reading", {f"{form.slot_with(value)}-ticked": "yes"}, why="Asked the tester")
    assert web.verdicts("job")["ATM-INIT"] == verdict


def test_one_passage_can_give_several_records_and_be_kept_open(web):
    web.put(DOUBTED)
    form, key = correcting(web, DOUBTED)
    for _ in range(2):
        form = look(web, form, {f"{key}-more": "n-isolation"})
    point = {"kind": "pressure", "state": "open"}
    typed = {f"{key}-n{n}-isolation.{name}": it for n in (0, 1) for name, it in (point | {"tag": f"SP-{n}"}).items()}
    web.submit(form, "/reading", typed | {f"{key}-keep": "yes"}, why="It names two")
    report = web.board()[DOUBTED]["report"]
    assert {"SP-0", "SP-1"} <= {each["tag"] for each in report["reading"]["isolations"]}
    assert len(report["doubts"]) == 1


def test_a_form_that_does_not_say_what_to_do_is_offered_again_as_typed(web):
    web.put(DOUBTED)
    form, key = correcting(web, DOUBTED)
    form = look(web, form, {"else-more": "n-signoff"})
    point, test = form.slot_with("HV-3406"), form.slot_with("ppm")
    again = next(name for name, it in form.form("/reading")[1].items() if it == ["HV-3406"] and name.startswith("else"))
    for typed, cause in [
        ({}, "tick, change or add what it says"),
        ({key: "", "verdict": "SATISFIED", "may_start": "true"}, "no doubt was answered"),
        ({f"{point}.state": "open", key: "nothing"}, "its fields have changes"),
        ({f"{point}.state": "SATISFIED"}, "is not one of isolated, open"),
        ({f"{point}.tag": ""}, "needs its “tag”"),
        ({f"{point}.state": "open", again: "HV-1"}, "change it in one place"),
        ({f"{test}.value": "NaN"}, "is not a finite number"),
        ({f"{test}.taken_at": "2026-09-17"}, "no time of day"),
        ({"else-n0-signoff.name": "B. Lindqvist"}, "needs its “signed at”"),
    ]:
        refused = web.submit(form, "/reading", {"why": "Because"} | typed)
        assert (refused.status, cause in refused.text) == (422, True), typed
        kept = refused.form("/reading")[1]
        assert all(kept[name] == [value] for name, value in typed.items() if "." in name)
    assert web.entries() == 1


def test_a_reading_with_no_doubt_can_be_corrected_and_what_is_added_must_point_at_a_line(web):
    web.put(CLEAN)
    point = {"tag": "SP-9", "kind": "process_line", "state": "open"}
    assert "number of the document's line" in add(web, CLEAN, "isolation", line="999", **point).text
    add(web, CLEAN, "isolation", line="19", **point)
    form = screen(web, CLEAN)
    web.submit(form, "/reading", {f"{form.slot_with('RP-0388')}-ticked": "yes"}, why="Withdrawn")
    assert failing(web, CLEAN) == {"ISO-PROC": "INCONSISTENT", "ATT-RESCUE": "MISSING"}


def test_a_time_is_typed_in_the_packages_zone_and_what_the_clauses_doubt_cannot_be_waved_through(web):
    """Its times are in CEST."""
    web.put("SAMPLE-01")
    correct(web, "SAMPLE-01", "19.5", taken_at="2026-09-17 08:46", bound="above")
    times = [each["taken_at"] for each in web.board()["SAMPLE-01"]["report"]["reading"]["gas_readings"]]
    assert "2026-09-17T08:46:00+02:00" in times
    form = screen(web, "SAMPLE-01")
    ((key, offered),) = answers(form).items()
    assert offered == ["corrected"]
    assert [web.submit(form, "/reading", {key: it}, why="Fine").status for it in ("right", "nothing")] == [422, 422]


def test_one_answer_is_reopened_and_the_others_stand(web):
    with_doubts(web, "two facts", "unread")
    before = web.board()["job"]["report"]
    settle(web, "job", "right")
    assert web.entries() == 1
    form = screen(web, "job")
    web.submit(form, "/reading", dict(zip(answers(form), ("right", "nothing"), strict=True)), why="Seen")
    correct(web, "job", "SP-9", state="isolated")
    assert "take that correction back first" in web.submit(screen(web, "job"), "/reading", to="/reopen/0").text
    for position in (2, 0):
        form = web.submit(screen(web, "job"), "/reading", to=f"/reopen/{position}")
    report = web.board()["job"]["report"]
    assert (len(answers(form)), [each["answer"] for each in report["settled"]]) == (1, ["nothing"])
    assert report["reading"] == before["reading"] | {"doubts": before["reading"]["doubts"][:1]}
    assert web.submit(form, "/reading", to="/reopen/1").status == 404


def test_to_take_back_a_correction_that_holds_the_job_needs_a_reason(web):
    web.put(CLEAN)
    correct(web, CLEAN, "20.8", value="18")
    assert f"would clear {CLEAN}" in web.submit(screen(web, CLEAN), "/reading", to="/reopen/0").text
    web.submit(screen(web, CLEAN), "/reading", to="/reopen/0", why="It was another permit's figure")
    assert (failing(web, CLEAN), web.board()[CLEAN]["why"]) == ({}, "It was another permit's figure")


def test_two_people_settling_one_package_lose_nothing(web):
    with_doubts(web, "readers", "unread")
    mine, _ = correcting(web, "job")
    theirs, unread = screen(web, "job"), list(answers(mine))[1]
    web.submit(theirs, "/reading", {unread: "nothing"}, why="Nothing", person="B. Lindqvist")

    slot = mine.slot_with("1.5")
    typed = {f"{slot}.value": "2.5", f"{slot}-ticked": "yes", unread: "nothing"}
    again = web.submit(mine, "/reading", typed, why="Asked the tester")
    assert (again.status, "changed by B. Lindqvist" in again.text, web.entries()) == (409, True, 2)
    assert "no longer apply. You had typed:“See Bob”: changes nothing" in again.text.replace(": “", ":“")
    web.submit(again, "/reading")
    report = web.board()["job"]["report"]
    assert report["may_start"] and report["settled"][1]["added"][0]["fields"]["value"] == 2.5


def test_an_unsaved_answer_is_not_offered_for_another_proposal(web):
    with_doubts(web, "two facts")
    stale, reading = screen(web, "job"), web.desk.cards()["job"].report.reading
    (doubt,) = reading.doubts
    fewer = doubt.model_copy(update={"proposals": doubt.proposals[:1]})
    web.desk.correct(1, reading.model_copy(update={"doubts": (fewer,)}), person=Person("B. Lindqvist"), why="Reread")
    again = web.submit(stale, "/reading", dict.fromkeys(answers(stale), "right"))
    assert (again.status, "no longer apply" in again.text) == (409, True)
    assert "no doubt was answered" in web.submit(again, "/reading").text


def test_corrections_follow_the_same_document_and_never_a_changed_one(web):
    web.put(DOUBTED)
    stale = screen(web, DOUBTED)
    settle(web, DOUBTED, why="Yesterday's remark")
    name, data = file_of(DOUBTED)
    web.drop((name, data), start="2026-09-17T10:20Z")
    assert web.board()[DOUBTED]["report"]["may_start"]
    assert "Yesterday's remark" in web.open(DOUBTED).text.partition("History")[0]

    web.drop((name, data + b"\n"))
    assert web.verdicts(DOUBTED)["ISO-PRESS"] == "UNDETERMINED"
    refused = web.submit(stale, "/reading", dict.fromkeys(answers(stale), "nothing"), why="Again")
    assert (refused.status, any("/reading" in action for action in refused.forms)) == (409, False)
    assert "changes nothing" in refused.text


def test_a_standing_answer_passes_nothing_until_it_is_approved_and_corrections_outlast_it(log, tmp_path):
    forms = shutil.copytree(FORMS, tmp_path / "forms")
    footer = b"\nPrinted by PermitDesk\n"
    with serving(log, Checker(forms=forms, engine="compiled")) as web:
        for package in (CLEAN, EXPIRED):
            name, data = file_of(package)
            web.drop((name, data + footer), start=PACKAGES[package].work_start)
        form = screen(web, CLEAN)
        ((key, _),) = answers(form).items()
        assert "goes only with “changes nothing”" in web.submit(form, "/reading", {f"{key}-always": "yes"}).text
        misread = {f"{form.slot_with('20.8')}.value": "18.0"}
        saved = web.submit(form, "/reading", {key: "nothing", f"{key}-always": "yes", **misread}, why="Our footer")
        assert "waits for an approver" in saved.text
        other = web.board()[EXPIRED]["report"]
        assert other["form"]["approved_by"] and "Printed by PermitDesk" in [it["quote"] for it in other["doubts"]]
        assert "waiting for approval" in screen(web, EXPIRED).text

        folder = FormLibrary(web.desk.checker).using(other["form"]["digest"])
        (number,) = folder.proposals
        accept(folder, number, folder.digest(), Person("B. Lindqvist"))
        assert "Printed by PermitDesk" not in [it["quote"] for it in web.board()[EXPIRED]["report"]["doubts"]]
        assert failing(web, CLEAN) == {"ATM-INIT": "INCONSISTENT"}


def test_a_crews_photograph_is_shown_and_settled_with_the_doubts_and_can_be_evidence(web):
    web.put(DOUBTED)
    web.desk.attach(1, "gauge.png", picture(300, 300).getvalue(), person=None)
    form = screen(web, DOUBTED)
    assert "/entries/2/attachment/picture" in form.links
    typed = dict.fromkeys(answers(form), "nothing") | {"seen": dict(form.boxes)["seen"]}
    assert "NOTHING FOUND" in look(web, form, typed).text
    for _ in range(2):
        assert web.submit(form, "/reading", typed, why="Seen").status == 200
    assert (web.board()[DOUBTED]["report"]["may_start"], web.entries()) == (True, 4)
    add(web, DOUBTED, "isolation", file="gauge.png", tag="HV-9", kind="pressure", state="open")
    (row,) = [row for row in web.board()[DOUBTED]["report"]["controls"] if row["verdict"] != "SATISFIED"]
    assert "gauge.png" in [quote.get("file") for quote in row["evidence"]]


def drop_reading(web, reading):
    web.drop(("job.json", json.dumps(reading, indent=1).encode()), start=START)


def test_a_person_settles_a_breach_and_the_form_stays_with_the_reading(web, monkeypatch):
    read_as_taught(monkeypatch)
    drop_reading(web, hot_work(doubts=[NO_WATCH]))
    board = web.page("/board").text
    assert "1 entry not as the form asks" in board and f"Put right or settle: {NO_WATCH['reason']}" in board
    before = web.board()["job"]["report"]
    page = settle(web, "job", why="The watch is on the attached sheet")
    after = web.board()["job"]["report"]
    assert (before["may_start"], after["may_start"]) == (False, True)
    assert after["form"] == before["form"] and after["form"]["name"] == "Hot work" and JOB in page.text


def test_the_board_and_the_page_give_the_provisional_failure(web):
    drop_reading(web, hot_work(signoffs=[], doubts=[{"quote": "See Bob", "reason": "This was not read."}]))
    assert "1 line not read Provisionally missing AUTH-HW" in web.page("/board").text
    assert "Otherwise 1 control fails: AUTH-HW is provisionally MISSING." in web.page("/entries/1").text
