"""Makes a form's printed blank from a PDF, an Office file, a scan or photographs."""

import shutil
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from prestart.extract.document import Document
from prestart.extract.forms.page import NUMBERING, Line, Part, weight_of
from prestart.extract.forms.profile import Profile
from prestart.extract.paper.blank import BlankPage, blank_page
from prestart.extract.paper.layout import Layout, rows_of
from prestart.extract.paper.pictures import Picture
from prestart.extract.paper.pixels import Box
from prestart.extract.paper.place import Row, Spot, find_print, in_order, place
from prestart.extract.paper.reader import Copy, document_of, is_empty_page, traced_copy
from prestart.extract.paper.sheet import best_sheet
from prestart.extract.paper.trace import print_on, weight
from prestart.extract.paper.transcribe import transcribe_blank
from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_PDF_SECONDS

_LEAST_PRINT_FOUND = 0.85
# In pixels: a wider gap parts two phrases, and a label with this much bare paper after its colon has a slot there.
_PHRASE_GAP = 36
_ROOM = 110
_TEXT_HEIGHT = 24


def printed_by_office(file: Path) -> bytes:
    """Has LibreOffice print an Office file to PDF."""
    if not (program := shutil.which("soffice")):
        raise InputError("LibreOffice is not on PATH to print it: save it as a PDF, or scan it")
    with TemporaryDirectory() as scratch:
        own = Path(shutil.copyfile(file, Path(scratch, f"blank{file.suffix}")))
        command = [program, f"-env:UserInstallation={Path(scratch, 'user').as_uri()}", "--convert-to", "pdf", own.name]
        try:
            subprocess.run(command, cwd=scratch, capture_output=True, timeout=2 * MAX_PDF_SECONDS, check=True)
            return own.with_suffix(".pdf").read_bytes()
        except (subprocess.SubprocessError, OSError) as error:
            raise InputError("LibreOffice could not print it") from error


def blank_pages(pictures: Sequence[Picture]) -> list[BlankPage]:
    """Pictures with no print are left out."""
    return [page for page in map(blank_page, pictures) if page.layout.words]


def in_order_of(lines: Sequence[Line], pages: Sequence[BlankPage]) -> list[BlankPage]:
    """Sorts pages into the form's order. Raises InputError unless they have the form's print."""
    pages = [pages[at] for at in in_order(lines, [page.layout for page in pages])]
    share = sum(len(part.tokens) for part in find_print(lines, [it.layout for it in pages])) / max(1, weight_of(lines))
    if share < _LEAST_PRINT_FOUND:
        raise InputError(f"only {share:.0%} of the form's printed text is there: give every page of its blank")
    return pages


def unplaced(lines: Sequence[Line], pages: Sequence[BlankPage]) -> list[str]:
    rows = place(lines, [page.layout for page in pages])
    return list(dict.fromkeys(part.slot for row in rows for part in row.line.blanks if part not in row.spots))


def typed_up(pages: Sequence[BlankPage]) -> Document:
    """A form that there is no other file of, as text to teach it from."""
    rows = [row for number, page in enumerate(pages) for row in _unwrapped(list(_rows(number, page.layout)))]
    return Document(transcribe_blank(rows), ".txt")


def copies_of(pictures: Sequence[Picture], form: Profile, pages: Sequence[BlankPage]) -> list[Document]:
    """A new copy begins where a page comes again. With no `pages`, each copy's blank is traced from it."""
    pictures = [picture for picture in pictures if not is_empty_page(picture)]
    sheets = [
        sheet for it in pictures if pages and (sheet := best_sheet(it, pages)) and not sheet.is_laid_out_otherwise
    ]
    if len(sheets) < len(pictures):
        return [*map(document_of, _traced_copies(pictures, form))]
    copies: list[Copy] = []
    for sheet in sheets:
        if not copies or any(it.blank is sheet.blank for it in copies[-1].sheets):
            copies.append(Copy(form, pages, []))
        copies[-1].sheets.append(sheet)
    return [*map(document_of, copies)]


def _traced_copies(pictures: Sequence[Picture], form: Profile) -> Iterator[Copy]:
    groups: list[dict[BlankPage, Picture]] = []
    seen: set[Part] = set()
    for picture in pictures:
        own = print_on(page := blank_page(picture), form.lines)
        if not groups or (page.layout.cells + page.layout.lines and weight(own & seen) > 0.8 * weight(own)):
            groups, seen = [*groups, {}], set()
        groups[-1][page] = picture
        seen |= own
    for group in groups:
        if not (copy := traced_copy(form, group)):
            raise InputError(f"{next(iter(group.values())).file}: it is no copy of the blank")
        yield copy


def _rows(number: int, page: Layout) -> Iterator[Row]:
    words = {word.box: word.text for word in page.words}
    within: dict[Box, list[Box]] = {cell: [] for cell in page.cells}
    for box in (*page.ticks, *page.lines, *words):
        within.setdefault(page.cell_of(box) or box, []).append(box)

    def as_text(box: Box) -> Box:
        return box._replace(top=box.bottom - _TEXT_HEIGHT) if box in page.lines else box

    for row in rows_of(within, as_text):
        spots, column, reached = dict[Part, Spot](), -1, -_PHRASE_GAP
        for box in row:
            column += box in page.cells or box in page.ticks or box.left - reached > _PHRASE_GAP
            reached = -_PHRASE_GAP if box in page.cells else box.right
            for each in (it for line in rows_of(within[box] or [box], as_text) for it in line):
                part = Part(column, words[each]) if each in words else Part(column, slot="entry")
                spots[part] = Spot(number, each, each in page.ticks)
        spots = dict(_with_bare_slots(spots, page))
        yield Row(Line([*spots]), spots)


def _unwrapped(rows: list[Row]) -> list[Row]:
    """A sentence that fills its line goes on to the next, and may state a rule."""
    widest = Box.around(spot.box for row in rows for spot in row.spots.values()).width
    joined: list[Row] = []
    is_open = False
    for row in rows:
        parts = row.line.parts
        is_prose = not row.line.blanks and parts[-1].column == 0
        if is_open and is_prose and not NUMBERING.match(str(row.line)):
            joined[-1].line.parts.extend(parts)
        else:
            joined.append(row)
        is_full = Box.around(spot.box for spot in row.spots.values()).width > 0.8 * widest
        is_open = is_prose and is_full and not parts[-1].text.endswith((".", ":"))
    return joined


def _with_bare_slots(spots: dict[Part, Spot], page: Layout) -> Iterator[tuple[Part, Spot]]:
    """A colon with nothing after it has an entry there."""
    listed, edge = list(spots.items()), max(box.right for box in (*page.cells, *(word.box for word in page.words)))
    for at, (part, spot) in enumerate(listed):
        yield part, spot
        after, cell = listed[at + 1 : at + 2], page.cell_of(spot.box)
        right = min(
            [cell.right if cell else edge, *(other.box.left for _, other in after if other.box.left > spot.box.right)]
        )
        is_followed = any(other.slot or (cell and cell.holds(place.box)) for other, place in after)
        if part.text.endswith(":") and not is_followed and right - spot.box.right > _ROOM:
            room = cell or Box(spot.box.right + 2, spot.box.top - 12, right - 2, spot.box.bottom + 6)
            yield Part(part.column, slot="entry"), spot._replace(box=room)
