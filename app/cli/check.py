"""`prestart check`"""

import argparse
import json
from collections import Counter
from pathlib import Path

from prestart.api import Checker, Outcome
from prestart.cli.options import add_checker_options, checker_from
from prestart.cli.report_text import closing_lines, outcome_lines
from prestart.cli.terminal import COULD_NOT_RUN, FOUND, NOTHING_FOUND, complain, with_progress
from prestart.facts.desk import DeskRecord, parse_start, read_desk
from prestart.facts.errors import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help="one package a file")
    parser.add_argument("--start", metavar="TIME", help="when work is due to begin, such as 2026-09-17T10:00:00Z")
    parser.add_argument("--desk", type=Path, metavar="CSV", help="a desk.csv that lists packages and their starts")
    parser.add_argument("--format", choices=["text", "json"], default="text", help="json is one line a package")
    add_checker_options(parser)


def run(arguments: argparse.Namespace) -> int:
    checker = checker_from(arguments)
    records = _records(arguments, checker)
    statuses: Counter[int] = Counter()
    for outcome in with_progress(checker.check_all(records), len(records), "Checking"):
        statuses[_status(outcome)] += 1
        if outcome.error:
            complain(outcome.error)
        if arguments.format == "json":
            print(json.dumps(outcome.to_json()), flush=True)
        elif outcome.report or len(records) > 1:
            print(*outcome_lines(outcome), "", sep="\n", flush=True)
    if arguments.format == "text" and (len(records) > 1 or not statuses[COULD_NOT_RUN]):
        print(*closing_lines(checker.scheme, statuses), sep="\n")
    return max(statuses)


def _status(outcome: Outcome) -> int:
    if outcome.report is None:
        return COULD_NOT_RUN
    return NOTHING_FOUND if outcome.report.may_start else FOUND


def _records(arguments: argparse.Namespace, checker: Checker) -> list[DeskRecord]:
    if arguments.desk:
        if arguments.files or arguments.start:
            raise InputError("--desk gives the files and their starts, so it takes no FILE and no --start")
        return read_desk(arguments.desk)
    if not arguments.files:
        raise InputError("give a FILE and --start, or --desk")
    if not arguments.start:
        raise InputError("give --start, the moment that work is due to begin: it is never taken from the clock")
    parse_start(arguments.start, checker.site.zone)
    return [DeskRecord(id=file.stem, file=file, work_start=arguments.start) for file in arguments.files]
