"""The report: one verdict for each required control."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from prestart.engine.derivation import Derived
from prestart.facts.reading import Reading, Span
from prestart.facts.values import spell_time
from prestart.rules.program import PACKAGE
from prestart.rules.scheme import SATISFIED, Scheme

REPORT_FORMAT = 1


@dataclass(frozen=True)
class ControlRow:
    control: str
    subject: str
    hazard: str | None
    verdict: str
    rule: str | None
    why: str
    evidence: tuple[Span, ...]

    def to_json(self) -> dict[str, Any]:
        return {
            "control": self.control,
            **({} if self.subject == PACKAGE else {"subject": self.subject}),
            "hazard": self.hazard,
            "verdict": self.verdict,
            "rule": self.rule,
            "why": self.why,
            "evidence": [span.model_dump() for span in self.evidence],
        }


@dataclass(frozen=True)
class OpenDoubt:
    quote: str
    reason: str
    controls: tuple[str, ...]
    span: Span | None

    def to_json(self) -> dict[str, Any]:
        place = self.span.model_dump(exclude={"quote"}) if self.span else {}
        return {"quote": self.quote, "reason": self.reason, "controls": list(self.controls), **place}


@dataclass(frozen=True)
class Report:
    package: str
    work_start: datetime
    scheme: Scheme = field(repr=False)
    controls: tuple[ControlRow, ...]
    doubts: tuple[OpenDoubt, ...]
    reading: Reading = field(repr=False)
    derived: Derived = field(repr=False, compare=False)

    @property
    def may_start(self) -> bool:
        """Nothing was found that holds the job. It is not an authorisation: a person gives that."""
        return bool(self.controls) and not self.doubts and all(row.verdict == SATISFIED for row in self.controls)

    @property
    def verdicts(self) -> dict[str, str]:
        """By control, or by `control/subject` where a control has a row for each subject."""
        return {
            row.control if row.subject == PACKAGE else f"{row.control}/{row.subject}": row.verdict
            for row in self.controls
        }

    def to_json(self) -> dict[str, Any]:
        file, reading = self.scheme.file, self.reading
        return {
            "format": REPORT_FORMAT,
            "package": self.package,
            "work_start": spell_time(self.work_start.astimezone(UTC)),
            "may_start": self.may_start,
            "scheme": {"id": file.id, "version": file.version, "digest": self.scheme.digest, "notice": file.notice},
            "read_by": list(reading.read_by),
            "zone": reading.zone.model_dump() if reading.zone else None,
            "controls": [row.to_json() for row in self.controls],
            "doubts": [doubt.to_json() for doubt in self.doubts],
            "remarks": [span.model_dump() for span in reading.remarks],
            "advice": [],
            "reading": reading.to_json(self.scheme.shape),
        }
