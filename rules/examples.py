"""A scheme's own tests: the example readings in its tests/*.yaml, with the verdicts and reasons that they must get."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import field_validator

from prestart.facts.config import Config, Model, check_format
from prestart.facts.errors import Place, Source, suggest
from prestart.facts.files import read_text
from prestart.facts.tree import Tree
from prestart.rules.check import each_checked
from prestart.rules.scheme import VerdictName
from prestart.rules.terms import refuse

EXAMPLES_FORMAT = 1


class Expected(Model):
    verdict: VerdictName
    # Words that the row's sentence must hold.
    why: str = ""
    # Words for each step of its cure, which is read as "what (who)".
    cure: tuple[str, ...] | None = None


class _Case(Model):
    start: str | None = None
    # Replaces these keys of the file's reading.
    reading: dict[str, Any] = {}
    without: tuple[str, ...] = ()
    # `any` is for a case that need only keep the scheme's properties and invariants.
    expect: dict[str, Expected] | None
    rows: tuple[str, ...] | None = None
    advice: tuple[str, ...] | None = None
    asset: str | None = None

    @field_validator("expect", mode="before")
    @classmethod
    def _any(cls, written: Any) -> Any:
        return None if written == "any" else written


class _ExamplesFile(Model):
    format: int
    start: str | None = None
    reading: dict[str, Any] = {}
    cases: dict[str, _Case]

    @field_validator("format")
    @classmethod
    def _readable(cls, version: int) -> int:
        return check_format(version, EXAMPLES_FORMAT)


@dataclass(frozen=True)
class Example:
    name: str
    place: Place
    start: str | None
    # In the shape of a reading's JSON.
    reading: dict[str, Any]
    # By control, or `control/subject`. Every row that is not named must be SATISFIED. None is `any`.
    expect: dict[str, Expected] | None
    # Every row of the report, where the case cares that there is no other.
    rows: tuple[str, ...] | None
    # Words for each piece of advice.
    advice: tuple[str, ...] | None
    # The desk's.
    asset: str | None


def load_examples(scheme_folder: Path) -> list[Example]:
    paths = sorted(path for path in scheme_folder.glob("tests/[!.]*") if path.suffix.lower() in (".yaml", ".yml"))
    return [example for examples in each_checked(paths, _examples_in) for example in examples]


def _examples_in(path: Path) -> list[Example]:
    config = Config.parse(Source(str(path), read_text(path)))
    file = config.validate(_ExamplesFile)
    examples = []
    for name, case in file.cases.items():
        for position, removed in enumerate(case.without):
            if removed not in file.reading:
                place = config.place(["cases", name, "without", position])
                refuse(f"this file's reading has no `{removed}`", place, help=suggest(removed, file.reading))
        for key, value in _at(config.tree, "cases", name, "reading").pairs:
            if value.text is None and value.children is None and key.text in file.reading:
                hint = f"to remove it, write `without: [{key.text}]`"
                refuse(f"`{key.text}` is blank, so the case would keep this file's", config.at(key), help=hint)
        kept = {key: value for key, value in file.reading.items() if key not in case.without}
        examples.append(
            Example(
                name=f"{path.stem}: {name}",
                place=config.place(["cases", name], key=True),
                start=case.start or file.start,
                reading=kept | case.reading,
                expect=case.expect,
                rows=case.rows,
                advice=case.advice,
                asset=case.asset,
            )
        )
    return examples


def _at(tree: Tree, *path: str) -> Tree:
    for step in path:
        tree = next((value for key, value in tree.pairs if key.text == step), Tree(0, 0))
    return tree
