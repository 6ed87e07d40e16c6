"""`prestart scheme prove`"""

import argparse

from prestart.cli.scheme.output import save, say_bound, say_unknown, show_package
from prestart.cli.terminal import COULD_NOT_RUN, FOUND, NOTHING_FOUND, say
from prestart.engine.backends.choice import DEFAULT_ENGINE
from prestart.eval.authoring.cases.saving import case_of
from prestart.eval.authoring.context_records import input_shape
from prestart.eval.authoring.prove.package_space import Bound
from prestart.eval.authoring.prove.prove import prove, unlimited_in
from prestart.eval.authoring.runner import open_scheme


def run_prove(arguments: argparse.Namespace) -> int:
    _, runner = open_scheme(arguments.scheme, DEFAULT_ENGINE)
    bound = Bound(arguments.records, seconds=arguments.seconds)
    say_bound(bound, bound.limits(input_shape(runner.scheme), unlimited_in(runner)))
    say()
    cases = {}
    proved = unknown = 0
    for claim, answer in prove(runner, bound):
        if answer.package:
            say(claim.title, label="BROKEN ", style="red")
            say(f"{answer.shows}\npyDatalog shows it on this package:", 8)
            show_package(runner.scheme, answer.package, 8)
            if answer.elsewhere:
                say("Other packages show:", 8)
                say("\n".join(answer.elsewhere), 12)
            cases[claim.title] = case_of(runner.scheme, answer.package, None)
        elif answer.unknown:
            say_unknown(f"{claim.title}: {answer.unknown}")
            unknown += 1
        else:
            say(claim.title, label="proved ", style="green")
            proved += 1
    say(f"\n{proved} proved within the bound, {len(cases)} broken, {unknown} unknown.")
    save(arguments.save, "prove", cases)
    return FOUND if cases else COULD_NOT_RUN if unknown else NOTHING_FOUND
