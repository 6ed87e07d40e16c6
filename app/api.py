"""Reads packages and decides them. The command line and the Python API both come through here."""

import logging
import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from time import perf_counter
from typing import Any

from prestart.engine.asset import DeskAsset, look_for
from prestart.engine.decide import decide
from prestart.engine.engines import DEFAULT_ENGINE, known_engine
from prestart.engine.report import REPORT_FORMAT, Report
from prestart.extract.document import Document
from prestart.extract.labelled.source import trees_of
from prestart.extract.lexicon import Lexicon
from prestart.extract.read import read
from prestart.extract.reading_json import is_reading
from prestart.facts.desk import DeskRecord, parse_start
from prestart.facts.errors import PrestartError, naming
from prestart.facts.files import read_bytes
from prestart.facts.limits import MAX_FILE_BYTES
from prestart.facts.reading import Reading, Usage
from prestart.facts.site import Site, load_site
from prestart.rules.load import DEFAULT_SCHEME, scheme_of, scheme_texts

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
    record: DeskRecord
    # The very bytes that were checked, since the file may have changed since. None if it could not be read.
    document: bytes | None = field(repr=False)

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
        engine: str = DEFAULT_ENGINE,
    ) -> None:
        """`models` has the keys of the site file's `models` section, and overrides those that it gives."""
        self.engine = known_engine(engine)
        self.scheme_texts = scheme_texts(scheme if isinstance(scheme, str) else Path(scheme))
        self.scheme = scheme_of(self.scheme_texts)
        self.site = Site() if site is None else load_site(Path(site), self.scheme.shape)
        self.lexicon = Lexicon(self.scheme.shape, self.scheme.words, self.site.words)
        if models:
            self.site = self.site.model_copy(update={"models": self.site.models.with_changes(models)})
        self._models = None
        if self.site.models.readers:
            # Imported here, since a check with no model has no need of the guards.
            from prestart.replies import ReplyKeeper

            self._models = ReplyKeeper(self.lexicon, self.site)

    @property
    def settings(self) -> dict[str, Any]:
        """All that bears on how a document is read, apart from the scheme."""
        return {"site": self.site.model_dump(mode="json", exclude_unset=True)}

    def check(self, file: PathLike, start: str | datetime, *, package: str | None = None) -> Report:
        """Raises PrestartError if the file or the start cannot be used. A fault inside a document is a doubt."""
        return self._check(Path(file), _bytes_of(Path(file)), start, package)

    def _check(self, path: Path, data: bytes, start: str | datetime, package: str | None, asset: str = "") -> Report:
        moment = parse_start(start, self.site.zone)
        with naming(path):
            document = Document.from_bytes(data, path.name, self.site.encoding)
            reading = read(document, self.lexicon, self.site, moment, self._models)
        found = self._look_for(asset, document, reading)
        return decide(self.scheme, reading, moment, package or path.stem, found, engine=self.engine)

    def _look_for(self, asset: str, document: Document, reading: Reading) -> DeskAsset | None:
        if not asset:
            return None
        found = look_for(asset, document.text, in_prose="fields" not in reading.read_by)
        # A reading's JSON has no place for an asset.
        has_no_place = not found.in_document and any(is_reading(tree, self.scheme.shape) for tree in trees_of(document))
        return None if has_no_place else found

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
        began, data = perf_counter(), None
        try:
            data = _bytes_of(record.file)
            report = self._check(record.file, data, record.work_start, record.id, record.asset)
        except PrestartError as error:
            return Outcome(record.id, None, str(error), perf_counter() - began, record, data)
        return Outcome(record.id, report, None, perf_counter() - began, record, data)


def _bytes_of(path: Path) -> bytes:
    with naming(path):
        return read_bytes(path, MAX_FILE_BYTES)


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
