"""A package's text, and exact quotes from it."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from prestart.facts.errors import InputError
from prestart.facts.files import decode, read_bytes
from prestart.facts.limits import MAX_LINE_CHARACTERS
from prestart.facts.reading import Span


@dataclass(frozen=True)
class Document:
    text: str
    # The file's extension, in lower case and with its dot. It says which syntax to expect.
    suffix: str = ""

    @cached_property
    def lines(self) -> list[str]:
        """Each with its line end."""
        return self.text.splitlines(keepends=True)

    @cached_property
    def line_starts(self) -> list[int]:
        starts = [0]
        for line in self.lines[:-1]:
            starts.append(starts[-1] + len(line))
        return starts

    def line_of(self, offset: int) -> int:
        return bisect_right(self.line_starts, offset)

    def span(self, start: int, end: int) -> Span:
        """The quote between two offsets, less the white space round it."""
        quote = self.text[start:end]
        start += len(quote) - len(quote.lstrip())
        quote = quote.strip()
        return Span(quote=quote, start=start, end=start + len(quote), line=self.line_of(start))


def check_passage_length(text: str) -> None:
    if len(text) > MAX_LINE_CHARACTERS:
        raise InputError(f"it has a line or value longer than the limit of {MAX_LINE_CHARACTERS:,} characters")


def open_document(path: Path, encoding: str = "utf-8") -> Document:
    text = decode(read_bytes(path), encoding)
    if not text.strip():
        raise InputError("it is empty")
    return Document(text, path.suffix.lower())
