import json
import random
from datetime import datetime
from pathlib import Path
from textwrap import fill

import pytest

from prestart.api import Checker
from prestart.extract.document import Document
from prestart.extract.lexicon import Lexicon
from prestart.extract.prose.reader import MAX_NOTE_CHARACTERS, read_prose
from prestart.facts.errors import InputError
from prestart.facts.shape import RecordType, Shape, Vocabulary
from prestart.facts.site import Site
from prestart.facts.words import Words
from support.notes import CLEAN, START, note, reading_of, report_on, verdicts


def unmet(text, **given):
    return {control: verdict for control, verdict in verdicts(text, **given).items() if verdict != "SATISFIED"}


def test_a_clean_note_is_read_field_by_field_with_exact_quotes():
    text = note()
    reading = reading_of(text)
    rows = [(record.type, *map(str, record.fields.values())) for record in reading.records]
    assert ("valid_to", "2027-03-09 16:00:00+00:00") in rows
    assert ("isolation", "SP-12", "process_line", "isolated") in rows
    assert ("gas_reading", "toxic", "H2S", "ppm", "1", "2027-03-09 09:30:00+00:00") in rows
    assert ("attachment", "RP-208", "rescue_plan", "2027-06-30") in rows
    assert all(text[span.start : span.end] == span.quote for record in reading.records for span in record.evidence)
    assert reading.read_by == ("prose",)
    assert [span.quote for span in reading.remarks] == [CLEAN["heading"]]


@pytest.mark.parametrize(
    "change",
    [
        {"heading": "It's Mick, the ninth of March twenty twenty-seven."},
        {"heading": "Handover 09/03/2027"},
        {"heading": "Handover 03/09/2027"},
        {"window": "Permit no. 4471 runs from half past eight this morning till four."},
        {"window": "WP-410, 0800-1600."},
        {"window": "Permit WP-410 is valid from 13:30 to 21:30 today. All times are UTC+5:30.",
         "gas": "Tested at 15:00: oxygen 20.9%, 0% LEL, H2S 1 ppm.",
         "signature": "Helen Garside signed for the entry and the hot work at 15:10."},
        {"hazards": "", "heading": "Handover, 9 March 2027\n\nWe are going inside the tank to weld a baffle."},
        {"points": "The process line valves are HV-11 and HV-12. Both are shut and locked."},
        {"gas": "The air was sampled at half nine. It showed twenty point nine percent oxygen, LEL 0% and CO 1 ppm."},
        {"gas": "Tested at 09:30: oxygen 20.9%, 4% LEL, H2S 1 ppm. Sorry, that should read 0% LEL, not 4."},
        {"rescue": "The rescue plan is in the folder. Its number is RP-208. It expires on 30 June 2027."},
        {"watch": "In the pack:\n- fire watch sheet FW-341\n- spark screen checklist SC-96", "screens": ""},
        {"signature": "Helen Garside is the area authority. She signed for both at twenty to ten."},
        {"afterwards": "The canteen shuts at two. Thanks, Dale"},
    ],
    ids=str,
)  # fmt: skip
def test_other_ways_of_saying_it_are_released(change):
    assert [(doubt.quote, doubt.reason) for doubt in report_on(note(**change)).doubts] == []
    assert unmet(note(**change)) == {}


@pytest.mark.parametrize(
    ("change", "control", "verdict"),
    [
        ({"window": "Permit WP-410 is valid from 06:00 to half past nine."}, "WIN-VALID", "EXPIRED"),
        ({"window": "Permit WP-410 starts at 08:00. It has no end time."}, "WIN-VALID", "MISSING"),
        ({"afterwards": "The permit has been suspended."}, "WIN-VALID", "INCONSISTENT"),
        ({"afterwards": "Lift plan LP-7 is attached."}, "DEC-CONS", "INCONSISTENT"),
        ({"points": "No isolations are listed."}, "ISO-PROC", "MISSING"),
        ({"afterwards": "SP-12 is passing."}, "ISO-PROC", "INCONSISTENT"),
        ({"afterwards": "The second one is passing."}, "ISO-PROC", "INCONSISTENT"),
        ({"afterwards": "The outlet is back in service."}, "ISO-PROC", "INCONSISTENT"),
        ({"gas": "Tested at 08:30: oxygen 20.9%, 0% LEL, H2S 1 ppm."}, "ATM-FLAM", "EXPIRED"),
        ({"gas": "Tested at 09:30: oxygen 20.9%, 0% LEL. There is no H2S figure."}, "ATM-INIT", "MISSING"),
        ({"gas": CLEAN["gas"] + " Correction: 4% LEL, not 0."}, "ATM-FLAM", "INCONSISTENT"),
        ({"rescue": "Rescue plan RP-208 is attached. It has no expiry date."}, "ATT-RESCUE", "INCONSISTENT"),
        ({"rescue": "Rescue plan RP-208 lurks in the pack, valid until 1 March 2027."}, "ATT-RESCUE", "EXPIRED"),
        ({"rescue": "Rescue plan RP-208 is on order."}, "ATT-RESCUE", "MISSING"),
        ({"afterwards": "RP-208 has been withdrawn."}, "ATT-RESCUE", "MISSING"),
        ({"signature": "Nobody has signed."}, "AUTH-HW", "MISSING"),
        ({"signature": "Helen Garside signed at 09:40 for the entry but not for hot work."}, "AUTH-HW", "INCONSISTENT"),
        ({"afterwards": "Helen has taken her name off."}, "AUTH-HW", "MISSING"),
    ],
    ids=str,
)
def test_a_failure_that_is_understood_is_named(change, control, verdict):
    assert verdicts(note(**change))[control] == verdict


def test_a_doubt_touches_only_what_its_passage_could_mean():
    assert unmet(note(afterwards="Ask Dave about RP-208.")) == {"ATT-RESCUE": "UNDETERMINED"}


def test_a_sentence_that_another_grammar_read_withdraws_no_document():
    text = note(gas="", rescue=f"{CLEAN['rescue']} {CLEAN['gas']}")
    assert verdicts(text)["ATT-RESCUE"] == "SATISFIED"


def test_a_night_log_crosses_midnight():
    log = (
        "Nights, Tue 9 Mar 2027\n\n2300 PTW N-77 for the lift, good 2300 to 0500.\n"
        "2340 Lift plan LP-1 and crane cert CC-2 (exp 1 Jul 2027) in pack.\n0010 K. Obuya signed for the lift.\n"
    )
    assert unmet(log, start="2027-03-10T00:30:00Z") == {}
    assert unmet(log, start="2027-03-10T00:05:00Z") == {"AUTH-LO": "INCONSISTENT"}


def test_a_note_with_no_date_settles_no_time():
    assert verdicts(note(heading=""))["WIN-VALID"] == verdicts(note(heading=""))["AUTH-HW"] == "UNDETERMINED"


@pytest.mark.parametrize(
    "retyped",
    [
        lambda text: fill(" ".join(text.split("\n\n")[1:]), 50).join([CLEAN["heading"] + "\n\n", "\n"]),
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n\n", "\n- "),
        str.lower,
    ],
)
def test_layout_changes_nothing(retyped):
    assert unmet(retyped(note())) == {}


def test_a_proposal_survives_the_readings_json(tmp_path):
    path = tmp_path / "note.txt"
    path.write_text(note(signature="Helen Garside signed for the entry and the hot work, I gather, at 09:40."))
    written = Checker().check(path, START).to_json()
    (proposal,) = [each for doubt in written["reading"]["doubts"] for each in doubt.get("proposals", [])]
    assert proposal["fields"]["authorised_for"] == ["confined_space", "hot_work"]
    (tmp_path / "reading.json").write_text(json.dumps(written["reading"]))
    again = Checker().check(tmp_path / "reading.json", START).to_json()
    assert again["reading"]["doubts"] == written["reading"]["doubts"]
    assert [row["verdict"] for row in again["controls"]] == [row["verdict"] for row in written["controls"]]


def test_a_site_can_hold_on_remarks_and_pass_over_its_boilerplate():
    footer = "Do not start without a signed permit."
    assert not report_on(note(afterwards=footer)).may_start
    assert report_on(note(afterwards=footer), site=Site(boilerplate=(footer,))).may_start
    assert not report_on(note(afterwards="The canteen shuts at two."), site=Site(hold_on_remarks=True)).may_start


def test_another_scheme_is_read_by_its_own_records_and_words():
    door = {"key": "doors", "called": "door", "identity": "label", "topic": "state"}
    shape = Shape(
        {"door_state": Vocabulary.model_validate(["clear", "wedged"])},
        {"door": RecordType.model_validate(door | {"fields": {"label": "reference", "state": "door_state"}})},
    )
    words = {
        "whole": {"door_state": {"clears": "clear"}},
        "prose": {"says": {"door": ["clear"]}, "parts": {"door": ["door"]}},
    }
    text = "Door D-1 is clear. Door D-2 is wedged. Door D-3 should be clear."
    reading = read_prose(
        Document(text), Lexicon(shape, Words.model_validate(words)), Site(), datetime.fromisoformat(START)
    )
    assert [record.fields for record in reading.records] == [
        {"label": "D-1", "state": "clear"},
        {"label": "D-2", "state": "wedged"},
    ]
    assert {doubt.quote for doubt in reading.doubts} == {"Door D-3 should be clear."}


@pytest.mark.parametrize(
    "text", ["Some words.\n" * MAX_NOTE_CHARACTERS, "Yes. " * 301, "word " * 500, "HV-1 is shut. " * 101], ids=len
)
def test_a_note_past_a_limit_is_refused(text):
    with pytest.raises(InputError, match="limit of"):
        reading_of(text)


def test_shuffled_words_give_a_reading_with_exact_quotes():
    rng = random.Random(4)
    folder = Path(__file__).parents[3] / "corpus/sets/prose/packages"
    words = " ".join(path.read_text().replace("\n", " \n ") for path in sorted(folder.iterdir())).split(" ")
    odd = [
        "25:70",
        "31/02/2027",
        "²",
        "٣",
        "9" * 40,
        "0001-01-01",
        "?",
        ":",
        "—",
        "…",
        "twenty",
        "ſix",
        "point",
        "\t",
        "İ",
        "_",
    ]
    for _ in range(60):
        runs = [words[(place := rng.randrange(len(words))) : place + rng.randint(1, 12)] for _ in range(8)]
        text = " ".join(word for run in runs for word in [*run, rng.choice(odd)])
        reading = reading_of(text)
        assert all(text[doubt.span.start : doubt.span.end] == doubt.quote for doubt in reading.doubts)
