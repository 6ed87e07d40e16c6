"""What every format's reader gives: a file's text, where each word stands, and its asides.

An aside is a sentence about something in the file that text cannot hold, such as a picture or a comment.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from hashlib import sha256

from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_TEXT_BYTES

# Left, top, right and bottom, in points from the top left corner of the page.
Rect = tuple[float, float, float, float]

# Stands for a form field, or a cell as wide as its table, that has nothing in it.
EMPTY_SLOT = "___"

# The largest picture that is taken for a logo, 75 by 30 mm, in Office's English Metric Units.
LOGO_EMU = 2_700_000, 1_080_000

_MOST_ASIDES = 50
_MOST_PRINTED_ASIDES = 500
_LONGEST_EXCERPT = 300


@dataclass(frozen=True, slots=True)
class Piece:
    """Some text, or else an aside."""

    text: str
    page: int | None = None
    rect: Rect | None = None
    aside: str = ""
    # Whether the aside holds the package, or is only shown.
    holds: bool = True
    # The same for an aside in a blank form and in its copies. Empty for what is never part of a form's print.
    fingerprint: str = ""
    # Of a document that was read from several pictures: the one that it is in.
    file: str | None = None


Line = list[Piece]


@dataclass(frozen=True, slots=True)
class Placed:
    start: int
    end: int
    piece: Piece


@dataclass(frozen=True)
class Transcript:
    text: str
    words: tuple[Placed, ...]
    asides: tuple[Placed, ...]

    @classmethod
    def of(cls, lines: Iterable[Line]) -> "Transcript":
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
        return cls("".join(written), tuple(words), _abridged(asides))


def doubt(reason: str, words: str = "", page: int | None = None, rect: Rect | None = None) -> Piece:
    """`reason` has no full stop. `words` are those that were left out of the text."""
    words = " ".join(words.split())
    excerpt = words if len(words) <= _LONGEST_EXCERPT else f"{words[:_LONGEST_EXCERPT]}…"
    return Piece("", page, rect, f"{reason}: “{excerpt}”." if words else f"{reason}.")


def logo(page: int | None = None, rect: Rect | None = None) -> Piece:
    return replace(doubt("A small picture in the letterhead was taken for a logo", "", page, rect), holds=False)


def fingerprint(aside: Piece, *marks: object) -> Piece:
    """For an aside that may be part of a form's print. `marks` say what it is and roughly where, and nothing else."""
    digest = sha256()
    for mark in marks:
        digest.update(sha256(mark if isinstance(mark, bytes) else ascii(mark).encode()).digest())
    return replace(aside, fingerprint=digest.hexdigest()[:16])


def numbered(aside: Piece, seen: Counter[str]) -> Piece:
    """Counts it into its fingerprint, so that a second copy of a form's own picture is a new one."""
    seen[aside.fingerprint] += 1
    return fingerprint(aside, aside.fingerprint, seen[aside.fingerprint])


def text_of(line: Line) -> str:
    return "".join(piece.text for piece in line)


def around(rects: Iterable[Rect]) -> Rect:
    lefts, tops, rights, bottoms = zip(*rects, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _abridged(asides: list[Placed]) -> tuple[Placed, ...]:
    """Sums up any past the limits in one doubt, and puts those that hold the package first."""
    plain = [each for each in asides if not each.piece.fingerprint]
    marked = [each for each in asides if each.piece.fingerprint]
    more = [*plain[_MOST_ASIDES:], *marked[_MOST_PRINTED_ASIDES:]]
    kept = sorted([*plain[:_MOST_ASIDES], *marked[:_MOST_PRINTED_ASIDES]], key=lambda each: each.start)
    if more:
        kept.append(Placed(more[0].start, more[0].start, doubt(f"{len(more):,} more parts of the file were not read")))
    return tuple(sorted(kept, key=lambda each: not each.piece.holds))
