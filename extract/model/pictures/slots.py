"""Compares what models read in a taught form's slots with what OCR read there."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from prestart.extract.document import Document
from prestart.extract.files.on_paper import BOX, HARD_TO_READ, SIGNATURE, SIGNED, TICKED, Entered, OnPaper
from prestart.extract.files.transcript import Placed
from prestart.extract.model.pictures.prompt import A_SIGNATURE, A_TICK, NOTHING, UNCLEAR, SlotReading
from prestart.extract.model.pictures.spelling import is_other_figure, is_same
from prestart.facts.models import ModelUsed
from prestart.facts.reading import Crop, Doubt, Span

_A_MARK = "X"


class Compared(NamedTuple):
    document: Document
    # Its lines on which two independent readers agree.
    agreed: set[Span]
    doubts: list[Doubt]


class _Outcome(NamedTuple):
    text: str
    is_settled: bool
    is_disputed: bool


def compare_slots(
    document: Document, paper: OnPaper, replies: Sequence[tuple[ModelUsed, Sequence[SlotReading]]]
) -> Compared:
    """Each model has a reading of each of the paper's slots."""
    words = {(it.piece.file, it.piece.page, it.piece.rect): it for it in document.words}
    written = {line.span.line for line in paper.lines}
    retyped, unsettled, disputes = dict[Placed, str](), set[int](), list[tuple[int, Entered, str]]()
    for at, slot in enumerate(paper.slots):
        readings = [(model, each[at]) for model, each in replies]
        outcome = _outcome(slot, readings)
        word = words.get((slot.place.file, slot.place.page, slot.place.rect))
        line = document.line_of(word.start) if word else 0
        if word and outcome.text != slot.text:
            retyped[word] = f"{slot.prefix} {outcome.text}".strip()
        if not outcome.is_settled:
            unsettled.add(line)
        if outcome.is_disputed or (outcome.text != slot.text and line not in written):
            disputes.append((line, slot, _both_readings(slot, readings)))
    if any(model.exam for model, _ in replies):
        # Each such entry is now settled, or else is a dispute.
        hard = [it for it in document.asides if it.piece.aside.startswith(HARD_TO_READ)]
        document = replace(document, asides=tuple(it for it in document.asides if it not in hard))
    document = _retyped(document, retyped)
    lines = [it.model_copy(update={"span": _line(document, it.span)}) for it in paper.lines]
    spans = {it.span.line: it.span for it in lines}
    placed = [(spans.get(line, slot.place), reason) for line, slot, reason in disputes]
    crops = [Crop(span=it.place, jpeg=b64encode(it.picture).decode()) for at, it, _ in disputes if at not in spans]
    return Compared(
        replace(document, paper=paper._replace(lines=tuple(lines), crops=(*paper.crops, *crops))),
        {span for line, span in spans.items() if line not in unsettled},
        [Doubt(quote=span.quote, reason=reason, span=span) for span, reason in placed],
    )


def texts_of(seen: SlotReading, kind: str) -> list[str]:
    """Each text that it confirms, the fullest first."""
    if seen.shows == UNCLEAR:
        return []
    if seen.shows == NOTHING:
        return [""]
    if seen.shows == A_TICK or (kind == BOX and is_same(seen.text, _A_MARK)):
        return [TICKED if kind == BOX else _A_MARK]
    return [*filter(None, [seen.text]), *[SIGNED] * (seen.shows == A_SIGNATURE and kind == SIGNATURE)]


def confirms(seen: SlotReading, kind: str, text: str) -> bool:
    # Punctuation alone normalises to nothing, and is still an entry.
    return any(is_same(it, text) and bool(it) == bool(text) for it in texts_of(seen, kind))


def _outcome(slot: Entered, readings: Sequence[tuple[ModelUsed, SlotReading]]) -> _Outcome:
    def is_shared(text: str) -> bool:
        return all(confirms(seen, slot.kind, text) for _, seen in readings)

    qualified = sum(model.exam is not None for model, _ in readings)
    if (slot.text or not slot.is_hard_to_read) and is_shared(slot.text):
        return _Outcome(slot.text, qualified > 0, False)
    # No model overrules the ink on whether a slot has an entry, or a box a tick.
    has_writing = slot.kind != BOX and bool(slot.text or slot.is_hard_to_read)
    theirs = next((it for it in texts_of(readings[0][1], slot.kind) if has_writing and it and is_shared(it)), "")
    if theirs and qualified > 1 and (slot.is_hard_to_read or not is_other_figure(slot.text, theirs)):
        return _Outcome(theirs, True, False)
    return _Outcome(theirs if theirs and slot.is_hard_to_read else slot.text, False, True)


def _both_readings(slot: Entered, readings: Sequence[tuple[ModelUsed, SlotReading]]) -> str:
    by_ocr = "could not read it" if slot.is_hard_to_read and not slot.text else _described(slot.text)
    said = [f"OCR {by_ocr}"]
    for model, seen in readings:
        texts = texts_of(seen, slot.kind)
        said.append(f"{model.name} {_described(texts[0]) if texts else 'found it unclear'}")
    return f"The readers of this {'box' if slot.kind == BOX else 'entry'} differ: {', and '.join(said)}."


def _described(text: str) -> str:
    return {"": "saw nothing", TICKED: "saw a tick", SIGNED: "saw a signature"}.get(text, f"read “{text}”")


def _retyped(document: Document, texts: Mapping[Placed, str]) -> Document:
    pieces, words, reached, shift = [], [], 0, 0
    for word in document.words:
        text = texts.get(word, word.piece.text)
        pieces += [document.text[reached : word.start], text]
        words.append(Placed(word.start + shift, word.start + shift + len(text), replace(word.piece, text=text)))
        reached, shift = word.end, shift + len(text) - len(word.piece.text)
    return replace(document, text="".join([*pieces, document.text[reached:]]), words=tuple(words))


def _line(document: Document, before: Span) -> Span:
    start = document.line_starts[before.line - 1]
    return document.span(start, start + len(document.lines[before.line - 1]))
