"""Settling all of a package's doubts on one screen, and correcting its reading anywhere. No route takes a verdict."""

from collections.abc import Iterator
from dataclasses import replace

from fastapi import APIRouter, HTTPException
from starlette.responses import Response

from prestart.facts.errors import InputError
from prestart.facts.person import Person
from prestart.web.accounts.roles import COORDINATOR
from prestart.web.desk.board.card import Card, newly_clear
from prestart.web.desk.board.log import OutOfDate
from prestart.web.desk.board.metadata import SEEN
from prestart.web.desk.corrections.answer_form import AnswerForm
from prestart.web.desk.corrections.answers import without_answer
from prestart.web.desk.corrections.record_editor import EditorContext
from prestart.web.desk.corrections.record_editor import Posted as Fields
from prestart.web.desk.desk import Desk
from prestart.web.pages import Form, Page, Posted, ThisPage
from prestart.web.requirements import requires
from prestart.web.routes.package import refused
from prestart.web.routes.parameters import entry_of, newest_of
from prestart.web.views.package import PackageView, package_view
from prestart.web.views.settle import Screen

router = APIRouter(prefix="/entries/{number}/reading")


@router.get("")
@requires(COORDINATOR)
def screen(page: ThisPage, number: int, open: str = "", proposed: bool = False) -> Response:
    view = package_view(page.desk, entry_of(page.desk, number))
    if not (view.latest and view.latest.report):
        return page.go(f"/entries/{number}")
    if not view.is_current:
        return page.go(f"/entries/{view.latest.entry.number}/reading")
    return _settle_page(page, view, {}, unfolded=open, proposed=proposed)


@router.post("/look")
def look(page: ThisPage, number: int, form: Posted, part: bool = False) -> Response:
    """The screen again, with the verdicts that its answers would give. Nothing is logged."""
    view, fields = _view_of(page, number), form.all_texts()
    if part:
        update = Screen(page.desk, view, _answer_form(page, view, fields))
        return page.show("settle/update.html", view=view, screen=update)
    if view.is_current:
        return _settle_page(page, view, fields)
    return _carry_to_newer_report(page, view, form, f"{view.card.entry.package} has been changed since you opened it.")


@router.post("")
def save(page: ThisPage, number: int, form: Posted) -> Response:
    view, fields, person = _view_of(page, number), form.all_texts(), page.person(form)
    answers = _answer_form(page, view, fields)
    is_only_agreed = all(item.answer in (None, "right") for item in answers.items)
    why = form.text("why").strip() or ("Right as read" if is_only_agreed else "")
    saved: Card | None = None
    unsaved: list[str] = []
    try:
        reading = answers.reading(person, why)
        if answers.faulty:
            raise InputError("some answers cannot be used as they are")
        if reading is answers.report.reading and not form.texts(SEEN):
            raise InputError("no doubt was answered, and nothing was changed")
        if reading is not answers.report.reading:
            saved = page.desk.correct(number, reading, person=person, why=why)
            number = saved.entry.number
        for card in _mark_seen(page.desk, number, form.texts(SEEN), person, form.text("why")):
            saved, number = card, card.entry.number
    except (InputError, OutOfDate) as error:
        if saved:
            unsaved.append(f"not all that you had looked at was noted: {error}")
        elif isinstance(error, OutOfDate):
            return _carry_to_newer_report(page, view, form, f"Not saved: {error}.")
        else:
            return _settle_page(page, view, fields, 422, f"Not saved: {error}.")
    try:
        for offer in answers.always:
            offer.propose(view.card.entry, person, why)
    except InputError as error:
        unsaved.append(f"“Always accept this here” was not proposed: {error}")
    if unsaved:
        refusal = f"Your answers were saved, but {', and '.join(unsaved)}."
        now = _view_of(page, newest_of(page.desk, number).number)
        if now.card.report:
            return _settle_page(page, now, {}, 422, refusal)
        return refused(page, now.card.entry, refusal, form)
    # A repeated save answers nothing, and still leads to the report that the first one left.
    number = newest_of(page.desk, number).number if form.texts(SEEN) else number
    return page.go(f"/entries/{number}" + "/reading?proposed=1" * bool(answers.always))


@router.post("/reopen/{position}")
def reopen(page: ThisPage, number: int, position: int, form: Posted) -> Response:
    """Answers that were given on the screen, and not yet saved, are still there afterwards."""
    view, fields = _view_of(page, number), form.all_texts()
    before = _answer_form(page, view, {}).report.reading
    if not 0 <= position < len(before.settled):
        raise HTTPException(404, f"entry {number} has no such answer")
    answer = before.settled[position]
    why = f"Took back an answer by {Person(answer.person, answer.known_by)}"
    try:
        reading = without_answer(before, position)
        after = page.desk.what_if(readings={view.card.entry.package: reading}) if view.is_current else {}
        if cleared := newly_clear(page.desk.cards(), after):
            why = form.text("why").strip()
            if not why:
                raise InputError(f"that would clear {', '.join(cleared)}, so give a reason")
        card = page.desk.correct(number, reading, person=page.person(form), why=why)
    except InputError as error:
        return _settle_page(page, view, fields, 422, f"Not taken back: {error}.")
    except OutOfDate as error:
        return _carry_to_newer_report(page, view, form, f"Not taken back: {error}.")
    news = "That answer was taken back, and the log says so."
    return _settle_page(page, _view_of(page, card.entry.number), fields, news=news)


def _view_of(page: Page, number: int) -> PackageView:
    """Has its report even while files are being read, so that a drop by someone else loses no answer."""
    view = package_view(page.desk, entry_of(page.desk, number))
    return replace(view, card=card, latest=card) if (card := view.card.clear_card) else view


def _mark_seen(desk: Desk, number: int, questions: list[str], person: Person, why: str) -> Iterator[Card]:
    """Answers each of the desk's questions as an act of its own, and gives the card that each leaves."""
    card = desk.cards().get(desk.log.entry(number).package) if questions else None
    for question in (it.id for it in (card.questions if card else ()) if it.id in questions):
        if card := desk.answer(number, question, SEEN, person=person, why=why):
            number = card.entry.number
            yield card


def _answer_form(page: Page, view: PackageView, fields: Fields) -> AnswerForm:
    if view.card.report is None:
        raise HTTPException(404, f"entry {view.card.entry.number} has no reading")
    source = EditorContext(view.card.report, view.contents, [each.attachment or "" for each in view.card.attachments])
    return AnswerForm(page.desk.checker, source, fields)


def _carry_to_newer_report(page: Page, old: PackageView, form: Form, refusal: str) -> Response:
    """Shows the answers on the newer report, if it is of the same document. What no longer applies is said in words."""
    fields, latest = form.all_texts(), page.desk.cards().get(old.card.entry.package)
    typed = [said for item in _answer_form(page, old, fields).items for said in item.in_words()]
    if not (latest and latest.report and latest.outcome.document == old.card.outcome.document):
        return refused(page, old.card.entry, refusal, form, typed)
    view = package_view(page.desk, latest.entry)
    kept = {said for item in _answer_form(page, view, fields).items for said in item.in_words()}
    refusal += " Your answers are still here: look, and save again."
    return _settle_page(page, view, fields, 409, refusal, lost=[said for said in typed if said not in kept])


def _settle_page(
    page: Page, view: PackageView, fields: Fields, status: int = 200, refusal: str = "", **more: object
) -> Response:
    kept = {name: "".join(fields.get(name, ())) for name in ("person", "why")}
    shown = Screen(page.desk, view, _answer_form(page, view, fields))
    notices = {"refusal": refusal, "lost": [], "news": "", "proposed": False, "unfolded": ""} | more
    return page.show(
        "settle/settle.html", status, view=view, screen=shown, kept=kept, is_posted=bool(fields), **notices
    )
