"""A form as it looks on paper: pictures of its pages where there are any, and its lines as tables."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from prestart.extract.claims import Range
from prestart.extract.document import Document
from prestart.extract.files.transcript import Rect
from prestart.extract.forms.page import NUMBERING, Line, Part
from prestart.extract.forms.profile import Profile
from prestart.extract.layout.marks import FILL
from prestart.extract.paper.extra import needing_the_extra
from prestart.facts.errors import InputError
from prestart.facts.sequences import with_neighbours
from prestart.teaching.trial import Trial
from prestart.web import page_pictures
from prestart.web.page_pictures import Frame

_MOST_WORDS_IN_A_HEADING = 9
# In points: round a box or a line to write on.
_MARGIN = 1.5


class Table(NamedTuple):
    """Neighbouring lines with as many cells. A row has a list of parts for each column."""

    rows: list[tuple[Line, list[list[Part]]]]
    is_heading: bool = False


class Mark(NamedTuple):
    rect: Rect
    # One or the other.
    slot: str = ""
    printed: str = ""
    # How much bare paper there is to its left.
    room: float = 0


class Leaf(NamedTuple):
    frame: Frame
    marks: list[Mark]


class Pictures(NamedTuple):
    # `blank`, `copy` or `paper`.
    of: str
    leaves: list[Leaf]

    @property
    def slots(self) -> set[str]:
        return {mark.slot for leaf in self.leaves for mark in leaf.marks if mark.slot}


def tables_of(profile: Profile) -> Iterator[Table]:
    runs: list[list[Line]] = []
    for above, line, _ in with_neighbours(profile.lines):
        is_a_header = bool(line.parts[1:]) and not line.blanks and not profile.file.keys
        is_alike = above and (_is_a_heading(above), _width(above)) == (_is_a_heading(line), _width(line))
        runs += [] if is_alike and not is_a_header else [[]]
        runs[-1].append(line)
    for lines in runs:
        # A column that no row uses is part of a merged cell.
        used = sorted({part.column for line in lines for part in line.parts})
        rows = [(line, [[part for part in line.parts if part.column == at] for at in used]) for line in lines]
        yield Table(rows, _is_a_heading(lines[0]))


def _width(line: Line) -> int:
    return line.parts[-1].column + 1 if line.parts[1:] else 1


def _is_a_heading(line: Line) -> bool:
    text = line.parts[0].text
    is_short = len(line.parts) == 1 and 0 < len(text.split()) <= _MOST_WORDS_IN_A_HEADING and not text.endswith(".")
    return is_short and (text.partition("(")[0].isupper() or text.istitle() or bool(NUMBERING.match(text)))


def pictures_of(profile: Profile, trials: Sequence[Trial], blank: Trial | None) -> Pictures | None:
    """Whichever shows the most slots: a PDF's own pages, or the printed blank that is kept for scans."""
    found = [_of_pdf(it, "blank" if it is blank else "copy") for it in filter(None, [blank, *trials[:1]])]
    if found[1:] and [it.frame for it in found[0].leaves] == [it.frame for it in found[1].leaves]:
        # Where the blank has only a ruled cell, the copy's entry shows the place.
        placed = {"", *found[0].slots}
        for own, other in zip(found[0].leaves, found[1].leaves, strict=True):
            own.marks.extend(mark for mark in other.marks if mark.slot not in placed)
    if profile.paper and not any(it.slots >= profile.slots.keys() for it in found):
        found += _of_paper(profile, profile.paper)
    best = max(
        (it for it in found if 2 * len(it.slots) > len(profile.slots)), key=lambda it: len(it.slots), default=None
    )
    for leaf in best.leaves if best else ():
        leaf.marks[:] = [it._replace(room=_room_before(it.rect, leaf)) if it.slot else it for it in leaf.marks]
    return best


def _room_before(rect: Rect, leaf: Leaf) -> float:
    level = (other for other, *_ in leaf.marks if other[1] < (rect[1] + rect[3]) / 2 < other[3] and other[0] < rect[0])
    return max(0, rect[0] - max((other[2] for other in level), default=rect[0]))


def _of_pdf(trial: Trial, of: str) -> Pictures:
    document = next(iter(trial.contents.documents), None)
    if not (document and document.words and not document.paper and trial.file.is_file()):
        return Pictures(of, [])
    leaves = [Leaf(frame, []) for frame in page_pictures.frames_of(trial.file.read_bytes(), trial.file.name)]
    places = [(place, entry.slot, "") for entry in trial.filled.entries for place in entry.places]
    places += _lines_to_write_on(trial, document)
    places += [(place, "", part.text) for part, each in trial.filled.printed.items() for place in each]
    for place, slot, printed in places:
        span = document.span(*place)
        if span.rect and span.page and span.page <= len(leaves):
            left, top, right, bottom = span.rect
            rect = left - _MARGIN, top - _MARGIN, right + _MARGIN, bottom + _MARGIN
            leaves[span.page - 1].marks.append(Mark(rect, slot, printed))
    return Pictures(of, leaves)


def _lines_to_write_on(trial: Trial, document: Document) -> Iterator[tuple[Range, str, str]]:
    """An empty entry has no place of its own. It is given the next empty field on its label's line."""
    free = [(word.start, word.end) for word in document.words if FILL.fullmatch(word.piece.text)]
    for entry in (it for it in trial.filled.entries if not it.places and not it.row):
        line = document.line_of(entry.quote[1])
        if place := next((it for it in free if it[0] >= entry.quote[1] and document.line_of(it[0]) == line), None):
            free.remove(place)
            yield place, entry.slot, ""


def _of_paper(profile: Profile, folder: Path) -> list[Pictures]:
    try:
        with needing_the_extra():
            from prestart.extract.paper.blank import load_blank
            from prestart.extract.paper.place import place
        pages = load_blank(folder, profile.file.paper)
    except InputError:
        return []
    leaves = [Leaf(Frame(0, 0, page.pixels.shape[1], page.pixels.shape[0]), []) for page in pages]
    for row in place(profile.lines, [page.layout for page in pages]):
        for part, (page, box, *_) in row.spots.items():
            leaves[page].marks.append(Mark((box.left, box.top, box.right, box.bottom), part.slot, part.text))
    return [Pictures("paper", leaves)]
