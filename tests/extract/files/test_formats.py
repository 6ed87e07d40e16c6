import subprocess
import sys
import zlib
from types import SimpleNamespace

import pytest
from reportlab.lib.pdfencrypt import StandardEncryption

from prestart.extract.document import Document
from prestart.extract.files import child_process, formats
from prestart.extract.files.transcript import Piece, Transcript
from prestart.extract.package.contents import Contents
from prestart.facts.desk import has_desk_header
from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_FILE_BYTES, MAX_PAGES, MAX_TEXT_BYTES, MAX_UNPACKED_BYTES
from support.packages import zipped
from support.permit import PERMIT, lines_of
from support.saving import drawn_pdf, picture, repacked, saved, typeset_pdf, word_document, workbook

SHEET = "xl/worksheets/sheet1.xml"
FILES = {"a.pdf": typeset_pdf(PERMIT), "a.docx": saved(word_document(PERMIT)), "a.xlsx": saved(workbook(PERMIT))}


def words(canvas):
    canvas.drawString(50, 700, "Permit: 1")


def pdf_of(content):
    return (
        b"%PDF-1.4\n1 0 obj\n<</Type/Catalog/Pages 2 0 R>>\nendobj\n"
        b"2 0 obj\n<</Type/Pages/Count 1/Kids[3 0 R]>>\nendobj\n"
        b"3 0 obj\n<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R>>\nendobj\n"
        + b"4 0 obj\n<</Filter/FlateDecode/Length %d>>\nstream\n%s\nendstream\nendobj\n" % (len(content), content)
        + b"trailer\n<</Root 1 0 R>>\n%%EOF\n"
    )


def sheet_with(old, new):
    return repacked(FILES["a.xlsx"], SHEET, lambda part: part.replace(old, new, 1))


REFUSED = {
    "locked.pdf": (lambda: drawn_pdf(words, encrypt="secret"), "it is encrypted"),
    "locked.docx": (lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "it is encrypted"),
    "old.xls": (lambda: b"\xd0\xcf\x11\xe0" + bytes(500), "old Office format"),
    "photo.png": (lambda: picture().read(), "it is a picture"),
    "text.pdf": (lambda: b"Permit: 1", "named as a PDF, but is not one"),
    "nothing.xlsx": (lambda: b"", "it is empty"),
    "blank.pdf": (lambda: drawn_pdf(lambda canvas: None), "it is empty"),
    "blank.docx": (lambda: saved(word_document([])), "it is empty"),
    "blank.xlsx": (lambda: saved(workbook([])), "it is empty"),
    "cut.pdf": (lambda: FILES["a.pdf"][:-200], "cut short"),
    "cut-revision.pdf": (lambda: FILES["a.pdf"] + b"9 0 obj\n<</V(Op", "cut short"),
    "cut.docx": (lambda: FILES["a.docx"][:-200], "cut short"),
    "cut.xlsx": (lambda: FILES["a.xlsx"][:2000], "cut short"),
    "noise.pdf": (lambda: b"%PDF-1.4\nnoise\n%%EOF", "damaged"),
    "half-a-page.pdf": (lambda: pdf_of(zlib.compress(b"0 0 m " * 99)[:-8]), "part of page 1 is missing"),
    "lost-page.pdf": (lambda: drawn_pdf(words).replace(b"/Count 1", b"/Count 2"), "damaged"),
    "bad-xml.xlsx": (lambda: sheet_with(b"</row>", b""), "damaged"),
    "entities.xlsx": (lambda: sheet_with(b"<worksheet", b'<!DOCTYPE a [<!ENTITY a "a">]><worksheet'), "entities"),
    "other.zip": (lambda: repacked(FILES["a.docx"], "[Content_Types].xml", lambda _: b""), "not a Word document"),
    "long.pdf": (lambda: drawn_pdf(*[words] * (MAX_PAGES + 1)), "more pages than the limit"),
    "bomb.pdf": (lambda: pdf_of(zlib.compress(b" " * 30_000_000)), "page 1 unpacks to more than the limit"),
    "bomb.docx": (lambda: repacked(FILES["a.docx"], "a", lambda _: bytes(MAX_UNPACKED_BYTES)), "unpacks to more"),
    "elements.xlsx": (lambda: sheet_with(b"</row>", b"</row>" + b"<row/>" * 400_000), "XML elements"),
    "cells.xlsx": (lambda: sheet_with(b"</row>", b'<c t="n"/>' * 60_000 + b"</row>"), "more cells than the limit"),
    "merged.xlsx": (
        lambda: sheet_with(b"</sheetData>", b'</sheetData><mergeCells><mergeCell ref="A1:XFD99999"/></mergeCells>'),
        "more cells than the limit",
    ),
    "runs.docx": (
        lambda: repacked(FILES["a.docx"], "word/document.xml", lambda xml: xml.replace(b"<w:p/>", b"<w:p/>" * 30_000)),
        "more paragraphs",
    ),
    "large.pdf": (lambda: FILES["a.pdf"] + bytes(MAX_FILE_BYTES), "limit of 20,000,000 bytes"),
    "large.txt": (lambda: b"a" * (MAX_TEXT_BYTES + 1), "limit of 1,000,000 bytes"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_the_error_names_the_cause(name):
    make, cause = REFUSED[name]
    with pytest.raises(InputError, match=cause):
        Document.from_bytes(make(), name)


def test_a_pdf_that_takes_too_long_is_stopped(monkeypatch):
    monkeypatch.setattr(child_process, "MAX_PDF_SECONDS", 0.001)
    with pytest.raises(InputError, match="takes longer to open"):
        Document.from_bytes(FILES["a.pdf"], "a.pdf")


def test_a_pdf_that_opens_with_no_password_is_read():
    assert lines_of(drawn_pdf(words, encrypt=StandardEncryption("", "owner", canModify=0)), "a.pdf") == ["Permit: 1"]


@pytest.mark.parametrize("name", FILES)
def test_a_file_is_known_by_its_content_whatever_its_name(name):
    assert any(line.startswith("| V-102 | Pressure | Isolated |") for line in lines_of(FILES[name], "upload.txt"))


def test_a_format_is_added_by_one_row_and_its_reader(monkeypatch):
    def transcribe(data, encoding):
        return Transcript.of([[Piece(line)] for line in data[3:].decode(encoding).split(";")])

    monkeypatch.setitem(sys.modules, "prestart.extract.files.toy", SimpleNamespace(transcribe=transcribe))
    toy = formats.Format("a toy file", (".toy",), lambda data, suffix: data.startswith(b"TOY"), "toy")
    monkeypatch.setattr(formats, "FORMATS", (toy, *formats.FORMATS))
    contents = Contents.from_bytes(zipped({"a.toy": b"TOYone;two", "b.toy": b"other"}), "job.zip")
    assert [it.text for it in contents.documents] == ["one\ntwo\n"]
    assert [it.fault for it in contents.unread] == ["it is named as a toy file, but is not one, or is damaged"]


@pytest.mark.parametrize("suffix", [suffix for each in formats.FORMATS for suffix in each.suffixes])
def test_a_desk_file_is_known_by_the_files_that_it_lists(suffix):
    listing = f"file,start\npermit{suffix},2026-09-17T10:00\n"
    assert has_desk_header(listing), f"facts/desk.py: add {suffix} to `_PACKAGE_FILE`"


def test_a_text_file_loads_none_of_the_libraries():
    code = (
        "import sys; from prestart.extract.document import Document; Document.from_bytes(b'a', 'a.txt');"
        "print({'pdfplumber', 'pypdfium2', 'docx', 'openpyxl'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"
