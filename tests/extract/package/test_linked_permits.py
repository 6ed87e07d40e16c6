import json
import random
from copy import copy

import pytest

from prestart import Checker, batch
from prestart.facts.desk import read_desk
from prestart.facts.person import Person
from support import plant
from support.lockout import at, opened, put
from support.logs import prestart
from support.packages import PLANT, START, faulty, mended, write

OSHA = ("--scheme", "osha", "--engine", "compiled", "--format", "json")


def job(number, *named, is_sound=True):
    return {
        "permit_id": number,
        **plant.window(),
        "declared_hazards": ["cold_work"],
        "places": ["T-1"],
        "particulars": [{"item": "purpose", "text": "Paint the shell"}] * is_sound,
        "linked_permits": [{"number": it} for it in named],
    }


@pytest.mark.parametrize("engine", ["compiled", "pydatalog"])
def test_an_entry_is_held_while_its_certificate_on_the_desk_is(site, tmp_path, engine):
    listing = {"desk.csv": (PLANT / "package/desk-cert.csv").read_bytes()}
    options = ("--desk", write(tmp_path, faulty() | listing) / "desk.csv", "--site", site, "--engine", engine)
    entry, _ = prestart("check", *options, "--format", "json", "--log", tmp_path / "log").lines
    (row,) = (row for row in entry["controls"] if row["verdict"] != "SATISFIED")
    assert "LOTO-27-0088, which is held: ISO-POINTS is INCONSISTENT" in row["why"]
    assert row["other_permits"] == ["isocert"]
    assert b"isocert is held" in prestart("why", "permit", "LINKED", *options, "--verify").data
    assert prestart("log", "replay", "--log", tmp_path / "log").status == 0
    write(tmp_path, mended())
    assert prestart("check", *options).status == 0


def test_one_that_was_not_supplied_holds_at_a_desk_and_is_advice_alone(checker, site, tmp_path):
    permit = write(tmp_path, mended()) / "permit.docx"
    alone = prestart("check", permit, "--start", START, "--site", site, *OSHA)
    assert alone.status == 0 and "depends on LOTO-27-0088, which was not checked" in str(alone.lines[0]["advice"])
    (tmp_path / "desk.csv").write_text(f"file,start\npermit.docx,{START}")
    assert [it.report.verdicts["LINKED"] for it in checker.check_all(read_desk(tmp_path / "desk.csv"))] == ["MISSING"]


@pytest.mark.parametrize("seed", range(4))
def test_a_permit_is_released_just_when_all_that_it_rests_on_is_sound(checker, tmp_path, seed):
    draw, numbers = random.Random(seed), [f"P-{it}" for it in range(16)]
    named = {it: draw.sample([*numbers, "P-99"], draw.choice([0, 1, 1, 2])) for it in numbers}
    good = {it for it in numbers if draw.random() < 0.85}
    permits = {it: job(it, *named[it], is_sound=it in good) for it in numbers}
    while held := {it for it in good if not good.issuperset(named[it])}:
        good -= held
    with batch.on_all_cores(checker, read_desk(plant.write_desk(tmp_path, permits)), copy) as outcomes:
        assert {it.package for it in outcomes if it.report.may_start} == good


def test_a_correction_that_names_an_unsound_permit_is_held_by_it(tmp_path):
    permits = {"A": job("A-1", "B-1"), "B": job("B-1"), "C": job("C-1", is_sound=False)}
    with opened(tmp_path / "log", Checker(scheme="osha", engine="compiled")) as desk:
        put(desk, *((f"{name}.json", json.dumps(it).encode()) for name, it in permits.items()), start=plant.START)
        reading = desk.cards()["A"].report.reading
        records = [
            it.model_copy(update={"fields": {"number": "C-1"}}) if it.type == "linked_permit" else it
            for it in reading.records
        ]
        reading = reading.model_copy(update={"records": tuple(records)})
        report = desk.correct(at(desk, "A"), reading, person=Person("Sam"), why="Slip").report
    assert report.verdicts["LINKED"] == "INCONSISTENT"
