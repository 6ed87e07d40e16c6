"""When the site's files change, what people have said of a package is not lost with its old reading."""

import json
import re
import shutil

import pytest

from prestart.api import Checker
from prestart.facts.errors import SchemeError
from prestart.facts.reading import Settled
from prestart.rules.load import scheme_folder
from prestart.web.desk.corrections.answers import with_answer, without_answer
from prestart.web.views.corrections import Corrections
from support import plant
from support.lockout import ANN, CASES, CLOSED, LOCKOUT, RESTART, at, clear, field_checker, opened, put, with_status
from support.logs import prestart
from support.settling import correct, screen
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


class OwnScheme:
    """A site with its own copies of osha and of the forms."""

    def __init__(self, folder):
        self.forms = shutil.copytree(CASES / "forms", folder / "forms")
        self.scheme = shutil.copytree(scheme_folder("osha"), folder / "scheme")
        self.profile = self.forms / "lockout/form.yaml"

    def checker(self):
        return Checker(scheme=self.scheme, site=CASES / "site.yaml", forms=self.forms, engine="compiled")

    def edit_form(self, pattern, instead):
        self.profile.write_text(re.sub(pattern, instead, self.profile.read_text()))

    def change(self, lost, renamed="stored_energy_released"):
        """The form stops reading what is `lost`, and the scheme renames something that the old reading has."""
        for pattern, instead in map(FORM_EDITS.get, lost):
            self.edit_form(pattern, instead.replace("reference", "description"))
        for file in (*self.scheme.glob("*.*"), *self.forms.glob("*/form.yaml")):
            file.write_text(file.read_text().replace(renamed, f"{renamed}_now"))
        options = ["--by", "Ann Lee", "--scheme", self.scheme, "--site", CASES / "site.yaml"]
        assert prestart("form", "approve", self.profile.parent, *options).status == 0

    def only_question(self, desk):
        """The lockout's one question, while nothing is clear however often the board is read again."""
        approval = self.forms / "lockout/approval.yaml"
        for _ in range(2):
            (question,) = desk.cards()["lock"].questions
            assert clear(desk) == set()
            approval.write_text(approval.read_text() + "# So that everything is read once more.\n")
        return question.id


@pytest.mark.parametrize("lost", [["status"], ["status", "isolations"]], ids=" and ".join)
def test_a_permit_still_holds_its_neighbour_when_its_old_reading_does_not_fit_a_new_scheme(log, tmp_path, lost):
    """It is cold work, so only its suspension and its isolations keep the pump out of service."""
    site = OwnScheme(tmp_path)
    site.edit_form("hazard: lockout", "hazard: cold_work")
    with opened(log, site.checker()) as desk:
        painting = LOCKOUT.replace(b"Relief valve removed for overhaul", b"Paint the casing")
        put(desk, ("lock.txt", painting), ("restart.txt", RESTART))
        site.change(lost)
        question = site.only_question(desk)
        card = desk.answer(at(desk, "lock"), question, "seen", person=ANN, why="It is over")
        assert ("restart" in clear(desk)) == ("isolations" in lost)
        desk.undo(card.entry.number, person=ANN, why="It is not")
        assert clear(desk) == set()


def unloadable(*_):
    raise SchemeError("it does not load")


@pytest.mark.parametrize("also", ["renamed points", "read as closed", "no old standing", "no old scheme"])
def test_such_a_permit_still_holds_work_on_its_isolation_point(log, tmp_path, monkeypatch, also):
    site = OwnScheme(tmp_path)
    rules = (site.scheme / "scheme.yaml").read_text()
    if also == "no old standing":
        (site.scheme / "scheme.yaml").write_text(re.sub(r"\nstanding:(\n .*)+", "", rules))
    if also == "no old scheme":
        monkeypatch.setattr("prestart.web.desk.board.old_holds.scheme_of_entry", unloadable)
    with serving(log, site.checker()) as web:
        breaker = RESTART.replace(b"Condensate pump P-1A", b"Breaker CB-11")
        put(web.desk, ("lock.txt", LOCKOUT), ("restart.txt", breaker))
        (site.scheme / "scheme.yaml").write_text(rules)
        if also == "read as closed":
            site.edit_form("says:", "says:\n  - {text: LOCKOUT PERMIT, means: status, with: {status: closed}}")
        site.change(FORM_EDITS, "locked_by" if also == "renamed points" else "stored_energy_released")
        question = site.only_question(web.desk)
        assert "CB-11" in screen(web, "lock").text.partition("does not fit the new scheme")[2]
        web.desk.answer(at(web.desk, "lock"), question, "seen", person=ANN, why="It is over")
        assert "restart" in clear(web.desk)


def test_a_suspension_at_the_desk_holds_its_neighbour_under_a_scheme_that_no_longer_has_one(log, tmp_path):
    site = OwnScheme(tmp_path)
    painting = {**plant.window(day="2026-09-16"), "declared_hazards": ["cold_work"], "places": ["Condensate pump P-1A"]}
    with opened(log, site.checker()) as desk:
        put(desk, ("paint.json", json.dumps(painting).encode()), ("restart.txt", RESTART))
        assert "restart" in clear(desk)
        desk.suspend(at(desk, "paint"), person=ANN, why="The guard is off")
        assert "restart" not in clear(desk)
        rules = site.scheme / "scheme.yaml"
        rules.write_text(re.sub(r"\nstanding:(\n .*)+", "", rules.read_text()))
        assert "restart" not in clear(desk) and not desk.can_suspend
