import json
import re

import pytest

from prestart import Checker
from prestart.facts.desk import read_desk
from support import plant
from support.packages import PLANT, changed, check, email, mended, zipped


def reasons(report):
    return " ".join(doubt.reason for doubt in report.doubts)


def without(files, name):
    return {file: data for file, data in files.items() if file != name}


def copied(name, old, new):
    return mended() | {f"second {name}": changed(mended(), name, old, new)[name]}


@pytest.mark.parametrize(
    ("ours", "theirs", "is_released"),
    [
        ("Unit U-2 Tank T-1", "T-1", True),
        ("T-1", "T-1 and T-2", True),
        ("Unit U-2 Tank T-1", "Unit U-2 Tank T-2", False),
        ("B-1 steam drum", "B-1 mud drum", False),
        ("T-1", "Sump S-2 next to T-1", False),
        ("East wet well", "Wet well", False),
        ("T-1", "T-1 feed pump", False),
        ("T-1 and T-2", "T-1", False),
    ],
)
def test_a_linked_permit_on_the_desk_must_be_for_the_same_place(checker, tmp_path, ours, theirs, is_released):
    job = {**plant.window(), "declared_hazards": ["cold_work"], "particulars": [{"item": "purpose", "text": "Paint"}]}
    (tmp_path / "a.json").write_text(json.dumps(job | {"places": [ours], "linked_permits": [{"number": "B-9"}]}))
    (tmp_path / "b.json").write_text(json.dumps(job | {"places": [theirs], "permit_id": "B-9"}))
    (tmp_path / "desk.csv").write_text(f"file,start\na.json,{plant.START}\nb.json,{plant.START}\n")
    first, _ = checker.check_all(read_desk(tmp_path / "desk.csv"))
    assert (first.report.verdicts["LINKED"] == "SATISFIED") == is_released


@pytest.mark.parametrize(("second", "is_covered"), [("cold_work", True), ("hot_work", False)])
def test_only_linked_permits_of_one_kind_add_up_to_cover_two_tanks(checker, tmp_path, second, is_covered):
    job = {**plant.window(), "declared_hazards": ["cold_work"], "particulars": [{"item": "purpose", "text": "Paint"}]}
    papers = {
        "a": {"places": ["T-1 and T-2"], "linked_permits": [{"number": "B-1"}, {"number": "B-2"}]},
        "b": {"places": ["T-1"], "permit_id": "B-1"},
        "c": {"places": ["T-2"], "permit_id": "B-2", "declared_hazards": [second]},
    }
    for name, paper in papers.items():
        (tmp_path / f"{name}.json").write_text(json.dumps(job | paper))
    (tmp_path / "desk.csv").write_text("file,start\n" + "".join(f"{it}.json,{plant.START}\n" for it in papers))
    first, *_ = checker.check_all(read_desk(tmp_path / "desk.csv"))
    (linked,) = [row for row in first.report.controls if row.control == "LINKED"]
    assert ("other equipment" not in linked.why) == is_covered, linked.why


def test_each_tank_that_a_permit_lists_needs_its_papers(checker):
    def papers(*tanks):
        files = {"permit.json": plant.entry("T-1 and T-2")} | {f"{it}.json": {"places": [it]} for it in tanks}
        return check(checker, {name: json.dumps(it) for name, it in files.items()}, start=plant.START)

    assert "covers the rest" in reasons(papers("T-1")) and "covers the rest" not in reasons(papers("T-1", "T-2"))


def test_a_permit_for_a_level_keeps_its_place(checker):
    files = {"permit.json": plant.entry("Lower level"), "log.json": {"places": ["T-9"]}}
    assert "T-9" in reasons(check(checker, {name: json.dumps(it) for name, it in files.items()}, start=plant.START))


def test_a_log_does_not_stand_in_for_the_certificate_whose_number_it_bears(checker):
    files = changed(mended(), "gaslog.csv", "CSE-27-0141", "LOTO-27-0088")
    report = check(checker, without(files, "isocert.txt"))
    assert "cannot stand in" in reasons(report) and report.verdicts.get("LINKED") != "SATISFIED"


@pytest.mark.parametrize(
    ("files", "said"),
    [
        (without(mended(), "permit.docx"), "The package has no permit"),
        (copied("isocert.txt", "HV-2044", "HV-2045"), "is a second copy of"),
        (copied("gaslog.csv", "07:50,20.9", "07:50,20.1"), "another figure for this same gas test"),
        (mended() | {"other.docx": (PLANT / "CSE-2.docx").read_bytes()}, "another permit for the same kind of work"),
        (mended() | {"retests.zip": zipped({})}, "it has no files"),
        (mended() | {"a.html": '<table><tr title="Meter failed"><td>1</table>'}, "A tooltip was not read"),
        (mended() | {"Do not use/log.csv": mended()["gaslog.csv"]}, "says “not”"),
        (mended() | {"log_CANCELLED.csv": mended()["gaslog.csv"]}, "says “CANCELLED”"),
    ],
)
def test_papers_that_are_not_one_jobs_are_held(checker, files, said):
    report = check(checker, files)
    assert said in reasons(report) and not report.may_start


@pytest.mark.parametrize(
    "files",
    [
        copied("gaslog.csv", "07:50,20.9", "07:55,20.8"),
        changed(mended(), "gaslog.csv", "T-204", "Top"),
        mended() | {"Cert No 0 copy.txt": mended()["isocert.txt"]},
    ],
)
def test_a_further_log_a_level_and_a_plain_copy_are_no_disagreement(checker, files):
    assert check(checker, files).may_start


def test_a_permit_that_only_names_the_same_certificate_does_not_belong(checker):
    naming = {"linked_permits": [{"number": "L-1"}]}
    files = {"a": plant.entry("T-1", permit_id="E-1", **naming), "b": {"permit_id": "E-2", **naming}}
    files["c"] = {"permit_id": "L-1"}
    report = check(checker, {f"{name}.json": json.dumps(it) for name, it in files.items()}, start=plant.START)
    assert "This file is for E-2" in reasons(report)


FORWARDED = "---- Forwarded message ----\nFrom: Hal Jessup <hal@plant.example>\nDate: Tue, Jan 12, 2027 at 7:02 AM\n"


@pytest.mark.parametrize(
    ("body", "is_released"),
    [
        ("Hi all\nThanks,\nDana", True),
        ("Hi all\nDate: 14 Jan 2027 08:00", False),
        (f"{FORWARDED}Subject: CSE-27-0141\n\n> Hi all", True),
        (f"{FORWARDED}Subject: CSE-27-0141 on hold", False),
        (f"{FORWARDED}To: be blinded first", False),
        ("Date: not before 13 Jan", False),
    ],
)
def test_a_broken_line_and_a_forwarded_header_pass(checker, body, is_released):
    assert check(checker, email(mended(), body=body).as_bytes(), "job.eml").may_start == is_released


def test_a_logo_holds_until_the_site_lists_it(checker, site):
    message = email({}, body="Hi all", page='<p>Hi all</p><img width=9 src="cid:logo">')
    message.get_payload()[1].add_related(b"\x89PNG logo", "image", "png", cid="<logo>")
    for name, data in mended().items():
        message.add_attachment(data, maintype="application", subtype="octet-stream", filename=name)
    (digest,) = re.findall(r"sha256-\w+", reasons(check(checker, message.as_bytes(), "job.eml")))
    (listing := site.with_name("with-logo.yaml")).write_text(f"{site.read_text()}email_pictures: [{digest}]\n")
    assert check(Checker(site=listing, engine="compiled"), message.as_bytes(), "job.eml").may_start
