"""`prestart bench`"""

import argparse

from prestart.cli.terminal import FOUND, NOTHING_FOUND, complain, with_progress
from prestart.eval.race.race import ORACLE, REGO, ROUNDS, generated_cases, laps, race, runners
from prestart.rules.load import load_scheme


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--count", type=int, default=200, metavar="N", help="how many packages (%(default)s)")
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="the same seed gives the same packages")


def run(arguments: argparse.Namespace) -> int:
    scheme = load_scheme()
    course = laps(list(generated_cases(scheme, arguments.count, arguments.seed)))
    results = race(list(runners(scheme.program)), with_progress([course] * ROUNDS, ROUNDS, "Racing"))
    marks = {result.name: result.seconds for result in results if result.name in (ORACLE, REGO)}
    print(f"{scheme.file.id} on {arguments.count:,} generated packages: CPU time from facts in to verdicts out.\n")
    print(f"{'':24}{'ms a package':>14}", *(f"{f'x {name}':>10}" for name in marks), f"{'wrong':>7}")
    for name, seconds, wrong in results:
        ratios = (f"{seconds / mark:10.{1 if seconds >= 10 * mark else 3}f}" for mark in marks.values())
        print(f"{name:24}{1000 * seconds:14.3f}", *ratios, f"{len(wrong):7}")
    if REGO not in marks:
        complain("Rego was left out, since regopy is not installed")
    for name, _, wrong in results:
        if wrong:
            complain(f"{name} gives other verdicts than were planted, first on {wrong[0]}")
    return FOUND if any(result.wrong for result in results) else NOTHING_FOUND
