"""Reads packages and decides them. The command line and the Python API both come through here."""

import logging
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from time import perf_counter
from typing import Any

from prestart.checking.assumptions import doubt_assumptions, read_noting_date_order
from prestart.checking.borrowed_controls import doubt_borrowed_controls
from prestart.checking.first_pass import Batch, Package, StoredPackage, neighbours_of
from prestart.checking.outcome import Outcome
from prestart.checking.setup import PathLike, Setup
from prestart.checking.starts import start_of
from prestart.engine.conflicts.neighbours import Neighbours
from prestart.engine.conflicts.summary import Summary, summary_of, unread_summary
from prestart.engine.decide import decide
from prestart.engine.inputs.asset import names_asset
from prestart.engine.inputs.context import Context
from prestart.engine.report import Report
from prestart.extract.implied_work import suggested_by
from prestart.extract.lexicon import Lexicon
from prestart.extract.package.contents import Contents
from prestart.extract.package.disk import package_bytes, packed_files
from prestart.facts.crashes import contained
from prestart.facts.desk import DeskRecord, id_of
from prestart.facts.errors import InputError, PrestartError, naming
from prestart.facts.models import Usage
from prestart.facts.plurals import counted
from prestart.facts.reading import Reading
from prestart.rules.scheme import Scheme

__all__ = ["NO_START", "USAGE_LOG", "Checker", "Outcome", "PrestartError", "Report", "Watch", "check", "job_suggests"]

# One line for each package that a model was asked about. Reports leave it out, so that their bytes never vary.
USAGE_LOG = logging.getLogger("prestart.usage")
# Readers borrow the start's zone for times. A scheme that needs no start has no times, so any moment serves.
NO_START = datetime(1970, 1, 1, tzinfo=UTC)
# Is handed the packages as they are read, and passes them on: to show progress, say.
Watch = Callable[[Iterator[Any]], Iterator[Any]]


class Checker(Setup):
    """A scheme, a site file and taught forms, loaded once. One checker can serve many threads."""

    def start_of(self, written: str) -> datetime:
        """Raises PrestartError unless it means one moment at this site."""
        return start_of(written, self.site, self.lexicon)

    def is_same_start(self, one: str, other: str) -> bool:
        """Whether they mean one moment, however they are spelt."""
        with suppress(PrestartError):
            return one == other or self.start_of(one) == self.start_of(other)
        return False

    def check(
        self, file: PathLike | Sequence[PathLike], start: str | datetime | None = None, *, package: str | None = None
    ) -> Report:
        """One package: a file, a folder, a zip, an email, or a list of files.

        Raises PrestartError if it or the start cannot be used. A fault inside a document is a doubt.
        """
        is_one = isinstance(file, str | os.PathLike)
        paths = [Path(file)] if isinstance(file, str | os.PathLike) else [*map(Path, file)]
        if not paths:
            raise InputError("give at least one file")
        path = paths[0]
        written = start.isoformat() if isinstance(start, datetime) else start or ""
        record = DeskRecord(id=package or id_of(path), file=path if is_one else Path(f"{path}.zip"), work_start=written)
        with contained(path):
            return self._report(self._read(record, package_bytes(path) if is_one else packed_files(paths)))

    def check_bytes(self, record: DeskRecord, data: bytes) -> Outcome:
        """One package alone. The record's file is only a name, and is not opened."""
        return self.outcome(self.read(record, data))

    def check_all(
        self, records: Iterable[DeskRecord], watch: Watch = iter, *, is_desk: bool = True
    ) -> Iterator[Outcome]:
        """In the order given. A package that cannot be checked does not stop the rest.

        Where the scheme looks at other permits, all are read, under `watch`, before the first is decided.
        One package that is on no desk is checked alone, and is not held for want of a permit that it names.
        """
        if not self.scheme.file.shared:
            yield from map(self.outcome, self._read_all(records))
            return
        batch = self.first_pass(records, watch, is_desk=is_desk)
        for position, package in enumerate(batch.packages):
            yield self.outcome(package, batch.neighbours, position)

    def first_pass(self, records: Iterable[DeskRecord], watch: Watch = iter, *, is_desk: bool = True) -> Batch:
        packages = (StoredPackage.of(self.summarised(package)) for package in watch(self._read_all(records)))
        return Batch(self.scheme, packages, self.report_among, is_desk=is_desk)

    def report_among(self, package: Package, neighbours: Neighbours, position: int) -> Report | None:
        return self.outcome(package, neighbours, position).report

    def decide_again(
        self,
        outcomes: Iterable[Outcome],
        *,
        readings: Mapping[str, Reading] | None = None,
        starts: Mapping[str, str] | None = None,
        desk_says: Sequence[Mapping[str, object]] = (),
    ) -> list[Outcome]:
        """Decides them together, with any new readings and starts by package. An unaffected one comes back as it is.

        A document is read only if it never was, for want of a start. `desk_says` has changes to each one's context.
        """
        outcomes, readings, starts = list(outcomes), readings or {}, starts or {}
        packages = [self._with_changes(it, readings.get(it.package), starts.get(it.package)) for it in outcomes]
        packages = [*map(Package.with_context, packages, desk_says)] if desk_says else packages
        neighbours = None
        if self.scheme.file.shared:
            packages = [*map(self.summarised, packages)]
            summaries = [package.summary for package in packages if package.summary]
            files = [package.record.file for package in packages]
            neighbours = neighbours_of(self.scheme, summaries, files, packages, self.report_among)
        return [
            before
            if _is_unchanged(before, package, neighbours, position)
            else self.outcome(package, neighbours, position)
            for position, (before, package) in enumerate(zip(outcomes, packages, strict=True))
        ]

    def read(self, record: DeskRecord, data: bytes | None = None) -> Package:
        """The first step of a check. A package that cannot be read comes back with its error."""
        began = perf_counter()
        try:
            with contained(record.file):
                data = package_bytes(record.file) if data is None else data
                package = self._read(record, data)
        except PrestartError as error:
            package = Package(record, data).failed(error)
        return package._replace(seconds=perf_counter() - began)

    def contents_of(self, record: DeskRecord, data: bytes) -> Contents:
        untaught = bool(self._models and self._models.pictures.readers())
        return Contents.from_bytes(data, record.file.name, self.site.encoding, self.forms, untaught=untaught)

    def summarised(self, package: Package) -> Package:
        """The package, with the summary that the other permits of its batch see."""
        record, reading, context = package.record, package.reading, package.context
        if package.summary:
            return package
        if reading is None or context is None:
            return package._replace(summary=self._unread_summary(record))
        try:
            with contained(record.file):
                summary = summary_of(self.scheme, record.id, reading, package.start, context, engine=self.engine)
        except PrestartError as error:
            package, summary = package.failed(error), self._unread_summary(record)
        return package._replace(summary=summary)

    def outcome(self, package: Package, neighbours: Neighbours | None = None, position: int = 0) -> Outcome:
        """The last step of a check."""
        began, record, report, ended = perf_counter(), package.record, None, package
        try:
            with contained(record.file):
                if not package.error:
                    report = self._report(package._replace(context=_context_among(package, neighbours, position)))
        except PrestartError as error:
            ended = package.failed(error)
        seconds, among = package.seconds + perf_counter() - began, (neighbours, position) if neighbours else None
        return Outcome(record.id, report, ended.error, seconds, record, package.document, among, package, ended.crashed)

    def _read_all(self, records: Iterable[DeskRecord]) -> Iterator[Package]:
        if not self._models:
            yield from map(self.read, records)
            return
        # Its threads are daemons, so an interrupted batch does not wait for calls in flight.
        from multiprocessing.pool import ThreadPool

        with ThreadPool(self.site.models.concurrency) as pool:
            for package in pool.imap(self.read, records):
                if package.reading and (usage := package.reading.usage):
                    USAGE_LOG.info("%s: %s", package.record.id, _usage_line(usage, package.seconds))
                yield package

    def _read(self, record: DeskRecord, data: bytes) -> Package:
        start = self._start(record)
        with naming(record.file):
            contents = self.contents_of(record, data)
            moment = start or NO_START
            reading = read_noting_date_order(contents, self.lexicon, self.site, moment, self._models, self.forms)
        context = Context(
            asset=record.asset,
            asset_in_document=self._names_asset(record.asset, contents.text, reading),
            job=record.job,
            job_suggests=job_suggests(self.scheme, record.job, self.lexicon),
            time_zone=self.site.time_zone or "",
            registers=self.registers.rows_for(reading, record.asset),
        )
        reading = doubt_borrowed_controls(self.scheme, reading, start, context, self.engine)
        return self._doubting_assumptions(Package(record, data, reading, start, context))

    def _doubting_assumptions(self, package: Package) -> Package:
        def decided(reading: Reading) -> Report:
            return self._report(package._replace(reading=reading))

        assert package.reading
        reading = doubt_assumptions(package.reading, package.start, self.site, self.scheme.shape, decided)
        return package._replace(reading=reading)

    def _unread_summary(self, record: DeskRecord) -> Summary:
        return unread_summary(record.id, record.asset, self.registers.doubted_places(record.asset))

    def _start(self, record: DeskRecord) -> datetime | None:
        if record.work_start:
            return self.start_of(record.work_start)
        if self.scheme.needs_start:
            raise InputError(f"{record.id} has no start, the moment that its work is due to begin")
        return None

    def _names_asset(self, asset: str, text: str, reading: Reading) -> bool | None:
        if not asset:
            return None
        is_named = names_asset(asset, text, in_prose="fields" not in reading.read_by)
        # A reading's JSON may have no place for an asset.
        return None if reading.is_restated and not is_named else is_named

    def _with_changes(self, outcome: Outcome, reading: Reading | None, start: str | None) -> Package:
        record, report, before = outcome.record, outcome.report, outcome.as_read
        record = record if start is None else record.model_copy(update={"work_start": start})
        reading = reading or (report.reading if report else before and before.reading)
        if before and before.record == record and before.reading is reading:
            return before
        if reading is None:
            may_read_now = outcome.document is not None and start is not None
            return self.read(record, outcome.document) if may_read_now else _unread(outcome, record)
        context = (report.context if report else before and before.context) or Context(asset=record.asset)
        try:
            with contained(record.file):
                context = context.alone(self.registers.rows_for(reading, context.asset))
                context = context.model_copy(update={"time_zone": self.site.time_zone or ""})
                package = Package(record, outcome.document, reading, self._start(record), context)
                # Only for a new start, so that a doubt which a person has settled stays settled.
                return package if record == outcome.record else self._doubting_assumptions(package)
        except PrestartError as error:
            # The reading is kept for a better start. Until then, the others see a permit that was not read.
            summary = self._unread_summary(record)
            return Package(record, outcome.document, reading, None, context, summary=summary).failed(error)

    def _report(self, package: Package) -> Report:
        record, reading = package.record, package.reading
        assert reading
        return decide(self.scheme, reading, package.start, record.id, package.context, engine=self.engine)


def job_suggests(scheme: Scheme, job: str, lexicon: Lexicon) -> tuple[str, ...]:
    if not job or not scheme.reads_the_job:
        return ()
    features = [it for record in lexicon.suggested[1:] for it in suggested_by(job, lexicon, record)]
    return (*suggested_by(job, lexicon), *(it for it in features if it in scheme.job_features))


def _context_among(package: Package, neighbours: Neighbours | None, position: int) -> Context | None:
    return neighbours.around(position, package.context) if neighbours and package.context else package.context


def _is_unchanged(before: Outcome, package: Package, neighbours: Neighbours | None, position: int) -> bool:
    old = before.as_read
    if old is None or old.record != package.record or old.reading is not package.reading:
        return False
    # One with neither a report nor an error has only been read.
    return (
        before.report.context == _context_among(package, neighbours, position) if before.report else bool(before.error)
    )


def _unread(outcome: Outcome, record: DeskRecord) -> Package:
    if outcome.document is None and record.work_start != outcome.record.work_start:
        return Package(record, None, error=f"{record.file}: there is no copy of it to read: give the file again")
    return Package(record, outcome.document, error=outcome.error or "it was not read", crashed=outcome.crashed)


def _usage_line(usage: Usage, seconds: float) -> str:
    if not usage.calls:
        return "no call was made"
    cost = "cost not known" if usage.cost is None else f"${usage.cost:.4f}"
    calls = counted(usage.calls, "call")
    return f"{calls}, {usage.prompt_tokens:,} tokens in, {usage.completion_tokens:,} out, {seconds:.1f} s, {cost}"


def check(
    file: PathLike | Sequence[PathLike],
    start: str | datetime | None = None,
    *,
    scheme: PathLike | None = None,
    site: PathLike | None = None,
    forms: PathLike | None = None,
    package: str | None = None,
) -> Report:
    """Check one package against the moment that its work is due to start, if the scheme needs one."""
    return Checker(scheme=scheme, site=site, forms=forms).check(file, start, package=package)
