"""Teaching, changing and approving a form at the desk, over HTTP."""

import re
import shutil

import pytest

from prestart import Checker
from support.accounts import APRIL, COLIN, add_staff, signed_in
from support.forms import FORM, blank, filled
from support.lockout import ACTIVE, CASES, LOCKOUT, RESTART, clear, put
from support.logs import prestart
from support.settling import answers, screen
from support.teaching import approve, decide, drop_copy, may_start, slot, teach
from support.web import Page, serving

NOT_APPLICABLE = ("Floors swept: Yes", "Floors swept: N/A")
REMARK = ("Comments: ", "Comments: See the board")


@pytest.fixture
def web(log):
    with serving(log, scheme="osha") as client:
        yield client


@pytest.fixture
def home(log):
    return log.with_name("decisions-forms")


@pytest.fixture(scope="module")
def stages(tmp_path_factory):
    """The desk's folder of forms once the form is drafted, and once it is approved."""
    folder = tmp_path_factory.mktemp("stages")
    with serving(folder / "decisions.log", scheme="osha") as web:
        teach(web)
        shutil.copytree(folder / "decisions-forms", folder / "drafted")
        assert "Approved by A. Okafor (typed)" in approve(web).text
    return {"drafted": folder / "drafted", "approved": folder / "decisions-forms"}


@pytest.fixture
def drafted(stages, home):
    shutil.copytree(stages["drafted"], home)


@pytest.fixture
def taught(stages, log, home):
    shutil.copytree(stages["approved"], home)
    with serving(log, scheme="osha") as client:
        yield client


def test_a_draft_decides_nothing_and_its_approval_reads_the_board_again(web, home):
    package = drop_copy(web, 1)
    entries = web.entries()
    assert "NOTHING FOUND example.txt" in teach(web).text
    assert "Waiting for approval 1 ex Draft" in web.page("/forms").text
    assert str(home) in web.page("/forms").text
    assert (may_start(web, package), web.entries()) == (False, entries)

    assert f"On the board {package} NOTHING FOUND" in approve(web).text
    assert may_start(web, package)
    for litter in ("Thumbs.db", "desktop.ini", "~$example.docx"):
        (home / "ex/examples" / litter).write_bytes(b"\0")
    assert prestart("form", "test", home / "ex").status == 0


def test_a_change_to_a_form_in_use_waits_for_approval(taught):
    package = drop_copy(taught, 1, NOT_APPLICABLE)
    decide(taught, "floors_swept", safe=["yes", "n/a"])
    assert not may_start(taught, package)
    assert "now passes on “yes”, “n/a”" in taught.page("/forms/ex/approve").text
    approve(taught)
    assert may_start(taught, package)


def test_the_copys_verdicts_follow_a_choice_and_point_to_the_slot_that_would_mend_them(drafted, web):
    page = decide(web, "area_inspected", meaning="none", then="stay")
    assert "HELD example.txt" in page.text
    assert "Perhaps it is said by Area inspected" in page.text
    cure = [value for name, value in page.radios if name == "choice"][1]
    assert "NOTHING FOUND example.txt" in decide(web, "area_inspected", choice=cure).text


def test_the_first_choice_lets_nothing_pass_that_the_draft_held(web):
    form = f"{FORM}Ventilation: «Forced Air»\nStopped by: «»\n"
    teach(web, form=form)
    for name in ("ventilation", "stopped_by"):
        decide(web, name)
    approve(web)
    changes = [[], [("Forced Air", "Fan Broken")], [("Stopped by: ", "Stopped by: Ann Lee")]]
    copies = [drop_copy(web, number, *each, form=form) for number, each in enumerate(changes, 1)]
    assert [may_start(web, it) for it in copies] == [True, False, False]


def test_a_meaning_that_needs_more_asks_for_it_and_saves_nothing_till_then(drafted, web, home):
    before = (home / "ex/draft.yaml").read_text()
    asking = decide(web, "contractor", meaning="isolation.tag:")
    assert (asking.status, "needs its state" in asking.text) == (422, True)
    assert (home / "ex/draft.yaml").read_text() == before


def test_a_figure_that_cannot_be_used_is_refused_and_stays_typed(drafted, web):
    page = decide(web, "fire_watch_minutes_after", at_least="half an hour")
    assert "“At least” needs a figure with no unit" in page.text
    assert page.form("/slot")[1]["at_least"] == ["half an hour"]
    assert "must be at least 90" in decide(web, "fire_watch_minutes_after", at_least="90").text


def test_two_people_change_different_slots_and_clash_only_on_the_same_one(drafted, web, home):
    floors, again, sprinklers = (slot(web, it) for it in ("floors_swept", "floors_swept", "sprinklers_service"))
    for _ in ("click", "double click"):
        assert decide(web, "", page=floors, safe=["yes", "n/a"]).status == 200
    assert decide(web, "", page=sprinklers, required=[]).status == 200
    clash = decide(web, "", page=again, safe=["yes", "no"])
    assert (clash.status, clash.form("/slot")[1]["safe"]) == (409, ["yes", "no"])
    assert "passes on “yes”, “n/a”" in clash.text
    assert "must be filled in" not in slot(web, "sprinklers_service").text


def test_an_old_page_does_not_bring_back_an_answer_that_no_longer_passes(drafted, web):
    decide(web, "floors_swept", usual="yes")
    old = slot(web, "sprinklers_service")
    decide(web, "floors_swept", usual=[])
    assert decide(web, "", page=old).status == 409


def test_only_the_digest_that_was_seen_is_approved(drafted, web, home):
    seen = web.page("/forms/ex/approve")
    decide(web, "floors_swept", safe=["yes", "no"])
    refused = web.submit(seen, "/approve")
    assert (refused.status, (home / "ex/form.yaml").exists()) == (409, False)
    assert [web.submit(refused, "/approve").status for _ in range(2)] == [200, 200]
    assert (home / "ex/history.jsonl").read_text().count('"approved"') == 1


@pytest.mark.parametrize("act", ["withdraw", "retire"])
def test_an_old_approval_page_does_not_undo_a_later_act(drafted, web, home, act):
    old = web.page("/forms/ex/approve")
    approve(web)
    old = old if act == "retire" else web.page("/forms/ex/approve")
    web.post(f"/forms/ex/{act}", data={"person": "B. Lindqvist", "why": "It misreads the gas tests"})
    refused = web.submit(old, "/approve")
    assert (refused.status, (home / "ex/approval.yaml").exists()) == (409, False)
    assert "It misreads the gas tests" in refused.text


def test_an_approval_needs_a_name(drafted, web, home):
    assert (approve(web, person=" ").status, (home / "ex/approval.yaml").exists()) == (422, False)


def test_the_approval_page_lists_the_slots_that_decide_nothing(drafted, web):
    decide(web, "floors_swept", meaning="none", safe=["yes", "no"])
    decide(web, "comments", kind="description")
    risks = web.page("/forms/ex/approve").text.partition("Slots that decide nothing")[2].partition("Still to")[0]
    assert "and no rule reads it. Floors swept" in risks
    assert "is not checked. Object · Work to be done · Comments" in risks
    assert "Sprinklers" not in risks


def test_either_place_edits_the_folder_and_neither_loses_the_others_work(taught, home):
    profile = home / "ex/form.yaml"
    profile.write_text(profile.read_text().replace("  floors_swept:", "  # Asked for by the insurer.\n  floors_swept:"))
    assert "Not approved" in taught.page("/forms").text
    decide(taught, "floors_swept", safe=["yes", "n/a"])
    assert prestart("form", "approve", home / "ex", "--draft", "--by", "Ann Sample").status == 0
    assert "# Asked for by the insurer.\n  floors_swept: {" in profile.read_text()
    assert may_start(taught, drop_copy(taught, 1, NOT_APPLICABLE))

    decide(taught, "floors_swept", safe=["yes"])
    profile.write_text(profile.read_text().replace("version: 1", "version: 7"))
    assert "was edited after this draft was begun" in taught.page("/forms/ex/approve").text
    approve(taught)
    assert any("version: 7" in kept.read_text() for kept in home.glob("ex/earlier/*"))


def test_an_edit_by_hand_is_shown_to_whoever_approves_a_later_draft(taught, home):
    profile = home / "ex/form.yaml"
    profile.write_text(profile.read_text().replace("{kind: remarks}", "{kind: description}"))
    assert "was remarks, which hold the jobnow any text" in taught.page("/forms/ex/approve").text
    decide(taught, "floors_swept", safe=["yes", "n/a"])
    assert "was remarks, which hold the jobnow any text" in taught.page("/forms/ex/approve").text


def test_printed_text_is_given_a_meaning_and_has_it_taken_out(drafted, web):
    action, values = (title := web.page("/forms/ex", text=0)).form("/printed")
    assert "HELD example.txt" in Page(web.post(action, data=values | {"drop": title.boxes[0][1]})).text
    given = web.submit(web.page("/forms/ex", text=0), "/printed", meaning="declared:hot_work")
    assert "NOTHING FOUND example.txt" in given.text


def test_a_slot_is_made_print_and_print_a_slot(drafted, web):
    other = ("Example Fabrication", "Sample Steel")
    page = web.submit(slot(web, "contractor"), "/redraw")
    assert ("NOTHING FOUND example.txt" in page.text, "/forms/ex?slot=contractor" in page.links) == (True, False)
    approve(web)
    package = drop_copy(web, 1, other)
    assert not may_start(web, package)

    (at,) = re.findall(r'value="(\d+)">Contractor', web.get("/forms/ex").text)
    printed = web.page("/forms/ex", text=at)
    refused = web.submit(printed, "/redraw", words="Exam")
    assert (refused.status, refused.form("/redraw")[1]["words"]) == (422, ["Exam"])
    for _ in ("click", "double click"):
        page = web.submit(printed, "/redraw", words="example fabrication")
        assert "Contractor The clean copy has Example Fabrication" in page.text
    decide(web, "", page=page, kind="caption")
    approve(web)
    assert may_start(web, package)


def test_withdrawing_and_retiring_hold_its_copies_until_it_is_approved_again(taught):
    package = drop_copy(taught, 1)
    for act, state in (("withdraw", "Not approved"), ("retire", "Retired")):
        page = Page(taught.post(f"/forms/ex/{act}", data={"person": "B. Lindqvist", "why": "Under review"}))
        assert f"ex {state}" in page.text
        assert "by B. Lindqvist (typed)" in page.text
        assert not may_start(taught, package)
        approve(taught)
        assert may_start(taught, package)


def test_a_revision_keeps_the_old_meanings_and_shows_what_changed(taught):
    decide(taught, "floors_swept", safe=["yes", "n/a"])
    approve(taught)
    revised = (
        FORM.replace("Rev. 2", "Rev. 3")
        .replace("Sprinklers in service", "Sprinklers are in service")
        .replace("Contractor: «Example Fabrication»", "Drains sealed: «Yes»")
    )
    text = teach(taught, "", revised, revises="ex", serves_as="information").text
    for change in (
        "Slots added Drains sealednow checklist answer",
        "Slots gone Contractor",
        "Slots reworded Sprinklers are",
        "now Form EX",
    ):
        assert change in text
    assert "HELD example.txt" in text
    assert "NOTHING FOUND example.txt" in decide(taught, "sprinklers_service", "ex-2", meaning="same").text
    assert "ex still reads copies of the old revision" in approve(taught, "ex-2").text
    old, new = drop_copy(taught, 1), drop_copy(taught, 2, NOT_APPLICABLE, form=revised)
    assert (may_start(taught, old), may_start(taught, new)) == (True, True)
    taught.post("/forms/ex/retire", data={"person": "A. Okafor"})
    assert (may_start(taught, old), may_start(taught, new)) == (False, True)


def test_a_question_that_a_revision_turns_round_is_not_decided_by_enter(taught):
    revised = FORM.replace("Sprinklers in service: «Yes»", "Sprinklers out of service: «No»")
    teach(taught, "", revised, revises="ex")
    page = slot(taught, "sprinklers_out_service", "ex-2")
    assert "Choose what it is" in taught.submit(page, "/slot").text
    decide(taught, "sprinklers_out_service", "ex-2", meaning="same")
    approve(taught, "ex-2")
    clean = drop_copy(taught, 1, form=revised)
    faulty = drop_copy(taught, 2, ("service: No", "service: Yes"), form=revised)
    assert (may_start(taught, clean), may_start(taught, faulty)) == (True, False)


def test_a_revised_blank_that_would_lose_a_required_slot_needs_a_clean_copy(web):
    form = FORM.replace("Welder:", "Barricade tag «BT-4»\nWelder:")
    teach(web, form=form)
    approve(web)
    revised = form.replace("Rev. 2", "Rev. 3")
    page = Page(web.post("/forms", files={"blank": ("blank.txt", blank(revised).encode())}, data={"revises": "ex"}))
    assert "does not show where “Barricade tag” is filled in: give a clean copy" in page.text
    assert "Slots gone" not in teach(web, "", revised, revises="ex").text


def test_a_permit_held_by_its_neighbours_remarks_has_one_point_that_names_them(taught):
    package = drop_copy(taught, 1)
    for number in (2, 3, 4):
        drop_copy(taught, number, REMARK, (f"CV-{number}", "CV-1"))
    assert "1 point to settle HW-2, on CV-1, may conflict" in taught.page("/board").text
    text = screen(taught, package).text
    assert "settle 1 doubt" in text and "And 1 more" in text


def test_a_second_form_with_the_same_print_is_not_approved(taught):
    teach(taught, "again")
    assert "its print is the same as that of ex" in approve(taught, "again").text.lower()
    assert may_start(taught, drop_copy(taught, 1))


def propose(web, package):
    page = screen(web, package)
    (always,) = [name for name, _ in page.boxes if name.endswith("-always")]
    web.submit(
        page, "/reading", {always: "yes", "why": "It is on every copy"} | dict.fromkeys(answers(page), "nothing")
    )
    return web.page("/forms/ex")


def test_a_standing_answer_takes_effect_when_it_is_approved_and_only_for_its_text(taught, home):
    decide(taught, "floors_swept", safe=["yes", "n/a"])
    decide(taught, "comments", meaning="particular.text:purpose")
    page = propose(taught, drop_copy(taught, 1, REMARK))
    assert "Always accept See the board in “Comments”." in page.text
    same, other = drop_copy(taught, 2, REMARK), drop_copy(taught, 3, (REMARK[0], "Comments: See the board first"))
    assert (may_start(taught, same), may_start(taught, drop_copy(taught, 4))) == (False, True)

    assert [taught.submit(page, "/answers").status for _ in range(2)] == [200, 200]
    assert (may_start(taught, same), may_start(taught, other)) == (True, False)
    # The draft has it too, and was not approved with it.
    assert all("See the board" in (home / "ex" / file).read_text() for file in ("form.yaml", "draft.yaml"))
    assert not may_start(taught, drop_copy(taught, 5, NOT_APPLICABLE))
    assert "edited after this draft" not in taught.page("/forms/ex").text


def test_a_standing_answer_is_refused_by_name(taught):
    page = propose(taught, drop_copy(taught, 1, REMARK))
    action, _ = page.form("/answers")
    refused = Page(taught.post(action.replace("approve", "refuse"), data={"person": "B. Lindqvist", "why": "Vague"}))
    assert "Refused See the board by B. Lindqvist" in refused.text
    assert taught.submit(page, "/answers").status == 409
    assert not may_start(taught, drop_copy(taught, 2, REMARK))


def test_a_permit_is_the_clean_copy_only_if_a_person_says_so(web, home):
    package = drop_copy(web, 1)
    page = web.page("/forms/new", entry=web.board()[package]["number"])
    assert page.radios == [("is_clean", "yes"), ("is_clean", "")]
    values = {"entry": page.form("/forms")[1]["entry"], "is_clean": ""}
    assert "give the blank form, a clean copy" in Page(web.post("/forms", data=values)).text.lower()
    assert "NOTHING FOUND HW-1.txt" in Page(web.post("/forms", data=values | {"is_clean": "yes"})).text


def test_another_clean_copy_shows_the_slot_that_is_too_strict(drafted, web):
    copies = {"second.txt": filled().replace(*NOT_APPLICABLE), "note.txt": "Nothing like it."}
    pages = [Page(web.post("/forms/ex/examples", files={"example": each})) for each in copies.items()]
    assert "/forms/ex?slot=floors_swept" in pages[0].links
    assert "HELD second.txt" in pages[0].text
    assert "note.txt is not a copy of this form" in pages[1].text.lower()
    assert "second.txt" not in Page(web.post("/forms/ex/examples", data={"remove": "second.txt"})).text


def test_a_discarded_draft_is_kept_aside(drafted, web, home):
    assert teach(web).address.endswith("/forms/ex")
    digest = web.page("/forms/ex/approve").form("/approve")[1]["digest"]
    assert "No form has been taught" in Page(web.post("/forms/ex/discard", data={"person": "A", "digest": digest})).text
    assert len([*home.glob(".discarded/ex-*/draft.yaml")]) == 1


def test_names_from_a_browser_make_no_path(web, home):
    files = {"example": ("../../a b.txt", filled())}
    for name, folder in (("../../up", "up"), ("new", "new-form"), ("Forme à feu", "Forme-a-feu")):
        assert str(web.post("/forms", files=files, data={"name": name}).url).endswith(f"/forms/{folder}")
        assert (home / folder / "examples/a-b.txt").is_file()
    assert [web.get(f"/forms/{it}").status_code for it in ("%2E%2E", "up/pages/blank/1", "nothing")] == [404] * 3


@pytest.mark.parametrize("data", [b"", b"%PDF-1.7 cut short", b"Only a sentence."])
def test_a_file_that_is_no_form_is_refused_by_its_own_name(web, data):
    page = Page(web.post("/forms", files={"blank": ("mine.pdf" if b"PDF" in data else "mine.txt", data)}))
    assert (page.status, "mine." in page.text.lower(), "prestart-teaching" in page.text) == (422, True, False)
    assert "No form has been taught" in web.page("/forms").text


@pytest.mark.parametrize("kind", ["docx", "xlsx", "json"])
def test_a_form_of_any_kind_is_laid_out_with_every_slot(web, kind):
    page = teach(web, kind=kind)
    assert "table" in page.tags
    assert len({link for link in page.links if "slot=" in link}) >= 20


def test_the_samples_forms_are_copies(log, home):
    with serving(log) as web:
        real = web.page("/forms").text
        assert Page(web.post("/samples/forms/workgate-dump/retire", data={"person": "A"})).status == 200
        assert "Retired" in web.page("/samples/forms").text
        assert web.page("/forms").text == real


def test_a_coordinator_drafts_and_only_an_approver_approves_under_a_proved_name(log, home):
    add_staff(log)
    with serving(log, scheme="osha") as web:
        colin, april = signed_in(web, COLIN), signed_in(web, APRIL)
        assert teach(colin).status == 200
        assert colin.submit(april.page("/forms/ex/approve"), "/approve").status == 403
        assert f"Approved by {APRIL}, " in approve(april).text
    assert "known_by: password" in (home / "ex/approval.yaml").read_text()


@pytest.mark.parametrize("lockout", [LOCKOUT, ACTIVE], ids=["suspended", "active"])
def test_a_permit_keeps_its_hold_whatever_becomes_of_its_form(log, tmp_path, lockout):
    forms = shutil.copytree(CASES / "forms", tmp_path / "forms")
    with serving(log, Checker(scheme="osha", site=CASES / "site.yaml", forms=forms, engine="compiled")) as web:
        put(web.desk, ("lockout.txt", lockout), ("restart.txt", RESTART))
        for act in ("withdraw", "retire"):
            assert web.post(f"/forms/lockout/{act}", data={"person": "A. Okafor"}).status_code == 200
            assert (len(web.board()), clear(web.desk)) == (2, set())
            assert web.desk.cards()["lockout"].particulars.is_suspended == (lockout == LOCKOUT)
