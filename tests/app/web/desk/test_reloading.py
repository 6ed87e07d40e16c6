"""A running desk sees a change to the site's files."""

import json
import os
import shutil

import pytest

from prestart import Checker
from prestart.rules.load import scheme_folder
from support import plant
from support.logs import prestart
from support.web import serving

PERMIT = ("a.json", json.dumps(plant.entry("T-1")).encode())


@pytest.fixture
def desk(log, tmp_path):
    site = plant.write_site(tmp_path, "time_zone: UTC", people=plant.PEOPLE)
    with serving(log, Checker(scheme="osha", site=site, engine="compiled"), "osha") as web:
        web.drop(PERMIT, start=plant.START)
        assert web.board()["a"]["report"]["may_start"]
        yield web


def check(web):
    return web.post("/api/check", files={"file": PERMIT}, data={"start": plant.START})


def test_someone_who_is_taken_out_of_the_register_is_held_at_once(desk, tmp_path):
    people, seen = tmp_path / "people.csv", desk.open("a")
    before = people.stat()
    people.write_text(plant.PEOPLE.replace("Otto", "Olga"))
    os.utime(people, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert desk.submit(seen, "/confirm").status == 409
    assert not check(desk).json()["may_start"]
    assert desk.verdicts("a")["PEOPLE"] == "INCONSISTENT"
    people.write_text(plant.PEOPLE)
    assert desk.verdicts("a")["PEOPLE"] == "SATISFIED"


def test_a_change_that_bears_on_nothing_keeps_a_confirmation(desk, tmp_path):
    desk.submit(desk.open("a"), "/confirm")
    (tmp_path / "people.csv").write_text(plant.PEOPLE + "New Starter,entrant,2027-01-31\n")
    assert desk.board()["a"]["confirmed_by"] == ["A. Okafor"]


def test_nothing_is_checked_or_shown_as_clear_while_a_register_does_not_load(desk, tmp_path):
    (tmp_path / "people.csv").write_text(plant.PEOPLE.replace("Otto Outside", "Otto Outside (revoked)"))
    for answer in (check(desk), desk.get("/api/board"), desk.get("/board")):
        assert answer.status_code == 503 and "people.csv, row 7" in answer.text
    (tmp_path / "people.csv").write_text(plant.PEOPLE)
    assert check(desk).json()["may_start"]


def test_a_changed_site_file_reads_the_board_again(desk, tmp_path):
    desk.drop(("b.json", PERMIT[1].replace(b":00Z", b":00").replace(b"T-1", b"T-2")), start=plant.START)
    assert desk.verdicts("b")["IN-FORCE"] == "SATISFIED"
    plant.write_site(tmp_path, "time_zone: Asia/Tokyo", points="asset,point\nT-1,V-9")
    assert (desk.verdicts("b")["IN-FORCE"], desk.verdicts("a")["ISO-REGISTER"]) == ("EXPIRED", "MISSING")
    (tmp_path / "points.csv").write_text("asset,point\nT-1,V-1")
    assert desk.verdicts("a")["ISO-REGISTER"] == "SATISFIED"


def test_a_profile_that_is_approved_or_edited_is_seen_at_once(log, tmp_path):
    copy, form = tmp_path / "a.txt", tmp_path / "forms" / "lockout"
    copy.write_text("LOCKOUT PERMIT\nPermit number: LO-1\nEquipment: Pump P-7\nValid to: 17 Sep 2026 18:00\n")
    assert prestart("form", "teach", form, "--example", copy, "--scheme", "osha").status == 0
    with serving(log, Checker(scheme="osha", forms=form.parent, engine="compiled"), "osha") as web:

        def approved_by():
            return web.board()["a"]["report"]["form"]["approved_by"]

        web.drop((copy.name, copy.read_bytes()), start=plant.START)
        assert approved_by() is None
        assert prestart("form", "approve", form, "--by", "Ann Lee", "--scheme", "osha").status == 0
        assert approved_by() == "Ann Lee"
        (form / "form.yaml").write_text((form / "form.yaml").read_text().replace("version: 1", "version: 2"))
        assert approved_by() is None


def test_a_scheme_that_is_tightened_decides_the_board_again(log, tmp_path):
    folder = shutil.copytree(scheme_folder("osha"), tmp_path / "scheme")
    with serving(log, Checker(scheme=folder, engine="compiled"), "osha") as web:
        web.drop(PERMIT, start=plant.START)
        assert check(web).json()["may_start"]
        (folder / "more.dl").write_text('finding("IN-FORCE", package, expired, "The plant is shut.") :- start(_).')
        assert not check(web).json()["may_start"]
        assert web.verdicts("a")["IN-FORCE"] == "EXPIRED"
