"""One form's page, and the changes to its draft."""

from collections.abc import Iterable
from typing import Any
from urllib.parse import urlencode

from fastapi import APIRouter
from starlette.exceptions import HTTPException
from starlette.responses import Response

from prestart.extract.forms.profile import PAPER_FOLDER, Profile
from prestart.facts.errors import InputError, PrestartError, ProblemsFound
from prestart.teaching import lifecycle
from prestart.teaching.editor import answers, meanings, page_edits, questions, wording
from prestart.teaching.editor.answers import Unfinished
from prestart.teaching.editor.choices import SAME
from prestart.teaching.editor.questions import Answered
from prestart.teaching.folder import Changed, FormFolder
from prestart.teaching.library import add_example, remove_example
from prestart.teaching.trial import blank_in, examples_in
from prestart.web import page_pictures
from prestart.web.desk.board.card import Card
from prestart.web.pages import Page, Posted, ThisPage
from prestart.web.requirements import MAX_UPLOAD_BYTES, requires
from prestart.web.routes.forms import address_of, folder_of
from prestart.web.views.form import FormView

router = APIRouter(prefix="/forms/{name}")


@router.get("")
def one_form(page: ThisPage, name: str, slot: str = "", text: int | None = None, shown: str = "") -> Response:
    return form_page(page, folder_of(page, name), slot=slot, text=text, shown=shown)


def form_page(
    page: Page,
    folder: FormFolder,
    refusal: PrestartError | None = None,
    typed: Answered | None = None,
    *,
    slot: str = "",
    text: int | None = None,
    shown: str = "",
    words: str | None = None,
) -> Response:
    """The form's page, with a slot or a printed sentence open, and whatever was typed and could not be saved."""
    try:
        view = FormView(folder)
    except PrestartError as error:
        return _broken(page, folder, error, refusal, typed or {})
    values: dict[str, Any] = {"slot": "", "text": None, "fields_of": SAME, "fields": [], "typed": typed, "shown": shown}
    if slot in view.slots:
        values |= _of_slot(view, slot)
    elif text is not None and 0 <= text < len(view.sentences):
        values |= _of_sentence(view, text)
    if isinstance(refusal, Unfinished):
        values |= {"fields_of": refusal.key, "fields": refusal.asked}
    return show(page, "forms/form.html", view, refusal, cards=copies_on_the_board(page, folder), words=words, **values)


def _broken(
    page: Page, folder: FormFolder, fault: PrestartError, refusal: PrestartError | None, typed: Answered
) -> Response:
    kept = {name: "".join(typed.get(name, ())) for name in ("person", "why")}
    said = {"address": page.base + address_of(folder), "fault": str(fault), "refusal": refusal}
    return page.show("forms/broken.html", _status_of(refusal), folder=folder, **said, **kept)


def _status_of(refusal: PrestartError | None) -> int:
    return 200 if refusal is None else 409 if isinstance(refusal, Changed) else 422


def copies_on_the_board(page: Page, folder: FormFolder) -> list[Card]:
    digest = folder.digest()
    read_by = ((it, it.report.reading.forms()) for it in page.desk.cards().values() if it.report)
    return [card for card, forms in read_by if any(form.digest == digest for form in forms)]


def show(page: Page, template: str, view: FormView, refusal: PrestartError | None, **values: Any) -> Response:
    status = _status_of(refusal)
    said = [it.message for it in refusal.problems] if isinstance(refusal, ProblemsFound) else [str(refusal or "")]
    fault = wording.in_labels("; ".join(said), view.profile)
    return page.show(template, status, view=view, address=page.base + address_of(view.folder), fault=fault, **values)


def _of_slot(view: FormView, slot: str) -> dict[str, Any]:
    chooser, profile = view.chooser(slot), view.profile
    return {
        "slot": slot,
        "seen": answers.fingerprint(profile, slot),
        "chooser": chooser,
        "could_be_print": page_edits.sole_place(profile, slot) is not None,
        "offered": _by_record(view, chooser.offered.values()),
        "kind_words": wording.kind_words,
        "asked": list(questions.about_slot(profile, slot, view.lexicon)),
        "fields": list(questions.about_meaning(view.slots[slot], profile, slot, view.lexicon)),
    }


def _of_sentence(view: FormView, text: int) -> dict[str, Any]:
    sentence = view.sentences[text]
    return {
        "text": text,
        "sayings": view.sayings.get(sentence, {}),
        "likely": meanings.for_print(sentence, view.whys, view.lexicon),
        "offered": _by_record(view, meanings.offered(view.lexicon, "printed")),
    }


def _by_record(view: FormView, offered: Iterable[meanings.Offered]) -> dict[str, list[meanings.Offered]]:
    groups: dict[str, list[meanings.Offered]] = {}
    for it in offered:
        groups.setdefault(view.lexicon.shape.records[it.meaning.record].called, []).append(it)
    return groups


@router.post("/slot")
def decide_slot(page: ThisPage, name: str, form: Posted) -> Response:
    folder, slot, typed = folder_of(page, name), form.text("slot"), form.all_texts()

    def change(profile: Profile) -> str:
        if slot not in profile.slots:
            raise Changed("that slot is no longer on the form")
        if answers.fingerprint(profile, slot) != form.text("seen"):
            raise Changed("someone has changed this slot since you opened it. See how it now reads, and save again")
        return answers.slot_decided(FormView(folder, profile).chooser(slot), typed)

    try:
        saved = lifecycle.edit(folder, change, request=repr(typed))
    except InputError as refusal:
        return form_page(page, folder, refusal, typed, slot=slot, shown=form.text("shown"))
    following = FormView(folder, saved).after(slot) if form.text("then") != "stay" else slot
    return page.go(f"{address_of(folder)}?{urlencode({'slot': following, 'shown': form.text('shown')})}")


@router.post("/printed")
def decide_sentence(page: ThisPage, name: str, form: Posted) -> Response:
    folder, sentence, typed = folder_of(page, name), form.text("sentence"), form.all_texts()
    sentences = FormView(folder).sentences
    if sentence not in sentences:
        return form_page(page, folder, Changed("that text is no longer printed on the form"))
    try:
        lifecycle.edit(
            folder, lambda profile: answers.sentence_decided(profile, sentence, typed, folder.checker.lexicon)
        )
    except InputError as refusal:
        return form_page(page, folder, refusal, typed, text=sentences.index(sentence))
    return page.go(f"{address_of(folder)}?text={sentences.index(sentence)}")


@router.post("/redraw")
def redraw(page: ThisPage, name: str, form: Posted) -> Response:
    """Makes print of a slot, or a slot of some words of a printed sentence."""
    folder, slot, sentence = folder_of(page, name), form.text("slot"), form.text("sentence")
    change = page_edits.as_print if slot else page_edits.as_slot
    try:
        saved = lifecycle.edit(
            folder, lambda it: change(it, slot or sentence, form.text("words")), repr(form.all_texts())
        )
    except InputError as refusal:
        text = next((at for at, it in enumerate(FormView(folder).sentences) if it == sentence), None)
        return form_page(page, folder, refusal, slot=slot, text=text, words=form.text("words"))
    return page.go(address_of(folder) + ("" if slot else f"?slot={[*saved.slots][-1]}"))


@router.post("/standing")
def drop_standing_answer(page: ThisPage, name: str, form: Posted) -> Response:
    folder = folder_of(page, name)
    lifecycle.edit(folder, lambda profile: answers.without(profile, "standing", form.texts("drop")))
    return page.go(address_of(folder))


@router.post("/examples")
@requires(body=MAX_UPLOAD_BYTES)
def change_examples(page: ThisPage, name: str, form: Posted) -> Response:
    folder = folder_of(page, name)
    try:
        remove_example(folder, form.text("remove"))
        for upload in form.files("example"):
            add_example(folder, upload)
    except InputError as refusal:
        return form_page(page, folder, refusal)
    return page.go(address_of(folder))


@router.get("/pages/{of}/{number}")
def picture(page: ThisPage, name: str, of: str, number: int) -> Response:
    path = folder_of(page, name).path
    if of == "paper" and (kept := path / PAPER_FOLDER / f"page-{min(number, 9999)}.png").is_file():
        return Response(kept.read_bytes(), media_type="image/png")
    file = {"blank": blank_in(path), "copy": next(iter(examples_in(path)), None)}.get(of)
    if not (file and file.is_file() and 0 < number <= len(page_pictures.frames_of(file.read_bytes(), file.name))):
        raise HTTPException(404, "the form has no such page")
    return Response(page_pictures.picture_of(file.read_bytes(), number), media_type="image/jpeg")
