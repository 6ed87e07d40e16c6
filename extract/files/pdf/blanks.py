"""What was typed on a form's printed blanks and boxes takes their place."""

from collections.abc import Iterator
from dataclasses import replace

from prestart.extract.files.pdf.words import Word, grown, overlap
from prestart.extract.files.transcript import Rect, around

BLANKS = "_.…"
EMPTY_BOXES = frozenset("☐□❏❐❑❒◻▢⬜")


def with_blanks_filled(characters: list[Word], fields: list[Word]) -> list[Word]:
    """`characters` are in the order in which they were drawn, which tells a typed full stop from a dotted line."""
    runs = list(_runs(characters))
    printed = {each for run in runs for each in run}
    rest = [each for each in characters if each not in printed]
    kept: list[Word] = []
    moved: dict[Word, Word] = {}
    for run in runs:
        rect = left, top, right, bottom = around(each.rect for each in run)
        # People type a little above the line.
        reach = left, top - 0.3 * (bottom - top), right, bottom
        typed = [each for each in rest if each.is_in(reach) and each.text not in EMPTY_BOXES]
        if typed:
            level = typed[0].middle
            typed += _overflow(typed, [each for each in rest if abs(each.middle - level) < 0.1])
            for each in typed:
                moved[each] = replace(each, rect=(each.left, top, each.right, bottom), entry=each.entry or rect)
        elif not any(overlap(grown(field.rect, -2), rect) for field in fields if field.entry):
            kept += run
    return [*kept, *(moved.get(each, each) for each in rest)]


def with_boxes_covered(characters: list[Word], fields: list[Word]) -> tuple[list[Word], list[Word]]:
    """A box that is printed under a field is that field, and says best which line it is on."""
    boxes = [each for each in characters if each.text in EMPTY_BOXES]
    placed = []
    for field in fields:
        under = [box for box in boxes if field.width < 3 * box.height and box.is_in(grown(field.rect, 3))]
        if box := min(under, key=lambda box: _distance(box.rect, field.rect), default=None):
            boxes.remove(box)
        placed.append(replace(field, rect=box.rect) if box else field)
    bare = set(boxes)
    return [each for each in characters if each.text not in EMPTY_BOXES or each in bare], placed


def level_with_labels(boxes: list[Word], characters: list[Word]) -> list[Word]:
    """Each box level with the text that follows it, so that a column beside them cannot part the two."""
    placed = []
    for box in boxes:
        reach = box.right - 1, box.rect[1], box.right + 2 * box.height, box.rect[3]
        after = (each for each in characters if each.is_in(reach) and each.text.isalnum())
        name = min(after, key=lambda each: each.left, default=None) if box.text in "☐☒" else None
        placed.append(replace(box, rect=(box.left, name.rect[1], box.right, name.rect[3])) if name else box)
    return placed


def _runs(characters: list[Word]) -> Iterator[list[Word]]:
    run: list[Word] = []
    for each in [*characters, Word("end", (0, 0, 0, 0))]:
        is_blank = each.text in BLANKS and not each.entry
        if run and not (is_blank and _follows(run[-1], each) and abs(each.middle - run[-1].middle) < 1):
            if len(run) > 2 or (run[0].text == "_" == run[-1].text and len(run) > 1):
                yield run
            run = []
        if is_blank:
            run.append(each)


def _overflow(typed: list[Word], level: list[Word]) -> list[Word]:
    """The rest of an entry that begins before its blank or is too long for it."""
    ends = [min(typed, key=lambda each: each.left), max(typed, key=lambda each: each.left)]
    alike = sorted((each for each in level if each.font == typed[0].font), key=lambda each: each.left)
    more = []
    for each in alike:
        if each.left > ends[1].left and _follows(ends[1], each):
            more.append(each)
            ends[1] = each
    for each in reversed(alike):
        if each.left < ends[0].left and ends[0].left - each.right < 0.05 * each.height:
            more.append(each)
            ends[0] = each
    return more


def _follows(before: Word, after: Word) -> bool:
    return -0.5 * before.width < after.left - before.right < 0.65 * before.height


def _distance(one: Rect, other: Rect) -> float:
    return sum(abs(mine - theirs) for mine, theirs in zip(one, other, strict=True))
