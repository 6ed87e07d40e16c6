"""Every error of a scheme, its cases, its invariants and its saved questions, all at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from prestart.eval.authoring.cases.load import load_cases
from prestart.eval.authoring.cases.run import read_cases
from prestart.eval.authoring.invariants import load_invariants, shown_name
from prestart.facts.errors import PrestartError, ProblemsFound, Source
from prestart.facts.files import read_text
from prestart.rules.language.check import MAX_CHARACTERS
from prestart.rules.language.parse import parse
from prestart.rules.load import load_scheme, scheme_folder, scheme_texts
from prestart.rules.questions import check_questions, question_files
from prestart.rules.scheme import Scheme


def load_with_errors(name: str, site: Path | None) -> tuple[Scheme | None, list[str]]:
    folder = scheme_folder(name)
    errors: list[str] = []
    scheme, definitions = None, []
    with _collecting(errors):
        scheme = load_scheme(name)
    if not scheme:
        # Syntax needs nothing else to have loaded.
        for path in sorted([*folder.glob("[!.]*.[dD][lL]"), *folder.glob("tests/[!.]*.[dD][lL]")]):
            with _collecting(errors):
                source = Source(f"{shown_name(folder)}/{path.relative_to(folder).as_posix()}", read_text(path))
                errors += map(str, parse(source).problems if len(source.text) <= MAX_CHARACTERS else ())
    with _collecting(errors):
        definitions = load_cases(folder)
    if scheme:
        with _collecting(errors):
            load_invariants(folder, scheme)
        with _collecting(errors):
            read_cases(scheme, definitions)
        with _collecting(errors):
            if site:
                read_text(site)
            check_questions(question_files(scheme_texts(name), folder, site), scheme)
    return scheme, list(dict.fromkeys(errors))


@contextmanager
def _collecting(errors: list[str]) -> Iterator[None]:
    try:
        yield
    except PrestartError as error:
        found = error.__cause__ if isinstance(error.__cause__, ProblemsFound) else error
        errors += map(str, found.problems) if isinstance(found, ProblemsFound) else [str(error)]
