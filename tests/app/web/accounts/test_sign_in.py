"""Each server here listens on loopback. Other addresses are only ever named, in a header or a setting."""

import time
from concurrent.futures import ThreadPoolExecutor
from ipaddress import ip_network

import pytest

from prestart.facts.errors import InputError
from prestart.web.access import Access
from prestart.web.accounts.authentication import TRIES, TRIES_AT_NAME, TRIES_FROM_ADDRESS
from prestart.web.accounts.store import AccountsUnusable
from support.accounts import (
    APRIL,
    CHEAP,
    COLIN,
    PASSWORD,
    RITA,
    add_staff,
    another,
    bearer,
    sign_in,
    signed_in,
    token_of,
    user,
)
from support.logs import START, prestart
from support.teaching import approve, drop_copy, teach
from support.web import CLEAN, Page, file_of, serving

SHARED = "an-invented-token-for-tests"
BROWSER = {"Accept": "text/html"}
HERE, ELSEWHERE = (ip_network("127.0.0.1"),), (ip_network("192.0.2.7"),)


@pytest.fixture(autouse=True)
def _cheap_hashes(monkeypatch):
    monkeypatch.setattr("prestart.web.accounts.passwords._HASHER", CHEAP)
    monkeypatch.setattr("prestart.web.accounts.passwords._hash_of_nothing", lambda: CHEAP.hash("nothing"))


@pytest.fixture
def desk(log):
    """Behind a proxy, so that a test can say where each try comes from."""
    add_staff(log)
    with serving(log, access=Access(token=SHARED, proxies=HERE)) as web:
        yield web


def status(client):
    return client.get("/api/board").status_code


def last_act(web):
    entry = web.desk.log.entry(web.entries())
    return entry.person, entry.known_by


def at(desk, number):
    return another(desk, **{"X-Forwarded-For": f"198.51.100.1, 192.0.2.{number}"})


def test_the_first_account_closes_a_running_desk_and_disabling_it_does_not_open_it(web, log):
    assert status(web) == 200
    user(log, "add", COLIN)
    assert status(web) == 401
    assert (sign_in(web, " colin  COORDINATOR").status_code, status(web)) == (303, 200)
    user(log, "disable", COLIN)
    assert (status(web), sign_in(web, COLIN).status_code) == (401, 403)
    user(log, "enable", COLIN)
    assert (status(web), sign_in(web, COLIN).status_code, status(web)) == (401, 303, 200)


@pytest.mark.parametrize("left", [None, b"", b"not a database, and long enough to have a header" * 9])
def test_losing_the_file_closes_the_desk_now_and_after_a_restart(web, log, left):
    user(log, "add", COLIN)
    path = web.server.auth.accounts.path
    kept = path.read_bytes()
    path.unlink() if left is None else path.write_bytes(left)
    for answer in (web.get("/api/board"), web.get("/board", headers=BROWSER), sign_in(web, COLIN)):
        assert (answer.status_code, str(path) in answer.text) == (503, False)
    with pytest.raises(AccountsUnusable, match=path.name):
        type(web.server.auth)(Access(), log)
    path.write_bytes(kept)
    assert sign_in(web, COLIN).status_code == 303


def test_a_change_of_role_counts_at_the_next_request(desk, log):
    colin = signed_in(desk, COLIN)
    user(log, "role", COLIN, "reader")
    refusal = colin.post("/board/remove", headers=BROWSER)
    assert (refusal.status_code, "role of coordinator, and yours is reader" in refusal.text) == (403, True)


def test_every_act_is_logged_under_the_signed_in_name_whatever_is_posted(desk, log):
    colin = signed_in(desk, COLIN)
    colin.put(CLEAN)
    assert last_act(desk) == (COLIN, "password")
    page = colin.open(CLEAN)
    assert "person" not in page.form("/confirm")[1]
    text = colin.submit(page, "/confirm", person=APRIL).text
    assert (COLIN in text, f"{COLIN} (typed)" in text, APRIL in text) == (True, False, False)
    assert last_act(desk) == (COLIN, "password")
    sent = {"files": {"file": file_of(CLEAN)}, "data": {"start": START, "package": "other"}}
    desk.post("/api/check", **sent, headers=bearer(token_of(log, APRIL)))
    assert last_act(desk) == (APRIL, "token")


def test_with_the_shared_token_a_name_is_typed_and_is_marked_so_everywhere(desk, log):
    assert desk.post("/sign-in", data={"token": SHARED}).status_code == 200
    desk.put(CLEAN)
    desk.submit(desk.open(CLEAN), "/confirm", person=APRIL)
    texts = [desk.open(CLEAN).text, desk.page("/board", day="all").text, desk.page("/log").text]
    texts += [prestart("log", *words, "--log", log).text for words in (["list"], ["show", 1], ["show", 2])]
    for text in texts:
        assert text.count(APRIL) == text.count(f"{APRIL} (typed)") > 0
    assert [(act["person"], act["known_by"]) for act in desk.board()[CLEAN]["confirmations"]] == [(APRIL, "typed")]


def test_a_report_says_whether_the_name_of_its_forms_approver_was_typed(log):
    add_staff(log)
    with serving(log, scheme="osha") as web:
        sign_in(web, APRIL)
        teach(web)
        approve(web)
        package = drop_copy(web, 1)

        def said():
            entry = web.board()[package]
            texts = web.open(package).text, prestart("log", "show", entry["number"], "--log", log).text
            assert all(f"approved by {APRIL}" in text for text in texts)
            return entry["report"]["form"]["known_by"], {f"approved by {APRIL} (typed)" in text for text in texts}

        assert said() == ("password", {False})
        prestart("form", "approve", log.with_name("decisions-forms") / "ex", "--by", APRIL, "--scheme", "osha")
        package = drop_copy(web, 2)
        assert said() == ("typed", {True})


@pytest.mark.parametrize("fields", [{"name": COLIN, "password": PASSWORD}, {"token": SHARED}])
def test_a_session_outlives_a_restart_and_ends_at_sign_out_or_when_its_time_is_up(desk, log, fields, monkeypatch):
    desk.post("/sign-in", data=fields)
    with serving(log, access=Access(token=SHARED)) as restarted:
        restarted.cookies.update(desk.cookies)
        assert status(restarted) == 200
        assert "You have signed out" in desk.post("/sign-out").text
        assert (status(desk), status(restarted)) == (401, 401)
    desk.post("/sign-in", data=fields)
    now = time.time()
    for hours, expected in ((12.9, 200), (13.1, 401)):
        monkeypatch.setattr("prestart.web.accounts.store.time", lambda hours=hours: now + hours * 3600)
        assert status(desk) == expected


def test_changing_ones_password_ends_every_other_session(desk):
    here, there = signed_in(desk, RITA), signed_in(desk, RITA)

    def change(old, new, again):
        fields = {"password": old, "new password": new, "new password again": again}
        return here.submit(here.page("/account"), "/password", fields).text

    assert "not your present password" in change("wrong", "café on the corner", "café on the corner")
    assert "differ" in change(PASSWORD, "café on the corner", "cafe on the corner")
    assert "from 12 to" in change(PASSWORD, "short", "short")
    assert status(there) == 200
    assert "Your password is changed" in change(PASSWORD, "café on the corner", "café on the corner")
    assert (status(here), status(there), sign_in(there, RITA).status_code) == (200, 401, 403)
    assert sign_in(there, RITA, "cafe\N{COMBINING ACUTE ACCENT} on the corner").status_code == 303


def test_signing_in_leads_to_the_page_that_was_asked_for_and_never_to_another_site(desk):
    asked = Page(desk.get("/log?text=tank%20%2B%201&outcome=held", headers=BROWSER))
    landed = desk.submit(asked, "/sign-in?by", token=SHARED)
    assert landed.address.endswith("/log?text=tank%20%2B%201&outcome=held")
    for away in ("//other.example", "/\\other.example", "https://other.example", "/\t/other.example", "x:y", ""):
        assert sign_in(desk, RITA, next=away).headers["Location"] == "/"
        assert desk.get("/sign-in", params={"next": away}, follow_redirects=False).headers["Location"] == "/"


def test_a_form_that_is_sent_after_its_session_ended_is_carried_through_the_sign_in(desk):
    signed_in(desk, COLIN).put(CLEAN)
    why = 'Read it <all> & "twice", café'
    asked = Page(desk.post("/entries/1/confirm", data={"why": why}, headers=BROWSER))
    asked = Page(sign_in(desk, COLIN, "a slip", unsent=asked.forms["/sign-in"]["unsent"], next="/entries/1/confirm"))
    offered = Page(desk.post("/sign-in", data=asked.forms["/sign-in"] | {"password": PASSWORD}))
    assert desk.entries() == 1
    desk.submit(offered, "/confirm")
    assert (last_act(desk), desk.desk.log.entry(2).why) == ((COLIN, "password"), why)


def test_neither_a_password_nor_a_file_is_carried(desk):
    answer = desk.post("/account/password", data={"password": "hunter-two"}, headers=BROWSER)
    assert (answer.status_code, "hunter" in answer.text) == (401, False)
    answer = desk.post("/board", files={"file": file_of(CLEAN)}, headers=BROWSER)
    assert (answer.status_code, "Nothing was saved" in answer.text, desk.entries()) == (401, True, 0)


def test_tries_are_limited_alike_for_names_that_do_and_do_not_exist(desk, log):
    user(log, "disable", APRIL)
    seen = set()
    for name in (COLIN, APRIL, "Nobody Atall"):
        answers = [sign_in(desk, name, "wrong") for _ in range(TRIES)] + [sign_in(desk, name)]
        seen.add(tuple((each.status_code, each.text.replace(name, "")) for each in answers))
    (answers,) = seen
    assert [code for code, _ in answers] == [403] * TRIES + [429]
    assert (sign_in(desk, RITA).status_code, sign_in(at(desk, 2), COLIN).status_code) == (303, 303)


def test_tries_at_once_cannot_pass_the_limit_and_the_wait_ends_by_itself(desk, monkeypatch):
    with ThreadPoolExecutor(12) as pool:
        codes = [*pool.map(lambda _: sign_in(desk, COLIN, "wrong").status_code, range(12))]
    assert sorted(codes) == [403] * TRIES + [429] * (12 - TRIES)
    later = time.monotonic() + int(sign_in(desk, COLIN).headers["Retry-After"])
    monkeypatch.setattr("prestart.web.accounts.rate_limit.monotonic", lambda: later + 60)
    assert sign_in(desk, COLIN).status_code == 303


def test_a_stranger_cannot_keep_out_a_browser_that_has_signed_in_before(desk):
    colin = signed_in(desk, COLIN)
    colin.post("/sign-out")
    for number in range(TRIES_AT_NAME // TRIES):
        with at(desk, number) as stranger:
            assert [sign_in(stranger, COLIN, "wrong").status_code for _ in range(TRIES)] == [403] * TRIES
    codes = [sign_in(desk, f"name {number}", "wrong").status_code for number in range(TRIES_FROM_ADDRESS + 1)]
    assert (codes[-2:], sign_in(at(desk, 99), COLIN).status_code) == ([403, 429], 429)
    assert sign_in(colin, COLIN).status_code == 303


def test_guesses_at_the_shared_token_are_limited_and_hold_up_no_program_of_its_own(desk, log):
    def code(token):
        return desk.get("/api/board", headers=bearer(token)).status_code

    assert [code("an-old-token") for _ in range(9)] + [code(SHARED)] == [401] * 9 + [200]
    assert [code(f"guess-{number}") for number in range(TRIES)] == [401] * (TRIES - 1) + [429]
    assert (code(SHARED), desk.post("/sign-in", data={"token": SHARED}).status_code) == (429, 429)
    assert code(token_of(log, RITA)) == 200
    assert at(desk, 2).get("/api/board", headers=bearer(SHARED)).status_code == 200


def test_a_proxys_name_has_its_accounts_role_and_is_logged(log):
    add_staff(log, {"Zoë Sample": "coordinator", RITA: "reader", APRIL: "approver"})
    user(log, "disable", APRIL)
    with serving(log, access=Access(proxies=HERE, user_header="X-User")) as web:
        names = ([], [""], [RITA], [APRIL], ["Nobody Atall"], [RITA, RITA])
        codes = [web.get("/api/board", headers=[("X-User", name) for name in each]).status_code for each in names]
        assert codes == [401, 401, 200, 403, 403, 403]
        assert web.post("/board/remove", headers={"X-User": RITA}).status_code == 403
        sent = {"files": {"file": file_of(CLEAN)}, "data": {"start": START}}
        web.post("/api/check", **sent, headers={b"X-User": "zoë sample".encode()})
        assert last_act(web) == ("Zoë Sample", "proxy")


@pytest.mark.parametrize(("proxies", "expected"), [(HERE, 200), (ELSEWHERE, 401)])
def test_the_header_is_believed_only_from_the_proxy(log, proxies, expected):
    with serving(log, access=Access(proxies=proxies, user_header="X-User", proxy_role="reader")) as web:
        headers = {"X-User": "Nobody Atall", "X-Forwarded-For": "192.0.2.7"}
        assert (web.get("/api/board", headers=headers).status_code, status(web)) == (expected, 401)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"user_header": "X-User"}, "needs --proxy"),
        ({"user_header": "X User:", "proxies": HERE}, "name of a header"),
        ({"proxies": (ip_network("0.0.0.0/0"),)}, "every address"),
        ({"proxy_role": "reader"}, "needs --user-header"),
        ({"session_hours": float("nan")}, "--session-hours"),
    ],
)
def test_settings_that_would_not_be_safe_are_refused(settings, cause):
    with pytest.raises(InputError, match=cause):
        Access(**settings)
