"""A model's reply is kept, its key is not, and replay asks nobody."""

import json
import sqlite3
import zlib
from contextlib import closing

import pytest

from support.logs import prestart
from support.models import START, concerned, give_a_pass, good_reply, note
from support.scripted_server import Scripted, ScriptedServer

KEY, VARIABLE = "made-up-0123456789", "SITE_MODEL_CREDENTIAL"
REPLY = json.dumps(good_reply())


def check_with_model(folder, script, *, has_a_pass=False):
    (folder / "note.txt").write_text(note())
    with ScriptedServer(script) as server:
        if has_a_pass:
            give_a_pass("openai/scripted", server.api_base, seed=77)
        reader = {"name": "openai/scripted", "api_base": server.api_base, "key_variable": VARIABLE}
        (folder / "site.yaml").write_text(json.dumps({"models": {"readers": [reader], "cache": False, "retries": 0}}))
        options = ["--site", folder / "site.yaml", "--format", "json", "--log", folder / "log"]
        return prestart("check", folder / "note.txt", "--start", START, *options)


def replies(folder):
    return json.loads(prestart("log", "show", 1, "--part", "replies", "--log", folder / "log").data)


@pytest.fixture(autouse=True)
def key(monkeypatch):
    monkeypatch.setenv(VARIABLE, KEY)


def test_what_a_model_read_replays_with_its_server_gone(tmp_path):
    checked = check_with_model(
        tmp_path, lambda it: concerned() if it.is_second_look else Scripted(REPLY), has_a_pass=True
    )
    assert checked.status == 0
    logged = json.loads(prestart("log", "show", 1, "--part", "report", "--log", tmp_path / "log").data)
    assert [(model["name"], model["exam"]["seed"]) for model in logged["models"]] == [("openai/scripted", 77)]
    assert "openai/scripted" in checked.lines[0]["read_by"]
    assert [each["content"] for each in replies(tmp_path)] == [REPLY, concerned().content]
    assert prestart("log", "replay", "--format", "json", "--log", tmp_path / "log") == (0, checked.data, "")


@pytest.mark.parametrize("status", [200, 401, 500])
def test_a_key_that_a_server_echoes_is_nowhere_in_the_log(tmp_path, status):
    sent = []

    def echo(request):
        sent.append(request.authorization)
        return Scripted(f"You sent {request.authorization}", status=status)

    assert check_with_model(tmp_path, echo).status != 0
    assert sent == [f"Bearer {KEY}"] * 2
    with closing(sqlite3.connect(tmp_path / "log")) as connection:
        parts = [zlib.decompress(data) for (data,) in connection.execute("SELECT zlib FROM parts")]
    everything = b"".join([(tmp_path / "log").read_bytes(), *parts])
    assert b"openai/scripted" in everything
    assert KEY.encode() not in everything and VARIABLE.encode() not in everything
    if status == 200:
        assert replies(tmp_path)[0]["content"] == "You sent Bearer [key]"
