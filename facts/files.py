"""Bytes to text, within the size limit."""

import re
from contextlib import suppress
from math import inf
from pathlib import Path

from prestart.facts.errors import InputError, naming
from prestart.facts.limits import MAX_TEXT_BYTES, check_size

_USUAL_BYTES = 65_536
# Latin letters and signs, then punctuation, symbols and the byte order mark.
_UTF_8_CHARACTER = re.compile(rb"[\xc2\xc3][\x80-\xbf]|\xe2[\x80-\xaf][\x80-\xbf]|\xef[\xb8-\xbc][\x80-\xbf]|\xf0\x9f")


def read_bytes(path: Path, limit: int = MAX_TEXT_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            # To ask for `limit` bytes at once would set that much memory aside for each small file.
            data = file.read(_USUAL_BYTES)
            if _USUAL_BYTES == len(data) <= limit:
                data += file.read(limit + 1 - len(data))
    except (OSError, ValueError) as error:
        raise InputError(f"it cannot be read: {getattr(error, 'strerror', None) or error}") from error
    check_size(data, limit)
    return data


def decode(data: bytes, encoding: str = "utf-8") -> str:
    """By its byte order mark, else as UTF-8, else in `encoding`, else as Windows-1252: the first that fits.

    Line ends are kept, so that offsets into the text mean the same to every reader of a report.
    """
    with suppress(UnicodeDecodeError):
        if b"\0" not in data:
            return data.decode("utf-8-sig").removeprefix("\ufeff")
    # Imported here, since it is slow to load and nearly every file is UTF-8.
    from charset_normalizer import from_bytes
    from charset_normalizer.utils import iana_name

    named = iana_name(encoding, strict=False)
    order = ["utf_32", "utf_16", "utf_8", "utf_16_le" if named == "utf_16" else named, "cp1252"]
    # The order decides, not how natural the text looks: a page of tick boxes does not look natural.
    fitting = from_bytes(data, cp_isolation=order, threshold=inf, preemptive_behaviour=False)
    texts = (str(match) for name in order for match in fitting if name in match.could_be_from_charset)
    text = next((text for text in texts if "\0" not in text), None)
    if text is None:
        raise InputError(
            "it is binary, or is not UTF-8, UTF-16 with its mark, or Windows-1252 text. "
            "Save it as UTF-8, or name its encoding in the site file"
        )
    # Read a byte at a time, the sign in "≥10" would turn to letters, and leave a figure that passes.
    if len(text) == len(data) and (found := _UTF_8_CHARACTER.search(data)):
        line = data.count(b"\n", 0, found.start()) + 1
        raise InputError(f"line {line} is UTF-8 and another part of it is not: correct it, and save it all as UTF-8")
    return text.removeprefix("\ufeff")


def read_text(path: Path, limit: int = MAX_TEXT_BYTES, encoding: str = "utf-8") -> str:
    with naming(path):
        return decode(read_bytes(path, limit), encoding)
