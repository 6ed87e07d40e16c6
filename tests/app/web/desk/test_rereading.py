"""When the site's files change, what people have said of a package is not lost with its old reading."""

import json
import re
import shutil

import pytest

from prestart.api import Checker
from prestart.facts.reading import Settled
from prestart.rules.load import scheme_folder
from prestart.web.desk.corrections.answers import with_answer, without_answer
from prestart.web.views.corrections import Corrections
from support import plant
from support.lockout import ANN, CASES, CLOSED, LOCKOUT, RESTART, at, clear, field_checker, opened, put, with_status
from support.logs import prestart
from support.settling import correct
from support.web import serving

ISOLATION = ("tag", "state", "locked_by")
# Patterns in the lockout's form, and replacements after which it no longer reads that.
FORM_EDITS = {
    "status": ("choice, means: status.status", "reference"),
    "isolations": (
        r"isolation.tag: (.*\n){4}",
        "".join(f"isolation.{it}: {{kind: reference}}\n  " for it in ISOLATION)[:-2],
    ),
}


def untaught():
    return Checker(scheme="osha", site=CASES / "site.yaml", forms=[], engine="compiled")


@pytest.mark.parametrize("keeps_answers", [True, False])
def test_a_correction_that_holds_a_job_outlasts_a_new_reading(log, keeps_answers):
    with opened(log, untaught()) as desk:
        put(desk, ("lock.txt", CLOSED), ("restart.txt", RESTART))
        card = desk.cards()["lock"]
        before, reading = card.report.reading, with_status(card, "suspended")
        if keeps_answers:
            removed, added = ([it for it in each.records if it.type == "status"] for each in (before, reading))
            said = {"answer": "corrected", "person": ANN.name, "known_by": ANN.known_by, "why": "Misread"}
            reading = with_answer(before, Settled(**said, removed=removed, added=added))
        desk.correct(at(desk, "lock"), reading, person=ANN, why="Misread")
    with opened(log, field_checker()) as desk:
        card = desk.cards()["lock"]
        assert card.report.reading.form
        assert (card.particulars.is_suspended, [it.person for it in card.report.reading.settled]) == (True, [ANN.name])
        assert "restart" not in clear(desk)


def test_an_earlier_releases_correction_that_was_taken_back_does_not_return(log):
    with opened(log, untaught()) as desk:
        put(desk, ("lock.txt", CLOSED))
        desk.correct(at(desk, "lock"), with_status(desk.cards()["lock"], "suspended"), person=ANN, why="Misread")
    with opened(log, field_checker()) as desk:
        taken_back = without_answer(desk.cards()["lock"].report.reading, 0)
        card = desk.correct(at(desk, "lock"), taken_back, person=ANN, why="It was right")
        assert Corrections(desk.log, card.entry, card.report).amendments == []
    with opened(log, untaught()) as desk:
        assert not desk.cards()["lock"].particulars.is_suspended


@pytest.fixture
def corrected(log, tmp_path):
    """Its times and its start are in the site's zone, and a person has corrected an isolation to open."""
    site = plant.write_site(tmp_path, "time_zone: UTC")
    with serving(log, Checker(scheme="osha", site=site, engine="compiled"), "osha") as web:
        permit = json.dumps(plant.entry("T-1")).replace(":00Z", ":00")
        web.drop(("a.json", permit.encode()), start=plant.START.removesuffix("Z"))
        assert web.board()["a"]["report"]["may_start"]
        correct(web, "a", "isolated", state="open")
        yield web


@pytest.mark.parametrize("meanwhile", ["time_zone: Asia/Tokyo", ""])
def test_a_correction_outlasts_a_site_file_that_is_changed_and_changed_back(corrected, tmp_path, meanwhile):
    before = corrected.verdicts("a")
    plant.write_site(tmp_path, meanwhile)
    assert corrected.board()["a"]["outcome"] == ("held" if meanwhile else "not-checked")
    plant.write_site(tmp_path, "time_zone: UTC")
    assert corrected.verdicts("a").items() >= before.items()
    assert "INCONSISTENT" in before.values()


def test_a_job_that_a_form_clears_names_the_form_and_who_approved_it(log):
    with opened(log, untaught()) as desk:
        put(desk, ("restart.txt", RESTART))
        was_held = not clear(desk)
    with opened(log, field_checker()) as desk:
        card = desk.cards()["restart"]
        form = card.report.reading.form
        assert (was_held, card.cleared_by) == (True, f"the form {form.name}, approved by {form.approved_by} (typed)")


@pytest.mark.parametrize(("meaning", "instead"), FORM_EDITS.values(), ids=FORM_EDITS)
@pytest.mark.parametrize("is_answered", [True, False])
def test_a_permit_holds_as_it_did_after_an_edit_to_its_form_until_a_person_answers(log, meaning, instead, is_answered):
    with opened(log) as desk:
        put(desk, ("lock.txt", LOCKOUT), ("restart.txt", RESTART))
        before, verdicts = desk.cards()["lock"].particulars, desk.cards()["restart"].entry.verdicts
    forms = shutil.copytree(CASES, log.with_name("site")) / "forms"
    profile = forms / "lockout/form.yaml"
    profile.write_text(re.sub(meaning, instead, profile.read_text()))
    with opened(log, Checker(scheme="osha", site=CASES / "site.yaml", forms=forms, engine="compiled")) as desk:
        put(desk, ("lock.txt", LOCKOUT))
        card = desk.cards()["lock"]
        assert (card.particulars, desk.cards()["restart"].entry.verdicts) == (before, verdicts)
        assert desk.close_out([card.entry.number], person=ANN, why="") == [card]
        (question,) = card.questions
        if is_answered:
            card = desk.answer(card.entry.number, question.id, "seen", person=ANN, why="It is over")
            assert (card.particulars != before, card.questions, card.entry.by) == (True, (), ANN)
            card = desk.undo(card.entry.number, person=ANN, why="It is not")
            assert (card.particulars, card.questions) == (before, (question,))
    with opened(log) as desk:
        assert (desk.cards()["lock"].particulars, desk.cards()["lock"].questions) == (before, ())


@pytest.mark.parametrize("lost", [["status"], ["status", "isolations"]], ids=" and ".join)
def test_a_permit_still_holds_its_neighbour_when_its_old_reading_does_not_fit_a_new_scheme(log, lost):
    """It is cold work, so only its suspension and its isolations keep the pump out of service."""
    forms = shutil.copytree(CASES / "forms", log.with_name("forms"))
    scheme = shutil.copytree(scheme_folder("osha"), log.with_name("scheme"))
    profile, approval = forms / "lockout/form.yaml", forms / "lockout/approval.yaml"
    profile.write_text(profile.read_text().replace("hazard: lockout", "hazard: cold_work"))
    with opened(log, Checker(scheme=scheme, site=CASES / "site.yaml", forms=forms, engine="compiled")) as desk:
        painting = LOCKOUT.replace(b"Relief valve removed for overhaul", b"Paint the casing")
        put(desk, ("lock.txt", painting), ("restart.txt", RESTART))
        for file in (*scheme.glob("*.*"), *forms.glob("*/form.yaml")):
            file.write_text(file.read_text().replace("stored_energy_released", "energy_released"))
        for meaning, instead in map(FORM_EDITS.get, lost):
            profile.write_text(re.sub(meaning, instead.replace("reference", "description"), profile.read_text()))
        options = ["--by", "Ann Lee", "--scheme", scheme, "--site", CASES / "site.yaml"]
        assert prestart("form", "approve", profile.parent, *options).status == 0
        for _ in range(2):
            card = desk.cards()["lock"]
            assert (clear(desk), len(card.questions)) == (set(), 1)
            approval.write_text(approval.read_text() + "# So that everything is read once more.\n")
        card = desk.answer(at(desk, "lock"), card.questions[0].id, "seen", person=ANN, why="It is over")
        assert ("restart" in clear(desk)) == ("isolations" in lost)
        desk.undo(card.entry.number, person=ANN, why="It is not")
        assert clear(desk) == set()
