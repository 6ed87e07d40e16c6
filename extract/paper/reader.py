"""Sorts a package's pictures into copies of taught forms."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from prestart.extract.document import Document
from prestart.extract.files.on_paper import NO_SUCH_PAGE
from prestart.extract.files.transcript import doubt
from prestart.extract.forms.page import weight_of
from prestart.extract.forms.profile import Profile
from prestart.extract.paper.blank import BlankPage, blank_page, load_blank
from prestart.extract.paper.pictures import Picture
from prestart.extract.paper.pixels import DARK, evenly_lit
from prestart.extract.paper.place import in_order, place
from prestart.extract.paper.sheet import Sheet, best_sheet
from prestart.extract.paper.trace import print_on, traced, weight
from prestart.extract.paper.transcribe import Problem, doubt_about_picture, doubt_at, transcribe_copy

# In pixels of ink.
_MOST_DUST = 30
# Of a form's print, for pictures to be a copy of it though they lack a page.
_LEAST_TRACED = 0.3
_TRACED = "This page was not laid over a printed blank, so look for print that is struck out or changed"


class Copy(NamedTuple):
    form: Profile
    pages: Sequence[BlankPage]
    sheets: list[Sheet]
    is_traced: bool = False


def read_pictures(pictures: Sequence[Picture], forms: Sequence[Profile]) -> tuple[list[Document], set[str]]:
    """A document for each form, and the names of the files that have a page of any."""
    # Of two forms that look alike, an approved one comes first.
    forms = sorted((form for form in forms if form.file.page), key=lambda form: form.approved_by is None)
    pictures = [picture for picture in pictures if not is_empty_page(picture)]
    copies = _aligned_copies(pictures, forms)
    sound = [copy for copy in copies if not any(sheet.is_laid_out_otherwise for sheet in copy.sheets)]
    others = _traced(_not_in(sound, pictures), [form for form in forms if all(form is not it.form for it in sound)])
    copies = [*others, *(it for it in copies if len(_not_in(others, [s.picture for s in it.sheets])) == len(it.sheets))]
    copies_in_file = Counter(file for copy in copies for file in {sheet.picture.file for sheet in copy.sheets})
    unknown, documents = _not_in(copies, pictures), []
    for copy in copies:
        files = {sheet.picture.file for sheet in copy.sheets}
        foreign = [doubt_about_picture(it, f"Page {it.page} is {NO_SUCH_PAGE}") for it in unknown if it.file in files]
        unknown = [picture for picture in unknown if picture.file not in files]
        for sheet in (sheet for sheet in copy.sheets if copies_in_file[sheet.picture.file] > 1):
            # Each document's quotes need a name of their own.
            sheet.picture = replace(sheet.picture, file=f"{sheet.picture.file}#page={sheet.picture.page}")
        documents.append(document_of(copy, foreign))
    return documents, set(copies_in_file)


def _aligned_copies(pictures: Sequence[Picture], forms: Sequence[Profile]) -> list[Copy]:
    blanks = [(form, load_blank(form.paper, form.file.paper)) for form in forms if form.paper]
    every = [page for _, pages in blanks for page in pages]
    sheets = [sheet for picture in pictures if every and (sheet := best_sheet(picture, every))]
    copies = (Copy(form, pages, [it for it in sheets if it.blank in pages]) for form, pages in blanks)
    return [copy for copy in copies if copy.sheets]


def _not_in(copies: Sequence[Copy], pictures: Sequence[Picture]) -> list[Picture]:
    return [it for it in pictures if not any(sheet.picture is it for copy in copies for sheet in copy.sheets)]


def _traced(pictures: Sequence[Picture], forms: Sequence[Profile]) -> list[Copy]:
    by_form: dict[int, dict[BlankPage, Picture]] = {}
    for picture in pictures if forms else ():
        page = blank_page(picture)
        found = [weight(print_on(page, form.lines)) for form in forms]
        if any(found):
            by_form.setdefault(found.index(max(found)), {})[page] = picture
    return [copy for at, pages in by_form.items() if (copy := traced_copy(forms[at], pages))]


def traced_copy(form: Profile, pictures: dict[BlankPage, Picture]) -> Copy | None:
    """None if they have too little of the form's print. Each picture's key is the page that was made of it."""
    if weight(set().union(*(print_on(page, form.lines) for page in pictures))) < _LEAST_TRACED * weight_of(form.lines):
        return None
    own = [[*pictures][at] for at in in_order(form.lines, [page.layout for page in pictures])]
    pages = traced(own, form.lines)
    sheets = (best_sheet(pictures[whole], [page]) for whole, page in zip(own, pages, strict=True))
    return Copy(form, pages, kept, is_traced=True) if (kept := [*filter(None, sheets)]) else None


def document_of(copy: Copy, others: Sequence[Problem] = ()) -> Document:
    form, pages = copy.form, copy.pages
    sheets, faults = _by_page(copy)
    rows = place(form.lines, [page.layout for page in pages])
    if copy.is_traced:
        faults += [doubt_at(sheet, sheet.whole, _TRACED) for sheet in sheets.values() if not sheet.is_blurred]
        if lost := [it.text for row in rows if row.line.is_anchored for it in row.line.printed if it not in row.spots]:
            faults.append(
                Problem(doubt("Some of the form's print was not found, as if a page is missing", " ".join(lost)), b"")
            )
    document = transcribe_copy(rows, sheets, form, [*faults, *others], is_traced=copy.is_traced)
    files = (it.picture.file for it in sorted(copy.sheets, key=lambda sheet: pages.index(sheet.blank)))
    return replace(document, files=tuple(dict.fromkeys(filter(None, files))))


def _by_page(copy: Copy) -> tuple[dict[int, Sheet], list[Problem]]:
    """Of two pictures of one page, the better is read. The other may be of another permit, so it is a doubt."""
    sheets, faults = {}, []
    for number, page in enumerate(copy.pages):
        called = f"Page {number + 1} of the {len(copy.pages)} of “{copy.form.file.name}”"
        taken = [it for it in copy.sheets if it.blank is page]
        taken.sort(key=lambda it: (it.is_blurred, it.is_cut_off, -it.sharpness))
        if taken:
            sheets[number] = taken[0]
        else:
            faults.append(Problem(doubt(f"{called} is missing"), b""))
        faults += [doubt_at(it, it.whole, f"{called} is there twice, and this one was not read") for it in taken[1:]]
    return sheets, faults


def is_empty_page(picture: Picture) -> bool:
    """Such as the back of a sheet, in a scan of both sides. One that is dark all over is not known to be empty."""
    return bool(picture.pixels.mean() > DARK and (evenly_lit(picture.pixels) < DARK + 35).sum() <= _MOST_DUST)
