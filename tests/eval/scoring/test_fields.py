from copy import deepcopy
from dataclasses import replace

import pytest

from prestart.eval.scoring.figures import summarise
from prestart.facts.reading import Doubt
from support.scoring import SOUND, score, write_package, write_small_set

ONLY_CLEAN = {"id": ["clean"]}


@pytest.fixture
def folder(tmp_path):
    return write_small_set(tmp_path)


def misses(run):
    return [(miss.record, miss.fields, miss.cause, miss.expected, miss.got) for miss in run.packages[0].field_misses]


def read_as(folder, edit):
    reading = deepcopy(SOUND)
    edit(reading)
    write_package(folder, "clean", reading)
    return score(folder, where=ONLY_CLEAN)


def without_second_valve(*doubts):
    def corrupt(report):
        records = tuple(record for record in report.reading.records if record.fields.get("tag") != "HV-2")
        return replace(report, reading=report.reading.model_copy(update={"records": records, "doubts": doubts}))

    return corrupt


def test_order_zone_and_letter_case_are_no_misses(folder):
    def respell(reading):
        reading["isolations"].reverse()
        reading["valid_from"] = "2026-09-17T09:00:00+01:00"
        reading["signoffs"][0]["role"] = "AREA_AUTHORITY"

    assert misses(read_as(folder, respell)) == []


def test_a_wrong_value_is_one_field_with_its_passage(folder):
    run = read_as(folder, lambda reading: reading["isolations"][1].update(state="open"))
    assert misses(run) == [("isolation", ("state",), "wrong_value", "isolated", "open")]
    assert "HV-2" in run.packages[0].field_misses[0].passage
    fields = summarise(run.packages, []).fields
    assert (str(fields["isolation.state"]), str(fields["isolation.tag"])) == ("1/2", "2/2")


def test_a_misread_name_is_still_the_same_record(folder):
    run = read_as(folder, lambda reading: reading["isolations"][0].update(tag="HV-7"))
    assert misses(run) == [("isolation", ("tag",), "wrong_value", "HV-1", "HV-7")]


def test_a_field_left_blank(folder):
    run = read_as(folder, lambda reading: reading["signoffs"][0].pop("role"))
    assert misses(run) == [("signoff", ("role",), "left_blank", "area authority", "nothing")]


def test_a_date_that_the_document_does_not_show(folder):
    run = read_as(folder, lambda reading: reading["attachments"][0].update(valid_until="2027-01-01"))
    assert misses(run) == [("attachment", ("valid_until",), "wrong_value", "nothing", "2027-01-01")]


def test_an_invented_record(folder):
    run = read_as(folder, lambda reading: reading["declared_hazards"].append("hot_work"))
    assert misses(run) == [("declared", ("hazard",), "invented", "", "hot_work")]
    assert str(summarise(run.packages, []).fields["declared.hazard"]) == "1/1"


@pytest.mark.parametrize(
    ("aim", "cause"),
    [
        (None, "dropped"),
        ({"record": "signoff"}, "dropped"),
        ({"record": "isolation", "topics": ("electrical",)}, "dropped"),
        ({"record": "isolation", "topics": ("pressure",)}, "doubted"),
        ({}, "doubted"),
    ],
)
def test_an_absent_record_is_dropped_unless_a_doubt_could_mean_it(folder, aim, cause):
    doubts = [] if aim is None else [Doubt(quote="the other one", reason="unclear", **aim)]
    run = score(folder, without_second_valve(*doubts), ONLY_CLEAN)
    assert misses(run) == [("isolation", ("tag", "kind", "state"), cause, "HV-2, pressure, isolated", "")]
    assert run.packages[0].field_misses[0].passage == '"tag": "HV-2",'


def test_a_refused_file_misses_every_field(folder):
    (folder / "clean.json").write_bytes(b"\0")
    summary = summarise(score(folder, where=ONLY_CLEAN).packages, [])
    assert {ratio.count for ratio in summary.fields.values()} == {0}
    assert {cause: count for cause, count in summary.causes.items() if count} == {"file_not_read": 8}
