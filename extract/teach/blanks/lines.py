"""A document's rows as the lines of a page: printed text, boxes and lines to write on."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count, groupby

from prestart.extract.forms.page import Line, Part
from prestart.extract.forms.pieces import Columns, across
from prestart.extract.layout.marks import BOX, FILL, footnote_marks, tokens_of
from prestart.extract.layout.rows import Row
from prestart.facts.sequences import with_neighbours

_REPLY = r"(?<![\w/])(?i:yes|no|n/a|na|y|n)(?![\w/])"
REPLY_PROMPT = re.compile(r"(?<![\w(])(?i:y(?:es)? ?/ ?no?(?: ?/ ?n/?a)?)(?![\w)])")
_ASKS_A_REPLY = re.compile(r"(?i)\(y(?:es)? ?/ ?no?(?: ?/ ?n/?a)?\):?")
_MARKS = re.compile(rf"(?P<box>{BOX.pattern})|{FILL.pattern}")
_WRITTEN_ON = re.compile(rf"(?P<box>{BOX.pattern})|(?<![^\W_])_++[^\s_%][^_]{{0,300}}?(?<!\s)_++|{FILL.pattern}")
# What a blank may show in place of an entry stands alone, so that a copy can lack it.
_PROMPT = re.compile(rf"(\[[^\[\]]{{2,60}}\]|<[^<>]{{2,60}}>|{REPLY_PROMPT.pattern})")
# But not within a ratio, as in "Slope (H:V)".
_AFTER_LABEL = re.compile(r"(?<=[^\d\s]:)(?!//|(?<=\b[A-Z]:)[A-Z]\b)|(?<=\s:)|(?<=\d:)(?=\s)|(?<=\s=)(?=\s)")
_ONLY_A_NUMBER = re.compile(r"\W*(?:(?i:section|part|step) \w{1,3}|\d{1,2}(?:\.\d+)*|[A-Z])[.):]?")
_names = count()


@dataclass(eq=False)
class DraftLine(Line):
    # How many cells bars or separators give it, or 0.
    width: int = 0
    after_gap: bool = False
    before_rule: bool = False
    before_empty_row: bool = False
    # The line that heads its table, or the captions beneath it.
    header: "DraftLine | None" = field(default=None, repr=False)
    is_captioned: bool = False

    @property
    def cells(self) -> list[list[Part]]:
        return [list(parts) for _, parts in groupby(self.parts, key=lambda part: part.column)]

    @property
    def columns(self) -> Columns:
        return {cell[0].column: (cell[0].across[0], cell[-1].across[1]) for cell in self.cells}

    @property
    def boxes(self) -> list[Part]:
        return [part for part in self.parts if part.option is not None]

    @property
    def text(self) -> str:
        return " ".join(part.text for part in self.printed)

    def text_in(self, column: int) -> str:
        return " ".join(part.text for part in self.printed if part.column == column)

    def heading_of(self, part: Part) -> str:
        return self.header.text_in(part.column) if self.header else ""

    def add(self, part: Part) -> None:
        self.parts.insert(sum(other.column <= part.column for other in self.parts), part)


def new_blank(column: int, place: tuple[int, int] = (0, 0), *, is_box: bool = False) -> Part:
    """With a temporary name, until `name_slots` gives it one from its label."""
    return Part(column, slot=f"s{next(_names)}", option="" if is_box else None, across=place)


def lines_of(text: str, rows: list[Row], *, is_blank: bool) -> list[DraftLine]:
    lines = []
    gap = False
    for row in rows:
        gap = gap or row.after_gap
        if parts := _without_leaders(list(_parts(text, row, is_blank=is_blank)), is_blank=is_blank):
            parts = _with_replies_apart(parts if row.width else _with_prefixes_joined(parts))
            line = DraftLine(parts, width=row.width, after_gap=gap, before_rule=row.before_rule)
            line.before_empty_row = is_blank and row.before_empty_row
            lines.append(line)
            gap = False
    return lines


def _parts(text: str, row: Row, *, is_blank: bool) -> Iterator[tuple[Part, bool]]:
    """Each with whether it is a row of dots."""
    bold = "" if footnote_marks(text[row.start : row.end]) else "**"
    for cell in row.cells:
        position = cell.start
        for mark in [*(_MARKS if is_blank else _WRITTEN_ON).finditer(text, cell.start, cell.end), None]:
            between = text[position : mark.start() if mark else cell.end]
            halves = _PROMPT.split(between) if is_blank else [between]
            for piece in (it for half in halves for it in _AFTER_LABEL.split(half)):
                if tokens_of(piece):
                    start = position + len(piece) - len(piece.lstrip())
                    printed = " ".join(piece.replace(bold, "").replace('""', '"').split())
                    yield Part(cell.column, printed, across=across(row, start, start + len(piece.strip()))), False
                position += len(piece)
            if mark:
                blank = new_blank(cell.column, across(row, *mark.span()), is_box=bool(mark["box"]))
                yield blank, mark[0][0] in ".…"
                position = mark.end()


def _without_leaders(parts: list[tuple[Part, bool]], *, is_blank: bool) -> list[Part]:
    """Dots that only lead from a label to its entry do the work of a colon."""
    kept: list[Part] = []
    for before, (part, is_dots), after in with_neighbours(parts):
        follows = after[0] if after and not after[1] else None
        leads_on = follows and (follows.slot or not is_blank or _ASKS_A_REPLY.fullmatch(follows.text))
        if is_dots and leads_on and before and not before[0].slot:
            kept[-1].text = kept[-1].text.removesuffix(":") + ":"
        else:
            kept.append(part)
    return kept


def _with_prefixes_joined(parts: list[Part]) -> list[Part]:
    """A heading's number, or the sign of a limit, can stand apart from the words that it goes with."""
    kept: list[Part] = []
    has_one_label = sum(not part.slot for part in parts) == 2
    for part in parts:
        last = kept[-1].text if kept else ""
        is_its_number = has_one_label and len(kept) == 1 and _ONLY_A_NUMBER.fullmatch(last)
        if not part.slot and (is_its_number or last in ("<", ">", "≤", "≥")):
            first = kept.pop()
            part = Part(first.column, f"{last} {part.text}", across=(first.across[0], part.across[1]))
        kept.append(part)
    return kept


def _with_replies_apart(parts: list[Part]) -> list[Part]:
    """In "Drained Yes [ ] No [ ]", the first Yes is no part of the question."""
    if not any(re.fullmatch(_REPLY, part.text.strip(" /,")) for part in parts):
        return parts
    kept = []
    for before, part, after in with_neighbours(parts):
        last = re.fullmatch(rf"(.*\w.*?)\s+({_REPLY})", part.text) if after and after.slot and not before else None
        first = re.fullmatch(rf"({_REPLY})\s+(\w.*)", part.text) if before and before.slot and not after else None
        texts = match.groups() if (match := last or first) else ()
        kept += [Part(part.column, text, across=part.across) for text in texts] or [part]
    return kept
