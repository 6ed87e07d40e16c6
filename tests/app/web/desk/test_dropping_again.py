"""What holds a job is not shed by dropping its permit again in another way."""

import json

import pytest

from prestart.extract.package.members import Member, packed
from prestart.facts.desk import DeskRecord
from prestart.log.verify import verify
from support.lockout import ACTIVE, ANN, ELSEWHERE, PHOTO, RESTART, START, TOO_LATE, at, clear, listing, opened, put

BY_ANN = {"person": ANN, "why": "Gas alarm"}
HOLDS = {
    "suspended": lambda desk, package: desk.suspend(at(desk, package), **BY_ANN),
    "photographed": lambda desk, package: desk.attach(at(desk, package), "leak.jpg", PHOTO, **BY_ANN),
}


@pytest.fixture
def desk(log):
    with opened(log) as desk:
        yield desk


def rows(header, *lines):
    return "desk.csv", "\n".join((header, *lines)).encode()


@pytest.mark.parametrize("hold", HOLDS)
@pytest.mark.parametrize("again", [("restart.txt", RESTART), ("scan 7.txt", RESTART + b"\n")], ids=["same", "copy"])
def test_a_permit_that_was_taken_off_comes_back_with_what_the_desk_held_it_for(desk, log, hold, again):
    put(desk, ("restart.txt", RESTART))
    held = HOLDS[hold](desk, "restart")
    desk.remove([held.entry.number], **BY_ANN)
    sent = DeskRecord(id="sent", file=again[0], work_start=START)
    assert not desk.check_beside_the_board(sent, again[1]).report.may_start
    put(desk, again)
    card = desk.cards()["restart"]
    assert (len(desk.cards()), clear(desk), card.questions) == (1, set(), held.questions)
    assert card.suspension == held.suspension
    if card.questions:
        desk.answer(card.entry.number, card.questions[0].id, "seen", **BY_ANN)
    else:
        desk.resume(card.entry.number, **BY_ANN)
    assert "Ann Lee" in desk.cards()["restart"].cleared_by
    assert not verify(log).faults


def test_another_permit_under_its_name_neither_takes_that_hold_nor_ends_it(desk):
    put(desk, ("permit.txt", RESTART))
    desk.remove([HOLDS["suspended"](desk, "permit").entry.number], **BY_ANN)
    put(desk, ("permit.txt", ELSEWHERE))
    put(desk, ("back.txt", RESTART))
    assert (set(desk.cards()), clear(desk)) == ({"permit", "permit (2)"}, {"permit (2)"})


@pytest.mark.parametrize("hold", HOLDS)
@pytest.mark.parametrize("first", [(), (listing(lock=START),)], ids=["loose", "listed"])
def test_a_new_id_for_a_held_permit_is_a_question(desk, hold, first):
    put(desk, *first, ("lock.txt", ACTIVE), start="2026-09-16T09:00")
    HOLDS[hold](desk, "lock")
    put(desk, rows("id,file,start", "JOB-1,lock.txt,2026-09-16T09:00"), ("lock.txt", ACTIVE))
    assert ([it.other for it in desk.cards()["JOB-1"].questions], clear(desk)) == (["lock"], set())


def test_a_row_that_leaves_out_the_asset_does_not_take_it_back(desk):
    put(desk, rows("file,start,asset", f"restart.txt,{START},Tank T-77"), ("restart.txt", RESTART))
    put(desk, listing(restart=START))
    assert (desk.cards()["restart"].entry.asset, clear(desk)) == ("Tank T-77", set())
    put(desk, rows("file,start,asset", f"restart.txt,{START},P-1A"))
    assert desk.cards()["restart"].cleared_by == "a new asset for restart"


def test_a_desk_file_that_takes_a_start_back_is_a_question(desk):
    put(desk, listing(restart=START), ("restart.txt", RESTART))
    for start in (TOO_LATE, START, START):
        put(desk, listing(restart=start))
    (question,) = desk.cards()["restart"].questions
    assert not clear(desk)
    assert "Ann Lee" in desk.answer(at(desk, "restart"), question.id, "seen", **BY_ANN).cleared_by


def test_a_copy_that_leaves_out_a_file_is_a_question(desk):
    put(desk, ("restart.zip", packed([Member("permit.txt", RESTART), Member("note.txt", b"The guard is off")])))
    put(desk, ("restart.txt", RESTART))
    assert ("note.txt" in desk.cards()["restart"].questions[0].text, clear(desk)) == (True, set())


def test_a_file_that_cannot_be_read_and_is_named_by_a_permits_number_holds_that_permit(desk):
    put(desk, ("restart.txt", RESTART), ("other.txt", ELSEWHERE))
    put(desk, ("rs-101.jpg", PHOTO))
    assert clear(desk) == {"other"}


def test_a_lockout_that_is_renewed_for_a_later_day_does_not_free_its_pump_unasked(desk):
    put(desk, ("lock.txt", ACTIVE), ("restart.txt", RESTART))
    put(desk, ("lock.txt", ACTIVE.replace(b"09/16/", b"09/18/")), start="2026-09-18T09:00")
    assert ("could free restart" in desk.cards()["lock"].questions[0].text, clear(desk)) == (True, set())


def test_a_permit_is_suspended_under_each_of_its_ids(desk):
    listed = rows("id,file,start", *(f"{name},lock.txt,2026-09-16T09:00" for name in "AB"))
    put(desk, listed, ("lock.txt", ACTIVE), ("other.txt", ELSEWHERE))
    assert clear(desk) == {"A", "B", "other"}
    HOLDS["suspended"](desk, "A")
    assert clear(desk) == {"other"}


def test_an_older_copy_does_not_clear_a_later_one_unasked(desk):
    def tested(*readings):
        times = ({"value": value, "taken_at": f"2026-09-17T{at}:00-05:00"} for at, value in readings)
        reading = {
            "format": 1,
            "permit_id": "CW-7",
            "declared_hazards": ["cold_work"],
            "places": ["T-9"],
            "particulars": [{"item": "purpose", "text": "Paint the shell"}],
            "valid_from": "2026-09-17T08:00:00-05:00",
            "valid_to": "2026-09-17T16:00:00-05:00",
            "gas_readings": [{"analyte": "flammable", "unit": "pctLEL"} | each for each in times],
        }
        return "paint.json", json.dumps(reading).encode()

    put(desk, tested(("08:10", 0), ("08:40", 30)))
    put(desk, tested(("08:10", 0)))
    assert clear(desk) == set()
    card = desk.cards()["paint"]
    assert "may be an older copy" in card.questions[0].text
    desk.answer(card.entry.number, card.questions[0].id, "discard", **BY_ANN)
    put(desk, tested(("08:50", 0)))
    assert clear(desk) == {"paint"}
