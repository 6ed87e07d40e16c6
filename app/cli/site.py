"""`prestart site draft`"""

import argparse
from pathlib import Path

from prestart.cli.arguments import actions_of
from prestart.cli.options import add_site_options, checker_with_notices
from prestart.cli.terminal import NOTHING_FOUND
from prestart.facts.errors import InputError
from prestart.teaching.site_draft import draft_site


def add_arguments(parser: argparse.ArgumentParser) -> None:
    summary = "write a site file that suggests words for the answers that were not understood"
    draft = actions_of(parser)("draft", summary)
    draft.add_argument("files", nargs="+", type=Path, metavar="FILE", help="filled-in permits from the site")
    add_site_options(draft)
    draft.add_argument("-o", "--output", type=Path, metavar="FILE", help="a new file to write (default: print it)")


def run(arguments: argparse.Namespace) -> int:
    checker = checker_with_notices(arguments)
    if checker.lexicon.reads_statements:
        raise InputError(f"{checker.scheme.file.id} reads specifications, which have no answers to draft words from")
    text = draft_site(arguments.files, checker)
    if arguments.output is None:
        print(text, end="")
        return NOTHING_FOUND
    try:
        with arguments.output.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError as error:
        raise InputError(f"{arguments.output} exists already, and is left as it is") from error
    return NOTHING_FOUND
