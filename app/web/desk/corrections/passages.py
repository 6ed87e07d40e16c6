"""A report's doubts, grouped as a person meets them: one for each passage and reason."""

import hashlib
from collections import defaultdict
from dataclasses import dataclass

from prestart.engine.report import OpenDoubt, Report
from prestart.facts.reading import Doubt, Proposal, Span


@dataclass(frozen=True)
class Passage:
    # The same in a later report for as long as it asks the same, so that an unsaved answer fits only what it was for.
    key: str
    quote: str
    span: Span | None
    reasons: tuple[str, ...]
    controls: tuple[str, ...]
    # The readers' own doubts. There are none where it was the clauses that could not use what was read.
    doubts: tuple[Doubt, ...]

    @property
    def breach(self) -> bool:
        return any(doubt.breach for doubt in self.doubts)

    @property
    def is_unconfirmed(self) -> bool:
        """Whether only one reader read it, from a picture."""
        return any(doubt.unconfirmed for doubt in self.doubts)

    @property
    def proposals(self) -> tuple[Proposal, ...]:
        """What an unconfirmed line proposes is among the records already."""
        return tuple(proposal for doubt in self.doubts if not doubt.unconfirmed for proposal in doubt.proposals)


def passages_of(report: Report) -> list[Passage]:
    """Two reasons on one line stay apart, so that to accept what it says is not to pass over a comment on it."""
    own: dict[object, list[Doubt]] = defaultdict(list)
    for doubt in report.reading.doubts:
        own[doubt.span, doubt.quote, doubt.reason].append(doubt)
    grouped: dict[tuple[Span | None, str, str], list[OpenDoubt]] = defaultdict(list)
    for each in (it for it in report.doubts if it.reason not in report.context.desk_holds):
        # The clauses may have many things to say of one line, and one correction answers them all.
        is_apart = (each.span, each.quote, each.reason) in own or not each.quote
        grouped[each.span, each.quote, each.reason if is_apart else ""].append(each)
    return [
        Passage(
            key=short_digest((span and span.model_dump(), quote, reason, _proposed(own[span, quote, reason]))),
            quote=quote,
            span=span,
            reasons=tuple(doubt.reason for doubt in doubts),
            controls=tuple(dict.fromkeys(control for doubt in doubts for control in doubt.controls)),
            doubts=tuple(own[span, quote, reason]),
        )
        for (span, quote, reason), doubts in grouped.items()
    ]


def _proposed(doubts: list[Doubt]) -> list[object]:
    return [(it.record, sorted(it.fields.items())) for doubt in doubts for it in doubt.proposals]


def short_digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:12]
