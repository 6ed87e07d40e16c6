"""Whether a piece of text carries on the entry on the row above it."""

import re
from collections.abc import Container
from functools import cached_property

from prestart.extract.forms.filled import Entry
from prestart.extract.forms.page import PageLine
from prestart.extract.forms.pieces import SLACK, Piece, across
from prestart.extract.layout.rows import Row

# A shorter line was ended by its writer, and not by the edge of the page.
_NARROWEST_PAGE = 60
LIST_GOES_ON = re.compile(r"(?:[,;&/]| and)[\s_]*$")
_HALF_A_NAME = re.compile(r"(?:[,;&/]| and) \S+$")


class Wrapping:
    def __init__(self, text: str, rows: list[Row], lists: Container[str]) -> None:
        """`lists` has the slots of names."""
        self._text, self._rows, self._lists = text, rows, lists
        # By row: each piece that a slot of words took there.
        self.above: dict[int, list[tuple[Piece, Entry]]] = {}

    @cached_property
    def _width(self) -> int:
        return max(row.end - row.start for row in self._rows)

    def row_carried_on(self, pieces: list[Piece], lines: list[PageLine]) -> list[tuple[Entry, Piece]]:
        """Each piece with its entry, if the row only carries on those above it. `lines` could take it instead."""
        written = [piece for piece in pieces if piece.text]
        owners = [self.entry_of(piece) for piece in written]
        if not written or None in owners:
            return []
        if lines:
            # A new row of a table begins in its first column, and a new item of a list anywhere.
            first = min(piece.across[0] for piece, _ in self.above[written[0].row - 1])
            begins_later = written[0].across[0] > self._margin(written[0].row - 1) + SLACK
            is_part_of_a_row = len(written) < len(self._rows[written[0].row - 1].cells) - 1
            is_wrapped = first == written[0].across[0] and len(lines[0].blanks) > 2 and not self._had_room(written[0])
            if not begins_later and not (is_part_of_a_row and is_wrapped):
                return []
        return [(entry, piece) for entry, piece in zip(owners, written, strict=True) if entry]

    def _had_room(self, piece: Piece) -> bool:
        """Its first word would have fitted in the first cell of the row above, which has several."""
        first, *rest = self._rows[piece.row - 1].cells
        return bool(rest) and rest[0].start - first.end > len(piece.text.split()[0]) + 2 * SLACK

    def _margin(self, number: int) -> int:
        row = self._rows[number]
        return across(row, row.cells[0].start, row.cells[0].end)[0]

    def entry_of(self, piece: Piece) -> Entry | None:
        row, above = self._rows[piece.row], self.above.get(piece.row - 1, [])
        if row.width or row.after_gap or piece.is_box or not above or self._rows[piece.row - 1].width:
            return None
        for earlier, entry in above:
            if abs(earlier.across[0] - piece.across[0]) <= SLACK:
                return entry
        last, entry = above[-1]
        is_on_a_line = self._text.startswith("__", piece.start) and "_" in self._text[last.start : last.end]
        is_full = last.across[1] + len(piece.text.split()[0]) >= max(self._width, _NARROWEST_PAGE)
        is_hanging = last.across[1] >= _NARROWEST_PAGE and piece.across[0] > self._margin(piece.row - 1)
        if entry.slot in self._lists and len(row.cells) == 1 and ":" not in piece.text:
            is_cut = is_full and _HALF_A_NAME.search(last.text)
            if is_cut or is_hanging or LIST_GOES_ON.search(self._text, last.start, last.end):
                return entry
        is_new = ":" in piece.text or last.text.endswith(".") or piece.text[0].isupper()
        return entry if len(row.cells) == 1 and (is_on_a_line or ((is_full or is_hanging) and not is_new)) else None
