"""What is done to a form by name: approving it, withdrawing or retiring it, and deciding its standing answers."""

from collections.abc import Callable
from functools import partial

from fastapi import APIRouter
from starlette.responses import Response

from prestart.facts.errors import InputError
from prestart.facts.person import Person
from prestart.teaching import lifecycle, standing_answers
from prestart.teaching.folder import FormFolder
from prestart.web.accounts.roles import APPROVER
from prestart.web.desk.desk import check_name_and_reason
from prestart.web.pages import Form, Page, Posted, ThisPage
from prestart.web.requirements import requires
from prestart.web.routes.form_editor import form_page, show
from prestart.web.routes.forms import address_of, folder_of, library_of
from prestart.web.views.form import FormView

router = APIRouter(prefix="/forms/{name}")


@router.get("/approve")
def review(page: ThisPage, name: str) -> Response:
    return _review(page, folder_of(page, name))


def _review(page: Page, folder: FormFolder, refusal: InputError | None = None, person: str = "") -> Response:
    return show(page, "forms/approval.html", FormView(folder), refusal, person=person)


@router.post("/approve")
@requires(APPROVER)
def approve(page: ThisPage, name: str, form: Posted) -> Response:
    folder = folder_of(page, name)

    def act(by: Person) -> None:
        if twin := FormView(folder).twin:
            raise InputError(f"its print is the same as that of {twin.name}: change that form, or retire it first")
        lifecycle.approve(folder, folder.working_file, form.text("digest"), by, replaces=form.text("replaces"))

    refusal = _attempt(page, form, act)
    return _review(page, folder, refusal, form.text("person")) if refusal else page.go(address_of(folder))


@router.post("/withdraw")
@requires(APPROVER)
def withdraw(page: ThisPage, name: str, form: Posted) -> Response:
    return _act(page, name, form, lambda folder, by: lifecycle.withdraw(folder, by, why=form.text("why")))


@router.post("/retire")
@requires(APPROVER)
def retire(page: ThisPage, name: str, form: Posted) -> Response:
    return _act(page, name, form, lambda folder, by: lifecycle.retire(folder, by, why=form.text("why")))


@router.post("/answers/{number}/approve")
@requires(APPROVER)
def accept(page: ThisPage, name: str, number: int, form: Posted) -> Response:
    return _act(page, name, form, lambda folder, by: standing_answers.accept(folder, number, form.text("digest"), by))


@router.post("/answers/{number}/refuse")
@requires(APPROVER)
def refuse(page: ThisPage, name: str, number: int, form: Posted) -> Response:
    return _act(page, name, form, lambda folder, by: standing_answers.refuse(folder, number, by, why=form.text("why")))


@router.post("/discard")
def discard(page: ThisPage, name: str, form: Posted) -> Response:
    if name not in library_of(page).folders:
        return page.go("/forms")
    return _act(page, name, form, lambda folder, by: lifecycle.discard(folder, form.text("digest"), by))


def _act(page: Page, name: str, form: Form, act: Callable[[FormFolder, Person], None]) -> Response:
    folder = folder_of(page, name)
    if refusal := _attempt(page, form, partial(act, folder)):
        return form_page(page, folder, refusal, form.all_texts())
    return page.go(address_of(folder) if folder.path.is_dir() else "/forms")


def _attempt(page: Page, form: Form, act: Callable[[Person], None]) -> InputError | None:
    """The board is read again before this returns."""
    person = page.person(form)
    try:
        check_name_and_reason(person, form.text("why"))
        with page.desk.changing_the_site():
            act(person)
    except InputError as refusal:
        return refusal
    return None
