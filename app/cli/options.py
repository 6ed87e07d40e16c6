"""The options of every command that checks packages."""

import argparse
from pathlib import Path

from prestart.api import Checker
from prestart.rules.load import DEFAULT_SCHEME


def add_checker_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--scheme", default=DEFAULT_SCHEME, metavar="NAME|DIR", help="the rulebook (%(default)s)")
    parser.add_argument("--site", type=Path, metavar="FILE", help="the site's zone, date order and own words")


def checker_from(arguments: argparse.Namespace) -> Checker:
    return Checker(scheme=arguments.scheme, site=arguments.site)
