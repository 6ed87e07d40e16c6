"""The arguments that say which packages are meant: files and a start, or a desk file."""

import argparse
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import TypeVar

from prestart.api import Checker, Outcome, Watch
from prestart.checking.spool import Spool
from prestart.cli.terminal import complain, with_progress
from prestart.facts.desk import DeskRecord, each_on_desk, id_of
from prestart.facts.errors import InputError
from prestart.render.parts import Part

Checked = TypeVar("Checked", Outcome, Part)


def add_start_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--start", metavar="TIME", help="when work is due to begin, such as 2026-09-17T10:00:00Z")
    parser.add_argument("--desk", type=Path, metavar="CSV", help="a desk.csv that lists packages and their starts")


def desk_records(files: Sequence[Path], arguments: argparse.Namespace, checker: Checker) -> Spool[DeskRecord]:
    needs_start = checker.scheme.needs_start
    if arguments.desk:
        if files or arguments.start:
            raise InputError("--desk gives the files and their starts, so it takes no FILE and no --start")
        return Spool(each_on_desk(arguments.desk, checker.site, needs_start=needs_start))
    if not files:
        raise InputError("give a FILE and --start, or --desk" if needs_start else "give a FILE, or --desk")
    if arguments.start:
        checker.start_of(arguments.start)
    elif needs_start:
        raise InputError("give --start, the moment that work is due to begin: it is never taken from the clock")
    return Spool(DeskRecord(id=id_of(file), file=file, work_start=arguments.start or "") for file in files)


def reading_progress(total: int) -> Watch:
    """For the first of two passes."""
    return lambda packages: with_progress(packages, total, "Reading")


def reported(outcomes: Iterator[Checked], total: int) -> Iterator[Checked]:
    """With progress, and each error, on standard error."""
    # The first is waited for before the bar is drawn, since a first pass draws its own.
    first = list(islice(outcomes, 1))
    for outcome in with_progress(chain(first, outcomes), total, "Checking"):
        if outcome.error:
            complain(outcome.error)
        yield outcome
