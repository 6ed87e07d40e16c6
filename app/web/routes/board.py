"""The board: looking at it, dropping files on it, and answering what it asks about them."""

from dataclasses import replace
from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Header, Query
from starlette.responses import JSONResponse, Response

from prestart.web.desk.board.card import flips_between
from prestart.web.desk.uploads.dropped import DroppedFile, as_one, folders_of, label_of
from prestart.web.pages import SAMPLES, Form, Page, Posted, ThisPage
from prestart.web.requirements import MAX_UPLOAD_BYTES, requires
from prestart.web.routes import shift
from prestart.web.routes.parameters import entries_in, entry_of, start_from, zone_from
from prestart.web.routes.shift import rows_on, state_of
from prestart.web.views.board_filter import BoardFilter, FilteredBoard, rows_of, starts_by_file
from prestart.web.views.overview import Overview, slipped_starts, what_if_card

router = APIRouter()
router.include_router(shift.router)
# Real packages never reach the samples' desk, so it has none of these routes.
dropping = APIRouter()
# A drop that is read within this time lands on a finished board, with no progress to watch.
_WAIT_SECONDS = 2.5


@dropping.get("/")
def front(page: ThisPage) -> Response:
    shows_samples = page.server.samples.exist and not page.desk.was_ever_used
    return board(replace(page, base=SAMPLES) if shows_samples else page, BoardFilter())


@router.get("/board")
def board(page: ThisPage, choice: Annotated[BoardFilter, Query()]) -> Response:
    desk = page.desk
    # Asked first, so that a change between the two is found by the page's next look.
    state = state_of(page)
    cards = desk.cards()
    outcomes = desk.what_if(slipped_starts(cards, choice.slip)) if choice.slip else {}
    flips = {
        name: flips_between(card.report, outcomes[name].report) for name, card in cards.items() if name in outcomes
    }
    whole = Overview(what_if_card(card, outcomes[name]) if name in outcomes else card for name, card in cards.items())
    rows = rows_of(whole, desk.checker.site.zone, page.server.clock())
    # By package, since one may have been decided again between its tick and its removal.
    ticked = {entry_of(desk, number).package for number in choice.off}
    last_off = {it.package: it for it in reversed(desk.taken_off()) if it.package in ticked} if ticked else {}
    return page.show(
        "board/board.html",
        board=whole,
        listing=FilteredBoard(rows, choice),
        choice=choice,
        query=urlencode(choice.model_dump(mode="json", exclude_defaults=True), doseq=True),
        slip=choice.slip,
        flips=flips,
        state=state,
        intake=desk.intake,
        # The drop form posts to the real desk, even from the samples' board.
        on_board=starts_by_file(rows_on(replace(page, base="")) if page.base or choice.slip else rows),
        just_off=[each for name, each in last_off.items() if name not in cards],
        kept=[row for row in rows if row.name in ticked and row.why_it_stays],
        handover=desk.last_handover(),
    )


@router.get("/board/state")
def state(page: ThisPage) -> dict[str, object]:
    intake = page.desk.intake
    return {"state": state_of(page), "done": intake.done, "total": intake.total}


@dropping.post("/board")
@requires(body=MAX_UPLOAD_BYTES)
def drop(page: ThisPage, form: Posted, accept: Annotated[str, Header()] = "") -> Response:
    zone = zone_from(form.text("zone"), page.desk.checker.site.zone)
    dropped = [_dropped(name, data, zone, form, page) for name, data in form.files("file")]
    if dropped and (package := form.text("package").strip()):
        dropped = [as_one(label_of(package), dropped, 0)]
    address = f"/board?after={page.desk.log.head()[0]}&dropped=1"
    page.desk.drop(dropped, page.signed_in).wait(_WAIT_SECONDS)
    return JSONResponse({"board": address}) if accept == "application/json" else page.go(address)


@router.post("/board/add")
def add_from_log(page: ThisPage, form: Posted) -> Response:
    address = f"/board?after={page.desk.log.head()[0]}"
    page.desk.receive_from_log(entries_in(form.texts("entry"), page), page.signed_in).wait(_WAIT_SECONDS)
    return page.go(address)


@router.post("/board/answer")
def answer(page: ThisPage, form: Posted) -> Response:
    number, before = entries_in(form.texts("entry"), page)[0], page.desk.log.head()[0]
    page.desk.answer(number, form.text("question"), form.text("answer"), **page.signature(form))
    return page.go(f"/board?after={before}")


def _dropped(name: str, data: bytes, zone: str, form: Form, page: Page) -> DroppedFile:
    own = form.text(f"start of {name.partition('/')[0]}")
    if start := start_from(own or form.text("start"), form.text("zone")):
        page.desk.current_checker().start_of(start)
    return DroppedFile(label_of(name), data, start, folders_of(name), is_own_start=bool(own), zone=zone)
