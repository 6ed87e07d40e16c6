import random
import shutil
from copy import copy
from functools import cache

import pytest

from prestart import Checker, batch
from prestart.checking import spool
from prestart.engine.conflicts.neighbours import Neighbours
from prestart.engine.conflicts.summary import Summary
from prestart.engine.decide import decide
from prestart.engine.inputs.context import Context
from prestart.facts.desk import DeskRecord, read_desk
from prestart.facts.person import Person
from prestart.log.replaying.replay import SAME, outcome_of, replay
from prestart.log.store import DecisionLog
from support import plant
from support.lockout import at, opened, put
from support.logs import prestart
from support.plant import entry, hot_work, window

LINKS = "asset,other,relation\nT-1,T-2,connected\nT-2,T-3,connected\n"
OSHA = ("--scheme", "osha", "--engine", "compiled")


@cache
def osha():
    return Checker(scheme="osha", engine="compiled")


def checked(folder, permits, checker=None, **desk):
    return list((checker or osha()).check_all(read_desk(plant.write_desk(folder, permits, **desk))))


def named(outcomes):
    return {each.package: list(each.report.conflicts.permits) for each in outcomes if each.report}


def moved(reading, place):
    records = [
        it.model_copy(update={"fields": {"name": place}}) if it.type == "place" else it for it in reading.records
    ]
    return reading.model_copy(update={"records": tuple(records)})


def test_both_reports_name_the_other_permit_through_connections(tmp_path):
    checker = Checker(scheme="osha", site=plant.write_site(tmp_path, links=LINKS), engine="compiled")
    outcomes = checked(tmp_path, {"A": entry("Tank t1"), "B": hot_work("T 3"), "C": hot_work("T-9")}, checker)
    assert named(outcomes) == {"A": ["B"], "B": ["A"], "C": []}
    assert [each.report.may_start for each in outcomes] == [False, False, True]
    written = outcomes[0].to_json()
    assert written["conflicts"] == {"examined": True, "permits": ["B"], "unplaced": [], "unplaced_count": 0}
    assert [row["other_permits"] for row in written["controls"] if "other_permits" in row] == [["B"]]
    assert outcomes[2].report.context.others == ()


@pytest.mark.parametrize(
    ("one", "other", "meet"),
    [
        ("North sump", "the north sump pit", True),
        ("Tank 101", "Crude tank T-101", True),
        ("V-01", "v1", True),
        ("Pumps P-1A/B", "P-1B", True),
        ("North sump", "South sump", False),
        ("P-1, Unit 2", "P-2, Unit 2", False),
    ],
)
def test_places_meet_however_they_are_spelt(tmp_path, one, other, meet):
    outcomes = checked(tmp_path, {"A": entry(one), "B": hot_work(other)})
    assert named(outcomes) == ({"A": ["B"], "B": ["A"]} if meet else {"A": [], "B": []})


def test_an_unread_permit_holds_its_asset_and_one_with_no_asset_is_in_every_report(tmp_path):
    permits = {"A": entry("T-1"), "B": entry("T-5"), "GONE": None, "LOST": None}
    near, far, *_ = outcomes = checked(tmp_path, permits, assets={"GONE": "Tank t-1"})
    assert (near.report.verdicts["CONFLICTS"], far.report.verdicts["CONFLICTS"]) == ("UNDETERMINED", "SATISFIED")
    assert named(outcomes) == {"A": ["GONE"], "B": []}
    for form in ("text", "csv", "markdown", "html"):
        ran = prestart("check", "--desk", tmp_path / "desk.csv", *OSHA, "--format", form)
        assert ran.status == 2 and ran.text.count("Conflicts with LOST were not examined") == 2


def test_one_package_alone_says_that_conflicts_were_not_examined(tmp_path):
    (alone,) = checked(tmp_path, {"A": entry("T-1")})
    assert alone.to_json()["conflicts"]["examined"] is False
    assert prestart("check", "--desk", tmp_path / "desk.csv", *OSHA).text.count("were not examined") == 1


def test_two_files_of_one_name_do_not_lend_each_other_their_times(tmp_path):
    permits = {"a": entry("T-1"), "b": hot_work("T-1"), "c": hot_work("T-1", **window("16:00", "20:00"))}
    plant.write_desk(tmp_path, permits)
    starts = {"a": plant.START, "b": plant.START, "c": f"{plant.DAY}T17:00:00Z"}
    records = [DeskRecord(id="permit", file=tmp_path / f"{name}.json", work_start=starts[name]) for name in permits]
    assert next(osha().check_all(records)).report.conflicts.permits == (f"permit ({tmp_path / 'b.json'})",)


def test_why_and_query_see_the_whole_desk(tmp_path):
    options = ["--desk", plant.write_desk(tmp_path, {"A": entry("T-1"), "B": hot_work("T-1")}), *OSHA]
    answer = prestart("why", "A", "CONFLICTS", *options, "--verify")
    assert answer.status == 1 and "B has hot work on T-1" in answer.text and "verify" in answer.error
    found = prestart("query", "other_works_on(Permit, _)", *options, "--format", "json").lines
    assert [each["answers"] for each in found] == [[{"Permit": "B"}], [{"Permit": "A"}]]


def test_each_document_is_read_once_and_every_core_gives_the_same(tmp_path, monkeypatch):
    permits = {f"P{number}": (entry, hot_work)[number % 2](f"T-{number // 3}") for number in range(18)}
    records = read_desk(plant.write_desk(tmp_path, permits | {"GONE": None}, {"GONE": "T-2"}))
    monkeypatch.setattr(spool, "_MOST_IN_MEMORY", 20_000)
    monkeypatch.setattr(batch, "cores", lambda: 2)
    with batch.on_all_cores(osha(), records, copy) as outcomes:
        sent = list(outcomes)
    on_two = [each.to_json() for each in sent]
    # Its derivations were not sent, and come back when they are asked for.
    assert sent[7].report.derived["other_unread"].keys() == {("GONE", "T-2")} and sent[7].report.derived["verdict"]
    one_by_one = osha().check_all(records)
    first = next(one_by_one)
    shutil.rmtree(tmp_path)
    assert [each.to_json() for each in (first, *one_by_one)] == on_two
    assert on_two[7]["conflicts"]["permits"] == ["GONE", "P6", "P8"]


def test_the_index_finds_what_trying_every_pair_finds():
    rng = random.Random(7)

    def summary(number):
        begins = rng.randrange(40)
        span = {"occupies_from": [(begins,)], "occupies_until": [(begins + rng.randrange(6),)]}
        facts = {name: rows for name, rows in span.items() if rng.random() < 0.9}
        facts |= {name: [(f"T-{it}",) for it in rng.sample(range(12), 2)] for name in ("occupies", "reaches")}
        return Summary(str(number), facts, {}, True)

    def meets(one, other):
        is_near = set(one.facts["occupies"]) & set(other.facts["reaches"])
        is_near |= set(other.facts["occupies"]) & set(one.facts["reaches"])
        return is_near and one.span()[0] <= other.span()[1] and other.span()[0] <= one.span()[1]

    summaries = [*map(summary, range(150))]
    neighbours = Neighbours(osha().scheme, summaries)
    for position, own in enumerate(summaries):
        expected = [other.id for other in summaries if other is not own and meets(own, other)]
        assert [other.id for other in neighbours.around(position, Context()).others] == expected


def test_good_until_follows_a_span_that_the_start_stretches(tmp_path):
    permits = {"A": entry("T-1"), "B": hot_work("T-1", **window("16:00", "20:00"))}
    report = checked(tmp_path, permits, starts={"B": f"{plant.DAY}T16:00:00Z"})[0].report
    lapse = report.lapse_of(next(row for row in report.controls if row.control == "CONFLICTS"))
    assert (f"{lapse.good_until:%H:%M:%S}", lapse.then) == ("16:00:00", "INCONSISTENT")
    assert (
        decide(report.scheme, report.reading, lapse.good_until, "A", report.context).verdicts["CONFLICTS"]
        == "SATISFIED"
    )
    assert (f"{report.lapse.good_until:%H:%M:%S}", report.lapse.then) == ("11:30:00", "EXPIRED")


def test_deciding_again_moves_a_conflict_and_reads_nothing(tmp_path):
    before = checked(tmp_path, {"A": entry("T-1"), "B": hot_work("T-1"), "C": entry("T-2"), "D": entry("T-9")})
    shutil.rmtree(tmp_path)
    after = osha().decide_again(before, readings={"B": moved(before[1].report.reading, "T-2")})
    assert named(after) == {"A": [], "B": ["C"], "C": ["B"], "D": []}
    assert after[3] is before[3]
    unusable = osha().decide_again(after, starts={"B": "soon"})
    assert "soon" in unusable[1].error and unusable[3].report.conflicts.unplaced == ("B",)
    late = osha().decide_again(unusable, starts={"B": f"{plant.DAY}T17:00:00Z"})
    assert late[1].report.verdicts["IN-FORCE"] == "EXPIRED" and named(late)["C"] == ["B"]


def test_the_log_alone_replays_and_corrects(tmp_path):
    (folder := tmp_path / "desk").mkdir()
    site = plant.write_site(folder, links=LINKS, people=plant.PEOPLE, points="asset,point\nT-1,V-1\nT-3,V-7")
    desk = plant.write_desk(folder, {"A": entry("T-9"), "B": hot_work("T-1"), "GONE": None}, {"GONE": "T-8"})
    prestart("check", "--desk", desk, *OSHA, "--site", site, "--log", tmp_path / "log")
    with opened(tmp_path / "log", Checker(scheme="osha", site=site, engine="compiled")) as board:
        put(board, *((name, (folder / name).read_bytes()) for name in ("A.json", "B.json")), start=plant.START)
        reading = moved(board.cards()["A"].report.reading, "T-3")
        corrected = board.correct(at(board, "A"), reading, person=Person("Pat Desk"), why="misread")
    correction, report = corrected.entry, corrected.report
    shutil.rmtree(folder)
    with DecisionLog(tmp_path / "log") as log:
        assert log.entry(1).outcome == "nothing-found"
        assert "cannot be read" in outcome_of(log, log.entry(3)).error
        # Neither the other permit nor these rows of the registers bore on the first check.
        assert report.conflicts.permits == ("B",) and report.verdicts["ISO-REGISTER"] == "MISSING"
        assert [replay(log, each).result for each in (log.entry(1), log.entry(2), correction)] == [SAME] * 3
    assert prestart("log", "verify", "--log", tmp_path / "log").status == 0
    assert prestart("log", "replay", "--scheme", "osha", "--log", tmp_path / "log").status == 0


@pytest.mark.parametrize("permit", [entry("P-17"), None], ids=["read", "unread"])
@pytest.mark.parametrize("link", ["Pump 17,connected", "Pump 17,adjacent", "P-17A,connected"])
def test_a_doubted_link_holds_the_permit_at_its_other_end(tmp_path, link, permit):
    site = plant.write_site(tmp_path, links=f"asset,other,relation\nTK-21,{link}")
    checker = Checker(scheme="osha", site=site, engine="compiled")
    permits = {"A": permit, "B": hot_work("TK-21"), "C": hot_work("T-9")}
    outcomes = checked(tmp_path, permits, checker, assets={"A": "P-17"})
    assert [each.report.verdicts["CONFLICTS"] for each in outcomes[1:]] == ["UNDETERMINED", "SATISFIED"]
    assert named(outcomes)["B"] == ["A"]
