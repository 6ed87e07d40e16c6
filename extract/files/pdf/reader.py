"""Opens a PDF, checks that it is whole and within the limits, and reads each page."""

import re
import zlib
from dataclasses import replace
from io import BytesIO
from itertools import islice

import pdfplumber
import pypdfium2
from pdfminer.encodingdb import EncodingDB
from pdfminer.pdfdocument import PDFEncryptionError
from pdfminer.pdfpage import PDFPage
from pdfminer.pdftypes import LITERALS_FLATE_DECODE, PDFStream, resolve1

from prestart.extract.files.pdf.annotations import file_asides
from prestart.extract.files.pdf.layout import lines_of
from prestart.extract.files.pdf.page import read_page
from prestart.extract.files.pdf.rotation import as_shown, upright
from prestart.extract.files.transcript import Line, Piece, Transcript
from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_PAGE_BYTES, MAX_PAGES, MAX_PDF_MEMORY_BYTES

DAMAGED = "it is damaged, and does not open as a PDF"

# Viewers draw this spare code as a bullet, and ReportLab relies on that.
EncodingDB.win2unicode[127] = "•"


def transcribe(data: bytes, encoding: str) -> Transcript:
    # A file that is cut short within its last revision would open as the revision before.
    _, end, after = data.rpartition(b"%%EOF")
    if not end or re.search(rb"\d+ +\d+|xref", after):
        raise InputError("it is cut short: the end of the PDF is missing")
    return Transcript.of([*map(_rounded, line)] for line in _lines(data))


def _lines(data: bytes) -> list[Line]:
    try:
        pdf = pdfplumber.open(BytesIO(data))
        if len(list(islice(PDFPage.create_pages(pdf.doc), MAX_PAGES + 1))) > MAX_PAGES:
            raise InputError(f"it has more pages than the limit of {MAX_PAGES}")
        drawn = pypdfium2.PdfDocument(data)
        if not len(pdf.pages) == len(drawn) == resolve1(resolve1(pdf.doc.catalog["Pages"])["Count"]):
            raise InputError(f"{DAMAGED}: pages are missing")
        for page in pdf.pages:
            _check_content(page.page_obj, page.page_number)
        turned = {page.page_number: (upright(page, drawn[page.page_number - 1]), page) for page in pdf.pages}
        lines = lines_of([read_page(page, drawn[number - 1]) for number, (page, _) in turned.items()])
        lines = [[as_shown(piece, *turned[piece.page]) if piece.page else piece for piece in line] for line in lines]
        return [*lines, *([aside] for aside in file_asides(pdf))]
    except InputError:
        raise
    # The libraries raise whatever a damaged object happens to, and pdfplumber wraps some of it.
    except Exception as error:
        causes = [error, *error.args]
        if any(isinstance(cause, PDFEncryptionError) for cause in causes):
            raise InputError("it is encrypted: save a copy with no password") from error
        if any(isinstance(cause, MemoryError) for cause in causes):
            raise InputError(f"it needs more memory than the limit of {MAX_PDF_MEMORY_BYTES:,} bytes") from error
        raise InputError(DAMAGED) from error


def _check_content(page: PDFPage, number: int) -> None:
    """pdfminer takes content that is missing, or will not unpack, for no content."""
    size = 0
    for stream in map(resolve1, page.contents):
        if not isinstance(stream, PDFStream):
            raise InputError(f"{DAMAGED}: part of page {number} is missing")
        filters = [name for name, _ in stream.get_filters()]
        if stream.rawdata and filters and filters[-1] in LITERALS_FLATE_DECODE:
            packed = PDFStream({"Filter": filters[:-1]}, stream.rawdata, stream.decipher)
            packed.objid, packed.genno = stream.objid, stream.genno
            unpacker = zlib.decompressobj()
            size += len(unpacker.decompress(packed.get_data(), MAX_PAGE_BYTES + 1))
            if size <= MAX_PAGE_BYTES and not unpacker.eof:
                raise InputError(f"{DAMAGED}: part of page {number} is missing")
        else:
            size += len(stream.get_data())
        if size > MAX_PAGE_BYTES:
            raise InputError(f"page {number} unpacks to more than the limit of {MAX_PAGE_BYTES:,} bytes")


def _rounded(piece: Piece) -> Piece:
    if not piece.rect:
        return piece
    left, top, right, bottom = (round(edge, 1) for edge in piece.rect)
    return replace(piece, rect=(left, top, right, bottom))
