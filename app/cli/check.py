"""`prestart check`"""

import argparse
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from importlib import import_module
from pathlib import Path

from prestart.api import Checker, Outcome
from prestart.checking.spool import Spool
from prestart.cli.options import add_checker_options, checker_from
from prestart.cli.packages import add_start_options, desk_records, reading_progress, reported
from prestart.cli.terminal import COULD_NOT_RUN, FOUND, NOTHING_FOUND, write_utf8
from prestart.facts.desk import DeskRecord

# Each module has part(scheme, outcome), one package's text, and document(scheme, parts), which yields the whole.
# Only the one that is asked for is imported.
FORMATS = {
    "text": "prestart.cli.report_text",
    "json": "prestart.render.json_lines",
    "csv": "prestart.render.csv_table",
    "markdown": "prestart.render.markdown",
    "html": "prestart.render.html",
}
# Fewer packages than this are checked before other processes would have started.
_LARGE_BATCH = 32


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="*", type=Path, metavar="FILE", help="each is one package: a file, a folder, a zip or an email"
    )
    add_start_options(parser)
    parser.add_argument("--format", choices=list(FORMATS), default="text", help="json is one line a package")
    parser.add_argument("--log", type=Path, metavar="FILE", help="keep each decision in this log before printing it")
    add_checker_options(parser)


def run(arguments: argparse.Namespace) -> int:
    checker = checker_from(arguments)
    records = desk_records(arguments.files, arguments, checker)
    with _checking(checker, records, is_desk=bool(arguments.desk)) as checked:
        return _print(checked, len(records), checker, arguments)


def _checking(
    checker: Checker, records: Spool[DeskRecord], *, is_desk: bool
) -> AbstractContextManager[Iterator[Outcome]]:
    if len(records) < _LARGE_BATCH:
        return nullcontext(checker.check_all(records, reading_progress(len(records)), is_desk=is_desk))
    from prestart.batch import on_all_cores

    return on_all_cores(checker, records, reading_progress(len(records)))


def _print(checked: Iterator[Outcome], total: int, checker: Checker, arguments: argparse.Namespace) -> int:
    module = import_module(FORMATS[arguments.format])
    write: Callable[[Outcome], str] = partial(module.part, checker.scheme)
    # Each is written before it is logged, so that the log never has a decision that could not be printed.
    written: deque[tuple[Outcome, str]] = deque()

    def once_written(outcome: Outcome) -> Outcome:
        written.append(outcome.put_through(write))
        return written[-1][0]

    checked = map(once_written, checked)
    if arguments.log:
        # Imported here, since a check with no log has no need of SQLite.
        from prestart.log.record import logged

        checked = logged(arguments.log, checker, checked)
    statuses: set[int] = set()

    def parts() -> Iterator[tuple[Outcome, str]]:
        for outcome in reported(checked, total):
            statuses.add(_status(outcome))
            before_logging, part = written.popleft()
            # On a terminal, the only package's error has been said already.
            if outcome.report or total > 1 or arguments.format != "text":
                yield outcome, part if outcome is before_logging else write(outcome)

    if arguments.format != "text":
        write_utf8()
    for text in module.document(checker.scheme, parts()):
        print(text, end="", flush=True)
    return max(statuses)


def _status(outcome: Outcome) -> int:
    if outcome.report is None:
        return COULD_NOT_RUN
    return NOTHING_FOUND if outcome.report.may_start else FOUND
