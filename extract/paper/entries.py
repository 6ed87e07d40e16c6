"""Assigns a sheet's added ink to its slots, and reads each. What is left over is a fault."""

import re
from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from prestart.extract.files.on_paper import DIGITS, HARD_TO_READ, SIGNATURE, SIGNED, STRUCK_OUT, TICK, TICKED
from prestart.extract.paper.ocr import read_line
from prestart.extract.paper.pixels import DARK, WHITE, Box, Pixels, blobs, dilate, extent, patches, runs
from prestart.extract.paper.place import Spot
from prestart.extract.paper.reprint import is_reprinted
from prestart.extract.paper.sheet import Sheet

# In pixels of ink, at about 60 to the square millimetre.
_LEAST_ENTRY, _LEAST_STRAY, _LEAST_GONE = 14, 30, 40
# In pixels.
_OVERHANG = 5
_LOWEST_LINE = 9
_NEAR = 22
# Shares of a tick box's inside that are inked.
_LEAST_TICK, _MOST_SPECK, _BLOTTED = 0.1, 0.03, 0.93
_LEAST_CONFIDENCE = 0.5
_LEGIBLE_SIGNATURE = 0.85
_AS_DIGITS = str.maketrans("OoIl", "0011")


class Entry(NamedTuple):
    text: str
    # Round its ink.
    box: Box


class Fault(NamedTuple):
    what: str
    box: Box
    spot: Spot | None = None


def read_sheet(sheet: Sheet, slots: Mapping[Spot, str]) -> tuple[dict[Spot, Entry], list[Fault]]:
    """`slots` says what each is read as. One with no ink has no entry, nor has one that is struck out."""
    owners = _owners(sheet, list(slots))
    entries, faults = dict[Spot, Entry](), list[Fault]()
    for number, (spot, kind) in enumerate(slots.items(), 1):
        near = spot.box.grown(2 * _NEAR)
        own = owners[near.area] == number
        box = extent(own).moved(near.area[1].start, near.area[0].start) if own.any() else spot.box
        if spot.is_tick_box:
            text, fault = _tick(sheet, spot.box)
            # All the ink that is taken for the tick is shown with it.
            box = Box.around([box, spot.box.grown(3)])
            if not text:
                owners[near.area][own] = 0
        elif own.sum() >= _LEAST_ENTRY:
            text, fault = _written(sheet, box, owners == number, kind)
        else:
            continue
        entries |= {spot: Entry(text, box)} if text else {}
        faults += [Fault(fault, box, spot)] if fault else []
    for what, ink, least in (
        ("There is ink outside every slot", sheet.added & (owners == 0), _LEAST_STRAY),
        ("The form's print is covered or changed", sheet.gone, _LEAST_GONE),
    ):
        faults += [Fault(what, box) for box in patches(ink, _NEAR, _NEAR // 2, least) if not is_reprinted(sheet, box)]
    return entries, faults


def _owners(sheet: Sheet, spots: list[Spot]) -> Pixels:
    """For each pixel of added ink, the number of the slot that most of its stroke is in, or else 0."""
    slot_at, owners = np.zeros(sheet.added.shape, np.int16), np.zeros(sheet.added.shape, np.int16)
    for overhang in (True, False):
        for number, spot in enumerate(spots, 1):
            reach = spot.box.height * 2 // 3 if spot.is_tick_box else _OVERHANG
            slot_at[spot.box.grown(reach * overhang).area] = number
    for word in sheet.blank.layout.words:
        slot_at[word.box.area] = 0
    # A stroke that crosses a rule was cut in two with it.
    strokes = sheet.added | (dilate(sheet.added, 4) & (sheet.lit < DARK))
    for box, own in blobs(dilate(strokes, 1)):
        ink = own & sheet.added[box.area]
        counts = np.bincount(slot_at[box.area][ink], minlength=2)
        number = int(counts[1:].argmax()) + 1
        if counts[number] > 0.55 * counts.sum() and box.is_within(spots[number - 1].box.grown(2 * _NEAR)):
            owners[box.area][ink] = number
    return owners


def _tick(sheet: Sheet, box: Box) -> tuple[str, str]:
    inside = box.grown(-max(3, box.height // 6)).area
    darker = sheet.blank.pixels[inside].astype(int) - sheet.lit[inside]
    inked = (darker > 70).mean() if darker.size else 0
    if darker.size and (sheet.lit[inside] < 110).mean() > _BLOTTED:
        return TICKED, "A box is blotted out"
    if inked >= _LEAST_TICK:
        return TICKED, ""
    return "", "A box has a mark that may or may not be a tick" if inked > _MOST_SPECK else ""


def _written(sheet: Sheet, box: Box, ink: Pixels, kind: str) -> tuple[str, str]:
    area = box.grown(3).area
    own, others = dilate(ink[area], 2), dilate(sheet.blank.pixels[area] < DARK + 30, 2) | dilate(sheet.added[area], 2)
    alone = np.where(others & ~own, WHITE, sheet.lit[area]).astype(np.uint8)
    lines = [alone[rows] for rows in _lines(ink[area])]
    if not lines:
        # A dash, which says that there is nothing to enter, or a tick too flat to tell from one.
        return ("-", "") if box.width < 4 * _NEAR else ("", "A line is drawn through a slot")
    if any(map(_is_struck, lines)):
        return "", STRUCK_OUT
    reads = [read_line(line[:, extent(line < DARK + 30).grown(1).area[1]]) for line in lines]
    text = " ".join(" ".join(read.text for read in reads).replace("|", " ").split())
    confidence = min(read.confidence for read in reads)
    if kind == SIGNATURE and confidence < _LEGIBLE_SIGNATURE and box.width > 2 * _NEAR:
        return SIGNED, ""
    if kind == TICK and len(text) <= 1 and text.upper() not in ("Y", "N"):
        return "X", ""
    if kind == DIGITS and re.fullmatch(r"[\dOoIl\W]+", text):
        text = text.translate(_AS_DIGITS)
    return text, "" if text and confidence >= _LEAST_CONFIDENCE else HARD_TO_READ


def _lines(ink: Pixels) -> list[slice]:
    """Splits an entry into lines of writing, wherever a row of pixels has next to no ink."""
    rows = ink.sum(axis=1)
    bands = [box for box, _ in blobs((rows > 0.04 * rows.max())[:, None]) if box.height >= _LOWEST_LINE]
    cuts = [(above.bottom + below.top) // 2 for above, below in pairwise(bands)]
    return [slice(top, bottom) for top, bottom in zip([0, *cuts], [*cuts, len(rows)], strict=True)] if bands else []


def _is_struck(line: Pixels) -> bool:
    """No letter has a level stroke through its middle that is longer than the line is high."""
    ink = line < DARK
    box = extent(ink)
    middle = dilate(ink, 0, 1)[box.top + box.height // 4 : box.bottom - box.height // 4]
    return middle.size > 0 and bool(runs(np.pad(middle, ((0, 0), (1, 1))), max(2 * box.height, 36), 1).any())
