"""Has each model that takes pictures read a document's paper, without showing it what OCR read."""

from collections.abc import Callable, Sequence
from functools import partial
from multiprocessing.pool import ThreadPool
from typing import Any, NamedTuple

from prestart.extract.document import Document
from prestart.extract.model.calls.client import Answer, Client
from prestart.extract.model.calls.exam_results import pass_of, standing
from prestart.extract.model.calls.provenance import Answers, failures_of, signed
from prestart.extract.model.pictures.prompt import (
    PAGE_MESSAGE,
    PAGE_PROMPT,
    SLOTS_PROMPT,
    parse_page,
    parse_slots,
    slot_line,
)
from prestart.extract.model.pictures.slots import compare_slots
from prestart.extract.model.prompt import Prompt
from prestart.facts.models import ModelChoice, ModelUsed
from prestart.facts.reading import Doubt, Reading, Span


class Request(NamedTuple):
    prompt: Prompt
    text: str
    # To a list, of sights or of one page.
    parse: Callable[[str], list[Any]]
    pictures: tuple[bytes, ...]


class Seen(NamedTuple):
    # With the text that its readers agree on.
    document: Document
    agreed: set[Span]
    doubts: list[Doubt]
    answers: Answers
    used: Sequence[ModelUsed]

    def added_to(self, reading: Reading) -> Reading:
        notices = [] if any(it.exam for it in self.used) else [Doubt(quote="", reason=it.notice) for it in self.used]
        return signed(reading, self.answers, self.used, [*self.doubts, *notices])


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
    return Request(PAGE_PROMPT, PAGE_MESSAGE, lambda content: [parse_page(content)], (straightened, as_taken))


class PictureReader:
    def __init__(self, client: Client) -> None:
        self._client = client

    def readers(self) -> list[ModelChoice]:
        models = self._client.settings.readers
        return [it for it in models if it.pictures or (it.pictures is None and pass_of(it, pictures=True))]

    def read(self, document: Document) -> Seen | None:
        """None where nothing was sent. Raises ModelError where a model cannot be used."""
        paper, models = document.paper, self.readers()
        if not models or not paper or not (paper.slots or paper.pages):
            return None
        from prestart.extract.model.pictures.pages import compare_pages

        requests = [
            *slot_requests([(it.kind, it.printed, it.picture) for it in paper.slots]),
            *(page_request(it.straightened, it.as_taken) for it in paper.pages),
        ]
        used, answered = [standing(it, pictures=True) for it in models], self.ask(models, requests)
        answers = [(model.name, answer) for model, own in zip(models, answered, strict=True) for answer in own]
        if failures := failures_of(answers):
            return Seen(document, set(), failures, answers, used)
        replies = ([it for answer in own for it in answer.reply or ()] for own in answered)
        seen = list(zip(used, replies, strict=True))
        compared = compare_pages(document, paper, seen) if paper.pages else compare_slots(document, paper, seen)
        return Seen(*compared, answers, used)

    def ask(self, models: Sequence[ModelChoice], requests: Sequence[Request]) -> list[list[Answer[list[Any]]]]:
        """By model, and then by request."""
        with ThreadPool(self._client.settings.concurrency) as pool:
            calls = [[pool.apply_async(self._client.ask, (model, *it)) for it in requests] for model in models]
            # All are waited for before any raises, so that no call outlives its package.
            for call in (call for own in calls for call in own):
                call.wait()
            return [[call.get() for call in own] for own in calls]
