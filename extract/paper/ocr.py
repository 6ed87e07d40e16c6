"""Reads one line of text with RapidOCR's model, which its wheel holds. Nothing is fetched."""

from functools import cache
from importlib.metadata import distribution
from typing import Any, NamedTuple

import cv2
import numpy as np
import onnxruntime

from prestart.extract.paper.pixels import WHITE, Box, Pixels, scaled

_MODEL = str(distribution("rapidocr").locate_file("rapidocr/models/PP-OCRv6_rec_small.onnx"))
_HEIGHT = 48
_NARROWEST, _WIDEST = 96, 3200
# The model knows many scripts, and takes a stray stroke for a letter of one. Latin ends here.
_LAST_LATIN = "\u017f"
_SIGNS = "≤≥–—’“”✓√□☐☑☒₂"


class OcrLine(NamedTuple):
    text: str
    # Of its least sure letter, from 0 to 1.
    confidence: float
    # How far across the picture each letter stands.
    places: list[float]


@cache
def _model() -> tuple[Any, list[str], Pixels]:
    """The model, the letters that it may give, and their columns in its output. The first stands for no letter."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 3
    session = onnxruntime.InferenceSession(_MODEL, options, providers=["CPUExecutionProvider"])
    letters = ["", *session.get_modelmeta().custom_metadata_map["character"].splitlines(), " "]
    columns = [at for at, letter in enumerate(letters) if letter <= _LAST_LATIN or letter in _SIGNS]
    return session, [letters[at] for at in columns], np.array(columns)


def read_line(picture: Pixels) -> OcrLine:
    """`picture` is cut close to the text."""
    session, letters, columns = _model()
    edge = max(4, picture.shape[0] // 4)
    framed = cv2.copyMakeBorder(picture, edge, edge, 2 * edge, 2 * edge, cv2.BORDER_CONSTANT, value=[WHITE])
    line = scaled(framed, _HEIGHT / framed.shape[0])
    line = cv2.resize(line, (min(line.shape[1], _WIDEST), _HEIGHT))
    given = np.zeros((1, 3, _HEIGHT, max(_NARROWEST, line.shape[1] + -line.shape[1] % 8)), np.float32)
    given[..., : line.shape[1]] = line / (WHITE / 2) - 1
    probabilities = session.run(None, {session.get_inputs()[0].name: given})[0][0][:, columns]
    best = probabilities.argmax(axis=1)
    steps = [at for at, letter in enumerate(best) if letter and (not at or letter != best[at - 1])]
    step = given.shape[3] / len(best) * framed.shape[1] / line.shape[1]
    confidences = [float(probabilities[at : at + 2, best[at]].max()) for at in steps if letters[best[at]] != " "]
    places = [(at + 0.5) * step - 2 * edge for at in steps]
    return OcrLine("".join(letters[best[at]] for at in steps), min(confidences, default=0), places)


def letters_in(picture: Pixels, box: Box) -> list[tuple[str, Box]]:
    """The letters of a line, each with roughly its own box. What is tall and illegible is a logo, and has none."""
    read = read_line(picture[box.area])
    if box.height > _HEIGHT and read.confidence < 0.6:
        return []
    half, letters = max(2, box.height // 4), []
    for at, (letter, place) in enumerate(zip(read.text, read.places, strict=True)):
        left = box.left if at == 0 else box.left + round(place) - half
        right = box.right if at == len(read.text) - 1 else box.left + round(place) + half
        letters.append((letter, Box(left, box.top, max(right, left + 1), box.bottom)))
    return letters
