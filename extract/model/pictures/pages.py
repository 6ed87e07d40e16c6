"""Compares a model's transcript of untaught pages with OCR's words, and with any other model's."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from prestart.extract.document import Document
from prestart.extract.files.on_paper import EMPTY_CELL, TICKED, UNREAD, UNTICKED, OnPaper, Untaught
from prestart.extract.files.transcript import Piece, Transcript
from prestart.extract.model.pictures.crops import band_of
from prestart.extract.model.pictures.prompt import PageText
from prestart.extract.model.pictures.slots import Compared
from prestart.extract.model.pictures.spelling import aligned, differences, is_other_figure, words_of
from prestart.facts.models import ModelUsed
from prestart.facts.reading import Crop, Doubt

_OCR = "OCR"
_LONGEST_SHOWN = 200
# If OCR's text is more than this many times as long as the models', it saw something that they left out.
_MAX_LENGTH_RATIO = 1.5


class _Dispute(NamedTuple):
    # Of the page's transcript.
    lines: list[int]
    reason: str


def compare_pages(document: Document, paper: OnPaper, seen: Sequence[tuple[ModelUsed, Sequence[PageText]]]) -> Compared:
    """Each model has a text for each page. That of the first with a pass becomes the document's."""
    seen = sorted(seen, key=lambda each: each[0].exam is None)
    lead, texts = seen[0]
    pages = list(zip(paper.pages, texts, strict=True))
    transcript = Transcript.of(
        [Piece(it, page.place.page, page.place.rect, file=page.place.file)] for page, text in pages for it in text.lines
    )
    document = replace(document, text=transcript.text, words=transcript.words)
    spans = iter([document.span(it.start, it.end) for it in transcript.words])
    lines, agreed, doubts = list[Crop](), set(), list[Doubt]()
    for at, (page, text) in enumerate(pages):
        own, readers = [next(spans) for _ in text.lines], [(model, each[at]) for model, each in seen]
        disputes = list(_disputes(page, readers))
        places = [own[it.lines[0]] if it.lines else page.place for it in disputes]
        doubts += [Doubt(quote=it.quote, reason=why, span=it) for it, (_, why) in zip(places, disputes, strict=True)]
        for name in (model.name for model, it in readers if not it.is_whole):
            doubts.append(Doubt(quote="", reason=f"{name} could not see all of this page.", span=page.place))
        disputed = {line for it in disputes for line in it.lines}
        agreed |= {span for line, span in enumerate(own) if lead.exam and line not in disputed}
        bands = zip(own, _bands(page, text), strict=True)
        lines += [Crop(span=span, jpeg=b64encode(band).decode()) for span, band in bands]
    return Compared(replace(document, paper=paper._replace(lines=tuple(lines))), agreed, doubts)


def _words(text: PageText) -> tuple[list[str], list[int]]:
    """With the line of each."""
    found = [(word, at) for at, line in enumerate(text.lines) for word in words_of(line)]
    return [word for word, _ in found], [at for _, at in found]


def _disputes(page: Untaught, readers: Sequence[tuple[ModelUsed, PageText]]) -> Iterator[_Dispute]:
    (lead, text), *others = readers
    ours, line_of = _words(text)
    has_second_model = any(model.exam for model, _ in others)
    rivals = [(_OCR, [word for word, *_ in page.words]), *((model.name, _words(it)[0]) for model, it in others)]
    for name, theirs in rivals:
        for own, other in differences(ours, theirs):
            said, their_words = " ".join(ours[at] for at in own), [theirs[at] for at in other]
            if name == _OCR and has_second_model and _is_overruled(their_words, said):
                continue
            # What only the other reader saw is shown at the line before it.
            lines = [line_of[at] for at in own] or line_of[max(0, own.start - 1) :][:1]
            both = f"{lead.name} {_described(said)}, and {name} {_described(' '.join(their_words))}"
            yield _Dispute(lines, f"The readers of this page differ: {both}.")


def _is_overruled(by_ocr: Sequence[str], said: str) -> bool:
    """Two models settle what OCR misread: not what both left out, nor a figure or a box that it read cleanly."""
    words = " ".join(word for word in by_ocr if word != EMPTY_CELL)
    if not said or UNREAD in words:
        return not words
    boxes = [[mark for mark in text if mark in (TICKED, UNTICKED)] for text in (words, said)]
    is_other_box = all(boxes) and boxes[0] != boxes[1]
    return not is_other_box and not is_other_figure(words, said) and len(words) <= _MAX_LENGTH_RATIO * len(said)


def _described(words: str) -> str:
    shown = words if len(words) <= _LONGEST_SHOWN else f"{words[:_LONGEST_SHOWN]}…"
    return {"": "saw nothing", UNREAD: "saw ink that it could not read"}.get(words, f"read “{shown}”")


def _bands(page: Untaught, text: PageText) -> Iterator[bytes]:
    """A picture of each line: where OCR has its words, or else the whole page."""
    ours, line_of = _words(text)
    edges: dict[int, list[int]] = {}
    for own, other in aligned(ours, [word for word, *_ in page.words]):
        for line in {line_of[at] for at in own}:
            edges.setdefault(line, []).extend(edge for at in other for edge in page.words[at][1:])
    for line in range(len(text.lines)):
        found = edges.get(line)
        yield band_of(page.straightened, min(found), max(found)) if found else page.straightened
