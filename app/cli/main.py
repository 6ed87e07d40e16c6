"""The `prestart` command. Exit status: 0 nothing found, 1 held or something found, 2 could not run."""

import argparse
import atexit
import gc
import io
import logging
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from prestart.cli.arguments import actions_of
from prestart.cli.terminal import COULD_NOT_RUN, complain
from prestart.facts.crashes import CRASH_LOG, TRACEBACK_VARIABLE, crash_of
from prestart.facts.errors import PrestartError

# Each module has add_arguments(parser) and run(arguments). Only the one that is asked for is imported.
COMMANDS = {
    "check": ("prestart.cli.check", "give one verdict for each control that a package requires"),
    "serve": ("prestart.cli.serve", "open the permit desk in a browser, with a JSON API"),
    "user": ("prestart.cli.user", "add, list or disable the desk's accounts, or change a password or role"),
    "token": ("prestart.cli.tokens", "add, list or revoke the tokens with which programs use the desk"),
    "why": ("prestart.cli.why", "explain one control's verdict, down to the quoted lines"),
    "query": ("prestart.cli.query", "ask a question of a package, a desk or a decision log"),
    "log": ("prestart.cli.log.command", "list, show, verify, replay or count the entries of a decision log"),
    "scheme": ("prestart.cli.scheme.command", "copy, lint, test, fuzz, prove, compare or mutate a scheme"),
    "form": ("prestart.cli.form", "teach a site's own form from its blank, test it and approve it"),
    "site": ("prestart.cli.site", "draft a site file, with words for the answers that were not understood"),
    "model": ("prestart.cli.model", "examine a language model, which clears nothing until it has passed"),
    "corpus": ("prestart.cli.corpus", "generate a set of invented packages with known verdicts"),
    "eval": ("prestart.cli.evaluate", "score the reader on a set whose verdicts are known"),
    "bench": ("prestart.cli.bench", "race the engines, clingo and Rego against plain Python"),
}
_INTERRUPTED = 130


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        print("prestart", import_module("importlib.metadata").version("prestart"))
        parser.exit()


def _parser(command: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="prestart",
        description="Checks that a permit package carries every control that its hazards require. "
        "A person confirms the report: prestart never authorises work.",
        epilog="Exit status: 0 nothing found, 1 held or something found, 2 could not run.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    add_command = actions_of(parser, "command")
    for name, (module, summary) in COMMANDS.items():
        own = add_command(name, summary)
        if name == command:
            import_module(module).add_arguments(own)
    return parser


def _start_quickly() -> None:
    """Settings for a process that is ours alone."""
    # What is made at start-up is kept to the end, so collecting finds little, and at exit nothing that matters.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    # pydantic would search every installed package for plug-ins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")


def main(argv: Sequence[str] | None = None) -> int:
    if argv is None:
        _start_quickly()
    words = list(sys.argv[1:] if argv is None else argv)
    if os.environ.get(TRACEBACK_VARIABLE):
        CRASH_LOG.setLevel(logging.DEBUG)
        CRASH_LOG.handlers = [logging.StreamHandler()]
    arguments = None
    try:
        arguments = _parser(next(iter(words), None)).parse_args(words)
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")
        status: int = import_module(COMMANDS[arguments.command][0]).run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader has gone, as with `| head`. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return COULD_NOT_RUN
    except (PrestartError, OSError) as error:
        complain(str(error))
        return COULD_NOT_RUN
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BaseException as error:
        # argparse exits for --help and for bad usage. Left to Python, anything else could exit 1, which means held.
        if isinstance(error, SystemExit) and (arguments is None or error.code == COULD_NOT_RUN):
            raise
        complain(str(crash_of("the command stopped", error)))
        return COULD_NOT_RUN
    return status
