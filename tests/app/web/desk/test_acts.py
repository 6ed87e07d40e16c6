"""Doing an act twice is doing it once, and any act can be undone by a later one."""

import pytest

from prestart.facts.errors import InputError
from prestart.log.verify import verify
from prestart.web.desk.board.log import OutOfDate
from prestart.web.desk.corrections.logged import corrections_in
from support.lockout import (
    ANN,
    BEN,
    CLOSED,
    ELSEWHERE,
    LOCKOUT,
    PHOTO,
    RESTART,
    TOO_LATE,
    at,
    clear,
    opened,
    put,
    with_status,
)
from support.logs import handed_over, prestart

BY_ANN = {"person": ANN, "why": "Seen on site"}
ACTS = {
    "move": lambda desk, card: desk.move_start(card.entry.number, TOO_LATE, **BY_ANN),
    "correct": lambda desk, card: desk.correct(card.entry.number, with_status(card, "closed"), **BY_ANN),
    "confirm": lambda desk, card: desk.confirm(card.entry.number, **BY_ANN),
    "suspend": lambda desk, card: desk.suspend(card.entry.number, **BY_ANN),
    "remove": lambda desk, card: desk.remove([card.entry.number], **BY_ANN),
    "replace": lambda desk, card: put(desk, ("lock.txt", CLOSED), person=ANN),
}


@pytest.fixture
def desk(log):
    with opened(log) as desk:
        put(desk, ("lock.txt", LOCKOUT), ("restart.txt", RESTART), ("other.txt", ELSEWHERE))
        yield desk
    assert not verify(log).faults


def board(desk):
    return {name: (card.outcome.to_json(), card.confirmations) for name, card in desk.cards().items()}


@pytest.mark.parametrize("act", ACTS)
def test_an_act_is_done_once_and_undone_once(desk, log, act):
    card, before, number = desk.cards()["lock"], board(desk), desk.log.head()[0] + 1
    ACTS[act](desk, card)
    head = desk.log.head()
    ACTS[act](desk, card)
    assert (desk.log.head(), desk.log.entry(number).by, board(desk) != before) == (head, ANN, True)

    undone = desk.undo(number, person=BEN, why="Wrong permit")
    head = desk.log.head()
    desk.undo(number, person=BEN, why="Wrong permit")
    assert (desk.log.head(), board(desk), undone.events[-1].entry.by) == (head, before, BEN)
    assert not [*corrections_in(desk.log, undone.entry)]
    with opened(log) as again:
        assert (board(again), again.log.head()) == (before, head)
    for action in ("replay", "show", "list", "stats"):
        assert prestart("log", action, "--log", log).status == 0


@pytest.mark.parametrize(
    ("act", "said"),
    [
        ("correct", "the correction of lock by Ann Lee"),
        ("remove", "the removal of lock by Ann Lee"),
        ("replace", "a new document for lock, dropped by Ann Lee"),
    ],
)
def test_a_job_that_clears_says_what_cleared_it_and_who(desk, log, act, said):
    ACTS[act](desk, desk.cards()["lock"])
    entry = desk.cards()["restart"].entry
    put(desk, ("stray.jpg", PHOTO))
    card = desk.cards()["restart"]
    assert (entry.cleared_by, card.cleared_by) == (said, said)
    assert [change.what for change in card.changes] == [f"Changed by {said}", "Changed by a document for stray"]
    assert said in prestart("log", "show", entry.number, "--log", log).text


def test_an_undo_that_clears_a_job_needs_a_reason_and_can_itself_be_undone(desk):
    moved = desk.move_start(at(desk, "other"), TOO_LATE, **BY_ANN).entry.number
    with pytest.raises(InputError, match="would clear other"):
        desk.undo(moved, person=BEN, why=" ")
    card = desk.undo(moved, person=BEN, why="The crane came")
    assert card.cleared_by == "the undoing of an act on other by Ben Ode (typed)"
    assert not desk.undo(card.entry.number, person=ANN, why="").report.may_start


def test_an_undo_keeps_later_acts_and_is_refused_under_one_that_built_on_it(desk):
    corrected = ACTS["correct"](desk, desk.cards()["lock"]).entry.number
    first = desk.move_start(corrected, TOO_LATE, **BY_ANN).entry.number
    desk.move_start(first, "2026-09-17T18:00", **BY_ANN)
    with pytest.raises(OutOfDate):
        desk.undo(first, **BY_ANN)
    card = desk.undo(corrected, **BY_ANN)
    assert (card.particulars.status, card.outcome.record.work_start) == ("suspended", "2026-09-17T18:00")


def test_a_suspension_holds_the_permit_and_its_neighbour_through_a_new_copy(desk):
    ACTS["replace"](desk, None)
    desk.suspend(at(desk, "lock"), **BY_ANN)
    desk.suspend(at(desk, "other"), **BY_ANN)
    put(desk, ("lock.txt", CLOSED + b"\n"), ("other.txt", ELSEWHERE + b"\n"))
    cards = desk.cards()
    assert (clear(desk), cards["other"].particulars.status, cards["other"].suspension.by) == (set(), "suspended", ANN)
    assert any("lock is suspended" in row.why for row in cards["restart"].report.controls)
    desk.resume(at(desk, "lock"), person=BEN, why="Gas test passed")
    assert desk.cards()["restart"].cleared_by == "the resumption of lock by Ben Ode (typed)"


def test_a_second_reason_to_suspend_is_kept_and_must_be_seen_before_resuming(desk):
    opened_by_ben = at(desk, "other")
    opened_by_ann = desk.suspend(opened_by_ben, person=ANN, why="A leak").entry.number
    (doubt,) = desk.suspend(opened_by_ben, person=BEN, why="Gas").report.doubts
    assert doubt.reason == "Suspended at the desk by Ann Lee: A leak; Suspended at the desk by Ben Ode (typed): Gas"
    with pytest.raises(OutOfDate):
        desk.resume(opened_by_ann, person=ANN, why="The leak is mended")


def test_an_added_photograph_is_kept_and_holds_until_somebody_has_looked(desk):
    seen = at(desk, "other")
    desk.confirm(seen, **BY_ANN)
    for _ in range(2):
        card = desk.attach(seen, "C:\\valve.jpg", PHOTO, person=None, why="It is passing")
    (question,), (added,) = card.questions, card.attachments
    assert (card.report.may_start, question.attachment, added.attachment) == (False, added.number, "valve.jpg")
    assert desk.log.part(added, "attachment") == PHOTO
    card = desk.answer(card.entry.number, question.id, "seen", **BY_ANN)
    assert ("Ann Lee" in card.cleared_by, card.confirmations) == (True, [])
    with pytest.raises(InputError, match="added already"):
        desk.attach(seen, "valve.jpg", PHOTO, person=None, why="Now it is spraying")


def test_closing_out_keeps_what_is_suspended_and_a_handover_lists_it(desk, log):
    numbers = [card.entry.number for card in desk.cards().values()]
    for _ in range(2):
        assert [card.entry.package for card in desk.close_out(numbers, **BY_ANN)] == ["lock"]
        numbers = [*numbers[1:], at(desk, "lock")]
    assert {entry.package for entry in desk.taken_off()} == {"restart", "other"}
    handover = desk.hand_over("Ben Ode", **BY_ANN)
    assert desk.hand_over("Ben Ode", **BY_ANN) == handover == desk.last_handover()
    assert [(it["number"], it["must_stay"]) for it in handed_over(desk.log, handover)] == [
        ("LO-102", "it is suspended")
    ]
    assert "handed over by Ann Lee to Ben Ode" in prestart("log", "show", handover.number, "--log", log).text
    for action in ("replay", "list", "stats"):
        assert prestart("log", action, "--log", log).status == 0


def test_an_old_page_does_not_act_on_another_permit_that_has_taken_its_id(desk):
    seen = at(desk, "other")
    desk.remove([seen], **BY_ANN)
    put(desk, ("other.txt", ELSEWHERE.replace(b"RS-202", b"RS-303")))
    with pytest.raises(OutOfDate):
        desk.suspend(seen, **BY_ANN)


def test_a_removal_is_undone_though_another_permit_has_taken_its_id(desk, log):
    desk.remove([at(desk, "lock"), at(desk, "other")], **BY_ANN)
    (removal,) = [it for it in desk.taken_off() if it.package == "lock"]
    put(desk, ("lock.txt", ELSEWHERE))
    assert (removal in desk.taken_off(), "restart" in clear(desk)) == (True, True)
    for _ in range(2):
        card = desk.undo(removal.number, **BY_ANN)
        assert (set(desk.cards()), clear(desk)) == ({"lock", "lock (2)", "restart"}, set())
    assert (card.report.package, card.particulars.is_suspended, removal in desk.taken_off()) == (
        "lock (2)",
        True,
        False,
    )
    desk.answer(card.entry.number, "copy:lock (2)", "separate", **BY_ANN)
    assert clear(desk) == {"lock"}
    with opened(log) as again:
        assert board(again) == board(desk)
    assert prestart("log", "replay", "--log", log).status == 0


def test_only_an_act_that_bears_on_a_permit_is_named_as_the_cause_of_its_change(desk):
    put(desk, ("other.txt", PHOTO), ("far.txt", ELSEWHERE.replace(b"RS-202", b"RS-303").replace(b"P-9", b"P-7")))
    assert [act.package for act in desk.cards()["other"].entry.because] == ["other (2)"]
