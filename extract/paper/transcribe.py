"""Transcribes the sheets of one copy of a form into the text that a typed copy would have."""

from base64 import b64encode
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from math import hypot
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image

from prestart.extract.document import Document
from prestart.extract.files.images import jpeg_of
from prestart.extract.files.on_paper import (
    BOX,
    HARD_TO_READ,
    STRUCK_OUT,
    TICK,
    UNTICKED,
    Entered,
    OnPaper,
    read_as,
)
from prestart.extract.files.transcript import EMPTY_SLOT, Line, Piece, Placed, Transcript, doubt
from prestart.extract.forms.page import Part
from prestart.extract.forms.profile import Profile
from prestart.extract.paper.entries import Entry, Fault, read_sheet
from prestart.extract.paper.pictures import Picture
from prestart.extract.paper.pixels import WHITE, Box, Pixels, scaled
from prestart.extract.paper.place import Row, Spot
from prestart.extract.paper.sheet import Sheet
from prestart.facts.reading import Crop

_MOST_FAULTS = 6
_RED = (220, 0, 0)
# In pixels.
_FRAME = 12
_CONTEXT = 180
_WIDEST_CROP = 1100


class Problem(NamedTuple):
    """A doubt, and the picture that it is shown with."""

    aside: Piece
    picture: bytes


def transcribe_blank(rows: Sequence[Row]) -> str:
    return Transcript.of(_line(row, {}, {}) for row in rows).text


def transcribe_copy(
    rows: Sequence[Row], sheets: Mapping[int, Sheet], form: Profile, others: Sequence[Problem], *, is_traced: bool
) -> Document:
    """`sheets` are by the blank's page, and `others` are further doubts."""
    entries: dict[Spot, Entry] = {}
    doubts, slots = list(others), list[Entered]()
    for number, sheet in sorted(sheets.items()):
        page = f"page {number + 1} of the form"
        if sheet.is_blurred:
            # What OCR makes of a blur is often plausible, and wrong.
            doubts.append(doubt_at(sheet, sheet.whole, f"The picture of {page} is blurred: take it again"))
            continue
        parts = {spot: part for row in rows for part, spot in row.spots.items() if part.slot and spot.page == number}
        kinds = {spot: _kind_of(part, form) for spot, part in parts.items()}
        found, faults = read_sheet(sheet, kinds)
        slots += [_entered(sheet, it, parts[it].slot, kind, found.get(it), faults) for it, kind in kinds.items()]
        entries |= found
        doubts += _doubts_about(sheet, page, faults, rows, {it: form.label_of(part.slot) for it, part in parts.items()})
    unseen = {part for row in rows for part in row.line.parts} - _seen(rows, sheets, entries, is_traced)
    blanks = [part for row in rows for part in row.line.blanks]
    unseen_slots = frozenset({it.slot for it in blanks} - {it.slot for it in blanks if it not in unseen})
    rows = [row for row in rows if not row.line.repeats or any(spot in entries for spot in row.spots.values())]
    transcript = Transcript.of(_line(row, sheets, entries) for row in rows)
    asides = tuple(Placed(0, 0, it.aside) for it in doubts)
    document = Document(transcript.text, ".txt", transcript.words, asides, paper=OnPaper(form.digest, (), ()))
    lines = []
    for row, start, text in zip(rows, document.line_starts, document.lines, strict=True):
        if any(spot in entries for spot in row.spots.values()):
            span = document.span(start, start + len(text))
            lines.append(Crop(span=span, jpeg=b64encode(_picture_of(row, sheets, entries)).decode()))
    pages = [doubt_at(sheet, sheet.whole, "") for _, sheet in sorted(sheets.items())]
    crops = (
        Crop(span=document.span_of(Placed(0, 0, it.aside)), jpeg=b64encode(it.picture).decode(), is_page=it in pages)
        for it in (*doubts, *pages)
        if it.picture
    )
    unseen_lines = frozenset(number for number, row in enumerate(rows, 1) if unseen.issuperset(row.line.parts))
    paper = OnPaper(form.digest, tuple(lines), tuple(crops), tuple(slots), (), unseen_slots, unseen_lines)
    return replace(document, paper=paper)


def _entered(sheet: Sheet, spot: Spot, slot: str, kind: str, entry: Entry | None, faults: list[Fault]) -> Entered:
    return Entered(
        slot,
        BOX if spot.is_tick_box else kind,
        entry.text if entry else "",
        any(it.what == HARD_TO_READ and it.spot == spot for it in faults),
        spot.printed,
        " ".join(word.text for word in sheet.blank.layout.words_in(spot.box)),
        sheet.picture.span(sheet.rect_of(spot.box)),
        _jpeg(_crop(sheet, [spot.box, entry.box] if entry else [spot.box])),
    )


def _picture_of(row: Row, sheets: Mapping[int, Sheet], entries: Mapping[Spot, Entry]) -> bytes:
    """A line that runs over a page's end has both its parts, since whoever accepts it accepts both."""
    boxes: dict[int, list[Box]] = {}
    for spot in (it for it in row.spots.values() if it.page in sheets):
        boxes.setdefault(spot.page, []).extend([spot.box, entries[spot].box] if spot in entries else [spot.box])
    parts = [_crop(sheets[page], own) for page, own in sorted(boxes.items())]
    width = max(part.shape[1] for part in parts)
    return _jpeg(np.vstack([np.pad(it, ((0, 0), (0, width - it.shape[1])), constant_values=WHITE) for it in parts]))


def _crop(sheet: Sheet, boxes: Sequence[Box]) -> Pixels:
    return sheet.aligned[Box.around(boxes).grown(_FRAME).area]


def _jpeg(pixels: Pixels) -> bytes:
    smaller = scaled(pixels, min(1, _WIDEST_CROP / pixels.shape[1]))
    return jpeg_of(Image.fromarray(smaller), 70)


def doubt_about_picture(picture: Picture, reason: str) -> Problem:
    return Problem(replace(doubt(reason, page=picture.page), file=picture.file or None), _jpeg(picture.pixels))


def doubt_at(sheet: Sheet, box: Box, reason: str, beside: Sequence[Box] = ()) -> Problem:
    """Its picture has `box` outlined, unless that is the whole page, and takes in what is `beside` it."""
    shown = sheet.aligned
    if box != sheet.whole:
        shown, outline = cv2.cvtColor(shown, cv2.COLOR_GRAY2RGB), box.grown(_FRAME)
        cv2.rectangle(shown, outline[:2], outline[2:], _RED, 2)
    area = Box.around([box.grown(2 * _FRAME), box.moved(-_CONTEXT, 0), box.moved(_CONTEXT, 0), *beside])
    return Problem(_placed(doubt(reason), sheet, box), _jpeg(shown[area.grown(_FRAME).area]))


def _doubts_about(
    sheet: Sheet, page: str, faults: list[Fault], rows: Sequence[Row], labels: Mapping[Spot, str]
) -> Iterator[Problem]:
    if sheet.is_cut_off:
        yield doubt_at(sheet, sheet.whole, f"Part of {page} is cut off or covered: take it again, with all four edges")
    # These are never summed up: other readers may settle the one, and the other says why an entry has no value.
    alone = [it for it in faults if it.what in (HARD_TO_READ, STRUCK_OUT)]
    is_crowded = (marks := len(faults) - len(alone)) > _MOST_FAULTS
    for what, box, spot in alone if is_crowded else faults:
        if spot:
            yield doubt_at(sheet, box, f"{what}, in “{labels[spot]}” on {page}", _with_labels(spot, rows))
        else:
            yield doubt_at(sheet, box, f"{what}, on {page}, {_describe_place(sheet, box)}")
    if is_crowded:
        yield doubt_at(sheet, sheet.whole, f"In {marks} places, {page} has ink that was not read or print that is gone")


def _with_labels(spot: Spot, rows: Sequence[Row]) -> list[Box]:
    """Its row, and if that has no words of its own, those above it as far as their heading."""
    last = next(at for at, row in enumerate(rows) if spot in row.spots.values())
    first = next((at for at in range(last, -1, -1) if rows[at].line.is_anchored), last)
    return [it.box for row in rows[first : last + 1] for it in row.spots.values() if it.page == spot.page]


def _describe_place(sheet: Sheet, box: Box) -> str:
    whole, words = sheet.whole, sheet.blank.layout.words
    down = ("top", "middle", "bottom")[min(max(int(3 * (box.y - whole.top) / whole.height), 0), 2)]
    across = (" left", "", " right")[min(max(int(3 * (box.x - whole.left) / whole.width), 0), 2)]
    at = min(range(len(words)), key=lambda at: hypot(words[at].box.x - box.x, words[at].box.y - box.y), default=0)
    near = " ".join(it.text for it in words[max(at - 1, 0) : at + 2] if it.box.is_level_with(words[at].box))
    return f"{down}{across}, near “{near}”" if near else f"{down}{across}"


def _kind_of(blank: Part, form: Profile) -> str:
    return read_as(form.slots[blank.slot].kinds[0]) if blank.option is None else TICK


def _seen(rows: Sequence[Row], sheets: Mapping[int, Sheet], entries: Container[Spot], is_traced: bool) -> set[Part]:
    """All but what is on a page that is missing or blurred, or in a part of one that is cut off."""
    sharp = {number: sheet for number, sheet in sheets.items() if not sheet.is_blurred}
    cut_off = {number for number, sheet in sharp.items() if sheet.is_cut_off}

    def is_seen(spot: Spot) -> bool:
        is_hidden = spot.page in cut_off and not sharp[spot.page].seen[spot.box.area].any()
        return spot in entries or (spot.page in sharp and not is_hidden)

    seen = set()
    for line, spots in rows:
        # A part with no spot goes with its line. A traced blank has nothing of a page that is missing.
        is_there = any(map(is_seen, spots.values())) if spots else not (is_traced and line.is_anchored)
        seen |= {part for part in line.parts if (is_seen(spots[part]) if part in spots else is_there)}
    return seen


def _placed(piece: Piece, sheet: Sheet, box: Box) -> Piece:
    return replace(piece, file=sheet.picture.file or None, page=sheet.picture.page, rect=sheet.rect_of(box))


def _line(row: Row, sheets: Mapping[int, Sheet], entries: Mapping[Spot, Entry]) -> Line:
    """Between bars, so that each entry is in the column that its profile has it in."""
    is_grid = row.line.parts[-1].column > 0
    line, reached = [Piece("| " * is_grid)], 0
    for column, parts in groupby(row.line.parts, key=lambda part: part.column):
        line.append(Piece(" | " * (column - reached)))
        for at, part in enumerate(parts):
            spot = row.spots.get(part)
            piece = Piece(_text(part, spot, entries.get(spot) if spot else None))
            if spot and spot.page in sheets:
                piece = _placed(piece, sheets[spot.page], spot.box)
            line += [Piece(" " * bool(at)), piece]
        reached = column
    return [*line, Piece(" |" * is_grid)]


def _text(part: Part, spot: Spot | None, entry: Entry | None) -> str:
    if not part.slot:
        return part.text
    if spot and spot.is_tick_box:
        return entry.text if entry else UNTICKED
    return " ".join(filter(None, [spot and spot.printed, entry and entry.text])) or EMPTY_SLOT
