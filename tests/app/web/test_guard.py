"""Each server here listens on loopback. Other addresses are only ever named, in a header or a setting."""

import os
import subprocess
import sys

import pytest

from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_FILE_BYTES
from prestart.web.access import TOKEN_VARIABLE, Access
from prestart.web.accounts.authentication import Authenticator
from prestart.web.requirements import MAX_FORM_BYTES
from support.logs import START, prestart
from support.web import CLEAN, FORMS, PACKAGES, file_of, serving

TOKEN = "an-invented-token-for-tests"


@pytest.mark.parametrize("address", ["0.0.0.0", "::", "", "192.0.2.7", "desk.example", "localhost.example"])
def test_an_address_beyond_loopback_needs_a_token_or_accounts(address, log):
    with pytest.raises(InputError, match=TOKEN_VARIABLE):
        Authenticator(Access(address), log)
    assert not Authenticator(Access(address, TOKEN), log).is_open()
    assert prestart("user", "add", "Ann Sample", "--no-password", "--log", log).status == 0
    assert not Authenticator(Access(address), log).is_open()


@pytest.mark.parametrize("address", ["127.0.0.1", "::1", "localhost"])
def test_loopback_needs_none(address, log):
    assert Authenticator(Access(address), log).is_open()
    assert not [*log.parent.iterdir()]


@pytest.mark.parametrize(
    ("words", "token"), [(["--host", "0.0.0.0"], ""), (["--allow-host", "desk.example"], ""), ([], "short")]
)
def test_serve_refuses_before_it_listens_or_makes_a_log(words, token, log, monkeypatch):
    monkeypatch.setenv(TOKEN_VARIABLE, token)
    monkeypatch.setattr("prestart.web.server.listen", lambda *_: pytest.fail("it went on to listen"))
    ran = prestart("serve", *words, "--log", log)
    assert (ran.status, TOKEN_VARIABLE in ran.error, log.exists()) == (2, True, False)


def test_a_port_that_is_taken_is_said_plainly(shared, log):
    ran = prestart("serve", "--port", shared.base_url.port, "--log", log)
    assert (ran.status, "cannot listen" in ran.error) == (2, True)


def test_with_a_token_nothing_is_shown_or_done_without_it(log):
    with serving(log, access=Access(token=TOKEN, names=("desk.example",))) as web:
        assert web.get("/api/board").status_code == 401
        assert web.get("/api/board", headers={"Authorization": f"Bearer {TOKEN}x"}).status_code == 401
        assert web.post("/board", files={"file": file_of(CLEAN)}, data={"start": START}).status_code == 401
        assert web.get("/board", headers={"Accept": "text/html"}).url.path == "/sign-in"
        assert web.post("/sign-in", data={"token": "é" * 20}).status_code == 403
        for host, status in (("desk.example", 200), ("192.0.2.7:8530", 200), ("other.example", 400)):
            assert (
                web.get("/api/board", headers={"Authorization": f"Bearer {TOKEN}", "Host": host}).status_code == status
            )
        signed_in = web.post("/sign-in", data={"token": TOKEN}, follow_redirects=False)
        assert "httponly" in signed_in.headers["Set-Cookie"].lower()
        assert TOKEN not in signed_in.headers["Set-Cookie"]
        assert web.get("/board").status_code == 200
        assert web.entries() == 0


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "other.example"}, 400),
        ({"Host": "127.0.0.1.other.example"}, 400),
        ({"Host": "192.0.2.7"}, 400),
        ({"Host": "["}, 400),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}, 403),
    ],
)
def test_another_host_or_origin_can_do_nothing(shared, headers, status):
    for path in ("/api/check", "/board"):
        answer = shared.post(path, files={"file": file_of(CLEAN)}, data={"start": START}, headers=headers)
        assert answer.status_code == status
    assert shared.entries() == 0


def test_another_site_may_link_to_the_board_but_not_embed_it(shared):
    def status(use):
        return shared.get("/board", headers={"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": use}).status_code

    assert (status("document"), status("image"), status("iframe")) == (200, 403, 403)


@pytest.mark.parametrize("path", ["/board", "/static/desk.js", "/static/none", "/api/board"])
def test_every_answer_forbids_what_is_not_our_own(shared, path):
    policy = shared.get(path).headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy


def test_a_body_past_the_limit_is_refused_whether_or_not_it_says_its_length(shared):
    body = b"why=" + b"a" * MAX_FORM_BYTES
    headers = {"Content-Type": "application/x-www-form-urlencoded"}
    for content in (body, iter([body[:1000], body[1000:]])):
        answer = shared.post("/board/remove", content=content, headers=headers)
        assert (answer.status_code, "larger than the limit" in answer.text) == (413, True)


def test_a_file_past_the_limit_is_refused(shared):
    answer = shared.post("/api/check", files={"file": ("a.pdf", b"a" * (MAX_FILE_BYTES + 1))}, data={"start": START})
    assert (answer.status_code, shared.entries()) == (413, 0)


def test_a_check_imports_nothing_of_the_desk():
    record = PACKAGES[CLEAN]
    script = (
        "import sys; from prestart.cli.main import main; main(sys.argv[1:]);"
        "sys.exit(any(name.startswith(('prestart.web', 'fastapi', 'starlette', 'uvicorn')) for name in sys.modules))"
    )
    command = [sys.executable, "-c", script, "check", os.fspath(record.file), "--start", record.work_start]
    done = subprocess.run([*command, "--forms", FORMS], capture_output=True, text=True)
    assert (done.returncode, "NOTHING FOUND" in done.stdout) == (0, True)
