"""The role that a route needs and the largest body that it takes. The guard holds every request to them."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar

from fastapi.routing import RouteContext
from starlette.routing import Match
from starlette.types import Scope

from prestart.web.accounts.roles import COORDINATOR, READER

MAX_FORM_BYTES = 1_000_000
MAX_UPLOAD_BYTES = 100_000_000

Handler = TypeVar("Handler", bound=Callable[..., Any])


class Requirements(NamedTuple):
    role: str
    # The most bytes that its body may have.
    body: int


def requires(role: str | None = None, *, body: int = MAX_FORM_BYTES) -> Callable[[Handler], Handler]:
    """Overrides the defaults, by which GET needs a reader and all else a coordinator."""

    def declare(handler: Handler) -> Handler:
        vars(handler)["requires"] = (role, body)
        return handler

    return declare


def requirements_of(routes: Iterable[RouteContext], scope: Scope) -> Requirements:
    """The first route that matches is the one that the router will choose."""
    handler = next((route.endpoint for route in routes if route.matches(scope)[0] == Match.FULL), None)
    role, body = getattr(handler, "requires", (None, MAX_FORM_BYTES))
    return Requirements(role or (READER if scope["method"] in ("GET", "HEAD") else COORDINATOR), body)
