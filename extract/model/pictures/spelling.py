"""Whether two readers of a picture read the same characters."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from unicodedata import normalize

from prestart.extract.files.on_paper import EMPTY_CELL, TICKED, UNREAD, UNTICKED
from prestart.extract.layout.marks import FILL

# The letter O and a nought are one shape, as are a capital I and a small L.
_ALIKE = str.maketrans("oi–—‐‑’‘“”", "0l----''\"\"")
_PUNCTUATION = re.compile(r"(?P<in_figure>(?<=\d)[.,:; ]+(?=\d)|(?<!\w)[.,](?=\d))|[.,:; ]")
_O_BESIDE_A_POINT = re.compile(r"(?<![a-z])o(?=[.,:]\d)|(?<=\d[.,:])o(?![a-z])")
_FIGURE = re.compile(r"\d+|[<>≤≥]")
_WORD = re.compile(rf"[{TICKED}{UNTICKED}]|[^\s{TICKED}{UNTICKED}]+")


def normalised(text: str) -> str:
    """Without case, spaces or punctuation, except where they are part of a figure."""
    plain = _O_BESIDE_A_POINT.sub("0", " ".join(normalize("NFKC", text).casefold().split()))
    return _PUNCTUATION.sub(lambda it: it["in_figure"] or "", plain).translate(_ALIKE)


def is_same(one: str, other: str) -> bool:
    return normalised(one) == normalised(other)


def is_other_figure(by_ocr: str, text: str) -> bool:
    """Models can all "correct" an odd figure in the same way, so none overrules OCR where it read one cleanly."""
    figures, letters = _FIGURE.findall(by_ocr), _letters(by_ocr)
    return bool(figures) and letters in ("", _letters(text)) and figures != _FIGURE.findall(text)


def _letters(text: str) -> str:
    return normalised(re.sub(r"[\d\W]", "", text))


def words_of(line: str) -> list[str]:
    """An empty cell is a word, so that an entry cannot move to another column unseen."""
    cells = line.strip().removeprefix("|").removesuffix("|").split("|")
    return [word for it in cells for word in _WORD.findall(FILL.sub(" ", it)) or [EMPTY_CELL] * ("|" in line)]


def differences(ours: Sequence[str], theirs: Sequence[str]) -> Iterator[tuple[range, range]]:
    """The positions on each side. What neither could read is no agreement."""
    for own, other in aligned(ours, theirs):
        said = " ".join(ours[at] for at in own)
        if UNREAD in said or not is_same(said, " ".join(theirs[at] for at in other)):
            yield own, other


def aligned(ours: Sequence[str], theirs: Sequence[str]) -> Iterator[tuple[range, range]]:
    """Word against word where they match, and run against run between."""
    matcher = SequenceMatcher(None, [*map(normalised, ours)], [*map(normalised, theirs)], autojunk=False)
    for kind, start, end, their_start, their_end in matcher.get_opcodes():
        if kind == "equal":
            pairs = zip(range(start, end), range(their_start, their_end), strict=True)
            yield from ((range(own, own + 1), range(other, other + 1)) for own, other in pairs)
        else:
            yield range(start, end), range(their_start, their_end)
