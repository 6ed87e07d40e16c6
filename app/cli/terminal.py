"""Writing to a terminal: exit statuses, colour, progress, and keeping a package's text as text."""

import io
import os
import sys
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import TypeVar

from prestart.render.safe import one_line as one_line
from prestart.render.safe import printable as printable

NOTHING_FOUND, FOUND, COULD_NOT_RUN = 0, 1, 2
STYLES = {"bold": "1", "dim": "2", "red": "1;31", "green": "32", "yellow": "1;33"}

Item = TypeVar("Item")


def say(text: str = "", indent: int = 0, label: str = "", style: str = "bold") -> None:
    lead = f"{styled(label, style)} " if label else ""
    print(lead + textwrap.indent(printable(text), " " * indent), flush=True)


def complain(message: str) -> None:
    print(f"prestart: {printable(message)}", file=sys.stderr)


def write_utf8() -> None:
    """For a file format, whose bytes must not follow the terminal's locale."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")


def wants_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def styled(text: str, style: str) -> str:
    return f"\x1b[{STYLES[style]}m{text}\x1b[0m" if wants_colour() else text


def with_progress(items: Iterable[Item], total: int, doing: str) -> Iterator[Item]:
    """Shows a bar on standard error, if that is a terminal. It is lifted while the caller prints."""
    if total < 2 or not sys.stderr.isatty():
        yield from items
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = [*Progress.get_default_columns(), MofNCompleteColumn()]
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(doing, total=total)
        for item in items:
            bar.advance(task)
            if sys.stdout.isatty():
                bar.stop()
            yield item
            bar.start()


def print_lines(lines: Iterable[str]) -> None:
    """Many at a time, which is far quicker for a long listing."""
    waiting = iter(lines)
    while some := list(islice(waiting, 1_000)):
        print("\n".join(some))


def aligned(table: Sequence[Sequence[object]]) -> list[str]:
    rows = [[one_line(str(cell)) for cell in row] for row in table]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    header, *lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
    return [styled(header, "bold"), *lines]
