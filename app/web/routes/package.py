"""One decision's page: its report, its reasons and another start. And the address that is always a permit's newest."""

from dataclasses import replace
from typing import Any

import segno
from fastapi import APIRouter, HTTPException, Request
from starlette.responses import Response

from prestart.engine.explanations.why import why
from prestart.facts.errors import PrestartError
from prestart.log.entry import CHECK, CORRECTION, WITHDRAWAL, Entry
from prestart.log.jobs.acts import standing_confirmations
from prestart.web.access import is_loopback
from prestart.web.desk.board.card import flips_between
from prestart.web.desk.board.log import OutOfDate
from prestart.web.desk.desk import Desk
from prestart.web.pages import Form, Page, ThisPage
from prestart.web.routes.parameters import entry_of, newest_of, start_from
from prestart.web.views.lineage import Lineage
from prestart.web.views.overview import Overview, what_if_card
from prestart.web.views.package import CannotReplay, PackageView, logged_report, package_view, state_of

router = APIRouter()

_KEPT_FIELDS = ("act", "person", "why", "start")


@router.get("/entries/{number}")
def decision(page: ThisPage, request: Request, number: int, start: str = "", zone: str = "") -> Response:
    entry = entry_of(page.desk, number)
    if entry.kind not in (CHECK, CORRECTION):
        return page.go(f"/entries/{entry.about}#history" if entry.about else "/log")
    return _package_page(page, entry, start_from(start, zone), origin=_origin(request))


@router.get("/permits/{number}")
def permit(page: ThisPage, request: Request, number: int, printed: int = 0) -> Response:
    """`number` is any of its entries, and `printed` was its last when the paper that led here was printed."""
    entry = newest_of(page.desk, number)
    withdrawals = (it for it in Lineage(page.desk.log, number).entries if it.kind == WITHDRAWAL)
    lost_a_confirmation = any((it.about or 0) <= printed < it.number for it in withdrawals)
    is_outdated = 0 < printed < (entry.same_as or entry.number) or lost_a_confirmation
    return _package_page(page, entry, origin=_origin(request), is_outdated=is_outdated)


@router.get("/entries/{number}/state")
def state(page: ThisPage, number: int) -> dict[str, object]:
    return {"state": state_of(page.desk.cards().get(entry_of(page.desk, number).package))}


@router.get("/entries/{number}/why/{position}")
def row_why(page: ThisPage, number: int, position: int, start: str = "", part: bool = False) -> Response:
    view, _ = _with_other_start(page.desk, package_view(page.desk, entry_of(page.desk, number)), start)
    report = view.card.report
    if report is None or not 0 <= position < len(report.controls):
        raise HTTPException(404, f"entry {number} has no such row")
    answer = why(report, report.controls[position])
    if part:
        # The row that it opens under has just said this one.
        answer = replace(
            answer, sentences=tuple(each for each in answer.sentences if each != report.controls[position].why)
        )
    template = "package/why_part.html" if part else "package/why_page.html"
    return page.show(template, view=view, scheme=report.scheme, answer=answer, position=position)


def refused(
    page: Page, entry: Entry, refusal: str, form: Form, unsaved: list[str] | None = None, status: int = 409
) -> Response:
    """The package's page as it is now, with the refusal and all that the person had typed."""
    kept = {name: form.text(name) for name in _KEPT_FIELDS}
    typed = [*(unsaved or ()), *filter(None, [kept["start"], kept["why"]])]
    try:
        return _package_page(
            page, newest_of(page.desk, entry.number), "", status, refusal=refusal, unsaved=typed, kept=kept
        )
    except PrestartError:
        return page.refuse(status, f"{refusal} You had typed: {'; '.join(typed)}" if typed else refusal)


def _package_page(
    page: Page, entry: Entry, start: str = "", status: int = 200, origin: str = "", **notice: Any
) -> Response:
    notice = {"refusal": "", "unsaved": [], "kept": dict.fromkeys(_KEPT_FIELDS, ""), "is_outdated": False} | notice
    try:
        view = package_view(page.desk, entry)
    except CannotReplay as error:
        log = page.desk.log
        notice |= {"lineage": Lineage(log, entry.number), "confirmations": standing_confirmations(log, entry)}
        report = logged_report(log, entry)
        return page.show("package/as_logged.html", status, entry=entry, report=report, cause=error, **notice)
    cards, (shown, others) = page.desk.cards(), _with_other_start(page.desk, view, start)
    is_on_board = view.is_current and entry.package in cards
    address = f"{page.base}/permits/{view.lineage.entries[0].number}"
    printed = view.lineage.in_its_day[-1].number
    qr_code = segno.make_qr(f"{origin}{address}?printed={printed}").svg_data_uri() if origin and not start else ""
    return page.show(
        "package/package.html",
        status,
        view=shown,
        real=view.card,
        scheme=view.card.report.scheme if view.card.report else page.desk.checker.scheme,
        what_if=start,
        flips=flips_between(view.card.report, shown.card.report),
        others=others,
        cards=cards,
        following=Overview(cards.values()).after(view.card) if is_on_board else None,
        undoable={change.entry.number for change in view.card.events if change.can_undo and is_on_board},
        permit=address,
        qr_code=qr_code,
        **notice,
    )


def _origin(request: Request) -> str:
    """The address by which a phone could reach the desk. Empty on loopback."""
    if is_loopback(request.url.hostname or "localhost"):
        return ""
    is_secure = "https" in (request.url.scheme, request.headers.get("x-forwarded-proto"))
    return f"{'https' if is_secure else 'http'}://{request.url.netloc}"


def _with_other_start(desk: Desk, view: PackageView, start: str) -> tuple[PackageView, dict[str, object]]:
    """The package with another start, and the rows of other packages that would change with it."""
    if not start:
        return view, {}
    package, cards = view.card.entry.package, desk.cards()
    if not (view.is_current and view.card.report and view.card.report.work_start):
        raise OutOfDate("another start can be tried only for a report that is on the board, and has one")
    desk.checker.start_of(start)
    outcomes = desk.what_if({package: start})
    own = what_if_card(view.card, outcomes.pop(package))
    others = {name: flips_between(cards[name].report, each.report) for name, each in outcomes.items() if name in cards}
    return replace(view, card=own), {name: flips for name, flips in others.items() if flips}
