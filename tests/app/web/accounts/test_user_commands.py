import os
import pty
import re
import sqlite3
import ssl
import subprocess
import sys
from contextlib import closing

import httpx
import pytest
import trustme
from cryptography.hazmat.primitives import serialization

from prestart.web.accounts.passwords import is_password
from prestart.web.accounts.store import Accounts
from support.accounts import COLIN, PASSWORD, RITA, add_staff, sign_in, token_of, user
from support.logs import prestart

COMMAND = [sys.executable, "-c", "import sys; from prestart.cli.main import main; sys.exit(main())"]


def test_the_file_is_private_and_holds_no_secret(log):
    assert user(log, "add", COLIN, "--role", "Coordinator").status == 0
    token, accounts = token_of(log, COLIN), Accounts.of(log)
    kept = accounts.path.read_bytes()
    assert (accounts.path.stat().st_mode & 0o777, PASSWORD.encode() in kept, token.encode() in kept) == (0o600, 0, 0)
    assert accounts.user(COLIN).password.startswith("$argon2id$")
    assert accounts.user_of_token(token).role == "coordinator"


def test_lists_show_each_account_and_token_as_it_stands(log):
    assert "no accounts" in user(log, "list").text
    add_staff(log, {RITA: "reader"})
    user(log, "add", "permits", "--no-password")
    for name in ("permits", RITA):
        prestart("token", "add", name, "--label", "night job", "--log", log)
    user(log, "disable", RITA)
    assert re.search(rf"permits +reader +token .* in use\n{RITA} +reader +password .* disabled", user(log, "list").text)
    assert re.search(r"1 +permits +night job .* in use\n2 .* revoked", prestart("token", "list", "--log", log).text)


@pytest.mark.parametrize(
    ("words", "password", "cause"),
    [
        (["user", "add", "rita  READER"], PASSWORD, "has an account already"),
        (["user", "add", COLIN], "short", "from 12 to"),
        (["user", "add", COLIN], "", "from 12 to"),
        (["user", "add", COLIN, "--password", PASSWORD], PASSWORD, "unrecognized arguments"),
        (["user", "add", " "], PASSWORD, "a name has"),
        (["user", "add", "a\x1b[2Jb"], PASSWORD, "printable"),
        (["user", "add", "a\udcff"], PASSWORD, "printable"),
        (["user", "disable", "Rita Reeder"], "", f"did you mean `{RITA}`"),
        (["user", "role", RITA, "admin"], "", "invalid choice"),
        (["token", "add", "nobody"], "", "has no account for nobody"),
        (["token", "revoke", "9" * 30], "", "has no token"),
    ],
)
def test_bad_input_gets_its_cause_and_changes_nothing(log, words, password, cause):
    add_staff(log, {RITA: "reader"})
    before = Accounts.of(log).path.read_bytes()
    ran = user(log, *words[1:], password=password) if words[0] == "user" else prestart(*words, "--log", log)
    assert (ran.status, cause in ran.error, Accounts.of(log).path.read_bytes()) == (2, True, before)


@pytest.mark.parametrize(("pragma", "cause"), [("user_version", "has format 2"), ("application_id", "is not a file")])
def test_a_later_format_or_another_file_is_refused_untouched(log, pragma, cause):
    add_staff(log)
    path = Accounts.of(log).path
    with closing(sqlite3.connect(path)) as file:
        file.execute(f"PRAGMA {pragma} = 2")
    before, ran = path.read_bytes(), user(log, "add", "Ann Sample")
    assert (ran.status, cause in ran.error, path.read_bytes()) == (2, True, before)


def test_accounts_that_are_kept_elsewhere_cannot_be_forgotten(log, tmp_path, monkeypatch):
    monkeypatch.setattr("prestart.web.server.listen", lambda *_: pytest.fail("it went on to listen"))
    assert "needs accounts" in prestart("serve", "--log", log, "--accounts", tmp_path / "mistyped").error
    user(log, "add", COLIN, "--no-password", "--accounts", tmp_path / "staff")
    assert "needs accounts" in prestart("serve", "--log", log).error


def test_a_terminal_is_asked_twice_and_shows_nothing(log):
    ours, theirs = pty.openpty()
    words = [*COMMAND, "user", "add", COLIN, "--log", log]
    with subprocess.Popen(words, stdin=theirs, stdout=theirs, stderr=theirs, start_new_session=True) as process:
        shown = b""
        for prompt in (b"Password for", b"Again", b"Added"):
            while prompt not in shown:
                shown += os.read(ours, 1000)
            os.write(ours, f"{PASSWORD}\n".encode() * (prompt != b"Added"))
    for end in (ours, theirs):
        os.close(end)
    assert (process.returncode, PASSWORD.encode() in shown) == (0, False)
    assert is_password(PASSWORD, Accounts.of(log).user(COLIN).password)


@pytest.fixture
def authority(tmp_path):
    authority = trustme.CA()
    issued = authority.issue_cert("127.0.0.1")
    issued.cert_chain_pems[0].write_to_path(tmp_path / "cert.pem")
    issued.private_key_pem.write_to_path(tmp_path / "key.pem")
    authority.private_key_pem.write_to_path(tmp_path / "other.pem")
    key, lock = serialization.load_pem_private_key(issued.private_key_pem.bytes(), None), b"a passphrase"
    form = (serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.BestAvailableEncryption(lock))
    (tmp_path / "locked.pem").write_bytes(key.private_bytes(*form))
    return authority


def test_serve_speaks_tls_with_secure_cookies_and_needs_no_token_for_another_name(log, tmp_path, authority):
    add_staff(log)
    tls = ["--tls-cert", tmp_path / "cert.pem", "--tls-key", tmp_path / "key.pem", "--allow-host", "desk.example"]
    words = [*COMMAND, "serve", "--port", "0", "--engine", "compiled", "--log", log, *tls]
    authority.configure_trust(trust := ssl.create_default_context())
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"https://127\.0\.0\.1:\d+", server.stdout.readline())[0]
            with httpx.Client(base_url=address, verify=trust, trust_env=False, timeout=60) as web:
                cookies = sign_in(web, RITA).headers.get_list("Set-Cookie")
                assert [{"Secure", "HttpOnly", "SameSite=lax"} <= {*each.split("; ")} for each in cookies] == [1, 1]
                assert web.get("/api/board").status_code == 200
        finally:
            server.terminate()


@pytest.mark.parametrize(
    ("key", "cause"),
    [("other.pem", "its own private key"), ("locked.pem", "is encrypted"), ("none.pem", "none.pem"), ("", "--tls-key")],
)
def test_a_key_that_cannot_be_used_is_refused_before_anything_starts(log, tmp_path, authority, key, cause):
    given = ["--tls-key", tmp_path / key] if key else []
    ran = prestart("serve", "--port", 0, "--log", log, "--tls-cert", tmp_path / "cert.pem", *given)
    assert (ran.status, cause in ran.error, log.exists()) == (2, True, False)
