"""The arguments that say which packages are meant: files and a start, or a desk file."""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path

from prestart.api import Checker, Outcome
from prestart.cli.terminal import complain, with_progress
from prestart.facts.desk import DeskRecord, parse_start, read_desk
from prestart.facts.errors import InputError


def add_start_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--start", metavar="TIME", help="when work is due to begin, such as 2026-09-17T10:00:00Z")
    parser.add_argument("--desk", type=Path, metavar="CSV", help="a desk.csv that lists packages and their starts")


def desk_records(files: Sequence[Path], arguments: argparse.Namespace, checker: Checker) -> list[DeskRecord]:
    if arguments.desk:
        if files or arguments.start:
            raise InputError("--desk gives the files and their starts, so it takes no FILE and no --start")
        return read_desk(arguments.desk)
    if not files:
        raise InputError("give a FILE and --start, or --desk")
    if not arguments.start:
        raise InputError("give --start, the moment that work is due to begin: it is never taken from the clock")
    parse_start(arguments.start, checker.site.zone)
    return [DeskRecord(id=file.stem, file=file, work_start=arguments.start) for file in files]


def reported(outcomes: Iterator[Outcome], total: int) -> Iterator[Outcome]:
    """With progress, and each error, on standard error."""
    for outcome in with_progress(outcomes, total, "Checking"):
        if outcome.error:
            complain(outcome.error)
        yield outcome
