"""What a handler is given of a request, and how it renders a page."""

from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache, cached_property
from http import HTTPStatus
from typing import Annotated, Any, TypedDict

from fastapi import Depends, Request
from jinja2 import ChoiceLoader, Environment, PackageLoader, pass_context
from jinja2.runtime import Context
from starlette.datastructures import FormData, UploadFile
from starlette.responses import HTMLResponse, RedirectResponse

from prestart.checking.particulars import window_of
from prestart.facts.limits import MAX_PACKAGE_BYTES
from prestart.facts.person import Person
from prestart.facts.plurals import counted
from prestart.render import html
from prestart.rules.program import PACKAGE
from prestart.rules.scheme import SATISFIED
from prestart.web.access import Access
from prestart.web.accounts.authentication import Authenticator
from prestart.web.accounts.roles import READER, Visitor
from prestart.web.desk.corrections.field_text import in_words, zone_of
from prestart.web.desk.desk import MAX_NAME, MAX_REASON, Desk
from prestart.web.desk.samples import Samples
from prestart.web.views import overview, package, rulebook, timeline, times

SAMPLES = "/samples"
MAX_FILES, MAX_FIELDS = 1_000, 20_000


class Signature(TypedDict):
    """Who acts, and why. Every act of the desk takes these."""

    person: Person
    why: str


@dataclass(frozen=True)
class ServerState:
    """All that one server holds."""

    desk: Desk
    samples: Samples
    access: Access
    # It chooses what a page shows first. No verdict depends on it.
    clock: Callable[[], datetime] = lambda: datetime.now(UTC)

    @cached_property
    def auth(self) -> Authenticator:
        return Authenticator(self.access, self.desk.log.path)


@dataclass(frozen=True)
class Page:
    server: ServerState
    # What the addresses of this desk's pages start with: nothing, or that of the samples.
    base: str
    visitor: Visitor

    @property
    def desk(self) -> Desk:
        return self.server.samples.desk() if self.base else self.server.desk

    def show(self, template: str, status: int = 200, **values: Any) -> HTMLResponse:
        scheme = self.server.desk.checker.scheme
        common = {"page": self, "base": self.base, "scheme": scheme, "is_refusal": status >= 400}
        text = templates().get_template(template).render(common | values)
        return HTMLResponse(text, status)

    def refuse(self, status: int, cause: str) -> HTMLResponse:
        template = "refusal.html" if self.may(READER) else "account/refused.html"
        return self.show(template, status, title=HTTPStatus(status).phrase, cause=cause)

    @property
    def signed_in(self) -> Person | None:
        return self.visitor.person

    def person(self, form: "Form") -> Person:
        return self.signed_in or Person(form.text("person").strip())

    def signature(self, form: "Form") -> Signature:
        return {"person": self.person(form), "why": form.text("why")}

    def may(self, role: str) -> bool:
        """Only decides what a page offers. It is the guard that refuses."""
        return self.visitor.may(role)

    def go(self, path: str) -> RedirectResponse:
        return RedirectResponse(self.base + path, 303)


async def page_of(request: Request) -> Page:
    server: ServerState = request.state.server
    is_sample = request.scope["path"].startswith(f"{SAMPLES}/") and server.samples.exist
    return Page(server, SAMPLES if is_sample else "", request.state.visitor)


@dataclass(frozen=True)
class Form:
    _data: FormData

    def text(self, name: str) -> str:
        return next(iter(self.texts(name)), "")

    def texts(self, name: str) -> list[str]:
        return [value for value in self._data.getlist(name) if isinstance(value, str)]

    def all_texts(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for name, value in self._data.multi_items():
            found.setdefault(name, []).extend([value] if isinstance(value, str) else [])
        return found

    def files(self, name: str, limit: int = MAX_PACKAGE_BYTES) -> list[tuple[str, bytes]]:
        """Each file's name as it was sent, and its bytes, cut at one past the limit."""
        sent = (value for value in self._data.getlist(name) if isinstance(value, UploadFile))
        return [(file.filename or "", file.file.read(limit + 1)) for file in sent if file.filename or file.size]


async def _form_of(request: Request) -> AsyncIterator[Form]:
    async with request.form(max_files=MAX_FILES, max_fields=MAX_FIELDS) as data:
        yield Form(data)


ThisPage = Annotated[Page, Depends(page_of)]
Posted = Annotated[Form, Depends(_form_of)]


@cache
def templates() -> Environment:
    reports = html.environment()
    own = reports.overlay(loader=ChoiceLoader([PackageLoader("prestart.web"), PackageLoader("prestart.render")]))
    views = {"overview": overview, "packages": package, "rulebook": rulebook, "timeline": timeline}
    names = {"PACKAGE": PACKAGE, "SATISFIED": SATISFIED, "MAX_NAME": MAX_NAME, "MAX_REASON": MAX_REASON}
    functions = {"zone_of": zone_of, "zone_names": times.zone_names, "window_of": window_of, "in_words": in_words}
    own.globals = {**reports.globals, **views, **names, **functions}
    own.filters = {**reports.filters, "logged": _logged, "sentence": _sentence, "counted": counted}
    return own


@pass_context
def _logged(context: Context, moment: str | datetime, start: str | datetime | None = None) -> str:
    """Where the site has no zone, it is at the offset of `start`, or of the start of the entry that the page shows."""
    card = getattr(context.get("view"), "card", None)
    start = start or getattr(card.entry if card else context.get("entry"), "work_start", None)
    return times.labelled(moment, context["page"].desk.checker.site.zone, start)


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
