"""The words and signs of a clause file, and what to say of one that is out of place."""

import re
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from prestart.facts.errors import Place, Problem, Source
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
def tokens_of(text: str) -> list[Token]:
    """A copy of a scheme has the same texts under other names, and so shares these."""
    tokens = [
        Token._make((match[kind] if kind == "sign" else kind, match[kind], match.start(kind), match.end()))
        for match in _TOKEN.finditer(text)
        if (kind := match.lastgroup)
    ]
    end = tokens[-1].end if tokens else 0
    return [*tokens, Token(END, "", end, end + 1)]


def misplaced(token: Token, wanted: Collection[str], source: Source) -> Problem:
    place, names = Place(source, token.start, token.end), [said for kind, said in _SAID.items() if kind in wanted]
    expected = f"expected {' or '.join(names)}" if names else None
    if token.kind == END:
        return Problem("the file ends in the middle of a clause", [place], expected)
    hint = next((hint for pattern, hint in _HINTS if re.match(pattern, source.text[token.start :])), expected)
    before = source.text[: token.start].rpartition("\n")[2]
    hint = next((hint for pattern, hint in _HINTS_AFTER if re.search(pattern, before)), hint)
    return Problem(f"`{place.text}` cannot stand here", [place], hint)
