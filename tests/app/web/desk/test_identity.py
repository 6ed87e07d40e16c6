"""A permit is known by its number and place, never by its file's name."""

import pytest

from prestart.log.search import Selection
from prestart.log.search import listing as logged
from prestart.web.desk.uploads.dropped import DroppedFile
from support.lockout import (
    ACTIVE,
    ANN,
    CLOSED,
    ELSEWHERE,
    LOCKOUT,
    PHOTO,
    RESTART,
    START,
    TOO_LATE,
    at,
    clear,
    listing,
    opened,
    put,
)
from support.web import CLEAN, PACKAGES, file_of, quick_checker


@pytest.fixture
def desk(log):
    with opened(log) as desk:
        put(desk, ("permit.txt", LOCKOUT), ("restart.txt", RESTART))
        yield desk


def test_a_card_says_what_was_read_and_the_log_finds_it_by_that_place(desk):
    said = desk.cards()["permit"].particulars
    assert (said.number, said.place, said.status) == ("LO-102", "Condensate pump P-1A", "suspended")
    assert (said.is_suspended, said.has_isolations, len(said.kinds)) == (True, True, 1)
    assert {each.package for each in logged(desk.log, Selection(asset="p-1a"))} == {"permit", "restart"}


def test_a_scheme_with_no_record_of_the_place_takes_it_from_the_form(log):
    with opened(log, quick_checker()) as desk:
        put(desk, file_of(CLEAN), start=PACKAGES[CLEAN].work_start)
        said = desk.cards()[CLEAN].particulars
        assert (said.number, said.place, said.has_isolations) == ("HCW/26/4107", "Settling tank T-212", True)
        assert said.job.startswith("Enter and hose out")


def test_another_permit_under_the_same_name_stands_beside_it(desk):
    put(desk, ("permit.txt", ELSEWHERE))
    assert (set(desk.cards()), clear(desk)) == ({"permit", "restart", "permit (2)"}, {"permit (2)"})
    assert "both stand" in desk.notices[0]


@pytest.mark.parametrize("name", ["permit.txt", "permit (1).txt", "scan 0042.txt"])
def test_the_same_number_and_place_is_a_new_copy_under_any_name(desk, name):
    put(desk, (name, CLOSED.replace(b"LO-102", b"lo-0102")), person=ANN)
    assert set(desk.cards()) == {"permit", "restart"}
    assert desk.cards()["restart"].cleared_by == "a new document for permit, dropped by Ann Lee"


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("permit.jpg", PHOTO),
        ("permit.txt", b""),
        ("permit.txt", LOCKOUT[:40]),
        ("permit.txt", LOCKOUT.replace(b"Status: Suspended\n", b"")),
        ("permit.txt", LOCKOUT.replace(b"Suspended", b"Susp#nd~d")),
        ("permit.txt", ACTIVE.partition(b"Isolation points")[0]),
        ("permit.txt", CLOSED.replace(b"Permit number: LO-102\n", b"")),
        ("other.txt", CLOSED.replace(b"P-1A", b"P-1B")),
    ],
)
def test_a_doubtful_copy_is_a_question_and_the_old_one_stands(desk, name, data):
    for _ in range(2):
        put(desk, (name, data), start="" if name.startswith("permit") else START)
    old = desk.cards()["permit"]
    assert (old.outcome.document, len(desk.cards()), len(old.questions), clear(desk)) == (LOCKOUT, 3, 1, set())
    assert desk.cards()["restart"].report.verdicts["CONFLICTS"] == "INCONSISTENT"


def test_a_copy_that_was_replaced_does_not_come_back_unasked(log):
    with opened(log) as desk:
        for data in (CLOSED, LOCKOUT, CLOSED):
            put(desk, ("permit.txt", data), ("restart.txt", RESTART))
        assert "on the board before" in desk.cards()["permit"].questions[0].text
        assert not clear(desk)


def test_a_file_that_could_not_be_read_is_not_replaced_for_its_name_alone(desk):
    put(desk, ("image.jpg", PHOTO))
    put(desk, ("image.txt", ELSEWHERE))
    assert (desk.cards()["image"].outcome.document, len(desk.cards()["image (2)"].questions)) == (PHOTO, 1)


def test_two_copies_in_one_drop_are_a_question(desk):
    put(desk, ("a.txt", CLOSED), ("b.txt", ACTIVE))
    assert "dropped together" in desk.cards()["b"].questions[0].text
    assert not clear(desk)


@pytest.mark.parametrize(("answer", "left"), [("replaces", 2), ("separate", 3), ("discard", 2)])
def test_a_question_is_answered_once_by_name(desk, answer, left):
    put(desk, ("other.txt", CLOSED.replace(b"P-1A", b"P-1B")))
    number, (question,) = at(desk, "other"), desk.cards()["other"].questions
    desk.answer(number, question.id, answer, person=ANN, why="")
    head = desk.log.head()
    desk.answer(number, question.id, answer, person=ANN, why="")
    assert (desk.log.head(), len(desk.cards()), desk.cards()["permit"].questions) == (head, left, ())
    assert ("Ann Lee" in desk.cards()["restart"].cleared_by) == (answer == "replaces")


def test_an_unreadable_copy_that_a_person_accepts_is_still_met_at_its_place(desk):
    put(desk, ("permit.jpg", PHOTO))
    card = desk.answer(at(desk, "permit"), "copy:permit (2)", "replaces", person=ANN, why="")
    assert (card.outcome.document, desk.cards()["restart"].report.verdicts["CONFLICTS"]) == (PHOTO, "UNDETERMINED")
    assert desk.undo(card.entry.number, person=ANN, why="").outcome.document == LOCKOUT
    assert desk.cards()["permit (2)"].questions


def test_a_stray_under_a_permits_name_holds_it_and_its_confirmation_comes_back(log):
    with opened(log) as desk:
        put(desk, ("restart.txt", RESTART))
        desk.confirm(at(desk, "restart"), person=ANN, why="")
        put(desk, ("restart.jpg", PHOTO))
        assert (clear(desk), desk.cards()["restart"].confirmations) == (set(), [])
        desk.remove([at(desk, "restart (2)")], person=ANN, why="")
        assert (clear(desk), len(desk.cards()["restart"].confirmations)) == ({"restart"}, 1)


def test_a_row_keeps_its_package_when_its_file_is_wanting_or_is_another_permit(log):
    with opened(log) as desk:
        put(desk, listing(permit=START, restart=START), ("permit.txt", LOCKOUT), ("restart.txt", RESTART))
        for _ in range(2):
            put(desk, listing(permit=START), ("permit.txt", ELSEWHERE))
        put(desk, ("desk.csv", f"id,file,work_start\npermit,lost.pdf,{START}".encode()))
        assert (desk.cards()["permit"].outcome.document, len(desk.cards()), clear(desk)) == (LOCKOUT, 4, set())


def test_a_permit_that_can_no_longer_be_checked_keeps_its_place(log):
    with opened(log) as desk:
        put(desk, listing(permit=START, restart=START), ("permit.txt", LOCKOUT), ("restart.txt", RESTART))
        for slip in ("soon", "sooner"):
            put(desk, listing(permit=slip))
            assert (desk.cards()["permit"].report, clear(desk)) == (None, set())
        put(desk, listing(permit=START), ("permit.txt", ELSEWHERE))
        assert (desk.cards()["permit"].outcome.document, clear(desk)) == (LOCKOUT, set())


def test_only_a_changed_row_or_a_start_of_its_own_moves_a_start(log):
    def start():
        return desk.cards()["restart"].outcome.record.work_start

    with opened(log) as desk:
        put(desk, listing(restart=START), ("restart.txt", RESTART))
        desk.move_start(1, TOO_LATE, person=ANN, why="")
        put(desk, listing(restart=START), ("restart.txt", RESTART + b"\n"))
        put(desk, ("restart.txt", RESTART + b"\n"))
        assert start() == TOO_LATE
        put(desk, listing(restart="2026-09-17T10:00"))
        assert start() == "2026-09-17T10:00"
        desk.drop([DroppedFile("restart.txt", RESTART + b"\n\n", START, is_own_start=True)]).wait()
        assert start() == START
