"""A handful of simulated pages. `make bench-paper` has many more."""

import json
import re
import shutil
import subprocess
import sys
from base64 import b64decode
from dataclasses import replace
from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from eval.benchmarks.paper import teach_invented
from prestart.api import Checker
from prestart.corpus.paper.camera import photograph, scan
from prestart.corpus.paper.forms import SCALE, START, Form, add_note
from prestart.extract.files.on_paper import WORDS, Entered, OnPaper
from prestart.extract.forms.profile import Slot
from prestart.extract.paper.doubts import loose_pages
from prestart.extract.paper.ocr import OcrLine
from prestart.facts.errors import InputError
from prestart.facts.reading import Crop, Span
from support.logs import prestart
from support.settling import answers, screen, settle
from support.web import serving

ENTRY, HOT_WORK = Form("entry"), Form("hot-work")
CLEAN = ENTRY.entries(Random(0))


@pytest.fixture(scope="module")
def forms(tmp_path_factory):
    folder = tmp_path_factory.mktemp("forms")
    for name in ("entry", "hot-work"):
        teach_invented(name, folder)
    return folder


@pytest.fixture(scope="module")
def checker(forms):
    return Checker(scheme="osha", forms=forms, engine="compiled")


def saved(folder, **files):
    folder.mkdir(exist_ok=True)
    for name, data in files.items():
        (folder / name.replace("_", ".")).write_bytes(data)
    return folder


def verdicts(report):
    return {row.name: row.verdict for row in report.provisional or report.controls}


def typed(checker, folder, entries, form=ENTRY):
    return checker.check(saved(folder / "typed", copy_pdf=form.typed(entries)) / "copy.pdf", START)


def faults(report):
    return [doubt for doubt in report.reading.doubts if not doubt.unconfirmed and not doubt.breach]


def points(*edges):
    return [edge * SCALE for edge in edges]


def test_a_photograph_gives_the_typed_copys_rows_but_only_provisionally(checker, tmp_path):
    entries = CLEAN | {"o2": "18.6"}
    picture = photograph(ENTRY.written(entries, Random(1))[0], Random(1), is_folded=True, turns=2)
    report = checker.check(saved(tmp_path, permit_jpg=picture) / "permit.jpg", START)
    assert verdicts(report) == verdicts(typed(checker, tmp_path, entries)) and not faults(report)
    assert {row.verdict for row in report.controls} == {"UNDETERMINED"}
    (row,) = [row for row in report.to_json()["provisional"] if row["control"] == "GAS-LIMITS"]
    (quote,) = [quote for quote in row["evidence"] if "18.6" in quote["quote"]]
    assert (row["verdict"], quote["page"]) == ("INCONSISTENT", 1)
    # The row is in the top half of the page, and the picture is upside down.
    assert 1300 < quote["rect"][1] < quote["rect"][3] < 1800
    restated = saved(tmp_path, reading_json=json.dumps(report.to_json()["reading"]).encode()) / "reading.json"
    again = checker.check(restated, START)
    assert (again.verdicts, verdicts(again)) == (report.verdicts, verdicts(report))


def test_ink_outside_the_slots_and_anything_struck_or_covered_are_doubts(checker, tmp_path):
    (page,) = ENTRY.printed(CLEAN)
    add_note(page, Random(2))
    pen = ImageDraw.Draw(page)
    # Through "Lines blinded", through the attendant's name, and over "Post this permit".
    pen.line(points(58, 245, 111, 245), "navy", 3)
    pen.line(points(308, 564, 365, 564), "navy", 3)
    pen.rectangle(points(56, 78, 100, 92), "white")
    report = checker.check(saved(tmp_path, scan_pdf=scan([page], Random(2))) / "scan.pdf", START)
    assert sorted(doubt.reason.partition(",")[0] for doubt in faults(report)) == [
        "An entry is struck out",
        "The form's print is covered or changed",
        "There is ink outside every slot",
        "There is ink outside every slot",
    ]
    assert all(report.reading.crop_of(doubt.span).span == doubt.span for doubt in faults(report))
    marks = [span.rect for span in report.controls[0].evidence if not span.quote]
    assert len(marks) >= 4 and marks == sorted(marks), "quotes with no text must be in the same order on every run"
    reasons = {doubt.reason for doubt in faults(report)}
    assert len(reasons) == 4 and "An entry is struck out, in “Attendant” on page 1 of the form." in reasons
    assert (
        "The form's print is covered or changed, on page 1 of the form, top left, near “Post this permit”." in reasons
    )
    assert CLEAN["second"] not in report.reading.papers[0].text and verdicts(report)["CS-ATTENDANT"] != "SATISFIED"
    for doubt in faults(report):
        picture = Image.open(BytesIO(b64decode(report.reading.crop_of(doubt.span).jpeg)))
        assert ImageChops.subtract(*picture.split()[:2]).getextrema()[1] > 50, "it has no red outline"


@pytest.mark.parametrize(("fault", "count"), [("missing", 1), ("blurred", 2)])
def test_a_page_that_cannot_be_seen_has_one_doubt_and_no_values(checker, tmp_path, fault, count):
    entries = HOT_WORK.entries(Random(0)) | {"place": "", "lel": "f0 1", "cleared": "", "cleared_no": "X"}
    first, second = HOT_WORK.printed(entries)
    pages = [first, second.filter(ImageFilter.GaussianBlur(SCALE * 1.3))][:count]
    reading = checker.check(saved(tmp_path, a_pdf=scan(pages, Random(1))) / "a.pdf", START).reading
    doubt, unseen = sorted((it for it in reading.doubts if not it.span or it.span.page != 1), key=lambda it: it.breach)
    assert unseen.breach and "was not seen" in unseen.reason
    assert f"is {fault}" in doubt.reason and entries["first"] not in reading.papers[0].text
    # The page that can be seen is still held to the form.
    empty, unsafe = [it for it in reading.doubts if it.breach and it is not unseen]
    assert empty.reason == "“Location” is required, and is empty." and unsafe.quote.endswith("☒ No")
    assert any(it.reason.endswith("is not understood (it may be misread).") for it in reading.doubts)


def test_a_missing_doubled_cut_off_or_blurred_page_is_named(checker, tmp_path):
    first, _ = HOT_WORK.printed(HOT_WORK.entries(Random(0)))
    cut, blurred = BytesIO(), photograph(first, Random(3), blur=3)
    ENTRY.printed(CLEAN)[0].crop(points(0, 0, 612, 560)).save(cut, "PNG")
    folder = saved(tmp_path, a_jpg=blurred, b_jpg=blurred, c_png=cut.getvalue(), d_jpg=blurred[:2000])
    said = {(doubt.span.file, doubt.reason.partition(":")[0]) for doubt in faults(checker.check(folder, START))}
    assert said >= {
        ("a.jpg", "Page 2 of the 2 of “hot-work” is missing."),
        ("a.jpg", "The picture of page 1 of the form is blurred"),
        ("b.jpg", "Page 1 of the 2 of “hot-work” is there twice, and this one was not read."),
        ("c.png", "Part of page 1 of the form is cut off or covered"),
        ("d.jpg", "d.jpg was not read"),
    }


def test_a_page_in_a_file_of_its_own_is_a_doubt_beside_its_picture(checker, tmp_path):
    first, second = (scan([page], Random(1)) for page in HOT_WORK.printed(HOT_WORK.entries(Random(0))))
    report = checker.check(saved(tmp_path, a_pdf=second, b_pdf=first), START)
    (doubt,) = faults(report)
    assert "ties this page to b.pdf" in doubt.reason and report.reading.crop_of(doubt.span).span.file == "a.pdf"


@pytest.mark.parametrize(
    ("numbers", "files", "is_loose"),
    [
        (("PW-27-0311", "pw 27 311"), ("a.jpg", "b.jpg"), False),
        (("PW-27-0311", "PW-27-0312"), ("a.jpg", "b.jpg"), True),
        (("N/A", "N/A"), ("a.jpg", "b.jpg"), True),
        (("PW-27-0311", "N/A"), ("a.pdf#page=1", "a.pdf#page=2"), False),
    ],
)
def test_only_the_permits_number_or_one_file_ties_two_pages(checker, numbers, files, is_loose):
    (form,) = [it for it in checker.forms if it.file.name == "hot-work"]
    slots = form.slots | {"again": Slot(kind="reference", same_as="$permit_no"), "meter_id": Slot(kind="reference")}
    form = replace(form, file=form.file.model_copy(update={"slots": slots}))
    pages = [Span.of_file(it) for it in files]
    written = [*zip(("permit_no", "again"), numbers, pages, strict=True), *(("meter_id", "GM-1", it) for it in pages)]
    entered = [Entered(slot, WORDS, text, False, "", "", page, b"") for slot, text, page in written]
    paper = OnPaper(form.digest, (), [Crop(span=it, jpeg="", is_page=True) for it in pages], entered)
    assert [it.span for it in loose_pages(paper, form, checker.lexicon.shape)] == pages[1:] * is_loose


def test_ink_that_is_read_as_no_letter_is_a_doubt_and_the_html_report_has_each_picture(forms, tmp_path, monkeypatch):
    monkeypatch.setattr("prestart.extract.paper.entries.read_line", lambda _: OcrLine("|", 1, [0]))
    saved(tmp_path, a_pdf=scan(ENTRY.printed({"lel": "1", "blinded": "X"}), Random(1)))
    given = ("--scheme", "osha", "--forms", forms, "--start", START, "--engine", "compiled", "--format", "html")
    html = prestart("check", tmp_path / "a.pdf", *given).text
    assert re.search(r'An entry is hard to read[^<]*</p>\s*<img class="crop" src="data:image/jpeg;base64,/9j/', html)
    (line,) = re.findall(r'<img class="crop".*?</blockquote>', html.partition("To check against the paper")[2])
    assert "Lines blinded" in line


def test_a_person_accepts_each_line_beside_its_crop_and_the_log_replays_with_no_ocr(checker, tmp_path, monkeypatch):
    whole = typed(checker, tmp_path, CLEAN)
    assert whole.may_start
    with serving(tmp_path / "log", checker) as web:
        web.drop(("permit.jpg", photograph(ENTRY.printed(CLEAN)[0], Random(4))), start=START)
        monkeypatch.setattr("prestart.extract.paper.reader.read_pictures", None)

        lines = screen(web, "permit")
        _, *rest = answers(lines)
        assert web.get(lines.address).text.count('<img class="crop" src="data:image/jpeg') >= len(rest) + 1
        assert web.submit(lines, "/reading").status == 422
        # To pass over a line would let what one reader made of it stand unseen.
        assert web.submit(lines, "/reading", dict.fromkeys(rest, "nothing"), why="Seen").status == 422
        web.submit(lines, "/reading", dict.fromkeys(rest, "right"))
        assert not web.board()["permit"]["report"]["may_start"]
        settle(web, "permit", "right")
        report = web.board()["permit"]["report"]
        assert report["may_start"] and report["read_by"] == ["fields", "ocr", "person"]
        assert len(report["controls"]) == len(whole.controls)
    assert "3 the same, byte for byte" in prestart("log", "replay", "--log", tmp_path / "log").text


def test_a_form_with_no_printed_blank_is_traced_from_the_copy_and_says_so(forms, tmp_path):
    folder = shutil.copytree(forms / "entry", tmp_path / "entry")
    profile = (folder / "form.yaml").read_text()
    (folder / "form.yaml").write_text(profile[: profile.index("\npaper:")])
    checker = Checker(scheme="osha", forms=folder, engine="compiled")
    entries = CLEAN | {"lel": "14"}
    report = checker.check(
        saved(tmp_path, a_jpg=photograph(ENTRY.printed(entries)[0], Random(5), turns=1)) / "a.jpg", START
    )
    assert verdicts(report) == verdicts(typed(checker, tmp_path, entries))
    assert any("not laid over a printed blank" in doubt.reason for doubt in faults(report))


def test_a_form_is_taught_from_pictures_alone(checker, tmp_path):
    blank, example = (photograph(ENTRY.printed(it)[0], Random(6 + bool(it))) for it in ({}, CLEAN))
    saved(tmp_path, blank_jpg=blank, example_jpg=example)
    given = ("--blank", tmp_path / "blank.jpg", "--example", tmp_path / "example.jpg")
    assert "Kept the printed blank" in prestart("form", "teach", tmp_path / "entry", "--scheme", "osha", *given).text
    report = Checker(scheme="osha", forms=tmp_path / "entry", engine="compiled").check(tmp_path / "example.jpg", START)
    assert verdicts(report) == verdicts(typed(checker, tmp_path, CLEAN))


def test_the_approval_covers_the_printed_blank(forms, tmp_path):
    folder = shutil.copytree(forms / "entry", tmp_path / "entry")
    before = (folder / "form.yaml").read_text()
    assert (
        "of the form's printed text is there" in prestart("form", "paper", folder, forms / "hot-work/blank.pdf").error
    )
    assert (folder / "form.yaml").read_text() == before
    shutil.copyfile(forms / "hot-work/paper/page-1.png", folder / "paper/page-1.png")
    with pytest.raises(InputError, match="is not the printed blank that its form names"):
        Checker(scheme="osha", forms=folder).check(folder / "paper/page-1.png", START)
    prestart("form", "paper", folder, folder / "examples/1.pdf")
    assert Checker(scheme="osha", forms=folder).forms[0].approved_by is None


def test_a_check_of_a_typed_copy_loads_none_of_the_extra(forms):
    program = (
        "import sys; from prestart.cli.main import main; main();"
        "print({'cv2', 'numpy', 'onnxruntime', 'pi_heif', 'reportlab'} & set(sys.modules))"
    )
    given = [forms / "entry/examples/1.pdf", "--scheme", "osha", "--forms", forms, "--start", START]
    done = subprocess.run([sys.executable, "-c", program, "check", *given], capture_output=True, text=True)
    assert "form entry" in done.stdout and done.stdout.endswith("set()\n")


def test_without_the_extra_text_is_read_and_a_picture_says_what_to_install(forms, tmp_path):
    Image.new("L", (300, 400)).save(tmp_path / "a.png")
    program = "import sys; sys.modules['cv2'] = None; from prestart.cli.main import main; sys.exit(main())"
    files = [forms / "entry/examples/1.pdf", tmp_path / "a.png"]
    options = ["--scheme", "osha", "--forms", forms, "--start", START, "--engine", "compiled"]
    done = subprocess.run([sys.executable, "-c", program, "check", *files, *options], capture_output=True, text=True)
    assert "form entry" in done.stdout and "pip install 'prestart[scan]'" in done.stderr
