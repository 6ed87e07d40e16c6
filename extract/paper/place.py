"""Finds each of a profile's slots on its printed blank, from the printed words on either side of it."""

import re
from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from prestart.extract.forms.page import Line, Part
from prestart.extract.layout.marks import tokens_of
from prestart.extract.paper.layout import Layout, rows_of
from prestart.extract.paper.pixels import Box

_PASSES = 4
# OCR cannot tell these apart in many fonts.
_ALIKE = str.maketrans("i1|0", "lllo")
# As in O2 and CO2, where it would else be one token with the digit.
_ZERO_FOR_O = re.compile(r"(?<![\d.,:])0(?=\d)")
_FAR = 10_000
# In pixels.
_NARROWEST_SPACE = 30
_HEADROOM = 12


class Spot(NamedTuple):
    """Where a part of a line stands."""

    page: int
    box: Box
    is_tick_box: bool = False
    # What the blank prints in a slot, such as a row's number.
    printed: str = ""


class Row(NamedTuple):
    """A line as it stands on paper. One that repeats has a row for each time."""

    line: Line
    spots: dict[Part, Spot]


def place(lines: Sequence[Line], pages: Sequence[Layout]) -> list[Row]:
    """A slot that cannot be found has no spot, so any ink in it is outside every slot."""
    found = find_print(lines, pages)
    rows: list[Row] = []
    waiting: list[Line] = []
    above = (0, 0.0)
    for line in lines:
        anchors = {part: found[part] for part in line.parts if part in found}
        if not anchors:
            waiting.append(line)
            continue
        first, *_ = anchors.values()
        rows += _free_rows(waiting, pages, above, (first.page, first.box.top), rows)
        rows.append(Row(line, anchors | dict(_slots_on_line(line, anchors, pages))))
        last = max(anchors.values(), key=lambda spot: (spot.page, spot.box.bottom))
        waiting, above = [], (last.page, last.box.y)
    return [*rows, *_free_rows(waiting, pages, above, (len(pages) - 1, _FAR), rows)]


def in_order(lines: Sequence[Line], pages: Sequence[Layout]) -> list[int]:
    """The pages' indexes, by where their words come in the form. A page with nowhere to write stays in place."""
    printed = [token for line in lines for part in line.printed for token in part.tokens]

    def middle(at: int) -> float:
        own = [token for word in pages[at].words for token in tokens_of(word.text)]
        blocks = SequenceMatcher(None, printed, own, autojunk=False).get_matching_blocks()
        return median([first + step for first, _, size in blocks for step in range(size)] or [0])

    used = [at for at, page in enumerate(pages) if page.cells or page.ticks or page.lines]
    ordered = iter(sorted(used, key=middle))
    return [next(ordered) if at in used else at for at in range(len(pages))]


def find_print(lines: Sequence[Line], pages: Sequence[Layout]) -> dict[Part, Spot]:
    """Each further pass finds what stands out of its order, as a footer or a second column does."""
    parts = (part for line in lines if line.is_anchored for part in line.printed)
    wanted = [(token, part) for part in parts for token in _ocr_tokens(part.text)]
    seen = [
        (token, Spot(number, word.box))
        for number, page in enumerate(pages)
        for word in page.words
        for token in _ocr_tokens(word.text)
    ]
    found: dict[Part, Spot] = {}
    for _ in range(_PASSES):
        matcher = SequenceMatcher(None, [it[0] for it in wanted], [it[0] for it in seen], autojunk=False)
        matched: dict[Part, list[int]] = {}
        for first, other, size in matcher.get_matching_blocks():
            for step in range(size):
                matched.setdefault(wanted[first + step][1], []).append(other + step)
        used: set[int] = set()
        for part, places in matched.items():
            middle = places[len(places) // 2]
            page = seen[middle][1].page
            near = [at for at in places if abs(at - middle) <= len(part.tokens) + 1 and seen[at][1].page == page]
            if 2 * len(near) >= len(part.tokens):
                found[part] = Spot(page, Box.around(seen[at][1].box for at in near))
                used.update(near)
        wanted = [it for it in wanted if it[1] not in found]
        seen = [it for at, it in enumerate(seen) if at not in used]
    return found


def _ocr_tokens(text: str) -> list[str]:
    return [token.translate(_ALIKE) for token in tokens_of(_ZERO_FOR_O.sub("O", text))]


def _slots_on_line(line: Line, anchors: dict[Part, Spot], pages: Sequence[Layout]) -> Iterator[tuple[Part, Spot]]:
    positions = [at for at, part in enumerate(line.parts) if part in anchors]
    for left, right in pairwise([-1, *positions, len(line.parts)]):
        if blanks := [part for part in line.parts[left + 1 : right] if part.slot]:
            before, after = (anchors[line.parts[at]] if at in positions else None for at in (left, right))
            label = before or after
            assert label
            if before and after and not (before.box.left < after.box.left and _are_level(before, after, pages)):
                # The line wraps here. A box goes with the words after it.
                before, after, label = (None, after, after) if blanks[-1].option is not None else (before, None, before)
            between = Box(before.box.right if before else 0, 0, after.box.left if after else _FAR, _FAR)
            column = line.parts[left].column if before else -1
            yield from _between(blanks, label, between, column, pages[label.page])


def _are_level(one: Spot, other: Spot, pages: Sequence[Layout]) -> bool:
    return one.page == other.page and (pages[one.page].cell_of(one.box) or one.box).is_level_with(other.box)


def _between(blanks: list[Part], label: Spot, between: Box, column: int, page: Layout) -> Iterator[tuple[Part, Spot]]:
    """`column` is that of the label before them, or -1 if the label comes after."""
    cell = page.cell_of(label.box)
    band = cell if cell and cell.height < 3 * label.box.height + 60 else label.box
    spaces = _spaces(label.page, page, lambda box: between.holds(box) and box.is_level_with(band))
    spaces = [it for it in spaces if it.box != cell and not it.printed]
    spaces = [it for it in spaces if it.box.is_level_with(label.box)] or spaces
    ticks, others = ([it for it in spaces if it.is_tick_box is wanted] for wanted in (True, False))
    boxes = [part for part in blanks if part.option is not None]
    if boxes and len(ticks) >= len(boxes):
        yield from zip(
            boxes, ticks[-len(boxes) :] if column < 0 or boxes[-1].column > column + 1 else ticks, strict=False
        )
        blanks = [part for part in blanks if part.option is None]
    if not blanks:
        return
    steps = [part.column - column - 1 for part in blanks]
    if len(others) > len(blanks) and len(set(steps)) == len(steps) and steps[0] >= 0 and steps[-1] < len(others):
        yield from ((part, others[step]) for part, step in zip(blanks, steps, strict=True))
    elif len(others) >= len(blanks):
        yield from zip(blanks, others if column >= 0 else others[-len(blanks) :], strict=False)
    elif len(blanks) == 1 and blanks[0].option is None:
        space = _space_beside(label.box, between, cell, page)
        yield from [(blanks[0], Spot(label.page, space))] if space.width >= _NARROWEST_SPACE else []


def _space_beside(label: Box, between: Box, cell: Box | None, page: Layout) -> Box:
    """With no line or cell of its own, an entry stands in its label's cell, or on the bare paper beside it."""
    if cell and [*page.words_in(cell)] == [*page.words_in(label)]:
        return cell
    edges = cell or Box.around([*page.cells, *page.lines, *(word.box for word in page.words)])
    left, right = max(between.left, edges.left), min(between.right, edges.right)
    return Box(left + 2, label.top - _HEADROOM, right - 2, label.bottom + _HEADROOM // 2)


def _spaces(number: int, page: Layout, is_wanted: Callable[[Box], bool]) -> list[Spot]:
    """Everywhere that something could be entered, from the left. A cell gives way to what is in it."""
    inner = [*page.ticks, *page.lines]
    cells = [cell for cell in page.cells if is_wanted(cell) and not any(cell.holds(box) for box in inner)]
    spots = [Spot(number, cell, False, " ".join(word.text for word in page.words_in(cell))) for cell in cells]
    spots += [Spot(number, box, box in page.ticks) for box in inner if is_wanted(box)]
    return sorted(spots, key=lambda spot: spot.box.left)


def _free_rows(
    lines: list[Line], pages: Sequence[Layout], above: tuple[int, float], below: tuple[int, float], placed: list[Row]
) -> Iterator[Row]:
    """Lines with no words of their own take the rows between their neighbours, in order."""
    if not lines:
        return
    taken = {spot for row in placed[-1:] for spot in row.spots.values()}

    def spaces_on(at: int) -> list[Spot]:
        between = _spaces(at, pages[at], lambda box: above < (at, box.top) and (at, box.y) < below)
        return [it for it in between if it not in taken]

    spaces = map(spaces_on, range(len(pages)))
    rows = [row for page in spaces for row in rows_of(page, lambda it: it.box) if not all(it.printed for it in row)]
    for line in lines:
        count = 0
        while rows and (line.repeats or not count) and (spots := _in_columns(line, rows[0])):
            yield Row(line, spots)
            rows, count = rows[1:], count + 1
        if not count:
            yield Row(line, {})


def _in_columns(line: Line, row: list[Spot]) -> dict[Part, Spot]:
    blanks = line.blanks
    if len(row) == len(blanks):
        spots = dict(zip(blanks, row, strict=True))
    elif blanks and len({part.column for part in blanks}) == len(blanks) and blanks[-1].column < len(row):
        spots = {part: row[part.column] for part in blanks}
    else:
        return {}
    # A unit printed in a slot's cell is written out with its line.
    own = {token for part in line.printed for token in part.tokens}
    return {part: it._replace(printed="") if set(tokens_of(it.printed)) <= own else it for part, it in spots.items()}
