import json
from io import BytesIO

import docx
import pytest

from prestart import Checker
from prestart.facts.desk import read_desk
from support import plant
from support.logs import prestart
from support.packages import PLANT, START, changed, check, email, faulty, mended, write

COMPILED = ("--engine", "compiled")


def doubted(report):
    return [(doubt.span.file, doubt.reason) for doubt in report.doubts]


def quoted(report, control):
    row = next(row for row in report.controls if row.control == control)
    return row.verdict, [(span.file, span.line) for span in row.evidence]


def analysis(change):
    document, saved = docx.Document(BytesIO(mended()["jsa.docx"])), BytesIO()
    change(document)
    document.save(saved)
    return mended() | {"jsa.docx": saved.getvalue()}


def test_the_job_is_held_on_both_its_faults_and_released_once_they_are_mended(checker, tmp_path):
    listing = {"desk-cert.csv": (PLANT / "package/desk-cert.csv").read_bytes()}
    held = checker.check(write(tmp_path / "job.1", faulty() | listing), START)
    assert (held.package, held.may_start) == ("job.1", False)
    assert quoted(held, "GAS-LIMITS") == ("INCONSISTENT", [("gaslog.csv", 3)])
    assert quoted(held, "ISO-POINTS") == ("INCONSISTENT", [("isocert.txt", 7)])
    for name in ("gaslog.csv", "isocert.txt"):
        assert not check(checker, mended() | {name: faulty()[name]}).may_start
    released = checker.check(write(tmp_path / "job.1", mended()), START)
    assert released.may_start and released.verdicts["LINKED"] == "SATISFIED"
    assert released.to_json()["files"][0]["name"] == "permit.docx"


def test_a_folder_a_zip_an_email_and_a_list_give_one_report(checker, tmp_path):
    folder = write(tmp_path / "job", faulty())
    reports = [
        checker.check(folder, START),
        checker.check(sorted(folder.iterdir(), reverse=True), START, package="job"),
        check(checker, faulty()),
        check(checker, email(faulty()).as_bytes(), "job.eml"),
    ]
    assert all(report.to_json() == reports[0].to_json() for report in reports)


def test_its_reading_gives_the_same_verdicts(checker):
    report = check(checker, faulty())
    assert check(checker, json.dumps(report.to_json()["reading"]).encode(), "job.json").verdicts == report.verdicts


@pytest.mark.parametrize("format", ["text", "json", "csv", "markdown", "html"])
def test_every_format_names_the_file_of_a_quote(site, tmp_path, format):
    ran = prestart("check", write(tmp_path, faulty()), "--start", START, "--site", site, "--format", format, *COMPILED)
    wanted = '"line": 3, "page": null, "file": "gaslog.csv"' if format == "json" else "gaslog.csv, line 3"
    assert ran.status == 1 and wanted in ran.text.replace("\\", "")


def test_it_is_listed_explained_logged_and_replayed(site, tmp_path):
    folder, log = write(tmp_path / "job", faulty()), tmp_path / "log"
    (desk := tmp_path / "desk.csv").write_text(f"file,start\njob/,{START}\n")
    why = prestart("why", "job", "GAS-LIMITS", "--desk", desk, "--site", site, "--verify", *COMPILED)
    assert why.status == 1 and b"gaslog.csv, line 3" in why.data
    checked = prestart("check", "--desk", desk, "--site", site, "--format", "json", "--log", log, *COMPILED)
    for file in folder.iterdir():
        file.unlink()
    assert prestart("log", "replay", "--log", log, "--format", "json").data == checked.data
    assert prestart("log", "verify", "--log", log).status == 0
    (other := tmp_path / "other").mkdir()
    (other / "scheme.yaml").write_text(
        "format: 1\nextends: osha\nid: other\nversion: '1'\nvocabularies: {meter_check: {span: span test}}\n"
    )
    compared = prestart("log", "replay", "--log", log, "--scheme", other, "--format", "json")
    assert compared.status == 0
    profiles = prestart("log", "show", 1, "--log", log, "--part", "forms").lines[0]
    assert set(profiles) == {file["form"]["digest"] for file in checked.lines[0]["files"]}
    (tmp_path / "kept.zip").write_bytes(prestart("log", "show", 1, "--log", log, "--part", "document").data)
    again = prestart("check", tmp_path / "kept.zip", "--start", START, "--site", site, "--format", "json", *COMPILED)
    assert again.lines[0]["reading"] == checked.lines[0]["reading"]


def test_a_desk_row_with_no_file_is_not_the_desks_own_folder(checker, tmp_path):
    (write(tmp_path, mended()) / "desk.csv").write_text(f"id,file,start\njob,,{START}\n")
    assert [it.report for it in checker.check_all(read_desk(tmp_path / "desk.csv"))] == [None]


@pytest.mark.parametrize(
    ("name", "old", "new", "said"),
    [
        ("gaslog.csv", "0141,T-204,01/12/2027,07:50", "0142,T-204,01/12/2027,07:50", "CSE-27-0142, and permit.docx"),
        ("gaslog.csv", "T-204,01/12/2027,07:50", "T-207,01/12/2027,07:50", "T-207, and permit.docx is for T-204"),
        ("gaslog.csv", "T-204,01/12/2027,07:50", "North sump,01/12/2027,07:50", "North sump, and permit.docx"),
        ("isocert.txt", "0088", "0089", "LOTO-27-0089, and permit.docx"),
        ("isocert.txt", "T-204", "T-240", "T-240, and permit.docx"),
    ],
)
def test_a_file_for_another_permit_or_place_is_a_doubt(checker, name, old, new, said):
    ((file, reason),) = doubted(check(checker, changed(mended(), name, old, new)))
    assert file == name and said in reason


@pytest.mark.parametrize("number", ["loto-27-88", "LOTO270088"])
def test_a_number_may_be_spelt_another_way(checker, number):
    report = check(checker, changed(mended(), "isocert.txt", "LOTO-27-0088", number))
    assert report.may_start and not any("LOTO" in it.text for it in report.advice)


def test_a_second_copy_of_the_permit_is_held_if_it_differs(checker):
    document, saved = docx.Document(BytesIO(mended()["permit.docx"])), BytesIO()
    cells = (cell for table in document.tables for row in table.rows for cell in row.cells)
    next(cell for cell in cells if cell.text == "Tom Nguyen").text = "Ann Lee"
    document.save(saved)
    assert check(checker, mended() | {"second.docx": mended()["permit.docx"]}).may_start
    ((_, reason),) = doubted(check(checker, mended() | {"second.docx": saved.getvalue()}))
    assert "a second copy" in reason


def test_two_permits_in_one_folder_are_held(checker):
    report = check(checker, {name: (PLANT / name).read_bytes() for name in ("CSE-1.docx", "CSE-2.docx")})
    assert any("This file is for CSE-27" in reason for _, reason in doubted(report))


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("photo.jpg", b"\xff\xd8\xff\xe0"),
        ("old.doc", b"\xd0\xcf\x11\xe0"),
        ("empty.txt", b""),
        ("cut.json", b'{"permit_id": '),
        ("more.zip", b"PK\x03\x04 cut short"),
        ("notes/note.txt", b"The entrant collapsed inside."),
        ("~$note.txt", b"The entrant collapsed inside. " * 20),
        ("~$short.txt", b"Do not enter."),
        ("__MACOSX/._note.txt", b"The entrant collapsed inside."),
        ("desk.csv", b"file,job,start\npermit.docx,Weld the shell,2027-01-12T08:00Z"),
    ],
)
def test_a_file_that_was_not_read_is_a_doubt(checker, name, data):
    report = check(checker, mended() | {name: data})
    assert {file for file, _ in doubted(report)} == {name}


def test_what_a_file_manager_leaves_is_passed_over(checker):
    litter = {"Thumbs.db": b"\xd0\xcf", "a/.DS_Store": b"\0", "~$permit.docx": b"\x04Dana", ".~lock.jsa.docx#": b"x"}
    report = check(checker, mended() | litter | {"__MACOSX/._permit.docx": b"\x00\x05\x16\x07"})
    assert report.may_start and len(report.reading.files) == 4


def test_a_form_that_decides_nothing_takes_any_entry_and_shows_it(checker):
    def add_a_step(document):
        for cell, text in zip(document.tables[0].add_row().cells, ["Gauge the wall", "Not known", ""], strict=True):
            cell.text = text

    report = check(checker, analysis(add_a_step))
    assert report.may_start and "Gauge the wall" in report.reading.remarks[-1].quote


def test_it_is_still_held_for_another_permits_number_or_a_note_outside_its_slots(checker):
    def renumber(document):
        line = next(it for it in document.paragraphs if "0141" in it.text)
        line.text = line.text.replace("0141", "0150")

    for change in (renumber, lambda document: document.paragraphs[0].insert_paragraph_before("Do not enter today")):
        assert [file for file, _ in doubted(check(checker, analysis(change)))] == ["jsa.docx"]


@pytest.mark.parametrize("name", ["gaslog.csv", "jsa.docx"])
def test_a_paper_that_is_no_permit_passes_its_own_test_and_is_held_alone(checker, site, name):
    tested = prestart("form", "test", site.parent / "forms" / {"gaslog.csv": "gas-log"}.get(name, "job-analysis"))
    assert tested.status == 0 and b"would be" not in tested.data
    assert not check(checker, mended()[name], name).may_start


@pytest.mark.parametrize(
    ("subject", "body", "held"),
    [
        ("FW: Re: CSE-27-0141", "", []),
        ("Permit CSE-27-0141 for T-204", "Hi all,\n\nPlease see attached.\n\nThanks, Dana\n", []),
        ("Permit CSE-27-0142 for T-204", "", ["subject.txt"]),
        ("CSE-27-0141 on hold", "", ["subject.txt"]),
        ("", "Hi all,\n\nPlease see attached. The blind is not in yet.\n", ["body.txt"]),
    ],
)
def test_an_emails_own_words_hold_unless_the_site_approved_them(checker, subject, body, held):
    report = check(checker, email(mended(), subject, body).as_bytes(), "job.eml")
    assert [file for file, _ in doubted(report)] == held and report.may_start == (not held)


def test_both_bodies_of_an_email_are_read_where_they_differ(checker):
    same = check(checker, email(mended(), body="Hi all", page="<p>Hi <b>all</b></p>").as_bytes(), "job.eml")
    assert same.may_start and len(same.reading.files) == 5
    assert check(checker, email(mended(), page="<p>&nbsp;</p>").as_bytes(), "job.eml").may_start
    other = check(checker, email(mended(), body="Hi all", page="<p>Stop the job</p>").as_bytes(), "job.eml")
    assert [file for file, _ in doubted(other)] == ["body.html"]


def readings(**files):
    return {f"{name}.json": json.dumps(reading).encode() for name, reading in files.items()}


ENTRY = plant.entry("T-1", permit_id="E-1", linked_permits=[{"number": "L-1", "hazard": "lockout"}])
ENTRY["isolations"][0]["locked_by"] = "Lou Locker"
LOCKS = {
    "permit_id": "L-1",
    "declared_hazards": ["lockout"],
    "isolations": [{"tag": "CB-1", "state": "isolated", "method": "lockout", "locked_by": "Lou Locker"}],
    "answers": plant.yes("stored_energy_released", "isolation_verified", "personal_locks"),
}


@pytest.mark.parametrize(
    ("changes", "verdict"),
    [
        (plant.window("06:00", "20:00"), "SATISFIED"),
        ({"linked_permits": [{"number": "E-1", "hazard": "confined_space"}]}, "SATISFIED"),
        (plant.window("06:00", "09:00"), "EXPIRED"),
        ({"status": "closed"}, "EXPIRED"),
        ({"close_outs": [{"name": "Lou Locker"}]}, "EXPIRED"),
    ],
)
def test_an_enclosed_certificate_keeps_its_own_window_and_status(checker, changes, verdict):
    report = check(checker, readings(a=LOCKS | changes, b=ENTRY), start=plant.START)
    assert report.verdicts["LINKED"] == verdict and report.verdicts["IN-FORCE"] != "EXPIRED"
    assert report.may_start == (verdict == "SATISFIED")


def test_another_papers_window_or_extension_is_not_the_permits(checker):
    over = ENTRY | plant.window("06:00", "09:00")
    extended = LOCKS | {"extensions": [{"until": f"{plant.DAY}T20:00:00Z", "name": "Sue Signer"}]}
    later_copy = {"permit_id": "E-1", **plant.window("06:00", "20:00")}
    for other in (LOCKS | plant.window(), extended, later_copy):
        report = check(checker, readings(a=other, b=over), start=plant.START)
        assert report.verdicts["IN-FORCE"] in ("EXPIRED", "UNDETERMINED") and not report.may_start


HOT = plant.hot_work("T-1", permit_id="H-1", linked_permits=[{"number": "H-2"}])
NO_WINDOW = {key: it for key, it in ENTRY.items() if key not in ("permit_id", "valid_from", "valid_to")}


@pytest.mark.parametrize(
    ("a", "b", "file", "control"),
    [
        (ENTRY | {"signoffs": []}, LOCKS | {"signoffs": ENTRY["signoffs"]}, "a.json", "CS-SIGNED"),
        (plant.entry("T-1", signoffs=[]), {"signoffs": ENTRY["signoffs"]}, "a.json", "CS-SIGNED"),
        (ENTRY | {"declared_hazards": []}, LOCKS, "a.json", "DECLARED"),
        (
            plant.entry("T-1", declared_hazards=[], linked_permits=[{"number": "L-1"}]),
            LOCKS | plant.window(),
            "a.json",
            "DECLARED",
        ),
        (ENTRY, {"permit_id": "L-1"}, "b.json", "DECLARED"),
        (ENTRY, LOCKS | {"answers": []}, None, "LO-VERIFIED"),
        (ENTRY, plant.hot_work("T-1", permit_id="L-1"), None, "LINKED"),
        (HOT, {"permit_id": "H-2", "declared_hazards": ["hot_work"]}, "b.json", "HW-SIGNED"),
        (plant.hot_work("T-1"), plant.hot_work("T-1", answers=[]), "b.json", "HW-EXTINGUISHER"),
        (NO_WINDOW, LOCKS | plant.window(), None, "IN-FORCE"),
        (NO_WINDOW | {"linked_permits": []}, plant.window(), None, "IN-FORCE"),
    ],
)
def test_no_paper_makes_up_for_what_another_must_show(checker, a, b, file, control):
    report = check(checker, readings(a=a, b=b), start=plant.START)
    assert not report.may_start and report.verdicts[control] != "SATISFIED"
    assert not file or any(at == file and f"fails {control}." in reason for at, reason in doubted(report))


def test_a_further_sheet_may_sign_for_the_permit_and_a_supporting_paper_may_not(tmp_path):
    permit = readings(a=plant.entry("T-1", permit_id="E-1", signoffs=[]))
    sheet = {"b.txt": b"SHEET TWO\nPermit No: E-1\nEntry supervisor signature: Sue Signer\n"}
    for serves_as in ("permit", "evidence"):
        form, example = tmp_path / serves_as, write(tmp_path, sheet) / "b.txt"
        prestart("form", "teach", form, "--scheme", "osha", "--example", example, "--serves-as", serves_as)
        prestart("form", "approve", form, "--by", "Sam")
        report = check(Checker(scheme="osha", forms=form, engine="compiled"), permit | sheet, start=plant.START)
        assert report.verdicts["CS-SIGNED"] == {"permit": "SATISFIED", "evidence": "UNDETERMINED"}[serves_as]


def test_two_whole_permits_that_name_each_other_are_released(checker):
    other = HOT | {"permit_id": "H-2", "linked_permits": [{"number": "H-1"}]}
    assert check(checker, readings(a=HOT, b=other), start=plant.START).may_start


def test_a_scheme_with_no_record_of_places_still_compares_them(tmp_path):
    form = "GAS LOG\nPermit No: PK-1\nEquipment: {}\nOxygen: 20.9 %\n"
    write(tmp_path, {"example.txt": form.format("T-1").encode()})
    taught = ("form", "teach", tmp_path / "log", "--example", tmp_path / "example.txt", "--serves-as", "evidence")
    assert prestart(*taught).status == prestart("form", "approve", tmp_path / "log", "--by", "Sam").status == 0
    report = check(Checker(forms=tmp_path / "log"), {"a.txt": form.format("T-1"), "b.txt": form.format("T-2")})
    assert ("b.txt", "This file is for T-2, and a.txt is for T-1.") in doubted(report)
