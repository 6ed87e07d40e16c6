"""Matches each upload, once it has been read, to a package on the board. Nothing there is replaced on a guess."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from prestart.api import Outcome
from prestart.checking.particulars import Particulars
from prestart.facts.desk import DeskRecord
from prestart.log.entry import DROPPED, START_MOVED, digest_of
from prestart.web.desk.board.card import Card, Decision, decisions_to
from prestart.web.desk.board.identity import (
    UNREAD,
    Identity,
    are_one_permit,
    puts_off_isolations,
    seems_older,
    share_a_number,
    why_in_doubt,
)
from prestart.web.desk.board.metadata import Metadata, StoredQuestion
from prestart.web.desk.board.removed_holds import RemovedHolds
from prestart.web.desk.board.rereading import read_keeping_place, reading_in, with_corrections
from prestart.web.desk.board.state import BoardState, Step
from prestart.web.desk.uploads.dropped import Arrival

_OLD_START = StoredQuestion(
    "start", "", "A desk file gave it a start that had since been changed. It may be an old desk file."
)


class _OnBoard(NamedTuple):
    """A package on the board, or one that this drop has just put there."""

    outcome: Outcome
    metadata: Metadata
    identity: Identity
    card: Card | None = None

    @classmethod
    def of(cls, card: Card) -> "_OnBoard":
        identity = Identity.of(card.report.scheme, card.report.reading) if card.report else UNREAD
        return cls(card.outcome, card.metadata, identity, card)

    @property
    def conflicts(self) -> list[str]:
        report = self.card and self.card.report
        return sorted({name for row in report.controls if row.rule for name in row.other_permits}) if report else []

    @property
    def decisions(self) -> tuple[Decision, ...]:
        return self.card.decisions if self.card else ()

    def has_had(self, arrival: Arrival) -> bool:
        return self.outcome.document == arrival.document or was_among(arrival.document, self.decisions)


class Matcher:
    """Gathers the steps that put one batch on the board, and the notices for whoever dropped it."""

    def __init__(self, board: BoardState) -> None:
        self._board, self._scheme = board, board.checker.scheme
        self._packages = {name: _OnBoard.of(card) for name, card in board.cards.items()}
        self._removed_holds = RemovedHolds(board.log)
        self.steps: dict[str, Step] = {}
        self.notices: list[str] = []

    def place(self, arrival: Arrival, outcome: Outcome) -> None:
        if self._stays_off(arrival):
            return
        identity = Identity.of(self._scheme, reading_in(outcome))
        found, doubt = self._match(arrival, identity)
        found = found or self._removed_copy(arrival, identity)
        if found and arrival.received < found.metadata.received:
            if found.has_had(arrival):
                return
            doubt = doubt or "It was dropped before the last change to the copy on the board, and read after it."
        if found and not doubt:
            self._replace(found, arrival, outcome)
        else:
            self._add(arrival, outcome, (StoredQuestion("copy", found.outcome.package, doubt),) if found else ())

    def _stays_off(self, arrival: Arrival) -> bool:
        """A row that is just as it was, or a drop that is read again after a stop, does not undo a removal."""
        log = self._board.log
        if not (history := log.removed.get(arrival.record.id)):
            return False
        decisions = decisions_to(log, log.last_decision(history))
        metadata = decisions[-1].metadata
        is_known = arrival.document is None or was_among(arrival.document, decisions)
        is_same_row = arrival.is_row and metadata.listed_as and arrival.record.work_start == metadata.dropped_start
        if not (is_known and (is_same_row or arrival.received == metadata.received)):
            return False
        self.notices.append(
            f"{arrival.record.id} was taken off by {history[-1].by}, and stays off until that is undone."
        )
        return True

    def _removed_copy(self, arrival: Arrival, identity: Identity) -> _OnBoard | None:
        """The permit that this is a copy of, if that was taken off while the desk held it. It keeps those holds."""
        gone = self._removed_holds.copy_of(arrival.document, identity.particulars)
        if gone is None or (package := gone.entry.package) in self._packages:
            return None
        self.notices.append(f"{package} was held at the desk when it was taken off, and still is.")
        return _OnBoard.of(self._board.card_from(self._board.log.removed[package], {}))

    def _match(self, arrival: Arrival, identity: Identity) -> tuple[_OnBoard | None, str]:
        """The package that it is or may be a copy of, and why that is in doubt, if it is."""
        named, is_loose = self._packages.get(arrival.record.id), arrival.loose is not None
        same = [it for it in self._packages.values() if _is_the_same_file(it, arrival)]
        # Where no number was read, one in the file's name can only raise a question.
        numbered = Particulars(identity.particulars.number or arrival.record.file.stem)
        twins = [it for it in self._packages.values() if share_a_number(it.identity.particulars, numbered)]
        if not is_loose and not named:
            twin = next((it for it in twins if _is_ambiguous(it, arrival, identity)), None)
            return twin, "It has the same number, and a desk file lists it under another id." if twin else ""
        if named and named in same:
            return named, ""
        is_unrelated = named and is_loose and named not in twins and bool(twins or _both_numbered(named, identity))
        likely = [*([named] if named and not is_unrelated else []), *(twins if is_loose else ())]
        doubts = [(it, self._why_uncertain(it, arrival, identity)) for it in likely]
        plain = [it for it, doubt in doubts if not doubt and not self._is_in_question(it)]
        if named and named in plain:
            return named, ""
        if again := [it for it in same if is_loose or it.outcome.record.file == arrival.record.file]:
            return again[0], ""
        if len(plain) == 1:
            return plain[0], ""
        if doubts:
            return doubts[0][0], doubts[0][1] or "More than one package on the board could be an earlier copy of it."
        if named:
            self.notices.append(f"{arrival.record.file} is another permit than {arrival.record.id}, so both stand.")
        return None, ""

    def _why_uncertain(self, existing: _OnBoard, arrival: Arrival, identity: Identity) -> str:
        if existing.metadata.received == arrival.received:
            return "They were dropped together, so it is not known which is the newer."
        if existing.outcome.document is None:
            return ""
        if existing.has_had(arrival):
            return "It is a copy that was on the board before, and has since been replaced."
        if arrival.document is None:
            return f"{arrival.fault}."
        is_only_a_row = existing.metadata.listed_as and not any(it.entry.is_decision for it in existing.decisions)
        if identity.is_read and not existing.identity.is_read and not is_only_a_row:
            return "The copy on the board could not be read, so they have only a file's name in common."
        if existing.conflicts and puts_off_isolations(existing.identity, identity):
            return f"Its later dates could free {', '.join(existing.conflicts)}, though its isolations are still on."
        report = existing.card and existing.card.report
        is_held = bool(report and not report.may_start) or bool(existing.conflicts)
        if is_held and seems_older(existing.identity, identity):
            return "It may be an older copy, since the one on the board records something later."
        return why_in_doubt(self._scheme, existing.identity, identity)

    def _is_in_question(self, existing: _OnBoard) -> bool:
        return any(ask.about == "copy" and ask.subject in self._packages for ask in existing.metadata.asks)

    def _replace(self, old: _OnBoard, arrival: Arrival, outcome: Outcome) -> None:
        was, metadata, is_same_file = old.outcome.record, old.metadata, old.outcome.document == arrival.document
        if is_same_file and arrival.loose and arrival.record.file != was.file:
            self.notices.append(f"{arrival.record.file} is the very file that {was.id} has already.")
        if old.card is None or (metadata.received == arrival.received and is_same_file):
            return
        start = self._start_for(old.card, arrival, is_same_file)
        if arrival.loose:
            record = was.model_copy(update={"file": was.file if is_same_file else arrival.record.file})
        else:
            # A row that leaves these out does not take them back.
            said = {"asset": arrival.record.asset or was.asset, "job": arrival.record.job or was.job}
            record = arrival.record.model_copy(update={"id": was.id, **said})
            if start != was.work_start and self._was_given_before(old.card, start):
                metadata = metadata.asking(_OLD_START)
            metadata = metadata.but(listed_as=arrival.record.file.name, dropped_start=arrival.record.work_start)
            record = record.model_copy(update={"file": was.file}) if is_same_file else record
        if not is_same_file or start != was.work_start:
            metadata = metadata.but(read_at=start, received=arrival.received)
        fresh = self._read_as(record.model_copy(update={"work_start": metadata.read_at or start}), arrival, outcome)
        if reading_in(fresh) is None:
            fresh = read_keeping_place(self._board, old.card, fresh.record, arrival.document, arrival.fault)
        reading, metadata = with_corrections(self._board, old.card, fresh, metadata)
        changes = {
            "document": not is_same_file,
            "start": start != was.work_start,
            "asset": record.asset != was.asset,
            "job": record.job != was.job,
        }
        new = " and ".join(name for name, is_new in changes.items() if is_new)
        detail, gone = f"a new {new}" if new else "the same file", None if was.id in self._board.cards else old.card
        self._add_step(Step(DROPPED, arrival.person, "", detail, fresh, reading, start, metadata, gone), old.card)

    def _was_given_before(self, card: Card, start: str) -> bool:
        """Whether a desk file gave this start earlier. To mend a start that could not be used is not to go back."""
        given = {it.metadata.dropped_start for it in card.decisions if it.metadata.listed_as}
        return card.report is not None and any(self._board.checker.is_same_start(start, it) for it in given)

    def _start_for(self, card: Card, arrival: Arrival, is_same_file: bool) -> str:
        """A start that a person has moved stays moved, until a desk file or a new copy gives another."""
        now, loose = card.outcome.record.work_start, arrival.loose
        given = loose.start if loose else arrival.record.work_start
        if not given or not now or self._board.checker.is_same_start(given, now):
            return now or given
        if loose:
            is_taken = loose.is_own_start and (not is_same_file or bool(arrival.person) or card.report is None)
        else:
            is_taken = not self._board.checker.is_same_start(given, card.metadata.dropped_start)
        if not is_taken:
            mover = next((it.entry.by for it in reversed(card.decisions) if it.entry.cause == START_MOVED), None)
            whose = f"the start that {mover} moved it to" if mover else "its start"
            self.notices.append(f"{card.entry.package} keeps {whose}. To change that, move it on its own page.")
        return given if is_taken else now

    def _add(self, arrival: Arrival, outcome: Outcome, asks: tuple[StoredQuestion, ...]) -> None:
        record = arrival.record
        if arrival.loose:
            # A doubtful copy is checked as that permit would be. Any other owes nothing to its name.
            start = arrival.loose.start or (self._packages[asks[0].subject].outcome.record.work_start if asks else "")
            record = DeskRecord(id=record.id if asks else record.file.stem, file=record.file, work_start=start)
        names = (record.id if nth == 1 else f"{record.id} ({nth})" for nth in count(1))
        taken = self._packages.keys() | self._removed_holds.by_package.keys()
        record = record.model_copy(update={"id": next(name for name in names if name not in taken)})
        start, listed_as = record.work_start, "" if arrival.loose else record.file.name
        metadata = Metadata(
            listed_as=listed_as, received=arrival.received, dropped_start=start, read_at=start, asks=asks
        )
        fresh = self._read_as(record, arrival, outcome)
        self._add_step(Step(DROPPED, arrival.person, "", "a document", fresh, metadata=metadata), None)

    def _add_step(self, step: Step, card: Card | None) -> None:
        assert step.fresh and step.metadata
        identity = Identity.of(self._scheme, reading_in(step.fresh))
        self.steps[step.fresh.package] = step
        self._packages[step.fresh.package] = _OnBoard(step.fresh, step.metadata, identity, card)

    def _read_as(self, record: DeskRecord, arrival: Arrival, outcome: Outcome) -> Outcome:
        """The outcome under this record. It was read under a guess, so it is read again if more than the id differs."""
        was = outcome.record
        if outcome.as_read and outcome.as_read.reading and record.model_copy(update={"id": was.id}) == was:
            return replace(outcome, package=record.id, record=record, as_read=outcome.as_read._replace(record=record))
        return outcome if record == was else self._board.read(record, arrival.document, arrival.fault)


def _is_the_same_file(existing: _OnBoard, arrival: Arrival) -> bool:
    is_named_alike = existing.outcome.record.file == arrival.record.file
    return existing.outcome.document == arrival.document and (bool(arrival.document) or is_named_alike)


def _is_ambiguous(twin: _OnBoard, row: Arrival, identity: Identity) -> bool:
    """A desk file may list one permit under several ids, but a new id must not shed what holds the permit."""
    is_same_file = _is_the_same_file(twin, row)
    if not (twin.metadata.listed_as or is_same_file):
        return True
    if twin.card is None or not are_one_permit(twin.identity.particulars, identity.particulars):
        return False
    return not (is_same_file and twin.card.outcome.may_start)


def _both_numbered(existing: _OnBoard, identity: Identity) -> bool:
    return bool(existing.identity.particulars.number and identity.particulars.number)


def was_among(document: bytes | None, decisions: Iterable[Decision]) -> bool:
    digests = (each.entry.parts.get("document") for each in decisions)
    return document is not None and digest_of(document) in digests
