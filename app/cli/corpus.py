"""`prestart corpus build`: write a set of invented packages with their gold."""

import argparse
from pathlib import Path

from prestart.cli.arguments import actions_of
from prestart.cli.terminal import NOTHING_FOUND, say, with_progress
from prestart.corpus.generator.build import write_set
from prestart.corpus.generator.generate import generate
from prestart.eval import oracle
from prestart.facts.plurals import counted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    summary = "write a set of invented worksafe packages, the same bytes for the same count and seed"
    build = actions_of(parser)("build", summary)
    build.add_argument("folder", type=Path, metavar="DIR", help="new, empty, or an earlier build left as it was")
    build.add_argument("--count", type=int, default=60, metavar="N", help="how many packages (%(default)s)")
    build.add_argument("--seed", type=int, default=1, metavar="N", help="which packages (%(default)s)")


def run(arguments: argparse.Namespace) -> int:
    build_set(arguments.folder, arguments.count, arguments.seed)
    say(f"Wrote {counted(arguments.count, 'package')} to {arguments.folder}.")
    return NOTHING_FOUND


def build_set(folder: Path, count: int, seed: int) -> None:
    write_set(folder, with_progress(generate(count, seed, oracle.verdicts), count, "Building"))
