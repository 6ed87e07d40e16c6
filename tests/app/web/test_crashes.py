"""The desk answers a crash with a refusal, and an upload that breaks off with silence."""

import logging
import socket
from pathlib import Path

import pytest

from prestart import api
from prestart.engine.report import Report
from prestart.web import server
from prestart.web.routes import api as api_routes
from prestart.web.routes import board
from support.crashes import BAD, FAILED, crash_on_bad
from support.web import serving

TESTS = Path(__file__).parents[2]
READING = (TESTS / "fuzzing/seeds/routes.json").read_bytes()
STAGES = [(api.Checker, "_read"), (api, "decide"), (Report, "to_json")]


@pytest.fixture
def client(tmp_path, crashes):
    with serving(tmp_path / "log", scheme=str(TESTS / "support/routes")) as client:
        yield client
    crashes.clear()


@pytest.mark.parametrize("stage", STAGES)
def test_the_api_refuses_that_package_and_logs_it(client, monkeypatch, stage):
    crash_on_bad(monkeypatch, *stage)
    bad, good = (client.post("/api/check", files={"file": (f"{name}.json", READING)}) for name in (BAD, "good"))
    assert (bad.status_code, bad.json()["may_start"], bad.headers["Prestart-Entry"]) == (422, False, "1")
    assert FAILED in bad.json()["error"]
    assert good.status_code == 200


@pytest.mark.parametrize("stage", STAGES)
def test_the_rest_of_a_drop_reaches_the_board(client, monkeypatch, stage):
    crash_on_bad(monkeypatch, *stage)
    listing = "id,file\n" + "".join(f"{name},{name}.json\n" for name in ("A", BAD, "C"))
    files = ((f"{name}.json", READING) for name in ("A", BAD, "C"))
    assert client.drop(("desk.csv", listing.encode()), *files).status == 200
    failed = {name: FAILED in entry["report"].get("error", "") for name, entry in client.board().items()}
    assert failed == {"A": False, BAD: True, "C": False}


def test_any_other_crash_is_a_refusal_in_the_form_that_was_asked_for(client, monkeypatch):
    for module in (api_routes, board):
        monkeypatch.setattr(module, "Overview", lambda _: 1 / 0)
    answer, page = client.get("/api/board"), client.page("/board")
    assert (answer.status_code, answer.json()["may_start"], FAILED in answer.json()["error"]) == (500, False, True)
    assert (page.status, FAILED in page.text) == (500, True)


@pytest.mark.parametrize("stalls", [False, True], ids=["closed", "stalled until the desk stops"])
def test_an_upload_that_breaks_off_prints_no_traceback_and_logs_nothing(tmp_path, monkeypatch, caplog, stalls):
    monkeypatch.setattr(server, "_SECONDS_TO_FINISH", 0.2)
    senders = []
    with serving(tmp_path / "log", scheme=str(TESTS / "support/routes")) as client:
        monkeypatch.setattr(logging.getLogger("uvicorn"), "propagate", True)
        for path in ("/board", "/api/check", "/evaluation", "/board/remove", "/sign-in"):
            senders.append(sender := socket.create_connection((client.base_url.host, client.base_url.port)))
            head = f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 9000\r\nExpect: 100-continue\r\n"
            sender.sendall(f"{head}Content-Type: multipart/form-data; boundary=b\r\n\r\n".encode())
            assert b"100 Continue" in sender.recv(100)
            sender.sendall(b'--b\r\nContent-Disposition: form-data; name="file"; filename="a.txt"\r\n\r\nhalf')
            if not stalls:
                sender.close()
        assert (client.board(), client.entries()) == ({}, 0)
    for sender in senders:
        sender.close()
    assert [record.exc_info for record in caplog.records if record.exc_info] == []
