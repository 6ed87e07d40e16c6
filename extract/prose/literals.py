"""The pieces that a passage is cut into, and those that code finds with no word list: references, times and figures."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial

from prestart.extract.phrases import blanked, words_of
from prestart.extract.prose.spoken import SaidClock, find_clocks
from prestart.extract.prose.words import Phrasebook
from prestart.extract.quantities import Figure, find_figures, find_references
from prestart.extract.times import Day, find_times

WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_PART_OF_A_DATE = re.compile(
    r"\b(?:(?i:(?:mon|tues|wednes|thurs|fri|satur|sun)day)|Mon|Tues?|Weds?|Thu(?:rs?)?|Fri|Sat|Sun)\b"
    r"|(?<=\bthe )\d\d?(?:st|nd|rd|th)(?=$|[.,;)]| (?:to|at|until|till?|and)\b)"
)
THIS_YEAR = re.compile(r" (?:of )?this year\b")
_ZONE = re.compile(r"\b(?:UTC|GMT) ?[+\-−–] ?\d{1,2}(?::?\d\d)?\b")
_PART_OF_DAY = re.compile(r" (?:in the (?:morning|afternoon|evening)|at night)\b")
# An empty box, a line to write on, or text struck through.
_LEFT_OPEN = re.compile(r"\[ ?\]|\( \)|[☐□❌]|~~|_{2,}|\u0336")
# The "no" of "permit no. 4471", and not that of "there is no LP-7".
_NUMBER_SIGN = re.compile(r"(?:\b[Nn]os?[.:]|(?<=[a-z] )No\b)(?= ?[A-Z]{0,5}[- /]?\d)")
# A size or a rating, such as 8-inch, 415V or kg/cm2.
_NO_REFERENCE = re.compile(r"[\d.,/-]+[a-z/]*\d?|[a-z]+/[a-z]+\d")


class Sym(StrEnum):
    """One letter each, so that a clause's shape is a string and a rule of grammar is a pattern."""

    REFERENCE = "R"
    CLOCK = "T"
    DAY = "D"
    FIGURE = "N"
    NAME = "P"
    # What a grammar's own words can be.
    KIND = "K"
    STATE = "S"
    UNIT = "U"
    SAYS = "V"
    LABEL = "L"
    AWAITED = "A"
    UNDATED = "E"
    JOB_TITLE = "J"
    NOUN = "n"
    # Plain English.
    DETERMINER = "d"
    PREPOSITION = "p"
    OF = "g"
    FOR = "q"
    LINKING = "b"
    PAST = "w"
    LIKEWISE = "l"
    THING = "i"
    THINGS = "j"
    PERSON = "h"
    OTHER = "o"
    JOINER = "&"
    PADDING = "f"
    NEGATION = "-"
    CAUTION = "!"
    UNKNOWN = "x"
    # An unknown word that ends as a verb does, or stands where one would.
    VERB = "y"


@dataclass(frozen=True, slots=True)
class Piece:
    symbol: Sym
    start: int
    end: int
    text: str
    meanings: tuple[str, ...] = ()
    day: Day | None = None
    clock: SaidClock | None = None
    figure: Figure | None = None


def find_literals(text: str, book: Phrasebook) -> list[Piece]:
    found = [Piece(Sym.PADDING, *zone.span(), zone[0]) for zone in _ZONE.finditer(text)]
    found += [
        Piece(Sym.CLOCK, clock.start, clock.end, text[clock.start : clock.end], clock=clock)
        for clock in map(partial(_with_part_of_day, text), find_clocks(text))
    ]
    found += [Piece(Sym.PADDING, *sign.span(), sign[0]) for sign in _NUMBER_SIGN.finditer(text)]
    found += [Piece(Sym.CAUTION, *mark.span(), mark[0], ("hedge",)) for mark in _LEFT_OPEN.finditer(text)]
    for day in find_times(text).days:
        end = year.end() if (year := THIS_YEAR.match(text, day.end)) else day.end
        found.append(Piece(Sym.DAY, day.start, end, text[day.start : end], day=day))

    def rest() -> str:
        return blanked(text, [(piece.start, piece.end) for piece in found])

    found += [Piece(Sym.DAY, *part.span(), part[0]) for part in _PART_OF_A_DATE.finditer(rest())]
    found += [
        Piece(Sym.REFERENCE, *reference.span(), reference[0])
        for reference in find_references(rest())
        if not _NO_REFERENCE.fullmatch(reference[0]) and not _is_a_word(reference[0], book)
    ]
    found += [
        Piece(Sym.FIGURE, figure.start, figure.end, text[figure.start : figure.end], figure=figure)
        for figure in find_figures(rest())
        if not re.match(r"st|nd|rd|th", text[figure.end :])
    ]
    return found


def _with_part_of_day(text: str, clock: SaidClock) -> SaidClock:
    part = _PART_OF_DAY.match(text, clock.end)
    return replace(clock, end=part.end()) if part else clock


def _is_a_word(reference: str, book: Phrasebook) -> bool:
    """H2S is no tag, and nor is "LEL 10"."""
    first = words_of(reference.split()[0])
    names = book.shape.vocabularies if " " not in reference else book.measured_vocabularies
    return any(table.exactly(first) for name in names for table in book.values(name))
