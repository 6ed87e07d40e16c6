"""`prestart corpus build`: write a set of invented packages with their gold."""

import argparse
from pathlib import Path

from prestart.cli.terminal import NOTHING_FOUND, printable, with_progress
from prestart.corpus.generator.build import write_set
from prestart.corpus.generator.generate import generate
from prestart.eval import oracle


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True, metavar="ACTION")
    summary = "write a set of invented worksafe packages, the same bytes for the same count and seed"
    build = actions.add_parser("build", help=summary, description=summary, allow_abbrev=False)
    build.add_argument("folder", type=Path, metavar="DIR", help="new, empty, or an earlier build left as it was")
    build.add_argument("--count", type=int, default=60, metavar="N", help="how many packages (%(default)s)")
    build.add_argument("--seed", type=int, default=1, metavar="N", help="which packages (%(default)s)")


def run(arguments: argparse.Namespace) -> int:
    build_set(arguments.folder, arguments.count, arguments.seed)
    print(printable(f"Wrote {arguments.count:,} package{'s' * (arguments.count != 1)} to {arguments.folder}."))
    return NOTHING_FOUND


def build_set(folder: Path, count: int, seed: int) -> None:
    write_set(folder, with_progress(generate(count, seed, oracle.verdicts), count, "Building"))
