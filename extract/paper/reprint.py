"""Tells the form's own words, printed in a slightly different font, from a mark that was made on them."""

from prestart.extract.paper.ocr import read_line
from prestart.extract.paper.pixels import DARK, Box, Pixels, blobs
from prestart.extract.paper.sheet import Sheet

# In pixels: how far a letter of another font may stand out of its word.
_ACROSS, _DOWN = 7, 3
_LEAST_CONFIDENCE = 0.9


def is_reprinted(sheet: Sheet, patch: Box) -> bool:
    """`patch` is round ink that was added, or print that is gone."""
    words = [it for it in sheet.blank.layout.words if it.box.grown(_DOWN).overlaps(patch)]
    words.sort(key=lambda it: it.box.left)
    if not words or not all(it.box.is_level_with(words[0].box) for it in words):
        return False
    box = _with_overhang(Box.around(it.box for it in words))
    if not patch.is_within(box) or any(_has_a_stroke(sheet, _with_overhang(it.box)) for it in words):
        return False
    read = read_line(sheet.lit[box.area])
    return read.confidence >= _LEAST_CONFIDENCE and "".join(read.text.split()) == "".join(it.text for it in words)


def _with_overhang(box: Box) -> Box:
    return Box(box.left - _ACROSS, box.top - _DOWN, box.right + _ACROSS, box.bottom + _DOWN)


def _has_a_stroke(sheet: Sheet, word: Box) -> bool:
    """OCR reads through a strike. But that is longer than a serif, or else joins letters that stood apart."""
    if any(max(it.width, it.height) > word.height / 2 for it, _ in blobs(sheet.added[word.area])):
        return True
    return _widest(sheet.lit[word.area]) > _widest(sheet.blank.pixels[word.area]) + word.height / 4


def _widest(word: Pixels) -> int:
    return max((box.width for box, _ in blobs(word < DARK)), default=0)
