"""The list of taught forms, and teaching a new one or a revision."""

import re
from typing import cast, get_args
from urllib.parse import quote

from fastapi import APIRouter
from starlette.exceptions import HTTPException
from starlette.responses import Response

from prestart.extract.package.unpack import members_of
from prestart.facts.errors import InputError, PrestartError
from prestart.facts.reading import Serves
from prestart.teaching.folder import FormFolder
from prestart.teaching.library import FormLibrary, Upload, plain_name
from prestart.web.desk.board.log import logged_package
from prestart.web.pages import Form, Page, Posted, ThisPage
from prestart.web.requirements import MAX_UPLOAD_BYTES, requires
from prestart.web.routes.parameters import entry_of
from prestart.web.views.form import listed

router = APIRouter(prefix="/forms")


def library_of(page: Page) -> FormLibrary:
    return FormLibrary(page.desk.current_checker())


def folder_of(page: Page, name: str) -> FormFolder:
    """The form with this folder name, or else with the name that reports give it."""
    library = library_of(page)
    named = (library.using(form.digest) for form in library.checker.forms if form.file.name == name)
    if folder := library.folders.get(name) or next(named, None):
        return folder
    raise HTTPException(404, f"there is no form called {name}")


def address_of(folder: FormFolder) -> str:
    return f"/forms/{quote(folder.name, safe='')}"


@router.get("")
def every_form(page: ThisPage) -> Response:
    library = library_of(page)
    return page.show("forms/list.html", forms=[*map(listed, library.folders.values())], home=library.home.absolute())


@router.get("/new")
def new_form(page: ThisPage, entry: int = 0, file: str = "", revises: str = "") -> Response:
    return _new(page, {"entry": str(entry or ""), "file": file, "revises": revises})


def _new(page: Page, typed: dict[str, str], fault: str = "") -> Response:
    files = list(_files_of(page, typed.get("entry", "")))
    names = list(library_of(page).folders)
    return page.show("forms/new.html", 422 if fault else 200, typed=typed, fault=fault, files=files, names=names)


def _files_of(page: Page, number: str) -> dict[str, bytes]:
    """The files of a logged package, by name."""
    if not (number.isdecimal() and len(number) < 12):
        return {}
    record, document = logged_package(page.desk.log, entry_of(page.desk, int(number)))
    if document is None:
        raise InputError(f"the log has no copy of {record.id} to teach from")
    members = members_of(document, record.file.name)
    return {record.file.name: document} if members is None else {it.name: it.data for it in members if not it.fault}


@router.post("")
@requires(body=MAX_UPLOAD_BYTES)
def teach(page: ThisPage, form: Posted) -> Response:
    library = library_of(page)
    try:
        blank, examples = form.files("blank"), [*_vouched_for(page, form), *form.files("example")]
        if not (blank or examples):
            raise InputError("give the blank form, a clean copy of it, or both")
        if (serves_as := form.text("serves_as") or "permit") not in get_args(Serves):
            raise InputError("choose what the form is for")
        revises = folder_of(page, form.text("revises")) if form.text("revises") else None
        stem = (blank or examples)[0][0].rpartition(".")[0].replace("\\", "/").rpartition("/")[2]
        name = form.text("name").strip() or (revises.name if revises else re.sub(r"(?i)[\W_]*blank", "", stem))
        if form.text("name").strip() and not plain_name(name):
            raise InputError("a form's name needs some Latin letters or digits, since its folder has that name too")
        folder = library.teach(name, blank, examples, cast(Serves, serves_as), revises)
    except PrestartError as error:
        typed = {name: "".join(texts[:1]) for name, texts in form.all_texts().items()}
        return _new(page, typed, str(error).replace("--blank", "blank"))
    return page.go(address_of(folder))


def _vouched_for(page: Page, form: Form) -> list[Upload]:
    """A permit shows what is required and safe only if a person says that it is clean."""
    files = _files_of(page, form.text("entry")) if form.text("is_clean") else {}
    return [(name, data) for name, data in files.items() if len(files) == 1 or name == form.text("file")]
