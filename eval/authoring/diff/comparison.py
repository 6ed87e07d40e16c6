"""Compares two schemes on every package within a bound."""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import partial
from itertools import chain
from typing import Any, Literal

from prestart.engine.backends.choice import DEFAULT_ENGINE
from prestart.engine.report import Report
from prestart.eval.authoring.cases.context import cell_text
from prestart.eval.authoring.context_records import context_of, input_shape, records_of
from prestart.eval.authoring.lint.reachability import Reachability
from prestart.eval.authoring.packages import Package, read_package, reading_json
from prestart.eval.authoring.properties import difference, verdicts_in
from prestart.eval.authoring.prove.package_space import Bound
from prestart.eval.authoring.prove.search import Answer, Search, Side
from prestart.eval.authoring.runner import Runner
from prestart.facts.errors import InputError
from prestart.rules.program import Column
from prestart.rules.scheme import SATISFIED, Scheme

_READ = {"required": 2, "verdict": 3}
_Change = Literal["lost", "gained"]
_CHANGES: tuple[_Change, ...] = ("lost", "gained")
_GOALS = """
    lax_holds(C,S) :- lax_required(C,S), satisfied(V), not lax_verdict(C,S,V).
    strict_holds(C,S) :- strict_required(C,S), satisfied(V), not strict_verdict(C,S,V).
    lax_clears :- lax_required(_,_), not lax_holds(_,_), not doubt(0).
    strict_clears :- strict_required(_,_), not strict_holds(_,_).
    goal(cleared,A) :- lax_clears, not strict_clears, not strict_cannot_read, any(A).
    goal(cleared,C) :- lax_clears, strict_holds(C,_), not strict_cannot_read.
    goal(rowless,A) :- lax_clears, not strict_required(_,_), not strict_cannot_read, any(A).
    goal(unreadable,A) :- lax_clears, strict_cannot_read, any(A).
    goal(eased,C) :- strict_holds(C,S), not lax_holds(C,S), not strict_cannot_read.
    goal(clearable,C) :- lax_clears, strict_required(C,_), not strict_cannot_read.
    goal(satisfiable,C) :- lax_verdict(C,_,V), satisfied(V).
    goal(satisfiable,C) :- strict_verdict(C,_,V), satisfied(V), not strict_cannot_read.
    goal(readable,A) :- not strict_cannot_read, any(A).
    #heuristic goal(satisfiable,C). [1,true]
    goal(differs,A) :- lax_verdict(C,S,V), not strict_verdict(C,S,V), any(A).
    goal(differs,A) :- strict_verdict(C,S,V), not lax_verdict(C,S,V), any(A).
"""


class Comparison:
    """Each question looks for a way in which `lax` lets through what `strict` does not."""

    def __init__(self, strict: Scheme, lax: Scheme, bound: Bound, watched: Collection[str] = ()) -> None:
        """`watched` are further predicates, which both must have, whose rows are to be compared."""
        self._strict, self._lax = Runner(strict, DEFAULT_ENGINE), Runner(lax, DEFAULT_ENGINE)
        # A doubt holds any package, so doubts matter only to single rows. They are aimed by a shape's own names.
        self.bound = bound if _same_doubt_targets(strict, lax) else bound._replace(doubts=0)
        self._watched = {name: len(lax.program.predicates[name].columns) for name in watched}
        sides = [Side("lax", lax, _READ | self._watched), Side("strict", strict, _READ | self._watched)]
        self._search = Search(sides, partial(_goals, self._watched), self.bound)
        self.unlimited = self._search.unlimited
        self._never_eased: dict[str, bool] = {}

    def cleared(self, control: str = "") -> Answer:
        """A package that both can read and only `lax` clears; if a control is given, one that it holds."""
        if control and self._is_never_eased(control):
            return Answer()
        # A control at a time is far quicker. If none is eased, only a package with no row at all is left.
        is_none_eased = not control and all(map(self._is_never_eased, self._strict.scheme.file.controls))
        return self._search.find("rowless" if is_none_eased else "cleared", partial(self._why_held, control), control)

    def _is_never_eased(self, control: str) -> bool:
        if control not in self._never_eased:
            answer = self._search.find("eased", partial(self._eased, control), control, smallest=False)
            self._never_eased[control] = answer.is_none
        return self._never_eased[control]

    def unreadable(self) -> Answer:
        """A package that `lax` clears, in words that `strict` does not have."""
        return self._search.find("unreadable", partial(self._why_held, ""))

    def eased(self, control: str) -> Answer:
        """A package on which only `strict` holds this control, whatever else holds it."""
        if self._is_never_eased(control):
            return Answer()
        return self._search.find("eased", partial(self._eased, control), control)

    def clearable(self, control: str) -> Answer:
        """A package that needs this control and that `lax` clears. With none, the bound says nothing about it."""
        return self._search.find("clearable", lambda each: "It clears." * self._clears(each), control, smallest=False)

    def never_satisfied(self) -> list[str]:
        """Controls that something could satisfy, but that no package within the bound does for either scheme."""
        satisfied: set[str] = set()

        def replay(control: str, package: Package) -> str:
            for report in (self._lax.report, self._strict_report):
                if control not in satisfied:
                    satisfied.update(row.control for row in report(package).controls if row.verdict == SATISFIED)
            return "It is satisfied." * (control in satisfied)

        # One package can usually satisfy most of the controls at once.
        self._search.find_greedily("readable", partial(replay, ""))
        reach = Reachability(self._lax.scheme)
        return [
            control
            for control in self._lax.scheme.file.controls
            if control not in satisfied
            and reach.may_name("required", control)
            and reach.may_name("met", control)
            and not self._search.find("satisfiable", partial(replay, control), control, smallest=False).package
        ]

    def differs(self) -> Answer:
        """A package with any row, verdict or watched fact that is not the same. The schemes must have one shape."""

        def replay(package: Package) -> str | None:
            strict, lax = (verdicts_in(runner.derive(package)["verdict"]) for runner in (self._strict, self._lax))
            return difference(strict, lax, "after the change")

        changes = (self.changed(question, name) for name in self._watched for question in _CHANGES)
        unknown = Answer()
        for answer in chain([self._search.find("differs", replay)], changes):
            if answer.package:
                return answer
            unknown = answer if answer.unknown else unknown
        return unknown

    def changed(self, question: _Change, predicate: str) -> Answer:
        """A package with a row of a watched predicate that only `strict` derives, or only `lax`."""

        def replay(package: Package) -> str | None:
            strict, lax = (
                _rows_as_text(report, predicate) for report in (self._strict_report(package), self._lax.report(package))
            )
            if only := strict - lax if question == "lost" else lax - strict:
                return f"{predicate}({min(only)}) {'no longer holds' if question == 'lost' else 'now holds'}."
            return None

        return self._search.find(question, replay, predicate)

    def _clears(self, package: Package) -> bool:
        return self._lax.report(package).may_start

    def _strict_report(self, package: Package) -> Report:
        scheme, shape = self._strict.scheme, input_shape(self._strict.scheme)
        reading = read_package(scheme, reading_json(self._lax.scheme, package), package.start).reading
        records = records_of(package.context, input_shape(self._lax.scheme))
        return self._strict.report(
            Package(reading, package.start, context_of((it for it in records if it.type in shape.of_context), shape))
        )

    def _why_held(self, control: str, package: Package) -> str | None:
        if not self._clears(package):
            return None
        try:
            report = self._strict_report(package)
        except InputError as error:
            return f"It cannot be read: {str(error).partition(': ')[2]}"
        held = [row for row in report.controls if row.verdict != SATISFIED and control in ("", row.control)]
        reasons = [f"{row.name} is {row.verdict}: {row.why}" for row in held]
        if control or reasons or report.may_start:
            return "\n".join(reasons)
        return "\n".join(doubt.reason for doubt in report.doubts) or "No control is required."

    def _eased(self, control: str, package: Package) -> str | None:
        lax = self._lax.report(package).verdicts
        for row in self._strict_report(package).controls:
            if row.control == control and row.verdict != SATISFIED and lax.get(row.name, SATISFIED) == SATISFIED:
                return f"{row.name} was {row.verdict}, and is now {lax.get(row.name, 'not required')}: {row.why}"
        return None


def _goals(watched: Mapping[str, int], word: Callable[[str], int]) -> Iterator[str]:
    yield f"{_GOALS} any({word('')}). satisfied({word(SATISFIED.lower())})."
    for name, width in watched.items():
        row = f"{name}({','.join(f'V{column}' for column in range(width))})"
        yield f"goal(lost,{word(name)}) :- strict_{row}, not lax_{row}, not strict_cannot_read."
        yield f"goal(gained,{word(name)}) :- lax_{row}, not strict_{row}, not strict_cannot_read."


def _rows_as_text(report: Report, predicate: str) -> set[str]:
    def said(value: Any, column: Column) -> str:
        return f"“{report.wording.sentence(value)}”" if column.type == "message" else cell_text(value, column)

    columns = report.scheme.program.predicates[predicate].columns
    return {", ".join(map(said, row, columns)) for row in report.derived[predicate]}


def _same_doubt_targets(first: Scheme, second: Scheme) -> bool:
    aims = [
        {
            name: (record.key, record.identity, record.topic, shape.topics(name))
            for name, record in shape.records.items()
        }
        for shape in (first.shape, second.shape)
    ]
    return aims[0] == aims[1]
