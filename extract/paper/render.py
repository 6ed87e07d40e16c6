"""Draws a PDF's pages in grey. It runs in a child process, and so does without OpenCV and NumPy."""

from typing import Any

import pypdfium2

from prestart.extract.files.images import pdf_to_draw
from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_PICTURED_PAGES

# In pixels, along a page's shorter side: 200 to the inch on US Letter.
PAGE_WIDTH = 1700
TOO_MANY_PAGES = f"it has more pages than the limit of {MAX_PICTURED_PAGES} for paper"
_LONGEST_SIDE = 4000
# A page's size and grey pixels, its pixels to the point, and each letter of its own text with its box.
_Rendered = tuple[tuple[int, int], bytes, float, list[tuple[str, list[int]]]]


def render_pages(data: bytes) -> list[_Rendered]:
    try:
        pdf = pdf_to_draw(data)
        if len(pdf) > MAX_PICTURED_PAGES:
            raise InputError(TOO_MANY_PAGES)
        return [*map(_render, pdf)]
    except pypdfium2.PdfiumError as error:
        raise InputError("it is damaged, and does not open as a PDF") from error


def _render(page: Any) -> _Rendered:
    scale = min(PAGE_WIDTH / min(page.get_size()), _LONGEST_SIDE / max(page.get_size()))
    bitmap = page.render(scale)
    text, to_pixels, letters = page.get_textpage(), bitmap.get_posconv(page).to_bitmap, []
    # A scanner's own text layer is only its guess, and its page may be askew.
    for at in range(0 if _is_scan(page) else text.count_chars()):
        left, bottom, right, top = text.get_charbox(at)
        xs, ys = map(sorted, zip(to_pixels(left, top), to_pixels(right, bottom), strict=True))
        letters.append((text.get_text_range(at, 1), [xs[0], ys[0], xs[1], ys[1]]))
    image = bitmap.to_pil().convert("L")
    return image.size, image.tobytes(), scale, letters


def _is_scan(page: Any) -> bool:
    bounds = (it.get_bounds() for it in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))
    return bool(sum((it[2] - it[0]) * (it[3] - it[1]) for it in bounds) > 0.7 * page.get_width() * page.get_height())
