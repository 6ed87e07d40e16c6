"""Provisional rows: every proposal taken as right, and every doubt lifted."""

import json
from copy import copy
from pathlib import Path

import pytest

from prestart import Checker, batch
from prestart.engine.decide import decide
from prestart.facts.desk import read_desk
from prestart.facts.reading import Doubt, Proposal, Reading
from prestart.log.record import logged
from prestart.log.replaying.replay import SAME, replay
from prestart.log.store import DecisionLog
from support import plant
from support.deciding import START, checker_for
from support.scoring import PASSING, SOUND

UNREAD = {"quote": "Contractor: see me", "reason": "This was not read."}
VENT_RECORD = {"kind": "depress_record", "reference": "DP-3"}


def proposing(record, doubt=UNREAD, **fields):
    return doubt | {"proposals": [{"record": record, "fields": fields}]}


def verdicts(rows):
    return {row.name: row.verdict for row in rows}


@pytest.fixture
def check(tmp_path):
    def checked(**changes):
        (tmp_path / "permit.json").write_text(json.dumps(SOUND | changes))
        return checker_for("worksafe").check(tmp_path / "permit.json", START)

    return checked


def test_a_report_with_no_doubt_has_none(check):
    report = check()
    assert report.provisional is None and "provisional" not in report.to_json()


def test_an_unread_passage_is_lifted_and_still_holds_the_package(check):
    report = check(doubts=[UNREAD])
    assert set(report.verdicts.values()) == {"UNDETERMINED"} and not report.may_start
    assert report.to_json()["provisional"] and verdicts(report.provisional) == PASSING
    plain = check().to_json()["controls"]
    assert [(row.keys(), row["good_until"]) for row in report.to_json()["provisional"]] == [
        (row.keys(), row["good_until"]) for row in plain
    ]


@pytest.mark.parametrize(
    ("fields", "verdict"),
    [
        (VENT_RECORD, "SATISFIED"),
        (VENT_RECORD | {"valid_until": "2020-01-01"}, "EXPIRED"),
        ({"reference": "DP-3"}, "MISSING"),
        (VENT_RECORD | {"valid_until": "soon"}, "MISSING"),
        (VENT_RECORD | {"reference": ["DP-3", "DP-4"]}, "MISSING"),
    ],
)
def test_only_a_whole_proposal_becomes_a_record(check, fields, verdict):
    report = check(attachments=[], doubts=[proposing("attachment", **fields)])
    assert report.verdicts["ATT-DEPRESS"] == "UNDETERMINED"
    assert verdicts(report.provisional)["ATT-DEPRESS"] == verdict


def test_a_proposal_replaces_only_the_item_that_its_doubt_disputes(check):
    left_open = [{"tag": "HV-1", "kind": "pressure", "state": "open"}, SOUND["isolations"][1]]
    disputing = UNREAD | {"record": "isolation", "item": "HV-1"}
    for doubt, verdict in ((disputing, "SATISFIED"), (UNREAD, "INCONSISTENT")):
        report = check(isolations=left_open, doubts=[proposing("isolation", doubt, **SOUND["isolations"][0])])
        assert verdicts(report.provisional)["ISO-PRESS"] == verdict


def osha_desk(folder, permits, **registers):
    site = plant.write_site(folder, **registers) if registers else None
    return Checker(scheme="osha", site=site, engine="compiled"), read_desk(plant.write_desk(folder, permits))


def test_a_name_that_is_only_proposed_is_found_in_the_register(tmp_path):
    welder = [{"name": "Wes Welder", "role": "welder"}]
    permit = plant.hot_work("T-1", people=welder, doubts=[proposing("person", name="Wanda Watch", role="fire_watch")])
    checker, desk = osha_desk(tmp_path, {"A": permit}, people=plant.PEOPLE)
    (outcome,) = checker.check_all(desk)
    assert set(verdicts(outcome.report.provisional).values()) == {"SATISFIED"}


def test_a_doubt_about_a_name_is_lifted(tmp_path):
    people = [{"name": "Wes Welder", "role": "welder"}, {"name": "W. Watch", "role": "fire_watch"}]
    register = plant.PEOPLE + "Will Watch,fire watch,2027-01-31\n"
    checker, desk = osha_desk(tmp_path, {"A": plant.hot_work("T-1", people=people)}, people=register)
    (report,) = (outcome.report for outcome in checker.check_all(desk))
    assert any("could be" in doubt.reason for doubt in report.doubts)
    assert not any(row.why == doubt.reason for row in report.provisional for doubt in report.doubts)


def only_proposed(place):
    doubts = [proposing("place", name=place), proposing("declared", hazard="hot_work")]
    return plant.hot_work(place, places=[], declared_hazards=[], doubts=doubts)


def test_a_permit_whose_place_and_work_are_only_proposed_still_meets_its_neighbours(tmp_path):
    permits = {"A": plant.entry("T-2"), "B": only_proposed("T-1"), "C": plant.entry("T-9")}
    checker, desk = osha_desk(tmp_path, permits, links="asset,other,relation\nT-1,T-2,connected\n")
    near, proposed, far = (it.report for it in logged(tmp_path / "log", checker, checker.check_all(desk)))
    assert (near.verdicts["CONFLICTS"], near.conflicts.permits, far.may_start) == ("UNDETERMINED", ("B",), True)
    for report, other in ((near, "B"), (proposed, "A")):
        (row,) = (row for row in report.provisional if row.control == "CONFLICTS")
        assert (row.verdict, row.other_permits) == ("INCONSISTENT", (other,))
    with DecisionLog(tmp_path / "log") as log:
        assert [replay(log, log.entry(number)).result for number in (1, 2, 3)] == [SAME] * 3


@pytest.mark.parametrize(
    "changes",
    [
        {"doubts": [proposing("status", status="closed")]},
        {"doubts": [proposing("linked_permit", number="A-1")]},
        {
            "declared_hazards": ["confined_space"],
            "doubts": [proposing("declared", UNREAD | {"record": "person"}, hazard="hot_work")],
        },
    ],
)
def test_no_proposal_releases_a_neighbour(tmp_path, changes):
    permits = {"A": plant.entry("T-1", permit_id="A-1"), "B": plant.hot_work("T-1", **changes)}
    checker, desk = osha_desk(tmp_path, permits)
    assert next(checker.check_all(desk)).report.verdicts["CONFLICTS"] != "SATISFIED"


def test_they_come_back_from_other_processes(tmp_path, monkeypatch):
    monkeypatch.setattr(batch, "cores", lambda: 2)
    checker, desk = osha_desk(tmp_path, {f"P{at}": only_proposed(f"T-{at // 2}") for at in range(16)})
    with batch.on_all_cores(checker, desk, copy) as outcomes:
        written = [outcome.to_json() for outcome in outcomes]
    assert all(each["provisional"] for each in written)
    assert written == [outcome.to_json() for outcome in checker.check_all(desk)]


@pytest.mark.parametrize("scheme", ["worksafe", "osha"])
def test_a_reading_that_is_only_proposed_gets_its_own_verdicts_provisionally(scheme):
    stored = Path(__file__).parents[1] / f"stored/format-1/{scheme}-reading.json"
    read = checker_for(scheme).check(stored, START)
    records = read.reading.records
    doubts = tuple(Doubt(**UNREAD, span=it.evidence[0], proposals=(Proposal.of(it.type, it.fields),)) for it in records)
    proposed = decide(read.scheme, Reading(doubts=doubts), read.work_start)
    assert (
        len(records) > 5
        and proposed.provisional == decide(read.scheme, Reading(records=records), read.work_start).controls
    )
