"""A logged package's downloads: its files, pictures of their pages, and its evidence pack."""

from urllib.parse import quote

from fastapi import APIRouter, HTTPException
from starlette.responses import Response

from prestart.pack.job import job_of
from prestart.pack.make import file_name, pack_of
from prestart.web.desk.board.log import logged_package
from prestart.web.desk.desk import Desk
from prestart.web.page_pictures import picture_of
from prestart.web.pages import ThisPage
from prestart.web.routes.parameters import entry_of
from prestart.web.views.files import members_in

router = APIRouter(prefix="/entries/{number}")


@router.get("/document")
def document(page: ThisPage, number: int) -> Response:
    name, data = _document(page.desk, number)
    is_a_folder = not name.rpartition(".")[2].isalpha() or "." not in name
    return _download(name + ".zip" * (is_a_folder and data.startswith(b"PK")), data)


@router.get("/files/{position}")
def file(page: ThisPage, number: int, position: int) -> Response:
    return _download(*_file(page.desk, number, position))


@router.get("/files/{position}/pages/{leaf}")
def picture(page: ThisPage, number: int, position: int, leaf: int) -> Response:
    return Response(picture_of(_file(page.desk, number, position)[1], leaf), media_type="image/jpeg")


@router.get("/attachment")
def attachment(page: ThisPage, number: int) -> Response:
    return _download(*_attachment(page.desk, number))


@router.get("/attachment/picture")
def attached_picture(page: ThisPage, number: int, leaf: int = 1) -> Response:
    return Response(picture_of(_attachment(page.desk, number)[1], leaf), media_type="image/jpeg")


@router.get("/pack")
def pack(page: ThisPage, number: int, chain: bool = False) -> Response:
    log = page.desk.log
    job = job_of(log, entry_of(page.desk, number).number)
    disposition = {"Content-Disposition": f'attachment; filename="{file_name(job)}"'}
    return Response(pack_of(log, job, with_chain=chain), media_type="application/zip", headers=disposition)


def _attachment(desk: Desk, number: int) -> tuple[str, bytes]:
    entry = entry_of(desk, number)
    if not entry.attachment:
        raise HTTPException(404, f"entry {number} added no file")
    return entry.attachment, desk.log.part(entry, "attachment")


def _document(desk: Desk, number: int) -> tuple[str, bytes]:
    entry = entry_of(desk, number)
    if "document" not in entry.parts:
        raise HTTPException(404, f"entry {number} has no document")
    record, data = logged_package(desk.log, entry)
    return record.file.name, data or b""


def _file(desk: Desk, number: int, position: int) -> tuple[str, bytes]:
    name, data = _document(desk, number)
    members = members_in(data, name)
    if not 0 <= position < len(members):
        raise HTTPException(404, f"entry {number} has no such file")
    return members[position].name.rpartition("/")[2] or name, members[position].data


def _download(name: str, data: bytes) -> Response:
    """Always a download, so that no package is ever taken for a page of ours."""
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='', errors='replace')}"
    return Response(data, media_type="application/octet-stream", headers={"Content-Disposition": disposition})
