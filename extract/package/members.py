"""The files of a package, and the one zip in which they are checked, logged and replayed."""

import re
import stat
from collections.abc import Iterable
from hashlib import sha256
from io import BytesIO
from typing import NamedTuple
from zipfile import ZipFile, ZipInfo

from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_PACKAGE_BYTES, MAX_PACKAGE_FILES

_LITTER = re.compile(r"(?:eh)?thumbs\.db|desktop\.ini|\.ds_store|\.~lock\..*#", re.IGNORECASE)
_APPLE_DOUBLE = b"\x00\x05\x16\x07"
_LOCK_FILE = re.compile(r"~\$.*\.(?:do[ct]|xl[st]|pp[st]|rtf|od[st])[xmb]?", re.IGNORECASE)
# Word's has 162 bytes and Excel's 165.
_LARGEST_LOCK_FILE = 512


class Member(NamedTuple):
    # Only ever a label: nothing is opened or written by it.
    name: str
    data: bytes
    # Why it cannot be read, where that is known before it is opened.
    fault: str = ""
    # It is the subject or the body of an email.
    is_covering: bool = False

    @property
    def digest(self) -> str:
        return f"sha256-{sha256(self.data).hexdigest()[:32]}"

    @property
    def is_litter(self) -> bool:
        """Left by a file manager or an editor. A document that only has such a name is read."""
        name = self.name.rpartition("/")[2]
        if name.startswith("._"):
            return self.data.startswith(_APPLE_DOUBLE)
        if _LOCK_FILE.fullmatch(name):
            return len(self.data) <= _LARGEST_LOCK_FILE
        return bool(_LITTER.fullmatch(name))


class Budget:
    """What is left of the limits. Archives inside a package draw on the same one."""

    def __init__(self) -> None:
        self.files, self.bytes = MAX_PACKAGE_FILES, MAX_PACKAGE_BYTES

    def take(self, files: int, size: int) -> None:
        self.files -= files
        self.bytes -= size
        if self.files < 0:
            raise LimitExceeded(f"it has more files than the limit of {MAX_PACKAGE_FILES:,}")
        if self.bytes < 0:
            raise LimitExceeded(f"its files come to more than the limit of {MAX_PACKAGE_BYTES:,} bytes")


class LimitExceeded(InputError):
    """It refuses the whole package, where any other fault in one file is a doubt."""


def with_unique_names(members: Iterable[Member]) -> list[Member]:
    """A quote must lead to one file, so the second `scan.pdf` becomes `scan (2).pdf`."""
    named: dict[str, Member] = {}
    for member in members:
        stem, suffix = re.split(r"(?=\.\w*$)|$", member.name, maxsplit=1)
        name, count = member.name, 1
        while name in named:
            count += 1
            name = f"{stem} ({count}){suffix}"
        named[name] = member._replace(name=name)
    return [*named.values()]


def packed(members: Iterable[Member]) -> bytes:
    """A zip with no dates in it, so that the same files give the same bytes. One with a fault goes in as a link."""
    written = BytesIO()
    with ZipFile(written, "w") as archive:
        for member in with_unique_names(sorted(it for it in members if not it.is_litter)):
            # A name that ends in a slash would be taken for a folder, and one with a NUL would be cut there.
            entry = ZipInfo(re.sub(r"\0|/$", "_", member.name.encode(errors="replace").decode()))
            entry.create_system = 3
            entry.external_attr = ((stat.S_IFLNK if member.fault else stat.S_IFREG) | 0o644) << 16
            archive.writestr(entry, member.data)
    return written.getvalue()
