"""Pages of no taught form. A model writes them out, and OCR's words are only its second reader."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np
from PIL import Image

from prestart.extract.document import Document
from prestart.extract.files.images import jpeg_of
from prestart.extract.files.on_paper import EMPTY_CELL, TICKED, UNREAD, UNTICKED, OnPaper, Untaught
from prestart.extract.paper.layout import Layout, Word, analyse_layout, in_reading_order, rules_in
from prestart.extract.paper.pictures import Picture
from prestart.extract.paper.pixels import DARK, Box, Pixels, dilate, patches, scaled
from prestart.extract.paper.reader import is_empty_page
from prestart.extract.paper.straighten import straightened
from prestart.facts.reading import Crop

# In pixels. Anthropic shrinks a longer picture.
_LONGEST_SENT = 1568
_NEAR = 16
# In pixels of ink.
_LEAST_UNREAD = 60
# Shares of a tick box's inside that are inked.
_LEAST_TICK, _MOST_SPECK = 0.1, 0.03
_SPECKED = "?"


def untaught_documents(pictures: Sequence[Picture]) -> dict[str, Document]:
    """A document with no text as yet for each file, by its name."""
    documents = {}
    for file, own in groupby((it for it in pictures if not is_empty_page(it)), key=lambda it: it.file):
        pages = tuple(map(_page, own))
        crops = tuple(Crop(span=it.place, jpeg=b64encode(it.straightened).decode(), is_page=True) for it in pages)
        documents[file] = Document("", ".txt", files=(file,) * bool(file), paper=OnPaper("", (), crops, (), pages))
    return documents


def _page(picture: Picture) -> Untaught:
    lit = straightened(picture.pixels)
    height, width = (round(side / picture.scale, 1) for side in picture.pixels.shape)
    place = picture.span((0, 0, width, height))
    scale = _scale_of(lit)
    words = tuple((text, round(box.top * scale), round(box.bottom * scale)) for text, box in _words(lit))
    return Untaught(place, jpeg_to_send(lit), jpeg_to_send(picture.pixels), words)


def _scale_of(pixels: Pixels) -> float:
    return min(1.0, _LONGEST_SENT / max(pixels.shape))


def jpeg_to_send(pixels: Pixels) -> bytes:
    return jpeg_of(Image.fromarray(scaled(pixels, _scale_of(pixels))), 80)


def _words(lit: Pixels) -> list[Word]:
    """Boxes, empty cells and ink that is none of these count as words."""
    found = analyse_layout(lit, ())
    words = [*found.words, *(Word(_state_of(lit, box), box) for box in found.ticks), *_unread(lit, found)]
    return in_reading_order(words, found, EMPTY_CELL)


def _state_of(lit: Pixels, box: Box) -> str:
    inked = (lit[box.grown(-2).area] < DARK).mean()
    return TICKED if inked >= _LEAST_TICK else _SPECKED if inked > _MOST_SPECK else UNTICKED


def _unread(lit: Pixels, found: Layout) -> Iterator[Word]:
    """Ink that OCR did not read, such as a note up a margin or a line through words."""
    across, upright = rules_in(lit)
    left = (lit < DARK) & ~dilate(np.logical_or(across, upright), 3)
    for box in (*(word.box.grown(_NEAR // 2) for word in found.words), *(it.grown(_NEAR) for it in found.ticks)):
        left[box.area] = False
    yield from (Word(UNREAD, box) for box in patches(left, _NEAR, _NEAR, _LEAST_UNREAD))
    for _, box in found.words:
        middle = across[box._replace(top=box.top + box.height // 4, bottom=box.bottom - box.height // 4).area]
        if middle.size and middle.any(axis=0).mean() > 1 / 2:
            yield Word(UNREAD, box)
