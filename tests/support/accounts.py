"""Accounts for a desk under test."""

from io import StringIO
from unittest.mock import patch

from argon2 import PasswordHasher

from prestart.web.accounts.store import Accounts
from support.logs import prestart
from support.web import Client

PASSWORD = "an invented password"
RITA, COLIN, APRIL = "Rita Reader", "Colin Coordinator", "April Approver"
STAFF = {RITA: "reader", COLIN: "coordinator", APRIL: "approver"}
CHEAP = PasswordHasher(time_cost=1, memory_cost=8, parallelism=1)


def user(log, *words, password=PASSWORD):
    with patch("sys.stdin", StringIO(f"{password}\n")):
        return prestart("user", *words, "--log", log)


def add_staff(log, staff=STAFF):
    for name, role in staff.items():
        Accounts.of(log).add(name, role, CHEAP.hash(PASSWORD))


def token_of(log, name):
    return prestart("token", "add", name, "--log", log).text.strip()


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def another(web, **headers):
    """A client of the same desk, with no cookies."""
    client = Client(web.base_url, web.server)
    client.headers.update(headers)
    return client


def sign_in(web, name, password=PASSWORD, **fields):
    return web.post("/sign-in", data={"name": name, "password": password} | fields, follow_redirects=False)


def signed_in(web, name):
    client = another(web)
    assert sign_in(client, name).status_code == 303
    return client


def sign_in_at(page, name, password=PASSWORD):
    """In a browser that shows the sign-in page."""
    page.get_by_label("Name", exact=True).fill(name)
    page.get_by_label("Password", exact=True).fill(password)
    with page.expect_navigation():
        page.get_by_role("button", name="Sign in", exact=True).click()
