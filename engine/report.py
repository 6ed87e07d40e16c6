"""The report: one verdict for each required control."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from typing import TYPE_CHECKING, Any

from prestart.engine.backends.choice import engine_for
from prestart.engine.derivation import Derived, Fact
from prestart.engine.good_until.lapse import Lapse, Lapses, find_lapses
from prestart.engine.inputs.context import Context, RegisterRow
from prestart.engine.inputs.given import zone_of_days
from prestart.engine.report_parts import ABSENT, Conflicts, CureStep, Outranked, RegisterQuote, span_json
from prestart.engine.wording import Wording
from prestart.facts.errors import PrestartError
from prestart.facts.reading import Doubt, Proposal, Reading, Span
from prestart.facts.values import spell_time
from prestart.rules.program import PACKAGE, Facts
from prestart.rules.scheme import SATISFIED, Scheme

if TYPE_CHECKING:
    from prestart.engine import report_json as keys

REPORT_FORMAT = 1


@dataclass(frozen=True)
class Advice:
    text: str
    evidence: tuple[Span, ...]

    def to_json(self) -> "keys.Advice":
        return {"text": self.text, "evidence": [*map(span_json, self.evidence)]}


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
    citation: str | None = None
    # `law` or `policy`.
    basis: str | None = None
    severity: str | None = None
    # The rows of registers, and the other permits, that it rests on.
    registers: tuple[RegisterQuote, ...] = ()
    other_permits: tuple[str, ...] = ()
    # Those that `why` is made of.
    sentences: tuple[str, ...] = field(default=(), repr=False)

    @property
    def name(self) -> str:
        """The control, or `control/subject` where a control has a row for each subject."""
        return self.control if self.subject == PACKAGE else f"{self.control}/{self.subject}"

    def to_json(self, lapse: Lapse | None) -> dict[str, Any]:
        written: keys.Row = {
            "control": self.control,
            "subject": ABSENT if self.subject == PACKAGE else self.subject,
            "hazard": self.hazard,
            "verdict": self.verdict,
            "rule": self.rule,
            "why": self.why,
            "evidence": [*map(span_json, self.evidence)],
            "outranked": [*map(Outranked._asdict, self.outranked)],
            "cure": [*map(CureStep._asdict, self.cure)],
            "good_until": _spelt(lapse),
            "lapses_to": lapse.then if lapse else None,
            "citation": self.citation or ABSENT,
            "basis": self.basis or ABSENT,
            "severity": self.severity or ABSENT,
            "registers": [*map(RegisterQuote._asdict, self.registers)] or ABSENT,
            "other_permits": list(self.other_permits) or ABSENT,
        }
        return _present(written, ("subject", "citation", "basis", "severity", "registers", "other_permits"))


@dataclass(frozen=True)
class OpenDoubt:
    quote: str
    reason: str
    controls: tuple[str, ...]
    span: Span | None
    proposals: tuple[Proposal, ...] = ()
    breach: bool = False

    def to_json(self) -> "keys.Doubt":
        place: Any = self.span.model_dump(exclude={"quote"}) if self.span else {}
        proposals = [proposal.model_dump(mode="json") for proposal in self.proposals]
        return {
            "quote": self.quote,
            "reason": self.reason,
            "controls": list(self.controls),
            **place,
            "proposals": proposals,
            "breach": self.breach,
        }


@dataclass(frozen=True)
class Report:
    package: str
    # None only where the scheme needs no start.
    work_start: datetime | None
    scheme: Scheme = field(repr=False)
    controls: tuple[ControlRow, ...]
    doubts: tuple[OpenDoubt, ...]
    advice: tuple[Advice, ...]
    reading: Reading = field(repr=False)
    context: Context = field(repr=False)
    # By the ids that facts give them: the reading's, then those about names.
    given_doubts: tuple[Doubt, ...] = field(repr=False, compare=False)
    register_rows: dict[Fact, RegisterRow] = field(repr=False, compare=False)
    derived: Derived = field(repr=False, compare=False)
    wording: Wording = field(repr=False, compare=False)
    engine: str = field(repr=False, compare=False)
    decide_provisionally: "Callable[[Report], Report]" = field(repr=False, compare=False)

    def __getstate__(self) -> dict[str, Any]:
        """Derivations are most of a report and are seldom asked for, so another process is sent only what was given."""
        return {**{name: value for name, value in vars(self).items() if name != "derived"}, "given": self.given}

    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> Derived:
            if name != "derived":
                raise AttributeError(name)
            vars(self)[name] = engine_for(self.scheme.program, self.engine).evaluate(self.given)
            return self.derived

    @property
    def may_start(self) -> bool:
        """Nothing was found that holds the job. It is not an authorisation: a person gives that."""
        return bool(self.controls) and not self.doubts and all(row.verdict == SATISFIED for row in self.controls)

    @property
    def verdicts(self) -> dict[str, str]:
        """By control, or by `control/subject` where a control has a row for each subject."""
        return {row.name: row.verdict for row in self.controls}

    @property
    def provisional(self) -> tuple[ControlRow, ...] | None:
        """The rows as they would be if every proposal were right and every unread passage harmless.

        None with no doubts. They never bear on `may_start`.
        """
        return (self._provisional_report or self).controls if self.doubts else None

    @cached_property
    def _provisional_report(self) -> "Report | None":
        """None where it would say the same as this one."""
        is_hiding = any(doubt.proposals or not doubt.breach for doubt in self.given_doubts)
        if not self.doubts or not (is_hiding or self.context.provisional):
            return None
        try:
            return self.decide_provisionally(self)
        except PrestartError:
            # Proposals that the scheme cannot decide settle no row, and must not cost the package its report.
            return None

    def provisional_lapse_of(self, row: ControlRow) -> Lapse | None:
        return (self._provisional_report or self).lapse_of(row)

    @property
    def conflicts(self) -> Conflicts | None:
        """None where the scheme does not look at other permits."""
        if not self.scheme.file.shared:
            return None
        context, named = self.context, (permit for row in self.controls for permit in row.other_permits)
        return Conflicts(context.others is not None, (*dict.fromkeys(named),), context.unplaced, context.unplaced_count)

    @cached_property
    def given(self) -> Facts:
        """The facts that came from the package and its context."""
        predicates = self.scheme.program.predicates.values()
        return {each.name: list(self.derived[each.name]) for each in predicates if each.origin == "package"}

    @cached_property
    def _lapses(self) -> Lapses:
        """It takes several more runs of the clauses, so it waits until somebody asks."""
        zone = zone_of_days(self.reading, self.work_start, self.context.time_zone)
        return find_lapses(self.scheme.program, self.derived, zone, len(self.reading.records), self.engine)

    @property
    def lapse(self) -> Lapse | None:
        """How far the start can slip before something holds the package. None if it is held now, or never will be."""
        return self._lapses.package if self.may_start else None

    def lapse_of(self, row: ControlRow) -> Lapse | None:
        return self._lapses.rows.get((row.control, row.subject)) if row.verdict == SATISFIED else None

    def heading(self) -> "keys.Heading":
        """What was checked, against what, and with what result."""
        file = self.scheme.file
        return {
            "package": self.package,
            "work_start": spell_time(self.work_start.astimezone(UTC)) if self.work_start else None,
            "may_start": self.may_start,
            "scheme": {"id": file.id, "version": file.version, "digest": self.scheme.digest, "notice": file.notice},
        }

    def to_json(self) -> dict[str, Any]:
        reading, provisional = self.reading, self.provisional
        rows: list[Any] = [row.to_json(self.lapse_of(row)) for row in self.controls]
        supposed: list[Any] = [row.to_json(self.provisional_lapse_of(row)) for row in provisional or ()]
        written: keys.Report = {
            "format": REPORT_FORMAT,
            **self.heading(),
            "good_until": _spelt(self.lapse),
            "read_by": list(reading.read_by),
            "form": reading.form.model_dump(exclude={"text", "serves_as"}) if reading.form else None,
            "files": [each.model_dump(exclude={"form": {"text"}}) for each in reading.files] or ABSENT,
            "descriptions": [{"label": each.label, **span_json(each.span)} for each in reading.descriptions],
            "models": [model.model_dump() for model in reading.models] or ABSENT,
            "zone": reading.zone.model_dump() if reading.zone else None,
            "assumed": reading.assumed(),
            "controls": rows,
            "doubts": [doubt.to_json() for doubt in self.doubts],
            "provisional": ABSENT if provisional is None else supposed,
            "remarks": [*map(span_json, reading.remarks)],
            "settled": [each.to_json() for each in reading.settled] or ABSENT,
            "advice": [each.to_json() for each in self.advice],
            "conflicts": _listed(conflicts) if (conflicts := self.conflicts) else ABSENT,
            "reading": reading.to_json(self.scheme.shape),
        }
        return _present(written, written)


def _present(written: Mapping[str, object], optional: Iterable[str]) -> dict[str, Any]:
    kept = dict(written)
    for key in optional:
        if kept[key] is ABSENT:
            del kept[key]
    return kept


def _listed(conflicts: Conflicts) -> dict[str, Any]:
    return conflicts._asdict() | {"permits": list(conflicts.permits), "unplaced": list(conflicts.unplaced)}


def _spelt(lapse: Lapse | None) -> str | None:
    return spell_time(lapse.good_until) if lapse else None
