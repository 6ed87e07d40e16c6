"""What a person can do on a package's page. A refusal of any kind shows the page again, with what was typed."""

from collections.abc import Callable

from fastapi import APIRouter
from starlette.responses import Response

from prestart.facts.errors import InputError, PrestartError
from prestart.facts.limits import MAX_FILE_BYTES
from prestart.facts.person import Person
from prestart.web.desk.board.card import Card
from prestart.web.desk.board.log import OutOfDate
from prestart.web.desk.corrections.field_text import start_from
from prestart.web.pages import Form, Page, Posted, ThisPage
from prestart.web.requirements import MAX_FORM_BYTES, READER, requires
from prestart.web.routes.package import entry_of, newest_of, refused

router = APIRouter(prefix="/entries/{number}")


@router.post("/confirm")
def confirm(page: ThisPage, number: int, form: Posted) -> Response:
    def act(person: Person, why: str) -> None:
        page.desk.confirm(number, person=person, why=why)

    return _done(page, number, form, "Not confirmed", act, "#next")


@router.post("/start")
def move_start(page: ThisPage, number: int, form: Posted) -> Response:
    def act(person: Person, why: str) -> Card:
        return page.desk.move_start(number, start_from(form.text("start"), form.text("zone")), person=person, why=why)

    return _done(page, number, form, "The start was not moved", act)


@router.post("/suspend")
def suspend(page: ThisPage, number: int, form: Posted) -> Response:
    return _done(page, number, form, "Not suspended", lambda who, why: page.desk.suspend(number, person=who, why=why))


@router.post("/resume")
def resume(page: ThisPage, number: int, form: Posted) -> Response:
    return _done(page, number, form, "Not resumed", lambda who, why: page.desk.resume(number, person=who, why=why))


@router.post("/take-off")
def take_off(page: ThisPage, number: int, form: Posted) -> Response:
    def act(person: Person, why: str) -> None:
        page.desk.remove([number], person=person, why=why)

    return _done(page, number, form, "Not taken off", act)


@router.post("/answer")
def answer(page: ThisPage, number: int, form: Posted) -> Response:
    def act(person: Person, why: str) -> Card | None:
        return page.desk.answer(number, form.text("question"), form.text("answer"), person=person, why=why)

    return _done(page, number, form, "Not answered", act)


@router.post("/undo")
def undo(page: ThisPage, number: int, form: Posted) -> Response:
    """Here `number` is the entry of the act itself."""
    return _done(page, number, form, "Not undone", lambda who, why: page.desk.undo(number, person=who, why=why))


@router.post("/photograph")
@requires(READER, body=MAX_FILE_BYTES + MAX_FORM_BYTES)
def add_photograph(page: ThisPage, number: int, form: Posted) -> Response:
    def act(person: Person, why: str) -> Card:
        if len(files := form.files("file", MAX_FILE_BYTES)) != 1:
            raise InputError("take or choose one photograph")
        return page.desk.attach(number, *files[0], person=person, why=why)

    return _done(page, number, form, "The photograph was not added", act)


def _done(
    page: Page, number: int, form: Form, failure: str, act: Callable[[Person, str], Card | None], anchor: str = ""
) -> Response:
    entry = entry_of(page.desk, number)
    try:
        card = act(page.person(form), form.text("why"))
    except PrestartError as error:
        status = 409 if isinstance(error, OutOfDate) else 422 if isinstance(error, InputError) else 503
        return refused(page, entry, f"{failure}: {error}.", form, status=status)
    # A crew stays at the address that always opens the permit as it now stands.
    where = "permits" if form.text("at") == "permits" else "entries"
    return page.go(f"/{where}/{(card.entry if card else newest_of(page.desk, number)).number}{anchor}")
