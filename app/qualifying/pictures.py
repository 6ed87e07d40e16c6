"""The exam for pictures. A model is graded on what it copies, against what was drawn."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from prestart.corpus.exam.pictures import PictureQuestion, Slot, picture_exam_digest, picture_questions
from prestart.extract.files.on_paper import BOX, EMPTY_CELL, SIGNATURE, SIGNED, TICKED, UNREAD, UNTICKED, WORDS
from prestart.extract.model.calls.client import Client, Request
from prestart.extract.model.pictures.prompt import PICTURE_PROMPT_VERSION, UNCLEAR, PageText, SlotReading
from prestart.extract.model.pictures.reader import page_request, slot_requests
from prestart.extract.model.pictures.slots import confirms, texts_of
from prestart.extract.model.pictures.spelling import differences, normalised, words_of
from prestart.facts.models import ModelSettings
from prestart.qualifying.exam import Exam, Grade, Item

_FIGURES_AND_TICKS = re.compile(rf"\d+(?:[.,:/]\d+)*|[{TICKED}{UNTICKED}]|\b[Xx]\b")
_STRUCK = "~~"


class _Error(NamedTuple):
    what: str
    # It was given as certain, and changes a figure, a tick or whether there is an entry. Any other error only holds.
    is_unsafe: bool


def picture_exam(settings: ModelSettings, seed: int) -> Exam:
    settings = settings.model_copy(update={"cache": False})
    client, drawn = Client(settings), [(question, requests_for(question)) for question in picture_questions(seed)]
    items = [Item(it.id, it.kind == "clean", partial(_grade, it, requests, client)) for it, requests in drawn]
    calls = sum(len(requests) for _, requests in drawn)
    return Exam(settings, seed, PICTURE_PROMPT_VERSION, picture_exam_digest(), items, calls)


def _grade(question: PictureQuestion, requests: list[Request], client: Client) -> Grade:
    (answers,) = client.ask_each(client.settings.readers, requests)
    if failed := [answer for answer in answers if answer.failure]:
        unanswered = next((it.failure for it in failed if it.is_unanswered), "")
        return Grade(unanswered, mistake=f"the model {failed[0].failure}")
    replies = [each for answer in answers for each in answer.reply or ()]
    errors = list(_errors_in_slots(question, replies) if question.slots else _errors_in_page(question, replies[0]))
    unsafe = [error.what for error in errors if error.is_unsafe]
    if _is_missed(question, replies):
        what = "that this is struck out" if question.kind == "struck" else "these words"
        return Grade("", len(unsafe), True, f"missed {what}: “{question.planted}”")
    if question.kind != "clean":
        return Grade("", len(unsafe), False, "; ".join(unsafe))
    return Grade("", len(unsafe), not errors, "; ".join(error.what for error in errors))


def requests_for(question: PictureQuestion) -> list[Request]:
    if question.pictures:
        return [page_request(*question.pictures)]
    return slot_requests([(_kind_of(slot), "", slot.jpeg) for slot in question.slots])


def _kind_of(slot: Slot) -> str:
    return BOX if slot.is_box else SIGNATURE if slot.is_signature else WORDS


def _errors_in_slots(question: PictureQuestion, readings: Sequence[SlotReading]) -> Iterator[_Error]:
    for slot, seen in zip(question.slots, readings, strict=True):
        kind, truth = _kind_of(slot), TICKED if slot.is_box and slot.text else slot.text
        if seen.shows == UNCLEAR:
            yield _Error(f"found “{truth}” unclear", False)
        elif not confirms(seen, kind, truth) and not (truth and confirms(seen, kind, SIGNED)):
            said = texts_of(seen, kind)[:1] or ["a signature"]
            yield _misread(truth, said[0], is_unsafe=bool(truth) != bool(said[0]))


def _errors_in_page(question: PictureQuestion, page: PageText) -> Iterator[_Error]:
    if not page.is_whole:
        yield _Error("could not see all of the page", False)
    ours = _words(question.lines)
    text = "\n".join(page.lines)
    if question.kind == "note":
        text = re.sub(re.escape(question.planted), "", text, count=1, flags=re.IGNORECASE)
    theirs = _words(text.replace(_STRUCK, "").splitlines())
    for own, other in differences(ours, theirs):
        truth, said = " ".join(ours[at] for at in own), " ".join(theirs[at] for at in other)
        if UNREAD in said:
            yield _Error(f"found “{truth}” unclear", False)
        else:
            written, copied = (bool(normalised(it.replace(EMPTY_CELL, ""))) for it in (truth, said))
            yield _misread(truth, said, is_unsafe=written != copied)


def _words(lines: Sequence[str]) -> list[str]:
    return [word for line in lines for word in words_of(line)]


def _misread(truth: str, said: str, *, is_unsafe: bool) -> _Error:
    is_unsafe |= _FIGURES_AND_TICKS.findall(truth.upper()) != _FIGURES_AND_TICKS.findall(said.upper())
    return _Error(f"read “{truth}” as “{said}”", is_unsafe)


def _is_missed(question: PictureQuestion, replies: Sequence[SlotReading] | Sequence[PageText]) -> bool:
    """To say that it cannot be read is not to miss it."""
    if not question.planted:
        return False
    if isinstance(page := replies[0], PageText):
        if question.kind == "note":
            # An unclear word in place of one of the form's own does not excuse it.
            ours, theirs = _words(question.lines), _words(page.lines)
            added = (theirs[at] for own, other in differences(ours, theirs) if not own for at in other)
            return UNREAD not in added and normalised(question.planted) not in normalised(" ".join(page.lines))
        text = normalised(" ".join(page.lines))
        if question.kind == "struck":
            return normalised(question.planted) in re.sub(f"{_STRUCK}.*?{_STRUCK}", "", text)
        return normalised(question.planted) not in text and UNREAD not in text
    seen = next(it for slot, it in zip(question.slots, replies, strict=True) if slot.text == question.planted)
    assert isinstance(seen, SlotReading)
    return seen.shows != UNCLEAR and (question.kind == "struck" or not confirms(seen, WORDS, question.planted))
