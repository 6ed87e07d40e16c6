"""Puts the routes, the guard and the desk together, and serves them."""

import logging
import socket
import ssl
from asyncio import CancelledError
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import cache

import uvicorn
from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.responses import Response
from starlette.routing import Router
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from prestart.facts.crashes import Crash, crash_of
from prestart.facts.errors import InputError, PrestartError
from prestart.log.entry import LogError
from prestart.log.store import release
from prestart.web.accounts.store import AccountsUnusable
from prestart.web.desk.board.log import OutOfDate
from prestart.web.desk.live_board import SiteUnusable
from prestart.web.guard import ACCOUNTS_UNUSABLE, Guard, error_json, wants_json
from prestart.web.pages import SAMPLES, ServerState, page_of
from prestart.web.routes import (
    api,
    board,
    files,
    form_approval,
    form_editor,
    forms,
    log,
    package,
    package_acts,
    scheme,
    settle,
    sign_in,
    static,
    trends,
)

# The real desk and the samples' desk each have these.
_DESK_ROUTES = (board, package, package_acts, files, settle, log, scheme, trends, forms, form_editor, form_approval)
_SECONDS_TO_FINISH = 5
_LOG = logging.getLogger("prestart.web")


def application(server: ServerState, ready: Callable[[], None] = lambda: None) -> ASGIApp:
    @asynccontextmanager
    async def lifespan(_: object) -> AsyncIterator[None]:
        ready()
        yield
        server.samples.close()

    return Router(default=Guard(routed_app(server.samples.exist), server), lifespan=lifespan, redirect_slashes=False)


@cache
def routed_app(has_samples: bool) -> FastAPI:
    """It holds no state, so servers share it. The guard gives each request the state of its own server."""
    # FastAPI's own pages for the API fetch their scripts from elsewhere, so /api and /openapi.json are ours.
    app = FastAPI(
        title="prestart",
        version=release(),
        description=api.DESCRIPTION,
        openapi_url=None,
        # Addresses hold what people searched for, so no library may pass them on.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.include_router(api.router)
    for router in (api.documentation, static.router, sign_in.router, board.dropping):
        app.include_router(router, include_in_schema=False)
    for prefix in ("", SAMPLES) if has_samples else ("",):
        for module in _DESK_ROUTES:
            app.include_router(module.router, prefix=prefix, include_in_schema=False)
    for kind in (PrestartError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, _refusal)
    app.add_middleware(_without_tracebacks)
    return app


def listen(address: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((address, port), family=socket.AF_INET6 if ":" in address else socket.AF_INET)
    except (OSError, OverflowError) as error:
        raise InputError(f"the desk cannot listen on {address}, port {port}: {error}") from error
    # Connections inherit it. asyncio would not set it on them, and each small answer would wait 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def server_for(app: ASGIApp, tls: ssl.SSLContext | None = None) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        log_level="warning",
        ws="none",
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=_SECONDS_TO_FINISH,
        ssl_context_factory=(lambda *_: tls) if tls else None,
    )
    return uvicorn.Server(config)


def _without_tracebacks(app: ASGIApp) -> ASGIApp:
    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        has_begun = False

        async def watched(message: Message) -> None:
            nonlocal has_begun
            has_begun = True
            await send(message)

        try:
            await app(scope, receive, watched)
            return
        except ClientDisconnect:
            refusal: Exception = HTTPException(400, "the request was cut short")
        except CancelledError:
            # The server gives up on an upload that has stalled, once it has been told to stop.
            refusal = HTTPException(503, "the desk is stopping")
        except Exception as error:
            refusal = crash_of("the request", error)
            _LOG.error("%s", refusal)
        if not has_begun:
            await (await _refusal(Request(scope), refusal))(scope, receive, send)

    return answer


async def _refusal(request: Request, error: Exception) -> Response:
    status, cause = _status_and_cause(error)
    if wants_json(request):
        refusal: Response = error_json(status, cause)
    else:
        refusal = (await page_of(request)).refuse(status, cause)
    refusal.headers.update(getattr(error, "headers", None) or {})
    return refusal


def _status_and_cause(error: Exception) -> tuple[int, str]:
    if isinstance(error, HTTPException):
        return error.status_code, error.detail
    if isinstance(error, RequestValidationError):
        return 422, "; ".join(f"`{fault['loc'][-1]}` cannot be used: {fault['msg']}" for fault in error.errors())
    if isinstance(error, Crash):
        return 500, str(error)
    if isinstance(error, AccountsUnusable):
        return 503, ACCOUNTS_UNUSABLE
    if isinstance(error, OutOfDate):
        return 409, str(error)
    return 503 if isinstance(error, LogError | SiteUnusable) else 422, str(error)
