"""One decision, on the board or long past: its report, its document and what people have done about it."""

import json
from dataclasses import dataclass
from datetime import datetime, tzinfo
from functools import cached_property, lru_cache
from typing import Any

from prestart.engine.report import ControlRow, Report
from prestart.extract.package.contents import Contents
from prestart.facts.errors import PrestartError
from prestart.facts.limits import MAX_PAGES
from prestart.facts.reading import Paper
from prestart.facts.site import Site
from prestart.log.entry import CORRECTION, Entry, Listed
from prestart.log.jobs.acts import what_happened
from prestart.log.replaying.replay import outcome_of, replay
from prestart.log.store import DecisionLog
from prestart.render import phrases
from prestart.render.outline import Shown, shown_rows
from prestart.rules.scheme import SATISFIED, UNDETERMINED
from prestart.web.desk.board.card import Card, card_of
from prestart.web.desk.corrections.passages import Passage, passages_of
from prestart.web.desk.desk import Desk
from prestart.web.page_pictures import frames_of
from prestart.web.views.corrections import Corrections
from prestart.web.views.document import DocumentView
from prestart.web.views.files import files_of
from prestart.web.views.lineage import Lineage
from prestart.web.views.overview import failing, ranks_of
from prestart.web.views.times import local

_LONGEST_HISTORY = 50


class CannotReplay(PrestartError):
    """This release does not make the logged report again, so only the logged one may be shown."""


@dataclass(frozen=True)
class PackageView:
    log: DecisionLog
    card: Card
    # What the board holds for this package now, if anything.
    latest: Card | None
    is_reworded: bool = False

    @property
    def is_current(self) -> bool:
        return self.latest is not None and self.latest.entry.number == self.card.entry.number

    @cached_property
    def contents(self) -> Contents:
        parts = self.card.entry.parts
        if "document" not in parts:
            return Contents(())
        kept = self.card.report.reading.papers if self.card.report else ()
        return _contents(self.log, parts["document"], parts["site"], self.card.outcome.record.file.name, kept)

    @cached_property
    def document(self) -> DocumentView:
        outcome = self.card.outcome
        return DocumentView(self.contents, self.card.report, files_of(outcome.document, outcome.record.file.name))

    @cached_property
    def passages(self) -> list[Passage]:
        return passages_of(self.card.report) if self.card.report else []

    @cached_property
    def lineage(self) -> Lineage:
        return Lineage(self.log, self.card.entry.number)

    @cached_property
    def corrections(self) -> Corrections:
        return Corrections(self.log, self.card.entry, self.card.report)

    @property
    def clearing(self) -> Entry | None:
        """The decision by which it ceased to be held, if that still stands."""
        cleared = (entry for entry, _ in reversed(self.card.decisions) if entry.clears)
        return next(cleared, None) if self.card.cleared_by else None

    @property
    def lost_corrections(self) -> str:
        """Why earlier corrections were dropped, if they were."""
        if not self.card.lost_corrections:
            return ""
        corrected = next(entry for entry, _ in reversed(self.card.decisions) if entry.kind == CORRECTION)
        is_the_same = corrected.parts.get("document") == self.card.entry.parts.get("document")
        return "The document was read afresh" if is_the_same else "The document changed"

    @property
    def untaught(self) -> list[str]:
        """The files that a form could be taught from. A lone one has no name."""
        if (report := self.card.report) is None:
            has_pages = any(file.frames for tab in self.document.tabs() for file in tab.files)
            return [""] if has_pages and not self.card.is_awaited else []
        if report.reading.is_restated or report.scheme.words.statements:
            return []
        if not report.reading.files:
            return [] if report.reading.form else [""]
        covering = {name for each in self.contents.documents if each.is_covering for name in each.files}
        return [file.name for file in report.reading.files if not (file.form or file.fault or file.name in covering)]

    def history(self) -> list[Listed]:
        """Newest first."""
        return self.lineage.entries[: -_LONGEST_HISTORY - 1 : -1]

    def what_happened(self, act: Entry | Listed) -> str:
        return what_happened(self.log.entry(act.number))

    def pages_in(self, attachment: Entry) -> tuple[int, bool]:
        """How many pages of an added file are shown, and whether that is surely all of it."""
        count = len(frames_of(self.log.part(attachment, "attachment"), attachment.attachment or ""))
        return count, 0 < count < MAX_PAGES

    @property
    def other_desk_holds(self) -> list[str]:
        """The desk's holds that the page shows neither as a suspension nor as a question."""
        card = self.card
        shown = [card.metadata.suspended, *(each.text for each in card.questions if self.is_current)]
        return [each for each in card.report.context.desk_holds if each not in shown] if card.report else []


def package_view(desk: Desk, entry: Entry) -> PackageView:
    latest = desk.cards().get(entry.package)
    if latest and latest.entry.number == entry.number:
        return PackageView(desk.log, latest, latest)
    lineage = Lineage(desk.log, entry.number)
    # Another permit may since have come under the same name.
    latest = latest if latest and any(each.number == latest.entry.number for each in lineage.entries) else None
    replayed = replay(desk.log, entry) if entry.is_decision else None
    # A proof of some other report would pass for the reason that was given at the time.
    if replayed and replayed.cause:
        raise CannotReplay(replayed.cause)
    card = card_of(desk.log, entry, outcome_of(desk.log, entry), lineage.in_its_day)
    return PackageView(desk.log, card, latest, is_reworded=bool(replayed and replayed.reworded))


def state_of(card: Card | None) -> str:
    """A version tag, which changes whenever the card's page would."""
    return f"{card.history[-1].number}{'+' * card.is_awaited}" if card else ""


def start_at(site_zone: tzinfo | None, report: Report) -> datetime | None:
    return report.work_start and local(report.work_start, site_zone)


def holds(report: Report) -> list[tuple[str, str]]:
    """What the report found that holds the job, a sentence each, with the id of the part of the page that says more."""
    doubts = [doubt for doubt in report.doubts if doubt.reason not in report.context.desk_holds]
    rows = [it for it in failing(report) if it.row.verdict != UNDETERMINED or not doubts]
    said = [(anchor_of(report, row)[1:] or "controls", "Provisionally: " * unsure + row.why) for row, unsure in rows]
    breaches = [("doubts", doubt.reason) for doubt in doubts if doubt.breach]
    unread = [("doubts", "Some of it could not be relied on, and waits for the permit desk.")]
    found: dict[str, str] = {}
    for anchor, sentence in [*breaches, *said, *unread * any(not doubt.breach for doubt in doubts)]:
        found.setdefault(sentence, anchor)
    return [(anchor, sentence) for sentence, anchor in found.items()]


def logged_report(log: DecisionLog, entry: Entry) -> dict[str, Any]:
    report: dict[str, Any] = json.loads(log.part(entry, "report"))
    return report


def rows_in_order(report: Report) -> list[tuple[int | None, Shown]]:
    """The rows, worst first, each with the position of its final row in the report, if it has one."""
    ranks, positions = ranks_of(report.scheme), {row.name: at for at, row in enumerate(report.controls)}

    def worst_first(each: Shown) -> tuple[int, bool]:
        # One that is only provisionally satisfied still holds the job, so it comes before those that do not.
        return ranks[each.row.verdict], each.is_provisional != (each.row.verdict == SATISFIED)

    return [(positions.get(each.row.name), each) for each in sorted(shown_rows(report), key=worst_first)]


def only_doubted(report: Report) -> list[str]:
    """The controls that are required only while the doubts are open."""
    shown = {each.row.name for each in shown_rows(report)}
    return [phrases.row_name(row) for row in report.controls if row.name not in shown]


def anchor_of(report: Report, row: ControlRow) -> str:
    return next((f"#row-{at}" for at, each in enumerate(report.controls) if each.name == row.name), "")


def passage_groups(report: Report, passages: list[Passage]) -> list[tuple[bool, str, list[Passage]]]:
    """Passages with the same reasons together: breaches first, and long runs of lines last."""
    every = {row.control for row in report.controls}
    groups: dict[tuple[bool, str], list[Passage]] = {}
    for each in (it for it in passages if not it.is_unconfirmed):
        said = phrases.touching(" ".join(each.reasons), () if set(each.controls) == every else each.controls)
        groups.setdefault((each.breach, said), []).append(each)
    return sorted(((*key, each) for key, each in groups.items()), key=lambda group: (not group[0], len(group[2])))


@lru_cache(maxsize=64)
def _contents(log: DecisionLog, digest: str, site_digest: str, name: str, kept: tuple[Paper, ...]) -> Contents:
    """Cached, since a PDF is slow to read."""
    encoding = json.loads(log.kept(site_digest))["site"].get("encoding", Site.model_fields["encoding"].default)
    data = log.kept(digest)
    try:
        return Contents.from_bytes(data, name, encoding, kept=kept)
    except PrestartError:
        return Contents(())
