"""Every route of the application, tried as every kind of visitor. A new route is included by itself."""

import re
from contextlib import closing

import pytest
from fastapi.routing import iter_route_contexts
from selectolax.lexbor import LexborHTMLParser

from prestart.web.access import Access
from prestart.web.server import routed_app
from support.accounts import APRIL, COLIN, RITA, STAFF, add_staff, another, bearer, signed_in, token_of, user
from support.logs import prestart
from support.web import CLEAN, serving

SHARED = "an-invented-token-for-tests"
GONE, LATE = "Gus Gone", "Lena Late"
ROLES = ["nobody", "reader", "coordinator", "approver"]
# Written from docs/reference/server.md, and never from what the routes declare. The first that matches counts.
LEAST_ROLE = [
    (r"GET /static/\{name\}|(GET|POST) /sign-in|POST /sign-out", "nobody"),
    (r"GET /entries/\{number\}/reading", "coordinator"),
    (r"(GET|HEAD) .*", "reader"),
    (r"POST /(account/password|evaluation|entries/\{number\}/photograph)", "reader"),
    (r"POST /forms/\{name\}/.*(approve|withdraw|retire|refuse)", "approver"),
    (r".*", "coordinator"),
]


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    log = tmp_path_factory.mktemp("roles") / "decisions.log"
    with serving(log, access=Access(token=SHARED)) as web:
        add_staff(log, STAFF | {GONE: "approver", LATE: "approver"})
        web.headers.update(bearer(SHARED))
        web.put(CLEAN)
        yield web


@pytest.fixture(scope="module")
def routes(desk):
    found = iter_route_contexts(routed_app(True).routes)
    return [(method, route.path_format) for route in found for method in sorted(route.methods)]


def disabled(desk, client):
    assert client.get("/api/board").status_code == 200
    user(desk.desk.log.path, "disable", GONE)
    return client


def revoked(desk):
    client = with_token(desk, LATE)
    assert client.get("/api/board").status_code == 200
    prestart("token", "revoke", desk.server.auth.accounts.tokens()[-1].number, "--log", desk.desk.log.path)
    return client


def with_token(desk, name):
    return another(desk, **bearer(token_of(desk.desk.log.path, name)))


VISITORS = {
    "no sign-in": ("nobody", another),
    "a disabled user's token": ("nobody", lambda desk: disabled(desk, with_token(desk, GONE))),
    "a disabled user": ("nobody", lambda desk: disabled(desk, signed_in(desk, GONE))),
    "a revoked token": ("nobody", revoked),
    "a reader": ("reader", lambda desk: signed_in(desk, RITA)),
    "a reader's token": ("reader", lambda desk: with_token(desk, RITA)),
    "a coordinator": ("coordinator", lambda desk: signed_in(desk, COLIN)),
    "the shared token": ("coordinator", lambda desk: another(desk, **bearer(SHARED))),
    "an approver": ("approver", lambda desk: signed_in(desk, APRIL)),
}


def expected(role, method, path):
    said = f"{method} {path.removeprefix('/samples')}"
    least = next(least for pattern, least in LEAST_ROLE if re.fullmatch(pattern, said))
    return "let in" if ROLES.index(role) >= ROLES.index(least) else 401 if role == "nobody" else 403


@pytest.mark.parametrize("visitor", VISITORS)
def test_every_route_lets_in_exactly_the_roles_that_it_should(desk, routes, visitor):
    (role, make), entries = VISITORS[visitor], desk.entries()
    user(desk.desk.log.path, "enable", GONE)
    got = {}
    with closing(make(desk)) as client:
        for method, path in sorted(routes, key=lambda route: route[1] == "/sign-out"):
            # No entry, form or file has this name, so no route has much to do.
            answer = client.request(method, re.sub(r"\{\w+\}", "999", path), follow_redirects=False)
            assert answer.status_code < 500, (method, path, answer.text)
            is_refused = answer.status_code in (401, 403) and "text/html" not in answer.headers["Content-Type"]
            got[method, path] = answer.status_code if is_refused else "let in"
    assert got == {route: expected(role, *route) for route in routes}
    assert role in ROLES[2:] or desk.entries() == entries


def test_the_routes_that_are_tried_reach_each_rule_and_the_samples(routes):
    said = [" ".join(route) for route in routes]
    assert {"POST /samples/entries/{number}/confirm", "POST /api/check", "GET /openapi.json"} <= set(said)
    assert [pattern for pattern, _ in LEAST_ROLE if not any(re.fullmatch(pattern, each) for each in said)] == []


@pytest.mark.parametrize(
    "path", ["/none", "/board/", "//board", "/static/../board", "/static/%2e%2e/board", "/sign-in/"]
)
def test_an_address_that_is_no_route_needs_a_sign_in_too(desk, path):
    with another(desk) as stranger:
        assert stranger.get(f"{str(desk.base_url).rstrip('/')}{path}").status_code == 401


@pytest.mark.parametrize("name", [RITA, COLIN])
def test_no_page_offers_what_the_role_cannot_do(desk, routes, name):
    patterns = {re.sub(r"\{\w+\}", "[^/]+", path): path for method, path in routes if method == "POST"}
    seen, waiting, offered = set(), ["/samples/board", "/board"], set()
    with closing(signed_in(desk, name)) as client:
        while waiting:
            answer = client.get(waiting.pop())
            assert answer.status_code != 403, answer.url
            forms = LexborHTMLParser(answer.text).css("form[method=post]:has(button:not([type=button]))")
            offered |= {re.sub("[?#].*", "", form.attributes["action"]) for form in forms}
            offered |= set(re.findall(r'formaction="([^"?#]*)', answer.text))
            for link in re.findall(r'<a [^>]*href="(/[^"#]*)', answer.text):
                kind = re.sub(r"\d+|(?<==)[^&]*", "", link) if not re.search(r"/entries/\d+$", link) else link
                if kind not in seen and not re.search(r"/(query|scheme|trends|pack|why)\b", link):
                    seen.add(kind)
                    waiting.append(link.replace("&amp;", "&"))
    paths = {path for action in offered for pattern, path in patterns.items() if re.fullmatch(pattern, action)}
    assert "/sign-out" in paths
    assert {path for path in paths if expected(STAFF[name], "POST", path) != "let in"} == set()
