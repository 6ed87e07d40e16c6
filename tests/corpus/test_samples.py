"""Each shipped sample comes with its form, and gets the verdicts that it was written to show."""

from pathlib import Path

import pytest

from prestart import Checker
from prestart.facts.desk import read_desk
from support.logs import prestart

SAMPLES = Path(__file__).parents[2] / "corpus/samples"
FORMS = sorted(SAMPLES.glob("*/forms/*"))
NOTES = {"SAMPLE-04", "SAMPLE-07", "SAMPLE-10", "SAMPLE-11"}
REMARKED = {"SAMPLE-03": "Wide open-sided cut", "SAMPLE-06": "lock has come off", "SAMPLE-09": "Keying error"}
# test_field_cases.py has the third desk.
FAULTS = {
    "SAMPLE-08": {"ATM-FLAM": "EXPIRED", "ATT-ANCHOR": "EXPIRED"},
    "SAMPLE-12": {"ISO-PRESS": "INCONSISTENT"},
    "SAMPLE-13": {"ATM-FLAM": "INCONSISTENT", "ATT-SCREEN": "MISSING"},
    "SAMPLE-14": {"WIN-VALID": "EXPIRED", "ATT-LOTO": "MISSING"},
    "entry-d1-faulty": dict.fromkeys(["GAS-LIMITS", "GAS-PERMIT"], "INCONSISTENT")
    | dict.fromkeys(["CS-ENTRANTS", "CS-HAZARDS", "CS-RESULTS"], "MISSING"),
    "hot-work-tank": {"HW-WATCH-AFTER": "INCONSISTENT", "HW-INSIDE": "MISSING"},
    "excavation-faulty": dict.fromkeys(["EX-SLOPE", "EX-EGRESS", "EX-SPOIL"], "INCONSISTENT")
    | {"EX-INSPECTED": "EXPIRED"},
    "height-faulty": dict.fromkeys(["WH-ANCHOR", "WH-FALL"], "INCONSISTENT"),
    "electrical-faulty": dict.fromkeys(["EE-JUSTIFIED", "EE-SHOCK", "EE-APPROACH", "EE-ARC"], "INCONSISTENT"),
}


@pytest.mark.parametrize("form", FORMS, ids=lambda form: f"{form.parents[1].name}/{form.name}")
def test_a_shipped_form_is_reviewed_and_approved_and_its_examples_are_clean(form):
    tested = prestart("form", "test", form)
    assert tested.status == 0 and "is approved by Sam Sample" in tested.text and "would be" not in tested.text
    profile = (form / "form.yaml").read_text(encoding="utf-8")
    assert "DECIDE" not in profile and "undecided" not in profile


@pytest.mark.parametrize("desk", ["worksafe", "osha"])
def test_each_sample_shows_what_it_was_written_to(desk):
    checker = Checker(site=SAMPLES / desk / "site.yaml", engine="compiled")
    reports = {each.package: each.report for each in checker.check_all(read_desk(SAMPLES / desk / "desk.csv"))}
    for package, report in reports.items():
        assert (report.reading.form is None) == (package in NOTES), package
        assert report.may_start == (package not in {*NOTES, *REMARKED, *FAULTS}), package
        if package in REMARKED:
            assert REMARKED[package] in report.reading.doubts[0].quote
        elif package not in NOTES:
            failing = {control: verdict for control, verdict in report.verdicts.items() if verdict != "SATISFIED"}
            assert (failing, report.reading.doubts) == (FAULTS.get(package, {}), ()), package
    assert {report.reading.form.name for report in reports.values() if report.reading.form} == {
        form.file.name for form in checker.forms
    }


def test_the_demos_form_releases_its_clean_permit_and_holds_the_note_in_the_margin(tmp_path):
    demo, form = SAMPLES / "demo", tmp_path / "hot-work"
    files = ("--blank", demo / "blank.txt", "--example", demo / "example.txt")
    prestart("form", "teach", form, "--scheme", "osha", *files)
    prestart("form", "approve", form, "--by", "Sam Sample")
    checker = Checker(scheme="osha", forms=form, engine="compiled")
    assert checker.check(demo / "clean.txt", "2026-09-17T10:00Z").may_start
    noted = checker.check(demo / "noted.txt", "2026-09-17T10:00Z")
    assert not noted.may_start and ["valve shut since Tuesday" in it.quote for it in noted.reading.doubts] == [True]
