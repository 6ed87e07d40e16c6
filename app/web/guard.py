"""What every request passes before a route sees it, and the headers that every answer carries.

It is the only place where a request is allowed or refused for who sent it.
"""

from contextlib import suppress
from urllib.parse import quote, urlencode

from fastapi import FastAPI
from fastapi.routing import iter_route_contexts
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, PlainTextResponse, RedirectResponse, Response
from starlette.types import Message, Receive, Scope, Send

from prestart.engine.report import REPORT_FORMAT
from prestart.facts.errors import InputError
from prestart.web.access import is_own_origin
from prestart.web.accounts.authentication import SIGN_IN, NotAdmitted
from prestart.web.accounts.rate_limit import TooManyTries
from prestart.web.accounts.roles import ANYONE, STRANGER
from prestart.web.accounts.store import AccountsUnusable
from prestart.web.pages import Page, ServerState
from prestart.web.requirements import Requirements, requirements_of
from prestart.web.routes.sign_in import interrupted

# A stranger is not told the cause, which names files.
ACCOUNTS_UNUSABLE = "the accounts cannot be used, so nobody is let in: `prestart user list` on its machine says why"
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    # Not no-referrer, under which a browser posts our own forms with no origin.
    "Referrer-Policy": "same-origin",
    # The Back button must not show a report that has since been replaced.
    "Cache-Control": "no-store",
}


class Guard:
    def __init__(self, app: FastAPI, server: ServerState) -> None:
        self.app, self._server, self._auth = app, server, server.auth
        self._routes = [*iter_route_contexts(app.routes)]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        required = requirements_of(self._routes, scope)
        request = Request(scope, _capped(receive, required.body))
        request.state.server, request.state.visitor = self._server, STRANGER
        answer = self._bad_origin(request) or await self._unauthorised(request, required)
        answer = answer or _oversized(request, required)
        await (answer or self.app)(scope, request.receive, send_with_headers)

    def _bad_origin(self, request: Request) -> Response | None:
        host = request.headers.get("host", "")
        if not self._server.access.knows_host(host):
            return _refused(request, 400, "the desk is not known by that host name: name it with serve --allow-host")
        if _is_from_another_site(request, host):
            return _refused(request, 403, "the request came from a page of another site")
        return None

    async def _unauthorised(self, request: Request, required: Requirements) -> Response | None:
        try:
            visitor = request.state.visitor = await run_in_threadpool(self._auth.visitor, request)
        except (AccountsUnusable, NotAdmitted, InputError, TooManyTries) as error:
            return None if required.role == ANYONE else self._authentication_failure(request, error)
        if visitor.may(required.role):
            return None
        if visitor == STRANGER:
            return await self._asked_to_sign_in(request)
        cause = f"that is for the role of {required.role}, and yours is {visitor.role}. Nothing was changed"
        return self._refusal_page(request, 403, cause)

    def _authentication_failure(self, request: Request, error: Exception) -> Response:
        if isinstance(error, TooManyTries):
            return _refused(request, 429, str(error), {"Retry-After": str(error.seconds)})
        if isinstance(error, AccountsUnusable):
            return self._refusal_page(request, 503, ACCOUNTS_UNUSABLE)
        return self._refusal_page(request, 403, str(error))

    async def _asked_to_sign_in(self, request: Request) -> Response:
        if _wants_a_page(request):
            query = request.scope["query_string"].decode("latin-1")
            address = quote(request.scope["path"], errors="replace") + (f"?{query}" if query else "")
            if request.method == "GET":
                return RedirectResponse(SIGN_IN + f"?{urlencode({'next': address})}" * (address != "/"), 303)
            with suppress(HTTPException, ClientDisconnect, AccountsUnusable):
                return await interrupted(Page(self._server, "", STRANGER), request, address)
        cause = "sign in, or give a token as `Authorization: Bearer TOKEN`"
        return _refused(request, 401, cause, {"WWW-Authenticate": "Bearer"})

    def _refusal_page(self, request: Request, status: int, cause: str) -> Response:
        if not _wants_a_page(request):
            return _refused(request, status, cause)
        return Page(self._server, "", request.state.visitor).refuse(status, cause)


def wants_json(request: Request) -> bool:
    return bool(request.scope["path"].startswith("/api/") or request.headers.get("accept") == "application/json")


def error_json(status: int, cause: str) -> JSONResponse:
    """A refusal has `may_start`, so that a client that overlooks the status still holds the job."""
    cause = cause.encode(errors="backslashreplace").decode()
    return JSONResponse({"format": REPORT_FORMAT, "may_start": False, "error": cause}, status)


def _wants_a_page(request: Request) -> bool:
    return "text/html" in request.headers.get("accept", "") and not wants_json(request)


def _is_from_another_site(request: Request, host: str) -> bool:
    """A program sends neither header. Another site may link to a page, and do no more."""
    headers = request.headers
    if "origin" in headers and not is_own_origin(headers["origin"], host):
        return True
    is_link = request.method == "GET" and headers.get("sec-fetch-dest") == "document"
    return headers.get("sec-fetch-site") in ("cross-site", "same-site") and not is_link


def _oversized(request: Request, required: Requirements) -> Response | None:
    declared = request.headers.get("content-length", "")
    is_too_large = declared.isdecimal() and int(declared) > required.body
    return _refused(request, 413, _too_large(required.body)) if is_too_large else None


def _capped(receive: Receive, limit: int) -> Receive:
    """Counts a body as it arrives, since a sender need not declare its length."""
    received = 0

    async def counted() -> Message:
        nonlocal received
        message = await receive()
        received += len(message.get("body", b""))
        if received > limit:
            raise HTTPException(413, _too_large(limit))
        return message

    return counted


def _too_large(limit: int) -> str:
    return f"the request is larger than the limit of {limit:,} bytes"


def _refused(request: Request, status: int, cause: str, headers: dict[str, str] | None = None) -> Response:
    refusal = error_json(status, cause) if wants_json(request) else PlainTextResponse(cause, status)
    refusal.headers.update(headers or {})
    return refusal
