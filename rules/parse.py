"""Text to syntax. Nothing in a clause file is ever handed to Python or to pyDatalog's own parser."""

import re
from functools import cache
from importlib.resources import files
from typing import Any

from lark import Lark, Token, Tree, UnexpectedInput, UnexpectedToken

from prestart.facts.errors import Place, Problem, ProblemsFound, Source
from prestart.facts.limits import MAX_DEPTH
from prestart.rules import syntax

# Literals in a body, or fields in a predicate.
MAX_PARTS = 50
# What was found where it should not be, and what its writer most likely meant.
_HINTS = (
    (r"[~!](?!=)|\\\+", "write negation as `not predicate(...)`"),
    (r"<=|<-", "a head and its body are joined by `:-`"),
    (r"&|and\b", "join the parts of a body with commas"),
    (r"[;|]|or\b", "write each alternative as a clause of its own"),
    (r"=", "the comparisons are = != < <= > >="),
    (r"['“‘]", "text goes in straight double quotes"),
    (r'"', "close the text with a double quote on the same line"),
    (r"#|//", "a comment starts with %"),
)
# The same, by what stands just before it on the line.
_HINTS_AFTER = (
    (r"^\s*\.decl\b.*\)\s*$", "a declaration ends at its bracket, with no full stop"),
    (r"\d and $", "join the parts of a body with commas"),
)
_TOKEN_NAMES = {
    "DOT": "a full stop", "COMMA": "a comma", "LPAR": "`(`", "RPAR": "`)`", "COLON": "`:`",
    "NAME": "a lower-case name", "VARIABLE": "a Variable", "COMPARATOR": "a comparison",
}  # fmt: skip


@cache
def _parser(start: str) -> Lark:
    grammar = files("prestart.rules").joinpath("grammar.lark").read_text(encoding="utf-8")
    return Lark(grammar, parser="lalr", lexer="basic", start=start, propagate_positions=True)


def parse(source: Source) -> list[syntax.Statement]:
    return [_build(child, source, 0) for child in _tree(source, "program").children]


def parse_goals(source: Source) -> tuple[syntax.Atom | syntax.Comparison, ...]:
    """A body with no head, as a query is written."""
    return tuple(_build(_tree(source, "goals"), source, 0))


def _tree(source: Source, start: str) -> Tree[Token]:
    try:
        return _parser(start).parse(source.text)
    except UnexpectedInput as error:
        raise ProblemsFound(_explain(error, source)) from error


def _explain(error: UnexpectedInput, source: Source) -> Problem:
    start, found = error.pos_in_stream or 0, None
    expected = None
    if isinstance(error, UnexpectedToken):
        found = error.token
        names = [said for name, said in _TOKEN_NAMES.items() if name in error.accepts]
        expected = f"expected {' or '.join(names)}" if names else None
    place = Place(source, start, start + len(found or " "))
    if found is not None and found.type == "$END":
        end = found.end_pos or 0
        return Problem("the file ends in the middle of a clause", [Place(source, end, end + 1)], expected)
    hint = next((hint for pattern, hint in _HINTS if re.match(pattern, source.text[start:])), expected)
    before = source.text[:start].rpartition("\n")[2]
    hint = next((hint for pattern, hint in _HINTS_AFTER if re.search(pattern, before)), hint)
    return Problem(f"`{place.text}` cannot stand here", [place], hint)


def _build(node: Tree[Token] | Token | None, source: Source, depth: int) -> Any:
    if node is None:
        return None
    if isinstance(node, Token):
        return syntax.Symbol(str(node), Place(source, node.start_pos or 0, node.end_pos or 0))
    place = Place(source, node.meta.start_pos, node.meta.end_pos)
    if depth > MAX_DEPTH:
        raise ProblemsFound(Problem(f"this is nested more than {MAX_DEPTH} levels deep", [place], "name a part of it"))
    if len(node.children) > MAX_PARTS + 1:
        raise ProblemsFound(Problem(f"this has more than {MAX_PARTS} parts", [place], "split it into smaller ones"))
    parts = [_build(child, source, depth + 1) for child in node.children]
    match node.data:
        case "declaration":
            return syntax.Declaration(parts[0], tuple(parts[1:]))
        case "column" | "goals":
            return tuple(parts)
        case "saying":
            return syntax.Saying(parts[0], tuple(parts[1:]))
        case "clause":
            return syntax.Clause(parts[0], tuple(parts[1:]), place)
        case "negation":
            return parts[0]._replace(negated=True)
        case "comparison":
            return syntax.Comparison(parts[0], parts[1].name, parts[2], place)
        case "atom":
            return syntax.Atom(parts[0], tuple(parts[1:]), place)
        case "argument":
            return syntax.Argument(*parts)
        case "extreme":
            return syntax.Extreme(parts[0], syntax.Variable(*parts[1]), place)
        case "arithmetic":
            return syntax.Arithmetic(parts[0], parts[1].name, parts[2], place)
        case "variable":
            return syntax.Variable(*parts[0])
        case "string":
            return syntax.String(re.sub(r"\\(.)", r"\1", parts[0].name[1:-1]), place)
        case "number":
            return syntax.Number(("-" if parts[0] else "") + parts[1].name, parts[2], place)
        case _:
            return parts[0]
