"""Reads packages and decides them. The command line and the Python API both come through here."""

import logging
import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from time import perf_counter
from typing import Any

from prestart.engine.decide import decide
from prestart.engine.report import REPORT_FORMAT, Report
from prestart.extract.document import open_document
from prestart.extract.lexicon import Lexicon
from prestart.extract.read import model_reader, read
from prestart.facts.desk import DeskRecord, parse_start
from prestart.facts.errors import InputError, PrestartError
from prestart.facts.reading import Reading, Usage
from prestart.facts.site import Site, load_site
from prestart.rules.load import DEFAULT_SCHEME, load_scheme

PathLike = str | os.PathLike[str]
# One line for each package that a model was asked about. Reports leave it out, so that their bytes never vary.
USAGE_LOG = logging.getLogger("prestart.usage")


@dataclass(frozen=True)
class Outcome:
    """What became of one package in a batch: its report, or why there is none."""

    package: str
    report: Report | None
    error: str | None
    seconds: float

    def to_json(self) -> dict[str, Any]:
        if self.report:
            return self.report.to_json()
        return {"format": REPORT_FORMAT, "package": self.package, "may_start": False, "error": self.error}


class Checker:
    """A scheme and a site file, loaded once. One checker can serve many threads."""

    def __init__(
        self,
        *,
        scheme: PathLike = DEFAULT_SCHEME,
        site: PathLike | None = None,
        models: Mapping[str, Any] | None = None,
    ) -> None:
        """`models` has the keys of the site file's `models` section, and overrides those that it gives."""
        self.scheme = load_scheme(scheme if isinstance(scheme, str) else Path(scheme))
        self.site = Site() if site is None else load_site(Path(site), self.scheme.shape)
        self.lexicon = Lexicon(self.scheme.shape, self.scheme.words, self.site.words)
        if models:
            self.site = self.site.model_copy(update={"models": self.site.models.with_changes(models)})
        self._models = model_reader(self.lexicon, self.site)

    @property
    def settings(self) -> dict[str, Any]:
        """All that bears on how a document is read, apart from the scheme."""
        return {"site": self.site.model_dump(mode="json", exclude_unset=True)}

    def read(self, path: Path, start: datetime) -> Reading:
        try:
            return read(open_document(path, self.site.encoding), self.lexicon, self.site, start, self._models)
        except InputError as error:
            raise InputError(f"{path}: {error}") from error

    def check(self, file: PathLike, start: str | datetime, *, package: str | None = None) -> Report:
        """Raises PrestartError if the file or the start cannot be used. A fault inside a document is a doubt."""
        path, moment = Path(file), parse_start(start, self.site.zone)
        return decide(self.scheme, self.read(path, moment), moment, package or path.stem)

    def check_all(self, records: Iterable[DeskRecord]) -> Iterator[Outcome]:
        """In the order given. A package that cannot be checked does not stop the rest."""
        return self._concurrently(records) if self._models else map(self._outcome, records)

    def _concurrently(self, records: Iterable[DeskRecord]) -> Iterator[Outcome]:
        # Its threads are daemons, so an interrupted batch does not wait for calls in flight.
        from multiprocessing.pool import ThreadPool

        with ThreadPool(self.site.models.concurrency) as pool:
            for outcome in pool.imap(self._outcome, records):
                if outcome.report and (usage := outcome.report.reading.usage):
                    USAGE_LOG.info("%s: %s", outcome.package, _spent(usage, outcome.seconds))
                yield outcome

    def _outcome(self, record: DeskRecord) -> Outcome:
        began = perf_counter()
        try:
            report = self.check(record.file, record.work_start, package=record.id)
        except PrestartError as error:
            return Outcome(record.id, None, str(error), perf_counter() - began)
        return Outcome(record.id, report, None, perf_counter() - began)


def _spent(usage: Usage, seconds: float) -> str:
    if not usage.calls:
        return "no call was made"
    cost = "cost not known" if usage.cost is None else f"${usage.cost:.4f}"
    calls = f"{usage.calls} call{'s' * (usage.calls != 1)}"
    return f"{calls}, {usage.prompt_tokens:,} tokens in, {usage.completion_tokens:,} out, {seconds:.1f} s, {cost}"


def check(
    file: PathLike,
    start: str | datetime,
    *,
    scheme: PathLike = DEFAULT_SCHEME,
    site: PathLike | None = None,
    package: str | None = None,
) -> Report:
    """Check one package against the moment that its work is due to start."""
    return Checker(scheme=scheme, site=site).check(file, start, package=package)
