"""The file formats that are turned into text. To add one, write its reader and give it a row in FORMATS.

The command line, the desk's uploads, packages and form teaching all open a file through this table.
"""

import re
from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from prestart.extract.files.child_process import run_in_child
from prestart.extract.files.transcript import Transcript
from prestart.facts.errors import InputError

ZIP_SIGNATURE = b"PK\x03\x04"
ONLY_TAUGHT_PICTURES = "it is a picture, and only a taught form is read from one: see docs/paper.md"
_OLD_OFFICE_SIGNATURE = b"\xd0\xcf\x11\xe0"
_PICTURE_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff", b"II*\0", b"MM\0*")
_HEIF_BRANDS = (b"ftypheic", b"ftypheix", b"ftypmif1")
_HTML_SUFFIXES = (".html", ".htm", ".xhtml")
_HTML_START = re.compile(rb"(?:\xef\xbb\xbf)?\s*<(?:!doctype html|html[\s>])", re.IGNORECASE)


class Format(NamedTuple):
    # As in "it is named as a PDF, but is not one".
    name: str
    suffixes: tuple[str, ...]
    # Given a file's content and its suffix. Content should decide, since an upload can have any name.
    matches: Callable[[bytes, str], bool]
    # A module of this folder, with `transcribe(data, encoding) -> Transcript`. It is imported only when it is needed.
    reader: str
    # It is a zip archive that is one document, and so is not unpacked as a package.
    is_zipped: bool = False
    # For a library whose time and memory the reader cannot bound.
    needs_child_process: bool = False


def is_picture(data: bytes) -> bool:
    return data.startswith(_PICTURE_SIGNATURES) or data[4:12] in _HEIF_BRANDS


def is_pdf(data: bytes, suffix: str = ".pdf") -> bool:
    """Viewers pass over anything before its header, but only its name tells that from a text that quotes one."""
    return data.startswith(b"%PDF-") or (suffix == ".pdf" and b"%PDF-" in data[:1024])


def _is_zip(data: bytes, suffix: str) -> bool:
    return data.startswith(ZIP_SIGNATURE)


def _is_html(data: bytes, suffix: str) -> bool:
    is_binary = is_picture(data) or data.startswith(_OLD_OFFICE_SIGNATURE)
    return bool(_HTML_START.match(data)) or (suffix in _HTML_SUFFIXES and not is_binary)


# The first that matches reads the file. Word's row takes any zip, and `office` then tells Word from Excel.
FORMATS = (
    Format("a PDF", (".pdf",), is_pdf, "pdf.reader", needs_child_process=True),
    Format("a Word document", (".docx",), _is_zip, "office", is_zipped=True),
    Format("an Excel workbook", (".xlsx",), _is_zip, "office", is_zipped=True),
    Format("a web page", _HTML_SUFFIXES, _is_html, "html.reader"),
)
# Those that are never unpacked as a package, and that teaching asks LibreOffice to print as a paper blank.
OFFICE = tuple(suffix for each in FORMATS if each.is_zipped for suffix in each.suffixes)


def transcribe(data: bytes, suffix: str, encoding: str = "utf-8") -> Transcript | None:
    """None for a file that should be decoded as text."""
    for each in FORMATS:
        if each.matches(data, suffix):
            return _read(each, data, encoding)
    if data.startswith(_OLD_OFFICE_SIGNATURE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise InputError("it is encrypted: save a copy with no password")
        raise InputError("it is in an old Office format, or is encrypted: save it as DOCX or XLSX, with no password")
    if is_picture(data):
        raise InputError(ONLY_TAUGHT_PICTURES)
    for each in FORMATS:
        if data and suffix in each.suffixes:
            raise InputError(f"it is named as {each.name}, but is not one, or is damaged")
    return None


def _read(format: Format, data: bytes, encoding: str) -> Transcript:
    module = f"{__package__}.{format.reader}"
    if format.needs_child_process:
        transcript: Transcript = run_in_child(module, "transcribe", data, encoding)
    else:
        transcript = import_module(module).transcribe(data, encoding)
    return transcript
