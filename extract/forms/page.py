"""A form's page as its profile spells it: printed text, with a {slot} wherever something is entered."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from prestart.extract.layout.marks import RESERVED, tokens_of
from prestart.extract.layout.shapes import CLOSES_CELL, CLOSES_LINE, HAS_COLON, OPENS_CELL, OPENS_LINE

SLOT_NAME = r"[a-z][a-z0-9_]*(?:\.[a-z][a-z0-9_]*)?"
_BLANK = re.compile(rf"\{{({SLOT_NAME})(:[^{{}}]*)?\}}")
_REPEATS = " ..."
NUMBERING = re.compile(
    r"^\W*(?:(?i:section|part|step)\s+\w{1,3}\b|\(?(?:\d{1,2}(?:\.\d+)*[a-z]?|[A-Za-z]|[IVX]{2,4})[.):]\s)\W*"
)


@dataclass(eq=False)
class Part:
    """Printed text, or else a blank."""

    column: int
    text: str = ""
    slot: str = ""
    # Of a tick box: the answer that it gives. It is empty where the box is its slot's only one.
    option: str | None = None
    # Where it begins and ends across the sheet that it was taught from.
    across: tuple[int, int] = (0, 0)

    @cached_property
    def tokens(self) -> tuple[str, ...]:
        return tokens_of(self.text)

    def __str__(self) -> str:
        if not self.slot:
            return self.text.translate(RESERVED)
        option = "" if self.option is None else f": {self.option.translate(RESERVED)}".rstrip()
        return f"{{{self.slot}{option}}}"


@dataclass(eq=False)
class Line:
    parts: list[Part] = field(default_factory=list)
    # It stands for any number of rows.
    repeats: bool = False

    @property
    def printed(self) -> list[Part]:
        return [part for part in self.parts if not part.slot]

    @property
    def blanks(self) -> list[Part]:
        return [part for part in self.parts if part.slot]

    @property
    def is_anchored(self) -> bool:
        """Its own words say where it is in a document."""
        return not self.repeats and not all(part.slot for part in self.parts)

    def __str__(self) -> str:
        cells: list[str] = []
        for column, parts in groupby(self.parts, key=lambda part: part.column):
            cells += [*[""] * (column - len(cells)), " ".join(map(str, parts))]
        return " | ".join(cells).replace("  ", " ").strip().removesuffix("...") + _REPEATS * self.repeats


class Phrase(NamedTuple):
    """A printed part, as it is looked for."""

    part: Part
    words: tuple[str, ...]
    column: int
    # By how an occurrence is placed in the document, as the sum of its flags: its score, but for its column.
    scores: tuple[int, ...]


class PageLine:
    """A line as it stands now, taken apart for matching."""

    def __init__(self, line: Line) -> None:
        self.line, self.parts, self.blanks = line, tuple(line.parts), line.blanks
        self.repeats, self.is_anchored = line.repeats, line.is_anchored
        self.printed = [(at, part) for at, part in enumerate(self.parts) if not part.slot]
        self.phrases = [self._phrase(at, part) for at, part in self.printed]
        # Its slots' entries have nothing from any other line.
        self.is_self_contained = False
        self.boxes_before_answers = {
            box
            for box, part in pairwise(self.parts)
            if box.option and not part.slot and part.tokens == tokens_of(box.option)
        }

    def _phrase(self, at: int, part: Part) -> Phrase:
        is_first, is_last = at == 0, at == len(self.parts) - 1
        opens_cell = is_first or self.parts[at - 1].column != part.column
        closes_cell = is_last or self.parts[at + 1].column != part.column
        flags = OPENS_CELL * opens_cell + OPENS_LINE * is_first + CLOSES_CELL * closes_cell + CLOSES_LINE * is_last
        scores = _scores(flags + HAS_COLON * part.text.endswith(":"), len(part.tokens))
        return Phrase(part, part.tokens, part.column, scores)


@lru_cache(maxsize=1024)
def _scores(on_page: int, length: int) -> tuple[int, ...]:
    """An entry can repeat a label's words, but seldom in the label's place. Some flags agree by being absent too."""
    agreed = (on_page & found | ~(on_page | found) & (OPENS_LINE | HAS_COLON) for found in range(2 * HAS_COLON))
    return tuple(3 + length + 2 * flags.bit_count() for flags in agreed)


class Page:
    """All that matching works out from the lines alone. A taught form does so once, for all its copies."""

    def __init__(self, lines: Sequence[Line], wraps: Container[str], lists: Container[str] = ()) -> None:
        """`wraps` has the slots of words, which can go on to another row. `lists` has those of names."""
        self.lines, self.wraps, self.lists = [*map(PageLine, lines)], wraps, lists
        self.phrases = [phrase for line in self.lines if line.is_anchored for phrase in line.phrases]
        self.words = [phrase.words for phrase in self.phrases]
        self.weight = weight_of(lines)
        # A slot that stands several times is a column of a table, and each time is a row.
        self.row_of: dict[Part, tuple[int, ...]] = {}
        blanks = [part for line in self.lines for part in line.blanks]
        totals, seen = Counter((part.slot, part.option) for part in blanks), Counter[object]()
        for part in blanks:
            self.row_of[part] = (seen[part.slot, part.option],) if totals[part.slot, part.option] > 1 else ()
            seen[part.slot, part.option] += 1
        entries = [{(part.slot, self.row_of[part]) for part in line.blanks} for line in self.lines]
        lines_of = Counter(entry for own in entries for entry in own)
        for line, own in zip(self.lines, entries, strict=True):
            line.is_self_contained = all(lines_of[entry] == 1 for entry in own)
        # By a line and the row that it was found on: what its slots took there, as if the row began the document.
        self.known_rows: dict[object, Any] = {}


def weight_of(lines: Sequence[Line]) -> int:
    """How many tokens of print there are to know the form by."""
    return sum(len(part.tokens) for line in lines if line.is_anchored for part in line.printed)


def parse_line(text: str) -> Line:
    """Raises ValueError where a brace opens no slot."""
    line = Line(repeats=text.rstrip().endswith(_REPEATS))
    for column, cell in enumerate(text.rstrip().removesuffix(_REPEATS).split("|")):
        *pieces, last = _BLANK.split(cell)
        for printed, slot, option in [*zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True), (last, "", None)]:
            if stray := re.search(r"\{[^}]*\}?|\}", printed):
                raise ValueError(f"“{stray[0]}” is not a slot such as {{permit_no}} or {{drained: Yes}}")
            if tokens_of(printed):
                line.parts.append(Part(column, printed.strip()))
            if slot:
                line.parts.append(Part(column, slot=slot, option=option[1:].strip() if option else None))
    return line


def has_phrase(printed: Iterable[str], phrase: tuple[str, ...]) -> bool:
    return bool(phrase) and f" {' '.join(phrase)} " in f" {' '.join(printed)} "


def tidy(label: str) -> str:
    """A label without its numbering, bullet or colon."""
    return NUMBERING.sub("", label).strip(" :=#*-•>") or label.strip(" :")


def table_of(slot: str) -> str:
    """Slots named `table.column` are read row by row together."""
    return slot.partition(".")[0]
