"""What a person can do on a package's page. A refusal of any kind shows the page again, with what was typed."""

from collections.abc import Callable
from functools import partial
from typing import Unpack

from fastapi import APIRouter
from starlette.responses import Response

from prestart.facts.errors import InputError, PrestartError
from prestart.facts.limits import MAX_FILE_BYTES
from prestart.web.accounts.roles import READER
from prestart.web.desk.board.card import Card
from prestart.web.desk.board.log import OutOfDate
from prestart.web.pages import Form, Page, Posted, Signature, ThisPage
from prestart.web.requirements import MAX_FORM_BYTES, requires
from prestart.web.routes.package import refused
from prestart.web.routes.parameters import entry_of, newest_of, start_from

router = APIRouter(prefix="/entries/{number}")


@router.post("/confirm")
def confirm(page: ThisPage, number: int, form: Posted) -> Response:
    return _perform(page, number, form, "Not confirmed", page.desk.confirm, "#next")


@router.post("/start")
def move_start(page: ThisPage, number: int, form: Posted) -> Response:
    def act(number: int, **by: Unpack[Signature]) -> Card:
        return page.desk.move_start(number, start_from(form.text("start"), form.text("zone")), **by)

    return _perform(page, number, form, "The start was not moved", act)


@router.post("/suspend")
def suspend(page: ThisPage, number: int, form: Posted) -> Response:
    return _perform(page, number, form, "Not suspended", page.desk.suspend)


@router.post("/resume")
def resume(page: ThisPage, number: int, form: Posted) -> Response:
    return _perform(page, number, form, "Not resumed", page.desk.resume)


@router.post("/take-off")
def take_off(page: ThisPage, number: int, form: Posted) -> Response:
    return _perform(page, number, form, "Not taken off", lambda number, **by: page.desk.remove([number], **by))


@router.post("/answer")
def answer(page: ThisPage, number: int, form: Posted) -> Response:
    act = partial(page.desk.answer, question=form.text("question"), answer=form.text("answer"))
    return _perform(page, number, form, "Not answered", act)


@router.post("/undo")
def undo(page: ThisPage, number: int, form: Posted) -> Response:
    """Here `number` is the entry of the act itself."""
    return _perform(page, number, form, "Not undone", page.desk.undo)


@router.post("/photograph")
@requires(READER, body=MAX_FILE_BYTES + MAX_FORM_BYTES)
def add_photograph(page: ThisPage, number: int, form: Posted) -> Response:
    def act(number: int, **by: Unpack[Signature]) -> Card:
        if len(files := form.files("file", MAX_FILE_BYTES)) != 1:
            raise InputError("take or choose one photograph")
        return page.desk.attach(number, *files[0], **by)

    return _perform(page, number, form, "The photograph was not added", act)


def _perform(
    page: Page, number: int, form: Form, failure: str, act: Callable[..., Card | None], anchor: str = ""
) -> Response:
    entry = entry_of(page.desk, number)
    try:
        card = act(number, **page.signature(form))
    except PrestartError as error:
        status = 409 if isinstance(error, OutOfDate) else 422 if isinstance(error, InputError) else 503
        return refused(page, entry, f"{failure}: {error}.", form, status=status)
    # A crew stays at the address that always opens the permit as it now stands.
    where = "permits" if form.text("at") == "permits" else "entries"
    return page.go(f"/{where}/{(card.entry if card else newest_of(page.desk, number)).number}{anchor}")
