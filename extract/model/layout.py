"""A note laid out for the guards: its statements and clauses, and the literals that code finds in them.

The passages, literals and times are the prose reader's. Here they share one text, `said`, so that one offset places
anything in the note.
"""

import re
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Protocol, TypeVar

from prestart.extract.model.quotes import QuoteFinder
from prestart.extract.phrases import Match, PhraseTable, blanked, words_of
from prestart.extract.prose.literals import Piece, Sym
from prestart.extract.prose.note import Note
from prestart.extract.prose.passages import Passage
from prestart.extract.prose.spoken import in_digits
from prestart.facts.reading import Span

_CLAUSE_END = re.compile(
    r"[:()+|]|,(?!\d)|\s[-–—]\s|\b(?:and|but|so|because|although|though|which|while|plus)\b", re.IGNORECASE
)
_IN_A_REFERENCE = re.compile(r"[A-Z]{2}-\d+-$")


class Extent(Protocol):
    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...


Found = TypeVar("Found", bound=Extent)


@dataclass(frozen=True, slots=True)
class Stretch:
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Statement:
    """A passage, or a part of one between semicolons."""

    start: int
    end: int
    number: int
    passage: Passage


def within(found: Iterable[Found], *stretches: Extent) -> list[Found]:
    return [each for each in found if any(stretch.start <= each.start < stretch.end for stretch in stretches)]


def overlaps(one: Extent, others: Iterable[Extent]) -> bool:
    return any(one.start < other.end and other.start < one.end for other in others)


class Layout:
    def __init__(self, note: Note) -> None:
        self.note = note
        self.statements: list[Statement] = []
        self.said = ""
        pieces: list[Piece] = []
        for passage in note.passages:
            at = len(self.said)
            self.said += passage.text + "\n"
            pieces += [replace(piece, start=piece.start + at, end=piece.end + at) for piece in note.literals[passage]]
            for part in re.finditer(r"[^;]+", passage.text):
                self.statements.append(Statement(at + part.start(), at + part.end(), len(self.statements), passage))
        # The 0502 of OUT-26-0502 is no time.
        pieces = [it for it in pieces if not (it.clock and _IN_A_REFERENCE.search(self.said[: it.start][-20:]))]
        pieces.sort(key=lambda piece: piece.start)
        self.clocks, self.days, self.references, self.figures = (
            [piece for piece in pieces if piece.symbol is symbol]
            for symbol in (Sym.CLOCK, Sym.DAY, Sym.REFERENCE, Sym.FIGURE)
        )
        # Without its times and references, so that ISO-14 and "half past two" are not read as words.
        self.wording = blanked(self.said, [(it.start, it.end) for it in (*self.clocks, *self.days, *self.references)])
        self._found: dict[PhraseTable, list[Match]] = {}
        for word in self.find(note.book.roles("today", "night", "tomorrow", "yesterday")):
            self.days.append(Piece(Sym.DAY, word.start, word.end, self.text(word), word.meanings))
        self._quotes = QuoteFinder(note.document.text)
        self._starts = [statement.start for statement in self.statements]
        self._clause_ends = [Stretch(*match.span()) for match in _CLAUSE_END.finditer(self.wording)]

    def quoted(self, quote: str) -> list[list[Passage]]:
        """For each place where a quote stands, the passages that it touches."""
        places = (Stretch(*place) for place in self._quotes.places(quote))
        return [[passage for passage in self.note.passages if overlaps(passage, [place])] for place in places]

    def find(self, table: PhraseTable) -> list[Match]:
        if table not in self._found:
            found = (shifted(table.find(self.words(statement)), statement) for statement in self.statements)
            self._found[table] = [match for matches in found for match in matches]
        return self._found[table]

    def text(self, stretch: Extent) -> str:
        return self.said[stretch.start : stretch.end]

    def words(self, stretch: Extent) -> str:
        return self.wording[stretch.start : stretch.end]

    def words_between(self, start: int, end: int) -> int:
        return len(words_of(self.said[start:end]))

    def length(self, stretch: Extent) -> int:
        return self.words_between(stretch.start, stretch.end)

    def statement(self, of: Extent) -> Statement:
        return self.statements[max(0, bisect_right(self._starts, of.start) - 1)]

    def statements_of(self, passages: Iterable[Passage]) -> list[Statement]:
        wanted = set(passages)
        return [statement for statement in self.statements if statement.passage in wanted]

    def clause(self, of: Extent) -> Stretch:
        statement = self.statement(of)
        ends = within(self._clause_ends, statement)
        return Stretch(
            max([statement.start, *(end.end for end in ends if end.end <= of.start)]),
            min([statement.end, *(end.start for end in ends if end.start >= of.end)]),
        )

    def share(self, of: Extent, rivals: Iterable[Extent]) -> Stretch:
        """The part of a statement that speaks of one item and not of its neighbours in a list."""
        statement = self.statement(of)
        others = [rival for rival in within(rivals, statement) if not overlaps(rival, [of])]
        start = max([statement.start, *(rival.end for rival in others if rival.start < of.start)])
        end = min([statement.end, *(rival.start for rival in others if rival.start > of.start)])
        joins = [end for end in self._clause_ends if self.text(end).lower() in ("and", "+", "plus")]
        before, after = within(joins, Stretch(start, of.start)), within(joins, Stretch(of.end, end))
        return Stretch(
            before[0].end if before and start > statement.start else start,
            after[-1].start if after and end < statement.end else end,
        )

    def occurrences(self, name: str) -> list[Stretch]:
        """Each place where a name or reference stands whole, in any letter case: SP-21 is not in SP-21-A."""
        letters = r"[^\S\n]*".join(map(re.escape, "".join(in_digits(name).split())))
        pattern = rf"(?<!\w)(?<!\w[-/]){letters}(?!\w|[-/]\w|\.\d)"
        return [Stretch(*match.span()) for match in re.finditer(pattern, self.said, re.I)] if words_of(name) else []

    def span(self, passage: Passage) -> Span:
        return self.note.document.span(passage.start, passage.end)


def shifted(found: Iterable[Match], to: Extent) -> list[Match]:
    return [Match(match.meanings, match.start + to.start, match.end + to.start) for match in found]
