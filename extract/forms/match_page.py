"""Subtracts a form's page from a document's rows, and gives what is left to the slots that it stands in."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from prestart.extract.claims import Range
from prestart.extract.forms.align import Found, Tokens
from prestart.extract.forms.filled import Entry, Filled
from prestart.extract.forms.page import Line, Page, PageLine, Part
from prestart.extract.forms.pieces import SLACK, Columns, Piece, across, column_under, cut_at, nearest_header, pieces_in
from prestart.extract.layout.marks import SOFT

_SOFT = re.compile(f"[{re.escape(SOFT)}]+")
# A shorter line was ended by its writer, and not by the edge of the page.
_NARROWEST_PAGE = 60
_MOST_COLUMNS = 50
_LIST_GOES_ON = re.compile(r"(?:[,;&/]| and)[\s_]*$")
_HALF_A_NAME = re.compile(r"(?:[,;&/]| and) \S+$")
# The printed parts of a line that were found, each by its index among the line's parts.
_Anchors = list[tuple[int, Found]]


class Stray(NamedTuple):
    """A piece that no slot took. It is shown as unread, and teaching makes a slot for it."""

    piece: Piece
    # The line that it is on, or else the one above it.
    line: Line | None
    # The index among that line's parts at which it stands. None where it has a row to itself.
    position: int | None
    # Where only spaces part its row: the column of the last header that it stands under.
    under: int | None


class PageMatch:
    def __init__(self, page: Page, tokens: Tokens) -> None:
        self._page, self._tokens, self._text, self._rows = page, tokens, tokens.text, tokens.sheet.rows
        self._found = tokens.align(page.phrases)
        self._width = max([row.end - row.start for row in self._rows])
        self._entries: dict[tuple[str, tuple[int, ...]], Entry] = {}
        self._taken: set[int] = set()
        # By row: each piece that a slot of words took there.
        self._above: dict[int, list[tuple[Piece, Entry]]] = {}
        self._headers: list[Columns] = []
        # The headings on the next line, which may be for this one.
        self._captions: list[Columns] = []
        self.strays: list[Stray] = []
        self.filled = Filled(syntax=[*tokens.sheet.syntax, *map(re.Match.span, _SOFT.finditer(tokens.text))])
        self._walk()
        self.filled.entries = list(self._entries.values())
        self.filled.likeness = sum([len(part.tokens) for part in self._found]) / max(1, page.weight)

    def _walk(self) -> None:
        lines = self._page.lines
        placed = [_anchors(line, self._found) for line in lines]
        headers = [self._header_in(line, anchors) for line, anchors in zip(lines, placed, strict=True)]
        # Each line that was found reaches as far as the next.
        limits = iter([*[anchors[0][1].start for anchors in placed if anchors][1:], len(self._text)])
        waiting: list[PageLine] = []
        above: PageLine | None = None
        row = offset = 0
        for line, anchors, header, self._captions in zip(lines, placed, headers, [*headers[1:], []], strict=False):
            if anchors:
                first, last = anchors[0][1], anchors[-1][1]
                if row < first.first_row:
                    self._free_rows(waiting, range(row, first.first_row), above)
                self._fill(line, anchors, offset, next(limits), None)
                waiting, above, row, offset = [], line, last.last_row + 1, last.end
                self._headers += header
            elif not line.is_anchored:
                waiting.append(line)
            if line.is_anchored and len(anchors) < len(line.printed):
                self.filled.missing |= {part: offset for _, part in line.printed if part not in self._found}
        self._free_rows(waiting, range(row, len(self._rows)), above)

    def _header_in(self, line: PageLine, anchors: _Anchors) -> list[Columns]:
        if line.blanks or len(anchors) < 2:
            return []
        text, rows = self._text, self._rows
        return [{line.parts[at].column: across(text, rows[it.first_row], it.start, it.end) for at, it in anchors}]

    def _free_rows(self, lines: list[PageLine], rows: range, above: PageLine | None) -> None:
        """Rows with no printed text of their own go to the lines that have none, in order."""
        count = 0
        for number in rows:
            row = self._rows[number]
            pieces = pieces_in(self._text, row, number, row.start, row.end)
            if not any(piece.text for piece in pieces) and not (lines and not lines[0].repeats):
                continue
            if self._goes_on(pieces, lines):
                continue
            anchors = _anchors(lines[0], self._tokens.align(lines[0].phrases, number)) if lines else []
            if not lines or len(anchors) < len(lines[0].printed):
                self.strays += [self._stray(piece, above, None) for piece in pieces if piece.text]
                continue
            self._fill(lines[0], anchors, row.start, row.end, count if lines[0].repeats else None, number)
            count += 1
            if not lines[0].repeats:
                above, lines, count = lines[0], lines[1:], 0

    def _stray(self, piece: Piece, line: PageLine | None, position: int | None) -> Stray:
        row = self._rows[piece.row]
        headers = [] if row.width or len(row.cells) > _MOST_COLUMNS else [*self._headers[-1:], *self._captions]
        pieces = pieces_in(self._text, row, piece.row, row.start, row.end) if len(headers) > 1 else []
        header = nearest_header(headers, pieces[position is not None :])
        return Stray(
            piece, line.line if line else None, position, column_under(piece.across, header) if header else None
        )

    def _goes_on(self, pieces: list[Piece], lines: list[PageLine]) -> bool:
        """Whether the row only carries on the entries above it, which then take it."""
        written = [piece for piece in pieces if piece.text]
        owners = [self._carried_on(piece) for piece in written]
        if not written or None in owners:
            return False
        if lines:
            # A new row of a table begins in its first column, and a new item of a list anywhere.
            first = min(piece.across[0] for piece, _ in self._above[written[0].row - 1])
            begins_later = written[0].across[0] > self._margin(written[0].row - 1) + SLACK
            is_part_of_a_row = len(written) < len(self._rows[written[0].row - 1].cells) - 1
            is_wrapped = first == written[0].across[0] and len(lines[0].blanks) > 2 and not self._had_room(written[0])
            if not begins_later and not (is_part_of_a_row and is_wrapped):
                return False
        for piece, entry in zip(written, owners, strict=True):
            assert entry
            self._write(entry, piece)
        return True

    def _had_room(self, piece: Piece) -> bool:
        """Its first word would have fitted in the first cell of the row above, which has several."""
        first, *rest = self._rows[piece.row - 1].cells
        return bool(rest) and rest[0].start - first.end > len(piece.text.split()[0]) + 2 * SLACK

    def _margin(self, number: int) -> int:
        row = self._rows[number]
        return across(self._text, row, row.cells[0].start, row.cells[0].end)[0]

    def _carried_on(self, piece: Piece) -> Entry | None:
        row, above = self._rows[piece.row], self._above.get(piece.row - 1, [])
        if row.width or row.after_gap or piece.is_box or not above or self._rows[piece.row - 1].width:
            return None
        for earlier, entry in above:
            if abs(earlier.across[0] - piece.across[0]) <= SLACK:
                return entry
        last, entry = above[-1]
        is_on_a_line = self._text.startswith("__", piece.start) and "_" in self._text[last.start : last.end]
        is_full = last.across[1] + len(piece.text.split()[0]) >= max(self._width, _NARROWEST_PAGE)
        is_hanging = last.across[1] >= _NARROWEST_PAGE and piece.across[0] > self._margin(piece.row - 1)
        if entry.slot in self._page.lists and len(row.cells) == 1 and ":" not in piece.text:
            is_cut = is_full and _HALF_A_NAME.search(last.text)
            if is_cut or is_hanging or _LIST_GOES_ON.search(self._text, last.start, last.end):
                return entry
        is_new = ":" in piece.text or last.text.endswith(".") or piece.text[0].isupper()
        return entry if len(row.cells) == 1 and (is_on_a_line or ((is_full or is_hanging) and not is_new)) else None

    def _fill(self, line: PageLine, anchors: _Anchors, low: int, high: int, count: int | None, number: int = 0) -> None:
        """Each run of blanks takes what stands between the printed phrases on either side of it."""
        parts, printed = line.parts, self.filled.printed
        first, last = (anchors[0][1].first_row, anchors[-1][1].last_row) if anchors else (number, number)
        # A gap runs from `start` on row `top` to `end` on row `bottom`. Its phrases reach from `opens` to `closes`.
        left, opens, start, top = -1, low, low, first
        for right, (end, closes, bottom, next_top) in [*anchors, (len(parts), (high, high, last, last))]:
            pieces = self._pieces_between(start, end, top, bottom)
            if blanks := right > left + 1 and [part for part in parts[left + 1 : right] if part.slot]:
                label, unentered = opens if left >= 0 else None, dict.fromkeys(blanks)
                for blank, piece in self._pair(blanks, pieces) if pieces else ():
                    self._enter(line, blank, piece, count, label, closes if right < len(parts) else piece.end)
                    unentered.pop(blank, None)
                for blank in unentered:
                    self._entry(blank, count, (opens, start) if left >= 0 else (end, closes))
            for piece in pieces:
                if piece.text and piece.start not in self._taken:
                    # A label that wraps can have the rest of its entry beside it.
                    if parts[0].text[:1].islower() and (entry := self._carried_on(piece)):
                        self._write(entry, piece)
                    else:
                        self.strays.append(self._stray(piece, line, right))
            if right < len(parts):
                printed.setdefault(parts[right], []).append((end, closes))
            left, opens, start, top = right, end, closes, next_top

    def _pieces_between(self, start: int, end: int, first_row: int, last_row: int) -> list[Piece]:
        """Those that no slot has taken yet."""
        found = []
        for number in range(first_row, last_row + 1):
            row = self._rows[number]
            if start < row.end and end > row.start:
                for piece in pieces_in(self._text, row, number, start, end):
                    if piece.start not in self._taken:
                        found.append(piece)
        return found

    def _pair(self, blanks: list[Part], pieces: list[Piece]) -> Iterator[tuple[Part, Piece]]:
        if len(blanks) == len(pieces) == 1 and blanks[0].option is None:
            if pieces[0].text:
                yield blanks[0], pieces[0]
            return
        boxes, ticks = [part for part in blanks if part.option is not None], [it for it in pieces if it.is_box]
        if boxes and len(boxes) == len(ticks):
            yield from zip(boxes, ticks, strict=True)
            blanks, pieces = [part for part in blanks if part.option is None], [it for it in pieces if not it.is_box]
        if len(blanks) == 1:
            # Dots may lead to the line that is written on.
            pieces = [piece for piece in pieces if piece.text] or pieces[-1:]
        if not blanks or not pieces:
            return
        is_grid = bool(self._rows[pieces[0].row].width)
        if len(blanks) == 1 and not (blanks[0].option is not None and is_grid):
            yield from ((blanks[0], piece) for piece in self._for_one(blanks[0], pieces, is_grid=is_grid))
        elif not is_grid and len(blanks) == len(pieces):
            yield from zip(blanks, pieces, strict=True)
        elif is_grid:
            yield from _by_column(blanks, ((piece.column, piece) for piece in pieces))
        elif columns := self._columns_for(blanks, pieces):
            used = {column_under(piece.across, columns) for piece in pieces}
            empty = {column: place for column, place in columns.items() if column not in used}
            cut = (piece for whole in pieces for piece in cut_at(whole, self._text, empty))
            yield from _by_column(blanks, ((column_under(piece.across, columns), piece) for piece in cut))

    def _for_one(self, blank: Part, pieces: list[Piece], *, is_grid: bool) -> list[Piece]:
        """A time or a figure may be in two parts. Words that stand apart from an entry are a note in the margin."""
        written = [piece for piece in pieces if piece.text]
        if blank.slot not in self._page.wraps and blank.option is None:
            return written
        if is_grid:
            return sorted(written, key=lambda piece: abs(piece.column - blank.column))[:1]
        kept = written[:1]
        for piece in written[1:]:
            is_next_sentence = piece.start - kept[-1].end == SLACK and self._text[kept[-1].end - 1] in ".,"
            if is_next_sentence or piece.row == kept[-1].row + 1:
                kept.append(piece)
        return kept

    def _columns_for(self, blanks: list[Part], pieces: list[Piece]) -> Columns | None:
        wanted = {blank.column for blank in blanks}
        headers = [*reversed(self._headers[-2:]), *self._captions] if len(wanted) == len(blanks) else []
        return nearest_header([it for it in headers if wanted <= it.keys()], pieces)

    def _entry(self, blank: Part, count: int | None, quote: Range) -> Entry:
        key = blank.slot, self._page.row_of[blank] if count is None else (count,)
        if (entry := self._entries.get(key)) is None:
            entry = self._entries[key] = Entry(*key, quote=quote, context=quote)
        if blank.option is not None:
            entry.boxes.setdefault(blank.option, "")
        return entry

    def _enter(self, line: PageLine, blank: Part, piece: Piece, count: int | None, label: int | None, end: int) -> None:
        is_labelled = label is not None and (len(line.printed) >= len(line.blanks) or blank.option is not None)
        entry = self._entry(blank, count, piece[:2])
        if not entry.places:
            entry.quote = entry.context = (label if label is not None and is_labelled else piece.start, piece.end)
        if blank.option is None:
            self._write(entry, piece)
        else:
            entry.boxes[blank.option] = f"{entry.boxes[blank.option]} {piece.text}".strip()
            has_words_after = label is None or line.parts[0].slot or blank in line.boxes_before_answers
            self._take(entry, piece, end if has_words_after else piece.end)
        if not is_labelled and len(line.parts) > 1:
            row = self._rows[piece.row]
            entry.context = (min(row.start, entry.quote[0]), max(row.end, entry.quote[1]))

    def _write(self, entry: Entry, piece: Piece) -> None:
        if piece.text:
            if entry.text and (mark := _LIST_GOES_ON.search(self._text, *entry.places[-1])) and mark[0][0] in ",;":
                # The comma at the end of a line was taken for the end of the entry.
                entry.text, entry.lines[-1] = entry.text + mark[0][0], entry.lines[-1] + mark[0][0]
            entry.lines.append(piece.text)
            entry.text = f"{entry.text} {piece.text}".strip()
            if entry.slot in self._page.wraps:
                self._above.setdefault(piece.row, []).append((piece, entry))
        self._take(entry, piece, piece.end)

    def _take(self, entry: Entry, piece: Piece, end: int) -> None:
        self._taken.add(piece.start)
        entry.places.append(piece[:2])
        if end > entry.quote[1]:
            entry.quote = (entry.quote[0], end)
        if end > entry.context[1]:
            entry.context = (entry.context[0], end)


def _anchors(line: PageLine, found: dict[Part, Found]) -> _Anchors:
    return [(at, found[part]) for at, part in line.printed if part in found]


def _by_column(blanks: list[Part], pieces: Iterable[tuple[int, Piece]]) -> Iterator[tuple[Part, Piece]]:
    """Each blank takes the first piece that is left in its column."""
    waiting: dict[int, list[Part]] = {}
    for blank in blanks:
        waiting.setdefault(blank.column, []).append(blank)
    return ((left.pop(0), piece) for column, piece in pieces if (left := waiting.get(column)))
