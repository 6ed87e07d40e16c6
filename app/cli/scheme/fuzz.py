"""`prestart scheme fuzz`"""

import argparse
from collections.abc import Iterator
from pathlib import Path

from prestart.cli.scheme.output import clause_line, save, show_package
from prestart.cli.terminal import FOUND, NOTHING_FOUND, say, with_progress
from prestart.eval.authoring.cases.run import cases_of
from prestart.eval.authoring.cases.saving import case_of
from prestart.eval.authoring.fuzz.run import Fuzzer
from prestart.eval.authoring.invariants import is_shipped
from prestart.eval.authoring.own_clauses import idle_clauses, own_clauses
from prestart.eval.authoring.properties import ORACLE, oracle_verdicts
from prestart.eval.authoring.runner import Runner, open_scheme
from prestart.facts.plurals import counted


def run_fuzz(arguments: argparse.Namespace) -> int:
    folder, runner = open_scheme(arguments.scheme, arguments.engine)
    fuzzer = Fuzzer(runner, [case.package for case in cases_of(folder, runner.scheme)], arguments.seed)
    for _ in with_progress(_percent_done(fuzzer, arguments.packages, arguments.seconds), 100, "Fuzzing"):
        pass
    tried = counted(fuzzer.packages, "different package")
    say(f"Seed {arguments.seed}: {tried}, of which {fuzzer.cleared:,} cleared.\n")
    cases = {}
    for each in fuzzer.properties:
        if violation := fuzzer.violations.get(each):
            say(each.title, label="BROKEN ", style="red")
            say(violation.shows, 8)
            show_package(runner.scheme, violation.package, 8)
            verdicts = oracle_verdicts(runner, violation.package) if each is ORACLE else None
            cases[each.title] = case_of(runner.scheme, violation.package, verdicts)
        elif fuzzer.checked[each]:
            say(f"{each.title} ({counted(fuzzer.checked[each], 'package')})", label="held   ", style="green")
        else:
            say(each.title, label="untried", style="yellow")
    _say_coverage(runner, fuzzer)
    save(arguments.save or (Path() if is_shipped(folder) else folder / "tests"), "fuzz", cases)
    return FOUND if cases else NOTHING_FOUND


def _percent_done(fuzzer: Fuzzer, packages: int, seconds: int | None) -> Iterator[int]:
    done = 0
    for count in fuzzer.run(packages, seconds):
        yield from range(done, done := 100 * count // packages)


def _say_coverage(runner: Runner, fuzzer: Fuzzer) -> None:
    own = own_clauses(runner.scheme.program)
    clauses, missed = idle_clauses(own, ()), idle_clauses(own, fuzzer.coverage.clauses)
    reached = len(clauses) - len(missed)
    say(f"\nReached {reached:,} of {counted(len(clauses), 'clause')}{', but not:' if missed else '.'}")
    for clause in missed:
        say(clause_line(clause.place), 4)
    for heading, wanted in (("Verdicts that competed for one row", True), ("Verdicts that never did", False)):
        if pairs := [
            f"{first} and {second}" for (first, second), met in fuzzer.coverage.pairs.items() if met == wanted
        ]:
            say(f"{heading}:")
            say("\n".join(pairs), 4)
