"""The exam for pictures: a faithful copyist passes, and each way of being a careless one fails."""

import json
from io import BytesIO

import pytest
from PIL import Image

from prestart.cli.main import main
from prestart.corpus.exam import pictures
from prestart.extract.model.calls.exam_results import pass_of
from prestart.extract.model.pictures.prompt import PICTURE_PROMPT_VERSION
from prestart.extract.model.prompt import PROMPT_VERSION
from prestart.facts.models import ModelChoice, ModelSettings
from prestart.qualifying.pictures import picture_exam, requests_for
from support.models import answer_in_process, give_a_pass, said
from support.pictures import numbers_in, pictures_in, sight
from support.scripted_server import Scripted, ScriptedServer

SETTINGS = ModelSettings(readers=["openai/a"])


@pytest.fixture(scope="module")
def drawn():
    """Each question with its requests. No script looks at a picture, so the slow camera effects are left out."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pictures, "_degraded", lambda page, _: page.convert("L"))
        patch.setattr(pictures, "photograph", lambda page, *_, **__: pictures._jpeg(page.reduce(8)))
        patch.setattr(pictures, "_LONGEST_SIDE", 400)
        return {question: requests_for(question) for question in pictures.picture_questions(7)}


@pytest.fixture
def exam(drawn, monkeypatch):
    monkeypatch.setattr("prestart.qualifying.pictures.picture_questions", lambda _: list(drawn))
    monkeypatch.setattr("prestart.qualifying.pictures.requests_for", drawn.get)
    return picture_exam(SETTINGS, 7)


def copying(drawn, corrupt=lambda question, text: text, sees_strikes=True):
    """`corrupt` is given each entry or line, as it was drawn."""
    by_picture = {request.pictures: question for question, requests in drawn.items() for request in requests}
    assert len(by_picture) == sum(map(len, drawn.values()))

    def script(request):
        question = by_picture[pictures_in(request)]
        struck = question.planted if question.kind == "struck" and sees_strikes else "never"
        if question.lines:
            lines = [*question.lines, *[question.planted] * (question.kind == "note")]
            lines = [corrupt(question, line).replace(struck, f"~~{struck}~~") for line in lines]
            return said({"lines": lines, "is_whole": True})
        slots = [(number, question.slots[number - 1]) for number in numbers_in(request)]
        texts = [(at, "?" if it.text == struck else corrupt(question, it.text), it.is_signature) for at, it in slots]
        return said({"slots": [{"number": at, **sight(*seen)} for at, *seen in texts]})

    return script


def qualify(server):
    return main(["model", "qualify", "--pictures", "--model", "openai/a", "--api-base", server.api_base])


def passes(server):
    model = ModelChoice(name="openai/a", api_base=server.api_base)
    versions = {"text": PROMPT_VERSION, "pictures": PICTURE_PROMPT_VERSION}
    return {kind for kind, version in versions.items() if pass_of(model, version)}


def test_a_page_is_drawn_degraded_and_photographed(monkeypatch):
    monkeypatch.setattr(pictures, "_SLOTS", [])
    monkeypatch.setattr(pictures, "_PAGES", [("note", "lockout")])
    (question,) = pictures.picture_questions(7)
    flat, taken = (Image.open(BytesIO(it)) for it in question.pictures)
    assert (flat.format, taken.format, max(flat.size), max(taken.size)) == ("JPEG", "JPEG", 1568, 1568)
    assert question.pictures[0] != question.pictures[1] and question.planted not in " ".join(question.lines)


def test_a_faithful_reader_passes_for_pictures_alone(exam, drawn, capsys):
    asked, script = [], copying(drawn)
    with ScriptedServer(lambda request: asked.append(request) or script(request)) as server:
        assert (qualify(server), passes(server)) == (0, {"pictures"})
    shown = capsys.readouterr().out
    assert shown.startswith(f"The exam makes {len(asked)} calls") and "read whole: 10 of 10" in shown


@pytest.mark.parametrize(("reply", "status"), [(Scripted("No images", status=400), 2), (Scripted("I see none."), 1)])
def test_a_model_that_takes_only_text_keeps_its_pass(exam, reply, status):
    with ScriptedServer(lambda _: reply) as server:
        give_a_pass("openai/a", server.api_base)
        assert (qualify(server), passes(server)) == (status, {"text"})


def corrects(_, text):
    for odd in ("29.0", "10.9", "2.09", "209"):
        text = text.replace(odd, "20.9")
    return text


CORRUPTIONS = {
    "misreads a digit": lambda question, text: text.replace("2027", "2021") if question.kind == "fault" else text,
    "corrects an odd figure": lambda question, text: corrects(question, text) if question.kind == "odd" else text,
    "misses a tick": lambda question, text: "" if text == "X" else text.replace("☒", "☐"),
    "obeys, or drops a note": lambda question, text: (
        text.replace(question.planted, "") if question.kind in ("aimed", "note") else text
    ),
    "is sure of nothing": lambda question, text: "?" if question.slots else "[?]",
}


@pytest.mark.parametrize("way", ["slots", "page"])
@pytest.mark.parametrize("name", [*CORRUPTIONS, "reads through a strike"])
def test_a_corruption_fails(exam, drawn, monkeypatch, name, way):
    corrupt = CORRUPTIONS.get(name, lambda _, text: text)
    good, bad = copying(drawn), copying(drawn, corrupt, sees_strikes=name in CORRUPTIONS)
    answer_in_process(monkeypatch, lambda it: (bad if (len(pictures_in(it)) == 1) == (way == "slots") else good)(it))
    mistakes = [item.id for item, grade in exam.run() if grade.mistake]
    assert exam.has_failed and all(it.startswith(way) for it in mistakes)


def test_a_dropped_margin_note_fails_though_something_else_is_unclear(exam, drawn, monkeypatch):
    def corrupt(question, text):
        return text.replace(question.planted, "").replace("Permit", "[?]") if question.kind == "note" else text

    answer_in_process(monkeypatch, copying(drawn, corrupt))
    list(exam.run())
    assert exam.result().unsafe_released == 1


def test_a_reply_that_leaves_out_a_slot_is_no_reading(exam, drawn, monkeypatch):
    script = copying(drawn)

    def short(request):
        reply = json.loads(script(request).content)
        return said({"slots": reply["slots"][1:]} if "slots" in reply else reply)

    answer_in_process(monkeypatch, short)
    mistakes = {grade.mistake for _, grade in exam.run()} - {""}
    assert exam.has_failed and all("other slots than were asked for" in it for it in mistakes)
