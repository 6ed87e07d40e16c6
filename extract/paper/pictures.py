"""Opens scans and photographs as grey pages, within the limits."""

import warnings
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np
from PIL import Image, ImageOps

from prestart.extract.files.child_process import run_in_child
from prestart.extract.files.formats import is_pdf, is_picture
from prestart.extract.files.images import on_white, pages_in
from prestart.extract.files.transcript import Rect
from prestart.extract.paper import render
from prestart.extract.paper.pixels import Box, Pixels, scaled
from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_PICTURED_PAGES, MAX_PIXELS
from prestart.facts.reading import Span

_FEWEST_PIXELS_ACROSS = 200
_MOST_OBLONG = 4
# A page seldom fills its photograph, so a little more than a page's width is kept.
_KEPT_WIDTH = render.PAGE_WIDTH * 1.3


@dataclass(frozen=True, eq=False)
class Picture:
    file: str
    page: int
    pixels: Pixels
    # Pixels to the unit in which evidence is placed: a PDF's point, or a pixel of the picture as it is shown.
    scale: float
    # A PDF's own text, letter by letter.
    letters: Sequence[tuple[str, Box]] = ()

    def span(self, rect: Rect | None) -> Span:
        """A place on it, which is on no line of any text."""
        return Span(quote="", start=0, end=0, line=0, page=self.page, rect=rect, file=self.file or None)


def open_pictures(name: str, data: bytes) -> list[Picture]:
    if is_picture(data) and is_pdf(data):
        # Which of the two a person sees can depend on the program that opened it.
        raise InputError("it has the headers of both a picture and a PDF: scan or save it again")
    pictures = list(_of_pdf(name, data) if is_pdf(data) else _of_picture(name, data))
    _check_count(pictures)
    return pictures


def open_each(files: Mapping[str, bytes]) -> tuple[list[Picture], dict[str, str]]:
    """The pages of all the files, and by name why any file did not open."""
    pictures, faults = [], {}
    for name, data in files.items():
        try:
            pictures += open_pictures(name, data)
        except InputError as error:
            faults[name] = str(error)
        _check_count(pictures)
    return pictures, faults


def _check_count(pictures: list[Picture]) -> None:
    if len(pictures) > MAX_PICTURED_PAGES:
        raise InputError(render.TOO_MANY_PAGES)


def _of_pdf(name: str, data: bytes) -> Iterator[Picture]:
    pages = run_in_child(render.__name__, "render_pages", data)
    for number, ((width, height), grey, scale, letters) in enumerate(pages, 1):
        _check_shape(width, height)
        pixels = np.frombuffer(grey, np.uint8).reshape(height, width)
        yield Picture(name, number, pixels, scale, [(text, Box(*box)) for text, box in letters])


def _of_picture(name: str, data: bytes) -> Iterator[Picture]:
    try:
        with warnings.catch_warnings(action="ignore"):
            for number, frame in enumerate(islice(pages_in(data), MAX_PICTURED_PAGES + 1), 1):
                _check_shape(*frame.size)
                scale = min(1, _KEPT_WIDTH / min(frame.size))
                grey = np.asarray(on_white(ImageOps.exif_transpose(frame)).convert("L"))
                yield Picture(name, number, scaled(grey, scale), scale)
    except InputError:
        raise
    except Image.DecompressionBombError as error:
        raise InputError(f"it has more than the limit of {MAX_PIXELS:,} pixels") from error
    # Each decoder raises whatever a damaged file happens to.
    except Exception as error:
        raise InputError("it is damaged or cut short, and does not open as a picture") from error


def _check_shape(*sides: int) -> None:
    if sides[0] * sides[1] > MAX_PIXELS:
        raise InputError(f"it has more than the limit of {MAX_PIXELS:,} pixels")
    if min(sides) < _FEWEST_PIXELS_ACROSS or max(sides) > _MOST_OBLONG * min(sides):
        raise InputError("it is too small or too narrow to be a picture of a page")
