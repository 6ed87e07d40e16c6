"""`prestart scheme mutate`"""

import argparse
from collections import Counter
from pathlib import PurePath

from prestart.cli.scheme.output import located, save
from prestart.cli.terminal import FOUND, NOTHING_FOUND, say, with_progress
from prestart.eval.authoring.cases.run import cases_of
from prestart.eval.authoring.cases.saving import case_from_report
from prestart.eval.authoring.context_records import input_shape
from prestart.eval.authoring.diff.comparison import Comparison
from prestart.eval.authoring.mutate.mutants import mutants_of, watched_in
from prestart.eval.authoring.mutate.run import MutationTester
from prestart.eval.authoring.prove.package_space import Bound
from prestart.eval.authoring.runner import open_scheme
from prestart.facts.plurals import counted


def run_mutate(arguments: argparse.Namespace) -> int:
    folder, runner = open_scheme(arguments.scheme, arguments.engine)
    scheme, bound = runner.scheme, Bound(arguments.records, seconds=arguments.seconds)
    mutants = mutants_of(scheme, PurePath(arguments.only).name)
    tester = MutationTester(runner, cases_of(folder, scheme))
    outcomes: Counter[str] = Counter()
    cases: dict[str, object] = {}
    for mutant in with_progress(mutants, len(mutants), "Mutating"):
        if tester.is_killed(mutant):
            outcomes["killed"] += 1
            continue
        title, watched = f"{located(mutant.place)}  {mutant.change}", watched_in(scheme, mutant)
        answer = Comparison(scheme, mutant.build(), bound, watched).differs()
        if answer.package:
            outcomes["lived"] += 1
            say(title, label="LIVED     ", style="red")
            say(answer.shows, 11)
            # Only a person can say that these verdicts are the right ones.
            case = case_from_report(scheme, answer.package, runner.report(answer.package), watched)
            if case not in cases.values():
                cases[f"{len(cases) + 1}. {PurePath(located(mutant.place)).name} must not {mutant.change}"] = case
        elif answer.unknown:
            outcomes["unknown"] += 1
            say(f"{title}: {answer.unknown}", label="unknown   ", style="yellow")
        else:
            outcomes["equivalent"] += 1
            say(title, label="equivalent", style="dim")
    counts = ", ".join(f"{outcomes[name]:,} {name}" for name in ("killed", "equivalent", "lived", "unknown"))
    say(f"\n{counted(len(mutants), 'mutant')}: {counts}.")
    if outcomes["equivalent"]:
        same = "the same verdicts (or, where no verdict rests on it, the same cures and advice)"
        say(f"Equivalent means proved to give {same} for every package with {bound}.")
        for limit in bound.limits(input_shape(scheme)):
            say(limit)
    if cases and not arguments.save:
        say("With --save DIR, a case is written that would kill each one that lived.")
    save(arguments.save, "mutate", cases)
    return FOUND if outcomes["lived"] or outcomes["unknown"] else NOTHING_FOUND
