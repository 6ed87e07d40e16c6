"""Answers a query from the facts that one report rests on."""

from dataclasses import dataclass
from datetime import UTC, tzinfo
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from typing import Any

from prestart.engine.decide import evaluate
from prestart.engine.derivation import Derived, bindings_of
from prestart.engine.explanations.proof import ProofBuilder
from prestart.engine.explanations.why import Section, Why, nearest_misses
from prestart.engine.report import Report
from prestart.engine.wording import Wording, in_calendar
from prestart.facts.values import moment_of, spell_number, spell_time, to_json
from prestart.rules.program import Facts
from prestart.rules.query import ANSWER, Query

QUERY_FORMAT = 1
Cell = str | int | float


@dataclass(frozen=True)
class Answers:
    query: Query
    report: Report
    derived: Derived

    @cached_property
    def rows(self) -> list[tuple[Cell, ...]]:
        """Each once, in order of value. A query with no variables has one empty row if it holds."""
        columns, types = self.query.columns, self.query.goal.variables
        ways = map(bindings_of, self.derived[ANSWER].get((), ()))
        values: list[Any] = list(dict.fromkeys(tuple(way[name] for name in columns) for way in ways))
        return [
            tuple(cell_of(value, types[name], self.report.wording) for name, value in zip(columns, row, strict=True))
            for row in sorted(values)
        ]

    def why_not(self) -> Why:
        proof = ProofBuilder(self.report, self.query.whole, self.derived)
        root = proof.nearest(self.query.goal)
        steps = proof.steps()
        sentences = tuple(nearest_misses(steps, root))
        return Why(
            self.report,
            None,
            "Why is there no answer?",
            sentences,
            (Section("What an answer would take", (root,)),),
            steps,
        )

    def to_json(self, explain: bool) -> dict[str, Any]:
        written = {
            "format": QUERY_FORMAT,
            "package": self.report.package,
            "holds": bool(self.rows),
            "answers": [dict(zip(self.query.columns, row, strict=True)) for row in self.rows if row],
        }
        return written | {"why_not": self.why_not().to_json()} if explain and not self.rows else written


def answer(query: Query, report: Report, given: Facts | None = None) -> Answers:
    read = {name: report.derived[name] for name in query.own.reads & report.derived.keys()}
    found = evaluate(query.own, {**read, **(given or {})}, report.engine)
    return Answers(query, report, found | report.derived)


def cell_of(value: Any, type_name: str, wording: Wording, zone: tzinfo = UTC) -> Cell:
    """As a report's JSON would spell it."""
    if type_name == "number":
        spelt = spell_number(Fraction(value))
        number = spelt if "/" in spelt else to_json(Decimal(spelt))
        assert not isinstance(number, list)
        return number
    if type_name in ("time", "date") and in_calendar(value):
        moment = moment_of(value)
        return spell_time(moment.astimezone(zone)) if type_name == "time" else moment.date().isoformat()
    if type_name == "message":
        return wording.sentence(value)
    cell: Cell = wording.say(value, type_name) if type_name in ("time", "date", "duration", "verdict") else value
    return cell
