"""Whole permits on taught forms: each faulty one is held for its own fault, and each good one is released."""

import json
from datetime import datetime
from pathlib import Path

import openpyxl
import pytest
import yaml

from prestart import Checker
from prestart.extract.implied_work import suggested_by
from prestart.extract.lexicon import Lexicon
from prestart.facts.desk import read_desk
from support.forms import shown
from support.logs import prestart

PERMITS = Path(__file__).parent / "osha_permits"
VARIANTS = PERMITS / "variants"
PLANT = Path(__file__).parents[1] / "extract/forms/plant"
START = "2026-09-17T09:00:00Z"

HELD_BY = {
    "911": {"CS-RESCUE"},
    "cold-servicing": {"DECLARED"},
    "combustibles-not-removed": {"HW-GUARDS", "HW-CONTENTS"},
    "control": {"ISO-POINTS", "LO-ISOLATED"},
    "edge-own-limit": {"GAS-PERMIT"},
    "entry-test-last-night": {"GAS-AGE"},
    "hazard-benzene-untested": {"CS-TEST"},
    "hydrogen-line": {"HW-LEL", "HW-CONTAINER", "HW-INSIDE"},
    "one-lock-three-entrants": {"CS-LOCKS"},
    "restart-no-notice": {"RS-NOTICE"},
    "signed-on-bad-air": {"CS-TEST"},
    "single-locked-valve-entry": {"CS-ISOLATION"},
    "weld-gasoline-tank-10-lel-inside": {"HW-LEL", "HW-INSIDE"},
    "welder-self-authorises": {"ROLES", "HW-CONTENTS"},
}
CONTENTS = ("HW-CONTENTS", "Area inspected: Yes\n", "Object has held flammables: No\n")
NOTICE = ("RS-NOTICE", "Tools removed: Yes\n", "Affected employees notified: Yes\n")
# Good but for one line: the row that asks for it, where it goes, and the line.
LACKING = {
    "base-hw": CONTENTS,
    "outdoors-no-sprinkler-line": CONTENTS,
    "base-rs": NOTICE,
    "lock-removal-exception": NOTICE,
}


def taught(folder, *files, review=()):
    """`review` has the keys that a person would change, by slot."""
    assert prestart("form", "teach", folder, "--scheme", "osha", *files).status == 0
    if review:
        profile = yaml.load((folder / "form.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)
        for name, keys in review.items():
            profile["slots"][name].pop("perhaps", None)
            profile["slots"][name] |= keys
        (folder / "form.yaml").write_text(yaml.dump(profile, sort_keys=False), encoding="utf-8")
    approval = prestart("form", "approve", folder, "--by", "Ann Sample")
    assert approval.status == 0, approval
    return Checker(scheme="osha", forms=folder, engine="compiled")


def failing(report):
    return {row for row, verdict in report.verdicts.items() if verdict != "SATISFIED"}


def held_as_its_own_example(file, folder):
    report = taught(folder, "--example", file).check(file, START)
    assert not report.doubts, shown(report)
    return failing(report)


@pytest.mark.parametrize("file", sorted(PERMITS.glob("hold/*")), ids=lambda file: file.stem)
def test_a_faulty_permit_is_held_for_its_fault(tmp_path, file):
    assert held_as_its_own_example(file, tmp_path / "form") == HELD_BY[file.stem]


@pytest.mark.parametrize("file", sorted(PERMITS.glob("pass/*")), ids=lambda file: file.stem)
def test_a_good_permit_is_released(tmp_path, file):
    if file.stem in LACKING:
        row, after, line = LACKING[file.stem]
        assert held_as_its_own_example(file, tmp_path / "lacking") == {row}
        (tmp_path / file.name).write_text(file.read_text().replace(after, after + line))
        file = tmp_path / file.name
    assert not held_as_its_own_example(file, tmp_path / "form")


TIME, NAME = {"kind": "time"}, {"kind": "name"}


def close_out(time):
    return {time: TIME, "closed_by": NAME | {"means": "close_out.name", "with": {"closed_at": f"${time}"}}}


FORMS = {
    "c": (
        VARIANTS / "CSEs-blank.docx",
        VARIANTS / "CSEs-1.docx",
        {
            "oncoming_entry_supervisor": NAME,
            "handover_time": TIME,
            "extended_until": TIME,
            "extension_approved_by": NAME,
        }
        | {"personnel.time_in": TIME, "personnel.time_out": TIME}
        | close_out("date_time_closed"),
    ),
    "h": (
        PLANT / "HW-blank.pdf",
        PLANT / "HW-1.pdf",
        {"extended_to": TIME, "approved_by": NAME, "final_area_check_time": TIME} | close_out("time_work_completed"),
    ),
}
# A row that must fail, or else words that the reasons must have.
FAULTS = {
    "c-retest-bad": "GAS-TOXIC",
    "c-retest-overdue": "GAS-AGE",
    "c-ext-long": "IN-FORCE",
    "c-ext-entrant": "ROLES",
    "c-closed": "Maria Delgado closed it out at 14:00",
    "c-cancel-tick": "Permit canceled",
    "c-cal-old": "GAS-METER",
    "c-bump-fail": "Bump Test Date",
    "c-hot-in-space": "CS-PERMITS",
    "c-loto-no": "CHECKLIST",
    "c-vent-no": "Forced air ventilation",
    "c-rescue-blank": "Rescue team notified",
    "c-all-na": "not applicable",
    "c-ops-unsigned": "Operations Representative",
    "c-sup-unsigned": "CS-SIGNED",
    "c-no-h2s": "“H2S” is required",
    "c-att-entrant": "CS-ATTENDANT",
    "c-co30": "GAS-PERMIT",
    "c-n2": "Previous Contents",
    "c-days": "DURATION",
    "h-lel6": "HW-LEL",
    "h-nogas": "HW-ATMOSPHERE",
    "h-watch10": "HW-WATCH-AFTER",
    "h-watch0": "HW-WATCH-AFTER",
    "h-in-cs": "DECLARED",
    "h-ext-no": "HW-EXTINGUISHER",
    "h-ext-blank": "HW-EXTINGUISHER",
    "h-ext-na": "HW-EXTINGUISHER",
    "h-sewer-blank": "Sewers and drains",
    "h-sewer-no": "CHECKLIST",
    "h-pai-unsigned": "HW-SIGNED",
    "h-self": "ROLES",
    "h-watch-welder": "HW-WATCH",
    "h-tank": "HW-INSIDE",
    "h-line": "HW-INSIDE",
    "h-cal": "GAS-METER",
    "h-overdue": "GAS-AGE",
    "h-retest-bad": "GAS-LIMITS",
    "h-extended-welder": "ROLES",
    "h-closed": "Ray Fontenot closed it out at 14:00",
}


@pytest.mark.parametrize("form", FORMS)
def test_each_copy_of_a_plants_form_is_released_or_held_for_its_fault(tmp_path, form):
    blank, example, review = FORMS[form]
    checker = taught(tmp_path / "form", "--blank", blank, "--example", example, review=review)
    gold = map(json.loads, (VARIANTS / "gold.jsonl").read_text().splitlines())
    clean = {line["id"] for line in gold if line["clean"]}
    for record in (record for record in read_desk(VARIANTS / "desk.csv") if record.id.startswith(form)):
        report = checker.check_bytes(record, record.file.read_bytes()).report
        failed = [row for row in report.controls if row.verdict not in ("SATISFIED", "UNDETERMINED")]
        reasons = " ".join([*(row.why for row in failed), *(doubt.reason for doubt in report.doubts)])
        assert report.may_start == (record.id in clean), (record.id, reasons)
        if record.id not in clean:
            assert FAULTS[record.id] in {row.name for row in failed} or FAULTS[record.id] in reasons, record.id


SHEET, MORNING = VARIANTS / "LOTOs-1.xlsx", "2027-01-12T08:00-06:00"


@pytest.fixture(scope="module")
def lockout(tmp_path_factory):
    return taught(
        tmp_path_factory.mktemp("forms") / "form", "--blank", VARIANTS / "LOTOs-blank.xlsx", "--example", SHEET
    )


def test_a_lockout_sheet_is_released_unless_it_has_no_point(lockout):
    assert lockout.check(SHEET, MORNING).may_start
    assert lockout.check(VARIANTS / "LOTOs-nopoints.xlsx", MORNING).verdicts["LO-ISOLATED"] == "MISSING"


@pytest.mark.parametrize(
    ("cell", "entry", "row", "why"),
    [
        ("C12", "X", "LO-ISOLATED", "hydraulic energy"),
        ("G32", datetime(2027, 1, 12, 14, 53), "IN-FORCE", "Ray Fontenot signed at 14:53"),
        ("H18", "RF", "ROLES", "made an isolation and verified it"),
        ("C33", "Ray Fontenot", "ROLES", "Ray Fontenot"),
        ("G19", None, "LO-OWNER", "HV-2042"),
    ],
)
def test_one_cell_of_a_lockout_sheet_fails_its_row(lockout, tmp_path, cell, entry, row, why):
    book = openpyxl.load_workbook(SHEET)
    book.active[cell] = entry
    book.save(tmp_path / "copy.xlsx")
    report = lockout.check(tmp_path / "copy.xlsx", MORNING)
    assert [each.name for each in report.controls if each.verdict != "SATISFIED" and why in each.why] == [row]


PLACES = ["Drum warehouse", "Tower penthouse", "Tank farm road", "column C", "Bay 3, column F, north side"]
CONTAINERS = [
    "Gasoline tank TK-20",
    "Tank roof",
    "Diesel tank, Building 4",
    "Day tank - yard",
    "Tank farm, tank 5",
    "Column C-101",
    "Stripper column B",
]


def test_a_place_that_is_named_after_a_container_is_not_one():
    scheme = Checker(scheme="osha", engine="compiled").scheme
    lexicon = Lexicon(scheme.shape, scheme.words)
    taken = [text for text in PLACES + CONTAINERS if "container" in suggested_by(text, lexicon, "involves")]
    assert taken == CONTAINERS


def test_an_extension_s_wording_outweighs_its_base_s(tmp_path):
    (tmp_path / "scheme.yaml").write_text("format: 1\nid: mill\nversion: 1.0.0\nextends: osha\n")
    (tmp_path / "words.yaml").write_text(
        "format: 2\nwordings:\n"
        "  - {gives: {question: sprinklers_working}, says: [[sprinkler], [drained]], reversed: true}\n"
    )

    def is_reversed(name):
        scheme = Checker(scheme=name, engine="compiled").scheme
        (wording,) = Lexicon(scheme.shape, scheme.words).wordings_of("Sprinklers drained", specific=True)
        return wording.reversed

    assert (is_reversed("osha"), is_reversed(tmp_path)) == (False, True)
