"""A targets file: the least or most that each figure may be on a set."""

import math
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any, Self

from pydantic import AliasChoices, BeforeValidator, Field, model_validator

from prestart.eval.scoring.figures import FIGURES, Ratio, figures
from prestart.eval.scoring.gold import describe, matches
from prestart.eval.scoring.run import Run
from prestart.facts.config import Config, Model, format_up_to
from prestart.facts.errors import Problem, ProblemsFound, suggest
from prestart.facts.tree import Tree

TARGETS_FORMAT = 1
Values = Annotated[tuple[str, ...], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]
_TARGET = re.compile(r"[0-9]{1,9}|(100(\.0{1,9})?|[0-9]{1,2}(\.[0-9]{1,9})?) ?%")


class SetSource(Model):
    """A folder, relative to the targets file, or a set to generate."""

    folder: Path | None = None
    count: int | None = None
    seed: int | None = None

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if self.model_fields_set not in ({"folder"}, {"count", "seed"}):
            raise ValueError("give either a folder, or a count and a seed")
        return self


class Group(Model):
    """Targets on the same packages."""

    set: str
    where: dict[str, Values] = {}
    at_least: dict[str, str] = {}
    at_most: dict[str, str] = {}

    def targets(self) -> Iterator[tuple[str, str, str]]:
        """Each as its side, its figure and its value."""
        for side, targets in (("at_least", self.at_least), ("at_most", self.at_most)):
            yield from ((side, figure, target) for figure, target in targets.items())


class TargetsFile(Model):
    format: Annotated[int, format_up_to(TARGETS_FORMAT)]
    sets: dict[str, SetSource]
    # Stored files may have either key.
    targets: tuple[Group, ...] = Field(min_length=1, validation_alias=AliasChoices("targets", "bars"))


@dataclass(frozen=True)
class TargetResult:
    packages: str
    figure: str
    side: str
    target: str
    measured: Ratio

    @property
    def margin(self) -> int:
        """How many rows or packages there are to spare. Below zero, the target is missed by that many."""
        target = _as_count(self.target, self.measured.of)
        count = self.measured.count
        return count - math.ceil(target) if self.side == "at_least" else math.floor(target) - count

    def to_json(self) -> dict[str, Any]:
        return {
            "set": self.packages,
            "figure": self.figure,
            self.side: self.target,
            **self.measured.model_dump(),
            "margin": self.margin,
        }


def _as_count(target: str, of: int) -> Fraction:
    return Fraction(target.removesuffix("%").strip()) * of / 100 if target.endswith("%") else Fraction(target)


def measure_targets(
    path: Path, score: Callable[[Path], Run], build: Callable[[Path, int, int], None]
) -> list[TargetResult]:
    """`build` writes a generated set, given a folder, a count and a seed. Each set is scored once."""
    config = Config.read(path)
    file = config.validate(TargetsFile)
    key = "bars" if any(key.text == "bars" for key, _ in config.tree.pairs) else "targets"
    groups = {(key, index): group for index, group in enumerate(file.targets)}
    problems = [problem for at, group in groups.items() for problem in _problems(group, file, config, at)]
    if problems := list(_blanks(config.tree, config)) or problems:
        raise ProblemsFound(*problems)
    runs = {}
    for name in dict.fromkeys(group.set for group in file.targets):
        source = file.sets[name]
        if source.folder:
            runs[name] = score(path.parent / source.folder)
        else:
            with TemporaryDirectory() as scratch:
                build(Path(scratch, "generated"), source.count or 0, source.seed or 0)
                runs[name] = score(Path(scratch, "generated"))
    return [result for at, group in groups.items() for result in _results(group, runs[group.set], config, at)]


def _blanks(tree: Tree, config: Config) -> Iterator[Problem]:
    """Elsewhere a blank key takes its default. Here it would drop a target in silence."""
    for key, value in tree.pairs:
        if value.text is None and value.children is None:
            yield Problem(f"`{key.text}` has no value", [config.at(key)])
    for child in tree.children or ():
        yield from _blanks(child, config)


def _problems(group: Group, file: TargetsFile, config: Config, at: tuple[str, int]) -> Iterator[Problem]:
    place = config.place([*at, "set"])
    if group.set not in file.sets:
        yield Problem(f"`{group.set}` is not listed under `sets`", [place], suggest(group.set, file.sets))
    if not group.at_least and not group.at_most:
        yield Problem("this entry states no target", [place], "add at_least or at_most")
    for side, figure, target in group.targets():
        key = (*at, side, figure)
        if figure not in FIGURES:
            yield Problem(f"`{figure}` is not a figure", [config.place(key, key=True)], suggest(figure, FIGURES))
        if not _TARGET.fullmatch(target):
            hint = "give a count such as 7, or a share from 0% to 100%"
            yield Problem(f"`{target}` is not a target", [config.place(key)], hint)


def _results(group: Group, run: Run, config: Config, at: tuple[str, int]) -> Iterator[TargetResult]:
    measured = figures(package for package in run.packages if matches(package.tags, group.where))
    name = f"{group.set} {describe(group.where)}".strip()
    for side, figure, target in group.targets():
        if not measured[figure].of:
            place = config.place([*at, side, figure], key=True)
            hint = "a target on nothing cannot fail: check `where` against the keys in gold.jsonl"
            raise ProblemsFound(Problem(f"{name} has nothing to measure `{figure}` on", [place], hint))
        yield TargetResult(name, figure, side, target, measured[figure])
