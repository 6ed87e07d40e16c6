"""`prestart scheme new`, `lint` and `test`"""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager

from prestart.cli.scheme.output import clause_line, counted, located, open_scheme, say
from prestart.cli.terminal import FOUND, NOTHING_FOUND, with_progress
from prestart.eval.authoring.cases.load import load_cases
from prestart.eval.authoring.cases.run import cases_of, read_cases, run_cases
from prestart.eval.authoring.invariants import load_invariants, shown_name
from prestart.eval.authoring.lint.warnings import lint
from prestart.eval.authoring.new_scheme import copy_scheme, extend_scheme
from prestart.facts.errors import PrestartError, ProblemsFound, SchemeError, Source
from prestart.facts.files import read_text
from prestart.rules.language.check import MAX_CHARACTERS
from prestart.rules.language.parse import parse
from prestart.rules.load import load_scheme, scheme_folder, scheme_texts
from prestart.rules.questions import check_questions, question_files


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
    folder = scheme_folder(arguments.scheme)
    errors: list[str] = []
    scheme, examples = None, []
    with _collecting(errors):
        scheme = load_scheme(arguments.scheme)
    if not scheme:
        # Syntax needs nothing else to have loaded.
        for path in sorted([*folder.glob("[!.]*.[dD][lL]"), *folder.glob("tests/[!.]*.[dD][lL]")]):
            with _collecting(errors):
                source = Source(f"{shown_name(folder)}/{path.relative_to(folder).as_posix()}", read_text(path))
                errors += map(str, parse(source).problems if len(source.text) <= MAX_CHARACTERS else ())
    with _collecting(errors):
        examples = load_cases(folder)
    if scheme:
        with _collecting(errors):
            load_invariants(folder, scheme)
        with _collecting(errors):
            read_cases(scheme, examples)
        with _collecting(errors):
            if arguments.site:
                read_text(arguments.site)
            check_questions(question_files(scheme_texts(arguments.scheme), folder, arguments.site), scheme)
    errors, warnings = list(dict.fromkeys(errors)), [*scheme.notices, *lint(scheme)] if scheme else []
    for error in errors:
        say(f"{error}\n", label="error:", style="red")
    for warning in warnings:
        say(f"{warning}\n", label="warning:", style="yellow")
    warned = counted(len(warnings), "warning") if scheme else "warnings wait until the scheme loads"
    say(f"{counted(len(errors), 'error')}, {warned}.")
    return FOUND if errors or warnings else NOTHING_FOUND


@contextmanager
def _collecting(errors: list[str]) -> Iterator[None]:
    try:
        yield
    except PrestartError as error:
        found = error.__cause__ if isinstance(error.__cause__, ProblemsFound) else error
        errors += map(str, found.problems) if isinstance(found, ProblemsFound) else [str(error)]


def run_test(arguments: argparse.Namespace) -> int:
    folder, runner = open_scheme(arguments.scheme, arguments.engine)
    cases = cases_of(folder, runner.scheme)
    if not cases:
        raise SchemeError(f"{arguments.scheme} has no cases: write some in tests/*.yaml")
    results = run_cases(runner, with_progress(cases, len(cases), "Testing"))
    for case, faults in results.failures:
        say(f"{case.example.name}  ({located(case.example.place)})", label="FAILED", style="red")
        say("\n".join(faults) + "\n", 4)
    if results.never_fired:
        say("No case fires these clauses:")
        say("\n".join(clause_line(clause.place) for clause in results.never_fired) + "\n", 4)
    fired = len(results.clauses) - len(results.never_fired)
    say(
        f"{len(cases) - len(results.failures):,} of {counted(len(cases), 'case')} passed. "
        f"They fire {fired:,} of {counted(len(results.clauses), 'clause')}."
    )
    if base := runner.scheme.file.extends:
        lent = sum(case.example.name.startswith(f"{base}/") for case in cases)
        say(f"Of the cases, {lent:,} are {base}'s, and need only keep the properties and invariants.")
    return FOUND if results.failures else NOTHING_FOUND
