"""Subtracts a form's page from a document's rows, and gives what is left to the slots that it stands in."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from prestart.extract.claims import Range
from prestart.extract.forms.align import Found, Tokens
from prestart.extract.forms.filled import Entry, Filled
from prestart.extract.forms.page import Line, Page, PageLine, Part
from prestart.extract.forms.pieces import SLACK, Columns, Piece, across, column_under, cut_at, nearest_header, pieces_in
from prestart.extract.forms.wrapping import LIST_GOES_ON, Wrapping
from prestart.extract.layout.marks import SOFT

_MOST_COLUMNS = 50
_MOST_KNOWN_ROWS, _LONGEST_KNOWN_ROW = 1024, 200
# The printed parts of a line that were found, each by its index among the line's parts.
_Anchors = list[tuple[int, Found]]
_Placed = tuple[PageLine, _Anchors]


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
        self._entries: dict[tuple[str, tuple[int, ...]], Entry] = {}
        self._taken: set[int] = set()
        self._wrapping = Wrapping(self._text, self._rows, page.lists)
        # The lines so far that could head columns, and the next line if it could, since it may be for this one.
        self._headers: list[_Placed] = []
        self._captions: list[_Placed] = []
        # How often a piece has been placed by more than its own row.
        self._looks_around = 0
        self.strays: list[Stray] = []
        self.filled = Filled(syntax=tokens.sheet.syntax, ignored=SOFT)
        self._walk()
        self.filled.entries = list(self._entries.values())
        self.filled.likeness = sum([len(part.tokens) for part in self._found]) / max(1, page.weight)

    def _walk(self) -> None:
        found = self._found
        placed = [
            (line, [(at, found[part]) for at, part in line.printed if part in found]) for line in self._page.lines
        ]
        headers = [[it] if len(it[1]) > 1 and not it[0].blanks else [] for it in placed]
        # Each line that was found reaches as far as the next.
        end = Found(len(self._text), len(self._text), -1, -1)
        following = iter([*[anchors[0][1] for _, anchors in placed if anchors][1:], end])
        waiting: list[PageLine] = []
        above: PageLine | None = None
        row = offset = 0
        for (line, anchors), header, captions in zip(placed, headers, [*headers[1:], []], strict=False):
            self._captions = captions
            if anchors:
                first, last, after = anchors[0][1], anchors[-1][1], next(following)
                if row < first.first_row:
                    self._free_rows(waiting, range(row, first.first_row), above)
                if row <= first.first_row == last.last_row != after.first_row:
                    self._fill_own_row(line, anchors, first.first_row)
                else:
                    self._fill(line, anchors, offset, after.start, None)
                waiting, above, row, offset = [], line, last.last_row + 1, last.end
                self._headers += header
            elif not line.is_anchored:
                waiting.append(line)
            if line.is_anchored and len(anchors) < len(line.printed):
                self.filled.missing |= {part: offset for _, part in line.printed if part not in found}
        self._free_rows(waiting, range(row, len(self._rows)), above)

    def _fill_own_row(self, line: PageLine, anchors: _Anchors, number: int) -> None:
        """Most rows are the same in every copy. What a line takes from one is kept, if that row alone decided it."""
        row, known = self._rows[number], self._page.known_rows
        key = (line, row.shape, *[(at, found.start - row.start) for at, found in anchors])
        if (entries := known.get(key)) is not None:
            for at, found in anchors:
                self.filled.printed[line.parts[at]] = [found[:2]]
            for entry in entries:
                self._entries[entry.slot, entry.row] = entry.moved(row.start)
            return
        count, looks = len(self._entries), self._looks_around
        self._fill(line, anchors, row.start, row.end, None)
        is_its_own = line.is_self_contained and looks == self._looks_around and number not in self._wrapping.above
        if is_its_own and row.end - row.start <= _LONGEST_KNOWN_ROW:
            if len(known) >= _MOST_KNOWN_ROWS:
                known.clear()
            newest = islice(reversed(self._entries.values()), len(self._entries) - count)
            known[key] = [entry.moved(-row.start) for entry in newest][::-1]

    def _columns_of(self, headers: list[_Placed]) -> list[Columns]:
        return [
            {line.parts[at].column: across(self._rows[it.first_row], it.start, it.end) for at, it in anchors}
            for line, anchors in headers
        ]

    def _free_rows(self, lines: list[PageLine], rows: range, above: PageLine | None) -> None:
        """Rows with no printed text of their own go to the lines that have none, in order."""
        count = 0
        for number in rows:
            row = self._rows[number]
            pieces = pieces_in(row, number, row.start, row.end)
            if not any(piece.text for piece in pieces) and not (lines and not lines[0].repeats):
                continue
            if carried := number - 1 in self._wrapping.above and self._wrapping.row_carried_on(pieces, lines):
                for entry, piece in carried:
                    self._write(entry, piece)
                continue
            found = self._tokens.align(lines[0].phrases, number) if lines and lines[0].phrases else {}
            if not lines or len(found) < len(lines[0].printed):
                self.strays += [self._stray(piece, above, None) for piece in pieces if piece.text]
                continue
            anchors = [(at, found[part]) for at, part in lines[0].printed]
            self._fill(lines[0], anchors, row.start, row.end, count if lines[0].repeats else None, number)
            count += 1
            if not lines[0].repeats:
                above, lines, count = lines[0], lines[1:], 0

    def _stray(self, piece: Piece, line: PageLine | None, position: int | None) -> Stray:
        row = self._rows[piece.row]
        headers = [] if row.width or len(row.cells) > _MOST_COLUMNS else [*self._headers[-1:], *self._captions]
        pieces = pieces_in(row, piece.row, row.start, row.end) if len(headers) > 1 else []
        header = nearest_header(self._columns_of(headers), pieces[position is not None :])
        return Stray(
            piece, line.line if line else None, position, column_under(piece.across, header) if header else None
        )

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
                    self._looks_around += 1
                    # A label that wraps can have the rest of its entry beside it.
                    if parts[0].text[:1].islower() and (entry := self._wrapping.entry_of(piece)):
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
                for piece in pieces_in(row, number, start, end):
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
        self._looks_around += 1
        wanted = {blank.column for blank in blanks}
        headers = (
            self._columns_of([*reversed(self._headers[-2:]), *self._captions]) if len(wanted) == len(blanks) else []
        )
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
            if entry.text and (mark := LIST_GOES_ON.search(self._text, *entry.places[-1])) and mark[0][0] in ",;":
                # The comma at the end of a line was taken for the end of the entry.
                entry.text, entry.lines[-1] = entry.text + mark[0][0], entry.lines[-1] + mark[0][0]
            entry.lines.append(piece.text)
            entry.text = f"{entry.text} {piece.text}".strip()
            if entry.slot in self._page.wraps:
                self._wrapping.above.setdefault(piece.row, []).append((piece, entry))
        self._take(entry, piece, piece.end)

    def _take(self, entry: Entry, piece: Piece, end: int) -> None:
        self._taken.add(piece.start)
        entry.places.append(piece[:2])
        if end > entry.quote[1]:
            entry.quote = (entry.quote[0], end)
        if end > entry.context[1]:
            entry.context = (entry.context[0], end)


def _by_column(blanks: list[Part], pieces: Iterable[tuple[int, Piece]]) -> Iterator[tuple[Part, Piece]]:
    """Each blank takes the first piece that is left in its column."""
    waiting: dict[int, list[Part]] = {}
    for blank in blanks:
        waiting.setdefault(blank.column, []).append(blank)
    return ((left.pop(0), piece) for column, piece in pieces if (left := waiting.get(column)))
