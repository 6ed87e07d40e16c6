"""The options that choose entries of a log."""

import argparse
import re
from dataclasses import fields
from datetime import date
from typing import Any

from prestart.facts.errors import InputError
from prestart.log.entry import KINDS, OUTCOMES
from prestart.log.search import Selection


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


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text.strip().replace("/", "-"))
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a date with the year first, such as 2026-09-17") from None


def words(text: str) -> str:
    if not text.strip():
        raise argparse.ArgumentTypeError("it is blank")
    return text


def count(text: str) -> int:
    if not re.fullmatch(r"0*[1-9][0-9]{0,17}", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)
