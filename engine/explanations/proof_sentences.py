"""Facts, absences and arithmetic, read aloud for someone who knows no Datalog."""

import re
from collections.abc import Mapping
from typing import Any

from prestart.engine.matching import Bindings, Pattern, holds, value_of
from prestart.engine.report import Report
from prestart.facts.reading import Span
from prestart.rules.language.amount_fields import unit_types
from prestart.rules.language.clause_check import GAP
from prestart.rules.operators import COMPARATORS
from prestart.rules.program import ABSENT, PACKAGE, Clause, Column, Comparison, Operation, Predicate, Term, Var
from prestart.rules.shared import shared_predicates

_SIGNS = {"+": "plus", "-": "less", "*": "times"}
_WHOLE = "this package"
_MOMENTS = ("time", "date")
_STATED = {"start": "the start", "start_day": "the day of the start"}


class ProofSentences:
    def __init__(self, report: Report, predicates: Mapping[str, Predicate]) -> None:
        self._report = report
        self._predicates = predicates
        self._records = report.scheme.shape.records
        self._registers = report.scheme.file.registers
        self._unit_types = unit_types(predicates.values())

    def value(self, value: Any, type_name: str) -> str:
        reading = self._report.reading
        if type_name == "record":
            record = reading.records[value]
            return f"the {self._records[record.type].called}{_where(next(iter(record.evidence), None), value)}"
        if type_name == "doubt":
            return f"the doubted passage{_where(self._report.given_doubts[value].span, value)}"
        if type_name == "message":
            return self._report.wording.sentence(value)
        # An absent field is text, even in a column of numbers.
        is_absent = value == ABSENT and type_name in ("number", "duration", *_MOMENTS)
        return "not given" if is_absent else self._report.wording.say(value, type_name)

    def fact(self, fact: Pattern) -> str:
        predicate, said = self._predicates[fact.predicate], self._fields(fact)
        if predicate.saying:
            not_given = {column.name: "(not given)" for column in predicate.columns}
            return self._filled(predicate.saying.holds, predicate, not_given | said)
        if record := self._records.get(fact.predicate):
            said.pop("id", None)
            return f"The package has this {record.called}{_listed(': ', said)}."
        if register := self._registers.get(fact.predicate):
            return f"The {register.called} has{_listed(': ', said)}."
        if shared := self._shared_as(predicate):
            return f"Permit {said.pop('permit')} has {_named(shared, said)}."
        return f"{'The scheme lists' if predicate.origin == 'scheme' else 'It follows that'} {_named(predicate, said)}."

    def absence(self, wanted: Pattern) -> str:
        in_doubt = any(it.record == wanted.predicate and not it.breach for it in self._report.given_doubts)
        return self._absence(wanted) + " That leaves aside what is in doubt." * in_doubt

    def _absence(self, wanted: Pattern) -> str:
        predicate, said = self._predicates[wanted.predicate], self._fields(wanted)
        sayings = predicate.saying.absent if predicate.saying else ()
        if fitting := [saying for saying in sayings if self._covers(wanted, saying, said)]:
            return self._filled(min(fitting, key=lambda saying: len(GAP.findall(saying))), predicate, said)
        if record := self._records.get(wanted.predicate):
            owner = said.pop("id", None)
            demanded = [_words(column.name) for column in self._flags(wanted) if column.name not in said]
            details = " and ".join([*_pairs(said), *(f"a value for “{name}”" for name in demanded)])
            if owner:
                return _sentence(f"{owner} does not have {details}.")
            return f"The package has no {record.called}{' with ' * bool(details)}{details}."
        if register := self._registers.get(wanted.predicate):
            return f"The {register.called} has no row{_listed(' with ', said) or ' for this package'}."
        if shared := self._shared_as(predicate):
            permit = said.pop("permit", None)
            return f"{f'Permit {permit} does not have' if permit else 'No other permit has'} {_named(shared, said)}."
        if predicate.origin == "scheme":
            return f"The scheme does not list {_named(predicate, said)}."
        return f"Nothing shows {_named(predicate, said)}."

    def _shared_as(self, predicate: Predicate) -> Predicate | None:
        """For `other_NAME`, NAME."""
        name = predicate.name.removeprefix("other_")
        is_shared = name != predicate.name and name in shared_predicates(self._report.scheme.file)
        return self._predicates[name] if is_shared else None

    def comparison(self, comparison: Comparison, clause: Clause, bindings: Bindings) -> str:
        """What is so, whether or not the clause wanted it."""
        left, sign, right, _ = comparison
        comparator, is_true = COMPARATORS[sign], holds(comparison, bindings)
        terms = _Arithmetic(self, clause, bindings)
        if comparator.verbs[not is_true] == "is" and isinstance(right, Operation) and isinstance(left, Var):
            return _sentence(f"{terms.worked(right)}.")
        if (shared := terms.type_of(left) or terms.type_of(right)) is None:
            return f"{comparison.place.text} is {'true' if is_true else 'false'}."
        verb = ((shared in _MOMENTS and comparator.time_verbs) or comparator.verbs)[not is_true]
        text = f"{terms.side(left, shared)} {verb} {terms.side(right, shared)}."
        if shared in self._unit_types:
            return f"The unit {text}"
        return text if shared == "text" else _sentence(text)

    def _fields(self, pattern: Pattern) -> dict[str, str]:
        columns = self._predicates[pattern.predicate].columns
        flags = dict(zip((column for column in columns if column.optional), pattern.row[len(columns) :], strict=True))
        return {
            column.name: self._field(value, column)
            for column, value in zip(columns, pattern.row, strict=False)
            if value is not None and flags.get(column) != ABSENT
        }

    def _field(self, value: Any, column: Column) -> str:
        if (column.name, value) == ("subject", PACKAGE):
            return _WHOLE
        return (
            self._report.wording.say(value, "message") if column.type == "message" else self.value(value, column.type)
        )

    def _flags(self, pattern: Pattern) -> list[Column]:
        columns = self._predicates[pattern.predicate].columns
        optional = [column for column in columns if column.optional]
        return [column for column, flag in zip(optional, pattern.row[len(columns) :], strict=True) if flag]

    def _covers(self, wanted: Pattern, saying: str, said: dict[str, str]) -> bool:
        """Whether the saying is true of just this absence. A gap may be open, but no field may go unsaid.

        "No test is fresh" would claim too much where only one test was looked for.
        """
        shown = {"subject", *GAP.findall(saying)}
        return {*said, *(column.name for column in self._flags(wanted))} <= shown

    def _filled(self, saying: str, predicate: Predicate, said: dict[str, str]) -> str:
        def fill(gap: re.Match[str]) -> str:
            return said.get(gap[1], f"any {_words(gap[1])}")

        text = " ".join(GAP.sub(fill, saying).split()).replace(" .", ".")
        if said.get("subject", _WHOLE) != _WHOLE and "{subject}" not in saying:
            return f"{said['subject']}: {text}"
        types = {column.name: column.type for column in predicate.columns}
        # A tag, a name or a unit keeps its own case.
        keeps_case = (first := GAP.match(saying)) and types[first[1]] in ("text", *self._unit_types)
        return text if keeps_case else _sentence(text)


class _Arithmetic:
    """The terms of one clause, with their values."""

    def __init__(self, sentences: ProofSentences, clause: Clause, bindings: Bindings) -> None:
        self._sentences = sentences
        self._types = clause.variables
        self._bindings = bindings
        self._stated = {atom.terms[0]: _STATED[atom.predicate] for atom in clause.atoms if atom.predicate in _STATED}

    def type_of(self, term: Term) -> str | None:
        """None for a constant, which takes its type from what it meets."""
        if isinstance(term, Operation):
            return term.types[2]
        return self._types[term.name] if isinstance(term, Var) else None

    def side(self, term: Term, type_name: str) -> str:
        said = self._sentences.value(value_of(term, self._bindings), type_name)
        if isinstance(term, Operation):
            return f"{said} ({self._steps(term)})"
        if isinstance(term, Var) and term in self._stated:
            return f"{self._stated[term]} ({said})"
        return f"“{said}”" if type_name == "text" or not said else said

    def worked(self, term: Operation) -> str:
        left, right, result = term.types
        amount = value_of(term, self._bindings)
        if left in _MOMENTS and right in _MOMENTS:
            gap = f"{self._sentences.value(abs(amount), result)} {'before' if amount >= 0 else 'after'}"
            return f"{self.side(term.right, right)} is {gap} {self.side(term.left, left)}"
        return f"{self._steps(term)} is {self._sentences.value(amount, result)}"

    def _steps(self, term: Operation) -> str:
        left, right, _ = term.types
        return f"{self.side(term.left, left)} {_SIGNS[term.operator]} {self.side(term.right, right)}"


def _where(span: Span | None, position: int) -> str:
    if span and span.file:
        return f" on line {span.line} of {span.file}" if span.line else f" in {span.file}"
    return f" on line {span.line}" if span else f" (number {position + 1})"


def _named(predicate: Predicate, said: dict[str, str]) -> str:
    return f"“{_words(predicate.name)}”{_listed(' for ', said)}".removesuffix(".")


def _listed(lead: str, said: dict[str, str]) -> str:
    return lead + ", ".join(pairs) if (pairs := _pairs(said)) else ""


def _pairs(said: dict[str, str]) -> list[str]:
    return [f"{_words(name)} “{value}”" for name, value in said.items() if value]


def _words(name: str) -> str:
    return name.replace("_", " ")


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
