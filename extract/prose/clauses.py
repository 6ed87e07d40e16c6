"""Cuts a passage into clauses of known pieces, and says whether a clause is understood whole."""

import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from prestart.extract.phrases import PhraseTable, Token, tokens, words_of
from prestart.extract.prose.literals import Piece, Sym
from prestart.extract.prose.passages import Passage
from prestart.extract.prose.words import Phrasebook

# A table's phrases take its symbol. Of two phrases as long as each other, the earlier table's wins.
Tables = Sequence[tuple[Sym, PhraseTable]]

_LONGEST_PHRASE = 7
_BREAK = re.compile(r"[,;:()\[\]=…—]|\s[-–/|]\s|\.\.")
# Unknown words can only name things: before a known noun, or after a preposition or a determiner.
_NAMING = r"(?<![bwijhxy])(?:(?<=[dpqg])y)?x{0,3}(?=[nKRJ])|(?<=[pqg])d?[xnK]{1,4}(?![xydij])"
# "The plan for pulling a man out".
_NAMING += r"|(?<=[nK]q)[xK][dh][xnKp]{0,4}(?=[bR]|$)"
_SUBJECT = r"^x{1,2}(?=[bwVS])|(?<=d)x{1,3}(?![xydij])"
_NAMES = re.compile(_NAMING)
_NAMES_AND_SUBJECTS = re.compile(f"{_NAMING}|{_SUBJECT}")


@dataclass(frozen=True, eq=False)
class Clause:
    passage: Passage
    # Without padding.
    pieces: tuple[Piece, ...]
    start: int
    end: int
    text: str
    # The punctuation and the joining word before it.
    opener: str

    @cached_property
    def shape(self) -> str:
        return "".join(piece.symbol for piece in self.pieces)

    def of(self, *symbols: Sym) -> list[Piece]:
        return [piece for piece in self.pieces if piece.symbol in symbols]

    def has(self, pattern: str) -> bool:
        return bool(re.search(pattern, self.shape))

    def is_whole(self, allowed: str, *, any_subject: bool = True) -> bool:
        """Each piece is a small word of grammar, one of the allowed symbols, or part of the name of a thing."""
        named = (_NAMES_AND_SUBJECTS if any_subject else _NAMES).sub(lambda run: re.sub("[xy]", "", run[0]), self.shape)
        return set(named) <= set(f"{allowed}ndpgqbij")


def pieces_in(clauses: Iterable[Clause], *symbols: Sym) -> list[Piece]:
    return [piece for clause in clauses for piece in clause.of(*symbols)]


def plain_english(book: Phrasebook) -> Tables:
    return [
        (Sym.DAY, book.roles("today", "night", "tomorrow", "yesterday", "earlier")),
        (Sym.UNKNOWN, book.roles("plain")),
        (Sym.PAST, book.roles("past")),
        (Sym.LIKEWISE, book.roles("likewise")),
        (Sym.NEGATION, book.lexicon.roles("negation")),
        (Sym.CAUTION, book.lexicon.roles("retraction", "hedge")),
        (Sym.CAUTION, book.roles("change", "wary")),
        (Sym.DETERMINER, book.roles("determiner")),
        (Sym.PREPOSITION, book.roles("preposition")),
        (Sym.OF, book.roles("of")),
        (Sym.FOR, book.roles("for")),
        (Sym.LINKING, book.roles("linking")),
        (Sym.THING, book.roles("thing")),
        (Sym.THINGS, book.roles("things")),
        (Sym.PERSON, book.roles("person")),
        (Sym.OTHER, book.roles("former", "latter", "other")),
        (Sym.JOINER, book.roles("joiner")),
        (Sym.PADDING, book.roles("padding", "idiom")),
    ]


def clauses_of(passage: Passage, literals: Sequence[Piece], tables: Tables, book: Phrasebook) -> list[Clause]:
    text = passage.text
    clauses: list[Clause] = []
    run: list[Piece] = []
    opener, end = "", 0

    def close() -> None:
        nonlocal opener
        marked = _without_emphasis(_with_verbs(run, book), book)
        if meaningful := tuple(piece for piece in marked if piece.symbol is not Sym.PADDING):
            clauses.append(
                Clause(
                    passage,
                    meaningful,
                    run[0].start,
                    run[-1].end,
                    text[run[0].start : run[-1].end],
                    opener,
                )
            )
            opener = ""
        run.clear()

    for piece in _pieces(text, literals, tables, book):
        gap, end = text[end : piece.start], piece.end
        is_period = bool(run) and run[-1].symbol is piece.symbol is Sym.CLOCK and "," not in gap
        is_contrast = piece.symbol is Sym.CAUTION and book.roles("contrast").exactly(words_of(piece.text))
        if (_BREAK.search(gap) and not is_period) or piece.symbol is Sym.JOINER or is_contrast:
            close()
            opener += gap + (piece.text if piece.symbol is Sym.JOINER else "")
        if piece.symbol is not Sym.JOINER:
            run.append(piece)
    close()
    return clauses


def _with_verbs(pieces: Sequence[Piece], book: Phrasebook) -> list[Piece]:
    """In "to go in the pack", the word after "to" is a verb and names nothing."""
    marked = list(pieces)
    for found in re.finditer("(?<=[pL])(?:x(?!x?[nKR])|f)", "".join(piece.symbol for piece in pieces)):
        before, piece = pieces[found.start() - 1], pieces[found.start()]
        is_a_word = piece.symbol is Sym.UNKNOWN or piece.meanings == ("neutral",)
        if is_a_word and piece.text.islower() and book.roles("to").exactly(words_of(before.text)):
            marked[found.start()] = replace(piece, symbol=Sym.VERB)
    return marked


def _without_emphasis(pieces: Sequence[Piece], book: Phrasebook) -> list[Piece]:
    """ "The only line is shut" and "just 1 ppm" say as much without. "The only line shut is" does not."""
    marked, shape = list(pieces), "".join(piece.symbol for piece in pieces)
    for found in re.finditer("(?:(?<=d)[o!]|(?<=^b)o)(?=[nK]+(?:[Rb]|$))|!(?=NU)", shape):
        piece = pieces[found.start()]
        if any(book.roles("exclusive").exactly(words_of(each)) for each in (piece.text, f"the {piece.text}")):
            marked[found.start()] = replace(piece, symbol=Sym.PADDING)
    return marked


def _pieces(text: str, literals: Sequence[Piece], tables: Tables, book: Phrasebook) -> Iterator[Piece]:
    position = 0
    for literal in sorted(literals, key=lambda piece: (piece.start, -piece.end)):
        if literal.start >= position:
            yield from _phrases(text, position, literal.start, tables, book)
            yield literal
            position = literal.end
    yield from _phrases(text, position, len(text), tables, book)


def _phrases(text: str, start: int, end: int, tables: Tables, book: Phrasebook) -> Iterator[Piece]:
    """The longest known phrase at each place. No phrase reaches over punctuation."""
    edges = [start, *(mark.start() for mark in _BREAK.finditer(text, start, end)), end]
    for offset, stop in itertools.pairwise(edges):
        words = tokens(text[offset:stop])
        position = 0
        while position < len(words):
            symbol, meanings, length = _longest(words[position : position + _LONGEST_PHRASE], tables, book)
            first, last = offset + words[position].start, offset + words[position + length - 1].end
            yield Piece(symbol, first, last, text[first:last], meanings)
            position += length


def _longest(found: Sequence[Token], tables: Tables, book: Phrasebook) -> tuple[Sym, tuple[str, ...], int]:
    words = tuple(token.word for token in found)
    linking = book.roles("linking", "past", "padding")
    # "The locks are now off" is the state "lock off", and not the state "off".
    links = [bool(linking.exactly((word,))) for word in words]
    for length in range(len(words), 0, -1):
        phrase = words[:length]
        for symbol, table in tables:
            if meanings := table.exactly(phrase):
                return symbol, meanings, length
        if any(links[:length]) and not links[0] and not links[length - 1]:
            unlinked = [word for word, link in zip(phrase, links, strict=False) if not link]
            for symbol, table in tables:
                if symbol is Sym.STATE and (meanings := table.exactly(unlinked)):
                    return symbol, meanings, length
    return Sym.VERB if re.search(r"[^e]ed$", words[0]) else Sym.UNKNOWN, (), 1


def predicates(clauses: Sequence[Clause], item: int, predicate: str, book: Phrasebook) -> list[Clause]:
    """The clauses that say something of the reference in one clause. `predicate` is the symbols that can."""

    def says(clause: Clause) -> bool:
        return clause.has(f"[{predicate}]")

    def with_sequel(position: int) -> list[Clause]:
        following = next(
            (index for index in range(position + 1, len(clauses)) if clauses[index].has("R")), len(clauses)
        )
        # A clause that begins a new item, as in "..., and the outlet is shut at", says nothing of this one.
        return [clause for clause in clauses[position:following] if says(clause)]

    own = clauses[item]
    if says(own):
        return with_sequel(item)
    # In "spaded at SP-1, with SP-2 on the bench", something else is said of SP-2.
    is_elsewhere = own.has("Rpd?[nK]*[xy]")
    is_bare, shared = not own.has("[bw]") and not is_elsewhere, False
    is_paired = False
    for position in range(item + 1, len(clauses)):
        clause = clauses[position]
        shared = shared or clause.has("R")
        is_paired = is_paired or (is_bare and clause.has("^[^bw]*R$") and bool(book.roles("and").find(clause.opener)))
        if says(clause):
            listed = bool(book.roles("and").find(clause.opener)) and is_bare and clause.has(f"R.*[{predicate}]")
            listed = listed or (is_paired and clause.shape == predicate[0])
            if not shared or listed or (book.roles("plural").find(clause.text) and (is_bare or not clause.has("R"))):
                return with_sequel(position)
            break
    for position in reversed(range(item)):
        clause = clauses[position]
        if ":" in clauses[position + 1].opener and not says(clause) and not clause.has("K"):
            # In "attached: A; in the post: B", a new heading has begun.
            break
        if says(clause):
            # "Attached are A and B" shares what it says. "A is attached, B" does not.
            leads = not clause.has(f"R.*[{predicate}]")
            return [clause] if leads and (is_bare or own.has("^(?:[ij]|d?n+)?b[dxKn]*R")) else []
    return []


def same_words(first: str, second: str) -> bool:
    return "".join(words_of(first)) == "".join(words_of(second))
