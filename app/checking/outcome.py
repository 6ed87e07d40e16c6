"""What became of one package in a batch: its report, or why there is none."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from prestart.checking.first_pass import Package
from prestart.engine.conflicts.neighbours import Neighbours
from prestart.engine.report import REPORT_FORMAT, Report
from prestart.facts.crashes import Crash, contained
from prestart.facts.desk import DeskRecord
from prestart.facts.errors import PrestartError

Result = TypeVar("Result")


@dataclass(frozen=True)
class Outcome:
    package: str
    report: Report | None
    error: str | None
    seconds: float
    record: DeskRecord
    # The very bytes that were checked, since the file may have changed. A folder is a zip. None if it was not read.
    document: bytes | None = field(repr=False)
    # Where conflicts were examined: the summaries of the whole batch, and this package's position among them.
    among: tuple[Neighbours, int] | None = field(default=None, repr=False, compare=False)
    # What was decided, so that deciding it again can tell whether anything has changed.
    as_read: Package | None = field(default=None, repr=False, compare=False)
    # Whether the error is prestart's own fault.
    crashed: bool = False

    @property
    def may_start(self) -> bool:
        return self.report is not None and self.report.may_start

    def try_step(self, step: Callable[["Outcome"], Result]) -> tuple["Outcome", Result]:
        """If the step fails on this report, the package has that error instead, and the step is given that."""
        try:
            with contained(self.record.file):
                return self, step(self)
        except PrestartError as error:
            failed = replace(self, report=None, error=str(error), crashed=isinstance(error, Crash))
            return failed, step(failed)

    def to_json(self) -> dict[str, Any]:
        if self.report:
            return self.report.to_json()
        return {"format": REPORT_FORMAT, "package": self.package, "may_start": False, "error": self.error}
