"""Picks out a package's pictures and scans, and hands them over together. The extra is imported only if it has any."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from prestart.extract.document import Document
from prestart.extract.files.formats import ONLY_TAUGHT_PICTURES
from prestart.extract.files.on_paper import NO_SUCH_PAGE, file_of
from prestart.extract.files.transcript import Piece, Placed, doubt
from prestart.extract.forms.profile import Profile
from prestart.extract.paper.extra import needing_the_extra
from prestart.facts.errors import InputError

# In square points: over half of a letter-sized page.
_LEAST_SCAN = 250_000


def is_scan(document: Document, forms: Sequence[Profile] = ()) -> bool:
    """Every page of it is a picture, with or without a scanner's text layer. A form's own background is none."""
    printed = {fingerprint for form in forms for fingerprint in form.file.pictures}
    pieces = (aside.piece for aside in document.asides if aside.piece.fingerprint not in printed)
    covered = {piece.page for piece in pieces if _covers_its_page(piece)}
    return bool(covered) and all(word.piece.page in covered for word in document.words)


def _covers_its_page(piece: Piece) -> bool:
    left, top, right, bottom = piece.rect or (0, 0, 0, 0)
    return "it is a scan" in piece.aside or (right - left) * (bottom - top) > _LEAST_SCAN


def read_paper(
    files: Mapping[str, bytes], scans: Mapping[str, Document], forms: Sequence[Profile], untaught: bool = False
) -> tuple[list[Document], dict[str, str]]:
    """The documents, and by name why each other picture was not read. `scans` are the PDFs, as they first opened.

    With `untaught`, a model is at hand to read pages of no taught form.
    """
    documents, faults = _read_all(files, forms, untaught) if files else ([], {})
    for name, scan in scans.items():
        own = next((at for at, it in enumerate(documents) if name in map(file_of, it.files or [""])), None)
        if own is None:
            why = Placed(0, 0, doubt(f"It was not read as paper: {faults.pop(name)}"))
            documents.append(replace(scan, asides=(*scan.asides, why) if forms else scan.asides))
        else:
            unseen = (Placed(0, 0, replace(it.piece, file=name or None)) for it in scan.asides if _is_unseen(it.piece))
            documents[own] = replace(documents[own], asides=(*documents[own].asides, *unseen))
    return documents, faults


def _is_unseen(piece: Piece) -> bool:
    """It would not show on the page, as a sticky note's words or an attached file do not."""
    return not piece.fingerprint and not _covers_its_page(piece) and "is hidden or covered" not in piece.aside


def _read_all(
    files: Mapping[str, bytes], forms: Sequence[Profile], untaught: bool
) -> tuple[list[Document], dict[str, str]]:
    if not untaught and not any(form.file.page for form in forms):
        return [], dict.fromkeys(files, ONLY_TAUGHT_PICTURES)
    try:
        with needing_the_extra():
            from prestart.extract.paper.pictures import open_each
            from prestart.extract.paper.reader import read_pictures
            from prestart.extract.paper.untaught import untaught_documents
    except InputError as error:
        return [], dict.fromkeys(files, str(error))
    pictures, faults = open_each(files)
    documents, read = read_pictures(pictures, forms)
    others = untaught_documents([it for it in pictures if untaught and it.file not in read])
    documents, read = [*documents, *others.values()], read | others.keys()
    return documents, {name: faults.get(name, f"it shows {NO_SUCH_PAGE}") for name in files if name not in read}
