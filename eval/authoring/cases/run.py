"""Runs a scheme's YAML cases."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from prestart.engine.derivation import Derived
from prestart.engine.report import ControlRow, Report
from prestart.eval.authoring.cases.context import package_for, shared_by, shared_rows
from prestart.eval.authoring.cases.load import CaseDefinition, Expected, load_cases
from prestart.eval.authoring.invariants import base_folders
from prestart.eval.authoring.own_clauses import authored_clauses, idle_clauses
from prestart.eval.authoring.packages import Package
from prestart.eval.authoring.properties import Property, properties_of
from prestart.eval.authoring.runner import Runner
from prestart.facts.errors import InputError, ProblemsFound, SchemeError
from prestart.rules.language.check import each_checked
from prestart.rules.language.terms import refuse
from prestart.rules.program import Clause, Program
from prestart.rules.scheme import SATISFIED, Scheme


class Case(NamedTuple):
    definition: CaseDefinition
    package: Package


class Results(NamedTuple):
    failures: list[tuple[Case, list[str]]]
    clauses: list[Clause]
    never_fired: list[Clause]


def read_cases(scheme: Scheme, definitions: Iterable[CaseDefinition]) -> list[Case]:
    def read(definition: CaseDefinition) -> Case:
        if definition.start is None and reads_start(scheme.program):
            refuse(
                "this case has no start", definition.place, help="give `start` in the case or at the top of its file"
            )
        try:
            for name, rows in (definition.shares or {}).items():
                shared_rows(scheme, name, rows)
            return Case(definition, package_for(scheme, definition))
        except InputError as error:
            refuse(f"this case cannot be read: {error}", definition.place)

    return each_checked(definitions, read)


def cases_of(folder: Path, scheme: Scheme) -> list[Case]:
    """An extension has its base's too, those that it can read. It may change their verdicts, so they expect none."""
    cases = read_cases(scheme, load_cases(folder))
    for base in base_folders(scheme):
        for definition in load_cases(base):
            no_expectations = dict.fromkeys(("expect", "rows", "advice", "shares"))
            borrowed = definition.model_copy(update={"name": f"{base.name}/{definition.name}", **no_expectations})
            with suppress(ProblemsFound):
                cases += read_cases(scheme, [borrowed])
    return cases


def reads_start(program: Program) -> bool:
    return not program.reads.isdisjoint(("start", "start_day"))


def run_cases(runner: Runner, cases: Iterable[Case]) -> Results:
    """Each case must also keep the properties and invariants."""
    failures, properties = [], properties_of(runner)
    fired: set[Clause] = set()
    for case in cases:
        if faults := list(faults_of(runner, case, properties)):
            failures.append((case, faults))
        fired |= clauses_fired(runner.derive(case.package))
    clauses = authored_clauses(runner.scheme)
    return Results(failures, idle_clauses(clauses, ()), idle_clauses(clauses, fired))


def clauses_fired(derived: Derived) -> set[Clause]:
    return {way[0] for relation in derived.values() for ways in relation.values() for way in ways}


def faults_of(runner: Runner, case: Case, properties: Iterable[Property]) -> Iterator[str]:
    definition = case.definition
    try:
        report = runner.report(case.package)
    except SchemeError as error:
        yield f"No report can be written: {error}."
        return
    if definition.expect is not None:
        yield from _unmet_by_rows(report, definition.expect)
    if definition.rows is not None and set(definition.rows) != report.verdicts.keys():
        wanted, found = (", ".join(rows) or "none" for rows in (definition.rows, report.verdicts))
        yield f"The rows should be {wanted}, but are {found}."
    given = [advice.text for advice in report.advice]
    if definition.advice is not None and not _match_up(definition.advice, given):
        yield f"The advice should hold {_quoted(definition.advice)}, but is {_quoted(given)}."
    for name, rows in (definition.shares or {}).items():
        shared = shared_by(runner.scheme, report.derived, name)
        if shared_rows(runner.scheme, name, rows) != shared_rows(runner.scheme, name, shared):
            yield f"It should share {name} as {list(rows)}, but shares {shared}."
    for each in properties:
        if each.applies(case.package) and (why := each.check(runner, case.package, report.derived)):
            yield f"{why} That breaks: {each.title}."


def _unmet_by_rows(report: Report, expect: dict[str, Expected]) -> Iterator[str]:
    for name in sorted(expect.keys() - report.verdicts.keys()):
        yield f"{name} should be {expect[name].verdict}, but the report has no such row."
    for row in report.controls:
        expected = expect.get(row.name) or Expected(verdict=SATISFIED)
        steps = steps_of(row)
        if row.verdict != expected.verdict:
            yield f"{row.name} should be {expected.verdict}, but is {row.verdict}: {row.why}"
        elif expected.why not in row.why:
            yield f"{row.name} should say “{expected.why}”, but says “{row.why}”"
        elif expected.cure is not None and not _match_up(expected.cure, steps):
            yield f"The cure for {row.name} should hold {_quoted(expected.cure)}, but is {_quoted(steps)}."


def steps_of(row: ControlRow) -> list[str]:
    return [f"{step.what} ({step.who})" if step.who else step.what for step in row.cure]


def _match_up(wanted: tuple[str, ...], sentences: list[str]) -> bool:
    """Nothing is missing, and nothing is extra."""
    found = all(any(words in sentence for sentence in sentences) for words in wanted)
    return found and all(any(words in sentence for words in wanted) for sentence in sentences)


def _quoted(sentences: Iterable[str]) -> str:
    return ", ".join(f"“{sentence}”" for sentence in sentences) or "nothing"
