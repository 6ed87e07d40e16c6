"""A form's blank as printed, which is kept in the form's folder."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image

from prestart.extract.paper.layout import Layout, Word, analyse_layout
from prestart.extract.paper.pictures import Picture
from prestart.extract.paper.pixels import WHITE, Box, Pixels, evenly_lit
from prestart.extract.paper.registration import landmarks_of
from prestart.extract.paper.straighten import straightened
from prestart.facts.errors import InputError

PAPER_FORMAT = 1
# In pixels, all round: a copy's sheet may be larger than the blank's, and what is written there counts too.
SURROUND = 120
_LAYOUT_FILE = "pages.json"
_FEWEST_LETTERS = 20


@dataclass(frozen=True, eq=False)
class BlankPage:
    # Evenly lit, and with its surround.
    pixels: Pixels
    landmarks: Pixels
    layout: Layout


def blank_page(picture: Picture) -> BlankPage:
    """A page that was drawn from a PDF's own text is straight already, and needs no OCR."""
    is_drawn = len(picture.letters) >= _FEWEST_LETTERS
    lit = np.pad(
        evenly_lit(picture.pixels) if is_drawn else straightened(picture.pixels), SURROUND, constant_values=WHITE
    )
    letters = [(text, box.moved(SURROUND, SURROUND)) for text, box in picture.letters if is_drawn]
    landmarks = landmarks_of(lit[SURROUND:-SURROUND, SURROUND:-SURROUND]).round()
    landmarks[:, :2] += SURROUND
    return BlankPage(lit, landmarks, analyse_layout(lit, letters))


def files_of(pages: Sequence[BlankPage]) -> dict[str, bytes]:
    files = {_LAYOUT_FILE: json.dumps({"format": PAPER_FORMAT, "pages": [page.layout for page in pages]}).encode()}
    for number, page in enumerate(pages, 1):
        picture, landmarks = BytesIO(), BytesIO()
        Image.fromarray(page.pixels).save(picture, "PNG")
        np.save(landmarks, page.landmarks.astype(np.uint16))
        files |= {f"page-{number}.png": picture.getvalue(), f"page-{number}.npy": landmarks.getvalue()}
    return files


def digest_of(files: dict[str, bytes]) -> str:
    return sha256(b"".join(name.encode() + sha256(files[name]).digest() for name in sorted(files))).hexdigest()


@lru_cache(maxsize=32)
def load_blank(folder: Path, digest: str) -> list[BlankPage]:
    files = {path.name: path.read_bytes() for path in folder.glob("page*") if path.is_file()}
    if digest_of(files) != digest:
        raise InputError(f"{folder} is not the printed blank that its form names: run `prestart form paper` again")
    kept = json.loads(files[_LAYOUT_FILE])
    if kept["format"] != PAPER_FORMAT:
        raise InputError(f"{folder} is of format {kept['format']}, which needs a later release of prestart")
    return [
        BlankPage(
            np.asarray(Image.open(BytesIO(files[f"page-{number}.png"]))),
            np.load(BytesIO(files[f"page-{number}.npy"])).astype(np.float32),
            Layout([Word(text, Box(*box)) for text, box in words], *([Box(*box) for box in it] for it in boxes)),
        )
        for number, (words, *boxes) in enumerate(kept["pages"], 1)
    ]
