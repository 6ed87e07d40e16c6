"""`prestart query --log`"""

import argparse
import re
import sys
from dataclasses import fields
from pathlib import Path

from prestart.checking.setup import scheme_for
from prestart.cli.arguments import count
from prestart.cli.log.filters import add_filters, selection_from
from prestart.cli.terminal import NOTHING_FOUND, aligned, complain, one_line
from prestart.facts.errors import InputError, suggest
from prestart.facts.plurals import counted
from prestart.facts.site import scheme_named_in
from prestart.log.questions.asking import ask
from prestart.log.questions.downloads import answer_file
from prestart.log.search import Selection, numbers_of
from prestart.log.serialise import texts_from
from prestart.log.store import DecisionLog
from prestart.rules.load import load_scheme, scheme_folder, scheme_texts
from prestart.rules.questions import NAME, Question, load_questions, question_files


def add_arguments(parser: argparse.ArgumentParser) -> None:
    own = parser.add_argument_group("the log", "With --log and no QUERY, the saved questions are listed.")
    own.add_argument("--log", type=Path, metavar="FILE", help="ask the decisions that stood in this decision log")
    own.add_argument("--param", action="append", default=[], metavar="NAME=VALUE", help="for a saved question")
    own.add_argument("--replaced", action="store_true", help="ask replaced decisions too, and mark them")
    own.add_argument("--last", type=count, metavar="N", help="only the newest N entries of those chosen")
    add_filters(parser)


def refuse_log_options(arguments: argparse.Namespace) -> None:
    """Ignored, a filter would give an answer that seemed narrower than it is."""
    given = [*_filters(arguments), *(name for name in ("param", "replaced") if getattr(arguments, name))]
    if given := given + ["format xlsx"] * (arguments.format == "xlsx"):
        raise InputError(f"--{given[0].replace('_', '-')} needs --log")


def run(arguments: argparse.Namespace) -> int:
    if arguments.start or arguments.desk or not all(re.fullmatch("[0-9]{1,18}", str(it)) for it in arguments.files):
        raise InputError("--log gives the decisions, so it takes entry numbers, and no FILE, --start or --desk")
    arguments.numbers = [int(str(each)) for each in arguments.files]
    if arguments.format == "xlsx" and sys.stdout.isatty():
        raise InputError("a workbook is not for a terminal: add > answer.xlsx")
    selection = selection_from(arguments)
    with DecisionLog(arguments.log) as log:
        for number in selection.numbers:
            log.entry(number)
        if arguments.query is None:
            _list(_saved(log, arguments))
            return NOTHING_FOUND
        question = _question(log, arguments)
        answer = ask(
            log,
            question,
            _parameters(arguments.param),
            numbers_of(log, selection)[-(arguments.last or 0) :],
            with_replaced=arguments.replaced,
            otherwise=lambda: load_scheme(scheme_for(arguments.scheme, arguments.site)),
        )
    if arguments.format == "text":
        said = map(one_line, filter(None, [f"{answer_count(len(answer.rows))}.", answer.why_not, *answer.coverage()]))
        print(*aligned(answer.table()) if answer.rows else (), *said, sep="\n")
        return NOTHING_FOUND
    sys.stdout.buffer.write(answer_file(answer, arguments.format, _filters(arguments)))
    if arguments.format == "csv":
        for line in answer.coverage():
            complain(line)
    return NOTHING_FOUND


def answer_count(answers: int) -> str:
    return counted(answers, "answer") if answers else "No answers"


def _filters(arguments: argparse.Namespace) -> dict[str, str]:
    given = {name: getattr(arguments, name, None) for name in (*(each.name for each in fields(Selection)), "last")}
    return {name: str(value) for name, value in given.items() if value}


def _question(log: DecisionLog, arguments: argparse.Namespace) -> Question:
    """No query is a bare name, so a bare name is a saved question's."""
    name = arguments.query.strip().lower()
    if not NAME.fullmatch(name):
        return Question(query=arguments.query)
    if name not in (saved := _saved(log, arguments)):
        raise InputError(f"`{arguments.query}` is neither a query nor a saved question: {suggest(name, saved)}")
    return saved[name]


def _saved(log: DecisionLog, arguments: argparse.Namespace) -> dict[str, Question]:
    """With no scheme named, those of the scheme of the log's newest entry."""
    newest = log.rows("SELECT scheme_part FROM listing WHERE scheme_part != '' ORDER BY number DESC LIMIT 1")
    if newest and not (arguments.scheme or (arguments.site and scheme_named_in(arguments.site))):
        return load_questions(question_files(texts_from(log.kept(newest[0][0])), None, arguments.site))
    name = scheme_for(arguments.scheme, arguments.site)
    return load_questions(question_files(scheme_texts(name), scheme_folder(name), arguments.site))


def _list(saved: dict[str, Question]) -> None:
    rows = [
        (name, each.title, " ".join(f"{key}={it.default or it.type.upper()}" for key, it in each.parameters.items()))
        for name, each in saved.items()
    ]
    print(*aligned([("name", "asks for", "--param"), *rows]), sep="\n")


def _parameters(pairs: list[str]) -> dict[str, str]:
    typed = {}
    for pair in pairs:
        name, sign, value = pair.partition("=")
        if not sign or name.strip().lower() in typed:
            raise InputError(f"--param takes each NAME=VALUE once, such as minutes=45, and not `{pair}`")
        typed[name.strip().lower()] = value
    return typed
