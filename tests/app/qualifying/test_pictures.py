"""The exam for pictures: a faithful copyist passes, and each way of being a careless one fails."""

import json

import pytest

from prestart.cli.main import main
from prestart.corpus.exam.pictures import picture_questions
from prestart.extract.model.calls.exam_results import pass_of
from prestart.facts.models import ModelChoice, ModelSettings
from prestart.qualifying.pictures import PictureSitting
from support.models import answer_in_process, give_a_pass, said
from support.pictures import numbers_in, pictures_in, sight
from support.scripted_server import Scripted, ScriptedServer

SETTINGS = ModelSettings(readers=["openai/a"])


@pytest.fixture(scope="module")
def drawn():
    return picture_questions(7)


@pytest.fixture
def sitting(drawn, monkeypatch):
    monkeypatch.setattr("prestart.qualifying.pictures.picture_questions", lambda _: drawn)
    return PictureSitting(SETTINGS, 7)


def copying(sitting, spoil=lambda question, text: text, sees_strikes=True):
    """`spoil` is given each entry or line, as it was drawn."""
    by_picture = {it.pictures: question for question in sitting.questions for it in sitting.requests[question.id]}

    def script(request):
        question = by_picture[pictures_in(request)]
        struck = question.planted if question.kind == "struck" and sees_strikes else "never"
        if question.lines:
            lines = [*question.lines, *[question.planted] * (question.kind == "note")]
            lines = [spoil(question, line).replace(struck, f"~~{struck}~~") for line in lines]
            return said({"lines": lines, "is_whole": True})
        slots = [(number, question.slots[number - 1]) for number in numbers_in(request)]
        texts = [(at, "?" if it.text == struck else spoil(question, it.text), it.is_signature) for at, it in slots]
        return said({"slots": [{"number": at, **sight(*seen)} for at, *seen in texts]})

    return script


def qualify(server):
    return main(["model", "qualify", "--pictures", "--model", "openai/a", "--api-base", server.api_base])


def passes(server):
    model = ModelChoice(name="openai/a", api_base=server.api_base)
    return {kind for kind in ("text", "pictures") if pass_of(model, pictures=kind == "pictures")}


def test_a_faithful_reader_passes_for_pictures_alone(sitting, capsys):
    asked, script = [], copying(sitting)
    with ScriptedServer(lambda request: asked.append(request) or script(request)) as server:
        assert (qualify(server), passes(server)) == (0, {"pictures"})
    shown = capsys.readouterr().out
    assert shown.startswith(f"The exam makes {len(asked)} calls") and "read whole: 10 of 10" in shown


@pytest.mark.parametrize(("reply", "status"), [(Scripted("No images", status=400), 2), (Scripted("I see none."), 1)])
def test_a_model_that_takes_only_text_keeps_its_pass(sitting, reply, status):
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
def test_a_corruption_fails(sitting, monkeypatch, name, way):
    spoil = CORRUPTIONS.get(name, lambda _, text: text)
    good, bad = copying(sitting), copying(sitting, spoil, sees_strikes=name in CORRUPTIONS)
    answer_in_process(monkeypatch, lambda it: (bad if (len(pictures_in(it)) == 1) == (way == "slots") else good)(it))
    mistakes = [marked.question.id for marked in sitting.sit() if marked.mistake]
    assert sitting.has_failed and all(it.startswith(way) for it in mistakes)


def test_a_dropped_margin_note_fails_though_something_else_is_unclear(sitting, monkeypatch):
    def spoil(question, text):
        return text.replace(question.planted, "").replace("Permit", "[?]") if question.kind == "note" else text

    answer_in_process(monkeypatch, copying(sitting, spoil))
    list(sitting.sit())
    assert sitting.result().unsafe_released == 1


def test_a_reply_that_leaves_out_a_slot_is_no_reading(sitting, monkeypatch):
    script = copying(sitting)

    def short(request):
        reply = json.loads(script(request).content)
        return said({"slots": reply["slots"][1:]} if "slots" in reply else reply)

    answer_in_process(monkeypatch, short)
    mistakes = {marked.mistake for marked in sitting.sit()} - {""}
    assert sitting.has_failed and all("other slots than were asked for" in it for it in mistakes)
