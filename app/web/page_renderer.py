"""Measures and draws the pages of a PDF or a picture.

It runs in a child process, since pdfium serves one thread only and a small file can ask for any time and memory.
"""

from itertools import islice
from typing import Any

from PIL import Image, ImageOps

from prestart.extract.files.formats import is_picture
from prestart.extract.files.images import jpeg_of, on_white, pages_in, pdf_to_draw
from prestart.facts.limits import MAX_PAGES, MAX_PIXELS

# In pixels: 180 to the inch on US Letter.
LONGEST_SIDE = 2000
_Frame = tuple[float, float, float, float]


def _pdf_frame(page: Any) -> _Frame:
    """The part that is shown, among the points in which the text was placed: those of the whole sheet, turned."""
    size, shown = page.get_size(), page.get_bbox()
    # pdfium gives a sheet's box that is inherited from the page's parent only in this way.
    page.set_cropbox(-1e6, -1e6, 1e6, 1e6)
    sheet = page.get_bbox()
    left, bottom, right, top = (abs(one - other) for one, other in zip(shown, sheet, strict=True))
    across, down = {0: (left, top), 90: (bottom, left), 180: (right, bottom), 270: (top, right)}[page.get_rotation()]
    x, y = sheet[1::-1] if page.get_rotation() % 180 else sheet[:2]
    return x + across, down - y, size[0], size[1]


def _upright(picture: Image.Image, least_side: int) -> Image.Image:
    if picture.width * picture.height > MAX_PIXELS:
        raise ValueError("too many pixels")
    picture.draft(None, (least_side, least_side))
    return ImageOps.exif_transpose(picture)


def _picture_frame(picture: Image.Image) -> _Frame:
    # Taken first, since it is decoded as small as can be, only to learn which way up it is.
    short, long = sorted(picture.size)
    shown = _upright(picture, 1)
    return (0, 0, long, short) if shown.width > shown.height else (0, 0, short, long)


def _drawn(data: bytes, number: int) -> Image.Image:
    if not is_picture(data):
        page = pdf_to_draw(data)[number - 1]
        drawn: Image.Image = page.render(LONGEST_SIDE / max(page.get_size())).to_pil()
        return drawn
    # The file stays open for as long as this has a name.
    pages = pages_in(data)
    picture = on_white(_upright(next(islice(pages, number - 1, None)), LONGEST_SIDE)).convert("RGB")
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    # Nothing that the file says of itself is served.
    picture.info = {}
    return picture


def frames(data: bytes) -> list[_Frame]:
    every = map(_picture_frame, pages_in(data)) if is_picture(data) else map(_pdf_frame, pdf_to_draw(data))
    return [*islice(every, MAX_PAGES)]


def jpeg(data: bytes, number: int) -> bytes:
    return jpeg_of(_drawn(data, number).convert("RGB"), 80)
