"""Text to syntax. Nothing in a clause file is ever handed to Python or to pyDatalog's own parser.

It is written out by hand since every check pays for it, and since it must go on past a fault to find the next.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, TypeVar

from prestart.facts.errors import Place, Problem, ProblemsFound, Source
from prestart.rules import syntax
from prestart.rules.language.tokens import END, TokenReader

# Literals in a body, or fields in a predicate.
MAX_PARTS = 50
# After this many, a file is most likely not one of clauses at all.
_MOST_PROBLEMS = 20
# Each is an ordinary name anywhere else, so none can be a unit.
_JOINING_WORDS = ("or", "and", "for", "where")
_BOUNDS = {"<": "below", ">": "above"}
Part = TypeVar("Part")


class Parsed(NamedTuple):
    statements: tuple[syntax.Statement, ...]
    problems: tuple[Problem, ...]
    # The names in what could not be parsed. Any of them may have been declared there.
    lost: frozenset[str]


@lru_cache(maxsize=64)
def parse(source: Source) -> Parsed:
    return _Parser(source).program()


def parse_goals(source: Source) -> tuple[syntax.Literal, ...]:
    """A body with no head, as a query is written."""
    return _Parser(source).goals()


class _Parser(TokenReader):
    def __init__(self, source: Source) -> None:
        super().__init__(source)
        # In the expression at hand: its operators, and the brackets that are open.
        self._operators = self._brackets = 0
        # The groups and tallies that are open.
        self._groups = 0

    def program(self) -> Parsed:
        statements, problems, lost = [], list[Problem](), set[str]()
        while self._kind() != END:
            first, self._groups = self._at, 0
            try:
                statements.append(self._statement())
            except ProblemsFound as found:
                problems += found.problems
                self._at = max(self._at, first + 1) if len(problems) < _MOST_PROBLEMS else len(self._tokens) - 1
                while not self._may_resume():
                    self._at += 1
                lost.update(token.text for token in self._tokens[first : self._at])
        return Parsed(tuple(statements), tuple(problems), frozenset(lost))

    def goals(self) -> tuple[syntax.Literal, ...]:
        goals = self._body()
        self._take(END, *() if self._skip(".") else (".", ","))
        return goals

    def _may_resume(self) -> bool:
        """At a declaration, or at a name that starts its line and is not in the middle of a body."""
        kind, _, start, _ = self._tokens[self._at]
        in_margin = self._source.text[start - 1 : start] == "\n" and self._tokens[self._at - 1].kind not in (",", ":-")
        return kind in (END, ".decl", ".says", ".import", ".param") or (kind == "name" and in_margin)

    def _statement(self) -> syntax.Statement:
        first = self._at
        if self._skip(".decl"):
            return syntax.Declaration(self._symbol(), self._bracketed(self._column))
        if self._skip(".import"):
            return syntax.Import(self._symbol(), self._bracketed(self._binding) if self._kind() == "(" else ())
        if self._skip(".param"):
            return syntax.Parameter(self._symbol())
        if self._skip(".says"):
            predicate, texts = self._symbol(), [self._string()]
            while self._kind() == "string":
                texts.append(self._string())
            return syntax.Saying(predicate, tuple(texts))
        head = self._atom()
        body = self._body() if self._skip(":-") else ()
        self._take(".", *[","] * bool(body))
        return syntax.Clause(head, body, self._since(first))

    def _column(self) -> syntax.Field:
        name, type_name = self._binding()
        return syntax.Field(name, type_name, self._symbol() if self._skip_word("in") else None)

    def _binding(self) -> tuple[syntax.Symbol, syntax.Symbol]:
        return self._column_name(), self._symbol()

    def _body(self) -> tuple[syntax.Literal, ...]:
        self._groups += 1
        self._check_depth(self._groups, self._at - 1)
        parts = self._listed(self._either)
        self._groups -= 1
        return tuple(literal for part in parts for literal in part)

    def _either(self) -> tuple[syntax.Literal, ...]:
        """`or` binds more tightly than a comma."""
        first, alternatives = self._at, [self._alternative()]
        while self._skip_word("or"):
            alternatives.append(self._alternative())
        return (syntax.Either(tuple(alternatives), self._since(first)),) if alternatives[1:] else alternatives[0]

    def _alternative(self) -> tuple[syntax.Literal, ...]:
        if not self._opens_group():
            return (self._literal(),)
        self._take("(")
        body = self._body()
        self._take(")", ",")
        return body

    def _opens_group(self) -> bool:
        """Brackets round arithmetic hold no comparison and no predicate."""
        depth = ahead = 0
        while (depth := depth + (self._kind(ahead) == "(") - (self._kind(ahead) == ")")) > 0:
            ahead += 1
            if (kind := self._kind(ahead)) in (END, "."):
                return False
            if kind == "comparator" or (kind == "name" and self._kind(ahead + 1) == "("):
                return True
        return False

    def _opens_tally(self) -> bool:
        if self._tokens[self._at].text not in ("count", "sum") or self._kind(1) != "(":
            return False
        return any(token.text in ("where", "for") for token in self._tokens[self._at + 3 : self._at + 4])

    def _tally(self) -> syntax.Tally:
        first, is_sum = self._at, self._symbol().name == "sum"
        self._take("(")
        addend = self._variable() if is_sum else None
        has_item = not is_sum or self._skip_word("for")
        item = self._variable() if has_item else None
        if item is None or not self._skip_word("where"):
            form = (
                "sum(Weight for Load where ...), which adds once for each Load" if is_sum else "count(Name where ...)"
            )
            self._refuse("this does not say what to go through", first, f"write {form}")
        body = self._body()
        self._take(")", ",")
        return syntax.Tally(addend, item, body, self._since(first))

    def _side(self) -> syntax.Expression:
        return self._tally() if self._opens_tally() else self._expression()

    def _literal(self) -> syntax.Atom | syntax.Comparison:
        if self._skip("not"):
            return self._atom()._replace(negated=True)
        if self._kind() == "name" and self._kind(1) == "(" and not self._opens_tally():
            return self._atom()
        first, word = self._at, self._tokens[self._at].text
        has_mood = word in ("surely", "possibly") and self._kind(1) in ("variable", "number", "-")
        self._at += has_mood
        left = self._side()
        operator = self._take("comparator", *["("] * isinstance(left, syntax.Symbol)).text
        return syntax.Comparison(left, operator, self._side(), self._since(first), word if has_mood else None)

    def _atom(self) -> syntax.Atom:
        first = self._at
        return syntax.Atom(self._symbol(), self._bracketed(self._argument), self._since(first))

    def _argument(self) -> syntax.Argument:
        kinds = self._kinds
        field = self._column_name() if kinds[self._at] == "name" and kinds[self._at + 1] == ":" else None
        if kinds[self._at] == "variable" and kinds[self._at + 1] in (",", ")"):
            # Most arguments are this, and it saves the descent through an expression.
            return syntax.Argument(field, self._variable())
        if kinds[self._at] == "name" and kinds[self._at + 1] == "variable":
            first, function = self._at, self._symbol()
            return syntax.Argument(field, syntax.Extreme(function, self._variable(), self._since(first)))
        return syntax.Argument(field, self._expression())

    def _column_name(self) -> syntax.Symbol:
        name = self._symbol()
        self._take(":")
        return name

    def _expression(self) -> syntax.Expression:
        self._operators = self._brackets = 0
        return self._sum()

    def _sum(self) -> syntax.Expression:
        return self._chain(("+", "-"), self._product)

    def _product(self) -> syntax.Expression:
        return self._chain(("*", "/"), self._term)

    def _chain(self, signs: tuple[str, str], operand: Callable[[], syntax.Expression]) -> syntax.Expression:
        first, value = self._at, operand()
        while (sign := self._kind()) in signs:
            self._at += 1
            self._operators += 1
            self._check_depth(self._operators, first)
            value = syntax.Arithmetic(value, sign, operand(), self._since(first))
        return value

    def _term(self) -> syntax.Expression:
        first, kind = self._at, self._kind()
        if kind in ("name", "string"):
            return self._symbol() if kind == "name" else self._string()
        if kind == "variable":
            variable, unit = self._variable(), self._unit()
            return syntax.Amount("exact", variable, unit, self._since(first)) if unit else variable
        if self._opens_bounded_amount():
            bound = _BOUNDS[self._take("comparator").text]
            number: syntax.Variable | syntax.Number
            if self._kind() == "variable":
                number = self._variable()
            else:
                number = syntax.Number(self._take("number").text, None, self._since(self._at - 1))
            if unit := self._unit():
                return syntax.Amount(bound, number, unit, self._since(first))
            self._at = first
        if self._skip("("):
            self._brackets += 1
            self._check_depth(self._brackets, first)
            value = self._sum()
            self._take(")")
            self._brackets -= 1
            return value
        sign = "-" * self._skip("-")
        digits = self._take("number", *() if sign else ("(", "name", "variable")).text
        number, unit = syntax.Number(sign + digits, None, self._since(first)), self._unit()
        if isinstance(unit, syntax.Variable):
            return syntax.Amount("exact", number, unit, self._since(first))
        return syntax.Number(number.digits, unit, self._since(first))

    def _opens_bounded_amount(self) -> bool:
        """`=< 5 ft` is a slip for `<= 5 ft`, and must not be taken for `= <5 ft`."""
        before, token = self._tokens[self._at - 1], self._tokens[self._at]
        is_joined = before.kind == "comparator" and before.end == token.start
        return token.text in _BOUNDS and self._kind(1) in ("number", "variable") and not is_joined

    def _unit(self) -> syntax.Variable | syntax.Symbol | None:
        kind, text, _, _ = self._tokens[self._at]
        if kind == "variable":
            return self._variable()
        if kind == "string":
            return syntax.Symbol(*self._string())
        if kind == "unit" or (kind == "name" and text not in _JOINING_WORDS and self._kind(1) != "("):
            return syntax.Symbol(self._take(kind).text, self._since(self._at - 1))
        return None

    def _variable(self) -> syntax.Variable:
        _, text, start, end = self._take("variable")
        return syntax.Variable(text, Place(self._source, start, end))

    def _symbol(self) -> syntax.Symbol:
        _, text, start, end = self._take("name")
        return syntax.Symbol(text, Place(self._source, start, end))

    def _string(self) -> syntax.String:
        text = self._take("string").text[1:-1]
        return syntax.String(re.sub(r"\\(.)", r"\1", text), self._since(self._at - 1))

    def _bracketed(self, part: Callable[[], Part]) -> tuple[Part, ...]:
        self._take("(")
        parts = () if self._kind() == ")" else self._listed(part)
        self._take(")", ",")
        return parts

    def _listed(self, part: Callable[[], Part]) -> tuple[Part, ...]:
        first, parts = self._at, [part()]
        while self._skip(","):
            parts.append(part())
            if len(parts) > MAX_PARTS:
                self._refuse(f"this has more than {MAX_PARTS} parts", first, "split it into smaller ones")
        return tuple(parts)
