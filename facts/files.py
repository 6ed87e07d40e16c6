"""Bytes to text, within the size limit."""

from pathlib import Path

from prestart.facts.errors import InputError, naming
from prestart.facts.limits import MAX_TEXT_BYTES, check_size


def read_bytes(path: Path, limit: int = MAX_TEXT_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise InputError(f"it cannot be read: {getattr(error, 'strerror', None) or error}") from error
    check_size(data, limit)
    return data


def decode(data: bytes, encoding: str = "utf-8") -> str:
    """Line ends are kept, so that offsets into the text mean the same to every reader of a report."""
    try:
        text = data.decode(encoding).removeprefix("\ufeff")
    except UnicodeError as error:
        raise InputError(
            f"it is not {encoding} text: it is binary, or was saved in another encoding. "
            "Save it as UTF-8, or name its encoding in the site file"
        ) from error
    if "\0" in text:
        raise InputError(f"it is binary, not {encoding} text (it holds NUL bytes)")
    return text


def read_text(path: Path, limit: int = MAX_TEXT_BYTES) -> str:
    with naming(path):
        return decode(read_bytes(path, limit))
