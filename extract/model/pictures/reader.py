"""Has each model that takes pictures read a document's paper, without showing it what OCR read."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from prestart.extract.document import Document
from prestart.extract.model.calls.client import Client, Request
from prestart.extract.model.calls.exam_results import exam_status, pass_of
from prestart.extract.model.calls.provenance import Answers, failures_of, notices_of, with_provenance
from prestart.extract.model.pictures.prompt import (
    PAGE_MESSAGE,
    PAGE_PROMPT,
    PICTURE_PROMPT_VERSION,
    SLOTS_PROMPT,
    parse_page,
    parse_slots,
    slot_line,
)
from prestart.extract.model.pictures.slots import compare_slots
from prestart.facts.models import ModelChoice, ModelUsed
from prestart.facts.reading import Doubt, Reading, Span


class PictureReading(NamedTuple):
    # With the text that its readers agree on.
    document: Document
    agreed: set[Span]
    doubts: list[Doubt]
    answers: Answers
    used: Sequence[ModelUsed]

    def added_to(self, reading: Reading) -> Reading:
        notices = [Doubt(quote="", reason=notice) for notice in notices_of(self.used)]
        return with_provenance(reading, self.answers, self.used, [*self.doubts, *notices])


def slot_requests(slots: Sequence[tuple[str, str, bytes]]) -> list[Request]:
    """Each slot is its kind, what the blank prints in it, and its picture."""
    # Imported here, since only paper needs Pillow.
    from prestart.extract.model.pictures.crops import sheets_of

    return [
        Request(
            SLOTS_PROMPT,
            "\n".join(slot_line(number, *slots[number - 1][:2]) for number in numbers),
            partial(parse_slots, numbers=numbers),
            (sheet,),
        )
        for numbers, sheet in sheets_of([picture for *_, picture in slots])
    ]


def page_request(straightened: bytes, as_taken: bytes) -> Request:
    """Its reply is a list of one page, since that of a sheet of slots is a list too."""
    return Request(PAGE_PROMPT, PAGE_MESSAGE, lambda content: [parse_page(content)], (straightened, as_taken))


class PictureReader:
    def __init__(self, client: Client) -> None:
        self._client = client

    def readers(self) -> list[ModelChoice]:
        models = self._client.settings.readers
        return [it for it in models if it.pictures or (it.pictures is None and pass_of(it, PICTURE_PROMPT_VERSION))]

    def read(self, document: Document) -> PictureReading | None:
        """None where nothing was sent. Raises ModelError where a model cannot be used."""
        paper, models = document.paper, self.readers()
        if not models or not paper or not (paper.slots or paper.pages):
            return None
        # Imported here, since only paper needs Pillow.
        from prestart.extract.model.pictures.pages import compare_pages

        requests = [
            *slot_requests([(it.kind, it.printed, it.picture) for it in paper.slots]),
            *(page_request(it.straightened, it.as_taken) for it in paper.pages),
        ]
        used = [exam_status(it, PICTURE_PROMPT_VERSION, pictures=True) for it in models]
        answered = self._client.ask_each(models, requests)
        answers = [(model.name, answer) for model, own in zip(models, answered, strict=True) for answer in own]
        if failures := failures_of(answers):
            return PictureReading(document, set(), failures, answers, used)
        replies = ([it for answer in own for it in answer.reply or ()] for own in answered)
        seen = list(zip(used, replies, strict=True))
        compared = compare_pages(document, paper, seen) if paper.pages else compare_slots(document, paper, seen)
        return PictureReading(*compared, answers, used)
