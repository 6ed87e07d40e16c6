"""What stands between a document's printed phrases, and which column each piece of it is in."""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from prestart.extract.layout.marks import BOX, DITTO, FILL, entered
from prestart.extract.layout.rows import Row
from prestart.facts.caching import cache_short_texts

# By column: where its heading begins and ends across the page.
Columns = Mapping[int, tuple[int, int]]

_APART = re.compile(rf"({BOX.pattern})|(?<=_)\s+(?=_)")
# In characters: how far two things can be from each other and still line up.
SLACK = 2


class Piece(NamedTuple):
    start: int
    end: int
    # Empty for a blank that was not written on.
    text: str
    row: int
    column: int
    across: tuple[int, int]
    is_box: bool


def across(row: Row, start: int, end: int) -> tuple[int, int]:
    left = len(row.shape.text[: start - row.start].expandtabs())
    return left, left + end - start


def pieces_in(row: Row, number: int, start: int, end: int) -> list[Piece]:
    """Those of one row between two offsets."""
    pieces, origin, line = [], row.start, row.shape.text
    start, end = start - origin, end - origin
    for opens, closes, column in row.shape.cells:
        if closes <= start:
            continue
        if opens >= end:
            break
        last = closes if closes < end else end
        # The full stop of "No." belongs to the label.
        rest = line[start:last].lstrip(".:") if start > opens else line[opens:last]
        first = last - len(rest)
        for left, right, raw, written, is_box in _split(rest):
            left, right = first + left, first + right
            if not written and right == closes and (left == opens or raw[0] == " ") and DITTO.fullmatch(raw.strip()):
                written = raw.strip()
            if written or (not row.width and FILL.search(raw)):
                left = right - len(raw.lstrip())
                place = across(row, origin + left, origin + right) if "\t" in line else (left, right)
                pieces.append(Piece(origin + left, origin + right, written, number, column, place, is_box))
    return pieces


@cache_short_texts
def _split(text: str) -> list[tuple[int, int, str, str, bool]]:
    """Each piece's offsets, its text, what is written in it, and whether it is a box. A line to write on is one too."""
    cuts, found = [edge for match in _APART.finditer(text) for edge in match.span()], []
    for left, right in pairwise([0, *cuts, len(text)]):
        raw = text[left:right]
        written = raw if BOX.fullmatch(raw) else entered(raw.replace('""', '"'))
        if raw.strip():
            found.append((left, right, raw, written, bool(BOX.fullmatch(written))))
    return found


def column_under(place: tuple[int, int], columns: Columns) -> int:
    """The heading that it begins with, else the one that it is most under, else the nearest."""
    left, right = place

    def closeness(column: int) -> tuple[bool, int]:
        first, last = columns[column]
        return abs(first - left) <= SLACK, min(right, last) - max(left, first)

    return max(columns, key=closeness)


def nearest_header(headers: list[Columns], pieces: list[Piece]) -> Columns | None:
    """The one that the pieces line up with best."""

    def distance(header: Columns) -> int:
        return sum(min(abs(piece.across[0] - left) for left, _ in header.values()) for piece in pieces)

    return min(headers, key=lambda header: max(distance(header), SLACK * len(pieces)), default=None)


def cut_at(piece: Piece, text: str, columns: Columns) -> Iterator[Piece]:
    """In typed columns, a long entry can leave just one space before the next."""
    left = piece.across[0]
    starts = (piece.start + first - left for first, _ in columns.values() if left + SLACK < first < piece.across[1])
    cuts = sorted(at for at in starts if text[at - 1] == " " != text[at])
    if not cuts:
        yield piece
        return
    for start, end in pairwise([piece.start, *cuts, piece.end]):
        place, written = (left + start - piece.start, left + end - piece.start), entered(text[start:end])
        yield Piece(start, end, written, piece.row, piece.column, place, bool(BOX.fullmatch(written)))
