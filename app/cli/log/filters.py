"""The options that choose entries of a log."""

import argparse
from dataclasses import fields
from datetime import date
from typing import Any

from prestart.cli.arguments import words
from prestart.facts.errors import InputError
from prestart.log.entry import KINDS, OUTCOMES, Entry
from prestart.log.search import Selection, listing
from prestart.log.store import DecisionLog


def add_filters(parser: argparse.ArgumentParser) -> None:
    only = parser.add_argument_group("filters", "An entry must meet all that are given.")
    only.add_argument("--since", type=_day, metavar="DATE", help="work starts on this day or later")
    only.add_argument("--until", type=_day, metavar="DATE", help="work starts on this day or earlier")
    only.add_argument("--by-logging", action="store_true", help="date entries by when they were logged, in UTC")
    only.add_argument("--package", type=words, metavar="ID", help="the package's id")
    only.add_argument("--asset", type=words, metavar="WORDS", help="whole words of the desk's asset, such as T-212")
    only.add_argument("--rule", type=words, help="a rule or control that fired, or that gave --verdict")
    only.add_argument("--control", type=words, help="a rule or control that has a row, whatever its verdict")
    only.add_argument("--verdict", type=words, help="a row has this verdict")
    only.add_argument("--outcome", choices=OUTCOMES, help="what became of the package")
    only.add_argument("--kind", choices=KINDS, help="the kind of entry")
    only.add_argument(
        "--text", type=words, metavar="WORDS", help="each is in the id, number, asset, job, name or reason"
    )


def selection_from(arguments: argparse.Namespace) -> Selection:
    if arguments.since and arguments.until and arguments.since > arguments.until:
        raise InputError(f"--since {arguments.since} is after --until {arguments.until}")
    given: dict[str, Any] = vars(arguments) | {"numbers": tuple(getattr(arguments, "numbers", ()))}
    return Selection(**{field.name: given[field.name] for field in fields(Selection)})


def chosen_numbers(log: DecisionLog, arguments: argparse.Namespace) -> list[int]:
    return [listed.number for listed in listing(log, selection_from(arguments), arguments.last)]


def chosen_entry(log: DecisionLog, arguments: argparse.Namespace, option: str) -> Entry:
    numbers = chosen_numbers(log, arguments)
    if len(numbers) != 1:
        raise InputError(f"{option} is about one entry, and {len(numbers):,} were chosen: give its number")
    return log.entry(numbers[0])


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text.strip().replace("/", "-"))
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a date with the year first, such as 2026-09-17") from None
