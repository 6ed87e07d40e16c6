"""A run: one reader's scores on one set, with all that is needed to tell whether two runs can be compared."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import Field, ValidationError

from prestart.eval.scoring.gold import LabelledSet
from prestart.eval.scoring.score import Checked, Mark, PackageScore, score_package
from prestart.facts.config import Model, format_up_to
from prestart.facts.desk import DeskRecord
from prestart.facts.errors import InputError
from prestart.facts.files import read_text

RUN_FORMAT = 2
MAX_RUN_BYTES = 2_000_000_000
# Checks the packages, and yields in their order.
Check = Callable[[Sequence[DeskRecord]], Iterable[Checked]]


class Identity(Model):
    name: str
    digest: str


class Run(Model):
    format: Annotated[int, format_up_to(RUN_FORMAT)]
    set: Identity
    scheme: Identity
    reader: dict[str, Any]
    packages: tuple[PackageScore, ...] = Field(min_length=1)


class Change(NamedTuple):
    package: str
    control: str
    before: Mark | None
    after: Mark | None


def score_set(labelled: LabelledSet, check: Check, reader: dict[str, Any]) -> Run:
    scheme, scores = labelled.scheme, []
    for record, gold, checked in zip(labelled.desk, labelled.golds(), check(labelled.desk), strict=True):
        if checked.package != gold.id:
            raise ValueError(f"the check gave {checked.package} where the desk has {gold.id}")
        scores.append(score_package(gold, checked, scheme, _text_of(record.file)))
    return Run(
        format=RUN_FORMAT,
        set=Identity(name=labelled.name, digest=labelled.digest),
        scheme=Identity(name=f"{scheme.file.id} {scheme.file.version}", digest=scheme.digest),
        reader=reader,
        packages=tuple(scores),
    )


def _text_of(path: Path) -> str:
    """Only to quote beside a miss, so a file that is not plain text is no error."""
    with suppress(InputError):
        return read_text(path)
    return ""


def check_can_save(path: Path) -> None:
    """Asked before scoring, which may be long or paid for. Only an earlier run is written over."""
    if not path.parent.is_dir():
        raise InputError(f"{path}: the run cannot be saved there, since {path.parent} is not a folder")
    if path.is_dir() or (path.is_file() and path.stat().st_size):
        try:
            load_run(path)
        except InputError as error:
            raise InputError(f"{path} is there already and is not a saved run: name another file") from error


def save_run(run: Run, path: Path) -> None:
    try:
        path.write_text(json.dumps(run.model_dump()) + "\n", encoding="utf-8")
    except OSError as error:
        raise InputError(f"{path}: the run cannot be saved there: {error.strerror}") from error


def load_run(path: Path) -> Run:
    refusal = f"{path} is not a run saved by `prestart eval --save`"
    try:
        return Run.model_validate(json.loads(read_text(path, MAX_RUN_BYTES)))
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"])) or "the file"
        raise InputError(f"{refusal}: {where}: {first['msg'].removeprefix('Value error, ')}") from error
    except (ValueError, RecursionError) as error:
        raise InputError(f"{refusal}: it cannot be read as JSON") from error


def changes(before: Run, after: Run) -> list[Change]:
    """Each row that is marked differently. Runs on different sets are refused."""
    if before.set.digest != after.set.digest:
        first, second = (f"{run.set.name} ({run.set.digest[:12]})" for run in (before, after))
        raise InputError(f"the runs are on different sets, {first} and {second}, so their figures cannot be compared")
    old, new = dict(_marks(before)), dict(_marks(after))
    return [Change(*row, old.get(row), new.get(row)) for row in sorted(old | new) if old.get(row) != new.get(row)]


def newly_released(before: Run, after: Run) -> list[str]:
    """The packages that should be held, were, and no longer are."""
    held = {package.id for package in before.packages if not package.released}
    return [package.id for package in after.packages if package.released and not package.clean and package.id in held]


def _marks(run: Run) -> Iterator[tuple[tuple[str, str], Mark]]:
    for package in run.packages:
        # Reversed, so that a control's first row, which is its answer, wins over a repeat.
        yield from (((package.id, row.control), row.mark) for row in reversed(package.rows))
