"""What a phone or an office scanner makes of a page."""

from collections.abc import Sequence
from io import BytesIO
from random import Random
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

_FRAME = (1950, 2600)


def photograph(
    page: Image.Image, random: Random, *, is_folded: bool = False, turns: int = 0, blur: float = 0.9
) -> bytes:
    """A JPEG: askew and in perspective, on a desk, unevenly lit and with a shadow across it. `turns` are quarters."""
    sheet = np.asarray(page, np.float32)
    sheet = _folded(sheet, random) if is_folded else sheet
    corners = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32)
    askew = np.array([[random.uniform(-0.035, 0.035) for _ in range(2)] for _ in corners])
    landed = ((corners - 0.5) * (0.86, 0.835) + 0.5 + askew) * _FRAME
    fit = cv2.getPerspectiveTransform((corners * page.size).astype(np.float32), landed.astype(np.float32))
    desk = [random.uniform(40, 170) * tint for tint in (1, 0.85, 0.7)]
    seen = cv2.warpPerspective(sheet, fit, _FRAME, borderValue=desk)
    x, y = np.meshgrid(*(np.linspace(0, 1, side, dtype=np.float32) for side in _FRAME), sparse=True)
    light = 0.97 - random.uniform(0, 0.15) * x - random.uniform(0, 0.2) * y
    edge = y - random.uniform(0.3, 0.9) + random.uniform(-0.6, 0.6) * (x - 0.5)
    light *= 1 - random.uniform(0.1, 0.35) * np.clip(edge * 40, 0, 1)
    picture = Image.fromarray(np.rot90(_grainy(seen * light[..., None], random, blur, 3), turns))
    return _saved(picture, "JPEG", quality=random.randrange(60, 88))


def scan(pages: Sequence[Image.Image], random: Random, *, is_folded: bool = False, turns: int = 0) -> bytes:
    """A PDF of grey pictures at 200 to the inch, each a little askew."""
    scanned = []
    for page in pages:
        sheet = np.asarray(page.resize((1700, 1700 * page.height // page.width), Image.Resampling.LANCZOS), np.float32)
        sheet = _folded(sheet, random) if is_folded else sheet
        height, width = sheet.shape[:2]
        turn = cv2.getRotationMatrix2D((width / 2, height / 2), random.uniform(-1.8, 1.8), 1)
        seen = cv2.warpAffine(sheet, turn, (width, height), borderValue=[235] * 3) * 0.97
        scanned.append(Image.fromarray(np.rot90(_grainy(seen, random, 0.6, 4), turns)).convert("L"))
    first, *rest = scanned
    return _saved(first, "PDF", save_all=True, append_images=rest, resolution=200, creationDate=None, modDate=None)


def _folded(sheet: NDArray[Any], random: Random) -> NDArray[Any]:
    """In four, and opened out: each quarter tilts, takes the light differently, and has a crease beside it."""
    height, width = sheet.shape[:2]
    x, y = np.meshgrid(np.arange(width, dtype=np.float32), np.arange(height, dtype=np.float32), sparse=True)
    across, down = x - width * random.uniform(0.47, 0.53), y - height * random.uniform(0.47, 0.53)
    lift = random.uniform(0.01, 0.025)
    moved = x + lift * (np.abs(down) - height / 4) * across / width * 2, y + lift * (np.abs(across) - width / 4)
    crease = np.exp(-np.square(across / 3)) + np.exp(-np.square(down / 3))
    light = 1 - 0.07 * (across > 0) - 0.05 * (down > 0) - 0.1 * crease
    bent = cv2.remap(sheet, *moved, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    bent *= light[..., None]
    return bent


def _grainy(seen: NDArray[Any], random: Random, blur: float, grain: float) -> NDArray[Any]:
    noise = np.random.default_rng(random.randrange(2**32)).standard_normal((*seen.shape[:2], 1), np.float32)
    return np.asarray(np.clip(cv2.GaussianBlur(seen, (0, 0), blur) + grain * noise, 0, 255), np.uint8)


def _saved(picture: Image.Image, kind: str, **options: Any) -> bytes:
    saved = BytesIO()
    picture.save(saved, kind, **options)
    return saved.getvalue()
