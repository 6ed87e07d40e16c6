"""The options of every command that checks packages."""

import argparse
import logging
from pathlib import Path
from typing import Any

from prestart.api import USAGE_LOG, Checker
from prestart.cli.terminal import complain
from prestart.engine.backends.choice import DEFAULT_ENGINE, ENGINES
from prestart.facts.errors import InputError
from prestart.rules.load import DEFAULT_SCHEME


def add_site_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--scheme", metavar="NAME|DIR", help=f"the rulebook (the site file's, or {DEFAULT_SCHEME})")
    parser.add_argument("--site", type=Path, metavar="FILE", help="the site's zone, date order and own words")
    parser.add_argument("--forms", type=Path, action="append", metavar="DIR", help="a folder of taught forms")


def add_checker_options(parser: argparse.ArgumentParser) -> None:
    add_site_options(parser)
    parser.add_argument(
        "--engine", choices=list(ENGINES), default=DEFAULT_ENGINE, help="the same report; compiled is faster"
    )
    add_model_options(parser, "A document that code leaves in doubt is sent to each model named.")


def add_model_options(parser: argparse.ArgumentParser, purpose: str) -> None:
    models = parser.add_argument_group("models", purpose)
    models.add_argument("--model", action="append", default=[], metavar="NAME", help="provider/model; two are compared")
    models.add_argument("--advisory-model", action="append", default=[], metavar="NAME", help="one that clears nothing")
    models.add_argument("--api-base", action="append", default=[], metavar="URL", help="their server, or one for each")
    models.add_argument("--max-calls", type=int, metavar="N", help="the most calls that this run may make")
    models.add_argument("--no-cache", action="store_true", help="neither use nor keep replies on disk")


def checker_from(arguments: argparse.Namespace) -> Checker:
    USAGE_LOG.handlers = [_ToTerminal()]
    USAGE_LOG.setLevel(logging.INFO)
    return checker_with_notices(arguments, models=model_settings(arguments), engine=arguments.engine)


def checker_with_notices(arguments: argparse.Namespace, **settings: Any) -> Checker:
    checker = Checker(scheme=arguments.scheme, site=arguments.site, forms=arguments.forms, **settings)
    for notice in checker.notices:
        complain(notice)
    return checker


class _ToTerminal(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        complain(record.getMessage())


def model_settings(arguments: argparse.Namespace) -> dict[str, Any]:
    readers = [{"name": name} for name in arguments.model]
    readers += [{"name": name, "advisory": True} for name in arguments.advisory_model]
    servers = arguments.api_base * len(readers) if len(arguments.api_base) == 1 else arguments.api_base
    if arguments.api_base and (not readers or len(servers) != len(readers)):
        raise InputError("give --api-base with --model: once for all the models, or once for each")
    for reader, server in zip(readers, servers, strict=False):
        reader["api_base"] = server
    given = {
        "readers": readers or None,
        "max_calls": arguments.max_calls,
        "cache": False if arguments.no_cache else None,
    }
    return {key: value for key, value in given.items() if value is not None}
