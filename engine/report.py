"""The report: one verdict for each required control."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from typing import Any, NamedTuple

from prestart.engine.asset import DeskAsset
from prestart.engine.derivation import Derived
from prestart.engine.lapse import Lapse, Lapses
from prestart.engine.wording import Wording
from prestart.facts.reading import Proposal, Reading, Span
from prestart.facts.values import spell_time
from prestart.rules.program import PACKAGE, Facts
from prestart.rules.scheme import SATISFIED, Scheme

REPORT_FORMAT = 1


class Outranked(NamedTuple):
    """A failure that stands, though a worse one gave the row its verdict."""

    verdict: str
    why: str


class CureStep(NamedTuple):
    what: str
    # Who must sign for it, if anyone.
    who: str | None


@dataclass(frozen=True)
class Advice:
    text: str
    evidence: tuple[Span, ...]

    def to_json(self) -> dict[str, Any]:
        return {"text": self.text, "evidence": [span.model_dump() for span in self.evidence]}


@dataclass(frozen=True)
class ControlRow:
    control: str
    subject: str
    hazard: str | None
    verdict: str
    rule: str | None
    why: str
    evidence: tuple[Span, ...]
    outranked: tuple[Outranked, ...]
    cure: tuple[CureStep, ...]

    @property
    def name(self) -> str:
        """The control, or `control/subject` where a control has a row for each subject."""
        return self.control if self.subject == PACKAGE else f"{self.control}/{self.subject}"

    def to_json(self, lapse: Lapse | None) -> dict[str, Any]:
        return {
            "control": self.control,
            **({} if self.subject == PACKAGE else {"subject": self.subject}),
            "hazard": self.hazard,
            "verdict": self.verdict,
            "rule": self.rule,
            "why": self.why,
            "evidence": [span.model_dump() for span in self.evidence],
            "outranked": [each._asdict() for each in self.outranked],
            "cure": [step._asdict() for step in self.cure],
            "good_until": _spelt(lapse),
            "lapses_to": lapse.then if lapse else None,
        }


@dataclass(frozen=True)
class OpenDoubt:
    quote: str
    reason: str
    controls: tuple[str, ...]
    span: Span | None
    proposals: tuple[Proposal, ...] = ()

    def to_json(self) -> dict[str, Any]:
        place = self.span.model_dump(exclude={"quote"}) if self.span else {}
        proposals = [proposal.model_dump(mode="json") for proposal in self.proposals]
        return {
            "quote": self.quote,
            "reason": self.reason,
            "controls": list(self.controls),
            **place,
            "proposals": proposals,
        }


@dataclass(frozen=True)
class Report:
    package: str
    work_start: datetime
    scheme: Scheme = field(repr=False)
    controls: tuple[ControlRow, ...]
    doubts: tuple[OpenDoubt, ...]
    advice: tuple[Advice, ...]
    reading: Reading = field(repr=False)
    asset: DeskAsset | None = field(repr=False)
    derived: Derived = field(repr=False, compare=False)
    wording: Wording = field(repr=False, compare=False)
    find_lapses: Callable[[], Lapses] = field(repr=False, compare=False)

    @property
    def may_start(self) -> bool:
        """Nothing was found that holds the job. It is not an authorisation: a person gives that."""
        return bool(self.controls) and not self.doubts and all(row.verdict == SATISFIED for row in self.controls)

    @property
    def verdicts(self) -> dict[str, str]:
        """By control, or by `control/subject` where a control has a row for each subject."""
        return {row.name: row.verdict for row in self.controls}

    @property
    def given(self) -> Facts:
        """The facts that came from the package and the desk."""
        predicates = self.scheme.program.predicates.values()
        return {each.name: list(self.derived[each.name]) for each in predicates if each.origin == "package"}

    @cached_property
    def _lapses(self) -> Lapses:
        """It takes several more runs of the clauses, so it waits until somebody asks."""
        return self.find_lapses()

    @property
    def lapse(self) -> Lapse | None:
        """How far the start can slip before something holds the package. None if it is held now, or never will be."""
        return self._lapses.package if self.may_start else None

    def lapse_of(self, row: ControlRow) -> Lapse | None:
        return self._lapses.rows.get((row.control, row.subject)) if row.verdict == SATISFIED else None

    def heading(self) -> dict[str, Any]:
        """What was checked, against what, and with what result."""
        file = self.scheme.file
        return {
            "package": self.package,
            "work_start": spell_time(self.work_start.astimezone(UTC)),
            "may_start": self.may_start,
            "scheme": {"id": file.id, "version": file.version, "digest": self.scheme.digest, "notice": file.notice},
        }

    def to_json(self) -> dict[str, Any]:
        reading = self.reading
        return {
            "format": REPORT_FORMAT,
            **self.heading(),
            "good_until": _spelt(self.lapse),
            "read_by": list(reading.read_by),
            "zone": reading.zone.model_dump() if reading.zone else None,
            "controls": [row.to_json(self.lapse_of(row)) for row in self.controls],
            "doubts": [doubt.to_json() for doubt in self.doubts],
            "remarks": [span.model_dump() for span in reading.remarks],
            "advice": [each.to_json() for each in self.advice],
            "reading": reading.to_json(self.scheme.shape),
        }


def _spelt(lapse: Lapse | None) -> str | None:
    return spell_time(lapse.good_until) if lapse else None
