"""A form's blank as printed: adding it to the form's folder, and teaching from pictures."""

import re
import shutil
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from prestart.extract.files.formats import OFFICE
from prestart.extract.forms.profile import PAPER_FOLDER, PROFILE_FILE, Profile
from prestart.extract.paper.blank import BlankPage, digest_of, files_of
from prestart.extract.paper.pictures import Picture, open_pictures
from prestart.extract.paper.teach import blank_pages, in_order_of, printed_by_office, unplaced
from prestart.facts.errors import InputError, naming
from prestart.facts.files import read_bytes
from prestart.facts.limits import MAX_FILE_BYTES

_PAPER_LINE = re.compile(r"^paper:.*$", re.MULTILINE)
_PAPER_NOTE = "# The digest of the printed blank in paper/, which scans and photographs are laid over."


def pictures_in(paths: Sequence[Path]) -> list[Picture]:
    pictures = []
    for path in paths:
        with naming(path):
            data = printed_by_office(path) if path.suffix.lower() in OFFICE else read_bytes(path, MAX_FILE_BYTES)
            pictures += open_pictures(str(path), data)
    return pictures


def printed_blank(paths: Sequence[Path]) -> list[BlankPage]:
    if not (pages := blank_pages(pictures_in(paths))):
        raise InputError(f"{paths[0]}: no print can be made out on it")
    return pages


def add_paper(folder: Path, profile: Profile, pages: Sequence[BlankPage]) -> list[str]:
    """The profile then names it, which undoes any approval. Returns the slots that were not found on it."""
    if not profile.file.page:
        raise InputError("it is an export, which has no page to print")
    pages = in_order_of(profile.lines, pages)
    files = files_of(pages)
    with TemporaryDirectory(dir=folder, prefix=".paper-") as scratch:
        new = Path(scratch, PAPER_FOLDER)
        new.mkdir()
        for name, data in files.items():
            (new / name).write_bytes(data)
        if (folder / PAPER_FOLDER).exists():
            shutil.move(folder / PAPER_FOLDER, Path(scratch, "old"))
        new.replace(folder / PAPER_FOLDER)
    line = f"paper: {digest_of(files)}"
    text, count = _PAPER_LINE.subn(line, profile.text)
    text = text if count else f"{text.rstrip()}\n\n{_PAPER_NOTE}\n{line}\n"
    (folder / PROFILE_FILE).write_text(text, encoding="utf-8")
    return unplaced(profile.lines, pages)
