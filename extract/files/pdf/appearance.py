"""The characters that a form field or a typed note draws, which need not be those that it stores."""

from collections.abc import Iterator
from typing import Any

from pdfminer.converter import PDFPageAggregator
from pdfminer.layout import LTChar, LTContainer, LTPage
from pdfminer.pdfinterp import PDFPageInterpreter
from pdfminer.pdftypes import PDFStream, resolve1
from pdfminer.utils import MATRIX_IDENTITY, Matrix, apply_matrix_rect, mult_matrix
from pdfplumber.page import Page

from prestart.extract.files.colours import SMALLEST_TYPE, are_alike, as_rgb

# Of 255 greys.
_DARK, _PALE = 64, 200


def appearance_of(annotation: dict[str, Any]) -> Any:
    """Its normal appearance stream, or for a tick box a dictionary with one for each state."""
    return resolve1((resolve1(annotation.get("AP")) or {}).get("N"))


def drawn_characters(page: Page, annotation: dict[str, Any]) -> list[LTChar] | None:
    """The characters of its appearance stream, in PDF coordinates. None if it has no such stream."""
    stream = appearance_of(annotation)
    if not isinstance(stream, PDFStream) or "BBox" not in stream:
        return None
    return list(_characters(_interpret(page, annotation, stream)))


def draws_a_mark(page: Page, widget: dict[str, Any], state: str) -> bool:
    """A ticked box shows something that an empty one does not. True if that is left to the viewer."""
    streams = appearance_of(widget)
    on, off = (resolve1(streams.get(each)) if isinstance(streams, dict) else None for each in (state, "Off"))
    if not isinstance(on, PDFStream) or "BBox" not in on:
        return True
    if isinstance(off, PDFStream) and off.get_data() == on.get_data() and b" Do" not in on.get_data():
        return False
    drawn = _interpret(page, widget, on)
    characters = list(_characters(drawn))
    return any(can_be_seen(each, widget) for each in characters) if characters else len(drawn) > 0


def is_dark(colour: Any) -> bool:
    """Whether black print cannot be read through this colour."""
    shade = _colour(resolve1(colour) or [1])
    return bool(shade) and _grey(shade) < _DARK


def _grey(colour: str) -> float:
    return sum(weight * part for weight, part in zip((0.3, 0.59, 0.11), bytes.fromhex(colour), strict=True))


def _interpret(page: Page, annotation: dict[str, Any], stream: PDFStream) -> LTPage:
    form = resolve1(page.pdf.doc.catalog.get("AcroForm")) or {}
    shared, own = (resolve1(each) or {} for each in (form.get("DR"), stream.get("Resources")))
    fonts = (resolve1(shared.get("Font")) or {}) | (resolve1(own.get("Font")) or {})
    device = PDFPageAggregator(page.pdf.rsrcmgr)
    device.cur_item = drawn = LTPage(0, (0, 0, 0, 0))
    interpreter = PDFPageInterpreter(page.pdf.rsrcmgr, device)
    interpreter.render_contents(own | {"Font": fonts}, [stream], ctm=_placement(stream, _numbers(annotation["Rect"])))
    return drawn


def can_be_seen(character: LTChar, widget: dict[str, Any]) -> bool:
    """Against the field's own fill, or else white paper."""
    fill = resolve1((resolve1(widget.get("MK")) or {}).get("BG")) or [1]
    is_tiny = max(character.width, character.height) < SMALLEST_TYPE
    ink, ground = _colour(character.graphicstate.ncolor or 0), _colour(fill)
    # White on the pale blue of a field differs in hue, and still cannot be read.
    is_faint = bool(ink and ground) and min(_grey(ink), _grey(ground)) > _PALE
    return not is_tiny and not is_faint and not are_alike(ink, ground)


def _colour(given: Any) -> str:
    parts = [resolve1(part) for part in given] if isinstance(given, tuple | list) else [given]
    if not all(isinstance(part, int | float) and 0 <= part <= 1 for part in parts):
        return ""
    return bytes(round(255 * part) for part in (as_rgb(parts) * 3)[:3]).hex()


def _placement(stream: PDFStream, rect: Any) -> Matrix:
    """An appearance is stretched to fill its annotation."""
    matrix = _numbers(stream.get("Matrix", MATRIX_IDENTITY))
    left, bottom, right, top = apply_matrix_rect(matrix, _numbers(stream["BBox"]))
    across, up = abs(rect[2] - rect[0]) / (right - left or 1), abs(rect[3] - rect[1]) / (top - bottom or 1)
    return mult_matrix(matrix, (across, 0, 0, up, min(rect[::2]) - across * left, min(rect[1::2]) - up * bottom))


def _numbers(listed: Any) -> Any:
    return tuple(float(resolve1(number)) for number in resolve1(listed))


def _characters(item: object) -> Iterator[LTChar]:
    if isinstance(item, LTChar):
        yield item
    elif isinstance(item, LTContainer):
        for child in item:
            yield from _characters(child)
