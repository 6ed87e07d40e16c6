"""Saved questions: queries with a title and parameters, in questions.yaml. They are no part of a scheme's digest."""

import re
from collections.abc import Hashable, Iterable, Mapping
from fractions import Fraction
from pathlib import Path
from typing import Annotated

from pydantic import StringConstraints

from prestart.facts.config import Config, Model, format_up_to
from prestart.facts.errors import InputError, Problem, ProblemsFound, suggest
from prestart.facts.shape import Name
from prestart.facts.values import MINUTE, exact, parse_date, parse_number
from prestart.rules.language.check import each_checked
from prestart.rules.language.terms import refuse
from prestart.rules.load import SchemeTexts, scheme_folder, shipped_schemes
from prestart.rules.log_predicates import log_predicates
from prestart.rules.program import Column, Predicate
from prestart.rules.query import Query, check_query
from prestart.rules.scheme import Scheme

QUESTIONS_FORMAT = 1
QUESTIONS_FILE = "questions.yaml"
NAME = re.compile(r"^[a-z][a-z0-9_-]*$")
WORDS = "words"
_EVERY_SCHEME = Path(__file__).with_name("schemes")
# What clauses see of each type of parameter. Any other type is a vocabulary.
_SEEN_AS = {"minutes": "duration", "number": "number", "date": "date", WORDS: "text"}


class Parameter(Model):
    label: str
    type: str
    default: str = ""

    def values(self, typed: str, scheme: Scheme) -> list[Hashable]:
        """What was typed, as clauses see it. A blank choice is every value."""
        typed = " ".join(typed.split()) or self.default
        if self.type == WORDS:
            return [*typed.casefold().split()]
        if self.type not in _SEEN_AS:
            labels = scheme.shape.vocabularies[self.type].values
            wanted = typed.casefold()
            if chosen := [it for it in labels if not typed or wanted in (it.casefold(), labels[it].casefold())]:
                return [*chosen]
            raise InputError(f"{self.label}: `{typed}` is not a known {self.type}: {suggest(typed, labels)}")
        if not typed:
            raise InputError(f"{self.label}: give a value")
        try:
            if self.type == "minutes":
                return [exact(Fraction(parse_number(re.sub(r"(?i)\s*min(ute)?s?$", "", typed))) * MINUTE)]
            return [exact(parse_date(typed) if self.type == "date" else parse_number(typed))]
        except ValueError as error:
            raise InputError(f"{self.label}: {error}") from error


class Question(Model):
    """One that is typed, and not saved, has only its query."""

    title: str = ""
    about: str = ""
    parameters: dict[Name, Parameter] = {}
    query: str
    # The variables to show, each with its heading. With none, all are shown under their own names.
    columns: dict[str, str] = {}

    @property
    def needs_typing(self) -> bool:
        """A blank choice, or no words, means any. A figure or a date has to be given."""
        return any(it.type in _SEEN_AS and it.type != WORDS and not it.default for it in self.parameters.values())

    def checked(self, scheme: Scheme) -> Query:
        given, types = log_predicates(), [*_SEEN_AS, *scheme.shape.vocabularies]
        for name, each in self.parameters.items():
            if each.type not in types:
                refuse(f"`{each.type}` is not a type of parameter", help=suggest(each.type, types))
            given.append(Predicate(f"asked_{name}", (Column("value", _SEEN_AS.get(each.type, each.type)),), "package"))
        query = check_query(self.query, scheme, given)
        for name in self.columns:
            if name not in query.columns:
                refuse(f"the column `{name}` is not a variable of the query", help=suggest(name, query.columns))
        return query

    def arguments(self, typed: Mapping[str, str], scheme: Scheme) -> dict[str, list[Hashable]]:
        for name in typed:
            if name not in self.parameters:
                hint = suggest(name, self.parameters) if self.parameters else "it has none"
                raise InputError(f"`{name}` is not a parameter of this question: {hint}")
        return {name: each.values(typed.get(name, ""), scheme) for name, each in self.parameters.items()}


class _File(Model):
    format: Annotated[int, format_up_to(QUESTIONS_FORMAT)]
    questions: dict[Annotated[str, StringConstraints(pattern=NAME.pattern)], Question] = {}


def question_files(texts: SchemeTexts, folder: Path | None, site: Path | None = None) -> list[Path]:
    """Every scheme's, those of the shipped scheme, those in the scheme's folder, and those beside the site file."""
    shipped = (texts.base or texts).name
    folders = [_EVERY_SCHEME, scheme_folder(shipped) if shipped in shipped_schemes() else None, folder]
    paths = (each / QUESTIONS_FILE for each in (*folders, site and site.parent) if each)
    return [path for path in dict.fromkeys(paths) if path.is_file()]


def load_questions(files: Iterable[Path]) -> dict[str, Question]:
    """By name. One in a later file takes the place of one of the same name."""
    return {name: question for name, (question, _) in _written(files).items()}


def check_questions(files: Iterable[Path], scheme: Scheme) -> None:
    def check(name: str, question: Question, config: Config) -> None:
        place = config.place(["questions", name], key=True)
        try:
            read = question.checked(scheme).own.reads
            for key, each in question.parameters.items():
                if f"asked_{key}" not in read:
                    refuse(f"the query does not use the parameter `{key}`", help=f"write asked_{key}(Value)")
                if each.default:
                    each.values("", scheme)
        except ProblemsFound as found:
            problems = (Problem(it.message, [place, *it.places], it.help) for it in found.problems)
            raise ProblemsFound(*problems) from found
        except InputError as error:
            refuse(str(error), place)

    each_checked(_written(files).items(), lambda pair: check(pair[0], *pair[1]))


def _written(files: Iterable[Path]) -> dict[str, tuple[Question, Config]]:
    found = {}
    for path in files:
        config = Config.read(path)
        for name, question in config.validate(_File).questions.items():
            if not question.title.strip():
                refuse(f"`{name}` has no `title`", config.place(["questions", name], key=True))
            found[name] = question, config
    return found
