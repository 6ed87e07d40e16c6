"""What a form is taught from: its blank and its examples, typed or pictured, and its blank as printed."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from shutil import which
from typing import TYPE_CHECKING

from prestart.api import NO_START, Checker
from prestart.extract.document import Document
from prestart.extract.files.formats import OFFICE, is_picture
from prestart.extract.forms.profile import Profile
from prestart.extract.layout.syntax import lay_out
from prestart.extract.package.unpack import members_of
from prestart.extract.paper.extra import needing_the_extra
from prestart.extract.paper.scans import is_scan
from prestart.extract.teach.draft import Copy, draft
from prestart.extract.values.calendar import Calendar
from prestart.facts.errors import InputError, naming
from prestart.facts.files import read_bytes
from prestart.facts.limits import MAX_FILE_BYTES
from prestart.facts.plurals import counted
from prestart.teaching.trial import files_in

if TYPE_CHECKING:
    from prestart.extract.paper.blank import BlankPage


def open_copy(path: Path, checker: Checker) -> Copy:
    if not (copy := _typed(path, checker)):
        raise InputError(f"{path}: it is a picture, and a typed file is needed")
    return copy


def _typed(path: Path, checker: Checker) -> Copy | None:
    """None for a scan or a photograph."""
    with naming(path):
        if is_picture(data := read_bytes(path, MAX_FILE_BYTES)):
            return None
        if members_of(data, path.name):
            raise InputError("it is a package: teach the form of each file in it, or of its text, by itself")
        document = Document.from_bytes(data, path.name, checker.site.encoding)
        # With any text, its picture may be the form's own background.
        has_text = document.words and not any("hidden" in it.reason for it in document.doubts)
        return _copy_of(document, checker) if has_text or not is_scan(document) else None


def _copy_of(document: Document, checker: Checker) -> Copy:
    lexicon = checker.lexicon
    calendar = Calendar(document.text, checker.site, NO_START, lexicon.zones, lexicon.date_order)
    return Copy(document, lay_out(document, lexicon), calendar)


def _files(paths: Sequence[Path]) -> list[Path]:
    """A folder stands for the files in it. A shell sorts `form-2.jpg` before `form.jpg`, which nobody means."""
    paths = sorted(paths, key=lambda it: (it.parent, it.stem)) if [*paths] == sorted(paths) else paths
    found = (sorted(files_in(path), key=lambda it: it.stem) if path.is_dir() else [path] for path in paths)
    return [file for each in found for file in each]


class Inputs:
    def __init__(
        self, blank: Sequence[Path], examples: Sequence[Path], paper: Sequence[Path], checker: Checker
    ) -> None:
        self._checker = checker
        blanks = {path: _typed(path, checker) for path in _files(blank)}
        typed = [path for path, copy in blanks.items() if copy]
        if typed[1:]:
            raise InputError("give one --blank, or a picture of each page of it")
        self.typed_blank = next(iter(typed), None)
        self._given_paper = _files(paper) or [path for path in blanks if path not in typed]
        self.blank = blanks[typed[0]] if typed else self._pictured_blank() if blanks else None
        opened = {path: _typed(path, checker) for path in _files(examples)}
        # Each with the files that it is in.
        self.examples = [(copy, [path]) for path, copy in opened.items() if copy]
        if pictured := [path for path, copy in opened.items() if not copy]:
            self.examples += self._pictured_examples(pictured)

    @property
    def _paper(self) -> list[Path]:
        """A PDF is its own print, and LibreOffice makes that of an Office file."""
        own, can_print = self.typed_blank, (".pdf", *(OFFICE if which("soffice") else ()))
        return self._given_paper or ([own] if own and own.suffix.lower() in can_print else [])

    @cached_property
    def _pages(self) -> "list[BlankPage]":
        with needing_the_extra():
            from prestart.teaching.paper import printed_blank
        return printed_blank(self._paper) if self._paper else []

    def _pictured_blank(self) -> Copy:
        pages = self._pages
        from prestart.extract.paper.teach import typed_up

        return _copy_of(typed_up(pages), self._checker)

    def _pictured_examples(self, paths: list[Path]) -> list[tuple[Copy, list[Path]]]:
        """They are read by the profile that the other inputs give."""
        typed = [copy for copy, _ in self.examples]
        if not self.blank and not typed:
            raise InputError("a form is taught from pictures only with its --blank, which can be pictures too")
        pages, first = self._pages, draft(self.blank, typed, self._checker.lexicon).profile
        from prestart.extract.paper.teach import copies_of
        from prestart.teaching.paper import pictures_in

        copies = copies_of(pictures_in(paths), first, pages)
        return [(_copy_of(Document(it.text, it.suffix), self._checker), [*map(Path, it.files)]) for it in copies]

    def add_paper(self, folder: Path, profile: Profile) -> str:
        """Says what came of it. Where nobody asked for paper, a failure is only said."""
        if not self._paper:
            return ""
        try:
            pages = self._pages
            from prestart.teaching.paper import add_paper

            with naming(self._paper[0]):
                lost = add_paper(folder, profile, pages)
        except InputError as error:
            if self._given_paper:
                raise
            return f"No printed blank was kept, for scans and photographs to be laid over: {error}."
        said = f"Kept the printed blank, of {counted(len(pages), 'page')}, for scans and photographs."
        return f"{said} Not found on it, so that ink in them is a doubt: {', '.join(lost)}." if lost else said
