"""Re-verifies a proof, step by step, from its JSON. It shares the parsed clauses with the engine, and no code.

An absence cannot be shown by steps, so the clauses are also run here, in the plainest way, to see that it is one.
The sentences of a proof are not checked.
"""

import operator
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from graphlib import CycleError, TopologicalSorter
from typing import Any

from prestart.rules.program import Atom, Clause, Comparison, Const, Facts, Program, Row, Template, Term, Var

Json = Mapping[str, Any]
Values = dict[str, Any]
# Not those of rules/operators.py, so that a slip there is caught here.
_FUNCTIONS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add, "-": operator.sub, "*": operator.mul,
    "=": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge,
}  # fmt: skip
_FACT_KINDS = {"clauses": "derived", "package": "package", "scheme": "scheme"}


def faults_in(proof: Json, program: Program, given: Facts, document: str | Mapping[str, str]) -> list[str]:
    """`proof` is what `why` prints as JSON, and `given` the package's facts. An empty list means that it is sound.

    `document` is the package's text, or that of each of its files.
    """
    steps = {step["id"]: step for step in proof["steps"]}
    checker = _Checker(steps, program, given, {"": document} if isinstance(document, str) else document)
    faults = []
    for number, step in steps.items():
        try:
            faults += [f"step {number}: {fault}" for fault in checker.faults(step)]
        except (KeyError, TypeError, ValueError) as error:
            faults.append(f"step {number}: it is malformed ({error!r})")
    try:
        TopologicalSorter({number: step.get("premises", ()) for number, step in steps.items()}).prepare()
    except CycleError as error:
        faults.append(f"step {error.args[1][0]}: it rests on itself")
    if row := proof["row"]:
        claimed = (row["control"], row.get("subject", "package"), row["verdict"].lower())
        root = steps[proof["sections"][0]["roots"][0]]
        predicate, about = _fact(root)
        is_the_rows = about == claimed or (root["kind"] == "absent" and about[:2] == claimed[:2])
        if predicate != "verdict" or not is_the_rows or not checker.model.matching("verdict", claimed):
            faults.append("the proof is not of the row's verdict")
    return faults


class _Checker:
    def __init__(self, steps: Mapping[int, Json], program: Program, given: Facts, texts: Mapping[str, str]) -> None:
        self._steps = steps
        self._program = program
        self._texts = texts
        self.model = _model(program, tuple((name, tuple(rows)) for name, rows in given.items()))

    def faults(self, step: Json) -> Iterator[str]:
        for quote in step.get("quotes", ()):
            text = self._texts.get(quote.get("file", ""), "")
            # With no line, it points at a file as a whole.
            if quote["line"] and text[quote["start"] : quote["end"]] != quote["quote"]:
                yield "its quote is not in the document at that place"
        if step["kind"] == "comparison":
            return  # It means nothing without the bindings of the clause that uses it.
        if step["kind"] == "miss":
            yield from self._by_some_clause(step, self._miss)
            return
        predicate, row = _fact(step)
        if step["kind"] == "absent":
            if self.model.matching(predicate, row):
                yield "what it calls absent is there"
        elif step["kind"] != _FACT_KINDS[self._program.predicates[predicate].origin]:
            yield f"`{predicate}` does not come from there"
        elif step["kind"] == "derived":
            yield from self._by_some_clause(step, self._derived)
        elif None in row or not self.model.matching(predicate, row):
            yield f"the {step['kind']} has no such fact"

    def _derived(self, step: Json, clause: Clause, values: Values) -> Iterator[str]:
        if _fact(step) != (clause.predicate, _conclusion(clause, values)):
            yield "the clause does not conclude this"
        elif clause.extreme and _conclusion(clause, values) not in self.model.concluded_by(clause):
            yield f"it is not the {clause.extreme.function}"
        for literal, number in zip(clause.body, step.get("premises", ()), strict=True):
            if not self._shows(self._steps[number], literal, values, holds=True):
                yield f"step {number} does not show `{literal.place.text}`"

    def _miss(self, step: Json, clause: Clause, values: Values) -> Iterator[str]:
        for key, holds in (("premises", True), ("failed", False)):
            for number in step.get(key, ()):
                if not any(self._shows(self._steps[number], literal, values, holds) for literal in clause.body):
                    yield f"step {number} does not show that a part of the clause {'holds' if holds else 'fails'}"

    def _by_some_clause(self, step: Json, check: Callable[[Json, Clause, Values], Iterator[str]]) -> list[str]:
        source = step["source"]
        values = {name: _decoded(binding["value"]) for name, binding in step.get("bindings", {}).items()}
        clauses, tried = _clauses_by_place(self._program)[source["file"], source["line"], source["text"]], []
        for clause in clauses:
            # Another part of the same written clause has other variables and premises.
            with suppress(KeyError, ValueError, TypeError):
                tried.append(list(check(step, clause, values)))
        return min(tried, key=len) if tried else list(check(step, clauses[0], values))

    def _shows(self, step: Json, literal: Atom | Comparison, values: Values, holds: bool) -> bool:
        if isinstance(literal, Comparison):
            is_this = step["kind"] == "comparison" and step["source"]["text"] == literal.place.text
            return is_this and _compared(literal, values) == holds
        if "fact" not in step or _fact(step)[0] != literal.predicate:
            return False
        wanted, row = _asked(literal, values), _fact(step)[1]
        if literal.negated == holds:
            return bool(step["kind"] == "absent" and row == wanted)
        # Only under `not` can a variable be without a value.
        fits = all(want == got or (want is None and literal.negated) for want, got in zip(wanted, row, strict=True))
        return step["kind"] != "absent" and fits


class _Model:
    """Every fact that follows, by running each stratum until nothing is new."""

    def __init__(self, program: Program, given: Facts) -> None:
        self._facts = {name: {*given.get(name, ()), *program.facts.get(name, ())} for name in program.predicates}
        self._indexes: dict[str, dict[tuple[int, ...], dict[Row, list[Row]]]] = {name: {} for name in self._facts}
        for stratum in program.strata:
            while any([self._add(clause) for clause in stratum.clauses]) and stratum.recursive:  # noqa: C419
                pass

    def _add(self, clause: Clause) -> bool:
        if new := self.concluded_by(clause) - self._facts[clause.predicate]:
            self._facts[clause.predicate] |= new
            self._indexes[clause.predicate].clear()
        return bool(new)

    def matching(self, predicate: str, wanted: Row) -> list[Row]:
        columns = tuple([column for column, value in enumerate(wanted) if value is not None])
        if columns not in self._indexes[predicate]:
            index = self._indexes[predicate][columns] = {}
            for row in self._facts[predicate]:
                index.setdefault(_only(row, columns), []).append(row)
        return self._indexes[predicate][columns].get(_only(wanted, columns), [])

    def concluded_by(self, clause: Clause) -> set[Row]:
        if not all(self._facts[predicate] for predicate in clause.premises):
            return set()
        ways: list[Values] = [{}]
        for literal in clause.body:
            ways = [more for values in ways for more in self._extended(literal, values)]
        rows: set[Any] = {_conclusion(clause, values) for values in ways}
        if clause.extreme is None:
            return rows
        column, function = clause.extreme
        best_last = sorted(rows, key=operator.itemgetter(column), reverse=function == "min")
        return set({row[:column] + row[column + 1 :]: row for row in best_last}.values())

    def _extended(self, literal: Atom | Comparison, values: Values) -> Iterator[Values]:
        if isinstance(literal, Comparison):
            if isinstance(literal.left, Var) and literal.left.name not in values:
                yield values | {literal.left.name: _value(literal.right, values)}
            elif _compared(literal, values):
                yield values
            return
        rows = self.matching(literal.predicate, _asked(literal, values))
        if literal.negated:
            yield from () if rows else (values,)
            return
        for row in rows:
            more = values | {term.name: got for term, got in zip(literal.terms, row, strict=True) if type(term) is Var}
            if _asked(literal, more) == row:
                yield more


@lru_cache(maxsize=1)
def _model(program: Program, given: tuple[tuple[str, tuple[Row, ...]], ...]) -> _Model:
    """The proofs of one package's rows share it."""
    return _Model(program, {name: list(rows) for name, rows in given})


@lru_cache(maxsize=1)
def _clauses_by_place(program: Program) -> dict[tuple[str, int, str], list[Clause]]:
    """One written clause can run as several."""
    clauses: dict[tuple[str, int, str], list[Clause]] = {}
    for clause in program.clauses:
        clauses.setdefault((clause.place.source.name, clause.place.line, clause.place.text), []).append(clause)
    return clauses


def _only(row: Row, columns: Sequence[int]) -> Row:
    return tuple(map(row.__getitem__, columns))


def _value(term: Term | Template, values: Values) -> Any:
    if isinstance(term, Var):
        return values[term.name]
    if isinstance(term, Const):
        return term.value
    if isinstance(term, Template):
        return (term.place.text, *(values[name] for name in term.variables))
    return _FUNCTIONS[term.operator](_value(term.left, values), _value(term.right, values))


def _compared(comparison: Comparison, values: Values) -> bool:
    left, sign, right, _ = comparison
    return bool(_FUNCTIONS[sign](_value(left, values), _value(right, values)))


def _asked(atom: Atom, values: Values) -> Row:
    return tuple(values.get(term.name) if isinstance(term, Var) else term.value for term in atom.terms)


def _conclusion(clause: Clause, values: Values) -> Row:
    return tuple(_value(term, values) for term in clause.head)


def _fact(step: Json) -> tuple[str, Row]:
    return step["fact"]["predicate"], tuple(map(_decoded, step["fact"]["values"]))


def _decoded(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    return Fraction(value["fraction"]) if "fraction" in value else (value["message"], *map(_decoded, value["values"]))
