"""Models as second readers of paper. OCR is slow, so each page is read once and then shared."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest
from PIL import Image, ImageDraw, ImageFont

from eval.benchmarks.paper import teach_invented
from prestart.api import Checker
from prestart.corpus.paper.camera import scan
from prestart.corpus.paper.forms import START, Form, add_note
from prestart.extract.files.on_paper import HARD_TO_READ
from prestart.extract.files.transcript import Piece, Placed
from prestart.extract.model.pictures.spelling import is_other_figure, is_same
from prestart.extract.package.contents import Contents
from support.logs import prestart
from support.models import NOTE, concerned, give_a_pass, good_reply, said
from support.models import START as NOTES_START
from support.pictures import give_a_picture_pass, numbers_in, pictures_in, sight
from support.scripted_server import Scripted
from support.settling import answers, screen
from support.web import serving

pytestmark = pytest.mark.usefixtures("without_litellm")
ENTRY = Form("entry")
CLEAN = ENTRY.entries(Random(0))
LINES = list(NOTE.values())
NAMES = [field.name for field in ENTRY.fields]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("paper")
    teach_invented("entry", folder / "forms")
    (folder / "scan.pdf").write_bytes(scan(ENTRY.printed(CLEAN), Random(1)))
    return folder


@pytest.fixture(scope="module", autouse=True)
def _each_file_is_read_once():
    real, done = Contents.from_bytes, {}

    def from_bytes(data, name, encoding="utf-8", forms=(), **options):
        key = (data, name, *(form.digest for form in forms), options.get("untaught"))
        if key not in done:
            done[key] = real(data, name, encoding, forms, **options)
        return done[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Contents, "from_bytes", from_bytes)
        yield


@pytest.fixture(scope="module")
def forms(folder):
    return Checker(scheme="osha", forms=folder / "forms", engine="compiled").forms


@pytest.fixture(scope="module")
def by_ocr(folder, forms):
    return Contents.from_bytes((folder / "scan.pdf").read_bytes(), "scan.pdf", forms=forms, untaught=True).documents[0]


def reading(**changed):
    entries = CLEAN | changed

    def script(request):
        seen = {at: sight(entries.get(NAMES[at - 1], ""), NAMES[at - 1] == "first_signs") for at in numbers_in(request)}
        return said({"slots": [{"number": at, **it} for at, it in seen.items()]})

    return script


def readers(server, scripts, passed=("a", "b"), **more):
    def script(request):
        server.requests.append(request)
        if pictures_in(request):
            return scripts[request.model](request)
        return concerned() if request.is_second_look else said(good_reply())

    server.script = script
    for name in scripts:
        give_a_pass(f"openai/{name}", server.api_base)
        if name in passed:
            give_a_picture_pass(f"openai/{name}", server.api_base)
    return {
        "readers": [{"name": f"openai/{name}", "api_base": server.api_base, **more} for name in scripts],
        "cache": False,
    }


@pytest.fixture
def check(server, folder, by_ocr, monkeypatch):
    def run(document=by_ocr, passed=("a", "b"), more=None, **scripts):
        monkeypatch.setattr(Checker, "contents_of", lambda *_: Contents((document,)))
        models = readers(server, scripts, passed, **more or {})
        checker = Checker(scheme="osha", forms=folder / "forms", models=models, engine="compiled")
        return checker.check(folder / "scan.pdf", START)

    return run


def misread(document, old, new):
    """As if OCR had read so. The two are of one length."""
    slots = tuple(it._replace(text=new) if it.text == old else it for it in document.paper.slots)
    words = (replace(it, piece=replace(it.piece, text=it.piece.text.replace(old, new))) for it in document.words)
    paper = document.paper._replace(slots=slots)
    return replace(document, text=document.text.replace(old, new), words=tuple(words), paper=paper)


def disputes(report):
    return [doubt for doubt in report.reading.doubts if "differ" in doubt.reason]


def test_a_clean_scan_is_released_logged_with_its_pass_and_replayed_with_no_model(server, folder, tmp_path):
    readers(server, {"a": reading()})
    given = ("--scheme", "osha", "--forms", folder / "forms", "--start", START, "--log", tmp_path / "log")
    model = ("--model", "openai/a", "--api-base", server.api_base, "--engine", "compiled")
    done = prestart("check", folder / "scan.pdf", *given, *model)
    assert done.status == 0, done.text
    asked = [it.body["messages"][-1]["content"][-1]["text"] for it in server.requests if pictures_in(it)]
    assert asked and not any(CLEAN[name] in text for name in ("o2", "number", "first") for text in asked)
    server.requests.clear()
    assert "openai/a reading pictures" in prestart("log", "show", "1", "--log", tmp_path / "log").text
    assert "1 the same, byte for byte" in prestart("log", "replay", "--log", tmp_path / "log").text
    assert not server.requests


@pytest.mark.parametrize(
    ("changed", "said"),
    [
        ({"lel": "8"}, "OCR read “0”, and openai/a read “8”"),
        ({"vented": ""}, "OCR saw a tick, and openai/a saw nothing"),
        ({"flammable": "X"}, "OCR saw nothing, and openai/a saw a tick"),
        ({"first_signs": ""}, "openai/a saw nothing"),
        ({"o2": "?"}, "openai/a found it unclear"),
    ],
)
def test_one_difference_holds_and_shows_both_readings(check, changed, said):
    report = check(a=reading(**changed))
    (doubt,) = disputes(report)
    assert not report.may_start and said in doubt.reason and report.reading.crop_of(doubt.span)
    assert [it.span for it in report.reading.doubts if it.unconfirmed] == [doubt.span]


def test_to_pass_over_a_dispute_at_the_desk_does_not_accept_its_line(server, folder, by_ocr, tmp_path, monkeypatch):
    monkeypatch.setattr(Checker, "contents_of", lambda *_: Contents((by_ocr,)))
    models = readers(server, {"a": reading(lel="8")})
    with serving(
        tmp_path / "log", Checker(scheme="osha", forms=folder / "forms", models=models, engine="compiled")
    ) as web:
        web.drop(("scan.pdf", (folder / "scan.pdf").read_bytes()), start=START)
        form = screen(web, "scan")
        passed = {key: "nothing" for key, offered in answers(form).items() if "nothing" in offered}
        assert web.submit(form, "/reading", passed, why="Seen").status == 200
        assert ["right", "corrected"] in answers(screen(web, "scan")).values()


def test_an_entry_that_only_models_saw_holds(check):
    report = check(a=reading(**{"-": "17"}), b=reading(**{"-": "17"}))
    assert len(disputes(report)) == NAMES.count("-") and not report.may_start
    assert all(report.reading.crop_of(it.span) for it in disputes(report))


def test_two_models_settle_what_ocr_could_not_read_but_no_other_digit(check, by_ocr):
    garbled, other = (misread(by_ocr, CLEAN["o2"], text) for text in ("zo,q", "18.6"))
    assert not check(garbled, a=reading()).may_start
    assert not check(garbled, a=reading(), b=reading(o2="20.1")).may_start
    assert not check(garbled, more={"pictures": True}, a=reading(), unqualified=reading()).may_start
    assert not check(other, a=reading(), b=reading()).may_start
    report = check(garbled, a=reading(o2="20.55"), b=reading(o2="20.55"))
    (paper,) = report.reading.papers
    assert report.may_start and "| 20.55 |" in paper.text
    assert all(paper.text[it.span.start : it.span.end] == it.span.quote for it in paper.crops)


def test_an_entry_that_is_hard_to_read_is_proposed_by_one_model_and_settled_by_two(check, by_ocr):
    garbled = misread(by_ocr, CLEAN["o2"], "1..8")
    slots = tuple(it._replace(is_hard_to_read=it.text == "1..8") for it in garbled.paper.slots)
    hard = replace(
        garbled, asides=(Placed(0, 0, Piece("", aside=HARD_TO_READ)),), paper=garbled.paper._replace(slots=slots)
    )
    alone = check(hard, a=reading())
    assert not alone.may_start and {row.verdict for row in alone.provisional} == {"SATISFIED"}
    assert check(hard, a=reading(), b=reading()).may_start


@pytest.mark.parametrize(
    ("by_ocr", "stands"),
    [("2.09 %", True), ("209", True), ("<20.9", True), ("10.9 pct", True), ("20,9", False), ("2o.q", False)],
)
def test_which_of_ocrs_figures_stand_against_two_models(by_ocr, stands):
    assert is_other_figure(by_ocr, "20.9 pct") == stands


def test_a_model_with_no_pass_for_pictures_is_sent_none_unless_asked_and_then_settles_nothing(check, server):
    assert not check(passed=(), a=reading()).may_start and not any(map(pictures_in, server.requests))
    report = check(passed=(), more={"pictures": True}, a=reading())
    assert not report.may_start and any(map(pictures_in, server.requests))
    assert any(doubt.reason.endswith("--pictures") for doubt in report.reading.doubts)


def test_a_failed_call_holds_though_the_other_model_agrees(check):
    report = check(a=reading(), b=lambda _: Scripted("Too large", status=400))
    assert not report.may_start and any("Too large" in doubt.reason for doubt in report.reading.doubts)


def test_a_margin_note_holds_whatever_the_models_say(check, forms):
    (page,) = ENTRY.printed(CLEAN)
    add_note(page, Random(2))
    (noted,) = Contents.from_bytes(scan([page], Random(1)), "scan.pdf", forms=forms).documents
    report = check(noted, a=reading(), b=reading())
    assert not report.may_start and ["ink outside" in doubt.reason for doubt in report.reading.doubts] == [True]


@pytest.mark.parametrize(("one", "other"), [("O.5", "05"), ("2O.9", "209"), ("1.O", "10")])
def test_a_point_counts_beside_a_nought_that_was_read_as_a_letter(one, other):
    assert not is_same(one, other) and is_same(one, one.replace("O", "0"))


@pytest.mark.parametrize(
    ("one", "other"), [("20.9", "209"), (".5", "5"), ("1 4", "14"), ("1. 4", "14"), ("<5", "5"), ("OK?", "OK")]
)
def test_these_are_not_the_same_reading(one, other):
    assert not is_same(one, other) and is_same(f"Lel:  {one}", f"LEL {one}.")


@cache
def written_note(extra=lambda page: None):
    page = Image.new("RGB", (1836, 2376), "white")
    for at, line in enumerate(LINES):
        ImageDraw.Draw(page).text((170, 200 + 70 * at), line, "black", ImageFont.load_default(30))
    extra(page)
    return scan([page], Random(1))


@pytest.fixture(scope="module")
def note():
    return Contents.from_bytes(written_note(), "note.pdf", untaught=True)


@pytest.fixture
def check_note(server, folder, note, monkeypatch):
    def run(contents=note, **transcripts):
        monkeypatch.setattr(Checker, "contents_of", lambda *_: contents)
        scripts = {name: lambda _, it=it: said({"lines": it, "is_whole": True}) for name, it in transcripts.items()}
        return Checker(models=readers(server, scripts), engine="compiled").check(folder / "scan.pdf", NOTES_START)

    return run


def test_untaught_paper_is_released_where_ocr_confirms_the_transcript(server, tmp_path):
    (tmp_path / "note.pdf").write_bytes(written_note())
    models = readers(server, {"a": lambda _: said({"lines": LINES, "is_whole": True})})
    report = Checker(models=models, engine="compiled").check(tmp_path / "note.pdf", NOTES_START)
    assert report.may_start, report.reading.doubts
    assert [(it.pictures, bool(it.exam)) for it in report.reading.models] == [(False, True), (True, True)]
    assert all(report.reading.crop_of(span).span.page == 1 for it in report.reading.records for span in it.evidence)


@pytest.mark.parametrize("names", ["a", "ab"])
@pytest.mark.parametrize(("old", "new"), [("09:30", "09:50"), (NOTE["heading"], ""), (NOTE["screens"], "All is well.")])
def test_what_either_reader_of_an_untaught_page_alone_saw_holds(check_note, names, old, new):
    report = check_note(**{name: [line.replace(old, new) for line in LINES] for name in names})
    assert disputes(report) and not report.may_start and report.provisional


def test_two_models_do_not_drop_a_word_that_is_also_elsewhere(check_note):
    lines = [line.replace("for the entry and the hot work", "for the entry and the work") for line in LINES]
    assert ["OCR read “hot”" in doubt.reason for doubt in disputes(check_note(a=lines, b=lines))] == [True]


def add_strike_and_note(page):
    ImageDraw.Draw(page).line((170, 428, 700, 428), "navy", 3)
    add_note(page, Random(9))


@pytest.mark.parametrize("names", ["a", "ab"])
def test_a_sideways_note_or_a_strike_that_models_left_out_holds(check_note, names):
    contents = Contents.from_bytes(written_note(add_strike_and_note), "note.pdf", untaught=True)
    report = check_note(contents, **dict.fromkeys(names, LINES))
    assert len(disputes(report)) >= 2 and not report.may_start


def test_the_desk_shows_an_untaught_pages_difference_beside_its_picture(server, note, tmp_path, monkeypatch):
    monkeypatch.setattr(Checker, "contents_of", lambda *_: note)
    lines = [line.replace(" both ", " all ") for line in LINES]
    models = readers(server, {"a": lambda _: said({"lines": lines, "is_whole": True})})
    with serving(tmp_path / "log", Checker(models=models, engine="compiled")) as web:
        web.drop(("note.pdf", written_note()), start=NOTES_START)
        shown = web.get(web.open("note").address).text
    assert "read “all”, and OCR read “both”" in shown and 'src="data:image/jpeg' in shown
