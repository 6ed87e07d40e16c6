"""`prestart check`"""

import argparse
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from importlib import import_module
from itertools import tee
from pathlib import Path

from prestart.api import Checker, Outcome
from prestart.cli.options import add_checker_options, checker_from
from prestart.cli.packages import add_start_options, desk_records, reading_progress, reported
from prestart.cli.terminal import COULD_NOT_RUN, FOUND, NOTHING_FOUND, write_utf8
from prestart.render import phrases
from prestart.render.parts import Part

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
_STATUSES = {phrases.NOTHING_FOUND: NOTHING_FOUND, phrases.HELD: FOUND, phrases.NOT_CHECKED: COULD_NOT_RUN}
# The outcome is kept only for a log.
_Written = tuple[Outcome | None, Part]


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
    module, progress = import_module(FORMATS[arguments.format]), reading_progress(len(records))
    write: Callable[[Outcome], Part] = partial(module.part, checker.scheme)
    standings: set[str] = set()

    def written(checked: Outcome) -> _Written:
        # Each is written before it is logged, so that the log never has a decision that could not be printed.
        outcome, part = checked.try_step(write)
        return outcome if arguments.log else None, part

    def shown(parts: Iterator[Part]) -> Iterator[Part]:
        for part in reported(parts, len(records)):
            standings.add(part.standing)
            # On a terminal, the only package's error has been said already.
            if part.standing != phrases.NOT_CHECKED or len(records) > 1 or arguments.format != "text":
                yield part

    checking: AbstractContextManager[Iterator[_Written]]
    if len(records) < _LARGE_BATCH:
        checking = nullcontext(map(written, checker.check_all(records, progress, is_desk=bool(arguments.desk))))
    else:
        from prestart.batch import on_all_cores

        checking = on_all_cores(checker, records, written, progress)
    with checking as results:
        parts = _logged(results, arguments.log, checker, write) if arguments.log else (part for _, part in results)
        if arguments.format != "text":
            write_utf8()
        for text in module.document(checker.scheme, shown(parts)):
            print(text, end="", flush=True)
    return max(_STATUSES[standing] for standing in standings)


def _logged(
    results: Iterator[_Written], log: Path, checker: Checker, write: Callable[[Outcome], Part]
) -> Iterator[Part]:
    # Imported here, since a check with no log has no need of SQLite.
    from prestart.log.record import logged

    ours, theirs = tee(results)
    kept = logged(log, checker, (outcome for outcome, _ in theirs if outcome))
    # One whose entry could not be made has an error in place of its report.
    return (part if after is before else write(after) for after, (before, part) in zip(kept, ours, strict=True))
