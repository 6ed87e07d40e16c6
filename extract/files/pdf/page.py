"""The words that a person sees on one page, its ruled tables, and a doubt for whatever else is there."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from pdfminer.pdftypes import PDFStream, resolve1
from pdfplumber.page import Page as PdfPage
from PIL import ImageChops
from pypdfium2 import raw as pdfium

from prestart.extract.files.pdf.annotations import Annotations
from prestart.extract.files.pdf.blanks import BLANKS, level_with_labels, with_blanks_filled, with_boxes_covered
from prestart.extract.files.pdf.drawings import Drawings
from prestart.extract.files.pdf.rotation import page_rect
from prestart.extract.files.pdf.tables import Table, dividers, merge_rules, tables_of
from prestart.extract.files.pdf.words import (
    Word,
    glyph_text,
    group_lines,
    group_words,
    grown,
    overlap,
    rect_of,
    rough_place,
    text_in,
)
from prestart.extract.files.symbols import UNKNOWN
from prestart.extract.files.transcript import Piece, Rect, around, doubt, fingerprint, logo
from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_PAGE_CHARACTERS

_MOST_PIXELS_A_SIDE = 2400
_MOST_PIXELS = 1_000_000
# Of 255 greys.
_LEAST_CONTRAST = 24
# In points: 75 by 30 mm.
_LOGO_WIDTH, _LOGO_HEIGHT = 213, 86
_LETTERHEAD = 0.2
_HIDDEN = "is hidden or covered, and was not read"


@dataclass
class Page:
    number: int
    width: float
    height: float
    words: list[Word]
    tables: list[Table]
    dividers: list[Rect]
    # Of each character. They are all one in a typewriter font.
    widths: list[float]
    asides: list[Piece]


def read_page(page: PdfPage, drawn: Any) -> Page:
    """`drawn` is the same page in pdfium, which shows what is really to be seen."""
    number = page.page_number
    if len(page.chars) > MAX_PAGE_CHARACTERS:
        raise InputError(f"page {number} has more characters than the limit of {MAX_PAGE_CHARACTERS:,}")
    asides: list[Piece] = []

    def doubt_each_line(what: str, characters: list[Word]) -> None:
        for line in group_lines(characters):
            asides.append(doubt(f"Text on page {number} {what}", text_in(line), number, around(c.rect for c in line)))

    upright, turned = _characters(page)
    if turned:
        slanted, rect = "".join(each.text for each in turned), around(each.rect for each in turned)
        reason = f"Text on page {number} is set at an angle, as a stamp or watermark is, and was not read"
        asides.append(fingerprint(doubt(reason, slanted, number, rect), "turned", slanted, rough_place(rect)))
    rendering = _Rendering(page, drawn)
    unseen = {each for each in upright if not rendering.shows_character(each)}
    annotations = Annotations(page, [each for each in upright if each not in unseen])
    if annotations.typed or annotations.highlighted:
        # A typed note can be white. It, or a highlight, can blot out what is under it.
        with_notes = _Rendering(page, drawn, with_notes=True)
        notes = {each.entry for each in annotations.typed if each.entry} | {*annotations.highlighted}
        under = [each for each in upright if any(map(each.is_in, notes))]
        drawn_by_itself = [each for each in annotations.typed if each.font]
        unseen |= {each for each in (*under, *drawn_by_itself) if not with_notes.shows_character(each)}
    pictures = [rect_of(image) for image in page.images]
    ocr_layer = [each for each in upright if each in unseen and any(map(each.is_in, pictures[:100]))]
    doubt_each_line(_HIDDEN, _in_order(unseen.difference(ocr_layer)))
    characters = [each for each in (*upright, *annotations.typed) if each not in unseen]

    characters, fields = with_boxes_covered(characters, annotations.fields)
    drawings = Drawings(page, characters, fields)
    struck = drawings.struck | annotations.struck
    doubt_each_line("is struck through, and was not read", _in_order(struck))
    doubt_each_line("is struck through in a form field", drawings.ruled_through(annotations.entered))
    characters = [each for each in characters if each not in struck and each not in drawings.in_boxes]
    lines = [_without_fake_bold(line) for line in group_lines(with_blanks_filled(characters, fields))]
    doubt_each_line("is printed over other text", [each for line in lines for each in _overprinted(line)])
    asides += [aside for line in lines for aside in _unknown(line, number)]
    words = [
        *(word for line in lines for word in group_words(line)),
        *level_with_labels([*fields, *drawings.boxes], characters),
    ]

    if not words and (page.images or not rendering.is_blank):
        reason = f"Page {number} has no text that can be read: it is a scan or a drawing"
        asides.insert(0, doubt(reason, "", number, rendering.whole))
    else:
        asides += [*_pictures(page, words), *drawings.asides]
        if ocr_layer:
            guess = " ".join(map(text_in, group_lines(ocr_layer)))
            asides.append(doubt(f"Text on page {number} {_HIDDEN}", guess, number, around(it.rect for it in ocr_layer)))
    widths = [each.width for each in characters if each.text.isascii()]
    rules = merge_rules(page, drawings.rules)
    tables = tables_of(page, rules)
    asides += annotations.asides
    return Page(number, page.width, page.height, words, tables, dividers(page, rules, tables), widths, asides)


def _in_order(characters: set[Word]) -> list[Word]:
    """Two at one place would else be quoted in an order that changes from run to run."""
    return sorted(characters, key=lambda each: (each.rect, each.text))


def _characters(page: PdfPage) -> tuple[list[Word], list[Word]]:
    """The upright characters, and the rotated ones."""
    upright, turned = [], []
    for each in page.chars:
        across, rise, _, up, *_ = each["matrix"]
        # Less the prefix of a subset, which changes whenever the file is saved.
        text, font = glyph_text(each["text"], each["fontname"]), str(each["fontname"]).rpartition("+")[2]
        character = Word(text, rect_of(each), font + each["text"] if UNKNOWN in text else font)
        if across <= 0 or up <= 0 or abs(rise) > 0.02 * across:
            turned.append(character)
        elif character.text.strip():
            upright.append(character)
    return upright, turned if any(each.text.strip() for each in turned) else []


class _Rendering:
    """The page as pixels, to tell which of its characters can be seen."""

    def __init__(self, page: PdfPage, drawn: Any, *, with_notes: bool = False) -> None:
        self.whole: Rect = page.mediabox
        # pdfplumber misplaces the crop box of a turned page.
        self._shown = grown(page_rect(page, page.page_obj.cropbox), 1)
        self._scale = min(2, _MOST_PIXELS_A_SIDE / max(page.width, page.height))
        # The whole sheet is drawn, so that its points are those of the text.
        drawn.set_cropbox(*page.page_obj.mediabox)
        self._picture = self._text = self._rendered(drawn, with_notes)
        if page.images and not with_notes:
            # A scanner's guess at a picture's words lies unseen over their ink, and must not pass for typed text.
            with _text_left_out(drawn):
                self._text = ImageChops.difference(self._picture, self._rendered(drawn, with_notes))

    def _rendered(self, drawn: Any, with_notes: bool) -> Any:
        return drawn.render(scale=self._scale, grayscale=True, draw_annots=with_notes).to_pil().convert("L")

    @property
    def is_blank(self) -> bool:
        return not self._shows(self._picture, self.whole)

    def shows_character(self, character: Word) -> bool:
        # Punctuation can lie outside its own box.
        rect = character.rect if character.text.isalnum() else grown(character.rect, 2)
        return character.text in BLANKS or (character.is_in(self._shown) and self._shows(self._text, rect))

    def _shows(self, picture: Any, rect: Rect) -> bool:
        left, top, right, bottom = (round((edge - self.whole[i % 2]) * self._scale) for i, edge in enumerate(rect))
        box = max(left, 0), max(top, 0), min(max(right, left + 2), picture.width), min(bottom, picture.height)
        if box[0] >= box[2] or box[1] >= box[3]:
            return False
        darkest, lightest = picture.crop(box).getextrema()
        return bool(lightest - darkest >= _LEAST_CONTRAST)


@contextmanager
def _text_left_out(drawn: Any) -> Iterator[None]:
    texts = list(drawn.get_objects([pdfium.FPDF_PAGEOBJ_TEXT]))
    for text in texts:
        pdfium.FPDFPageObj_SetIsActive(text, False)
    yield
    for text in texts:
        pdfium.FPDFPageObj_SetIsActive(text, True)


def _without_fake_bold(line: list[Word]) -> list[Word]:
    """Some programs make a letter bold by drawing it twice."""
    kept: list[Word] = []
    for each in line:
        if not (kept and kept[-1].text == each.text and abs(each.left - kept[-1].left) < 0.3 * each.width):
            kept.append(each)
    return kept


def _unknown(line: list[Word], page: int) -> Iterator[Piece]:
    if unknown := [each for each in line if UNKNOWN in each.text]:
        words = [word for word in group_words(line) if UNKNOWN in word.text]
        reason = f"Text on page {page} has characters that are not known"
        aside = doubt(reason, " ".join(word.text for word in words), page, around(word.rect for word in words))
        yield fingerprint(aside, "unknown", [(each.font, rough_place(each.rect)) for each in unknown])


def _covers(rect: Rect, character: Word) -> bool:
    return min(rect[2], character.right) - max(rect[0], character.left) > 0.6 * min(character.width, rect[2] - rect[0])


def _overprinted(line: list[Word]) -> Iterator[Word]:
    letters = [each for each in line if len(each.text) == 1 and each.text.isalnum() and each.width]
    for position, letter in enumerate(letters):
        if any(_covers(other.rect, letter) for other in letters[position + 1 : position + 3]):
            yield from letters[position : position + 2]


def _pictures(page: PdfPage, words: list[Word]) -> Iterator[Piece]:
    number = page.page_number
    rects = [rect_of(image) for image in page.images]
    for image, rect in zip(page.images, rects, strict=True):
        is_small = rect[2] - rect[0] <= _LOGO_WIDTH and rect[3] - rect[1] <= _LOGO_HEIGHT
        lines_above = len(group_lines(word for word in words if word.rect[3] <= rect[1]))
        is_at_the_head = rect[3] - page.mediabox[1] <= _LETTERHEAD * page.height and lines_above <= 1
        # A scan can come as many strips or tiles.
        stands_clear = not any(overlap(grown(rect, -4), word.rect) for word in words) and not any(
            overlap(grown(rect, 1), other) for other in rects[:100] if other is not rect
        )
        is_logo = is_small and is_at_the_head and stands_clear
        aside = logo(number, rect) if is_logo else doubt(f"A picture on page {number} was not read", "", number, rect)
        layers = (resolve1(each) for each in (image["stream"], *map(image["stream"].get, ("SMask", "Mask"))))
        yield fingerprint(aside, *(_pixels(each) for each in layers if isinstance(each, PDFStream)), rough_place(rect))


def _pixels(picture: PDFStream) -> bytes:
    """Unpacked, since a program that fills in a form may pack it anew. A large scan is not worth the time."""
    width, height = (resolve1(picture.get(side)) or 0 for side in ("Width", "Height"))
    if picture.rawdata and width * height > _MOST_PIXELS:
        return picture.rawdata
    try:
        return picture.get_data()
    # pdfminer unpacks fewer kinds than a viewer does, and has no one error for the rest.
    except Exception:
        return picture.rawdata or b""
