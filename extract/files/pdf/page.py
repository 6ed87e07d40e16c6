"""The words that a person sees on one page, its ruled tables, and a doubt for whatever else is there."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from pdfplumber.page import Page as PdfPage

from prestart.extract.files.pdf.annotations import Annotations
from prestart.extract.files.pdf.drawings import Drawings
from prestart.extract.files.pdf.words import Word, grown, in_lines, in_words, overlap, rect_of, said
from prestart.extract.files.symbols import UNKNOWN, as_drawn
from prestart.extract.files.transcript import Piece, Rect, around, doubt, logo
from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_PAGE_CHARACTERS

_BLANKS = "_.…"
_MOST_PIXELS_A_SIDE = 2400
# Of 255 greys.
_LEAST_CONTRAST = 24
# In points: 75 by 30 mm.
_LOGO_WIDTH, _LOGO_HEIGHT = 213, 86
_LETTERHEAD = 0.2
_MOST_RULES = 2_000


@dataclass
class Page:
    number: int
    width: float
    height: float
    words: list[Word]
    # Each is rows of cells. None is a place that another cell reaches over.
    tables: list[list[list[Rect | None]]]
    # Of each character. They are all one in a typewriter's face.
    widths: list[float]
    asides: list[Piece]


def read_page(page: PdfPage, drawn: Any) -> Page:
    """`drawn` is the same page in pdfium, which shows what is really to be seen."""
    number = page.page_number
    if len(page.chars) > MAX_PAGE_CHARACTERS:
        raise InputError(f"page {number} has more characters than the limit of {MAX_PAGE_CHARACTERS:,}")
    asides: list[Piece] = []

    def cast(what: str, characters: list[Word]) -> None:
        for line in in_lines(characters):
            asides.append(doubt(f"Text on page {number} {what}", said(line), number, around(c.rect for c in line)))

    upright, turned = _characters(page)
    if turned:
        spelt = "".join(each.text for each in turned)
        reason = f"Text on page {number} is set at an angle, as a stamp or watermark is, and was not read"
        asides.append(doubt(reason, spelt, number, around(each.rect for each in turned)))
    ink = _Ink(page, drawn)
    unseen = {
        each
        for each in upright
        # Punctuation can lie outside its own box.
        if each.text not in _BLANKS and not ink.shows(each.rect if each.text.isalnum() else grown(each.rect, 2))
    }
    cast("is hidden or covered, and was not read", list(unseen))
    characters = [each for each in upright if each not in unseen]

    annotations = Annotations(page, characters)
    drawings = Drawings(page, characters, annotations.fields)
    struck = drawings.struck | annotations.struck
    cast("is struck through, and was not read", list(struck))
    characters = [each for each in characters if each not in struck and each not in drawings.ticks]
    lines = [_without_filled_blanks(line) for line in in_lines([*characters, *annotations.fields])]
    cast("is printed over other text", [each for line in lines for each in _overprinted(line)])
    fields = set(annotations.fields)
    words = [word for line in lines for word in in_words([each for each in line if each not in fields])]
    cast("has characters that are not known", [word for word in words if UNKNOWN in word.text])
    words += [field for field in annotations.fields if field.text] + drawings.boxes

    if not words and (page.images or not ink.is_blank):
        reason = f"Page {number} has no text that can be read: it is a scan or a drawing"
        asides.insert(0, doubt(reason, "", number, ink.whole))
    else:
        asides += [*_pictures(page, words), *drawings.asides]
    widths = [each.width for each in characters if each.text.isascii()]
    return Page(
        number,
        page.width,
        page.height,
        words,
        _tables(page, drawings.rules, words),
        widths,
        [*asides, *annotations.asides],
    )


def _characters(page: PdfPage) -> tuple[list[Word], list[Word]]:
    """Those that are upright, and the rest."""
    upright, turned = [], []
    for each in page.chars:
        text = UNKNOWN if each["text"].startswith("(cid:") else each["text"].replace("\xad", "-")
        across, rise, _, up, *_ = each["matrix"]
        character = Word(as_drawn(text, str(each["fontname"])), rect_of(each))
        if across <= 0 or up <= 0 or abs(rise) > 0.02 * across:
            turned.append(character)
        elif character.text.strip():
            upright.append(character)
    return upright, turned if any(each.text.strip() for each in turned) else []


class _Ink:
    def __init__(self, page: PdfPage, drawn: Any) -> None:
        self.whole: Rect = page.mediabox
        self._scale = min(2, _MOST_PIXELS_A_SIDE / max(page.width, page.height))
        # The whole sheet is drawn, so that its points are those of the text.
        drawn.set_cropbox(*page.page_obj.mediabox)
        self._picture = drawn.render(scale=self._scale, grayscale=True, draw_annots=False).to_pil().convert("L")

    @property
    def is_blank(self) -> bool:
        return not self.shows(self.whole)

    def shows(self, rect: Rect) -> bool:
        left, top, right, bottom = (round((edge - self.whole[i % 2]) * self._scale) for i, edge in enumerate(rect))
        box = (
            max(left, 0),
            max(top, 0),
            min(max(right, left + 2), self._picture.width),
            min(bottom, self._picture.height),
        )
        if box[0] >= box[2] or box[1] >= box[3]:
            return False
        darkest, lightest = self._picture.crop(box).getextrema()
        return bool(lightest - darkest >= _LEAST_CONTRAST)


def _without_filled_blanks(line: list[Word]) -> list[Word]:
    """Less the blanks that were typed over, and the second strike that makes a letter bold."""
    typed = [each.rect for each in line if each.text not in _BLANKS]
    kept: list[Word] = []
    for each in line:
        is_double = kept and kept[-1].text == each.text and abs(each.left - kept[-1].left) < 0.3 * each.width
        is_filled = each.text and each.text in _BLANKS and any(_covers(rect, each) for rect in typed)
        if not is_double and not is_filled:
            kept.append(each)
    return kept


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
    for rect in rects:
        is_small = rect[2] - rect[0] <= _LOGO_WIDTH and rect[3] - rect[1] <= _LOGO_HEIGHT
        lines_above = len(in_lines(word for word in words if word.rect[3] <= rect[1]))
        is_at_the_head = rect[3] - page.mediabox[1] <= _LETTERHEAD * page.height and lines_above <= 1
        # A scan can come as many strips or tiles.
        stands_clear = not any(overlap(grown(rect, -4), word.rect) for word in words) and not any(
            overlap(grown(rect, 1), other) for other in rects[:100] if other is not rect
        )
        if is_small and is_at_the_head and stands_clear:
            yield logo(number, rect)
        else:
            yield doubt(f"A picture on page {number} was not read", "", number, rect)


def _tables(page: PdfPage, rules: list[dict[str, Any]], words: list[Word]) -> list[list[list[Rect | None]]]:
    if len(rules) > _MOST_RULES:
        raise InputError(f"page {page.page_number} has more ruled lines than the limit of {_MOST_RULES:,}")
    down, across = ([rule for rule in rules if rule["orientation"] == way] for way in "vh")
    if len(down) < 2 or len(across) < 2:
        return []
    settings = {"vertical_strategy": "explicit", "explicit_vertical_lines": down}
    settings |= {"horizontal_strategy": "explicit", "explicit_horizontal_lines": across}
    # One boxed line is most often the heading of a table whose rows have no upright rules.
    found = (each for each in page.find_tables(settings) if len(in_lines(w for w in words if w.is_in(each.bbox))) > 1)
    return [[list(row.cells) for row in table.rows] for table in found]
