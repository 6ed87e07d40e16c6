"""A batch between its two passes: each package read once and stored, and an index of where their work meets."""

import pickle
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from prestart.checking.spool import Pickled, Spool
from prestart.engine.conflicts.neighbours import Neighbours
from prestart.engine.conflicts.summary import Summary
from prestart.engine.inputs.context import Context
from prestart.engine.report import Report
from prestart.facts.crashes import Crash
from prestart.facts.desk import DeskRecord
from prestart.facts.errors import PrestartError
from prestart.facts.reading import Reading
from prestart.rules.scheme import Scheme


class Package(NamedTuple):
    """Read, and not yet decided. It has a reading or else an error."""

    record: DeskRecord
    document: bytes | None
    reading: Reading | None = None
    start: datetime | None = None
    # Without the other permits.
    context: Context | None = None
    error: str | None = None
    seconds: float = 0
    # What it tells them, once that has been worked out.
    summary: Summary | None = None
    # Whether the error is prestart's own fault.
    crashed: bool = False

    def with_context(self, changes: Mapping[str, object]) -> "Package":
        """What it tells other permits may then differ too."""
        if self.context is None or all(getattr(self.context, name) == value for name, value in changes.items()):
            return self
        return self._replace(
            context=self.context.model_copy(update=changes), summary=self.summary if self.error else None
        )

    def failed(self, error: PrestartError) -> "Package":
        return self._replace(error=str(error), crashed=isinstance(error, Crash))


# A package's report among these neighbours, at this position. None if it cannot be checked.
Decide = Callable[[Package, Neighbours, int], Report | None]


class StoredPackage(NamedTuple):
    """A package between the passes. Only its summary is looked at until it is decided."""

    summary: Summary
    file: str
    package: Pickled[Package]

    @classmethod
    def of(cls, package: Package) -> "StoredPackage":
        assert package.summary
        return cls(package.summary, str(package.record.file), Pickled(pickle.dumps(package._replace(summary=None))))


class Batch:
    def __init__(
        self, scheme: Scheme, packages: Iterable[StoredPackage], decide: Decide, *, is_desk: bool = True
    ) -> None:
        summaries: list[Summary] = []
        files: list[str] = []

        def pickles() -> Iterator[Pickled[Package]]:
            for summary, file, package in packages:
                summaries.append(summary)
                files.append(file)
                yield package

        self.packages = Spool[Package](pickles())
        self.neighbours = neighbours_of(scheme, summaries, files, self.packages, decide, is_desk=is_desk)


def neighbours_of(
    scheme: Scheme,
    summaries: Sequence[Summary],
    files: Sequence[str | Path],
    packages: Sequence[Package] | Spool[Package],
    decide: Decide,
    *,
    is_desk: bool = True,
) -> Neighbours | None:
    """None for one package alone. Two with one id are told apart, or the times of one would excuse the other."""
    depends = scheme.file.depends
    # On a desk, even the only permit must find those that it names.
    if len(summaries) < 2 and not (is_desk and depends and any(depends.names in each.facts for each in summaries)):
        return None
    ids, pairs = Counter(each.id for each in summaries), Counter(zip((it.id for it in summaries), files, strict=True))
    distinct = []
    for number, (summary, file) in enumerate(zip(summaries, files, strict=True), 1):
        where = file if pairs[summary.id, file] == 1 else f"number {number}"
        distinct.append(summary if ids[summary.id] == 1 else summary._replace(id=f"{summary.id} ({where})"))
    return Neighbours(scheme, distinct).with_standings(lambda at, hopeful: decide(packages[at], hopeful, at))
