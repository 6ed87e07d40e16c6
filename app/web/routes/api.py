"""The JSON API, for permit systems."""

import json
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, Depends, File, Form, HTTPException, Request, UploadFile
from starlette.responses import Response

from prestart.extract.package.members import Member, packed
from prestart.facts.desk import DeskRecord
from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_PACKAGE_BYTES, limit_for
from prestart.log.entry import NOT_CHECKED, Draft, Entry
from prestart.log.jobs.acts import standing_confirmations
from prestart.log.record import check_draft, said_by
from prestart.log.search import acts_on
from prestart.log.serialise import report_part
from prestart.log.store import DecisionLog
from prestart.web import api_schema
from prestart.web.desk.board.card import Card
from prestart.web.desk.uploads.dropped import MAX_NAME, label_of
from prestart.web.pages import ThisPage
from prestart.web.requirements import MAX_FORM_BYTES, requires
from prestart.web.routes.parameters import entry_of
from prestart.web.views.corrections import corrections_json
from prestart.web.views.overview import Overview
from prestart.web.views.package import logged_report

DESCRIPTION = (
    "Checks that a package carries every control that it requires. No route issues a permit or authorises work. "
    "Unless the desk is open to its own machine, send a token as `Authorization: Bearer TOKEN`."
)
router = APIRouter(prefix="/api", responses=api_schema.REFUSALS)
documentation = APIRouter()


def _text(description: str) -> Any:
    return Form(description=description, max_length=MAX_NAME)


async def _files_in_their_field(request: Request) -> None:
    """A file in any other field would be left out of the package without a word."""
    for field, value in (await request.form()).multi_items():
        if field == "file" and isinstance(value, str):
            raise InputError("`file` was sent as text: send it as a file with a name, as in `curl -F file=@permit.pdf`")
        if field != "file" and not isinstance(value, str):
            raise InputError(f"`{label_of(field)}` holds a file: send each file of the package as a part named `file`")


@router.post(
    "/check",
    response_model=api_schema.Report,
    responses=api_schema.CHECKED,
    operation_id="check",
    summary="Check one package",
    dependencies=[Depends(_files_in_their_field)],
)
@requires(body=MAX_PACKAGE_BYTES + MAX_FORM_BYTES)
def check(
    page: ThisPage,
    file: Annotated[
        list[UploadFile], File(description="The package: one file, zip or email, or a part for each file.")
    ],
    start: Annotated[str, _text("When work is due to begin, such as 2026-09-17T10:00:00Z.")] = "",
    package: Annotated[str, _text("Its id. The first file's stem, if not given.")] = "",
    asset: Annotated[str, _text("The asset that the desk has it down for.")] = "",
    job: Annotated[str, _text("The job, in the desk's words.")] = "",
) -> Response:
    """Gives the line that `prestart check --format json` prints, with status 200 whether or not the package is held.

    The check is logged, and the header `Prestart-Entry` has the entry's number. It is compared with the permits on
    the board, and does not go there itself. `start` is needed unless the scheme has no use for one.
    """
    desk, name = page.desk, Path(label_of(file[0].filename or ""))
    checker = desk.current_checker()
    if checker.scheme.needs_start and not start.strip():
        raise InputError("give `start`, the moment that work is due to begin: it is never taken from the clock")
    if start.strip():
        checker.start_of(start)
    members = [_member_from(each) for each in file]
    name, data = (name, members[0].data) if len(members) == 1 else (Path(f"{name.stem}.zip"), packed(members))
    record = DeskRecord(
        id=package.strip() or name.stem, file=name, asset=asset.strip(), job=job.strip(), work_start=start
    )
    outcome, draft = desk.check_beside_the_board(record, data).try_step(partial(check_draft, checker))
    by = said_by(page.signed_in, None) if page.signed_in else {}
    entry = desk.log.append(Draft(draft.statement.model_copy(update=by), draft.parts))
    headers = {"Prestart-Entry": str(entry.number)}
    return Response(report_part(outcome.to_json()), 200 if outcome.report else 422, headers, "application/json")


def _member_from(file: UploadFile) -> Member:
    name = label_of(file.filename or "")
    if len(data := file.file.read(limit_for(name) + 1)) > limit_for(name):
        raise HTTPException(413, f"{name}: it is larger than the limit of {limit_for(name):,} bytes")
    return Member(name, data)


@router.get("/board", response_model=api_schema.Board, operation_id="board", summary="List the board")
def board(page: ThisPage) -> Response:
    """The newest decision on each package, worst first."""
    desk = page.desk
    reading = [*desk.intake.waiting]
    entries = [_card_json(desk.log, card) for card in Overview(desk.cards().values()).cards]
    return _json({"entries": entries, "being_read": reading})


@router.get("/entries/{number}", response_model=api_schema.Entry, operation_id="entry", summary="Fetch a log entry")
def entry(page: ThisPage, number: int) -> Response:
    """With its report as it was logged."""
    return _json(_entry_json(page.desk.log, entry_of(page.desk, number)))


@documentation.api_route("/openapi.json", methods=["GET", "HEAD"])
def openapi(page: ThisPage, request: Request) -> dict[str, Any]:
    is_open, needs_start = page.server.auth.is_open(), page.desk.checker.scheme.needs_start
    return api_schema.for_this_desk(request.app.openapi(), is_open=is_open, needs_start=needs_start)


@documentation.get("/api")
def reference(page: ThisPage, request: Request) -> Response:
    return page.show("api.html", spec=openapi(page, request), address=str(request.base_url))


def _card_json(log: DecisionLog, card: Card) -> dict[str, Any]:
    decision = _entry_json(log, card.entry) | {"cleared_by": card.cleared_by}
    if not card.is_awaited:
        return decision
    return decision | {
        "outcome": NOT_CHECKED,
        "report": card.outcome.to_json(),
        "confirmed_by": [],
        "confirmations": [],
    }


def _entry_json(log: DecisionLog, entry: Entry) -> dict[str, Any]:
    later, confirmations = acts_on(log, entry), standing_confirmations(log, entry)
    return {
        **entry.listed().to_json(),
        "confirmed_by": [act.person for act in confirmations],
        "confirmations": [act.to_json() for act in confirmations],
        "cleared_by": entry.cleared_by,
        "corrections": corrections_json(log, entry.number),
        "permit": entry.permit,
        "later": [act.to_json() for act in later],
        "report": logged_report(log, entry),
    }


def _json(content: dict[str, Any]) -> Response:
    return Response(json.dumps({"format": api_schema.API_FORMAT, **content}), media_type="application/json")
