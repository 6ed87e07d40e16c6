"""Opens the zip archive that a DOCX or XLSX file is, within the limits."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from prestart.extract.files.transcript import Transcript
from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_ARCHIVE_PARTS, MAX_UNPACKED_BYTES, MAX_XML_ELEMENTS

_ENCRYPTED = 0x1


def transcribe(data: bytes, encoding: str) -> Transcript:
    try:
        parts = unpacked(data)
        types = parts.get("[Content_Types].xml", b"")
        if b"wordprocessingml.document.main" in types:
            if b"purl.oclc.org" in parts.get("_rels/.rels", b""):
                raise InputError("it was saved as a Strict Open XML document: save it as an ordinary DOCX, or as PDF")
            from prestart.extract.files.word.reader import transcribe_word

            return transcribe_word(data)
        if b"spreadsheetml.sheet.main" in types or b"ms-excel.sheet.macroEnabled.main" in types:
            from prestart.extract.files.excel.reader import transcribe_workbook

            return transcribe_workbook(parts)
    except (InputError, ImportError):
        raise
    # The libraries have no error of their own: a damaged part raises whatever it happens to.
    except Exception as error:
        raise InputError("it is damaged or cut short, and does not open as a DOCX or XLSX file") from error
    raise InputError("it is a zip archive, but not a Word document or an Excel workbook: save it as DOCX, XLSX or PDF")


def unpacked(data: bytes) -> dict[str, bytes]:
    """Reading every part also proves its checksum, and that it is no larger than it claims."""
    with ZipFile(BytesIO(data)) as archive:
        entries = archive.infolist()
        if len(entries) > MAX_ARCHIVE_PARTS:
            raise InputError(f"it has more parts than the limit of {MAX_ARCHIVE_PARTS:,}")
        if sum(entry.file_size for entry in entries) > MAX_UNPACKED_BYTES:
            raise InputError(f"it unpacks to more than the limit of {MAX_UNPACKED_BYTES:,} bytes")
        if any(entry.flag_bits & _ENCRYPTED for entry in entries):
            raise InputError("it is encrypted: save a copy with no password")
        if any(entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for entry in entries):
            raise InputError("it is packed in a way that no DOCX or XLSX file is")
        parts = {entry.filename: archive.open(entry).read(entry.file_size + 1) for entry in entries}
    if len(parts) < len(entries):
        raise InputError("it is damaged: two of its parts have one name")
    markup = [part for part in parts.values() if b"<" in part[:8]]
    if sum(part.count(b"<") - part.count(b"</") for part in markup) > MAX_XML_ELEMENTS:
        raise InputError(f"it holds more than the limit of {MAX_XML_ELEMENTS:,} XML elements")
    if any(b"<!ENTITY" in part for name, part in parts.items() if not name.endswith(".svg")):
        raise InputError("it declares XML entities, which no DOCX or XLSX file does")
    return parts
