"""Errors that a user can put right. The command line prints them with no traceback and exits 2."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches


class PrestartError(Exception):
    """Base of every error that names its cause in the user's terms."""


class InputError(PrestartError):
    """A package, desk file, site file or argument that cannot be used."""


class SchemeError(PrestartError):
    """A scheme that does not load."""


@contextmanager
def naming(file: object) -> Iterator[None]:
    """Puts the file's name before the cause of any InputError."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{file}: {error}") from error


@dataclass(frozen=True, slots=True)
class Source:
    """A file's name, as the user would write it, and its text."""

    name: str
    text: str


@dataclass(frozen=True, slots=True)
class Place:
    source: Source
    start: int
    end: int

    @property
    def line(self) -> int:
        return self.source.text.count("\n", 0, self.start) + 1

    @property
    def text(self) -> str:
        return self.source.text[self.start : self.end]

    def underlined(self) -> str:
        text = self.source.text
        line_start = text.rfind("\n", 0, self.start) + 1
        shown = text[line_start:].partition("\n")[0].rstrip().replace("\t", " ")
        column = self.start - line_start
        width = max(1, min(self.end - self.start, len(shown) - column))
        margin = " " * len(str(self.line))
        return (
            f"{margin}--> {self.source.name}:{self.line}:{column + 1}\n"
            f"{self.line} | {shown}\n"
            f"{margin} | {' ' * column}{'^' * width}"
        )


@dataclass(frozen=True, slots=True)
class Problem:
    """One plain sentence, each place involved, and what to try."""

    message: str
    places: Sequence[Place]
    help: str | None = None

    def __str__(self) -> str:
        lines = [self.message, *(place.underlined() for place in self.places)]
        return "\n".join([*lines, f"help: {self.help}"] if self.help else lines)


class ProblemsFound(PrestartError):
    """Faults in a file that a person wrote, all reported at once."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__("\n\n".join(map(str, problems)))
        self.problems = problems


def suggest(name: str, known: Iterable[str]) -> str:
    """The nearest known name, or else the choices."""
    choices = sorted(known)
    by_lower_case = {choice.lower(): choice for choice in choices}
    if close := get_close_matches(name.lower(), by_lower_case, n=1):
        return f"did you mean `{by_lower_case[close[0]]}`?"
    return "choose from " + ", ".join(choices[:15]) + (", ..." if len(choices) > 15 else "")
