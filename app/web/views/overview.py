"""The board at a glance: worst first, who must do what, what lapses soon, conflicts, and what has changed."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import groupby
from typing import Any, NamedTuple

from prestart.api import Outcome
from prestart.engine.good_until.lapse import Lapse
from prestart.engine.report import ControlRow, Report
from prestart.facts.values import spell_time
from prestart.log.entry import SURROUNDINGS
from prestart.render import phrases
from prestart.render.outline import Shown, failing_rows
from prestart.rules.scheme import SATISFIED, UNDETERMINED, Scheme
from prestart.web.desk.board.card import Card, Change
from prestart.web.desk.corrections.field_text import zone_of

SOON = timedelta(minutes=60)
MOST_SLIP_MINUTES = 7 * 24 * 60


class Fix(NamedTuple):
    card: Card
    rows: list[ControlRow]
    what: str


class Lapsing(NamedTuple):
    card: Card
    rows: list[ControlRow]
    lapse: Lapse
    # Whole minutes by which the start can slip.
    minutes: int


class Overview:
    def __init__(self, cards: Iterable[Card]) -> None:
        self.cards = sorted(cards, key=_worst_first)
        self._reported = [(card, card.report) for card in self.cards if card.report]
        self.standings = Counter(phrases.standing(card.outcome) for card in self.cards)
        self.confirmed = sum(bool(card.confirmations) for card in self.cards)
        self.checked = len(self._reported)
        self.unchecked = sorted(card.entry.package for card in self.cards if not card.report)

    def fixes(self) -> list[tuple[str | None, list[Fix]]]:
        """The cures, by who must act, the busiest first. Those that nobody signs for are the desk's, and come last."""
        groups: dict[str | None, dict[tuple[str, str], Fix]] = {}
        for card, report in self._reported:
            for who, what, row in _steps(report):
                own = groups.setdefault(who, {})
                own.setdefault((card.entry.package, what), Fix(card, [], what)).rows.extend(filter(None, [row]))
        ordered = sorted(groups, key=lambda who: (who is None, -len(groups[who]), who))
        return [(who, [*groups[who].values()]) for who in ordered]

    def lapsing(self) -> list[Lapsing]:
        """Satisfied rows, of held packages too, that a short slip of the start would undo. The earliest first."""
        found: dict[tuple[str, Lapse], Lapsing] = {}
        for card, report in self._reported:
            for row in report.controls:
                lapse = report.lapse_of(row)
                if lapse and report.work_start and (slack := lapse.good_until - report.work_start) <= SOON:
                    own = Lapsing(card, [], lapse, slack // timedelta(minutes=1))
                    found.setdefault((card.entry.package, lapse), own).rows.append(row)
        return sorted(found.values(), key=lambda each: each.lapse.good_until)

    def conflicts(self) -> list[tuple[Card, Shown]]:
        """Each conflict once, under the worse of its two permits."""
        found: dict[object, tuple[Card, Shown]] = {}
        for card, report in self._reported:
            told = {each.row.name for each in failing(report)}
            # One that only the proposals would lift is still open.
            still_open = (Shown(row) for row in report.controls if row.verdict != SATISFIED and row.name not in told)
            for each in (it for it in (*failing(report), *still_open) if it.row.other_permits):
                between = frozenset({report.package, *each.row.other_permits})
                found.setdefault((each.row.name, phrases.verdict_of(each), between), (card, each))
        return [*found.values()]

    def unplaced(self) -> list[str]:
        """Permits that could conflict with any other, since nothing says where their work is."""
        found = (report.conflicts for _, report in self._reported)
        return sorted({package for each in found if each for package in each.unplaced})

    def changed(self) -> list[Card]:
        """The cards with changes that nobody has confirmed, newest first."""
        changed = (card for card in self.cards if news_of(card))
        return sorted(changed, key=lambda card: -card.entry.number)

    def after(self, card: Card) -> Card | None:
        """The next card that nobody has confirmed, wrapping round."""
        names = [each.entry.package for each in self.cards]
        position = names.index(card.entry.package)
        others = (*self.cards[position + 1 :], *self.cards[:position])
        return next((each for each in others if each.report and not each.confirmations), None)


def news_of(card: Card) -> list[Change]:
    """The changes worth listing. Another permit's arrival is one only if it changed a verdict or a confirmation."""
    outcomes = {each.entry.number: each.entry.outcome for each in card.events}
    turns = {it.entry.number for it in card.changes if outcomes.get(it.entry.about or 0) != it.entry.outcome}
    news = [it for it in card.changes if it.flips or it.entry.cause != SURROUNDINGS or it.entry.number in turns]
    return news or card.changes * card.needs_confirming_again


def slipped_starts(cards: Mapping[str, Card], minutes: int) -> dict[str, str]:
    starts = {package: card.report.work_start for package, card in cards.items() if card.report}
    return {package: spell_time(start + timedelta(minutes=minutes)) for package, start in starts.items() if start}


def what_if_card(card: Card, outcome: Outcome) -> Card:
    """A card for a what-if. It has no history, since nobody has confirmed what was never logged."""
    return replace(card, outcome=outcome, history=())


def failing(report: Report) -> list[Shown]:
    """The rows that fail, finally or provisionally, worst first."""
    ranks = ranks_of(report.scheme)
    return sorted(failing_rows(report), key=lambda each: (ranks[each.row.verdict], each.is_provisional))


def failing_by_verdict(report: Report) -> list[list[Shown]]:
    return [[*rows] for _, rows in groupby(failing(report), phrases.verdict_of)]


def _steps(report: Report) -> Iterator[tuple[str | None, str, ControlRow | None]]:
    """Who, what, and for which row."""
    for row, is_provisional in failing_rows(report):
        yield from ((who, f"Provisionally: {what}" if is_provisional else what, row) for what, who in row.cure)
    yield from ((None, f"Put right or settle: {doubt.reason}", None) for doubt in report.doubts if doubt.breach)
    if any(not doubt.breach for doubt in report.given_doubts):
        yield None, "Settle what was not understood.", None


def gist(report: Report) -> str:
    """A one-line summary of why it is held, or of its advice."""
    if worst := next((it for it in failing(report) if it.row.verdict != UNDETERMINED or not report.doubts), None):
        return worst.row.why
    if report.doubts:
        doubt = min(report.doubts, key=lambda doubt: (not doubt.breach, bool(doubt.proposals)))
        # Dots that only lead the eye from a label to its value would fill the line.
        quote = re.sub(r"[.\s_]{3,}", " ", phrases.shortened(doubt.quote))
        is_unread = any((it.quote, it.reason) == (doubt.quote, doubt.reason) for it in report.reading.doubts)
        return f"“{quote}”" if quote and is_unread and not doubt.breach else doubt.reason
    return report.advice[0].text if report.advice else ""


def is_untaught(report: Report) -> bool:
    """Whether teaching its form could spare it its doubts."""
    reading = report.reading
    return bool(reading.doubts) and not (reading.form or any(file.form for file in reading.files))


def ranks_of(scheme: Scheme) -> dict[str, int]:
    """A failure that is certain comes before a doubt, unless the scheme's own reports have it otherwise."""
    *failures, _ = scheme.file.precedence
    order = [UNDETERMINED, *failures] if scheme.file.row_order == "worst_first" else [*failures, UNDETERMINED]
    return {verdict: rank for rank, verdict in enumerate([*order, SATISFIED])}


def local_start(card: Card) -> datetime | None:
    if card.report:
        return card.report.work_start and card.report.work_start.astimezone(zone_of(card.report))
    return datetime.fromisoformat(card.entry.work_start) if card.entry.work_start else None


def _worst_first(card: Card) -> tuple[Any, ...]:
    """Not checked, then held, then by how little the start can slip."""
    start = local_start(card)
    last = (start.timestamp() if start else 0, card.entry.package)
    if (report := card.report) is None:
        return (0, 0, 0, *last)
    if not report.may_start:
        ranks, rows = ranks_of(report.scheme), failing(report)
        worst = min((ranks[each.row.verdict] for each in rows), default=ranks[UNDETERMINED])
        return (1, worst, -sum(each.row.verdict != UNDETERMINED for each in rows), *last)
    slack = report.lapse.good_until - start if report.lapse and start else timedelta.max
    return (2, 0, slack.total_seconds(), *last)
