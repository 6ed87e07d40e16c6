"""A site's folders of forms. A name from outside finds a folder only by being that folder's name already."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from hashlib import sha256
from itertools import count
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

from filelock import FileLock

from prestart.api import Checker
from prestart.extract.forms.library import EXAMPLES
from prestart.extract.forms.profile import PROFILE_FILE, profile_digest
from prestart.facts.errors import InputError
from prestart.facts.reading import Serves
from prestart.teaching.folder import DRAFT_FILE, EARLIER, RETIRED_FILE, FormFolder, writing_in
from prestart.teaching.teach import teach
from prestart.teaching.trial import examples_in, try_on

MAX_EXAMPLES = 10
_LONGEST_NAME = 60
# The desk's own addresses, the folders in a form's own, and names that Windows keeps for devices.
_RESERVED = re.compile(r"(?i)new|examples|earlier|paper|con|prn|aux|nul|(?:com|lpt)\d")

# A name as it was sent, and the file.
Upload = tuple[str, bytes]


class FormLibrary:
    def __init__(self, checker: Checker) -> None:
        self.checker = checker

    @property
    def home(self) -> Path:
        """Where new forms go."""
        return self.checker.form_folders[0]

    @property
    def folders(self) -> dict[str, FormFolder]:
        paths = (path for top in self.checker.form_folders for path in (top, *sorted(top.glob("*/"))))
        found: dict[str, FormFolder] = {}
        for folder in (FormFolder(path, self.checker) for path in paths):
            if any(map(folder.has, (PROFILE_FILE, DRAFT_FILE, RETIRED_FILE))):
                found[_unused(folder.name, found)] = folder
        for name, folder in found.items():
            folder.name = name
        return found

    def using(self, digest: str) -> FormFolder | None:
        return next((folder for folder in self.folders.values() if folder.digest() == digest), None)

    def teach(
        self,
        name: str,
        blank: Sequence[Upload],
        examples: Sequence[Upload],
        serves_as: Serves = "permit",
        revises: FormFolder | None = None,
    ) -> FormFolder:
        """As a draft. Asked again while that draft waits, it gives the same one."""
        if len(examples) > MAX_EXAMPLES:
            raise InputError(f"give at most {MAX_EXAMPLES} files of clean copies")
        old = revises.load(revises.settled_file) if revises else None
        wanted = plain_name(name) or "form"
        digests = [sha256(data).hexdigest() for _, data in (*blank, *examples)]
        given = profile_digest(repr([wanted, serves_as, old and old.digest, digests]))
        with writing_in(self.home), TemporaryDirectory(prefix="prestart-teaching-") as scratch:
            self.home.mkdir(exist_ok=True)
            with FileLock(self.home / ".lock"):
                for folder in self.folders.values():
                    if folder.has(DRAFT_FILE) and [(it.act, it.digest) for it in folder.history] == [("taught", given)]:
                        return folder
                path = self.home / _unused(wanted, [*self.folders, *(it.name for it in self.home.iterdir())])
                files = [_saved(each, Path(scratch, within)) for within, each in (("b", blank), ("e", examples))]
                try:
                    site = self.checker.site_file
                    teach(path, files[0], files[1], self.checker, site, (), serves_as, revises=old, into=DRAFT_FILE)
                except InputError as error:
                    raise InputError(re.sub(rf"{re.escape(scratch)}.[be].", "", str(error))) from error
                folder = FormFolder(path, self.checker)
                folder.record("taught", digest=given, revises=revises.name if revises else "")
                return folder


def add_example(folder: FormFolder, upload: Upload) -> None:
    """It only tests the profile, and changes nothing of it."""
    kept = examples_in(folder.path)
    if any(path.is_file() and path.read_bytes() == upload[1] for path in kept):
        return
    if len(kept) >= MAX_EXAMPLES:
        raise InputError(f"a form keeps at most {MAX_EXAMPLES} clean copies: take one out first")
    name = _file_name(upload[0], [path.stem for path in kept])
    if not try_on(Path(name), upload[1], folder.load(folder.working_file), folder.checker).is_matched:
        raise InputError(f"{name} is not a copy of this form")
    with writing_in(folder.path):
        (folder.path / EXAMPLES).mkdir(exist_ok=True)
        (folder.path / EXAMPLES / name).write_bytes(upload[1])


def remove_example(folder: FormFolder, name: str) -> None:
    with writing_in(folder.path):
        for path in (path for path in examples_in(folder.path) if path.name == name):
            (folder.path / EARLIER).mkdir(exist_ok=True)
            path.rename(folder.path / EARLIER / _file_name(name, [it.stem for it in folder.path.glob(f"{EARLIER}/*")]))


def plain_name(text: str) -> str:
    """Only letters, digits and dashes."""
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    name = re.sub(r"[^A-Za-z0-9]+", "-", plain)[:_LONGEST_NAME].strip("-")
    return f"{name}-form" if _RESERVED.fullmatch(name) else name


def _unused(name: str, taken: Iterable[str]) -> str:
    known = {it.casefold() for it in taken}
    return next(it for it in (name if n == 1 else f"{name}-{n}" for n in count(1)) if it.casefold() not in known)


def _file_name(sent: str, stems: Iterable[str]) -> str:
    path = PureWindowsPath(sent)
    suffix = path.suffix if re.fullmatch(r"\.[A-Za-z0-9]{1,8}", path.suffix) else ".txt"
    return _unused(plain_name(path.stem) or "copy", stems) + suffix.lower()


def _saved(uploads: Sequence[Upload], within: Path) -> list[Path]:
    within.mkdir()
    paths: list[Path] = []
    for sent, data in uploads:
        paths.append(within / _file_name(sent, [path.stem for path in paths]))
        paths[-1].write_bytes(data)
    return paths
