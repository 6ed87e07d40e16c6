"""The words and signs of a clause file, and what to say of one that is out of place."""

import re
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple, NoReturn

from prestart.facts.errors import Place, Problem, ProblemsFound, Source
from prestart.facts.limits import MAX_DEPTH
from prestart.rules.operators import COMPARATORS

END = "end"
_TOKEN = re.compile(
    rf"""\s*+ (?: (?P<unit> (?:(?<=[0-9])|(?<=[0-9][ ]))%L[EF]L\b ) | %[^\r\n]* | \Z
    | (?P<comparator> {"|".join(map(re.escape, sorted(COMPARATORS, key=len, reverse=True)))} )
    | (?P<sign> \.decl\b | \.says\b | \.import\b | \.param\b | not(?![A-Za-z0-9_]) | :- | [-+*/(),.:] )
    | (?P<name> [a-z][A-Za-z0-9_]* )
    | (?P<variable> [A-Z_][A-Za-z0-9_]* )
    | (?P<number> [0-9]+(?:\.[0-9]+)? )
    | (?P<string> "(?:[^"\\\n]|\\["\\])*" )
    | (?P<stray> . ) )""",
    re.VERBOSE,
)
# What was found where it should not be, and what its writer most likely meant.
_HINTS = (
    (r"[~!](?!=)|\\\+", "write negation as `not predicate(...)`"),
    (r"<=|<-", "a head and its body are joined by `:-`"),
    (r"&|and\b", "join the parts of a body with commas"),
    (r"[;|]", "join alternatives with `or`"),
    (r"=", f"the comparisons are {' '.join(COMPARATORS)}"),
    (r"['“‘]", "text goes in straight double quotes"),
    (r'"', "close the text with a double quote on the same line"),
    (r"#|//", "a comment starts with %"),
)
# The same, by what stands just before it on the line.
_HINTS_AFTER = (
    (r"^\s*\.decl\b.*\)\s*$", "a declaration ends at its bracket, with no full stop"),
    (r"\d and $", "join the parts of a body with commas"),
)
_SAID = {
    ".": "a full stop", ",": "a comma", "(": "`(`", ")": "`)`", ":": "`:`",
    "name": "a lower-case name", "variable": "a Variable", "comparator": "a comparison",
}  # fmt: skip


class Token(NamedTuple):
    # A sign is its own kind.
    kind: str
    text: str
    start: int
    end: int


@lru_cache(maxsize=64)
def _tokens_of(text: str) -> list[Token]:
    """A copy of a scheme has the same texts under other names, and so shares these."""
    tokens = [
        Token._make((match[kind] if kind == "sign" else kind, match[kind], match.start(kind), match.end()))
        for match in _TOKEN.finditer(text)
        if (kind := match.lastgroup)
    ]
    end = tokens[-1].end if tokens else 0
    return [*tokens, Token(END, "", end, end + 1)]


def _misplaced(token: Token, wanted: Collection[str], source: Source) -> Problem:
    place, names = Place(source, token.start, token.end), [said for kind, said in _SAID.items() if kind in wanted]
    expected = f"expected {' or '.join(names)}" if names else None
    if token.kind == END:
        return Problem("the file ends in the middle of a clause", [place], expected)
    hint = next((hint for pattern, hint in _HINTS if re.match(pattern, source.text[token.start :])), expected)
    before = source.text[: token.start].rpartition("\n")[2]
    hint = next((hint for pattern, hint in _HINTS_AFTER if re.search(pattern, before)), hint)
    return Problem(f"`{place.text}` cannot stand here", [place], hint)


class TokenReader:
    """A position in a file's tokens, for a parser to build on."""

    def __init__(self, source: Source) -> None:
        self._source, self._tokens = source, _tokens_of(source.text)
        self._kinds = [token.kind for token in self._tokens]
        self._at = 0

    def _check_depth(self, depth: int, first: int) -> None:
        if depth > MAX_DEPTH:
            self._refuse(f"this is nested more than {MAX_DEPTH} levels deep", first, "name a part of it")

    def _kind(self, ahead: int = 0) -> str:
        return self._kinds[self._at + ahead]

    def _skip(self, kind: str) -> bool:
        found = self._kinds[self._at] == kind
        self._at += found
        return found

    def _skip_word(self, word: str) -> bool:
        return self._tokens[self._at].text == word and self._skip("name")

    def _take(self, kind: str, *or_else: str) -> Token:
        """`or_else` are the kinds that could also have stood here."""
        if (token := self._tokens[self._at]).kind != kind:
            raise ProblemsFound(_misplaced(token, {kind, *or_else}, self._source))
        self._at += 1
        return token

    def _since(self, first: int) -> Place:
        return Place(self._source, self._tokens[first].start, self._tokens[self._at - 1].end)

    def _refuse(self, message: str, first: int, hint: str) -> NoReturn:
        raise ProblemsFound(Problem(message, [self._since(first)], hint))
