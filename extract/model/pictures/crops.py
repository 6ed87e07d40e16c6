"""Puts slots on numbered sheets, since a provider takes few pictures at once, and cuts lines from a page."""

from collections.abc import Sequence
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from prestart.extract.files.images import jpeg_of

# In pixels. OpenAI and Anthropic both look at a picture of this size without shrinking it.
_WIDTH, _HEIGHT = 1440, 768
_TAB, _GAP, _LOWEST = 56, 14, 36
# A small crop is enlarged, so that a tick is more than a few pixels.
_SMALL = 60
_BAND = 12


def sheets_of(pictures: Sequence[bytes]) -> list[tuple[range, bytes]]:
    """Each JPEG with the numbers that are on it, which start at 1."""
    font = ImageFont.load_default(24)
    sheets: list[tuple[int, Image.Image]] = []
    left, top, bottom = _WIDTH, _HEIGHT, _HEIGHT
    for number, crop in enumerate(map(_fitted, pictures), 1):
        width, height = _TAB + crop.width, max(crop.height, _LOWEST)
        if left + width + _GAP > _WIDTH:
            left, top = _GAP, bottom + _GAP
        if top + height + _GAP > _HEIGHT:
            sheets.append((number, Image.new("L", (_WIDTH, _HEIGHT), "white")))
            left, top, bottom = _GAP, _GAP, 0
        sheet = sheets[-1][1]
        pen = ImageDraw.Draw(sheet)
        pen.rectangle((left, top - 2, left + width + 1, top + height + 1), "black")
        pen.text((left + _TAB / 2, top + height / 2), str(number), "white", font, "mm")
        sheet.paste(crop, (left + _TAB, top))
        left, bottom = left + width + 2 * _GAP, max(bottom, top + height)
    ends = [*(first for first, _ in sheets[1:]), len(pictures) + 1]
    return [(range(first, end), jpeg_of(sheet, 90)) for (first, sheet), end in zip(sheets, ends, strict=False)]


def band_of(page: bytes, top: int, bottom: int) -> bytes:
    with Image.open(BytesIO(page)) as whole:
        return jpeg_of(whole.crop((0, max(0, top - _BAND), whole.width, min(whole.height, bottom + _BAND))), 60)


def _fitted(picture: bytes) -> Image.Image:
    crop = Image.open(BytesIO(picture)).convert("L")
    if max(crop.size) < _SMALL:
        return crop.resize((crop.width * 3 // 2, crop.height * 3 // 2))
    crop.thumbnail((_WIDTH - _TAB - 2 * _GAP, _HEIGHT - 2 * _GAP))
    return crop
