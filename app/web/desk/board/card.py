"""A package's card on the board: its latest decision, and the history that led there."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from prestart.api import Outcome
from prestart.checking.particulars import Particulars, particulars_of, status_label
from prestart.engine.report import ControlRow, Report
from prestart.log.entry import (
    ATTACHED,
    CHECK,
    CONFIRMATION,
    CORRECTION,
    NOTHING_FOUND,
    SURROUNDINGS,
    Entry,
    Listed,
    Verdict,
)
from prestart.log.jobs.acts import standing_confirmations, what_happened
from prestart.log.replaying.compare import Flip
from prestart.log.store import DecisionLog
from prestart.web.desk.board.metadata import Metadata, Question, metadata_of
from prestart.web.desk.corrections.answers import PERSON


class Decision(NamedTuple):
    entry: Entry
    metadata: Metadata

    @property
    def aspects(self) -> Mapping[str, object]:
        """The things that acts change. An act can be undone while all that it changed is still as it left it."""
        entry = self.entry
        paper = (entry.parts.get("document"), entry.parts.get("reading"), entry.asset, entry.job)
        return {
            "document": paper,
            "start": entry.work_start,
            "suspended": self.metadata.suspended,
            "asks": self.metadata.asks,
        }


class Change(NamedTuple):
    entry: Entry
    what: str
    flips: list[Flip]
    can_undo: bool


@dataclass(frozen=True)
class Card:
    entry: Entry
    outcome: Outcome
    history: tuple[Listed, ...] = ()
    # Every decision since it was put on the board, down to this one, and the other acts in its history.
    decisions: tuple[Decision, ...] = field(default=(), repr=False)
    acts: tuple[Entry, ...] = field(default=(), repr=False)
    _confirmations: tuple[Listed, ...] = ()
    questions: tuple[Question, ...] = ()
    # The card that this stands in for: nothing was found in it, but an unread upload could change that.
    clear_card: "Card | None" = field(default=None, repr=False)

    @property
    def is_awaited(self) -> bool:
        return self.clear_card is not None

    @property
    def report(self) -> Report | None:
        return self.outcome.report

    @property
    def metadata(self) -> Metadata:
        return self.decisions[-1].metadata if self.decisions else Metadata()

    @cached_property
    def as_read(self) -> Particulars:
        return particulars_of(self.report.scheme, self.report.reading) if self.report else Particulars()

    @cached_property
    def particulars(self) -> Particulars:
        """Those that were read, with the desk's own asset, job and suspension in their place."""
        if self.clear_card:
            return self.clear_card.particulars
        record, read = self.outcome.record, self.as_read
        if self.report is None:
            read = Particulars(self.entry.permit, places=self.entry.places)
        said = replace(read, places=(record.asset,) if record.asset else read.places, job=record.job or read.job)
        if not self.metadata.suspended:
            return said
        scheme = self.report and self.report.scheme
        label = status_label(scheme, scheme.file.standing.suspended) if scheme and scheme.file.standing else "suspended"
        return replace(said, status=label, is_suspended=True, is_closed=False)

    @property
    def must_stay(self) -> str:
        """Why closing out leaves it on the board, if it does."""
        reasons = (
            (self.particulars.is_suspended, "it is suspended"),
            (self.particulars.has_isolations, "its isolations are still in place"),
            (self.is_awaited, "files that could bear on it are still being read"),
            (self.report is None and self.particulars.places, "it could not be read, and may still hold its place"),
            (self.questions, "a question about it is open"),
        )
        return next((reason for applies, reason in reasons if applies), "")

    @property
    def suspension(self) -> Entry | None:
        """The entry that suspended it at the desk, if it is still suspended."""
        found = None
        for entry, metadata in reversed(self.decisions):
            if not metadata.suspended:
                break
            found = entry
        return found

    @property
    def attachments(self) -> list[Entry]:
        return [entry for entry, _ in self.decisions if entry.attachment]

    @property
    def cleared_by(self) -> str:
        """If it was once held and nothing is found now: the acts that did that, and whose they were."""
        for entry, _ in reversed(self.decisions if self.outcome.may_start else ()):
            if entry.clears or entry.outcome != NOTHING_FOUND:
                return entry.cleared_by
        return ""

    @property
    def confirmations(self) -> list[Listed]:
        """Those that still count, being of this reading and these verdicts. A what-if has no history, and so none."""
        return [*self._confirmations] if self.history and not self.is_awaited else []

    @property
    def needs_confirming_again(self) -> bool:
        return not self.confirmations and any(each.kind == CONFIRMATION for each in self.history)

    @property
    def is_corrected(self) -> bool:
        return self.report is not None and PERSON in self.report.reading.read_by

    @property
    def lost_corrections(self) -> bool:
        """Whether a new reading dropped corrections that nobody had undone."""
        undone = {entry.undoes for entry, _ in self.decisions}
        made = (each for each in self.history if each.kind == CORRECTION and each.number not in undone)
        return not self.is_corrected and not self.is_awaited and any(made)

    @property
    def flips(self) -> list[Flip]:
        """The rows whose verdicts differ from the decision before."""
        return _logged_flips(self.decisions[-2].entry, self.entry) if self.history and self.decisions[1:] else []

    @cached_property
    def events(self) -> list[Change]:
        """Every act and decision in its history, oldest first."""
        confirmed = {each.number for each in self.confirmations}
        events = [Change(act, what_happened(act), [], act.number in confirmed) for act in self.acts]
        earlier = None
        for entry, _ in self.decisions if self.history else ():
            can_undo = bool(self.undoable(entry.number))
            events.append(Change(entry, what_happened(entry), _logged_flips(earlier, entry), can_undo))
            earlier = entry
        return sorted(events, key=lambda change: change.entry.number)

    @property
    def changes(self) -> list[Change]:
        """The events since it was last confirmed, or else since it was put on the board."""
        if self.confirmations:
            return []
        since = max((each.number for each in self.history if each.kind == CONFIRMATION), default=0)
        return [change for change in self.events[1:] if change.entry.number > since]

    def undoable(self, number: int) -> tuple[Decision, set[str]] | None:
        """The decision before that act, and the aspects that undoing it would take back from there."""
        at = next((at for at, each in enumerate(self.decisions) if each.entry.number == number), 0)
        if not at or self.is_awaited or self.decisions[at].entry.cause in (SURROUNDINGS, ATTACHED):
            return None
        # What was done to it under another id would bring that id back.
        if self.decisions[at - 1].entry.package != self.entry.package:
            return None
        before, then, now = (self.decisions[each].aspects for each in (at - 1, at, -1))
        changed = {name for name in then if before[name] != then[name]}
        return (self.decisions[at - 1], changed) if changed and all(now[it] == then[it] for it in changed) else None

    def awaited(self) -> "Card":
        """The card to show in its place until every upload has been read."""
        error = "files that could bear on it are still being read"
        return replace(self, outcome=replace(self.outcome, report=None, error=error), clear_card=self)


def flips_between(old: Report | None, new: Report | None) -> list[Flip]:
    return _flips(old.controls, new.controls) if old and new else []


def _logged_flips(old: Entry | None, new: Entry) -> list[Flip]:
    return _flips(old.verdicts, new.verdicts) if old and old.is_decision and new.is_decision else []


def _flips(*reports: Iterable[ControlRow | Verdict]) -> list[Flip]:
    old, new = ({(row.control, row.subject): row.verdict for row in rows} for rows in reports)
    return [Flip(*key, old.get(key), new.get(key)) for key in old | new if old.get(key) != new.get(key)]


def newly_clear(before: Mapping[str, Card], after: Mapping[str, Outcome]) -> list[str]:
    """The held packages that these outcomes would clear."""
    held = {name for name, it in before.items() if it.entry.outcome != NOTHING_FOUND or not it.outcome.may_start}
    return [name for name, outcome in after.items() if name in held and outcome.may_start]


def decisions_to(log: DecisionLog, entry: Entry, known: tuple[Decision, ...] = ()) -> tuple[Decision, ...]:
    """This decision and all that it replaced, oldest first. Those that are `known` are not fetched again."""
    wanted: list[Entry] = []
    at: Entry | None = entry
    while at and not (known and at.number == known[-1].entry.number):
        wanted.append(at)
        at = log.entry(at.about) if at.about else None
    found = [*known] if at else []
    for each in reversed(wanted):
        metadata = metadata_of(log, each, found[-1].metadata if found else Metadata())
        # An earlier release kept the cause only in the `board` part.
        entry = each if each.cause else each.model_copy(update={"cause": metadata.cause or None})
        found.append(Decision(entry, metadata))
    return tuple(found)


def card_of(
    log: DecisionLog, entry: Entry, outcome: Outcome, history: tuple[Listed, ...], known: tuple[Decision, ...] = ()
) -> Card:
    decisions = decisions_to(log, entry, known)
    entry = decisions[-1].entry
    acts = tuple(log.entry(each.number) for each in history if each.kind not in (CHECK, CORRECTION))
    standing = tuple(standing_confirmations(log, entry)) if acts or entry.same_as else ()
    return Card(entry, outcome, history or (entry.listed(),), decisions, acts, standing)
