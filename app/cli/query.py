"""`prestart query`"""

import argparse
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import TypeVar

from prestart.cli.log import query as log_query
from prestart.cli.log.query import answer_count
from prestart.cli.options import add_checker_options, checker_from
from prestart.cli.packages import add_start_options, desk_records, reading_progress, reported
from prestart.cli.terminal import COULD_NOT_RUN, NOTHING_FOUND, aligned, complain, write_utf8
from prestart.cli.why_text import why_lines
from prestart.engine.queries.answer import QUERY_FORMAT, Answers, answer
from prestart.engine.queries.memory_limit import QueryMemory
from prestart.facts.crashes import Crash, contained
from prestart.facts.errors import InputError
from prestart.render.csv_table import csv_line
from prestart.rules.query import check_query

Written = TypeVar("Written")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "query", nargs="?", metavar="QUERY", help="goals, such as 'verdict(C, _, expired)', or a saved question's name"
    )
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help="one package a file")
    add_start_options(parser)
    parser.add_argument("--format", choices=["text", "json", "csv", "xlsx"], default="text", help="xlsx needs --log")
    log_query.add_arguments(parser)
    add_checker_options(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.log:
        return log_query.run(arguments)
    log_query.refuse_log_options(arguments)
    if arguments.query is None:
        raise InputError("give a QUERY, or --log to list the saved questions")
    checker = checker_from(arguments)
    query = check_query(arguments.query, checker.scheme)
    records = desk_records(arguments.files, arguments, checker)
    memory, is_alone = QueryMemory(), len(records) == 1
    unanswered: list[str] = []

    def each_answered(written: Callable[[Answers], Written]) -> Iterator[Written]:
        checked = checker.check_all(records, reading_progress(len(records)), is_desk=bool(arguments.desk))
        for outcome in reported(checked, len(records)):
            error = outcome.error
            if outcome.report:
                try:
                    with contained(outcome.record.file), memory.kept_to():
                        answered = written(answer(query, outcome.report))
                except Crash as crash:
                    complain(error := str(crash))
                else:
                    yield answered
                    continue
            unanswered.append(outcome.package)
            if arguments.format == "json":
                print(json.dumps({"format": QUERY_FORMAT, "package": outcome.package, "error": error}))

    header = ("package", *(query.columns or ("holds", "why_not")))
    if arguments.format == "json":
        for line in each_answered(lambda answers: json.dumps(answers.to_json(explain=is_alone or not query.columns))):
            print(line, flush=True)
    elif arguments.format == "csv":
        write_utf8()
        for cells in chain([header], chain.from_iterable(each_answered(_rows))):
            print(csv_line(cells), end="")
    elif is_alone:
        for lines in each_answered(_one_package):
            print(*lines, sep="\n")
    else:
        rows = [*chain.from_iterable(each_answered(_rows))]
        among = f"{len(records) - len(unanswered)} packages"
        among += f"; {len(unanswered)} could not be read" if unanswered else ""
        print(*aligned([header, *rows]) if rows else (), f"{answer_count(len(rows))} from {among}.", sep="\n")
    return COULD_NOT_RUN if unanswered else NOTHING_FOUND


def _one_package(answers: Answers) -> Iterable[str]:
    if not answers.rows:
        return ["No.", "", *why_lines(answers.why_not())]
    if not answers.query.columns:
        return ["Yes."]
    return [*aligned([answers.query.columns, *answers.rows]), f"{answer_count(len(answers.rows))}."]


def _rows(answers: Answers) -> list[Sequence[object]]:
    package = answers.report.package
    if answers.query.columns:
        return [(package, *row) for row in answers.rows]
    return [(package, "yes", "") if answers.rows else (package, "no", " ".join(answers.why_not().sentences))]
