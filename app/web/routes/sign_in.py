"""Signing in, signing out, and changing one's own password."""

import re
from typing import Annotated
from urllib.parse import parse_qsl

from fastapi import APIRouter, Query, Request
from starlette.responses import Response

from prestart.facts.errors import InputError
from prestart.web.accounts.authentication import SIGN_IN
from prestart.web.accounts.passwords import SHORTEST_PASSWORD
from prestart.web.accounts.rate_limit import TooManyTries
from prestart.web.accounts.roles import ANYONE, READER, STRANGER
from prestart.web.pages import Page, Posted, ThisPage
from prestart.web.requirements import MAX_FORM_BYTES, requires

router = APIRouter()
# Browsers take `//x` and `/\x` for another site, and pass over tabs and line ends in an address.
_OWN_ADDRESS = re.compile(r"/(?![/\\])[^\x00-\x1f\x7f\ud800-\udfff]*")
_LONGEST_ADDRESS = 8_000


@router.get(SIGN_IN)
@requires(ANYONE)
def sign_in_form(page: ThisPage, onward: Annotated[str, Query(alias="next")] = "/", out: bool = False) -> Response:
    return _sign_in_page(page, 200, onward, is_out=out) if page.visitor == STRANGER else page.go(_local_path(onward))


@router.post(SIGN_IN)
@requires(ANYONE, body=2 * MAX_FORM_BYTES)
def sign_in(page: ThisPage, form: Posted, request: Request) -> Response:
    auth, name, unsent = page.server.auth, form.text("name"), form.text("unsent")
    onward = _local_path(form.text("next"))
    redirect, by_token = page.go(onward), bool(form.texts("token"))
    again = {"name": name, "unsent": unsent, "by_token": by_token}
    try:
        if by_token:
            is_in = auth.sign_in_by_token(request, redirect, form.text("token"))
        else:
            is_in = auth.sign_in(request, redirect, name, form.text("password"))
    except TooManyTries as error:
        refusal = _sign_in_page(page, 429, onward, cause=str(error), **again)
        refusal.headers["Retry-After"] = str(error.seconds)
        return refusal
    if is_in:
        return _resend_page(page, redirect, onward, unsent) if unsent else redirect
    cause = "that is not the access token" if by_token else "the name or password is wrong, or the account is disabled"
    return _sign_in_page(page, 403, onward, cause=cause, **again)


@router.post("/sign-out")
@requires(ANYONE)
def sign_out(page: ThisPage) -> Response:
    response = page.go(f"{SIGN_IN}?out=1")
    page.server.auth.sign_out(page.visitor, response)
    return response


@router.get("/account")
def account(page: ThisPage, changed: bool = False) -> Response:
    return _account_page(page, 200, is_changed=changed) if page.signed_in else page.go("/")


@router.post("/account/password")
@requires(READER)
def change_password(page: ThisPage, form: Posted) -> Response:
    if not (page.signed_in and page.visitor.session):
        raise InputError("you did not sign in with a password, so there is none to change here")
    try:
        if form.text("new password") != form.text("new password again"):
            raise InputError("the two new passwords differ")
        page.server.auth.change_password(page.visitor, form.text("password"), form.text("new password"))
    except (InputError, TooManyTries) as error:
        return _account_page(page, 429 if isinstance(error, TooManyTries) else 422, cause=str(error))
    return page.go("/account?changed=1")


async def interrupted(page: Page, request: Request, address: str) -> Response:
    """The sign-in page for a form that was sent after its session had ended. It carries any that has no files."""
    is_plain = request.headers.get("content-type", "").startswith("application/x-www-form-urlencoded")
    sent = (await request.body()).decode(errors="replace") if is_plain else ""
    if any("password" in name for name, _ in parse_qsl(sent)):
        return _sign_in_page(page, 401, "/account")
    return _sign_in_page(page, 401, address, unsent=sent) if sent else page.show("account/refused.html", 401, cause="")


def _resend_page(page: Page, redirect: Response, onward: str, unsent: str) -> Response:
    """Offers to send the form again. That is not done unasked, since someone else may have signed in."""
    offer = page.show("account/unsent.html", onward=onward, fields=parse_qsl(unsent, keep_blank_values=True))
    offer.raw_headers += [header for header in redirect.raw_headers if header[0] == b"set-cookie"]
    return offer


def _sign_in_page(page: Page, status: int, onward: str, **values: object) -> Response:
    blank = {"name": "", "unsent": "", "cause": "", "by_token": False, "is_out": False}
    has_accounts = page.server.auth.accounts.are_in_use()
    return page.show(
        "account/sign_in.html", status, onward=_local_path(onward), has_accounts=has_accounts, **blank | values
    )


def _account_page(page: Page, status: int, *, cause: str = "", is_changed: bool = False) -> Response:
    return page.show("account/account.html", status, cause=cause, is_changed=is_changed, shortest=SHORTEST_PASSWORD)


def _local_path(address: str) -> str:
    """The address if it is on this site, or else the front page."""
    return address if len(address) <= _LONGEST_ADDRESS and _OWN_ADDRESS.fullmatch(address) else "/"
