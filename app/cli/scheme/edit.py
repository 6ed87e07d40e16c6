"""`prestart scheme new`, `lint` and `test`"""

import argparse

from prestart.cli.scheme.output import clause_line, located
from prestart.cli.terminal import FOUND, NOTHING_FOUND, say, with_progress
from prestart.eval.authoring.cases.run import cases_of, run_cases
from prestart.eval.authoring.lint.errors import load_with_errors
from prestart.eval.authoring.lint.warnings import lint
from prestart.eval.authoring.new_scheme import copy_scheme, extend_scheme
from prestart.eval.authoring.runner import open_scheme
from prestart.facts.errors import SchemeError
from prestart.facts.plurals import counted


def run_new(arguments: argparse.Namespace) -> int:
    if arguments.extends:
        new_id = extend_scheme(arguments.extends, arguments.folder)
        say(f"{arguments.folder} extends {arguments.extends}, with the id {new_id}.")
        say("Set the site's own numbers in its scheme.yaml.")
        return NOTHING_FOUND
    new_id = copy_scheme(arguments.original, arguments.folder)
    say(f"Copied {arguments.original} to {arguments.folder}, with the id {new_id}.")
    say("Give it a title and a notice of its own in scheme.yaml.")
    return NOTHING_FOUND


def run_lint(arguments: argparse.Namespace) -> int:
    scheme, errors = load_with_errors(arguments.scheme, arguments.site)
    warnings = [*scheme.notices, *lint(scheme)] if scheme else []
    for error in errors:
        say(f"{error}\n", label="error:", style="red")
    for warning in warnings:
        say(f"{warning}\n", label="warning:", style="yellow")
    warned = counted(len(warnings), "warning") if scheme else "warnings wait until the scheme loads"
    say(f"{counted(len(errors), 'error')}, {warned}.")
    return FOUND if errors or warnings else NOTHING_FOUND


def run_test(arguments: argparse.Namespace) -> int:
    folder, runner = open_scheme(arguments.scheme, arguments.engine)
    cases = cases_of(folder, runner.scheme)
    if not cases:
        raise SchemeError(f"{arguments.scheme} has no cases: write some in tests/*.yaml")
    results = run_cases(runner, with_progress(cases, len(cases), "Testing"))
    for case, faults in results.failures:
        say(f"{case.definition.name}  ({located(case.definition.place)})", label="FAILED", style="red")
        say("\n".join(faults) + "\n", 4)
    if results.never_fired:
        say("No case fires these clauses:")
        say("\n".join(clause_line(clause.place) for clause in results.never_fired) + "\n", 4)
    fired = len(results.clauses) - len(results.never_fired)
    coverage = f" They fire {fired:,} of {counted(len(results.clauses), 'clause')}." if results.clauses else ""
    say(f"{len(cases) - len(results.failures):,} of {counted(len(cases), 'case')} passed.{coverage}")
    if base := runner.scheme.file.extends:
        borrowed = sum(case.definition.name.startswith(f"{base}/") for case in cases)
        say(f"Of the cases, {borrowed:,} are {base}'s, and need only keep the properties and invariants.")
    return FOUND if results.failures else NOTHING_FOUND
