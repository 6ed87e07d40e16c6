"""What a file comes to: its text, where each word stands, and what could not be put into the text."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_TEXT_BYTES

# Left, top, right and bottom, in points from the top left corner of the page.
Rect = tuple[float, float, float, float]

_MOST_ASIDES = 50
_LONGEST_EXCERPT = 300


@dataclass(frozen=True, slots=True)
class Piece:
    """Some text, or else an aside: a sentence on something that stood here and was not read."""

    text: str
    page: int | None = None
    rect: Rect | None = None
    aside: str = ""
    # Whether the aside holds the package, or is only shown.
    holds: bool = True


Line = list[Piece]


@dataclass(frozen=True, slots=True)
class Placed:
    start: int
    end: int
    piece: Piece


@dataclass(frozen=True)
class Transcript:
    text: str
    # Of the text syntax that it is written in.
    suffix: str
    words: tuple[Placed, ...]
    asides: tuple[Placed, ...]

    @classmethod
    def of(cls, lines: Iterable[Line], suffix: str = ".txt") -> "Transcript":
        """An aside quotes the line that it stands in. On a line of its own it quotes nothing."""
        written: list[str] = []
        words: list[Placed] = []
        asides: list[Placed] = []
        offset = 0
        for line in lines:
            start = offset
            for piece in line:
                if piece.rect and piece.text:
                    words.append(Placed(offset, offset + len(piece.text), piece))
                offset += len(piece.text)
            noted = dict.fromkeys(piece for piece in line if piece.aside)
            asides += [Placed(start, offset, piece) for piece in noted]
            if offset > start or not noted:
                written.append(text_of(line) + "\n")
                offset += 1
            if offset > MAX_TEXT_BYTES:
                raise InputError(f"its text is longer than the limit of {MAX_TEXT_BYTES:,} characters")
        return cls("".join(written), suffix, tuple(words), _abridged(asides))


def doubt(reason: str, words: str = "", page: int | None = None, rect: Rect | None = None) -> Piece:
    """`reason` has no full stop. `words` are those that were left out of the text."""
    words = " ".join(words.split())
    excerpt = words if len(words) <= _LONGEST_EXCERPT else f"{words[:_LONGEST_EXCERPT]}…"
    return Piece("", page, rect, f"{reason}: “{excerpt}”." if words else f"{reason}.")


def logo(page: int | None = None, rect: Rect | None = None) -> Piece:
    return replace(doubt("A small picture in the letterhead was taken for a logo", "", page, rect), holds=False)


def text_of(line: Line) -> str:
    return "".join(piece.text for piece in line)


def around(rects: Iterable[Rect]) -> Rect:
    lefts, tops, rights, bottoms = zip(*rects, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _abridged(asides: list[Placed]) -> tuple[Placed, ...]:
    doubts = [each for each in asides if each.piece.holds]
    if more := doubts[_MOST_ASIDES:]:
        rest = doubt(f"{len(more):,} more parts of the file were not read")
        doubts[_MOST_ASIDES:] = [Placed(more[0].start, more[0].start, rest)]
    return (*doubts, *[each for each in asides if not each.piece.holds][:_MOST_ASIDES])
