"""The end of a shift: taking packages off, putting them back, closing out, and handing over."""

from typing import Annotated

from fastapi import APIRouter, Query
from starlette.responses import Response

from prestart.web.pages import Page, Posted, ThisPage
from prestart.web.routes.parameters import entries_in, entry_of
from prestart.web.views.board_filter import (
    BoardFilter,
    FilteredBoard,
    Row,
    for_the_next_shift,
    of_earlier_days,
    rows_of,
)
from prestart.web.views.overview import Overview
from prestart.web.views.times import local

router = APIRouter(prefix="/board")


@router.get("/remove")
def review(page: ThisPage, entry: Annotated[list[str], Query(default_factory=list)]) -> Response:
    return _take_off_page(page, entries_in(entry, page))


@router.post("/remove")
def remove(page: ThisPage, form: Posted) -> Response:
    numbers = entries_in(form.texts("entry"), page)
    # The page may have been open for long, and another permit may have come to rest on one of them.
    ticked = (row for row in rows_on(page) if any(each.number in numbers for each in row.card.history))
    if new := [row.name for row in ticked if row.concern and f"{row.name}: {row.concern}" not in form.texts("warned")]:
        refusal = f"Nothing was taken off: there is a warning about {', '.join(new)} that you have not seen."
        return _take_off_page(page, numbers, refusal)
    page.desk.remove(numbers, **page.signature(form))
    return _to_the_board(page, numbers)


@router.get("/close-out")
def review_close_out(page: ThisPage) -> Response:
    return page.show("board/close_out.html", rows=of_earlier_days(rows_on(page)))


@router.post("/close-out")
def close_out(page: ThisPage, form: Posted) -> Response:
    numbers = entries_in(form.texts("entry"), page)
    staying = {each.number for row in rows_on(page) if row.why_it_stays for each in row.card.history}
    page.desk.close_out([it for it in numbers if it not in staying], **page.signature(form))
    return _to_the_board(page, numbers)


@router.get("/taken-off")
def taken_off(page: ThisPage) -> Response:
    return page.show("board/taken_off.html", removals=page.desk.taken_off())


@router.post("/put-back")
def put_back(page: ThisPage, form: Posted) -> Response:
    before = page.desk.log.head()[0]
    page.desk.put_back(entries_in(form.texts("entry"), page), **page.signature(form))
    return page.go(f"/board?after={before}")


@router.get("/hand-over")
def review_hand_over(page: ThisPage) -> Response:
    return _hand_over_page(page)


@router.post("/hand-over")
def hand_over(page: ThisPage, form: Posted) -> Response:
    if form.text("seen") != _board_version(page):
        return _hand_over_page(page, "Not handed over: the board has changed since you read it. It is now as below.")
    page.desk.hand_over(form.text("to"), **page.signature(form))
    return page.go("/board")


def rows_on(page: Page) -> list[Row]:
    return rows_of(Overview(page.desk.cards().values()), page.desk.checker.site.zone, page.server.clock())


def state_of(page: Page) -> str:
    """A version tag, which changes with the board and from one day to the next."""
    return f"{page.desk.state()}.{local(page.server.clock(), page.desk.checker.site.zone):%j}"


def _take_off_page(page: Page, numbers: list[int], refusal: str = "") -> Response:
    rows = {row.card.entry.number: row for row in rows_on(page) if row.card.entry.number in numbers}
    changed = [entry_of(page.desk, number).package for number in numbers if number not in rows]
    return page.show(
        "board/take_off.html", 409 if refusal else 200, rows=[*rows.values()], changed=changed, refusal=refusal
    )


def _hand_over_page(page: Page, refusal: str = "") -> Response:
    marks = {"state": state_of(page), "seen": _board_version(page)}
    listing = FilteredBoard(rows_on(page), BoardFilter())
    listed = {"listing": listing, "groups": for_the_next_shift(listing.shown), "handover": page.desk.last_handover()}
    return page.show("board/hand_over.html", 409 if refusal else 200, refusal=refusal, **marks, **listed)


def _board_version(page: Page) -> str:
    """Unlike the board's state, a hand-over does not change it, so a repeated one is no clash."""
    latest = [card.history[-1].number for card in page.desk.cards().values()]
    return f"{len(latest)}.{max(latest, default=0)}"


def _to_the_board(page: Page, gone: list[int]) -> Response:
    return page.go("/board?" + "&".join(f"off={number}" for number in gone))
