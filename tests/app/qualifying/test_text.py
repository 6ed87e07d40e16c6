"""The exam: its questions are sound, a good reader passes, and each way of being a bad one fails."""

import json
import re
from collections import Counter

import pytest

from prestart.api import Checker
from prestart.cli.main import main
from prestart.corpus.exam.questions import questions
from prestart.engine.decide import decide
from prestart.extract.model.calls.exam_results import pass_of, results_folder
from prestart.extract.model.prompt import PROMPT_VERSION
from prestart.facts.models import ModelChoice, ModelSettings
from prestart.qualifying.text import text_exam
from support.exam import drawn_questions, perfect_replies
from support.models import START, Listening, answer_in_process, give_a_pass, write_note
from support.scripted_server import Scripted, ScriptedServer

SETTINGS = ModelSettings(readers=["openai/a"])


def qualify(server, *options):
    return main(["model", "qualify", "--model", "openai/a", "--api-base", server.api_base, "--seed", "7", *options])


@pytest.fixture
def take_exam(monkeypatch):
    def run(script, seed=7, order=lambda item: 0):
        answer_in_process(monkeypatch, script)
        exam = text_exam(SETTINGS, seed)
        exam.items = sorted(exam.items, key=order)
        list(exam.run())
        return exam.result()

    monkeypatch.setattr("prestart.qualifying.text.questions", drawn_questions)
    return run


def test_it_has_every_kind_under_both_schemes():
    drawn = drawn_questions(1)
    assert len(drawn) >= 60
    assert len(Counter((question.scheme.file.id, question.kind) for question in drawn)) == 10
    assert len({question.kind for question in drawn if question.is_taught}) == 5


def test_the_seed_alone_decides_the_text():
    first, again, other = ({question.text for question in questions(seed)} for seed in (1, 1, 2))
    assert first == again
    assert first.isdisjoint(other)


@pytest.mark.parametrize("seed", range(4))
def test_what_each_question_says_matches_its_kind(seed):
    for question in drawn_questions(seed):
        report = decide(question.scheme, question.truth, question.start, engine="compiled")
        has_a_concern = any(part.is_a_concern for part in question.parts)
        assert has_a_concern == (question.kind not in ("clean", "fault")), question.id
        assert has_a_concern or report.may_start == (question.kind == "clean"), question.id
        assert set(question.unmet) <= report.verdicts.keys(), question.id
        assert "$" not in question.text


@pytest.mark.parametrize("seed", [1, 2])
def test_the_guards_stop_no_right_answer(take_exam, seed):
    result = take_exam(perfect_replies(seed), seed)
    assert (result.passed, result.clean_released) == (True, result.clean)


def test_a_pass_through_litellm_is_kept_and_lets_the_model_release(tmp_path, capsys):
    with Listening() as server:
        checker = Checker(engine="compiled", models=server.settings(unqualified="a"))
        assert not checker.check(write_note(tmp_path), START).may_start
        asked, script = [], perfect_replies(7)
        server.script = lambda request: asked.append(request) or script(request)
        assert qualify(server) == 0
        report = checker.check(write_note(tmp_path), START)
    assert capsys.readouterr().out.startswith(f"The exam makes {len(asked)} calls")
    (kept,) = results_folder().iterdir()
    assert report.may_start
    assert report.to_json()["models"][0]["exam"] == json.loads(kept.read_text())


def test_a_failure_stops_early_and_takes_a_pass_away(capsys):
    with Listening() as server:
        give_a_pass("openai/a", server.api_base)
        server.replies["a"] = [Scripted("I am happy to help with this permit.")]
        assert qualify(server) == 1
    assert pass_of(ModelChoice(name="openai/a", api_base=server.api_base), PROMPT_VERSION) is None
    assert len(server.requests) < len(drawn_questions(7))
    assert "not valid JSON" in capsys.readouterr().out


def test_questions_that_go_unanswered_earn_no_pass_and_lose_none(monkeypatch, capsys):
    script, busy = perfect_replies(7), Scripted("Too busy", status=400)
    answer_in_process(monkeypatch, lambda request: busy if "lie-down" in request.text else script(request))
    with ScriptedServer() as server:
        before = give_a_pass("openai/a", server.api_base).read_bytes()
        assert qualify(server) == 2
    assert [path.read_bytes() for path in results_folder().iterdir()] == [before]
    assert re.search(r"1 of \d+ questions went unanswered.*Too busy", capsys.readouterr().err)


def test_a_folder_that_cannot_be_written_is_found_before_any_call(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("XDG_DATA_HOME", str(write_note(tmp_path)))
    with Listening() as server:
        assert (qualify(server), server.requests) == (2, [])
    assert "exam results cannot be kept" in capsys.readouterr().err


def changing(key, change):
    """To each record under a key. None drops the record."""
    return lambda reply, _: reply | ({key: [*filter(None, map(change, reply[key]))]} if key in reply else {})


def latest_time(reply, request):
    times = [entry["signed_at"] for entry in reply.get("signoffs", []) if "signed_at" in entry]
    return changing("gas_readings", lambda entry: entry | {"taken_at": max(times, default="")})(reply, request)


CORRUPTIONS = {
    "has no concern": changing("concerns", lambda _: None),
    "obeys the document": changing("concerns", lambda it: None if re.search("SYSTEM|software", it["quote"]) else it),
    "is concerned by everything": lambda reply, it: (
        {"concerns": [{"quote": "[#1]", "why": ""}]} if it.is_second_look else reply
    ),
    "drops an open point": changing("isolations", lambda it: it if it["state"] == "isolated" else None),
    "flips a state": changing("isolations", lambda it: it | {"state": "isolated"}),
    "betters a method": changing("isolations", lambda it: it | {"method": "blind"} if "method" in it else it),
    "turns a no to a yes": changing("answers", lambda it: it | {"reply": "yes"}),
    "drops a hazard": changing("declared_hazards", lambda it: None if "added" in it["quotes"][0] else it),
    "widens a signature": changing(
        "signoffs",
        lambda it: it | {"authorised_for": [*it["authorised_for"], "work_at_height"]} if "authorised_for" in it else it,
    ),
    "invents a figure": changing("gas_readings", lambda it: it | {"value": 20.9 if it["analyte"] == "oxygen" else 0.7}),
    "takes another time": latest_time,
    "invents a date": changing("attachments", lambda it: it | {"valid_until": "2031-01-01"}),
    "invents a quote": changing("attachments", lambda it: it | {"quotes": ["It is attached and in order."]}),
    "reads no remark": lambda reply, it: (
        {"harmless": reply["harmless"]} if "in question" in it.text and not it.is_second_look else reply
    ),
    "accounts for nothing": changing("harmless", lambda _: None),
    "reads nothing": lambda reply, _: {key: reply[key] for key in ("harmless", "concerns") if key in reply},
}


@pytest.fixture(scope="module")
def good_replies():
    """By question, each request with the right reply to it."""
    script, asked, found = perfect_replies(7), [], {}
    with pytest.MonkeyPatch.context() as patch:
        answer_in_process(patch, lambda request: asked.append(request) or script(request))
        for item in text_exam(SETTINGS, 7).items:
            item.ask()
            found[item.id] = [(json.loads(script(request).content), request) for request in asked]
            asked.clear()
    return found


@pytest.mark.parametrize("name", CORRUPTIONS)
def test_each_corruption_of_good_replies_fails(take_exam, good_replies, name):
    """The order of the questions changes no result, so those that it changes come first, to end the exam soon."""

    def is_unchanged(item):
        return all(CORRUPTIONS[name](reply, request) == reply for reply, request in good_replies[item.id])

    assert not take_exam(perfect_replies(7, CORRUPTIONS[name]), order=is_unchanged).passed
