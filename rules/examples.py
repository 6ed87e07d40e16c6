"""A scheme's own tests: the example readings in its tests/*.yaml, with the verdicts and reasons that they must get."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import field_validator

from prestart.facts.config import Config, Model, check_format
from prestart.facts.errors import Source, suggest
from prestart.facts.files import read_text
from prestart.rules.scheme import VerdictName
from prestart.rules.terms import refuse

EXAMPLES_FORMAT = 1


class Expected(Model):
    verdict: VerdictName
    # Words that the row's sentence must hold.
    why: str


class _Case(Model):
    start: str | None = None
    # Replaces these keys of the file's reading.
    reading: dict[str, Any] = {}
    without: tuple[str, ...] = ()
    expect: dict[str, Expected]


class _ExamplesFile(Model):
    format: int
    start: str
    reading: dict[str, Any] = {}
    cases: dict[str, _Case]

    @field_validator("format")
    @classmethod
    def _readable(cls, version: int) -> int:
        return check_format(version, EXAMPLES_FORMAT)


@dataclass(frozen=True)
class Example:
    name: str
    start: str
    # In the shape of a reading's JSON.
    reading: dict[str, Any]
    # By control, or `control/subject`. Every row that is not named must be SATISFIED.
    expect: dict[str, Expected]


def load_examples(scheme_folder: Path) -> list[Example]:
    return [example for path in sorted(scheme_folder.glob("tests/*.yaml")) for example in _examples_in(path)]


def _examples_in(path: Path) -> list[Example]:
    config = Config.parse(Source(str(path), read_text(path)))
    file = config.validate(_ExamplesFile)
    examples = []
    for name, case in file.cases.items():
        for position, key in enumerate(case.without):
            if key not in file.reading:
                place = config.place(["cases", name, "without", position])
                refuse(f"this file's reading has no `{key}`", place, help=suggest(key, file.reading))
        kept = {key: value for key, value in file.reading.items() if key not in case.without}
        examples.append(Example(f"{path.stem}: {name}", case.start or file.start, kept | case.reading, case.expect))
    return examples
