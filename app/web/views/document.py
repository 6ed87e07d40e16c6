"""A package's documents as pages and as numbered lines, ready for any quote to be highlighted on either."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate, pairwise
from typing import NamedTuple

from prestart.engine.report import Report
from prestart.extract.document import Document
from prestart.extract.files.on_paper import file_of
from prestart.extract.files.transcript import Rect
from prestart.extract.package.contents import Contents
from prestart.facts.reading import Reading, Span
from prestart.web.views.files import File, Place

_Range = tuple[int, int]


class Piece(NamedTuple):
    start: int
    text: str
    is_doubted: bool


class Line(NamedTuple):
    number: int
    # Set on the first line of each page of a PDF.
    page: int | None
    pieces: list[Piece]


class Mark(NamedTuple):
    range: str
    rect: Rect
    is_doubted: bool


class Tab(NamedTuple):
    """A document with the files that it was read from, or a file that gave none."""

    files: list[File]
    document: Document | None = None
    # At which its text starts.
    offset: int = 0
    fault: str = ""


class DocumentView:
    """The documents stand end to end, so that one run of offsets serves the page's script."""

    def __init__(self, contents: Contents, report: Report | None, files: Sequence[File]) -> None:
        self._reading = report.reading if report else Reading()
        order = [file.name for file in self._reading.files]
        documents = sorted(contents.documents, key=lambda it: [name not in it.files for name in order])
        *starts, end = accumulate((len(document.text) + 1 for document in documents), initial=0)
        # Each with the offset at which it starts.
        self.documents = [*zip(documents, starts, strict=True)]
        self._faults = {it.name: it.fault for it in contents.unread}
        self._faults |= {it.name: it.fault for it in self._reading.files if it.fault}
        self._files = {file.key: file for file in files}
        self._by_file = {file: each for each in self.documents for file in each[0].files or (None,)}
        self._spans = [*dict.fromkeys(filter(None, _spans_of(report)))] if report else []
        # What is on a page and on no line, such as a stamp, is given a range past the end of the text.
        wordless = (span for span in self._spans if span.rect and not self._in_text(span))
        self._past_the_end = {span: (at, at + 1) for at, span in enumerate(wordless, end)}
        self._doubted = self._found(doubt.span for doubt in report.doubts) if report else []
        self._cuts = sorted({edge for found in self._found(self._spans) for edge in found})

    def tabs(self) -> list[Tab]:
        tabs = []
        for document, offset in self.documents:
            keys = dict.fromkeys(file_of(name) or None for name in document.files or [None])
            tabs.append(Tab([self._files[key] for key in keys if key in self._files], document, offset))
        others = (file for file in self._files.values() if not any(file in tab.files for tab in tabs))
        return [*tabs, *(Tab([file], fault=self._faults.get(file.name, "")) for file in list(others))]

    def marks(self, file: File, page: int) -> list[Mark]:
        return self._marks.get((file.position, page), [])

    def place_of(self, span: Span | None) -> Place | None:
        # A line that a person pointed at on paper has no rectangle of its own, but its picture has.
        if span and not span.rect and (crop := self._reading.crop_of(span)):
            span = crop.span
        file = span and self._files.get(file_of(span.file) or None)
        if not (span and file and span.rect and span.page and span.page <= len(file.frames)):
            return None
        frame, (left, top, right, bottom) = file.frames[span.page - 1], span.rect
        # Typed text is placed on the whole sheet, and what is read from a picture on the part that is shown.
        is_paper = any(span.file in (paper.files or [None]) for paper in self._reading.papers)
        x, y = frame[:2] if is_paper else (0, 0)
        return Place(file.position, span.page, frame, (left + x, top + y, right + x, bottom + y))

    def ranges(self, spans: Iterable[Span | None]) -> str:
        """The spans as "start-end start-end", for the page's script to highlight."""
        return " ".join(f"{start}-{end}" for start, end in self._found(spans))

    def lines(self, document: Document, offset: int) -> Iterator[Line]:
        last_page = None
        for number, (first, line) in enumerate(zip(document.line_starts, document.lines, strict=False), 1):
            start = offset + first
            end = start + len(line.splitlines()[0])
            edges = [start, *self._cuts[bisect_right(self._cuts, start) : bisect_left(self._cuts, end)], end]
            pieces = [Piece(at, line[at - start : to - start], self._is_doubted(at)) for at, to in pairwise(edges)]
            page = document.span(first, end - offset).page if document.words else None
            yield Line(number, page if page != last_page else None, pieces)
            last_page = page or last_page

    @cached_property
    def _marks(self) -> dict[tuple[int, int], list[Mark]]:
        marks: dict[tuple[int, int], list[Mark]] = {}
        # Every written line of a picture is unconfirmed, and to outline them all would hide the page.
        doubted = self._found(doubt.span for doubt in self._reading.doubts if not doubt.unconfirmed)
        for span in self._spans:
            if (place := self.place_of(span)) and (found := self._found([span])):
                mark = Mark(self.ranges([span]), place.outline, found[0] in doubted)
                marks.setdefault((place.file, place.page), []).append(mark)
        return marks

    def _found(self, spans: Iterable[Span | None]) -> list[_Range]:
        return [found for span in spans if span and (found := self._in_text(span) or self._past_the_end.get(span))]

    def _in_text(self, span: Span) -> _Range | None:
        """The span's offsets, if its quote stands in its document where it says it does."""
        if not span.quote or span.file not in self._by_file:
            return None
        document, offset = self._by_file[span.file]
        return (offset + span.start, offset + span.end) if document.text[span.start : span.end] == span.quote else None

    def _is_doubted(self, offset: int) -> bool:
        return any(start <= offset < end for start, end in self._doubted)


def _spans_of(report: Report) -> Iterator[Span | None]:
    reading = report.reading
    yield from (doubt.span for doubt in report.doubts)
    yield from (span for record in reading.records for span in record.evidence)
    yield from reading.remarks
    yield from (each.span for each in reading.descriptions)
    yield from (each.span for each in reading.settled)
