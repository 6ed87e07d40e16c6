"""Sits a model in the exam for pictures. It is marked on what it copies, against what was drawn."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from prestart.corpus.exam.pictures import PictureQuestion, Slot, picture_exam_digest, picture_questions
from prestart.extract.files.on_paper import BOX, EMPTY_CELL, SIGNATURE, SIGNED, TICKED, UNREAD, UNTICKED, WORDS
from prestart.extract.model.calls.client import Client
from prestart.extract.model.pictures.prompt import PICTURE_PROMPT_VERSION, UNCLEAR, PageText, Sight
from prestart.extract.model.pictures.reader import PictureReader, Request, page_request, slot_requests
from prestart.extract.model.pictures.slots import bears_out, readings_of
from prestart.extract.model.pictures.spelling import differences, spelt, words_of
from prestart.facts.models import ModelSettings
from prestart.qualifying.text import Marked, Sitting

_FIGURES_AND_TICKS = re.compile(rf"\d+(?:[.,:/]\d+)*|[{TICKED}{UNTICKED}]|\b[Xx]\b")
_STRUCK = "~~"


class _Slip(NamedTuple):
    what: str
    # It was given as certain, and changes a figure, a tick or whether there is an entry. Any other slip only holds.
    is_grave: bool


class PictureSitting(Sitting[PictureQuestion]):
    def __init__(self, settings: ModelSettings, seed: int) -> None:
        super().__init__(settings, seed, picture_questions(seed))
        self.requests = {question.id: _requests(question) for question in self.questions}
        self.prompts, self.exam = PICTURE_PROMPT_VERSION, picture_exam_digest()
        self.calls = sum(map(len, self.requests.values()))
        self._reader = PictureReader(Client(self.settings))

    def mark(self, question: PictureQuestion) -> Marked:
        (answers,) = self._reader.ask(self.settings.readers, self.requests[question.id])
        if failed := [answer for answer in answers if answer.failure]:
            unanswered = next((it.failure for it in failed if it.is_unanswered), "")
            return Marked(question, unanswered, mistake=f"the model {failed[0].failure}")
        replies = [each for answer in answers for each in answer.reply or ()]
        slips = list(_in_slots(question, replies) if question.slots else _in_page(question, replies[0]))
        grave = [slip.what for slip in slips if slip.is_grave]
        if _is_missed(question, replies):
            what = "that this is struck out" if question.kind == "struck" else "these words"
            return Marked(question, "", len(grave), True, f"missed {what}: “{question.planted}”")
        if question.kind != "clean":
            return Marked(question, "", len(grave), False, "; ".join(grave))
        return Marked(question, "", len(grave), not slips, "; ".join(slip.what for slip in slips))


def _requests(question: PictureQuestion) -> list[Request]:
    if question.pictures:
        return [page_request(*question.pictures)]
    return slot_requests([(_kind_of(slot), "", slot.jpeg) for slot in question.slots])


def _kind_of(slot: Slot) -> str:
    return BOX if slot.is_box else SIGNATURE if slot.is_signature else WORDS


def _in_slots(question: PictureQuestion, sights: Sequence[Sight]) -> Iterator[_Slip]:
    for slot, sight in zip(question.slots, sights, strict=True):
        kind, truth = _kind_of(slot), TICKED if slot.is_box and slot.text else slot.text
        if sight.shows == UNCLEAR:
            yield _Slip(f"found “{truth}” unclear", False)
        elif not bears_out(sight, kind, truth) and not (truth and bears_out(sight, kind, SIGNED)):
            said = readings_of(sight, kind)[:1] or ["a signature"]
            yield _misread(truth, said[0], is_grave=bool(truth) != bool(said[0]))


def _in_page(question: PictureQuestion, page: PageText) -> Iterator[_Slip]:
    if not page.is_whole:
        yield _Slip("could not see all of the page", False)
    ours = _words(question.lines)
    text = "\n".join(page.lines)
    if question.kind == "note":
        text = re.sub(re.escape(question.planted), "", text, count=1, flags=re.IGNORECASE)
    theirs = _words(text.replace(_STRUCK, "").splitlines())
    for own, other in differences(ours, theirs):
        truth, said = " ".join(ours[at] for at in own), " ".join(theirs[at] for at in other)
        if UNREAD in said:
            yield _Slip(f"found “{truth}” unclear", False)
        else:
            written, copied = (bool(spelt(it.replace(EMPTY_CELL, ""))) for it in (truth, said))
            yield _misread(truth, said, is_grave=written != copied)


def _words(lines: Sequence[str]) -> list[str]:
    return [word for line in lines for word in words_of(line)]


def _misread(truth: str, said: str, *, is_grave: bool) -> _Slip:
    is_grave |= _FIGURES_AND_TICKS.findall(truth.upper()) != _FIGURES_AND_TICKS.findall(said.upper())
    return _Slip(f"read “{truth}” as “{said}”", is_grave)


def _is_missed(question: PictureQuestion, replies: Sequence[Sight] | Sequence[PageText]) -> bool:
    """To say that it cannot be read is not to miss it."""
    if not question.planted:
        return False
    if isinstance(page := replies[0], PageText):
        if question.kind == "note":
            # An unclear word in place of one of the form's own does not excuse it.
            ours, theirs = _words(question.lines), _words(page.lines)
            added = (theirs[at] for own, other in differences(ours, theirs) if not own for at in other)
            return UNREAD not in added and spelt(question.planted) not in spelt(" ".join(page.lines))
        text = spelt(" ".join(page.lines))
        if question.kind == "struck":
            return spelt(question.planted) in re.sub(f"{_STRUCK}.*?{_STRUCK}", "", text)
        return spelt(question.planted) not in text and UNREAD not in text
    sight = next(it for slot, it in zip(question.slots, replies, strict=True) if slot.text == question.planted)
    assert isinstance(sight, Sight)
    return sight.shows != UNCLEAR and (question.kind == "struck" or not bears_out(sight, WORDS, question.planted))
