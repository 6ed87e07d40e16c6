"""A package's text, and exact quotes from it."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from pathlib import PurePath

from prestart.extract.files.formats import transcribe
from prestart.extract.files.on_paper import OnPaper
from prestart.extract.files.transcript import Placed, Rect, around
from prestart.facts.errors import InputError
from prestart.facts.files import decode
from prestart.facts.limits import MAX_FILE_BYTES, MAX_LINE_CHARACTERS, MAX_TEXT_BYTES, check_size
from prestart.facts.reading import Doubt, Reading, Span


class Empty(InputError):
    """The file opens, and has nothing in it."""


@dataclass(frozen=True)
class Document:
    text: str
    # The file's extension, in lower case and with its dot. It says which syntax to expect.
    suffix: str = ""
    # Where each word of a PDF stands, in the order of the text.
    words: tuple[Placed, ...] = ()
    # What the file holds and the text does not. Each `piece` has a `fingerprint`, if it can be part of a form's print.
    asides: tuple[Placed, ...] = ()
    # Its file in a package of several, or each picture that it was read from. A lone file has none.
    files: tuple[str, ...] = ()
    # It is the subject or the body of an email.
    is_covering: bool = False
    # What else there is to know of a text that was read from pictures.
    paper: OnPaper | None = None

    @classmethod
    def from_bytes(cls, data: bytes, name: str, encoding: str = "utf-8") -> "Document":
        """Only the extension of `name` is used."""
        suffix = PurePath(name).suffix.lower()
        check_size(data, MAX_FILE_BYTES)
        if transcript := transcribe(data, suffix, encoding):
            document = cls(transcript.text, ".txt", transcript.words, transcript.asides)
        else:
            check_size(data, MAX_TEXT_BYTES)
            document = cls(decode(data, encoding), suffix)
        if not document.text.strip() and not document.doubts:
            raise Empty("it is empty")
        return document

    @cached_property
    def doubts(self) -> tuple[Doubt, ...]:
        """About the file itself, whoever reads its text. Each touches every row."""
        held = ((aside.piece.aside, self.span_of(aside)) for aside in self.asides if aside.piece.holds)
        return tuple(Doubt(quote=span.quote, reason=reason, span=span) for reason, span in held)

    def with_asides(self, reading: Reading) -> Reading:
        """Adds the file's own doubts and remarks. Every reading must pass through here, and twice does no harm."""
        if not self.asides:
            return reading
        shown = (aside for aside in self.asides if not aside.piece.holds)
        remarks = [self.span_of(aside).model_copy(update={"quote": f"[{aside.piece.aside}]"}) for aside in shown]
        return reading.model_copy(
            update={
                "doubts": (*(each for each in self.doubts if each not in reading.doubts), *reading.doubts),
                "remarks": (*(each for each in remarks if each not in reading.remarks), *reading.remarks),
            }
        )

    @cached_property
    def lines(self) -> list[str]:
        """Each with its line end."""
        return self.text.splitlines(keepends=True)

    @cached_property
    def line_starts(self) -> list[int]:
        return [*accumulate(map(len, self.lines[:-1]), initial=0)]

    @cached_property
    def form_feeds(self) -> list[int]:
        """Where each page of a text ends, if it was saved with its pages."""
        return [match.start() for match in re.finditer("\f", self.text)]

    def line_of(self, offset: int) -> int:
        return bisect_right(self.line_starts, offset)

    def span(self, start: int, end: int) -> Span:
        """The quote between two offsets, less the white space round it."""
        quote = self.text[start:end]
        start += len(quote) - len(quote.lstrip())
        quote = quote.strip()
        end = start + len(quote)
        page, rect, file = self._place_of(start, end) if self.words else (None, None, None)
        file = file or (self.files[0] if self.files else None)
        return Span(quote=quote, start=start, end=end, line=self.line_of(start), page=page, rect=rect, file=file)

    def _place_of(self, start: int, end: int) -> tuple[int | None, Rect | None, str | None]:
        """A quote that runs over a page's end is placed where it begins."""
        first = bisect_right(self.words, start, key=lambda word: word.end)
        words = [word.piece for word in self.words[first : bisect_left(self.words, end, key=lambda word: word.start)]]
        if not words:
            return None, None, None
        page, file = words[0].page, words[0].file
        return page, around(word.rect for word in words if word.rect and (word.page, word.file) == (page, file)), file

    def span_of(self, aside: Placed) -> Span:
        span, piece = self.span(aside.start, aside.end if aside.piece.holds else aside.start), aside.piece
        place = {"page": piece.page, "rect": piece.rect, "file": piece.file or span.file}
        # What is wrong with a picture is on no line of its text.
        return span.model_copy(update=place | ({"line": 0} if self.paper else {}))


def check_passage_length(text: str) -> None:
    if len(text) > MAX_LINE_CHARACTERS:
        raise InputError(f"it has a line or value longer than the limit of {MAX_LINE_CHARACTERS:,} characters")
