"""Pieces of argument parsers that several commands use. It imports nothing slow."""

import argparse
import re
from collections.abc import Callable

AddAction = Callable[[str, str], argparse.ArgumentParser]


def actions_of(command: argparse.ArgumentParser, dest: str = "action") -> AddAction:
    """A function that adds a subcommand, given its name and its summary."""
    actions = command.add_subparsers(dest=dest, required=True, metavar=dest.upper())
    return lambda name, summary: actions.add_parser(name, help=summary, description=summary, allow_abbrev=False)


def words(text: str) -> str:
    if not text.strip():
        raise argparse.ArgumentTypeError("it is blank")
    return text


def count(text: str) -> int:
    if not re.fullmatch(r"0*[1-9][0-9]{0,17}", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)
