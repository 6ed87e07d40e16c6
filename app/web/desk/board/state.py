"""The cards on the board, and the one way to change them: decide, log, and only then update."""

import threading
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from prestart.api import Checker, Outcome
from prestart.facts.desk import DeskRecord
from prestart.facts.errors import PrestartError
from prestart.facts.person import Person
from prestart.facts.reading import Reading
from prestart.log.entry import (
    CORRECTION,
    NOTHING_FOUND,
    REMOVAL,
    SURROUNDINGS,
    Act,
    DamagedLog,
    Draft,
    Entry,
    digest_of,
    packed,
)
from prestart.log.record import act_draft, check_draft, said_by
from prestart.log.replaying.replay import outcome_of
from prestart.log.serialise import report_part
from prestart.web.desk.board.attribution import acts_behind, earliest_with_same_findings
from prestart.web.desk.board.card import Card, card_of
from prestart.web.desk.board.log import BoardLog, History, logged_package
from prestart.web.desk.board.metadata import BOARD_FORMAT, BOARD_PART, Metadata, Question, questions_in


@dataclass(frozen=True)
class Step:
    """What one act does to one package. Whatever is not given stays as it is."""

    # REMOVAL, CORRECTION, or the cause of a check.
    cause: str
    person: Person | None = None
    why: str = ""
    detail: str = ""
    fresh: Outcome | None = None
    reading: Reading | None = None
    start: str | None = None
    metadata: Metadata | None = None
    # For a package that is put back: its card as it was taken off.
    was: Card | None = None
    # More for its entry.
    said: Mapping[str, Any] = field(default_factory=dict)
    parts: Mapping[str, bytes] = field(default_factory=dict)

    def act(self, package: str) -> Act:
        name, known_by = (self.person.name.strip(), self.person.known_by) if self.person else (None, None)
        return Act(self.cause, package, name, known_by, self.detail)


Steps = Mapping[str, Step]


class BoardState:
    """Its mappings are replaced and never mutated, so readers need no lock. Writers do."""

    def __init__(self, checker: Checker, log: Path) -> None:
        self.checker = checker
        self.log = BoardLog(log, checker.scheme_texts)
        # Whether one permit can bear on another.
        self.compares_permits = bool(checker.scheme.file.shared)
        models = checker.site.models
        self.reads_at_once = models.concurrency if models.readers else 1
        self._readers = threading.Semaphore(self.reads_at_once)
        self.cards: Mapping[str, Card] = {}
        # By entry, a later decision that gave the same report. It spares deciding that package again.
        self._rechecked: Mapping[int, Outcome] = {}

    def catch_up(self) -> None:
        if self.log.catch_up():
            self.rebuild_cards()

    def use(self, checker: Checker) -> None:
        """Changes the checker. Every package will be decided afresh, since the registers may have changed."""
        self.checker, self.compares_permits = checker, bool(checker.scheme.file.shared)
        self._rechecked = {card.entry.number: replace(self.newest(card), as_read=None) for card in self.cards.values()}

    def read(self, record: DeskRecord, document: bytes | None, fault: str = "") -> Outcome:
        """Only reads: a package is decided later, once, beside the rest of the board. It needs no lock."""
        if document is None or fault:
            return Outcome(record.id, None, fault, 0, record, document)
        with self._readers:
            package = self.checker.read(record, document)
        return Outcome(record.id, None, package.error, 0, record, document, None, package, package.crashed)

    def newest(self, card: Card) -> Outcome:
        return self._rechecked.get(card.entry.number, card.outcome)

    def decide(self, steps: Steps) -> dict[str, Outcome]:
        """The outcomes that these steps would give their packages, and any that those bear on. Nothing is logged."""
        cards, metadata = self.cards, self._metadata_after(steps)
        questions = questions_in(metadata)
        outcomes = {}
        for name in sorted(metadata):
            if (step := steps.get(name)) and step.fresh:
                outcomes[name] = step.fresh
            elif step or self.compares_permits or _ids(questions[name]) != _ids(cards[name].questions):
                outcomes[name] = self.newest(cards[name])
        readings = {name: step.reading for name, step in steps.items() if step.reading}
        starts = {name: step.start for name, step in steps.items() if step.start is not None}
        said = [_desk_context(metadata[name], questions[name]) for name in outcomes]
        again = self.checker.decide_again(outcomes.values(), readings=readings, starts=starts, desk_says=said)
        return {outcome.package: outcome for outcome in again}

    def commit(self, steps: Steps, decided: Mapping[str, Outcome] | None = None) -> None:
        """Logs the steps and all that follows from them, or nothing. A report that has not changed keeps its entry."""
        decided, metadata = self.decide(steps) if decided is None else decided, self._metadata_after(steps)
        acts = [step.act(name) for name, step in steps.items() if step.cause != SURROUNDINGS]
        drafts = [
            act_draft(self.log, self.cards[name].entry, REMOVAL, step.person, step.why)
            for name, step in steps.items()
            if step.cause == REMOVAL and step.person
        ]
        drafted = {
            name: decided[name].try_step(lambda it: self._draft_if_changed(it, metadata[it.package]))
            for name in sorted(decided, key=lambda name: name not in steps)
        }
        changed = {name: pair for name, pair in drafted.items() if pair[1]}
        acts = [act for act in acts if act.package in changed or act.cause == REMOVAL]
        questions = questions_in(metadata)
        for name, (outcome, draft) in changed.items():
            assert draft
            step = steps.get(name, Step(SURROUNDINGS))
            because = acts_behind(self.cards.get(name) or step.was, outcome, draft, acts, questions[name])
            drafts.append(self._board_entry(draft, outcome, step, metadata[name], because))
        entries = self.log.append_all(drafts) if drafts else []
        self.rebuild_cards({entry.number: changed[entry.package][0] for entry in entries if entry.package in changed})
        self._rechecked = {
            card.entry.number: drafted[name][0] if name in drafted else self.newest(card)
            for name, card in self.cards.items()
        }

    def rebuild_cards(self, known: Mapping[int, Outcome] | None = None) -> None:
        """Brings the cards in line with the log. An entry whose outcome is not `known` is decided again."""
        known_outcomes = {**{card.entry.number: card.outcome for card in self.cards.values()}, **(known or {})}
        cards = {}
        for history in self.log.histories.values():
            card = self.cards.get(history[-1].package)
            if card is None or card.history != history:
                card = self.card_from(history, known_outcomes, card)
            cards[card.entry.package] = card
        for name, questions in questions_in({name: card.metadata for name, card in cards.items()}).items():
            added = {f"file:{entry.parts['attachment']}": entry.number for entry in cards[name].attachments}
            if (asked := tuple(it._replace(attachment=added.get(it.id)) for it in questions)) != cards[name].questions:
                cards[name] = replace(cards[name], questions=asked)
        self.cards = cards

    def card_from(self, history: History, known_outcomes: Mapping[int, Outcome], before: Card | None = None) -> Card:
        entry = self.log.last_decision(history)
        outcome = known_outcomes.get(entry.number) or self.logged_outcome(entry)
        return card_of(self.log, entry, outcome, history, before.decisions if before else ())

    def logged_outcome(self, entry: Entry) -> Outcome:
        try:
            return outcome_of(self.log, entry)
        except DamagedLog:
            raise
        except PrestartError as error:
            record, document = logged_package(self.log, entry)
            return Outcome(entry.package, None, f"its decision cannot be made again: {error}", 0, record, document)

    def _metadata_after(self, steps: Steps) -> dict[str, Metadata]:
        metadata = {name: card.metadata for name, card in self.cards.items()}
        metadata |= {name: step.metadata for name, step in steps.items() if step.metadata}
        return {name: each for name, each in metadata.items() if name not in steps or steps[name].cause != REMOVAL}

    def _draft_if_changed(self, outcome: Outcome, metadata: Metadata) -> Draft | None:
        return check_draft(self.checker, outcome) if self._has_changed(outcome, metadata) else None

    def _has_changed(self, outcome: Outcome, metadata: Metadata) -> bool:
        if (card := self.cards.get(outcome.package)) is None or metadata != card.metadata:
            return True
        if outcome is self._rechecked.get(card.entry.number):
            return False
        same_inputs = (outcome.record, outcome.document) == (card.outcome.record, card.outcome.document)
        return not same_inputs or digest_of(report_part(outcome.to_json())) != card.entry.parts["report"]

    def _board_entry(
        self, draft: Draft, outcome: Outcome, step: Step, metadata: Metadata, because: Sequence[Act]
    ) -> Draft:
        card = self.cards.get(outcome.package) or step.was
        parts = {name: data for name, data in draft.parts.items() if name != "refused"}
        # However large: an upload that was accepted is never lost, and a form may yet be taught for it.
        parts |= {"document": outcome.document} if outcome.document is not None else {}
        part = metadata.but(format=BOARD_FORMAT, cause=step.cause).model_dump()
        said = {
            **(said_by(step.person, step.why) if step.person else {}),
            **({"kind": CORRECTION} if step.cause == CORRECTION else {"cause": step.cause}),
            "because": because,
            **step.said,
        }
        if card:
            is_clear = draft.statement.outcome == NOTHING_FOUND
            said |= {"about": card.entry.number, "clears": is_clear and card.entry.outcome != NOTHING_FOUND}
            said["same_as"] = earliest_with_same_findings(card, draft, step.cause)
        return Draft(draft.statement.model_copy(update=said), {**parts, **step.parts, BOARD_PART: packed(part)})


def _desk_context(metadata: Metadata, questions: Sequence[Question]) -> dict[str, Any]:
    return {"desk_holds": metadata.holds(questions), "is_suspended": bool(metadata.suspended)}


def _ids(questions: Collection[Question]) -> list[str]:
    return [question.id for question in questions]
